package truth

import (
	"cmp"
	"iter"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// The values of Claim.About. Each comment lists the fields of engine.Claim that the clause uses.
const (
	AboutHand       = "hand"        // card or class (neither: any card); compare, amount (neither: at least 1)
	AboutSpice      = "spice"       // compare, amount
	AboutTraitor    = "traitor"     // leader
	AboutFaceDancer = "face-dancer" // leader
	AboutPrediction = "prediction"  // faction, turn or both
	AboutNoField    = "no-field"    // amount

	AboutShipment = "ship" // territory, amount: the minimum number of forces from reserves

	AboutDial            = "dial"             // compare, dial
	AboutSupport         = "support"          // compare, amount
	AboutWeapon          = "weapon"           // card or class (neither: the slot is empty)
	AboutDefense         = "defense"          // the same fields as AboutWeapon
	AboutLeader          = "leader"           // leader (0: no leader)
	AboutKwisatzHaderach = "kwisatz-haderach" // without
)

// The values of Claim.Compare.
const (
	Exactly = "exactly"
	AtLeast = "at-least"
	AtMost  = "at-most"
)

// The limits of TRUTH-9, TRUTH-10 and TRUTH-14.
const (
	maxQuestionLength = 500
	maxGroupTerms     = 8
	maxGroupDepth     = 4
	maxClaimNodes     = 16
	maxDial           = 40
	maxAmount         = 9999
)

// CardClasses returns the classes of card that a clause can name (TRUTH-11).
func CardClasses() []string {
	return []string{AboutWeapon, AboutDefense, battle.PoisonWeapon, battle.ProjectileWeapon, battle.PoisonDefense, battle.ProjectileDefense, battle.Worthless}
}

// subjectMask is a bit set of what determines the truth of a clause: a present fact, a shipment or a plan.
type subjectMask uint8

const (
	subjectFact subjectMask = 1 << iota
	subjectShipment
	subjectPlan
)

func subjectOf(clause *engine.Claim) subjectMask {
	switch clause.About {
	case AboutShipment:
		return subjectShipment
	case AboutDial, AboutSupport, AboutWeapon, AboutDefense, AboutLeader, AboutKwisatzHaderach:
		return subjectPlan
	}
	return subjectFact
}

// promiseSubjectOf returns what an answer to c would bind: subjectShipment, subjectPlan, both or 0.
func promiseSubjectOf(c *engine.Claim) (all subjectMask) {
	for clause := range allClauses(c) {
		all |= subjectOf(clause)
	}
	return all &^ subjectFact
}

func subclaimsOf(c *engine.Claim) []engine.Claim {
	if len(c.All) > 0 {
		return c.All
	}
	return c.Any
}

// allClauses yields the leaf clauses of c in order.
func allClauses(c *engine.Claim) iter.Seq[*engine.Claim] {
	return func(yield func(*engine.Claim) bool) { walkClauses(c, yield) }
}

func walkClauses(c *engine.Claim, yield func(*engine.Claim) bool) bool {
	group := subclaimsOf(c)
	for i := range group {
		if !walkClauses(&group[i], yield) {
			return false
		}
	}
	return len(group) > 0 || yield(c)
}

// evaluateClaim combines the answers to the clauses of c in three-valued logic (TRUTH-16). It calls answerClause for every
// clause, in order.
func evaluateClaim(c *engine.Claim, answerClause func(*engine.Claim) string) string {
	group := subclaimsOf(c)
	if len(group) == 0 {
		return answerClause(c)
	}
	answer, decisive := engine.AnswerYes, engine.AnswerNo
	if len(c.All) == 0 {
		answer, decisive = decisive, answer
	}
	for i := range group {
		if term := evaluateClaim(&group[i], answerClause); answer != decisive && (term == decisive || term == engine.AnswerUnknown) {
			answer = term
		}
	}
	return answer
}

// checkClaim returns a refusal if c cannot be put to target now. It reads public information only (TRUTH-8).
func checkClaim(g *engine.Game, target catalog.Faction, c *engine.Claim) *engine.Refusal {
	nodeCount := 0
	if refusal := checkClaimStructure(g, c, 0, &nodeCount); refusal != nil {
		return refusal
	}
	switch promiseSubjectOf(c) {
	case subjectShipment | subjectPlan:
		return engine.Refusef(rule.TRUTH10, "One question cannot be about both a shipment and a battle plan.")
	case subjectShipment:
		return engine.Require(PendingShippers(g).Has(target), rule.TRUTH9, "They have no shipment still to make this turn.")
	case subjectPlan:
		return engine.Require(g.Battle.Combatants().Has(target), rule.TRUTH9, "They are not fighting a battle now.")
	}
	return nil
}

func checkClaimStructure(g *engine.Game, c *engine.Claim, depth int, nodeCount *int) *engine.Refusal {
	group := subclaimsOf(c)
	*nodeCount++
	switch {
	case *nodeCount > maxClaimNodes:
		return engine.Refusef(rule.TRUTH10, "A question has at most %d clauses and groups.", maxClaimNodes)
	case len(c.All) > 0 && len(c.Any) > 0 || len(group) > 0 && c.About != "" || hasUnexpectedFields(c):
		return engine.Refusef(rule.TRUTH9, "A part of the question has a detail that does not belong to it.")
	case len(group) == 0:
		return checkClause(g, c)
	case len(group) < 2 || len(group) > maxGroupTerms:
		return engine.Refusef(rule.TRUTH10, "A group has 2 to %d terms.", maxGroupTerms)
	case depth == maxGroupDepth:
		return engine.Refusef(rule.TRUTH10, "Groups nest at most %d deep.", maxGroupDepth)
	}
	for i := range group {
		if refusal := checkClaimStructure(g, &group[i], depth+1, nodeCount); refusal != nil {
			return refusal
		}
	}
	return nil
}

func hasUnexpectedFields(c *engine.Claim) bool {
	allowedFor := func(given bool, about ...string) bool { return !given || slices.Contains(about, c.About) }
	allExpected := allowedFor(c.Card != 0 || c.Class != "", AboutHand, AboutWeapon, AboutDefense) &&
		allowedFor(c.Comparison != "", AboutHand, AboutSpice, AboutDial, AboutSupport) && allowedFor(c.Amount != 0, AboutHand, AboutSpice, AboutNoField, AboutShipment, AboutSupport) &&
		allowedFor(c.Dial != 0, AboutDial) && allowedFor(c.Leader != 0, AboutTraitor, AboutFaceDancer, AboutLeader) &&
		allowedFor(c.Faction != 0 || c.Turn != 0, AboutPrediction) && allowedFor(c.Territory != 0, AboutShipment) && allowedFor(c.IsNegated, AboutKwisatzHaderach)
	return !allExpected
}

func checkClause(g *engine.Game, c *engine.Claim) *engine.Refusal {
	require := func(ok bool, description string) *engine.Refusal {
		return engine.Require(ok, rule.TRUTH9, "That question needs "+description+".")
	}
	comparisonRefusal := require(slices.Contains([]string{Exactly, AtLeast, AtMost}, c.Comparison) && 0 <= c.Amount && c.Amount <= maxAmount,
		"exactly, at-least or at-most, and a number from 0")
	cardRefusal := require(c.Class == "" && (c.Card == 0 || g.AllCards().Has(c.Card)) || c.Card == 0 && slices.Contains(CardClasses(), c.Class),
		"a card of this game or a class of card, and not both")
	switch c.About {
	case AboutHand:
		if c.Comparison == "" && c.Amount == 0 {
			return cardRefusal
		}
		return cmp.Or(cardRefusal, comparisonRefusal)
	case AboutSpice, AboutSupport:
		return comparisonRefusal
	case AboutTraitor, AboutFaceDancer:
		return require(c.Leader.Card() != 0 || g.AllLeaders().Without(catalog.KwisatzHaderach).Has(c.Leader), "a leader of this game, or Cheap Hero")
	case AboutPrediction:
		return require((c.Faction == 0 && c.Turn != 0 || g.Seated.Has(c.Faction)) && 0 <= c.Turn && c.Turn <= state.MaxLastTurn, "a faction of this game, a turn or both")
	case AboutNoField:
		return require(c.Amount == 0 || c.Amount == 3 || c.Amount == 5, "the value 0, 3 or 5")
	case AboutShipment:
		return require(board.TerritoriesOf(g.ValidLocations()).Has(c.Territory) && 1 <= c.Amount && c.Amount <= catalog.ForcesPerFaction, "a territory of this game, and 1 to 20 forces")
	case AboutDial:
		return cmp.Or(comparisonRefusal, require(0 <= c.Dial && c.Dial <= state.ToHalfPoints(maxDial), "a dial from 0 to 40"))
	case AboutWeapon, AboutDefense:
		return cardRefusal
	case AboutLeader:
		return require(!c.Leader.IsDisc() || g.AllLeaders().Without(catalog.KwisatzHaderach).Has(c.Leader), "a leader of this game, Cheap Hero or nobody")
	case AboutKwisatzHaderach:
		return nil
	}
	return require(false, "something that it can be about")
}
