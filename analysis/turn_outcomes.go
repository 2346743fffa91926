package analysis

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// maxEntriesPerTurn is the number of territories that one shipment and one move can enter.
const maxEntriesPerTurn = 2

// turnOutcome is one way in which a faction can end its shipment and movement.
type turnOutcome struct {
	player    state.Player
	entries   board.Territories // the targets that it has entered
	spiceCost int               // to its alliance
}

// outcomeSearch collects the cheapest outcome for each set of targets that faction can occupy.
type outcomeSearch struct {
	faction        catalog.Faction
	targets        board.Territories
	initial        *engine.Game
	outcomes       []turnOutcome
	indexByTargets map[board.Territories]int
	scratch        [maxEntriesPerTurn + 1]engine.Game // indexed by the number of transfers played
}

// listTurnOutcomes returns the distinct outcomes of the remaining turn of f. The first changes nothing.
func (p *Perspective) listTurnOutcomes(f catalog.Faction) []turnOutcome {
	turn, hasTurn := findRemainingTurn(p.world, f)
	if !hasTurn {
		return []turnOutcome{{player: *p.world.Player(f)}}
	}
	g := p.newTurnWorld(turn)
	search := &outcomeSearch{faction: f, targets: findVictoryTargets(g, f), initial: g.Clone(), indexByTargets: map[board.Territories]int{}}
	search.addOutcome(g)
	g.Player(f).AdvisorTerritories &^= p.findFlippableTerritories(f, search.targets)
	for world := range p.allNoFieldWorlds(g, f) {
		search.addMoveOutcomes(world, 0, turn.RemainingMoves)
		if !turn.Shipped {
			search.addShipmentOutcomes(world, turn.RemainingMoves)
		}
	}
	return search.outcomes
}

// findFlippableTerritories returns those of targets in which the advisors of f can still become fighters before the
// shipments (BG-17).
func (p *Perspective) findFlippableTerritories(f catalog.Faction, targets board.Territories) (flippable board.Territories) {
	targets &= p.world.Player(f).AdvisorTerritories
	if targets == 0 || p.world.IsPending[phase.MovementEnded]() {
		return 0
	}
	g := p.world.Clone()
	g.Phase = catalog.Movement
	g.ResetToDecision(faction.FlipBeforeShipments{})
	for territory := range targets.All() {
		if g.HasMatchingMove(engine.Move{By: f, Verb: verb.Flip, Territory: territory}, func(*engine.Move) bool { return true }) {
			flippable = flippable.With(territory)
		}
	}
	return flippable
}

// findVictoryTargets returns the territories whose occupation by f could matter for victory: those that count, and
// those of enemies whose Tech Tokens could complete a set.
func findVictoryTargets(g *engine.Game, f catalog.Faction) board.Territories {
	targets := phase.VictoryTerritories(g)
	missingCount := catalog.TechTokenSetSize - g.Player(f).Tech.Len()
	standing := phase.StandingOf(g, f)
	contested := battle.ContestedTerritories(g, f)
	var occupied board.Territories
	for member := range standing.Side.All() {
		occupied |= g.Player(member).Territories & targets
	}
	// A token that needs an entry uses up one that could have been a stronghold's.
	maxCount := occupied.Len() + maxEntriesPerTurn*standing.Side.Len()
	if missingCount > 0 && missingCount <= maxEntriesPerTurn+contested.Len() && maxCount >= standing.Needed {
		for enemy := range g.Enemies(f).All() {
			if g.Player(enemy).Tech != 0 {
				targets |= g.Player(enemy).OccupiedTerritories()
			}
		}
	}
	return targets & board.TerritoriesOf(g.PlanetLocations())
}

func (s *outcomeSearch) addOutcome(g *engine.Game) {
	player := g.Player(s.faction)
	occupied := player.OccupiedTerritories() & s.targets
	if s.isDominated(g, occupied) {
		return
	}
	index, isKnown := s.indexByTargets[occupied]
	if !isKnown {
		index = len(s.outcomes)
		s.indexByTargets[occupied] = index
		s.outcomes = append(s.outcomes, turnOutcome{})
	}
	s.outcomes[index] = turnOutcome{*player, occupied &^ s.initial.Player(s.faction).OccupiedTerritories(), s.computeSpiceCost(g)}
}

func (s *outcomeSearch) computeSpiceCost(g *engine.Game) (spiceCost int) {
	for f := range g.Alliance(s.faction).All() {
		spiceCost += s.initial.Player(f).Spice - g.Player(f).Spice
	}
	return spiceCost
}

// isDominated reports whether a known outcome occupies the same targets, and costs no more than g has.
func (s *outcomeSearch) isDominated(g *engine.Game, occupied board.Territories) bool {
	index, isKnown := s.indexByTargets[occupied]
	return isKnown && s.outcomes[index].spiceCost <= s.computeSpiceCost(g)
}

// addShipmentOutcomes ships one force to each target, or two so that one can move on. It ships to other locations
// only for the sake of a target that a shipment cannot enter.
func (s *outcomeSearch) addShipmentOutcomes(g *engine.Game, moveCount int) {
	f, next := s.faction, &s.scratch[1]
	stacks := listShippableStacks(g, f)
	unshippable := s.targets &^ g.Player(f).OccupiedTerritories()
	shipTo := func(to board.Location, maxCount int) {
		for _, stack := range stacks {
			for count := 1; count <= maxCount; count++ {
				move, isLegal := findLargestShipment(g, f, stack, to, count, count)
				if isLegal && playTransfer(g, next, &move) {
					unshippable = unshippable.Without(to.Territory())
					s.addMoveOutcomes(next, 1, moveCount)
				}
			}
		}
	}
	for to := range board.LocationsIn(s.targets).All() {
		shipTo(to, maxEntriesPerTurn)
	}
	for to := range findStagingLocations(g, f, board.LocationsIn(unshippable)).Minus(board.LocationsIn(s.targets)).All() {
		shipTo(to, 1)
	}
}

// addMoveOutcomes adds g, and the result of moving one force to each target, up to moveCount times. depth is the number
// of transfers that led to g.
func (s *outcomeSearch) addMoveOutcomes(g *engine.Game, depth, moveCount int) {
	s.addOutcome(g)
	if moveCount == 0 || depth == maxEntriesPerTurn {
		return
	}
	player, next := g.Player(s.faction), &s.scratch[depth+1]
	occupied := player.OccupiedTerritories() & s.targets
	for location := range player.Locations.And(g.PlanetLocations()).All() {
		selection := forceStack{{From: location, Troops: player.Forces[location]}}.selectForces(1)
		remaining := occupied
		if player.TroopsIn(location.Territory()).Count() == 1 {
			remaining = remaining.Without(location.Territory())
		}
		for target := range (s.targets &^ occupied & board.TerritoriesOf(findLocationsInRange(g, s.faction, &selection))).All() {
			if s.isDominated(g, remaining.With(target)) && moveCount == 1 {
				continue
			}
			move, isLegal := findMoveInto(g, s.faction, selection, target.Locations())
			if isLegal && playTransfer(g, next, &move) {
				s.addMoveOutcomes(next, depth+1, moveCount-1)
			}
		}
	}
}
