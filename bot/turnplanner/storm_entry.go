package turnplanner

import (
	"arrakis/bot/assess"
	"arrakis/bot/eval"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// addStormEntries adds the options of taking Fremen from origins into a stronghold in storm, at the cost of half of them.
// It adds none unless the rules let them move there.
func (p *Planner) addStormEntries(origins board.Locations) {
	c := p.ctx
	g := c.Game
	if c.Faction != catalog.Fremen || c.IsBeginner || cap(p.Options) == 0 {
		return
	}
	for to := range board.Stronghold.Locations().And(board.PrintedLocations()).And(g.StormLocations()).All() {
		check := g.EvaluateQueryFor(c.Faction, engine.DestinationCheckQuery{Faction: c.Faction, From: to, To: to, Mode: engine.ArrivalByMove})
		if !check.IgnoresStorm || check.Refusal != nil {
			continue
		}
		inRange := eval.ReachableWithin[1][to]
		if fremenArrivalLocations.Has(to) {
			inRange = inRange.With(board.Reserves)
		}
		var target assess.LocationEstimate
		p.Survey.EstimateLocation(&target, to)
		for from := range origins.And(inRange).All() {
			p.AddOptionIfPositiveGain(p.findBestStormEntry(from, &target))
		}
	}
}

// findBestStormEntry returns the best option for taking forces from one location to target, which is in storm.
func (p *Planner) findBestStormEntry(from board.Location, target *assess.LocationEstimate) Option {
	c := p.ctx
	var origin assess.LocationEstimate
	available := c.Player.Forces[from]
	if from != board.Reserves {
		p.Survey.EstimateLocation(&origin, from)
	}
	best := Option{From: from, To: target.Location}
	for count := 2; count <= available.Count(); count += 2 {
		troops := assess.TakeTroops(available, count, target.EnemyStrength > 0)
		survivors := troops.Sub(troops.TakeOrdinaryFirst(count / 2))
		gain := p.Survey.TroopValue(target, target.OwnTroops.Add(survivors), c.Player.Spice) - target.OwnTroopsValue - c.Weights.ForceValue*float32(count/2)
		if from != board.Reserves {
			gain += p.Survey.TroopValue(&origin, available.Sub(troops), c.Player.Spice) - origin.OwnTroopsValue
		}
		if gain > best.Gain {
			best.Troops, best.Gain = troops, gain
		}
	}
	return best
}
