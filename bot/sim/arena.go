package sim

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"arrakis/bot/protocol"
	"arrakis/dune/state"
)

// Arena is a batch of games between two contenders. Each deal is played several times, with the seats exchanged.
type Arena struct {
	Batch
	First, Second Contender
	// IsSolo gives First one seat instead of half of them.
	IsSolo bool
}

// ArenaResult is the result of one contender against another.
type ArenaResult struct {
	GameCount   int `json:"games"`
	FailedCount int `json:"failed"`
	// WinShare is the first contender's share of the winning seats. LowerBound and UpperBound are its 95% confidence interval.
	WinShare   float64 `json:"share"`
	LowerBound float64 `json:"low"`
	UpperBound float64 `json:"high"`
	// SeatShare is its share of all seats, which WinShare would equal between equals.
	SeatShare   float64              `json:"seat_share"`
	FirstAgent  *protocol.Statistics `json:"agent_a,omitzero"`
	SecondAgent *protocol.Statistics `json:"agent_b,omitzero"`
}

// seatCounts counts some seats, and those of them that the first contender has.
type seatCounts struct{ firstKind, total float64 }

func (c *seatCounts) addSeat(isFirstKind bool) {
	c.total++
	if isFirstKind {
		c.firstKind++
	}
}

func (a Arena) countGamesPerDeal() int {
	if a.IsSolo {
		return cmp.Or(a.PlayerCount, len(a.RequiredFactions), state.PrintedSeatCount)
	}
	return 2
}

// CountGames returns GameCount, rounded up to whole deals.
func (a Arena) CountGames() int {
	gamesPerDeal := max(1, a.countGamesPerDeal())
	return (a.GameCount + gamesPerDeal - 1) / gamesPerDeal * gamesPerDeal
}

// Run plays the games, and then closes the contenders' agents.
func (a Arena) Run(ctx context.Context) (ArenaResult, error) {
	a.GameCount = a.CountGames()
	gamesPerDeal := a.countGamesPerDeal()
	var result ArenaResult
	var allSeats seatCounts
	winnersByDeal := make([]seatCounts, a.GameCount/gamesPerDeal)
	err := a.playMatches(ctx, func(i int) Match {
		return Match{GameSpec: a.GameSpec, GameNumber: a.FirstGameNumber + i/gamesPerDeal, GetContender: func(seat, seatCount int) Contender {
			if a.isFirstKindSeat(i, seat, seatCount) {
				return a.First
			}
			return a.Second
		}}
	}, func(i int, outcome Outcome) {
		result.GameCount++
		if outcome.Failure != nil {
			result.FailedCount++
			return
		}
		g := outcome.Game
		for f := range g.Seated.All() {
			isFirstKind := a.isFirstKindSeat(i, g.SeatIndex(f), g.SeatCount)
			allSeats.addSeat(isFirstKind)
			if g.Winners.Has(f) {
				winnersByDeal[i/gamesPerDeal].addSeat(isFirstKind)
			}
		}
	})
	result.WinShare, result.LowerBound, result.UpperBound = confidenceInterval(winnersByDeal)
	result.SeatShare = allSeats.firstKind / max(1, allSeats.total)
	result.FirstAgent, result.SecondAgent = a.First.closeAgents(), a.Second.closeAgents()
	return result, err
}

// isFirstKindSeat reports whether the first contender has seat in a game. Unless IsSolo is set, it has one of each pair
// of adjacent seats, so that smaller tables are also split evenly.
func (a Arena) isFirstKindSeat(gameIndex, seat, seatCount int) bool {
	if a.IsSolo {
		return seat == (a.FirstGameNumber*a.countGamesPerDeal()+gameIndex)%seatCount
	}
	draw := rand.NewPCG(^a.Seed, uint64((a.FirstGameNumber+gameIndex/2)*state.PrintedSeatCount+seat/2)).Uint64()
	return (int(draw&1)+gameIndex+seat)%2 == 0
}

// confidenceInterval returns the first kind's share of the winning seats and its 95% Wilson interval. Allies win
// together and games come in pairs, so the effective sample size is derived from the variance between deals.
func confidenceInterval(scores []seatCounts) (share, low, high float64) {
	var total seatCounts
	for _, s := range scores {
		total.firstKind += s.firstKind
		total.total += s.total
	}
	if total.total == 0 {
		return 0, 0, 1
	}
	share = total.firstKind / total.total
	var variance float64
	for _, s := range scores {
		residual := (s.firstKind - share*s.total) / total.total
		variance += residual * residual
	}
	effectiveSampleSize := float64(len(scores))
	if variance > 1e-12 && effectiveSampleSize > 1 {
		effectiveSampleSize = share * (1 - share) / variance * (effectiveSampleSize - 1) / effectiveSampleSize
	}
	const zScore = 1.96
	center := share + zScore*zScore/(2*effectiveSampleSize)
	halfWidth := zScore * math.Sqrt(share*(1-share)/effectiveSampleSize+zScore*zScore/(4*effectiveSampleSize*effectiveSampleSize))
	return share, max(0, (center-halfWidth)/(1+zScore*zScore/effectiveSampleSize)), min(1, (center+halfWidth)/(1+zScore*zScore/effectiveSampleSize))
}
