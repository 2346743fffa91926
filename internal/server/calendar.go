package server

import (
	"context"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/danielgtaylor/huma/v2"

	"arrakis/internal/apierror"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

const calendarContentType = "text/calendar; charset=utf-8"

// The duration of a calendar event. That of a game over days marks only its start.
var eventDurationByPace = map[string]time.Duration{table.LivePace: 4 * time.Hour, table.SlowPace: 30 * time.Minute}

func (s *Server) addCalendarRoute() {
	operation := newOperation(get, tablePath+"/calendar", "Download the start time as a calendar event")
	operation.Responses = map[string]*huma.Response{"200": {Description: "An iCalendar file (RFC 5545).", Content: map[string]*huma.MediaType{calendarContentType: {}}}}
	addRoute(s, operation, func(ctx context.Context, input *TableParams) (*downloadOutput, error) {
		update, err := s.hub.GetUpdate(ctx, input.newHubRequest(ctx), tableview.Cursor{LogLineCount: -1, ChatLineCount: -1})
		if err != nil {
			return nil, err
		}
		if update.Table.StartsAt.IsZero() {
			return nil, apierror.NotFound.Errorf("This table has no start time.")
		}
		baseURL := s.resolveBaseURL(getCaller(ctx))
		return &downloadOutput{calendarContentType, `attachment; filename="arrakis-game.ics"`, formatCalendar(update.Table.PublicTable, baseURL, update.Now)}, nil
	})
}

// formatCalendar returns an iCalendar file with the start of t. A later file for t replaces the event of an earlier one.
func formatCalendar(t *tableview.PublicTable, baseURL string, now time.Time) []byte {
	tableURL := baseURL + "/t/" + t.ID
	calendar := ics.NewCalendarFor("Arrakis")
	event := calendar.AddEvent(t.ID + "@arrakis")
	event.SetDtStampTime(now)
	event.SetSequence(t.ScheduleRevision)
	event.SetStartAt(t.StartsAt)
	event.SetEndAt(t.StartsAt.Add(eventDurationByPace[t.Settings.Clock.Pace]))
	event.SetSummary("Dune: " + t.Settings.Name)
	event.SetDescription("Play at " + tableURL)
	event.SetURL(tableURL)
	return []byte(calendar.Serialize(ics.WithNewLineWindows))
}
