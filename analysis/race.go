package analysis

import (
	"cmp"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/module"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// VictoryOutlook says whether a side can win at the end of this turn, if it wins all its battles and no enemy moves.
// It counts what [Reach] counts, and no prediction.
type VictoryOutlook struct {
	Side        catalog.Factions  `json:"side"`
	CanWin      bool              `json:"can_win"`
	Rule        rule.ID           `json:"rule,omitzero" doc:"By which it would win."`
	Entries     board.Territories `json:"enter,omitzero" doc:"In one shortest way to win, the territories that it has yet to enter."`
	Battles     board.Territories `json:"battles,omitzero" doc:"In that way, the territories where it must win a battle."`
	Challengers catalog.Factions  `json:"challengers,omitzero" doc:"The enemies that can still enter one of the strongholds of that way."`
}

func (p *Perspective) listVictoryOutlooks() []VictoryOutlook {
	outlooks := []VictoryOutlook{}
	if p.world.Phase == catalog.Setup {
		return outlooks
	}
	var outcomes [catalog.NumFactions][]turnOutcome
	for f := range p.world.Seated.All() {
		outcomes[f] = p.listTurnOutcomes(f)
	}
	for _, standing := range phase.Standings(p.world) {
		outlooks = append(outlooks, p.findVictoryOutlook(standing.Side, &outcomes))
	}
	return outlooks
}

// findVictoryOutlook tries each pair of outcomes of the members of side.
func (p *Perspective) findVictoryOutlook(side catalog.Factions, outcomes *[catalog.NumFactions][]turnOutcome) VictoryOutlook {
	first := side.First()
	allyOutcomes := outcomes[p.world.Ally(first)]
	budget := 0
	for f := range side.All() {
		budget += p.world.Player(f).Spice
	}
	var combinations [][]*turnOutcome
	for i := range outcomes[first] {
		own := &outcomes[first][i]
		if allyOutcomes == nil {
			combinations = append(combinations, []*turnOutcome{own})
		}
		for k := range allyOutcomes {
			if own.spiceCost+allyOutcomes[k].spiceCost <= budget {
				combinations = append(combinations, []*turnOutcome{own, &allyOutcomes[k]})
			}
		}
	}
	best, g := VictoryOutlook{Side: side}, new(engine.Game)
	var strongholds board.Territories
	for _, combination := range combinations {
		var entries board.Territories
		for _, outcome := range combination {
			entries |= outcome.entries
		}
		if best.CanWin && entries.Len() > best.Entries.Len() {
			continue
		}
		outlook := p.evaluateCombination(g, side, combination)
		outlook.Entries = entries
		if outlook.CanWin && (!best.CanWin || cmp.Or(cmp.Compare(entries.Len(), best.Entries.Len()), cmp.Compare(outlook.Battles.Len(), best.Battles.Len())) < 0) {
			best, strongholds = outlook, phase.StandingOf(g, first).Strongholds
		}
	}
	best.Challengers = p.world.Enemies(first) & p.world.FactionsWhere(func(enemy *state.Player) bool {
		return slices.ContainsFunc(outcomes[enemy.Faction], func(outcome turnOutcome) bool { return outcome.entries&strongholds != 0 })
	})
	return best
}

// evaluateCombination sets g to the world after combination, and after the fewest battles with which side wins.
func (p *Perspective) evaluateCombination(g *engine.Game, side catalog.Factions, combination []*turnOutcome) VictoryOutlook {
	evaluate := func(battles board.Territories) (won board.Territories, ruleID rule.ID) {
		p.world.CopyTo(g)
		for player := range g.AllPlayers() {
			player.Prediction = state.Prediction{}
		}
		for _, outcome := range combination {
			*g.Player(outcome.player.Faction) = outcome.player
			g.Player(outcome.player.Faction).Prediction = state.Prediction{}
		}
		for f := range side.All() {
			won |= winBattles(g, f, battles)
		}
		return won, findWinningRule(g, side)
	}
	battles, ruleID := evaluate(^board.Territories(0))
	if ruleID == rule.None {
		return VictoryOutlook{Side: side}
	}
	for territory := range battles.All() {
		if _, ruleWithout := evaluate(battles.Without(territory)); ruleWithout != rule.None {
			battles = battles.Without(territory)
		}
	}
	_, ruleID = evaluate(battles)
	return VictoryOutlook{Side: side, CanWin: true, Rule: ruleID, Battles: battles}
}

// findWinningRule returns the rule by which side would win if the turn ended now, or rule.None.
func findWinningRule(g *engine.Game, side catalog.Factions) rule.ID {
	standing := phase.StandingOf(g, side.First())
	if standing.Wins {
		return cmp.Or(standing.Rule, rule.WIN2)
	}
	if g.Turn >= g.FinalTurn() {
		if result := phase.EvaluateWinners(g); result.Winners&side != 0 {
			return result.Rule
		}
	}
	return rule.None
}

// winBattles removes the opponents of f from those of territories where a battle is still to come, and returns those
// territories.
func winBattles(g *engine.Game, f catalog.Faction, territories board.Territories) (won board.Territories) {
	if g.Phase > catalog.Battle {
		return 0
	}
	won = battle.ContestedTerritories(g, f) & territories
	for territory := range won.All() {
		for opponent := range battle.Opponents(g, f, territory).All() {
			loser := g.Player(opponent)
			if loser.NoFieldAt.Territory() == territory {
				g.PlaceNoField(opponent, 0)
			}
			for location := range loser.Locations.And(territory.Locations()).All() {
				g.TransferForces(opponent, location, board.Tanks, loser.Forces[location])
			}
			module.TakeFirstTechToken(g, f, opponent)
		}
	}
	return won
}
