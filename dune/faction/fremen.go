package faction

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// The Fremen abilities that a Karama can cancel, except those for worms and the storm.
var (
	FremenRangeAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "range", Rule: rule.FRE3, PromptTemplate: "{by} move {troops} two territories, to {to}", CancelScope: engine.ScopeMove,
	}
	fremenGrantRevivalAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "grant-revival", Rule: rule.FRE9, PromptTemplate: "{by} grant {target} three free revivals", CancelScope: engine.ScopePhase,
	}
	fedaykinAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "fedaykin", Rule: rule.FRE16, PromptTemplate: "The Fedaykin of {by} count double in {territory}", CancelScope: engine.ScopeBattle,
	}
	FreeSupportAbility = &engine.Ability{
		Owner: catalog.Fremen, Name: "free-support", Rule: rule.FRE17, PromptTemplate: "{by} fight at full strength without spice", CancelScope: engine.ScopeBattle,
	}
)

// RegisterFremen registers the free shipment, the movement range, worms, the storm abilities, Fedaykin and the special victory.
func RegisterFremen(r engine.Registrar) {
	r = r.IfFactionSeated(catalog.Fremen)
	r.RegisterAbilities(FremenRangeAbility, fremenGrantRevivalAbility)
	r.WithStepPhase(catalog.Setup).RegisterSteps(engine.StepsByName{"fremen-placement": placeFremenForces{}})
	r.BeforeStep("fremen-placement", func(g *engine.Game, _ phase.Setup) { g.QueueSteps(placeFremenForces{}) })
	r.RegisterAction[placeFremenForces](placeFremenAction)

	r.ForQuerySubject(catalog.Fremen).ModifyQuery("rally", applyFremenShipment)
	phase.RegisterRangeOfTwo(r, FremenRangeAbility, func(*engine.ForceSelection) bool { return true })
	r.RegisterAction[phase.RequestRevivals](GrantRevivalAction)
	r.ShowCounter(allyFreeRevivalsFlag, event.RevivalGranted, rule.FRE9, "{by} have three free revivals this turn")
	r.ModifyQuery("fremen-revival", applyFremenRevivalTerms)
	r.ModifyQuery("fremen-victory", applyFremenVictory)
	r.ModifyQuery("fremen-by-default", func(g *engine.Game, q phase.WinnersQuery) phase.WinnersQuery {
		if q.NeedsDefaultWinner(g) {
			return phase.WinnersQuery{Winners: g.Alliance(catalog.Fremen), Rule: rule.WIN6, Reason: catalog.FremenDefaultWin} // not a special victory (WIN-8)
		}
		return q
	})
	registerWorms(r)

	registerStormCards(r.WithAdvancedPart(catalog.StormCardsPart))
	registerStormLosses(r.WithAdvancedPart(catalog.StormLossesPart))
	battle.RegisterDoubleStrength(r.WithAdvancedPart(catalog.FedaykinPart), fedaykinAbility, "Fedaykin", func(*engine.Game, catalog.Faction) bool { return true })

	r = r.WithAdvancedPart(catalog.SpiceSupportPart)
	r.RegisterAbilities(FreeSupportAbility)
	r.BeforeStep("free-support", func(g *engine.Game, _ battle.Prepare) {
		if battle.CombatantFor(g, catalog.Fremen) != 0 {
			g.QueueSteps(FreeSupportAbility.NewUse(nil, engine.EventParams{}))
		}
	})
	r.ForQuerySubject(catalog.Fremen).ModifyQuery("free-support", func(g *engine.Game, q battle.ArmyQuery) battle.ArmyQuery {
		if !g.IsCancelled(FreeSupportAbility) {
			q.Forces.NeedsSupport, q.Elite.NeedsSupport = false, false
		}
		return q
	})
	r.ForQuerySubject(catalog.Fremen).ModifyQuery("free-support", func(_ *engine.Game, q battle.StrengthCostQuery) battle.StrengthCostQuery {
		q.NeedsSupport = false
		return q
	})
}

// placeFremenForces is the setup decision that places the ten starting forces (SETUP-6).
type placeFremenForces struct{ engine.NoOpStep }

// countUnplacedFremen counts what is left of the ten starting forces (SETUP-6).
func countUnplacedFremen(g *engine.Game) int {
	return g.Reserves(catalog.Fremen).Count() - (catalog.ForcesPerFaction - 10)
}

func (placeFremenForces) InputRequest(g *engine.Game) engine.InputRequest {
	if countUnplacedFremen(g) <= 0 || g.HasCustomPlacement(catalog.Fremen) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Fremen.Set()}
}

func (placeFremenForces) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.SETUP6, Amount: countUnplacedFremen(g),
		Text: "Place {amount} of your forces in Sietch Tabr, False Wall South and False Wall West",
	}
}

