package secondedition

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/verb"
)

// cancellableAbilities are the only abilities that have a Karama window (SE-80).
var cancellableAbilities = [...]*engine.Ability{
	faction.PrescienceAbility, faction.VoiceAbility, faction.SardaukarAbility,
	faction.FreeSupportAbility, faction.TurnOrderAbility, faction.CaptureAbility,
}

// spiritWorldCards holds the cards that each faction may discard for its special power (SE-90).
var spiritWorldCards = [catalog.NumFactions]catalog.Cards{
	catalog.Atreides:  catalog.FamilyAtomics.Copies(),
	catalog.Emperor:   catalog.HeroCard.Cards(),
	catalog.Fremen:    catalog.Hajr.Copies(),
	catalog.Guild:     catalog.WeatherControl.Copies(),
	catalog.Harkonnen: catalog.Solaris.Copies(),
}

func registerKarama(r engine.Registrar) {
	r.ModifyQuery("not-cancellable", func(_ *engine.Game, q engine.AbilityCancellableQuery) engine.AbilityCancellableQuery {
		q.Cancellable = slices.Contains(cancellableAbilities[:], q.Ability)
		return q
	})
	r.BeforeStep("not-cancellable", func(g *engine.Game, use engine.AbilityUse) {
		if !slices.Contains(cancellableAbilities[:], use.Ability) {
			g.CloseDecision[engine.AbilityUse]()
		}
	})
	// The Sardaukar can be cancelled only before the plans are made (SE-86).
	r.DisableActions[battle.MakePlans](verb.Karama)
	r.DisableHooks[battle.PlansSealed](faction.SardaukarAbility.Name)
	// The special powers of the Fremen and the Harkonnen have windows, and interrupt nothing (SE-72, SE-78).
	r.DisableActions[engine.AnyTime](verb.Karama)
	r.DisableActions[faction.FremenKaramaWindow](verb.Karama)

	r.WithOption(catalog.SpiritWorldKarama).ModifyQuery("spirit-world", func(_ *engine.Game, q engine.KaramaCardsQuery) engine.KaramaCardsQuery {
		if q.Use == engine.KaramaUseSpecial {
			q.Cards = q.Cards.Or(spiritWorldCards[q.Faction])
		}
		return q
	})
}
