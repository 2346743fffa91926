package faction

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// RegisterEcaz registers the Ambassadors, the sharing of territories with an ally, Loyalty and the leader revival.
func RegisterEcaz(r engine.Registrar) {
	r.RegisterLastingCounters(ecazLeaderRevivalUnlockedFlag)
	r = r.IfFactionSeated(catalog.Ecaz)
	registerAmbassadors(r)
	registerAmbassadorEffects(r)
	registerJointBattles(r.WithStepPhase(catalog.Battle))
	registerSharedSpice(r.WithStepPhase(catalog.Collection))
	r.ModifyQuery("ecaz-start", func(_ *engine.Game, q phase.StartingForcesQuery) phase.StartingForcesQuery {
		if q.Faction == catalog.Ecaz {
			q.Location = board.ImperialBasin.LocationInSector(10) // ECAZ-1
		}
		return q
	})
	r.ModifyQuery("shared-strongholds", applySharedStrongholdVictory)
	r.ForQuerySubject(catalog.Ecaz).ModifyQuery("ecaz-leaders", adjustEcazLeaderRevival)
	r.OnNotice("ecaz-bereaved", func(g *engine.Game, _ engine.LeaderDiedNotice) {
		if hasFiveDeadLeaders(g) {
			g.SetFlag(ecazLeaderRevivalUnlockedFlag, catalog.Ecaz)
		}
	})

	registerEcazKarama(r.WithAdvancedPart(catalog.SpecialKaramaPart).WithStepPhase(catalog.Battle))

	r = r.WithAdvancedPart(catalog.LoyaltyPart)
	r.BeforeStep("loyalty", pickLoyalLeader)
	r.ModifyQuery("loyalty", func(g *engine.Game, q battle.TraitorCallersQuery) battle.TraitorCallersQuery {
		if g.Battle.Side(q.Against).Plan.Leader == g.Player(catalog.Ecaz).LoyalLeader {
			q.Callers = 0
		}
		return q
	})
}

// applySharedStrongholdVictory lets Ecaz and their ally win with three strongholds that both occupy (ECAZ-45).
func applySharedStrongholdVictory(g *engine.Game, q phase.Standing) phase.Standing {
	if q.Side.Has(catalog.Ecaz) && (q.Strongholds&findSharedTerritories(g)).Len() >= 3 {
		q.Wins = true
	}
	return q
}

func pickLoyalLeader(g *engine.Game, _ phase.Setup) {
	loyalLeader := g.PickRandom(engine.DrawKind{Name: engine.LeaderDraw}, g.OrdinaryLeaders(catalog.Ecaz).List())
	g.Player(catalog.Ecaz).LoyalLeader = loyalLeader
	g.TraitorDeck = g.TraitorDeck.Without(loyalLeader)
	g.EmitEvent(event.LoyalLeader, rule.ECAZ47, "{leader} is loyal to {by}, and can never be a traitor",
		engine.EventParams{By: catalog.Ecaz, Leader: loyalLeader})
}

// ecazLeaderRevivalUnlockedFlag is set for the rest of the game once hasFiveDeadLeaders is true (ECAZ-36).
var ecazLeaderRevivalUnlockedFlag = engine.Counter{Name: counter.RevivalOpen, Scope: engine.ScopeGame}

// hasFiveDeadLeaders reports whether at least five of the six Ecaz leader discs are in the tanks (ECAZ-36).
func hasFiveDeadLeaders(g *engine.Game) bool { return g.DeadLeaders(catalog.Ecaz).Len() >= 5 }

// adjustEcazLeaderRevival sets the price of Duke Vidal, and lifts LeaderRevivalClosedRefusal where Ecaz may revive a leader (ECAZ-33,
// ECAZ-36).
func adjustEcazLeaderRevival(g *engine.Game, q phase.RevivalCostQuery) phase.RevivalCostQuery {
	if q.Leader == 0 {
		return q
	}
	if q.Leader == catalog.DukePradVidal {
		q.Price = VidalRevivalPrice
	}
	if q.Leader == catalog.DukePradVidal || isNextInRevivalCycle(g, q.Leader) {
		q.Refusal = q.Refusal.NilIfOneOf(phase.LeaderRevivalClosedRefusal)
	}
	return q
}

// isNextInRevivalCycle reports whether leader revival is open and leader is next under REVIVE-5, ignoring leaders that have never
// died.
func isNextInRevivalCycle(g *engine.Game, leader catalog.Leader) bool {
	for other := range g.OrdinaryLeaders(catalog.Ecaz).And(g.DeadLeaderSet.Or(g.Player(catalog.Ecaz).Leaders)).All() {
		if 0 < g.DeathCounts[other] && g.DeathCounts[other] < g.DeathCounts[leader] {
			return false
		}
	}
	return hasFiveDeadLeaders(g) || g.HasCounter(ecazLeaderRevivalUnlockedFlag, catalog.Ecaz)
}

// ecazKaramaFlag is set once Ecaz have played their special Karama in this battle (ECAZ-50).
var ecazKaramaFlag = engine.Counter{Name: counter.EvenedMatch, Scope: engine.ScopeBattle}

var defenseAfterKaramaRefusal = engine.Refuse(rule.RCARD36, "After your special Karama, you cannot add a defense.")

func registerEcazKarama(r engine.Registrar) {
	r.RegisterReaction[battle.LastPlanChange](engine.NewSpecialKaramaAction(catalog.Ecaz, engine.Action{
		Label: "Special Karama: add the difference between the leaders", Rule: rule.ECAZ50,
		EligibleSeats: func(g *engine.Game) catalog.Factions {
			if plan := &g.Battle.Side(catalog.Ecaz).Plan; plan.Weapon.HarmDealt() != 0 || plan.Defense.HarmBlocked() != 0 {
				return 0
			}
			return battle.LastPlanChanger(g)
		},
	}, func(*engine.Game, *engine.Move) engine.Step {
		return engine.CounterEntry{Counter: ecazKaramaFlag, Faction: catalog.Ecaz, Value: 1}
	}))
	r.RestrictVerbs(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		if m.Card == catalog.PortableSnooper && g.HasCounter(ecazKaramaFlag, m.By) {
			return defenseAfterKaramaRefusal
		}
		return nil
	}, verb.Play)
	r.ModifyQuery("even-match", func(g *engine.Game, q battle.StrengthTermsQuery) battle.StrengthTermsQuery {
		if q.Faction != catalog.Ecaz || !g.HasCounter(ecazKaramaFlag, q.Faction) {
			return q
		}
		ownLeader := q.Plan.Leader
		opposingLeader := g.Battle.OpposingSide(q.Faction).Plan.Leader
		if ownLeader == 0 || opposingLeader == 0 || ownLeader == catalog.Zoal || opposingLeader == catalog.Zoal {
			return q
		}
		difference := g.LeaderStrength(ownLeader) - g.LeaderStrength(opposingLeader)
		return q.WithTerm(battle.Term{Label: "Special Karama", Rule: rule.ECAZ50, Value: state.ToHalfPoints(max(difference, -difference))})
	})
}
