package dune_test

import (
	"fmt"
	"slices"
	"testing"

	"arrakis/dune/engine"
)

func TestEveryWindowOfferIsRegisteredAsReaction(t *testing.T) {
	playRandomGames(t, 12, func(_ *randomPlayer, g *engine.Game, _ *engine.Move) error {
		_, kind, asked := g.CurrentDecision()
		if kind != engine.Window {
			return nil
		}
		for f := range asked.All() {
			held := g.HeldReactions(f)
			for _, o := range g.Offers(f) {
				if o.AnyTime || o.Declines || o.Refusal != nil {
					continue
				}
				i := slices.IndexFunc(held, func(r engine.Reaction) bool { return r.Label == o.Label && r.Matches(&o.Move) })
				if i < 0 {
					return fmt.Errorf("%q is not offered as a reaction", o.Label)
				}
				if m, _ := g.CompleteReaction(held[i].Move); m == nil || g.ValidateMove(m) != nil {
					return fmt.Errorf("%q is filled in as %v", o.Label, m)
				}
			}
		}
		return nil
	})
}
