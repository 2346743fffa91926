package card

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// RegisterEcazMoritaniCards registers Recruits, Reinforcements, and Harass & Withdraw.
func RegisterEcazMoritaniCards(r engine.Registrar) {
	registerRecruits(r.IfCardInGame(catalog.Recruits))
	registerEitherSlotCard(r, catalog.Reinforcements)
	registerEitherSlotCard(r, catalog.HarassAndWithdraw)
	registerReinforcements(r.IfCardInGame(catalog.Reinforcements))
	registerHarassAndWithdraw(r.IfCardInGame(catalog.HarassAndWithdraw))
}

func registerRecruits(r engine.Registrar) {
	r.RegisterAction[phase.RequestRevivals](recruitsAction)
	r.ShowCounter(recruitsFlag, event.Recruits, rule.ECARD2, "Recruits has doubled all free revivals, and raised the limit to 7")
	r.WhileCounterNonZero(recruitsFlag).ModifyQuery("recruits", func(g *engine.Game, q phase.RevivalTermsQuery) phase.RevivalTermsQuery {
		if q.Payer == q.Faction && g.HasCounter(recruitsFlag, 0) {
			q.Free = min(2*q.Free, recruitsRevivalLimit)
			q.Limit = max(q.Limit, recruitsRevivalLimit)
		}
		return q
	})
}

// registerEitherSlotCard lets card fill either slot of a plan without being a weapon or a defense (ECARD-5).
func registerEitherSlotCard(r engine.Registrar, card catalog.Card) {
	r = r.IfCardInGame(card)
	r.ModifyQuery(card.String(), func(g *engine.Game, q battle.CardSlotQuery) battle.CardSlotQuery {
		if q.Card != card {
			return q
		}
		return allowEitherSlot(g, q)
	})
	r.ModifyQuery(card.String(), func(_ *engine.Game, q battle.MandatoryDiscardsQuery) battle.MandatoryDiscardsQuery {
		q.Cards = q.Cards.Or(card.Set())
		return q
	})
}

func registerReinforcements(r engine.Registrar) {
	r.ModifyQuery("reinforcements", func(_ *engine.Game, q battle.StrengthTermsQuery) battle.StrengthTermsQuery {
		if q.Plan.Cards().Has(catalog.Reinforcements) {
			return q.WithTerm(battle.Term{Label: "Reinforcements", Rule: rule.ECARD7, Value: state.ToHalfPoints(2)})
		}
		return q
	})
	r.BeforeStep("reinforcements", payReinforcements)
}

func registerHarassAndWithdraw(r engine.Registrar) {
	for _, arg := range dialedForcesParams {
		r.AddActionParam[battle.MakePlans](verb.Plan, engine.ArgAllySpice, arg)
	}
	r.BeforeStep("withdraw", withdrawUndialedForces)
	r.WhileCounterNonZero(withdrewFlag).BeforeStep("withdrawn", func(g *engine.Game, s battle.ChooseLosses) {
		if g.HasCounter(withdrewFlag, s.Faction) {
			g.AmendStep(func(losses *battle.ChooseLosses) { losses.Sets = []state.Troops{g.TroopsInBattle(s.Faction)} })
		}
	})
}

const recruitsRevivalLimit = 7

var recruitsFlag = engine.Counter{Name: counter.Recruits, Scope: engine.ScopePhase}

var recruitsAction = engine.NewCardAction(catalog.Recruits, engine.Action{
	Label: "Recruits: double all free revivals", Rule: rule.ECARD2, KeepsDecisionOpen: true,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetFlag(recruitsFlag, 0)
		g.EmitEvent(event.Recruits, rule.ECARD2, "{by} double everyone's free revivals, and raise the limit to 7", engine.EventParams{By: m.By})
		g.ReopenDecision[phase.RequestRevivals](g.Seated)
		g.QueueSteps(discardPlayedCard(m))
	},
})

var (
	tooFewReservesRefusal = engine.Refuse(rule.ECARD7, "Reinforcements needs 3 forces in your reserves.")
	ownHomeworldRefusal   = engine.Refuse(rule.ECARD9, "You cannot withdraw from your own homeworld.")
)

