package battlesolver

import (
	"slices"

	"arrakis/bot/decision"
	"arrakis/dune/battle"
)

// SolvePrescienceQuestion returns the best plan element to ask for, or false if the bot does not solve this battle.
func SolvePrescienceQuestion(c *decision.Context) (best string, ok bool) {
	s := newPrePlanSolver(c)
	if s == nil {
		return "", false
	}
	predicted := s.predictOpposingStrategy()
	bestScore := float32(minScore)
	for _, element := range battle.AskableElements(c.Game, s.opponent.ctx.Faction) {
		score := s.scoreQuestion(predicted, func(opposing *loadout, total int) int {
			const totalsPerGroup = 3 // the prediction is too coarse to tell nearer totals apart
			switch element {
			case battle.LeaderElement:
				return int(opposing.Leader)
			case battle.WeaponElement:
				return int(opposing.harmDealt)
			case battle.DefenseElement:
				return int(opposing.harmBlocked)
			}
			return total / totalsPerGroup
		})
		if score > bestScore {
			best, bestScore = element, score
		}
	}
	return best, true
}

// scoreQuestion returns the expected score of the bot's best plan after a question about the opposing plan, which
// follows predicted. getAnswer returns the same number for plans that give the same answer.
func (s *solver) scoreQuestion(predicted strategy, getAnswer func(opposing *loadout, total int) int) (expectedScore float32) {
	var answers []int
	var strategiesByAnswer []strategy
	for _, plan := range predicted {
		for total, weight := range plan.weightsByTotal {
			if weight == 0 {
				continue
			}
			answer := getAnswer(plan.loadout, total)
			if !slices.Contains(answers, answer) {
				answers, strategiesByAnswer = append(answers, answer), append(strategiesByAnswer, nil)
			}
			strategiesByAnswer[slices.Index(answers, answer)].getWeights(plan.loadout, len(plan.weightsByTotal))[total] += weight
		}
	}
	for _, conditional := range strategiesByAnswer {
		_, score := s.own.findBestResponse(s.own.loadouts, conditional)
		expectedScore += score * conditional.sumWeights()
	}
	return expectedScore / predicted.sumWeights()
}
