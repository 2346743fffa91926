// Package lesson holds the lessons for new players. Each is a scenario with a commentary, played
// on the real engine. A lesson has no state: any step is reached by playing those before it.
package lesson

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/scenario"
)

// Lesson is one phase of a game, as one faction plays it.
type Lesson struct {
	ID          string            `json:"id"`
	Title       string            `json:"title"`
	Description string            `json:"about"`
	Learner     catalog.Faction   `json:"you"`
	Position    notation.Position `json:"position"`
	Steps       []Step            `json:"steps"`
}

// Step is one page of a lesson. The last step is shown after the phase has ended.
type Step struct {
	Text          string      `json:"say"`
	Move          *game.Move  `json:"move,omitzero"` // the move that the learner is asked to make, if any
	FollowUpMoves []game.Move `json:"then,omitzero"` // scripted moves that follow Move
}

//go:embed lessons/*.json
var lessonFiles embed.FS

// LoadAll returns the lessons in teaching order. They are parsed once.
func LoadAll() ([]Lesson, error) { return loadAllOnce() }

var loadAllOnce = sync.OnceValues(func() ([]Lesson, error) {
	names, err := fs.Glob(lessonFiles, "lessons/*.json")
	if err != nil {
		return nil, err
	}
	lessons := make([]Lesson, len(names))
	for i, name := range names {
		text, err := lessonFiles.ReadFile(name)
		if err == nil {
			err = dune.Rules().Codec().Decode(text, &lessons[i])
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return lessons, nil
})

// PlayToStep returns the game at the start of the step with stepIndex, and the events so far that the learner may see.
func (l *Lesson) PlayToStep(stepIndex int) (*game.Game, []game.Event, error) {
	g, err := l.Position.Start(dune.Rules())
	if err != nil {
		return nil, nil, err
	}
	visibleEvents := []game.Event{}
	runner := scenario.Runner{Game: game.FromEngine(g), Chance: scenario.NewScript(&scenario.Chance{}, game.FromEngine(g))}
	runner.OnApplied = func(_ *game.Move, events []game.Event) {
		for _, event := range events {
			if event.VisibleTo(l.Learner) {
				visibleEvents = append(visibleEvents, event)
			}
		}
	}
	for i := range stepIndex {
		if err := l.playStep(&runner, i); err != nil {
			return nil, nil, fmt.Errorf("lesson %s, step %d: %w", l.ID, i, err)
		}
	}
	return game.FromEngine(g), visibleEvents, nil
}

// playStep plays the moves of the step with stepIndex, and then declines every prompt until the move of the next
// step is legal. If the next step has no move, it finishes the phase.
func (l *Lesson) playStep(runner *scenario.Runner, stepIndex int) error {
	if err := runner.BeginPhase(); err != nil {
		return err
	}
	if move := l.Steps[stepIndex].Move; move != nil {
		if err := runner.Apply(new(*move)); err != nil {
			return err
		}
	}
	for _, move := range l.Steps[stepIndex].FollowUpMoves {
		if err := runner.Play(move); err != nil {
			return err
		}
	}
	nextMove := l.Steps[stepIndex+1].Move
	if nextMove == nil {
		return runner.FinishPhase()
	}
	return runner.DeclineUntil(func() bool { return runner.Game.ValidateMove(new(*nextMove)) == nil })
}
