package faction

import (
	"cmp"
	"fmt"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// The maximum number of territory borders that the stronghold may cross before the storm (IX-22) and by the special Karama (IX-25).
const (
	MaxBordersBeforeStorm = 3
	MaxBordersByKarama    = 2
)

// MoveHMSAbility moves the Hidden Mobile Stronghold (HMS).
var MoveHMSAbility = &engine.Ability{Owner: catalog.Ixians, Name: "move-hms", Rule: rule.IX32, PromptTemplate: "{by} move the Hidden Mobile Stronghold to {to}"}

var shipIntoHMSRefusal = engine.Refuse(rule.IX20, "Only the Ixians may ship into the Hidden Mobile Stronghold.")

// registerHMSPlacement registers the first placement for every game, because the stronghold can be in play without its owner.
func registerHMSPlacement(r engine.Registrar) {
	r.WithStepPhase(catalog.Storm).RegisterSteps(engine.StepsByName{"place-hms": PlaceHMS{}})
	r.RegisterAction[PlaceHMS](placeHMSAction)
}

func registerMobileStronghold(r engine.Registrar) {
	r.RegisterAbilities(MoveHMSAbility)
	r.RegisterSteps(engine.StepsByName{"relocate": moveHMS{}})
	r.WithStepPhase(catalog.Storm).RegisterSteps(engine.StepsByName{"move-hms": offerHMSMove{}})
	r.ModifyQuery("hms-landing", func(_ *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
		if q.To.Territory() == board.HiddenMobileStronghold && q.Faction != catalog.Ixians && (q.Mode == engine.ArrivalFromOffPlanet || q.Mode == engine.ArrivalByShipment) {
			q.Refusal = shipIntoHMSRefusal
		}
		return q
	})

	r.BeforeStep("place-hms", func(g *engine.Game, _ phase.StormEnded) {
		if g.ParentLocation(board.HiddenMobileStronghold) == 0 {
			g.QueueSteps(PlaceHMS{})
		}
	})

	r.BeforeStep("move-hms", func(g *engine.Game, _ phase.Storm) { g.QueueSteps(offerHMSMove{}) })
	r.RegisterAction[offerHMSMove](engine.Action{
		Verb: verb.MoveHMS, Label: "Move the Hidden Mobile Stronghold", Rule: rule.IX21, Params: newHMSRouteParams(MaxBordersBeforeStorm),
		Execute: func(g *engine.Game, m *engine.Move) {
			g.QueueSteps(MoveHMSAbility.NewUse(moveHMS{m.Path}, engine.EventParams{From: m.Path[0], To: m.Path[len(m.Path)-1]}))
		},
	})
	r.WithAdvancedPart(catalog.SpecialKaramaPart).RegisterReaction[phase.Turn](engine.NewSpecialKaramaAction(catalog.Ixians, engine.Action{
		Label: "Special Karama: move the Hidden Mobile Stronghold", Rule: rule.IX25, Params: newHMSRouteParams(MaxBordersByKarama),
		EligibleSeats: engine.OnlyFactionIf(catalog.Ixians, func(g *engine.Game) bool { return phase.ActiveFaction(g).Has(catalog.Ixians) && canMoveHMS(g) }),
	}, func(_ *engine.Game, m *engine.Move) engine.Step { return moveHMS{m.Path} }))
}

// findHMSLocations returns the locations that the stronghold may point at or pass through.
func findHMSLocations(g *engine.Game) board.Locations {
	return g.PlanetLocations().Minus(board.Stronghold.Locations()).Minus(g.StormLocations())
}

// PlaceHMS is the decision that first points the stronghold at a sector (IX-17).
type PlaceHMS struct {
	engine.NoOpStep
	By catalog.Faction `json:"by,omitzero"` // 0 for the Ixians
}

func (s PlaceHMS) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: cmp.Or(s.By, catalog.Ixians).Set()}
}

func (PlaceHMS) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IX17, Text: "Point the Hidden Mobile Stronghold at a sector"}
}

var placeHMSAction = engine.Action{
	Verb: verb.PlaceHMS, Label: "Place the Hidden Mobile Stronghold", Rule: rule.IX17,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTo, func(g *engine.Game, _ *engine.Move) board.Locations { return findHMSLocations(g) }).
			WithLabel("Point it at").WithRefusal(rule.IX17, "Point it at a sector that is neither in a stronghold nor in storm."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetParentLocation(board.HiddenMobileStronghold, m.To)
		g.EmitEvent(event.HMSMoved, rule.IX17, "{by} point the Hidden Mobile Stronghold at {to}", engine.EventParams{By: m.By, To: m.To})
	},
}

func canMoveHMS(g *engine.Game) bool {
	return g.Occupies(catalog.Ixians, board.HiddenMobileStronghold) && findHMSLocations(g).Has(g.ParentLocation(board.HiddenMobileStronghold)) && g.IsAbilityUsable(MoveHMSAbility)
}

// offerHMSMove lets the Ixians move the stronghold before the storm (IX-21).
type offerHMSMove struct{ engine.NoOpStep }

func (offerHMSMove) InputRequest(g *engine.Game) engine.InputRequest {
	if !canMoveHMS(g) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Ixians.Set()}
}

func (offerHMSMove) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IX21, Text: "Move the Hidden Mobile Stronghold from {from} before the storm?", From: g.ParentLocation(board.HiddenMobileStronghold)}
}

