package sim_test

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/event"
)

var gameMultiplier = flag.Int("long", 1, "play this many times more games")

// coverage counts the games that reached each step, verb, event and pair of factions.
type coverage map[string]int

func formatPairKey(kind string, a, b catalog.Faction) string {
	return fmt.Sprint(kind, " ", min(a, b), " ", max(a, b))
}

func (c coverage) playMatch(t *testing.T, m sim.Match) {
	t.Helper()
	steps := map[string]bool{}
	verbs := map[string]bool{}
	events := map[string]bool{}
	pairs := map[string]bool{}
	m.ValidatesState = true
	m.BeforeMove = func(g *engine.Game, m *engine.Move) {
		verbs[m.Verb.String()] = true
		g.Trace = func(step string) { steps[step] = true }
	}
	m.OnEvents = func(emitted []engine.Event) {
		for _, emittedEvent := range emitted {
			events[emittedEvent.Kind.String()] = true
			if emittedEvent.Kind == event.Allied || emittedEvent.Kind == event.Battle {
				pairs[formatPairKey(emittedEvent.Kind.String(), emittedEvent.By, emittedEvent.Target)] = true
			}
		}
	}
	if failure := m.Play(t.Context()).Failure; failure != nil {
		t.Error(failure)
	}
	for prefix, names := range map[string]map[string]bool{"step ": steps, "verb ": verbs, "event ": events, "": pairs} {
		for name := range names {
			c[prefix+name]++
		}
	}
}

// readEngineTests returns the concatenated test files of the engine.
func readEngineTests(t *testing.T) (tests []byte) {
	t.Helper()
	engine := os.DirFS("../../dune")
	err := fs.WalkDir(engine, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(engine, path)
		tests = append(tests, source...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

// listCoverageKeys returns the key of every step, verb and event kind.
func listCoverageKeys() (keys []string) {
	for _, name := range dune.Rules().StepNames() {
		keys = append(keys, "step "+name)
	}
	for _, verbID := range dune.Rules().Verbs() {
		keys = append(keys, "verb "+verbID.String())
	}
	for kind := range event.EmittedKinds() {
		keys = append(keys, "event "+kind.String())
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// newMixedMatch returns a match with random bots in none, some or all of the seats, depending on number.
func newMixedMatch(deals sim.GameSpec, number int) sim.Match {
	return sim.Match{GameSpec: deals, GameNumber: number, GetContender: sim.UseBots(func(seat int, seed uint64) *bot.Bot {
		if number%4 > seat%3 {
			return bot.New(bot.Random, seed)
		}
		return bot.New(bot.Medium, seed)
	})}
}

func TestCheckedGames(t *testing.T) {
	reached := coverage{}
	for number := range 160 * *gameMultiplier {
		rules := [...]string{"everything", "everything", "random", "everything", "random"}[number%5]
		reached.playMatch(t, newMixedMatch(sim.GameSpec{RuleSetName: rules, Seed: 1}, number))
	}
	for number := range 30 * *gameMultiplier {
		reached.playMatch(t, newMixedMatch(sim.GameSpec{RuleSetName: "second-edition", Seed: 1}, number))
		reached.playMatch(t, newMixedMatch(sim.GameSpec{RuleSetName: "house-rules", PlayerCount: 2 + number%6, Seed: 1}, number))
	}
	tests := readEngineTests(t)

	t.Run("reach every step, verb and event that no listed test does", func(t *testing.T) {
		for _, key := range listCoverageKeys() {
			if testing.Verbose() && reached[key] < 15 { // a rule change could make these unreached
				t.Logf("%s: in %d games", key, reached[key])
			}
			if reached[key] == 0 && dunetest.RareCoverage()[key] == "" {
				t.Errorf("no game reaches the %s: name a test that does in dune/dunetest/rare.txt", key)
			}
		}
	})
	t.Run("the listed tests exist", func(t *testing.T) {
		for key, test := range dunetest.RareCoverage() {
			for part := range strings.FieldsFuncSeq(test, func(r rune) bool { return r == '/' || r == '_' }) {
				if !bytes.Contains(tests, []byte(part)) {
					t.Errorf("dune/dunetest/rare.txt names %s for the %s, and there is no such test", test, key)
				}
			}
		}
	})
	t.Run("every pair of factions allies and fights", func(t *testing.T) {
		for a := catalog.Faction(1); a < catalog.NumFactions; a++ {
			for b := a + 1; b < catalog.NumFactions; b++ {
				reached.playUntilPairCovered(t, a, b)
			}
		}
	})
}

// playUntilPairCovered plays further games until factions a and b have both allied and fought.
func (c coverage) playUntilPairCovered(t *testing.T, a, b catalog.Faction) {
	t.Helper()
	for number := 0; c[formatPairKey("allied", a, b)] == 0 || c[formatPairKey("battle", a, b)] == 0; number++ {
		if number == 50 {
			t.Errorf("%s and %s have not both allied and fought", a, b)
			return
		}
		c.playMatch(t, newMixedMatch(sim.GameSpec{RuleSetName: "everything", RequiredFactions: []catalog.Faction{a, b}, PlayerCount: 3, Seed: 2}, number))
	}
}
