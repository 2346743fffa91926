package dune_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/notation"
)

// startFromJSON starts a game from an encoded position.
func startFromJSON(encoded []byte) (*engine.Game, error) {
	var position notation.Position
	if err := dune.Rules().Codec().Decode(encoded, &position); err != nil {
		return nil, err
	}
	return position.Start(dune.Rules())
}

// Games with equal saves play identically, so the test compares saves. It first copies what a position
// leaves out on purpose: knowledge, the history of questions, and prompt numbers.
func TestGameRestartsFromItsPositionAtEveryPhase(t *testing.T) {
	counterCount := 0
	playRandomGames(t, 8, func(_ *randomPlayer, g *engine.Game, _ *engine.Move) error {
		if g.Prompt().Name != "start" {
			return nil
		}
		restarted, err := startFromJSON(dune.Rules().Codec().Append(nil, new(notation.BuildPosition(g))))
		if err != nil {
			return err
		}
		if restarted.FactionsWithPromises() != g.FactionsWithPromises() || dunetest.FormatJSON(restarted.LivePromises()) != dunetest.FormatJSON(g.LivePromises()) {
			return fmt.Errorf("promises are %v, expected %v", restarted.LivePromises(), g.LivePromises())
		}
		counterCount += len(g.Counters())
		restarted.PublicKnowledge, restarted.AnswerHistory, restarted.DecisionCount = g.PublicKnowledge, g.AnswerHistory, g.DecisionCount
		restarted.Stack[0].Serial = g.Stack[0].Serial
		for seat := range g.SeatCount {
			restarted.Players[seat].Knowledge = g.Players[seat].Knowledge
		}
		if actual, expected := dune.Save(game.FromEngine(restarted)), dune.Save(game.FromEngine(g)); !bytes.Equal(actual, expected) {
			return fmt.Errorf("the restarted game saves as\n%s\nexpected\n%s", actual, expected)
		}
		return nil
	})
	if counterCount == 0 {
		t.Error("no game had a lasting counter")
	}
}

func TestPositionHoldsLastingCounters(t *testing.T) {
	dunetest.RunRuleTest(t, "HOME-68 the ally to whom the Duke is lent may revive him", `rules=[homeworlds] phase=revival occupied.ecaz=guild
		guild={forces.ecaz=1 ally=emperor} emperor.spice=5 ecaz.dead_leaders=[duke-prad-vidal]
		marks=[{name=duke-lent lasts=game faction=emperor count=1}]`, func(g *dunetest.Game) {
		g.FinishPhase(`emperor revive-leader leader=duke-prad-vidal`)
		g.AssertPosition(`emperor={spice=0 leaders=[duke-prad-vidal ...]} marks=[{name=duke-lent faction=emperor} ...]`)
	})
}

func TestInvalidLastingStateIsRefused(t *testing.T) {
	for field, expected := range map[string]string{
		`"marks":[{"name":"duke-lnet","lasts":"game","count":1}]`:                    `marks[0].name: unknown counter "duke-lnet"`,
		`"marks":[{"name":"duke-lent","lasts":"turn","count":1}]`:                    `and lasts "turn"`,
		`"marks":[{"name":"duke-lent","lasts":"game","count":0}]`:                    "count is 0",
		`"marks":[{"name":"duke-lent","lasts":"game","faction":"fremen","count":1}]`: "not in the game",
	} {
		_, err := startFromJSON([]byte(`{"phase":"storm","factions":{"guild":{"seat":2},"atreides":{"seat":5}},` + field + `}`))
		if err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%s: error is %v, expected %q", field, err, expected)
		}
	}
}
