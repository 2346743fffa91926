package secondedition

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerFremenWorms(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"worm-ride": RideWorm{}, "grant-ride": offerRideToAlly{}, "place-further-worm": offerWormPlacement{},
		"bless-the-maker": blessTheMakerWindow{}, "call-worm": callWorm{},
	})
	r.BeforeStep("ride", func(g *engine.Game, s wormDeparts) {
		g.QueueSteps(RideWorm{Rider: catalog.Fremen, Territories: s.Territories}, offerRideToAlly{Territories: s.Territories})
	})
	r.RegisterAction[RideWorm](rideWormAction)
	r.RegisterAction[offerRideToAlly](grantRideAction)
	r.BeforeStep("place-worm", func(g *engine.Game, _ furtherShaiHulud) { g.QueueSteps(offerWormPlacement{}) })
	r.RegisterAction[offerWormPlacement](placeWormAction)

	r.DisableHooks[phase.FinishAllBlows]("last-call")
	r.BeforeStep("bless-the-maker", func(g *engine.Game, _ phase.BlowsStarted) { g.QueueSteps(blessTheMakerWindow{}) })
	r.BeforeStep("bless-the-maker", func(g *engine.Game, _ finishBlow) { g.QueueSteps(blessTheMakerWindow{IsLate: true}) })
	r.RegisterReaction[blessTheMakerWindow](blessTheMakerAction)
}

// RideWorm offers Rider one ride from all of Territories to one location (SE-67, SE-69).
type RideWorm struct {
	engine.NoOpStep
	Rider       catalog.Faction   `json:"rider" game:"required"`
	Territories board.Territories `json:"territories"`
}

// FindOrigins returns the locations from which the rider's forces can ride.
func (s RideWorm) FindOrigins(g *engine.Game) board.Locations {
	return g.Player(s.Rider).Locations.And(board.LocationsIn(s.Territories)).Minus(g.StormLocations())
}

// InputRequest skips the decision if no force can ride.
func (s RideWorm) InputRequest(g *engine.Game) engine.InputRequest {
	return askOptionally(s.Rider, !s.FindOrigins(g).IsEmpty())
}

func (s RideWorm) PromptText(g *engine.Game) engine.PromptText {
	origins := s.FindOrigins(g)
	text := engine.PromptText{Rule: rule.SE67, Text: "Ride the worm from {from}?", From: origins.First()}
	text.Territory = board.TerritoriesOf(origins).Without(text.From.Territory()).First()
	if text.Territory != 0 {
		text.Text = "Ride the worm from {from} and {territory}, to one place?"
	}
	return text
}

func findRideOrigins(g *engine.Game, _ *engine.Move) board.Locations {
	return g.MustPending[RideWorm]().FindOrigins(g)
}

var rideWormAction = engine.Action{
	Verb: verb.Ride, Label: "Ride the worm", Rule: rule.SE67,
	Params: append(engine.ForceParamBuilder{Rule: rule.SE67, Origins: findRideOrigins, ExtraOrigins: findRideOrigins}.Params(),
		engine.AnyDestinationParam(engine.ArrivalByWorm), faction.ArriveAsParam.WithCheck(checkRidersArriveAsOneKind)),
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) { g.QueueArrival(m.Arrival(engine.ArrivalByWorm)) },
}

// offerRideToAlly lets the Fremen allow their ally to ride the worm in Territories (SE-69).
type offerRideToAlly struct {
	engine.NoOpStep
	Territories board.Territories `json:"territories"`
}

func (s offerRideToAlly) newAllyRide(g *engine.Game) RideWorm {
	return RideWorm{Rider: g.Ally(catalog.Fremen), Territories: s.Territories}
}

func (s offerRideToAlly) InputRequest(g *engine.Game) engine.InputRequest {
	ride := s.newAllyRide(g)
	return askOptionally(catalog.Fremen, ride.Rider != 0 && !ride.FindOrigins(g).IsEmpty())
}

func (offerRideToAlly) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE69, Text: "Let {target} ride the worm?", Target: g.Ally(catalog.Fremen)}
}

var grantRideAction = engine.Action{
	Verb: verb.GrantRide, Label: "Let your ally ride", Rule: rule.SE69,
	Execute: func(g *engine.Game, m *engine.Move) {
		ride := g.MustPending[offerRideToAlly]().newAllyRide(g)
		g.EmitEvent(event.RideGranted, rule.SE69, "{by} let {target} ride the worm", engine.EventParams{By: m.By, Target: ride.Rider})
		g.QueueSteps(ride)
	},
}

// offerWormPlacement lets the Fremen place a further worm after the Nexus (SE-68).
type offerWormPlacement struct{ engine.NoOpStep }

func (offerWormPlacement) InputRequest(*engine.Game) engine.InputRequest {
	return askOptionally(catalog.Fremen, true)
}

func (offerWormPlacement) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE68, Text: "Send the further worm to a sand territory?"}
}

var placeWormAction = engine.Action{
	Verb: verb.PlaceWorm, Label: "Place the worm", Rule: rule.SE68,
	Params:  []engine.Param{faction.SandTerritoryParam},
	Preview: faction.PreviewWorm,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(strikeWorm{Territory: m.Territory}, wormDeparts{Territories: m.Territory.Set()})
	},
}

// blessTheMakerWindow is a window for the special Karama: before the first card or, if IsLate, after the blow (SE-72).
type blessTheMakerWindow struct {
	engine.NoOpStep
	IsLate bool `json:"late"`
}

func (blessTheMakerWindow) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Turn == 1 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Window}
}

func (s blessTheMakerWindow) PromptText(*engine.Game) engine.PromptText {
	if s.IsLate {
		return engine.PromptText{Rule: rule.SE72, Text: "The spice blow is over"}
	}
	return engine.PromptText{Rule: rule.SE72, Text: "The first Spice card is about to be turned up"}
}

// The values of the argument "option" of Bless the Maker.
const (
	StrikeOption = "strike"
	PlaceOption  = "place"
)

var blessTheMakerAction = engine.NewSpecialKaramaAction(catalog.Fremen, engine.Action{
	Label: "Special Karama: call a worm", Rule: rule.SE71,
	Params: []engine.Param{
		engine.WordParam(engine.ArgOption, StrikeOption, PlaceOption).WithLabel("The worm").
			WithRefusal(rule.SE71, "Choose whether the worm strikes now, or you place it after the Nexus."),
		newLateParam(rule.SE72, func(g *engine.Game) bool { return g.MustPending[blessTheMakerWindow]().IsLate }),
	},
	Preview: func(g *engine.Game, m *engine.Move) (preview engine.Preview) {
		if m.Option == StrikeOption {
			return g.PreviewLosses(rule.SE24, board.LocationsIn(phase.FindWormTargets(g)), g.Seated.Without(m.By))
		}
		preview.AddResult(rule.SE68, "You may place the worm in any sand territory, after the Nexus.", engine.EventParams{})
		return preview
	},
}, func(_ *engine.Game, m *engine.Move) engine.Step { return callWorm{Strikes: m.Option == StrikeOption} })

// callWorm is a Shai-Hulud that counts as drawn (SE-71).
type callWorm struct {
	Strikes bool `json:"strikes"`
}

func (s callWorm) Run(g *engine.Game) {
	if s.Strikes {
		queueWormStrikes(g, listWormTerritories(g))
		return
	}
	g.EmitEvent(event.Worm, rule.SE71, "{by} call a worm, which they may place after the Nexus", engine.EventParams{By: catalog.Fremen, Word: catalog.ShaiHulud.String()})
	recordFurtherWorm(g)
}
