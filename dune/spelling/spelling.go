// Package spelling finds unknown names in the string fields of moves, events and the values that contain them.
// Typed identifiers, such as factions, verbs and rule IDs, need no such check because parsing validates them.
package spelling

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"arrakis/dune"
	"arrakis/dune/battle"
	"arrakis/dune/codec"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/state"
)

// Check returns an error for the first unknown name in *pointer, or nil. The error has a field path but no line.
//
// Moves and events need no tags. In any other struct, a string field is checked if it has one of these tags:
//   - enum:"a,b" lists the valid values. Check also normalizes the field's letter case and surrounding space.
//   - names:"step", names:"power" or names:"window" says what the field names.
func Check(pointer any) *codec.Error { return checkValue(reflect.ValueOf(pointer), "") }

// checkValue checks value recursively. tag belongs to the struct field that contains value.
func checkValue(value reflect.Value, tag reflect.StructTag) *codec.Error {
	switch value.Kind() {
	case reflect.Pointer:
		return checkValue(value.Elem(), tag)
	case reflect.Slice:
		if value.Type().Elem().Kind() == reflect.Uint8 { // raw bytes or typed identifiers
			return nil
		}
		for i := range value.Len() {
			if err := checkValue(value.Index(i), tag); err != nil {
				return err.PrefixField(fmt.Sprintf("[%d]", i))
			}
		}
	case reflect.Map:
		for key, element := range value.Seq2() {
			settable := reflect.New(element.Type()).Elem()
			settable.Set(element)
			if err := checkValue(settable, tag); err != nil {
				return err.PrefixField(fmt.Sprint(key))
			}
			value.SetMapIndex(key, settable)
		}
	case reflect.Struct:
		return checkStruct(value)
	case reflect.String:
		return cmp.Or(checkEnumTag(value, tag), checkNamesTag(value.String(), tag))
	}
	return nil
}

func checkStruct(value reflect.Value) *codec.Error {
	if value.CanInterface() {
		switch pointer := value.Addr().Interface().(type) {
		case *engine.Move:
			return checkMove(pointer)
		case *engine.Event:
			return checkEvent(pointer)
		}
	}
	for field, fieldValue := range value.Fields() {
		if !field.IsExported() && !field.Anonymous {
			continue
		}
		if err := checkValue(fieldValue, field.Tag); err != nil {
			return err.PrefixField(getJSONName(field))
		}
	}
	return nil
}

// getJSONName returns the name in the json tag of field, which is empty for a flattened embedded struct.
func getJSONName(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name
}

func checkEnumTag(value reflect.Value, tag reflect.StructTag) *codec.Error {
	text := value.String()
	choices := tag.Get("enum")
	if choices == "" || text == "" {
		return nil
	}
	value.SetString(enum.NormalizeName(text))
	if slices.Contains(strings.Split(choices, ","), value.String()) {
		return nil
	}
	return &codec.Error{Err: fmt.Errorf("it must be one of %s, not %.40q", strings.ReplaceAll(choices, ",", ", "), text)}
}

func checkNamesTag(name string, tag reflect.StructTag) *codec.Error {
	switch noun := tag.Get("names"); noun {
	case "step":
		return checkName(name, noun, isStepName)
	case "power":
		return checkName(name, noun, isPowerName)
	case "window":
		return checkName(name, noun, isWindowName)
	}
	return nil
}

// checkName returns an error unless name is empty or known. The error calls the name noun.
func checkName(name, noun string, isKnown func(name string) bool) *codec.Error {
	if name == "" || isKnown(name) {
		return nil
	}
	return &codec.Error{Err: fmt.Errorf("unknown %s %.40q", noun, name)}
}

func checkMove(move *engine.Move) *codec.Error {
	for arg, word := range move.WordArgs() {
		if err := checkName(*word, "word", isWord); err != nil {
			return err.PrefixField(arg.String())
		}
	}
	if err := Check(move.Claim); err != nil {
		return err.PrefixField("claim")
	}
	return nil
}

var placeholderPattern = regexp.MustCompile(`\{([^{}]*)\}`)

func checkEvent(e *engine.Event) *codec.Error {
	if e.Kind == event.None {
		return &codec.Error{Field: "kind", Err: errors.New("it is missing")}
	}
	if err := checkName(e.Word, "word", isWord); err != nil {
		return err.PrefixField("word")
	}
	for _, match := range placeholderPattern.FindAllStringSubmatch(e.Text, -1) {
		if err := checkName(match[1], "placeholder", isEventParamName); err != nil {
			return err.PrefixField("text")
		}
	}
	if err := checkDetail(e); err != nil {
		return err.PrefixField("detail")
	}
	return nil
}

// checkDetail decodes e.Detail as the type that e.Kind requires, and checks the result.
func checkDetail(e *engine.Event) *codec.Error {
	if e.Payload == nil {
		return nil
	}
	var detail any
	switch e.Kind {
	case event.PlanSeen, event.PlanRevealed:
		detail = new(state.Plan)
	case event.BattleResult:
		detail = new(battle.Report)
	case event.Question:
		detail = new(engine.Question)
	case event.Answer, event.Promised:
		detail = new(engine.AnswerRecord)
	default:
		return &codec.Error{Err: fmt.Errorf("an event of the kind %q has no detail", e.Kind)}
	}
	text, _ := json.Marshal(e.Payload) // on failure text is empty, which Decode rejects
	if err, failed := errors.AsType[*codec.Error](dune.Rules().Codec().Decode(text, detail)); failed {
		return err
	}
	return Check(detail)
}
