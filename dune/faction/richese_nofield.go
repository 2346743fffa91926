package faction

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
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
	// NoFieldAbility ships by a No-Field token, for Richese or their ally.
	NoFieldAbility = &engine.Ability{
		Owner: catalog.Richese, Name: "no-field", Rule: rule.RICH18, PromptTemplate: "{target} ship to {to} by a No-Field", CancelScope: engine.ScopePhase,
	}
	// lentNoFieldCounter is set for the ally. Its value is the catalog.NoField on offer (RICH-26).
	lentNoFieldCounter = engine.Counter{Name: counter.NoFieldLent, Scope: engine.ScopePhase}
)

func registerNoFields(r engine.Registrar) {
	r.RegisterAbilities(NoFieldAbility)
	r.RegisterAction[phase.Turn](shipByNoFieldAction)
	r.ModifyQuery("no-field", func(g *engine.Game, q phase.ShipmentCostQuery) phase.ShipmentCostQuery {
		if g.ShipsNewNoField(q.Faction, &q.Move.ForceSelection) {
			q.PaidForceCount = 1
		}
		return q
	})
	r.BeforeStep("no-field", func(g *engine.Game, s phase.Ship) {
		if arrival := &s.Arrival; g.ShipsNewNoField(arrival.Faction, &arrival.Selection) {
			g.QueueSteps(NoFieldAbility.NewUse(nil, getPublicShipmentParams(g, s)).WithUser(arrival.Faction).WithCancelStep(phase.WithdrawShipment{}))
		}
	})
	r.BeforeStep("old-no-field", spendNoField)
	r.RegisterAction[engine.FreeMoment](lendNoFieldAction)
	r.ModifyQuery("no-field-lent", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		if ally := g.Ally(catalog.Richese); getLentNoField(g, ally) != 0 {
			q = q.AddPrivateEffect(g.Alliance(catalog.Richese), event.NoFieldLent, rule.RICH26, lendNoFieldText,
				engine.EventParams{By: catalog.Richese, Target: ally, Amount: getLentNoField(g, ally).Value()})
		}
		return q
	})

	r.RegisterAction[engine.AnyTime](revealNoFieldAction)
	r.BeforeStep("no-field", func(g *engine.Game, s engine.DestroyForces) {
		if s.Victims.Has(catalog.Richese) && s.Locations.Has(g.Player(catalog.Richese).NoFieldAt) {
			revealNoField(g)
		}
	})
	registerNoFieldBattles(r)
}

// getPublicShipmentParams returns the public event parameters of a pending shipment. It omits the forces of a new No-Field shipment,
// which would reveal the token's value (RICH-20, RICH-27).
func getPublicShipmentParams(g *engine.Game, s phase.Ship) engine.EventParams {
	params := s.EventParams()
	if g.ShipsNewNoField(s.Arrival.Faction, &s.Arrival.Selection) {
		params.Troops = state.Troops{}
	}
	return params
}

// FindShippableNoFields returns the tokens that may make the next No-Field shipment (RICH-19).
func FindShippableNoFields(g *engine.Game) enum.Set[catalog.NoField] {
	return enum.SetBelow(catalog.NumNoFields).Without(g.Player(catalog.Richese).NoField)
}

// getLentNoField returns the token that Richese offer to f, or 0.
func getLentNoField(g *engine.Game, f catalog.Faction) catalog.NoField {
	return (enum.SetOf(catalog.NoField(g.CounterValue(lentNoFieldCounter, f))) & FindShippableNoFields(g)).First()
}

// FindNoFieldsFor returns the tokens with which a faction may ship now.
func FindNoFieldsFor(g *engine.Game, f catalog.Faction) enum.Set[catalog.NoField] {
	if f == catalog.Richese {
		return FindShippableNoFields(g)
	}
	return enum.SetOf(getLentNoField(g, f))
}

// NoFieldCompanionsQuery computes how many forces Richese may ship face up along with their own new token. The default is none.
type NoFieldCompanionsQuery struct {
	Troops   state.Troops
	Smuggled bool // Troops is allowed only as the Smuggler's free force (SKILL-45)
}

func (NoFieldCompanionsQuery) QueryID() query.ID { return query.NoFieldCompanions }

