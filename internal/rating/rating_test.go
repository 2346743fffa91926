package rating

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

// The expected values are those that the tests of openskill.js publish for its Plackett-Luce model.
func TestUpdateMatchesTheReferenceImplementation(t *testing.T) {
	a, b, c, d := Skill{29.182, 4.782}, Skill{27.174, 4.922}, Skill{16.672, 6.217}, NewSkill()
	newTeam := func(rank int, members ...Skill) team { return team{members: members, weight: 1, rank: rank} }
	for name, test := range map[string]struct {
		teams    []team
		expected []Skill
	}{
		"two new players": {
			[]team{newTeam(2, d), newTeam(1, d)},
			[]Skill{{22.364610506859503, 8.06590141354368}, {27.635389493140497, 8.06590141354368}},
		},
		"four players": {
			[]team{newTeam(1, a), newTeam(2, b), newTeam(3, c), newTeam(4, d)},
			[]Skill{{30.210227447000438, 4.765617924939384}, {27.644725221915632, 4.883479590134575}, {17.4036218889969, 6.101259408259549}, {19.21460876538932, 7.854669920480409}},
		},
		"two teams": {
			[]team{newTeam(1, a, b), newTeam(2, c, d)},
			[]Skill{{29.607340941337068, 4.755311788972862}, {27.624602782532037, 4.892807828777459}, {15.953170429143093, 6.125902065139878}, {23.70858117648013, 8.111707446126035}},
		},
		"a tie": {
			[]team{newTeam(2, Skill{15, initialDeviation}), newTeam(4, Skill{20, initialDeviation}), newTeam(2, d), newTeam(1, Skill{30, initialDeviation})},
			[]Skill{{15.340043358359136, 8.213141619804967}, {18.007678675484204, 8.189033933813437}, {24.25801928251219, 8.166918055585525}, {32.39425868364447, 8.247687230833794}},
		},
	} {
		for i, actual := range slices.Concat(updateSkills(test.teams)...) {
			if expected := test.expected[i]; !(math.Abs(actual.Mean-expected.Mean)+math.Abs(actual.Deviation-expected.Deviation) < 1e-9) {
				t.Errorf("%s: player %d has %v, expected %v", name, i, actual, expected)
			}
		}
	}
}

func TestPointsAfterOneGameOfNewPlayers(t *testing.T) {
	for name, test := range map[string]struct {
		sides    string // one letter for each player
		outcomes []Outcome
		expected []int
	}{
		"a solo win":                       {"abcdef", []Outcome{Won, Lost, Lost, Lost, Lost, Lost}, []int{1101, 980, 980, 980, 980, 980}},
		"allies divide a win or a loss":    {"aabbcc", []Outcome{Won, Won, Lost, Lost, Lost, Lost}, []int{1074, 1074, 963, 963, 963, 963}},
		"two sides share a win":            {"abcdef", []Outcome{Won, Won, Lost, Lost, Lost, Lost}, []int{1041, 1041, 980, 980, 980, 980}},
		"a prediction leaves out the ally": {"aabcde", []Outcome{Won, Lost, Lost, Lost, Lost, Lost}, []int{1101, 980, 980, 980, 980, 980}},
		"a forfeit is worse than a loss":   {"abcdef", []Outcome{Won, Lost, Lost, Lost, Lost, Forfeited}, []int{1101, 986, 986, 986, 986, 955}},
		"everyone wins":                    {"ab", []Outcome{Won, Won}, []int{1000, 1000}},
	} {
		var players []Player
		for i, outcome := range test.outcomes {
			players = append(players, Player{Skill: NewSkill(), Outcome: outcome, Side: test.sides[i : i+1]})
		}
		var actual []int
		for _, skill := range RateGame(players) {
			actual = append(actual, ToPoints(skill.Mean))
		}
		if !slices.Equal(actual, test.expected) {
			t.Errorf("%s: points %v, expected %v", name, actual, test.expected)
		}
	}
}

// simulateGame returns the six players of a game between indexes, with random alliances, shared wins and forfeits.
// A side's performance is its average strength plus Gaussian noise, which is not the model that the ratings assume.
func simulateGame(random *rand.Rand, indexes []int, strengths []float64, skills []Skill) []Player {
	players := make([]Player, len(indexes))
	performances := make([]float64, len(indexes))
	for i := 0; i < len(indexes); i += 2 {
		players[i].Side, players[i+1].Side = strconv.Itoa(i), strconv.Itoa(i+1)
		performances[i], performances[i+1] = strengths[indexes[i]]+random.NormFloat64(), strengths[indexes[i+1]]+random.NormFloat64()
		if isAllied := random.IntN(3) > 0; isAllied {
			players[i+1].Side = players[i].Side
			performances[i] = (strengths[indexes[i]]+strengths[indexes[i+1]])/2 + random.NormFloat64()
			performances[i+1] = performances[i]
		}
	}
	const sharedWinMargin = 0.05
	for i := range players {
		players[i].Skill = skills[indexes[i]]
		switch {
		case random.IntN(50) == 0:
			players[i].Outcome = Forfeited
		case performances[i] < slices.Max(performances)-sharedWinMargin:
			players[i].Outcome = Lost
		}
	}
	return players
}

// computeRankCorrelation returns Spearman's correlation between the indexes of skills and their means.
func computeRankCorrelation(skills []Skill) float64 {
	sorted := slices.SortedFunc(slices.Values(skills), func(a, b Skill) int { return cmp.Compare(a.Mean, b.Mean) })
	var squaredDistanceSum float64
	for index, skill := range skills {
		squaredDistanceSum += math.Pow(float64(index-slices.Index(sorted, skill)), 2)
	}
	count := float64(len(skills))
	return 1 - 6*squaredDistanceSum/(count*(count*count-1))
}

func TestRatingsRecoverTheOrderOfKnownStrengths(t *testing.T) {
	const playerCount, seatCount = 30, 6
	strengths := make([]float64, playerCount) // ascending, over two deviations of a game's noise
	for i := range strengths {
		strengths[i] = 2 * float64(i) / playerCount
	}
	for gamesPerPlayer, expectedMinimum := range map[int]float64{30: 0.6, 200: 0.85} {
		for seed := range uint64(10) {
			random := rand.New(rand.NewPCG(seed, 0))
			skills := slices.Repeat([]Skill{NewSkill()}, playerCount)
			for range gamesPerPlayer * playerCount / seatCount {
				indexes := random.Perm(playerCount)[:seatCount]
				for i, skill := range RateGame(simulateGame(random, indexes, strengths, skills)) {
					skills[indexes[i]] = skill
				}
			}
			actual := computeRankCorrelation(skills)
			t.Logf("%d games each, seed %d: rank correlation %.3f", gamesPerPlayer, seed, actual)
			if !(actual >= expectedMinimum) {
				t.Errorf("%d games each, seed %d: rank correlation %.3f, expected at least %.2f", gamesPerPlayer, seed, actual, expectedMinimum)
			}
		}
	}
}
