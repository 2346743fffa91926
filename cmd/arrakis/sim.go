package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune/catalog"
)

// batchFlags are the flags of every command that plays bot games.
type batchFlags struct {
	Rules    string            `default:"advanced" placeholder:"SET" help:"A preset such as basic, advanced, server-classic or second-edition; an expansion or module such as choam-richese; everything; or a different mix in each game: random, house-rules (default: ${default})."`
	Factions []catalog.Faction `placeholder:"FACTION" help:"Factions that play in every game."`
	Players  int               `placeholder:"N" help:"Seats in each game, from 2 to 12 (default: as many as --factions, or 6)."`
	Games    int               `default:"100" help:"How many games to play."`
	Seed     uint64            `default:"1" help:"The same seed gives the same games."`
	First    int               `placeholder:"N" help:"The number of the first deal, to replay one (default: 0)."`
	Workers  int               `placeholder:"N" help:"Games played at once (default: one for each core)."`
	JSON     bool              `name:"json" help:"Print the result as JSON."`
}

func (f *batchFlags) Validate() error {
	if f.Games < 1 || f.Games > 100_000_000 || f.Workers < 0 || f.First < 0 {
		return errors.New("--games is from 1 to 100,000,000, and --workers and --first cannot be negative")
	}
	return nil
}

func (f *batchFlags) newBatch() sim.Batch {
	return sim.Batch{
		RuleSetName: f.Rules, RequiredFactions: f.Factions, PlayerCount: f.Players, Seed: f.Seed,
		FirstGameNumber: f.First, GameCount: f.Games, WorkerCount: cmp.Or(f.Workers, runtime.GOMAXPROCS(0)),
	}
}

// newProgressReporter returns a function for Batch.OnGameEnd. It shows progress on a terminal, and prints the first
// three failures in full, each followed by the result of formatReplayCommand.
func (f *batchFlags) newProgressReporter(gameCount int, formatReplayCommand func(dealIndex int) string) func(sim.Outcome) {
	bar := progressbar.NewOptions(gameCount, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(time.Second/5), progressbar.OptionClearOnFinish(), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))))
	failureCount := 0
	return func(outcome sim.Outcome) {
		_ = bar.Add(1)
		if outcome.Failure == nil {
			return
		}
		text := outcome.Failure.Error()
		failureCount++
		if failureCount > 3 {
			text, _, _ = strings.Cut(text, "\n")
			fmt.Fprintln(os.Stderr, text)
			return
		}
		fmt.Fprintf(os.Stderr, "%s\nreplay: %s\n\n", text, formatReplayCommand(outcome.Failure.GameNumber))
	}
}

// formatDealFlags returns the command-line flags that reproduce game dealIndex of the batch.
func (f *batchFlags) formatDealFlags(dealIndex int) string {
	flags := []string{fmt.Sprintf("--rules %s --seed %d --first %d --games 1", f.Rules, f.Seed, dealIndex)}
	if f.Players != 0 {
		flags = append(flags, fmt.Sprint("--players ", f.Players))
	}
	for _, faction := range f.Factions {
		flags = append(flags, "--factions "+faction.String())
	}
	return strings.Join(flags, " ")
}

// printResult prints result as JSON or with printText, and returns an error if failedCount is not 0.
func (f *batchFlags) printResult(result any, printText func(), failedCount int) error {
	if !f.JSON {
		printText()
	} else if err := json.NewEncoder(os.Stdout).Encode(result); err != nil {
		return err
	}
	if failedCount > 0 {
		return fmt.Errorf("%d of the games failed", failedCount)
	}
	return nil
}

// searchBudgetFlags limit the search of the brutal level.
type searchBudgetFlags struct {
	Think    time.Duration `placeholder:"DURATION" help:"How long brutal may think about one move, such as 20ms."`
	Playouts uint16        `placeholder:"N" help:"How many playouts brutal may run for one move. Unlike a time, it gives the same games again (default: 40)."`
}

func (f searchBudgetFlags) newBotFactory(level bot.Level) func(seed uint64) *bot.Bot {
	return func(seed uint64) *bot.Bot {
		b := bot.New(level, seed)
		if level == bot.Brutal {
			b.ThinkTime, b.PlayoutLimit = f.Think, int(f.Playouts)
		}
		return b
	}
}

func (f searchBudgetFlags) formatPlayoutsFlag() string {
	if f.Playouts == 0 {
		return ""
	}
	return fmt.Sprint(" --playouts ", f.Playouts)
}

// reduceGCFrequency speeds up simulations, which allocate much and retain almost nothing.
func reduceGCFrequency() { debug.SetGCPercent(600) }

type simCommand struct {
	batchFlags
	searchBudgetFlags
	recordFlag
	Bots  bot.Level `default:"medium" enum:"random,gentle,easy,medium,hard,brutal" help:"The level of every seat: ${enum}."`
	Check bool      `help:"Check the state after every move, and save and load after one in twenty."`
}

func (c *simCommand) Run(ctx context.Context) error {
	reduceGCFrequency()
	batch := c.newBatch()
	batch.OnGameEnd = c.newProgressReporter(c.Games, func(dealIndex int) string {
		return fmt.Sprintf("arrakis sim %s --bots %s%s --check", c.formatDealFlags(dealIndex), c.Bots, c.formatPlayoutsFlag())
	})
	var report sim.Report
	err := c.runWithRecording(ctx, &batch, func(ctx context.Context) (err error) {
		report, err = batch.RunSelfPlay(ctx, c.newBotFactory(c.Bots), c.Check)
		return err
	})
	if err != nil {
		return err
	}
	return c.printResult(report, func() {
		fmt.Printf("%d games, %d failed: %d turns and %d moves in %.2f s (%.0f turns/s)\n",
			report.GameCount, report.FailedCount, report.TurnCount, report.MoveCount, report.Seconds, float64(report.TurnCount)/report.Seconds)
		columns := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		for _, faction := range slices.Sorted(maps.Keys(report.GamesByFaction)) {
			fmt.Fprintf(columns, "%s\twon %d of %d\t%.1f%%\n", faction.Sheet().Name, report.WinsByFaction[faction], report.GamesByFaction[faction], 100*float64(report.WinsByFaction[faction])/float64(report.GamesByFaction[faction]))
		}
		columns.Flush()
	}, report.FailedCount)
}
