package module

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// This file implements the homeworlds of the Fremen, the Ixians and the Tleilaxu, which all modify revival.

// deployableCounter holds how many forces of a faction's latest revival its homeworld lets it place on the board.
var deployableCounter = engine.Counter{Name: counter.Deployable, Scope: engine.ScopePhase}

// registerRevivalDeployment lets the native faction of world place revived forces on the board, if world was at its high
// threshold just before the revival (HOME-5). count returns how many. Forces that its ally pays for belong to the same
// revival, so the offer is repeated.
func registerRevivalDeployment(r engine.Registrar, world board.Territory, ruleID rule.ID, count func(*engine.Game, engine.Revive) int8, to engine.Param) {
	f := nativeFactionOf(world)
	r.BeforeStep(world.String(), func(g *engine.Game, s engine.Revive) {
		if s.Faction != f {
			return
		}
		if paid, ok := s.PaymentStep.(engine.Payment); !ok || paid.From == f {
			g.SetCounter(deployableCounter, f, 0)
		}
		if g.IsHighThreshold(world) {
			g.IncrementCounter(deployableCounter, f, int(count(g, s)))
		}
	})
	r.BeforeStep(world.String(), func(g *engine.Game, s engine.Revived) {
		if s.Faction == f {
			g.QueueSteps(deployRevivedForces{Faction: f, Rule: ruleID})
		}
	})
	counts := engine.ForceCountParams(ruleID, func(g *engine.Game, m *engine.Move) state.Troops { return deployableTroops(g, m.By) })
	r.RegisterAction[deployRevivedForces](engine.Action{
		Verb: verb.Place, Label: "Place them", Rule: ruleID,
		EligibleSeats: func(g *engine.Game) catalog.Factions {
			return g.MustPending[deployRevivedForces]().InputRequest(g).Seats & f.Set()
		},
		Params: append(engine.AddFinalCheck(counts, func(_ *engine.Game, m *engine.Move) *engine.Refusal {
			return engine.Require(m.Count() > 0, ruleID, "Choose at least one force.")
		}), to.WithPreposition("To")),
		Preview: phase.PreviewArrival,
		Execute: func(g *engine.Game, m *engine.Move) {
			g.SetCounter(deployableCounter, f, 0)
			g.QueueArrival(m.Arrival(engine.ArrivalByPlacement))
		},
	})
}

// deployableTroops returns the forces that f may deploy. A faction that has elite forces deploys only those.
func deployableTroops(g *engine.Game, f catalog.Faction) state.Troops {
	count := int8(g.CounterValue(deployableCounter, f))
	if f.Sheet().EliteCount > 0 {
		return g.Reserves(f).Min(state.Troops{Elite: count})
	}
	return g.Reserves(f).Min(state.Troops{Forces: count})
}

type deployRevivedForces struct {
	engine.NoOpStep
	Faction catalog.Faction `json:"faction" game:"required"`
	Rule    rule.ID         `json:"rule"`
}

func (s deployRevivedForces) InputRequest(g *engine.Game) engine.InputRequest {
	troops := deployableTroops(g, s.Faction)
	if troops.Count() <= 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: s.Faction.Set()}
}

func (s deployRevivedForces) PromptText(g *engine.Game) engine.PromptText {
	troops := deployableTroops(g, s.Faction)
	return engine.PromptText{
		Rule: s.Rule, Text: "Place the {troops} just revived, instead of keeping them in reserve?",
		By: s.Faction, Troops: troops,
	}
}

// fremenCollectedCounter holds the spice that the Fremen have collected in this phase (HOME-42).
var fremenCollectedCounter = engine.Counter{Name: counter.Harvested, Scope: engine.ScopePhase}

func fedaykinDestinations(g *engine.Game, _ *engine.Move) board.Locations {
	return board.LocationsIn(g.Player(catalog.Fremen).Territories).And(g.PlanetLocations())
}

