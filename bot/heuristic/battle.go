package heuristic

import (
	"arrakis/bot/assess"
	"arrakis/bot/battlesolver"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var battleHandlers = stepHandlers{
	"pick-battle": pickBattle,
	"voice":       useVoice,
	"prescience":  usePrescience,
	"foretell":    answerPrescience,
	"plans": func(agent *Agent) bool {
		return battlesolver.TryPlan(agent.Context, battlesolver.ChoosePlan(agent.Context))
	},
	"traitors": func(agent *Agent) bool {
		opposingSide := agent.Game.Battle.OpposingSide(agent.Game.AlliedCombatant(agent.Faction))
		leader := opposingSide.Plan.Leader
		return (agent.Player.Traitors.Has(leader.TraitorCard()) || battle.IsTraitorWithoutCard(agent.Game, opposingSide.Faction, leader)) &&
			agent.TryMove(engine.Move{Verb: verb.CallTraitor})
	},
	"losses": takeLosses,
	"spoils": func(agent *Agent) bool {
		worthlessCards := agent.Game.Battle.Side(agent.Faction).UnresolvedCards.And(assess.WorthlessCards)
		return !worthlessCards.IsEmpty() && !agent.CanUseWorthlessCards() && agent.TryMove(engine.Move{Verb: verb.Discard, Cards: worthlessCards})
	},
}

// pickBattle fights for strongholds first, while the best leaders and cards are unused.
func pickBattle(agent *Agent) bool {
	battleTerritories := battle.ContestedTerritories(agent.Game, agent.Faction)
	if strongholds := battleTerritories & phase.VictoryTerritories(agent.Game); strongholds != 0 && agent.AddNoise(2) > 0 {
		battleTerritories = strongholds
	}
	t := battleTerritories.First()
	return agent.TryMove(BuildChooseBattleMove(agent, t, battle.Opponents(agent.Game, agent.Faction, t).First()))
}

// BuildChooseBattleMove returns the move that attacks enemy in the first contested part of t.
func BuildChooseBattleMove(agent *Agent, t board.Territory, enemy catalog.Faction) engine.Move {
	return engine.Move{By: agent.Faction, Verb: verb.Battle, Territory: t, Target: enemy, From: battle.ContestedLocations(agent.Game, agent.Faction, enemy, t).First()}
}

// useVoice forbids the defense against the side's weapon, or the weapon that it has no defense against.
func useVoice(agent *Agent) bool {
	combatant := agent.Game.AlliedCombatant(agent.Faction)
	if command, ok := battlesolver.SolveVoice(agent.Context); ok {
		return command.MustPlay && agent.TryMove(engine.Move{Verb: verb.Voice, Must: command.Kind}) ||
			agent.TryMove(engine.Move{Verb: verb.Voice, MustNot: command.Kind})
	}
	hand := agent.KnownCards(combatant)
	estimate := assess.EstimateOpposingPlan(agent.Context, agent.Game.Battle.OpposingSide(combatant))
	bestKind, bestScore := battle.PoisonWeapon, float32(-100)
	for _, prohibition := range [...]struct {
		kind string
		gain float32
	}{
		{battle.ProjectileDefense, calc.ValueIf(hand.Intersects(eval.ProjectileWeapons), estimate.ShieldChance+0.1)},
		{battle.PoisonDefense, calc.ValueIf(hand.Intersects(eval.PoisonWeapons), estimate.SnooperChance+0.1)},
		{battle.ProjectileWeapon, estimate.ProjectileChance * (1 - calc.ValueIf[float32](hand.Intersects(eval.ProjectileDefenses), 0.8))},
		{battle.PoisonWeapon, estimate.PoisonChance * (1 - calc.ValueIf[float32](hand.Intersects(eval.PoisonDefenses), 0.8))},
		{battlesolver.GetLasgunVoiceKind(agent.Game), estimate.LasgunChance},
	} {
		if gain := agent.AddNoise(10 * prohibition.gain); gain > bestScore {
			bestKind, bestScore = prohibition.kind, gain
		}
	}
	return agent.TryMove(engine.Move{Verb: verb.Voice, MustNot: bestKind})
}

// isVoiceEffective reports whether the bot knows that its side's combatant holds a card that a Voice command naming
// kind reaches.
func isVoiceEffective(agent *Agent, kind string) bool {
	for card := range agent.KnownCards(agent.Game.AlliedCombatant(agent.Faction)).All() {
		for _, slot := range [...]battle.Slot{battle.LeaderSlot, battle.WeaponSlot, battle.DefenseSlot} {
			if battle.IsCoveredByVoice(agent.Game, kind, card, slot) {
				return true
			}
		}
	}
	return false
}

// asksForEmptySlot reports whether element is a slot for which the bot knows of no card in the hand of its side's combatant.
func asksForEmptySlot(agent *Agent, element string) bool {
	hand := agent.KnownCards(agent.Game.AlliedCombatant(agent.Faction))
	return element == battle.WeaponElement && !hand.Intersects(assess.Weapons) || element == battle.DefenseElement && !hand.Intersects(assess.Defenses)
}

// usePrescience asks for the plan element that the side's cards can exploit.
func usePrescience(agent *Agent) bool {
	combatant := agent.Game.AlliedCombatant(agent.Faction)
	question, isSolved := battlesolver.SolvePrescienceQuestion(agent.Context)
	if isSolved && agent.TryMove(engine.Move{Verb: verb.Prescience, Option: question}) {
		return true
	}
	hand := agent.KnownCards(combatant)
	element := battle.DialElement
	opponentHasCards := !agent.Game.Player(agent.Game.Battle.OpposingSide(combatant).Faction).Hand.IsEmpty()
	switch {
	case opponentHasCards && agent.AddNoise(calc.ValueIf[float32](hand.Intersects(assess.Defenses), 2)) > 1:
		element = battle.WeaponElement
	case opponentHasCards && agent.AddNoise(calc.ValueIf[float32](hand.Intersects(assess.Weapons), 2)) > 1:
		element = battle.DefenseElement
	}
	return agent.TryMove(engine.Move{Verb: verb.Prescience, Option: element}) || agent.TryRandomMove(verb.Prescience)
}

// answerPrescience reveals an element of the plan that the bot intends to play.
func answerPrescience(agent *Agent) bool {
	question, _ := agent.Step().(battle.AnswerPrescience)
	plan := battlesolver.ChoosePlanForPrescience(agent.Context, question)
	m := engine.Move{Verb: verb.Reveal}
	switch question.Element {
	case battle.LeaderElement:
		m.Leader = plan.Leader
	case battle.WeaponElement:
		m.Weapon = plan.Weapon.Set().AndNot(battlesolver.SpecialSlotCards).First()
	case battle.DefenseElement:
		m.Defense = plan.Defense.Set().AndNot(battlesolver.SpecialSlotCards).First()
	case battle.DialElement:
		m.Dial = plan.Dial + state.ToHalfPoints(plan.SpiceStrength)
	}
	return agent.TryMove(m)
}

// takeLosses loses the least valuable set of forces, taking those on spice last.
func takeLosses(agent *Agent) bool {
	losses, _ := agent.Step().(battle.ChooseLosses)
	remaining := losses.Sets[0]
	for _, set := range losses.Sets {
		if 2*set.Forces+5*set.Elite < 2*remaining.Forces+5*remaining.Elite {
			remaining = set
		}
	}
	var selection engine.ForceSelection
	for _, onSpice := range [...]bool{false, true} {
		for location := range agent.Player.Locations.And(agent.Game.Battlefield()).All() {
			part := remaining.Min(agent.Player.Forces[location])
			if part.Count() == 0 || agent.Game.Spice[location] > 0 != onSpice {
				continue
			}
			remaining = remaining.Sub(part)
			if selection.From == 0 {
				selection = assess.SelectForces(location, part)
			} else {
				selection.ExtraGroups = append(selection.ExtraGroups, engine.ForceGroup{From: location, Troops: part})
			}
		}
	}
	return agent.TryMove(engine.Move{Verb: verb.TakeLosses, ForceSelection: selection})
}
