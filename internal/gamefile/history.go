package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"arrakis/dune/codec"
	"arrakis/internal/store"
)

// batchBytes is the size from which a batch of entries goes to a goroutine for validation.
const batchBytes = 256 << 10

// A historyReader decodes and packs entries in order, and validates them on every core.
type historyReader struct {
	validators Validators
	maxBytes   int64

	packer            store.HistoryPacker
	entryCount        int
	editedPosition    []byte // what the latest edits produced
	expandedByteCount int64  // of all positions that edits produced

	batch          []scannedEntry
	batchByteCount int
	validation     errgroup.Group
	firstFailure   atomic.Pointer[entryFailure]
}

// A scannedEntry is a history entry with its location in the file.
type scannedEntry struct {
	historyEntry
	text        []byte
	index, line int
}

type entryFailure struct {
	entryIndex int
	err        *codec.Error
}

func newHistoryReader(validators Validators, maxBytes int64) *historyReader {
	h := &historyReader{validators: validators, maxBytes: maxBytes}
	h.validation.SetLimit(runtime.GOMAXPROCS(0))
	return h
}

// addEntry takes the text of the next entry, which begins on line. After an invalid entry it does nothing.
func (h *historyReader) addEntry(text []byte, line int) {
	entry := scannedEntry{text: text, index: h.entryCount, line: line}
	h.entryCount++
	if h.firstFailure.Load() != nil {
		return
	}
	if err := h.decodeAndPack(&entry); err != nil {
		h.recordFailure(&entry, err)
		return
	}
	h.batch = append(h.batch, entry)
	h.batchByteCount += len(text) + len(entry.Position)
	if h.batchByteCount >= batchBytes {
		h.startValidation()
	}
}

func (h *historyReader) decodeAndPack(entry *scannedEntry) *codec.Error {
	if err := decodeInto(entry.text, &entry.historyEntry); err != nil {
		return err
	}
	stored := store.HistoryEntry{
		Turn: entry.Turn, At: entry.At, Move: compactDocument(entry.Move), Events: compactDocument(entry.Events), Position: compactDocument(entry.Position),
	}
	if entry.Edits != nil {
		if err := h.expandEdits(entry); err != nil {
			return codec.LocateError(entry.text, err, editsField)
		}
		stored.Position = entry.Position
	}
	h.packer.AddEntry(stored)
	if int64(h.packer.CountPackedBytes()) > h.maxBytes {
		return &codec.Error{Line: 1, Err: fmt.Errorf("the stored history would be over %s", formatByteCount(h.maxBytes))}
	}
	return nil
}

// expandEdits sets entry.Position to the result of entry.Edits.
func (h *historyReader) expandEdits(entry *scannedEntry) (err error) {
	if !isAbsent(entry.Position) {
		return errors.New("an entry has a position or edits, not both")
	}
	entry.Position, err = applyEdits(h.editedPosition, entry.Edits)
	if err != nil {
		return err
	}
	if entry.Position.Kind() != '{' {
		return errors.New("the result is not a JSON object")
	}
	h.editedPosition = entry.Position
	h.expandedByteCount += int64(len(entry.Position))
	if limit := min(h.maxBytes, maxExpandedBytes/maxExpansionFactor) * maxExpansionFactor; h.expandedByteCount > limit {
		return fmt.Errorf("the positions add up to over %s", formatByteCount(limit))
	}
	return nil
}

// startValidation validates h.batch in a goroutine. It blocks while every core has a batch.
func (h *historyReader) startValidation() {
	batch := h.batch
	h.batch, h.batchByteCount = nil, 0
	h.validation.Go(func() error {
		for i := range batch {
			if err := batch[i].validate(h.validators); err != nil {
				h.recordFailure(&batch[i], err)
				break
			}
		}
		return nil
	})
}

func (e *scannedEntry) validate(validators Validators) (err *codec.Error) {
	defer func() { // no caller can recover a panic in this goroutine, and it would end a server
		if panicValue := recover(); panicValue != nil {
			err = &codec.Error{Line: 1, Err: fmt.Errorf("its validation panicked: %v", panicValue)}
		}
	}()
	positionField := "position"
	if e.Edits != nil {
		positionField = editsField
	}
	return cmp.Or(
		validateDocument(e.text, "move", e.Move, validators.Move),
		validateDocument(e.text, "events", e.Events, validators.Events),
		validateDocument(e.text, positionField, e.Position, validators.Position))
}

// recordFailure keeps err, which is relative to entry, unless an earlier entry has failed.
func (h *historyReader) recordFailure(entry *scannedEntry, err *codec.Error) {
	err.Line += entry.line - 1
	failure := &entryFailure{entry.index, err.PrefixField(fmt.Sprintf("%s[%d]", historyField, entry.index))}
	for {
		first := h.firstFailure.Load()
		if first != nil && first.entryIndex < entry.index || h.firstFailure.CompareAndSwap(first, failure) {
			return
		}
	}
}

// finish waits for the validation, and returns the history or the error of its first invalid entry.
func (h *historyReader) finish() (store.PackedHistory, *codec.Error) {
	h.startValidation()
	_ = h.validation.Wait() // failures are in firstFailure
	if failure := h.firstFailure.Load(); failure != nil {
		return store.PackedHistory{}, failure.err
	}
	return h.packer.Finish(), nil
}
