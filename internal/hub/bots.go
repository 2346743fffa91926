package hub

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"arrakis/bot"
	"arrakis/bot/partner"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/internal/table"
)

// Bot is the part of *partner.Bot that a hub uses. Tests supply their own.
type Bot interface {
	ChooseMove(ctx context.Context, g *game.Game, faction catalog.Faction) (game.Move, bool)
	AnswerDeal(g *game.Game, faction catalog.Faction, deal game.Deal) bot.DealAnswer
	ProposeDeal(g *game.Game, faction catalog.Faction) (game.Deal, bool)
	Consult(g *game.Game, faction catalog.Faction, input partner.Input) partner.Outcome
}

func newDefaultBot(options table.BotOptions, seed uint64) Bot { return options.NewBot(seed) }

const (
	maxSearchTime = time.Second
	// fastMoveTimeout bounds a move that is chosen inside a transaction.
	fastMoveTimeout = 50 * time.Millisecond
)

// botRunner calls bots, and runs their searches in the background.
type botRunner struct {
	config *Config
	tasks  *taskGroup

	searchSemaphore       *semaphore.Weighted
	maxConcurrentSearches int64
	pendingSearchCount    atomic.Int64 // running or waiting for a slot
}

func newBotRunner(config *Config, tasks *taskGroup, searchSlotCount int64) *botRunner {
	return &botRunner{config: config, tasks: tasks, searchSemaphore: semaphore.NewWeighted(searchSlotCount), maxConcurrentSearches: searchSlotCount}
}

// callBot passes a new bot and a copy of g to call, and recovers from a panic. It does not log the panic's value,
// which could reveal a hand to the operator.
func (r *botRunner) callBot(ctx context.Context, tableID string, options table.BotOptions, g *game.Game, call func(Bot, *game.Game)) {
	defer func() {
		if recover() != nil {
			slog.WarnContext(ctx, table.BotFailureMessage, "table", tableID, "how", "it panicked at "+g.Prompt().Name)
		}
	}()
	call(r.config.NewBot(options, r.config.newRandom().Uint64()), g.Clone())
}

func (r *botRunner) chooseMove(ctx context.Context, tableID string, options table.BotOptions, g *game.Game, faction catalog.Faction) (move game.Move, ok bool) {
	r.callBot(ctx, tableID, options, g, func(b Bot, g *game.Game) { move, ok = b.ChooseMove(ctx, g, faction) })
	move.By = faction
	return move, ok
}

// padPlanTime blocks until BotPlanTime has elapsed since start.
func (r *botRunner) padPlanTime(start time.Time) {
	time.Sleep(r.config.BotPlanTime - time.Since(start))
}

// botSearch is a background search for a bot's answer to one prompt.
type botSearch struct {
	searchID string
	result   atomic.Pointer[game.Move] // nil until the search has finished
}

// findSearch returns the search that this node has started for faction and searchID, or nil.
func findSearch(entry *cacheEntry, faction catalog.Faction, searchID string) *botSearch {
	value, _ := entry.botSearches.Load(faction)
	if search, ok := value.(*botSearch); ok && search.searchID == searchID {
		return search
	}
	return nil
}

// startSearch starts the search that request describes, unless it is already running. The more searches wait for
// a slot, the less time each gets.
func (r *botRunner) startSearch(entry *cacheEntry, g *game.Game, request table.BotSearchRequest) {
	if findSearch(entry, request.Faction, request.SearchID) != nil {
		return
	}
	search := &botSearch{searchID: request.SearchID}
	entry.botSearches.Store(request.Faction, search)
	timeBudget := min(maxSearchTime, request.TimeLeft*4/5)
	r.pendingSearchCount.Add(1)
	r.tasks.start(func(ctx context.Context) {
		defer r.pendingSearchCount.Add(-1)
		ctx, cancel := context.WithTimeout(ctx, timeBudget)
		defer cancel()
		if err := r.searchSemaphore.Acquire(ctx, 1); err != nil {
			return
		}
		defer r.searchSemaphore.Release(1)
		searchesPerSlot := (r.pendingSearchCount.Load() + r.maxConcurrentSearches - 1) / r.maxConcurrentSearches
		searchCtx, cancelSearch := context.WithTimeout(ctx, timeBudget/time.Duration(searchesPerSlot))
		defer cancelSearch()
		if move, ok := r.chooseMove(searchCtx, entry.tableID, request.Options, g, request.Faction); ok {
			search.result.Store(&move)
		}
	})
}

// tableBots implements [table.Bots] for one request at one table.
type tableBots struct {
	ctx    context.Context
	runner *botRunner
	entry  *cacheEntry
}

func (t tableBots) ChooseMove(options table.BotOptions, g *game.Game, faction catalog.Faction) (game.Move, bool) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.ctx), fastMoveTimeout)
	defer cancel()
	start := time.Now()
	move, ok := t.runner.chooseMove(ctx, t.entry.tableID, options, g, faction)
	if options.PartnerMemory.NeedsMovePadding(g, faction, &move) {
		t.runner.padPlanTime(start)
	}
	return move, ok
}

func (t tableBots) GetSearchResult(faction catalog.Faction, searchID string) *game.Move {
	if search := findSearch(t.entry, faction, searchID); search != nil {
		return search.result.Load()
	}
	return nil
}

func (t tableBots) AnswerDeal(level bot.Level, g *game.Game, faction catalog.Faction, deal game.Deal) (answer bot.DealAnswer) {
	t.runner.callBot(t.ctx, t.entry.tableID, table.BotOptions{Level: level}, g, func(b Bot, g *game.Game) { answer = b.AnswerDeal(g, faction, deal) })
	return answer
}

func (t tableBots) ProposeDeal(level bot.Level, g *game.Game, faction catalog.Faction) (deal game.Deal, ok bool) {
	t.runner.callBot(t.ctx, t.entry.tableID, table.BotOptions{Level: level}, g, func(b Bot, g *game.Game) { deal, ok = b.ProposeDeal(g, faction) })
	return deal, ok
}

func (t tableBots) Consult(options table.BotOptions, g *game.Game, faction catalog.Faction, input partner.Input) (outcome partner.Outcome, ok bool) {
	start := time.Now()
	t.runner.callBot(t.ctx, t.entry.tableID, options, g, func(b Bot, g *game.Game) { outcome, ok = b.Consult(g, faction, input), true })
	if outcome.NeedsPadding {
		t.runner.padPlanTime(start)
	}
	return outcome, ok
}
