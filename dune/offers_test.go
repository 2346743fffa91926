package dune_test

import (
	"fmt"
	"slices"
	"testing"

	"arrakis/dune/engine"
)

func TestAlwaysCompletableActionHasLegalMoveWhenOffered(t *testing.T) {
	playRandomGames(t, 6, func(_ *randomPlayer, g *engine.Game, _ *engine.Move) error {
		for f := range g.Seated.All() {
			var completable []*engine.Action
			g.Random(f, nil, func(a *engine.Action) bool {
				if a.AlwaysCompletable {
					completable = append(completable, a)
				}
				return false
			})
			for _, a := range completable {
				offered := slices.ContainsFunc(g.Offers(f), func(o engine.Offer) bool { return o.Label == a.Label && o.Refusal == nil })
				_, possible := g.Random(f, func(int) int { return 0 }, func(other *engine.Action) bool { return other == a })
				if offered != possible {
					return fmt.Errorf("%q for %s: offered %t, possible %t", a.Label, f, offered, possible)
				}
			}
		}
		return nil
	})
}
