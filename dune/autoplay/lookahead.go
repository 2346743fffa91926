package autoplay

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// TrackedChance is a Chance that records whether a draw was made.
type TrackedChance struct {
	game.Chance
	WasUsed bool
}

// Pick implements [game.Chance].
func (c *TrackedChance) Pick(kind engine.DrawKind, candidates engine.DrawCandidates) int {
	c.WasUsed = true
	return c.Chance.Pick(kind, candidates)
}

// ListFollowingPowers returns the names of the powers that follow the pending one if nobody reacts.
// It stops at the first step that draws or reveals anything, so the result is public.
func ListFollowingPowers(g *game.Game) []string {
	var names []string
	for g.Prompt().AbilityName != "" {
		next := g.Clone()
		chance := &TrackedChance{Chance: game.NoChance{}}
		events, err := next.Apply(&game.Move{Verb: verb.Close}, chance)
		if err != nil || chance.WasUsed || RevealsSecret(g, next, events, 0) || next.Prompt().AbilityName == "" {
			break
		}
		names = append(names, next.Prompt().AbilityName)
		g = next
	}
	return names
}

// RevealsSecret reports whether the move that led from before to after, with events, showed hidden information
// to viewer or to all seats.
func RevealsSecret(before, after *game.Game, events []game.Event, viewer catalog.Faction) bool {
	return revealsSealedChoices(before, after) || before.Phase != after.Phase || summarizeCards(before) != summarizeCards(after) ||
		slices.ContainsFunc(events, func(e game.Event) bool { return isRevealingEvent(&e, viewer) })
}

func isRevealingEvent(e *game.Event, viewer catalog.Faction) bool {
	if e.Audience == 0 {
		return e.Card != 0 || !e.Cards.IsEmpty() || e.Dial != 0 || e.Leader != 0 && e.By != viewer
	}
	// A private confirmation of the viewer's own sealed choice reveals nothing.
	return e.Audience.Has(viewer) && (e.By != viewer || e.Audience.Len() > 1)
}

// cardSummary changes whenever a card is drawn, discarded or shown.
type cardSummary struct {
	deckSize, lotCount, spiceDeckSize, traitorDeckSize int
	discards, removed                                  catalog.Cards
	publicKnowledge                                    state.PublicKnowledge
}

func summarizeCards(g *game.Game) cardSummary {
	return cardSummary{g.Deck.Len(), g.Lots.Len(), g.SpiceDeck.Len(), g.TraitorDeck.Len(), g.Discards, g.RemovedCards, g.PublicKnowledge}
}
