package engine

import (
	"errors"
	"fmt"
	"math/bits"
	"reflect"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/codec"
)

func (r *Rules) registerCodecTypes() {
	steps := map[string]Step{}
	for name := range r.stepsByName {
		steps[name], _ = r.StepPrototype(name)
	}
	codec.Register(&r.codec, "step", steps)
	codec.Register(&r.codec, "power", r.abilities)
}

// Codec reads and writes values that hold steps and powers, by their permanent names.
func (r *Rules) Codec() *codec.Codec { return &r.codec }

// CheckStepsSerializable returns an error if any step type cannot be saved and loaded.
func (r *Rules) CheckStepsSerializable() error {
	var errs []error
	for _, name := range r.StepNames() {
		errs = append(errs, r.codec.ValidateType(r.stepsByName[name].typ))
	}
	return errors.Join(errs...)
}

// StepPrototype returns the zero value of the step with the given permanent name, and the names of its hooks.
func (r *Rules) StepPrototype(name string) (step Step, hooks []string) {
	info := r.stepsByName[name]
	for _, attached := range info.hooks.items {
		hooks = append(hooks, attached.name)
	}
	step, _ = reflect.TypeAssert[Step](reflect.Zero(info.typ))
	return step, hooks
}

// RuleSet returns the rules of the game.
func (g *Game) RuleSet() *Rules { return g.rules }

// SavedFrame is the stored form of a Frame.
type SavedFrame struct {
	Step          Step             `json:"step"`
	LastHook      string           `json:"after,omitzero"` // the name of the last hook that has run
	AnsweredSeats catalog.Factions `json:"done,omitzero"`
	PassedSeats   catalog.Factions `json:"passed,omitzero"`
	Serial        int              `json:"serial,omitzero"`
}

// SaveStack returns the stored form of the step stack, bottom first.
func (g *Game) SaveStack() []SavedFrame {
	saved := make([]SavedFrame, len(g.Stack))
	for i, frame := range g.Stack {
		saved[i] = SavedFrame{Step: frame.Step, AnsweredSeats: frame.AnsweredSeats, PassedSeats: frame.PassedSeats, Serial: frame.Serial}
		if completedHooks := g.activeAttachments[frame.info.hooks.id] &^ frame.pendingHooks; completedHooks != 0 {
			saved[i].LastHook = frame.info.hooks.items[bits.Len64(uint64(completedHooks))-1].name
		}
	}
	return saved
}

// RestoreStack sets the step stack and the counters of a new game, and validates the game. It runs no step.
func (g *Game) RestoreStack(saved []SavedFrame, counters []CounterEntry) error {
	g.counters.reset(counters)
	g.Stack = make([]Frame, len(saved))
	for i, frame := range saved {
		if frame.Step == nil {
			return fmt.Errorf("pending.stack[%d] has no step", i)
		}
		info := g.rules.stepInfo(frame.Step)
		completedHookCount := 1 + slices.IndexFunc(info.hooks.items, func(attached hook) bool { return attached.name == frame.LastHook })
		if completedHookCount == 0 && frame.LastHook != "" {
			return fmt.Errorf("the pending step %s has no hook %.40q", info.name, frame.LastHook)
		}
		g.Stack[i] = Frame{Step: frame.Step, AnsweredSeats: frame.AnsweredSeats, PassedSeats: frame.PassedSeats, Serial: frame.Serial, info: info, pendingHooks: g.activeAttachments[info.hooks.id] >> completedHookCount << completedHookCount}
	}
	if err := g.CheckInvariants(); err != nil || len(saved) == 0 {
		return err
	}
	return recoverAsError(func() error {
		if top := g.topFrame(); top.Serial == 0 || !top.info.isDecision || !g.refreshAwaitedSeats(top) {
			g.awaitedSeats, g.request = 0, InputRequest{}
		}
		g.currentPromptText() // may panic if it reads a step that a damaged save lacks
		return nil
	})
}

// recoverAsError calls read, and converts a panic caused by a damaged state into an error.
func recoverAsError(read func() error) (err error) {
	defer func() {
		if panicValue := recover(); panicValue != nil {
			err = fmt.Errorf("the pending steps do not fit the position: %v", panicValue)
		}
	}()
	return read()
}
