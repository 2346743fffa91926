package engine

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// RevivalSource is the rule under which forces or a leader are revived.
type RevivalSource = rule.Variant[Revive]

// Revive is the step that returns forces or a leader from the Tanks. Any price has been charged already.
type Revive struct {
	Faction     catalog.Faction `json:"faction" game:"required"`
	Troops      state.Troops    `json:"troops"`
	Leader      catalog.Leader  `json:"leader"`
	FreeTroops  state.Troops    `json:"free"` // the part of Troops that counts as free revival
	Source      RevivalSource   `json:"rule"`
	PaymentStep Step            `json:"payment"` // delivers the spice or discards the card; runs before the hooks of Revived
}

// EliteRevivalLimitQuery computes whether revivals from Source obey, and count toward, the limit of one elite force in a
// turn (REVIVE-3). A Source of 0 stands for any effect that revives at no cost.
type EliteRevivalLimitQuery struct {
	Source    RevivalSource
	IsLimited bool
}

func (EliteRevivalLimitQuery) QueryID() query.ID { return query.EliteRevivalLimit }

func (g *Game) limitsEliteRevival(source RevivalSource) bool {
	return g.EvaluateQuery(EliteRevivalLimitQuery{source, true}).IsLimited
}

// findRevivableForces returns the dead forces of f that source can revive.
func (g *Game) findRevivableForces(f catalog.Faction, source RevivalSource) state.Troops {
	if g.limitsEliteRevival(source) {
		return g.RevivableForces(f)
	}
	return g.Tanks(f)
}

// Run revives those of the forces and the leader that are still in the Tanks.
func (s Revive) Run(g *Game) {
	p := g.Player(s.Faction)
	s.Troops = s.Troops.Min(g.findRevivableForces(s.Faction, s.Source))
	if s.Troops.Count() > 0 {
		g.TransferForces(s.Faction, board.Tanks, board.Reserves, s.Troops)
		p.EliteRevived = p.EliteRevived || s.Troops.Elite > 0 && g.UsesAdvancedPart(s.Faction.Sheet().ElitePart) && g.limitsEliteRevival(s.Source)
		g.EmitEvent(event.Revived, s.Source.Rule(), "{by} revive {troops}", EventParams{By: s.Faction, Troops: s.Troops})
	}
	if g.DeadLeaderSet.Has(s.Leader) {
		g.DeadLeaderSet = g.DeadLeaderSet.Without(s.Leader)
		g.LeaderBattleTerritories[s.Leader] = 0
		if s.Leader != catalog.KwisatzHaderach { // it is never in Player.Leaders
			g.AssignLeader(s.Leader, s.Faction)
		}
		g.UpdateRevivableLeaders()
		g.EmitEvent(event.LeaderRevived, s.Source.Rule(), "{by} revive {leader}", EventParams{By: s.Faction, Leader: s.Leader})
	}
	payment := s.PaymentStep
	s.PaymentStep = nil
	g.QueueSteps(payment, Revived(s))
}

// ValidateFields implements Validator.
func (s Revive) ValidateFields(g *Game) error {
	if s.Faction == 0 || !g.Tanks(s.Faction).Contains(s.Troops) {
		return fmt.Errorf("troops has %d forces, more than the tanks hold", s.Troops.Count())
	}
	return nil
}

// Revived is the hook point after any revival.
type Revived Revive

// Run does nothing.
func (Revived) Run(*Game) {}

// NewFreeRevivalActions returns the two actions of an effect that revives, at no cost, either up to maxForces forces
// or one of the mover's leaders. The caller sets their Execute; see NewRevival.
func NewFreeRevivalActions(label string, ruleID rule.ID, maxForces int) [2]Action {
	counts := ForceCountParams(ruleID, func(g *Game, m *Move) state.Troops { return g.findRevivableForces(m.By, 0) })
	counts[1] = counts[1].WithCheck(func(_ *Game, m *Move) *Refusal {
		if m.Count() < 1 || m.Count() > maxForces {
			return Refusef(ruleID, "Revive from 1 to %d forces.", maxForces)
		}
		return nil
	})
	leader := OneOfParam(ArgLeader, func(g *Game, m *Move) catalog.Leaders { return g.OwnDeadLeaders(m.By) }).WithLabel("Leader").
		WithRefusal(ruleID, "Name one of your own leaders in the tanks.")
	return [2]Action{
		{Selector: ActionSelector{Variant: "forces"}, Label: label + ": revive forces", Rule: ruleID, Params: counts},
		{Selector: ActionSelector{Variant: "leader"}, Label: label + ": revive a leader", Rule: ruleID, Params: []Param{leader}},
	}
}

// NewRevival returns the step for a move of an action from NewFreeRevivalActions.
func NewRevival(m *Move, source RevivalSource) Revive {
	return Revive{Faction: m.By, Troops: m.Troops, Leader: m.Leader, Source: source}
}

// OwnDeadLeadersQuery computes the dead leaders that count as those of Faction for an effect that revives any one of
// them.
type OwnDeadLeadersQuery struct {
	Faction catalog.Faction
	Leaders catalog.Leaders
}

func (OwnDeadLeadersQuery) QueryID() query.ID { return query.OwnDeadLeaders }

// OwnDeadLeaders returns the dead leaders that f can revive with such an effect.
func (g *Game) OwnDeadLeaders(f catalog.Faction) catalog.Leaders {
	return g.EvaluateQuery(OwnDeadLeadersQuery{f, g.DeadLeaders(f)}).Leaders
}

// MayHaveRevivablePieces reports whether, according to public knowledge, f could have a force or leader to revive.
func (g *Game) MayHaveRevivablePieces(f catalog.Faction) bool {
	return g.findRevivableForces(f, 0).Count() > 0 || !g.OwnDeadLeaders(f).IsEmpty() || g.PossibleMissingLeaderOwners(g.DeadLeaderSet).Has(f)
}
