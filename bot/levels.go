package bot

import (
	"arrakis/bot/decision"
	"arrakis/bot/eval"
)

var levelConfigs = map[Level]decision.Config{
	Gentle: {Weights: &decision.MediumWeights, NoiseAmplitude: 2, EarliestWinAttemptTurn: 4},
	Easy:   {Weights: &decision.EasyWeights, NoiseAmplitude: 4, IsBeginner: true},
	Medium: {Weights: &decision.MediumWeights},
	Hard: {
		Weights: &decision.HardWeights, Network: eval.TunedWeights(), FollowUpMoveCount: 3, RolloutConfig: &rolloutConfig, DefaultPlayoutCount: 12,
		BattleModel: &decision.BattleModel{HandCount: 32, MaxWorldCount: 1, DepthWeights: []float32{0.35, 0.5, 0.05, 0.05, 0.05}},
	},
	Brutal: {
		Weights: &decision.HardWeights, Network: eval.TunedWeights(), FollowUpMoveCount: 5, RolloutConfig: &rolloutConfig,
		BattleModel: &decision.BattleModel{HandCount: 96, MaxWorldCount: 8, DepthWeights: []float32{0.15, 0.35, 0.35, 0.075, 0.075}},
	},
}

// rolloutConfig plays every seat in the playouts of a search.
var rolloutConfig = newFastConfig(eval.TunedWeights())

// newFastConfig returns the settings of hard without its search or its battle solver, for use in simulated games.
func newFastConfig(network *eval.Weights) decision.Config {
	return decision.Config{Weights: &decision.HardWeights, Network: network, FollowUpMoveCount: 1, UsesReducedEvaluation: true}
}
