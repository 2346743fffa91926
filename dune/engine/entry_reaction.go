package engine

import (
	"slices"

	"arrakis/dune/query"
)

// ForcesEntered is the step after forces have arrived. Its hooks complete the arrival (ENTRY-2); reactions modify
// EntryReactionsQuery.
type ForcesEntered Arrival

// EntryReactionsQuery collects the reactions to an arrival at the moment that it happens (ENTRY-5). Each modifier
// appends its step, in the order of ENTRY-3. That step must do nothing if its precondition no longer holds when it
// runs.
type EntryReactionsQuery struct {
	Arrival
	EntryTriggerQueue
}

func (EntryReactionsQuery) QueryID() query.ID { return query.EntryReactions }

// EntryTriggerQueue is the FIFO queue of reactions to entries (ENTRY-6). It stays on the stack below the running reaction,
// so that the reactions to any entry which that causes are appended to it.
type EntryTriggerQueue struct {
	PendingSteps  []Step `json:"waiting"`
	DeferredSteps []Step `json:"last"` // run only once Waiting is empty
}

// Run queues the reactions.
func (s ForcesEntered) Run(g *Game) {
	added := g.EvaluateQuery(EntryReactionsQuery{Arrival: Arrival(s)}).EntryTriggerQueue
	switch {
	case added.PendingSteps == nil && added.DeferredSteps == nil:
	case !g.IsPending[EntryTriggerQueue]():
		g.QueueSteps(added)
	default:
		g.AmendStep(func(q *EntryTriggerQueue) {
			q.PendingSteps = slices.Concat(q.PendingSteps, added.PendingSteps)
			q.DeferredSteps = slices.Concat(q.DeferredSteps, added.DeferredSteps)
		})
	}
}

// Run starts the next reaction.
func (s EntryTriggerQueue) Run(g *Game) {
	switch {
	case len(s.PendingSteps) > 0:
		g.QueueSteps(s.PendingSteps[0], EntryTriggerQueue{s.PendingSteps[1:], s.DeferredSteps})
	case len(s.DeferredSteps) > 0:
		g.QueueSteps(s.DeferredSteps[0], EntryTriggerQueue{nil, s.DeferredSteps[1:]})
	}
}
