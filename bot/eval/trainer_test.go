package eval

import (
	"math"
	"math/rand/v2"
	"testing"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
)

func newTestExample(t *testing.T) *Example {
	t.Helper()
	position := NewPosition(dunetest.NewGame(t, `rules=[advanced] turn=3 phase=battle storm=2
		atreides={ally=fremen spice=6 forces={arrakeen:10=6}} fremen={ally=atreides forces={carthag:11=4}}
		harkonnen={spice=6 forces={carthag:11=6}} guild={spice=6 forces={tueks-sietch:5=6}}`).Game, 0)
	return new(NewExample(&position))
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	example := newTestExample(t)
	example.targetWinChances.ThisTurn[catalog.Guild] = 1
	trainer := NewTrainer(rand.New(rand.NewPCG(1, 1)))
	computeLogLikelihood := func() float64 {
		trainer.evaluator.Reset(&trainer.Weights)
		return math.Log(float64(trainer.evaluator.evaluateSides(example.sides).ThisTurn[catalog.Guild]))
	}
	computeLogLikelihood()
	trainer.backpropagate(example)

	const step = 0.01
	var errorSum, magnitudeSum float64
	for i := range trainer.Weights {
		weight := &trainer.Weights[i][i%blockWidth]
		*weight += step
		above := computeLogLikelihood()
		*weight -= 2 * step
		expected := (above - computeLogLikelihood()) / (2 * step)
		*weight += step
		errorSum += math.Abs(float64(trainer.gradient[i][i%blockWidth]) - expected)
		magnitudeSum += math.Abs(expected)
	}
	if magnitudeSum < 1 || errorSum > 0.05*magnitudeSum {
		t.Errorf("the gradient's errors sum to %v, and its magnitudes to %v", errorSum, magnitudeSum)
	}
}

func TestTrainingApproachesTheTarget(t *testing.T) {
	example := newTestExample(t)
	target := &example.targetWinChances
	target.NoWinnerThisTurnChance, target.ThisTurn[catalog.Guild], target.LaterTurns[catalog.Harkonnen] = 0.7, 0.3, 0.7
	trainer := NewTrainer(rand.New(rand.NewPCG(1, 1)))
	for range 300 {
		trainer.TrainBatch([]*Example{example}, 0.002)
	}
	trainer.evaluator.Reset(&trainer.Weights)
	actual := trainer.evaluator.evaluateSides(example.sides)
	for _, f := range []catalog.Faction{catalog.Guild, catalog.Harkonnen, catalog.Fremen} {
		if math.Abs(float64(actual.Total(f)-target.Total(f))) > 0.03 {
			t.Errorf("the chance of %s is %v, expected %v", f, actual.Total(f), target.Total(f))
		}
	}
}

func TestCaptureChancesSeeTheGarrisonOfEverySeat(t *testing.T) {
	position := NewPosition(dunetest.NewGame(t, `rules=[advanced] turn=3 phase=movement storm=2 emperor={spice=2} atreides={} harkonnen={} fremen={}
		guild={} bene-gesserit={} ixians={} tleilaxu={} choam={} richese={} ecaz={} moritani={spice=20 forces={carthag:11=20}}`).Game, 0)
	var analysis militaryAnalysis
	analysis.extractFeatures(&position, nil)
	if position.Players[0].Faction != catalog.Emperor || position.Players[11].Faction != catalog.Moritani {
		t.Fatal("the Emperor and Moritani are not in the first and the last seat")
	}
	if chance := analysis.seats[0].captureChances[StrongholdIndex[board.Carthag]]; chance > 0.2 {
		t.Errorf("two forces take a stronghold from twenty with probability %v", chance)
	}
}
