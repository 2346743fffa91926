package secondedition_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/verb"
)

func TestStormForecast(t *testing.T) {
	const position = `phase=storm storm=4 atreides.seat=11 fremen.seat=14 `
	for nextCard, expected := range map[string][]int{"3": {7, 8, 9}, "next-marker": {11}, "zero": nil, "dial": nil} {
		runRuleTest(t, "SE-87 only the Fremen foresee "+nextCard, position+`storm_card=2 chance.storm_card=`+nextCard, func(g *testGame) {
			g.FinishPhase()
			if diff := cmp.Diff(expected, g.View("fremen").StormForecast); diff != "" {
				t.Errorf("the Fremen's forecast (-expected +actual):\n%s", diff)
			}
			if actual := g.View("atreides").StormForecast; actual != nil {
				t.Errorf("the Atreides' forecast is %v, expected none", actual)
			}
		})
	}
}

func TestOffersNameTheirPayingCards(t *testing.T) {
	runRuleTest(t, "SE-81 a Solaris buys, and a Karama does not", `phase=bidding atreides={spice=5 hand=[karama solaris]} guild={}`, func(g *testGame) {
		g.DeclineUntil("bids")
		var actual catalog.Cards
		for _, offer := range g.View("atreides").Offers {
			if offer.Move.Verb == verb.Karama && offer.Move.Use == engine.KaramaUseBuy {
				actual = offer.PayingCards
			}
		}
		if actual != catalog.Solaris.Set() {
			t.Errorf("the paying cards are %v, expected one Solaris", actual)
		}
	})
}

func TestSpiceStrengthChoicesStateTheirPrice(t *testing.T) {
	const position = `phase=battle guild={spice=5 ally=emperor forces.arrakeen:10=8} harkonnen.forces.arrakeen:10=1 emperor.ally=guild`
	runRuleTest(t, "SE-41 SE-62 for the Emperor's ally", position, func(g *testGame) {
		g.Play(`guild battle territory=arrakeen target=harkonnen`)
		g.DeclineUntil("plans")
		options, refusal := g.Options(g.MustParseMove(`guild plan dial=8 leader=ertun weapon=null defense=null`))
		if refusal != nil {
			t.Error(refusal)
			return
		}
		var actual [][]string
		for _, choice := range options.Args[len(options.Args)-1].Choices {
			actual = append(actual, append([]string{choice.Label}, choice.Notes...))
		}
		expected := [][]string{{"None"}, {"+1", "1 spice", "dial 2+"}, {"+2", "2 spice", "dial 4+"}, {"+3", "4 spice", "dial 8+"}}
		if diff := cmp.Diff(expected, actual); diff != "" {
			t.Errorf("the choices (-expected +actual):\n%s", diff)
		}
	})
}

func TestMoveFormHasNoAdditionalGroups(t *testing.T) {
	runRuleTest(t, "SE-34 the destination follows the count", `phase=movement atreides.forces={old-gap:9=1 old-gap:10=1} emperor={}`, func(g *testGame) {
		g.DeclineUntil("turn")
		options, _ := g.Options(g.MustParseMove(`atreides move from=old-gap:9 forces=1`))
		if options.Next != "to" {
			t.Errorf("the next argument is %q, expected \"to\"", options.Next)
		}
	})
}

func TestReactionsOmitTheFirstEditionsWorm(t *testing.T) {
	runRuleTest(t, "SE-71 one special power can be ordered", `phase=bidding fremen.hand=[karama] emperor={}`, func(g *testGame) {
		var actual []string
		for _, reaction := range g.HeldReactions(catalog.Fremen) {
			if reaction.Move.Use == engine.KaramaUseSpecial {
				actual = append(actual, reaction.Label)
			}
		}
		if diff := cmp.Diff([]string{"Special Karama: call a worm"}, actual); diff != "" {
			t.Errorf("the special reactions (-expected +actual):\n%s", diff)
		}
	})
}

func TestQuestionsUseTheEditionsNames(t *testing.T) {
	runRuleTest(t, "SE-7 Iakin Nefud", `phase=bidding atreides.hand=[truthtrance] harkonnen={}`, func(g *testGame) {
		g.Play(`atreides play card=truthtrance`, `atreides ask target=harkonnen claim={about=traitor leader=captain-iakin-nefud}`)
		g.AssertEvent(`kind=question quote="Is it true that Iakin Nefud is your traitor?"`)
	})
}

func TestPrescienceLabelsTheAnswerAsASum(t *testing.T) {
	const position = `phase=battle atreides={spice=5 forces={arrakeen:10=3}} guild={spice=5 forces={arrakeen:10=3}}`
	runRuleTest(t, "SE-52 the field names the sum", position, func(g *testGame) {
		g.Play(`atreides battle territory=arrakeen target=guild`, `atreides prescience option=dial`)
		g.DeclineUntil("foretell")
		options, _ := g.Options(&engine.Move{By: catalog.Guild, Verb: verb.Reveal})
		if actual, expected := options.Args[0].Label, "Dial plus spice strength"; actual != expected {
			t.Errorf("the label is %q, expected %q", actual, expected)
		}
	})
}