func registerSouthernHemisphere(r engine.Registrar) {
	registerRevivalDeployment(r, board.SouthernHemisphere, rule.HOME41, func(g *engine.Game, s engine.Revive) int8 {
		if g.Battle.Territory != 0 || fedaykinDestinations(g, nil).IsEmpty() {
			return 0
		}
		return s.Troops.Elite
	}, engine.OneOfParam(engine.ArgTo, fedaykinDestinations).WithRefusal(rule.HOME41, "Fedaykin join your forces in a territory on Arrakis."))

	r.OnNotice("southern-hemisphere", func(g *engine.Game, n phase.SpiceCollectedNotice) {
		if n.Faction == catalog.Fremen {
			g.IncrementCounter(fremenCollectedCounter, n.Faction, n.Amount)
		}
	})
	r.BeforeStep("southern-hemisphere", func(g *engine.Game, _ phase.CollectionEnded) {
		occupier := g.HomeworldOccupiers[board.SouthernHemisphere]
		fremen := g.Player(catalog.Fremen)
		if owed := min(g.CounterValue(fremenCollectedCounter, catalog.Fremen)/2, fremen.Spice); occupier != 0 {
			g.SpendSpice(catalog.Fremen, owed)
			payOccupier(g, occupier, owed, rule.HOME42, "{by} take {amount} spice of what the Fremen collected")
		}
	})
}

func registerIx(r engine.Registrar) {
	r.BeforeStep("ix", func(g *engine.Game, s engine.Revive) {
		paid, _ := s.PaymentStep.(engine.Payment)
		if s.Faction != catalog.Ixians || paid.From != s.Faction || s.Source != phase.OrdinaryForceRevival || !g.IsHighThreshold(board.Ix) {
			return
		}
		if extra := min(2*(s.Troops.Elite-s.FreeTroops.Elite), g.Tanks(s.Faction).Forces-s.Troops.Forces); extra > 0 {
			g.AmendStep(func(s *engine.Revive) { s.Troops.Forces += extra })
			g.EmitEvent(event.SuboidsAdded, rule.HOME56, "Ix revives {amount} more of the suboids of {by}, for free", engine.EventParams{By: s.Faction, Amount: int(extra)})
		}
	})
	restrictAbility(r, faction.MoveHMSAbility, highThresholdCondition(board.Ix))
	r.ModifyQuery("ix", func(g *engine.Game, q faction.LotInspectorQuery) faction.LotInspectorQuery {
		if occupier := g.HomeworldOccupiers[board.Ix]; occupier != 0 {
			q.Faction = occupier
		}
		return q
	})
	// A save of release 1.0 can have a Karama window open on the occupier's draw.
	r.RestrictVerbs(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		power, _ := g.Pending[engine.AbilityUse]()
		cancelsDraw := m.Use == "cancel" && power.Ability == faction.AuctionDrawAbility
		return engine.Require(!cancelsDraw || g.HomeworldOccupiers[board.Ix] == 0, rule.HOME57, "A Karama cannot stop the draw of the occupier of Ix.")
	}, verb.Karama)
}

var tleilaxLowFlag = engine.Counter{Name: counter.TleilaxLow, Scope: engine.ScopePhase}

func registerTleilax(r engine.Registrar) {
	anywhere := engine.OneOfParam(engine.ArgTo, func(g *engine.Game, _ *engine.Move) board.Locations {
		return g.PlanetLocations().Without(board.HiddenMobileStronghold.Location()).Or(board.LocationsIn(g.Homeworlds().Without(board.Tleilax)))
	}).WithRefusal(rule.HOME58, "They go to a territory other than the Hidden Mobile Stronghold, or to a foreign world.")
	registerRevivalDeployment(r, board.Tleilax, rule.HOME58, func(_ *engine.Game, s engine.Revive) int8 {
		if s.Source != phase.OrdinaryForceRevival {
			return 0
		}
		return s.FreeTroops.Forces
	}, anywhere.WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return g.ValidateDestination(engine.DestinationCheckQuery{Faction: m.By, To: m.To, Mode: engine.ArrivalByPlacement})
	}))

	r.BeforeStep("tleilax", func(g *engine.Game, _ phase.Revival) {
		g.SetFlagTo(!g.IsHighThreshold(board.Tleilax), tleilaxLowFlag, 0)
	})
	r.ModifyQuery("tleilax", func(g *engine.Game, q faction.FreeRevivalFeeQuery) faction.FreeRevivalFeeQuery {
		q.Paid = q.Paid && (q.Faction == catalog.Tleilaxu || !g.HasCounter(tleilaxLowFlag, 0))
		return q
	})
	r.ModifyQuery("tleilax", func(g *engine.Game, q faction.FaceDancerPossibleQuery) faction.FaceDancerPossibleQuery {
		q.Possible = q.Possible && !occupierAlliance(g, board.Tleilax).Has(g.Battle.Winner)
		return q
	})
}
