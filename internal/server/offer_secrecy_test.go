package server_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
	"arrakis/internal/server"
	"arrakis/internal/table"
)

// offerTwins are two games that differ only in the secrets of a bot, to which the Harkonnen make offers at the step stepName.
type offerTwins struct {
	position, stepName string
	bot                catalog.Faction
	// probes are offered before the generated promises, each with the answer yes.
	probes []engine.Claim
}

const (
	richBuyer             = "harkonnen={spice=900 hand=[baliset] forces={carthag:11=3}} guild={hand=[kulon]} "
	shipmentWithRichBuyer = "phase=movement " + richBuyer
	battleWithRichBuyer   = battlePhase + richBuyer
)

// buildFactProbe returns a promise that can be kept only if fact is true.
func buildFactProbe(fact engine.Claim) []engine.Claim {
	impossible := engine.Claim{About: truth.AboutShipment, Territory: board.TueksSietch, Amount: catalog.ForcesPerFaction}
	return []engine.Claim{{Any: []engine.Claim{fact, impossible}}}
}

var offerTwinsBySecret = map[string]offerTwins{
	"SECRET-3 spice": {
		shipmentWithRichBuyer + "emperor={spice=<5|19>}", "turn", catalog.Emperor,
		buildFactProbe(engine.Claim{About: truth.AboutSpice, Comparison: truth.AtLeast, Amount: 10}),
	},
	"SECRET-4 a pledge": {shipmentWithRichBuyer + "emperor={spice=9 ally=fremen pledge=<0|9>} fremen={}", "turn", catalog.Emperor, nil},
	"SECRET-5 a hand": {
		shipmentWithRichBuyer + "emperor={spice=5 hand=[<lasgun|jubba-cloak>] forces={arrakeen:10=2}}", "turn", catalog.Emperor,
		buildFactProbe(engine.Claim{About: truth.AboutHand, Card: catalog.Lasgun}),
	},
	"SECRET-5 a hand in battle": {
		battleWithRichBuyer + "emperor={spice=5 hand=[<chaumas shield|crysknife snooper>] forces={carthag:11=4}}", "plans", catalog.Emperor,
		[]engine.Claim{{About: truth.AboutWeapon, Card: catalog.Chaumas}},
	},
	"SECRET-11 a traitor": {
		shipmentWithRichBuyer + "emperor={spice=5 traitors=[<feyd-rautha|beast-rabban>]}", "turn", catalog.Emperor,
		buildFactProbe(engine.Claim{About: truth.AboutTraitor, Leader: catalog.FeydRautha}),
	},
	"SECRET-12 the prediction": {
		shipmentWithRichBuyer + "bene-gesserit={spice=5 prediction={faction=<guild|harkonnen> turn=<1|7>}}", "turn", catalog.BeneGesserit,
		buildFactProbe(engine.Claim{About: truth.AboutPrediction, Faction: catalog.Guild}),
	},
	"Face Dancers": {
		shipmentWithRichBuyer + "tleilaxu={spice=5 face_dancers=[<feyd-rautha|beast-rabban>]}", "turn", catalog.Tleilaxu,
		buildFactProbe(engine.Claim{About: truth.AboutFaceDancer, Leader: catalog.FeydRautha}),
	},
}

// generateDeals returns the probes and random deals in both directions. It never pays for the bot's hand.
func (c offerTwins) generateDeals(g *game.Game, seed uint64) (deals []table.OfferDeal) {
	for _, claim := range c.probes {
		gives := &game.Move{Verb: verb.Promise, Claim: &claim, Answer: engine.AnswerYes}
		deals = append(deals, table.OfferDeal{Seller: c.bot, Buyer: catalog.Harkonnen, Price: 90, SellerMove: gives})
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	for range 40 {
		deal := table.OfferDeal{Seller: c.bot, Buyer: catalog.Harkonnen, Price: rng.IntN(1 << rng.IntN(8))}
		if rng.IntN(3) == 0 {
			deal = table.OfferDeal{Seller: catalog.Harkonnen, Buyer: c.bot, Price: rng.IntN(3)}
		}
		deal.SellerMove = dunetest.GenerateDealTerm(g.Engine(), deal.Seller, rng)
		if deal.Seller == c.bot && deal.SellerMove.Option == "hand" {
			deal.Price = min(deal.Price, 2*g.Player(c.bot).Hand.Len())
		}
		deals = append(deals, deal)
	}
	return deals
}

// recordOffers returns the responses and frames, with their times, that the Harkonnen receive in one of the games.
func (c offerTwins) recordOffers(t *testing.T, variant int, seed uint64) (text string) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(liveClock, selectVariant(c.position, variant), c.bot)
		received := f.recordUpdates("harkonnen")
		start := time.Now()
		for f.loadGame().Prompt().Name != c.stepName {
			if time.Since(start) > time.Minute {
				f.Fatalf("the game did not reach step %q", c.stepName)
			}
			if !f.loadGame().Prompt().Asked.Has(c.bot) {
				f.playDefaultMove()
			}
			f.advanceClock(100 * time.Millisecond)
		}
		for _, deal := range c.generateDeals(f.loadGame(), seed) {
			response := f.sendRequest("harkonnen", http.MethodPost, f.tablePath+"/offers", deal)
			received.addEntry(fmt.Sprint("response ", response.Code, response.Header()), response.Body.Bytes())
		}
		text = received.String()
	})
	return text
}

func TestOffersCannotTellABotsTwinGamesApart(t *testing.T) {
	var seed uint64
	for _, name := range slices.Sorted(maps.Keys(offerTwinsBySecret)) {
		seed++
		t.Run(name, func(t *testing.T) {
			first, second := offerTwinsBySecret[name].recordOffers(t, 0, seed), offerTwinsBySecret[name].recordOffers(t, 1, seed)
			if difference := describeDifference(first, second); difference != "" {
				t.Errorf("the Harkonnen can tell the games apart:\n%s", difference)
			}
			for _, expected := range []string{"No deal", `"counter":true`, `"promised"`} {
				if !strings.Contains(first, expected) {
					t.Errorf("the transcript does not contain %q", expected)
				}
			}
		})
	}
}
