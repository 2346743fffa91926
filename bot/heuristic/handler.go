package heuristic

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// stepHandler tries moves at the pending step, and reports whether one was accepted.
type stepHandler func(*Agent) bool

// alwaysPlay returns the handler for a move without arguments that is never a mistake.
func alwaysPlay(verbID verb.ID) stepHandler {
	return func(agent *Agent) bool { return agent.TryMove(engine.Move{Verb: verbID}) }
}

// playWithRandomArgs returns the handler for a move that is worth making with any arguments.
func playWithRandomArgs(verbID verb.ID) stepHandler {
	return func(agent *Agent) bool { return agent.TryRandomMove(verbID) }
}

// alwaysDecline is the handler for a step at which passing, or the default move, is best.
func alwaysDecline(*Agent) bool { return false }

// conditionalHandler is a handler that runs only for the seats that match filter.
type conditionalHandler struct {
	filter seatFilter
	handle stepHandler
}

// seatFilter matches some factions, and any holder of one of some cards.
type seatFilter struct {
	factions catalog.Factions
	cards    catalog.Cards
}

func forFactions(factions ...catalog.Faction) seatFilter {
	return seatFilter{factions: enum.SetOf(factions...)}
}

func forHoldersOf(cards ...catalog.Card) seatFilter {
	return seatFilter{cards: catalog.CardsOf(cards...)}
}

func (f seatFilter) matches(player *state.Player) bool {
	return f.factions.Has(player.Faction) || player.Hand.Intersects(f.cards)
}

// selectFactions returns the factions that match in g. They need not be seated.
func (f seatFilter) selectFactions(g *engine.Game) catalog.Factions {
	if f.cards.IsEmpty() {
		return f.factions
	}
	return f.factions | g.FactionsWhere(func(player *state.Player) bool { return player.Hand.Intersects(f.cards) })
}

// outOfTurnHandler is a handler that runs whether or not the step asks the faction.
type outOfTurnHandler struct {
	selectFactions func(*engine.Game) catalog.Factions // must read only public state
	handle         stepHandler
}

// newSingleFactionSelector returns an outOfTurnHandler's selectFactions for the single faction f.
func newSingleFactionSelector(f catalog.Faction) func(*engine.Game) catalog.Factions {
	factions := f.Set()
	return func(*engine.Game) catalog.Factions { return factions }
}
