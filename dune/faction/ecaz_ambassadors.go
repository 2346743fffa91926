package faction

import (
	"cmp"
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var placeAmbassadorAbility = &engine.Ability{
	Owner: catalog.Ecaz, Name: "place-ambassador", Rule: rule.ECAZ4, PromptTemplate: "{by} place the Ambassador of {word} in {territory}", CancelScope: engine.ScopePhase,
}

func registerAmbassadors(r engine.Registrar) {
	r.RegisterAbilities(placeAmbassadorAbility)
	r.WithStepPhase(catalog.Revival).RegisterSteps(engine.StepsByName{
		"post-ambassadors": offerAmbassadorPlacement{},
		"post-ambassador":  placeAmbassador{},
	})
	r.RegisterSteps(engine.StepsByName{"ambassador": TriggerAmbassador{}, "new-ambassadors": drawAmbassadors{}})
	r.BeforeStep("ambassadors", func(g *engine.Game, _ phase.Setup) {
		for token := range nonEcazAmbassadors.All() {
			*getAmbassadorPosition(g, token) = state.TokenPosition{OffBoard: state.TokenInPool}
		}
		*getAmbassadorPosition(g, catalog.Ecaz) = state.TokenPosition{OffBoard: state.TokenInSupply}
		g.QueueSteps(drawAmbassadors{})
	})
	r.DuringPhase(catalog.Revival).BeforeStep("ambassadors", func(g *engine.Game, _ phase.PhaseEnding) { g.QueueSteps(offerAmbassadorPlacement{}) })
	r.RegisterAction[offerAmbassadorPlacement](placeAmbassadorAction)
	r.BeforeStep("ambassadors-flee", recallAmbassadors)
	r.ModifyQuery("ambassador", func(g *engine.Game, q engine.EntryReactionsQuery) engine.EntryReactionsQuery {
		trigger := TriggerAmbassador{Entrant: q.Faction, Territory: q.To.Territory()}
		advisors := q.Mode == engine.ArrivalAsAdvisor || g.Player(q.Faction).AdvisorTerritories.Has(trigger.Territory)
		if trigger.Territory != 0 && !advisors && trigger.Token(g) != 0 && q.IsFromOutside() {
			q.PendingSteps = append(q.PendingSteps, trigger)
		}
		return q
	})
	r.RegisterAction[TriggerAmbassador](triggerAmbassadorAction)
}

var nonEcazAmbassadors = catalog.AmbassadorTokens.Without(catalog.Ecaz)

func getAmbassadorPosition(g *engine.Game, token catalog.Faction) *state.TokenPosition {
	return &g.Player(catalog.Ecaz).AmbassadorPositions[token]
}

// findAmbassadorsAt returns the Ambassador tokens at position.
func findAmbassadorsAt(g *engine.Game, position state.TokenPosition) (tokens catalog.Factions) {
	for token, current := range &g.Player(catalog.Ecaz).AmbassadorPositions {
		if current == position {
			tokens = tokens.With(catalog.Faction(token))
		}
	}
	return tokens
}

// newAmbassadorParam returns a parameter that names one of the Ambassadors that tokens returns.
func newAmbassadorParam(arg engine.Arg, tokens func(*engine.Game) catalog.Factions) engine.Param {
	return engine.PieceParam(arg, func(g *engine.Game, _ *engine.Move) catalog.Factions { return tokens(g) })
}

// drawAmbassadors draws five new tokens if all of the previous set have been triggered (ECAZ-2, ECAZ-11).
type drawAmbassadors struct{}

func (drawAmbassadors) Run(g *engine.Game) {
	var pool, set catalog.Factions
	for token := range nonEcazAmbassadors.All() {
		switch getAmbassadorPosition(g, token).OffBoard {
		case state.TokenInPool, state.TokenUsed:
			pool = pool.With(token)
		case state.TokenSpent:
		default:
			return
		}
	}
	for range 5 {
		set = set.With(g.PickRandom(engine.DrawKind{Name: engine.TokenDraw}, (pool &^ set).List()))
	}
	for token := range pool.All() {
		getAmbassadorPosition(g, token).OffBoard = state.TokenInPool
		if set.Has(token) {
			getAmbassadorPosition(g, token).OffBoard = state.TokenInSupply
		}
	}
	g.EmitEvent(event.AmbassadorsDrawn, rule.ECAZ11, "{by} draw the Ambassadors of {factions}", engine.EventParams{By: catalog.Ecaz, Factions: set})
}

var ambassadorsPlacedCounter = engine.Counter{Name: counter.AmbassadorsPlaced, Scope: engine.ScopePhase}

func getAmbassadorPrice(g *engine.Game) int {
	return g.CounterValue(ambassadorsPlacedCounter, catalog.Ecaz) + 1
}

func getAmbassadorSupply(g *engine.Game) catalog.Factions {
	return findAmbassadorsAt(g, state.TokenPosition{OffBoard: state.TokenInSupply})
}

// findAmbassadorSites returns the strongholds that have no Ambassador and are not in storm (ECAZ-5).
func findAmbassadorSites(g *engine.Game) board.Territories {
	sites := g.Strongholds() &^ board.TerritoriesOf(g.StormLocations())
	for _, position := range &g.Player(catalog.Ecaz).AmbassadorPositions {
		sites = sites.Without(position.Territory)
	}
	return sites
}

// offerAmbassadorPlacement lets Ecaz place tokens, one at a time (ECAZ-4).
type offerAmbassadorPlacement struct{ engine.NoOpStep }

// InputRequest stays open while there is a token and a site for it. It ignores their spice, which is secret.
func (offerAmbassadorPlacement) InputRequest(g *engine.Game) engine.InputRequest {
	if g.IsCancelled(placeAmbassadorAbility) || getAmbassadorSupply(g) == 0 || findAmbassadorSites(g) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Ecaz.Set(), FreeMoment: true}
}

