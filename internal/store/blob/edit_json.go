package blob

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"strconv"
)

var errMalformedEdit = errors.New("an edit must be [bytes to keep, bytes to drop, text to insert]")

// ApplyEdits appends the text that edits make of old to output, which must not overlap old.
func ApplyEdits(output, old []byte, edits []Edit) ([]byte, error) {
	for i, e := range edits {
		if e.KeepCount < 0 || e.DropCount < 0 || e.KeepCount > len(old) || e.DropCount > len(old)-e.KeepCount {
			return nil, fmt.Errorf("edit %d keeps %d bytes and drops %d, but %d remain of the previous text", i, e.KeepCount, e.DropCount, len(old))
		}
		output = append(append(output, old[:e.KeepCount]...), e.InsertedBytes...)
		old = old[e.KeepCount+e.DropCount:]
	}
	return output, nil
}

// AppendJSON appends e as an array of its three fields. InsertedBytes must be valid UTF-8.
func (e *Edit) AppendJSON(out []byte) []byte {
	out = strconv.AppendInt(append(out, '['), int64(e.KeepCount), 10)
	out = strconv.AppendInt(append(out, ','), int64(e.DropCount), 10)
	out, _ = jsontext.AppendQuote(append(out, ','), e.InsertedBytes) // the only possible error is invalid UTF-8
	return append(out, ']')
}

// MarshalJSONTo writes the array of AppendJSON.
func (e *Edit) MarshalJSONTo(encoder *jsontext.Encoder) error {
	return encoder.WriteValue(e.AppendJSON(encoder.AvailableBuffer()))
}

// UnmarshalJSONFrom reads the array of AppendJSON.
func (e *Edit) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if opening, err := decoder.ReadToken(); err != nil || opening.Kind() != jsontext.KindBeginArray {
		return errMalformedEdit
	}
	for _, count := range [...]*int{&e.KeepCount, &e.DropCount} {
		if decoder.PeekKind() != jsontext.KindNumber || json.UnmarshalDecode(decoder, count) != nil {
			return errMalformedEdit
		}
	}
	quoted, err := decoder.ReadValue()
	if err != nil || !bytes.HasPrefix(quoted, []byte(`"`)) {
		return errMalformedEdit
	}
	e.InsertedBytes, _ = jsontext.AppendUnquote(nil, quoted) // the only possible error is invalid UTF-8, which it replaces
	if closing, err := decoder.ReadToken(); err != nil || closing.Kind() != jsontext.KindEndArray {
		return errMalformedEdit
	}
	return nil
}
