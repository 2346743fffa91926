package codec

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// representation is how the values of a type appear in JSON.
type representation uint8

const (
	asUnsupported    representation = iota // an encodeOnly codec delegates it to encoding/json
	asDynamicValue                         // an interface that is not registered
	asTaggedUnion                          // a registered interface
	asRegisteredName                       // a registered pointer
	asLenient
	asCollection
	asJSONAppender
	asCustomJSON
	asTimestamp
	asID   // a namedValue of one byte
	asName // any other namedValue
	asStruct
	asMap
	asList
	asPointer
	asString
	asBool
	asInt
	asUint
)

var representationsByKind = map[reflect.Kind]representation{
	reflect.Struct: asStruct, reflect.Slice: asList, reflect.Array: asList, reflect.Pointer: asPointer, reflect.String: asString, reflect.Bool: asBool,
	reflect.Int: asInt, reflect.Int8: asInt, reflect.Int16: asInt, reflect.Int32: asInt, reflect.Int64: asInt,
	reflect.Uint: asUint, reflect.Uint8: asUint, reflect.Uint16: asUint, reflect.Uint32: asUint,
}

// maxFieldCount is the number of bits in typeInfo.requiredFields.
const maxFieldCount = 64

// typeInfo is the cached metadata for encoding and decoding one type.
type typeInfo struct {
	typ            reflect.Type
	representation representation
	isNillable     bool      // a pointer or an interface
	registry       *registry // for asTaggedUnion and asRegisteredName
	idNames        *idNames  // for asID
	key, element   *typeInfo

	fields         []fieldInfo
	requiredFields uint64 // bit i is set if fields[i] is required

	mapBuffers sync.Pool // of *mapBuffer, for asMap
}

// fieldInfo is the metadata of one field of a struct, or of a struct that is embedded in it.
type fieldInfo struct {
	info              *typeInfo
	indexPath         []int // for reflect.Value.FieldByIndex
	name              string
	prefix            string // the quoted name and a colon
	isEmbeddedPointer bool
	sharesParent      bool // the same struct declares the previous field
}

// ValidateType returns an error if values of typ cannot be encoded and decoded without loss.
func (c *Codec) ValidateType(typ reflect.Type) error {
	_, err := c.getTypeInfo(typ)
	return err
}

func (c *Codec) getTypeInfo(typ reflect.Type) (*typeInfo, error) {
	if cached, ok := c.typeCache.Load(typ); ok {
		return cached.(*typeInfo), nil
	}
	info, err := c.buildTypeInfo(typ, map[reflect.Type]*typeInfo{})
	if err == nil {
		c.typeCache.Store(typ, info)
	}
	return info, err
}

// buildTypeInfo analyzes typ. The visited map ends the recursion for types that contain themselves.
func (c *Codec) buildTypeInfo(typ reflect.Type, visited map[reflect.Type]*typeInfo) (*typeInfo, error) {
	if info, ok := visited[typ]; ok {
		return info, nil
	}
	if cached, ok := c.typeCache.Load(typ); ok {
		return cached.(*typeInfo), nil
	}
	info := &typeInfo{
		typ:            typ,
		representation: c.chooseRepresentation(typ),
		isNillable:     typ.Kind() == reflect.Pointer || typ.Kind() == reflect.Interface,
		registry:       c.registries[typ],
	}
	visited[typ] = info
	var err error
	switch info.representation {
	case asUnsupported:
		err = fmt.Errorf("type %s is not supported", typ)
	case asID:
		info.idNames = newIDNames(typ)
		c.typeCache.Store(typ, info) // so that all types that contain it share one table of names
	case asCollection:
		listMethod, _ := reflect.PointerTo(typ).MethodByName("List")
		info.element, err = c.buildTypeInfo(listMethod.Type.Out(0).Elem(), visited)
	case asStruct:
		err = c.addFields(info, typ, nil, visited)
	case asMap:
		info.key = must(c.buildTypeInfo(typ.Key(), visited)) // asMap implies that the key is asID
		info.element, err = c.buildTypeInfo(typ.Elem(), visited)
	case asList, asPointer:
		info.element, err = c.buildTypeInfo(typ.Elem(), visited)
	}
	if err != nil && c.encodeOnly {
		info.representation = asUnsupported
		return info, nil
	}
	return info, err
}

