package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"
	"time"

	"arrakis/dune/codec"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// GetUpdate returns a table as the sender may see it. Unlike SendUpdate, it holds the whole log and chat in memory.
func (h *Hub) GetUpdate(ctx context.Context, request Request, cursor tableview.Cursor) (tableview.Update, error) {
	var update tableview.Update
	entry := h.cache.acquire(request.TableID)
	defer h.cache.release(entry)
	version, err := h.cache.getLatestSnapshot(ctx, request.TableID)
	if err != nil {
		return update, err
	}
	buffers := new(tableview.Buffers)
	update.View = tableview.NewPublicView(&version.Table, version.row.ID, version.row.Code, buffers).BuildView(request.Credential, buffers)
	update.Table.You.SetDevice(&version.State, request.Device)
	update.LogDelta = tableview.LogDelta{Now: h.store.Now().UTC(), Log: []tableview.LogLine{}, Chat: []table.ChatMessage{}}
	reader := newFeedReader(h, entry, request, cursor)
	scanLog, scanChat := reader.newUnreadIterators(ctx, version)
	logErr := scanLog(func(line *tableview.LogLine) error {
		update.Log = append(update.Log, *line)
		return nil
	})
	chatErr := scanChat(func(message *store.ChatMessage) error {
		update.Chat = append(update.Chat, table.ChatMessage{})
		return json.Unmarshal(message.Body, &update.Chat[len(update.Chat)-1])
	})
	update.LogFrom, update.ChatFrom = reader.logOffset.firstLineIndex, reader.chatOffset.firstLineIndex
	return update, cmp.Or(logErr, chatErr)
}

// SendUpdate sends a table as the sender of request may see it, as one [tableview.Update].
func (h *Hub) SendUpdate(ctx context.Context, request Request, cursor tableview.Cursor, sender PartSender) (err error) {
	defer recoverPanic(request.TableID, &err)
	entry := h.cache.acquire(request.TableID)
	defer h.cache.release(entry)
	version, err := h.cache.getLatestSnapshot(ctx, request.TableID)
	if err != nil {
		return err
	}
	shared := newSharedView(version)
	defer shared.release()
	return newUpdateEncoder(newFeedReader(h, entry, request, cursor), WholeViews, sender).sendUpdate(ctx, shared)
}

// sharedView memoizes what all views of one version have in common. The first viewer builds it.
type sharedView struct {
	snapshot  *tableSnapshot
	buildOnce sync.Once
	public    *tableview.PublicView
	jsonMemo  *codec.Memo
}

var jsonMemoPool = sync.Pool{New: func() any { return new(codec.Memo) }}

func newSharedView(version *tableSnapshot) *sharedView {
	return &sharedView{snapshot: version, jsonMemo: jsonMemoPool.Get().(*codec.Memo)}
}

// release recycles the memory of s, which must no longer be in use.
func (s *sharedView) release() {
	s.jsonMemo.Reset()
	jsonMemoPool.Put(s.jsonMemo)
}

func (s *sharedView) buildView(credential store.TokenHash, buffers *tableview.Buffers) tableview.View {
	s.buildOnce.Do(func() {
		s.public = tableview.NewPublicView(&s.snapshot.Table, s.snapshot.row.ID, s.snapshot.row.Code, buffers)
	})
	return s.public.BuildView(credential, buffers)
}

// updateEncoder sends one viewer's updates as JSON. That is most of the CPU cost of a move, so it reuses its
// memory and encodes views with the engine's codec.
type updateEncoder struct {
	reader      feedReader
	viewEncoder viewEncoder
	sender      PartSender
}

func newUpdateEncoder(reader feedReader, format ViewFormat, sender PartSender) *updateEncoder {
	return &updateEncoder{reader: reader, viewEncoder: newViewEncoder(format), sender: sender}
}

// updateBuffers is the reusable memory of one call of sendUpdate.
type updateBuffers struct {
	view           tableview.Buffers
	viewJSON, part []byte
}

var updateBuffersPool = sync.Pool{New: func() any { return new(updateBuffers) }}

// sendUpdate sends nothing if the view is unchanged and there are no new lines, because an empty update would
// reveal another seat's secret action.
func (e *updateEncoder) sendUpdate(ctx context.Context, shared *sharedView) error {
	buffers := updateBuffersPool.Get().(*updateBuffers)
	defer updateBuffersPool.Put(buffers)
	current := shared.buildView(e.reader.credential, &buffers.view)
	current.Table.You.SetDevice(&shared.snapshot.State, e.reader.device)
	buffers.viewJSON = shared.jsonMemo.AppendJSON(buffers.viewJSON[:0], &current)
	writer := &partWriter{sender: e.sender}
	writer.buffer, writer.hasNewContent = e.viewEncoder.appendView(buffers.part[:0], buffers.viewJSON)
	err := e.sendFeeds(ctx, writer, shared.snapshot)
	buffers.part = writer.buffer
	return err
}

// sendFeeds completes an update with the fields of [tableview.LogDelta]. Each offset follows its array, because it
// is known only after the array has been read.
func (e *updateEncoder) sendFeeds(ctx context.Context, writer *partWriter, snapshot *tableSnapshot) error {
	forEachLine, forEachMessage := e.reader.newUnreadIterators(ctx, snapshot)
	writer.buffer = e.reader.hub.store.Now().UTC().AppendFormat(append(writer.buffer, `,"now":"`...), time.RFC3339Nano)
	writer.buffer = append(writer.buffer, `","log":`...)
	if err := writer.writeArray(forEachLine, appendLogLineJSON); err != nil {
		return err
	}
	writer.writeNumberField(`,"log_from":`, e.reader.logOffset.firstLineIndex)
	writer.buffer = append(writer.buffer, `,"chat":`...)
	if err := writer.writeArray(forEachMessage, appendMessageJSON); err != nil {
		return err
	}
	writer.writeNumberField(`,"chat_from":`, e.reader.chatOffset.firstLineIndex)
	writer.buffer = append(writer.buffer, '}')
	return writer.sendRemainder()
}
