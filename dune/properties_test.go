package dune_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"arrakis/dune"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

func TestEveryStepCanBeSaved(t *testing.T) {
	if err := dune.Rules().CheckStepsSerializable(); err != nil {
		t.Error(err)
	}
}

// SAVE-2: a game that is saved and loaded after every step ends each move as one that is not.
func TestSaveAndLoadAfterEveryStepChangesNothing(t *testing.T) {
	playRandomGames(t, 2, func(p *randomPlayer, g *engine.Game, m *engine.Move) error {
		source, sameSource := *p.chanceSource, *p.chanceSource
		uninterrupted := g.Clone()
		expected, err := uninterrupted.Apply(m, engine.Dice(&source))
		if err != nil {
			return err
		}
		paused, chance := g.Clone(), engine.Dice(&sameSource)
		if refusal := paused.BeginMove(m, chance); refusal != nil {
			return refusal
		}
		var actual []engine.Event
		running := true
		for {
			actual = append(actual, paused.TakeEvents()...)
			paused, err = dunetest.RoundTrip(paused)
			if err != nil {
				return err
			}
			if !running {
				break
			}
			running = paused.RunNextStep(chance)
		}
		if !bytes.Equal(dune.Save(game.FromEngine(paused)), dune.Save(game.FromEngine(uninterrupted))) || dunetest.FormatJSON(actual) != dunetest.FormatJSON(expected) || paused.Prompt() != uninterrupted.Prompt() {
			return errors.New("pausing changed the game")
		}
		return nil
	})
}

func TestEveryStateIsValidAndHasDefaultMove(t *testing.T) {
	playRandomGames(t, 12, func(p *randomPlayer, g *engine.Game, m *engine.Move) error {
		prompt := g.Prompt()
		problems := []error{g.CheckInvariants(), g.CheckKnowledge(), dunetest.CheckTemplate(prompt.Text, prompt.EventParams)}
		for f := range (prompt.Asked &^ prompt.PassedSeats).All() {
			if m, ok := g.Default(f); !ok || g.ValidateMove(&m) != nil {
				problems = append(problems, fmt.Errorf("%s have no legal default", f))
			}
		}
		source := *p.chanceSource
		events, _ := g.Clone().Apply(m, engine.Dice(&source))
		problems = append(problems, dunetest.CheckNames(m, events))
		options, _ := g.Options(m)
		for _, e := range slices.Concat(events, g.EvaluateQuery(engine.OngoingEffectsQuery{}).List, options.Preview.Remarks) {
			problems = append(problems, dunetest.CheckTemplate(e.Text, e.EventParams))
		}
		return errors.Join(problems...)
	})
}

// recordingChance is a Chance that records whether it was used.
type recordingChance struct{ wasUsed bool }

func (w *recordingChance) Pick(engine.DrawKind, engine.DrawCandidates) int {
	w.wasUsed = true
	return 0
}

// LOOK-1, SAVE-1: views, options and refused moves change nothing and use no chance.
func TestOnlyLegalMovesChangeTheGame(t *testing.T) {
	refused := 0
	var earlier [64]engine.Move
	playRandomGames(t, 4, func(p *randomPlayer, g *engine.Game, m *engine.Move) error {
		before := g.Clone()
		chance := new(recordingChance)
		_, _ = g.Options(m)
		dune.ViewOf(game.FromEngine(g), m.By)
		stale := &earlier[p.IntN(len(earlier))]
		if g.ValidateMove(stale) != nil {
			refused++
			if events, err := g.Apply(stale, chance); err == nil || events != nil {
				return fmt.Errorf("%s is illegal, but was played", dunetest.FormatJSON(stale))
			}
		}
		*stale = *m
		if chance.wasUsed || !reflect.DeepEqual(&g.State, &before.State) || !bytes.Equal(dune.Save(game.FromEngine(g)), dune.Save(game.FromEngine(before))) {
			return errors.New("the game changed")
		}
		return nil
	})
	if refused == 0 {
		t.Error("no move was refused")
	}
}
