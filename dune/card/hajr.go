package card

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

func registerHajr(r engine.Registrar) { r.RegisterReaction[phase.Turn](hajrAction) }

var hajrAction = engine.NewCardAction(catalog.Hajr, engine.Action{
	Label: "Hajr: one more move", Rule: rule.CARD16, EligibleSeats: phase.ActiveFaction, KeepsDecisionOpen: true,
	Execute: func(g *engine.Game, m *engine.Move) {
		phase.AmendTurn(g, func(turn *phase.Turn) { turn.RemainingMoves++ })
		g.EmitEvent(event.Hajr, rule.CARD16, "{by} gain a move", engine.EventParams{By: m.By})
		g.QueueSteps(discardPlayedCard(m))
	},
})
