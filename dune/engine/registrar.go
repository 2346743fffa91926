package engine

import (
	"reflect"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// Registrar adds rules to a rule set. Its With, Without, During, While and For methods return a copy that puts a
// further condition on everything registered through it.
type Registrar struct {
	rules             *Rules
	staticConditions  staticConditions
	stepPhase         catalog.Phase
	dynamicConditions dynamicConditions // of hooks and modifiers
}

// IfFactionSeated returns a registrar for rules that apply only if f is seated.
func (r Registrar) IfFactionSeated(f catalog.Faction) Registrar {
	r.staticConditions.seatedFactions |= f.Set()
	return r
}

// IfFactionAbsent returns a registrar for rules that apply only if f is not seated.
func (r Registrar) IfFactionAbsent(f catalog.Faction) Registrar {
	r.staticConditions.absentFactions |= f.Set()
	return r
}

// WithOption returns a registrar for rules that apply only if option is in use.
func (r Registrar) WithOption(option catalog.Option) Registrar {
	r.staticConditions.options |= option.Set()
	return r
}

// WithoutOption returns a registrar for rules that apply only if option is not in use.
func (r Registrar) WithoutOption(option catalog.Option) Registrar {
	r.staticConditions.absentOptions |= option.Set()
	return r
}

// IfCardInGame returns a registrar for rules that apply only if the deck list or the cache has card (HOUSE-41).
func (r Registrar) IfCardInGame(card catalog.Card) Registrar {
	r.staticConditions.cards = r.staticConditions.cards.Or(card.Set())
	return r
}

// IfSpiceCardInGame returns a registrar for rules that apply only if the Spice deck's list has card (HOUSE-41).
func (r Registrar) IfSpiceCardInGame(card catalog.SpiceCard) Registrar {
	r.staticConditions.spiceCards = r.staticConditions.spiceCards.With(card)
	return r
}

// WithAdvancedPart returns a registrar for rules of one part of the Advanced game, which a game may leave out.
func (r Registrar) WithAdvancedPart(part catalog.AdvancedPart) Registrar {
	r.staticConditions.advancedParts |= enum.SetOf(part)
	return r
}

// WithStepPhase returns a registrar for steps that may be pending only in phase.
func (r Registrar) WithStepPhase(phase catalog.Phase) Registrar {
	r.stepPhase = phase
	return r
}

// DuringPhase returns a registrar for hooks and modifiers that are called only in phase.
func (r Registrar) DuringPhase(phase catalog.Phase) Registrar {
	r.dynamicConditions.phase = phase
	return r
}

// WhileCounterNonZero returns a registrar for hooks and modifiers that are called only while c is nonzero for some faction.
func (r Registrar) WhileCounterNonZero(c Counter) Registrar {
	r.dynamicConditions.counter = c.Name
	return r
}

// ForQuerySubject returns a registrar for modifiers that are called only if f is the subject passed to EvaluateQueryFor.
func (r Registrar) ForQuerySubject(f catalog.Faction) Registrar {
	r.dynamicConditions.faction = f
	return r
}

// StepsByName maps the permanent name of each step type to a value of that type. Saves store the names, so they must
// never change.
type StepsByName map[string]Step

// RegisterSteps registers step types. Queueing a step of an unregistered type panics.
func (r Registrar) RegisterSteps(names StepsByName) {
	for name, step := range names {
		info := r.rules.registerType(reflect.TypeOf(step))
		if info.name != "" || r.rules.stepsByName[name] != nil {
			panic("duplicate step name or type: " + name)
		}
		info.name = name
		info.phase = r.stepPhase
		info.conditions = r.internConditions()
		_, info.isDecision = step.(Decision)
		if _, hasInputRequest := step.(interface{ InputRequest(*Game) InputRequest }); hasInputRequest && !info.isDecision {
			panic("decision without a PromptText: " + name)
		}
		_, info.isReserver = step.(Reserver)
		r.rules.stepsByName[name] = info
	}
}