func newHMSRouteParams(maxBorders int) []engine.Param {
	route := engine.PathParam(func(g *engine.Game, _ *engine.Move) [][]board.Location { return FindHMSRoutes(g, maxBorders) })
	return []engine.Param{route.WithLabel("Route").WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal { return checkHMSRoute(g, m.Path, maxBorders) })}
}

func checkHMSRoute(g *engine.Game, path []board.Location, maxBorders int) *engine.Refusal {
	if len(path) < 2 || path[0] != g.ParentLocation(board.HiddenMobileStronghold) {
		return engine.Refuse(rule.IX22, "The route starts where the stronghold points now, and leads somewhere else.")
	}
	allowed := findHMSLocations(g)
	crossed := 0
	for i, location := range path[1:] {
		switch {
		case !g.AdjacentLocations(path[i].Set()).Has(location):
			return engine.Refuse(rule.IX22, "Each sector of the route must border the one before it.")
		case slices.Contains(path[:i], location):
			return engine.Refuse(rule.IX22, "The route may not repeat a sector.")
		case !allowed.Has(location):
			return engine.Refuse(rule.IX22, "The route may not touch the storm or a stronghold.")
		case location.Territory() != path[i].Territory():
			crossed++
		}
	}
	if crossed > maxBorders {
		return engine.Refusef(rule.IX22, "The route may cross at most %d borders between territories.", maxBorders)
	}
	return nil
}

// ComputeHMSCollection returns the spice that the stronghold collects from one location of its route (IX-23).
func ComputeHMSCollection(g *engine.Game, location board.Location) int {
	if g.Spice[location] == 0 {
		return 0
	}
	return min(int(g.Spice[location]), 2*g.TroopsAt(catalog.Ixians, board.HiddenMobileStronghold.Location()).Count())
}

// routeNode is the last location of a route in the breadth-first search of FindHMSRoutes.
type routeNode struct {
	location       board.Location
	parentIndex    int // -1 at the start of the route
	bordersCrossed int
	spice          int
	visited        board.Locations
}

// FindHMSRoutes returns one route to each location within maxBorders: the shortest of those that collect the most spice.
func FindHMSRoutes(g *engine.Game, maxBorders int) [][]board.Location {
	allowed := findHMSLocations(g)
	start := g.ParentLocation(board.HiddenMobileStronghold)
	nodes := append(make([]routeNode, 0, 64), routeNode{location: start, parentIndex: -1, visited: start.Set()})
	var bestNodeIndex [board.NumLocations]int
	var minSpice [board.NumLocations][MaxBordersBeforeStorm + 1]int // the least spice that improves on a known route, by location and borders crossed
	for i := 0; i < len(nodes); i++ {
		from := nodes[i]
		for location := range g.AdjacentLocations(from.location.Set()).And(allowed).Minus(from.visited).All() {
			next := routeNode{location, i, from.bordersCrossed, from.spice + ComputeHMSCollection(g, location), from.visited.With(location)}
			if location.Territory() != from.location.Territory() {
				next.bordersCrossed++
			}
			if next.bordersCrossed > maxBorders || next.spice < minSpice[location][next.bordersCrossed] {
				continue
			}
			for crossed := next.bordersCrossed; crossed <= maxBorders; crossed++ {
				minSpice[location][crossed] = max(minSpice[location][crossed], next.spice+1)
			}
			if bestNodeIndex[location] == 0 || next.spice > nodes[bestNodeIndex[location]].spice {
				bestNodeIndex[location] = len(nodes)
			}
			nodes = append(nodes, next)
		}
	}
	var routes [][]board.Location
	for _, endIndex := range bestNodeIndex {
		if endIndex != 0 {
			routes = append(routes, buildRoute(nodes, endIndex))
		}
	}
	return routes
}

// buildRoute returns the route that ends at nodes[endIndex].
func buildRoute(nodes []routeNode, endIndex int) []board.Location {
	path := make([]board.Location, 0, nodes[endIndex].visited.Len())
	for ; endIndex >= 0; endIndex = nodes[endIndex].parentIndex {
		path = append(path, nodes[endIndex].location)
	}
	slices.Reverse(path)
	return path
}

// moveHMS moves the stronghold along Path and collects spice. No force enters a territory, so there are no entry reactions (IX-24).
type moveHMS struct {
	Path []board.Location `json:"path"`
}

func (s moveHMS) Run(g *engine.Game) {
	to := s.Path[len(s.Path)-1]
	g.EmitEvent(event.HMSMoved, rule.IX21, MoveHMSAbility.PromptTemplate, engine.EventParams{By: catalog.Ixians, From: g.ParentLocation(board.HiddenMobileStronghold), To: to})
	g.SetParentLocation(board.HiddenMobileStronghold, to)
	for _, location := range s.Path {
		if spice := ComputeHMSCollection(g, location); spice > 0 {
			g.Spice[location] -= uint8(spice)
			g.Player(catalog.Ixians).Spice += spice
			g.EmitEvent(event.Collected, rule.IX23, "{by} collect {amount} spice in {territory}",
				engine.EventParams{By: catalog.Ixians, Amount: spice, Territory: location.Territory()})
		}
	}
}

func (s moveHMS) ValidateFields(g *engine.Game) error {
	if refusal := checkHMSRoute(g, s.Path, MaxBordersBeforeStorm); refusal != nil {
		return fmt.Errorf("path %v is not a legal route: %s", s.Path, refusal.Error())
	}
	return nil
}
