package dune_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/scenario"
)

// Release 1.0 wrote each save in testdata/saves-1.0 during a step whose rule has changed since.
func TestSavesOfRelease10ContinueUnderCurrentRules(t *testing.T) {
	getTanks := func(f catalog.Faction) func(*engine.Game) int {
		return func(g *engine.Game) int { return g.Tanks(f).Count() }
	}
	getSpice := func(f catalog.Faction) func(*engine.Game) int {
		return func(g *engine.Game) int { return g.Player(f).Spice }
	}
	for _, test := range []struct {
		name, file string
		moves      []string // a move with the prefix !RULE must be refused under RULE
		measure    func(*engine.Game) int
		expected   int
	}{
		{"FRE-15 a Karama kills all who arrive", "storm-arrival", []string{`harkonnen karama use=cancel`}, getTanks(catalog.Fremen), 4},
		{"FRE-15 otherwise half die", "storm-arrival", nil, getTanks(catalog.Fremen), 2},
		{"BLOW-7 a worm ignores last_blow", "emptied-pile", nil, getTanks(catalog.Atreides), 0},
		{"EMP-3 another gift may follow", "gift-cancelled", []string{`emperor give-spice target=guild amount=2`}, getSpice(catalog.Guild), 2},
		{"HOME-36 the occupier keeps its half", "occupied-income", []string{`guild karama use=cancel`}, getSpice(catalog.Guild), 2},
		{"TLE-34 only that leader is barred", "ghola", []string{
			`guild karama use=cancel`, `!TLE-34 tleilaxu revive-leader leader=lady-jessica`, `tleilaxu revive-leader leader=duncan-idaho`,
		}, func(g *engine.Game) int { return g.DeadLeaders(catalog.Atreides).Len() }, 1},
		{"ALLY-2 the new alliance can end", "new-alliance", []string{`atreides break-alliance`}, func(g *engine.Game) int { return g.Unallied().Len() }, 2},
		{"HOME-57 the draw cannot be cancelled", "occupier-draw", []string{`!HOME-57 emperor karama use=cancel`}, func(g *engine.Game) int { return g.Lots.Len() }, 4},
		{"DISC-3 the Great Maker is ridden, not placed", "great-maker", []string{
			`!DISC-3 fremen place-worm territory=old-gap`, `fremen ride from=reserves forces=3 to=polar-sink`,
		}, func(g *engine.Game) int { return g.Player(catalog.Fremen).TroopsIn(board.PolarSink).Count() }, 3},
	} {
		t.Run(test.name, func(t *testing.T) {
			g := loadSave(t, "testdata/saves-1.0/"+test.file+".json")
			runner := scenario.Runner{Game: game.FromEngine(g), Chance: engine.NoChance{}}
			if err := runner.BeginPhase(); err != nil {
				t.Fatal(err)
			}
			for _, text := range test.moves {
				playOrRefuseMove(t, runner, text)
			}
			if err := errors.Join(runner.DeclineUntil(func() bool { return g.Prompt().Kind == engine.Required }), g.CheckInvariants()); err != nil {
				t.Fatal(err)
			}
			if actual := test.measure(g); actual != test.expected {
				t.Errorf("actual %d, expected %d", actual, test.expected)
			}
		})
	}
}

func loadSave(t *testing.T, path string) *engine.Game {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	g, err := dune.Load(bytes.TrimSpace(data))
	if err != nil {
		t.Fatal(err)
	}
	return g.Engine()
}

// playOrRefuseMove plays text, or asserts on a copy of the game that "!RULE move" is refused under RULE.
func playOrRefuseMove(t *testing.T, runner scenario.Runner, text string) {
	t.Helper()
	var expectedRule, actualRule string
	if rest, isRefused := strings.CutPrefix(text, "!"); isRefused {
		expectedRule, text, _ = strings.Cut(rest, " ")
		runner.Game = runner.Game.Clone()
	}
	move, err := dunetest.ParseMove(text)
	if err == nil {
		err = runner.Play(move)
	}
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		actualRule, err = refusal.Rule, nil
	}
	if err != nil || actualRule != expectedRule {
		t.Fatalf("%s: refused under %q, expected %q; error: %v", text, actualRule, expectedRule, err)
	}
}
