package gamefile

import (
	"bufio"
	"bytes"
	jsonv1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
	"unicode/utf8"

	"arrakis/internal/store"
)

var encodeOptions = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false))

// Write writes archive as one JSON document, with each history entry on a line of its own.
func Write(output io.Writer, archive store.Archive) error {
	return newExportFile(archive, formatVersion).write(output, archive.History, "\n")
}

// WriteWithWholePositions is Write in format 1, which has every position whole and is over ten times as large.
func WriteWithWholePositions(output io.Writer, archive store.Archive) error {
	return newExportFile(archive, wholePositionsFormatVersion).write(output, archive.History, "\n")
}

// WriteRecord is Write on a single line, and includes record.
func WriteRecord(output io.Writer, archive store.Archive, record *Record) error {
	file := newExportFile(archive, formatVersion)
	file.Record = record
	return file.write(output, archive.History, "")
}

// newExportFile returns archive without its history.
func newExportFile(archive store.Archive, version int) *exportFile {
	game := archive.Game
	file := &exportFile{
		Kind: fileKind, FormatVersion: version,
		ID: game.ID, Code: game.Code, Name: game.Name, Status: game.Status, Public: game.Public,
		Created: game.Created.UTC(), Updated: game.Updated.UTC(), WakeAt: game.WakeAt.UTC(),
		Listing: game.Listing, TableState: game.TableState, Snapshot: game.Snapshot, Members: archive.Members,
	}
	for _, message := range archive.Chat {
		file.Chat = append(file.Chat, chatMessage{message.At.UTC(), message.Audience, message.Body})
	}
	return file
}

// write writes f and then history, one entry at a time. lineBreak follows the opening bracket and each entry.
func (f *exportFile) write(output io.Writer, history store.PackedHistory, lineBreak string) error {
	header, err := json.Marshal(f, encodeOptions)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(output, 64<<10) // it repeats a write error in every later call
	_, _ = buffered.Write(bytes.TrimSuffix(header, []byte("}")))
	_, _ = buffered.WriteString(`,"` + historyField + `":[` + lineBreak)
	var previousPosition []byte
	err = history.Walk(func(stored store.HistoryEntry) error {
		entry := historyEntry{Turn: stored.Turn, At: stored.At.UTC(), Move: stored.Move, Events: stored.Events, Position: stored.Position}
		// A JSON string cannot hold the exact bytes of a position that is not valid UTF-8.
		if f.FormatVersion != wholePositionsFormatVersion && stored.Position != nil && utf8.Valid(stored.Position) {
			entry.Position, entry.Edits = nil, listEdits(previousPosition, stored.Position)
			previousPosition = append(previousPosition[:0], stored.Position...)
		}
		if stored.Seq > 1 {
			_ = buffered.WriteByte(',')
		}
		if err := json.MarshalWrite(buffered, &entry, encodeOptions); err != nil {
			return err
		}
		_, err := buffered.WriteString(lineBreak)
		return err
	})
	if err != nil {
		return err
	}
	_, _ = buffered.WriteString("]}\n")
	return buffered.Flush()
}
