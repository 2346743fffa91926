package main

import (
	"context"
	"os"

	"arrakis/bot"
	"arrakis/bot/protocol"
)

type agentCommand struct {
	Level bot.Level `default:"medium" enum:"random,gentle,easy,medium,hard,brutal" help:"The level to play at: ${enum}."`
	searchBudgetFlags
}

func (c *agentCommand) Run(ctx context.Context) error {
	reduceGCFrequency()
	return protocol.Serve(ctx, os.Stdin, os.Stdout, c.newBotFactory(c.Level))
}
