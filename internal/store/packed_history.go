package store

import (
	"time"

	"arrakis/internal/store/blob"
)

// A PackedHistory is a game's whole history in memory, compressed. It is immutable, and its zero value is empty.
type PackedHistory struct{ spans []historySpan }

// Len returns the number of entries.
func (h PackedHistory) Len() int {
	if len(h.spans) == 0 {
		return 0
	}
	return h.spans[len(h.spans)-1].lastSeq
}

// Walk calls visit with each entry in order, until it returns an error. Position is valid only until visit returns.
func (h PackedHistory) Walk(visit func(HistoryEntry) error) (visitErr error) {
	for i := 0; i < len(h.spans) && visitErr == nil; i++ {
		err := h.spans[i].walkEntriesWithPositions(1, h.Len(), func(entry HistoryEntry) {
			if visitErr == nil {
				visitErr = visit(entry)
			}
		})
		if err != nil {
			return err
		}
	}
	return visitErr
}

// A HistoryPacker builds a PackedHistory. Its zero value is ready for use.
type HistoryPacker struct {
	history         PackedHistory
	writer          spanWriter
	packedByteCount int
}

// AddEntry appends entry. It retains entry.Move and entry.Events, but not entry.Position.
func (p *HistoryPacker) AddEntry(entry HistoryEntry) {
	if p.writer.isFull() {
		p.endSpan()
	}
	p.writer.addEntry(entry, time.Time{})
}

// CountPackedBytes returns the size of the entries that are compressed so far.
func (p *HistoryPacker) CountPackedBytes() int { return p.packedByteCount }

// Finish returns the entries that were added.
func (p *HistoryPacker) Finish() PackedHistory {
	if p.writer.entryCount > 0 {
		p.endSpan()
	}
	return p.history
}

func (p *HistoryPacker) endSpan() {
	span := p.writer.encodeAndReset(blob.CompressFast, p.history.Len()+1)
	p.history.spans = append(p.history.spans, span)
	p.packedByteCount += len(span.logBlock) + len(span.positionsBlock)
}
