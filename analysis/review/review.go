// Package review analyzes a finished game: each faction's chance of winning after each move, the turning points, and
// each faction's costliest decisions. The result depends only on the history and the [Model].
package review

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/game"
)

// methodVersion must be raised with any change, here or in the model's code, that alters a review.
const methodVersion = 1

// Chances holds, by faction, the probability of being among the winners.
type Chances = [catalog.NumFactions]float32

// Model is the playing strength behind a review. No method modifies its arguments.
type Model interface {
	// Version identifies the model's parameters.
	Version() string
	// EstimateChances evaluates g with nothing hidden. It reports false for a position that it cannot evaluate.
	EstimateChances(g *game.Game) (Chances, bool)
	// ListCandidates returns the most promising moves of faction, judged on what faction knows.
	ListCandidates(g *game.Game, faction catalog.Faction) []game.Move
	// SampleWorld returns a copy of g in which all that faction does not know is resampled from seed.
	SampleWorld(g *game.Game, faction catalog.Faction, seed uint64) *game.Game
	// PlayOut plays line, which is consecutive moves of one faction, and then the rest of the turn. It returns that
	// faction's chance, or false if the first move is illegal in world.
	PlayOut(world *game.Game, line []game.Move, seed uint64) (float32, bool)
}

// FormatVersion identifies the method and model. A stored review of another version is out of date.
func FormatVersion(model Model) string { return fmt.Sprintf("%d-%s", methodVersion, model.Version()) }

// Review is the analysis of one game. All chances are in percent.
type Review struct {
	Series        []ChanceSeries `json:"series"`
	TurningPoints []TurningPoint `json:"turning_points" doc:"In order of play."`
	Mistakes      []Mistake      `json:"mistakes" doc:"Up to three for each faction, the costliest first."`
}

// ChanceSeries is one faction's chance of being among the winners.
type ChanceSeries struct {
	Faction           catalog.Faction `json:"faction"`
	Chances           []float64       `json:"chances" doc:"In percent, for each step of the replay, from 0."`
	JudgedChoiceCount int             `json:"decisions" doc:"How many of its decisions were compared with alternatives."`
}

// ProgressFunc receives the completed fraction of a review, every few milliseconds. An error stops the review.
type ProgressFunc func(fraction float64) error

// screeningFraction is the approximate share of the work that precedes the confirmation of mistakes.
const screeningFraction = 0.55

// Compute reviews history.
func Compute(history History, model Model, onProgress ProgressFunc) (*Review, error) {
	mainLine := listMainLine(history.Entries)
	if len(mainLine) == 0 {
		return nil, errEmptyHistory
	}
	timeline := timeline{model: model}
	finder := mistakeFinder{model: model}
	var before *game.Game
	var previousMoveNumber int
	for i, entry := range mainLine {
		checkpoint := func() error { return onProgress(screeningFraction * float64(i) / float64(len(mainLine))) }
		if err := checkpoint(); err != nil {
			return nil, err
		}
		after, err := history.LoadPosition(entry.index)
		if err != nil {
			return nil, fmt.Errorf("position of history entry %d: %w", entry.index+1, err)
		}
		timeline.addEntry(before, entry.Entry, after)
		if before != nil && isReviewable(before, entry.Move) {
			choice := choice{position: before, moveNumber: previousMoveNumber, playedLine: listPlayedLine(mainLine[i:])}
			if err := finder.screenChoice(choice, checkpoint); err != nil {
				return nil, err
			}
		}
		before, previousMoveNumber = after, entry.MoveNumber
	}
	mistakes, err := finder.confirmMistakes(func(fraction float64) error { return onProgress(screeningFraction + (1-screeningFraction)*fraction) })
	if err != nil {
		return nil, err
	}
	review := &Review{TurningPoints: timeline.listTurningPoints(before.Seated), Mistakes: mistakes}
	for faction := range before.Seated.All() {
		review.Series = append(review.Series, ChanceSeries{Faction: faction, Chances: timeline.listChances(faction), JudgedChoiceCount: finder.choiceCounts[faction]})
	}
	return review, nil
}
