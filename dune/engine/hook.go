package engine

import (
	"reflect"
	"slices"
)

// hook is a function attached to a step type or, as a modifier, to a query type.
type hook struct {
	run        any               // func(*Game, T) for a step, func(*Game, Q) Q for a query
	conditions dynamicConditions // checked before each call
	name       string
}

// HookOrders fixes the order of hooks and modifiers, where it matters.
type HookOrders []HookOrder

// HookOrder is the call order of the hooks or modifiers of one type.
type HookOrder struct {
	typ   reflect.Type
	names []string
}

// OrderHooks returns the call order of the hooks of step type T, or of the modifiers of query type T.
func OrderHooks[T any](names ...string) HookOrder { return HookOrder{reflect.TypeFor[T](), names} }

func (info *typeInfo) attachedNames() (names []string) {
	for _, h := range info.hooks.items {
		names = append(names, h.name)
	}
	for _, m := range info.modifiers.items {
		names = append(names, m.name)
	}
	return names
}

// insertHook inserts a hook or modifier into list at the position that order gives its name, or last if order omits
// it.
func insertHook(r Registrar, list *attachmentList[hook], order []string, name string, run any) {
	rank := func(name string) uint { return uint(slices.Index(order, name)) } // -1 comes last
	index := 0
	for _, other := range list.items {
		if other.name == name {
			panic("duplicate hook name: " + name)
		}
		if rank(other.name) <= rank(name) {
			index++
		}
	}
	list.insertItem(r.rules, index, r.internConditions(), hook{run, r.dynamicConditions, name})
}

// BeforeStep attaches a hook to step type T. Hooks are called one at a time before the step runs or starts to wait, and
// the steps that one queues finish before the next is called. The step is pending meanwhile, so it can be amended or
// dropped. Saves store name, so it must never change.
func (r Registrar) BeforeStep[T Step](name string, run func(*Game, T)) {
	if r.dynamicConditions.faction != 0 {
		panic("ForFaction applies only to modifiers, but is used with the hook " + name)
	}
	info := r.rules.registerType(reflect.TypeFor[T]())
	info.callHook = callHook[T]
	insertHook(r, &info.hooks, info.hookOrder, name, run)
}

func callHook[T Step](g *Game, step Step, hook any) { hook.(func(*Game, T))(g, step.(T)) }

// OnPrompt sets the one callback that runs each time the decision T, or any FreeMoment, starts to wait. It may emit
// events and set counters, but must not queue steps.
func (r Registrar) OnPrompt[T any](callback func(*Game)) {
	r.rules.registerType(reflect.TypeFor[T]()).onPrompt = callback
}
