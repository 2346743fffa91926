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
	intrusionAbility = &engine.Ability{
		Owner: catalog.BeneGesserit, Name: "intrusion", Rule: rule.BG16, PromptTemplate: "{by} turn their fighters in {territory} into advisors",
	}
	flipToFightersAbility = &engine.Ability{
		Owner: catalog.BeneGesserit, Name: "take-up-arms", Rule: rule.BG17, PromptTemplate: "{by} turn their advisors in {territory} into fighters",
	}
	// stayAdvisorsFlag is set on a territory whose advisors cannot become fighters in this turn.
	stayAdvisorsFlag = engine.Counter{Name: counter.StayAdvisors, Scope: engine.ScopeTurn}
	// fighterOnlyTerritories are the territories where forces are never advisors.
	fighterOnlyTerritories = board.PolarSink.Set() | board.Homeworld.Territories()
)

func registerAdvisors(r engine.Registrar) {
	r.RegisterLastingCounters(stayAdvisorsFlag)
	r.RegisterAbilities(intrusionAbility, flipToFightersAbility)
	r.RegisterSteps(engine.StepsByName{
		"flip":           FlipForces{},
		"intrusion":      ReactToIntrusion{},
		"declare-battle": FlipBeforeShipments{},
		"first-advisor":  placeStartingAdvisor{},
	})
	r.OnNotice("lone-advisors", flipLoneAdvisors)

	r.ModifyQuery("first-advisor", func(_ *engine.Game, q phase.StartingForcesQuery) phase.StartingForcesQuery {
		q.IsDeferred = q.IsDeferred || q.Faction == catalog.BeneGesserit
		return q
	})
	r.BeforeStep("first-advisor", placeBeneGesseritForces)
	r.RegisterAction[placeStartingAdvisor](placeStartingAdvisorAction)

	r.ForQuerySubject(catalog.BeneGesserit).ModifyQuery("advisors-walk", func(g *engine.Game, q phase.MovementRangeQuery) phase.MovementRangeQuery {
		if g.Player(catalog.BeneGesserit).AdvisorTerritories.Has(q.From) {
			q.MaxDistance = 1
		}
		return q
	})
	r.AddActionParam[phase.Turn](verb.Move, 0, ArriveAsParam)
	r.BeforeStep("advisors-stay", func(g *engine.Game, s engine.PlaceForces) {
		if s.Faction == catalog.BeneGesserit && hasOnlyAdvisors(g, &s.Selection) {
			g.AmendStep(func(s *engine.PlaceForces) { s.As = engine.AsAdvisors })
		}
	})
	r.BeforeStep("arrive-as-fighters", func(g *engine.Game, s engine.ForcesEntered) {
		if s.Faction == catalog.BeneGesserit && s.As == engine.AsFighters && hasAdvisorsAt(g, s.To) {
			g.QueueSteps(flipToFightersAbility.NewUse(FlipForces{s.To.Territory(), engine.AsFighters}, engine.EventParams{Territory: s.To.Territory()}))
		}
	})

	r.ModifyQuery("intrusion", func(g *engine.Game, q engine.EntryReactionsQuery) engine.EntryReactionsQuery {
		if territory := q.To.Territory(); q.Faction != catalog.BeneGesserit && !fighterOnlyTerritories.Has(territory) && g.Occupies(catalog.BeneGesserit, territory) {
			q.PendingSteps = append(q.PendingSteps, ReactToIntrusion{By: q.Faction, Territory: territory})
		}
		return q
	})
	r.RegisterAction[ReactToIntrusion](flipToAdvisorsAction)

	r.RegisterAction[engine.FreeMoment](newFlipToFightersAction(func(g *engine.Game) bool { return catalog.Charity <= g.Phase && g.Phase <= catalog.Revival }))
	// With Amal each phase has an opening window, and the flip is also offered in that of the Movement phase.
	r.IfCardInGame(catalog.Amal).RegisterReaction[phase.OpeningWindow](newFlipToFightersAction(func(g *engine.Game) bool { return g.Phase == catalog.Movement }))
	r.BeforeStep("declare-battle", func(g *engine.Game, _ phase.Movement) { g.QueueSteps(FlipBeforeShipments{}) })
	r.RegisterAction[FlipBeforeShipments](newFlipToFightersAction(func(*engine.Game) bool { return true }))
}

func hasAdvisorsAt(g *engine.Game, location board.Location) bool {
	return g.Player(catalog.BeneGesserit).AdvisorTerritories.Has(location.Territory())
}

// hasOnlyAdvisors reports whether selection has no fighter. One fighter would make all of them fighters (BG-11).
func hasOnlyAdvisors(g *engine.Game, selection *engine.ForceSelection) bool {
	for group := range selection.Groups() {
		if group.Count() > 0 && !hasAdvisorsAt(g, group.From) {
			return false
		}
	}
	return true
}

