package engine_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

func TestDiscardWindowPromptText(t *testing.T) {
	faceUp := engine.DiscardEntry{From: catalog.Emperor, Cards: catalog.Lasgun.Set()}
	faceDown := engine.DiscardEntry{From: catalog.Guild, Cards: catalog.Hajr.Set(), IsFaceDown: true}
	for expectedText, batch := range map[string][]engine.DiscardEntry{
		"{factions} have discarded {cards}":                              {faceUp},
		"{factions} have discarded {amount} of their cards, face down":   {faceDown},
		"{factions} have discarded {cards}, and {amount} more face down": {faceUp, faceDown},
	} {
		actual := engine.PostDiscardWindow{Batch: batch}.PromptText(nil)
		if actual.Text != expectedText || actual.Factions.Len() != len(batch) {
			t.Errorf("PromptText() = %+v, expected %q with %d factions", actual, expectedText, len(batch))
		}
		if actual.Cards.Has(catalog.Hajr) || actual.Cards.Has(catalog.Lasgun) == batch[0].IsFaceDown {
			t.Errorf("%q names %v, expected only the face-up cards", expectedText, actual.Cards.List())
		}
	}
}
