package engine

import (
	"fmt"
	"reflect"
	"slices"

	"arrakis/dune/verb"
)

// DisableHooks deactivates the named hooks, modifiers or notice handlers of T in the games that use the registrar's
// option. They must be registered already. The registrar must have exactly one option; its other conditions are ignored.
func (r Registrar) DisableHooks[T any](names ...string) {
	info := r.rules.registerType(reflect.TypeFor[T]())
	list := &info.hooks
	if len(info.modifiers.items) > 0 {
		list = &info.modifiers
	}
	for _, name := range names {
		index := slices.IndexFunc(list.items, func(h hook) bool { return h.name == name })
		if index < 0 {
			panic(fmt.Sprintf("cannot disable %q, which is not a hook or modifier of %s", name, info.typ))
		}
		list.disableItem(r, index)
	}
}

// DisableActions is DisableHooks for the actions of T that have one of verbs. It does not affect actions that are
// registered later.
func (r Registrar) DisableActions[T any](verbs ...verb.ID) {
	info := r.rules.registerType(reflect.TypeFor[T]())
	for _, verbID := range verbs {
		if info.actionsByVerb == nil || info.actionsByVerb[verbID] == 0 {
			panic(fmt.Sprintf("cannot disable %q, which is not an action of %s", verbID, info.typ))
		}
	}
	awaitedIndex := -1
	for index, action := range info.actions.items {
		if action.AwaitedSeats != nil {
			awaitedIndex++
		}
		if !slices.Contains(verbs, action.Verb) {
			continue
		}
		action.conditions = info.actions.disableItem(r, index)
		if action.AwaitedSeats != nil {
			info.awaitedFuncs.disableItem(r, awaitedIndex)
		}
	}
}

// ReplaceActions is DisableActions for one verb, but registers what replace returns for each action that it disables.
func (r Registrar) ReplaceActions[T any](verbID verb.ID, replace func(Action) Action) {
	var replacements []Action
	for _, action := range r.rules.registerType(reflect.TypeFor[T]()).actions.items {
		if action.Verb == verbID {
			replacements = append(replacements, replace(*action))
		}
	}
	r.DisableActions[T](verbID)
	r.RegisterAction[T](replacements...)
}

// disableItem makes the item at index require the absence of the registrar's option, and returns the item's new conditions.
func (list *attachmentList[T]) disableItem(r Registrar, index int) conditionID {
	options := r.staticConditions.options
	if options.Len() != 1 {
		panic(fmt.Sprintf("a registrar that disables a rule needs exactly one option, but has %v", options.List()))
	}
	required := &r.rules.conditions[list.id][index]
	r.staticConditions = r.rules.conditionSets[*required]
	*required = r.WithoutOption(options.First()).internConditions()
	return *required
}
