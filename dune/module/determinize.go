package module

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
)

// This file resamples the hidden data of the modules' steps for determinize.Determinize.

func (s betrayalWindow) Determinize(r *determinize.Determinizer) engine.Step {
	s.Power.Effect = r.ResampleStep(s.Power.Effect)
	return s
}

func (s giveSeizedCard) Determinize(r *determinize.Determinizer) engine.Step {
	r.ResampleValue(&s.Card, s.By.Set(), r.Player(s.By).Hand.List())
	return s
}

func (s pickFromCache) RevealPieces(f catalog.Faction, visible *determinize.VisiblePiecesQuery) {
	visible.IsCacheVisible = f == s.By
}

func (s rihaniExchange) Determinize(r *determinize.Determinizer) engine.Step {
	if r.Viewer == r.Battle.Winner {
		return s
	}
	var drawn catalog.Leaders
	for leader := range s.Drawn.All() {
		r.ResampleValue(&leader, 0, r.TraitorDeck.Minus(drawn).List())
		drawn = drawn.With(leader)
	}
	return rihaniExchange{Drawn: drawn}
}

func (s chooseSkills) Determinize(r *determinize.Determinizer) engine.Step {
	deck, hands := r.SkillDeck, slices.Concat(s.EarlierChoices, s.Hands)
	for _, hand := range hands {
		if hand.Faction == r.Viewer {
			deck &^= hand.Skills
		}
	}
	for i, hand := range hands {
		if hand.Faction == r.Viewer {
			continue
		}
		hands[i].Skills = 0
		for skill := range hand.Skills.All() {
			r.ResampleValue(&skill, 0, deck.List())
			hands[i].Skills = hands[i].Skills.With(skill)
			deck = deck.Without(skill)
		}
		if leader := hand.Leaders.First(); len(hands) > 1 && hand.Leaders.Len() == 1 { // chosen, and not yet revealed
			r.ResampleValue(&leader, 0, r.OrdinaryLeaders(hand.Faction).List())
			hands[i].Leaders = catalog.Leaders{}.With(leader)
		}
	}
	return chooseSkills{EarlierChoices: hands[:len(s.EarlierChoices)], Hands: hands[len(s.EarlierChoices):]}
}
