package house

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

func registerMovementRules(r engine.Registrar) {
	// HOUSE-20
	r.WithOption(catalog.FirstAllyLeaves).ModifyQuery("first-ally-leaves", func(_ *engine.Game, q phase.SeparationQuery) phase.SeparationQuery {
		q.MayStay = !q.AllyMovesLater
		return q
	})

	registerFixedOrnithopters(r.WithOption(catalog.OrnithoptersFromPhaseStart))

	// HOUSE-22: the Guild's share counts as the shipper's own, all of which GLD-1 pays to the Guild.
	r.WithOption(catalog.GuildShareReturns).BeforeStep("guild-share-returns", func(g *engine.Game, payment engine.Payment) {
		if payment.Purpose == engine.PaymentForShipment && g.Ally(payment.From) == catalog.Guild {
			payment.AllyAmount = 0
			g.ReplaceStep(payment)
		}
	})
}

var (
	// ornithoptersFixedFlag is set, for no faction, once hasOrnithoptersFlag has been set for each occupant of a city.
	ornithoptersFixedFlag = engine.Counter{Name: counter.OrnithoptersFixed, Scope: engine.ScopePhase}
	hasOrnithoptersFlag   = engine.Counter{Name: counter.HasOrnithopters, Scope: engine.ScopePhase}
)

// registerFixedOrnithopters implements HOUSE-21.
func registerFixedOrnithopters(r engine.Registrar) {
	r.BeforeStep("fix-ornithopters", func(g *engine.Game, _ phase.Movement) {
		g.SetFlag(ornithoptersFixedFlag, 0)
		for f := range g.Seated.All() {
			g.SetFlagTo(g.OccupiesCity(f), hasOrnithoptersFlag, f)
		}
	})
	r.WhileCounterNonZero(ornithoptersFixedFlag).ModifyQuery("fixed-ornithopters", func(g *engine.Game, q phase.OrnithoptersQuery) phase.OrnithoptersQuery {
		q.IsAvailable = g.HasCounter(hasOrnithoptersFlag, q.Faction)
		return q
	})
	r.ShowCounter(hasOrnithoptersFlag, event.Ornithopter, rule.HOUSE21, "{by} have ornithopters for this whole phase")
}
