package dune_test

import (
	"fmt"
	"strings"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
)

// newTwoPlayerGame returns a game that waits for traitors to be kept. A real one would roll game.Dice.
func newTwoPlayerGame() *game.Game {
	g, _, err := dune.New(dune.Config{Factions: []game.Faction{catalog.Atreides, catalog.Fremen}}, game.NoChance{})
	if err == nil {
		_, err = g.Apply(dune.Close(), game.NoChance{})
	}
	if err != nil {
		panic(err)
	}
	return g
}

// A move is put together from an offer and its options, and is refused with the rule that forbids it.
func Example() {
	g := newTwoPlayerGame()
	fmt.Printf("%s %v\n", g.Prompt().Text, g.Prompt().Asked.List())

	move := g.Offers(catalog.Fremen)[0].Move
	options, _ := g.Options(&move)
	fmt.Println(move.Verb, "needs a", options.Next, "out of", len(options.Args[0].Choices))

	move.Leader = catalog.Jamis
	_, err := g.Apply(&move, game.NoChance{})
	fmt.Println(err)

	move.Leader = catalog.Stilgar
	events, _ := g.Apply(&move, game.NoChance{})
	fmt.Println(events[0].Text, events[0].Leader, events[0].VisibleTo(catalog.Atreides))
	// Output:
	// Keep one traitor. If that leader ever fights you, you win the battle [atreides fremen]
	// keep-traitor needs a leader out of 4
	// You were not dealt that Traitor card. (SETUP-4)
	// You keep {leader} as your traitor stilgar false
}

func ExampleViewOf() {
	view := dune.ViewOf(newTwoPlayerGame(), catalog.Fremen)
	own, other := view.Factions[catalog.Fremen], view.Factions[catalog.Atreides]
	fmt.Printf("%v\n", own.Shield.Traitors.List())
	fmt.Println(other.TraitorCount, other.Shield)
	// Output:
	// [dr-wellington-yueh stilgar chani otheym]
	// 4 <nil>
}

func ExampleLoad() {
	saved := string(dune.Save(newTwoPlayerGame()))
	g, _ := dune.Load([]byte(saved))
	fmt.Println(g.Prompt().Name)

	_, err := dune.Load([]byte(strings.Replace(saved, `"reserves":20`, `"reserves":21`, 1)))
	fmt.Println(err)
	// Output:
	// keep-traitor
	// the saved game is damaged: atreides have 21 forces and 0 elite, not 20 and 0
}
