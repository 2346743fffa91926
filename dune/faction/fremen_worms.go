package faction

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

var (
	wormSafetyAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "worm-safety", Rule: rule.FRE5, PromptTemplate: "The worm in {territory} does not devour {by}",
	}
	spareAllyAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "spare-ally", Rule: rule.FRE6, PromptTemplate: "{by} spare {target} from the worm in {territory}",
	}
	placeWormAbility = &engine.Ability{Owner: catalog.Fremen, Name: "place-worm", Rule: rule.FRE12, PromptTemplate: "{by} send the worm to {territory}"}
)

func registerWorms(r engine.Registrar) {
	r.RegisterAbilities(wormSafetyAbility, spareAllyAbility, placeWormAbility)
	r = r.WithStepPhase(catalog.SpiceBlow)
	r.RegisterSteps(engine.StepsByName{
		"ally-in-danger": offerToSpareAlly{}, "ride": RideWorm{}, "further-worm": offerWormPlacement{}, "worm-placed": placeWorm{}, "last-call": FremenKaramaWindow{},
	})
	r.BeforeStep("worm-safety", func(g *engine.Game, s engine.DestroyForces) {
		if s.Cause == engine.LossByWorm && s.Affects(g, catalog.Fremen) {
			g.QueueSteps(wormSafetyAbility.NewUse(engine.SpareFaction{Faction: catalog.Fremen}, engine.EventParams{Territory: s.Locations.First().Territory()}))
		}
	})
	r.BeforeStep("spare-ally", func(g *engine.Game, s engine.DestroyForces) {
		if s.Cause == engine.LossByWorm && s.Affects(g, g.Ally(catalog.Fremen)) && !g.IsDisabled(spareAllyAbility) {
			g.QueueSteps(offerToSpareAlly{Territory: s.Locations.First().Territory()})
		}
	})
	r.RegisterAction[offerToSpareAlly](spareAllyAction)
	r.BeforeStep("ride", func(g *engine.Game, s phase.WormLeaves) { g.QueueSteps(RideWorm{From: s.Territory.Locations()}) })
	r.RegisterAction[RideWorm](rideWormAction)

	r.WithAdvancedPart(catalog.WormPlacingPart).BeforeStep("place-worm", func(g *engine.Game, worm phase.Worm) {
		if !worm.Summoned && len(g.MustPending[phase.FinishBlow]().Worms) > 0 && checkWormPlacement(g, nil) == nil && !g.IsDisabled(placeWormAbility) {
			g.QueueSteps(offerWormPlacement{})
		}
	})
	r.RegisterAction[offerWormPlacement](placeWormAction)

	r = r.WithAdvancedPart(catalog.SpecialKaramaPart)
	r.BeforeStep("last-call", func(g *engine.Game, _ phase.FinishAllBlows) { g.QueueSteps(FremenKaramaWindow{}) })
	r.RegisterReaction[FremenKaramaWindow](newSummonWormAction((*engine.Game).IsPending[FremenKaramaWindow]))
	r.RegisterAction[engine.AnyTime](newSummonWormAction(func(g *engine.Game) bool {
		return g.IsPending[phase.FinishAllBlows]() && !g.IsPending[FremenKaramaWindow]()
	}))
	r.BeforeStep("overdue-nexus", func(g *engine.Game, worm phase.Worm) {
		if worm.Summoned && g.IsPending[engine.EntryTriggerQueue]() && !g.IsPending[phase.FinishBlow]() {
			g.SetFlag(nexusOverdueFlag, 0)
		}
	})
	r.BeforeStep("overdue-nexus", queueOverdueNexus)
}

// nexusOverdueFlag is set when a worm is summoned during a reaction to a ride that follows the last blow.
var nexusOverdueFlag = engine.Counter{Name: counter.NexusOverdue, Scope: engine.ScopePhase}

// queueOverdueNexus queues the Nexus of that summoned worm before any further ride (ENTRY-8).
func queueOverdueNexus(g *engine.Game, _ phase.WormLeaves) {
	if blowsEnd, _ := g.Pending[phase.FinishAllBlows](); len(blowsEnd.SummonedWorms) > 0 && g.HasCounter(nexusOverdueFlag, 0) {
		g.AmendStep(func(blowsEnd *phase.FinishAllBlows) { blowsEnd.SummonedWorms = nil })
		g.QueueSteps(phase.Nexus{Worms: blowsEnd.SummonedWorms}, phase.WormLeaves(blowsEnd.SummonedWorms[0]))
	}
}

// offerToSpareAlly lets the Fremen protect their ally from the worm in Territory (FRE-6).
type offerToSpareAlly struct {
	engine.NoOpStep
	Territory board.Territory `json:"territory"`
}

func (offerToSpareAlly) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Fremen.Set()}
}

func (s offerToSpareAlly) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.FRE6, Text: "Spare {target} from the worm in {territory}?",
		Target: g.Ally(catalog.Fremen), Territory: s.Territory,
	}
}

var spareAllyAction = engine.Action{
	Verb: verb.SpareAlly, Label: "Spare your ally", Rule: rule.FRE6,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, _ *engine.Move) board.Territories {
			return g.MustPending[offerToSpareAlly]().Territory.Set()
		}).WithLabel("Where"),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		params := engine.EventParams{By: m.By, Target: g.Ally(m.By), Territory: m.Territory}
		g.EmitEvent(event.Spared, rule.FRE6, spareAllyAbility.PromptTemplate, params)
		g.QueueSteps(spareAllyAbility.NewUse(engine.SpareFaction{Faction: params.Target}, params))
	},
}

