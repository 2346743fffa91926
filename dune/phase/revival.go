package phase

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// OrdinaryForceRevival is the source of the forces that a faction revives by its own request in this phase.
const OrdinaryForceRevival = engine.RevivalSource(rule.REVIVE2)

func registerRevival(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"revival": Revival{}, "revivals": RequestRevivals{}, "revival-request": RevivalRequest{}})
	r.RegisterAction[RequestRevivals](reviveForcesAction, reviveLeaderAction)
}

// Revival is the Revival phase. Its hooks run before any request.
type Revival struct{}

// Run queues RequestRevivals.
func (Revival) Run(g *engine.Game) { g.QueueSteps(RequestRevivals{}) }

// RequestRevivals accepts revival requests from all factions, in any order, until all have passed (REVIVE-1).
type RequestRevivals struct {
	engine.NoOpStep
	// Reviver, if set, is the only faction that is asked.
	Reviver catalog.Faction `json:"reviver,omitzero"`
}

// InputRequest asks the factions that have an action in this step.
func (s RequestRevivals) InputRequest(g *engine.Game) engine.InputRequest {
	request := engine.InputRequest{Kind: engine.Optional, FreeMoment: true}
	if s.Reviver != 0 {
		request.ExcludedSeats = g.Seated.Without(s.Reviver)
	}
	return request
}

func (RequestRevivals) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.REVIVE1, Text: "Revive forces or a leader"}
}

// RevivableLeadersQuery computes which dead leaders Faction may ask to revive. RevivalCostQuery decides whether the request
// is allowed.
type RevivableLeadersQuery struct {
	Faction catalog.Faction
	Leaders catalog.Leaders
}

func (RevivableLeadersQuery) QueryID() query.ID { return query.RevivableLeaders }

func revivableLeaders(g *engine.Game, f catalog.Faction) catalog.Leaders {
	return g.EvaluateQuery(RevivableLeadersQuery{f, g.DeadLeaders(f)}).Leaders
}

// possibleLeaderRevivers returns the factions that might be able to revive a leader. It uses public information only, so it
// includes a faction whose eligibility depends on a hidden leader.
func possibleLeaderRevivers(g *engine.Game) catalog.Factions {
	if g.DeadLeaderSet.IsEmpty() {
		return 0
	}
	uncertainOwners := g.PossibleMissingLeaderOwners(g.PublicKnowledge.SecretlyCapturedLeaders)
	revivers := g.PossibleMissingLeaderOwners(g.DeadLeaderSet)
	for f := range (g.Seated &^ (revivers | g.AnsweredOrAwaited())).All() {
		for leader := range revivableLeaders(g, f).All() {
			if uncertainOwners.Has(f) || uncertainOwners.Has(leader.Faction()) || (RevivalRequest{Faction: f, Payer: f, Leader: leader}).Cost(g).Refusal == nil {
				revivers = revivers.With(f)
				break
			}
		}
	}
	return revivers
}

// NewRevivalAction completes an action so that it queues the RevivalRequest that request builds. The request is checked with
// the action's last parameter.
func NewRevivalAction(action engine.Action, request func(*engine.Game, *engine.Move) RevivalRequest) engine.Action {
	action.Params = engine.AddFinalCheck(action.Params, func(g *engine.Game, m *engine.Move) *engine.Refusal { return request(g, m).Check(g) })
	action.KeepsDecisionOpen = true
	action.Preview = func(g *engine.Game, m *engine.Move) engine.Preview {
		cost := request(g, m).Cost(g)
		p := engine.Preview{Cost: cost.Price}
		if cost.Free.Count() > 0 {
			p.AddResult(rule.REVIVE2, "Your free revivals cover {troops}.", engine.EventParams{By: cost.Faction, Troops: cost.Free})
		} else if cost.Price > 0 && cost.Leader == 0 && cost.Faction == m.By {
			p.AddWarning(rule.REVIVE2, "None of these is free.", engine.EventParams{})
		}
		return p
	}
	action.Execute = func(g *engine.Game, m *engine.Move) { g.QueueSteps(request(g, m)) }
	return action
}