func (offerAmbassadorPlacement) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.ECAZ4, Text: "Place an Ambassador for {amount} spice?", Amount: getAmbassadorPrice(g)}
}

var placeAmbassadorAction = engine.Action{
	Verb: verb.PlaceAmbassador, Label: "Place an Ambassador", Rule: rule.ECAZ4, KeepsDecisionOpen: true,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return g.CheckAffordable(m.By, getAmbassadorPrice(g), rule.ECAZ4)
	},
	Params: []engine.Param{
		newAmbassadorParam(engine.ArgToken, getAmbassadorSupply).WithLabel("Ambassador").WithRefusal(rule.ECAZ4, "That Ambassador is not in your supply."),
		engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, _ *engine.Move) board.Territories { return findAmbassadorSites(g) }).
			WithLabel("Where").WithRefusal(rule.ECAZ5, "An Ambassador goes in a stronghold that has none and is not in storm."),
	},
	Preview: func(g *engine.Game, _ *engine.Move) engine.Preview {
		return engine.Preview{Cost: getAmbassadorPrice(g)}
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		token := engine.ParsePiece[catalog.Faction](m.Token)
		g.ReopenDecision[offerAmbassadorPlacement](0)
		g.QueueSteps(placeAmbassadorAbility.NewUse(placeAmbassador{token, m.Territory}, engine.EventParams{Word: m.Token, Territory: m.Territory}))
	},
}

type placeAmbassador struct {
	Token     catalog.Faction `json:"token" game:"piece"`
	Territory board.Territory `json:"territory"`
}

func (s placeAmbassador) Run(g *engine.Game) {
	price := getAmbassadorPrice(g)
	if price > g.SpendableSpice(catalog.Ecaz) {
		return
	}
	*getAmbassadorPosition(g, s.Token) = state.TokenPosition{Territory: s.Territory}
	g.IncrementCounter(ambassadorsPlacedCounter, catalog.Ecaz, 1)
	g.EmitEvent(event.AmbassadorPlaced, rule.ECAZ4, placeAmbassadorAbility.PromptTemplate+" for {amount} spice",
		engine.EventParams{By: catalog.Ecaz, Word: s.Token.String(), Territory: s.Territory, Amount: price})
	g.QueueSteps(g.ChargePrice(catalog.Ecaz, price, 0, "ambassador"))
}

func (s placeAmbassador) ValidateFields(g *engine.Game) error {
	if !getAmbassadorSupply(g).Has(s.Token) || !findAmbassadorSites(g).Has(s.Territory) {
		return fmt.Errorf("token %q is not in the supply, or territory %q cannot take an Ambassador", s.Token, s.Territory)
	}
	return nil
}

