package codec

import (
	"reflect"
	"sync"
)

// Memo memoizes the JSON of structs that several documents embed by pointer. Each such struct is encoded once, so it
// must not change before the next Reset. The zero value is ready for use, and is safe for concurrent use.
type Memo struct {
	mutex           sync.Mutex
	text            []byte
	rangesByPointer map[any]byteRange // in text
}

type byteRange struct{ start, end int }

// AppendJSON is like the function [AppendJSON], but reuses memoized JSON.
func (m *Memo) AppendJSON(out []byte, pointer any) []byte {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.rangesByPointer == nil {
		m.rangesByPointer = map[any]byteRange{}
	}
	return encoder{codec: &encodeOnlyCodec, memo: m}.appendRoot(out, reflect.ValueOf(pointer).Elem())
}

// Reset discards the memoized JSON and keeps its memory for reuse.
func (m *Memo) Reset() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	clear(m.rangesByPointer)
	m.text = m.text[:0]
}

// appendMemoizedFields is appendFields for the struct that pointer refers to.
func (e encoder) appendMemoizedFields(out []byte, info *typeInfo, pointer reflect.Value) []byte {
	memo := e.memo
	if cached, ok := memo.rangesByPointer[pointer.Interface()]; ok {
		return append(out, memo.text[cached.start:cached.end]...)
	}
	start := len(out)
	out = e.appendFields(out, info, pointer.Elem())
	fields := out[start:]
	memo.rangesByPointer[pointer.Interface()] = byteRange{start: len(memo.text), end: len(memo.text) + len(fields)}
	memo.text = append(memo.text, fields...)
	return out
}
