package module

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// RegisterDiscoveries registers the Great Maker, the Discovery cards and their eight tokens.
func RegisterDiscoveries(r engine.Registrar) {
	registerGreatMaker(r.IfSpiceCardInGame(catalog.GreatMaker).WithStepPhase(catalog.SpiceBlow))

	r = r.WithOption(catalog.Discoveries)
	registerDiscoverySites(r)

	r.BeforeStep("discovery", placeDiscoveryToken)
	r.OnNotice("discoveries-leave", removeDiscoveryCards)
	r.WithStepPhase(catalog.Collection).RegisterSteps(engine.StepsByName{"prospect": revealDiscoveries{}})
	r.BeforeStep("discoveries", func(g *engine.Game, _ phase.CollectionEnded) {
		for t := range faceDownTokenTerritories(g).All() {
			for f := range g.Occupants(t).All() {
				showDiscoveryToken(g, f, faceDownTokenIn(g, t), rule.DISC12)
			}
		}
		g.QueueSteps(revealDiscoveries{})
	})
	r.RegisterAction[revealDiscoveries](revealDiscoveryAction)

	r.RegisterAction[phase.Turn](useOrnithopterTokenAction)
	r.ShowCounter(ornithopterTokenFlag, event.TokenFlight, rule.DISC29, "The next move of {by} may go three territories")
	r.WhileCounterNonZero(ornithopterTokenFlag).ModifyQuery("ornithopter-token", func(g *engine.Game, q phase.MovementRangeQuery) phase.MovementRangeQuery {
		if g.HasCounter(ornithopterTokenFlag, q.Faction) {
			q.MaxDistance = 3
		}
		return q
	})
	r.WhileCounterNonZero(ornithopterTokenFlag).BeforeStep("ornithopter-token", func(g *engine.Game, s phase.MoveForces) {
		if !s.Extra && g.HasCounter(ornithopterTokenFlag, s.Arrival.Faction) {
			g.DiscoveryPositions[catalog.OrnithopterToken] = state.TokenPosition{OffBoard: state.TokenSpent}
		}
	})
}

// ByDiscovery is the loss cause for forces in the territory of a Discovery card's blow (DISC-8).
const ByDiscovery = engine.LossCause(rule.DISC8)

func placeDiscoveryToken(g *engine.Game, s phase.ResolveSpiceCard) {
	blow := s.Card.Info()
	if blow.TokenLocation == 0 {
		return
	}
	var stack []catalog.Discovery
	for token := catalog.Cistern; token < catalog.NumDiscoveries; token++ {
		if token.IsHiereg() == blow.IsHiereg && g.DiscoveryPositions[token].OffBoard == state.TokenInSupply {
			stack = append(stack, token)
		}
	}
	params := engine.EventParams{Territory: blow.Location.Territory(), To: blow.TokenLocation}
	g.EmitEvent(event.Discovery, rule.DISC8, "A Discovery blow destroys all in {territory}, and a token is placed in {to}", params)
	if token := g.PickRandom(engine.DrawKind{Name: engine.TokenDraw}, stack); token != 0 {
		g.DiscoveryPositions[token] = state.TokenPosition{Location: blow.TokenLocation}
		showDiscoveryToken(g, token.KnownTo(), token, rule.DISC11)
	}
	g.QueueSteps(g.NewTotalDestruction(params.Territory.Locations(), ByDiscovery))
}

// removeDiscoveryCards removes the Discovery cards from both discard piles before a reshuffle (DISC-10).
func removeDiscoveryCards(g *engine.Game, _ phase.SpiceReshuffleNotice) {
	for _, pile := range [...]*state.SpicePile{&g.SpiceDiscardA, &g.SpiceDiscardB} {
		var kept []catalog.SpiceCard
		for _, card := range pile.List() {
			if card.Info().TokenLocation != 0 {
				g.RemovedSpiceCards = g.RemovedSpiceCards.With(card)
			} else {
				kept = append(kept, card)
			}
		}
		*pile = enum.PileOf(kept...)
	}
}

func showDiscoveryToken(g *engine.Game, f catalog.Faction, token catalog.Discovery, ruleID rule.ID) {
	if g.Seated.Has(f) && !g.Player(f).Knowledge.SeenDiscoveries.Has(token) {
		knowledge := &g.Player(f).Knowledge
		knowledge.SeenDiscoveries = knowledge.SeenDiscoveries.With(token)
		g.EmitPrivateEvent(f.Set(), event.DiscoverySeen, ruleID, "The token in {to} is {word}", engine.EventParams{To: g.DiscoveryPositions[token].Location, Word: token.String()})
	}
}

