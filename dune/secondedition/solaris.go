package secondedition

import (
	"slices"

	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// registerSolaris moves buying a lot and the shipping rate from Karama to Solaris. Its third use is in spice_strength_payment.go.
func registerSolaris(r engine.Registrar) {
	r.ModifyQuery("solaris", func(_ *engine.Game, q engine.KaramaCardsQuery) engine.KaramaCardsQuery {
		if q.Use == engine.KaramaUseBuy || q.Use == engine.KaramaUseShip || q.Use == engine.KaramaUsePay {
			q.Cards = q.Cards.AndNot(catalog.Karama.Copies()).Or(catalog.Solaris.Copies())
		}
		return q
	})

	// No card lifts the limit of a bid, or pays for a lot that has been won (SE-30).
	r.DisableHooks[phase.BidLimitQuery]("overbid")
	r.DisableHooks[engine.ReservedQuery]("overbid")
	r.DisableActions[phase.AuctionPaymentWindow](verb.Karama)

	r.DisableActions[phase.TakeBids](verb.Karama)
	r.RegisterAction[phase.TakeBids](newSolarisAction(card.KaramaBuyAction, "Solaris: take this card now", rule.SE81, (*engine.Game).PlayableKaramas))

	r.DisableActions[phase.Turn](verb.Karama)
	r.RegisterAction[phase.Turn](newSolarisAction(card.KaramaShipAction, "Solaris: halve the price of this shipment from reserves", rule.SE82, (*engine.Game).PlayableKaramas))
	r.DisableHooks[engine.OngoingEffectsQuery]("show-karama-rate")
	r = r.WhileCounterNonZero(card.KaramaRateFlag)
	r.ModifyQuery("show-solaris-rate", func(_ *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		return q.AddPublicEffect(event.KaramaRate, rule.SE82, "A Solaris halves the price of this shipment, if it is from reserves", engine.EventParams{})
	})
	r.ModifyQuery("solaris-fremen", func(g *engine.Game, q phase.ShipmentCostQuery) phase.ShipmentCostQuery {
		if q.Kind == 0 && q.Faction == catalog.Fremen && g.IsReserveLocation(q.Faction, q.Move.From) && g.PlanetLocations().Has(q.Move.To) {
			q.Kind = solarisShipment
		}
		return q
	})
}

// solarisShipment takes Fremen reserves beyond the range of FRE-1 (SE-82).
const solarisShipment = phase.ShipmentKind(rule.SE82)

// newSolarisAction returns an action of engine.NewKaramaAction in the words of Solaris. Its moves must name the card.
func newSolarisAction(action engine.Action, label string, ruleID rule.ID, findCards func(g *engine.Game, f catalog.Faction, use string) catalog.Cards) engine.Action {
	action.Label, action.Rule = label, ruleID
	action.Params = slices.Clone(action.Params)
	action.Params[0] = engine.OneOfParam(engine.ArgCard, func(g *engine.Game, m *engine.Move) catalog.Cards { return findCards(g, m.By, m.Use) }).
		WithLabel("Card to spend").WithRefusal(ruleID, "Name a Solaris in your hand, or a card that counts as one. A Karama does not.")
	return action
}
