package battlesolver

import (
	"arrakis/bot/decision"
	"arrakis/dune/battle"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// dialChoice is the part of a plan that costs forces and spice.
type dialChoice struct {
	dial              state.HalfPoints
	supportSpice      int
	spiceStrength     int          // the level, whether bought or free
	spiceStrengthCost int          // in spice, or the value of the card that pays for it
	used              state.Troops // the forces that a win costs
}

func (d dialChoice) total() state.HalfPoints { return d.dial + state.ToHalfPoints(d.spiceStrength) }

func (d dialChoice) applyTo(plan *state.Plan) {
	plan.Dial, plan.Spice, plan.SpiceStrength = d.dial, d.supportSpice, d.spiceStrength
}

// payingCardValue is the value, in spice, of a card that pays for spice strength.
const payingCardValue = 3

// dialBuilder builds the dials that the bot can make in the current battle.
type dialBuilder struct {
	army           battle.ArmyQuery
	cost           battle.StrengthCostQuery
	availableSpice int // for support, including the bank's part
	maxLevel       int // the highest spice strength that the bot can reach and pay for
	hasPayingCard  bool
}

func newDialBuilder(c *decision.Context) dialBuilder {
	b := dialBuilder{army: battle.ArmyOf(c.Game, c.Faction), cost: *c.GetStrengthCost(c.Faction)}
	b.availableSpice = c.AvailableSpice() + b.army.FreeSupport
	if b.cost.MaxLevel == 0 {
		return b
	}
	budget := c.Player.Spice
	b.hasPayingCard = !c.IsBeginner && !c.Game.HeldKaramas(c.Faction, engine.KaramaUsePay).IsEmpty()
	if b.hasPayingCard {
		budget = int(b.cost.Levels[b.cost.MaxLevel].Price)
	}
	b.maxLevel = b.cost.FindHighestLevel(b.army.MaxDial(), budget)
	return b
}

// build returns a choice whose total reaches target if possible, with spice strength of at most level unless it is free.
// It spends up to supportBudget to save forces, and leaves keptCount forces out.
func (b *dialBuilder) build(target state.HalfPoints, supportBudget, keptCount, level int) (choice dialChoice) {
	army := &b.army
	target = max(target-state.ToHalfPoints(level), state.ToHalfPoints(int(b.cost.Levels[level].MinDial)))
	addUnit := func(unit battle.ForceStrength) {
		switch {
		case !unit.NeedsSupport:
			choice.dial += unit.Strength
		case choice.supportSpice < supportBudget && target-choice.dial > unit.Strength/2:
			choice.dial += unit.Strength
			choice.supportSpice++
		default:
			choice.dial += unit.Strength / 2
		}
	}
	for choice.dial < target && choice.used.Count() < army.Troops.Count()-keptCount {
		hasOrdinary := choice.used.Forces < army.Troops.Forces
		if choice.used.Elite < army.Troops.Elite && (!hasOrdinary || target-choice.dial > army.Forces.Strength) {
			choice.used.Elite++
			addUnit(army.Elite)
		} else {
			choice.used.Forces++
			addUnit(army.Forces)
		}
	}
	b.setSpiceStrength(&choice, level)
	return choice
}

// setSpiceStrength gives choice the highest spice strength that its dial allows, up to level unless it is free.
func (b *dialBuilder) setSpiceStrength(choice *dialChoice, level int) {
	choice.spiceStrength = b.cost.FindHighestLevel(choice.dial, int(b.cost.Levels[level].Price))
	choice.spiceStrengthCost = int(b.cost.Levels[choice.spiceStrength].Price)
	if b.hasPayingCard {
		choice.spiceStrengthCost = min(choice.spiceStrengthCost, payingCardValue)
	}
}

// buildWithLeastSpiceStrength is build with the lowest level that reaches target, or else the highest.
func (b *dialBuilder) buildWithLeastSpiceStrength(target state.HalfPoints, keptCount int) (choice dialChoice) {
	for level := range b.maxLevel + 1 {
		choice = b.build(target, b.availableSpice, keptCount, level)
		if choice.total() >= target {
			break
		}
	}
	return choice
}

// listDialsForAnswer returns the choices whose total is the answer given to Prescience, the cheapest in spice first.
func (b *dialBuilder) listDialsForAnswer(answer state.HalfPoints) (choices []dialChoice) {
	for level := range b.maxLevel + 1 {
		choice := dialChoice{dial: answer - state.ToHalfPoints(level)}
		b.setSpiceStrength(&choice, level)
		if choice.spiceStrength != level {
			continue
		}
		for spice := range min(b.availableSpice, b.army.MaxSupport()) + 1 {
			if b.army.CanDial(choice.dial, spice) {
				choice.supportSpice, choice.used = spice, b.army.ForceSets(choice.dial, spice)[0]
				choices = append(choices, choice)
			}
		}
	}
	return choices
}

// chooseDialForAnswer returns the cheapest choice that keeps answer, with more spice strength if only that saves a force.
func (b *dialBuilder) chooseDialForAnswer(answer state.HalfPoints) dialChoice {
	choices := b.listDialsForAnswer(answer)
	if len(choices) == 0 { // TryPlan completes it to a legal plan
		return dialChoice{dial: answer}
	}
	for _, choice := range choices {
		if choice.used != b.army.Troops && choice.supportSpice == choices[0].supportSpice {
			return choice
		}
	}
	return choices[0]
}
