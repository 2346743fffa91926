package faction

import (
	"errors"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

const faceDancerCount = 3

var exchangeFaceDancerAbility = &engine.Ability{
	Owner: catalog.Tleilaxu, Name: "replace-face-dancer", Rule: rule.TLE35, PromptTemplate: "{by} exchange a Face Dancer",
}

// RegisterTleilaxu registers Face Dancers, Zoal, the revival abilities and gholas.
func RegisterTleilaxu(r engine.Registrar) {
	r = r.IfFactionSeated(catalog.Tleilaxu)
	r.ModifyQuery("no-traitors", func(_ *engine.Game, q phase.InitialDealQuery) phase.InitialDealQuery {
		if q.Faction == catalog.Tleilaxu {
			q.TraitorCount = 0
		}
		return q
	})
	r.ModifyQuery("no-traitors", func(_ *engine.Game, q battle.TraitorCallersQuery) battle.TraitorCallersQuery {
		q.Callers = q.Callers.Without(catalog.Tleilaxu)
		return q
	})
	r.ModifyQuery("zoal", func(g *engine.Game, q battle.LeaderStrengthQuery) battle.LeaderStrengthQuery {
		if q.Leader == catalog.Zoal {
			q.Strength = 0
			if g.Battle.ArePlansRevealed {
				q.Strength = g.LeaderStrength(g.Battle.OpposingSide(q.Faction).Plan.Leader)
			}
		}
		return q
	})
	r.BeforeStep("face-dancers", func(g *engine.Game, _ phase.Setup) { DrawFaceDancers(g, faceDancerCount) })
	registerFaceDancers(r.WithStepPhase(catalog.Battle))
	registerFaceDancerExchange(r.WithStepPhase(catalog.MentatPause))
	registerTleilaxuForceRevival(r)
	registerTleilaxuLeaderRevival(r)
}

// DrawFaceDancers draws count Traitor cards, in secret, as Face Dancers of the Tleilaxu.
func DrawFaceDancers(g *engine.Game, count int) {
	var drawn catalog.Leaders
	for range count {
		drawn = drawn.With(g.DrawTraitor(catalog.Tleilaxu))
	}
	player := g.Player(catalog.Tleilaxu)
	player.FaceDancers = player.FaceDancers.Or(drawn)
	g.EmitPrivateEvent(catalog.Tleilaxu.Set(), event.FaceDancersDrawn, rule.TLE2, "You draw as Face Dancers: {leaders}",
		engine.EventParams{By: catalog.Tleilaxu, Leaders: drawn})
}

func getUnrevealedFaceDancers(g *engine.Game, _ *engine.Move) catalog.Leaders {
	player := g.Player(catalog.Tleilaxu)
	return player.FaceDancers.Minus(player.RevealedFaceDancers)
}

// FaceDancerPossibleQuery computes, from public knowledge only, whether the winner's leader could be a Face Dancer (TLE-3).
type FaceDancerPossibleQuery struct{ Possible bool }

func (FaceDancerPossibleQuery) QueryID() query.ID { return query.FaceDancerPossible }

// getWinnerTraitorCard returns the Traitor card that matches the winner's leader.
func getWinnerTraitorCard(g *engine.Game) catalog.Leader {
	return g.Battle.Side(g.Battle.Winner).Plan.Leader.TraitorCard()
}

func registerFaceDancers(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"may-face-dance":   offerFaceDancerReveal{},
		"face-dance":       ResolveFaceDancer{},
		"take-their-place": replaceWinningForces{},
		"new-face-dancers": renewFaceDancers{},
	})
	r.BeforeStep("face-dancer", func(g *engine.Game, _ battle.Aftermath) {
		if winner := g.Battle.Winner; winner == 0 || winner == catalog.Tleilaxu {
			return
		}
		card := getWinnerTraitorCard(g)
		revealedBy := g.FactionsWhere(func(player *state.Player) bool {
			return player.RevealedTraitors.Or(player.RevealedFaceDancers).Has(card)
		})
		if g.EvaluateQuery(FaceDancerPossibleQuery{revealedBy == 0 && g.AllTraitors().Has(card)}).Possible {
			g.QueueSteps(offerFaceDancerReveal{})
		}
	})
	r.RegisterAction[offerFaceDancerReveal](engine.Action{
		Verb: verb.RevealFaceDancer, Label: "Reveal a Face Dancer", Rule: rule.TLE3,
		Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
			return engine.Require(getUnrevealedFaceDancers(g, m).Has(getWinnerTraitorCard(g)), rule.TLE3, "The winner's leader is not one of your Face Dancers.")
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			player := g.Player(m.By)
			card := getWinnerTraitorCard(g)
			player.RevealedFaceDancers = player.RevealedFaceDancers.With(card)
			g.EmitEvent(event.FaceDancer, rule.TLE3, "{by} reveal {leader} as a Face Dancer",
				engine.EventParams{By: m.By, Target: g.Battle.Winner, Leader: card})
			g.QueueSteps(ResolveFaceDancer{}, renewFaceDancers{})
		},
	})
	r.RegisterAction[replaceWinningForces](replaceWinningForcesAction)
}

