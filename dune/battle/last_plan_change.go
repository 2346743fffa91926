package battle

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
)

// LastPlanChange is a combatant's last chance to change the result after the plans are revealed (RCARD-36).
type LastPlanChange struct {
	InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
}

// InputRequest opens the window if the combatant has an action in it.
func (LastPlanChange) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (s LastPlanChange) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.RCARD36, Text: "{target} may still add to their plan", Target: s.Faction}
}

// LastPlanChanger returns the faction of the pending LastPlanChange, as a set for engine.Action.EligibleSeats.
func LastPlanChanger(g *engine.Game) catalog.Factions {
	return g.MustPending[LastPlanChange]().Faction.Set()
}
