package bot

import (
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/heuristic"
)

// NewExplorer returns a bot for training games. It plays by network, the weights being trained, or as medium does if
// network is nil. It adds noise to some decisions, so that the examples include moves that it would not make.
func NewExplorer(network *eval.Weights, seed uint64) *Bot {
	b := New(Medium, seed)
	b.policy = exploringPolicy{}
	if network != nil {
		b.config = newFastConfig(network)
		b.config.BattleModel = &trainingBattleModel
	}
	return b
}

// trainingBattleModel is the cheapest that does not lose large armies to raids, which the network would then overvalue.
var trainingBattleModel = decision.BattleModel{HandCount: 10, MaxWorldCount: 1, DepthWeights: []float32{0.35, 0.65}}

// noisyDecisionInterval is the number of decisions among which one is made with noise.
const noisyDecisionInterval = 7

// maxNoiseByStep holds the largest noise, in points, for each step at which exploringPolicy may deviate.
var maxNoiseByStep = map[string]float32{
	"turn": 10, "ride": 10, "declare-battle": 10, "intrusion": 10, "storm-cards": 10, "nexus": 16, "revivals": 4, "bids": 2,
}

type exploringPolicy struct{}

func (exploringPolicy) ChooseMove(agent *heuristic.Agent) bool {
	if maxNoise := maxNoiseByStep[agent.StepName]; maxNoise > 0 && agent.RollOneIn(noisyDecisionInterval) {
		agent.NoiseAmplitude = maxNoise * agent.Rand.Float32()
		defer func() { agent.NoiseAmplitude = 0 }()
	}
	return heuristicPolicy{}.ChooseMove(agent)
}
