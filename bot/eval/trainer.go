package eval

import (
	"math"
	"math/rand/v2"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// Example is a training example: the features of a position, and the win probabilities to learn for it.
type Example struct {
	sides            []sideFeatures
	turn             int
	targetWinChances WinChances
}

// NewExample returns the example for position. AssignTargets sets its target.
func NewExample(position *Position) Example {
	var analysis militaryAnalysis
	var buffer [state.MaxSeats]sideFeatures
	return Example{sides: slices.Clone(analysis.extractFeatures(position, buffer[:0])), turn: position.turn}
}

// tdLambda is the λ of TD(λ): the share of a target that comes from beyond the next position.
const tdLambda = 0.8

// AssignTargets sets the targets of one game's examples by TD(λ): a blend of the result and of the predictions for later
// positions, which has much less variance than the result alone.
func AssignTargets(weights *Weights, examples []Example, winners catalog.Factions, lastTurn int) {
	var evaluator Evaluator
	var target WinChances
	evaluator.Reset(weights)
	for f := range winners.All() {
		target.ThisTurn[f] = 1
	}
	for i, turn := len(examples)-1, lastTurn; i >= 0; i-- {
		example := &examples[i]
		if example.turn != turn {
			next := target
			target = WinChances{NoWinnerThisTurnChance: 1}
			turn = example.turn
			for f := range target.LaterTurns {
				target.LaterTurns[f] = next.Total(catalog.Faction(f))
			}
		}
		example.targetWinChances = target
		prediction := evaluator.evaluateSides(example.sides)
		target.NoWinnerThisTurnChance += (1 - tdLambda) * (prediction.NoWinnerThisTurnChance - target.NoWinnerThisTurnChance)
		for f := range target.ThisTurn {
			target.ThisTurn[f] += (1 - tdLambda) * (prediction.ThisTurn[f] - target.ThisTurn[f])
			target.LaterTurns[f] += (1 - tdLambda) * (prediction.LaterTurns[f] - target.LaterTurns[f])
		}
	}
}

// Trainer fits weights to examples by minimizing cross-entropy with Adam.
type Trainer struct {
	Weights
	gradient, firstMoment, secondMoment Weights
	evaluator                           Evaluator
	stepCount                           int
}

// NewTrainer returns a trainer with small random weights.
func NewTrainer(rng *rand.Rand) *Trainer {
	trainer := new(Trainer)
	for i := range trainer.Weights {
		for j := range blockWidth {
			trainer.Weights[i][j] = (rng.Float32() - 0.5) * 0.3
		}
	}
	return trainer
}

// TrainBatch takes one Adam step on batch.
func (t *Trainer) TrainBatch(batch []*Example, learningRate float32) {
	t.gradient = Weights{}
	for _, example := range batch {
		t.evaluator.Reset(&t.Weights)
		t.evaluator.evaluateSides(example.sides)
		t.backpropagate(example)
	}
	const beta1, beta2, weightDecay = 0.9, 0.995, 0.02
	t.stepCount++
	biasCorrection := float32(1 - math.Pow(beta2, float64(t.stepCount)))
	for i := range t.Weights {
		for j, gradient := range &t.gradient[i] {
			t.firstMoment[i][j] += (1 - beta1) * (gradient - t.firstMoment[i][j])
			t.secondMoment[i][j] += (1 - beta2) * (gradient*gradient - t.secondMoment[i][j])
			t.Weights[i][j] += learningRate * (t.firstMoment[i][j]/(clampedSqrt(t.secondMoment[i][j]/biasCorrection)+1e-3) - weightDecay*t.Weights[i][j])
		}
	}
}

// outputGradients returns the gradient of example's log-likelihood for each output of the last evaluation.
func (t *Trainer) outputGradients(example *Example) (gradients [state.MaxSeats][outputLayerSize]float32) {
	evaluator := &t.evaluator
	total := example.targetWinChances.NoWinnerThisTurnChance
	for side := range example.sides {
		members := example.sides[side].members
		memberCount := float32(members.Len())
		var laterTarget float32
		for f := range members.All() {
			gradients[side][outputWinThisTurnLogOdds] += example.targetWinChances.ThisTurn[f] / memberCount
			laterTarget += example.targetWinChances.LaterTurns[f]
		}
		total += gradients[side][outputWinThisTurnLogOdds]
		residual := laterTarget - memberCount*example.targetWinChances.NoWinnerThisTurnChance*evaluator.laterWinChance(side, members)
		gradients[side][outputJoinWinLaterLogOdds] = residual * indicator(memberCount == 1)
		gradients[side][outputWinLaterLogOdds] += residual
		for other := range example.sides {
			if other != side {
				gradients[other][outputWinLaterLogOdds] -= residual * min(1, evaluator.activations[other].odds[outputWinLaterLogOdds]/max(1e-12, evaluator.oddsLaterSum-evaluator.activations[side].odds[outputWinLaterLogOdds]))
			}
		}
	}
	for side := range example.sides {
		gradients[side][outputWinThisTurnLogOdds] -= total * evaluator.activations[side].odds[outputWinThisTurnLogOdds] / evaluator.oddsNowSum
	}
	return gradients
}

// backpropagate adds the gradient of example, which was evaluated last, to t.gradient.
func (t *Trainer) backpropagate(example *Example) {
	evaluator := &t.evaluator
	outputGradients := t.outputGradients(example)
	var sideGradients [state.MaxSeats][sideLayerSize]float32
	var sharedGradient [comparisonLayerSize]float32
	for side := range example.sides {
		layers := &evaluator.activations[side]
		var comparisonGradient [comparisonLayerSize]float32
		t.gradient.getOutputMatrix().addOuterProduct(layers.comparisonTerms, outputGradients[side][:])
		t.getOutputMatrix().addRowProducts(comparisonGradient[:], layers.comparisonTerms, outputGradients[side][:])
		t.gradient.getOwnSideMatrix().addOuterProduct(layers.sideTerms, comparisonGradient[:])
		t.getOwnSideMatrix().addRowProducts(sideGradients[side][:], layers.sideTerms, comparisonGradient[:])
		for i, gradient := range comparisonGradient {
			sharedGradient[i] += gradient
		}
	}
	var meanGradient [sideLayerSize]float32
	t.gradient.getAllSidesMatrix().addOuterProduct(evaluator.meanSideTerms, sharedGradient[:])
	t.getAllSidesMatrix().addRowProducts(meanGradient[:], evaluator.meanSideTerms, sharedGradient[:])
	for side := range example.sides {
		for _, active := range evaluator.activations[side].sideTerms {
			sideGradients[side][active.index] += meanGradient[active.index] / float32(len(example.sides))
		}
		inputTerms := listDifferences(evaluator.inputBuffer[:], &example.sides[side].inputs, &inputVector{})
		t.gradient.getInputMatrix().addOuterProduct(inputTerms, sideGradients[side][:])
	}
}
