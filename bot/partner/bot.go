package partner

import (
	"context"
	"time"

	"arrakis/bot"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

// Bot is a bot that keeps the agreements in its memory, and prefers the plan that it has announced.
type Bot struct {
	*bot.Bot
	memory Memory
}

// New returns base with memory, which may be the zero value or out of date.
func New(base *bot.Bot, memory Memory) *Bot { return &Bot{Bot: base, memory: memory} }

const (
	turnWorldCount = 6 // the worlds in which the candidates for a shipment or move are compared
	// planBonus is the chance of winning that a move must gain to replace the announced one.
	planBonus = 0.01
)

// ChooseMove is [bot.Bot.ChooseMove] under the bot's agreements.
func (b *Bot) ChooseMove(ctx context.Context, g *game.Game, f catalog.Faction) (engine.Move, bool) {
	memory := b.memory.GetCurrent(g.Engine(), f)
	agreements := memory.listActiveAgreements(g.Engine(), f)
	if len(agreements.agreements) == 0 && memory.Plan == (Plan{}) {
		return b.Bot.ChooseMove(ctx, g, f)
	}
	b.SetMoveFilter(agreements)
	defer b.SetMoveFilter(nil)
	if !isOwnTurn(g.Engine(), f) {
		return b.Bot.ChooseMove(ctx, g, f)
	}
	searchCtx, cancel := halveTimeout(ctx)
	defer cancel()
	chosen, ok := b.Bot.ChooseMove(searchCtx, g, f)
	if ok && !autoplay.IsDraftable(&chosen) {
		return chosen, true
	}
	var candidates []engine.Move
	planned := memory.Plan.getPendingMove(g.Engine())
	hasPlannedMove := planned != nil && agreements.AllowsMove(g.Engine(), planned) && g.ValidateMove(new(*planned)) == nil
	if hasPlannedMove {
		candidates = append(candidates, *planned)
	}
	if ok {
		candidates = append(candidates, chosen)
	}
	candidates = append(candidates, agreements.listGoalMoves(g.Engine())...)
	if len(candidates) <= 1 {
		return chosen, ok
	}
	scores := b.scoreCandidates(ctx, g, agreements, candidates)
	if hasPlannedMove {
		scores[0] += planBonus
	}
	bestIndex := 0
	for i, score := range scores {
		if score > scores[bestIndex] {
			bestIndex = i
		}
	}
	return candidates[bestIndex], true
}

// NeedsMovePadding is [Outcome.NeedsPadding] for a call of ChooseMove with m that has returned move, which is the zero
// value if there was none. It is false for a move that may be secret, since a second padding would reveal it.
func (m Memory) NeedsMovePadding(g *game.Game, f catalog.Faction, move *engine.Move) bool {
	return m.Ally != 0 && isOwnTurn(g.Engine(), f) && (move.Verb == verb.None || autoplay.IsDraftable(move))
}

// halveTimeout returns a context that ends half way to the deadline of ctx, to leave time for scoreCandidates.
func halveTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, hasDeadline := ctx.Deadline()
	if !hasDeadline {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Until(deadline)/2)
}

// scoreCandidates returns the mean chance of winning after each candidate. A world in which the candidate leaves an
// agreement unmet counts as -1.
func (b *Bot) scoreCandidates(ctx context.Context, g *game.Game, agreements agreementSet, candidates []engine.Move) []float32 {
	simulator := newSimulator(b.Level(), agreements)
	sums := make([]float32, len(candidates))
	var worldCount uint64
	for ; worldCount < turnWorldCount && (worldCount == 0 || ctx.Err() == nil); worldCount++ {
		world := bot.New(b.Level(), worldCount).SampleWorld(g, agreements.faction).Engine()
		world.EventsDisabled = true
		for i, candidate := range candidates {
			result := simulator.findBestTurnAfter(world, candidate, worldCount)
			if result.game == nil {
				result.score = -1
			}
			sums[i] += result.score
		}
	}
	for i := range sums {
		sums[i] /= float32(worldCount)
	}
	return sums
}
