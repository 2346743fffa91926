package card

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
)

func registerGhola(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"ghola-played": GholaPlayed{}})
	for _, action := range engine.NewFreeRevivalActions("Tleilaxu Ghola", rule.CARD18, 5) {
		action.Execute = func(g *engine.Game, m *engine.Move) {
			revival := engine.NewRevival(m, engine.RevivalSource(rule.CARD18))
			revival.PaymentStep = discardPlayedCard(m)
			g.QueueSteps(revival, GholaPlayed{By: m.By})
		}
		r.RegisterAction[engine.FreeMoment](engine.NewCardAction(catalog.TleilaxuGhola, action))
	}
}

// GholaPlayed is the hook point after By has discarded Tleilaxu Ghola (DISCARD-15).
type GholaPlayed struct {
	engine.NoOpStep
	By catalog.Faction `json:"by" game:"required"`
}
