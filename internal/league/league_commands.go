package league

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// CreateLeague initializes the zero League, with the sender as its organiser and first member.
type CreateLeague struct {
	Name string `json:"name"`
}

func (CreateLeague) authorizeItself() {}

func (c CreateLeague) apply(tx *transaction) error {
	tx.Settings = DefaultSettings()
	tx.Settings.Name = c.Name
	if err := tx.Settings.validateAndNormalize(); err != nil {
		return err
	}
	founder, err := tx.addMember(tx.sender.Name)
	if err != nil {
		return err
	}
	founder.ProfileID, founder.IsOrganiser = tx.sender.ProfileID, true
	return StartSeason{Number: 1}.apply(tx)
}

// ChangeSettings replaces the settings. The scoring applies to the whole current season, and the rest to new rounds.
type ChangeSettings struct {
	Settings Settings `json:"settings"`
}

func (c ChangeSettings) apply(tx *transaction) error {
	if err := c.Settings.validateAndNormalize(); err != nil {
		return err
	}
	previous, scoring := tx.season.Scoring, c.Settings.Scoring
	tx.Settings, tx.season.Scoring = c.Settings, scoring
	if len(tx.season.Rounds) == 0 || reflect.DeepEqual(previous, scoring) {
		return nil
	}
	return tx.addLogEntry("", "Changed the scoring from %s to %s.", previous.formatForLog(), scoring.formatForLog())
}

func (s *Scoring) formatForLog() string {
	tieBreaks := make([]string, len(s.TieBreaks))
	for i, tieBreak := range s.TieBreaks {
		tieBreaks[i] = string(tieBreak)
	}
	return fmt.Sprintf("solo %d, allied %d, special %d, judged %d, played %d, bye %d (tie-breaks: %s)",
		s.SoloWin, s.AlliedWin, s.SpecialWin, s.JudgedWin, s.Played, s.Bye, cmp.Or(strings.Join(tieBreaks, ", "), "none"))
}

// StartSeason begins the next season, with the same members and no points.
type StartSeason struct {
	Number int    `json:"number" doc:"The new season's, so that a second request does nothing."`
	Name   string `json:"name,omitempty"`
}

func (c StartSeason) apply(tx *transaction) error {
	seasonCount, lastRound := len(tx.SeasonNames), tx.season.getLastRound()
	switch {
	case c.Number == seasonCount:
		return nil
	case c.Number != seasonCount+1:
		return apierror.Conflict.Errorf("The next season is number %d, not %d.", seasonCount+1, c.Number)
	case c.Number > MaxSeasons:
		return apierror.TooMany.Errorf("A league can have at most %d seasons.", MaxSeasons)
	case lastRound != nil && lastRound.IsDraft:
		return errDraftExists
	case tx.season.needsSync():
		return apierror.Unavailable.Errorf("The tables of the last round are still being made. Try again.")
	}
	name, err := table.NormalizeText("A season's name", cmp.Or(strings.TrimSpace(c.Name), fmt.Sprintf("Season %d", c.Number)), maxNameLength)
	tx.SeasonNames = append(tx.SeasonNames, name)
	tx.season, tx.seasonNumber = Season{Scoring: tx.Settings.Scoring}, c.Number
	return err
}

// setInvitation replaces the invitation.
type setInvitation struct{ hash store.TokenHash }

func (c setInvitation) apply(tx *transaction) error {
	tx.InvitationHash = c.hash
	return nil
}

// RevokeInvitation ends the invitation, and rejects the claims that wait.
type RevokeInvitation struct{}

func (RevokeInvitation) apply(tx *transaction) error {
	tx.InvitationHash, tx.Claims = "", nil
	return nil
}

// DeleteLeague deletes the league with all its seasons. Its games stay.
type DeleteLeague struct {
	Name string `json:"name" doc:"The league's, as a confirmation."`
}

func (c DeleteLeague) apply(tx *transaction) error {
	if table.NormalizeNameForComparison(c.Name) != table.NormalizeNameForComparison(tx.Settings.Name) {
		return apierror.Invalid.Errorf("To delete the league, type its name: %s.", tx.Settings.Name)
	}
	tx.Members, tx.season = nil, Season{} // a league without an organiser is deleted
	return nil
}

// forgetProfile removes a deleted profile and its name. Its results stay, under a neutral name.
type forgetProfile struct{}

func (forgetProfile) authorizeItself() {}

func (forgetProfile) apply(tx *transaction) error {
	tx.removeClaimsOf(tx.sender.ProfileID)
	member := tx.findMemberByProfile(tx.sender.ProfileID)
	if member == nil {
		return nil
	}
	member.ProfileID, member.Name = "", fmt.Sprintf("Former member %d", member.ID)
	tx.removeMember(member)
	successorIndex := slices.IndexFunc(tx.Members, func(member Member) bool { return member.ProfileID != "" && member.Status != Former })
	if len(tx.listOrganisers()) == 0 && successorIndex >= 0 {
		tx.Members[successorIndex].IsOrganiser = true
	}
	return nil
}
