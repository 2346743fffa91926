package dunetest

import (
	"errors"

	"arrakis/dune/engine"
)

// MustParseMove parses a move in the terse form, and fails the test on an error.
func (g *Game) MustParseMove(text string) *engine.Move {
	g.t.Helper()
	m, err := ParseMove(text)
	g.requireNoError(text, err)
	return &m
}

// Play plays moves as a scenario does: it opens the phase if necessary, and passes every prompt that precedes each
// move. After the last move, it closes windows until another kind of decision waits or the phase ends. Use PlayAndStop
// to stay at a window.
func (g *Game) Play(moves ...string) {
	g.t.Helper()
	g.PlayAndStop(moves...)
	g.requireNoError("closing windows", g.runner.DeclineUntil(func() bool { return g.Prompt().Kind != engine.Window }))
}

// PlayAndStop is Play without closing the windows after the last move.
func (g *Game) PlayAndStop(moves ...string) {
	g.t.Helper()
	g.requireNoError("opening the phase", g.runner.BeginPhase())
	for _, text := range moves {
		g.requireNoError(text, g.runner.Play(*g.MustParseMove(text)))
	}
}

// ApplyNow applies moves to the current prompt, with no implicit passes. The table's move is `close`.
func (g *Game) ApplyNow(moves ...string) {
	g.t.Helper()
	for _, text := range moves {
		g.requireNoError(text, g.runner.Apply(g.MustParseMove(text)))
	}
}

// ApplyMove is ApplyNow for a parsed move.
func (g *Game) ApplyMove(m *engine.Move) {
	g.t.Helper()
	g.requireNoError(m.Verb.String(), g.runner.Apply(m))
}

// FinishPhase plays moves, then passes every prompt until the next phase starts or the game ends. At the start of a
// phase, it plays that phase.
func (g *Game) FinishPhase(moves ...string) {
	g.t.Helper()
	g.PlayAndStop(moves...)
	g.requireNoError("finishing the phase", g.runner.FinishPhase())
}

// DeclineUntil passes prompts until the current one is of the step or ability called name.
func (g *Game) DeclineUntil(name string) {
	g.t.Helper()
	reached := func() bool { p := g.Prompt(); return p.Name == name || p.AbilityName == name }
	if !reached() {
		g.PlayAndStop()
	}
	g.requireNoError("declining", g.runner.DeclineUntil(reached))
	if !reached() {
		g.requireNoError("waiting for "+name, errors.New("the prompt was not reached"))
	}
}
