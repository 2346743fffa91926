package sim_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"arrakis/bot"
	"arrakis/bot/eval"
	"arrakis/bot/sim"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/preset"
	"arrakis/dune/verb"
)

func newBotFactory(level bot.Level) func(uint64) *bot.Bot {
	return func(seed uint64) *bot.Bot {
		created := bot.New(level, seed)
		created.PlayoutLimit = 2
		if level == bot.Hard && *gameMultiplier == 1 {
			created.PlayoutLimit = 1 // this skips the search, which takes most of the time
		}
		return created
	}
}

func runSelfPlay(t *testing.T, batch sim.Batch, level bot.Level, isChecked bool) sim.Report {
	t.Helper()
	batch.OnGameEnd = func(outcome sim.Outcome) {
		if outcome.Failure != nil {
			t.Error(outcome.Failure)
		}
	}
	report, err := batch.RunSelfPlay(t.Context(), newBotFactory(level), isChecked)
	if err != nil {
		t.Fatal(err)
	}
	report.Seconds = 0
	return report
}

func TestEveryLevelFinishesEveryRuleSet(t *testing.T) {
	for _, rules := range sim.RuleSetNames() {
		for _, level := range bot.Levels {
			if level == bot.Brutal && *gameMultiplier == 1 && !slices.Contains([]string{"everything", "house-rules", "second-edition"}, rules) {
				continue // it adds only the search to what hard runs
			}
			report := runSelfPlay(t, sim.Batch{RuleSetName: rules, Seed: 3, GameCount: *gameMultiplier}, level, level == bot.Random)
			if report.GameCount != *gameMultiplier || report.TurnCount < report.GameCount || len(report.WinsByFaction) == 0 {
				t.Errorf("%s with %s: %+v", rules, level, report)
			}
		}
	}
}

func TestTheSeedAloneDecidesTheGames(t *testing.T) {
	batch := sim.Batch{RuleSetName: "random", Seed: 4, GameCount: 8}
	expected := runSelfPlay(t, batch, bot.Medium, false)
	batch.WorkerCount = 3
	if diff := cmp.Diff(expected, runSelfPlay(t, batch, bot.Medium, true)); diff != "" {
		t.Errorf("the report depends on workers, checks or saves:\n%s", diff)
	}
	batch.GameCount = 5
	head := runSelfPlay(t, batch, bot.Medium, false)
	batch.FirstGameNumber, batch.GameCount = 5, 3
	if tail := runSelfPlay(t, batch, bot.Medium, false); head.MoveCount+tail.MoveCount != expected.MoveCount {
		t.Errorf("replayed in two parts, the games take %d and %d moves, not %d", head.MoveCount, tail.MoveCount, expected.MoveCount)
	}
}

func TestDeals(t *testing.T) {
	twoFactions := []catalog.Faction{catalog.Ecaz, catalog.Guild}
	for _, testCase := range []struct {
		deals            sim.GameSpec
		expectedError    string
		seatCount        int
		requiredFactions []catalog.Faction
	}{
		{deals: sim.GameSpec{RuleSetName: " Basic "}, seatCount: 6, requiredFactions: []catalog.Faction{catalog.Fremen}},
		{deals: sim.GameSpec{RuleSetName: "choam-richese", PlayerCount: 3}, seatCount: 3, requiredFactions: []catalog.Faction{catalog.CHOAM, catalog.Richese}},
		{deals: sim.GameSpec{RuleSetName: "random", RequiredFactions: twoFactions}, seatCount: 2, requiredFactions: twoFactions},
		{deals: sim.GameSpec{RuleSetName: "advanced", RequiredFactions: twoFactions, PlayerCount: 5}, seatCount: 5, requiredFactions: twoFactions},
		{deals: sim.GameSpec{RuleSetName: "server-classic", PlayerCount: 9}, seatCount: 9, requiredFactions: preset.BaseFactions.List()},
		{deals: sim.GameSpec{RuleSetName: "expert"}, expectedError: `unknown rule set "expert"`},
		{deals: sim.GameSpec{RuleSetName: "basic", PlayerCount: 13}, expectedError: "2 to 12 players"},
		{deals: sim.GameSpec{RuleSetName: "basic", RequiredFactions: twoFactions[:1]}, expectedError: "2 to 12 factions"},
		{deals: sim.GameSpec{RuleSetName: "basic", RequiredFactions: append(twoFactions, catalog.Fremen), PlayerCount: 2}, expectedError: "do not fit"},
		{deals: sim.GameSpec{RuleSetName: "basic", RequiredFactions: append(twoFactions, catalog.Guild)}, expectedError: "only one seat"},
	} {
		const gameCount = 4
		report, err := sim.Batch{GameSpec: testCase.deals, GameCount: gameCount}.RunSelfPlay(t.Context(), newBotFactory(bot.Easy), false)
		if (err == nil) != (testCase.expectedError == "") || err != nil && !strings.Contains(err.Error(), testCase.expectedError) {
			t.Errorf("%+v: %v", testCase.deals, err)
		}
		seatCount := 0
		for _, count := range report.GamesByFaction {
			seatCount += count
		}
		for _, f := range testCase.requiredFactions {
			if report.GamesByFaction[f] != gameCount || seatCount != gameCount*testCase.seatCount {
				t.Errorf("%+v seats %v", testCase.deals, report.GamesByFaction)
			}
		}
	}
}

