package hub

import (
	"context"

	"arrakis/dune/catalog"
	"arrakis/internal/store"
	"arrakis/internal/tableview"
)

// feedReader tracks which lines of a table's log and chat one viewer has received.
type feedReader struct {
	hub        *Hub
	entry      *cacheEntry
	credential store.TokenHash
	device     store.TokenHash

	logOffset, chatOffset feedOffset

	// The viewer at the previous read.
	hasRead   bool
	seatIndex int
	faction   catalog.Faction
}

// feedOffset is a reader's offset in the log or the chat.
type feedOffset struct {
	skipCount    int // lines that the viewer had before its first read; negative if it requests no lines
	visibleCount int // lines visible to the viewer so far
	rowCount     int // stored rows read so far
	// firstLineIndex is the index of the first line of the latest read.
	firstLineIndex int
}

func newFeedReader(h *Hub, entry *cacheEntry, request Request, cursor tableview.Cursor) feedReader {
	return feedReader{hub: h, entry: entry, credential: request.Credential, device: request.Device, logOffset: feedOffset{skipCount: cursor.LogLineCount}, chatOffset: feedOffset{skipCount: cursor.ChatLineCount}}
}

// newUnreadIterators returns the unread lines up to version. Each scanner must be called once, and advances r.
func (r *feedReader) newUnreadIterators(ctx context.Context, version *tableSnapshot) (forEachFunc[*tableview.LogLine], forEachFunc[*store.ChatMessage]) {
	seat := version.FindSeatByCredential(r.credential)
	seatIndex := version.SeatIndex(seat)
	var faction catalog.Faction
	if seat != nil && version.Game != nil {
		faction = seat.Faction
	}
	if r.hasRead && (r.seatIndex != seatIndex || r.faction != faction) { // another seat sees other lines, so restart
		r.logOffset = feedOffset{skipCount: min(r.logOffset.skipCount, 0)}
		r.chatOffset = feedOffset{skipCount: min(r.chatOffset.skipCount, 0)}
	}
	r.hasRead = true
	r.seatIndex, r.faction = seatIndex, faction
	log := r.hub.newLogIterator(ctx, r.entry, version, r.logOffset.rowCount, tableview.Viewer{Faction: faction})
	chat := r.hub.newChatIterator(ctx, r.entry, version, r.chatOffset.rowCount, seatIndex)
	r.logOffset.rowCount, r.chatOffset.rowCount = version.row.EntryCount, version.row.MessageCount
	return skipReceivedLines(&r.logOffset, log), skipReceivedLines(&r.chatOffset, chat)
}

// skipReceivedLines omits the first offset.skipCount lines of scan, and advances offset. If scan has fewer lines
// than that, the viewer's copy is from another history, and none is omitted.
func skipReceivedLines[T any](offset *feedOffset, scan forEachFunc[T]) forEachFunc[T] {
	return func(visit func(T) error) error {
		if offset.skipCount < 0 {
			return nil
		}
		var lineCount int
		visitUnlessReceived := func(line T) error {
			lineCount++
			if lineCount <= offset.skipCount {
				return nil
			}
			return visit(line)
		}
		err := scan(visitUnlessReceived)
		if err == nil && lineCount < offset.skipCount {
			offset.skipCount, lineCount = 0, 0
			err = scan(visitUnlessReceived)
		}
		offset.firstLineIndex = offset.visibleCount + offset.skipCount
		offset.visibleCount += lineCount
		offset.skipCount = 0
		return err
	}
}
