package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"arrakis/bot"
	"arrakis/bot/protocol"
	"arrakis/bot/sim"
	"arrakis/dune/enum"
)

const (
	agentPrefix = "exec:"
	// maxPrintedFaultCount limits the faults that are printed for one agent. All are counted.
	maxPrintedFaultCount = 3
)

type arenaCommand struct {
	FirstSide  string `arg:"" name:"a" help:"The side whose share is reported: random, gentle, easy, medium, hard, brutal, or exec:COMMAND for an agent."`
	SecondSide string `arg:"" name:"b" help:"The side that it plays against."`
	batchFlags
	searchBudgetFlags
	recordFlag
	RivalThink    time.Duration `placeholder:"DURATION" help:"--think for the second level alone."`
	RivalPlayouts uint16        `placeholder:"N" help:"--playouts for the second level alone."`
	Solo          bool          `help:"Give the first side one seat instead of half. Each deal is played once for each seat."`
	Timeout       time.Duration `default:"5s" help:"How long an agent may take to start, and over one decision."`
}

// getRivalBudget returns the second level's search budget, and the command-line flags that reproduce it.
func (c *arenaCommand) getRivalBudget() (budget searchBudgetFlags, flags string) {
	if c.RivalPlayouts > 0 {
		flags = fmt.Sprint(" --rival-playouts ", c.RivalPlayouts)
	}
	return cmp.Or(searchBudgetFlags{c.RivalThink, c.RivalPlayouts}, c.searchBudgetFlags), flags
}

// newContender returns the player that side names.
func (c *arenaCommand) newContender(side string, budget searchBudgetFlags) (sim.Contender, error) {
	commandLine, isAgent := strings.CutPrefix(strings.TrimSpace(side), agentPrefix)
	if !isAgent {
		level := bot.Level(enum.NormalizeName(side))
		if !slices.Contains(bot.Levels, level) {
			return sim.Contender{}, fmt.Errorf("a side is one of %v, or %sCOMMAND, not %q", bot.Levels, agentPrefix, side)
		}
		return sim.Contender{NewBot: budget.newBotFactory(level)}, nil
	}
	if c.Timeout <= 0 {
		return sim.Contender{}, errors.New("--timeout must be above 0")
	}
	pool, err := protocol.NewPool(commandLine, c.Timeout, os.Stderr)
	if err != nil {
		return sim.Contender{}, err
	}
	faultCount := 0
	pool.OnFault = func(fault *protocol.Fault) {
		faultCount++
		if faultCount <= maxPrintedFaultCount {
			fmt.Fprintf(os.Stderr, "%s: %v\n", side, fault)
		}
	}
	return sim.Contender{Agents: pool, AgentCommand: commandLine}, nil
}

func (c *arenaCommand) Run(ctx context.Context) error {
	reduceGCFrequency()
	rivalBudget, extraFlags := c.getRivalBudget()
	first, firstErr := c.newContender(c.FirstSide, c.searchBudgetFlags)
	second, secondErr := c.newContender(c.SecondSide, rivalBudget)
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return err
	}
	if c.Solo {
		extraFlags += " --solo"
	}
	first.Side, second.Side = "a", "b"
	arena := sim.Arena{Batch: c.newBatch(), First: first, Second: second, IsSolo: c.Solo}
	arena.OnGameEnd = c.newProgressReporter(arena.CountGames(), func(dealIndex int) string {
		return fmt.Sprintf("arrakis arena %q %q %s%s%s", c.FirstSide, c.SecondSide, c.formatDealFlags(dealIndex), c.formatPlayoutsFlag(), extraFlags)
	})
	var result sim.ArenaResult
	err := c.runWithRecording(ctx, &arena.Batch, func(ctx context.Context) (err error) {
		result, err = arena.Run(ctx)
		return err
	})
	if err != nil {
		return err
	}
	return c.printResult(result, func() {
		fmt.Printf("%s took %.1f%% of the winning seats against %s in %d games (95%% interval: %.1f%% to %.1f%%)\n",
			c.FirstSide, 100*result.WinShare, c.SecondSide, result.GameCount, 100*result.LowerBound, 100*result.UpperBound)
		if c.Solo {
			fmt.Printf("It had %.1f%% of the seats\n", 100*result.SeatShare)
		}
		printAgentStatistics(c.FirstSide, result.FirstAgent)
		printAgentStatistics(c.SecondSide, result.SecondAgent)
	}, result.FailedCount)
}

func printAgentStatistics(side string, statistics *protocol.Statistics) {
	if statistics == nil {
		return
	}
	fmt.Printf("%s: %d decisions, %d replaced by the default move", side, statistics.DecisionCount, statistics.DefaultedCount)
	for _, kind := range slices.Sorted(maps.Keys(statistics.FaultsByKind)) {
		fmt.Printf("; %s: %d", kind, statistics.FaultsByKind[kind])
	}
	fmt.Println()
}