func TestFailuresAreReported(t *testing.T) {
	for cause, corrupt := range map[string]func(*engine.Game, *engine.Move){
		"state check":      func(g *engine.Game, _ *engine.Move) { g.Deck.Pop() },
		"panic: broken":    func(*engine.Game, *engine.Move) { panic("broken") },
		"move was refused": func(_ *engine.Game, m *engine.Move) { m.Amount = -1 },
	} {
		failure := sim.Match{
			RuleSetName: "basic", GameNumber: 17, ValidatesState: true,
			GetContender: sim.UseBots(func(_ int, seed uint64) *bot.Bot { return bot.New(bot.Medium, seed) }),
			BeforeMove: func(g *engine.Game, m *engine.Move) {
				if m.Verb == verb.Bid {
					corrupt(g, m)
				}
			},
		}.Play(t.Context()).Failure
		if failure == nil {
			t.Fatalf("no failure was reported for %q", cause)
		}
		for _, expected := range []string{"game 17", cause, "turn 1, bidding", "next-lot", `"do":"bid"`} {
			if !strings.Contains(failure.Error(), expected) {
				t.Errorf("the report lacks %q:\n%v", expected, failure)
			}
		}
	}
}

func TestABatchStopsWhenInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	batch := sim.Batch{RuleSetName: "basic", GameCount: 1000, OnGameEnd: func(sim.Outcome) { cancel() }}
	if report, err := batch.RunSelfPlay(ctx, newBotFactory(bot.Medium), false); report.GameCount != 1 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d games, %v", report.GameCount, err)
	}
}

func TestArena(t *testing.T) {
	runArena := func(first, second bot.Level, games int) sim.ArenaResult {
		result, err := sim.Arena{
			RuleSetName: "advanced", Seed: 5, GameCount: games,
			First: sim.Contender{NewBot: newBotFactory(first)}, Second: sim.Contender{NewBot: newBotFactory(second)},
		}.Run(t.Context())
		if err != nil || result.FailedCount > 0 || result.GameCount != games+games%2 || result.LowerBound >= result.WinShare || result.UpperBound < result.WinShare {
			t.Fatalf("%s against %s: %+v, %v", first, second, result, err)
		}
		return result
	}
	if mirror := runArena(bot.Medium, bot.Medium, 19); mirror.WinShare != 0.5 {
		t.Errorf("share of a level against itself = %v, expected 0.5", mirror.WinShare)
	}
	for _, matchup := range []struct {
		higher, lower bot.Level
		games         int
	}{{bot.Easy, bot.Random, 30}, {bot.Medium, bot.Easy, 300}, {bot.Hard, bot.Easy, 30}} {
		if result := runArena(matchup.higher, matchup.lower, matchup.games); result.LowerBound <= 0.5 {
			t.Errorf("%s does not beat %s: %+v", matchup.higher, matchup.lower, result)
		}
	}
}

func TestTuningIsReproducibleAndLearns(t *testing.T) {
	var tuned [2]*eval.Weights
	for i := range tuned {
		var err error
		tuned[i], err = (sim.Batch{RuleSetName: "random", GameCount: 40, WorkerCount: 1 + 2*i}).TrainNetwork(t.Context())
		if err != nil {
			t.Fatal(err)
		}
	}
	if *tuned[0] != *tuned[1] {
		t.Error("the weights depend on the number of workers")
	}
	var evaluator eval.Evaluator
	evaluator.Reset(tuned[0])
	position := eval.NewPosition(dunetest.NewGame(t, `turn=3 phase=battle emperor.forces={arrakeen:10=5 carthag:11=5 tueks-sietch:5=5} atreides={} harkonnen={}`).Game, 0)
	if chances := evaluator.Evaluate(&position); chances.Total(catalog.Emperor) < 2*chances.Total(catalog.Atreides) {
		t.Errorf("the trained weights do not favour three strongholds: %+v", chances)
	}
}
