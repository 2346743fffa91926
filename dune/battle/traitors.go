package battle

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerTraitors(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"traitors": CallTraitors{}})
	r.RegisterAction[CallTraitors](callTraitorAction)
}

// TraitorCallersQuery computes, from public information, who might call the leader of Against a traitor (BATTLE-12).
type TraitorCallersQuery struct {
	Against catalog.Faction
	Leader  catalog.Leader
	Callers catalog.Factions
	// CardWaiver, if set, is the rule by which the opposing combatant calls without the Traitor card.
	CardWaiver rule.ID
}

func (TraitorCallersQuery) QueryID() query.ID { return query.TraitorCallers }

func evaluateTraitorCallers(g *engine.Game, against *state.BattleSide) TraitorCallersQuery {
	if !g.AllTraitors().Has(against.Plan.Leader.TraitorCard()) {
		return TraitorCallersQuery{}
	}
	return g.EvaluateQuery(TraitorCallersQuery{Against: against.Faction, Leader: against.Plan.Leader, Callers: g.Battle.OpposingSide(against.Faction).Faction.Set()})
}

// findCardWaiver returns the rule by which caller needs no Traitor card in the current battle, or rule.None.
func findCardWaiver(g *engine.Game, caller catalog.Faction) rule.ID {
	if !g.Battle.Combatants().Has(caller) {
		return rule.None
	}
	return evaluateTraitorCallers(g, g.Battle.OpposingSide(caller)).CardWaiver
}

// CallTraitors collects traitor calls in secret. It asks factions whether or not they hold the Traitor card (BATTLE-13).
type CallTraitors struct{ InBattle }

// InputRequest asks everyone who might call.
func (CallTraitors) InputRequest(g *engine.Game) engine.InputRequest {
	sides := Sides(g)
	return engine.InputRequest{Kind: engine.Optional, Seats: evaluateTraitorCallers(g, sides[0]).Callers | evaluateTraitorCallers(g, sides[1]).Callers}
}

func (CallTraitors) PromptText(g *engine.Game) engine.PromptText {
	for _, side := range Sides(g) {
		if waiver := findCardWaiver(g, side.Faction); waiver != rule.None {
			return engine.PromptText{
				Rule: waiver, Text: "If the opposing leader is your traitor, you may call it and win outright. {by} need no card to call {leader}",
				DeclineLabel: "Don't call", By: side.Faction, Leader: g.Battle.OpposingSide(side.Faction).Plan.Leader,
			}
		}
	}
	return engine.PromptText{Rule: rule.BATTLE13, Text: "If the opposing leader is your traitor, you may call it and win outright", DeclineLabel: "Don't call"}
}

// Run reveals all calls at once.
func (CallTraitors) Run(g *engine.Game) {
	for _, side := range Sides(g) {
		if side.TraitorCaller == 0 {
			continue
		}
		leader := g.Battle.OpposingSide(side.Faction).Plan.Leader
		if waiver := findCardWaiver(g, side.TraitorCaller); waiver != rule.None {
			g.EmitEvent(event.Traitor, waiver, "{by} call {leader} as a traitor, with no card", engine.EventParams{By: side.TraitorCaller, Leader: leader})
			continue
		}
		caller := g.Player(side.TraitorCaller)
		caller.RevealedTraitors = caller.RevealedTraitors.With(leader.TraitorCard()).And(caller.Traitors) // the caller may have returned the card (NEXUS-28)
		g.EmitEvent(event.Traitor, rule.BATTLE12, "{by} reveal {leader} as a traitor", engine.EventParams{By: side.TraitorCaller, Leader: leader})
	}
}

var callTraitorAction = engine.Action{
	Verb: verb.CallTraitor, Label: "Call traitor", Rule: rule.BATTLE12,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		leader := g.Battle.OpposingSide(g.AlliedCombatant(m.By)).Plan.Leader
		return engine.Require(g.Player(m.By).Traitors.Has(leader.TraitorCard()) || findCardWaiver(g, m.By) != rule.None, rule.BATTLE12, "You do not hold the Traitor card of the opposing leader.")
	},
	Execute: func(g *engine.Game, m *engine.Move) { g.Battle.Side(g.AlliedCombatant(m.By)).TraitorCaller = m.By },
}

// IsTraitorWithoutCard reports whether the opponent of combatant could call leader a traitor without holding its card.
func IsTraitorWithoutCard(g *engine.Game, combatant catalog.Faction, leader catalog.Leader) bool {
	return g.EvaluateQuery(TraitorCallersQuery{Against: combatant, Leader: leader}).CardWaiver != 0
}
