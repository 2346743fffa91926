package battlesolver

import (
	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// dialProblem holds the inputs of the heuristic choice of a dial.
type dialProblem struct {
	dialBuilder
	holdValue, denyValue                              float32
	neededDial                                        float32 // to win if both leaders die
	sufficientDial                                    float32 // the same against the highest dial that the opponent can make
	neededDialUncertainty                             float32 // of neededDial
	ownLeaderStrength, ownLeaderSurvivalChance        float32
	opposingLeaderStrength, opposingLeaderDeathChance float32
}

// HeuristicPlan returns a battle plan chosen without sampling or the network.
func HeuristicPlan(c *decision.Context) (plan state.Plan) {
	g := c.Game
	side := g.Battle.Side(c.Faction)
	opposingSide := g.Battle.OpposingSide(c.Faction)
	estimate := assess.EstimateOpposingPlan(c, opposingSide)
	problem := dialProblem{dialBuilder: newDialBuilder(c)}
	setWeaponAndDefense(c, &plan, &estimate, c.Player.Hand)
	problem.ownLeaderSurvivalChance = estimate.SurvivalChance(plan.Defense)
	plan.Leader = ChooseLeader(c, opposingSide.Faction, problem.ownLeaderSurvivalChance-c.Weights.MinLeaderSurvivalChance)
	if plan.Leader == 0 {
		plan.Weapon, plan.Defense = 0, 0
	}
	plan.KwisatzHaderach = canUseKwisatzHaderach(c, plan.Leader) && !hasLaterBattleOfMoreValue(c)
	if side.AnsweredElements.HasDial {
		problem.chooseDialForAnswer(side.PrescienceAnswers.Dial).applyTo(&plan)
		return plan
	}

	problem.ownLeaderStrength = float32(g.LeaderStrength(plan.Leader)) + calc.ValueIf[float32](plan.KwisatzHaderach, 2)
	problem.opposingLeaderStrength = estimate.LeaderStrength
	problem.opposingLeaderDeathChance = calc.Max(0, estimate.KillChance(plan.Weapon))
	problem.holdValue, problem.denyValue = estimateHoldAndDenyValues(c)
	problem.estimateNeededDial(c, estimate.Dial)
	if c.IsBeginner { // a beginner dials for a single outcome of the leaders' fight, and never concedes
		neededDial := problem.neededDial + problem.opposingLeaderStrength*(1-problem.opposingLeaderDeathChance*problem.opposingLeaderDeathChance) -
			problem.ownLeaderStrength*problem.ownLeaderSurvivalChance + calc.ValueIf[float32](problem.holdValue+problem.denyValue > c.Weights.WinValue/2, 2)
		problem.buildWithLeastSpiceStrength(state.HalfPoints(2*neededDial+0.99), calc.ValueIf(problem.holdValue > problem.denyValue, 1)).applyTo(&plan)
		return plan
	}
	shortfall := problem.neededDial + problem.opposingLeaderStrength*(1-problem.opposingLeaderDeathChance) -
		problem.ownLeaderStrength*problem.ownLeaderSurvivalChance - float32(problem.army.MaxDial())/2
	if -1 < shortfall &&
		shortfall <= 3 && addSpecialSlotCard(c, &plan, catalog.Reinforcements) {
		problem.neededDial -= 2
		problem.sufficientDial -= 2
	}
	winChance := setBestDial(c, &problem, &plan)
	if winChance*(problem.holdValue+problem.denyValue) < c.Weights.ConcedeThreshold &&
		winChance < 0.3 && plan.Leader != 0 { // concede, to save spice, cards and leaders
		setWeaponAndDefense(c, &plan, &estimate, c.Player.Hand.And(assess.WorthlessCards).Or(calc.ValueIf(side.ReceivedVoice.MustPlay, c.Player.Hand)))
		plan.Leader = ChooseLeader(c, opposingSide.Faction, -1)
		plan.KwisatzHaderach = false
		dialChoice{}.applyTo(&plan)
		if !addSpecialSlotCard(c, &plan, catalog.HarassAndWithdraw) {
			problem.build(problem.army.MaxDial(), problem.army.FreeSupport, calc.ValueIf(problem.holdValue > problem.denyValue, 1), 0).applyTo(&plan)
		}
	}
	return plan
}

// estimateNeededDial sets neededDial, its uncertainty and sufficientDial. knownDial is the opposing dial, or negative
// if it is unknown.
func (p *dialProblem) estimateNeededDial(c *decision.Context, knownDial float32) {
	g := c.Game
	opposingSide := g.Battle.OpposingSide(c.Faction)
	p.neededDial, p.sufficientDial, p.neededDialUncertainty = knownDial, knownDial, 0.1
	if knownDial < 0 {
		troops := estimateTroopsInBattle(c, opposingSide.ForceOwner)
		p.sufficientDial = assess.MaxDial(c, opposingSide.ForceOwner, troops, 2*catalog.ForcesPerFaction)
		if promises := assess.ListPlanPromises(g, opposingSide.Faction); promises != nil {
			p.sufficientDial = float32(promises.LimitDial(g, state.HalfPoints(2*p.sufficientDial))) / 2
		}
		strength := calc.Min(p.sufficientDial, assess.MaxDial(c, opposingSide.ForceOwner, troops, c.EstimateSpice(opposingSide.Faction)))
		minFraction := c.Weights.MinNonStrongholdDialFraction
		if phase.VictoryTerritories(g).Has(g.Battle.Territory) {
			minFraction = c.Weights.MinOpponentStrongholdDialFraction
		}
		p.neededDial = strength * (minFraction + (1-minFraction)*c.Rand.Float32())
		p.neededDialUncertainty = c.Weights.DialUncertainty * (strength + 3)
	}
	handicap := calc.ValueIf[float32](g.Battle.TieWinner != c.Faction, 0.5) - float32(p.army.PartnerForceCount)
	if opposingSide.Partner != 0 {
		handicap += float32(battle.ArmyOf(g, opposingSide.Faction).PartnerForceCount)
	}
	p.neededDial += handicap + c.AddNoise(c.Weights.DialMargin)
	p.sufficientDial += handicap
}

// setBestDial sets plan's dial to the best of those that just win each outcome of the leaders' fight, and returns its
// probability of winning.
func setBestDial(c *decision.Context, problem *dialProblem, plan *state.Plan) (bestWinChance float32) {
	// The outcomes are: only the opposing leader dies, neither does, both do, and only the bot's does.
	neededDials := [...]float32{
		problem.neededDial - problem.ownLeaderStrength,
		problem.neededDial - problem.ownLeaderStrength + problem.opposingLeaderStrength,
		problem.neededDial,
		problem.neededDial + problem.opposingLeaderStrength,
	}
	outcomeChances := [...]float32{
		problem.ownLeaderSurvivalChance * problem.opposingLeaderDeathChance,
		problem.ownLeaderSurvivalChance * (1 - problem.opposingLeaderDeathChance),
		(1 - problem.ownLeaderSurvivalChance) * problem.opposingLeaderDeathChance,
		(1 - problem.ownLeaderSurvivalChance) * (1 - problem.opposingLeaderDeathChance),
	}
	bestScore := float32(minScore)
	spiceCost := c.Weights.SupportCostFactor * assess.SpiceValue(c, problem.availableSpice)
	count := problem.army.Troops.Count()
	isAlone := c.Game.Battle.Side(c.Faction).Partner == 0
	safetyMargin := problem.neededDialUncertainty * calc.Min(2, 0.5+c.Weights.DialMarginPerStake*(problem.holdValue+problem.denyValue))
	safetyMargin = calc.Min(safetyMargin, problem.sufficientDial-problem.neededDial)
	for i, neededDial := range neededDials {
		for keptCount := 1; keptCount >= 0 && outcomeChances[i] > 0.01; keptCount-- {
			minSurvivorCount := count
			for level := range problem.maxLevel + 1 {
				choice := problem.build(state.HalfPoints(2*(neededDial+safetyMargin)+0.99), problem.availableSpice, keptCount, level)
				winChance := estimateWinChance(c, problem, choice.total(), &neededDials, &outcomeChances)
				survivorCount := count - choice.used.Count()
				holdValue := calc.ValueIf(survivorCount > 0 || !isAlone, problem.holdValue)
				winValue := problem.denyValue + holdValue + c.Weights.SurvivingForceValue*float32(survivorCount) + c.Weights.BattleLossCost
				value := winChance*winValue - spiceCost*float32(choice.supportSpice+choice.spiceStrengthCost)
				if value > bestScore {
					bestScore, bestWinChance = value, winChance
					choice.applyTo(plan)
				}
				minSurvivorCount = min(minSurvivorCount, survivorCount)
			}
			if minSurvivorCount > 1 {
				break
			}
		}
	}
	return bestWinChance
}

// estimateWinChance returns the probability that total wins, given the dial needed in each outcome and its probability.
func estimateWinChance(c *decision.Context, problem *dialProblem, total state.HalfPoints, neededDials, outcomeChances *[4]float32) (winChance float32) {
	for i, neededDial := range neededDials {
		if outcomeChances[i] != 0 {
			winChance += outcomeChances[i] * assess.BattleWinChance(c, (float32(total)/2+0.25-neededDial)*c.Weights.BattleAdvantageScale/problem.neededDialUncertainty)
		}
	}
	return winChance
}

// hasLaterBattleOfMoreValue reports whether the bot has yet to fight for a stronghold, and is not fighting for one now.
func hasLaterBattleOfMoreValue(c *decision.Context) bool {
	strongholds := phase.VictoryTerritories(c.Game)
	return !strongholds.Has(c.Game.Battle.Territory) && findLaterBattles(c)&strongholds != 0
}

// canUseKwisatzHaderach reports whether the Kwisatz Haderach can accompany leader.
func canUseKwisatzHaderach(c *decision.Context, leader catalog.Leader) bool {
	if c.Player.BattleLosses < faction.KwisatzLossThreshold || leader == 0 {
		return false
	}
	c.MoveBuffer = engine.Move{By: c.Faction, Verb: verb.Plan, KwisatzHaderach: true}
	return c.Game.CompleteMove(c.Game.FindAction[battle.MakePlans](verb.Plan), &c.MoveBuffer, nil)
}
