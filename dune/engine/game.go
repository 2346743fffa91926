// Package engine is the core of the rules, for rule authors. Programs that only play games use package game.
//
// A [Game] is a [state.State] and a stack of pending [Step] values. The engine runs steps until the top one is a
// [Decision] that waits for input. A [Move] answers it through an [Action], which defines both what is legal and what
// happens.
//
// The engine contains no phase and no faction. Other packages add them through a [Registrar]: steps, actions, hooks
// that run before a step, and modifiers that adjust the result of a [Query]. The engine provides the operations that
// they share, such as [Discard], [Payment] and [AbilityUse].
package engine

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// Game is a state, the stack of steps pending on it, and the rule set that runs them.
type Game struct {
	state.State
	Stack []Frame // bottom first
	// AnswerHistory is the history of questions and promises.
	AnswerHistory []AnswerEntry

	// EventsDisabled turns events off, for simulations.
	EventsDisabled bool
	// Trace, if set, is called with the name of each step that runs or waits, unless EventsDisabled is true.
	Trace func(step string)

	rules               *Rules
	satisfiedConditions conditionIDSet
	activeAttachments   []indexSet // indexed by attachmentList.id
	counters            counterSet
	awaitedSeats        catalog.Factions // the seats that the current decision waits for
	request             InputRequest     // of the current decision
	queuedSteps         []Step           // not yet pushed on Stack
	events              []Event
	chance              Chance
	isLookahead         bool
	forcesMoved         bool // a ForcesMovedNotice is due
}

// NewFromState returns a game with a copy of initial and an empty stack.
func NewFromState(rules *Rules, initial *state.State) *Game {
	conditions := rules.findSatisfiedConditions(initial)
	return &Game{State: *initial, rules: rules, satisfiedConditions: conditions, activeAttachments: rules.findActiveAttachments(&conditions)}
}

// Clone returns an independent copy.
func (g *Game) Clone() *Game {
	clone := new(Game)
	g.CopyTo(clone)
	return clone
}

// CopyTo makes dst an independent copy, reusing its buffers.
func (g *Game) CopyTo(dst *Game) {
	stack, counters := dst.Stack[:0], dst.counters.list[:0]
	queued, events := dst.queuedSteps[:0], dst.events[:0]
	stack = append(stack, g.Stack...)
	counters = append(counters, g.counters.list...)
	*dst = *g
	dst.Stack, dst.counters.list = stack, counters
	dst.queuedSteps, dst.events = queued, events
}

// Apply plays m and every automatic step after it, and returns the events. It is atomic: after an error, which is a
// *Refusal or a recovered panic, the game is unchanged.
func (g *Game) Apply(m *Move, chance Chance) (events []Event, err error) {
	rollback, _ := g.rules.rollbackPool.Get().(*Game)
	g.CopyTo(rollback)
	defer func() {
		if panicValue := recover(); panicValue != nil {
			rollback.CopyTo(g)
			events, err = nil, fmt.Errorf("a rule failed while playing %s: %v", m.Verb, panicValue)
		}
		g.rules.rollbackPool.Put(rollback)
	}()
	if refusal := g.ApplyInPlace(m, chance); refusal != nil {
		return nil, refusal
	}
	return g.TakeEvents(), nil
}

// ApplyInPlace is Apply for simulations. It keeps no rollback copy and does not recover panics.
func (g *Game) ApplyInPlace(m *Move, chance Chance) *Refusal {
	action, refusal := g.validateMove(m)
	if refusal != nil {
		return refusal
	}
	g.chance = chance
	isStillWaiting := g.executeAction(action, m)
	if !isStillWaiting {
		g.RunUntilDecision(chance)
	}
	return nil
}

// EndGame ends the game, and discards all pending steps and counters.
func (g *Game) EndGame(winners catalog.Factions, reason catalog.WinReason) {
	g.Stack, g.queuedSteps = g.Stack[:0], g.queuedSteps[:0]
	g.counters = counterSet{}
	g.Winners, g.StoredWinReason = winners, reason
	g.Phase = catalog.GameOver
}
