// Package dunetest provides the fixture and assertions for rule tests. Use it from a _test package.
//
//	func TestShipping(t *testing.T) {
//		t.Run("SHIP-3 a stronghold costs 1 a force", func(t *testing.T) {
//			g := dunetest.NewGame(t, `rules=[advanced] phase=movement
//				emperor={spice=3 hand=[karama]} fremen={forces={sietch-tabr:14=5}}`)
//			g.AssertRefused("SHIP-3", `emperor ship forces=4 to=arrakeen:10`)
//			g.Play(`emperor ship forces=2 to=arrakeen:10`)
//			g.AssertPosition(`emperor={spice=1 forces={arrakeen:10=2}}`)
//			g.AssertEvent(`kind=paid by=emperor amount=2`)
//			g.AssertView("fremen", `emperor={hand_size=1 shield=null}`)
//		})
//	}
//
// Text is the notation of docs/scenarios.md in a terse form: key=value, without quotes or commas.
// A key alone is true, a.b=1 is a={b=1}, and factions are top-level keys. A move is its seat, its verb
// and its arguments. A rule's ID goes, with its hyphen, in the name of the subtest.
//
// After every move the game is validated, saved and loaded, and continues from the loaded copy. A LeakDetector
// also checks the move for one seat; the flag -twins sets the number of such checks.
package dunetest

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/dune/state"
	"arrakis/scenario"
)

// Game is a game under test. Its state may be read, and changed between moves.
type Game struct {
	*engine.Game
	// Events holds every event so far, including private ones. A test may reset it to nil.
	Events []engine.Event
	// ApplyRemotely, if set, also applies each legal move in another process or store. The test continues from the
	// game and events that it returns.
	ApplyRemotely func(*engine.Move) (*engine.Game, []engine.Event)

	t        testing.TB
	runner   scenario.Runner
	log      []string
	previous *engine.Game    // the state after the previous move
	coverage map[string]bool // the steps, verbs and kinds of event reached
}

// NewGame starts a game at the beginning of a phase, from the concatenation of position. By default, turn is 2, storm
// is 1 and the factions are seated in the order written, which is then the storm order. The field "chance" scripts
// random draws; any other draw takes the first candidate, so a shuffle keeps the order.
func NewGame(t testing.TB, position ...string) *Game {
	t.Helper()
	fields := parseGame(strings.Join(position, " "))
	if fields.values["phase"] != "setup" {
		fields.setDefault("turn", 2)
	}
	factions := fields.getOrAddChild("factions")
	for i, name := range factions.keys {
		if n := len(factions.keys); 2 <= n && n <= state.MaxSeats {
			factions.getOrAddChild(name).setDefault("seat", dune.Seats(n)[i])
		}
		// The position may name an alliance on one side only.
		if ally, ok := factions.getOrAddChild(name).values["ally"].(string); ok && factions.values[ally] != nil {
			factions.getOrAddChild(ally).setDefault("ally", name)
		}
	}
	var s struct {
		notation.Position
		Chance scenario.Chance `json:"chance,omitzero"`
	}
	if err := dune.Rules().Codec().Decode(mustMarshal(fields), &s); err != nil {
		t.Fatalf("the position: %v", err)
	}
	start, err := s.Start(dune.Rules())
	if err != nil {
		t.Fatalf("the position: %v", err)
	}
	g := newGame(t, start, &s.Chance)
	g.requireNoError("opening the phase", g.runner.BeginPhase())
	return g
}

// onMoveApplied records a move and its events, and checks the invariants that must hold after every move.
func (g *Game) onMoveApplied(m *engine.Move, events []engine.Event) {
	g.t.Helper()
	if g.ApplyRemotely != nil {
		var relayed *engine.Game
		relayed, events = g.ApplyRemotely(m)
		relayed.CopyTo(g.Game)
	}
	g.Events = append(g.Events, events...)
	g.log = append(g.log, string(mustMarshal(m)))
	g.coverage["verb "+m.Verb.String()] = true
	for _, e := range events {
		g.coverage["event "+e.Kind.String()] = true
		g.log = append(g.log, "    "+string(mustMarshal(e)))
		g.requireNoError("the event "+e.Kind.String(), CheckTemplate(e.Text, e.EventParams))
	}
	g.requireNoError("the names", CheckNames(m, events))
	g.requireNoError("the state check", errors.Join(g.CheckInvariants(), g.CheckKnowledge()))
	g.requireNoError("the Karama window", checkAbilityWindow(g.Game))
	loaded, err := RoundTrip(g.Game)
	g.requireNoError("saving and loading", err)
	loaded.CopyTo(g.Game)
	g.Trace = g.recordStep
	for i := len(g.log); i < len(g.log)+*twinCount; i++ {
		g.requireNoError("secrecy", LeakDetector{Seed: uint64(i)}.FindLeak(g.previous, m, g.Players[i%g.SeatCount].Faction))
	}
	g.requireNoError("recording the move", g.recordMove(m, events))
	g.previous = loaded
}

var twinCount = flag.Int("twins", 1, "the number of twin games that check each move of a rule test for leaks")

func (g *Game) recordStep(step string) { g.coverage["step "+step] = true }

// requireNoError fails the test if err is not nil.
func (g *Game) requireNoError(operation string, err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatalf("%s: %v\n%s", operation, err, g.formatHistory())
	}
}

// formatHistory returns the recent moves and events and the current prompt, for failure messages.
func (g *Game) formatHistory() string {
	p := g.Prompt()
	return fmt.Sprintf("%s\nnow in %s: %s (%s) asks %v", strings.Join(g.log[max(0, len(g.log)-25):], "\n"), g.Phase, p.Name, p.Kind, p.Asked.List())
}

// ResumeGame returns a test game that continues a loaded save. Each random draw takes the first piece.
func ResumeGame(t testing.TB, loaded *engine.Game) *Game {
	t.Helper()
	return newGame(t, loaded, new(scenario.Chance))
}

func newGame(t testing.TB, start *engine.Game, chance *scenario.Chance) *Game {
	t.Helper()
	g := &Game{Game: start, t: t, coverage: getCoverageSet(t)}
	g.Trace = g.recordStep
	g.previous = start.Clone()
	g.runner = scenario.Runner{Game: game.FromEngine(start), Chance: scenario.NewScript(chance, game.FromEngine(start)), OnApplied: g.onMoveApplied}
	return g
}