func newOwnRevivalRequest(_ *engine.Game, m *engine.Move) RevivalRequest {
	return RevivalRequest{Faction: m.By, Payer: m.By, Troops: m.Troops, Leader: m.Leader}
}

var reviveForcesAction = NewRevivalAction(engine.Action{
	Verb: verb.Revive, Label: "Revive forces", Rule: rule.REVIVE2,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		return g.FactionsWhere(func(p *state.Player) bool { return g.Tanks(p.Faction).Count() > 0 })
	},
	AwaitedSeats: func(g *engine.Game) catalog.Factions {
		return g.FactionsWhere(func(p *state.Player) bool {
			return !g.AnsweredOrAwaited().Has(p.Faction) && MayReviveForces(g, p.Faction, p.Faction)
		})
	},
	Params: engine.ForceCountParams(rule.REVIVE2, func(g *engine.Game, m *engine.Move) state.Troops { return g.Tanks(m.By) }),
}, newOwnRevivalRequest)

var reviveLeaderAction = NewRevivalAction(engine.Action{
	Verb: verb.ReviveLeader, Label: "Revive a leader", Rule: rule.REVIVE4,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		return g.FactionsWhere(func(p *state.Player) bool { return !revivableLeaders(g, p.Faction).IsEmpty() })
	},
	AwaitedSeats: possibleLeaderRevivers,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, m *engine.Move) catalog.Leaders { return revivableLeaders(g, m.By) }).
			WithLabel("Leader").WithRefusal(rule.REVIVE4, "Name one of your leaders in the tanks."),
	},
}, newOwnRevivalRequest)

// RevivalRequest is a request to revive forces or a leader. Its hooks run in the order of TLE-21.
type RevivalRequest struct {
	Faction catalog.Faction `json:"faction" game:"required"`
	Payer   catalog.Faction `json:"payer" game:"required"`
	Troops  state.Troops    `json:"troops"`
	Leader  catalog.Leader  `json:"leader"`
}

// Check returns a refusal if the request is not allowed or Payer cannot afford it, and otherwise nil.
func (s RevivalRequest) Check(g *engine.Game) *engine.Refusal {
	return s.Cost(g).checkAllowedAndAffordable(g)
}

func (q RevivalCostQuery) checkAllowedAndAffordable(g *engine.Game) *engine.Refusal {
	if q.Refusal != nil {
		return q.Refusal
	}
	return engine.CheckBudget(g.SpendableSpice(q.Payer), q.Price, rule.REVIVE2)
}

// Run charges the price and queues the revival. A request that is no longer possible has no effect.
func (s RevivalRequest) Run(g *engine.Game) {
	cost, ruleID := s.Cost(g), rule.REVIVE2
	if cost.checkAllowedAndAffordable(g) != nil {
		g.EmitEvent(event.RequestDropped, rule.TLE21, "The revival of {by} does not take place", engine.EventParams{By: s.Faction})
		return
	}
	g.IncrementCounter(forcesRevivedCounter.WithSubject(s.Payer), s.Faction, s.Troops.Count())
	g.IncrementCounter(FreeRevivalsCounter, s.Faction, cost.Free.Count())
	if s.Leader != 0 {
		ruleID = rule.REVIVE4
		g.SetFlag(LeaderRevivedFlag, s.Faction)
	}
	if cost.Price > 0 {
		g.EmitEvent(event.Paid, ruleID, "{by} pay {amount} spice for a revival", engine.EventParams{By: s.Payer, Amount: cost.Price})
	}
	payment := g.ChargePrice(s.Payer, cost.Price, 0, engine.PaymentForRevival)
	g.QueueSteps(engine.Revive{Faction: s.Faction, Troops: s.Troops, Leader: s.Leader, FreeTroops: cost.Free, Source: engine.RevivalSource(ruleID), PaymentStep: payment})
}

// ValidateFields requires a Faction, a Payer, and Troops that are in the tanks.
func (s RevivalRequest) ValidateFields(g *engine.Game) error {
	if s.Faction == 0 || s.Payer == 0 || !g.Tanks(s.Faction).Contains(s.Troops) {
		return fmt.Errorf("faction or payer is missing, or the %d requested forces are not all in the tanks", s.Troops.Count())
	}
	return nil
}
