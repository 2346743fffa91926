package faction

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	placeTerrorAbility = &engine.Ability{
		Owner: catalog.Moritani, Name: "place-terror", Rule: rule.MOR3, PromptTemplate: "{by} are about to place or move a Terror token",
	}
	enemyOfMyEnemyAbility = &engine.Ability{
		Owner: catalog.Moritani, Name: "enemy-of-my-enemy", Rule: rule.MOR16, PromptTemplate: "{by} offer {target} an alliance",
	}
)

func registerTerror(r engine.Registrar) {
	r.RegisterAbilities(placeTerrorAbility, enemyOfMyEnemyAbility)
	r.WithStepPhase(catalog.MentatPause).RegisterSteps(engine.StepsByName{"plot": OfferTerrorPlacement{}, "plant-terror": PlaceTerror{}})
	r.RegisterSteps(engine.StepsByName{"terror": TriggerTerror{}, "terror-spurned": requireTerrorReveal{}, "terror-lifted": recallTerrorTokens{}})
	r.BeforeStep("place-terror", func(g *engine.Game, _ phase.MentatPause) { g.QueueSteps(OfferTerrorPlacement{}) })
	r.RegisterAction[OfferTerrorPlacement](placeTerrorAction)
	r.ModifyQuery("terror", func(g *engine.Game, q engine.EntryReactionsQuery) engine.EntryReactionsQuery {
		trigger := TriggerTerror{Entrant: q.Faction, Territory: q.To.Territory()}
		if trigger.Territory != 0 && trigger.canTrigger(g) && q.IsFromOutside() && g.EvaluateQuery(TerrorTriggerQuery{q.Arrival, true}).Triggers {
			q.PendingSteps = append(q.PendingSteps, trigger)
		}
		return q
	})
	r.RegisterAction[TriggerTerror](triggerTerrorAction, enemyOfMyEnemyAction)
}

// TerrorSet is a set of Terror tokens.
type TerrorSet = enum.Set[catalog.TerrorToken]

func getTerrorPosition(g *engine.Game, token catalog.TerrorToken) *state.TokenPosition {
	return &g.Player(catalog.Moritani).TerrorPositions[token]
}

// FindTerrorIn returns the tokens in a territory. Only how many there are is public.
func FindTerrorIn(g *engine.Game, territory board.Territory) (tokens TerrorSet) {
	for token, position := range &g.Player(catalog.Moritani).TerrorPositions {
		if position.Territory == territory && territory != 0 {
			tokens = tokens.With(catalog.TerrorToken(token))
		}
	}
	return tokens
}

// FindTerrorTerritories returns the territories that hold a token.
func FindTerrorTerritories(g *engine.Game) (territories board.Territories) {
	for _, position := range &g.Player(catalog.Moritani).TerrorPositions {
		territories = territories.With(position.Territory)
	}
	return territories
}

// RecallTerror returns token from the board to the supply without revealing it.
func RecallTerror(g *engine.Game, token catalog.TerrorToken, ruleID rule.ID) {
	params := engine.EventParams{By: catalog.Moritani, Territory: getTerrorPosition(g, token).Territory}
	*getTerrorPosition(g, token) = state.TokenPosition{OffBoard: state.TokenInSupply}
	g.EmitEvent(event.TerrorReturned, ruleID, "A Terror token in {territory} returns to {by}", params)
	params.Word = token.String()
	g.EmitPrivateEvent(catalog.Moritani.Set(), event.TerrorNamed, ruleID, "The token in {territory} was {word}", params)
}

// findUnrevealedTerror returns the tokens in the supply or on the board.
func findUnrevealedTerror(g *engine.Game) (tokens TerrorSet) {
	for token, position := range &g.Player(catalog.Moritani).TerrorPositions {
		if position.OffBoard == state.TokenInSupply || position.Territory != 0 {
			tokens = tokens.With(catalog.TerrorToken(token))
		}
	}
	return tokens
}

// TerrorSitesQuery computes where a token may be placed (MOR-3).
type TerrorSitesQuery struct {
	Territories    board.Territories
	AllowsStacking bool // a territory may hold more than one token
}

func (TerrorSitesQuery) QueryID() query.ID { return query.TerrorSites }

func findTerrorSites(g *engine.Game) board.Territories {
	q := g.EvaluateQuery(TerrorSitesQuery{Territories: g.Strongholds()})
	if !q.AllowsStacking {
		q.Territories &^= FindTerrorTerritories(g)
	}
	return q.Territories.Without(board.HiddenMobileStronghold)
}

// OfferTerrorPlacement lets Moritani place or move one token (MOR-3).
type OfferTerrorPlacement struct{ engine.NoOpStep }

// InputRequest skips the decision if every token has been revealed.
func (OfferTerrorPlacement) InputRequest(g *engine.Game) engine.InputRequest {
	if findUnrevealedTerror(g) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, FreeMoment: true}
}