// FlipForces turns all Bene Gesserit forces in a territory into advisors or fighters (BG-11).
type FlipForces struct {
	Territory board.Territory `json:"territory"`
	As        string          `json:"as"`
}

func (s FlipForces) Run(g *engine.Game) {
	player := g.Player(catalog.BeneGesserit)
	player.AdvisorTerritories = player.AdvisorTerritories.Without(s.Territory)
	if s.As == engine.AsAdvisors {
		player.AdvisorTerritories |= s.Territory.Set() & player.Territories
	}
	g.EmitEvent(event.Flipped, rule.BG11, "The forces of {by} in {territory} are now {word}",
		engine.EventParams{By: catalog.BeneGesserit, Territory: s.Territory, Word: s.As})
	g.Notify(engine.ForcesMovedNotice{})
}

// LoneAdvisorsQuery computes the territories whose advisors become fighters at once, and the rule that says so (BG-19).
type LoneAdvisorsQuery struct {
	Territories board.Territories
	Rule        rule.ID
}

func (LoneAdvisorsQuery) QueryID() query.ID { return query.LoneAdvisors }

// AdvisorMoveQuery computes whether a move can turn advisors into fighters (BG-15).
type AdvisorMoveQuery struct{ CanBecomeFighters bool }

func (AdvisorMoveQuery) QueryID() query.ID { return query.AdvisorMove }

// flipLoneAdvisors turns advisors into fighters in each territory that holds no other faction (BG-19).
func flipLoneAdvisors(g *engine.Game, _ engine.ForcesMovedNotice) {
	player := g.Player(catalog.BeneGesserit)
	player.AdvisorTerritories &^= fighterOnlyTerritories
	alone := player.AdvisorTerritories
	if alone == 0 {
		return
	}
	for other := range g.AllPlayers() {
		if other != player {
			alone &^= other.Territories
		}
	}
	lone := g.EvaluateQuery(LoneAdvisorsQuery{alone, rule.BG19})
	for territory := range lone.Territories.All() {
		player.AdvisorTerritories = player.AdvisorTerritories.Without(territory)
		g.EmitEvent(event.Flipped, lone.Rule, "Left alone, the advisors of {by} in {territory} become fighters",
			engine.EventParams{By: catalog.BeneGesserit, Territory: territory, Word: engine.AsFighters})
	}
}

// placeBeneGesseritForces asks for the placement of BG-10, or places the forces of HOUSE-40 as advisors wherever another faction is.
func placeBeneGesseritForces(g *engine.Game, _ phase.Setup) {
	if !g.HasCustomPlacement(catalog.BeneGesserit) {
		g.QueueSteps(placeStartingAdvisor{})
		return
	}
	phase.PlaceCustomForces(g, catalog.BeneGesserit)
	player := g.Player(catalog.BeneGesserit)
	for territory := range (player.Territories &^ fighterOnlyTerritories).All() {
		if g.FactionsPresent(territory).Len() > 1 {
			player.AdvisorTerritories = player.AdvisorTerritories.With(territory)
		}
	}
}

// placeStartingAdvisor is the setup decision that places the one starting force (BG-10).
type placeStartingAdvisor struct{ engine.NoOpStep }

func (placeStartingAdvisor) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.BeneGesserit.Set()}
}

func (placeStartingAdvisor) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.BG10, Text: "Place your one starting force anywhere"}
}

var placeStartingAdvisorAction = engine.Action{
	Verb: verb.Place, Label: "Place your force", Rule: rule.BG10,
	Params: []engine.Param{
		engine.NumberParam(engine.ArgForces, func(*engine.Game, *engine.Move) (int8, int8) { return 1, 1 }).WithForceLabel("Forces"),
		engine.OneOfParam(engine.ArgTo, func(*engine.Game, *engine.Move) board.Locations { return board.PrintedLocations() }).WithPreposition("To"),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(engine.PlaceForces{Faction: catalog.BeneGesserit, Selection: m.ForceSelection, To: m.To, Mode: engine.ArrivalByPlacement, As: engine.AsAdvisors})
	},
}

// ArrivalChoiceQuery computes whether the Bene Gesserit forces of Move choose to arrive as advisors or as fighters.
type ArrivalChoiceQuery struct {
	Move      *engine.Move
	HasChoice bool
}

func (ArrivalChoiceQuery) QueryID() query.ID { return query.ArrivalChoice }