// recallAmbassadors returns to the supply the Ambassadors that a storm, an explosion or Atomics reaches (ECAZ-6).
func recallAmbassadors(g *engine.Game, s engine.DestroyForces) {
	if s.Cause != engine.LossByStorm && s.Cause != engine.LossByExplosion && s.Cause != killedByAtomicsToken {
		return
	}
	for token := range catalog.AmbassadorTokens.All() {
		if territory := getAmbassadorPosition(g, token).Territory; territory != 0 && s.Locations.Has(territory.Location()) {
			*getAmbassadorPosition(g, token) = state.TokenPosition{OffBoard: state.TokenInSupply}
			g.EmitEvent(event.AmbassadorReturned, rule.ECAZ6, "The Ambassador of {word} in {territory} returns to {by}",
				engine.EventParams{By: catalog.Ecaz, Word: token.String(), Territory: territory})
		}
	}
}

// TriggerAmbassador lets Ecaz trigger the Ambassador in Territory, which Entrant has entered (ECAZ-7).
type TriggerAmbassador struct {
	engine.NoOpStep
	Entrant   catalog.Faction `json:"entrant" game:"required"`
	Territory board.Territory `json:"territory"`
}

// Token returns the Ambassador that can be triggered, or none.
func (s TriggerAmbassador) Token(g *engine.Game) catalog.Faction {
	if g.Alliance(catalog.Ecaz).Has(s.Entrant) {
		return 0
	}
	return findAmbassadorsAt(g, state.TokenPosition{Territory: s.Territory}).Without(s.Entrant).First()
}

// InputRequest skips the decision if the token has gone, or Entrant has become their ally (ENTRY-5).
func (s TriggerAmbassador) InputRequest(g *engine.Game) engine.InputRequest {
	token := s.Token(g)
	if token == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Ecaz.Set()}
}

func (s TriggerAmbassador) PromptText(g *engine.Game) engine.PromptText {
	token := s.Token(g)
	return engine.PromptText{
		Rule: rule.ECAZ7, Text: "{by} have entered {territory}. Trigger the Ambassador of {word}?",
		By: s.Entrant, Territory: s.Territory, Word: token.String(),
	}
}

func (s TriggerAmbassador) ValidateFields(*engine.Game) error {
	return validateEntry(s.Entrant, s.Territory)
}

func getTriggeredAmbassador(g *engine.Game) catalog.Faction {
	return g.MustPending[TriggerAmbassador]().Token(g)
}

var triggerAmbassadorAction = engine.Action{
	Verb: verb.TriggerAmbassador, Label: "Trigger the Ambassador", Rule: rule.ECAZ7,
	Params: []engine.Param{
		newAmbassadorParam(engine.ArgToken, func(g *engine.Game) catalog.Factions { return getTriggeredAmbassador(g).Set() }).
			WithLabel("Ambassador").WithRefusal(rule.ECAZ7, "That is not the Ambassador in this stronghold."),
		engine.AllyTargetParam.WithCondition(func(g *engine.Game, m *engine.Move) bool { return g.Ally(m.By) != 0 }).Optional().
			WithLabel("Give the benefit to").WithRefusal(rule.ECAZ8, "The benefit goes to you or to your ally."),
		newAmbassadorParam(engine.ArgAs, func(g *engine.Game) catalog.Factions {
			return findAmbassadorsAt(g, state.TokenPosition{OffBoard: state.TokenInPool})
		}).
			WithCondition(func(g *engine.Game, m *engine.Move) bool {
				return getTriggeredAmbassador(g) == catalog.BeneGesserit && (m.Target == 0 || m.As != "")
			}).
			WithLabel("Copy").WithRefusal(rule.ECAZ13, "Only the Bene Gesserit Ambassador copies another, and only one in the pool."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		s := g.MustPending[TriggerAmbassador]()
		token := s.Token(g)
		nextPosition := state.TokenUsed
		switch token {
		case catalog.Ecaz:
			nextPosition = state.TokenInSupply
		case catalog.BeneGesserit:
			nextPosition = state.TokenSpent
		}
		*getAmbassadorPosition(g, token) = state.TokenPosition{OffBoard: nextPosition}
		effect := AmbassadorEffect{Token: cmp.Or(engine.ParsePiece[catalog.Faction](m.As), token), Beneficiary: cmp.Or(m.Target, m.By), Entrant: s.Entrant}
		g.EmitEvent(event.AmbassadorTriggered, rule.ECAZ8, "{by} trigger the Ambassador of {word} in {territory}, for {target}",
			engine.EventParams{By: m.By, Target: effect.Beneficiary, Territory: s.Territory, Word: m.Token})
		if m.As != "" {
			effect.emitCopyEvent(g)
		}
		effect.emitIfNoOption(g)
		g.QueueSteps(effect, drawAmbassadors{})
	},
}
