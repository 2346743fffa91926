package store

import (
	"cmp"
	"encoding/binary"
	"sync"
	"time"

	"arrakis/internal/store/blob"
	"arrakis/internal/store/sqldb"
)

// A historySpan is a row of the history table: consecutive entries. The positions are a separate block, so that the log
// can be read without them. That block holds the edits, if there are several entries, and then the first position.
type historySpan struct {
	firstSeq, lastSeq        int
	isCompacted              bool
	logBlock, positionsBlock []byte
}

// logPartsPerEntry is the number of parts in the log block for each entry: header, move and events.
const logPartsPerEntry = 3

func (span *historySpan) scanTargets() []any {
	return []any{&span.firstSeq, &span.lastSeq, &span.isCompacted, &span.logBlock, &span.positionsBlock}
}

func (span *historySpan) buildInsertStatement(id string) sqldb.Statement {
	return sqldb.NewStatement(nil, `INSERT INTO history (game, first_seq, last_seq, packed, log, positions)
		VALUES ($1, $2, $3, $4, $5, $6)`, id, span.firstSeq, span.lastSeq, span.isCompacted, span.logBlock, span.positionsBlock)
}

// A spanWriter accumulates entries. It does not retain their Position slices.
type spanWriter struct {
	entryCount, logByteCount    int
	logParts                    [][]byte
	firstPosition, lastPosition []byte
	edits                       blob.Edits
}

var spanWriterPool = sync.Pool{New: func() any { return new(spanWriter) }}

func (w *spanWriter) addEntry(entry HistoryEntry, now time.Time) {
	if entry.At.IsZero() {
		entry.At = now
	}
	header := binary.AppendVarint(binary.AppendVarint(nil, int64(entry.Turn)), entry.At.Unix())
	w.logParts = append(w.logParts, header, entry.Move, entry.Events)
	w.entryCount++
	w.logByteCount += len(entry.Move) + len(entry.Events)
	if w.entryCount == 1 {
		w.firstPosition = append(w.firstPosition[:0], entry.Position...)
	} else {
		w.edits.AppendDiff(w.lastPosition, entry.Position)
	}
	w.lastPosition = append(w.lastPosition[:0], entry.Position...)
}

func (w *spanWriter) isFull() bool {
	return w.entryCount >= maxSpanEntries || w.logByteCount+len(w.edits.InsertedBytes) >= maxSpanBytes
}

// encodeAndReset returns the entries as a span that starts at firstSeq, and resets w.
func (w *spanWriter) encodeAndReset(compress blob.Compressor, firstSeq int) historySpan {
	positions := [][]byte{w.edits.EncodedLengths, w.edits.InsertedBytes, w.firstPosition}
	span := historySpan{firstSeq: firstSeq, lastSeq: firstSeq + w.entryCount - 1, logBlock: blob.EncodeBlock(compress, w.logParts...)}
	span.positionsBlock = blob.EncodeBlock(compress, positions[len(positions)-span.positionPartCount():]...)
	clear(w.logParts)
	w.entryCount, w.logByteCount = 0, 0
	w.logParts = w.logParts[:0]
	w.edits = blob.Edits{EncodedLengths: w.edits.EncodedLengths[:0], InsertedBytes: w.edits.InsertedBytes[:0]}
	return span
}

func (span *historySpan) positionPartCount() int {
	if span.firstSeq == span.lastSeq {
		return 1
	}
	return 3
}

func newSpan(firstSeq int, entries []HistoryEntry, now time.Time) historySpan {
	writer := spanWriterPool.Get().(*spanWriter)
	defer spanWriterPool.Put(writer)
	for _, entry := range entries {
		writer.addEntry(entry, now)
	}
	return writer.encodeAndReset(blob.CompressFast, firstSeq)
}

// A spanWalker visits the entries of span with from <= Seq <= to. Position is valid only until visit returns.
type spanWalker func(span *historySpan, from, to int, visit func(HistoryEntry)) error

// walkEntriesWithoutPositions is the spanWalker that omits the positions.
func (span *historySpan) walkEntriesWithoutPositions(from, to int, visit func(HistoryEntry)) error {
	log, err := blob.DecodeBlock(span.logBlock, logPartsPerEntry*(span.lastSeq-span.firstSeq+1))
	for seq := max(from, span.firstSeq); seq <= min(to, span.lastSeq) && err == nil; seq++ {
		parts := log[logPartsPerEntry*(seq-span.firstSeq):]
		turn, turnLength := binary.Varint(parts[0])
		unixSeconds, _ := binary.Varint(parts[0][max(turnLength, 0):])
		visit(HistoryEntry{Seq: seq, Turn: int(turn), At: time.Unix(unixSeconds, 0), Move: parts[1], Events: parts[2]})
	}
	return err
}

// walkEntriesWithPositions is the spanWalker that includes the positions.
func (span *historySpan) walkEntriesWithPositions(from, to int, visit func(HistoryEntry)) error {
	return blob.VisitBlock(span.positionsBlock, span.positionPartCount(), func(parts [][]byte) error {
		decoder := positionDecoder{seq: span.firstSeq, position: parts[len(parts)-1]}
		if len(parts) > 1 {
			decoder.pendingEdits = blob.Edits{EncodedLengths: parts[0], InsertedBytes: parts[1]}
		}
		logErr := span.walkEntriesWithoutPositions(from, to, func(entry HistoryEntry) {
			decoder.advanceTo(entry.Seq)
			if len(decoder.position) > 0 {
				entry.Position = decoder.position
			}
			if decoder.err == nil {
				visit(entry)
			}
		})
		return cmp.Or(logErr, decoder.err)
	})
}

// A positionDecoder reconstructs the consecutive positions of a span.
type positionDecoder struct {
	seq          int // of position
	position     []byte
	pendingEdits blob.Edits // not yet applied
	buffers      [2][]byte  // used alternately, since each position is built from the previous one
	err          error
}

func (d *positionDecoder) advanceTo(seq int) {
	for ; d.seq < seq && d.err == nil; d.seq++ {
		d.position, d.err = d.pendingEdits.ApplyNext(d.buffers[d.seq%2][:0], d.position)
		d.buffers[d.seq%2] = d.position
	}
}
