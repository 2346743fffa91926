package secondedition

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/check"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerSpiceBlow(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"turn-spice-card": turnSpiceCard{}, "little-maker": placeLittleMakerSpice{}, "worm-strikes": strikeWorm{},
		"finish-blow": finishBlow{}, "worm-departs": wormDeparts{}, "further-shai-hulud": furtherShaiHulud{},
	})
	r.BeforeStep("single-blow", func(g *engine.Game, _ phase.SpiceBlow) {
		g.DropStep[phase.SpiceBlow]()
		g.QueueSteps(phase.BlowsStarted{}, turnSpiceCard{}, finishBlow{}, phase.FinishAllBlows{}, phase.BlowsEnded{})
	})
	r.ModifyQuery("both-territories", func(g *engine.Game, _ phase.WormTargetsQuery) phase.WormTargetsQuery {
		return phase.WormTargetsQuery{Territories: enum.SetOf(listWormTerritories(g)...)}
	})
	r.RegisterAction[placeLittleMakerSpice](placeSpiceAction)
}

// finishBlow ends the one blow of the turn. It stays on the stack below the steps that turn the cards, which amend it.
type finishBlow struct {
	// HasNexus is set by the first Shai-Hulud or Little Maker. Later ones have no effect of their own (SE-25).
	HasNexus bool `json:"nexus"`
	// StruckTerritories has one entry for each worm that has struck.
	StruckTerritories []board.Territories `json:"struck"`
	FurtherWormCount  int                 `json:"further"`
}

// Run queues the Nexus, the departure of each worm that has struck, and then the further worms (SE-28).
func (s finishBlow) Run(g *engine.Game) {
	if s.HasNexus && g.SeatCount > 2 { // two players cannot ally (SE-4)
		g.QueueSteps(phase.Nexus{})
	}
	for _, territories := range s.StruckTerritories {
		g.QueueSteps(wormDeparts{Territories: territories})
	}
	for range s.FurtherWormCount {
		g.QueueSteps(furtherShaiHulud{})
	}
}

// ValidateFields limits FurtherWormCount to the size of a deck.
func (s finishBlow) ValidateFields(*engine.Game) error {
	return check.InRange("further", s.FurtherWormCount, 0, enum.MaxPileSize)
}

// wormDeparts is the hook point at which the worm in Territories can be ridden.
type wormDeparts struct {
	engine.NoOpStep
	Territories board.Territories `json:"territories"`
}

// furtherShaiHulud is the hook point, after the Nexus, of a Shai-Hulud that has not struck (SE-68).
type furtherShaiHulud struct{ engine.NoOpStep }

// turnSpiceCard turns and resolves the top card of the Spice deck, and repeats until the blow is over (SE-22 to SE-26).
type turnSpiceCard struct{}

func (turnSpiceCard) Run(g *engine.Game) {
	turned := phase.TakeTopSpiceCard(g)
	info := turned.Info()
	if info.Location == 0 && g.Turn == 1 {
		phase.SetSpiceCardAside(g, turned)
		g.QueueSteps(turnSpiceCard{})
		return
	}
	wormTerritories := listWormTerritories(g)
	g.SpiceDiscardA.Push(turned)
	g.LastBlowA = 0
	switch {
	case info.Location != 0:
		phase.PlaceSpice(g, info.Location, info.Amount)
		phase.PlaceSpice(g, info.SecondLocation, info.SecondAmount)
	case g.MustPending[finishBlow]().HasNexus:
		g.EmitEvent(event.SpiceCardIgnored, rule.SE25, "{word} is discarded, since a worm has already come", engine.EventParams{Word: turned.String()})
		if turned.IsWorm() {
			recordFurtherWorm(g)
		}
		g.QueueSteps(turnSpiceCard{})
	case turned == catalog.LittleMaker:
		g.AmendStep(func(blow *finishBlow) { blow.HasNexus = true })
		g.QueueSteps(placeLittleMakerSpice{})
	default:
		queueWormStrikes(g, wormTerritories)
		g.QueueSteps(turnSpiceCard{})
	}
}

// listWormTerritories returns the territories that the top discard shows, in the order of the card (SE-24).
func listWormTerritories(g *engine.Game) []board.Territory {
	top := g.SpiceDiscardA.Top()
	switch info := top.Info(); {
	case info.Location != 0:
		return []board.Territory{info.Location.Territory(), info.SecondLocation.Territory()}
	case top == catalog.LittleMaker && g.LastBlowA != 0:
		return []board.Territory{g.LastBlowA}
	}
	return nil
}

