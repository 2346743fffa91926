package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

var baseFactions = enum.SetBelow(catalog.Ixians)

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestTableSizes(t *testing.T) {
	for _, test := range []struct {
		playerCount, seatCount         int
		expectedBalanced, expectedFull []int
	}{
		{0, 6, nil, nil},
		{1, 6, nil, nil},
		{4, 6, []int{4}, []int{4}},
		{7, 6, []int{4, 3}, []int{6}},
		{14, 6, []int{5, 5, 4}, []int{6, 6}},
		{5, 2, []int{2, 2}, []int{2, 2}},
		{25, 12, []int{9, 8, 8}, []int{12, 12}},
	} {
		balanced, full := ListBalancedSizes(test.playerCount, test.seatCount), ListFullSizes(test.playerCount, test.seatCount)
		if !slices.Equal(balanced, test.expectedBalanced) || !slices.Equal(full, test.expectedFull) {
			t.Errorf("%+v: balanced sizes are %v and full sizes are %v", test, balanced, full)
		}
	}
}

func TestEveryPlayerHasOneSeatOrBye(t *testing.T) {
	for playerCount := range 40 {
		for seatCount := 2; seatCount <= 12; seatCount++ {
			tables, byes := AssignTables(NewHistory(playerCount), ListBalancedSizes(playerCount, seatCount), newRandom(1))
			players := slices.Concat(append(tables, byes)...)
			slices.Sort(players)
			if len(players) != playerCount || len(slices.Compact(players)) != playerCount || len(byes) > 1 {
				t.Fatalf("%d players at %d seats: tables %v, byes %v", playerCount, seatCount, tables, byes)
			}
		}
	}
}

func TestByesRotate(t *testing.T) {
	history, random := NewHistory(14), newRandom(2)
	for range 7 {
		_, byes := AssignTables(history, ListFullSizes(14, 6), random)
		for _, player := range byes {
			history.AddBye(player)
		}
	}
	if expected := slices.Repeat([]int{1}, 14); !slices.Equal(history.byeCounts, expected) {
		t.Errorf("bye counts are %v, expected one each", history.byeCounts)
	}
}

// playSeason pairs roundCount rounds at tables of six, and returns the history, the repeated opponents and the repeated factions.
// With isRandom, the pairing ignores the history.
func playSeason(playerCount, roundCount int, isRandom bool) (history *History, repeatCount, factionRepeatCount int) {
	history, random := NewHistory(playerCount), newRandom(3)
	knownHistory := history
	if isRandom {
		knownHistory = NewHistory(playerCount)
	}
	for range roundCount {
		tables, _ := AssignTables(knownHistory, ListBalancedSizes(playerCount, 6), random)
		repeatCount += history.CountRepeats(tables)
		for _, table := range tables {
			factions := AssignFactions(knownHistory, table, baseFactions, random)
			history.AddTable(table)
			for i, player := range table {
				factionRepeatCount += min(history.factionCounts[player][factions[i]], 1)
				history.AddFaction(player, factions[i])
			}
		}
	}
	return history, repeatCount, factionRepeatCount
}

func TestPairingRepeatsLessThanRandomPairing(t *testing.T) {
	for _, test := range []struct{ playerCount, roundCount, maxRepeatCount int }{{14, 3, 15}, {36, 3, 0}, {60, 5, 0}, {500, 10, 0}} {
		_, actual, actualFactions := playSeason(test.playerCount, test.roundCount, false)
		_, random, randomFactions := playSeason(test.playerCount, test.roundCount, true)
		t.Logf("%+v: %d repeated opponents (random: %d), %d repeated factions (random: %d)", test, actual, random, actualFactions, randomFactions)
		if actual >= random || actual > test.maxRepeatCount || actualFactions >= randomFactions {
			t.Errorf("%+v: too many repeats", test)
		}
	}
}

func TestOneTablePlaysEveryFactionOnce(t *testing.T) {
	if _, _, factionRepeatCount := playSeason(6, 6, false); factionRepeatCount != 0 {
		t.Errorf("%d factions were repeated in six rounds", factionRepeatCount)
	}
}

func TestAssignFactionsReturnsEachFactionOnce(t *testing.T) {
	history, all := NewHistory(2), enum.SetBelow(catalog.NumFactions)
	for faction := range all.Without(catalog.Ecaz).All() {
		history.AddFaction(1, faction)
	}
	actual := AssignFactions(history, []int{0, 1}, all, newRandom(4))
	if actual[1] != catalog.Ecaz || len(actual) != all.Len() || enum.SetOf(actual...) != all {
		t.Errorf("factions are %v, expected all twelve with Ecaz second", actual)
	}
}

// BenchmarkPairRound pairs one more round of 500 players. After 39 rounds, the search runs to its limit.
func BenchmarkPairRound(b *testing.B) {
	for _, roundCount := range []int{9, 39} {
		b.Run(fmt.Sprintf("round=%d", roundCount+1), func(b *testing.B) {
			history, _, _ := playSeason(500, roundCount, false)
			sizes, random := ListBalancedSizes(500, 6), newRandom(5)
			var tables [][]int
			for b.Loop() {
				tables, _ = AssignTables(history, sizes, random)
				for _, table := range tables {
					AssignFactions(history, table, enum.SetBelow(catalog.NumFactions), random)
				}
			}
			randomTables, _ := AssignTables(NewHistory(500), sizes, random)
			b.ReportMetric(float64(history.CountRepeats(tables)), "repeats")
			b.ReportMetric(float64(history.CountRepeats(randomTables)), "random-repeats")
		})
	}
}