// faceDownTokenIn returns the face-down token in t, or 0.
func faceDownTokenIn(g *engine.Game, t board.Territory) catalog.Discovery {
	for token := catalog.Cistern; token < catalog.NumDiscoveries; token++ {
		if g.DiscoveryPositions[token].Location.Territory() == t && !g.RevealedDiscoveries.Has(token) {
			return token
		}
	}
	return 0
}

// faceDownTokenTerritories returns the territories that hold a face-down token.
func faceDownTokenTerritories(g *engine.Game) (found board.Territories) {
	for token := catalog.Cistern; token < catalog.NumDiscoveries; token++ {
		if !g.RevealedDiscoveries.Has(token) {
			found = found.With(g.DiscoveryPositions[token].Location.Territory())
		}
	}
	return found
}

// revealDiscoveries lets the occupants of each face-down token's territory reveal it, in storm order (DISC-12, DISC-13).
type revealDiscoveries struct{ engine.NoOpStep }

func nextFactionToReveal(g *engine.Game, t board.Territory) catalog.Faction {
	return g.QueueOrder().First(g.Occupants(t) &^ g.AnsweredSeats())
}

func (revealDiscoveries) InputRequest(g *engine.Game) engine.InputRequest {
	request := engine.InputRequest{Kind: engine.Optional}
	for t := range faceDownTokenTerritories(g).All() {
		request.Seats = request.Seats.With(nextFactionToReveal(g, t))
		request.Queue = addToSeatQueue(g, request.Queue, g.Occupants(t))
	}
	return request
}

func (revealDiscoveries) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.DISC12, Text: "Reveal the Discovery that you have found?"}
}

// addToSeatQueue adds to queue the factions of rivals that have not answered, if more than one of them must decide in turn.
func addToSeatQueue(g *engine.Game, queue engine.SeatQueue, rivals catalog.Factions) engine.SeatQueue {
	if remaining := rivals &^ g.AnsweredSeats(); remaining.Len() > 1 {
		queue.Remaining, queue.HasAnyAnswer = queue.Remaining|remaining, queue.HasAnyAnswer || remaining != rivals
	}
	return queue
}

func revealableTerritories(g *engine.Game, m *engine.Move) (found board.Territories) {
	for t := range faceDownTokenTerritories(g).All() {
		if nextFactionToReveal(g, t) == m.By {
			found = found.With(t)
		}
	}
	return found
}

var revealDiscoveryAction = engine.Action{
	Verb: verb.RevealDiscovery, Label: "Reveal a Discovery", Rule: rule.DISC12, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, revealableTerritories).WithLabel("Where").WithRefusal(rule.DISC12, "You occupy no territory with a face-down token there."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		token := faceDownTokenIn(g, m.Territory)
		position := &g.DiscoveryPositions[token]
		g.EmitEvent(event.Discovered, rule.DISC12, "{by} discover {word} in {to}", engine.EventParams{By: m.By, To: position.Location, Word: token.String()})
		switch token {
		case catalog.SpiceStash:
			*position = state.TokenPosition{OffBoard: state.TokenSpent}
			g.EarnSpice(m.By, 7, rule.DISC27, "{by} take {amount} spice from the stash")
		case catalog.TreacheryCardStash:
			*position = state.TokenPosition{OffBoard: state.TokenSpent}
			g.QueueSteps(engine.DrawCard{To: m.By}, engine.DiscardToHandLimit{Faction: m.By})
		case catalog.OrnithopterToken:
			*position = state.TokenPosition{Holder: m.By}
		default:
			g.SetParentLocation(token.Territory(), position.Location)
			g.RevealedDiscoveries = g.RevealedDiscoveries.With(token)
			g.NewDiscoveries = g.NewDiscoveries.With(token)
		}
	},
}

var ornithopterTokenFlag = engine.Counter{Name: counter.TokenFlight, Scope: engine.ScopeMove}

var useOrnithopterTokenAction = engine.Action{
	Verb: verb.UseToken, Label: "Ornithopter token: move up to 3", Rule: rule.DISC29, KeepsDecisionOpen: true,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		if f := g.DiscoveryPositions[catalog.OrnithopterToken].Holder; !g.HasCounter(ornithopterTokenFlag, f) {
			return phase.ActiveMover(g) & f.Set()
		}
		return 0
	},
	Params: []engine.Param{engine.WordParam(engine.ArgToken, catalog.OrnithopterToken.String()).WithLabel("Token")},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetFlag(ornithopterTokenFlag, m.By)
		g.EmitEvent(event.TokenUsed, rule.DISC29, "{by} use the Ornithopter token for their next move", engine.EventParams{By: m.By})
	},
}
