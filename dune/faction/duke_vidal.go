package faction

import (
	"fmt"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// VidalRevivalPrice is what it costs to revive Duke Vidal (ECAZ-33).
const VidalRevivalPrice = 5

// RegisterDukeVidal registers Duke Vidal, who is in every game with Ecaz or Moritani (ECAZ-28).
func RegisterDukeVidal(r engine.Registrar) {
	r.RegisterLastingCounters(vidalNotGholaFlag)
	r.RegisterSteps(engine.StepsByName{"take-vidal": TakeVidal{}})
	r.OnNotice("vidal-dies", func(g *engine.Game, notice engine.LeaderDiedNotice) {
		if notice.Leader == catalog.DukePradVidal {
			clearVidalStatus(g)
			if !g.Seated.Has(catalog.Ecaz) {
				g.DukeVidalStatus = state.VidalDead
			}
		}
	})
	r.BeforeStep("vidal-revived", func(g *engine.Game, s engine.Revived) {
		if s.Leader == catalog.DukePradVidal && g.HolderOf(catalog.DukePradVidal) == s.Faction {
			clearVidalStatus(g)
			if s.Faction == catalog.Ecaz {
				SetVidalAside(g)
			}
		}
	})
	r.OnNotice("vidal-captured", func(g *engine.Game, notice LeaderCapturedNotice) {
		if notice.Leader == catalog.DukePradVidal {
			clearVidalStatus(g)
			g.PublicKnowledge.SecretlyCapturedLeaders = g.PublicKnowledge.SecretlyCapturedLeaders.Without(catalog.DukePradVidal)
			g.EmitEvent(event.VidalTaken, rule.ECAZ32, "The captive of {by} is {leader}",
				engine.EventParams{By: catalog.Harkonnen, Leader: catalog.DukePradVidal})
		}
	})
	r.OnNotice("vidal-released", func(g *engine.Game, notice CaptiveReleasedNotice) {
		if notice.Leader == catalog.DukePradVidal {
			SetVidalAside(g)
		}
	})
	r.BeforeStep("vidal-leaves", setVidalAsideAfterBattle)
	r.BeforeStep("vidal-leaves", func(g *engine.Game, _ phase.GameTurnEnded) {
		if g.DukeVidalStatus == state.VidalThisTurn {
			SetVidalAside(g)
		}
	})
}

// VidalKeeperQuery computes which faction, if any, has a permanent right to Duke Vidal. No other faction can then take him, and he
// returns to it whenever he would be set aside (HOME-68).
type VidalKeeperQuery struct{ Faction catalog.Faction }

func (VidalKeeperQuery) QueryID() query.ID { return query.VidalKeeper }

func findVidalKeeper(g *engine.Game) catalog.Faction {
	return g.EvaluateQuery(VidalKeeperQuery{}).Faction
}

// vidalNotGholaFlag is set while the Tleilaxu hold Duke Vidal without having revived him as a ghola.
var vidalNotGholaFlag = engine.Counter{Name: counter.VidalGuest, Scope: engine.ScopeGame}

func clearVidalStatus(g *engine.Game) {
	g.DukeVidalStatus = ""
	g.SetCounter(vidalNotGholaFlag, catalog.Tleilaxu, 0)
}

// IsVidalGhola reports whether the Tleilaxu hold Duke Vidal as a ghola (TLE-25).
func IsVidalGhola(g *engine.Game) bool {
	return g.HolderOf(catalog.DukePradVidal) == catalog.Tleilaxu && g.DukeVidalStatus == "" && !g.HasCounter(vidalNotGholaFlag, catalog.Tleilaxu)
}

// isVidalHeldByEcazThisTurn reports whether Ecaz hold Duke Vidal until the end of the turn, which only NEXUS-46 causes.
func isVidalHeldByEcazThisTurn(g *engine.Game) bool {
	return g.DukeVidalStatus == state.VidalThisTurn && g.HolderOf(catalog.DukePradVidal) == catalog.Ecaz
}

// isVidalAvailable reports whether the Ecaz Ambassador can take Duke Vidal (ECAZ-29).
func isVidalAvailable(g *engine.Game) bool {
	return !g.DeadLeaderSet.Has(catalog.DukePradVidal) && g.CapturedFrom[catalog.DukePradVidal] == 0 && !IsVidalGhola(g) && findVidalKeeper(g) == 0
}

// SetVidalAside takes the living Duke Vidal from his holder (ECAZ-30). He goes to his keeper if he has one.
func SetVidalAside(g *engine.Game) {
	if keeper := findVidalKeeper(g); keeper != 0 {
		TakeVidal{By: keeper, Rule: rule.HOME68}.Run(g)
		return
	}
	clearVidalStatus(g)
	g.AssignLeader(catalog.DukePradVidal, 0)
	g.DukeVidalStatus = state.VidalSetAside
	g.EmitEvent(event.VidalSetAside, rule.ECAZ30, "{leader} is set aside", engine.EventParams{Leader: catalog.DukePradVidal})
}

// TakeVidal gives Duke Vidal to By, regardless of who holds him.
type TakeVidal struct {
	By       catalog.Faction `json:"by" game:"required"`
	ThisTurn bool            `json:"this_turn"`
	Revives  bool            `json:"revives"` // take him even if he is in the tanks
	Rule     rule.ID         `json:"rule"`
}

func (s TakeVidal) Run(g *engine.Game) {
	if g.DeadLeaderSet.Has(catalog.DukePradVidal) {
		if !s.Revives {
			return
		}
		g.DeadLeaderSet = g.DeadLeaderSet.Without(catalog.DukePradVidal)
		g.LeaderBattleTerritories[catalog.DukePradVidal] = 0
	}
	clearVidalStatus(g)
	g.AssignLeader(catalog.DukePradVidal, s.By)
	text := "{by} take {leader}"
	if s.ThisTurn {
		g.DukeVidalStatus = state.VidalThisTurn
		text += " for this turn"
	} else if s.By == catalog.Tleilaxu {
		g.SetFlag(vidalNotGholaFlag, s.By)
	}
	g.EmitEvent(event.VidalTaken, s.Rule, text, engine.EventParams{By: s.By, Leader: catalog.DukePradVidal})
}

func (s TakeVidal) ValidateFields(g *engine.Game) error {
	if s.By == 0 || !g.AllLeaders().Has(catalog.DukePradVidal) {
		return fmt.Errorf("by is %q, expected a faction in a game that has Duke Vidal", s.By)
	}
	return nil
}

func setVidalAsideAfterBattle(g *engine.Game, _ battle.Aftermath) {
	for _, side := range battle.Sides(g) {
		f := side.Faction
		if side.Plan.Leader == catalog.DukePradVidal && g.HolderOf(catalog.DukePradVidal) == f && !battle.WonByTraitor(g, f) && !IsVidalGhola(g) && !isVidalHeldByEcazThisTurn(g) && findVidalKeeper(g) != f {
			SetVidalAside(g)
		}
	}
}
