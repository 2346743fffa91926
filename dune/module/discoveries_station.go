package module

import (
	"arrakis/dune/board"
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// registerTestingStation registers the Ecological Testing Station (DISC-23). Its first occupant in storm order acts in
// phase.StormCardWindow. Passes there are secret, so any other occupant is asked after that window closes.
func registerTestingStation(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"second-adjuster": offerSecondStormAdjustment{}})
	r.RegisterReaction[phase.StormCardWindow](newAdjustStormAction(firstStormAdjuster, func(g *engine.Game) { g.ReopenDecision[phase.StormCardWindow](g.Seated) }))
	r.BeforeStep("testing-station", func(g *engine.Game, _ phase.StormCardWindow) {
		if stormAdjusters(g).Len() > 1 {
			g.InsertStepBelow[phase.StormCardWindow](offerSecondStormAdjustment{Declined: firstStormAdjuster(g)})
		}
	})
	r.RegisterAction[offerSecondStormAdjustment](newAdjustStormAction(nil, func(g *engine.Game) { g.QueueSteps(phase.StormCardWindow{}) }))
}

var stormAdjustedFlag = engine.Counter{Name: counter.StormAdjusted, Scope: engine.ScopePhase}

// stormAdjusters returns the occupants of the station, or the empty set if the storm can no longer be adjusted.
func stormAdjusters(g *engine.Game) catalog.Factions {
	if g.HasCounter(stormAdjustedFlag, 0) || g.HasCounter(card.WeatherControlFlag, 0) {
		return 0
	}
	return g.Occupants(board.EcologicalTestingStation)
}

func firstStormAdjuster(g *engine.Game) catalog.Factions {
	return g.StormOrder().First(stormAdjusters(g)).Set()
}

type offerSecondStormAdjustment struct {
	engine.NoOpStep
	Declined catalog.Factions `json:"declined"`
}

func (s offerSecondStormAdjustment) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: g.StormOrder().First(stormAdjusters(g) &^ s.Declined &^ g.AnsweredSeats()).Set()}
}

func (offerSecondStormAdjustment) PromptText(g *engine.Game) engine.PromptText {
	moves, _ := g.Pending[phase.MoveStorm]()
	return engine.PromptText{Rule: rule.DISC23, Text: "The storm is about to advance by {amount}. Change that by 1?", Amount: moves.Distance}
}

// newAdjustStormAction returns an action that changes the storm's distance by 1, and then calls reopen so that storm cards
// can respond.
func newAdjustStormAction(eligible func(*engine.Game) catalog.Factions, reopen func(*engine.Game)) engine.Action {
	return engine.Action{
		Verb: verb.AdjustStorm, Label: "Testing Station: change the storm by 1", Rule: rule.DISC23, EligibleSeats: eligible, ReactionOwners: stormAdjusters, KeepsDecisionOpen: true,
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgAmount, func(*engine.Game, *engine.Move) engine.Choices[int] { return engine.Choices[int]{-1, 1} }).
				WithLabel("Sectors").WithRefusal(rule.DISC23, "The station makes the storm 1 more or 1 less."),
		},
		Preview: func(g *engine.Game, m *engine.Move) engine.Preview {
			return phase.PreviewStorm(g, max(0, g.MustPending[phase.MoveStorm]().Distance+m.Amount))
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.AmendStep(func(s *phase.MoveStorm) { s.Distance = max(0, s.Distance+m.Amount) })
			g.SetFlag(stormAdjustedFlag, 0)
			g.EmitEvent(event.StormAdjusted, rule.DISC23, "{by} make the storm advance by {amount}", engine.EventParams{By: m.By, Amount: g.MustPending[phase.MoveStorm]().Distance})
			reopen(g)
		},
	}
}
