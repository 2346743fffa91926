package battlesolver

import (
	"slices"

	"arrakis/bot/decision"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// SolveVoice returns the best Voice command, or false if the bot does not solve this battle.
func SolveVoice(c *decision.Context) (state.VoiceCommand, bool) {
	s := newPrePlanSolver(c)
	if s == nil {
		return state.VoiceCommand{}, false
	}
	return s.findBestVoice(), true
}

// GetLasgunVoiceKind returns the word by which the Voice reaches the Lasgun.
func GetLasgunVoiceKind(g *engine.Game) string {
	if slices.Contains(battle.VoiceOptions(g), battle.SpecialWeapon) {
		return battle.SpecialWeapon
	}
	return catalog.Lasgun.String()
}

// findBestVoice solves the battle for each Voice command, and returns the best.
func (s *solver) findBestVoice() (best state.VoiceCommand) {
	bestScore := float32(minScore)
	for _, kind := range [...]string{battle.PoisonWeapon, battle.ProjectileWeapon, battle.PoisonDefense, battle.ProjectileDefense, GetLasgunVoiceKind(s.own.ctx.Game)} {
		for _, must := range [...]bool{false, true} {
			command := state.VoiceCommand{MustPlay: must, Kind: kind}
			s.opponent.ctx.Game.Battle.Side(s.opponent.ctx.Faction).ReceivedVoice = command
			if _, value := s.own.findBestResponse(s.own.loadouts, s.opponent.computeHeuristicStrategy()); value > bestScore {
				best, bestScore = command, value
			}
		}
	}
	return best
}
