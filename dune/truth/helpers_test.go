package truth_test

import (
	"strings"
	"testing"

	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
)

// testGame is a game in which the Atreides hold the Truthtrance cards and question one target.
type testGame struct {
	*dunetest.Game
	t      testing.TB
	target string
}

func newTestGame(t testing.TB, target string, position ...string) *testGame {
	t.Helper()
	return &testGame{dunetest.NewGame(t, append(position, `atreides.hand=[truthtrance truthtrance]`)...), t, target}
}

func (g *testGame) askClaim(claim string) {
	g.t.Helper()
	g.PlayAndStop(`atreides play card=truthtrance target=` + g.target + ` claim={` + claim + `}`)
}

func (g *testGame) askAndAnswer(claim, answer string) {
	g.t.Helper()
	g.askClaim(claim)
	g.Play(g.target + ` answer answer=` + answer)
}

// assertPermittedAnswers asserts which of "yes no unknown" the view lists and the engine accepts for claim. It leaves the
// game unchanged.
func (g *testGame) assertPermittedAnswers(claim, expected string) {
	g.t.Helper()
	defer g.Clone().CopyTo(g.Game.Game)
	g.askClaim(claim)
	var shown, legal []string
	for _, p := range g.View(g.target).Truthtrance.Answers {
		shown = append(shown, p.Answer)
	}
	for _, answer := range []string{engine.AnswerYes, engine.AnswerNo, engine.AnswerUnknown} {
		if g.ValidateMove(g.MustParseMove(g.target+` answer answer=`+answer)) == nil {
			legal = append(legal, answer)
		}
	}
	if strings.Join(shown, " ") != expected || strings.Join(legal, " ") != expected {
		g.t.Errorf("%s: expected %s; the view permits %v and the engine %v", claim, expected, shown, legal)
	}
}

// assertPromiseStates asserts the state of every promise, oldest first.
func (g *testGame) assertPromiseStates(expected string) {
	g.t.Helper()
	var actual []string
	for _, answered := range g.View("spectator").Answers {
		actual = append(actual, answered.PromiseStatus)
	}
	if strings.Join(actual, " ") != expected {
		g.t.Errorf("expected promises %q, actual %q", expected, actual)
	}
}

const (
	shipSixToCarthagClaim = `about=ship territory=carthag amount=6`
	poisonWeaponClaim     = `about=weapon class=poison-weapon`
	// battlePosition lets the Harkonnen attack the Emperor. The Atreides are not in the battle.
	battlePosition = `phase=battle harkonnen.forces.arrakeen:10=5 emperor.forces.arrakeen:10=5`
)

func newBattleGame(t testing.TB, position ...string) *testGame {
	t.Helper()
	g := newTestGame(t, "harkonnen", append([]string{battlePosition}, position...)...)
	g.PlayAndStop(`harkonnen battle territory=arrakeen target=emperor`)
	return g
}
