package battlesolver

import (
	"slices"

	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/internal/calc"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// sampledHand is a hand that a combatant may hold, given what the other side knows.
type sampledHand struct {
	cards          catalog.Cards
	likelihood     float32 // relative to the other hands
	loadoutIndexes []int   // in combatant.loadouts
}

// newModeledCombatant returns f as viewer sees it: with sampled hands, in world, which is a determinization.
func newModeledCombatant(viewer *decision.Context, world *engine.Game, f catalog.Faction) combatant {
	c := &decision.Context{Config: viewer.Config, Rand: viewer.Rand, Evaluator: viewer.Evaluator}
	c.SetSeat(world, f)
	return combatant{ctx: c, dialBuilder: newDialBuilder(c), hands: sampleHands(viewer, c)}
}

// sampleHands returns hands for holder that agree with what viewer has seen, and with the answers that holder has given.
// It modifies the hand in holder.Game.
func sampleHands(viewer, holder *decision.Context) []sampledHand {
	const maxAttemptCount = 30 // for one hand
	known := viewer.KnownCards(holder.Faction)
	pool := viewer.UnseenCards().And(holder.Player.Knowledge.PossibleCards.WithAllCopies()).List()
	unknownCount := min(len(pool), holder.Player.Hand.Len()-known.Len())
	weaponFactor, defenseFactor := estimateCardLikelihoods(viewer, holder.Faction)
	hands := make([]sampledHand, 0, viewer.BattleModel.HandCount)
	for range viewer.BattleModel.HandCount {
		var hand sampledHand
		for range maxAttemptCount {
			hand = sampledHand{cards: known, likelihood: 1}
			for i := range unknownCount {
				j := i + viewer.Rand.IntN(len(pool)-i)
				pool[i], pool[j] = pool[j], pool[i]
				hand.cards = hand.cards.With(pool[i])
				if assess.Weapons.Has(pool[i]) {
					hand.likelihood *= weaponFactor
				} else if assess.Defenses.Has(pool[i]) {
					hand.likelihood *= defenseFactor
				}
			}
			holder.Player.Hand = hand.cards
			if assess.AgreesWithAnswers(holder.Game, holder.Faction) {
				break
			}
		}
		hands = append(hands, hand)
	}
	return hands
}

// estimateCardLikelihoods returns the probability that an unseen card of holder is a given weapon or a given defense,
// relative to any other card, given its play so far.
func estimateCardLikelihoods(viewer *decision.Context, holder catalog.Faction) (weaponFactor, defenseFactor float32) {
	known := viewer.KnownCards(holder)
	hasFought := viewer.UnusedLeaders(holder) != viewer.KnownLeaders(holder)
	estimateFactor := func(kind catalog.Cards) float32 {
		factor := 1.25 + calc.ValueIf[float32](cardPreviewFactions.Has(holder), 0.8)
		if !known.Intersects(kind) && known.Intersects(assess.Weapons.Or(assess.Defenses)) { // holder has shown only the other kind
			factor *= 0.65 - calc.ValueIf[float32](hasFought, 0.4)
		}
		return factor
	}
	return estimateFactor(assess.Weapons), estimateFactor(assess.Defenses)
}

// cardPreviewFactions are the factions that see a card before they buy it.
var cardPreviewFactions = catalog.Atreides.Set().With(catalog.Ixians).With(catalog.Richese)

// listChoices lists the dials of a modeled combatant, and the loadouts of each of its hands. It requires p.outcomeValues.
func (p *combatant) listChoices() {
	p.dials, p.loadouts = p.listDials(), nil
	for i := range p.hands {
		hand := &p.hands[i]
		p.ctx.Player.Hand = hand.cards
		isSameInBattle := func(other sampledHand) bool { return other.cards.And(planCards) == hand.cards.And(planCards) }
		if earlier := slices.IndexFunc(p.hands[:i], isSameInBattle); earlier >= 0 {
			hand.loadoutIndexes = p.hands[earlier].loadoutIndexes
		} else {
			hand.loadoutIndexes = p.addLoadouts(p.ctx.Game)
		}
	}
}

// planCards are the cards that the solver puts in a plan.
var planCards = assess.Weapons.Or(assess.Defenses).Or(assess.WorthlessCards).Or(catalog.HeroCard.Cards())
