package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"arrakis/bot"
)

// auditCommand ranks the kinds of decision by the chance of winning that a level loses at them.
type auditCommand struct {
	batchFlags
	Bots   bot.Level `default:"hard" enum:"easy,medium,hard,brutal" help:"The level of every seat: ${enum}."`
	Worlds uint16    `default:"24" help:"In how many sampled worlds each alternative is played out."`
}

func (c *auditCommand) Run(ctx context.Context) error {
	if c.Worlds == 0 {
		return errors.New("--worlds must be at least 1")
	}
	reduceGCFrequency()
	batch := c.newBatch()
	batch.OnGameEnd = c.newProgressReporter(c.Games, func(dealIndex int) string {
		return fmt.Sprintf("arrakis sim %s --bots %s --check", c.formatDealFlags(dealIndex), c.Bots)
	})
	losses, err := batch.RunAudit(ctx, c.Bots, int(c.Worlds))
	if err != nil {
		return err
	}
	return c.printResult(losses, func() {
		fmt.Printf("%-24s %8s %8s %14s\n", "step", "samples", "choices", "points lost")
		for _, loss := range losses {
			fmt.Printf("%-24s %8d %8.1f %7.1f ± %.1f\n", loss.StepName, loss.SampleCount, loss.ChoicesPerGame, 100*loss.LossPerGame, 100*loss.StandardError)
		}
		const exampleCount = 5
		for _, loss := range losses[:min(len(losses), exampleCount)] {
			example, _ := json.Marshal(loss.WorstDecision)
			fmt.Printf("worst at %s: %s\n", loss.StepName, example)
		}
	}, 0)
}
