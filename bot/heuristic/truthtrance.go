package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/battlesolver"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// truthtranceConditionalHandlers asks at the plans, which follow the Voice and Prescience, so that the answer is
// reliable (PIT-47). If the rules allow no such question, the card is played only to free a hand slot.
var truthtranceConditionalHandlers = conditionalHandlers{"plans": {forHoldersOf(catalog.Truthtrance), func(agent *Agent) bool {
	isWorthPlaying := agent.Game.EvaluateQuery(truth.BindingQuestionsQuery{AreAllowed: true}).AreAllowed || handSpaceValue(agent) > 0
	return isWorthPlaying && agent.HasUsableSpecialCard(catalog.Truthtrance) &&
		agent.AddNoise(battlesolver.BattleStake(agent.Context))+handSpaceValue(agent) > 6 && ChooseTruthtranceQuestion(agent) != nil &&
		agent.TryMove(engine.Move{Verb: verb.Play, Card: catalog.Truthtrance})
}}}

var truthtranceHandlers = stepHandlers{
	"truth-ask": func(agent *Agent) bool {
		if asking, _ := agent.Step().(truth.AskQuestion); asking.IsRetry || agent.Game.AlliedCombatant(agent.Faction) != agent.Faction {
			return false
		}
		claim := ChooseTruthtranceQuestion(agent)
		return claim != nil && agent.TryMove(engine.Move{Verb: verb.Ask, Target: agent.Game.Battle.OpposingSide(agent.Faction).Faction, Claim: claim})
	},
	"truth-answer": answerTruthtrance,
}

// ChooseTruthtranceQuestion returns the most useful question about the opposing plan, or nil if every answer is known or
// useless.
func ChooseTruthtranceQuestion(agent *Agent) *engine.Claim {
	opposingSide := agent.Game.Battle.OpposingSide(agent.Faction)
	if opposingSide.IsPlanSealed {
		return nil
	}
	estimate := assess.EstimateOpposingPlan(agent.Context, opposingSide)
	hand := agent.Player.Hand
	var best *engine.Claim
	bestScore := float32(0.1)
	for _, q := range [...]struct {
		about, class  string
		chance        float32
		relevantCards catalog.Cards // the bot's cards whose use depends on the answer
	}{
		{truth.AboutWeapon, battle.PoisonWeapon, estimate.PoisonChance, eval.PoisonDefenses},
		{truth.AboutWeapon, battle.ProjectileWeapon, estimate.ProjectileChance, eval.ProjectileDefenses},
		{truth.AboutDefense, battle.PoisonDefense, estimate.SnooperChance, eval.PoisonWeapons},
		{truth.AboutDefense, battle.ProjectileDefense, estimate.ShieldChance, eval.ProjectileWeapons.Or(catalog.Lasgun.Copies())},
	} {
		if usefulness := q.chance * (1 - q.chance) * (1 + calc.ValueIf[float32](hand.Intersects(q.relevantCards), 2)) / 3; usefulness > bestScore {
			best, bestScore = &engine.Claim{About: q.about, Class: q.class}, usefulness
		}
	}
	return best
}

// answerTruthtrance promises what the bot intends to do anyway. The default move answers facts and free text.
func answerTruthtrance(agent *Agent) bool {
	step, _ := agent.Step().(truth.AnswerQuestion)
	intent, ok := IntendedMove(agent, step.Claim)
	if intent.Verb == verb.Plan && agent.BattleModel != nil {
		intent = *battlesolver.BuildPlanMove(agent.Context, battlesolver.ChoosePlanForTruthtrance(agent.Context, &step.Question))
	}
	return ok && agent.TryMove(engine.Move{Verb: verb.Answer, Answer: truth.AnswerGivenMove(agent.Game, &step.Question, &intent)})
}

// IntendedMove returns the shipment or plan that the bot intends, or false unless claim is about one still to come.
func IntendedMove(agent *Agent, claim *engine.Claim) (m engine.Move, ok bool) {
	switch {
	case claim == nil:
		return m, false
	case truth.IsAboutPlan(claim) && agent.Game.Battle.Combatants().Has(agent.Faction) && !agent.Game.Battle.Side(agent.Faction).IsPlanSealed:
		m = *battlesolver.BuildPlanMove(agent.Context, battlesolver.HeuristicPlan(agent.Context))
	case truth.IsAboutShipment(claim):
		agent.Planner.ComputeShipmentOptions()
		m.Verb = verb.Pass
		if len(agent.Planner.Options) > 0 {
			m = *agent.Planner.BuildMove(verb.Ship, agent.Planner.BestOption())
		}
	default:
		return m, false
	}
	m.By = agent.Faction
	return m, true
}
