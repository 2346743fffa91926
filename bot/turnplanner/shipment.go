package turnplanner

import (
	"arrakis/bot/assess"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/faction"
	"arrakis/dune/state"
)

// heuristicShipmentSizes lists the force counts that FindBestOptionForTarget scores.
var heuristicShipmentSizes = [...]int{1, 2, 3, 4, 6, 8, 11, catalog.ForcesPerFaction}

// FindBestOptionForTarget returns the best option for adding some of available to target, at a price of halfSpicePerForce/2
// each.
func (p *Planner) FindBestOptionForTarget(target *assess.LocationEstimate, available state.Troops, halfSpicePerForce, availableSpice int) Option {
	c := p.ctx
	maxCount := available.Count()
	if halfSpicePerForce > 0 && maxCount*halfSpicePerForce > 2*availableSpice {
		maxCount = 2 * availableSpice / halfSpicePerForce
	}
	if maxCount <= 0 {
		return Option{To: target.Location, Gain: -100}
	}
	var best state.Troops
	bestGain := float32(-100)
	threshold := p.pruningThreshold()
	spiceValue := assess.SpiceValue(c, availableSpice)
	expectsBattle := target.EnemyStrength > 0 || target.HoldValue > 0
	upperBound := p.Survey.GainUpperBound(target, assess.TakeTroops(available, maxCount, expectsBattle), threshold)
	for _, size := range &heuristicShipmentSizes {
		count := min(maxCount, size)
		price := (count*halfSpicePerForce + 1) >> 1
		spiceCost := spiceValue * float32(price)
		reserveCost := c.Weights.ReserveForceBonus * float32(count)
		if upperBound-spiceCost-reserveCost < threshold {
			break
		}
		troops := assess.TakeTroops(available, count, expectsBattle)
		gain := p.Survey.TroopValue(target, target.OwnTroops.Add(troops), min(c.Player.Spice, availableSpice-price)) -
			target.OwnTroopsValue - spiceCost - reserveCost
		if c.NoiseAmplitude > 0 {
			gain = (3*gain + c.AddNoise(gain)) / 4
		}
		if gain > bestGain {
			best = troops
			bestGain = gain
			threshold = calc.Max(threshold, gain)
		}
		if count == maxCount || target.EnemyStrength == 0 && gain < bestGain {
			break
		}
	}
	return Option{To: target.Location, Troops: best, Gain: bestGain}
}

// ComputeShipmentOptions sets Options to the shipments worth making.
func (p *Planner) ComputeShipmentOptions() {
	c := p.ctx
	g := c.Game
	reserves := g.Reserves(c.Faction)
	availableSpice := c.AvailableSpice()
	canCrossShip := c.IsFriendly(catalog.Guild) && !c.IsBeginner && availableSpice > 0
	p.Options = p.optionBuffer[:0]
	if !canCrossShip && (reserves.Count() == 0 || availableSpice == 0 && c.Faction != catalog.Fremen) {
		return
	}
	if c.Network != nil {
		p.scoreShipmentsByNetwork()
	} else {
		p.addArrakisShipments(reserves, availableSpice, canCrossShip)
	}
	p.addStormEntries(board.Reserves.Set())
	if g.UsesOption(catalog.Homeworlds) {
		p.addHomeworldInvasions()
	}
}

// addArrakisShipments adds the shipments to Arrakis.
func (p *Planner) addArrakisShipments(reserves state.Troops, availableSpice int, canCrossShip bool) {
	c := p.ctx
	p.SurveyBoard()
	if canCrossShip {
		p.addCrossShipments(availableSpice)
	}
	if !c.IsBeginner {
		p.Survey.AddOwnMoveToStrongholdValues()
	}
	if !c.IsBeginner && c.IsFriendly(catalog.Richese) {
		p.addNoFieldShipments(reserves)
	}
	if c.Faction == catalog.Fremen {
		p.addFremenShipments(reserves)
	}
	if isHalfPrice := p.ShipsAtHalfPrice(); c.Faction != catalog.Fremen || isHalfPrice && !c.IsBeginner {
		p.addPaidShipments(reserves, availableSpice, isHalfPrice)
	}
}

// ShipsAtHalfPrice reports whether the bot ships at the Guild's rate.
func (p *Planner) ShipsAtHalfPrice() bool {
	c := p.ctx
	return c.IsFriendly(catalog.Guild) || c.Game.HasCounter(card.KaramaRateFlag, 0)
}

// FindBestHalfPriceShipment returns the best shipment at the Guild's rate, and how much more it gains than the best one
// at the bot's own rate. Both are scored by the heuristics.
func (p *Planner) FindBestHalfPriceShipment() (shipment Option, extraGain float32) {
	c := p.ctx
	reserves, availableSpice := c.Game.Reserves(c.Faction), c.AvailableSpice()
	if reserves.Count() == 0 || availableSpice == 0 {
		return Option{}, 0
	}
	p.isPruning = true
	defer func() { p.isPruning = false }()
	p.addArrakisShipments(reserves, availableSpice, false)
	normalGain := p.pruningThreshold()
	p.addPaidShipments(reserves, availableSpice, true)
	if best := p.BestOption(); best != nil {
		return *best, best.Gain - normalGain
	}
	return Option{}, 0
}

