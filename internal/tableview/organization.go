package tableview

import (
	"time"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

// Organization is what every viewer sees of who runs a table, and when.
type Organization struct {
	ModeratorNames    []string       `json:"moderators,omitempty" doc:"They run the table and do not play."`
	LeagueID          string         `json:"league,omitempty" doc:"The league that arranged the table. Only a moderator can then change the settings and the start time."`
	HasFixedSeatOrder bool           `json:"fixed_order,omitempty" doc:"The seats sit round the board in this order."`
	StartsAt          time.Time      `json:"starts,omitzero" doc:"The planned start."`
	ScheduleRevision  int            `json:"starts_revision,omitempty" doc:"How often the start time has been set."`
	RevealMoveNumber  int            `json:"take_back_vote,omitempty" doc:"A moderator needs a vote to take back this step or an earlier one."`
	SignUps           []PublicSignUp `json:"sign_ups,omitempty" doc:"The waiting list, first in line first, and the maybes."`
}

// PublicSignUp is what every viewer sees of a sign-up.
type PublicSignUp struct {
	ID          int    `json:"id"`
	Name        string `json:"name"`
	IsTentative bool   `json:"maybe,omitempty"`
}

// SeatlessRole is the role of a viewer who has no seat.
type SeatlessRole struct {
	IsModerator   bool                 `json:"moderating,omitempty" doc:"The viewer is a moderator."`
	SignUpID      int                  `json:"your_sign_up,omitempty" doc:"The id of the viewer's sign-up."`
	SpectatorChat *SpectatorChatStatus `json:"spectator_chat,omitempty" doc:"Missing for a player."`
}

func newOrganization(s *table.State) Organization {
	organization := Organization{
		LeagueID: s.LeagueID, HasFixedSeatOrder: s.HasFixedSeatOrder, StartsAt: s.Schedule.StartsAt,
		ScheduleRevision: s.Schedule.Revision, RevealMoveNumber: s.TakeBackLimit.RevealMoveNumber,
	}
	for _, moderator := range s.Moderators {
		organization.ModeratorNames = append(organization.ModeratorNames, moderator.Name)
	}
	for _, signUp := range s.SignUps {
		organization.SignUps = append(organization.SignUps, PublicSignUp{ID: signUp.ID, Name: signUp.Name, IsTentative: signUp.IsTentative})
	}
	return organization
}

func newSeatlessRole(s *table.State, credential store.TokenHash) SeatlessRole {
	role := SeatlessRole{IsModerator: s.FindModerator(credential) != nil, SpectatorChat: newSpectatorChatStatus(s, credential)}
	if signUp := s.FindSignUp(credential); signUp != nil {
		role.SignUpID = signUp.ID
	}
	return role
}
