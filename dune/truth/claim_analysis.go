package truth

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// AnswerGivenMove returns the true answer to the claim of q if its target makes m, which is a shipment, a plan or a pass.
func AnswerGivenMove(g *engine.Game, q *engine.Question, m *engine.Move) string {
	outcome, _ := shipmentOrPlanOf(g, m)
	return outcome.answerClaim(q.Claim, EvaluateFacts(g, q.Target, q.Claim))
}

// IsAboutShipment reports whether c is about a shipment.
func IsAboutShipment(c *engine.Claim) bool { return promiseSubjectOf(c) == subjectShipment }

// IsAboutPlan reports whether c is about a battle plan.
func IsAboutPlan(c *engine.Claim) bool { return promiseSubjectOf(c) == subjectPlan }

// IsPassive reports whether answer to claim stays true if its target ships nothing, dials 0 and plays no card,
// whatever the target holds. That excludes claims with a clause about a fact or a leader.
func IsPassive(claim *engine.Claim, answer string) bool {
	for clause := range allClauses(claim) {
		if subjectOf(clause) == subjectFact || clause.About == AboutLeader {
			return false
		}
	}
	return new(shipmentOrPlan).answerClaim(claim, nil) == answer
}

// HasOnlyPassivePromises reports whether IsPassive holds for every live promise of faction.
func HasOnlyPassivePromises(g *engine.Game, faction catalog.Faction) bool {
	return !slices.ContainsFunc(livePromises(g, faction), func(promise engine.AnswerEntry) bool {
		return !IsPassive(promise.Claim, promise.Answer)
	})
}
