package dune_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"arrakis/dune"
	"arrakis/dune/codec"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// Games that one cache has loaded share memory, so playing one must not change what the cache loads next.
func TestLoadWithCacheRestoresEverySave(t *testing.T) {
	cache := new(codec.DecodeCache)
	chance := engine.Dice(rand.NewPCG(1, 1))
	playRandomGames(t, 1, func(_ *randomPlayer, g *engine.Game, m *engine.Move) error {
		expected := dune.Save(game.FromEngine(g))
		for range 2 {
			loaded, err := dune.LoadWithCache(expected, cache)
			if err != nil {
				return err
			}
			if actual := dune.Save(loaded); !bytes.Equal(actual, expected) {
				return fmt.Errorf("LoadWithCache returned %s, expected %s", actual, expected)
			}
			if _, err := loaded.Apply(new(*m), chance); err != nil {
				return err
			}
		}
		return nil
	})
}
