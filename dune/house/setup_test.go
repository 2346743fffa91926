package house_test

import (
	"testing"

	"arrakis/dune/catalog"
)

const (
	twoOwnTraitors  = `[feyd-rautha beast-rabban guild-rep caid]`
	oneOwnTraitor   = `[feyd-rautha burseg guild-rep bashar]`
	setupPosition   = `phase=setup harkonnen={} guild={} emperor={} `
	firstDrawPrefix = `chance.dealt.harkonnen.traitors=`
)

func TestMulligan(t *testing.T) {
	const position = setupPosition + `rules=[harkonnen-mulligan cheap-hero-traitor] `
	runRuleTest(t, "HOUSE-6 HOUSE-48 the four are shuffled back, and Harkonnen are asked again", position+firstDrawPrefix+twoOwnTraitors+` chance.traitors=`+oneOwnTraitor, func(g *testGame) {
		g.Play(`harkonnen mulligan`)
		g.AssertPosition(`harkonnen.traitors=` + oneOwnTraitor + ` guild.traitors=[]`)
		g.AssertPrompt("mulligan", "harkonnen")
		g.AssertRefusedNow("HOUSE-6", `harkonnen mulligan`)
		g.AssertEvent(`kind=mulligan by=harkonnen only=[]`)
		g.AssertView("guild", `harkonnen.shield=null`)
	})
	runRuleTest(t, "HOUSE-6 the Cheap Hero is nobody's leader", position+firstDrawPrefix+`[feyd-rautha cheap-hero guild-rep caid]`, func(g *testGame) {
		g.DeclineUntil("mulligan")
		g.AssertRefusedNow("HOUSE-6", `harkonnen mulligan`)
	})
	runRuleTest(t, "HOUSE-6 Loyalty comes first", position+`rules=[advanced harkonnen-mulligan] ecaz={}`, func(g *testGame) {
		g.DeclineUntil("mulligan")
		g.AssertEvent(`rule=ECAZ-47`)
	})
	runRuleTest(t, "HOUSE-7 any hand is replaced once, by four other cards", setupPosition+`rules=[harkonnen-free-mulligan] `+firstDrawPrefix+oneOwnTraitor, func(g *testGame) {
		g.DeclineUntil("mulligan")
		replaced := g.Player(catalog.Harkonnen).Traitors
		g.Play(`harkonnen mulligan`)
		g.AssertPrompt("keep-traitor", "guild", "emperor")
		if actual := g.Player(catalog.Harkonnen).Traitors; actual.Len() != 4 || actual.Intersects(replaced) {
			t.Errorf("traitors = %v, expected four that are not among %v", actual.List(), replaced.List())
		}
	})
}

func TestHarkonnenTraitorsLast(t *testing.T) {
	runRuleTest(t, "HOUSE-8 Harkonnen draw from the rejects, then mulligan, before Face Dancers", `phase=setup rules=[harkonnen-traitors-last harkonnen-mulligan]
		harkonnen={} guild={} tleilaxu={} chance.dealt={guild.traitors=[zoal feyd-rautha guild-rep blin] harkonnen.traitors=[feyd-rautha guild-rep blin wykk]}`, func(g *testGame) {
		g.DeclineUntil("keep-traitor")
		g.AssertPosition(`harkonnen.traitors=[]`)
		g.Play(`guild keep-traitor leader=zoal`)
		g.AssertPrompt("mulligan", "harkonnen")
		g.AssertPosition(`harkonnen.traitors=[feyd-rautha guild-rep blin wykk] tleilaxu.face_dancers=[]`)
	})
}

func TestIxiansSeeExtraCard(t *testing.T) {
	runRuleTest(t, "HOUSE-9 HOUSE-48 both Harkonnen cards come from the larger draw", `phase=setup rules=[ixians-see-extra-card] ixians={} harkonnen={}
		chance.dealt={ixians={traitors=[feyd-rautha beast-rabban umman-kudu ctair-pilru] cards=[kulon hajr lasgun]} harkonnen.cards=[kulon hajr]}`, func(g *testGame) {
		g.FinishPhase(`ixians keep-traitor leader=feyd-rautha`, `ixians keep-card card=lasgun`)
		g.AssertEvent(`kind=cards-seen cards=[kulon hajr lasgun] only=[ixians]`)
		g.AssertPosition(`ixians.hand=[lasgun] harkonnen.hand=[kulon hajr]`)
	})
}

func TestEarlyDiscoveries(t *testing.T) {
	const position = `rules=[discoveries early-discoveries] harkonnen={} guild={} `
	runRuleTest(t, "HOUSE-10 the bottom half has no Discovery card", position+`phase=setup`, func(g *testGame) {
		g.DeclineUntil("keep-traitor")
		const bottomCount = 11 // of the 21 cards of the base game
		deck := g.SpiceDeck.List()
		for _, card := range deck[len(deck)-bottomCount:] {
			if card == catalog.GreatMaker || card.Info().TokenLocation != 0 {
				t.Errorf("%v is among the last %d cards of %v", card, bottomCount, deck)
			}
		}
	})
	runRuleTest(t, "HOUSE-10 a worm set aside returns without a shuffle", position+`turn=1 phase=spice-blow spice_deck=[shai-hulud old-gap south-mesa red-chasm]`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`spice_deck=[south-mesa red-chasm ...] spice_discard=[old-gap]`)
		if actual := g.SpiceDeck.Len(); actual != 27 {
			t.Errorf("the deck has %d cards, expected all 28 but the one turned", actual)
		}
	})
}
