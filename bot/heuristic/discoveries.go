package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

var discoveryHandlers = stepHandlers{
	"maker-vote": func(agent *Agent) bool {
		if agent.Player.Ally == 0 {
			return agent.TryMove(engine.Move{Verb: verb.Vote, Answer: engine.AnswerYes})
		}
		return agent.TryMove(engine.Move{Verb: verb.Vote, Answer: engine.AnswerNo})
	},
	"prospect":    playWithRandomArgs(verb.RevealDiscovery),
	"move-in":     enterDiscovery,
	"storm-cards": adjustStorm,
	"turn":        useOrnithopterToken,
}

func enterDiscovery(agent *Agent) bool {
	for token := range agent.Game.NewDiscoveries.All() {
		site := token.Territory()
		for from := range agent.Player.Locations.And(agent.Game.ParentLocation(site).Territory().Locations()).All() {
			if agent.TryMove(engine.Move{Verb: verb.EnterDiscovery, ForceSelection: assess.SelectForces(from, agent.Player.Forces[from]), To: site.Location()}) {
				return true
			}
		}
	}
	return false
}

func adjustStorm(agent *Agent) bool {
	if !agent.Player.Territories.Has(board.EcologicalTestingStation) {
		return false
	}
	distance := agent.Game.MustPending[phase.MoveStorm]().Distance
	isWallDestroyed := agent.Game.ShieldWallDestroyed
	for _, offset := range [...]int{-1, 1} {
		if agent.AddNoise(stormGain(agent, distance+offset, isWallDestroyed)) > stormGain(agent, distance, isWallDestroyed) &&
			agent.TryMove(engine.Move{Verb: verb.AdjustStorm, Amount: offset}) {
			return true
		}
	}
	return false
}

// useOrnithopterToken spends the Ornithopter token if it makes the best move much better.
func useOrnithopterToken(agent *Agent) bool {
	return agent.Game.DiscoveryPositions[catalog.OrnithopterToken].Holder == agent.Faction && isOwnMovePending(agent) && !agent.IsBeginner &&
		agent.Planner.ExtendedRangeGain(func(int) int { return 3 }) > 5 &&
		agent.TryMove(engine.Move{Verb: verb.UseToken, Token: catalog.OrnithopterToken.String()})
}
