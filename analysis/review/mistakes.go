package review

import (
	"cmp"
	"math"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

// Every choice is screened in a few worlds. The best of several noisy estimates is biased upward, so the choices with the
// greatest estimated loss are measured again in new worlds, and only that measurement is reported.
const (
	screeningWorldCount     = 12
	confirmationWorldCount  = 128
	maxCandidatesPerFaction = 5
	maxMistakesPerFaction   = 3
	minLoss                 = 0.02 // in probability
	minStandardErrors       = 3    // between a reported loss and zero
)

// Mistake is a decision for which another move was better, given what the faction knew.
type Mistake struct {
	MoveNumber int             `json:"step" doc:"The step of the replay at which the faction had to decide."`
	Turn       int             `json:"turn"`
	Faction    catalog.Faction `json:"faction"`
	Played     ScoredMove      `json:"played"`
	Better     ScoredMove      `json:"better"`
	Loss       float64         `json:"loss" doc:"The difference between their chances, in percentage points."`
	Margin     float64         `json:"margin" doc:"Two standard errors of the loss."`
}

// ScoredMove is a move and the faction's mean chance after it.
type ScoredMove struct {
	Move        game.Move  `json:"move"`
	Description game.Event `json:"description" doc:"The move as a sentence."`
	Chance      float64    `json:"chance"`
}

// choice is a decision that a faction made.
type choice struct {
	position   *game.Game
	moveNumber int // of position
	// playedLine is the move that was played and, after a shipment, the move that followed it.
	playedLine []game.Move
}

// mistakeCandidate is a choice with the alternative that did best in screening.
type mistakeCandidate struct {
	choice
	alternative   game.Move
	estimatedLoss float64
}

// mistakeFinder finds the costliest choices of each faction.
type mistakeFinder struct {
	model        Model
	candidates   [catalog.NumFactions][]mistakeCandidate // in descending order of estimatedLoss
	choiceCounts [catalog.NumFactions]int
}

// isReviewable reports whether move, which may be nil, is a shipment, move, worm ride, choice of battle or plan in g.
// A move that the present rules refuse is not.
func isReviewable(g *game.Game, move *game.Move) bool {
	if move == nil {
		return false
	}
	_, hasDescription := describeMove(g, move)
	return hasDescription && g.ValidateMove(new(*move)) == nil
}

// listPlayedLine returns the move of entries[0] and, if that was the shipment, the same faction's next move in its turn.
func listPlayedLine(entries []indexedEntry) []game.Move {
	line := []game.Move{*entries[0].Move}
	if line[0].Verb != verb.Ship && line[0].On != shipmentPart {
		return line
	}
	for _, entry := range entries[1:] {
		move := entry.Move
		if move == nil || move.Verb != verb.Move && move.On != movementPart {
			continue
		}
		if move.By == line[0].By {
			line = append(line, *move)
		}
		break
	}
	return line
}

// screenChoice compares c with the model's candidates, and keeps it if it is among its faction's choices with the greatest estimated loss.
func (j *mistakeFinder) screenChoice(c choice, checkpoint func() error) error {
	faction := c.playedLine[0].By
	playedDescription, _ := describeMove(c.position, &c.playedLine[0])
	alternatives := slices.DeleteFunc(j.model.ListCandidates(c.position, faction), func(move game.Move) bool {
		description, ok := describeMove(c.position, &move)
		return !ok || description == playedDescription
	})
	if len(alternatives) == 0 {
		return nil
	}
	j.choiceCounts[faction]++
	played, alternativeSamples, err := j.sampleChances(c, alternatives, 0, screeningWorldCount, checkpoint)
	if err != nil {
		return err
	}
	best := mistakeCandidate{choice: c}
	for i, samples := range alternativeSamples {
		if loss := computeMean(samples) - computeMean(played); loss > best.estimatedLoss {
			best.alternative, best.estimatedLoss = alternatives[i], loss
		}
	}
	if best.estimatedLoss >= minLoss {
		candidates := slices.Concat(j.candidates[faction], []mistakeCandidate{best})
		slices.SortStableFunc(candidates, func(a, b mistakeCandidate) int { return cmp.Compare(b.estimatedLoss, a.estimatedLoss) })
		j.candidates[faction] = candidates[:min(len(candidates), maxCandidatesPerFaction)]
	}
	return nil
}

// sampleChances plays c and each alternative out in the same worlds, with the same seeds, and returns their chances by
// world. It skips a world in which one of them is illegal. A shipment gets the better of the player's own next move
// and the model's, so that it is blamed neither for a plan that the model misses nor for the move after it.
func (j *mistakeFinder) sampleChances(c choice, alternatives []game.Move, firstWorld, worldCount int, checkpoint func() error) (played []float64, alternativeSamples [][]float64, err error) {
	var lines [][]game.Move
	for i := range c.playedLine {
		lines = append(lines, c.playedLine[:i+1])
	}
	for i := range alternatives {
		lines = append(lines, alternatives[i:i+1])
	}
	samples := make([][]float64, len(lines))
	for worldIndex := firstWorld; worldIndex < firstWorld+worldCount; worldIndex++ {
		if err := checkpoint(); err != nil {
			return nil, nil, err
		}
		seed := uint64(c.moveNumber)<<32 | uint64(worldIndex)
		for i, chance := range j.playOutLines(j.model.SampleWorld(c.position, c.playedLine[0].By, seed), lines, seed) {
			samples[i] = append(samples[i], chance)
		}
	}
	played = slices.MaxFunc(samples[:len(c.playedLine)], func(a, b []float64) int { return cmp.Compare(computeMean(a), computeMean(b)) })
	return played, samples[len(c.playedLine):], nil
}

// playOutLines returns the chance after each of lines, or nil if one is illegal in world.
func (j *mistakeFinder) playOutLines(world *game.Game, lines [][]game.Move, seed uint64) []float64 {
	chances := make([]float64, len(lines))
	for i, line := range lines {
		chance, ok := j.model.PlayOut(world, line, seed)
		if !ok {
			return nil
		}
		chances[i] = float64(chance)
	}
	return chances
}

// confirmMistakes measures every candidate again, and returns each faction's greatest significant losses.
func (j *mistakeFinder) confirmMistakes(onProgress ProgressFunc) ([]Mistake, error) {
	candidates := slices.Concat(j.candidates[:]...)
	var confirmed []Mistake
	for i, s := range candidates {
		checkpoint := func() error { return onProgress(float64(i) / float64(len(candidates))) }
		played, better, err := j.sampleChances(s.choice, []game.Move{s.alternative}, screeningWorldCount, confirmationWorldCount, checkpoint)
		if err != nil {
			return nil, err
		}
		if mistake, ok := s.toMistake(played, better[0]); ok {
			confirmed = append(confirmed, mistake)
		}
	}
	slices.SortStableFunc(confirmed, func(a, b Mistake) int { return cmp.Compare(b.Loss, a.Loss) })
	mistakes := []Mistake{}
	var counts [catalog.NumFactions]int
	for _, mistake := range confirmed {
		counts[mistake.Faction]++
		if counts[mistake.Faction] <= maxMistakesPerFaction {
			mistakes = append(mistakes, mistake)
		}
	}
	return mistakes, nil
}

// toMistake reports whether the paired samples show a significant loss.
func (s mistakeCandidate) toMistake(played, better []float64) (Mistake, bool) {
	if len(played) < confirmationWorldCount/2 {
		return Mistake{}, false
	}
	loss := computeMean(better) - computeMean(played)
	var sumOfSquares float64
	for i := range played {
		deviation := better[i] - played[i] - loss
		sumOfSquares += deviation * deviation
	}
	standardError := math.Sqrt(sumOfSquares / float64(len(played)*(len(played)-1)))
	scoreMove := func(move game.Move, samples []float64) ScoredMove {
		description, _ := describeMove(s.position, &move)
		return ScoredMove{Move: move, Description: description, Chance: toPercent(computeMean(samples))}
	}
	return Mistake{
		MoveNumber: s.moveNumber, Turn: s.position.Turn, Faction: s.playedLine[0].By,
		Played: scoreMove(s.playedLine[0], played), Better: scoreMove(s.alternative, better),
		Loss: toPercent(loss), Margin: toPercent(2 * standardError),
	}, loss >= max(minLoss, minStandardErrors*standardError)
}

// computeMean returns 0 for no samples.
func computeMean(samples []float64) (mean float64) {
	for _, sample := range samples {
		mean += sample / float64(len(samples))
	}
	return mean
}
