package review

import (
	"math"

	"arrakis/dune/catalog"
	"arrakis/dune/game"
)

// timeline collects the chances along the main line, and the segments that changed them.
type timeline struct {
	model   Model
	chances Chances // of the latest position that the model could evaluate
	// chancesByMoveNumber is empty until the model has evaluated a position.
	chancesByMoveNumber []Chances
	segments            []segment
}

// addEntry appends entry, which leads from before to after. before is nil for the first entry.
func (t *timeline) addEntry(before *game.Game, entry Entry, after *game.Game) {
	if before == nil {
		t.recordPosition(after, entry.MoveNumber)
		return
	}
	for _, transition := range splitByPhase(before, entry, after) {
		hadChances, previous := len(t.chancesByMoveNumber) > 0, t.chances
		t.recordPosition(transition.after, entry.MoveNumber)
		if hadChances {
			t.extendSegments(transition, entry.MoveNumber, previous)
		}
	}
}

// recordPosition sets the chances at moveNumber. Undone moves and positions that the model cannot evaluate keep the
// previous chances, and the moves of the setup get the first ones.
func (t *timeline) recordPosition(g *game.Game, moveNumber int) {
	chances, ok := estimateChances(t.model, g)
	isFirst := len(t.chancesByMoveNumber) == 0
	switch {
	case !ok && isFirst:
		return
	case !ok:
		chances = t.chances
	case isFirst:
		t.chances = chances
	}
	for len(t.chancesByMoveNumber) <= moveNumber {
		t.chancesByMoveNumber = append(t.chancesByMoveNumber, t.chances)
	}
	t.chances, t.chancesByMoveNumber[moveNumber] = chances, chances
}

// estimateChances returns the chances that a review shows for g: the result if g is over, and otherwise the model's.
func estimateChances(model Model, g *game.Game) (chances Chances, ok bool) {
	if !g.Over() {
		return model.EstimateChances(g)
	}
	for faction := range g.Winners.All() {
		chances[faction] = 1
	}
	return chances, true
}

// listChances returns the percentages of faction by move number.
func (t *timeline) listChances(faction catalog.Faction) []float64 {
	percentages := make([]float64, 0, len(t.chancesByMoveNumber))
	for i := range t.chancesByMoveNumber {
		percentages = append(percentages, toPercent(float64(t.chancesByMoveNumber[i][faction])))
	}
	return percentages
}

// toPercent converts probability to a percentage with one decimal.
func toPercent(probability float64) float64 { return math.Round(probability*1000) / 10 }
