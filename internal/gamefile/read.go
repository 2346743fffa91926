package gamefile

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"arrakis/dune/codec"
	"arrakis/internal/store"
)

// ErrInvalidFile is wrapped by every error of Read and ReadAll.
var ErrInvalidFile = errors.New("not a readable game file")

// Validators check what is opaque to this package. They are called concurrently.
type Validators struct {
	// Each of these may return a *codec.Error whose line and field are relative to its document.
	Position, TableState, Listing, Move, Events, ChatMessageBody func(document []byte) error
	// Archive is called last, to check the documents against each other. It may modify archive.
	Archive func(archive *store.Archive) error
}

// A Game is one of the games in a file.
type Game struct {
	store.Archive
	Line int // on which it begins
}

// Read is ReadAll for an input that must hold exactly one game.
func Read(input io.Reader, validators Validators, maxBytes int64) (store.Archive, error) {
	var first Game
	for game, err := range ReadAll(input, validators, maxBytes) {
		if err != nil {
			return store.Archive{}, err
		}
		if first.Line != 0 {
			return store.Archive{}, wrapInvalidFile(&codec.Error{Line: game.Line, Err: errors.New("a second game begins here, but one is expected")})
		}
		first = game
	}
	return first.Archive, nil
}

// ReadAll yields the games of input, at least one, and stops after an error. It reads what this package writes, also after
// it was reformatted, gzipped, or saved with a byte order mark or as UTF-16. maxBytes limits the text of each game.
// An error in the content wraps a *codec.Error with its line and field.
func ReadAll(input io.Reader, validators Validators, maxBytes int64) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		source, err := newScanner(input)
		if err != nil {
			yield(Game{}, wrapInvalidFile(err))
			return
		}
		for {
			reader := gameReader{scanner: source, validators: validators, maxBytes: maxBytes, startOffset: source.pendingOffset}
			game, err := reader.readGame()
			if err != nil {
				yield(Game{}, wrapInvalidFile(err))
				return
			}
			if !yield(game, nil) || source.isAtEnd() {
				return
			}
		}
	}
}

func wrapInvalidFile(err error) error { return fmt.Errorf("%w: %w", ErrInvalidFile, err) }

// A gameReader reads one game, whose fields may come in any order. It retains the text of all but the history.
type gameReader struct {
	*scanner
	validators  Validators
	maxBytes    int64
	startOffset int64
	startLine   int

	// header is the game's text with only the line breaks of its history entries, so that its lines are those of the file.
	header  []byte
	history *historyReader
}

func (r *gameReader) readGame() (Game, *codec.Error) {
	r.history = newHistoryReader(r.validators, r.maxBytes)
	scanErr := r.scanGame()
	history, historyErr := r.history.finish()
	if scanErr != nil {
		located := r.locateError(scanErr)
		if r.startLine != 0 && located.Line != r.startLine { // a line that is cut short shows only in the next one
			located.Err = fmt.Errorf("%w (in the game that begins on line %d)", located.Err, r.startLine)
		}
		return Game{}, located
	}
	// The header's errors come first, so that a newer file is refused for its format.
	archive, headerErr := parseHeader(r.header, r.validators)
	if headerErr != nil {
		headerErr.Line += r.startLine - 1
		return Game{}, headerErr
	}
	if historyErr != nil {
		return Game{}, historyErr
	}
	archive.History, archive.Game.EntryCount = history, history.Len()
	if err := r.validators.Archive(&archive); err != nil {
		return Game{}, &codec.Error{Line: r.startLine, Err: err}
	}
	return Game{archive, r.startLine}, nil
}

// scanGame reads the next top-level value into r.header and r.history.
func (r *gameReader) scanGame() error {
	if r.decoder.PeekKind() != jsontext.KindBeginObject {
		value, err := r.decoder.ReadValue()
		if err == nil {
			r.beginHeader(value)
		}
		return err
	}
	if _, err := r.decoder.ReadToken(); err != nil {
		return err
	}
	r.beginHeader([]byte("{"))
	for r.decoder.PeekKind() != jsontext.KindEndObject {
		if err := r.scanField(); err != nil {
			return err
		}
	}
	return r.copyToken()
}

// beginHeader starts r.header with text, which the decoder has just read.
func (r *gameReader) beginHeader(text []byte) {
	r.header = bytes.Clone(text)
	r.takeText()
	r.startLine = r.pendingLine - bytes.Count(r.header, newline)
}

func (r *gameReader) scanField() error {
	name, err := r.decoder.ReadToken()
	if err != nil {
		return err
	}
	scanElement := r.copyValue
	if strings.EqualFold(name.String(), historyField) {
		if r.history.entryCount > 0 {
			return errors.New("it is given twice")
		}
		scanElement = r.scanHistoryEntry
	}
	if r.decoder.PeekKind() != jsontext.KindBeginArray {
		return r.copyValue()
	}
	err = r.copyToken()
	for count := 0; err == nil && r.decoder.PeekKind() != jsontext.KindEndArray; count++ {
		if count == maxElementCount {
			return fmt.Errorf("the list has over %d elements", maxElementCount)
		}
		err = scanElement()
	}
	if err != nil {
		return err
	}
	return r.copyToken()
}

func (r *gameReader) scanHistoryEntry() error {
	text, err := r.decoder.ReadValue()
	if err != nil {
		return err
	}
	previousLine := r.pendingLine
	r.takeText()
	r.history.addEntry(bytes.Clone(text), r.pendingLine-bytes.Count(text, newline))
	return r.appendToHeader(bytes.Repeat(newline, r.pendingLine-previousLine))
}

func (r *gameReader) copyToken() error {
	if _, err := r.decoder.ReadToken(); err != nil {
		return err
	}
	return r.appendToHeader(r.takeText())
}

func (r *gameReader) copyValue() error {
	if _, err := r.decoder.ReadValue(); err != nil {
		return err
	}
	return r.appendToHeader(r.takeText())
}

// appendToHeader follows every takeText, so it also enforces r.maxBytes.
func (r *gameReader) appendToHeader(text []byte) error {
	if r.pendingOffset-r.startOffset > r.maxBytes {
		return fmt.Errorf("the game is larger than %s", formatByteCount(r.maxBytes))
	}
	r.header = append(r.header, text...)
	return nil
}
