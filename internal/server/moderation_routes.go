package server

import (
	"context"

	"arrakis/dune/view"
	"arrakis/internal/hub"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

func (s *Server) addModerationRoutes() {
	addCommandRoute[table.ArrangeSeats](s, "seat-order", "Set the order round the board (moderator)")
	addCommandRoute[table.AssignPlayer](s, "assignments", "Give a seat to someone who has signed up (moderator)")
	addCommandRoute[table.SetStartTime](s, "schedule", "Set the start time (host or moderator)")
	addCommandRoute[table.SendSignUp](s, "sign-ups", "Say whether you will play")
	addCommandRoute[table.RemoveSignUp](s, "remove-sign-up", "Remove a sign-up (host or moderator)")
	addCommandRoute[table.AddTime](s, "time", "Add to time banks (moderator)")
	addCommandRoute[table.CorrectPosition](s, "corrections", "Correct the public position (moderator)")
	addCommandRoute[table.JudgeGame](s, "judgement", "End the game with a judged result (moderator)")
	s.addCalendarRoute()
	s.addSpectatorRoutes()
}

func (s *Server) addSpectatorRoutes() {
	addCommandRoute[table.SendSpectatorMessage](s, "spectator-messages", "Say something to the other spectators")
	addCommandRoute[table.MuteSpectators](s, "mute-spectators", "Mute one spectator or all (moderator)")
	addStreamRoute[[]table.ChatMessage](s, tablePath+"/spectator-chat", "Read the spectators' chat after the game", func(ctx context.Context, input *TableParams, response hub.PartSender) error {
		return s.hub.SendSpectatorChat(ctx, input.ID, response)
	})
	addStreamRoute[[]tableview.LogLine](s, tablePath+"/caster", "Read the log of the caster's view", func(ctx context.Context, input *TableParams, response hub.PartSender) error {
		return s.hub.SendCasterLog(ctx, input.ID, response)
	})
	type casterStepParams struct {
		TableParams
		Step int `path:"step"`
	}
	addJSONRoute(s, get, tablePath+"/caster/{step}", "See the caster's view after a step", func(ctx context.Context, input *casterStepParams) (*view.View, error) {
		return s.hub.GetCasterView(ctx, input.ID, input.Step)
	})
}
