package hub

import (
	"context"
	"flag"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"arrakis/bot"
	"arrakis/bot/partner"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/dune/verb"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

var gameCount = flag.Int("games", 1, "the number of games that TestWholeGames plays")

// moveFunc chooses the move of a stubBot.
type moveFunc func(ctx context.Context, level bot.Level) (game.Move, bool)

// stubBot never makes deals.
type stubBot struct {
	chooseMove moveFunc
	level      bot.Level
}

func (b stubBot) ChooseMove(ctx context.Context, _ *game.Game, _ catalog.Faction) (game.Move, bool) {
	return b.chooseMove(ctx, b.level)
}
func (stubBot) AnswerDeal(*game.Game, catalog.Faction, game.Deal) bot.DealAnswer {
	return bot.DealAnswer{}
}
func (stubBot) Consult(*game.Game, catalog.Faction, partner.Input) partner.Outcome {
	return partner.Outcome{}
}
func (stubBot) ProposeDeal(*game.Game, catalog.Faction) (game.Deal, bool) { return game.Deal{}, false }

func (f *fixture) useStubBots(chooseMove moveFunc) {
	f.hub.config.NewBot = func(options table.BotOptions, _ uint64) Bot {
		return stubBot{chooseMove: chooseMove, level: options.Level}
	}
}

func chooseNoMove(context.Context, bot.Level) (game.Move, bool) { return game.Move{}, false }

func TestBotFailures(t *testing.T) {
	for name, chooseMove := range map[string]moveFunc{
		"finds no move":           chooseNoMove,
		"chooses an illegal move": func(context.Context, bot.Level) (game.Move, bool) { return game.Move{Verb: verb.Fly}, true },
		"panics":                  func(context.Context, bot.Level) (game.Move, bool) { panic("test") },
	} {
		runTest(t, "PIT-45 a bot that "+name+" plays the default", func(f *fixture) {
			f.useStubBots(chooseMove)
			f.StartAt(tabletest.LiveClock, "emperor guild", tabletest.ShippingPosition)
			f.WaitUntilPrompt("turn")
			f.Sleep(2 * tabletest.BotDelay)
			f.AssertEqual("the Harkonnen's passes", f.CountEvents("", "shipment-passed")+f.CountEvents("", "movement-passed"), 2)
		})
	}
	runTest(t, "PIT-45 another node plays a bot's turn after the first node stops", func(f *fixture) {
		f.useStubBots(chooseNoMove)
		f.StartAt(tabletest.LiveClock, "emperor guild", tabletest.ShippingPosition)
		f.WaitUntilPrompt("turn")
		f.stopHub()
		other := f.startOtherNode()
		other.Sleep(4 * time.Second)
		f.AssertEqual("the Harkonnen have moved", other.GetPublicTable().MoveNumber > 0, true)
	})
}

func TestBotMovesAfterTheSameDelay(t *testing.T) {
	for name, searchTime := range map[string]time.Duration{
		"a search that ends in time is played": tabletest.BotDelay / 2, "the fast policy replaces a search that ends too late": 2 * tabletest.BotDelay,
	} {
		runTest(t, name, func(f *fixture) {
			f.useStubBots(func(ctx context.Context, level bot.Level) (game.Move, bool) {
				if level != bot.Brutal {
					return game.Move{}, false
				}
				deadline, _ := ctx.Deadline()
				f.AssertEqual("the time budget is below the bot delay", time.Until(deadline) < tabletest.BotDelay, true)
				select {
				case <-time.After(searchTime):
				case <-f.hub.tasks.ctx.Done():
				}
				return *f.ParseMove(tabletest.HarkonnenShipment), true
			})
			f.StartAt(tabletest.LiveClock, tabletest.AllHumans, tabletest.ShippingPosition)
			f.WaitUntilPrompt("turn")
			f.Execute("harkonnen", table.SetAutopilot{Level: bot.Brutal})
			f.Sleep(tabletest.BotDelay - time.Millisecond)
			f.AssertEqual("moves before the delay", f.GetPublicTable().MoveNumber, 0)
			f.Sleep(time.Millisecond)
			f.AssertEqual("moves after the delay", f.GetPublicTable().MoveNumber, 1)
			f.AssertEqual("shipped", f.GetGame().Player(catalog.Harkonnen).Spice == 8, searchTime < tabletest.BotDelay)
		})
	}
}

// TestWholeGames enables every faction and module. One human is on autopilot, and the other switches to it after
// timing out.
func TestWholeGames(t *testing.T) {
	for seed := range byte(*gameCount) {
		runTest(t, fmt.Sprint("seed ", seed), func(f *fixture) {
			f.hub.config.NewSeed = func() [32]byte { return [32]byte{seed} }
			f.CreateLobby(func(s *table.Settings) {
				s.Rules = catalog.PrintedOptions
				s.AllowedFactions = enum.SetBelow(catalog.NumFactions)
				s.FactionAssignment = table.AssignAtRandom
				s.BotDelayMS = 0
			})
			f.Execute("ben", table.JoinTable{Name: "Ben"}, table.SetReady{Ready: true})
			f.Execute("ann", table.AddBot{Level: bot.Random, SeatIndex: new(2)}, table.StartGame{}, table.SetAutopilot{Level: bot.Easy})
			for version := f.getVersion(); version.Status == store.Playing; version = f.getVersion() {
				switch {
				case version.IsPaused() || version.row.WakeAt.IsZero():
					f.Fatalf("the game has stopped at %s", f.GetPromptName())
				case version.MoveNumber > 10_000 || time.Until(version.row.WakeAt) < 0:
					f.Fatalf("the game makes no progress at %s, move %d", f.GetPromptName(), version.MoveNumber)
				case version.Seats[1].HasTimedOut:
					f.Execute("ben", table.SetAutopilot{Level: bot.Medium})
				default:
					f.Sleep(max(time.Millisecond, time.Until(version.row.WakeAt)))
				}
			}
		})
	}
}

// slowPlanner takes planTime for each consultation.
type slowPlanner struct {
	stubBot
	planTime time.Duration
}

func (b slowPlanner) Consult(*game.Game, catalog.Faction, partner.Input) partner.Outcome {
	time.Sleep(b.planTime)
	return partner.Outcome{NeedsPadding: true}
}

func TestPlanningTakesTheSameTimeWhateverTheBotSimulates(t *testing.T) {
	g := game.FromEngine(dunetest.NewGame(t, `phase=movement fremen={} guild={}`).Game)
	synctest.Test(t, func(t *testing.T) {
		for _, planTime := range []time.Duration{0, 300 * time.Millisecond} {
			config := Config{BotPlanTime: time.Second, NewSeed: newRandomSeed, NewBot: func(table.BotOptions, uint64) Bot { return slowPlanner{planTime: planTime} }}
			start := time.Now()
			tableBots{t.Context(), newBotRunner(&config, nil, 1), &cacheEntry{}}.Consult(table.BotOptions{}, g, catalog.Fremen, partner.Input{})
			if elapsed := time.Since(start); elapsed != config.BotPlanTime {
				t.Errorf("a plan of %v takes %v, expected %v", planTime, elapsed, config.BotPlanTime)
			}
		}
	})
}

func TestATurnOfABotWithAHumanAllyIsPadded(t *testing.T) {
	const simulationTime, planTime = 30 * time.Millisecond, time.Second
	g := dunetest.NewGame(t, `phase=movement fremen={ally=emperor} emperor={} harkonnen={}`)
	g.DeclineUntil("turn")
	mover := g.Prompt().Asked.First()
	withAlly := partner.Memory{Ally: catalog.Emperor}
	for name, testCase := range map[string]struct {
		memory   partner.Memory
		faction  catalog.Faction
		move     game.Move
		expected time.Duration
	}{
		"a shipment":        {withAlly, mover, game.Move{Verb: verb.Ship}, planTime},
		"no move":           {withAlly, mover, game.Move{}, planTime},
		"a secret move":     {withAlly, mover, game.Move{Verb: verb.Pledge}, simulationTime},
		"out of its turn":   {withAlly, g.Seated.Without(mover).First(), game.Move{}, simulationTime},
		"with no such ally": {partner.Memory{}, mover, game.Move{Verb: verb.Ship}, simulationTime},
	} {
		synctest.Test(t, func(t *testing.T) {
			chooseMove := func(context.Context, bot.Level) (game.Move, bool) {
				time.Sleep(simulationTime)
				return testCase.move, testCase.move.Verb != verb.None
			}
			config := Config{BotPlanTime: planTime, NewSeed: newRandomSeed, NewBot: func(table.BotOptions, uint64) Bot { return stubBot{chooseMove: chooseMove} }}
			bots := tableBots{t.Context(), newBotRunner(&config, nil, 1), &cacheEntry{}}
			start := time.Now()
			bots.ChooseMove(table.BotOptions{PartnerMemory: testCase.memory}, game.FromEngine(g.Game), testCase.faction)
			if actual := time.Since(start); actual != testCase.expected {
				t.Errorf("%s: the duration is %v, expected %v", name, actual, testCase.expected)
			}
		})
	}
}
