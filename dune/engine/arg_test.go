package engine

import (
	"reflect"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

func TestNonZeroArgsDetectsEachArgument(t *testing.T) {
	for arg := range enum.SetBelow(numArgs).All() {
		var m Move
		switch field := reflect.ValueOf(m.fieldPointer(arg)).Elem(); {
		case field.CanInt():
			field.SetInt(1)
		case field.CanUint():
			field.SetUint(1)
		case field.Kind() == reflect.Bool:
			field.SetBool(true)
		case field.Kind() == reflect.String:
			field.SetString("word")
		case field.Kind() == reflect.Slice:
			field.Set(reflect.MakeSlice(field.Type(), 1, 1))
		case field.Type() == reflect.TypeFor[catalog.Cards]():
			field.Set(reflect.ValueOf(catalog.Karama.Set()))
		case field.Type() == reflect.TypeFor[catalog.Leaders]():
			field.Set(reflect.ValueOf(catalog.Leaders{}.With(catalog.Stilgar)))
		default:
			field.Set(reflect.New(field.Type().Elem()))
		}
		if actual := m.nonZeroArgs(); actual != enum.SetOf(arg) {
			t.Errorf("nonZeroArgs() = %v, expected only %s", actual.List(), arg)
		}
	}
}
