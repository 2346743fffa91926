package spelling

import (
	"encoding"
	"reflect"
	"slices"
	"sync"

	"arrakis/dune"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
)

var (
	getStepNames  = sync.OnceValue(func() []string { return dune.Rules().StepNames() })
	getFixedWords = sync.OnceValue(func() []string { return dune.Rules().FixedWords() })
)

func isStepName(name string) bool  { return slices.Contains(getStepNames(), name) }
func isPowerName(name string) bool { return dune.Rules().Ability(name) != nil }

// isWindowName reports whether name can identify a window: by its step, its power or its rule ID.
func isWindowName(name string) bool {
	return isStepName(name) || isPowerName(name) || new(rule.ID).UnmarshalText([]byte(name)) == nil
}

// isWord reports whether word is declared by the rules, or is the name of a component or a phase.
func isWord(word string) bool {
	parsers := []encoding.TextUnmarshaler{
		new(catalog.Card), new(catalog.Faction), new(board.Territory), new(catalog.Phase), new(catalog.SpiceCard),
		new(catalog.Skill), new(catalog.TechToken), new(catalog.Discovery), new(catalog.TerrorToken), new(catalog.StormCard),
	}
	return slices.Contains(getFixedWords(), word) ||
		slices.ContainsFunc(parsers, func(parser encoding.TextUnmarshaler) bool { return parser.UnmarshalText([]byte(word)) == nil })
}

var getEventParamNames = sync.OnceValue(func() (names []string) {
	for field := range reflect.TypeFor[engine.EventParams]().Fields() {
		names = append(names, getJSONName(field))
	}
	return names
})

func isEventParamName(name string) bool { return slices.Contains(getEventParamNames(), name) }
