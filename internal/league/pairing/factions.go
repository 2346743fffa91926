package pairing

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"arrakis/dune/catalog"
)

// AssignFactions returns a different one of allowed for each of players, followed by the unused factions in random order.
// The assignment has the lowest sum of getFactionCost. allowed must have at least as many elements as players.
func AssignFactions(history *History, players []int, allowed catalog.Factions, random *rand.Rand) []catalog.Faction {
	factions := allowed.List()
	random.Shuffle(len(factions), func(i, j int) { factions[i], factions[j] = factions[j], factions[i] })

	// For a subset of factions with n elements, costs holds the lowest cost of giving it to the first n players,
	// and lastIndexes the faction that the last of them then gets.
	costs := slices.Repeat([]int{math.MaxInt}, 1<<len(factions))
	lastIndexes := make([]int, len(costs))
	costs[0] = 0
	bestSubset := 1<<len(players) - 1
	for subset := 1; subset < len(costs); subset++ {
		size := bits.OnesCount(uint(subset))
		if size > len(players) {
			continue
		}
		for i, faction := range factions {
			if subset&(1<<i) == 0 {
				continue
			}
			cost := costs[subset&^(1<<i)] + history.getFactionCost(players[size-1], faction)
			if cost < costs[subset] {
				costs[subset], lastIndexes[subset] = cost, i
			}
		}
		if size == len(players) && costs[subset] < costs[bestSubset] {
			bestSubset = subset
		}
	}

	assigned := make([]catalog.Faction, len(players))
	for i := range slices.Backward(players) {
		assigned[i] = factions[lastIndexes[bestSubset]]
		bestSubset &^= 1 << lastIndexes[bestSubset]
	}
	return slices.Concat(assigned, slices.DeleteFunc(factions, func(faction catalog.Faction) bool { return slices.Contains(assigned, faction) }))
}

// getFactionCost grows with the square of the games that player has played as faction, and is higher if the latest was one of them.
func (h *History) getFactionCost(player int, faction catalog.Faction) int {
	count := h.factionCounts[player][faction]
	cost := 2 * count * count
	if h.lastFactions[player] == faction {
		cost++
	}
	return cost
}
