package server

import (
	"context"
	"strings"

	"arrakis/internal/availability"
	"arrakis/internal/hub"
	"arrakis/internal/table"
)

// addSlowGameRoutes adds the routes of a seat that matter most in a game over days.
func (s *Server) addSlowGameRoutes() {
	addJSONRoute(s, get, tablePath+"/availability", "See your seat's sleeping hours and holiday", func(ctx context.Context, input *TableParams) (availability.Summary, error) {
		return s.hub.GetAvailability(ctx, input.newHubRequest(ctx))
	})
	addCommandRoute[table.SetAvailability](s, "availability", "Set your seat's sleeping hours and holiday")
	addJSONRoute(s, get, tablePath+"/notepad", "Read your notepad", func(ctx context.Context, input *TableParams) (table.Notepad, error) {
		return s.hub.GetNotepad(ctx, input.newHubRequest(ctx))
	})
	addCommandRoute[table.WriteNotepad](s, "notepad", "Write your notepad")
	addCommandRoute[table.Nudge](s, "nudge", "Remind a seat that the table waits")
	addCommandRoute[table.SetDiscordUser](s, "discord", "Set whom the table's webhook mentions for your seat")
	addActionRoute(s, "webhook", "Set or remove the table's own webhook (host)", s.setWebhook)
}

func (s *Server) setWebhook(ctx context.Context, request hub.Request, command table.SetWebhook) error {
	if strings.TrimSpace(command.URL) != "" && s.config.ValidateWebhookURL != nil {
		if err := s.config.ValidateWebhookURL(command.URL); err != nil {
			return err
		}
	}
	return s.hub.Execute(ctx, request, command)
}