// getMaxNoFieldTroops returns the most forces that can be named in a No-Field shipment.
func getMaxNoFieldTroops(g *engine.Game, m *engine.Move) state.Troops {
	if m.By == catalog.Richese {
		return g.EvaluateQuery(NoFieldCompanionsQuery{}).Troops
	}
	value := int8(m.NoField.Value())
	return g.TroopsAt(m.By, m.From).Min(state.Troops{Forces: value, Elite: value})
}

func checkNoFieldTroops(g *engine.Game, m *engine.Move) *engine.Refusal {
	expectedCount := min(m.NoField.Value(), g.TroopsAt(m.By, m.From).Count())
	matchesToken := m.Count() == expectedCount && (expectedCount > 0 || m.NoField == catalog.NoField0)
	return engine.Require(m.By == catalog.Richese || matchesToken, rule.RICH26, "Ship exactly as many forces as the token shows, or all your reserves if they are fewer.")
}

var shipByNoFieldAction = phase.NewShipmentAction(engine.Action{
	Selector: engine.ActionSelector{Variant: "no-field"}, Label: "Ship by a No-Field", Rule: rule.RICH18,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		if f := (phase.ActiveShipper(g) & g.Alliance(catalog.Richese)).First(); f != catalog.Fremen && !g.IsCancelledFor(NoFieldAbility, f) {
			return f.Set()
		}
		return 0
	},
	HoldsRequiredPiece: func(g *engine.Game, f catalog.Faction) bool { return FindNoFieldsFor(g, f) != 0 },
	Params: append([]engine.Param{
		engine.OneOfParam(engine.ArgNoField, func(g *engine.Game, m *engine.Move) enum.Set[catalog.NoField] { return FindNoFieldsFor(g, m.By) }).
			WithLabel("Token").WithRefusal(rule.RICH19, "That token was the last one used, or has not been offered to you."),
		engine.OneOfParam(engine.ArgFrom, func(g *engine.Game, m *engine.Move) board.Locations {
			forces, elite := g.ReserveLocations(m.By)
			return forces.Set().With(elite).With(board.Reserves)
		}).Optional().WithCondition(func(_ *engine.Game, m *engine.Move) bool { return m.From != 0 }).
			WithRefusal(rule.RICH18, "A new No-Field comes from your reserves."),
	}, engine.AddFinalCheck(engine.ForceCountParams(rule.RICH18, getMaxNoFieldTroops), checkNoFieldTroops)...),
})

// spendNoField reveals the old token and uses the new one, once the shipment can no longer be stopped. A token that the ally uses is
// revealed immediately, so only its forces arrive (RICH-19, RICH-26).
func spendNoField(g *engine.Game, s phase.Ship) {
	arrival := &s.Arrival
	if !g.ShipsNewNoField(arrival.Faction, &arrival.Selection) {
		return
	}
	revealNoField(g)
	g.Player(catalog.Richese).NoField = arrival.Selection.NoField
	// The offer always ends: ending it only when it matches would reveal the shipped token to the ally.
	g.SetCounter(lentNoFieldCounter, g.Ally(catalog.Richese), 0)
	g.AmendStep(func(ship *phase.Ship) {
		selection := &ship.Arrival.Selection
		selection.Troops = selection.Min(g.TroopsAt(arrival.Faction, selection.From))
		if arrival.Faction != catalog.Richese {
			selection.NoField = 0
		}
	})
	if arrival.Faction != catalog.Richese {
		g.EmitEvent(event.NoFieldRevealed, rule.RICH26, "{by} use the No-Field worth {amount}",
			engine.EventParams{By: arrival.Faction, To: arrival.To, Amount: arrival.Selection.NoField.Value()})
	}
}

const lendNoFieldText = "{by} offer {target} the No-Field worth {amount}"

