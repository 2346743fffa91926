package rating

import (
	"math"
	"slices"
)

// An Outcome is how a game ended for one player. A lower value is better.
type Outcome int

// The outcomes.
const (
	Won Outcome = iota
	Lost
	// Forfeited is the outcome of a player who left their seat to a bot or a substitute, even if the seat won.
	Forfeited
)

// A Player is one participant of a game.
type Player struct {
	Skill   Skill // before the game
	Outcome Outcome
	// Side is equal for allies, and differs between all other players.
	Side string
}

// RateGame returns the skills of players after their game.
//
// Allies with one outcome form a team with their average strength, because an alliance needs more strongholds than a
// single player and is not twice as likely to win. Each of two allies therefore gains or loses about half as much.
// Sides that share a win tie for the first rank.
func RateGame(players []Player) []Skill {
	var teams []team
	var playerIndexesByTeam [][]int
	for i, player := range players {
		teamIndex := slices.IndexFunc(playerIndexesByTeam, func(indexes []int) bool {
			member := players[indexes[0]]
			return member.Side == player.Side && member.Outcome == player.Outcome && player.Outcome != Forfeited
		})
		if teamIndex < 0 {
			teamIndex = len(teams)
			teams = append(teams, team{rank: int(player.Outcome)})
			playerIndexesByTeam = append(playerIndexesByTeam, nil)
		}
		t := &teams[teamIndex]
		t.members = append(t.members, player.Skill)
		t.weight = 1 / float64(len(t.members))
		playerIndexesByTeam[teamIndex] = append(playerIndexesByTeam[teamIndex], i)
	}
	skills := make([]Skill, len(players))
	for teamIndex, members := range updateSkills(teams) {
		for memberIndex, skill := range members {
			skills[playerIndexesByTeam[teamIndex][memberIndex]] = skill
		}
	}
	return skills
}

// pointsPerMean scales a skill so that a new player has 1,000 points.
const pointsPerMean = 1000 / initialMean

// ToPoints converts the mean of a skill to the number that players see.
func ToPoints(mean float64) int { return int(math.Round(mean * pointsPerMean)) }