func (c *Codec) chooseRepresentation(typ reflect.Type) representation {
	kind := typ.Kind()
	switch {
	case c.registries[typ] != nil && kind == reflect.Interface:
		return asTaggedUnion
	case c.registries[typ] != nil:
		return asRegisteredName
	case c.encodeOnly && kind == reflect.Interface:
		return asDynamicValue
	case c.encodeOnly && typ.PkgPath() == "time" && typ.Name() == "Time": // by name, because the engine does not import time
		return asTimestamp
	case pointerImplements[lenientTarget](typ):
		return asLenient
	case pointerImplements[Collection](typ):
		return asCollection
	case pointerImplements[jsonAppender](typ):
		return asJSONAppender
	case pointerImplements[customJSON](typ):
		return asCustomJSON
	case pointerImplements[namedValue](typ) && kind == reflect.Uint8:
		return asID
	case pointerImplements[namedValue](typ):
		return asName
	case pointerImplements[json.Marshaler](typ), pointerImplements[encoding.TextMarshaler](typ), typ == reflect.TypeFor[[]byte]():
		return asUnsupported
	case kind == reflect.Map && c.chooseRepresentation(typ.Key()) == asID:
		return asMap
	}
	return representationsByKind[kind]
}

func pointerImplements[Interface any](typ reflect.Type) bool {
	return reflect.PointerTo(typ).Implements(reflect.TypeFor[Interface]())
}

// addFields adds the fields of structType to owner. structType is owner's own type, or is embedded in it at parentPath.
func (c *Codec) addFields(owner *typeInfo, structType reflect.Type, parentPath []int, visited map[reflect.Type]*typeInfo) error {
	for field := range structType.Fields() {
		indexPath := slices.Concat(parentPath, field.Index)
		var err error
		switch name, _ := parseTag(field); {
		case name == "-":
		case name == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			err = c.addFields(owner, field.Type, indexPath, visited)
		default:
			err = c.addField(owner, field, indexPath, visited)
		}
		if err != nil {
			return fmt.Errorf("%s.%s: %w", structType, field.Name, err)
		}
	}
	return nil
}

func (c *Codec) addField(owner *typeInfo, field reflect.StructField, indexPath []int, visited map[reflect.Type]*typeInfo) error {
	info, err := c.buildTypeInfo(field.Type, visited)
	if err != nil {
		return err
	}
	name, isOptional := parseTag(field)
	isEmbeddedPointer := c.encodeOnly && name == "" && field.Anonymous && info.representation == asPointer && info.element.representation == asStruct
	switch {
	case !field.IsExported():
		return errors.New("the field is not exported")
	case name == "" && !isEmbeddedPointer:
		return errors.New("the field has no name in a json tag")
	case name != "" && owner.findField(name, 0) >= 0:
		return fmt.Errorf("another field has the JSON name %q", name)
	case len(owner.fields) == maxFieldCount:
		return fmt.Errorf("the struct has over %d fields", maxFieldCount)
	}
	if !isOptional && !isEmbeddedPointer {
		owner.requiredFields |= 1 << len(owner.fields)
	}
	owner.fields = append(owner.fields, fieldInfo{
		info: info, indexPath: indexPath, name: name, prefix: `"` + name + `":`, isEmbeddedPointer: isEmbeddedPointer,
		sharesParent: len(owner.fields) > 0 && areSiblingPaths(owner.fields[len(owner.fields)-1].indexPath, indexPath),
	})
	return nil
}

func areSiblingPaths(a, b []int) bool { return slices.Equal(a[:len(a)-1], b[:len(b)-1]) }

// parseTag reads the json tag of field. As in encoding/json, omitempty has no effect on a struct.
func parseTag(field reflect.StructField) (name string, isOptional bool) {
	name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
	return name, option == "omitzero" || option == "omitempty" && field.Type.Kind() != reflect.Struct
}

// findField returns the index of the field with the given JSON name, or -1. It searches from startIndex and wraps
// around, because documents usually list the fields in the order of their declaration.
func (t *typeInfo) findField(name string, startIndex int) int {
	for i := startIndex; i < len(t.fields); i++ {
		if t.fields[i].name == name {
			return i
		}
	}
	return slices.IndexFunc(t.fields[:startIndex], func(field fieldInfo) bool { return field.name == name })
}

func (t *typeInfo) isRequired(fieldIndex int) bool { return t.requiredFields>>fieldIndex&1 != 0 }
