// Package battle implements the Battle phase: who must fight, the battle plans and their resolution. It names no faction:
// abilities attach to the steps and queries exported here.
package battle

import (
	"cmp"
	"errors"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// RegisterBattles registers the steps, hooks and actions of the Battle phase.
func RegisterBattles(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"battles": Phase{}, "pick-battle": ChooseBattle{}, "prepare": Prepare{}, "sealed": PlansSealed{}, "aftermath": Aftermath{}, "end-battle": endBattle{},
	})
	r.RegisterAction[ChooseBattle](chooseBattleAction)
	registerPlans(r)
	registerEliteStrength(r)
	registerPrescience(r)
	registerTraitors(r)
	registerResolution(r)
	registerLosses(r)
	registerDiscards(r)
}

// Phase is the Battle phase. Its hooks run before the first battle is chosen.
type Phase struct{}

// Run queues ChooseBattle.
func (Phase) Run(g *engine.Game) { g.QueueSteps(ChooseBattle{}) }

// Opponents returns the factions that f must fight in t (BATTLE-1).
func Opponents(g *engine.Game, f catalog.Faction, t board.Territory) catalog.Factions {
	if t == board.PolarSink || !g.Occupies(f, t) {
		return 0
	}
	enemies := g.Occupants(t) &^ g.Alliance(f)
	if enemies == 0 {
		return 0
	}
	reachable := findReachableLocations(g, f, t)
	return enemies & g.FactionsWhere(func(p *state.Player) bool { return p.Locations.Intersects(reachable) })
}

// ContestedTerritories returns the territories in which f has a battle to fight.
func ContestedTerritories(g *engine.Game, f catalog.Faction) board.Territories {
	var territories board.Territories
	for enemy := range g.Enemies(f).All() {
		territories |= g.Player(enemy).OccupiedTerritories()
	}
	territories &= g.Player(f).OccupiedTerritories()
	for t := range territories.All() {
		if Opponents(g, f, t) == 0 {
			territories = territories.Without(t)
		}
	}
	return territories
}

// BattleOrderQuery computes the order in which the factions choose their battles (BATTLE-2).
type BattleOrderQuery struct{ Order state.SeatOrder }

func (BattleOrderQuery) QueryID() query.ID { return query.BattleOrder }

// ChooseBattle waits for the aggressor to choose each battle, until none remains.
type ChooseBattle struct{}

// InputRequest asks the first faction that has a battle to fight.
func (ChooseBattle) InputRequest(g *engine.Game) engine.InputRequest {
	request := engine.InputRequest{Kind: engine.Required, FreeMoment: true}
	for f := range g.EvaluateQuery(BattleOrderQuery{g.StormOrder()}).Order.All() {
		if ContestedTerritories(g, f) != 0 {
			request.Seats = f.Set()
			break
		}
	}
	return request
}

func (ChooseBattle) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.BATTLE2, Text: "Choose where you fight next, and whom"}
}

// Run clears the record of where each leader has fought (BATTLE-25).
func (ChooseBattle) Run(g *engine.Game) {
	g.LeaderBattleTerritories = [catalog.NumLeaders]board.Territory{}
}

var chooseBattleAction = engine.Action{
	Verb: verb.Battle, Label: "Fight a battle", Rule: rule.BATTLE2, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTerritory, func(g *engine.Game, m *engine.Move) board.Territories { return ContestedTerritories(g, m.By) }).
			WithLabel("Where").WithRefusal(rule.BATTLE1, "You have no battle to fight there."),
		engine.OneOfParam(engine.ArgTarget, listTargets).
			WithLabel("Against").WithRefusal(rule.BATTLE1, "You have no battle to fight with them there."),
		territoryPartParam,
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.Battle = state.Battle{
			Territory: m.Territory, AreaLocation: cmp.Or(m.From, listBattleLocations(g, m).First()),
			UsesWholeTerritory: g.EvaluateQuery(BattleAreaQuery{}).UsesWholeTerritory,
			TieWinner:          g.StormOrder().First(m.By.Set().With(m.Target)),
			Sides:              [2]state.BattleSide{{Faction: m.By, ForceOwner: m.By}, {Faction: m.Target, ForceOwner: m.Target}},
		}
		g.EmitEvent(event.Battle, rule.BATTLE2, "{by} attack {target} in {territory}", engine.EventParams{By: m.By, Target: m.Target, Territory: m.Territory})
		g.ReopenDecision[ChooseBattle](0)
		g.QueueSteps(Prepare{}, MakePlans{}, RevealPlans{}, PlansRevealed{}, CallTraitors{}, Resolve{}, ResolveWinnerLosses{}, DiscardWinnerCards{}, Aftermath{}, endBattle{})
	},
}

// InBattle is embedded by steps that are valid only during a battle. Its Run method does nothing.
type InBattle struct{ engine.NoOpStep }

// ValidateFields requires a current battle.
func (InBattle) ValidateFields(g *engine.Game) error {
	if g.Battle.Territory == 0 {
		return errors.New("the step needs a battle, but none is in progress")
	}
	return nil
}

// Prepare is steps 1 to 4b of a battle: everything between ChooseBattle and the plans.
type Prepare struct{ InBattle }

// Aftermath is step 10 of a battle.
type Aftermath struct {
	InBattle
	Support []engine.Payment `json:"support"` // already charged; delivered in this step, once the recipients are known
}

type endBattle struct{ InBattle }

func (endBattle) Run(g *engine.Game) {
	g.Battle = state.Battle{}
	g.ExpireCounters(engine.ScopeBattle)
}

// Sides returns both sides of the current battle, the aggressor's first.
func Sides(g *engine.Game) [2]*state.BattleSide {
	return [2]*state.BattleSide{&g.Battle.Sides[0], &g.Battle.Sides[1]}
}
