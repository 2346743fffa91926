package faction

import (
	"fmt"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	seeStormCardAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "see-storm-card", Rule: rule.FRE13, PromptTemplate: "{by} are about to see the next storm card",
	}
	stormLossesAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "storm-losses", Rule: rule.FRE14, PromptTemplate: "{by} lose only half their forces to the storm",
	}
	stormArrivalAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "storm-arrival", Rule: rule.FRE15, PromptTemplate: "{by} bring {troops} into the storm at {to}, and lose only half",
	}
	// fullStormLossesFlag is set from a Karama on stormArrivalAbility until the arrival that it affects.
	fullStormLossesFlag = engine.Counter{Name: counter.FullStormLosses, Scope: engine.ScopeMove}
)

func registerStormCards(r engine.Registrar) {
	r.RegisterAbilities(seeStormCardAbility)
	r.RegisterSteps(engine.StepsByName{"see-storm-card": showStormCard{}})
	r.BeforeStep("storm-card", func(g *engine.Game, _ phase.StormEnded) {
		phase.DrawStormCard(g)
		g.QueueSteps(seeStormCardAbility.NewUse(showStormCard{}, engine.EventParams{}))
	})
}

func registerStormLosses(r engine.Registrar) {
	r.RegisterAbilities(stormLossesAbility, stormArrivalAbility)
	r.RegisterSteps(engine.StepsByName{"weather-storm": halveStormLosses{}, "half-losses": chooseStormLosses{}})
	r.BeforeStep("storm-losses", func(g *engine.Game, s engine.DestroyForces) {
		if s.Cause == engine.LossByStorm && s.Affects(g, catalog.Fremen) {
			g.QueueSteps(stormLossesAbility.NewUse(halveStormLosses{}, engine.EventParams{}))
		}
	})
	registerStormArrival(r)
	r.RegisterAction[chooseStormLosses](takeStormLossesAction)
}

// registerStormArrival implements FRE-15. A Karama cancels the half loss, never the arrival.
func registerStormArrival(r engine.Registrar) {
	setFullLosses := engine.CounterEntry{Counter: fullStormLossesFlag, Faction: catalog.Fremen, Value: 1}
	r.BeforeStep("storm-arrival", func(g *engine.Game, s phase.Ship) {
		if s.Kind == FremenShipment && g.IsInStorm(s.Arrival.To) {
			g.QueueSteps(stormArrivalAbility.NewUse(nil, s.EventParams()).WithCancelStep(setFullLosses))
		}
	})
	// In a save of release 1.0, an open stormArrivalAbility window has WithdrawShipment as its OnCancel step.
	r.BeforeStep("storm-arrival", func(g *engine.Game, _ phase.WithdrawShipment) {
		if s, _ := g.Pending[phase.Ship](); s.Kind == FremenShipment {
			g.DropStep[phase.WithdrawShipment]()
			g.QueueSteps(setFullLosses)
		}
	})
	r.BeforeStep("storm-arrival-losses", func(g *engine.Game, s engine.ForcesEntered) {
		switch {
		case s.Faction != catalog.Fremen || s.Mode != engine.ArrivalByShipment || !g.IsInStorm(s.To):
		case g.HasCounter(fullStormLossesFlag, s.Faction):
			g.SetCounter(fullStormLossesFlag, s.Faction, 0)
			g.KillForces(s.Faction, s.To, s.Selection.Total(), engine.LossByStorm)
		default:
			KillHalfOfFremen(g, engine.ForceGroup{From: s.To, Troops: s.Selection.Total()})
		}
	})
}

type showStormCard struct{}

func (showStormCard) Run(g *engine.Game) {
	g.PublicKnowledge.StormCardSeenBy |= catalog.Fremen.Set()
	g.EmitPrivateEvent(catalog.Fremen.Set(), event.StormCardSeen, rule.FRE13, "The next storm will advance by {amount}",
		engine.EventParams{Amount: g.StormCard.Distance()})
}

// halveStormLosses exempts the Fremen from the pending storm, and kills half of their forces in it instead (FRE-14).
type halveStormLosses struct{}

func (halveStormLosses) Run(g *engine.Game) {
	storm, _ := g.Pending[engine.DestroyForces]()
	player := g.Player(catalog.Fremen)
	var groups []engine.ForceGroup
	for location := range player.Locations.And(storm.Locations).All() {
		groups = append(groups, engine.ForceGroup{From: location, Troops: player.Forces[location]})
	}
	g.SpareFaction(catalog.Fremen)
	KillHalfOfFremen(g, groups...)
}

