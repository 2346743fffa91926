package heuristic

import (
	"sync"

	"arrakis/dune"
	"arrakis/dune/state"
)

// handlerTables lists every table. The handlers of one step run in this order.
var handlerTables = []handlerTable{
	// Expansions and modules.
	leaderSkillHandlers,
	discoveryHandlers,
	choamHandlers,
	choamConditionalHandlers,
	choamOutOfTurnHandlers,
	richeseHandlers,
	richeseConditionalHandlers,
	richeseOutOfTurnHandlers,
	cacheCardHandlers,
	cacheCardConditionalHandlers,
	ixianHandlers,
	ixianConditionalHandlers,
	tleilaxuHandlers,
	homeworldHandlers,
	homeworldConditionalHandlers,
	homeworldOutOfTurnHandlers,
	nexusCardHandlers,
	ecazHandlers,
	ecazConditionalHandlers,
	moritaniHandlers,
	houseRuleHandlers,
	secondEditionHandlers,
	secondEditionConditionalHandlers,

	// The base game comes last, because its handlers end the decision.
	karamaConditionalHandlers,
	cardHandlers,
	cardConditionalHandlers,
	truthtranceHandlers,
	truthtranceConditionalHandlers,
	allyOutOfTurnHandlers,
	baseFactionHandlers,
	baseFactionConditionalHandlers,
	networkHandlers,
	phaseHandlers,
	battleHandlers,
}

// handlerTable maps the stored names of steps to handlers.
type handlerTable interface{ register(sets handlerSetsByStep) }

type (
	stepHandlers        map[string]stepHandler
	conditionalHandlers map[string]conditionalHandler
	outOfTurnHandlers   map[string]outOfTurnHandler
)

func (t stepHandlers) register(sets handlerSetsByStep) {
	for stepName, handle := range t {
		sets.getOrCreate(stepName).addInTurn(conditionalHandler{seatFilter{factions: state.Everyone}, handle})
	}
}

func (t conditionalHandlers) register(sets handlerSetsByStep) {
	for stepName, handler := range t {
		sets.getOrCreate(stepName).addInTurn(handler)
	}
}

func (t outOfTurnHandlers) register(sets handlerSetsByStep) {
	for stepName, handler := range t {
		set := sets.getOrCreate(stepName)
		set.outOfTurnHandlers = append(set.outOfTurnHandlers, handler)
	}
}

// handlerSet holds all the handlers of one step.
type handlerSet struct {
	stepName          string
	outOfTurnHandlers []outOfTurnHandler
	inTurnHandlers    []conditionalHandler
	combinedFilter    seatFilter // the union of the filters of inTurnHandlers
}

func (s *handlerSet) addInTurn(handler conditionalHandler) {
	s.inTurnHandlers = append(s.inTurnHandlers, handler)
	s.combinedFilter.factions |= handler.filter.factions
	s.combinedFilter.cards = s.combinedFilter.cards.Or(handler.filter.cards)
}

type handlerSetsByStep map[string]*handlerSet

func (sets handlerSetsByStep) getOrCreate(stepName string) *handlerSet {
	if sets[stepName] == nil {
		sets[stepName] = &handlerSet{stepName: stepName}
	}
	return sets[stepName]
}

func groupHandlersByStep() handlerSetsByStep {
	sets := handlerSetsByStep{}
	for _, table := range handlerTables {
		table.register(sets)
	}
	return sets
}

// handlersByStepIndex returns the handlers of every step by its index, which is faster to look up than its name.
var handlersByStepIndex = sync.OnceValue(func() (registry []handlerSet) {
	sets := groupHandlersByStep()
	for _, stepName := range dune.Rules().StepNames() {
		registry = append(registry, *sets.getOrCreate(stepName))
	}
	return registry
})
