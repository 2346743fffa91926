package assess

import (
	"arrakis/bot/decision"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
)

// The classes of card that go in a battle plan.
var (
	Weapons        = catalog.Weapon.Cards()
	Defenses       = catalog.Defense.Cards()
	WorthlessCards = catalog.Worthless.Cards()
)

// TakeTroops returns up to count of troops. It takes elite forces first if eliteFirst is set, and otherwise last.
func TakeTroops(troops state.Troops, count int, eliteFirst bool) state.Troops {
	forces := int(troops.Forces)
	elite := int(troops.Elite)
	if eliteFirst {
		forces = min(forces, max(0, count-elite))
	}
	forces = min(forces, count)
	return state.Troops{Forces: int8(forces), Elite: int8(min(elite, count-forces))}
}

// SelectForces returns the selection of troops at a single location.
func SelectForces(from board.Location, troops state.Troops) engine.ForceSelection {
	return engine.ForceSelection{From: from, Troops: troops}
}

// SpiceValue returns the value of one spice to a faction that has availableSpice.
func SpiceValue(c *decision.Context, availableSpice int) float32 {
	return (c.Weights.HeldSpiceValue + c.Weights.HeldSpiceScarcityBonus/float32(availableSpice+8)) * getFutureValueFactor(c)
}

// getFutureValueFactor scales the value of spice and forces that are kept for later turns.
func getFutureValueFactor(c *decision.Context) float32 {
	return 1 - calc.ValueIf(c.Game.Turn == c.Game.FinalTurn(), calc.Min(1, c.Weights.LastTurnDiscount))
}
