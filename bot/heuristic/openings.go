package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// pickWeightedIndex returns a random index of weights, with a probability proportional to its element.
func pickWeightedIndex(agent *Agent, weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	index := 0
	for remaining := agent.Rand.IntN(total); remaining >= weights[index]; index++ {
		remaining -= weights[index]
	}
	return index
}

// predictionWeights holds how much more often than the others a faction is predicted. It follows their wins by strongholds.
var predictionWeights = [catalog.NumFactions]int{catalog.Emperor: 40, catalog.Harkonnen: 12, catalog.Guild: 12, catalog.Ixians: 10}

// makePrediction predicts a faction that often wins, and a turn in which games often end. Extra strongholds end games
// sooner. A beginner predicts any faction, and a later turn.
func makePrediction(agent *Agent) bool {
	g := agent.Game
	candidates := g.Seated.Without(agent.Faction).List()
	weights := make([]int, len(candidates))
	for i, f := range candidates {
		weights[i] = 1 + calc.ValueIf(!agent.IsBeginner, predictionWeights[f])
	}
	turnWeights := []int{2: 2, 3: 6, 4: 3, 5: 1}
	switch {
	case agent.IsBeginner:
		turnWeights = []int{3: 1, 4: 1, 5: 1, 6: 1}
	case g.Seated.Has(catalog.Ixians) || g.UsesOption(catalog.TechTokens):
		turnWeights = []int{2: 7, 3: 3, 4: 1}
	}
	target := candidates[pickWeightedIndex(agent, weights)]
	return agent.TryMove(engine.Move{Verb: verb.Predict, Target: target, Turn: min(pickWeightedIndex(agent, turnWeights), g.FinalTurn())})
}

// placeFirstAdvisor chooses a stronghold at random. It prefers an empty one, where the advisor becomes a fighter.
func placeFirstAdvisor(agent *Agent) bool {
	strongholds := [...]board.Territory{board.Arrakeen, board.Carthag, board.HabbanyaSietch, board.SietchTabr, board.TueksSietch}
	var weights [len(strongholds)]int
	for i, t := range strongholds {
		weights[i] = 1 + calc.ValueIf(agent.Game.Occupants(t) == 0, 5)
	}
	to := strongholds[pickWeightedIndex(agent, weights[:])].Location()
	return agent.TryMove(engine.Move{Verb: verb.Place, ForceSelection: assess.SelectForces(0, state.Troops{Forces: 1}), To: to})
}

// placeFremen places a few forces in Sietch Tabr, and splits the others at random between the two False Walls. The
// Fedaykin go in the last group.
func placeFremen(agent *Agent) bool {
	const startingForceCount = 10
	reserves := agent.Game.Reserves(agent.Faction)
	remainingCount := startingForceCount - (catalog.ForcesPerFaction - reserves.Count())
	west, south := board.FalseWallWest.LocationInSector(17), board.FalseWallSouth.LocationInSector(5)
	to, count := south, remainingCount
	switch {
	case remainingCount == startingForceCount:
		to, count = board.SietchTabr.Location(), 1+agent.Rand.IntN(3)
	case !agent.Player.Locations.Has(west):
		to, count = west, 1+agent.Rand.IntN(remainingCount)
	}
	return agent.TryMove(engine.Move{Verb: verb.Place, ForceSelection: assess.SelectForces(0, assess.TakeTroops(reserves, count, count == remainingCount)), To: to})
}
