package module

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerAnyTimeNexus(r engine.Registrar) {
	registerTraitorNexus(r)

	choam := r.IfFactionSeated(catalog.CHOAM)
	cardEffect{catalog.CHOAM, betrayal, CHOAMBetrayal, "they discard a card at random"}.registerAnyTime(choam, engine.Action{
		Execute: func(g *engine.Game, _ *engine.Move) {
			g.QueueSteps(engine.DiscardFaceDown(catalog.CHOAM, g.PickRandomCards(g.SpendableCards(catalog.CHOAM), 1)))
		},
	})
	faction.RegisterWorthlessActions(choam, newAnyCardAsWorthlessAction)

	registerEcazNexus(r.IfFactionSeated(catalog.Ecaz))
	registerTerrorNexus(r.IfFactionSeated(catalog.Moritani))
}

// newAnyCardAsWorthlessAction wraps the action of one of CHOAM's Worthless effects, so that any card pays for it (NEXUS-39).
func newAnyCardAsWorthlessAction(worthlessCard catalog.Card, action engine.Action) engine.Action {
	eligible := action.EligibleSeats
	action.Selector.Variant = worthlessCard.String()
	action.EligibleSeats = func(g *engine.Game) catalog.Factions {
		return eligible(g) & allSeatsIf(g, !g.Player(catalog.CHOAM).Hand.IsEmpty())
	}
	action.Params = append([]engine.Param{
		engine.OneOfParam(engine.ArgCardToGive, engine.SpendableHand).
			WithLabel("Card to discard").WithRefusal(rule.NEXUS39, "Name a card in your hand."),
	}, action.Params...)
	action.Execute = func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(engine.DiscardFaceUp(m.By, m.CardToGive.Set()), faction.NewWorthlessEffect(g, worthlessCard, m))
	}
	return cardEffect{catalog.CHOAM, cunning, CHOAMCunning, "use any card as " + worthlessCard.Name()}.newPlayAction(action)
}

func registerTraitorNexus(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"return-traitors": ReturnTraitors{}})
	r.RegisterAction[ReturnTraitors](returnTraitorAction)
	cardEffect{catalog.Harkonnen, cunning, HarkonnenCunning, "draw a traitor, and return one"}.registerAnyTime(r.IfFactionSeated(catalog.Harkonnen), newExchangeTraitorsAction(1))

	exchangeTwo := cardEffect{catalog.Harkonnen, secretAlly, HarkonnenSecretAlly, "draw two traitors, and return two"}
	exchangeTwo.registerDuringPhase(r, catalog.MentatPause, newExchangeTraitorsAction(2))
	registerNexusWindow(r, "nexus-traitors", exchangeTwo, "The Mentat Pause is ending", func(g *engine.Game, _ phase.MentatPause) (catalog.Factions, engine.EventParams) {
		return g.Seated, engine.EventParams{}
	}, newExchangeTraitorsAction(2))

	cardEffect{catalog.Tleilaxu, cunning, TleilaxuCunning, "replace the revealed Face Dancers"}.registerAnyTime(r.IfFactionSeated(catalog.Tleilaxu), engine.Action{
		EligibleSeats: newAllSeatsCondition(func(g *engine.Game) bool { return !usedFaceDancers(g).IsEmpty() }),
		Execute: func(g *engine.Game, m *engine.Move) {
			spent := usedFaceDancers(g)
			faction.DrawFaceDancers(g, spent.Len())
			g.ReturnTraitors(m.By, spent)
		},
	})

	cardEffect{catalog.Ecaz, secretAlly, EcazSecretAlly, "ask if a player holds one of your leaders as a traitor"}.registerAnyTime(r, engine.Action{
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, m *engine.Move) catalog.Factions {
				return g.Seated.Without(m.By).Without(catalog.Tleilaxu)
			}).
				WithLabel("Ask").WithRefusal(rule.NEXUS48, "Name another player, and not the Tleilaxu."),
		},
		Execute: askAboutTraitors,
	})
}

// usedFaceDancers returns the revealed Face Dancers, except one whose effect is still pending.
func usedFaceDancers(g *engine.Game) catalog.Leaders {
	spent := g.Player(catalog.Tleilaxu).RevealedFaceDancers
	if !spent.IsEmpty() && g.IsPending[faction.ResolveFaceDancer]() {
		return spent.Without(g.Battle.Side(g.Battle.Winner).Plan.Leader.TraitorCard())
	}
	return spent
}

