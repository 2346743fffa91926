// Package sim plays many games between bots: to find bugs, to measure speed and to compare levels.
package sim

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
)

// Batch is a range of consecutive games, and how to run them.
type Batch struct {
	GameSpec
	FirstGameNumber, GameCount int
	WorkerCount                int
	// OnGameEnd, if set, is called with the outcome of each game, in the order of the games. The calls are not concurrent.
	OnGameEnd func(Outcome)
	// NewRecorder, if set, returns the Recorder of one game.
	NewRecorder func() Recorder
}

// pendingOutcomesPerWorker limits the outcomes that wait for an earlier game to end.
const pendingOutcomesPerWorker = 8

// playMatches plays the batch's matches in parallel, and calls record with each outcome in order.
func (b Batch) playMatches(ctx context.Context, newMatch func(i int) Match, record func(i int, outcome Outcome)) error {
	if err := b.Validate(); err != nil {
		return err
	}
	workerCount := max(1, min(b.WorkerCount, b.GameCount))
	pendingOutcomes := make(chan chan Outcome, pendingOutcomesPerWorker*workerCount)
	go func() {
		defer close(pendingOutcomes)
		var workers errgroup.Group
		workers.SetLimit(workerCount)
		for i := 0; i < b.GameCount && ctx.Err() == nil; i++ {
			outcome := make(chan Outcome, 1)
			pendingOutcomes <- outcome
			workers.Go(func() error {
				match := newMatch(i)
				if b.NewRecorder != nil {
					match.Recorder = b.NewRecorder()
				}
				outcome <- match.Play(ctx)
				return nil
			})
		}
	}()
	gameIndex := 0
	for pending := range pendingOutcomes {
		outcome := <-pending
		if ctx.Err() != nil {
			continue // its searches may have been cut short
		}
		record(gameIndex, outcome)
		if b.OnGameEnd != nil {
			b.OnGameEnd(outcome)
		}
		gameIndex++
	}
	return ctx.Err()
}

// Report summarizes a batch of self-play.
type Report struct {
	GameCount        int                       `json:"games"`
	FailedCount      int                       `json:"failed"`
	TurnCount        int                       `json:"turns"`
	MoveCount        int                       `json:"moves"`
	Seconds          float64                   `json:"seconds"`
	WinsByFaction    map[catalog.Faction]int   `json:"wins"`
	GamesByFaction   map[catalog.Faction]int   `json:"played"`
	GamesByLastTurn  map[int]int               `json:"games_by_last_turn"`
	GamesByWinReason map[catalog.WinReason]int `json:"games_by_win_reason"`
}

// RunSelfPlay plays the batch with one kind of bot in every seat.
func (b Batch) RunSelfPlay(ctx context.Context, newBot func(seed uint64) *bot.Bot, isChecked bool) (Report, error) {
	report := Report{
		WinsByFaction: map[catalog.Faction]int{}, GamesByFaction: map[catalog.Faction]int{},
		GamesByLastTurn: map[int]int{}, GamesByWinReason: map[catalog.WinReason]int{},
	}
	start := time.Now()
	err := b.playMatches(ctx, func(i int) Match {
		return Match{GameSpec: b.GameSpec, GameNumber: b.FirstGameNumber + i, ValidatesState: isChecked, GetContender: func(int, int) Contender { return Contender{NewBot: newBot} }}
	}, func(_ int, outcome Outcome) { report.addOutcome(outcome) })
	report.Seconds = time.Since(start).Seconds()
	return report, err
}

func (r *Report) addOutcome(outcome Outcome) {
	r.GameCount++
	if outcome.Failure != nil {
		r.FailedCount++
		return
	}
	r.TurnCount += outcome.Game.Turn
	r.MoveCount += outcome.MoveCount
	r.GamesByLastTurn[outcome.Game.Turn]++
	r.GamesByWinReason[game.FromEngine(outcome.Game).WinReason()]++
	for f := range outcome.Game.Seated.All() {
		r.GamesByFaction[f]++
		r.WinsByFaction[f] += (outcome.Game.Winners & f.Set()).Len()
	}
}
