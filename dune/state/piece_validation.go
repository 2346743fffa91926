package state

import (
	"cmp"
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/check"
)

// CheckCards returns an error unless every card is in exactly one position. held lists the cards in pending steps.
func (s *State) CheckCards(held []PendingStepPieces) error {
	return cmp.Or(
		s.CountTreacheryCards(held...).checkBalanced("Treachery card"), s.CountSpiceCards(held...).checkBalanced("Spice card"),
		s.CountTraitorCards(held...).checkBalanced("Traitor card"), s.CountSkillCards(held...).checkBalanced("skill"), s.CountNexusCards().checkBalanced("Nexus card"),
	)
}

// CheckLeaders returns an error if a leader is missing or duplicated, or its captivity or status is inconsistent.
func (s *State) CheckLeaders() error {
	for leader, owner := range s.CapturedFrom {
		if owner != 0 && (!s.Seated.Has(owner) || s.Seated.Without(owner)&s.HolderOf(catalog.Leader(leader)).Set() == 0) {
			return fmt.Errorf("%s cannot be a captive from %s", catalog.Leader(leader), owner)
		}
	}
	for p := range s.AllPlayers() {
		if !p.RevealedTraitors.Minus(p.Traitors).Or(p.RevealedFaceDancers.Minus(p.FaceDancers)).IsEmpty() {
			return fmt.Errorf("%s have revealed a Traitor card that they do not hold", p.Faction)
		}
	}
	duke := catalog.DukePradVidal
	isDukeValid := s.DukeVidalStatus == "" || s.DukeVidalStatus == VidalSetAside || s.DukeVidalStatus == VidalThisTurn && s.HolderOf(duke) != 0
	if s.DeadLeaderSet.Has(duke) && !s.Seated.Has(duke.Faction()) {
		isDukeValid = s.DukeVidalStatus == VidalDead
	}
	return cmp.Or(s.CountLeaders().checkBalanced("leader"), check.That(isDukeValid, "duke_vidal contradicts the position of his disc"))
}

// ValidLocations returns the locations that can currently hold forces.
func (s *State) ValidLocations() board.Locations {
	locations := s.PlanetLocations().With(board.Tanks)
	for f := range s.Seated.All() {
		forces, elite := s.ReserveLocations(f)
		locations = locations.With(forces).With(elite).With(s.SheetNumbers(f).StartTerritory.Location())
	}
	return locations
}

// CheckForces returns an error unless each faction's forces are all in valid locations and its derived sets match
// them.
func (s *State) CheckForces() error {
	locations := s.ValidLocations()
	for p := range s.AllPlayers() {
		var forces, elite int
		var occupied board.Locations
		for i, troops := range p.Forces {
			if troops == (Troops{}) {
				continue
			}
			location := board.Location(i)
			if troops.Forces < 0 || troops.Elite < 0 || !locations.Has(location) {
				return fmt.Errorf("%s cannot have %d forces and %d elite in %s", p.Faction, troops.Forces, troops.Elite, location)
			}
			forces += int(troops.Forces)
			elite += int(troops.Elite)
			occupied = occupied.With(location)
		}
		occupied = occupied.Without(board.Reserves).Without(board.Tanks).With(p.NoFieldAt)
		total := s.OwnedForces(p.Faction)
		switch {
		case forces != int(total.Forces) || elite != int(total.Elite):
			return fmt.Errorf("%s have %d forces and %d elite, not %d and %d", p.Faction, forces, elite, total.Forces, total.Elite)
		case p.NoFieldAt != 0 && (p.NoField == 0 || p.NoFieldAt.Territory() == 0 || !locations.Has(p.NoFieldAt)):
			return fmt.Errorf("%s cannot have a No-Field in %s", p.Faction, p.NoFieldAt)
		case occupied != p.Locations || board.TerritoriesOf(occupied) != p.Territories || p.AdvisorTerritories&^p.Territories != 0:
			return fmt.Errorf("the Locations, Territories or Advisors of %s do not match their Forces", p.Faction)
		}
	}
	return nil
}
