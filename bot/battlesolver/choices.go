package battlesolver

import (
	"slices"

	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// combatant is one side of a battle, with its choices and the values of their outcomes.
type combatant struct {
	ctx *decision.Context
	dialBuilder
	outcomeValues
	dials          []dialOption
	loadouts       []*loadout
	hasLaterBattle bool          // set only for the bot itself
	hands          []sampledHand // the hands that the other side considers; nil for the bot itself
}

// loadout is a plan without a dial: a leader, a weapon and a defense.
type loadout struct {
	state.Plan
	planStrength
	harmDealt, harmBlocked catalog.Harm
	betrayalChance         float32
	dials                  []dialOption // those that keep the combatant's promises
}

// planStrength splits a plan's strength into the part that always counts and the part that needs its leader to survive.
type planStrength struct{ unconditional, fromLeader state.HalfPoints }

// newLoadout returns the loadout of plan, without dials.
func newLoadout(c *decision.Context, plan state.Plan) *loadout {
	dialChoice{}.applyTo(&plan)
	result := &loadout{Plan: plan, harmDealt: plan.Weapon.HarmDealt(), harmBlocked: plan.Defense.HarmBlocked()}
	for _, term := range battle.StrengthTermsOf(c.Game, c.Faction, plan).Terms {
		if term.OfLeader {
			result.fromLeader += term.Value
		} else {
			result.unconditional += term.Value
		}
	}
	if !plan.KwisatzHaderach {
		result.betrayalChance = betrayalChance(c, plan.Leader, c.Game.Battle.OpposingSide(c.Faction).Faction)
	}
	return result
}

// isEquivalent reports whether plan has the leader of l, and cards with the same effects.
func (l *loadout) isEquivalent(plan *state.Plan) bool {
	isSameKind := func(a, b catalog.Card) bool {
		return a == b || a != 0 && b != 0 && a.Class() == b.Class() && a.HarmDealt() == b.HarmDealt() && a.HarmBlocked() == b.HarmBlocked() &&
			a.HarmDealt()&catalog.SpecialHarm == 0 && a.Class() != catalog.Special
	}
	return l.Leader == plan.Leader && l.KwisatzHaderach == plan.KwisatzHaderach && isSameKind(l.Weapon, plan.Weapon) && isSameKind(l.Defense, plan.Defense)
}

// addLoadouts adds the legal loadouts of the combatant's current hand, and returns their indexes in p.loadouts. It
// validates them in world, a determinization that it may modify.
func (p *combatant) addLoadouts(world *engine.Game) (indexes []int) {
	if len(p.dials) == 0 {
		return nil
	}
	plans := p.listLegalPlans(world)
	indexes = make([]int, 0, len(plans))
	for i := range plans {
		plan := &plans[i]
		index := slices.IndexFunc(p.loadouts, func(other *loadout) bool { return other.isEquivalent(plan) })
		dials := p.filterDialsByPromises(*plan)
		if len(dials) == 0 {
			continue
		}
		if index < 0 {
			index = len(p.loadouts)
			p.loadouts = append(p.loadouts, newLoadout(p.ctx, *plan))
			p.loadouts[index].dials = dials
		}
		if !slices.Contains(indexes, index) {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// listLegalPlans returns the legal combinations of leader, weapon and defense, without regard to promises.
func (p *combatant) listLegalPlans(world *engine.Game) (plans []state.Plan) {
	c := p.ctx
	// The engine's check of promises is a search, so filterDialsByPromises is used in its place.
	defer func(saved []engine.AnswerEntry) { world.AnswerHistory = saved }(world.AnswerHistory)
	world.AnswerHistory = nil
	action := world.FindAction[battle.MakePlans](verb.Plan)
	isLegal := func(plan state.Plan) bool {
		move := BuildPlanMove(c, plan)
		move.By, move.Dial = c.Faction, p.dials[0].dial
		move.ExplicitArgs = engine.ArgSet(0).With(engine.ArgWeapon).With(engine.ArgDefense)
		return world.CompleteMove(action, move, nil)
	}
	hand := c.Player.Hand.Distinct()
	if p.hands != nil && !c.Game.Battle.Side(c.Faction).ReceivedVoice.MustPlay && c.Game.Battle.Side(c.Faction).PrescienceAnswers.Cards().IsEmpty() {
		hand = hand.AndNot(assess.WorthlessCards) // in a model, they are the same as no card
	}
	weapons := append(hand.And(assess.Weapons.Or(assess.WorthlessCards)).Without(catalog.StoneBurner).List(), 0)
	defenses := append(hand.And(assess.Defenses.Or(assess.WorthlessCards)).List(), 0)
	leaders := battle.PlayableLeadersOf(c.Game, c.Faction)
	if leaders.IsEmpty() {
		return []state.Plan{{}}
	}
	if p.hands != nil {
		leaders = selectLikelyLeaders(c, leaders)
	}
	var cardPairs []state.Plan // those that are legal with the first legal leader, and so with every other
	for leader := range leaders.All() {
		if cardPairs == nil {
			cardPairs = listCardPairs(leader, weapons, defenses, isLegal)
		}
		if cardPairs == nil || leader != cardPairs[0].Leader && !isLegal(state.Plan{Leader: leader, Weapon: cardPairs[0].Weapon, Defense: cardPairs[0].Defense}) {
			continue
		}
		hasKwisatzHaderach := canUseKwisatzHaderach(c, leader)
		for _, plan := range cardPairs {
			plan.Leader = leader
			if !hasKwisatzHaderach || p.hands == nil { // a model always uses it
				plans = append(plans, plan)
			}
			if hasKwisatzHaderach {
				plan.KwisatzHaderach = true
				plans = append(plans, plan)
			}
		}
	}
	return plans
}

// selectLikelyLeaders returns the two strongest of leaders, the weakest, and the one named to Prescience. A model
// needs no others.
func selectLikelyLeaders(c *decision.Context, leaders catalog.Leaders) catalog.Leaders {
	likely := leaders.And(catalog.Leaders{}.With(c.Game.Battle.Side(c.Faction).PrescienceAnswers.Leader))
	for rank := 0; !leaders.IsEmpty(); rank++ {
		leader := c.Game.StrongestLeader(leaders)
		leaders = leaders.Without(leader)
		if rank < 2 || leaders.IsEmpty() {
			likely = likely.With(leader)
		}
	}
	return likely
}

// listCardPairs returns the plans of leader with one of weapons and one of defenses that satisfy isLegal.
func listCardPairs(leader catalog.Leader, weapons, defenses []catalog.Card, isLegal func(state.Plan) bool) (plans []state.Plan) {
	for _, weapon := range weapons {
		for _, defense := range defenses {
			if plan := (state.Plan{Leader: leader, Weapon: weapon, Defense: defense}); isLegal(plan) {
				plans = append(plans, plan)
			}
		}
	}
	return plans
}

// filterDialsByPromises returns those of p.dials with which plan keeps the combatant's promises.
func (p *combatant) filterDialsByPromises(plan state.Plan) []dialOption {
	promises := assess.ListPlanPromises(p.ctx.Game, p.ctx.Faction)
	if !promises.DependsOnDial() {
		if promises.AllowsPlan(p.ctx.Game, plan) {
			return p.dials
		}
		return nil
	}
	return filterDials(p.dials, plan, func(plan state.Plan) bool { return promises.AllowsPlan(p.ctx.Game, plan) })
}

// filterDials returns those of dials with which plan satisfies accept.
func filterDials(dials []dialOption, plan state.Plan, accept func(state.Plan) bool) (accepted []dialOption) {
	for _, option := range dials {
		option.applyTo(&plan)
		if accept(plan) {
			accepted = append(accepted, option)
		}
	}
	return accepted
}

// dialOption is a dialChoice with the values of winning and losing with it.
type dialOption struct {
	dialChoice
	valueByOutcome [2]float32
}

// listDials returns each dial that the combatant can make with all the support that it can pay for or with none, and
// the highest dial for each amount of support, with each level of spice strength.
func (p *combatant) listDials() (dials []dialOption) {
	side := p.ctx.Game.Battle.Side(p.ctx.Faction)
	addDial := func(choice dialChoice) {
		price := float32(max(0, choice.supportSpice-p.army.FreeSupport) + choice.spiceStrengthCost)
		option := dialOption{dialChoice: choice}
		option.valueByOutcome[outcomeWon] = p.victoryValueByForcesLost[choice.used.Count()] - price*p.spiceValueByOutcome[outcomeWon] - float32(choice.used.Elite)/5
		option.valueByOutcome[outcomeLost] = -price * p.spiceValueByOutcome[outcomeLost]
		if !slices.Contains(dials[max(0, len(dials)-3):], option) {
			dials = append(dials, option)
		}
	}
	if side.AnsweredElements.HasDial {
		for _, choice := range p.listDialsForAnswer(side.PrescienceAnswers.Dial) {
			addDial(choice)
		}
		return dials
	}
	dials = make([]dialOption, 0, 2*p.army.MaxDial()+2)
	for level := range p.maxLevel + 1 {
		for target := range p.army.MaxDial() + 1 {
			addDial(p.build(target+state.ToHalfPoints(level), p.availableSpice, 0, level))
			addDial(p.build(target+state.ToHalfPoints(level), p.army.FreeSupport, 0, level))
		}
	}
	for support := p.army.FreeSupport + 1; support < min(p.availableSpice+1, p.army.MaxSupport()); support++ {
		addDial(p.build(p.army.MaxDial(), support, 1, 0))
	}
	return dials
}
