package engine

import (
	"cmp"
	"fmt"
	"slices"

	"arrakis/dune/check"
)

// RegisterLastingCounters registers counters that outlast a phase, so that a position may contain them.
func (r Registrar) RegisterLastingCounters(counters ...Counter) {
	r.rules.lastingCounters = append(r.rules.lastingCounters, counters...)
}

// LastingCounters returns the counters that outlast the current phase, oldest first.
func (g *Game) LastingCounters() (lasting []CounterEntry) {
	for _, entry := range g.Counters() {
		if entry.Scope > ScopePhase {
			lasting = append(lasting, entry)
		}
	}
	return lasting
}

// RestoreLastingState validates the counters and promises of a position, and adds them to a new game.
func (g *Game) RestoreLastingState(counters []CounterEntry, promises []AnswerEntry) error {
	for i, entry := range counters {
		if err := g.checkLastingCounter(entry); err != nil {
			return fmt.Errorf("marks[%d]: %w", i, err)
		}
		g.SetCounter(entry.Counter, entry.Faction, entry.Value)
	}
	for i, promise := range promises {
		if promise.PromiseStatus != PromiseLive {
			return fmt.Errorf("promises[%d]: promise is %q, expected %q", i, promise.PromiseStatus, PromiseLive)
		}
		g.AppendAnswer(promise)
	}
	if err := g.checkAnswers(); err != nil {
		return fmt.Errorf("promises: %w", err)
	}
	return nil
}

func (g *Game) checkLastingCounter(entry CounterEntry) error {
	isRegistered := slices.Contains(g.rules.lastingCounters, Counter{Name: entry.Name, Scope: entry.Scope})
	if entry.Name == cancelledCounter.Name {
		isRegistered = g.rules.Ability(entry.Subject) != nil && entry.Scope == ScopeTurn
	}
	if !isRegistered {
		return fmt.Errorf("no rule has a mark with name %.40q and lasts %q", entry.Name, entry.Scope)
	}
	return cmp.Or(g.checkSeated("faction", entry.Faction.Set()), check.InRange("count", entry.Value, 1, maxSpice))
}
