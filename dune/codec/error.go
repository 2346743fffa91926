package codec

import (
	"encoding/json/jsontext"
	"fmt"
	"strconv"
	"strings"

	"arrakis/dune/enum"
)

// Error is an error in a document, with its location.
type Error struct {
	Line  int    // starts at 1
	Field string // a path such as position.factions.fremen.hand[2]
	Err   error
}

func (e *Error) Error() string {
	if e.Field == "" {
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d: %s: %v", e.Line, e.Field, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// PrefixField prepends parentPath to e.Field and returns e.
func (e *Error) PrefixField(parentPath string) *Error {
	e.Field = joinPaths(parentPath, e.Field)
	return e
}

// FieldError is returned by an UnmarshalJSON method to say which field of its value is invalid.
type FieldError struct {
	Name string
	Err  error
}

func (e *FieldError) Error() string { return fmt.Sprintf("%.40s: %v", e.Name, e.Err) }

func (e *FieldError) Unwrap() error { return e.Err }

// LocateError adds a location to an error that was found after decoding document. fieldPath has the form moves[2].to.
// If that field is absent, the line is that of its nearest ancestor.
func LocateError(document []byte, err error, fieldPath string) *Error {
	located := &Error{Line: 1, Field: fmt.Sprintf("%.*s", maxPathLength, fieldPath), Err: err}
	reader := newTokenReader(document)
	for segment := range strings.FieldsFuncSeq(fieldPath, func(char rune) bool { return strings.ContainsRune(".[]", char) }) {
		if !reader.seekChild(segment) {
			break
		}
		located.Line = reader.lineAt(reader.nextTokenOffset())
	}
	return located
}

// seekChild enters the next object or list, and stops before the value whose name or index is segment.
// It reports whether there is one.
func (r tokenReader) seekChild(segment string) bool {
	opening, err := r.tokens.ReadToken()
	kind := opening.Kind()
	if err != nil || kind != jsontext.KindBeginObject && kind != jsontext.KindBeginArray {
		return false
	}
	for index := 0; r.hasMoreMembers(); index++ {
		name := strconv.Itoa(index)
		if kind == jsontext.KindBeginObject {
			key, err := r.readString()
			if err != nil {
				return false
			}
			name = enum.NormalizeName(string(key))
		}
		if name == segment {
			return true
		}
		if r.tokens.SkipValue() != nil {
			return false
		}
	}
	return false
}

// FormatPointer converts a JSON pointer such as /moves/2/to into the path moves[2].to.
func FormatPointer(pointer jsontext.Pointer) string {
	path := ""
	for segment := range pointer.Tokens() {
		segment = fmt.Sprintf("%.40s", segment)
		if _, err := strconv.Atoi(segment); err == nil {
			segment = "[" + segment + "]"
		}
		path = joinPaths(path, segment)
		if len(path) > maxPathLength {
			break
		}
	}
	return path
}

// maxPathLength keeps an error short if the document has extreme nesting or very long names.
const maxPathLength = 200

func joinPaths(parent, child string) string {
	if parent == "" || child == "" || strings.HasPrefix(child, "[") {
		return parent + child
	}
	return parent + "." + child
}
