package bot_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"testing"

	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

var gameMultiplier = flag.Int("long", 1, "play this many times more games")

// forSampledDecisions plays gameCount games of mixed rules, and calls visit before one move in interval with the faction
// that moves, or a random one if a window closes.
func forSampledDecisions(t *testing.T, gameCount, interval int, visit func(g *engine.Game, f catalog.Faction, rng *rand.Rand)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	for index := range gameCount * *gameMultiplier {
		match := sim.Match{
			RuleSetName: [...]string{"advanced", "everything", "random"}[index%3], Seed: 7, GameNumber: index, ValidatesState: true,
			GetContender: sim.UseBots(func(seat int, seed uint64) *bot.Bot {
				return bot.New([...]bot.Level{bot.Medium, bot.Medium, bot.Random}[seat%3], seed)
			}),
			BeforeMove: func(g *engine.Game, m *engine.Move) {
				if rng.IntN(interval) != 0 {
					return
				}
				f := m.By
				if f == 0 {
					f = g.Players[rng.IntN(g.SeatCount)].Faction
				}
				visit(g, f, rng)
			},
		}
		if failure := match.Play(t.Context()).Failure; failure != nil {
			t.Error(failure)
		}
	}
}

func determinizedCopy(g *engine.Game, f catalog.Faction, seed uint64) *engine.Game {
	twin := g.Clone()
	determinize.Determinize(twin, f, rand.New(rand.NewPCG(seed, 0)).IntN)
	return twin
}

func marshalJSON(t *testing.T, value any) []byte {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestDeterminizedGameIsValidAndHasTheSameView(t *testing.T) {
	changedCount := 0
	forSampledDecisions(t, 6, 12, func(g *engine.Game, f catalog.Faction, rng *rand.Rand) {
		twin := determinizedCopy(g, f, rng.Uint64())
		if err := twin.CheckInvariants(); err != nil {
			t.Errorf("at %s, determinized for %s: %v", g.Prompt().Name, f, err)
		}
		if expected, actual := marshalJSON(t, dune.ViewOf(game.FromEngine(g), f)), marshalJSON(t, dune.ViewOf(game.FromEngine(twin), f)); !bytes.Equal(expected, actual) {
			t.Errorf("at %s, the view of %s differs: %s", g.Prompt().Name, f, formatFirstDifference(expected, actual))
		}
		if opponent := g.NextFaction(f); twin.Player(opponent).Hand != g.Player(opponent).Hand {
			changedCount++
		}
	})
	if changedCount < 100 {
		t.Errorf("an opponent's hand changed %d times, expected at least 100", changedCount)
	}
}

func formatFirstDifference(expected, actual []byte) string {
	offset := 0
	for offset < min(len(expected), len(actual)) && expected[offset] == actual[offset] {
		offset++
	}
	excerpt := func(text []byte) string { return "\n  " + string(text[max(0, offset-150):min(len(text), offset+100)]) }
	return excerpt(expected) + excerpt(actual)
}

func TestNoLevelReadsASecret(t *testing.T) {
	for _, level := range bot.Levels {
		t.Run(string(level), func(t *testing.T) {
			interval := map[bot.Level]int{bot.Brutal: 4}[level] + 1
			forSampledDecisions(t, 6, interval, func(g *engine.Game, f catalog.Faction, rng *rand.Rand) {
				twin := determinizedCopy(g, f, rng.Uint64())
				b := bot.New(level, rng.Uint64())
				for other := range g.Seated.Without(f).All() {
					// The lower levels do not add up what others have paid, and nobody can for the Ecaz homeworld (HOME-65).
					if level == bot.Easy || level == bot.Medium || other == catalog.Ecaz && g.UsesOption(catalog.Homeworlds) && level != bot.Random {
						twin.Player(other).Spice += 9
					}
				}
				b.PlayoutLimit = 4
				move, _ := b.ChooseMove(t.Context(), game.FromEngine(g), f)
				twinMove, _ := b.ChooseMove(t.Context(), game.FromEngine(twin), f)
				if expected, actual := marshalJSON(t, move), marshalJSON(t, twinMove); !bytes.Equal(expected, actual) {
					t.Errorf("at %s, a secret turns %s into %s", g.Prompt().Name, expected, actual)
				}
				offer, _ := b.ProposeDeal(game.FromEngine(g), f)
				twinOffer, _ := b.ProposeDeal(game.FromEngine(twin), f)
				if expected, actual := marshalJSON(t, offer), marshalJSON(t, twinOffer); !bytes.Equal(expected, actual) {
					t.Errorf("at %s, a secret turns the offer %s into %s", g.Prompt().Name, expected, actual)
				}
			})
		})
	}
}

func TestSampledWorldLetsEcazPayWhatItHasCommitted(t *testing.T) {
	g := dunetest.NewGame(t, `rules=[advanced homeworlds] phase=battle ecaz={spice=14 forces={carthag:11=14}} guild={hand=[karama] forces={carthag:11=3}} fremen={}`)
	g.DeclineUntil("pick-battle")
	g.PlayAndStop(`ecaz battle territory=carthag target=guild`)
	g.DeclineUntil("plans")
	g.PlayAndStop(`ecaz plan leader=sanya-ecaz dial=14 spice=14`, `guild plan leader=guild-rep dial=0`)
	g.DeclineUntil("traitors")
	world := bot.New(bot.Hard, 1).SampleWorld(game.FromEngine(g.Game), catalog.Guild)
	if _, err := dune.Load(dune.Save(world)); err != nil || world.Player(catalog.Ecaz).Spice != 14 {
		t.Errorf("Ecaz has %d spice for a plan of 14, and loading gives %v", world.Player(catalog.Ecaz).Spice, err)
	}
}
