package state

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/rule"
)

// Edition returns the components of this game's edition.
func (s *SharedState) Edition() *catalog.Edition { return catalog.EditionOf(s.Rules) }

// LeaderStrength returns the number on the disc of leader.
func (s *SharedState) LeaderStrength(leader catalog.Leader) int {
	return s.Edition().StrengthOf(leader)
}

// StrongestLeader returns the first of leaders with the highest strength, or 0 if leaders is empty.
func (s *SharedState) StrongestLeader(leaders catalog.Leaders) catalog.Leader {
	return s.Edition().FindStrongest(leaders)
}

// OrdinaryLeaders returns the five leaders that f starts with, wherever they are.
func (s *SharedState) OrdinaryLeaders(f catalog.Faction) catalog.Leaders {
	return s.Edition().LeadersOf(f)
}

// SheetNumbers returns the numbers on the sheet of f.
func (s *SharedState) SheetNumbers(f catalog.Faction) *catalog.SheetNumbers {
	return s.Edition().SheetNumbersOf(f)
}

// ListStormDeck returns the storm cards that are not in the discard pile, StormCard included.
func (s *SharedState) ListStormDeck() []catalog.StormCard {
	return (s.Edition().StormCards &^ s.StormDiscards).List()
}

// DistanceToFirstPlayer returns the number of sectors from the storm to the first player's marker.
func (s *State) DistanceToFirstPlayer() int {
	return (s.Player(s.StormOrder()[0]).Seat - s.StormSector + board.NumSectors) % board.NumSectors
}

// StormCardDistances returns the least and the greatest distance that stormCard can give.
func (s *State) StormCardDistances(stormCard catalog.StormCard) (low, high int) {
	switch stormCard {
	case catalog.DialStormCard:
		return 2, 6
	case catalog.NextMarkerStormCard:
		return s.DistanceToFirstPlayer(), s.DistanceToFirstPlayer()
	}
	return stormCard.Distance(), stormCard.Distance()
}

// CheckStormCards returns an error unless the top storm card and the discards fit the edition's Storm deck.
func (s *SharedState) CheckStormCards() error {
	edition := s.Edition()
	switch {
	case s.StormDiscards&^edition.StormCards != 0 || s.StormDiscards != 0 && edition.ReshufflingStormCards == 0:
		return fmt.Errorf("storm_discard cannot hold %v under these rules", s.StormDiscards.List())
	case s.StormDiscards&edition.ReshufflingStormCards == edition.ReshufflingStormCards && s.StormDiscards != 0:
		return fmt.Errorf("storm_discard holds all of %v, each of which reshuffles it", edition.ReshufflingStormCards.List())
	case catalog.StormCardsOf(s.StormCard)&^(edition.StormCards&^s.StormDiscards) != 0:
		return fmt.Errorf("storm_card is %s, which is not in the Storm deck", s.StormCard)
	}
	return nil
}

// checkEdition returns an error if a faction or a setting does not belong to the edition (SE-3).
func (s *State) checkEdition() error {
	if absent := s.Seated &^ s.Edition().Factions; absent != 0 {
		return fmt.Errorf("the Second Edition has only the six base factions, and not %s (%s)", absent.First().Sheet().Name, rule.SE3)
	}
	if s.UsesOption(catalog.SecondEdition) && len(s.StartingPieces)+len(s.TreacheryCopies)+len(s.SpiceCardCopies) > 0 {
		return fmt.Errorf("the Second Edition has a setup and decks of its own, so start, treachery_cards and spice_cards cannot be set (%s)", rule.SE3)
	}
	return nil
}
