package partner

import (
	"fmt"
	"slices"
	"strings"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// shareForesight passes on what the bot has seen and its ally has not: the next cards (DEAL-1), a part of a battle plan,
// and the cards of the ally's opponent.
func (c *consultation) shareForesight() {
	g, f, ally := c.game, c.faction, c.Memory.Ally
	for _, topic := range bot.ListForeseenTopics(g, f) {
		if !bot.GetSecretViewers(g, topic).Has(ally) {
			c.addMoveIfLegal(engine.Move{Verb: verb.Vouch, Target: ally, Option: topic})
		}
	}
	if g.Battle.Territory == 0 || g.Battle.ArePlansRevealed {
		return
	}
	for i := range g.Battle.Sides {
		side := &g.Battle.Sides[i]
		if !g.Enemies(f).Has(side.Faction) {
			continue
		}
		if g.Battle.Combatants().Has(ally) {
			c.sendOnce(describeKnownCards(g, f, side.Faction, side.PrescienceAnswers.Cards()))
		}
		switch {
		case side.IsPlanSealed && side.PlanSeenBy.Has(f) && !side.PlanSeenBy.Has(ally):
			c.sendOnce(describeBattlePlan(g, side.Faction, &side.Plan, state.PlanElements{HasLeader: true, HasWeapon: true, HasDefense: true, HasDial: true}))
		case side.PrescienceViewers.Has(f) && !side.PrescienceViewers.Has(ally):
			c.sendOnce(describeBattlePlan(g, side.Faction, &side.PrescienceAnswers, side.AnsweredElements))
		}
	}
}

// sendOnce sends text, unless it is empty or has been sent in this game turn.
func (c *consultation) sendOnce(text string) {
	if text != "" && !slices.Contains(c.Memory.SentTexts, text) {
		c.Memory.SentTexts = append(slices.Clip(c.Memory.SentTexts), text)
		c.sendMessage("%s", text)
	}
}

// sendReport sends the bot's plan, and then all the hidden cards and tokens that it has seen.
func (c *consultation) sendReport() {
	g, f := c.game, c.faction
	switch {
	case !hasTurnLeft(g, f):
		c.sendMessage("I will have a new plan next turn.")
	case g.Phase < catalog.Charity:
		c.sendMessage("I will have a plan once the storm has moved and the spice has blown.")
	default:
		c.updatePlan("")
	}
	var sentences []string
	for enemy := range g.Enemies(f).All() {
		sentences = append(sentences, describeKnownCards(g, f, enemy, catalog.Cards{}))
	}
	for index, position := range g.DiscoveryPositions {
		if token := catalog.Discovery(index); position.Location != 0 && g.KnowsDiscoveryToken(f, token) && !g.RevealedDiscoveries.Has(token) {
			sentences = append(sentences, fmt.Sprintf("The token in %s is the %s.",
				g.Edition().TerritoryName(position.Location.Territory()), strings.ReplaceAll(token.String(), "-", " ")))
		}
	}
	sentences = slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" })
	if len(sentences) == 0 {
		sentences = []string{"I know of no hidden cards."}
	}
	c.sendMessage("%s", strings.Join(sentences, " "))
}

// describeKnownCards returns a sentence about the cards of holder that viewer knows, apart from those that are public or
// in excluded. It returns "" if there are none.
func describeKnownCards(g *engine.Game, viewer, holder catalog.Faction, excluded catalog.Cards) string {
	var names []string
	for card := range g.KnownCards(viewer, holder).Minus(g.KnownCards(0, holder).Or(excluded)).All() {
		names = append(names, card.Name())
	}
	if names == nil {
		return ""
	}
	return fmt.Sprintf("I have seen these cards of the %s: %s.", holder.Sheet().Name, strings.Join(names, ", "))
}

// describeBattlePlan returns a sentence about the given elements of the plan of f, or "" if there are none.
func describeBattlePlan(g *engine.Game, f catalog.Faction, plan *state.Plan, elements state.PlanElements) string {
	var phrases []string
	addPhrase := func(isKnown, isPlayed bool, element, value string) {
		switch {
		case isKnown && isPlayed:
			phrases = append(phrases, element+" "+value)
		case isKnown:
			phrases = append(phrases, "no "+element)
		}
	}
	addPhrase(elements.HasLeader, plan.Leader != 0, "leader", g.Edition().LeaderName(plan.Leader))
	addPhrase(elements.HasWeapon, plan.Weapon != 0, "weapon", plan.Weapon.Name())
	addPhrase(elements.HasDefense, plan.Defense != 0, "defense", plan.Defense.Name())
	addPhrase(elements.HasDial, true, "dial", plan.Dial.String())
	if phrases == nil {
		return ""
	}
	return fmt.Sprintf("I foresee this of the plan of the %s in %s: %s.", f.Sheet().Name, g.Edition().TerritoryName(g.Battle.Territory), strings.Join(phrases, ", "))
}
