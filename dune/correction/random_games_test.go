package correction_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/correction"
	"arrakis/dune/determinize"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/dune/preset"
	"arrakis/dune/state"
)

var gameCount = flag.Int("games", 3, "the number of random games")

// maxMoveCount is far more moves than a random game needs.
const maxMoveCount = 30000

var allKinds = []correction.Kind{
	correction.MoveForces, correction.ChangeSpice, correction.ChangeSpiceAt, correction.MoveStorm,
	correction.KillLeader, correction.ReviveLeader, correction.RecoverDiscard, correction.DiscardCard,
}

func pickRandom[T any](random *rand.Rand, items []T) (item T) {
	if len(items) > 0 {
		item = items[random.IntN(len(items))]
	}
	return item
}

// generateCorrection names real pieces, hidden ones included, so that it is often accepted and also tests the refusals.
func generateCorrection(g *engine.Game, random *rand.Rand) *correction.Correction {
	faction := pickRandom(random, g.Seated.List())
	player := g.Player(faction)
	return &correction.Correction{
		Kind: pickRandom(random, allKinds), Faction: faction, Reason: "test",
		Troops: state.Troops{Forces: int8(random.IntN(4)), Elite: int8(random.IntN(5) / 4)},
		From:   pickRandom(random, append(player.Locations.List(), board.Reserves, board.Tanks)),
		To:     pickRandom(random, append(g.ValidLocations().List(), board.Reserves, board.Reserves, board.Tanks)),
		Amount: random.IntN(25) - 12, Sector: random.IntN(board.NumSectors + 1),
		Leader: pickRandom(random, g.AllLeaders().List()), IsFaceDown: random.IntN(2) == 0,
		Card: pickRandom(random, slices.Concat(pickRandom(random, []catalog.Cards{player.Hand, g.Discards}).List(), []catalog.Card{0})),
	}
}

// newTwin returns a game that looks like g to a spectator, with other secrets.
func newTwin(g *engine.Game, random *rand.Rand) *engine.Game {
	twin := g.Clone()
	determinize.Determinize(twin, 0, random.IntN)
	for player := range twin.AllPlayers() {
		if !twin.IsSpicePublic() {
			player.Spice += random.IntN(9)
		}
		for leader := range player.Leaders.All() {
			twin.DeathCounts[leader] = uint8(random.IntN(3))
		}
	}
	return twin
}

// describeForSpectator returns everything that a spectator learns from the results of correction.Apply.
func describeForSpectator(corrected *engine.Game, events []engine.Event, err error) string {
	if err != nil {
		return err.Error()
	}
	events = slices.DeleteFunc(slices.Clone(events), func(e engine.Event) bool { return !e.VisibleTo(0) })
	return dunetest.FormatJSON(events) + dunetest.FormatJSON(dune.ViewOf(game.FromEngine(corrected), 0))
}

func describeFirstDifference(a, b string) string {
	index := 0
	for index < min(len(a), len(b)) && a[index] == b[index] {
		index++
	}
	start := max(0, index-80)
	return fmt.Sprintf("\n%.200s\n%.200s", a[start:], b[start:])
}

// applyRandomCorrection returns g after a random correction, and its kind if it was accepted.
func applyRandomCorrection(g *engine.Game, random *rand.Rand) (*engine.Game, correction.Kind, error) {
	c := generateCorrection(g, random)
	chanceSeed := random.Uint64()
	corrected, events, err := correction.Apply(g, c, engine.Dice(rand.NewPCG(chanceSeed, 0)))
	actual := describeForSpectator(correction.Apply(newTwin(g, random), c, engine.Dice(rand.NewPCG(chanceSeed, 0))))
	if expected := describeForSpectator(corrected, events, err); actual != expected {
		return nil, "", fmt.Errorf("%s reveals a secret: %s", dunetest.FormatJSON(c), describeFirstDifference(actual, expected))
	}
	if errors.As(err, new(*engine.Refusal)) {
		return g, "", nil
	}
	if err == nil {
		_, err = dunetest.RoundTrip(corrected)
	}
	for _, e := range events {
		err = errors.Join(err, dunetest.CheckTemplate(e.Text, e.EventParams))
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", dunetest.FormatJSON(c), err)
	}
	return corrected, c.Kind, nil
}

