package bot

import (
	"arrakis/bot/decision"
	"arrakis/bot/heuristic"
	"arrakis/bot/search"
	"arrakis/dune/battle"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// heuristicMovePrior is the prior score of the handlers' move, in points, where its alternatives have no score.
const heuristicMovePrior = 3

// listCandidates returns at least one move worth searching. It applies none.
func listCandidates(agent *heuristic.Agent) (candidates search.Candidates) {
	defer func(chance engine.Chance, config decision.Config) { agent.ChanceSource, agent.Config = chance, config }(agent.ChanceSource, agent.Config)
	agent.ChanceSource = nil
	heuristicMove := copyLastMoveIf(agent, agent.RunHandlers())
	if turn, ok := agent.Step().(phase.Turn); ok {
		return listTurnCandidates(agent, turn, heuristicMove)
	}
	candidates.Add(heuristicMove, heuristicMovePrior)
	if _, ok := agent.Step().(battle.ChooseBattle); ok {
		for t := range battle.ContestedTerritories(agent.Game, agent.Faction).All() {
			for f := range battle.Opponents(agent.Game, agent.Faction, t).All() {
				candidates.Add(new(heuristic.BuildChooseBattleMove(agent, t, f)), 0)
			}
		}
		return candidates
	}
	// The alternatives are the handlers' moves under increasing noise, and random moves.
	const noisyRunCount, randomMoveCount = 8, 4
	agent.Network = nil
	for i := range noisyRunCount {
		agent.NoiseAmplitude = 2 + 2*float32(i)
		candidates.Add(copyLastMoveIf(agent, agent.RunHandlers()), 0)
	}
	isAnswer := func(action *engine.Action) bool { return !action.AnyTime() }
	for range randomMoveCount {
		if agent.TryRandomAction(isAnswer) {
			candidates.Add(new(*agent.LastTriedMove), -heuristicMovePrior)
		}
	}
	candidates.Add(copyLastMoveIf(agent, !agent.IsStepClosable && agent.TryDecline()), 0)
	return candidates
}

// listTurnCandidates returns the shipments or moves that the planner scored while heuristicMove was chosen.
// If heuristicMove plays a card or uses a power instead, it is the only candidate.
func listTurnCandidates(agent *heuristic.Agent, turn phase.Turn, heuristicMove *engine.Move) (candidates search.Candidates) {
	verbID, part := verb.Move, "movement"
	if !turn.Shipped {
		verbID, part = verb.Ship, "shipment"
	}
	if heuristicMove != nil && (heuristicMove.Verb == verbID || heuristicMove.On == part) {
		for _, option := range agent.Planner.Options {
			if agent.Planner.TryOption(verbID, &option) {
				candidates.Add(new(*agent.LastTriedMove), option.Gain)
			}
		}
		if agent.TryPass(part) {
			candidates.Add(new(*agent.LastTriedMove), 0)
		}
	}
	if candidates == nil {
		candidates.Add(heuristicMove, 0)
	}
	return candidates
}

// copyLastMoveIf returns a copy of the agent's last move if isAccepted is true, and otherwise nil.
func copyLastMoveIf(agent *heuristic.Agent, isAccepted bool) *engine.Move {
	if !isAccepted {
		return nil
	}
	return new(*agent.LastTriedMove)
}
