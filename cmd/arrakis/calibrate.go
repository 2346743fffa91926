package main

import (
	"context"
	"fmt"

	"arrakis/analysis/review"
	"arrakis/analysis/review/calibration"
	"arrakis/bot"
)

type calibrateCommand struct {
	batchFlags
	Bots bot.Level `default:"medium" enum:"easy,medium,hard" help:"The level of every seat: ${enum}."`
}

func (c *calibrateCommand) Run(ctx context.Context) error {
	reduceGCFrequency()
	report, err := calibration.Measure(ctx, c.newBatch(), c.Bots, func() review.Model { return bot.NewAnalyst() })
	if err != nil {
		return err
	}
	return c.printResult(report, func() {
		fmt.Println("forecast     won  forecasts")
		for _, bin := range report.Bins {
			if bin.Count > 0 {
				fmt.Printf("%7.1f%% %6.1f%% %10d\n", 100*bin.Forecast, 100*bin.WinRate, bin.Count)
			}
		}
		fmt.Printf("Mean error %.1f points. Brier score %.4f, against %.4f for a constant forecast.\n", 100*report.MeanError, report.BrierScore, report.BaselineBrierScore)
	}, 0)
}