func checkJudgement(g *engine.Game) error {
	judged, _, err := correction.Judge(g, g.Seated.First().Set(), "test")
	if err != nil {
		return err
	}
	dunetest.FormatJSON(dune.RevealAll(game.FromEngine(judged)))
	_, err = dune.Load(dune.Save(game.FromEngine(judged)))
	return err
}

func playRandomMove(t *testing.T, g *game.Game, player *bot.Bot, random *rand.Rand) error {
	prompt := g.Prompt()
	move := *dune.Close()
	if faction := pickRandom(random, prompt.Asked.List()); faction != 0 {
		chosen, hasMove := player.ChooseMove(t.Context(), g, faction)
		if !hasMove && prompt.Kind != game.Window {
			return fmt.Errorf("%s have no move", faction)
		}
		if hasMove {
			move = chosen
		}
	}
	if _, err := g.Apply(&move, engine.Dice(random)); err != nil {
		return fmt.Errorf("%s: %w", dunetest.FormatJSON(move), err)
	}
	return g.Engine().CheckInvariants()
}

// generateConfig alternates between every printed option, random house rules and the Second Edition. The Harkonnen
// always play, because their captives are secret.
func generateConfig(seed uint64, random *rand.Rand) dune.Config {
	factions := enum.SetBelow(catalog.NumFactions).Without(catalog.Harkonnen).List()
	random.Shuffle(len(factions), func(i, j int) { factions[i], factions[j] = factions[j], factions[i] })
	config := dune.Config{Rules: catalog.PrintedOptions, Factions: append(factions[:5], catalog.Harkonnen)}
	switch seed % 3 {
	case 1:
		var seated catalog.Factions
		for _, faction := range config.Factions {
			seated = seated.With(faction)
		}
		config.Rules, config.Settings = preset.DrawHouseRules(random, seated)
	case 2:
		config = dune.Config{Rules: catalog.SecondEdition.Set(), Factions: enum.SetBelow(catalog.Ixians).List()}
	}
	return config
}

// playCorrectedGame plays one game with frequent corrections, and counts the accepted ones by kind.
func playCorrectedGame(t *testing.T, seed uint64, acceptedCounts map[correction.Kind]int) error {
	random := rand.New(rand.NewPCG(seed, 0))
	started, _, err := dune.New(generateConfig(seed, random), engine.Dice(random))
	if err != nil {
		return err
	}
	g, player := started.Engine(), bot.New(bot.Random, seed)
	for moveCount := 0; !g.Over(); moveCount++ {
		promptName := g.Prompt().Name
		if random.IntN(16) == 0 {
			err = checkJudgement(g)
		}
		if err == nil && correction.CheckTiming(g) == nil && random.IntN(2) == 0 {
			var kind correction.Kind
			g, kind, err = applyRandomCorrection(g, random)
			acceptedCounts[kind]++
		}
		if err == nil && !g.Over() {
			err = playRandomMove(t, game.FromEngine(g), player, random)
		}
		if err != nil || moveCount == maxMoveCount {
			return fmt.Errorf("move %d of at most %d, at %s: %w", moveCount, maxMoveCount, promptName, err)
		}
	}
	return nil
}

func TestCorrectedGamesKeepTheirSecretsAndFinish(t *testing.T) {
	countsByGame := make([]map[correction.Kind]int, *gameCount)
	t.Run("games", func(t *testing.T) {
		for seed := range countsByGame {
			countsByGame[seed] = map[correction.Kind]int{}
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
				t.Parallel()
				if err := playCorrectedGame(t, uint64(seed), countsByGame[seed]); err != nil {
					t.Error(err)
				}
			})
		}
	})
	acceptedCounts := map[correction.Kind]int{}
	for _, counts := range countsByGame {
		for kind, count := range counts {
			acceptedCounts[kind] += count
		}
	}
	t.Logf("accepted corrections: %v", acceptedCounts)
	for _, kind := range allKinds {
		if acceptedCounts[kind] == 0 {
			t.Errorf("no correction of kind %s was accepted", kind)
		}
	}
}
