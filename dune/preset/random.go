package preset

import (
	"math/rand/v2"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

// DrawHouseRules returns a random mix of first-edition options, house rules and settings that is legal for factions.
func DrawHouseRules(rng *rand.Rand, factions catalog.Factions) (catalog.Options, state.Settings) {
	s := state.State{Phase: catalog.Setup}
	for f := range factions.All() {
		s.AddSeat(f, 0)
	}
	if rng.IntN(4) > 0 {
		s.Rules = catalog.Advanced.Set()
	}
	// tryChange applies change with a probability of 1 in oneIn, and keeps it if the result is legal.
	tryChange := func(oneIn int, change func()) {
		before := s.SharedState
		if rng.IntN(oneIn) > 0 {
			return
		}
		change()
		if s.CheckSettings() != nil {
			s.SharedState = before
		}
	}
	tryChange(3, func() { s.AdvancedWithout = catalog.AdvancedParts(rng.Uint64()&rng.Uint64()) & s.AdvancedParts() })
	for option := range (catalog.PrintedOptions | catalog.HouseRules).Without(catalog.Advanced).All() {
		tryChange(3, func() { s.Rules = s.Rules.With(option) })
	}
	tryChange(1, func() { s.LastTurn = rng.IntN(2 + rng.IntN(state.MaxLastTurn)) }) // most games are short, and 0 is the printed turn
	tryChange(3, func() { s.StrongholdsToWin = state.StrongholdCounts{Alone: 2 + rng.IntN(4), Allied: 2 + rng.IntN(6)} })
	tryChange(3, func() { s.TreacheryCopies = drawTreacheryCopies(rng) })
	tryChange(3, func() {
		s.SpiceCardCopies = map[catalog.SpiceCard]int{catalog.ShaiHulud: rng.IntN(9), catalog.GreatMaker: rng.IntN(2)}
	})
	tryChange(3, func() { s.StartingPieces = drawStartingPieces(rng, &s) })
	return s.Rules, s.Settings
}

func drawTreacheryCopies(rng *rand.Rand) map[catalog.Card]int {
	copies := map[catalog.Card]int{catalog.Karama: rng.IntN(catalog.Karama.MaxDeckCopies() + 1)}
	for card := range catalog.TreacheryDeck(catalog.PrintedOptions).Distinct().All() {
		if rng.IntN(4) == 0 {
			copies[card] = rng.IntN(card.MaxDeckCopies() + 1)
		}
	}
	return copies
}

func drawStartingPieces(rng *rand.Rand, s *state.State) map[catalog.Faction]state.StartingPieces {
	locations := append(board.PrintedLocations().List(), board.LocationsIn(board.Stronghold.Territories()).And(board.PrintedLocations()).List()...)
	drawPlacement := func(ownedCount int8) map[board.Location]int {
		placement := map[board.Location]int{}
		for range rng.IntN(3) {
			enum.PutNonZero(&placement, locations[rng.IntN(len(locations))], rng.IntN(int(ownedCount)/2+1))
		}
		return placement
	}
	pieces := map[catalog.Faction]state.StartingPieces{}
	for f := range s.Seated.All() {
		switch owned := s.OwnedForces(f); rng.IntN(3) {
		case 0:
			pieces[f] = state.StartingPieces{Spice: new(rng.IntN(30))}
		case 1:
			pieces[f] = state.StartingPieces{Forces: drawPlacement(owned.Forces), Elite: drawPlacement(owned.Elite)}
		}
	}
	return pieces
}
