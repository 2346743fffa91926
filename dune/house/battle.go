package house

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/rule"
)

// namedOnlyCards are the cards that the Voice reaches only by name under HOUSE-32.
var namedOnlyCards = catalog.CardsOf(catalog.PoisonBlade, catalog.PoisonTooth, catalog.WeirdingWay, catalog.Chemistry, catalog.ShieldSnooper, catalog.PortableSnooper)

func registerBattleRules(r engine.Registrar) {
	// HOUSE-32
	r.WithOption(catalog.VoiceNamesSpecialCards).ModifyQuery("voice-names-special-cards", func(_ *engine.Game, q battle.VoiceCoverageQuery) battle.VoiceCoverageQuery {
		q.IsCovered = !namedOnlyCards.Has(q.Card) || q.Kind == q.Card.String()
		return q
	})

	// HOUSE-33
	r.WithOption(catalog.LeaderlessPlans).ModifyQuery("leaderless-plans", func(*engine.Game, battle.LeaderRequiredQuery) battle.LeaderRequiredQuery {
		return battle.LeaderRequiredQuery{IsRequired: false}
	})

	registerSupportRefund(r.WithOption(catalog.FremenAllyRefund).IfFactionSeated(catalog.Fremen))
	registerFullStrength(r.WithOption(catalog.FremenAllyFullStrength).IfFactionSeated(catalog.Fremen))

	// HOUSE-36. Duke Vidal is never asked about, because he has no Traitor card.
	r.WithOption(catalog.CaptivesAreTraitors).ModifyQuery("captives-are-traitors", func(g *engine.Game, q battle.TraitorCallersQuery) battle.TraitorCallersQuery {
		if opponent := g.Battle.OpposingSide(q.Against).Faction; g.CapturedFrom[q.Leader] == opponent {
			q.Callers, q.CardWaiver = q.Callers.With(opponent), rule.HOUSE36
		}
		return q
	})
}

// The two forms of the Fremen's help in their ally's battles. A Karama names either as ally-support.
var (
	supportRefundAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "ally-refund", Alias: "ally-support", Rule: rule.HOUSE34,
		PromptTemplate: "{target}, the ally of {by}, will get their support back", CancelScope: engine.ScopeBattle,
	}
	fullStrengthAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "ally-full-strength", Alias: "ally-support", Rule: rule.HOUSE35,
		PromptTemplate: "{target}, the ally of {by}, fight at full strength without spice", CancelScope: engine.ScopeBattle,
	}
)

// registerAllyBattleAbility opens the Karama window of ability at step 4a of every battle of its owner's ally.
func registerAllyBattleAbility(r engine.Registrar, ability *engine.Ability) {
	r.RegisterAbilities(ability)
	r.BeforeStep(ability.Name, func(g *engine.Game, _ battle.Prepare) {
		if ally := g.Ally(ability.Owner); ally != 0 && (g.Battle.Combatants().Has(ally) || battle.CombatantFor(g, ally) != 0) {
			g.QueueSteps(ability.NewUse(nil, engine.EventParams{Target: ally}))
		}
	})
}

// registerSupportRefund implements HOUSE-34.
func registerSupportRefund(r engine.Registrar) {
	registerAllyBattleAbility(r, supportRefundAbility)
	r.BeforeStep("refund-support", refundSupport)
	r.ModifyQuery("refund-support", func(g *engine.Game, q faction.TaxedSupportQuery) faction.TaxedSupportQuery {
		if isRefunded(g, q.Combatant) {
			q.Spice = min(q.Spice, battle.ArmyOf(g, q.Combatant).FreeSupport) // HOLD-7
		}
		return q
	})
}

func isRefunded(g *engine.Game, combatant catalog.Faction) bool {
	return combatant == g.Ally(catalog.Fremen) && !g.IsCancelled(supportRefundAbility)
}

// refundSupport moves the support that the Fremen's ally has just been charged in front of its shield.
func refundSupport(g *engine.Game, _ battle.Resolve) {
	g.AmendStep(func(aftermath *battle.Aftermath) {
		aftermath.Support = slices.Clone(aftermath.Support)
		for i := range aftermath.Support {
			if payment := &aftermath.Support[i]; payment.Amount > 0 && isRefunded(g, payment.From) {
				g.Player(payment.From).Bribes += payment.Amount
				g.EmitEvent(event.Refunded, rule.HOUSE34, "{by} get the {amount} spice back in the Mentat Pause", engine.EventParams{By: payment.From, Amount: payment.Amount})
				payment.Amount = 0
			}
		}
	})
}

// registerFullStrength implements HOUSE-35.
func registerFullStrength(r engine.Registrar) {
	registerAllyBattleAbility(r, fullStrengthAbility)
	r.ModifyQuery("ally-full-strength", func(g *engine.Game, army battle.ArmyQuery) battle.ArmyQuery {
		if army.Owner == g.Ally(catalog.Fremen) && !g.IsCancelled(fullStrengthAbility) {
			army.Forces.NeedsSupport, army.Elite.NeedsSupport = false, false
		}
		return army
	})
	r.ModifyQuery("ally-full-strength", func(g *engine.Game, q battle.StrengthCostQuery) battle.StrengthCostQuery {
		q.NeedsSupport = q.NeedsSupport && (q.Faction != g.Ally(catalog.Fremen) || g.IsCancelled(fullStrengthAbility))
		return q
	})
}
