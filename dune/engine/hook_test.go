package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/query"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

type (
	testStep   struct{ NoOpStep }
	traceQuery struct{ Names []string }
	// incompleteDecision implements InputRequest but not PromptText.
	incompleteDecision struct{ NoOpStep }
)

func (traceQuery) QueryID() query.ID { return query.HandLimit }

func (incompleteDecision) InputRequest(*Game) InputRequest { return InputRequest{Kind: Pause} }

var testFlag = Counter{Name: counter.HadCharity, Scope: ScopePhase}

// newTestGame returns a game of the Atreides and the Emperor in the Bidding phase, with only the rules that register adds.
func newTestGame(register func(Registrar)) *Game {
	var s state.State
	s.Phase = catalog.Bidding
	s.AddSeat(catalog.Atreides, 2)
	s.AddSeat(catalog.Emperor, 11)
	return NewFromState(NewRules(nil, func(r Registrar) { r.RegisterSteps(StepsByName{"test-step": testStep{}}) }, register), &s)
}

func registerUnderEachCondition(r Registrar, attach func(r Registrar, name string)) {
	attach(r, "always")
	attach(r.IfFactionSeated(catalog.Emperor), "with-seated")
	attach(r.IfFactionSeated(catalog.Guild), "with-absent")
	attach(r.IfFactionAbsent(catalog.Emperor), "without-seated")
	attach(r.IfFactionAbsent(catalog.Guild), "without-absent")
	attach(r.WithOption(catalog.Advanced), "advanced")
	attach(r.DuringPhase(catalog.Bidding), "bidding")
	attach(r.DuringPhase(catalog.Battle), "battle")
	attach(r.WhileCounterNonZero(testFlag), "flag-set")
}

func registerTraceModifier(r Registrar, name string) {
	r.ModifyQuery(name, func(_ *Game, q traceQuery) traceQuery { return traceQuery{append(q.Names, name)} })
}

func TestHooksAndModifiersRunOnlyUnderTheirConditions(t *testing.T) {
	var hooks []string
	g := newTestGame(func(r Registrar) {
		registerUnderEachCondition(r, registerTraceModifier)
		registerUnderEachCondition(r, func(r Registrar, name string) {
			r.BeforeStep(name, func(*Game, testStep) { hooks = append(hooks, name) })
		})
	})
	assertCalled := func(names ...string) {
		t.Helper()
		hooks = nil
		names = append([]string{"always", "with-seated", "without-absent"}, names...)
		g.QueueSteps(testStep{})
		g.RunUntilDecision(NoChance{})
		if modifiers := g.EvaluateQuery(traceQuery{}).Names; !slices.Equal(hooks, names) || !slices.Equal(modifiers, names) {
			t.Errorf("hooks %v and modifiers %v ran, expected %v", hooks, modifiers, names)
		}
	}
	assertCalled("bidding")
	g.SetFlag(testFlag, catalog.Emperor)
	g.ExpireCounters(ScopeBattle)
	assertCalled("bidding", "flag-set")
	g.ExpireCounters(ScopePhase)
	g.Phase = catalog.Battle
	assertCalled("battle")
}

func TestHookConditionSeesFlagSetByEarlierHook(t *testing.T) {
	ran := false
	g := newTestGame(func(r Registrar) {
		r.BeforeStep("set-flag", func(g *Game, _ testStep) { g.SetFlag(testFlag, 0) })
		r.WhileCounterNonZero(testFlag).BeforeStep("read-flag", func(*Game, testStep) { ran = true })
	})
	g.QueueSteps(testStep{})
	g.RunUntilDecision(NoChance{})
	if !ran {
		t.Error("the second hook was skipped")
	}
}

func TestForFactionModifierRunsOnlyForItsSubject(t *testing.T) {
	g := newTestGame(func(r Registrar) {
		registerTraceModifier(r.ForQuerySubject(catalog.Emperor), "imperial")
		registerTraceModifier(r, "common")
	})
	for f, expected := range map[catalog.Faction][]string{catalog.Emperor: {"imperial", "common"}, catalog.Atreides: {"common"}} {
		if actual := g.EvaluateQueryFor(f, traceQuery{}).Names; !slices.Equal(actual, expected) {
			t.Errorf("for %s, %v ran, expected %v", f, actual, expected)
		}
	}
}

func TestOptionDisablesEarlierRules(t *testing.T) {
	register := func(r Registrar) {
		registerTraceModifier(r, "kept")
		registerTraceModifier(r, "disabled")
		registerTraceModifier(r.WithoutOption(catalog.Advanced), "without-option")
		r.RegisterAction[FreeMoment](Action{Verb: verb.Bribe, Label: "earlier"})
		r.RegisterAction[FreeMoment](Action{Verb: verb.Pledge, Label: "original"})
		r = r.WithOption(catalog.Advanced)
		r.ReplaceActions[FreeMoment](verb.Pledge, func(action Action) Action {
			action.Label += "-replaced"
			return action
		})
		r.DisableHooks[traceQuery]("disabled")
		r.DisableActions[FreeMoment](verb.Bribe)
		r.RegisterAction[FreeMoment](Action{Verb: verb.Bribe, Label: "later"})
	}
	for rules, expected := range map[catalog.Options][]string{
		0:                      {"kept", "disabled", "without-option", "earlier", "original"},
		catalog.Advanced.Set(): {"kept", "later", "original-replaced"},
	} {
		g := newTestGame(register)
		g.Rules = rules
		g = NewFromState(g.rules, &g.State)
		actual := slices.Concat(g.EvaluateQuery(traceQuery{}).Names, []string{g.FindAction[FreeMoment](verb.Bribe).Label, g.FindAction[FreeMoment](verb.Pledge).Label})
		if !slices.Equal(actual, expected) {
			t.Errorf("with %v, %v are active, expected %v", rules.List(), actual, expected)
		}
	}
}

func TestInvalidRegistrationsPanic(t *testing.T) {
	for expected, trigger := range map[string]func(){
		"without a PromptText": func() {
			newTestGame(func(r Registrar) { r.RegisterSteps(StepsByName{"incomplete": incompleteDecision{}}) })
		},
		"only to modifiers": func() {
			newTestGame(func(r Registrar) { r.ForQuerySubject(catalog.Emperor).BeforeStep("hook", func(*Game, testStep) {}) })
		},
		"has no subject": func() {
			newTestGame(func(r Registrar) { registerTraceModifier(r.ForQuerySubject(catalog.Emperor), "imperial") }).EvaluateQuery(traceQuery{})
		},
		"not a hook or modifier": func() {
			newTestGame(func(r Registrar) { r.WithOption(catalog.Advanced).DisableHooks[testStep]("absent") })
		},
		"not an action": func() {
			newTestGame(func(r Registrar) { r.WithOption(catalog.Advanced).DisableActions[FreeMoment](verb.Bribe) })
		},
		"exactly one option": func() {
			newTestGame(func(r Registrar) {
				registerTraceModifier(r, "modifier")
				r.DisableHooks[traceQuery]("modifier")
			})
		},
		"no permanent name": func() {
			g := newTestGame(func(Registrar) {})
			g.QueueSteps(NoOpStep{})
			g.RunUntilDecision(NoChance{})
		},
	} {
		t.Run(expected, func(t *testing.T) {
			defer func() {
				if panicValue := fmt.Sprint(recover()); !strings.Contains(panicValue, expected) {
					t.Errorf("panic is %q, expected it to contain %q", panicValue, expected)
				}
			}()
			trigger()
		})
	}
}
