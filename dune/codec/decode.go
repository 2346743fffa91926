package codec

import (
	"errors"
	"fmt"
	"math/bits"
	"reflect"

	"arrakis/dune/enum"
)

var (
	errMissing  = errors.New("it is missing")
	errRepeated = errors.New("it is given twice")
)

// Decode reads one JSON document into *pointer. Fields that the document omits keep their values.
// Any error is an [*Error].
func (c *Codec) Decode(document []byte, pointer any) error {
	return c.DecodeWithCache(document, pointer, nil)
}

// SplitObject returns the JSON text of each value in an object, by normalized name.
// It serves UnmarshalJSON methods whose fields depend on each other. Any error is an [*Error].
func SplitObject(document []byte) (map[string][]byte, error) {
	reader := newTokenReader(document)
	valuesByName := map[string][]byte{}
	err := reader.readObject(func(key []byte) *Error {
		name := enum.NormalizeName(string(key))
		if _, ok := valuesByName[name]; ok {
			return reader.wrapError(errRepeated)
		}
		value, err := reader.readRawValue()
		valuesByName[name] = value
		return err
	})
	if err == nil {
		err = reader.readEnd()
	}
	if err != nil {
		return nil, err
	}
	return valuesByName, nil
}

// Lenient holds a value that may be invalid without stopping the decoding of the rest of the document.
type Lenient[T any] struct {
	Value T
	Line  int    // the line of the document on which the value starts
	Text  []byte // the value's JSON
	Err   *Error // its Field is relative to Value
}

// lenientTarget is implemented by every *Lenient[T].
type lenientTarget interface {
	decodeLeniently(c *Codec, text []byte, line int)
}

func (l *Lenient[T]) decodeLeniently(c *Codec, text []byte, line int) {
	l.Line = line
	l.Text = text
	d := &decoder{codec: c, tokenReader: newTokenReader(text)}
	l.Err = d.decodeDocument(reflect.ValueOf(&l.Value).Elem())
	if l.Err != nil {
		l.Err.Line += line - 1
	}
}

// decoder stores JSON values in Go values by reflection.
type decoder struct {
	codec *Codec
	tokenReader
	cache *DecodeCache // optional
}

func (d *decoder) decodeDocument(target reflect.Value) *Error {
	if err := d.decodeRoot(target); err != nil {
		return err
	}
	return d.readEnd()
}

func (d *decoder) decodeRoot(target reflect.Value) *Error {
	return d.decodeValue(must(d.codec.getTypeInfo(target.Type())), target)
}

func (d *decoder) decodeValue(info *typeInfo, target reflect.Value) *Error {
	if info.isNillable && d.skipLiteral(nilJSON) {
		target.SetZero()
		return nil
	}
	switch info.representation {
	case asID, asName, asRegisteredName, asString:
		text, err := d.readString()
		if err != nil {
			return err
		}
		return d.wrapError(setFromText(info, target, text))
	case asCollection, asTaggedUnion, asStruct, asMap, asList:
		if d.cache != nil {
			return d.decodeCachedContainer(info, target)
		}
		return d.decodeContainer(info, target)
	case asCustomJSON, asJSONAppender:
		return d.decodeCustomJSON(addressAs[customJSON](target))
	case asLenient:
		line := d.lineAt(d.nextTokenOffset())
		text, err := d.readRawValue()
		if err == nil {
			addressAs[lenientTarget](target).decodeLeniently(d.codec, text, line)
		}
		return err
	case asPointer:
		target.Set(reflect.New(info.element.typ))
		return d.decodeValue(info.element, target.Elem())
	case asBool:
		value, err := d.readBool()
		target.SetBool(value)
		return err
	default:
		return d.decodeInteger(target)
	}
}

// decodeContainer reads a value that is written as an object or a list.
func (d *decoder) decodeContainer(info *typeInfo, target reflect.Value) *Error {
	switch info.representation {
	case asCollection:
		return d.decodeCollection(info, target)
	case asTaggedUnion:
		return d.decodeTaggedUnion(info.registry, target)
	case asStruct:
		return d.decodeStruct(info, target)
	case asMap:
		return d.decodeMap(info, target)
	default:
		return d.decodeList(info, target)
	}
}

func setFromText(info *typeInfo, target reflect.Value, text []byte) error {
	switch info.representation {
	case asID:
		id, err := info.idNames.parseID(text)
		target.SetUint(uint64(id))
		return err
	case asName:
		return addressAs[namedValue](target).UnmarshalText(text)
	case asRegisteredName:
		value, err := info.registry.findValue(text)
		if err == nil {
			target.Set(value)
		}
		return err
	default:
		target.SetString(string(text))
		return nil
	}
}

