package partial_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/partial"
)

func parsePosition(t *testing.T, text string) *partial.Position {
	t.Helper()
	var position partial.Position
	if err := dune.Rules().Codec().Decode([]byte(text), &position); err != nil {
		t.Fatal(err)
	}
	return &position
}

func startGame(t *testing.T, position *partial.Position, seed uint64) *game.Game {
	t.Helper()
	g, err := position.Start(engine.Dice(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := dune.Load(dune.Save(g))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestImpossiblePositionNamesItsCause(t *testing.T) {
	const template = `{"position":{"phase":"bidding","factions":{"atreides":{"seat":2,ATREIDES},
		"guild":{"seat":5,"hand":["lasgun"],"forces":{"carthag:11":1}},"emperor":{"seat":8,"forces":{"carthag:11":1}}}},"unknown_cards":{"atreides":2}}`
	for fields, expected := range map[string]string{
		`"forces":{"arrakeen:10":15,"tanks":6}`:    "atreides own 20 forces under these rules, but the position has 21",
		`"forces":{"arrakeen:10":127,"tanks":127}`: "the position has 254",
		`"elite":{"arrakeen:10":1}`:                "atreides own 0 elite forces",
		`"forces":{"carthag:11":1}`:                "cannot be in carthag, which two other factions occupy",
		`"hand":["baliset","kulon","hajr"]`:        "atreides hold 5 Treachery cards, but their hand limit is 4",
		`"hand":["lasgun"]`:                        "lasgun is in more places",
		`"ally":"guild"`:                           "their ally is not allied with them",
	} {
		_, err := parsePosition(t, strings.Replace(template, "ATREIDES", fields, 1)).Start(engine.NoChance{})
		if err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%s: error %v, expected %q", fields, err, expected)
		}
	}
}

func TestUnspecifiedSecretsAreDealtAndListedOnesAreKept(t *testing.T) {
	position := parsePosition(t, `{"position":{"rules":["advanced"],"turn":3,"phase":"bidding","treachery_deck":["hajr"],"spice_deck":["red-chasm"],"factions":{
		"atreides":{"seat":2,"hand":["lasgun"],"traitors":["stilgar"]},"harkonnen":{"seat":5,"traitors":["chani"]},"bene-gesserit":{"seat":8},
		"fremen":{"seat":11},"tleilaxu":{"seat":14}}},"unknown_cards":{"atreides":2,"harkonnen":5}}`)
	samples := map[string]map[any]bool{}
	for seed := range uint64(12) {
		g := startGame(t, position, seed)
		atreides, harkonnen, prediction := g.Player(catalog.Atreides), g.Player(catalog.Harkonnen), g.Player(catalog.BeneGesserit).Prediction
		actual := [...]int{atreides.Hand.Len(), harkonnen.Hand.Len(), atreides.Traitors.Len(), harkonnen.Traitors.Len(), g.Player(catalog.Tleilaxu).FaceDancers.Len()}
		if expected := [...]int{3, 5, 1, 4, 3}; actual != expected {
			t.Errorf("hand, traitor and Face Dancer counts = %v, expected %v", actual, expected)
		}
		if !atreides.Hand.Has(catalog.Lasgun) || atreides.Traitors.First().String() != "stilgar" || g.Deck.List()[0] != catalog.Hajr || g.SpiceDeck.List()[0].String() != "red-chasm" {
			t.Errorf("seed %d moved a listed piece", seed)
		}
		for name, value := range map[string]any{
			"hand": harkonnen.Hand, "traitor": g.Player(catalog.Fremen).Traitors, "deck": g.Deck.List()[1], "Spice deck": g.SpiceDeck.List()[1],
			"predicted faction": prediction.Faction, "predicted turn": prediction.Turn, "storm card": g.StormCard,
		} {
			if samples[name] == nil {
				samples[name] = map[any]bool{}
			}
			samples[name][value] = true
		}
	}
	for name, values := range samples {
		if len(values) < 3 {
			t.Errorf("the %s has only the values %v", name, values)
		}
	}
}

func TestOpeningHasNoSecretsAndPlaysOn(t *testing.T) {
	const baseFactions = `"atreides":{"seat":2},"bene-gesserit":{"seat":5},"emperor":{"seat":8},"fremen":{"seat":11},"guild":{"seat":14},"harkonnen":{"seat":17}`
	const expansionFactions = `"ixians":{"seat":2},"tleilaxu":{"seat":5},"choam":{"seat":8},"richese":{"seat":11},"ecaz":{"seat":14},"moritani":{"seat":17}`
	const modules = `"advanced","tech-tokens","leader-skills","stronghold-cards","homeworlds","nexus-cards","discoveries"`
	for _, fields := range [][2]string{{``, baseFactions}, {`"second-edition"`, baseFactions}, {modules, baseFactions}, {modules, expansionFactions}} {
		reference, err := parsePosition(t, `{"position":{"phase":"storm","rules":[`+fields[0]+`],"factions":{`+fields[1]+`}}}`).NewReferenceGame()
		if err != nil {
			t.Fatal(err)
		}
		opening := partial.BuildOpening(reference)
		if opening.HasSecrets() {
			t.Errorf("%v: the opening has secrets", fields)
		}
		for _, turn := range []int{1, 4} {
			opening.Listed.Turn = turn
			g := startGame(t, &opening, 1)
			if bytes.Equal(dune.Save(g), dune.Save(startGame(t, &opening, 2))) {
				t.Errorf("%v: two seeds give the same deal", fields)
			}
			playTurnByDefault(t, g)
		}
	}
}

func playTurnByDefault(t *testing.T, g *game.Game) {
	t.Helper()
	chance := engine.Dice(rand.NewPCG(1, 1))
	for turn := g.Turn; g.Turn == turn && !g.Over(); {
		move := *dune.Close()
		if prompt := g.Prompt(); prompt.Kind == engine.Required || prompt.Kind == engine.Optional {
			move, _ = g.Default(prompt.Asked.First())
		}
		if _, err := g.Apply(&move, chance); err != nil {
			t.Fatal(err)
		}
	}
}
