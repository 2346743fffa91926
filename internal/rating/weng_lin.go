// Package rating estimates players' skill from the results of their games. It is pure arithmetic.
//
// The method is the Plackett-Luce update (algorithm 4) of Weng and Lin, "A Bayesian Approximation Method for Online
// Ranking", Journal of Machine Learning Research 12, 2011.
package rating

import "math"

// Skill is a normal distribution over a player's strength.
type Skill struct{ Mean, Deviation float64 }

// The paper's parameters.
const (
	initialMean      = 25.0
	initialDeviation = initialMean / 3
	// performanceDeviation is beta: how much a team's performance in one game varies around its strength.
	performanceDeviation = initialDeviation / 2
	// minVarianceFactor is kappa, which keeps a variance positive.
	minVarianceFactor = 0.0001
)

// driftDeviation is added to each deviation before a game, so that a rating can follow a player who improves.
const driftDeviation = initialDeviation / 100

// NewSkill returns the estimate for a player without games.
func NewSkill() Skill { return Skill{initialMean, initialDeviation} }

// A team is a set of players with one rank.
type team struct {
	members []Skill
	weight  float64 // of each member in the team's strength; 1 in the paper
	rank    int     // lower is better, and teams may tie
}

func (s Skill) varianceAfterDrift() float64 {
	return s.Deviation*s.Deviation + driftDeviation*driftDeviation
}

// computeStrength returns the mean and the variance of the weighted sum of the members' strengths.
func (t team) computeStrength() (mean, variance float64) {
	for _, member := range t.members {
		mean += t.weight * member.Mean
		variance += t.weight * t.weight * member.varianceAfterDrift()
	}
	return mean, variance
}

// updateSkills returns the skills after a game, indexed by team and then by member.
//
// Unlike the paper, it treats the teams in the last rank as unordered rather than tied: that they all lost is no
// evidence that they are equal. The two agree whenever one team is last.
func updateSkills(teams []team) [][]Skill {
	var scale float64 // the paper's c
	lastRank := math.MinInt
	for _, t := range teams {
		_, variance := t.computeStrength()
		scale += variance + performanceDeviation*performanceDeviation
		lastRank = max(lastRank, t.rank)
	}
	scale = math.Sqrt(scale)

	updated := make([][]Skill, len(teams))
	for i, t := range teams {
		var gradient, curvature float64 // of the log-likelihood in t's strength, in units of scale
		for q, chosen := range teams {
			if chosen.rank > t.rank || chosen.rank == lastRank {
				continue
			}
			probability, tieCount := computeChoiceProbability(teams, t, chosen.rank, scale)
			if q == i {
				gradient += 1 / tieCount
			}
			gradient -= probability / tieCount
			curvature += probability * (1 - probability) / tieCount
		}
		_, teamVariance := t.computeStrength()
		damping := math.Sqrt(teamVariance) / scale // the paper's gamma
		for _, member := range t.members {
			variance := member.varianceAfterDrift()
			varianceFactor := 1 - damping*t.weight*t.weight*variance/(scale*scale)*curvature
			updated[i] = append(updated[i], Skill{
				Mean:      member.Mean + t.weight*variance/scale*gradient,
				Deviation: math.Sqrt(variance * max(varianceFactor, minVarianceFactor)),
			})
		}
	}
	return updated
}

// computeChoiceProbability returns the probability that subject beats all teams of rank or worse, and the number of teams with rank.
func computeChoiceProbability(teams []team, subject team, rank int, scale float64) (probability, tieCount float64) {
	subjectMean, _ := subject.computeStrength()
	var oddsSum float64
	for _, t := range teams {
		if t.rank == rank {
			tieCount++
		}
		if t.rank >= rank {
			mean, _ := t.computeStrength()
			oddsSum += math.Exp((mean - subjectMean) / scale)
		}
	}
	return 1 / oddsSum, tieCount
}
