package pairing

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// ListBalancedSizes returns the sizes of the fewest tables of at most seatCount that seat playerCount players.
// The sizes differ by at most one. A player who would be alone at a table is left out.
func ListBalancedSizes(playerCount, seatCount int) []int {
	tableCount := (playerCount + seatCount - 1) / seatCount
	var sizes []int
	for i := range tableCount {
		size := (playerCount + tableCount - 1 - i) / tableCount
		if size > 1 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// ListFullSizes returns the sizes of as many full tables as playerCount players fill, or of one smaller table if they fill none.
func ListFullSizes(playerCount, seatCount int) []int {
	if playerCount < seatCount {
		return ListBalancedSizes(playerCount, seatCount)
	}
	return slices.Repeat([]int{seatCount}, playerCount/seatCount)
}

// AssignTables fills tables of the given sizes with as few repeated opponents as it finds. The sum of sizes must not
// exceed the number of players. The players who are left over get a bye, and are among those who have had the fewest.
func AssignTables(history *History, sizes []int, random *rand.Rand) (tables [][]int, byes []int) {
	players := random.Perm(len(history.byeCounts))
	slices.SortStableFunc(players, func(a, b int) int { return cmp.Compare(history.byeCounts[b], history.byeCounts[a]) })
	seatedCount := 0
	for _, size := range sizes {
		seatedCount += size
	}
	seated, byes := players[:seatedCount], players[seatedCount:]
	random.Shuffle(seatedCount, func(i, j int) { seated[i], seated[j] = seated[j], seated[i] })
	for _, size := range sizes {
		tables, seated = append(tables, seated[:size:size]), seated[size:]
	}
	minimizeRepeats(history, tables, random)
	return tables, byes
}

// The parameters of the simulated annealing.
const (
	baseSwapCount      = 20_000
	swapCountPerTable  = 4_000
	initialTemperature = 0.3 // in repeats: at first, about one in 28 swaps that add a repeat is accepted
)

// minimizeRepeats swaps players between tables by simulated annealing, and stops early if no pair repeats.
func minimizeRepeats(history *History, tables [][]int, random *rand.Rand) {
	if len(tables) < 2 {
		return
	}
	repeatCount := history.CountRepeats(tables)
	swapCount := baseSwapCount + swapCountPerTable*len(tables)
	for remainingCount := swapCount; remainingCount > 0 && repeatCount > 0; remainingCount-- {
		tableIndex := random.IntN(len(tables))
		first, second := tables[tableIndex], tables[(tableIndex+1+random.IntN(len(tables)-1))%len(tables)]
		i, j := random.IntN(len(first)), random.IntN(len(second))
		change := history.countMeetings(first[i], second, j) + history.countMeetings(second[j], first, i) -
			history.countMeetings(first[i], first, i) - history.countMeetings(second[j], second, j)
		temperature := initialTemperature * float64(remainingCount) / float64(swapCount)
		if change <= 0 || float64(change) < temperature*random.ExpFloat64() {
			first[i], second[j] = second[j], first[i]
			repeatCount += change
		}
	}
}
