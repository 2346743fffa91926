package battlesolver

import (
	"slices"

	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/dune/card"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// SpecialSlotCards are neither weapons nor defenses, but can be played in either slot.
var SpecialSlotCards = catalog.CardsOf(catalog.Reinforcements, catalog.HarassAndWithdraw)

// addSpecialSlotCard puts specialCard in a slot of plan that is empty or holds a Worthless card, and reports whether it
// could.
func addSpecialSlotCard(c *decision.Context, plan *state.Plan, specialCard catalog.Card) bool {
	side := c.Game.Battle.Side(c.Faction)
	if !c.HasUsableSpecialCard(specialCard) || plan.Leader == 0 || side.ReceivedVoice.MustPlay ||
		c.Game.IsReserveLocation(c.Faction, c.Game.Battle.Territory.Location()) ||
		specialCard == catalog.Reinforcements && c.Game.Reserves(c.Faction).Count() < card.ReinforcementsCost+2 {
		return false
	}
	switch {
	case plan.Weapon == 0 || assess.WorthlessCards.Has(plan.Weapon) && !side.AnsweredElements.HasWeapon:
		plan.Weapon = specialCard
	case plan.Defense == 0 || assess.WorthlessCards.Has(plan.Defense) && !side.AnsweredElements.HasDefense:
		plan.Defense = specialCard
	default:
		return false
	}
	return true
}

// addSpecialSlotLoadouts adds a variant of each loadout for each of SpecialSlotCards that fits in it.
func (p *combatant) addSpecialSlotLoadouts() {
	c := p.ctx
	if c.Game.FactionsWithPromises().Has(c.Faction) || p.army.Owner != c.Faction {
		return
	}
	ordinaryLoadouts := p.loadouts
	for specialCard := range c.Player.Hand.And(SpecialSlotCards).All() {
		dials := slices.Clone(p.dials)
		for i := range dials {
			p.addSpecialCardValue(&dials[i], specialCard)
		}
		for _, ordinary := range ordinaryLoadouts {
			if plan := ordinary.Plan; addSpecialSlotCard(c, &plan, specialCard) {
				variant := newLoadout(c, plan)
				variant.dials = dials
				p.loadouts = append(p.loadouts, variant)
			}
		}
	}
}

// addSpecialCardValue adds to option the effect on the forces of specialCard, one of SpecialSlotCards, and its loss.
func (p *combatant) addSpecialCardValue(option *dialOption, specialCard catalog.Card) {
	const cardValue = 1
	reserveGain := -card.ReinforcementsCost
	if specialCard == catalog.HarassAndWithdraw { // the forces that are not dialed leave the territory
		count := p.army.Troops.Count()
		reserveGain = count - option.used.Count()
		option.valueByOutcome[outcomeWon] += p.victoryValueByForcesLost[count] - p.victoryValueByForcesLost[option.used.Count()]
	}
	for outcome := range option.valueByOutcome {
		option.valueByOutcome[outcome] += float32(reserveGain)*p.reserveForceValue - cardValue
	}
}
