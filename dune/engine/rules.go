package engine

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"

	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// Rules is the registry of all steps, hooks, actions and abilities. It is immutable after NewRules, and one value
// serves every game: each registration is active only in the games that meet its conditions.
type Rules struct {
	types               map[reflect.Type]*typeInfo
	queries             [query.Count]*typeInfo // nil for a query without modifiers
	stepsByName         map[string]*typeInfo
	abilities           map[string]*Ability
	abilityConditions   map[string][]conditionID // by name; a game must meet one of them
	restrictions        [verb.Count]attachmentList[MoveCheck]
	codec               codec.Codec
	freeMoment, anyTime *typeInfo
	lastingCounters     []Counter
	reactions           []*Action
	factionActions      [catalog.NumFactions][]*Action // indexed by the faction that they require
	conditionSets       []staticConditions             // indexed by conditionID
	conditions          [][]conditionID                // indexed by attachmentList.id, then by item
	rollbackPool        sync.Pool                      // reusable rollback copies for Apply
}

// NewRules builds a rule set by calling each of registerFuncs. Hooks and modifiers that order lists run in that order;
// the others run after them, in order of registration.
func NewRules(order HookOrders, registerFuncs ...func(Registrar)) *Rules {
	rules := &Rules{
		types: map[reflect.Type]*typeInfo{}, stepsByName: map[string]*typeInfo{}, abilities: map[string]*Ability{},
		abilityConditions: map[string][]conditionID{},
		conditions:        make([][]conditionID, 1), conditionSets: make([]staticConditions, 1),
		rollbackPool: sync.Pool{New: func() any { return new(Game) }},
	}
	for _, hookOrder := range order {
		rules.registerType(hookOrder.typ).hookOrder = hookOrder.names
	}
	rules.freeMoment = rules.registerType(reflect.TypeFor[FreeMoment]())
	rules.anyTime = rules.registerType(reflect.TypeFor[AnyTime]())
	r := Registrar{rules: rules}
	registerCore(r)
	for _, register := range registerFuncs {
		register(r)
	}
	for _, hookOrder := range order {
		for _, name := range hookOrder.names {
			if !slices.Contains(rules.registerType(hookOrder.typ).attachedNames(), name) {
				panic(fmt.Sprintf("the order of %s lists %q, which is not one of its hooks or modifiers", hookOrder.typ, name))
			}
		}
	}
	for i, name := range rules.StepNames() {
		rules.stepsByName[name].index = i
	}
	rules.attachRestrictions()
	rules.registerCodecTypes()
	rules.packConditions()
	return rules
}

func registerCore(r Registrar) {
	r.ShowCounter(cancelledCounter, event.Cancelled, rule.KARAMA6, "The {word} power is cancelled for {by}")
	r.RegisterSteps(StepsByName{
		"power": AbilityUse{}, "karama": AttemptKarama{}, "spend-karama": ResolveKarama{}, "special-karama": UseSpecialKarama{},
		"discard": Discard{}, "discarded": PostDiscardWindow{}, "draw": DrawCard{}, "overflow": DiscardToHandLimit{},
		"payment": Payment{}, "to-bank": RedirectToBank{},
		"mark": CounterEntry{}, "destroy": DestroyForces{}, "spared": SpareFaction{}, "arrive": PlaceForces{}, "entered": ForcesEntered{},
		"revive": Revive{}, "revived": Revived{}, "alliance-changed": AllianceChanged{},
		"reactions": EntryTriggerQueue{},
	})
	r.RegisterAction[DiscardToHandLimit](discardToHandLimitAction)
}

// StepNames returns the permanent name of every step, sorted.
func (r *Rules) StepNames() []string { return slices.Sorted(maps.Keys(r.stepsByName)) }

// Verbs returns the verbs of all actions, sorted.
func (r *Rules) Verbs() []verb.ID {
	var verbs []verb.ID
	for _, info := range r.types {
		for _, action := range info.actions.items {
			verbs = append(verbs, action.Verb)
		}
	}
	slices.Sort(verbs)
	return slices.Compact(verbs)
}

// FixedWords returns the declared words of every parameter and selector, the arrival modes, and the names of the abilities.
func (r *Rules) FixedWords() []string {
	words := r.AbilityNames()
	for _, mode := range arrivalModes {
		words = append(words, string(mode))
	}
	for _, info := range r.types {
		for _, action := range info.actions.items {
			words = append(words, action.Selector.Use, action.Selector.On, action.Selector.Variant)
			for _, p := range action.Params {
				words = append(words, p.words...)
			}
		}
	}
	return words
}
