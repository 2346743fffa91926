package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/internal/calc"
	"arrakis/bot/turnplanner"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/module"
	"arrakis/dune/verb"
)

var leaderSkillHandlers = stepHandlers{
	"choose-skills": chooseSkill,
	"new-skill":     alwaysPlay(verb.DrawSkills),
	"hide-skill": func(agent *Agent) bool {
		skilledLeader := agent.Game.Prompt().Leader
		gain := agent.Game.LeaderStrength(skilledLeader) + 1 - agent.Game.LeaderStrength(agent.Game.StrongestLeader(agent.Game.AvailableLeaders(agent.Faction, agent.Game.Battle.Territory).Without(skilledLeader)))
		return agent.AddNoise(float32(gain)) > 0 && agent.TryMove(engine.Move{Verb: verb.HideSkill})
	},
	"mentat-question": func(agent *Agent) bool {
		opponent := agent.Game.Battle.OpposingSide(agent.Faction).Faction
		possibleWeapons := agent.Game.Player(opponent).Knowledge.PossibleCards.And(assess.Weapons).AndNot(agent.KnownCards(opponent)).AndNot(agent.Player.Hand)
		return !possibleWeapons.IsEmpty() && trySkill(agent, catalog.Mentat, engine.Move{Card: possibleWeapons.List()[agent.Rand.IntN(possibleWeapons.Len())]})
	},
	"mentat-answer": func(agent *Agent) bool {
		return agent.TryMove(engine.Move{Verb: verb.ShowCard, Card: leastValuableCard(agent, agent.Player.Hand)})
	},
	"diplomacy": func(agent *Agent) bool {
		battleState := &agent.Game.Battle
		return battleState.OpposingSide(agent.Faction).HarmDealt&battleState.OpposingSide(agent.Faction).HarmBlocked != 0 &&
			trySkill(agent, catalog.Diplomat, engine.Move{Card: battleState.Side(agent.Faction).UnresolvedCards.And(assess.WorthlessCards).First()})
	},
	"retreat": retreatForces,
	"triage": func(agent *Agent) bool {
		return agent.TryMove(engine.Move{Verb: verb.SaveForces, ForceSelection: selectForcesToSave(agent)})
	},
	"decipher": useRihaniDecipherer,
	"red-tape": func(agent *Agent) bool {
		return !agent.IsFriendly(agent.Game.Prompt().Target) && trySkill(agent, catalog.Bureaucrat, engine.Move{})
	},
	"turn": func(agent *Agent) bool {
		return agent.Game.UsesOption(catalog.LeaderSkills) && isOwnMovePending(agent) &&
			!agent.Game.OccupiesCity(agent.Faction) && agent.HasLeaderSkill(catalog.Planetologist) &&
			trySkill(agent, catalog.Planetologist, engine.Move{Option: "range"})
	},
	"copy-stronghold": func(agent *Agent) bool {
		for _, card := range [...]board.Territory{board.Carthag, board.Arrakeen, board.HabbanyaSietch, board.SietchTabr} {
			if agent.TryMove(engine.Move{Verb: verb.CopyStronghold, Territory: card}) {
				return true
			}
		}
		return false
	},
}

// skillPreferenceOrder lists the skills, the most useful to a bot first.
var skillPreferenceOrder = [...]catalog.Skill{
	catalog.Mentat, catalog.SwordmasterOfGinaz, catalog.MasterOfAssassins, catalog.SukGraduate, catalog.KillerMedic, catalog.PranaBinduAdept,
	catalog.SpiceBanker, catalog.Planetologist, catalog.Warmaster, catalog.Smuggler, catalog.RihaniDecipherer, catalog.Bureaucrat,
	catalog.Diplomat, catalog.Sandmaster,
}

// chooseSkill gives the preferred skill to the second strongest leader at setup, and chooses at random after a revival.
func chooseSkill(agent *Agent) bool {
	ownLeaders := agent.Player.Leaders.And(agent.Game.OrdinaryLeaders(agent.Faction))
	leader := agent.Game.StrongestLeader(ownLeaders.Without(agent.Game.StrongestLeader(ownLeaders)))
	drawn := module.SkillsDrawn(agent.Game, agent.Faction)
	for _, skill := range skillPreferenceOrder {
		if agent.Game.Phase == catalog.Setup && drawn.Has(skill) &&
			agent.TryMove(engine.Move{Verb: verb.AssignSkill, Skill: skill.String(), Leader: leader}) {
			return true
		}
	}
	return agent.TryRandomMove(verb.AssignSkill)
}

func trySkill(agent *Agent, skill catalog.Skill, m engine.Move) bool {
	m.Verb = verb.UseSkill
	m.Skill = skill.String()
	return agent.TryMove(m)
}

func selectForcesToSave(agent *Agent) engine.ForceSelection {
	prompt := agent.Game.Prompt()
	return assess.SelectForces(0, assess.TakeTroops(prompt.Troops, prompt.Amount, true))
}

// retreatForces retreats as many forces as possible, preferably to a sheltered location.
func retreatForces(agent *Agent) bool {
	battleLocations := agent.Game.Battle.Territory.Locations()
	from := agent.Player.Locations.And(agent.Game.Battlefield()).First()
	adjacent := agent.Game.AdjacentLocations(battleLocations)
	for count := min(agent.Player.Forces[from].Count(), agent.Game.LeaderStrength(agent.Game.Battle.Side(agent.Faction).Plan.Leader)); count > 0; count-- {
		for _, destinations := range [...]board.Locations{adjacent.And(turnplanner.ShelteredLocations), adjacent} {
			for to := range destinations.All() {
				if agent.TryMove(engine.Move{Verb: verb.Retreat, ForceSelection: assess.SelectForces(from, assess.TakeTroops(agent.Player.Forces[from], count, false)), To: to}) {
					return true
				}
			}
		}
	}
	return agent.TryRandomMove(verb.Retreat)
}

// useRihaniDecipherer exchanges a traitor that is dead, weak or friendly for a better one.
func useRihaniDecipherer(agent *Agent) bool {
	traitorValue := func(leader catalog.Leader) int {
		return agent.Game.LeaderStrength(leader) - calc.ValueIf(agent.IsFriendly(leader.Faction()), 4) - calc.ValueIf(isPubliclyDead(agent.Game, leader), 5)
	}
	best, bestScore := engine.Move{}, 0
	agent.Game.HasMatchingMove(engine.Move{By: agent.Faction, Verb: verb.UseSkill, Skill: catalog.RihaniDecipherer.String()}, func(m *engine.Move) bool {
		if gain := traitorValue(m.Leader) - traitorValue(m.LeaderToGive); gain > bestScore {
			best, bestScore = *m, gain
		}
		return false
	})
	return bestScore > 0 && agent.TryMove(best)
}

// isPubliclyDead reports whether every seat knows that leader is in the Tanks (SECRET-17).
func isPubliclyDead(g *engine.Game, leader catalog.Leader) bool {
	return g.DeadLeaderSet.Minus(g.PublicKnowledge.SecretlyCapturedLeaders).Has(leader)
}
