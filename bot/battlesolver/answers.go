package battlesolver

import (
	"slices"

	"arrakis/bot/decision"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/truth"
)

// ChoosePlanForPrescience returns the plan from which to answer question: the best, given that the opponent exploits
// the answer.
func ChoosePlanForPrescience(c *decision.Context, question battle.AnswerPrescience) state.Plan {
	if question.Element == battle.LeaderElement || question.Element == battle.DialElement && c.UsesReducedEvaluation {
		return ChoosePlan(c)
	}
	s := newPrePlanSolver(c)
	if s == nil {
		return HeuristicPlan(c)
	}
	world := s.opponent.ctx.Game
	side := world.Battle.Side(c.Faction)
	side.PrescienceViewers |= question.Viewers
	if question.Element == battle.DialElement {
		totals := s.own.selectSpacedTotals()
		return findBestCommitment(s, totals, func(plan state.Plan) state.HalfPoints { return state.HalfPoints(getDialTotal(&plan)) }, func(total state.HalfPoints) {
			side.AnsweredElements.HasDial, side.PrescienceAnswers.Dial = true, total
		})
	}
	getCard := func(plan state.Plan) catalog.Card { return plan.Weapon }
	isAnswered, answer := &side.AnsweredElements.HasWeapon, &side.PrescienceAnswers.Weapon
	if question.Element == battle.DefenseElement {
		getCard = func(plan state.Plan) catalog.Card { return plan.Defense }
		isAnswered, answer = &side.AnsweredElements.HasDefense, &side.PrescienceAnswers.Defense
	}
	knownCards := &s.opponent.ctx.Player.Knowledge.KnownHands[world.SeatIndex(c.Faction)]
	knownBefore := *knownCards
	return findBestCommitment(s, append(c.Player.Hand.Distinct().List(), 0), getCard, func(card catalog.Card) {
		*isAnswered, *answer, *knownCards = true, card, knownBefore.Or(card.Set())
	})
}

// selectSpacedTotals returns a few of the totals of p.dials, evenly spaced from the highest down, and the lowest.
func (p *combatant) selectSpacedTotals() (selected []state.HalfPoints) {
	const maxCount = 8
	var totals []state.HalfPoints
	for _, option := range p.dials {
		totals = append(totals, option.total())
	}
	slices.Sort(totals)
	totals = slices.Compact(totals)
	for i := range maxCount {
		selected = append(selected, totals[i*(len(totals)-1)/(maxCount-1)])
	}
	return slices.Compact(selected)
}

// ChoosePlanForTruthtrance returns the plan from which to answer question: the best, given that the opponent exploits
// the answer.
func ChoosePlanForTruthtrance(c *decision.Context, question *engine.Question) state.Plan {
	s := newPrePlanSolver(c)
	if s == nil {
		return HeuristicPlan(c)
	}
	world := s.opponent.ctx.Game
	history := slices.Clip(world.AnswerHistory)
	getAnswer := func(plan state.Plan) string { return truth.AnswerGivenMove(c.Game, question, BuildPlanMove(c, plan)) }
	return findBestCommitment(s, []string{engine.AnswerYes, engine.AnswerNo}, getAnswer, func(answer string) {
		record := engine.AnswerRecord{Turn: world.Turn, Phase: world.Phase, Question: *question, Answer: answer, PromiseStatus: engine.PromiseLive}
		world.AnswerHistory = slices.Concat(history, []engine.AnswerEntry{{AnswerRecord: record}})
	})
}

// findBestCommitment returns the bot's best plan among those for which getAnswer returns one of answers. Before it
// predicts the opposing strategy for an answer, it calls disclose, which must record that answer in the sampled world.
func findBestCommitment[Answer comparable](s *solver, answers []Answer, getAnswer func(state.Plan) Answer, disclose func(Answer)) (best state.Plan) {
	bestScore := float32(minScore)
	for _, answer := range answers {
		var matching []*loadout
		for _, candidate := range s.own.loadouts {
			restricted := *candidate
			restricted.dials = filterDials(candidate.dials, candidate.Plan, func(plan state.Plan) bool { return getAnswer(plan) == answer })
			if len(restricted.dials) > 0 {
				matching = append(matching, &restricted)
			}
		}
		if matching == nil {
			continue
		}
		disclose(answer)
		if plan, score := s.own.findBestResponse(matching, s.solveGame(s.own.ctx.BattleModel.DepthWeights[:2])); score > bestScore {
			best, bestScore = plan, score
		}
	}
	return best
}
