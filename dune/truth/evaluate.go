package truth

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

func answerFromBool(holds bool) string {
	if holds {
		return engine.AnswerYes
	}
	return engine.AnswerNo
}

func satisfiesComparison[N ~int](c *engine.Claim, n, operand N) bool {
	switch c.Comparison {
	case Exactly:
		return n == operand
	case AtMost:
		return n <= operand
	case AtLeast:
		return n >= operand
	}
	return n > 0
}

// matchesCard reports whether clause c names card when it is played in slot.
func matchesCard(c *engine.Claim, card catalog.Card, slot battle.Slot) bool {
	switch {
	case c.Class == AboutWeapon:
		return slot == battle.WeaponSlot && card.HarmDealt() != 0
	case c.Class == AboutDefense:
		return slot == battle.DefenseSlot && card.HarmBlocked() != 0
	case c.Class != "":
		return battle.IsCardOfKind(c.Class, card, slot)
	}
	return card == c.Card || card.Class() == catalog.HeroCard && c.Card.Class() == catalog.HeroCard
}

// filterMatchingCards returns the cards that the hand clause c counts (TRUTH-11).
func filterMatchingCards(c *engine.Claim, cards catalog.Cards) catalog.Cards {
	if c.Card == 0 && c.Class == "" {
		return cards
	}
	for card := range cards.Distinct().All() {
		if !matchesCard(c, card, battle.WeaponSlot) && !matchesCard(c, card, battle.DefenseSlot) {
			cards = cards.AndNot(card.Copies())
		}
	}
	return cards
}

// evaluateFact answers clause c about the current state of f (TRUTH-11, TRUTH-12, TRUTH-16).
func evaluateFact(g *engine.Game, f catalog.Faction, c *engine.Claim) string {
	p := g.Player(f)
	if g.Phase == catalog.Setup && isUndeterminedInSetup(g, p, c.About) {
		return engine.AnswerUnknown
	}
	switch c.About {
	case AboutHand:
		return answerFromBool(satisfiesComparison(c, filterMatchingCards(c, p.Hand).Len(), c.Amount))
	case AboutSpice:
		return answerFromBool(satisfiesComparison(c, p.Spice-p.Pledge, c.Amount))
	case AboutTraitor:
		return answerFromBool(p.Traitors.Has(c.Leader.TraitorCard()))
	case AboutFaceDancer:
		return answerFromBool(p.FaceDancers.Has(c.Leader.TraitorCard()))
	case AboutPrediction:
		actual := p.Prediction
		return answerFromBool(actual.Faction != 0 && (c.Faction == 0 || c.Faction == actual.Faction) && (c.Turn == 0 || c.Turn == actual.Turn))
	}
	return answerFromBool(p.NoFieldAt != 0 && p.NoField.Value() == c.Amount)
}

func isUndeterminedInSetup(g *engine.Game, p *state.Player, about string) bool {
	switch about {
	case AboutTraitor:
		choice, _ := g.Pending[phase.KeepTraitor]()
		return p.Faction != catalog.Tleilaxu && p.Traitors.IsEmpty() || choice.Factions.Has(p.Faction) && p.Traitors.Len() > 1
	case AboutFaceDancer:
		return p.Faction == catalog.Tleilaxu && p.FaceDancers.IsEmpty()
	}
	return about == AboutPrediction && p.Faction == catalog.BeneGesserit && p.Prediction.Faction == 0
}

// EvaluateFacts answers each clause of c that is about a fact, in order. Only target may see the result (TRUTH-34).
func EvaluateFacts(g *engine.Game, target catalog.Faction, c *engine.Claim) (answers []string) {
	for clause := range allClauses(c) {
		if subjectOf(clause) == subjectFact {
			answers = append(answers, evaluateFact(g, target, clause))
		}
	}
	return answers
}

// shipmentOrPlan holds the parts of a shipment or battle plan that a claim can test. The zero value means no shipment.
type shipmentOrPlan struct {
	destination board.Territory
	forceCount  int
	plan        state.Plan
}

// newShipment returns a shipment that counts the forces that selection takes from reserves (TRUTH-13), including those of a
// second No-Field, which is revealed immediately (NEXUS-44).
func newShipment(g *engine.Game, f catalog.Faction, selection *engine.ForceSelection, second catalog.NoField, to board.Location) shipmentOrPlan {
	shipment := shipmentOrPlan{destination: to.Territory()}
	for group := range selection.Groups() {
		if g.IsReserveLocation(f, group.From) {
			shipment.forceCount += group.Count()
		}
	}
	if selection.NoField != 0 && f == catalog.Richese && g.IsReserveLocation(f, selection.From) {
		shipment.forceCount = 1 + max(shipment.forceCount, min(second.Value(), g.Reserves(f).Count()))
	}
	return shipment
}

func (d *shipmentOrPlan) satisfiesClause(c *engine.Claim) bool {
	switch c.About {
	case AboutShipment:
		return d.destination == c.Territory && d.forceCount >= c.Amount
	case AboutDial:
		return satisfiesComparison(c, d.plan.Dial, c.Dial)
	case AboutSupport:
		return satisfiesComparison(c, d.plan.Spice, c.Amount)
	case AboutWeapon:
		return matchesCard(c, d.plan.Weapon, battle.WeaponSlot)
	case AboutDefense:
		return matchesCard(c, d.plan.Defense, battle.DefenseSlot)
	case AboutLeader:
		return d.plan.Leader.TraitorCard() == c.Leader.TraitorCard()
	}
	return d.plan.KwisatzHaderach != c.IsNegated
}

// answerClaim evaluates c against the shipment or plan. facts holds the recorded answers to its fact clauses.
func (d *shipmentOrPlan) answerClaim(c *engine.Claim, facts []string) string {
	return evaluateWithFacts(c, facts, func(clause *engine.Claim) string { return answerFromBool(d.satisfiesClause(clause)) })
}

func evaluateWithFacts(c *engine.Claim, facts []string, answerClause func(*engine.Claim) string) string {
	return evaluateClaim(c, func(clause *engine.Claim) string {
		if subjectOf(clause) != subjectFact {
			return answerClause(clause)
		}
		if len(facts) == 0 {
			return engine.AnswerUnknown
		}
		first := facts[0]
		facts = facts[1:]
		return first
	})
}

func (d *shipmentOrPlan) keepsPromises(promises []engine.AnswerEntry) bool {
	for i := range promises {
		if p := &promises[i]; d.answerClaim(p.Claim, p.FactValues) != p.Answer {
			return false
		}
	}
	return true
}

// updatePublicKnowledge records what the answer to a single-clause claim reveals about the target's cards.
func updatePublicKnowledge(g *engine.Game, r *engine.AnswerRecord) {
	c := r.Claim
	holdsOne := c.About == AboutHand && (c.Comparison == "" || c.Comparison == AtLeast && c.Amount == 1)
	switch named := filterMatchingCards(c, g.AllCards()).Distinct(); {
	case c.About == AboutTraitor && r.Answer == engine.AnswerYes:
		g.RecordTraitorsSeen(r.Target, catalog.Leaders{}.With(c.Leader.TraitorCard()), state.Everyone)
	case holdsOne && r.Answer == engine.AnswerNo:
		g.Player(r.Target).Knowledge.PossibleCards = g.Player(r.Target).Knowledge.PossibleCards.AndNot(named)
	case holdsOne && r.Answer == engine.AnswerYes && named.Len() == 1:
		g.RecordCardsSeen(r.Target, named, state.Everyone)
	}
}
