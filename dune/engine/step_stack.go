package engine

import (
	"fmt"
	"iter"
	"reflect"
	"slices"

	"arrakis/dune/catalog"
)

func (g *Game) topFrame() *Frame { return &g.Stack[len(g.Stack)-1] }

// findFrameIndex returns the index in Stack of the topmost step of type T, or -1.
func (g *Game) findFrameIndex[T Step]() int {
	for i, frame := range slices.Backward(g.Stack) {
		if _, ok := frame.Step.(T); ok {
			return i
		}
	}
	return -1
}

// Pending returns the topmost pending step of type T.
func (g *Game) Pending[T Step]() (step T, ok bool) {
	if i := g.findFrameIndex[T](); i >= 0 {
		step, ok = g.Stack[i].Step.(T)
	}
	return step, ok
}

// IsPending reports whether a step of type T is pending.
func (g *Game) IsPending[T Step]() bool { return g.findFrameIndex[T]() >= 0 }

// AllPending yields the pending steps of type T, topmost first.
func (g *Game) AllPending[T Step]() iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, frame := range slices.Backward(g.Stack) {
			if step, ok := frame.Step.(T); ok && !yield(step) {
				return
			}
		}
	}
}

// MustPending returns the topmost pending T, such as an action's own decision. It panics if there is none.
func (g *Game) MustPending[T Step]() T {
	i := g.findFrameIndex[T]()
	if i < 0 {
		panic(fmt.Sprintf("no %v is pending", reflect.TypeFor[T]()))
	}
	return g.Stack[i].Step.(T)
}

// InsertStepBelow inserts step directly below the topmost T, so that it runs after that has finished.
func (g *Game) InsertStepBelow[T Step](step Step) {
	index := g.findFrameIndex[T]()
	g.Stack = slices.Insert(g.Stack, index, Frame{})
	g.initFrame(&g.Stack[index], step)
}

// AmendStep replaces the topmost pending T, if there is one, with a copy that modify has changed.
func (g *Game) AmendStep[T Step](modify func(*T)) {
	if i := g.findFrameIndex[T](); i >= 0 {
		step, _ := g.Stack[i].Step.(T)
		modify(&step)
		g.Stack[i].Step = step
	}
}

// ReplaceStep replaces the topmost pending T with step. It panics if there is none.
func (g *Game) ReplaceStep[T Step](step T) { g.Stack[g.findFrameIndex[T]()].Step = step }

// DropStep removes the topmost pending T, if there is one, without running it.
func (g *Game) DropStep[T Step]() {
	if i := g.findFrameIndex[T](); i >= 0 {
		g.Stack = slices.Delete(g.Stack, i, i+1)
	}
}

// CloseDecision records all seats as having answered the topmost pending T, so that it runs without waiting.
func (g *Game) CloseDecision[T Decision]() {
	if i := g.findFrameIndex[T](); i >= 0 {
		g.Stack[i].AnsweredSeats = g.Seated
	}
}

// ReopenDecision clears the answers of seats in the topmost pending T, and gives it a new prompt ID.
func (g *Game) ReopenDecision[T Decision](seats catalog.Factions) {
	if i := g.findFrameIndex[T](); i >= 0 {
		frame := &g.Stack[i]
		frame.AnsweredSeats &^= seats
		frame.PassedSeats &^= seats
		frame.Serial = 0
	}
}