func allowEitherSlot(g *engine.Game, q battle.CardSlotQuery) battle.CardSlotQuery {
	player := g.Player(q.Move.By)
	territory := g.Battle.Territory
	reserves := g.Reserves(player.Faction).Count()
	if g.HasNoFieldInBattle(player.Faction) {
		reserves -= player.NoField.Value()
	}
	q.VisibleCard = 0
	q.Refusal = q.Refusal.NilIfOneOf(battle.NotAWeaponRefusal, battle.NotADefenseRefusal)
	switch {
	case q.Card == catalog.Reinforcements && reserves < ReinforcementsCost:
		q.Refusal = tooFewReservesRefusal
	case q.Card == catalog.HarassAndWithdraw && g.IsReserveLocation(player.Faction, territory.Location()):
		q.Refusal = ownHomeworldRefusal
	}
	return q
}

// listDialedSets returns the sets of its own forces that a plan with Harass & Withdraw could have dialed.
func listDialedSets(g *engine.Game, m *engine.Move) []state.Troops {
	if m.Weapon != catalog.HarassAndWithdraw && m.Defense != catalog.HarassAndWithdraw || g.Battle.Side(m.By).ForceOwner != m.By {
		return nil
	}
	army := battle.ArmyOf(g, m.By)
	return army.ForceSets(m.Dial, m.Spice)
}

// dialedForcesParams select which forces are dialed when several sets match the dial. The default is the smallest set.
var dialedForcesParams = []engine.Param{
	engine.NumberParam(engine.ArgForces, func(g *engine.Game, m *engine.Move) (int8, int8) { return 0, battle.ArmyOf(g, m.By).Troops.Forces }).
		WithCondition(hasMultipleDialedSets).Optional().WithLabel("Forces that stay to fight"),
	engine.NumberParam(engine.ArgElite, func(g *engine.Game, m *engine.Move) (int8, int8) { return 0, battle.ArmyOf(g, m.By).Troops.Elite }).
		WithCondition(hasMultipleDialedSets).Optional().WithLabel("Elite forces that stay to fight").
		WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
			if m.Count() == 0 {
				return nil
			}
			return engine.Require(slices.Contains(listDialedSets(g, m), m.Troops), rule.ECARD9, "Those forces do not match your dial and support.")
		}),
}

func hasMultipleDialedSets(g *engine.Game, m *engine.Move) bool { return len(listDialedSets(g, m)) > 1 }

var (
	// withdrewFlag is set for a faction that has only its dialed forces left in the battle.
	withdrewFlag = engine.Counter{Name: counter.Withdrew, Scope: engine.ScopeBattle}
	// withdrawnForcesCounter counts the forces that withdrew, which still count as undialed for Stone Burner (ECARD-10).
	withdrawnForcesCounter = engine.Counter{Name: counter.Withdrawn, Scope: engine.ScopeBattle}
)

// withdrawUndialedForces applies Harass & Withdraw (ECARD-9 to ECARD-11). Forces in a sector with spice are the last to leave.
func withdrawUndialedForces(g *engine.Game, _ battle.Resolve) {
	for _, side := range battle.Sides(g) {
		f := side.Faction
		if !side.Plan.Cards().Has(catalog.HarassAndWithdraw) || g.Battle.OpposingSide(f).TraitorCaller != 0 {
			continue
		}
		var leaving state.Troops
		for _, set := range battle.UndialedForceSets(g, f) {
			if set.Count() > leaving.Count() {
				leaving = set
			}
		}
		g.SetFlag(withdrewFlag, f)
		g.SetCounter(withdrawnForcesCounter, f, leaving.Count())
		g.EmitEvent(event.Withdrew, rule.ECARD9, "{by} withdraw {troops} from {territory}",
			engine.EventParams{By: f, Troops: leaving, Territory: g.Battle.Territory})
		sectors := g.Battlefield().List()
		slices.SortStableFunc(sectors, func(a, b board.Location) int { return int(g.Spice[a]) - int(g.Spice[b]) })
		for _, location := range sectors {
			part := leaving.Min(g.TroopsAt(f, location))
			g.TransferForces(f, location, board.Reserves, part)
			leaving = leaving.Sub(part)
		}
	}
}
