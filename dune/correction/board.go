package correction

import (
	"cmp"

	"arrakis/dune/board"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
)

const (
	// maxSpiceChange bounds the magnitude of Correction.Amount.
	maxSpiceChange = 100
	// maxCorrectedSpice caps a faction's spice after an addition. A refusal at the limit would reveal the total.
	maxCorrectedSpice = 999
)

func (c *Correction) moveForces(g *engine.Game) *engine.Refusal {
	if refusal := c.checkFaction(g); refusal != nil {
		return refusal
	}
	locations := g.ValidLocations().With(board.Reserves)
	isWithinReserves := g.IsReserveLocation(c.Faction, c.From) && g.IsReserveLocation(c.Faction, c.To) && (c.From == board.Reserves || c.To == board.Reserves)
	switch {
	case !locations.Has(c.From) || !locations.Has(c.To):
		return newRefusal("Name two locations that are in play, or reserves, or tanks.")
	case c.From == c.To || isWithinReserves:
		return newRefusal("Those forces are there already.")
	case c.Troops.Count() == 0 || !g.TroopsAt(c.Faction, c.From).Contains(c.Troops):
		return newRefusal("Move at least one force, and no more than are there.")
	case g.OccupancyBlockedStrongholds(c.Faction).Has(c.To.Territory()):
		return engine.Refuse(rule.SHIP4, "Two other factions already occupy that stronghold.")
	}
	g.TransferForces(c.Faction, c.From, c.To, c.Troops)
	c.emitEvent(g, "moves {troops} of {by} from {from} to {to}", engine.EventParams{By: c.Faction, Troops: c.Troops, From: c.From, To: c.To})
	return nil
}

func (c *Correction) checkAmount() *engine.Refusal {
	if c.Amount == 0 || c.Amount < -maxSpiceChange || c.Amount > maxSpiceChange {
		return engine.Refusef(rule.None, "Add or take from 1 to %d spice.", maxSpiceChange)
	}
	return nil
}

// changeSpice never refuses because of the faction's spice, which is secret. It takes what the faction can spend,
// and tells only that faction how much that was.
func (c *Correction) changeSpice(g *engine.Game) *engine.Refusal {
	if refusal := cmp.Or(c.checkFaction(g), c.checkAmount()); refusal != nil {
		return refusal
	}
	player := g.Player(c.Faction)
	if c.Amount > 0 {
		player.Spice = max(player.Spice, min(player.Spice+c.Amount, maxCorrectedSpice))
		c.emitEvent(g, "gives {by} {amount} spice", engine.EventParams{By: c.Faction, Amount: c.Amount})
		return nil
	}
	takenAmount := min(-c.Amount, g.SpendableSpice(c.Faction))
	g.SpendSpiceInSecret(c.Faction, takenAmount, -c.Amount)
	c.emitEvent(g, "takes up to {amount} spice from {by}", engine.EventParams{By: c.Faction, Amount: -c.Amount})
	g.EmitPrivateEvent(c.Faction.Set(), event.Corrected, rule.None, "{by} lose {amount} spice", engine.EventParams{By: c.Faction, Amount: takenAmount})
	return nil
}

func (c *Correction) changeBoardSpice(g *engine.Game) *engine.Refusal {
	if refusal := cmp.Or(c.checkAmount(), checkCondition(g.PlanetLocations().Has(c.To), "Name a location on Arrakis.")); refusal != nil {
		return refusal
	}
	total := int(g.Spice[c.To]) + c.Amount
	if total < 0 || total > maxSpiceChange {
		return engine.Refusef(rule.None, "That would leave %d spice there. It must be from 0 to %d.", total, maxSpiceChange)
	}
	g.Spice[c.To] = uint8(total)
	c.emitEvent(g, "sets the spice in {to} to {amount}", engine.EventParams{To: c.To, Amount: total})
	return nil
}

// moveStorm places the storm marker. It destroys nothing on the way.
func (c *Correction) moveStorm(g *engine.Game) *engine.Refusal {
	switch {
	case c.Sector < 1 || c.Sector > board.NumSectors:
		return engine.Refusef(rule.None, "The sector must be from 1 to %d.", board.NumSectors)
	case c.Sector == g.StormSector:
		return newRefusal("The storm is there already.")
	}
	g.StormSector = c.Sector
	c.emitEvent(g, "puts the storm in sector {amount}", engine.EventParams{Amount: c.Sector})
	return nil
}
