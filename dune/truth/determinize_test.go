package truth_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
)

func TestTRUTH17PromiseFactsAreResampled(t *testing.T) {
	const claim = `all=[{` + shipSixToCarthagClaim + `} {any=[{about=hand card=lasgun} {about=hand card=shield}]}]`
	sampleFacts := func(hand string, viewer catalog.Faction) (all []string) {
		g := newTestGame(t, "emperor", `phase=movement emperor={spice=9 hand=[`+hand+`]}`)
		g.askAndAnswer(claim, "yes")
		for seed := range uint64(20) {
			world := g.Clone()
			determinize.Determinize(world, viewer, rand.New(rand.NewPCG(seed, 0)).IntN)
			all = append(all, strings.Join(world.AnswerHistory[0].FactValues, " "))
		}
		return all
	}
	joinDistinct := func(all []string) string {
		set := map[string]bool{}
		for _, facts := range all {
			set[facts] = true
		}
		return strings.Join(slices.Sorted(maps.Keys(set)), ", ")
	}

	withLasgun, withShield := sampleFacts("lasgun", catalog.Atreides), sampleFacts("shield", catalog.Atreides)
	if !slices.Equal(withLasgun, withShield) {
		t.Errorf("the asker's samples depend on the secret:\n%q\n%q", withLasgun, withShield)
	}
	if actual, expected := joinDistinct(withLasgun), "no yes, yes no, yes yes"; actual != expected {
		t.Errorf("facts sampled for the asker are %q, expected %q", actual, expected)
	}
	if actual, expected := joinDistinct(sampleFacts("lasgun", catalog.Emperor)), "yes no"; actual != expected {
		t.Errorf("facts sampled for the promiser are %q, expected %q", actual, expected)
	}
}
