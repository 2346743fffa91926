package sim

import (
	"context"
	"math/rand/v2"

	"arrakis/bot"
	"arrakis/bot/eval"
)

// Training parameters.
const (
	gamesPerRound    = 100     // played with the same weights
	replayBufferSize = 250_000 // in examples
	batchSize        = 96      // examples in one step
)

// trainingStage is a part of the training. Its learning rate falls from initialLearningRate to almost 0.
type trainingStage struct {
	gamePercent         int
	isPlayedByNetwork   bool
	stepsPerGame        int
	initialLearningRate float32
}

// trainingStages begin with games of medium, which take a tenth of the time, since random weights play no useful game.
var trainingStages = [...]trainingStage{
	{gamePercent: 60, stepsPerGame: 1, initialLearningRate: 0.003},
	{gamePercent: 40, isPlayedByNetwork: true, stepsPerGame: 3, initialLearningRate: 0.0012},
}

// trainingRuleSetNames lists the rule sets that training games cycle through.
var trainingRuleSetNames = [...]string{
	"advanced", "everything", "advanced", "everything", randomRuleSetName,
	"advanced", "everything", "advanced", "everything", houseRuleSetName,
	"advanced", "everything", "advanced", "everything", "second-edition",
	"advanced", "everything", "basic", "everything", randomRuleSetName,
}

// TrainNetwork trains the network on b.GameCount games of self-play, ignoring b.RuleSetName. Each round of games is
// played by the weights so far, and followed by training on recent rounds. The result does not depend on the number
// of workers.
func (b Batch) TrainNetwork(ctx context.Context) (*eval.Weights, error) {
	run := trainingRun{nextRound: b, rng: rand.New(rand.NewPCG(b.Seed, 0))}
	run.trainer = eval.NewTrainer(run.rng)
	for _, stage := range trainingStages {
		gameCount := max(1, stage.gamePercent*b.GameCount/100)
		for playedCount := 0; playedCount < gameCount; playedCount += gamesPerRound {
			run.nextRound.GameCount = min(gamesPerRound, gameCount-playedCount)
			if err := run.collectExamples(ctx, stage); err != nil {
				return nil, err
			}
			learningRate := stage.initialLearningRate * (1.02 - float32(playedCount)/float32(gameCount))
			for range stage.stepsPerGame * run.nextRound.GameCount {
				run.trainer.TrainBatch(run.buffer.sampleExamples(run.rng, batchSize), learningRate)
			}
			run.nextRound.FirstGameNumber += run.nextRound.GameCount
		}
	}
	return &run.trainer.Weights, nil
}

// trainingRun holds the state of a training in progress.
type trainingRun struct {
	nextRound Batch
	rng       *rand.Rand
	trainer   *eval.Trainer
	buffer    replayBuffer
}

// collectExamples plays the next round, and adds the examples of its games to the buffer.
func (r *trainingRun) collectExamples(ctx context.Context, stage trainingStage) error {
	b, weights := r.nextRound, &r.trainer.Weights
	collectors := make([]exampleCollector, b.GameCount)
	var playingWeights *eval.Weights
	if stage.isPlayedByNetwork {
		playingWeights = weights
	}
	getContender := UseBots(func(_ int, seed uint64) *bot.Bot { return bot.NewExplorer(playingWeights, seed) })
	return b.playMatches(ctx, func(i int) Match {
		spec := b.GameSpec
		spec.RuleSetName = trainingRuleSetNames[i%len(trainingRuleSetNames)]
		return Match{GameSpec: spec, GameNumber: b.FirstGameNumber + i, GetContender: getContender, AfterMove: collectors[i].recordPosition}
	}, func(i int, outcome Outcome) {
		if outcome.Failure != nil {
			return
		}
		examples := collectors[i].examples
		eval.AssignTargets(weights, examples, outcome.Game.Winners, outcome.Game.Turn)
		// Consecutive positions are much alike, so half of them are dropped and the buffer covers more games.
		for index := r.rng.IntN(2); index < len(examples); index += 2 {
			r.buffer.addExample(examples[index])
		}
	})
}

// replayBuffer holds the latest replayBufferSize examples.
type replayBuffer struct {
	examples   []eval.Example
	addedCount int
}

func (r *replayBuffer) addExample(example eval.Example) {
	if len(r.examples) < replayBufferSize {
		r.examples = append(r.examples, eval.Example{})
	}
	r.examples[r.addedCount%replayBufferSize] = example
	r.addedCount++
}

// sampleExamples returns count examples drawn with replacement, or all there are if they are fewer.
func (r *replayBuffer) sampleExamples(rng *rand.Rand, count int) (sample []*eval.Example) {
	for range min(count, len(r.examples)) {
		sample = append(sample, &r.examples[rng.IntN(len(r.examples))])
	}
	return sample
}
