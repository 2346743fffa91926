package gamefile

import (
	"bytes"
	"encoding"
	jsonv1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"time"

	"arrakis/dune/codec"
)

// decodeOptions accept what format 1 accepts, such as names in any letter case, and report errors with a pointer and an offset.
var decodeOptions = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsonv1.ReportErrorsWithLegacySemantics(false))

var strictDecodeOptions = json.JoinOptions(decodeOptions, json.RejectUnknownMembers(true))

var jsonKindNames = map[jsontext.Kind]string{
	jsontext.KindTrue: "bool", jsontext.KindFalse: "bool", jsontext.KindString: "string", jsontext.KindNumber: "number",
	jsontext.KindBeginObject: "object", jsontext.KindBeginArray: "array",
}

// DecodeStrict decodes text as a T, and refuses a field that T lacks. Its error is a *codec.Error.
func DecodeStrict[T any](text []byte) (*T, error) {
	value := new(T)
	if err := decodeInto(text, value); err != nil {
		return nil, err
	}
	return value, nil
}

func decodeInto(text []byte, pointer any) *codec.Error {
	err := json.Unmarshal(text, pointer, strictDecodeOptions)
	if err == nil {
		return nil
	}
	if semanticErr, ok := errors.AsType[*json.SemanticError](err); ok {
		narrowErrorToElement(text, semanticErr)
		return resolveNestedError(newOffsetError(text, semanticErr.ByteOffset, semanticErr.JSONPointer, describeSemanticError(semanticErr)))
	}
	if syntaxErr, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return newOffsetError(text, syntaxErr.ByteOffset, syntaxErr.JSONPointer, syntaxErr.Err)
	}
	return &codec.Error{Line: 1, Err: err}
}

// narrowErrorToElement moves err from an array that has its own UnmarshalJSON, such as a set of factions,
// to the first element that gives the same error alone. json/v2 cannot see inside that method.
func narrowErrorToElement(text []byte, err *json.SemanticError) {
	if err.JSONKind != jsontext.KindBeginArray || err.Err == nil || err.GoType == nil {
		return
	}
	array, hasMethod := reflect.TypeAssert[json.Unmarshaler](reflect.New(err.GoType))
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text[err.ByteOffset:]), decodeOptions)
	if _, readErr := decoder.ReadToken(); readErr != nil || !hasMethod {
		return
	}
	for {
		element, readErr := decoder.ReadValue()
		if readErr != nil {
			return
		}
		elementErr := array.UnmarshalJSON(fmt.Appendf(nil, "[%s]", []byte(element)))
		if elementErr != nil && elementErr.Error() == err.Err.Error() {
			err.ByteOffset += decoder.InputOffset() - int64(len(element))
			err.JSONPointer += decoder.StackPointer()
			return
		}
	}
}

// describeSemanticError returns the cause of err without the names of Go types.
func describeSemanticError(err *json.SemanticError) error {
	if timeErr, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("%.40q is not a time like 2030-01-31T18:00:00Z", timeErr.Value)
	}
	switch {
	case errors.Is(err, json.ErrUnknownName):
		return fmt.Errorf("unknown field %.40q", err.JSONPointer.LastToken())
	case errors.Is(err, strconv.ErrSyntax), errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("it cannot be a JSON %s %.40s", jsonKindNames[err.JSONKind], []byte(err.JSONValue))
	case err.Err == nil, err.JSONKind != jsontext.KindString && isTextUnmarshaler(err.GoType):
		return fmt.Errorf("it cannot be a JSON %s", jsonKindNames[err.JSONKind])
	}
	return err.Err
}

func isTextUnmarshaler(goType reflect.Type) bool {
	return goType != nil && reflect.PointerTo(goType).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// newOffsetError converts offset to a line of text, and pointer to a field such as history[3].position.
func newOffsetError(text []byte, offset int64, pointer jsontext.Pointer, cause error) *codec.Error {
	return &codec.Error{Line: 1 + bytes.Count(text[:offset], []byte("\n")), Field: codec.FormatPointer(pointer), Err: cause}
}

// resolveNestedError adds to outer the line and field of its cause, if those are relative to the value that outer locates.
func resolveNestedError(outer *codec.Error) *codec.Error {
	inner, ok := errors.AsType[*codec.Error](outer.Err)
	if !ok {
		return outer
	}
	resolved := &codec.Error{Line: outer.Line + inner.Line - 1, Field: inner.Field, Err: inner.Err}
	return resolved.PrefixField(outer.Field)
}