// offerFaceDancerReveal lets the Tleilaxu reveal the winner's leader as a Face Dancer (TLE-3).
type offerFaceDancerReveal struct{ battle.InBattle }

func (offerFaceDancerReveal) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Tleilaxu.Set()}
}

func (offerFaceDancerReveal) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.TLE3, Text: "{target} have won. Is {leader} your Face Dancer?",
		Target: g.Battle.Winner, Leader: getWinnerTraitorCard(g),
	}
}

// ResolveFaceDancer kills the winner's leader and queues the replacement of its forces (TLE-5, TLE-6).
type ResolveFaceDancer struct{ battle.InBattle }

func (ResolveFaceDancer) Run(g *engine.Game) {
	g.KillLeader(g.Battle.Side(g.Battle.Winner).Plan.Leader, rule.TLE5)
	g.QueueSteps(replaceWinningForces{})
}

// findWinningForces returns the factions whose forces won the battle, and how many of those forces survive.
func findWinningForces(g *engine.Game) (factions catalog.Factions, survivorCount int) {
	side := g.Battle.Side(g.Battle.Winner)
	factions = side.Faction.Set().With(side.ForceOwner).With(side.Partner)
	for f := range factions.All() {
		survivorCount += g.TroopsInBattle(f).Count()
	}
	return factions, survivorCount
}

// replaceWinningForces returns the winner's forces to its reserves and lets the Tleilaxu replace them (TLE-6, TLE-7). Both happen in
// one step, so that no hook sees the territory empty.
type replaceWinningForces struct{ battle.InBattle }

func (replaceWinningForces) InputRequest(g *engine.Game) engine.InputRequest {
	leaving, maxForces := findWinningForces(g)
	territory := g.Battle.Territory
	ally := g.Ally(catalog.Tleilaxu)
	allyLeaves := leaving.Has(ally) && !g.Player(ally).Locations.Intersects(territory.Locations().Minus(g.Battlefield()))
	if maxForces == 0 || g.UnsharedAllyTerritories(catalog.Tleilaxu).Has(territory) && !allyLeaves {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Tleilaxu.Set()}
}

func (replaceWinningForces) PromptText(g *engine.Game) engine.PromptText {
	_, maxForces := findWinningForces(g)
	return engine.PromptText{
		Rule: rule.TLE7, Text: "The forces of {target} leave {territory}. Put up to {amount} of yours there?",
		Target: g.Battle.Winner, Amount: maxForces, Territory: g.Battle.Territory,
	}
}

func (replaceWinningForces) Run(g *engine.Game) {
	leaving, _ := findWinningForces(g)
	for f := range leaving.All() {
		player := g.Player(f)
		for location := range player.Locations.And(g.Battlefield()).All() {
			g.EmitEvent(event.Arrived, rule.TLE6, "{by} take {troops} from {from} back to their reserves",
				engine.EventParams{By: f, From: location, To: board.Reserves, Troops: player.Forces[location]})
			g.TransferForces(f, location, board.Reserves, player.Forces[location])
		}
	}
}

func findReplacementOrigins(g *engine.Game, m *engine.Move) board.Locations {
	territory := g.Battle.Territory
	origins := g.Player(m.By).Locations.And(g.PlanetLocations())
	if leaving, _ := findWinningForces(g); leaving.Has(m.By) {
		origins = origins.Minus(g.Battlefield())
	}
	if forcesHome, _ := g.ReserveLocations(m.By); forcesHome.Territory() != territory {
		return origins.With(forcesHome).With(board.Reserves)
	}
	return origins
}