// queueWormStrikes records one worm in the pending finishBlow, and queues its strike in each of territories.
func queueWormStrikes(g *engine.Game, territories []board.Territory) {
	g.AmendStep(func(blow *finishBlow) {
		blow.HasNexus = true
		blow.StruckTerritories = append(slices.Clip(blow.StruckTerritories), enum.SetOf(territories...))
	})
	g.Notify(phase.WormAppearedNotice{})
	if len(territories) == 0 {
		g.EmitEvent(event.Worm, rule.SE27, "A worm appears and devours nothing, since the pile shows no territory", engine.EventParams{Word: catalog.ShaiHulud.String()})
	}
	for _, territory := range territories {
		g.QueueSteps(strikeWorm{Territory: territory})
	}
}

// recordFurtherWorm records, in the pending finishBlow, a Shai-Hulud that does not strike before the Nexus.
func recordFurtherWorm(g *engine.Game) {
	g.AmendStep(func(blow *finishBlow) {
		blow.HasNexus = true
		blow.FurtherWormCount++
	})
	g.Notify(phase.WormAppearedNotice{})
}

// strikeWorm destroys the spice and the forces in Territory.
type strikeWorm struct {
	Territory board.Territory `json:"territory"`
}

func (s strikeWorm) Run(g *engine.Game) {
	g.EmitEvent(event.Worm, rule.SE24, "A worm appears in {territory}", engine.EventParams{Territory: s.Territory, Word: catalog.ShaiHulud.String()})
	g.QueueSteps(g.NewTotalDestruction(s.Territory.Locations(), engine.LossByWorm))
}

const littleMakerSpice = 10

// placeLittleMakerSpice makes the last player in storm order place the spice of the Little Maker (SE-26).
type placeLittleMakerSpice struct{}

func (placeLittleMakerSpice) InputRequest(g *engine.Game) engine.InputRequest {
	for location := range g.Edition().SpiceIcons.All() {
		if checkIconVacant(g, location) == nil {
			return engine.InputRequest{Kind: engine.Required, Seats: g.StormOrder()[g.SeatCount-1].Set()}
		}
	}
	return engine.InputRequest{}
}

func (placeLittleMakerSpice) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE26, Text: "The Little Maker: put {amount} spice on an empty spice icon", Amount: littleMakerSpice}
}

// Run reports that no icon is vacant (SE-27). A placement drops the step instead.
func (placeLittleMakerSpice) Run(g *engine.Game) {
	g.EmitEvent(event.SpiceCardIgnored, rule.SE27, "{word} brings no spice, since no spice icon is empty", engine.EventParams{Word: catalog.LittleMaker.String()})
}

var (
	iconInStormRefusal   = engine.Refuse(rule.SE26, "That spice icon is in storm.")
	iconHasSpiceRefusal  = engine.Refuse(rule.SE26, "That spice icon already has spice on it.")
	iconHasForcesRefusal = engine.Refuse(rule.SE26, "That spice icon has forces on it.")
)

func checkIconVacant(g *engine.Game, location board.Location) *engine.Refusal {
	switch {
	case g.IsInStorm(location):
		return iconInStormRefusal
	case g.Spice[location] > 0:
		return iconHasSpiceRefusal
	case g.Occupants(location.Territory())&g.FactionsWhere(func(p *state.Player) bool { return p.Locations.Has(location) }) != 0:
		return iconHasForcesRefusal
	}
	return nil
}

var placeSpiceAction = engine.Action{
	Verb: verb.PlaceSpice, Label: "Place the spice", Rule: rule.SE26,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTo, func(g *engine.Game, _ *engine.Move) board.Locations { return g.Edition().SpiceIcons }).
			WithPreposition("To").WithRefusal(rule.SE26, "That sector has no spice icon.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal { return checkIconVacant(g, m.To) }),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.DropStep[placeLittleMakerSpice]()
		g.Spice[m.To], g.LastBlowA = littleMakerSpice, m.To.Territory()
		g.EmitEvent(event.SpiceBlown, rule.SE26, "{by} put the {amount} spice of the {word} in {to}",
			engine.EventParams{By: m.By, To: m.To, Amount: littleMakerSpice, Word: catalog.LittleMaker.String()})
	},
}
