package codec

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
)

// Append appends the JSON of *pointer to out. Equal values give equal bytes.
// It panics if the type is not supported, which is a programming error.
func (c *Codec) Append(out []byte, pointer any) []byte {
	return encoder{codec: c}.appendRoot(out, reflect.ValueOf(pointer).Elem())
}

var encodeOnlyCodec = Codec{encodeOnly: true}

// AppendJSON appends the JSON of *pointer to out. It is a faster equivalent of encoding/json's Marshal,
// except that it treats nil and empty slices and maps alike.
func AppendJSON(out []byte, pointer any) []byte { return encodeOnlyCodec.Append(out, pointer) }

// encoder appends JSON by reflection. Every reflect.Value that it is given must be addressable.
type encoder struct {
	codec *Codec
	memo  *Memo // optional
}

func (e encoder) appendRoot(out []byte, value reflect.Value) []byte {
	return e.appendValue(out, must(e.codec.getTypeInfo(value.Type())), value)
}

func (e encoder) appendValue(out []byte, info *typeInfo, value reflect.Value) []byte {
	if info.isNillable && value.IsNil() {
		if e.codec.encodeOnly {
			return append(out, "null"...)
		}
		return append(out, nilJSON...)
	}
	switch info.representation {
	case asID:
		return append(out, info.idNames.quotedNames[value.Uint()]...)
	case asName:
		return appendQuoted(out, addressAs[namedValue](value).String())
	case asCollection:
		return appendCollection(out, info, value)
	case asJSONAppender:
		return addressAs[jsonAppender](value).AppendJSON(out)
	case asCustomJSON:
		return append(out, must(addressAs[customJSON](value).MarshalJSON())...)
	case asTimestamp:
		return append(must(addressAs[encoding.TextAppender](value).AppendText(append(out, '"'))), '"')
	case asRegisteredName:
		return appendQuoted(out, info.registry.mustFindName(value.Interface()))
	case asTaggedUnion:
		out = appendQuoted(append(out, '{'), info.registry.mustFindName(value.Elem().Type()))
		return append(e.appendDynamicValue(append(out, ':'), value), '}')
	case asDynamicValue:
		return e.appendDynamicValue(out, value)
	case asStruct:
		return closeContainer(e.appendFields(append(out, '{'), info, value), '}')
	case asMap:
		return e.appendMap(out, info, value)
	case asList:
		out = append(out, '[')
		for i := range value.Len() {
			out = append(e.appendValue(out, info.element, value.Index(i)), ',')
		}
		return closeContainer(out, ']')
	case asPointer:
		return e.appendValue(out, info.element, value.Elem())
	case asString:
		return appendString(out, value.String())
	case asBool:
		return strconv.AppendBool(out, value.Bool())
	case asInt:
		return strconv.AppendInt(out, value.Int(), 10)
	case asUint:
		return strconv.AppendUint(out, value.Uint(), 10)
	default:
		return append(out, must(json.Marshal(value.Interface()))...)
	}
}

// appendDynamicValue appends the value inside an interface. It copies that value to make it addressable.
func (e encoder) appendDynamicValue(out []byte, interfaceValue reflect.Value) []byte {
	addressable := reflect.New(interfaceValue.Elem().Type()).Elem()
	addressable.Set(interfaceValue.Elem())
	return e.appendRoot(out, addressable)
}

// appendFields appends the fields of a struct without braces, each followed by a comma.
func (e encoder) appendFields(out []byte, info *typeInfo, structValue reflect.Value) []byte {
	var parent reflect.Value // structValue, or the embedded struct that declares the field
	for i := range info.fields {
		field := &info.fields[i]
		parentDepth := len(field.indexPath) - 1
		if !field.sharesParent {
			parent = structValue.FieldByIndex(field.indexPath[:parentDepth])
		}
		value := parent.Field(field.indexPath[parentDepth])
		switch {
		case !info.isRequired(i) && isEmpty(value):
		case field.isEmbeddedPointer && e.memo != nil:
			out = e.appendMemoizedFields(out, field.info.element, value)
		case field.isEmbeddedPointer:
			out = e.appendFields(out, field.info.element, value.Elem())
		default:
			out = append(out, field.prefix...)
			out = append(e.appendValue(out, field.info, value), ',')
		}
	}
	return out
}

