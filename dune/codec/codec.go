// Package codec converts positions, saves and views to and from JSON.
//
// It parses with encoding/json/jsontext, and adds what encoding/json/v2 lacks: required fields, names that
// ignore surrounding space, steps and powers stored by name, and the line of every error. It has its own encoder
// because every move writes a save and a view for each seat, for which encoding/json/v2 takes several times as long.
//
// Every struct field needs a json tag with a name, and is required unless it is tagged omitzero or omitempty.
// Embedded structs are flattened. A nil pointer or interface is written as "none".
package codec

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"sync"
)

// Collection is a set, multiset or pile of identifiers, which is written as a list of names.
// It must also have a List method, whose result gives the type of the identifiers.
type Collection interface {
	AppendIDs(ids []byte) []byte
	AddID(id byte) error
}

// namedValue is a value that is written as its name. The name must need no JSON escapes.
type namedValue interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// customJSON is a value that encodes and decodes its own JSON.
type customJSON interface {
	json.Marshaler
	json.Unmarshaler
}

// jsonAppender is a customJSON that can encode itself without allocating.
type jsonAppender interface {
	customJSON
	AppendJSON(out []byte) []byte
}

const (
	nilName = "none" // a nil pointer or interface
	nilJSON = `"` + nilName + `"`

	fullSetName = "all" // a bit set that equals fullSetBits, such as a public audience
	fullSetJSON = `"` + fullSetName + `"`
	fullSetBits = ^uint64(0)
)

// Codec encodes and decodes values. The zero value is ready for use.
// It is safe for concurrent use after the last call of [Register].
type Codec struct {
	// encodeOnly selects the output of encoding/json, which also encodes the types that could not be decoded.
	encodeOnly bool
	registries map[reflect.Type]*registry
	typeCache  sync.Map // reflect.Type to *typeInfo
}

// registry holds the permanent names of the values of a pointer type, or of the implementations of an interface.
type registry struct {
	noun         string // what error messages call a value
	valuesByName map[string]reflect.Value
	namesByKey   map[any]string // the key is the pointer, or the concrete reflect.Type
}

// Register gives permanent names to values of T, which is a pointer or interface type. A pointer is written as its
// name. An interface is written as {name: fields}, with the name of the entry in values that has the same concrete type.
func Register[T any](c *Codec, noun string, values map[string]T) {
	typ := reflect.TypeFor[T]()
	names := &registry{noun: noun, valuesByName: map[string]reflect.Value{}, namesByKey: map[any]string{}}
	for name, value := range values {
		names.valuesByName[name] = reflect.ValueOf(value)
		if typ.Kind() == reflect.Interface {
			names.namesByKey[reflect.TypeOf(value)] = name
		} else {
			names.namesByKey[value] = name
		}
	}
	if c.registries == nil {
		c.registries = map[reflect.Type]*registry{}
	}
	c.registries[typ] = names
}

func (r *registry) mustFindName(key any) string {
	name, ok := r.namesByKey[key]
	if !ok {
		panic(fmt.Sprintf("the %s %v has no permanent name", r.noun, key))
	}
	return name
}

func (r *registry) findValue(name []byte) (reflect.Value, error) {
	value, ok := r.valuesByName[string(name)]
	if !ok {
		return value, fmt.Errorf("unknown %s %.40q", r.noun, name)
	}
	return value, nil
}

// addressAs returns the address of value as the interface T, which the pointer type must implement.
func addressAs[T any](value reflect.Value) T {
	pointer, _ := reflect.TypeAssert[T](value.Addr())
	return pointer
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
