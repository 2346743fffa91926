package engine

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// Discard is the step that moves a batch of cards from hands to the discard pile. Nothing else adds to the pile, so a
// rule that reacts to discards only needs to attach to PostDiscardWindow (DISCARD-1).
type Discard struct {
	Batch []DiscardEntry `json:"batch"`
}

// DiscardEntry is one owner's part of a batch.
type DiscardEntry struct {
	From       catalog.Faction `json:"from" game:"required"`
	Cards      catalog.Cards   `json:"cards"`
	IsFaceDown bool            `json:"hidden"` // the faces are private
}

// DiscardFaceUp returns the step in which f discards cards face up.
func DiscardFaceUp(f catalog.Faction, cards catalog.Cards) Discard {
	return Discard{[]DiscardEntry{{f, cards, false}}}
}

// DiscardFaceDown returns the step in which f discards cards face down.
func DiscardFaceDown(f catalog.Faction, cards catalog.Cards) Discard {
	return Discard{[]DiscardEntry{{f, cards, true}}}
}

// Run moves the cards and queues their PostDiscardWindow. It skips cards that are no longer in the hand.
func (s Discard) Run(g *Game) {
	var batch []DiscardEntry
	for _, entry := range s.Batch {
		entry.Cards = entry.Cards.And(g.Player(entry.From).Hand)
		if !entry.Cards.IsEmpty() {
			g.moveToDiscardPile(entry)
			batch = append(batch, entry)
		}
	}
	if batch != nil {
		g.NarrowPossibleCards()
		g.QueueSteps(PostDiscardWindow{batch})
		g.Notify(DiscardNotice{batch})
	}
}

// DiscardNotice is sent after a batch has reached the pile. Steps that its handlers queue run after the window.
type DiscardNotice Discard

func (DiscardNotice) QueryID() query.ID { return query.DiscardNotice }

func (g *Game) moveToDiscardPile(entry DiscardEntry) {
	g.Discards = g.Discards.Plus(entry.Cards)
	if entry.IsFaceDown {
		g.PublicKnowledge.PossibleDiscards = g.PublicKnowledge.PossibleDiscards.Or(g.RemoveFromHand(entry.From, entry.Cards, 0))
		g.PublicKnowledge.TopDiscard = 0
		g.EmitEvent(event.DiscardedHidden, rule.DISCARD6, "{by} discard {amount} of their cards, face down", EventParams{By: entry.From, Amount: entry.Cards.Len()})
		g.EmitPrivateEvent(entry.From.Set(), event.Discarded, rule.DISCARD6, "{by} discard {cards}", EventParams{By: entry.From, Cards: entry.Cards})
		return
	}
	g.PublicKnowledge.PossibleDiscards = g.PublicKnowledge.PossibleDiscards.Or(g.RemoveFromHand(entry.From, entry.Cards, state.Everyone))
	g.PublicKnowledge.Discards = g.PublicKnowledge.Discards.Plus(entry.Cards)
	g.PublicKnowledge.TopDiscard = entry.Cards.First()
	g.EmitEvent(event.Discarded, rule.DISCARD1, "{by} discard {cards}", EventParams{By: entry.From, Cards: entry.Cards})
}

// PostDiscardWindow is the window after a batch has reached the pile. It allows no any-time moves (DISCARD-3).
type PostDiscardWindow Discard

// InputRequest opens the window. Its actions determine the awaited seats.
func (PostDiscardWindow) InputRequest(*Game) InputRequest {
	return InputRequest{Kind: Window, BlocksAnyTimeActions: true}
}

// PromptText names every owner and the face-up cards, and counts the face-down ones.
func (s PostDiscardWindow) PromptText(*Game) PromptText {
	text := PromptText{Rule: rule.DISCARD5, By: s.Batch[0].From}
	for _, entry := range s.Batch {
		text.Factions = text.Factions.With(entry.From)
		if entry.IsFaceDown {
			text.Amount += entry.Cards.Len()
		} else {
			text.Cards = text.Cards.Plus(entry.Cards)
		}
	}
	switch {
	case text.Amount == 0:
		text.Text = "{factions} have discarded {cards}"
	case text.Cards.IsEmpty():
		text.Text = "{factions} have discarded {amount} of their cards, face down"
	default:
		text.Text = "{factions} have discarded {cards}, and {amount} more face down"
	}
	return text
}

// Run does nothing: the cards stay in the pile.
func (PostDiscardWindow) Run(*Game) {}

// ValidateFields implements Validator.
func (s PostDiscardWindow) ValidateFields(g *Game) error {
	var all catalog.Cards
	for _, entry := range s.Batch {
		all = all.Plus(entry.Cards)
	}
	if all.IsEmpty() || !g.Discards.ContainsAll(all) {
		return fmt.Errorf("the batch %v is not in the discard pile", all.List())
	}
	return nil
}
