package correction

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// findPublicHolder returns the faction with which a spectator sees leader alive, or 0.
func findPublicHolder(g *engine.Game, leader catalog.Leader) catalog.Faction {
	if g.PublicKnowledge.SecretlyCapturedLeaders.Has(leader) {
		return g.LastKnownHolder(leader)
	}
	return g.HolderOf(leader)
}

// hasMissingLeader reports whether one of the leaders that a spectator sees with f was captured or executed (SECRET-17).
func hasMissingLeader(g *engine.Game, f catalog.Faction) bool {
	for leader := range g.PublicKnowledge.SecretlyCapturedLeaders.All() {
		if g.LastKnownHolder(leader) == f {
			return true
		}
	}
	return false
}

func (c *Correction) killLeader(g *engine.Game) *engine.Refusal {
	holder := findPublicHolder(g, c.Leader)
	switch {
	case holder == 0:
		return newRefusal("Name a living leader that a faction holds.")
	case hasMissingLeader(g, holder):
		return newRefusal("One of that faction's leaders is secretly captured or dead, and a correction could show which.")
	}
	// The death count of a living leader is secret and that of a dead one is public, so it is replaced.
	g.DeathCounts[c.Leader] = 0
	action := "sends {leader} to the Tanks"
	if c.IsFaceDown {
		g.DeathCounts[c.Leader] = 1
		action += ", face down"
	}
	c.emitEvent(g, action, engine.EventParams{By: holder, Leader: c.Leader})
	g.MoveLeaderToTanks(c.Leader)
	return nil
}

// reviveLeader reverses the latest death of a leader. One that was executed in secret is refused like a living one.
func (c *Correction) reviveLeader(g *engine.Game) *engine.Refusal {
	switch {
	case !g.DeadLeaderSet.Minus(g.PublicKnowledge.SecretlyCapturedLeaders).Has(c.Leader):
		return newRefusal("Name a leader that everyone can see in the Tanks.")
	case g.Phase == catalog.Revival: // a request for a dead leader is public, but not which leader it names (TLE-18)
		return newRefusal("A leader can be returned before or after the Revival phase.")
	case c.Leader == catalog.DukePradVidal:
		return newRefusal("Duke Vidal has no faction to return to. Take back the move that killed him.")
	}
	owner := c.Leader.Faction()
	g.DeadLeaderSet = g.DeadLeaderSet.Without(c.Leader)
	g.DeathCounts[c.Leader] = max(g.DeathCounts[c.Leader], 1) - 1
	g.LeaderBattleTerritories[c.Leader] = 0
	if c.Leader != catalog.KwisatzHaderach { // it is never in Player.Leaders
		g.AssignLeader(c.Leader, owner)
	}
	g.UpdateRevivableLeaders()
	c.emitEvent(g, "returns {leader} from the Tanks to {by}", engine.EventParams{By: owner, Leader: c.Leader})
	return nil
}
