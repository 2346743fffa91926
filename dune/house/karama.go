package house

import (
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/rule"
)

// registerFullPhaseKarama implements HOUSE-31.
func registerFullPhaseKarama(r engine.Registrar) {
	r.OnNotice("full-phase-karama", func(g *engine.Game, notice engine.KaramaCancelNotice) {
		if notice.Ability != faction.WorthlessKaramaAbility { // KARAMA-16
			g.DisableAbility(notice.Ability)
		}
	})
	r.ShowCounter(engine.DisabledAbilityFlag, event.Cancelled, rule.HOUSE31, "The {word} power of {by} stays off until the phase ends")
	// A power that needs no declaration, such as an income, is cancelled without a window.
	r.WhileCounterNonZero(engine.DisabledAbilityFlag).BeforeStep("full-phase-karama", func(g *engine.Game, use engine.AbilityUse) {
		if g.IsDisabled(use.Ability) {
			g.DropStep[engine.AbilityUse]()
			g.EmitEvent(event.Cancelled, rule.HOUSE31, "The {word} power of {target} is still cancelled", engine.EventParams{Target: use.Ability.Owner, Word: use.Ability.Name})
			g.QueueSteps(use.OnCancel)
		}
	})
}