func askAboutTraitors(g *engine.Game, m *engine.Move) {
	params := engine.EventParams{By: m.By, Target: m.Target, Word: "no"}
	text := "{target} hold no Traitor card of a leader of {by}"
	g.EmitEvent(event.TraitorsProbed, rule.NEXUS48, "{by} ask {target} about their traitors", engine.EventParams{By: m.By, Target: m.Target})
	for leader := range g.Player(m.Target).Traitors.All() {
		if leader.Faction() == m.By {
			params.Word = "yes"
			text = "{target} hold the Traitor card of a leader of {by}"
		}
	}
	g.EmitPrivateEvent(m.By.Set().With(m.Target), event.ProbeAnswered, rule.NEXUS48, text, params)
}

// newExchangeTraitorsAction returns an action that draws count Traitor cards and then returns as many. For the Tleilaxu they
// are Face Dancers (NEXUS-30).
func newExchangeTraitorsAction(count int) engine.Action {
	return engine.Action{Execute: func(g *engine.Game, m *engine.Move) {
		var drawn catalog.Leaders
		for range count {
			drawn = drawn.With(g.DrawTraitor(m.By))
		}
		if p := g.Player(m.By); m.By == catalog.Tleilaxu {
			p.FaceDancers = p.FaceDancers.Or(drawn)
		} else {
			p.Traitors = p.Traitors.Or(drawn)
		}
		if !drawn.IsEmpty() {
			g.EmitPrivateEvent(m.By.Set(), event.TraitorsDealt, rule.NEXUS28, "You draw the Traitor cards of {leaders}", engine.EventParams{By: m.By, Leaders: drawn})
			g.QueueSteps(ReturnTraitors{Faction: m.By, Count: drawn.Len()})
		}
	}}
}

// ReturnTraitors has a faction shuffle back as many Traitor cards as it drew, one at a time.
type ReturnTraitors struct {
	Faction catalog.Faction `json:"faction" game:"required"`
	Count   int             `json:"count"`
}

// InputRequest asks for one card. Nothing can interrupt the exchange.
func (s ReturnTraitors) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.Faction.Set(), BlocksAnyTimeActions: true}
}

func (s ReturnTraitors) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.NEXUS28, Text: "Shuffle {amount} of your Traitor cards back into the deck", Amount: s.Count}
}

// Run queues the return of the next card.
func (s ReturnTraitors) Run(g *engine.Game) {
	if s.Count > 1 {
		g.QueueSteps(ReturnTraitors{s.Faction, s.Count - 1})
	}
}

// ValidateFields requires a Faction, and a Count of 1 or 2.
func (s ReturnTraitors) ValidateFields(*engine.Game) error {
	if s.Faction == 0 || s.Count < 1 || s.Count > 2 {
		return fmt.Errorf("faction is missing, or count %d is not 1 or 2", s.Count)
	}
	return nil
}

var returnTraitorAction = engine.Action{
	Verb: verb.ReturnTraitor, Label: "Return a Traitor card", Rule: rule.NEXUS28,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, m *engine.Move) catalog.Leaders {
			p := g.Player(m.By)
			return p.Traitors.Or(p.FaceDancers.Minus(p.RevealedFaceDancers))
		}).WithLabel("Card").WithRefusal(rule.NEXUS30, "Name one of your Traitor cards, and no revealed Face Dancer."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.ReturnTraitors(m.By, catalog.Leaders{}.With(m.Leader))
		g.EmitPrivateEvent(m.By.Set(), event.TraitorReturned, rule.NEXUS28, "You shuffle {leader} back into the Traitor deck", engine.EventParams{By: m.By, Leader: m.Leader})
	},
}

