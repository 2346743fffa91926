// Package bot plays any seat of a game, at six levels.
//
// Each level is a [Policy] and a [decision.Config], assembled from these packages. Each imports only those below it.
//
//	search        compares candidate moves by playouts in determinized worlds
//	heuristic     has a handler for each step; read its documentation to teach the bots a new rule
//	turnplanner   chooses shipments and moves
//	battlesolver  chooses battle plans, the Voice and Prescience
//	assess        estimates strengths and the values of locations from what the bot knows
//	decision      holds the context of one decision, the level's settings and the heuristic weights
//	eval          computes win probabilities with a small neural network
package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"arrakis/bot/decision"
	"arrakis/bot/heuristic"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// Level is how well a bot plays.
type Level string

// The levels.
const (
	Random Level = "random" // any legal move; for testing
	Gentle Level = "gentle" // the opponent of a guided game
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Brutal Level = "brutal"
)

// Levels lists the levels. Apart from Gentle, they are in order of strength.
var Levels = []Level{Random, Gentle, Easy, Medium, Hard, Brutal}

// Bot chooses moves. It keeps no knowledge between them, because the game records what each seat has seen.
// It is not safe for concurrent use.
type Bot struct {
	// PlayoutLimit and ThinkTime limit the search of hard or brutal for one move. A search without a time limit is deterministic.
	PlayoutLimit int
	ThinkTime    time.Duration

	level        Level
	config       decision.Config
	policy       Policy
	seed         uint64
	randomSource rand.PCG
	rng          *rand.Rand       // reads source
	agent        *heuristic.Agent // allocated on first use outside a Table
}

// New returns a bot. Its moves depend only on seed and on what its seat knows.
func New(level Level, seed uint64) *Bot {
	b := &Bot{level: level, config: cmp.Or(levelConfigs[level], levelConfigs[Medium]), seed: seed}
	b.policy = newPolicy(level)
	b.randomSource.Seed(seed, 0)
	b.rng = rand.New(&b.randomSource)
	return b
}

// ForbidAlliances makes b neither offer nor accept an alliance (HOUSE-49). Call it before the first move.
func (b *Bot) ForbidAlliances() { b.config.NeverAllies = true }

// SetMoveFilter restricts b to the moves that filter allows. A nil filter allows all.
func (b *Bot) SetMoveFilter(filter decision.MoveFilter) {
	b.config.MoveFilter = filter
	b.agent = nil
}

// GetConfig returns the settings of level l.
func (l Level) GetConfig() decision.Config { return levelConfigs[l] }

// Level returns the level that b plays at.
func (b *Bot) Level() Level { return b.level }

// ChooseMove returns a legal move for f, or false if f has nothing to do. A seat that a required or optional decision
// waits for always has a move, and any other may have an any-time move or a reaction. It does not change g.
// A search stops at the deadline of ctx.
func (b *Bot) ChooseMove(ctx context.Context, g *game.Game, f catalog.Faction) (engine.Move, bool) {
	agent := b.prepareAgent(g.Engine(), f)
	if agent == nil || !b.runPolicy(ctx, agent) {
		return engine.Move{}, false
	}
	return *agent.LastTriedMove, true
}

// SampleWorld returns a copy of g, which is not over, with all that f does not know drawn anew.
func (b *Bot) SampleWorld(g *game.Game, f catalog.Faction) *game.Game {
	world := b.prepareAgent(g.Engine(), f).SampleWorld().Clone()
	world.EventsDisabled = false
	return game.FromEngine(world)
}

// prepareAgent returns the bot's agent, set to decide for f in g, or nil if f is not playing.
// It reseeds the random source, so that the same decision always gets the same move.
func (b *Bot) prepareAgent(g *engine.Game, f catalog.Faction) *heuristic.Agent {
	if g.Over() || !g.Seated.Has(f) {
		return nil
	}
	b.randomSource.Seed(b.seed, uint64(g.DecisionCount)<<32|uint64(g.Player(f).Knowledge.MoveCount)<<8|uint64(f))
	if b.agent == nil {
		b.agent = heuristic.NewAgent(b.config, b.rng)
	}
	b.agent.BeginDecision(g)
	b.agent.SetSeat(g, f)
	return b.agent
}

// runPolicy sets the search budget and runs the bot's policy. It reports whether a move was submitted.
func (b *Bot) runPolicy(ctx context.Context, agent *heuristic.Agent) bool {
	if b.config.RolloutConfig != nil {
		agent.Budget = decision.NewBudget(ctx, b.ThinkTime, cmp.Or(b.PlayoutLimit, b.config.DefaultPlayoutCount))
	}
	return b.policy.ChooseMove(agent)
}