// isEmpty reports whether an optional field with this value is omitted. An empty map is kept unless it is nil.
func isEmpty(value reflect.Value) bool {
	if value.Kind() == reflect.Slice {
		return value.Len() == 0
	}
	return value.IsZero()
}

// mapBuffer is reusable memory for sorting the entries of a map.
type mapBuffer struct {
	iterator reflect.MapIter
	key      reflect.Value
	values   reflect.Value // a slice, in the order of iteration
	entries  []mapEntry
}

type mapEntry struct {
	keyID      byte
	valueIndex int // in mapBuffer.values
}

// appendMap appends the entries of a map in the alphabetical order of their keys.
func (e encoder) appendMap(out []byte, info *typeInfo, mapValue reflect.Value) []byte {
	buffer, ok := info.mapBuffers.Get().(*mapBuffer)
	if !ok {
		buffer = &mapBuffer{key: reflect.New(info.key.typ).Elem(), values: reflect.New(reflect.SliceOf(info.element.typ)).Elem()}
	}
	buffer.copyEntries(mapValue)
	names := info.key.idNames
	slices.SortFunc(buffer.entries, func(a, b mapEntry) int { return names.sortRanks[a.keyID] - names.sortRanks[b.keyID] })
	out = append(out, '{')
	for _, entry := range buffer.entries {
		out = append(append(out, names.quotedNames[entry.keyID]...), ':')
		out = append(e.appendValue(out, info.element, buffer.values.Index(entry.valueIndex)), ',')
	}
	info.mapBuffers.Put(buffer)
	return closeContainer(out, '}')
}

func (b *mapBuffer) copyEntries(mapValue reflect.Value) {
	b.entries = b.entries[:0]
	b.values.SetLen(0)
	b.values.Grow(mapValue.Len())
	b.values.SetLen(mapValue.Len())
	b.iterator.Reset(mapValue)
	for i := 0; b.iterator.Next(); i++ {
		b.key.SetIterKey(&b.iterator)
		b.values.Index(i).SetIterValue(&b.iterator)
		b.entries = append(b.entries, mapEntry{keyID: byte(b.key.Uint()), valueIndex: i})
	}
}

func appendCollection(out []byte, info *typeInfo, value reflect.Value) []byte {
	if value.Kind() == reflect.Uint64 && value.Uint() == fullSetBits {
		return append(out, fullSetJSON...)
	}
	// A local buffer would escape to the heap through the interface call, so the IDs pass through out's spare capacity.
	start := len(out)
	out = addressAs[Collection](value).AppendIDs(out)
	ids := append(make([]byte, 0, 128), out[start:]...)
	out = append(out[:start], '[')
	for _, id := range ids {
		out = append(append(out, info.element.idNames.quotedNames[id]...), ',')
	}
	return closeContainer(out, ']')
}

func appendString(out []byte, text string) []byte {
	for _, char := range []byte(text) {
		if char < ' ' || char > '~' || char == '"' || char == '\\' {
			return append(out, must(json.Marshal(text))...)
		}
	}
	return appendQuoted(out, text)
}

// appendQuoted appends text, which must need no escapes, as a JSON string.
func appendQuoted(out []byte, text string) []byte {
	return append(append(append(out, '"'), text...), '"')
}

// closeContainer ends a list or object, and removes the comma that follows its last member.
func closeContainer(out []byte, closingBracket byte) []byte {
	if last := len(out) - 1; out[last] == ',' {
		out = out[:last]
	}
	return append(out, closingBracket)
}
