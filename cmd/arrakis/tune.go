package main

import (
	"context"
	"os"
)

// tuneCommand fits the evaluation weights. Its defaults are the settings of the built-in weights.
type tuneCommand struct {
	Games   int    `default:"100000" help:"How many games to learn from."`
	Seed    uint64 `default:"1000" help:"The same seed gives the same weights."`
	Workers int    `placeholder:"N" help:"Games played at once (default: one for each core)."`
}

func (c *tuneCommand) Run(ctx context.Context) error {
	flags := batchFlags{Rules: "random", Games: c.Games, Seed: c.Seed, Workers: c.Workers}
	if err := flags.Validate(); err != nil {
		return err
	}
	batch := flags.newBatch()
	batch.OnGameEnd = flags.newProgressReporter(c.Games, func(int) string { return "run this command again" })
	weights, err := batch.TrainNetwork(ctx)
	if err != nil {
		return err
	}
	_, err = os.Stdout.Write(weights.FormatJSON())
	return err
}
