package state

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/check"
)

// The limits of the settings (HOUSE-40 to HOUSE-42).
const (
	MaxStartingSpice    = 99
	MinStrongholdsToWin = 2
	MaxStrongholdsToWin = 7
	minCardsPerSeat     = 2
	maxStartingRivals   = 2 // in one stronghold
)

// MaxSpiceCardCopies returns the most copies of card that a setting can put in the deck, or 0 if no setting changes it.
func MaxSpiceCardCopies(card catalog.SpiceCard) int {
	switch card {
	case catalog.ShaiHulud:
		return 8
	case catalog.GreatMaker:
		return 1
	}
	return 0
}

// CheckSettings returns an error if the options and settings are not legal for the seated factions (HOUSE-1, HOUSE-38).
// The starting pieces of an absent faction are ignored.
func (s *State) CheckSettings() error {
	maxStrongholds := MaxStrongholdsToWin
	if s.Phase != catalog.Setup && s.UsesOption(catalog.PlayOnAfterTie) {
		maxStrongholds += MaxLastTurn // each tie can raise the numbers (HOUSE-5)
	}
	needed := s.StrongholdsNeeded()
	return cmp.Or(
		catalog.CheckOptions(s.Rules, s.AdvancedWithout),
		s.checkEdition(),
		check.InRange("last_turn", s.FinalTurn(), 1, MaxLastTurn),
		check.InRange("strongholds_to_win.alone", needed.Alone, MinStrongholdsToWin, maxStrongholds),
		check.InRange("strongholds_to_win.allied", needed.Allied, MinStrongholdsToWin, maxStrongholds),
		s.checkDeckLists(),
		s.checkStartingPieces(),
	)
}

func (s *State) checkDeckLists() error {
	if len(s.TreacheryCopies)+len(s.SpiceCardCopies) == 0 {
		return nil
	}
	for _, card := range slices.Sorted(maps.Keys(s.TreacheryCopies)) {
		if card.MaxDeckCopies() == 0 {
			return fmt.Errorf("treachery_cards: %s is in no deck of the first edition", card)
		}
		if err := check.InRange("treachery_cards."+card.String(), s.TreacheryCopies[card], 0, card.MaxDeckCopies()); err != nil {
			return err
		}
	}
	for _, card := range slices.Sorted(maps.Keys(s.SpiceCardCopies)) {
		if MaxSpiceCardCopies(card) == 0 {
			return fmt.Errorf("spice_cards: only the copies of shai-hulud and great-maker can be set, not those of %s", card)
		}
		if err := check.InRange("spice_cards."+card.String(), s.SpiceCardCopies[card], 0, MaxSpiceCardCopies(card)); err != nil {
			return err
		}
	}
	if cardCount := s.TreacheryDeckList().Len(); cardCount < minCardsPerSeat*s.SeatCount {
		return fmt.Errorf("treachery_cards leaves %d cards, and %d seats need at least %d", cardCount, s.SeatCount, minCardsPerSeat*s.SeatCount)
	}
	return nil
}

func (s *State) checkStartingPieces() error {
	if len(s.StartingPieces) == 0 {
		return nil
	}
	var occupantCounts [board.NumTerritories]int
	for f := range s.Seated.All() {
		territories, err := s.checkStartOf(f)
		if err != nil {
			return fmt.Errorf("start.%s: %w", f, err)
		}
		if f.Sheet().HasAdvisors && s.UsesAdvancedPart(catalog.AdvisorsPart) {
			continue // they are advisors wherever another faction starts
		}
		for territory := range (territories & board.Stronghold.Territories()).All() {
			occupantCounts[territory]++
			if occupantCounts[territory] > maxStartingRivals {
				return fmt.Errorf("start: three factions cannot occupy %s", territory)
			}
		}
	}
	return nil
}

// checkStartOf validates the starting pieces of f, and returns the territories where it starts without a choice.
func (s *State) checkStartOf(f catalog.Faction) (board.Territories, error) {
	start := s.StartingPieces[f]
	if start.Spice != nil {
		if err := check.InRange("spice", *start.Spice, 0, MaxStartingSpice); err != nil {
			return 0, err
		}
	}
	if !s.HasCustomPlacement(f) {
		return s.SheetNumbers(f).StartTerritory.Set(), nil
	}
	allowed, owned := board.PrintedLocations().With(s.SheetNumbers(f).StartTerritory.Location()), s.OwnedForces(f)
	forceTerritories, forcesErr := checkPlacement("forces", start.Forces, allowed, int(owned.Forces))
	eliteTerritories, eliteErr := checkPlacement("elite", start.Elite, allowed, int(owned.Elite))
	return forceTerritories | eliteTerritories, cmp.Or(forcesErr, eliteErr)
}

// checkPlacement validates the counts of one kind of force, and returns the territories that they occupy.
func checkPlacement(field string, counts map[board.Location]int, allowed board.Locations, ownedCount int) (territories board.Territories, err error) {
	total := 0
	for _, location := range slices.Sorted(maps.Keys(counts)) {
		if !allowed.Has(location) {
			return 0, fmt.Errorf("%s: %s is not on the printed board", field, location)
		}
		if err := check.InRange(field+"."+location.String(), counts[location], 0, catalog.ForcesPerFaction); err != nil {
			return 0, err
		}
		if counts[location] > 0 {
			territories = territories.With(location.Territory())
		}
		total += counts[location]
	}
	if total > ownedCount {
		return 0, fmt.Errorf("%s places %d, and the faction has %d under these rules", field, total, ownedCount)
	}
	return territories, nil
}
