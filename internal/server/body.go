package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"arrakis/dune/codec"
)

// The limits on a request's body.
const (
	maxBodyBytes = 32 << 10
	maxJSONDepth = 16
)

// encodeResponse writes body as JSON, with the same encoder as the WebSocket.
func encodeResponse(w io.Writer, body any) error {
	_, err := w.Write(append(codec.AppendJSON(make([]byte, 0, 4<<10), &body), '\n'))
	return err
}

// decodeRequest decodes exactly one JSON value into target. It skips a byte order mark and rejects unknown fields.
func decodeRequest(data []byte, target any) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := checkJSONDepth(data); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(target)
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && err == error(typeErr) { //nolint:errorlint // a wrapped error already has a specific message
		return fmt.Errorf("%q cannot be a JSON %s", typeErr.Field, typeErr.Value)
	}
	if err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more after the JSON value")
	}
	return nil
}

func checkJSONDepth(data []byte) error {
	if bytes.Count(data, []byte("{"))+bytes.Count(data, []byte("[")) <= maxJSONDepth {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	for depth := 0; depth <= maxJSONDepth; {
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case token == json.Delim('{') || token == json.Delim('['):
			depth++
		case token == json.Delim('}') || token == json.Delim(']'):
			depth--
		}
	}
	return fmt.Errorf("it is nested more than %d deep", maxJSONDepth)
}