func (d *decoder) decodeInteger(target reflect.Value) *Error {
	number, err := d.readInteger()
	switch {
	case err != nil:
		return err
	case target.CanInt() && !target.OverflowInt(number):
		target.SetInt(number)
	case target.CanUint() && number >= 0 && !target.OverflowUint(uint64(number)):
		target.SetUint(uint64(number))
	default:
		return d.wrapError(fmt.Errorf("%d is out of range", number))
	}
	return nil
}

func (d *decoder) decodeCollection(info *typeInfo, target reflect.Value) *Error {
	if target.CanUint() && d.skipLiteral(fullSetJSON) {
		target.SetUint(fullSetBits)
		return nil
	}
	collection := addressAs[Collection](target)
	return d.readList(func(int) *Error {
		name, readErr := d.readString()
		if readErr != nil {
			return readErr
		}
		id, err := info.element.idNames.parseID(name)
		if err == nil {
			err = collection.AddID(id)
		}
		return d.wrapError(err)
	})
}

func (d *decoder) decodeCustomJSON(target customJSON) *Error {
	text, readErr := d.readRawValue()
	if readErr != nil {
		return readErr
	}
	err := target.UnmarshalJSON(text)
	fieldErr, ok := errors.AsType[*FieldError](err)
	if !ok {
		return d.wrapError(err)
	}
	located := LocateError(text, fieldErr.Err, fieldErr.Name)
	located.Line += d.lineAt(int(d.tokens.InputOffset())-len(text)) - 1
	return located.PrefixField(FormatPointer(d.tokens.StackPointer()))
}

// decodeTaggedUnion reads {name: fields} into an interface.
func (d *decoder) decodeTaggedUnion(names *registry, target reflect.Value) *Error {
	target.SetZero()
	err := d.readObject(func(name []byte) *Error {
		if !target.IsNil() {
			return d.wrapError(fmt.Errorf("it is a second %s", names.noun))
		}
		prototype, err := names.findValue(name)
		if err != nil {
			return d.wrapError(err)
		}
		concrete := reflect.New(prototype.Type()).Elem()
		if err := d.decodeRoot(concrete); err != nil {
			return err
		}
		target.Set(concrete)
		return nil
	})
	if err == nil && target.IsNil() {
		return d.wrapError(fmt.Errorf("it names no %s", names.noun))
	}
	return err
}

func (d *decoder) decodeList(info *typeInfo, target reflect.Value) *Error {
	return d.readList(func(index int) *Error {
		if target.Kind() == reflect.Slice {
			target.Grow(1)
			target.SetLen(index + 1)
		}
		if index < target.Len() {
			return d.decodeValue(info.element, target.Index(index))
		}
		if _, err := d.readRawValue(); err != nil {
			return err
		}
		return d.wrapError(fmt.Errorf("the list holds at most %d", target.Len()))
	})
}

func (d *decoder) decodeStruct(info *typeInfo, target reflect.Value) *Error {
	var seenFields uint64
	index := -1
	err := d.readObject(func(name []byte) *Error {
		index = info.findField(string(name), index+1)
		if index < 0 {
			index = info.findField(enum.NormalizeName(string(name)), 0)
		}
		switch {
		case index < 0:
			return d.wrapError(errors.New("there is no such field"))
		case seenFields>>index&1 != 0:
			return d.wrapError(errRepeated)
		}
		seenFields |= 1 << index
		return d.decodeField(info, index, target)
	})
	if missingFields := info.requiredFields &^ seenFields; err == nil && missingFields != 0 {
		err = d.wrapError(errMissing)
		err.Field = joinPaths(err.Field, info.fields[bits.TrailingZeros64(missingFields)].name)
	}
	return err
}

// decodeField reads the field with the given index. A null sets an optional field to zero.
func (d *decoder) decodeField(info *typeInfo, index int, structValue reflect.Value) *Error {
	field := &info.fields[index]
	target := structValue.FieldByIndex(field.indexPath)
	if !d.skipLiteral("null") {
		return d.decodeValue(field.info, target)
	}
	if info.isRequired(index) {
		return d.wrapError(errMissing)
	}
	target.SetZero()
	return nil
}

// decodeMap reads an object whose names are identifiers. It ignores entries whose value is null.
func (d *decoder) decodeMap(info *typeInfo, target reflect.Value) *Error {
	target.Set(reflect.MakeMap(info.typ))
	key := reflect.New(info.key.typ).Elem()
	value := reflect.New(info.element.typ).Elem()
	return d.readObject(func(name []byte) *Error {
		if err := setFromText(info.key, key, name); err != nil {
			return d.wrapError(err)
		}
		switch {
		case key.IsZero():
			return d.wrapError(errors.New("it has no name"))
		case d.skipLiteral("null"):
			return nil
		case target.MapIndex(key).IsValid():
			return d.wrapError(errRepeated)
		}
		value.SetZero()
		err := d.decodeValue(info.element, value)
		target.SetMapIndex(key, value)
		return err
	})
}
