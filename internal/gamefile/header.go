package gamefile

import (
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"regexp"
	"slices"

	"arrakis/dune/codec"
	"arrakis/internal/store"
)

var gameIDPattern = regexp.MustCompile(`^[a-zA-Z0-9]{1,64}$`)

// parseHeader decodes and validates text, a game whose history is empty. The syntax of text must be valid.
func parseHeader(text []byte, validators Validators) (store.Archive, *codec.Error) {
	if err := validateKindAndFormat(text); err != nil {
		return store.Archive{}, err
	}
	file := new(exportFile)
	if err := decodeInto(text, file); err != nil {
		return store.Archive{}, err
	}
	if err := cmp.Or(file.validateFields(text), file.validateDocuments(text, validators)); err != nil {
		return store.Archive{}, err
	}
	return file.toArchive(), nil
}

// validateKindAndFormat runs before strict decoding, so that a newer file is refused for its format and not for an unknown field.
func validateKindAndFormat(text []byte) *codec.Error {
	var header struct{ Kind, Format any }
	_ = json.Unmarshal(text, &header, decodeOptions) // a value that is not an object has no kind
	if header.Kind != fileKind {
		return newFieldError(text, "kind", "it must be %q", fileKind)
	}
	if format, ok := header.Format.(float64); ok && format != wholePositionsFormatVersion && format != formatVersion {
		return newFieldError(text, "format", "it is %v, and this release reads formats 1 to %d", format, formatVersion)
	}
	return nil
}

func (f *exportFile) validateFields(text []byte) *codec.Error {
	switch {
	case f.FormatVersion == 0:
		return newFieldError(text, "format", "it is missing")
	case isAbsent(f.TableState):
		return newFieldError(text, "table", "it is missing")
	case !gameIDPattern.MatchString(f.ID):
		return newFieldError(text, "id", "it must be 1 to 64 letters and digits, not %.70q", f.ID)
	case !slices.Contains(store.Statuses(), f.Status):
		return newFieldError(text, "status", "it must be one of %v, not %.40q", store.Statuses(), f.Status)
	}
	return nil
}

func newFieldError(text []byte, field, format string, args ...any) *codec.Error {
	return codec.LocateError(text, fmt.Errorf(format, args...), field)
}

// validateDocuments returns the first error of validators, with its line in text, which f was decoded from.
func (f *exportFile) validateDocuments(text []byte, validators Validators) *codec.Error {
	err := cmp.Or(
		validateDocument(text, "listing", f.Listing, validators.Listing),
		validateDocument(text, "table", f.TableState, validators.TableState),
		validateDocument(text, "snapshot", f.Snapshot, validators.Position))
	for i := 0; i < len(f.Chat) && err == nil; i++ {
		err = validateDocument(text, fmt.Sprintf("chat[%d].body", i), f.Chat[i].Body, validators.ChatMessageBody)
	}
	return err
}

// validateDocument returns the error of validator for document, located at field in text.
func validateDocument(text []byte, field string, document jsontext.Value, validator func([]byte) error) *codec.Error {
	if isAbsent(document) {
		return nil
	}
	if err := validator(document); err != nil {
		return resolveNestedError(codec.LocateError(text, err, field))
	}
	return nil
}

// toArchive returns f without its history.
func (f *exportFile) toArchive() store.Archive {
	archive := store.Archive{Members: f.Members, Game: store.Game{
		ID: f.ID, Code: f.Code, Name: f.Name, Status: f.Status, Public: f.Public,
		Created: f.Created, Updated: f.Updated, WakeAt: f.WakeAt,
		Listing: compactDocument(f.Listing), TableState: compactDocument(f.TableState), Snapshot: compactDocument(f.Snapshot),
		MessageCount: len(f.Chat),
	}}
	for i, message := range f.Chat {
		archive.Chat = append(archive.Chat, store.ChatMessage{
			Seq: i + 1, At: message.At, Audience: message.Audience, Body: compactDocument(message.Body),
		})
	}
	return archive
}

func isAbsent(document jsontext.Value) bool {
	return len(document) == 0 || document.Kind() == jsontext.KindNull
}

// compactDocument returns document without whitespace, which restores the bytes that were stored before the file was reformatted.
func compactDocument(document jsontext.Value) []byte {
	if isAbsent(document) {
		return nil
	}
	// A search for each byte is many times faster than Compact or bytes.ContainsAny.
	if slices.ContainsFunc([]byte(" \t\r\n"), func(space byte) bool { return bytes.IndexByte(document, space) >= 0 }) {
		document = document.Clone()
		_ = document.Compact() // decoding has validated the syntax
	}
	return document
}