// addPaidShipments adds the best shipment from the reserves to each target.
func (p *Planner) addPaidShipments(reserves state.Troops, availableSpice int, isHalfPrice bool) {
	c := p.ctx
	survey := p.Survey
	priceFactor := 2 - calc.ValueIf(isHalfPrice, 1)
	for i := range survey.TargetEstimates {
		if target := &survey.TargetEstimates[i]; !c.Player.AdvisorTerritories.Has(target.Location.Territory()) &&
			(target.Location.Territory() != board.HiddenMobileStronghold || c.Faction == catalog.Ixians) {
			p.AddOptionIfPositiveGain(p.FindBestOptionForTarget(target, reserves, priceFactor*(2-calc.ValueIf(target.HoldValue > 0 && target.Location.Territory().Terrain() != board.Rock, 1)), availableSpice))
		}
	}
}

// addCrossShipments adds the options of having the Guild ship forces that are already on the board.
func (p *Planner) addCrossShipments(availableSpice int) {
	c := p.ctx
	for from := range c.MoveOriginLocations().All() {
		if count := c.Player.Forces[from].Count(); count > 2 && count <= 2*availableSpice && !c.Player.AdvisorTerritories.Has(from.Territory()) {
			index := len(p.Options)
			p.AddMoveOptionsFrom(from, board.Stronghold.Locations())
			for ; index < len(p.Options); index++ {
				p.Options[index].Gain -= assess.SpiceValue(c, availableSpice) * float32((p.Options[index].Troops.Count()+1)/2)
			}
		}
	}
}

var fremenArrivalLocations = eval.ReachableWithin[2][board.TheGreatFlat.Location()]

// addFremenShipments adds the options of bringing Fremen to a target, or to a location within one move of it.
func (p *Planner) addFremenShipments(reserves state.Troops) {
	c := p.ctx
	survey := p.Survey
	steps := assess.EstimateMoveRange(c.Game, c.Faction)
	for i := range survey.TargetEstimates {
		option := p.FindBestOptionForTarget(&survey.TargetEstimates[i], reserves, 0, c.Player.Spice)
		if fremenArrivalLocations.Has(option.To) {
			p.AddOptionIfPositiveGain(option)
			continue
		}
		for staging := range assess.FremenStagingLocations.All() {
			if t := staging.Territory(); eval.ReachableWithin[steps][staging].Has(option.To) &&
				(t == board.PolarSink || !(survey.EnemyTerritories | survey.AllyBlockedTerritories).Has(t)) {
				p.AddOptionIfPositiveGain(Option{To: staging, Troops: option.Troops, Gain: 0.8 * option.Gain})
			}
		}
	}
}

// AddFreePlacements adds, for each target, the best option for placing some of troops there at no cost.
func (p *Planner) AddFreePlacements(troops state.Troops) {
	for i := range p.Survey.TargetEstimates {
		p.AddOptionIfPositiveGain(p.FindBestOptionForTarget(&p.Survey.TargetEstimates[i], troops, 0, p.ctx.Player.Spice))
	}
}

// addNoFieldShipments adds the options of shipping a No-Field token for the price of one force.
func (p *Planner) addNoFieldShipments(reserves state.Troops) {
	c := p.ctx
	tokens := faction.FindNoFieldsFor(c.Game, c.Faction).Without(catalog.NoField0)
	if tokens == 0 || reserves.Count() == 0 {
		return
	}
	option := Option{NoField: tokens.First()}
	if tokens.Has(catalog.NoField5) {
		option.NoField = catalog.NoField5
	}
	option.Troops = assess.TakeTroops(reserves, option.NoField.Value(), true)
	for i := range p.Survey.TargetEstimates {
		target := &p.Survey.TargetEstimates[i]
		option.To = target.Location
		option.Gain = p.Survey.TroopValue(target, target.OwnTroops.Add(option.Troops), max(0, c.Player.Spice-1)) - target.OwnTroopsValue - 0.5
		p.AddOptionIfPositiveGain(option)
	}
}

// SpareReserveCount returns how many reserves can leave without dropping the homeworld to its low threshold.
func (p *Planner) SpareReserveCount() int {
	c := p.ctx
	home := c.Faction.Sheet().Homeworld
	reserves := c.Game.Reserves(c.Faction).Count()
	return reserves - calc.ValueIf(c.Game.IsHighThreshold(home), catalog.HomeworldCardOf(home).HighThreshold)
}

// addHomeworldInvasions adds the options of shipping to a weakly defended homeworld for its income.
func (p *Planner) addHomeworldInvasions() {
	c := p.ctx
	const maxDefenders, expectedTurnsHeld = 2, 3
	maxCount := min(c.Player.Spice, p.SpareReserveCount())
	if maxCount <= 0 {
		return
	}
	for world := range (c.Game.Homeworlds() &^ c.Player.Territories).All() {
		worldCard := catalog.HomeworldCardOf(world)
		defenderCount := c.Game.Player(worldCard.Native).Forces[world.Location()].Count()
		count := 1 + calc.ValueIf(defenderCount > 0, defenderCount+worldCard.LowBattleBonus)
		if defenderCount > maxDefenders || count > maxCount || c.IsFriendly(worldCard.Native) ||
			c.Game.FactionsPresent(world).Without(worldCard.Native) != 0 {
			continue
		}
		gain := c.Weights.HomeworldIncomeValue * float32(worldCard.OccupierSpice*min(expectedTurnsHeld, c.Game.FinalTurn()-c.Game.Turn)-count)
		p.AddOptionIfPositiveGain(Option{To: world.Location(), Troops: assess.TakeTroops(c.Game.Reserves(c.Faction), count, false), Gain: gain})
	}
}
