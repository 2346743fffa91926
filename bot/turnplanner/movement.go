package turnplanner

import (
	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/faction"
	"arrakis/dune/house"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

var (
	// ShelteredLocations are safe from storm and worm, and not in a stronghold.
	ShelteredLocations = board.Rock.Locations().Or(board.PolarSink.Locations())
	// StagingLocations are the sheltered locations next to a stronghold.
	StagingLocations = func() (adjacent board.Locations) {
		for location := range board.Stronghold.Locations().All() {
			adjacent = adjacent.Or(eval.ReachableWithin[1][location])
		}
		return adjacent.And(ShelteredLocations.Or(board.ImperialBasin.Locations()))
	}()
)

// getMoveRange returns the range of all the bot's forces at from.
func (p *Planner) getMoveRange(from board.Location) phase.MovementRangeQuery {
	c := p.ctx
	c.MoveBuffer.ForceSelection = assess.SelectForces(from, c.Player.Forces[from])
	return phase.MovementRangeOf(c.Game, c.Faction, &c.MoveBuffer.ForceSelection, false)
}

// estimateReachableLocations returns the locations to which the forces at from may be able to move.
func (p *Planner) estimateReachableLocations(from board.Location) board.Locations {
	c := p.ctx
	moveRange := p.getMoveRange(from)
	if moveRange.MaxDistance >= len(eval.ReachableWithin) || !board.PrintedLocations().Has(from) {
		return c.Game.ReachableLocations(from, moveRange.MaxDistance, moveRange.Blocked)
	}
	reachable := eval.ReachableWithin[moveRange.MaxDistance][from]
	for innerLocation := range c.Game.PlanetLocations().Minus(board.PrintedLocations()).All() {
		if eval.ReachableWithin[max(0, moveRange.MaxDistance-1)][from].Has(c.Game.ParentLocation(innerLocation.Territory())) {
			reachable = reachable.With(innerLocation)
		}
	}
	return reachable.Minus(moveRange.Blocked)
}

// hasNoSpareForces reports whether the bot has no forces at location, or only the one that holds a stronghold.
func (p *Planner) hasNoSpareForces(location board.Location) bool {
	c := p.ctx
	count := c.Player.Forces[location].Count()
	t := location.Territory()
	return count == 0 || count == 1 && !c.IsBeginner && phase.VictoryTerritories(c.Game).Has(t) && !c.Game.AllyBlockedTerritories(c.Faction).Has(t)
}

// ComputeMovementOptions sets Options to the moves worth making.
func (p *Planner) ComputeMovementOptions() {
	if p.ctx.Network != nil {
		p.scoreMovesByNetwork()
	} else {
		p.scoreMovesByHeuristics()
	}
	p.addStormEntries(p.ctx.MoveOriginLocations())
}

func (p *Planner) scoreMovesByHeuristics() {
	var reachableByOrigin [catalog.ForcesPerFaction]board.Locations
	var allReachable board.Locations
	origins := p.ctx.MoveOriginLocations()
	index := 0
	for from := range origins.All() {
		if p.hasNoSpareForces(from) {
			origins = origins.Without(from)
			continue
		}
		reachableByOrigin[index] = p.estimateReachableLocations(from)
		allReachable = allReachable.Or(reachableByOrigin[index].Without(from))
		index++
	}
	p.Options = nil
	if index == 0 {
		return
	}
	p.SurveyLocations(allReachable)
	index = 0
	for from := range origins.All() {
		p.addMoveOptions(from, reachableByOrigin[index], true)
		index++
	}
}

// AddMoveOptionsFrom adds the options of moving the forces at from to a location in reachable.
func (p *Planner) AddMoveOptionsFrom(from board.Location, reachable board.Locations) {
	p.addMoveOptions(from, reachable, false)
}

// countCrossingLosses returns how many of troops the storm would kill on a move between two locations.
func (p *Planner) countCrossingLosses(from, to board.Location, troops state.Troops) int {
	c := p.ctx
	if !c.Game.UsesOption(catalog.FremenCrossStorm) {
		return 0
	}
	c.MoveBuffer.ForceSelection = assess.SelectForces(from, troops)
	return house.CountCrossingLosses(c.Game, c.Faction, &c.MoveBuffer.ForceSelection, to)
}

// addMoveOptions is AddMoveOptionsFrom. isOverland is false for a ride or a shipment, which loses nothing on the way.
func (p *Planner) addMoveOptions(from board.Location, reachable board.Locations, isOverland bool) {
	c := p.ctx
	survey := p.Survey
	available := c.Player.Forces[from]
	threshold := p.pruningThreshold()
	origin := moveOrigin{isOverland: isOverland}
	p.Survey.EstimateLocation(&origin.LocationEstimate, from)
	reachable = reachable.Without(from)
	if c.Player.AdvisorTerritories.Has(from.Territory()) {
		advisorValue := calc.ValueIf[float32](origin.HoldValue > 0, 0.7) - c.Weights.ForceValue*origin.DeathChance
		origin.OwnTroopsValue = float32(available.Count())*advisorValue - calc.ValueIf(origin.DeathChance == 1, c.Weights.WinValue)
		if !p.canAdvisorsBecomeFighters() && origin.DeathChance < 0.4 {
			return
		}
	}
	for i := range survey.TargetEstimates {
		if target := &survey.TargetEstimates[i]; reachable.Has(target.Location) && !c.Player.AdvisorTerritories.Has(target.Location.Territory()) {
			p.AddOptionIfPositiveGain(p.findBestMove(&origin, target, threshold))
		}
	}
	if origin.OwnTroopsValue <= 0 || origin.HoldValue == 0 {
		p.addMoveToSafetyOption(&origin, available, reachable)
	}
}

// canAdvisorsBecomeFighters reports whether a move can turn advisors into fighters.
func (p *Planner) canAdvisorsBecomeFighters() bool {
	return p.ctx.Game.EvaluateQuery(faction.AdvisorMoveQuery{CanBecomeFighters: true}).CanBecomeFighters
}

// moveOrigin is a location that forces may leave.
type moveOrigin struct {
	assess.LocationEstimate
	groups       [4]forceGroup
	isOverland   bool
	groupCount   int  // 0 until groups is computed
	isEliteFirst bool // how groups was computed
}

// forceGroup is a subset of the forces at an origin, and the change in the origin's value if it leaves.
type forceGroup struct {
	troops            state.Troops
	originValueChange float32
}

// listMovableSubsets returns the subsets of origin's forces that are worth moving.
func (p *Planner) listMovableSubsets(origin *moveOrigin, eliteFirst bool) []forceGroup {
	c := p.ctx
	available := c.Player.Forces[origin.Location]
	eliteFirst = eliteFirst && available.Elite > 0
	if origin.groupCount > 0 && origin.isEliteFirst == eliteFirst {
		return origin.groups[:origin.groupCount]
	}
	groups := origin.groups[:0]
	total := available.Count()
	previousCount := 0
	for _, count := range [...]int{total, total - 1, total / 2, 2} {
		if count < 1 || count > total || count == previousCount || count < total && origin.DeathChance == 1 {
			continue
		}
		group := forceGroup{assess.TakeTroops(available, count, eliteFirst), -origin.OwnTroopsValue - c.Weights.MinMoveGain}
		if origin.OwnTroops.Count() > 0 {
			group.originValueChange += p.Survey.TroopValue(&origin.LocationEstimate, origin.OwnTroops.Sub(group.troops), c.Player.Spice)
		}
		groups = append(groups, group)
		previousCount = count
	}
	origin.groupCount = len(groups)
	origin.isEliteFirst = eliteFirst
	return groups
}

// findBestMove returns the best option for moving forces from origin to target. It skips groups that cannot gain
// threshold.
func (p *Planner) findBestMove(origin *moveOrigin, target *assess.LocationEstimate, threshold float32) Option {
	c := p.ctx
	available := c.Player.Forces[origin.Location]
	originTerritory := origin.Location.Territory()
	best, upperBound := Option{From: origin.Location, To: target.Location, Gain: -100}, p.Survey.GainUpperBound(target, available, threshold)
	// The target's HoldValue assumes that the origin stronghold is kept. A beginner does not correct for that.
	leavesStronghold := !c.IsBeginner && origin.OwnTroops.Count() > 0 &&
		p.Survey.OwnProgress.OccupiedStrongholds.Has(originTerritory) && p.Survey.VictoryTerritories.Has(target.Location.Territory())
	holdValue := target.HoldValue
	valueWithoutOrigin := float32(-1)
	var holdChance float32
	for _, group := range p.listMovableSubsets(origin, target.EnemyStrength > 0) {
		if group.originValueChange+upperBound < threshold {
			continue
		}
		target.HoldValue = holdValue
		if leavesStronghold && (group.troops == available || origin.EnemyStrength > 0) {
			if valueWithoutOrigin < 0 {
				holdChance = p.Survey.HoldChance(originTerritory)
				valueWithoutOrigin = calc.Min(holdValue, p.Survey.StrongholdValue(target.Location.Territory(), originTerritory.Set()))
			}
			garrisonStrength := assess.MaxDial(c, c.Faction, available.Sub(group.troops), c.Player.Spice/2)
			garrisonWinChance := assess.BattleWinChance(c, garrisonStrength-origin.EnemyStrength-origin.EnemyAdvantage)
			keptFraction := calc.ValueIf(group.troops != available, garrisonWinChance/holdChance)
			target.HoldValue = valueWithoutOrigin + (holdValue-valueWithoutOrigin)*calc.Min(1, keptFraction)
		}
		arriving, lossCost := group.troops, float32(0)
		if origin.isOverland {
			lossCount := p.countCrossingLosses(origin.Location, target.Location, group.troops)
			arriving, lossCost = arriving.Sub(arriving.TakeOrdinaryFirst(lossCount)), c.Weights.ForceValue*float32(lossCount)
		}
		gain := group.originValueChange + (p.Survey.TroopValue(target, target.OwnTroops.Add(arriving), c.Player.Spice) - target.OwnTroopsValue) - lossCost
		gain = (3*gain + c.AddNoise(gain)) / 4
		if gain > best.Gain {
			best.Troops = group.troops
			best.Gain = gain
			threshold = calc.Max(threshold, gain)
		}
	}
	target.HoldValue = holdValue
	return best
}

// addMoveToSafetyOption adds the option of moving idle or endangered forces to safety, preferably next to a stronghold.
func (p *Planner) addMoveToSafetyOption(origin *moveOrigin, available state.Troops, reachable board.Locations) {
	survey := p.Survey
	getStagingValue := func(location board.Location) float32 {
		return calc.ValueIf[float32](StagingLocations.Has(location), 0.1)
	}
	count := float32(available.Count())
	stayValue := origin.OwnTroopsValue + count*getStagingValue(origin.Location)*(1-origin.DeathChance) + p.ctx.Weights.MinMoveGain
	best := Option{From: origin.Location, Troops: available}
	if origin.DeathChance <= p.ctx.Weights.SandDeathChance {
		reachable = reachable.And(ShelteredLocations.Or(StagingLocations))
	} else if origin.isOverland { // only one option is added, so it must not lie behind the storm
		moveRange := p.getMoveRange(origin.Location)
		reachable = p.ctx.Game.ReachableLocations(origin.Location, moveRange.MaxDistance, moveRange.Blocked).Without(origin.Location)
	}
	for location := range reachable.All() {
		t := location.Territory()
		if survey.AllyBlockedTerritories.Has(t) || survey.EnemyTerritories.Has(t) && t != board.PolarSink || survey.LikelyStormLocations.Has(location) ||
			origin.DeathChance < 1 && p.countCrossingLosses(origin.Location, location, available) > 0 {
			continue
		}
		if gain := count*(survey.IdleForceValue(location)+getStagingValue(location)) - stayValue; gain > best.Gain {
			best.To, best.Gain = location, gain
		}
	}
	if best.To != 0 {
		p.AddOptionIfPositiveGain(best)
	}
}

// ExtendedRangeGain returns how much the best move gains if its range is changed by extendRange.
func (p *Planner) ExtendedRangeGain(extendRange func(steps int) int) float32 {
	c := p.ctx
	bestGain := func() float32 {
		if best := p.BestOption(); best != nil {
			return best.Gain
		}
		return 0
	}
	defer func(saved decision.Config) { c.Config = saved }(c.Config)
	c.Network = nil // both ranges are scored by the heuristics
	p.ComputeMovementOptions()
	normalGain := bestGain()
	p.SurveyBoard()
	for from := range c.MoveOriginLocations().All() {
		if c.Player.Forces[from].Count() > 0 {
			moveRange := p.getMoveRange(from)
			p.AddMoveOptionsFrom(from, c.Game.ReachableLocations(from, extendRange(moveRange.MaxDistance), moveRange.Blocked.Or(c.Game.StormLocations())))
		}
	}
	return max(0, bestGain()-normalGain)
}
