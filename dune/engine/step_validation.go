package engine

import (
	"fmt"
	"reflect"

	"arrakis/dune/catalog"
	"arrakis/dune/check"
)

// Validator is a step that checks its fields against the state. Game.CheckInvariants may call Validate at any time
// while the step is pending, so it must not require anything that an interruption could undo (SAVE-7).
type Validator interface{ ValidateFields(g *Game) error }

func (g *Game) checkStep(step Step) error {
	info := g.rules.stepInfo(step)
	switch {
	case info.phase != 0 && info.phase != g.Phase:
		return fmt.Errorf("%s belongs to the %s phase, not to %s", info.name, info.phase, g.Phase)
	case !g.meetsStaticConditions(info.conditions):
		return fmt.Errorf("%s needs a faction or option that is not in this game", info.name)
	}
	if err := g.checkValue("a field", reflect.ValueOf(step)); err != nil {
		return err
	}
	if validator, ok := step.(Validator); ok {
		return validator.ValidateFields(g)
	}
	return nil
}

// checkValue recursively validates the factions and steps in v; label names v in errors. A Faction field must be
// seated, unless it identifies a card or token and is tagged `game:"piece"`. One that is tagged `game:"required"` must
// also be nonzero.
func (g *Game) checkValue(label string, v reflect.Value) (err error) {
	t, kind := v.Type(), v.Kind()
	switch {
	case t == reflect.TypeFor[catalog.Faction]():
		return g.checkSeated(label, catalog.Faction(v.Uint()).Set())
	case t == reflect.TypeFor[catalog.Factions]():
		return g.checkSeated(label, catalog.Factions(v.Uint()))
	case t == reflect.TypeFor[*Ability]():
		return check.That(!v.IsNil(), "ability is not set")
	case kind == reflect.Interface:
		if step, ok := reflect.TypeAssert[Step](v); ok {
			return g.checkStep(step)
		}
	case kind == reflect.Struct:
		for i := 0; i < v.NumField() && err == nil; i++ {
			err = g.checkField(label, v, i)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for i := 0; i < v.Len() && err == nil; i++ {
			err = g.checkValue(label, v.Index(i))
		}
	}
	return err
}

// checkField checks field i of the struct v.
func (g *Game) checkField(label string, v reflect.Value, i int) error {
	value := v.Field(i)
	err := g.checkValue(label, value)
	if err == nil && (value.Type() != reflect.TypeFor[catalog.Faction]() || !value.IsZero()) {
		return nil // the common case, which needs no tag lookup
	}
	tag := v.Type().Field(i).Tag.Get("game")
	switch {
	case tag == "piece":
		return nil
	case tag == "required" && err == nil:
		return fmt.Errorf("the required faction %s.%s is not set", v.Type().Name(), v.Type().Field(i).Name)
	}
	return err
}
