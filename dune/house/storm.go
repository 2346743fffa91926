package house

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

func registerStormRules(r engine.Registrar) {
	// HOUSE-11. FRE-13 may have drawn the card already.
	r.WithOption(catalog.StormDeck).BeforeStep("storm-deck", func(g *engine.Game, _ phase.StormEnded) {
		if g.StormCard == 0 {
			phase.DrawStormCard(g)
		}
	})

	registerNeutralStronghold(r.WithOption(catalog.NeutralMobileStronghold).IfFactionAbsent(catalog.Ixians))

	// HOUSE-14
	r.WithOption(catalog.BattlesInStorm).ModifyQuery("battles-in-storm", func(_ *engine.Game, q battle.BattleAreaQuery) battle.BattleAreaQuery {
		q.FightsInStorm = true
		return q
	})

	// HOUSE-15
	r.WithOption(catalog.WholeTerritoryBattles).ModifyQuery("whole-territory-battles", func(_ *engine.Game, q battle.BattleAreaQuery) battle.BattleAreaQuery {
		q.UsesWholeTerritory = true
		return q
	})
}

var neutralStrongholdRefusal = engine.Refuse(rule.HOUSE12, "Nobody ships into the Hidden Mobile Stronghold. Forces move in from the sector that it points at.")

// registerNeutralStronghold implements HOUSE-12.
func registerNeutralStronghold(r engine.Registrar) {
	r.BeforeStep("place-neutral-hms", func(g *engine.Game, _ phase.StormEnded) {
		if g.ParentLocation(board.HiddenMobileStronghold) == 0 {
			g.QueueSteps(faction.PlaceHMS{By: g.StormOrder().First(g.Seated)})
		}
	})
	r.ModifyQuery("neutral-hms", func(_ *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
		if q.To.Territory() == board.HiddenMobileStronghold && q.Mode.IsShipment() {
			q.Refusal = neutralStrongholdRefusal
		}
		return q
	})
}