var lendNoFieldAction = engine.Action{
	Verb: verb.LendNoField, Label: "Offer your ally a No-Field", Rule: rule.RICH26,
	EligibleSeats: engine.OnlyFactionIf(catalog.Richese, func(g *engine.Game) bool {
		ally := g.Ally(catalog.Richese)
		return g.Phase == catalog.Movement && ally != 0 && ally != catalog.Fremen && phase.FactionsYetToShip(g).Has(ally)
	}),
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgNoField, func(g *engine.Game, _ *engine.Move) enum.Set[catalog.NoField] {
			return FindShippableNoFields(g)
		}).Optional().WithLabel("Token, or none to take the offer back").WithRefusal(rule.RICH26, "Offer any token but the one last used.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(m.NoField != getLentNoField(g, g.Ally(catalog.Richese)), rule.RICH26, "That would not change your offer.")
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		ally := g.Ally(catalog.Richese)
		text := lendNoFieldText
		g.SetCounter(lentNoFieldCounter, ally, int(m.NoField))
		if m.NoField == 0 {
			text = "{by} take back the No-Field that they offered {target}"
		}
		g.EmitPrivateEvent(g.Alliance(catalog.Richese), event.NoFieldLent, rule.RICH26, text,
			engine.EventParams{By: catalog.Richese, Target: ally, Amount: m.NoField.Value()})
	},
}

// getNoFieldTroops returns the forces that the face-down token would bring now.
func getNoFieldTroops(g *engine.Game) state.Troops {
	return state.Troops{Forces: int8(g.Player(catalog.Richese).NoField.Value())}.Min(g.Reserves(catalog.Richese))
}

// revealNoField replaces the face-down token, if there is one, with its forces (RICH-22).
func revealNoField(g *engine.Game) {
	player := g.Player(catalog.Richese)
	location := player.NoFieldAt
	if location == 0 {
		return
	}
	troops := getNoFieldTroops(g)
	g.TransferForces(catalog.Richese, board.Reserves, location, troops)
	g.PlaceNoField(catalog.Richese, 0)
	g.EmitEvent(event.NoFieldRevealed, rule.RICH22, "The No-Field of {by} in {to} is worth {amount}, and brings {troops}",
		engine.EventParams{By: catalog.Richese, To: location, Amount: player.NoField.Value(), Troops: troops})
	g.Notify(engine.NoFieldRevealedNotice{From: location, Troops: troops})
}

var revealNoFieldAction = engine.Action{
	Verb: verb.RevealNoField, Label: "Reveal your No-Field", Rule: rule.RICH22,
	EligibleSeats: engine.OnlyFactionIf(catalog.Richese, func(g *engine.Game) bool {
		if g.Player(catalog.Richese).NoFieldAt == 0 || g.Phase >= catalog.Battle {
			return false
		}
		// A pending Richese shipment or move was validated against the current token and reserves.
		ship, _ := g.Pending[phase.Ship]()
		pendingMove, _ := g.Pending[phase.MoveForces]()
		return ship.Arrival.Faction != catalog.Richese && pendingMove.Arrival.Faction != catalog.Richese
	}),
	Execute: func(g *engine.Game, _ *engine.Move) { revealNoField(g) },
}

// hasNoFieldOnSide reports whether side has the face-down token in the current battle.
func hasNoFieldOnSide(g *engine.Game, side *state.BattleSide) bool {
	return g.HasNoFieldInBattle(catalog.Richese) && (side.Faction == catalog.Richese || side.Partner == catalog.Richese)
}

func registerNoFieldBattles(r engine.Registrar) {
	r.ForQuerySubject(catalog.Richese).ModifyQuery("no-field", func(g *engine.Game, q battle.ArmyQuery) battle.ArmyQuery {
		if hasNoFieldOnSide(g, g.Battle.Side(q.Combatant)) {
			q.Troops = q.Troops.Add(getNoFieldTroops(g))
		}
		return q
	})
	r.ModifyQuery("no-field", func(g *engine.Game, q battle.PrescienceElementsQuery) battle.PrescienceElementsQuery {
		if side := g.Battle.Side(q.Target); side.ForceOwner == catalog.Richese && hasNoFieldOnSide(g, side) {
			q.Elements = slices.DeleteFunc(q.Elements, func(element string) bool { return element == battle.DialElement })
		}
		return q
	})
	r.BeforeStep("no-field", func(g *engine.Game, _ battle.PlansRevealed) {
		if sides := battle.Sides(g); hasNoFieldOnSide(g, sides[0]) || hasNoFieldOnSide(g, sides[1]) {
			revealNoField(g)
		}
	})
}
