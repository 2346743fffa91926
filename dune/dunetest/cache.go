package dunetest

import (
	"strings"

	"arrakis/dune/catalog"
)

// WithEmptyCache returns position with every Richese card and Karama that it does not mention removed from the game.
// Richese can then be seated in a test without holding a cache auction.
func WithEmptyCache(position string) string {
	removed := catalog.RicheseCache().Plus(catalog.TreacheryDeck(0).And(catalog.Karama.Copies()))
	for card := range removed.Distinct().All() {
		for range strings.Count(position, card.String()) {
			removed = removed.Without(card)
		}
	}
	return position + " treachery_removed=" + FormatJSON(removed)
}
