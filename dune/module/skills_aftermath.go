package module

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// registerAftermathSkills registers the skill effects that apply after a battle is decided.
func registerAftermathSkills(r engine.Registrar) {
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"retreat": diplomatRetreat{}, "triage": sukGraduateSave{}, "decipher": rihaniExchange{}})
	r.BeforeStep("smuggler", collectSmugglerSpice)
	r.BeforeStep("retreat", func(g *engine.Game, _ battle.Resolve) {
		if hasBattleSkill(g, g.Battle.Loser(), catalog.Diplomat) {
			g.QueueSteps(diplomatRetreat{})
		}
	})
	r.RegisterAction[diplomatRetreat](retreatAction)
	r.BeforeStep("suk-graduate", func(g *engine.Game, s battle.TakeLosses) {
		if f := s.Faction; f == g.Battle.Winner && (hasBattleSkill(g, f, catalog.SukGraduate) || activeSkillOwner(g, catalog.SukGraduate) == f) {
			g.QueueSteps(sukGraduateSave{})
		}
	})
	r.RegisterAction[sukGraduateSave](saveForcesAction)
	r.BeforeStep("sandmaster", addSandmasterSpice)
	r.BeforeStep("rihani-decipherer", showRihaniTraitors)
	r.RegisterAction[rihaniExchange](rihaniExchangeAction)
}

// spiceLocationIn returns the location in t that holds spice, or 0. Blows reach only one sector of each territory.
func spiceLocationIn(g *engine.Game, t board.Territory) board.Location {
	for location := range t.Locations().All() {
		if g.Spice[location] > 0 {
			return location
		}
	}
	return 0
}

func collectSmugglerSpice(g *engine.Game, _ battle.Resolve) {
	for _, side := range battle.Sides(g) {
		if pile := spiceLocationIn(g, g.Battle.Territory); pile != 0 && hasBattleSkill(g, side.Faction, catalog.Smuggler) {
			take := min(int(g.Spice[pile]), battle.LeaderStrengthOf(g, side.Faction, side.Plan.Leader))
			g.Spice[pile] -= uint8(take)
			g.EarnSpice(side.Faction, take, rule.SKILL46, "The Smuggler of {by} takes {amount} spice from the battlefield")
		}
	}
}

func addSandmasterSpice(g *engine.Game, _ battle.ResolveWinnerLosses) {
	battleState := &g.Battle
	if pile := spiceLocationIn(g, battleState.Territory); pile != 0 && hasBattleSkill(g, battleState.Winner, catalog.Sandmaster) && g.TroopsInBattle(battleState.Winner).Count() > 0 {
		g.Spice[pile] += 3
		g.EmitEvent(event.SpiceBlown, rule.SKILL44, "The Sandmaster of {by} adds {amount} spice to {to}", engine.EventParams{By: battleState.Winner, To: pile, Amount: 3})
	}
}

// diplomatRetreat lets a defeated Diplomat save undialed forces (SKILL-32).
type diplomatRetreat struct{ battle.InBattle }

func retreatDestinations(g *engine.Game, _ *engine.Move) board.Locations {
	if battle.IsFoughtInStorm(g) {
		return board.Locations{} // STORM-9
	}
	field := g.Battle.Territory.Locations()
	open := board.TerritoriesOf(g.AdjacentLocations(field)) &^ board.Stronghold.Territories()
	for p := range g.AllPlayers() {
		open &^= p.Territories
	}
	return board.LocationsIn(open).Minus(field).Minus(g.StormLocations())
}

func (diplomatRetreat) InputRequest(g *engine.Game) engine.InputRequest {
	loser := g.Battle.Loser()
	if retreatDestinations(g, nil).IsEmpty() || !slices.ContainsFunc(battle.UndialedForceSets(g, loser), func(t state.Troops) bool { return t.Count() > 0 }) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: loser.Set()}
}

func (diplomatRetreat) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SKILL32, Text: "Retreat with forces that you did not dial?"}
}

var retreatAction = engine.Action{
	Verb: verb.Retreat, Label: "Diplomat: retreat", Rule: rule.SKILL32,
	Params: append(engine.ForceParamBuilder{
		Rule: rule.SKILL32, Origins: battle.BattlefieldOrigins,
		Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
			if m.TokenCount() > battle.LeaderStrengthOf(g, m.By, g.Battle.Side(m.By).Plan.Leader) {
				return engine.Refuse(rule.SKILL32, "No more forces can retreat than the Diplomat's strength.")
			}
			isUndialed := slices.ContainsFunc(battle.UndialedForceSets(g, m.By), func(t state.Troops) bool { return t.Contains(m.Total()) })
			return engine.Require(isUndialed, rule.SKILL32, "Only forces that you did not dial can retreat.")
		},
	}.Params(),
		engine.OneOfParam(engine.ArgTo, retreatDestinations).WithPreposition("To").WithRefusal(rule.SKILL32, "Retreat to an empty adjacent territory that is no stronghold, outside the storm."),
	),
	Preview: phase.PreviewArrival,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(engine.PlaceForces(m.Arrival(engine.ArrivalByPlacement)))
	},
}

// sukGraduateSave lets a Suk Graduate save some of the winner's losses (SKILL-47, SKILL-48).
type sukGraduateSave struct{ battle.InBattle }

func pendingWinnerLosses(g *engine.Game, _ *engine.Move) (all state.Troops) {
	lose, _ := g.Pending[battle.TakeLosses]()
	for _, group := range lose.Groups {
		all = all.Add(group.Troops)
	}
	return all
}

func hasSukGraduateFought(g *engine.Game) bool {
	return hasBattleSkill(g, g.Battle.Winner, catalog.SukGraduate)
}

