package module

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// RegisterHomeworlds registers the homeworlds: shipping to them, battles on them, occupation, and each one's card.
func RegisterHomeworlds(r engine.Registrar) {
	r = r.WithOption(catalog.Homeworlds)
	r.RegisterSteps(engine.StepsByName{"deployment": deployRevivedForces{}})
	registerLowThresholdBonus(r)
	registerWorldRoutes(r)
	registerWorldBattles(r)
	registerOccupation(r)
	r.BeforeStep("homeworld-half", halvePayment)
	r.BeforeStep("homeworld-half", halveCancelledPayment)

	registerCaladan(r.IfFactionSeated(catalog.Atreides))
	registerGiediPrime(r.IfFactionSeated(catalog.Harkonnen))
	registerSouthernHemisphere(r.IfFactionSeated(catalog.Fremen))
	registerKaitain(r.IfFactionSeated(catalog.Emperor))
	registerSalusaSecundus(r.IfFactionSeated(catalog.Emperor).WithAdvancedPart(catalog.SardaukarPart))
	registerJunction(r.IfFactionSeated(catalog.Guild))
	registerWallachIX(r.IfFactionSeated(catalog.BeneGesserit))
	registerIx(r.IfFactionSeated(catalog.Ixians))
	registerTleilax(r.IfFactionSeated(catalog.Tleilaxu))
	registerTupile(r.IfFactionSeated(catalog.CHOAM))
	registerRicheseWorld(r.IfFactionSeated(catalog.Richese))
	registerEcazWorld(r.IfFactionSeated(catalog.Ecaz))
	registerGrumman(r.IfFactionSeated(catalog.Moritani))
}

func isHomeworld(t board.Territory) bool { return t.Terrain() == board.Homeworld }

func nativeFactionOf(world board.Territory) catalog.Faction {
	return catalog.HomeworldCardOf(world).Native
}

// occupierAlliance returns the occupier of world and its ally.
func occupierAlliance(g *engine.Game, world board.Territory) catalog.Factions {
	return g.Alliance(g.HomeworldOccupiers[world])
}

// restrictAbility makes power usable only while condition is true.
func restrictAbility(r engine.Registrar, power *engine.Ability, condition func(*engine.Game) bool) {
	r.ForQuerySubject(power.Owner).ModifyQuery("homeworld-"+power.Name, func(g *engine.Game, q engine.AbilityUsableQuery) engine.AbilityUsableQuery {
		q.Usable = q.Usable && (q.Ability != power || condition(g))
		return q
	})
}

// highThresholdCondition returns the condition that world is at its high threshold.
func highThresholdCondition(world board.Territory) func(*engine.Game) bool {
	return func(g *engine.Game) bool { return g.IsHighThreshold(world) }
}

// hasLowThresholdBonus reports whether f has the advantages of a homeworld at its low threshold (HOME-10, HOME-62).
func hasLowThresholdBonus(g *engine.Game, f catalog.Faction) bool {
	home := f.Sheet().Homeworld
	return !g.IsHighThreshold(home) && (home != board.Tupile || g.HomeworldOccupiers[home] == 0)
}

func registerLowThresholdBonus(r engine.Registrar) {
	r.ModifyQuery("low-homeworld", func(g *engine.Game, t phase.RevivalTermsQuery) phase.RevivalTermsQuery {
		if t.Payer == t.Faction && hasLowThresholdBonus(g, t.Faction) {
			t.Free, t.Limit = t.Free+1, t.Limit+1
		}
		return t
	})
	r.BeforeStep("low-homeworld", func(g *engine.Game, s phase.PayCharity) {
		if s.Amount > 0 && hasLowThresholdBonus(g, s.To) {
			g.EarnSpice(s.To, 1, rule.HOME9, "{by} receive {amount} more spice of charity for their low homeworld")
		}
	})
}

// findHalvingWorld returns the world that halves p and its rule, or 0 (HOME-44, HOME-52, HOME-64).
func findHalvingWorld(g *engine.Game, p *engine.Payment) (board.Territory, rule.ID) {
	switch {
	case p.Purpose == engine.PaymentForCard && p.To == catalog.Emperor && !g.IsHighThreshold(board.Kaitain):
		return board.Kaitain, rule.HOME44
	case p.Purpose == engine.PaymentForShipment && p.To == catalog.Guild && !g.IsHighThreshold(board.Junction):
		return board.Junction, rule.HOME52
	case p.Purpose == engine.PaymentForCard && p.To == catalog.Richese && g.HomeworldOccupiers[board.RicheseWorld] != 0:
		return board.RicheseWorld, rule.HOME64
	}
	return 0, rule.None
}