func (OfferTerrorPlacement) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.MOR3, Text: "Place a Terror token, or move one?"}
}

var placeTerrorAction = engine.Action{
	Verb: verb.PlaceTerror, Label: "Place or move a Terror token", Rule: rule.MOR3,
	EligibleSeats: engine.OnlyFactionIf(catalog.Moritani, func(g *engine.Game) bool { return findTerrorSites(g) != 0 }),
	Params: []engine.Param{
		engine.PieceParam(engine.ArgToken, func(g *engine.Game, _ *engine.Move) TerrorSet { return findUnrevealedTerror(g) }).
			WithLabel("Token").WithRefusal(rule.MOR3, "That token is neither in your supply nor on the board."),
		engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, m *engine.Move) board.Territories {
			return findTerrorSites(g).Without(getTerrorPosition(g, engine.ParsePiece[catalog.TerrorToken](m.Token)).Territory)
		}).WithLabel("Where").
			WithRefusal(rule.MOR3, "A Terror token goes in a stronghold that has none, and never in the Hidden Mobile Stronghold."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(placeTerrorAbility.NewUse(PlaceTerror{engine.ParsePiece[catalog.TerrorToken](m.Token), m.Territory}, engine.EventParams{}))
	},
}

// PlaceTerror puts a token face down in a territory.
type PlaceTerror struct {
	Token     catalog.TerrorToken `json:"token"`
	Territory board.Territory     `json:"territory"`
}

// Run makes the origin and the destination public, but not the token (MOR-2).
func (s PlaceTerror) Run(g *engine.Game) {
	params := engine.EventParams{By: catalog.Moritani, Territory: s.Territory}
	text := "{by} place a Terror token in {territory}"
	if from := getTerrorPosition(g, s.Token).Territory; from != 0 {
		params.Word = from.String()
		text = "{by} move a Terror token from {word} to {territory}"
	}
	*getTerrorPosition(g, s.Token) = state.TokenPosition{Territory: s.Territory}
	g.EmitEvent(event.TerrorPlaced, rule.MOR3, text, params)
	params.Word = s.Token.String()
	g.EmitPrivateEvent(catalog.Moritani.Set(), event.TerrorNamed, rule.MOR2, "The token in {territory} is {word}", params)
}

func (s PlaceTerror) ValidateFields(g *engine.Game) error {
	if !findUnrevealedTerror(g).Has(s.Token) || !g.PlanetLocations().Intersects(s.Territory.Locations()) {
		return fmt.Errorf("token %q is already revealed, or territory %q is not on the planet", s.Token, s.Territory)
	}
	return nil
}

// TerrorTriggerQuery computes whether an arrival can trigger a Terror token.
type TerrorTriggerQuery struct {
	engine.Arrival
	Triggers bool
}

func (TerrorTriggerQuery) QueryID() query.ID { return query.TerrorTrigger }

// TriggerTerror lets Moritani reveal a Terror token in Territory, which Entrant has entered, or offer an alliance (MOR-6, MOR-8).
type TriggerTerror struct {
	engine.NoOpStep
	Entrant         catalog.Faction `json:"entrant" game:"required"`
	Territory       board.Territory `json:"territory"`
	AllianceOffered bool            `json:"offered"` // no further alliance may be offered
	AllianceRefused bool            `json:"spurned"` // the offer was refused, so a token must be revealed
}

func (s TriggerTerror) canTrigger(g *engine.Game) bool {
	return !g.Alliance(catalog.Moritani).Has(s.Entrant) && FindTerrorIn(g, s.Territory) != 0
}

// InputRequest stays open while the territory has a token and Entrant is not their ally (ENTRY-5).
func (s TriggerTerror) InputRequest(g *engine.Game) engine.InputRequest {
	switch {
	case !s.canTrigger(g):
		return engine.InputRequest{}
	case s.AllianceRefused:
		return engine.InputRequest{Kind: engine.Required, Seats: catalog.Moritani.Set()}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Moritani.Set()}
}

func (s TriggerTerror) PromptText(*engine.Game) engine.PromptText {
	params := engine.EventParams{By: s.Entrant, Territory: s.Territory}
	if s.AllianceRefused {
		return engine.PromptText{Rule: rule.MOR18, Text: "{by} have refused you: reveal a Terror token in {territory}", EventParams: params}
	}
	return engine.PromptText{Rule: rule.MOR6, Text: "{by} have entered {territory}. Reveal a Terror token?", EventParams: params}
}

func (s TriggerTerror) ValidateFields(*engine.Game) error {
	return validateEntry(s.Entrant, s.Territory)
}

