package battlesolver

import (
	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
	"arrakis/dune/truth"
)

// chooseSlotCard returns the one of cards with the highest score for slot, subject to the Voice and the bot's promises.
func chooseSlotCard(c *decision.Context, slot battle.Slot, cards catalog.Cards, score func(catalog.Card) float32) (best catalog.Card) {
	about, slotCards := truth.AboutWeapon, assess.Weapons.Or(assess.WorthlessCards)
	if slot == battle.DefenseSlot {
		about, slotCards = truth.AboutDefense, assess.Defenses.Or(assess.WorthlessCards)
	}
	const forcedScore = 100
	promises := assess.ListPlanPromises(c.Game, c.Faction)
	voice := c.Game.Battle.Side(c.Faction).ReceivedVoice
	bestScore := score(0)
	if promises != nil && !promises.AllowsCard(c.Game, about, 0) {
		bestScore, cards = -forcedScore, c.Player.Hand.And(slotCards)
	}
	for card := range cards.And(slotCards).Distinct().All() {
		value := score(card) + c.AddNoise(0)/20 - 0.01 // a card without an effect stays in the hand
		if assess.WorthlessCards.Has(card) {
			value += 0.02 - calc.ValueIf[float32](c.CanUseWorthlessCards(), 2)
		}
		if voice.Kind != "" && battle.IsCoveredByVoice(c.Game, voice.Kind, card, slot) {
			value += calc.ValueIf[float32](voice.MustPlay, 3*forcedScore) - 2*forcedScore
		}
		if promises != nil && !promises.AllowsCard(c.Game, about, card) {
			continue
		}
		if value > bestScore {
			best, bestScore = card, value
		}
	}
	return best
}

// setWeaponAndDefense sets the weapon and the defense of plan from hand.
func setWeaponAndDefense(c *decision.Context, plan *state.Plan, estimate *assess.OpposingPlanEstimate, hand catalog.Cards) {
	side := c.Game.Battle.Side(c.Faction)
	plan.Weapon = side.PrescienceAnswers.Weapon
	plan.Defense = side.PrescienceAnswers.Defense
	if !side.AnsweredElements.HasWeapon {
		plan.Weapon = chooseSlotCard(c, battle.WeaponSlot, hand.Without(plan.Defense), estimate.KillChance)
	}
	if plan.Weapon == catalog.Lasgun {
		hand = hand.AndNot(eval.ProjectileDefenses)
	}
	if !side.AnsweredElements.HasDefense {
		plan.Defense = chooseSlotCard(c, battle.DefenseSlot, hand.Without(plan.Weapon), estimate.SurvivalChance)
	}
}

// betrayalChance returns the probability that the side of opponent holds leader as a traitor.
func betrayalChance(c *decision.Context, leader catalog.Leader, opponent catalog.Faction) float32 {
	if battle.IsTraitorWithoutCard(c.Game, c.Faction, leader) {
		return 1
	}
	if c.IsBeginner || !leader.IsDisc() || c.Player.Traitors.Has(leader) {
		return 0
	}
	var chance float32
	seenHolder := c.Player.Knowledge.TraitorSightings[leader]
	for f := range opponent.Set().With(calc.ValueIf(c.Game.Ally(opponent) == catalog.Harkonnen, catalog.Harkonnen)).All() {
		caller := c.Game.Player(f)
		if caller.RevealedTraitors.Has(leader) || seenHolder == f {
			return 1
		}
		chancePerCard := 0.015 * float32(c.Game.LeaderStrength(leader)) // a single traitor is the best of four
		if caller.Traitors.Len() > 1 {
			chancePerCard = 0.0375
		}
		chance += chancePerCard * float32(caller.Traitors.Len()-caller.RevealedTraitors.Len())
	}
	return calc.ValueIf(seenHolder == 0, chance)
}

// ChooseLeader returns the leader to play against opponent. strengthValue is the value of one point of strength; a
// negative one saves the strong leaders.
func ChooseLeader(c *decision.Context, opponent catalog.Faction, strengthValue float32) (best catalog.Leader) {
	if side := c.Game.Battle.Side(c.Faction); side.AnsweredElements.HasLeader {
		return side.PrescienceAnswers.Leader
	}
	var bestScore float32
	for leader := range battle.PlayableLeadersOf(c.Game, c.Faction).All() {
		value := strengthValue*float32(c.Game.LeaderStrength(leader)+calc.ValueIf(c.Game.SkillByLeader[leader] != 0, 2)) -
			12*betrayalChance(c, leader, opponent) + c.AddNoise(0)/4
		if best == 0 ||
			value > bestScore {
			best, bestScore = leader, value
		}
	}
	return best
}
