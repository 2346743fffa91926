package engine

import (
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

// LeaderDiedNotice is sent after a leader has moved to the Tanks.
type LeaderDiedNotice struct {
	Leader catalog.Leader
	Holder catalog.Faction
}

func (LeaderDiedNotice) QueryID() query.ID { return query.LeaderDiedNotice }

// KillLeader moves leader to the Tanks and emits a public event. It does nothing for a dead leader or a Cheap Hero.
func (g *Game) KillLeader(leader catalog.Leader, ruleID rule.ID) {
	if leader.IsDisc() && !g.DeadLeaderSet.Has(leader) {
		g.EmitEvent(event.LeaderKilled, ruleID, "{leader} is killed", EventParams{By: g.HolderOf(leader), Leader: leader})
		g.MoveLeaderToTanks(leader)
	}
}

// MoveLeaderToTanks moves a living leader to the Tanks without emitting an event.
func (g *Game) MoveLeaderToTanks(leader catalog.Leader) {
	holder := g.HolderOf(leader)
	g.AssignLeader(leader, 0)
	g.DeadLeaderSet = g.DeadLeaderSet.With(leader)
	g.DeathCounts[leader]++
	g.UpdateRevivableLeaders()
	g.Notify(LeaderDiedNotice{leader, holder})
}

// DrawTraitor removes a random card from the Traitor deck on behalf of f and returns it, or 0 if the deck is empty.
func (g *Game) DrawTraitor(f catalog.Faction) catalog.Leader {
	leader := g.PickRandom(DrawKind{TraitorDraw, f}, g.TraitorDeck.List())
	g.TraitorDeck = g.TraitorDeck.Without(leader)
	g.Player(f).Knowledge.TraitorSightings[leader] = 0
	return leader
}