func maxSavedForces(g *engine.Game) int {
	if hasSukGraduateFought(g) {
		return 3
	}
	return 1
}

func (sukGraduateSave) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: g.Battle.Winner.Set()}
}

func (sukGraduateSave) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.SKILL47, Text: "Your Suk Graduate can save up to {amount} of the {troops} lost", DeclineLabel: "Save none",
		Amount: maxSavedForces(g), Troops: pendingWinnerLosses(g, nil),
	}
}

// Run saves one force for a winner that made no choice, because the general part of the skill is mandatory.
func (sukGraduateSave) Run(g *engine.Game) {
	if lost := pendingWinnerLosses(g, nil); !hasSukGraduateFought(g) {
		saveForces(g, takeOnePreferElite(lost))
	}
}

// takeOnePreferElite returns one force of t, an elite one if there is any.
func takeOnePreferElite(t state.Troops) state.Troops {
	if t.Elite > 0 {
		return state.Troops{Elite: 1}
	}
	return t.Min(state.Troops{Forces: 1})
}

func saveForces(g *engine.Game, saved state.Troops) {
	f, toReserves := g.Battle.Winner, saved
	if hasSukGraduateFought(g) {
		toReserves = saved.Sub(takeOnePreferElite(saved))
	}
	g.EmitEvent(event.ForcesSaved, rule.SKILL47, "The Suk Graduate of {by} saves {troops}", engine.EventParams{By: f, Troops: saved})
	g.AmendStep(func(lose *battle.TakeLosses) {
		lose.Groups = slices.Clone(lose.Groups)
		for i, group := range slices.Backward(lose.Groups) {
			part := saved.Min(group.Troops)
			leaving := toReserves.Min(part)
			if !g.IsReserveLocation(f, group.From) {
				g.TransferForces(f, group.From, board.Reserves, leaving)
			}
			lose.Groups[i].Troops = group.Sub(part)
			saved = saved.Sub(part)
			toReserves = toReserves.Sub(leaving)
		}
	})
}

var saveForcesAction = engine.Action{
	Verb: verb.SaveForces, Label: "Suk Graduate: save forces", Rule: rule.SKILL47,
	Params: engine.AddFinalCheck(engine.ForceCountParams(rule.SKILL47, pendingWinnerLosses), func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(m.Count() > 0 && m.Count() <= maxSavedForces(g), rule.SKILL48, "Save one force, or up to three if the Suk Graduate fought.")
	}),
	Execute: func(g *engine.Game, m *engine.Move) {
		g.DropStep[sukGraduateSave]()
		saveForces(g, m.Troops)
	},
}

func showRihaniTraitors(g *engine.Game, _ battle.Aftermath) {
	f := g.Battle.Winner
	fought := hasBattleSkill(g, f, catalog.RihaniDecipherer)
	if f == 0 || !fought && activeSkillOwner(g, catalog.RihaniDecipherer) != f {
		return
	}
	seen := catalog.Leaders{}.With(g.DrawTraitor(f)).With(g.DrawTraitor(f))
	g.ReturnTraitors(f, seen)
	g.EmitEvent(event.Rihani, rule.SKILL39, "The Rihani Decipherer of {by} reads two Traitor cards", engine.EventParams{By: f})
	g.EmitPrivateEvent(f.Set(), event.TraitorsSeen, rule.SKILL39, "The Traitor deck holds {leaders}", engine.EventParams{By: f, Leaders: seen})
	if fought {
		g.QueueSteps(rihaniExchange{Drawn: seen})
	}
}

// rihaniExchange offers the winner one of two Traitor cards, which count as in the deck until one is kept (SKILL-40).
type rihaniExchange struct {
	battle.InBattle
	Drawn catalog.Leaders `json:"drawn"`
}

// unrevealedTraitors returns the winner's Traitor cards that it could give up. Their number is public.
func unrevealedTraitors(g *engine.Game, _ *engine.Move) catalog.Leaders {
	p := g.Player(g.Battle.Winner)
	return p.Traitors.Minus(p.RevealedTraitors).Or(p.FaceDancers.Minus(p.RevealedFaceDancers))
}

func (rihaniExchange) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Battle.Winner == 0 || unrevealedTraitors(g, nil).IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: g.Battle.Winner.Set()}
}

func (rihaniExchange) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SKILL40, Text: "Keep one of the two Traitor cards, and give up one of yours?"}
}

var rihaniExchangeAction = newSkillAction(catalog.RihaniDecipherer, engine.Action{
	Label: "Rihani Decipherer: exchange a traitor", Rule: rule.SKILL40,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, _ *engine.Move) catalog.Leaders {
			return g.MustPending[rihaniExchange]().Drawn.And(g.TraitorDeck)
		}).
			WithLabel("Keep").WithRefusal(rule.SKILL40, "You did not draw that Traitor card."),
		engine.OneOfParam(engine.ArgLeaderToGive, unrevealedTraitors).WithLabel("Give up").WithRefusal(rule.SKILL40, "Give up a Traitor card of yours that has never been revealed."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		p := g.Player(m.By)
		held := &p.Traitors
		if p.FaceDancers.Has(m.LeaderToGive) {
			held = &p.FaceDancers
		}
		*held = held.With(m.Leader)
		g.TraitorDeck = g.TraitorDeck.Without(m.Leader)
		g.ReturnTraitors(m.By, catalog.Leaders{}.With(m.LeaderToGive))
		g.EmitEvent(event.TraitorGivenUp, rule.SKILL40, "{by} give up the Traitor card of {leader} for another", engine.EventParams{By: m.By, Leader: m.LeaderToGive})
	},
})
