package dune_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/preset"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	gameCountScale   = flag.Int("scale", 1, "play this many times as many random games")
	firstSeed        = flag.Uint64("seed", 0, "the seed of the first random game")
	requiredFactions = flag.String("factions", "", "factions that play in every random game, with commas between")
)

// randomPlayer generates the random moves of one game.
type randomPlayer struct {
	*rand.Rand
	seed         uint64
	chanceSource *rand.PCG // the game's chance, which a test can copy
	// editionRules, if not 0, are the options of a Second Edition game.
	editionRules catalog.Options
}

func newRandomPlayer(seed uint64) *randomPlayer {
	return &randomPlayer{Rand: rand.New(rand.NewPCG(seed, 1)), seed: seed, chanceSource: rand.NewPCG(seed, 2)}
}

// generateConfig returns a random configuration. Many have every printed option, so that a new rule is covered without
// being listed, and one in three has house rules and settings.
func (p *randomPlayer) generateConfig() dune.Config {
	rules, seats := catalog.PrintedOptions, state.PrintedSeatCount
	if p.IntN(3) == 0 {
		rules, seats = rules&catalog.Options(p.Uint64()), 2+p.IntN(5)
	}
	if !rules.Has(catalog.Advanced) {
		rules = rules.Without(catalog.StrongholdCards)
	}
	rules = cmp.Or(p.editionRules, rules)
	factions := catalog.EditionOf(rules).Factions.List()
	p.Shuffle(len(factions), func(i, j int) { factions[i], factions[j] = factions[j], factions[i] })
	slices.SortStableFunc(factions, func(a, b catalog.Faction) int {
		return strings.Count(*requiredFactions, b.String()) - strings.Count(*requiredFactions, a.String())
	})
	config := dune.Config{Rules: rules, Factions: factions[:seats]}
	if p.seed%3 == 2 {
		config.Rules, config.Settings = preset.DrawHouseRules(p.Rand, enum.SetOf(config.Factions...))
	}
	return config
}

func (p *randomPlayer) startGame(t testing.TB) *engine.Game {
	g, _, err := dune.New(p.generateConfig(), engine.Dice(p.chanceSource))
	if err != nil {
		t.Fatalf("seed %d: %v", p.seed, err)
	}
	return g.Engine()
}

// chooseMove returns a random legal move. It reports false if a seat that must move has none.
func (p *randomPlayer) chooseMove(g *engine.Game) (engine.Move, bool) {
	_, kind, asked := g.CurrentDecision()
	if f := g.Players[p.IntN(g.SeatCount)].Faction; p.IntN(8) == 0 {
		allowsDeals := p.IntN(4) == 0 // cards are rarer than deals, so deals are mostly left out
		if m, ok := g.Random(f, p.IntN, func(a *engine.Action) bool { return a.AnyTime() && (allowsDeals || a.HoldsRequiredPiece != nil) }); ok {
			return m, true
		}
	}
	if seats := asked.List(); len(seats) > 0 {
		f := seats[p.IntN(len(seats))]
		if m, ok := g.Random(f, p.IntN, func(a *engine.Action) bool { return !a.AnyTime() }); ok && p.IntN(3) > 0 {
			return m, true
		}
		if kind != engine.Window {
			return g.Default(f)
		}
		if m, ok := g.Default(f); ok && p.IntN(4) == 0 {
			return m, true
		}
	}
	return *dune.Close(), true
}

// maxMoveCount is far more moves than a random game needs.
const maxMoveCount = 20000

// secondEditionRuleSets holds each combination of the Second Edition's optional rules.
var secondEditionRuleSets = [...]catalog.Options{
	enum.SetOf(catalog.SecondEdition),
	enum.SetOf(catalog.SecondEdition, catalog.ClassicSpiceDialing, catalog.SpiritWorldKarama),
	enum.SetOf(catalog.SecondEdition, catalog.SpiritWorldKarama),
	enum.SetOf(catalog.SecondEdition, catalog.ClassicSpiceDialing),
}

// playRandomGames plays seeded random games, then half as many of the Second Edition, and calls visit before each
// move. visit must not modify the game.
func playRandomGames(t *testing.T, games int, visit func(p *randomPlayer, g *engine.Game, m *engine.Move) error) {
	failures := map[string]bool{}
	games *= *gameCountScale
	for i := range games + (games+1)/2 {
		p := newRandomPlayer(*firstSeed + uint64(i))
		if i >= games {
			p.editionRules = secondEditionRuleSets[(i-games)%len(secondEditionRuleSets)]
		}
		g := p.startGame(t)
		for n := 0; !g.Over(); n++ {
			m, ok := p.chooseMove(g)
			if !ok || n == maxMoveCount {
				t.Errorf("seed %d, move %d: the game hangs at %s", p.seed, n, g.Prompt().Name)
				break
			}
			prompt := g.Prompt().Name
			err := visit(p, g, &m)
			if err == nil {
				_, err = g.Apply(&m, engine.Dice(p.chanceSource))
			}
			if err != nil {
				if !failures[prompt+m.Verb.String()] {
					t.Errorf("seed %d, move %d, at %s, %s: %v", p.seed, n, prompt, dunetest.FormatJSON(m), err)
				}
				failures[prompt+m.Verb.String()] = true
				break
			}
		}
	}
}

// newLateGame returns a six-player game with everything in play, in the Battle phase of a late turn.
func newLateGame(t testing.TB) *engine.Game {
	for seed := uint64(0); ; seed++ {
		p := newRandomPlayer(seed)
		g := p.startGame(t)
		for g.SeatCount == state.PrintedSeatCount && g.Rules == catalog.PrintedOptions && !g.Over() {
			if g.Turn >= 8 && g.Prompt().Name == "plans" {
				return g
			}
			m, _ := p.chooseMove(g)
			if m.Verb != verb.Promise { // real games have far fewer promises
				if _, err := g.Apply(&m, engine.Dice(p.chanceSource)); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}