// StormLossLimitQuery computes whether the Fremen may choose to lose more than half of a group to the storm.
type StormLossLimitQuery struct{ MayLoseMore bool }

func (StormLossLimitQuery) QueryID() query.ID { return query.StormLossLimit }

func mayLoseMoreThanHalf(g *engine.Game) bool {
	return g.EvaluateQuery(StormLossLimitQuery{}).MayLoseMore
}

// KillHalfOfFremen kills half of each group. For groups whose losses involve a choice it queues chooseStormLosses.
func KillHalfOfFremen(g *engine.Game, groups ...engine.ForceGroup) {
	var undecided []engine.ForceGroup
	for _, group := range groups {
		if group.Forces > 0 && group.Elite > 0 || group.Count() > 1 && mayLoseMoreThanHalf(g) {
			undecided = append(undecided, group)
		} else {
			lossCount := countHalfRoundedUp(group.Troops)
			g.KillForces(catalog.Fremen, group.From, group.Min(state.Troops{Forces: lossCount, Elite: lossCount}), engine.LossByStorm)
		}
	}
	g.QueueSteps(chooseStormLosses{Groups: undecided})
}

// chooseStormLosses lets the Fremen choose which half of each of Groups dies (FRE-14).
type chooseStormLosses struct {
	engine.NoOpStep
	Groups []engine.ForceGroup `json:"groups"`
}

func (s chooseStormLosses) InputRequest(*engine.Game) engine.InputRequest {
	if len(s.Groups) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Fremen.Set()}
}

func (s chooseStormLosses) PromptText(g *engine.Game) engine.PromptText {
	text := engine.PromptText{
		Rule: rule.FRE14, Text: "The storm kills {amount} of your forces in {from}. Choose which",
		From: s.Groups[0].From, Amount: int(countHalfRoundedUp(s.Groups[0].Troops)),
	}
	if mayLoseMoreThanHalf(g) {
		text.Rule, text.Text = rule.SE64, "The storm kills at least {amount} of your forces in {from}. Choose which"
	}
	return text
}

func (s chooseStormLosses) ValidateFields(g *engine.Game) error {
	if slices.ContainsFunc(s.Groups, func(group engine.ForceGroup) bool {
		return group.Count() == 0 || !g.OwnedForces(catalog.Fremen).Contains(group.Troops)
	}) {
		return fmt.Errorf("groups %+v has a group that is empty or exceeds the total Fremen forces", s.Groups)
	}
	return nil
}

// findStormExposedTroops returns the forces at m.From from which the losses are chosen.
func findStormExposedTroops(g *engine.Game, m *engine.Move) state.Troops {
	for _, group := range g.MustPending[chooseStormLosses]().Groups {
		if group.From == m.From {
			return group.Min(g.TroopsAt(m.By, m.From))
		}
	}
	return state.Troops{}
}

var takeStormLossesAction = engine.Action{
	Verb: verb.TakeLosses, Label: "Take your losses", Rule: rule.FRE14, KeepsDecisionOpen: true,
	Params: append([]engine.Param{
		engine.OneOfParam(engine.ArgFrom, func(g *engine.Game, _ *engine.Move) (locations board.Locations) {
			for _, group := range g.MustPending[chooseStormLosses]().Groups {
				locations = locations.With(group.From)
			}
			return locations
		}).WithLabel("Where"),
	}, engine.AddFinalCheck(engine.ForceCountParams(rule.FRE14, findStormExposedTroops), func(g *engine.Game, m *engine.Move) *engine.Refusal {
		half := int(countHalfRoundedUp(findStormExposedTroops(g, m)))
		if mayLoseMoreThanHalf(g) {
			return engine.Require(m.Count() >= half, rule.SE64, "You lose at least half of them, rounded up.")
		}
		return engine.Require(m.Count() == half, rule.FRE14, "You lose half of them, rounded up.")
	})...),
	Execute: func(g *engine.Game, m *engine.Move) {
		g.KillForces(m.By, m.From, m.Troops, engine.LossByStorm)
		g.AmendStep(func(s *chooseStormLosses) {
			s.Groups = slices.DeleteFunc(slices.Clone(s.Groups), func(group engine.ForceGroup) bool { return group.From == m.From })
		})
	},
}
