package engine

import (
	"slices"

	"arrakis/dune/catalog"
)

// Step is a unit of pending work: a small immutable value whose exported fields are saved.
type Step interface {
	// Run performs the step, after it has been popped from the stack. A Decision runs once it awaits no seat.
	Run(g *Game)
}

// NoOpStep is embedded by steps that exist only for their hooks and actions.
type NoOpStep struct{}

// Run does nothing.
func (NoOpStep) Run(*Game) {}

// Frame is a step on the stack, with its progress.
type Frame struct {
	Step          Step
	AnsweredSeats catalog.Factions // seats that have answered
	PassedSeats   catalog.Factions // seats that have passed a window, which is secret
	Serial        int              // the DecisionCount at which it started to wait; 0 until then

	info         *typeInfo
	pendingHooks indexSet // hooks not yet called
}

// StepName returns the permanent name of the frame's step.
func (f *Frame) StepName() string { return f.info.name }

// StepIndex returns the index of the step's name in Rules.StepNames.
func (f *Frame) StepIndex() int { return f.info.index }

// QueueSteps queues steps to run in order, before any step that is already pending. It skips nil steps.
// Like EmitEvent, it has so many call sites that inlining it would cause instruction cache misses.
//
//go:noinline
func (g *Game) QueueSteps(steps ...Step) {
	for _, step := range steps {
		if step != nil {
			g.queuedSteps = append(g.queuedSteps, step)
		}
	}
}

// flushQueue pushes the queued steps on the stack. Most hooks queue nothing, so it is kept small enough to inline.
func (g *Game) flushQueue() {
	if g.forcesMoved || len(g.queuedSteps) > 0 {
		g.pushQueuedSteps()
	}
}

func (g *Game) pushQueuedSteps() {
	if g.forcesMoved {
		g.forcesMoved = false
		g.Notify(ForcesMovedNotice{})
	}
	top := len(g.Stack) + len(g.queuedSteps) - 1
	g.Stack = slices.Grow(g.Stack, len(g.queuedSteps))[:top+1]
	for i, step := range g.queuedSteps {
		g.initFrame(&g.Stack[top-i], step)
	}
	g.queuedSteps = g.queuedSteps[:0]
}

// initFrame initializes f for step.
func (g *Game) initFrame(f *Frame, step Step) {
	info := g.rules.stepInfo(step)
	*f = Frame{Step: step, info: info, pendingHooks: g.activeAttachments[info.hooks.id]}
}

// RunNextStep runs the top step, or its hooks until one of them changes the stack. It reports false if a decision
// waits or the game is over.
func (g *Game) RunNextStep(chance Chance) bool {
	g.chance = chance
	ran := g.runNextStep()
	g.flushQueue()
	return ran
}

func (g *Game) runNextStep() bool {
	g.flushQueue()
	if len(g.Stack) == 0 {
		g.awaitedSeats, g.request = 0, InputRequest{}
		return false
	}
	isInterrupted := g.runPendingHooks()
	if isInterrupted {
		return true
	}
	top := g.topFrame()
	if !g.EventsDisabled && g.Trace != nil {
		g.Trace(top.info.name)
	}
	isWaiting := top.info.isDecision && g.refreshAwaitedSeats(top)
	if isWaiting {
		g.openPrompt(top)
		return false
	}
	step := top.Step
	g.Stack = g.Stack[:len(g.Stack)-1]
	step.Run(g)
	return true
}

// runPendingHooks calls the remaining hooks of the top frame. It stops and reports true as soon as one
// queues a step, moves forces or changes the depth of the stack.
func (g *Game) runPendingHooks() bool {
	depth := len(g.Stack)
	for top := g.topFrame(); top.pendingHooks != 0; top = g.topFrame() {
		next := &top.info.hooks.items[top.pendingHooks.first()]
		top.pendingHooks &= top.pendingHooks - 1
		if !next.conditions.holdFor(g, 0) {
			continue
		}
		top.info.callHook(g, top.Step, next.run)
		if g.forcesMoved || len(g.queuedSteps) > 0 || len(g.Stack) != depth {
			return true
		}
	}
	return false
}

// openPrompt gives the waiting decision in top a serial number if it has none, and runs its OnPrompt callbacks.
func (g *Game) openPrompt(top *Frame) {
	if top.Serial == 0 {
		g.DecisionCount++
		top.Serial = g.DecisionCount
	}
	if g.request.FreeMoment && g.rules.freeMoment.onPrompt != nil {
		g.rules.freeMoment.onPrompt(g)
	}
	if top.info.onPrompt != nil {
		top.info.onPrompt(g)
	}
}

// RunUntilDecision runs steps until a decision waits or the game is over.
func (g *Game) RunUntilDecision(chance Chance) {
	g.chance = chance
	for {
		hasMore := g.runNextStep()
		if !hasMore {
			return
		}
	}
}
