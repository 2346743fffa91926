// Package calibration compares the chances that a review shows with the results of simulated games.
package calibration

import (
	"cmp"
	"context"
	"math"
	"sync"

	"golang.org/x/sync/errgroup"

	"arrakis/analysis/review"
	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

const (
	binCount = 10
	// sampleInterval is the number of moves between samples. Consecutive positions differ little.
	sampleInterval = 17
)

// Bin sums the forecasts within one tenth of the range of probabilities.
type Bin struct {
	Count    int     `json:"count"`
	Forecast float64 `json:"forecast"` // the mean
	WinRate  float64 `json:"win_rate"`
}

// Report is a calibration curve.
type Report struct {
	Bins [binCount]Bin `json:"bins"`
	// MeanError is the mean distance between Forecast and WinRate, weighted by Count.
	MeanError float64 `json:"mean_error"`
	// BrierScore is the mean squared error of the forecasts. BaselineBrierScore is that of the overall win rate.
	BrierScore         float64 `json:"brier"`
	BaselineBrierScore float64 `json:"baseline_brier"`
}

// Measure plays batch with bots of level, and compares the forecasts of a model with the winners.
func Measure(ctx context.Context, batch sim.Batch, level bot.Level, newModel func() review.Model) (Report, error) {
	if err := batch.Validate(); err != nil {
		return Report{}, err
	}
	getContender := sim.UseBots(func(_ int, seed uint64) *bot.Bot { return bot.New(level, seed) })
	var totals accumulator
	var mutex sync.Mutex
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, batch.WorkerCount))
	for i := 0; i < batch.GameCount && groupCtx.Err() == nil; i++ {
		group.Go(func() error {
			match := sim.Match{GameSpec: batch.GameSpec, GameNumber: batch.FirstGameNumber + i, GetContender: getContender}
			forecasts, outcome := collectForecasts(ctx, match, newModel())
			if outcome.Failure != nil {
				return outcome.Failure
			}
			mutex.Lock()
			defer mutex.Unlock()
			for _, chances := range forecasts {
				for faction := range outcome.Game.Seated.All() {
					totals.addForecast(float64(chances[faction]), outcome.Game.Winners.Has(faction))
				}
			}
			return nil
		})
	}
	err := cmp.Or(group.Wait(), ctx.Err())
	return totals.toReport(), err
}

// collectForecasts plays match, and returns the forecasts of model at every sampleInterval moves.
func collectForecasts(ctx context.Context, match sim.Match, model review.Model) ([]review.Chances, sim.Outcome) {
	var forecasts []review.Chances
	moveCount := match.GameNumber // varies the sampled moves
	match.AfterMove = func(g *engine.Game) {
		moveCount++
		if moveCount%sampleInterval != 0 || g.Over() {
			return
		}
		if chances, ok := model.EstimateChances(game.FromEngine(g)); ok {
			forecasts = append(forecasts, chances)
		}
	}
	outcome := match.Play(ctx)
	return forecasts, outcome
}

type accumulator struct {
	counts                [binCount]int
	forecastSums, winSums [binCount]float64
	squaredErrorSum       float64
}

func (a *accumulator) addForecast(forecast float64, hasWon bool) {
	result := 0.0
	if hasWon {
		result = 1
	}
	bin := min(int(forecast*binCount), binCount-1)
	a.counts[bin]++
	a.forecastSums[bin] += forecast
	a.winSums[bin] += result
	a.squaredErrorSum += (forecast - result) * (forecast - result)
}

func (a *accumulator) toReport() (report Report) {
	var totalCount, winCount, errorSum float64
	for i, count := range a.counts {
		divisor := float64(max(1, count))
		report.Bins[i] = Bin{Count: count, Forecast: a.forecastSums[i] / divisor, WinRate: a.winSums[i] / divisor}
		totalCount += float64(count)
		winCount += a.winSums[i]
		errorSum += math.Abs(a.forecastSums[i] - a.winSums[i])
	}
	totalCount = max(1, totalCount)
	winRate := winCount / totalCount
	report.MeanError, report.BrierScore, report.BaselineBrierScore = errorSum/totalCount, a.squaredErrorSum/totalCount, winRate*(1-winRate)
	return report
}
