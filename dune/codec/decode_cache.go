package codec

import (
	"bytes"
	"reflect"
)

// minCachedBytes is the length below which decoding an object or a list costs less than caching it.
const minCachedBytes = 40

// A DecodeCache holds the objects and lists of the last document that was decoded with it, so that a similar document
// costs only its differences. The decoded documents share maps, slices and pointers, so nothing may modify those.
// The zero value is ready for use. It is not safe for concurrent use.
type DecodeCache struct {
	document  []byte
	values    []cachedValue // of document; each follows the values that it contains
	nextIndex int           // in values, where the next search starts

	newValues []cachedValue // of the document that is being decoded
}

// A cachedValue is a decoded object or list, with its range in its document.
type cachedValue struct {
	byteRange
	info            *typeInfo
	depth           int // of nesting, so that a cached value cannot exceed maxDepth elsewhere
	descendantCount int // the cached values that it contains
	value           reflect.Value
}

// DecodeWithCache is Decode for a *pointer that is zero and contains no Lenient. cache may be nil.
func (c *Codec) DecodeWithCache(document []byte, pointer any, cache *DecodeCache) error {
	d := &decoder{codec: c, tokenReader: newTokenReader(document), cache: cache}
	if cache != nil {
		cache.newValues, cache.nextIndex = cache.newValues[:0], 0
	}
	if err := d.decodeDocument(reflect.ValueOf(pointer).Elem()); err != nil {
		return err
	}
	if cache != nil {
		cache.document = append(cache.document[:0], d.document...)
		cache.values, cache.newValues = cache.newValues, cache.values
		clear(cache.newValues)
	}
	return nil
}

// decodeCachedContainer is decodeContainer, but copies the value from d.cache if that has its text.
func (d *decoder) decodeCachedContainer(info *typeInfo, target reflect.Value) *Error {
	cache := d.cache
	start, depth := d.nextTokenOffset(), d.tokens.StackDepth()
	if index := cache.findValue(info, depth, d.document[start:]); index >= 0 {
		target.Set(cache.values[index].value)
		cache.keepValue(index, start)
		_, err := d.readRawValue()
		return err
	}
	previousCount := len(cache.newValues)
	if err := d.decodeContainer(info, target); err != nil {
		return err
	}
	if end := int(d.tokens.InputOffset()); end-start >= minCachedBytes {
		value := reflect.New(info.typ).Elem() // target may be reused for the next entry of a map
		value.Set(target)
		cache.newValues = append(cache.newValues, cachedValue{byteRange{start, end}, info, depth, len(cache.newValues) - previousCount, value})
	}
	return nil
}

// findValue returns the index of a value with which text begins, or -1. An object or a list ends at its closing
// bracket, so an equal prefix is an equal value.
func (c *DecodeCache) findValue(info *typeInfo, depth int, text []byte) int {
	for _, indexes := range [...][2]int{{c.nextIndex, len(c.values)}, {0, c.nextIndex}} {
		for i := indexes[0]; i < indexes[1]; i++ {
			cached := &c.values[i]
			if cached.info == info && cached.depth == depth && bytes.HasPrefix(text, c.document[cached.start:cached.end]) {
				return i
			}
		}
	}
	return -1
}

// keepValue adds values[index] and its descendants to newValues. The value begins at start in the new document.
func (c *DecodeCache) keepValue(index, start int) {
	shift := start - c.values[index].start
	for _, cached := range c.values[index-c.values[index].descendantCount : index+1] {
		cached.byteRange = byteRange{cached.start + shift, cached.end + shift}
		c.newValues = append(c.newValues, cached)
	}
	c.nextIndex = index + 1
}
