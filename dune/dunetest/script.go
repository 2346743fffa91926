package dunetest

import (
	"strings"
	"testing"

	"arrakis/dune/engine"
)

// Script is a rule test as data: additions to a position, moves, and the expected position. Moves are separated by
// semicolons, and one that starts with !RULE must be refused under RULE. After the last move, prompts are passed until
// one is required or the phase ends.
type Script [3]string

// RunScripts runs each script, by name, from a shared position.
func RunScripts(t *testing.T, position string, scripts map[string]Script) {
	t.Helper()
	for name, s := range scripts {
		added, moves, expected := s[0], s[1], s[2]
		RunRuleTest(t, name, position+" "+added, func(g *Game) {
			g.RunScript(moves)
			g.AssertPosition(expected)
		})
	}
}

// RunScript plays the moves of a Script.
func (g *Game) RunScript(moves string) {
	g.t.Helper()
	for move := range strings.SplitSeq(moves, ";") {
		move = strings.TrimSpace(move)
		if rest, ok := strings.CutPrefix(move, "!"); ok {
			rule, move, _ := strings.Cut(rest, " ")
			g.AssertRefused(rule, move)
		} else if move != "" {
			g.PlayAndStop(move)
		}
	}
	g.requireNoError("declining", g.runner.DeclineUntil(func() bool { return g.Prompt().Kind == engine.Required }))
}

// RunRuleTest runs test as a subtest on a game started from position. name starts with the IDs of the rules that it
// asserts.
func RunRuleTest(t *testing.T, name, position string, test func(g *Game)) {
	t.Helper()
	t.Run(name, func(t *testing.T) { test(NewGame(t, position)) })
}
