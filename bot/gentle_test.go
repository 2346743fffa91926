package bot_test

import (
	"math/rand/v2"
	"testing"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

// playGuidedGame deals a guided game as a table does, and plays it until targetTurn or its end.
// It returns the turn reached. A bot of playerLevel plays the Atreides.
func playGuidedGame(t *testing.T, source *rand.PCG, playerLevel bot.Level, targetTurn int) int {
	factions := enum.SetBelow(catalog.Ixians).List()
	chance := engine.Dice(source)
	rand.New(source).Shuffle(len(factions), func(i, j int) { factions[i], factions[j] = factions[j], factions[i] })
	g, _, err := dune.New(dune.Config{Factions: factions}, chance)
	if err != nil {
		t.Fatal(err)
	}
	var table bot.Table
	for _, faction := range factions {
		level := bot.Gentle
		if faction == catalog.Atreides {
			level = playerLevel
		}
		table.SetBot(faction, bot.New(level, source.Uint64()))
	}
	g.EventsDisabled = true
	for !g.Over() && g.Turn < targetTurn {
		if _, err := table.PlayMove(t.Context(), g.Engine(), chance); err != nil {
			t.Fatal(err)
		}
	}
	return g.Turn
}

// Medium follows every hint, easy makes a beginner's mistakes, and random makes any legal move.
func TestGuidedGamesReachTurnFour(t *testing.T) {
	const targetTurn, seed = 4, 9001 // no tuning used this seed
	gameCount := 200 * *gameMultiplier
	for _, playerLevel := range []bot.Level{bot.Medium, bot.Easy, bot.Random} {
		reachedCount := 0
		for index := range gameCount {
			if playGuidedGame(t, rand.NewPCG(seed, uint64(index)), playerLevel, targetTurn) == targetTurn {
				reachedCount++
			}
		}
		t.Logf("%s player: %d of %d games reach turn %d", playerLevel, reachedCount, gameCount, targetTurn)
		if reachedCount*20 < gameCount*19 {
			t.Errorf("with a %s player, fewer than 19 of 20 games reach turn %d", playerLevel, targetTurn)
		}
	}
}

// web/src/learn/advice.ts states these prices.
func TestHintsMatchTheGuidesPrices(t *testing.T) {
	for _, testCase := range []struct {
		bidder        catalog.Faction
		hand, lot     string
		expectedLimit int
	}{
		{catalog.Atreides, "", "shield", 6},
		{catalog.Atreides, "", "chaumas", 6},
		{catalog.Atreides, "snooper", "shield", 4},
		{catalog.Atreides, "shield", "shield", 2},
		{catalog.Atreides, "", "baliset", 0},
		{catalog.Emperor, "", "shield", 6},
		{catalog.Emperor, "chaumas snooper", "shield", 3},
	} {
		g := dunetest.NewGame(t, "phase=bidding treachery_deck=["+testCase.lot+"] "+testCase.bidder.String()+"={spice=10 hand=["+testCase.hand+"]} guild={spice=20}")
		g.DeclineUntil("bids")
		actualLimit := 0
		for standingBid := range 10 {
			g.Auction.HighBid = standingBid
			if move, _ := bot.New(bot.Medium, 1).ChooseMove(t.Context(), game.FromEngine(g.Game), testCase.bidder); move.Verb == verb.Bid {
				actualLimit = move.Amount
			}
		}
		if actualLimit != testCase.expectedLimit {
			t.Errorf("%s holding [%s] bids up to %d for %s, expected %d", testCase.bidder, testCase.hand, actualLimit, testCase.lot, testCase.expectedLimit)
		}
	}
}