// halvePayment gives the native faction half of its share, and the rest to the occupier or the bank (HOME-36).
func halvePayment(g *engine.Game, p engine.Payment) {
	world, ruleID := findHalvingWorld(g, &p)
	lost, occupier := p.RecipientAmount/2, g.HomeworldOccupiers[world]
	if world == 0 || lost == 0 {
		return
	}
	g.EmitEvent(event.PaymentHalved, ruleID, "{by} lose {amount} spice of it because {territory} is low", engine.EventParams{By: p.To, Amount: lost, Territory: world})
	p.RecipientAmount -= lost
	if occupier != 0 {
		payOccupier(g, occupier, lost, rule.HOME36, "{by} take {amount} spice of it as occupiers")
		p.Amount -= lost
		p.AllyAmount = min(p.AllyAmount, p.Amount)
	}
	g.AmendStep(func(pending *engine.Payment) { *pending = p })
}

// halveCancelledPayment pays the occupier its half before a cancelled income goes to the bank (HOME-36).
func halveCancelledPayment(g *engine.Game, _ engine.RedirectToBank) {
	p, _ := g.Pending[engine.Payment]()
	if world, _ := findHalvingWorld(g, &p); world != 0 && g.HomeworldOccupiers[world] != 0 {
		halvePayment(g, p)
	}
}

// homeBonusCounter holds the native faction's battle bonus, fixed when the plans are revealed (HOME-25).
var homeBonusCounter = engine.Counter{Name: counter.HomeBonus, Scope: engine.ScopeBattle}

func nativeBattleBonus(g *engine.Game, world board.Territory) int {
	switch worldCard := catalog.HomeworldCardOf(world); {
	case g.Battle.ArePlansRevealed:
		return g.CounterValue(homeBonusCounter, worldCard.Native)
	case g.IsHighThreshold(world):
		return worldCard.HighBattleBonus
	default:
		return worldCard.LowBattleBonus
	}
}

func registerWorldBattles(r engine.Registrar) {
	r.BeforeStep("home-bonus", func(g *engine.Game, _ battle.RevealPlans) {
		if world := g.Battle.Territory; isHomeworld(world) {
			g.SetCounter(homeBonusCounter, nativeFactionOf(world), nativeBattleBonus(g, world))
		}
	})
	r.ModifyQuery("home-bonus", func(g *engine.Game, s battle.StrengthTermsQuery) battle.StrengthTermsQuery {
		if world := g.Battle.Territory; nativeFactionOf(world) == s.Faction {
			return s.WithTerm(battle.Term{Label: world.Name(), Rule: rule.HOME25, Value: state.ToHalfPoints(nativeBattleBonus(g, world))})
		}
		return s
	})
	r.ModifyQuery("native-traitors", func(g *engine.Game, q battle.TraitorCallersQuery) battle.TraitorCallersQuery {
		if world := g.Battle.Territory; isHomeworld(world) {
			q.Callers &= nativeFactionOf(world).Set()
		}
		return q
	})
	r.ModifyQuery("native-face-dancers", func(g *engine.Game, q faction.FaceDancerPossibleQuery) faction.FaceDancerPossibleQuery {
		world := g.Battle.Territory
		q.Possible = q.Possible && (!isHomeworld(world) || world == board.Tleilax)
		return q
	})
	r.BeforeStep("native-shelters", limitNativeExplosionLosses)
	r.IfCardInGame(catalog.Reinforcements).RestrictVerbs(checkReinforcements, verb.Plan)
}

var reinforcementsReservesRefusal = engine.Refuse(rule.HOME28, "On your own world, Reinforcements needs 3 reserves that you have not dialed.")

func checkReinforcements(g *engine.Game, m *engine.Move) *engine.Refusal {
	if m.Weapon != catalog.Reinforcements && m.Defense != catalog.Reinforcements || nativeFactionOf(g.Battle.Territory) != m.By {
		return nil
	}
	if _, ok := card.FindReinforcementsPayment(g, m.By, m.Dial, m.Spice); !ok {
		return reinforcementsReservesRefusal
	}
	return nil
}

// limitNativeExplosionLosses limits the native faction's losses from an explosion on its homeworld (HOME-27).
func limitNativeExplosionLosses(g *engine.Game, destruction engine.DestroyForces) {
	at := destruction.Locations.First()
	f := nativeFactionOf(at.Territory())
	if destruction.Cause != engine.LossByExplosion || f == 0 {
		return
	}
	g.SpareFaction(f)
	g.KillForces(f, at, g.TroopsAt(f, at).TakeOrdinaryFirst(nativeBattleBonus(g, at.Territory())), destruction.Cause)
}
