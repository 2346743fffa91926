// Command library shows the engine used by itself: it plays a game of random moves, saves and loads
// it at every turn, and prints how it ended.
package main

import (
	"fmt"
	"log"
	"math/rand/v2"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
)

func main() {
	if err := playGame(rand.Uint64()); err != nil {
		log.Fatal(err)
	}
}

func playGame(seed uint64) error {
	chance := game.Dice(rand.NewPCG(seed, 1))
	random := rand.New(rand.NewPCG(seed, 2))
	config := dune.Config{
		Rules:    catalog.Advanced.Set(),
		Factions: []game.Faction{catalog.Atreides, catalog.Harkonnen, catalog.Fremen, catalog.Emperor},
	}
	g, _, err := dune.New(config, chance)
	for err == nil && !g.Over() {
		turn := g.Turn
		_, err = g.Apply(chooseMove(g, random), chance)
		if err == nil && g.Turn > turn {
			g, err = dune.Load(dune.Save(g))
		}
	}
	if err != nil {
		return err
	}
	for _, f := range config.Factions {
		own := dune.ViewOf(g, f).Factions[f]
		fmt.Printf("%s end with %d spice and %d forces in the tanks\n", f.Sheet().Name, own.Shield.Spice, own.Tanks.Count())
	}
	fmt.Printf("Won on turn %d by %v\n", g.Turn, g.Winners.List())
	return nil
}

// chooseMove answers the prompt: at random, or by default. Nobody reacts in a window, so the table closes it.
func chooseMove(g *game.Game, random *rand.Rand) *game.Move {
	prompt := g.Prompt()
	if prompt.Kind == game.Window || prompt.Kind == game.Pause {
		return dune.Close()
	}
	f := prompt.Asked.First()
	m, ok := g.Random(f, random.IntN, func(a *game.Action) bool { return !a.AnyTime() })
	if !ok || random.IntN(3) == 0 {
		m, _ = g.Default(f)
	}
	return &m
}