var placeFremenAction = engine.Action{
	Verb: verb.Place, Label: "Place forces", Rule: rule.SETUP6, KeepsDecisionOpen: true,
	Params: append(engine.ForceParamBuilder{
		Rule: rule.SETUP6, Origins: func(*engine.Game, *engine.Move) board.Locations { return board.Reserves.Set() },
		Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
			return engine.Require(m.TokenCount() <= countUnplacedFremen(g), rule.SETUP6, "You start with exactly 10 forces on the board.")
		},
	}.Params(),
		engine.OneOfParam(engine.ArgTo, func(*engine.Game, *engine.Move) board.Locations {
			return board.LocationsIn(board.SietchTabr.Set().With(board.FalseWallSouth).With(board.FalseWallWest))
		}).WithPreposition("To").WithRefusal(rule.SETUP6, "You start in Sietch Tabr, False Wall South and False Wall West.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				isFull := m.To.Territory().Terrain() == board.Stronghold && g.Occupants(m.To.Territory()).Without(m.By).Len() >= 2
				return engine.Require(!isFull, rule.HOUSE40, "Two other factions start in that stronghold.")
			}),
	),
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(engine.PlaceForces(m.Arrival(engine.ArrivalByPlacement)))
	},
}

// FremenShipment is the kind of the free shipment of Fremen reserves (FRE-1).
const FremenShipment = phase.ShipmentKind(rule.FRE1)

// findFremenDestinations returns the locations within two territories of The Great Flat (FRE-1).
func findFremenDestinations(g *engine.Game) board.Locations {
	reachable := g.ReachableLocations(board.TheGreatFlat.Location(), 2, board.Locations{})
	return reachable.Without(board.HiddenMobileStronghold.Location())
}

// applyFremenShipment makes an ordinary Fremen shipment free, or refuses it if the destination is out of range (FRE-1).
func applyFremenShipment(g *engine.Game, q phase.ShipmentCostQuery) phase.ShipmentCostQuery {
	if q.Kind != phase.OrdinaryShipment {
		return q
	}
	q.Kind = 0
	q.ArrivalMode = engine.ArrivalByShipment
	if findFremenDestinations(g).Has(q.Move.To) {
		q.Kind = FremenShipment
		q.PricePerForce = 0
		q.IgnoresStorm = g.UsesAdvancedPart(catalog.StormLossesPart)
	} else {
		q.RouteRefusal = fremenDestinationRefusal
	}
	return q
}

var fremenDestinationRefusal = engine.Refuse(rule.FRE1, "Your reserves arrive only within two territories of The Great Flat.")

var allyFreeRevivalsFlag = engine.Counter{Name: counter.RevivalGranted, Scope: engine.ScopePhase}

// GrantRevivalAction gives the ally of the Fremen three free revivals (FRE-9).
var GrantRevivalAction = engine.Action{
	Verb: verb.GrantRevival, Label: "Grant your ally three free revivals", Rule: rule.FRE9, KeepsDecisionOpen: true,
	EligibleSeats: engine.OnlyFactionIf(catalog.Fremen, func(g *engine.Game) bool {
		ally := g.Ally(catalog.Fremen)
		return ally != 0 && !g.HasCounter(allyFreeRevivalsFlag, ally) && !g.IsCancelled(fremenGrantRevivalAbility)
	}),
	Execute: func(g *engine.Game, m *engine.Move) {
		ally := g.Ally(m.By)
		g.EmitEvent(event.RevivalGranted, rule.FRE9, fremenGrantRevivalAbility.PromptTemplate, engine.EventParams{By: m.By, Target: ally})
		g.ReopenDecision[phase.RequestRevivals](ally.Set())
		g.QueueSteps(fremenGrantRevivalAbility.NewUse(engine.CounterEntry{Counter: allyFreeRevivalsFlag, Faction: ally, Value: 1}, engine.EventParams{Target: ally}))
	},
}

func applyFremenRevivalTerms(g *engine.Game, q phase.RevivalTermsQuery) phase.RevivalTermsQuery {
	if q.Faction == catalog.Fremen {
		q.MayBuy = false
	} else if g.HasCounter(allyFreeRevivalsFlag, q.Faction) {
		q.Free = max(q.Free, 3)
	}
	return q
}

// MeetsFremenVictory reports whether the board meets the conditions of WIN-5, ignoring the forces of exemptFactions. An
// Ecaz ally that shares a sietch with the Fremen does not prevent it (ECAZ-46).
func MeetsFremenVictory(g *engine.Game, exemptFactions catalog.Factions) bool {
	for _, sietch := range [...]board.Territory{board.SietchTabr, board.HabbanyaSietch} {
		others := g.Occupants(sietch) &^ exemptFactions
		if g.Occupies(catalog.Fremen, sietch) {
			others = others.Without(g.TerritorySharingAlly(catalog.Fremen))
		}
		if others != 0 {
			return false
		}
	}
	rivals := catalog.Atreides.Set().With(catalog.Harkonnen).With(catalog.Emperor).With(catalog.Richese)
	return g.Occupants(board.TueksSietch)&rivals&^exemptFactions == 0
}

// applyFremenVictory applies the Fremen special victory (WIN-5).
func applyFremenVictory(g *engine.Game, q phase.WinnersQuery) phase.WinnersQuery {
	if !q.NeedsDefaultWinner(g) || !MeetsFremenVictory(g, catalog.Fremen.Set()) {
		return q
	}
	return phase.WinnersQuery{Winners: g.Alliance(catalog.Fremen), Rule: rule.WIN5, Reason: catalog.FremenWin, IsSpecialVictory: true}
}