// ArriveAsParam lets advisors that move to a territory with only other factions arrive as advisors or as fighters (BG-15).
var ArriveAsParam = engine.WordParam(engine.ArgAs, engine.AsAdvisors, engine.AsFighters).Optional().WithLabel("Arrive as").
	WithCondition(func(g *engine.Game, m *engine.Move) bool {
		if m.By != catalog.BeneGesserit {
			return false
		}
		territory := m.To.Territory()
		hasChoice := hasOnlyAdvisors(g, &m.ForceSelection) && !fighterOnlyTerritories.Has(territory) && g.FactionsPresent(territory) != 0 && !g.FactionsPresent(territory).Has(catalog.BeneGesserit)
		return g.EvaluateQuery(ArrivalChoiceQuery{m, hasChoice}).HasChoice
	}).
	WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(m.As != engine.AsFighters || !g.IsDisabled(flipToFightersAbility), rule.BG18, "A Karama keeps your advisors from becoming fighters in this phase.")
	})

// ReactToIntrusion lets the fighters in Territory become advisors after By has entered it (BG-16).
type ReactToIntrusion struct {
	engine.NoOpStep
	By        catalog.Faction `json:"by" game:"required"`
	Territory board.Territory `json:"territory"`
}

func (s ReactToIntrusion) InputRequest(g *engine.Game) engine.InputRequest {
	if !g.Occupies(catalog.BeneGesserit, s.Territory) || g.IsDisabled(intrusionAbility) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.BeneGesserit.Set()}
}

func (s ReactToIntrusion) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.BG16, Text: "{by} have entered {territory}. Turn your fighters there into advisors?",
		By: s.By, Territory: s.Territory,
	}
}

var flipToAdvisorsAction = engine.Action{
	Verb: verb.Flip, Label: "Become advisors", Rule: rule.BG16,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, _ *engine.Move) board.Territories {
			return g.MustPending[ReactToIntrusion]().Territory.Set()
		}).WithLabel("Where"),
		engine.WordParam(engine.ArgAs, engine.AsAdvisors).WithLabel("As"),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(intrusionAbility.NewUse(FlipForces{m.Territory, engine.AsAdvisors}, engine.EventParams{Territory: m.Territory}))
	},
}

// FlipBeforeShipments is the last decision at which advisors can become fighters before the shipments (BG-17).
type FlipBeforeShipments struct{ engine.NoOpStep }

func (FlipBeforeShipments) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional}
}

func (FlipBeforeShipments) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.BG17, Text: "Turn any advisors into fighters before the shipments?"}
}

// FindFlippableAdvisors returns the territories with advisors that the storm, the occupancy limit and an ally do not prevent from
// becoming fighters.
func FindFlippableAdvisors(g *engine.Game) board.Territories {
	player := g.Player(catalog.BeneGesserit)
	flippable := player.AdvisorTerritories &^ g.UnsharedAllyTerritories(catalog.BeneGesserit) &^ board.TerritoriesOf(player.Locations.And(g.StormLocations()))
	return flippable &^ g.StrongholdsAtOccupancyLimit(catalog.BeneGesserit)
}

// findAdvisorsFlippableNow returns FindFlippableAdvisors without the territories that have stayAdvisorsFlag.
func findAdvisorsFlippableNow(g *engine.Game) board.Territories {
	if g.Player(catalog.BeneGesserit).AdvisorTerritories == 0 || g.IsDisabled(flipToFightersAbility) {
		return 0
	}
	flippable := FindFlippableAdvisors(g)
	for territory := range flippable.All() {
		if g.HasCounter(stayAdvisorsFlag.WithSubject(territory), catalog.BeneGesserit) {
			flippable = flippable.Without(territory)
		}
	}
	return flippable
}

func newFlipToFightersAction(isAllowed func(*engine.Game) bool) engine.Action {
	return engine.Action{
		Verb: verb.Flip, Label: "Turn advisors into fighters", Rule: rule.BG17, KeepsDecisionOpen: true,
		ReactionOwners: engine.OnlyFactionIf(catalog.BeneGesserit, func(g *engine.Game) bool { return findAdvisorsFlippableNow(g) != 0 }),
		EligibleSeats:  engine.OnlyFactionIf(catalog.BeneGesserit, func(g *engine.Game) bool { return isAllowed(g) && findAdvisorsFlippableNow(g) != 0 }),
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, _ *engine.Move) board.Territories { return findAdvisorsFlippableNow(g) }).
				WithLabel("Where").WithRefusal(rule.BG17, "You have no advisors there that may become fighters now."),
			engine.WordParam(engine.ArgAs, engine.AsFighters).WithLabel("As"),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			blockFlips := engine.CounterEntry{Counter: stayAdvisorsFlag.WithSubject(m.Territory), Faction: catalog.BeneGesserit, Value: 1}
			g.QueueSteps(flipToFightersAbility.NewUse(FlipForces{m.Territory, engine.AsFighters}, engine.EventParams{Territory: m.Territory}).WithCancelStep(blockFlips))
		},
	}
}
