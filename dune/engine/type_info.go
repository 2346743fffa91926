package engine

import (
	"fmt"
	"reflect"

	"arrakis/dune/catalog"
	"arrakis/dune/verb"
)

// typeInfo holds everything that is registered for one step type or query type.
type typeInfo struct {
	typ       reflect.Type
	hookOrder []string // hook or modifier names whose call order is fixed

	// For a step type.
	name       string // permanent; empty until RegisterSteps
	index      int    // in Rules.StepNames
	phase      catalog.Phase
	conditions conditionID
	isReserver bool
	isDecision bool
	hooks      attachmentList[hook]
	callHook   func(g *Game, step Step, hook any)

	// For a decision type.
	actions        attachmentList[*Action]
	actionsByVerb  *[verb.Count]indexSet // verb.None selects every action
	awaitedFuncs   attachmentList[func(*Game) catalog.Factions]
	passValidators attachmentList[MoveCheck]
	onPrompt       func(*Game)

	// For a query type.
	modifiers attachmentList[hook]
}

// registerType returns the entry for typ, creating it if necessary.
func (r *Rules) registerType(typ reflect.Type) *typeInfo {
	if r.types[typ] == nil {
		r.types[typ] = &typeInfo{typ: typ}
	}
	return r.types[typ]
}

// stepInfo returns the entry for the type of step. It panics unless RegisterSteps has named that type.
func (r *Rules) stepInfo(step Step) *typeInfo {
	info := r.types[reflect.TypeOf(step)]
	if info == nil || info.name == "" {
		panic(fmt.Sprintf("step %T has no permanent name", step))
	}
	return info
}