var replaceWinningForcesAction = engine.Action{
	Verb: verb.Place, Label: "Take their place", Rule: rule.TLE7,
	Params: append(engine.ForceParamBuilder{
		Rule: rule.TLE7, Origins: findReplacementOrigins, ExtraOrigins: findReplacementOrigins, CheckOrigin: phase.CheckOriginOutsideStorm,
		Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
			_, maxForces := findWinningForces(g)
			return engine.Require(m.TokenCount() <= maxForces, rule.TLE7, "You may bring no more forces than go home.")
		},
	}.Params(),
		engine.OneOfParam(engine.ArgTo, func(g *engine.Game, _ *engine.Move) board.Locations {
			if battle.IsFoughtInStorm(g) {
				return g.Battlefield()
			}
			return g.Battlefield().Minus(g.StormLocations())
		}).
			WithPreposition("To").WithRefusal(rule.TLE7, "They go to the territory of the battle, outside the storm."),
	),
	// No ForcesEntered step is queued, so there are no entry reactions (TLE-8).
	Execute: func(g *engine.Game, m *engine.Move) {
		g.DropStep[replaceWinningForces]()
		replaceWinningForces{}.Run(g)
		engine.PlaceForces(m.Arrival(engine.ArrivalByPlacement)).Run(g)
	},
}

// renewFaceDancers draws three new Face Dancers if all have been revealed (TLE-9).
type renewFaceDancers struct{}

func (renewFaceDancers) Run(g *engine.Game) {
	if getUnrevealedFaceDancers(g, nil).IsEmpty() {
		g.ReturnTraitors(catalog.Tleilaxu, g.Player(catalog.Tleilaxu).FaceDancers)
		g.EmitEvent(event.FaceDancersRenewed, rule.TLE9, "{by} draw three new Face Dancers", engine.EventParams{By: catalog.Tleilaxu})
		DrawFaceDancers(g, faceDancerCount)
	}
}

func registerFaceDancerExchange(r engine.Registrar) {
	r.RegisterAbilities(exchangeFaceDancerAbility)
	r.RegisterSteps(engine.StepsByName{"may-exchange-dancer": offerFaceDancerExchange{}, "exchange-dancer": exchangeFaceDancer{}})
	r.BeforeStep("replace-face-dancer", func(g *engine.Game, _ phase.GameTurnEnded) { g.QueueSteps(offerFaceDancerExchange{}) })
	r.RegisterAction[offerFaceDancerExchange](engine.Action{
		Verb: verb.ReplaceFaceDancer, Label: "Exchange a Face Dancer", Rule: rule.TLE10,
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgLeader, getUnrevealedFaceDancers).WithLabel("Face Dancer").
				WithRefusal(rule.TLE10, "Name one of your unrevealed Face Dancers."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.QueueSteps(exchangeFaceDancerAbility.NewUse(exchangeFaceDancer{m.Leader}, engine.EventParams{}))
		},
	})
}

type offerFaceDancerExchange struct{ engine.NoOpStep }

func (offerFaceDancerExchange) InputRequest(g *engine.Game) engine.InputRequest {
	if getUnrevealedFaceDancers(g, nil).IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Tleilaxu.Set()}
}

func (offerFaceDancerExchange) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.TLE10, Text: "Shuffle one Face Dancer back and draw another?"}
}

type exchangeFaceDancer struct {
	Leader catalog.Leader `json:"leader"`
}

func (s exchangeFaceDancer) Run(g *engine.Game) {
	if getUnrevealedFaceDancers(g, nil).Has(s.Leader) {
		g.ReturnTraitors(catalog.Tleilaxu, catalog.Leaders{}.With(s.Leader))
		g.EmitEvent(event.FaceDancerExchanged, rule.TLE10, exchangeFaceDancerAbility.PromptTemplate, engine.EventParams{By: catalog.Tleilaxu})
		DrawFaceDancers(g, 1)
	}
}

func (s exchangeFaceDancer) ValidateFields(*engine.Game) error {
	if s.Leader == 0 {
		return errors.New("leader is empty, expected a Face Dancer")
	}
	return nil
}
