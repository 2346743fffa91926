package dunetest

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"

	"arrakis/dune"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/notation"
	"arrakis/dune/spelling"
)

// RoundTrip saves and loads g. It returns the loaded copy, or an error that names the first difference.
func RoundTrip(g *engine.Game) (*engine.Game, error) {
	loaded, err := notation.Load(dune.Rules(), dune.Save(game.FromEngine(g)))
	if err != nil {
		return nil, err
	}
	if !reflect.DeepEqual(&loaded.State, &g.State) {
		return nil, fmt.Errorf("the save loses State%s", describeFirstDifference(reflect.ValueOf(g.State), reflect.ValueOf(loaded.State)))
	}
	if !slices.Equal(loaded.Counters(), g.Counters()) {
		return nil, fmt.Errorf("saving and loading changes the counters from %v to %v", g.Counters(), loaded.Counters())
	}
	loaded.EventsDisabled = g.EventsDisabled
	return loaded, nil
}

func describeFirstDifference(a, b reflect.Value) string {
	if a.Kind() == reflect.Struct {
		for i := range a.NumField() {
			if !a.Field(i).Equal(b.Field(i)) {
				return "." + a.Type().Field(i).Name + describeFirstDifference(a.Field(i), b.Field(i))
			}
		}
	}
	if a.Kind() == reflect.Array {
		for i := range a.Len() {
			if !a.Index(i).Equal(b.Index(i)) {
				return fmt.Sprintf("[%d]%s", i, describeFirstDifference(a.Index(i), b.Index(i)))
			}
		}
	}
	return fmt.Sprintf(": %v becomes %v", a, b)
}

var placeholderPattern = regexp.MustCompile(`\{(\w+)\}`)

// CheckNames returns an error if an import would reject a name in m or events as misspelt.
func CheckNames(m *engine.Move, events []engine.Event) error {
	if err := spelling.Check(&RecordedMove{Move: m, Events: events}); err != nil {
		return fmt.Errorf("%w: if it is new, declare it with engine.Param.WithWords", err.Err)
	}
	return nil
}

// CheckTemplate returns an error if text has a placeholder with no value in params.
func CheckTemplate(text string, params engine.EventParams) error {
	given, _ := toGenericJSON(params).(map[string]any)
	for _, match := range placeholderPattern.FindAllStringSubmatch(text, -1) {
		if name := match[1]; given[name] == nil && !slices.Contains([]string{"amount", "dial", "troops"}, name) {
			return fmt.Errorf("template %q has no value for {%s}", text, name)
		}
	}
	return nil
}

// checkAbilityWindow returns an error if g has opened the Karama window of an ability that a standing order cannot name.
func checkAbilityWindow(g *engine.Game) error {
	if name := g.Prompt().AbilityName; name != "" && !g.IsAbilityCancellable(dune.Rules().Ability(name)) {
		return fmt.Errorf("ability %s is registered under conditions that this game does not meet", name)
	}
	return nil
}
