package secondedition

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/rule"
)

func registerAtreides(r engine.Registrar) {
	r.ModifyQuery("battle-losses", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		lossCount := g.Player(catalog.Atreides).BattleLosses
		if lossCount == 0 {
			return q
		}
		text := "{by} have lost {amount} of the 7 forces that awaken the Kwisatz Haderach"
		if lossCount >= faction.KwisatzLossThreshold {
			text = "{by} have awakened the Kwisatz Haderach"
		}
		return q.AddPublicEffect(event.BattleLosses, rule.SE53, text, engine.EventParams{By: catalog.Atreides, Amount: lossCount})
	})
}
