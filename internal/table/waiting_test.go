package table_test

import (
	"flag"
	"strings"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/verb"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

var minGameCount = flag.Int("games", 1, "the minimum number of games that TestWaiting plays")

// minTurnCount is the minimum sample, because one game can be short or full of battles.
const minTurnCount = 36

// waitStats counts how long humans wait. A wait is a round in which the table needs input from at least one
// of them; those who are asked together act together.
type waitStats struct {
	turnCount, waitCount int
	reactionDelays       time.Duration
	countByPrompt        map[string]int
}

// simulatedHumans are six humans who choose as the medium bot does, and use orders as an experienced player would:
// for windows, charity, revival, traitors and advisors, and a bid order for each lot, which counts as a wait.
// They draft no turns.
type simulatedHumans struct {
	*fixture
	stats *waitStats
	bots  table.Bots
}

func (h simulatedHumans) playToEnd() {
	for player := range strings.FieldsSeq(tabletest.AllHumans) {
		h.Execute(player, table.GiveOrder{Kind: autoplay.QuietOrder}, table.GiveOrder{Kind: autoplay.CharityOrder},
			table.GiveOrder{Kind: autoplay.RevivalOrder}, table.GiveOrder{Kind: autoplay.TraitorOrder})
	}
	h.Execute("bene-gesserit", table.GiveOrder{Kind: autoplay.AnswerOrder, PromptName: "accompany", Move: h.ParseMove("bene-gesserit send-advisor to=polar-sink")})
	for current := h.GetTable(); current.Status == store.Playing; current = h.GetTable() {
		awaited := current.SelectFactions(current.IsAwaited)
		delay, isScheduled := h.GetWakeDelay()
		switch {
		case current.IsPaused() || awaited == 0 && !isScheduled:
			h.Fatalf("the game has stopped at %s", h.GetPromptName())
		case awaited == 0:
			h.stats.reactionDelays += delay
			h.stats.countByPrompt["delay at "+h.GetPromptName()]++
			h.Sleep(delay)
		default:
			h.stats.waitCount++
			h.stats.countByPrompt[h.GetPromptName()]++
			h.playRound(current.Game, awaited)
		}
	}
	h.stats.turnCount += h.GetGame().Turn
}

func (h simulatedHumans) playRound(g *game.Game, awaited catalog.Factions) {
	if h.GetPromptName() != "bids" {
		for faction := range awaited.All() {
			h.answerPrompts(faction)
		}
		return
	}
	for faction := range g.Seated.All() {
		if autoplay.TimeIndex(h.GetGame()) == autoplay.TimeIndex(g) {
			h.Execute(faction.String(), table.GiveOrder{Kind: autoplay.BidOrder, Amount: h.findMaxBid(g, faction)})
		}
	}
}

// answerPrompts answers consecutive prompts of one name, such as a shipment and a move, as a single wait.
func (h simulatedHumans) answerPrompts(faction catalog.Faction) {
	player := faction.String()
	turn, promptName := h.GetGame().Turn, h.GetPromptName()
	for h.GetOwnSeat(player).IsAwaited && promptName != "bids" && h.GetPromptName() == promptName && h.GetGame().Turn == turn {
		move, ok := h.bots.ChooseMove(table.BotOptions{Level: bot.Medium}, h.GetGame(), faction)
		if !ok {
			move, _ = h.GetGame().Default(faction)
		}
		h.Execute(player, table.PlayMove{PromptID: h.GetOwnSeat(player).PromptID, Move: move})
	}
}

// findMaxBid returns the highest bid that the bot would make against a rival who keeps raising.
func (h simulatedHumans) findMaxBid(current *game.Game, faction catalog.Faction) int {
	g := current.Clone()
	amount := 0
	for ; g.Engine().HasHandSpace(faction); amount++ {
		g.Auction.HighBid = amount
		g.Auction.HighBidder = g.Enemies(faction).First()
		g.Auction.PassedSeats = g.Seated.Without(faction)
		g.Engine().RunUntilDecision(game.NoChance{})
		if move, ok := h.bots.ChooseMove(table.BotOptions{Level: bot.Medium}, g, faction); !ok || move.Verb != verb.Bid {
			break
		}
	}
	return amount
}

func TestWaiting(t *testing.T) {
	for _, clock := range []table.Clock{tabletest.LiveClock, tabletest.SlowClock} {
		t.Run(clock.Pace, func(t *testing.T) {
			stats := &waitStats{countByPrompt: map[string]int{}}
			gameCount := 0
			for ; gameCount < *minGameCount || stats.turnCount < minTurnCount; gameCount++ {
				f := newFixture(t)
				f.StartWithGame(clock, tabletest.AllHumans, tabletest.NewAdvancedGame(t, byte(gameCount)))
				simulatedHumans{fixture: f, stats: stats, bots: testBots{seed: uint64(gameCount)}}.playToEnd()
			}
			waitsPerTurn := float64(stats.waitCount) / float64(stats.turnCount)
			delayPerTurn := stats.reactionDelays / time.Duration(stats.turnCount)
			t.Logf("%d games, %d turns: %.1f waits and %s of reaction delays a turn\n%v",
				gameCount, stats.turnCount, waitsPerTurn, delayPerTurn.Round(time.Second/10), stats.countByPrompt)
			if waitsPerTurn > 45 || delayPerTurn > time.Minute {
				t.Errorf("a turn has %.1f waits and %s of reaction delays; the limits are 45 and 1m", waitsPerTurn, delayPerTurn)
			}
		})
	}
}
