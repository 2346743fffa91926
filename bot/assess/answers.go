package assess

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// PlanPromises holds the live promises of one faction about its battle plan. Its methods read the facts that a promise
// names from the game, so for another faction they need a determinization, except AllowsCard and LimitDial.
type PlanPromises []*engine.AnswerEntry

// ListPlanPromises returns the live promises of f about its battle plan.
func ListPlanPromises(g *engine.Game, f catalog.Faction) (promises PlanPromises) {
	for i := len(g.AnswerHistory) - 1; i >= 0 && g.AnswerHistory[i].Turn == g.Turn; i-- {
		if entry := &g.AnswerHistory[i]; entry.PromiseStatus == engine.PromiseLive && entry.Target == f && truth.IsAboutPlan(entry.Claim) {
			promises = append(promises, entry)
		}
	}
	return promises
}

// AllowsPlan reports whether plan keeps every promise.
func (p PlanPromises) AllowsPlan(g *engine.Game, plan state.Plan) bool {
	return !slices.ContainsFunc(p, func(entry *engine.AnswerEntry) bool { return !matchesAnswer(g, entry, plan) })
}

// AllowsCard reports whether card, or no card if it is 0, keeps the promises that are only about one slot, which is
// truth.AboutWeapon or truth.AboutDefense.
func (p PlanPromises) AllowsCard(g *engine.Game, about string, card catalog.Card) bool {
	return !slices.ContainsFunc(p, func(entry *engine.AnswerEntry) bool {
		return entry.Claim.About == about && !matchesAnswer(g, entry, state.Plan{Weapon: card, Defense: card})
	})
}

// allowsAnyCard reports whether AllowsCard holds for one of cards.
func (p PlanPromises) allowsAnyCard(g *engine.Game, about string, cards catalog.Cards) bool {
	for card := range cards.Distinct().All() {
		if p.AllowsCard(g, about, card) {
			return true
		}
	}
	return false
}

// LimitDial returns the highest dial up to maxDial that keeps the promises that are only about the dial.
func (p PlanPromises) LimitDial(g *engine.Game, maxDial state.HalfPoints) state.HalfPoints {
	breaksPromise := func(entry *engine.AnswerEntry) bool {
		return entry.Claim.About == truth.AboutDial && !matchesAnswer(g, entry, state.Plan{Dial: maxDial})
	}
	for maxDial > 0 && slices.ContainsFunc(p, breaksPromise) {
		maxDial--
	}
	return maxDial
}

// DependsOnDial reports whether the dial or its support may decide if a plan keeps the promises.
func (p PlanPromises) DependsOnDial() bool {
	return slices.ContainsFunc(p, func(entry *engine.AnswerEntry) bool {
		return entry.Claim.About == truth.AboutDial || entry.Claim.About == truth.AboutSupport || entry.Claim.About == ""
	})
}

// matchesAnswer reports whether the answer in entry is true if its target plays plan.
func matchesAnswer(g *engine.Game, entry *engine.AnswerEntry, plan state.Plan) bool {
	move := engine.Move{
		Verb: verb.Plan, Leader: plan.Leader, Weapon: plan.Weapon, Defense: plan.Defense,
		KwisatzHaderach: plan.KwisatzHaderach, Dial: plan.Dial, Spice: plan.Spice,
	}
	return truth.AnswerGivenMove(g, &entry.Question, &move) == entry.Answer
}

// AgreesWithAnswers reports whether the hand of f in world, a determinization, can keep its promises about cards and
// agrees with what f has said about its hand in this phase.
func AgreesWithAnswers(world *engine.Game, f catalog.Faction) bool {
	for i := len(world.AnswerHistory) - 1; i >= 0 && world.AnswerHistory[i].Turn == world.Turn; i-- {
		entry := &world.AnswerHistory[i]
		if entry.Target == f && entry.Phase == world.Phase && entry.Claim != nil && entry.Claim.About == truth.AboutHand && !matchesAnswer(world, entry, state.Plan{}) {
			return false
		}
	}
	promises := ListPlanPromises(world, f)
	canFillSlot := func(about string, cards catalog.Cards) bool {
		return promises.AllowsCard(world, about, 0) || promises.allowsAnyCard(world, about, world.Player(f).Hand.And(cards.Or(WorthlessCards)))
	}
	return canFillSlot(truth.AboutWeapon, Weapons) && canFillSlot(truth.AboutDefense, Defenses)
}
