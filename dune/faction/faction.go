// Package faction implements each faction's powers, in files named for the faction. A function such as
// RegisterAtreides attaches them to the rules, where they are active only in games that seat the faction.
package faction

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// findOpponent returns the combatant that f, or its ally, faces in the current battle.
func findOpponent(g *engine.Game, f catalog.Faction) catalog.Faction {
	return g.Battle.OpposingSide(g.AlliedCombatant(f)).Faction
}

func validateEntry(entrant catalog.Faction, territory board.Territory) error {
	if entrant == 0 || territory == 0 {
		return fmt.Errorf("entrant is %q and territory is %q, expected both to be set", entrant, territory)
	}
	return nil
}

func countHalfRoundedUp(troops state.Troops) int8 { return int8(troops.Count()+1) / 2 }

// emitNoEffect emits the public event for a Terror token or an Ambassador that is spent without effect.
func emitNoEffect(g *engine.Game, ruleID rule.ID, reason string) {
	g.EmitEvent(event.NoEffect, ruleID, "The token has no effect: "+reason, engine.EventParams{})
}
