package dunetest

import (
	"encoding/json"
	"errors"
	"strings"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/dune/view"
)

// AssertPosition asserts the given fields of the position. Null, 0, false, [] and {} all match an absent value. Lists
// match in any order, except decks and Spice piles. A list that ends in ... may have further elements.
func (g *Game) AssertPosition(fields string) {
	g.t.Helper()
	g.assertMatches("the position", parseGame(fields), notation.BuildPosition(g.Game), new(notation.Position))
}

// AssertView is AssertPosition for the view of a faction, or of a "spectator".
func (g *Game) AssertView(seat, fields string) {
	g.t.Helper()
	g.assertMatches("the view of "+seat, parseGame(fields), g.View(seat), new(view.View))
}

// View returns the view of a faction, or of a "spectator".
func (g *Game) View(seat string) *view.View {
	g.t.Helper()
	return dune.ViewOf(game.FromEngine(g.Game), g.parseViewer(seat))
}

func (g *Game) parseViewer(name string) (f catalog.Faction) {
	g.t.Helper()
	if name != "spectator" {
		g.requireNoError("the seat", f.UnmarshalText([]byte(name)))
	}
	return f
}

// AssertPrompt asserts that the current prompt is of the step or ability called name, and awaits exactly seats.
func (g *Game) AssertPrompt(name string, seats ...string) {
	g.t.Helper()
	var expected catalog.Factions
	for _, seat := range seats {
		expected = expected.With(g.parseViewer(seat))
	}
	if p := g.Prompt(); p.Name != name && p.AbilityName != name || p.Asked != expected {
		g.t.Errorf("expected prompt %s to await %v\n%s", name, seats, g.formatHistory())
	}
}

// AssertEvent asserts that some event has these fields. A public one has only=null.
func (g *Game) AssertEvent(fields string) {
	g.t.Helper()
	if g.CountEvents(fields) == 0 {
		g.t.Errorf("no event has %s\n%s", fields, g.formatHistory())
	}
}

// AssertEventOnce asserts, for each set of fields, that exactly one event has them.
func (g *Game) AssertEventOnce(fieldSets ...string) {
	g.t.Helper()
	for _, fields := range fieldSets {
		if n := g.CountEvents(fields); n != 1 {
			g.t.Errorf("%d events have %s\n%s", n, fields, g.formatHistory())
		}
	}
}

// AssertNoEvent asserts that no event has these fields.
func (g *Game) AssertNoEvent(fields string) {
	g.t.Helper()
	if g.CountEvents(fields) != 0 {
		g.t.Errorf("an event has %s\n%s", fields, g.formatHistory())
	}
}

// CountEvents counts the events that have these fields.
func (g *Game) CountEvents(fields string) (n int) {
	g.t.Helper()
	expected := g.validateFields(parseTerse(fields), new(engine.Event))
	for _, e := range g.Events {
		if findMismatches("", expected, toGenericJSON(e)) == nil {
			n++
		}
	}
	return n
}

// AssertHidden asserts that name occurs neither in the view of a seat, or of a "spectator", nor in an event
// visible to it. It fails if name occurs nowhere in the game, because a misspelt name is always absent.
func (g *Game) AssertHidden(seat, name string) {
	g.t.Helper()
	if findValue("", toGenericJSON([]any{g.Events, json.RawMessage(dune.Save(game.FromEngine(g.Game)))}), name, nil) == nil {
		g.t.Errorf("name %q occurs in no event and not in the saved game", name)
	}
	for _, event := range g.Events {
		if event.VisibleTo(g.parseViewer(seat)) && findValue("", toGenericJSON(event), name, nil) != nil {
			g.t.Errorf("an event visible to %s contains %q: %s", seat, name, mustMarshal(event))
		}
	}
	paths := findValue("", toGenericJSON(g.View(seat)), name, publicListKeys)
	if paths != nil {
		g.t.Errorf("the view of %s contains %q at %v", seat, name, paths)
	}
}

func (g *Game) assertMatches(label string, expected *orderedObject, actual, target any) {
	g.t.Helper()
	if mismatches := findMismatches("", g.validateFields(expected, target), toGenericJSON(actual)); mismatches != nil {
		g.t.Errorf("%s:\n  %s\n%s", label, strings.Join(mismatches, "\n  "), g.formatHistory())
	}
}

// AssertRefused asserts that Play would refuse move under exactly rule. It does not change the game. A move that no
// prompt offers is refused where implicit passing stops: under the rule of the next required decision, or of the next
// phase.
func (g *Game) AssertRefused(rule, move string) {
	g.t.Helper()
	runner := g.runner
	runner.Game = game.FromEngine(g.Clone())
	runner.Chance = engine.NoChance{}
	runner.OnApplied = nil
	g.requireNoError("opening the phase", runner.BeginPhase())
	g.assertRefusal(rule, move, runner.Play(*g.MustParseMove(move)))
}

// AssertRefusedNow is AssertRefused for ApplyNow.
func (g *Game) AssertRefusedNow(rule, move string) {
	g.t.Helper()
	_, err := g.Clone().Apply(g.MustParseMove(move), engine.NoChance{})
	g.assertRefusal(rule, move, err)
}

func (g *Game) assertRefusal(rule, move string, err error) {
	g.t.Helper()
	refusal, ok := errors.AsType[*engine.Refusal](err)
	if rule == "" {
		g.t.Errorf("%s: the expected rule is required; the actual error is %v", move, err)
	} else if !ok || refusal.Rule != rule {
		g.t.Errorf("%s: expected a refusal under %q, actual %v\n%s", move, rule, err, g.formatHistory())
	}
}