// RideWorm offers one worm ride to the Fremen forces in From, which may be their reserves (FRE-7).
type RideWorm struct {
	engine.NoOpStep
	From board.Locations `json:"from"`
}

// RideBlockedQuery computes the locations from which no force can ride a worm (FRE-7).
type RideBlockedQuery struct{ Locations board.Locations }

func (RideBlockedQuery) QueryID() query.ID { return query.RideBlocked }

// FindRiderLocations returns the locations on the board whose Fremen forces could ride a worm.
func FindRiderLocations(g *engine.Game) board.Locations {
	return g.Player(catalog.Fremen).Locations.Minus(g.EvaluateQuery(RideBlockedQuery{g.StormLocations()}).Locations)
}

func checkRideOrigin(g *engine.Game, m *engine.Move, from board.Location) *engine.Refusal {
	if FindRiderLocations(g).Has(from) {
		return nil
	}
	return phase.CheckOriginOutsideStorm(g, m, from)
}

func (s RideWorm) findOrigins(g *engine.Game) board.Locations {
	origins := FindRiderLocations(g)
	if g.Reserves(catalog.Fremen).Count() > 0 {
		origins = origins.With(board.Reserves)
	}
	return origins.And(s.From)
}

// InputRequest skips the decision if no force can ride.
func (s RideWorm) InputRequest(g *engine.Game) engine.InputRequest {
	origins := s.findOrigins(g)
	if origins.IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Fremen.Set()}
}

func (s RideWorm) PromptText(g *engine.Game) engine.PromptText {
	origins := s.findOrigins(g)
	return engine.PromptText{Rule: rule.FRE7, Text: "Ride the worm from {from}?", From: origins.First()}
}

var rideWormAction = engine.Action{
	Verb: verb.Ride, Label: "Ride the worm", Rule: rule.FRE7,
	Params: append(engine.ForceParamBuilder{
		Rule: rule.FRE7, CheckOrigin: checkRideOrigin,
		Origins: func(g *engine.Game, _ *engine.Move) board.Locations { return g.MustPending[RideWorm]().findOrigins(g) },
	}.Params(), engine.AnyDestinationParam(engine.ArrivalByWorm)),
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueArrival(m.Arrival(engine.ArrivalByWorm))
	},
}

// SandTerritoryParam selects the territory of a worm that the Fremen place.
var SandTerritoryParam = engine.OneOfParam(engine.ArgTerritory, func(*engine.Game, *engine.Move) board.Territories { return board.Sand.Territories() }).
	WithLabel("Where").WithRefusal(rule.FRE12, "A worm can appear only in a sand territory.")

// offerWormPlacement lets the Fremen choose the territory of a worm that is not the first of its blow (FRE-12).
type offerWormPlacement struct{ engine.NoOpStep }

func (offerWormPlacement) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Fremen.Set()}
}

func (offerWormPlacement) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.FRE12, Text: "Another worm has come. Send it to a sand territory?"}
}

var placeWormAction = engine.Action{
	Verb: verb.PlaceWorm, Label: "Place the worm", Rule: rule.FRE12, Params: []engine.Param{SandTerritoryParam}, Preview: PreviewWorm,
	Check: checkWormPlacement,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(placeWormAbility.NewUse(placeWorm{m.Territory}, engine.EventParams{Territory: m.Territory}))
	},
}

func checkWormPlacement(g *engine.Game, _ *engine.Move) *engine.Refusal {
	return engine.Require(g.MustPending[phase.Worm]().Card != catalog.GreatMaker, rule.DISC3, "The Great Maker cannot be placed. You may ride it from your reserves instead.")
}

// PreviewWorm returns the losses that a worm in m.Territory would cause.
func PreviewWorm(g *engine.Game, m *engine.Move) engine.Preview {
	return g.PreviewLosses(rule.BLOW5, m.Territory.Locations(), g.Seated.Without(m.By))
}

// placeWorm moves the pending worm to Territory.
type placeWorm struct {
	Territory board.Territory `json:"territory"`
}

func (s placeWorm) Run(g *engine.Game) {
	g.AmendStep(func(worm *phase.Worm) { worm.Territory = s.Territory })
}

// FremenKaramaWindow is the window for the special Karama after the last blow (KARAMA-18).
type FremenKaramaWindow struct{ engine.NoOpStep }

func (FremenKaramaWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (FremenKaramaWindow) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.FRE18, Text: "The last blow is over"}
}

func newSummonWormAction(isAllowed func(*engine.Game) bool) engine.Action {
	return engine.NewSpecialKaramaAction(catalog.Fremen, engine.Action{
		Label: "Special Karama: summon a worm", Rule: rule.FRE18, Params: []engine.Param{SandTerritoryParam}, Preview: PreviewWorm,
		EligibleSeats: engine.OnlyFactionIf(catalog.Fremen, func(g *engine.Game) bool { return g.Phase == catalog.SpiceBlow && g.Turn > 1 && isAllowed(g) }),
	}, func(_ *engine.Game, m *engine.Move) engine.Step {
		return phase.Worm{Territory: m.Territory, Summoned: true}
	})
}
