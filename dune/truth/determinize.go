package truth

import (
	"slices"

	"arrakis/dune/determinize"
	"arrakis/dune/engine"
)

// resampleFacts resamples the FactValues of other factions' promises (TRUTH-17), among the values that keep the answer
// possible.
func resampleFacts(g *engine.Game, r *determinize.Determinizer) {
	for i, entry := range g.AnswerHistory {
		if len(entry.FactValues) == 0 || entry.Target == r.Viewer {
			continue
		}
		// A claim has no negation, so facts that all equal the answer cannot contradict it.
		facts := slices.Repeat([]string{entry.Answer}, len(entry.FactValues))
		opposite := answerFromBool(entry.Answer != engine.AnswerYes)
		for k := range facts {
			facts[k] = opposite
			if r.IntN(2) == 0 || evaluateWithFacts(entry.Claim, facts, answerUnknown) == opposite {
				facts[k] = entry.Answer
			}
		}
		g.AnswerHistory = slices.Clone(g.AnswerHistory) // copies of a game share the slice
		g.AnswerHistory[i].FactValues = facts
	}
}

func answerUnknown(*engine.Claim) string { return engine.AnswerUnknown }
