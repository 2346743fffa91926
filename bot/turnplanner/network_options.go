package turnplanner

import (
	"slices"

	"arrakis/bot/assess"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// networkShipmentSizes lists the force counts that are scored, besides the largest affordable one.
var networkShipmentSizes = [...]int{1, 2, 3, 5, 8, 12}

// listShipments returns the best shipment to each target, and also the largest where forces could move on.
func (s *networkScorer) listShipments() (options []Option) {
	c := s.ctx
	reserves := c.Game.Reserves(c.Faction)
	destinations := s.targetLocations
	availableSpice := c.AvailableSpice()
	if c.Faction == catalog.Fremen {
		destinations = destinations.Or(s.safeLocations.And(fremenArrivalLocations))
	}
	for to := range destinations.All() {
		shipments := s.listShipmentsTo(to, reserves, availableSpice)
		if len(shipments) == 0 {
			continue
		}
		for i := range shipments {
			shipments[i].Gain = s.scoreOption(&s.currentPosition, &shipments[i])
		}
		largest := shipments[len(shipments)-1]
		slices.SortStableFunc(shipments, compareByGainDescending)
		shipments = shipments[:min(len(shipments), 1+calc.ValueIf(s.planner.Survey.VictoryTerritories.Has(to.Territory()), c.FollowUpMoveCount/4))]
		options = append(options, shipments...)
		if !slices.Contains(shipments, largest) && (eval.Cities.Has(to.Territory()) || c.Faction == catalog.Fremen || s.isNearWin && s.planner.Survey.VictoryTerritories.Has(to.Territory())) {
			options = append(options, largest)
		}
	}
	if !c.IsFriendly(catalog.Guild) {
		return options
	}
	for from := range c.MoveOriginLocations().All() {
		crossShipment, ok := s.findBestMove(&s.currentPosition, from, s.targetLocations.And(board.Stronghold.Locations()), 1)
		if ok && crossShipment.price <= availableSpice {
			options = append(options, crossShipment)
		}
	}
	return options
}

// listShipmentsTo returns the legal shipments to one location that are worth scoring, the largest last.
func (s *networkScorer) listShipmentsTo(to board.Location, reserves state.Troops, availableSpice int) []Option {
	c := s.ctx
	shipments := s.planner.optionBuffer[:0]
	expectsBattle := s.planner.Survey.VictoryTerritories.Has(to.Territory()) || s.planner.Survey.EnemyTerritories.Has(to.Territory())
	c.MoveBuffer = engine.Move{By: c.Faction, Verb: verb.Ship, ForceSelection: assess.SelectForces(0, assess.TakeTroops(reserves, 1, expectsBattle)), To: to}
	if reserves.Count() == 0 || c.Game.ValidateMove(&c.MoveBuffer) != nil {
		return nil
	}
	shipmentCost := phase.ShipmentCostOf(c.Game, &c.MoveBuffer)
	maxCount := reserves.Count()
	shipmentCost.PaidForceCount = maxCount
	for shipmentCost.Price() > availableSpice {
		maxCount--
		shipmentCost.PaidForceCount = maxCount
	}
	if !expectsBattle && c.Game.Spice[to] > 0 && c.Faction != catalog.Fremen {
		maxCount = min(maxCount, 5)
	}
	for i := 0; i <= len(networkShipmentSizes) && maxCount > 0; i += 1 + calc.ValueIf(c.UsesReducedEvaluation, 1) {
		shipmentCost.PaidForceCount = maxCount
		if i < len(networkShipmentSizes) && networkShipmentSizes[i] < maxCount {
			shipmentCost.PaidForceCount = networkShipmentSizes[i]
		}
		shipments = append(shipments, Option{To: to, Troops: assess.TakeTroops(reserves, shipmentCost.PaidForceCount, expectsBattle), price: shipmentCost.Price()})
		if shipmentCost.PaidForceCount == maxCount {
			break
		}
	}
	if !c.IsFriendly(catalog.Richese) {
		return shipments
	}
	for token := range faction.FindNoFieldsFor(c.Game, c.Faction).Without(catalog.NoField0).All() {
		shipmentCost.PaidForceCount = 1
		shipments = append(shipments, Option{To: to, Troops: assess.TakeTroops(reserves, token.Value(), true), price: shipmentCost.Price(), NoField: token})
	}
	return shipments
}

// reachableFrom returns the locations to which the forces of playerState at from can move.
func (s *networkScorer) reachableFrom(playerState *eval.PlayerState, from board.Location) board.Locations {
	c := s.ctx
	ornithopters := c.Game.EvaluateQuery(phase.OrnithoptersQuery{Faction: c.Faction, IsAvailable: playerState.OccupiedTerritories()&eval.Cities != 0})
	ornithopterIndex := calc.ValueIf(ornithopters.IsAvailable && !playerState.AdvisorTerritories.Has(from.Territory()), 1)
	reachable := &s.reachableLocationsCache[ornithopterIndex][from]
	if reachable.IsEmpty() {
		c.MoveBuffer.ForceSelection = assess.SelectForces(from, playerState.TroopsAt(from))
		moveRange := phase.MovementRangeOf(c.Game, c.Faction, &c.MoveBuffer.ForceSelection, false)
		*reachable = c.Game.ReachableLocations(from, max(moveRange.MaxDistance, 3*ornithopterIndex), moveRange.Blocked)
	}
	return *reachable
}

// listMoves returns a move from each origin to each destination, the best first. Their Gain is the absolute score.
// All are scored with one likely number of forces, and only the best of them with other numbers.
func (s *networkScorer) listMoves(position *eval.Position) []Option {
	var moves []Option
	s.forEachRoute(position, func(from, to board.Location) {
		if count := s.estimateMoveSize(position, from, to); count > 0 {
			moves = append(moves, s.scoreMove(position, from, to, count, 0))
		}
	})
	slices.SortStableFunc(moves, compareByGainDescending)
	for i := range min(len(moves), 2*s.ctx.FollowUpMoveCount) {
		if option, _ := s.findBestMove(position, moves[i].From, moves[i].To.Set(), 0); option.Gain > moves[i].Gain {
			moves[i] = option
		}
	}
	slices.SortStableFunc(moves, compareByGainDescending)
	return moves
}

// estimateMoveSize returns the number of forces that is most often right for a move between two locations.
func (s *networkScorer) estimateMoveSize(position *eval.Position, from, to board.Location) int {
	survey := s.planner.Survey
	count := s.getMovableTroops(position, from).Count()
	if t := from.Territory(); !survey.VictoryTerritories.Has(t) || survey.AllyBlockedTerritories.Has(t) || !s.targetLocations.Has(to) {
		return count
	}
	switch t := to.Territory(); {
	case survey.EnemyTerritories.Has(t):
		return max(min(count, 1), count-1)
	case survey.VictoryTerritories.Has(t):
		return (count + 1) / 2
	}
	return min((count+1)/2, (int(s.ctx.Game.Spice[to])+4)/3)
}

// forEachRoute calls visit with each origin and each destination that is worth scoring.
func (s *networkScorer) forEachRoute(position *eval.Position, visit func(from, to board.Location)) {
	playerState := position.Player(s.ctx.Faction)
	for from := range playerState.Locations().Minus(s.ctx.Game.StormLocations()).All() {
		t := from.Territory()
		if playerState.AdvisorTerritories.Has(t) && !s.planner.canAdvisorsBecomeFighters() {
			continue
		}
		destinations := s.targetLocations
		if !s.planner.Survey.VictoryTerritories.Has(t) && !StagingLocations.Has(from) || s.planner.Survey.AllyBlockedTerritories.Has(t) ||
			s.planner.Survey.EnemyTerritories.Has(t) && !playerState.AdvisorTerritories.Has(t) {
			destinations = destinations.Or(s.safeLocations)
		}
		reachable := s.reachableFrom(playerState, from)
		survey := s.planner.Survey
		if (survey.AllyBlockedTerritories.Has(t) || survey.PossibleStormLocations.Has(from)) && !reachable.Intersects(s.safeLocations) { // PIT-47
			destinations = destinations.Or(reachable.Minus(survey.LikelyStormLocations).Minus(board.LocationsIn(survey.AllyBlockedTerritories | survey.EnemyTerritories)))
		}
		for to := range destinations.And(reachable).Without(from).All() {
			visit(from, to)
		}
	}
}

// getMovableTroops returns the bot's forces at from, without those that a No-Field stands for.
func (s *networkScorer) getMovableTroops(position *eval.Position, from board.Location) state.Troops {
	if from == s.ctx.Player.NoFieldAt {
		return s.ctx.Player.Forces[from]
	}
	return position.Player(s.ctx.Faction).TroopsAt(from)
}

// scoreMove returns the option of moving count forces, at a price of halfSpicePerForce/2 each, with its absolute score.
func (s *networkScorer) scoreMove(position *eval.Position, from, to board.Location, count, halfSpicePerForce int) Option {
	eliteFirst := (s.planner.Survey.VictoryTerritories | s.planner.Survey.EnemyTerritories).Has(to.Territory())
	option := Option{From: from, To: to, Troops: assess.TakeTroops(s.getMovableTroops(position, from), count, eliteFirst), price: (count*halfSpicePerForce + 1) / 2}
	if halfSpicePerForce == 0 {
		option.lossCount = s.planner.countCrossingLosses(from, to, option.Troops)
	}
	option.Gain = s.scoreOption(position, &option)
	return option
}

// findBestMove returns the best option for moving forces at from to one of destinations, at a price of
// halfSpicePerForce/2 each.
func (s *networkScorer) findBestMove(position *eval.Position, from board.Location, destinations board.Locations, halfSpicePerForce int) (best Option, ok bool) {
	total := s.getMovableTroops(position, from).Count()
	for to := range destinations.Without(from).All() {
		isStronghold := s.planner.Survey.VictoryTerritories.Has(to.Territory())
		previousCount := total + 1
		for _, count := range [...]int{total, total - 1, (2*total + 1) / 3, total / 3, 1} {
			// Forces split only to leave something behind, or to harvest.
			if count < 1 || count >= previousCount || count < total && (!s.targetLocations.Has(to) || isStronghold && StagingLocations.Has(from)) {
				continue
			}
			option := s.scoreMove(position, from, to, count, halfSpicePerForce)
			previousCount = count
			if !ok || option.Gain > best.Gain {
				best, ok = option, true
			}
		}
	}
	return best, ok
}
