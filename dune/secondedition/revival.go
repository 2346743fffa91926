package secondedition

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerRevival(r engine.Registrar) {
	r.BeforeStep("revive-in-storm-order", func(g *engine.Game, _ phase.Revival) {
		grantLeaderRevival(g) // a position may leave it out
		g.DropStep[phase.Revival]()
		for f := range g.StormOrder().All() {
			g.QueueSteps(phase.RequestRevivals{Reviver: f})
		}
	})
	r.RestrictVerbs(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(g.MustPending[phase.RequestRevivals]().Reviver == m.By, rule.SE31, "Players revive one after another in storm order, and it is not your turn.")
	}, verb.Revive, verb.ReviveLeader)

	r.OnNotice("leader-revival", func(g *engine.Game, _ engine.LeaderDiedNotice) { grantLeaderRevival(g) })
	r.OnNotice("leader-revival", func(g *engine.Game, _ faction.LeaderCapturedNotice) { grantLeaderRevival(g) })
	r.ModifyQuery("leader-revival", requireLeaderRevival)

	r.ModifyQuery("ordinary-revivals-only", func(_ *engine.Game, q engine.EliteRevivalLimitQuery) engine.EliteRevivalLimitQuery {
		q.IsLimited = q.Source == phase.OrdinaryForceRevival // SE-33
		return q
	})
}

// grantLeaderRevival sets HasLeaderRevival for each faction whose five leaders are all dead or captive (SE-32).
func grantLeaderRevival(g *engine.Game) {
	for p := range g.AllPlayers() {
		if !p.HasLeaderRevival && !p.Leaders.Intersects(g.OrdinaryLeaders(p.Faction)) {
			p.HasLeaderRevival = true
			g.EmitEvent(event.LeaderRevival, rule.SE32, "{by} have no leader of their own left, and may revive leaders from now on", engine.EventParams{By: p.Faction})
		}
	}
}

var noLeaderRevivalRefusal = engine.Refuse(rule.SE32, "You may revive leaders only once all five of yours have been dead or captive at the same time.")

// requireLeaderRevival replaces REVIVE-5 with SE-32. The Kwisatz Haderach needs neither (SE-53).
func requireLeaderRevival(g *engine.Game, q phase.RevivalCostQuery) phase.RevivalCostQuery {
	q.Refusal = q.Refusal.NilIfOneOf(phase.LeaderRevivalClosedRefusal)
	if q.Refusal == nil && q.Leader != 0 && q.Leader != catalog.KwisatzHaderach && !g.Player(q.Faction).HasLeaderRevival {
		q.Refusal = noLeaderRevivalRefusal
	}
	return q
}
