package partial

import (
	"fmt"
	"maps"

	"arrakis/dune"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/dune/state"
)

// playSetup returns a reference game: one with the rules and seats of listed, after a setup of default moves.
// It shows what each faction is dealt, so that this package names no faction.
func playSetup(listed *notation.Position, chance game.Chance) (*engine.Game, error) {
	empty := notation.Position{Rules: listed.Rules, Settings: listed.Settings, Phase: catalog.Setup, Factions: map[catalog.Faction]notation.Faction{}}
	empty.StrongholdsToWin = state.StrongholdCounts{} // ties can raise it past the limit for setup
	for f, pieces := range listed.Factions {
		empty.Factions[f] = notation.Faction{Seat: pieces.Seat}
	}
	g, err := empty.Start(dune.Rules())
	if err != nil {
		return nil, err
	}
	return g, playPhaseByDefault(g, chance)
}

// playPhaseByDefault plays default moves until the phase of g changes.
func playPhaseByDefault(g *engine.Game, chance game.Chance) error {
	for phase := g.Phase; g.Phase == phase; {
		if _, err := g.Apply(findDefaultMove(g), chance); err != nil {
			return fmt.Errorf("these rules and factions cannot be set up: %w", err)
		}
	}
	return nil
}

func findDefaultMove(g *engine.Game) *engine.Move {
	if prompt := g.Prompt(); prompt.Kind == engine.Required || prompt.Kind == engine.Optional {
		for f := range prompt.Asked.All() {
			if move, isAwaited := g.Default(f); isAwaited {
				return &move
			}
		}
	}
	return dune.Close()
}

// NewReferenceGame returns a game with the rules and seats of p, after a setup of default moves and no chance.
func (p *Position) NewReferenceGame() (*game.Game, error) {
	g, err := playSetup(&p.Listed, engine.NoChance{})
	return game.FromEngine(g), err
}

// BuildOpening returns the forces, spice and hand sizes of reference, a result of NewReferenceGame, as turn 1.
func BuildOpening(reference *game.Game) Position {
	opening := Position{UnknownCards: map[catalog.Faction]int{}}
	opening.Listed = notation.Position{
		Rules: reference.Rules, Settings: reference.Settings, Turn: 1, Phase: catalog.Storm, StormSector: 1,
		Factions: map[catalog.Faction]notation.Faction{},
	}
	for f, pieces := range notation.BuildPosition(reference.Engine()).Factions {
		home, eliteHome := reference.ReserveLocations(f)
		isReserve := func(location board.Location, _ int8) bool { return location == home || location == eliteHome }
		maps.DeleteFunc(pieces.Forces, isReserve)
		maps.DeleteFunc(pieces.Elite, isReserve)
		opening.Listed.Factions[f] = notation.Faction{Seat: pieces.Seat, Spice: pieces.Spice, Forces: pieces.Forces, Elite: pieces.Elite, Advisors: pieces.Advisors}
		opening.UnknownCards[f] = pieces.Hand.Len()
	}
	return opening
}
