package table

import (
	"math/rand/v2"
	"slices"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// PickFaction chooses the sender's faction, or seals its choice under Intrigue. The host may also pick for a bot, and a moderator for any seat.
type PickFaction struct {
	Faction   catalog.Faction `json:"faction,omitzero" doc:"None leaves it to chance."`
	SeatIndex *int            `json:"seat,omitempty"`
}

func (c PickFaction) apply(tx *transition) error {
	seat, err := getAuthorizedTargetSeat(tx, c.SeatIndex)
	isDrafting := len(tx.FactionPickQueue) > 0
	switch {
	case err != nil:
		return err
	case tx.Status != store.Lobby:
		return tx.requireOpenLobby()
	case tx.findSenderModerator() != nil && tx.Settings.FactionAssignment == AssignByChoice:
		return assignFaction(tx, seat, c.Faction)
	case seat.HasAssignedFaction:
		return apierror.Forbidden.Errorf("This seat's faction was assigned by the organiser.")
	case seat.isEmpty(), seat != tx.senderSeat && seat.IsHuman():
		return apierror.Forbidden.Errorf("You can pick only for yourself or a bot.")
	case isDrafting && tx.Settings.FactionAssignment == AssignByIntrigue && !tx.IsPicking(tx.SeatIndex(seat)):
		return apierror.Conflict.Errorf("That choice is sealed already.")
	case isDrafting && !tx.IsPicking(tx.SeatIndex(seat)):
		return apierror.Conflict.Errorf("It is %s's turn to pick.", tx.Seats[tx.FactionPickQueue[0]].Name)
	case tx.AreFactionsDealt:
		return apierror.Conflict.Errorf("The factions are dealt. You can trade yours with another player.")
	case !isDrafting && tx.Settings.FactionAssignment != AssignByChoice:
		return apierror.Conflict.Errorf("At this table factions are given out when the game starts.")
	case isDrafting:
		return finishPick(tx, seat, c.Faction)
	}
	if err := tx.ValidateFactionPick(seat, c.Faction); err != nil {
		return err
	}
	cancelTradeRequests(&tx.State, seat)
	seat.Faction = c.Faction
	return nil
}

// IsPicking reports whether the seat at seatIndex must pick a faction now. Under Intrigue all seats pick at once.
func (s *State) IsPicking(seatIndex int) bool {
	queueIndex := slices.Index(s.FactionPickQueue, seatIndex)
	return queueIndex == 0 || queueIndex > 0 && s.Settings.FactionAssignment == AssignByIntrigue
}

// ValidateFactionPick returns an error if another seat has faction, or if no legal lineup includes it with the other picks.
func (s *State) ValidateFactionPick(picker *Seat, faction catalog.Faction) error {
	if owner := s.findSeatByFaction(faction); owner != nil && owner != picker {
		return apierror.Conflict.Errorf("%s has picked %s.", owner.Name, faction.Sheet().Name)
	}
	otherPicks := s.SelectFactions(func(seat *Seat) bool { return seat != picker })
	return s.Settings.validateLineupExists(s.Settings.SeatCount, otherPicks.With(faction))
}

// advancePickQueue runs the clocks of a draft or of Intrigue. A bot keeps the stronger faction in Intrigue. Its pick
// in a draft is random, and so is that of a human who times out.
func advancePickQueue(tx *transition) {
	for _, seatIndex := range tx.FactionPickQueue {
		seat := &tx.Seats[seatIndex]
		if !tx.IsPicking(seatIndex) || seat.IsHuman() && !checkPickTimeout(tx, seat) {
			continue
		}
		var choice catalog.Faction
		if !seat.IsHuman() {
			choice = bot.ChooseFaction(seat.IntrigueFactions)
		}
		if err := finishPick(tx, seat, choice); err != nil {
			pauseAfterFault(tx, err)
			return
		}
	}
}

// checkPickTimeout runs the clock of seat, and reports whether its time to pick has run out.
func checkPickTimeout(tx *transition, seat *Seat) bool {
	if !seat.IsClockRunning() {
		seat.WaitingSince = tx.env.Now
	}
	if !checkTimeoutOrScheduleTick(tx, seat) {
		queueReminderIfDue(tx, seat)
		return false
	}
	tx.announce("%s ran out of time, and is dealt a faction.", seat.Name)
	return true
}

// finishPick records the pick of seat, which is random if faction is 0, and finishes the deal after the last one.
func finishPick(tx *transition, seat *Seat, faction catalog.Faction) error {
	var err error
	switch {
	case tx.Settings.FactionAssignment == AssignByIntrigue:
		err = sealIntrigueChoice(seat, faction, tx.env.Random)
	case faction == 0:
		err = dealFaction(&tx.State, seat, tx.env.Random)
	default:
		err = tx.ValidateFactionPick(seat, faction)
		seat.Faction = faction
	}
	if err != nil {
		return err
	}
	tx.stopClock(seat, tx.env.Now)
	tx.FactionPickQueue = copyWithoutMatches(tx.FactionPickQueue, func(index int) bool { return index == tx.SeatIndex(seat) })
	if len(tx.FactionPickQueue) == 0 {
		return finishDeal(tx)
	}
	return nil
}

// dealFaction gives seat a random unassigned faction, unless it has one (PIT-46).
func dealFaction(s *State, seat *Seat, random *rand.Rand) error {
	if seat.Faction != 0 {
		return nil
	}
	assigned := s.AssignedFactions()
	if err := s.Settings.validateLineupExists(s.Settings.SeatCount, assigned); err != nil {
		return err
	}
	lineups := slices.Collect(s.Settings.allLineups(s.Settings.SeatCount, assigned))
	lineups = slices.DeleteFunc(lineups, func(lineup catalog.Factions) bool { return s.Settings.validateLineup(lineup) != nil })
	unassigned := (lineups[random.IntN(len(lineups))] &^ assigned).List()
	seat.Faction = unassigned[random.IntN(len(unassigned))]
	return nil
}
