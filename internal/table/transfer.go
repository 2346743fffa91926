package table

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"arrakis/dune/spelling"
	"arrakis/internal/store"
)

// ValidateAndNormalizeImported applies to a state from a file the validation and normalization that commands apply.
// An imported game is not rated. It modifies s in place, so s must be newly decoded.
func (s *State) ValidateAndNormalizeImported() error {
	if misspelling := spelling.Check(s); misspelling != nil {
		return misspelling
	}
	// A game that release 1.0 started has not recorded which spice is undisclosed, so a ledger could reveal it.
	if s.Status != store.Lobby {
		s.Settings.AidAudience = cmp.Or(s.Settings.AidAudience, AidsForNobody)
	}
	if err := s.Settings.validateAndNormalize(); err != nil {
		return err
	}
	seatIndexes := s.FactionPickQueue
	if s.Vote != nil {
		seatIndexes = slices.Concat(seatIndexes, s.Vote.PendingSeatIndexes, []int{s.Vote.ProposerSeatIndex})
		if s.Vote.isByModerator() {
			seatIndexes = seatIndexes[:len(seatIndexes)-1]
		}
	}
	for _, index := range seatIndexes {
		if err := ValidateRange("A seat in a draft or a vote", index, 0, len(s.Seats)-1); err != nil {
			return err
		}
	}
	s.RatedSeats = nil
	s.HasImportedProfiles = s.Status != store.Lobby && s.findSeat(func(seat *Seat) bool { return seat.ProfileID != "" }) != nil
	for i := range s.Seats {
		if err := normalizeImportedSeat(&s.Seats[i]); err != nil {
			return fmt.Errorf("seat %d: %w", i, err)
		}
	}
	return nil
}

func normalizeImportedSeat(seat *Seat) error {
	var err, discordErr error
	if !seat.isEmpty() {
		seat.Name, err = validateAndNormalizeText("A name", seat.Name, maxPlayerNameLength)
	}
	seat.DiscordUserID, discordErr = DiscordUser{ID: seat.DiscordUserID}.NormalizeID()
	err = cmp.Or(err, discordErr, seat.Availability.Validate(), validateNotepadText(seat.Notepad.Text))
	for _, agreement := range seat.PartnerMemory.Agreements {
		err = cmp.Or(err, agreement.Validate())
	}
	for i := range seat.Orders {
		order := &seat.Orders[i].Order
		err = cmp.Or(err, validateOrderFields(order), normalizeLifetime("An order's until", &order.Lifetime))
	}
	return err
}

// CopyForExport returns the part of a finished table's state that anyone may download. It has no credentials.
func (s *State) CopyForExport() State {
	exported := State{Status: s.Status, Settings: s.Settings, MoveNumber: s.MoveNumber, LastActivityAt: s.LastActivityAt, FinishedAt: s.FinishedAt}
	exported.CustomStart, exported.IsUploaded = s.CustomStart.copyWithoutSource(), s.IsUploaded
	for _, seat := range s.Seats {
		exported.Seats = append(exported.Seats, Seat{Name: seat.Name, Faction: seat.Faction, BotLevel: seat.BotLevel, IsSubstituted: seat.IsSubstituted})
	}
	for _, moderator := range s.Moderators {
		exported.Moderators = append(exported.Moderators, Participant{Name: moderator.Name})
	}
	return exported
}

// ResetAfterRepair clears the state that referred to a later position than t.Game, which a repair has restored.
// It modifies t in place, so t must be newly decoded.
func (t *Table) ResetAfterRepair() {
	t.UndoCount++
	t.PromptState = PromptState{}
	t.PhaseState = PhaseState{}
	t.FreeUndo = FreeUndoRange{}
	t.Vote, t.Offers = nil, nil
	if t.Status == store.Finished && !t.Game.Over() {
		t.Status, t.FinishedAt = store.Playing, time.Time{}
	}
	for i := range t.Seats {
		seat := &t.Seats[i]
		seat.WaitingSince, seat.ClockOrigin = time.Time{}, time.Time{}
		seat.Orders = nil
		seat.Hold = HoldReleased
		seat.LastMoveNumber = 0
	}
}