// previewTerror reports whom Atomics would kill, and how many forces a Sneak Attack can land.
func previewTerror(g *engine.Game, m *engine.Move) (preview engine.Preview) {
	territory := g.MustPending[TriggerTerror]().Territory
	if m.Token == catalog.Atomics.String() {
		return g.PreviewLosses(rule.MOR10, territory.Locations(), g.Seated)
	}
	if m.Token != catalog.SneakAttack.String() {
		return preview
	}
	params := engine.EventParams{Territory: territory, Amount: countSneakAttackForces(g)}
	switch {
	case params.Amount == 0:
		preview.AddWarning(rule.MOR15, "You have no forces in reserves, so the token would be spent for nothing.", params)
	case SneakAttack{Territory: territory}.findDestinations(g).IsEmpty():
		preview.AddWarning(rule.MOR15, "None of your forces can land in {territory} now, so the token would be spent for nothing.", params)
	default:
		preview.AddResult(rule.MOR15, "Up to {amount} of your forces can land in {territory}.", params)
	}
	return preview
}

var triggerTerrorAction = engine.Action{
	Verb: verb.TriggerTerror, Label: "Reveal a Terror token", Rule: rule.MOR6, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.PieceParam(engine.ArgToken, func(g *engine.Game, _ *engine.Move) TerrorSet {
			return FindTerrorIn(g, g.MustPending[TriggerTerror]().Territory)
		}).WithLabel("Token").WithRefusal(rule.MOR6, "That token is not in this territory."),
		engine.WordParam(engine.ArgOption, "spice", "card").WithLabel("Take").WithRefusal(rule.MOR13, "Robbery takes either spice or a card.").
			WithCondition(func(_ *engine.Game, m *engine.Move) bool { return m.Token == catalog.Robbery.String() }),
	},
	Preview: previewTerror,
	Execute: func(g *engine.Game, m *engine.Move) {
		s := g.MustPending[TriggerTerror]()
		token := engine.ParsePiece[catalog.TerrorToken](m.Token)
		g.AmendStep(func(pending *TriggerTerror) {
			pending.AllianceOffered = pending.AllianceOffered && !pending.AllianceRefused
			pending.AllianceRefused = false
		})
		g.ReopenDecision[TriggerTerror](0)
		*getTerrorPosition(g, token) = state.TokenPosition{OffBoard: state.TokenSpent}
		g.EmitEvent(event.TerrorRevealed, rule.MOR7, "{by} reveal {word} against {target} in {territory}",
			engine.EventParams{By: m.By, Target: s.Entrant, Territory: s.Territory, Word: m.Token})
		s.applyToken(g, token, m.Option)
	},
}

var enemyOfMyEnemyAction = engine.Action{
	Verb: verb.OfferAlliance, Label: "Offer an alliance instead", Rule: rule.MOR16, KeepsDecisionOpen: true,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		switch s := g.MustPending[TriggerTerror](); {
		case s.AllianceOffered:
			return engine.Refuse(rule.MOR16, "You have already made your offer.")
		case g.IsDisabled(enemyOfMyEnemyAbility):
			return engine.Refuse(rule.MOR16, "A Karama has stopped these offers for this phase.")
		case s.Entrant == catalog.Ecaz:
			return engine.Refuse(rule.MOR16, "You cannot offer this alliance to Ecaz.")
		default:
			return g.ValidateAlliance(m.By, s.Entrant)
		}
	},
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions {
			return g.MustPending[TriggerTerror]().Entrant.Set()
		}).
			WithPreposition("To").WithRefusal(rule.MOR16, "The offer is for the faction that has entered."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(pending *TriggerTerror) { pending.AllianceOffered = true })
		g.ReopenDecision[TriggerTerror](0)
		params := engine.EventParams{By: m.By, Target: m.Target}
		g.EmitEvent(event.AllianceOffered, rule.MOR16, enemyOfMyEnemyAbility.PromptTemplate, params)
		g.QueueSteps(enemyOfMyEnemyAbility.NewUse(AllianceOffer{From: m.By, To: m.Target, OnAccept: recallTerrorTokens{g.MustPending[TriggerTerror]().Territory}, OnRefuse: requireTerrorReveal{}}, params))
	},
}

// requireTerrorReveal records that the entrant has refused the alliance, so that Moritani must reveal a token (MOR-18).
type requireTerrorReveal struct{}

func (requireTerrorReveal) Run(g *engine.Game) {
	g.AmendStep(func(pending *TriggerTerror) { pending.AllianceRefused = true })
}

// recallTerrorTokens returns the tokens in Territory to the supply after the entrant has accepted the alliance (MOR-17).
type recallTerrorTokens struct {
	Territory board.Territory `json:"territory"`
}

func (s recallTerrorTokens) Run(g *engine.Game) {
	for token := range FindTerrorIn(g, s.Territory).All() {
		RecallTerror(g, token, rule.MOR17)
	}
}
