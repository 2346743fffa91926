package bot_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

func TestDealsDoNotDependOnTheBotsSecrets(t *testing.T) {
	acceptedCounts := map[string]int{}
	forSampledDecisions(t, 9, 2, func(g *engine.Game, f catalog.Faction, rng *rand.Rand) {
		if !g.Prompt().FreeMoment {
			return
		}
		other := g.Seated.Without(f).List()[rng.IntN(g.SeatCount-1)]
		if g.Battle.Combatants().Has(f) {
			other = g.Battle.OpposingSide(f).Faction
		}
		testedBot := bot.New(bot.Levels[rng.IntN(len(bot.Levels))], rng.Uint64())
		twin := determinizedCopy(g, other, rng.Uint64())
		twin.Player(f).Knowledge.MoveCount++

		deal := game.Deal{Seller: other, Buyer: f, Price: rng.IntN(4)}
		if expected, _ := testedBot.ProposeDeal(game.FromEngine(g), f); expected.SellerMove != nil {
			if actual, _ := testedBot.ProposeDeal(game.FromEngine(twin), f); !bytes.Equal(marshalJSON(t, actual), marshalJSON(t, expected)) {
				t.Errorf("at %s, a secret changes the offer %s to %s", g.Prompt().Name, marshalJSON(t, expected), marshalJSON(t, actual))
			}
		}
		role := "buyer"
		if rng.IntN(3) > 0 {
			role = "seller"
			deal = game.Deal{Seller: f, Buyer: other, Price: rng.IntN(1 << rng.IntN(8))}
			twin.Player(f).Spice += 9
		}
		deal.SellerMove = dunetest.GenerateDealTerm(g, deal.Seller, rng)
		deal.SellerMove.Target = deal.Buyer

		answer := testedBot.AnswerDeal(game.FromEngine(g), f, deal)
		if twinAnswer := testedBot.AnswerDeal(game.FromEngine(twin), f, deal); twinAnswer != answer {
			t.Errorf("at %s, a secret changes the answer of %s to %s from %+v to %+v", g.Prompt().Name, f, marshalJSON(t, deal), answer, twinAnswer)
		}
		if answer.IsAccepted == (answer.Reason != "") {
			t.Errorf("at %s, the answer to %s is %+v, expected a reason exactly if it declines", g.Prompt().Name, marshalJSON(t, deal), answer)
		}
		if answer.CounterPrice > 0 {
			acceptedCounts[role+" counter-price"]++
			deal.Price = answer.CounterPrice
			if !testedBot.AcceptsDeal(game.FromEngine(g), f, deal) {
				t.Errorf("at %s, %s declines its own counter-offer %s", g.Prompt().Name, f, marshalJSON(t, deal))
			}
		}
		if answer.IsAccepted && deal.Price > 0 {
			acceptedCounts[role+" "+deal.SellerMove.Verb.String()]++
		}
	})
	for _, kind := range []string{"buyer vouch", "buyer promise", "seller vouch", "seller promise", "buyer counter-price", "seller counter-price"} {
		if acceptedCounts[kind] == 0 {
			t.Errorf("no paid deal was accepted as %q: %v", kind, acceptedCounts)
		}
	}
}