func registerEcazNexus(r engine.Registrar) {
	cardEffect{catalog.Ecaz, cunning, EcazCunning, "take Duke Vidal for this turn"}.registerAnyTime(r, engine.Action{
		Check: func(g *engine.Game, _ *engine.Move) *engine.Refusal {
			return engine.Require(!vidalMayBeFighting(g), rule.NEXUS46, "Duke Vidal is in a battle plan, or his holder has sealed one.")
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.QueueSteps(faction.TakeVidal{By: m.By, ThisTurn: true, Revives: true, Rule: rule.NEXUS46})
		},
	})

	returnAllyEffect := cardEffect{catalog.Ecaz, betrayal, EcazBetrayal, "send their ally's forces home from a shared territory"}
	anyTimeAction := returnAllyToReservesAction
	anyTimeAction.EligibleSeats = newAllSeatsCondition(func(g *engine.Game) bool { return g.Phase < catalog.Movement && territoriesSharedWithEcaz(g, nil) != 0 })
	returnAllyEffect.registerAnyTime(r, anyTimeAction)
	registerNexusWindow(r.DuringPhase(catalog.Movement), "nexus-eviction", returnAllyEffect, "Shipment and Movement is about to begin", func(g *engine.Game, _ phase.PhaseStarted) (catalog.Factions, engine.EventParams) {
		return allSeatsIf(g, territoriesSharedWithEcaz(g, nil) != 0), engine.EventParams{}
	}, returnAllyToReservesAction)
}

// vidalMayBeFighting reports whether Duke Vidal may be in a battle plan. It uses public information only, so that a refusal
// does not reveal a sealed plan.
func vidalMayBeFighting(g *engine.Game) bool {
	battleState := &g.Battle
	if battleState.ArePlansRevealed {
		return battleState.Sides[0].Plan.Leader == catalog.DukePradVidal || battleState.Sides[1].Plan.Leader == catalog.DukePradVidal
	}
	holder := g.HolderOf(catalog.DukePradVidal)
	return battleState.Combatants().Has(holder) && battleState.Side(holder).IsPlanSealed
}

func territoriesSharedWithEcaz(g *engine.Game, _ *engine.Move) board.Territories {
	ally := g.Ally(catalog.Ecaz)
	if ally == 0 {
		return 0
	}
	return g.Player(catalog.Ecaz).Territories & g.Player(ally).Territories &^ board.Homeworld.Territories()
}

var returnAllyToReservesAction = engine.Action{
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, territoriesSharedWithEcaz).WithLabel("Where").WithRefusal(rule.NEXUS47, "Name a territory where both Ecaz and their ally have forces."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		p := g.Player(g.Ally(catalog.Ecaz))
		g.EmitEvent(event.SentHome, rule.NEXUS47, "The forces of {by} in {territory} return to their reserves", engine.EventParams{By: p.Faction, Territory: m.Territory})
		if p.NoFieldAt.Territory() == m.Territory {
			g.PlaceNoField(p.Faction, 0)
		}
		for location := range p.Locations.And(m.Territory.Locations()).All() {
			g.TransferForces(p.Faction, location, board.Reserves, p.Forces[location])
		}
	},
}

func registerTerrorNexus(r engine.Registrar) {
	anywhere := cardEffect{catalog.Moritani, cunning, MoritaniCunning, "place a Terror token in any territory"}
	r.RegisterAction[faction.OfferTerrorPlacement](anywhere.newReadyAction(nil))
	r.ModifyQuery("nexus-anywhere", func(g *engine.Game, q faction.TerrorSitesQuery) faction.TerrorSitesQuery {
		if anywhere.isReady(g) {
			return faction.TerrorSitesQuery{Territories: board.TerritoriesOf(g.PlanetLocations()), AllowsStacking: true}
		}
		return q
	})
	r.BeforeStep("nexus-anywhere", func(g *engine.Game, _ faction.PlaceTerror) {
		if anywhere.isReady(g) {
			anywhere.spendCard(g, catalog.Moritani)
		}
	})

	cardEffect{catalog.Moritani, betrayal, MoritaniBetrayal, "send a Terror token back"}.registerAnyTime(r, engine.Action{
		EligibleSeats: newAllSeatsCondition(func(g *engine.Game) bool {
			return faction.FindTerrorTerritories(g) != 0 && !g.IsPending[faction.TriggerTerror]()
		}),
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, _ *engine.Move) board.Territories { return faction.FindTerrorTerritories(g) }).
				WithLabel("Where").WithRefusal(rule.NEXUS50, "There is no Terror token there."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			faction.RecallTerror(g, g.PickRandom(engine.DrawKind{Name: engine.TokenDraw}, faction.FindTerrorIn(g, m.Territory).List()), rule.NEXUS50)
		},
	})
}
