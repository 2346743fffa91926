package house

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/module"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

var noBribesRefusal = engine.Refuse(rule.HOUSE24, "This game is played without bribes, so no deal has a price.")

func registerSpiceRules(r engine.Registrar) {
	// HOUSE-23
	r.WithOption(catalog.ImmediateBribes).BeforeStep("immediate-bribes", func(g *engine.Game, payment engine.Payment) {
		if payment.Purpose == engine.PaymentForBribe {
			g.DropStep[engine.Payment]()
			g.EarnSpice(payment.To, payment.RecipientAmount, rule.HOUSE23, "{by} take the {amount} spice behind their shield at once")
		}
	})

	// HOUSE-24
	r.WithOption(catalog.NoBribes).ModifyQuery("no-bribes", func(*engine.Game, phase.BribeCheckQuery) phase.BribeCheckQuery {
		return phase.BribeCheckQuery{Refusal: noBribesRefusal}
	})

	// HOUSE-27
	r.WithOption(catalog.PublicSpice).ModifyQuery("public-spice", func(*engine.Game, engine.SpiceVisibilityQuery) engine.SpiceVisibilityQuery {
		return engine.SpiceVisibilityQuery{IsPublic: true}
	})

	// HOUSE-28
	r.WithOption(catalog.StrongholdIncome).ModifyQuery("stronghold-income", func(*engine.Game, phase.StrongholdIncomeQuery) phase.StrongholdIncomeQuery {
		return phase.StrongholdIncomeQuery{IsPaid: true}
	})

	registerSpiceProduction(r.WithOption(catalog.SpiceProductionOnCollection))
}

// registerSpiceProduction implements HOUSE-29 and HOUSE-30.
func registerSpiceProduction(r engine.Registrar) {
	r.ModifyQuery("spice-production", func(g *engine.Game, q module.TechTriggerQuery) module.TechTriggerQuery {
		if q.Token == catalog.SpiceProduction {
			q.Phase, q.Exempt = catalog.Collection, catalog.Fremen
			if g.UsesOption(catalog.FremenTriggerSpiceProduction) {
				q.Exempt = 0
			}
		}
		return q
	})
	r.OnNotice("spice-production", func(g *engine.Game, notice phase.SpiceCollectedNotice) {
		if notice.FromPile {
			module.TriggerTechIncome(g, catalog.SpiceProduction, notice.Faction)
		}
	})
}
