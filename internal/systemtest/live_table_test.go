package systemtest

import (
	"bytes"
	"context"
	"encoding/json"
	jsonv2 "encoding/json/v2"
	"flag"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/blob"
)

// A liveTable is a game that all six seats follow by WebSocket.
type liveTable struct {
	*remoteGame
	latestUpdates [6]atomic.Pointer[socketUpdate]
	updateSignal  chan struct{}
	timeoutTimer  *time.Timer
}

func newLiveTable(g *remoteGame) *liveTable {
	return &liveTable{remoteGame: g, updateSignal: make(chan struct{}, 1), timeoutTimer: time.NewTimer(waitTimeout)}
}

// A socketUpdate is a partly parsed WebSocket message. A full parse would take CPU from the servers under test.
type socketUpdate struct {
	receivedAt time.Time
	step       int
	prompt     string // empty unless the game awaits this seat
	offersJSON []byte // the message from the value of "offers" to its end
}

// findJSONValue returns the rest of text from the value of the first field called name, or nil if there is none.
func findJSONValue(text []byte, name string) []byte {
	for {
		// The opening quote is checked apart, because a search for a pattern that starts with a quote is slow in JSON.
		before, rest, found := bytes.Cut(text, []byte(name+`":`))
		if !found {
			return nil
		}
		if bytes.HasSuffix(before, []byte(`"`)) {
			return rest
		}
		text = rest
	}
}

func parseSocketUpdate(text []byte) *socketUpdate {
	step := findJSONValue(text, "step")
	update := &socketUpdate{receivedAt: time.Now(), step: must(strconv.Atoi(string(step[:bytes.IndexAny(step, ",}")])))}
	if rest := findJSONValue(text, "yours"); rest != nil {
		prompt, _, _ := bytes.Cut(findJSONValue(step, "prompt")[1:], []byte(`"`))
		update.prompt, update.offersJSON = string(prompt), bytes.Clone(findJSONValue(rest, "offers"))
	}
	return update
}

var readBufferPool = sync.Pool{New: func() any { return new(bytes.Buffer) }}

const (
	wholeViewsQuery = "?log=0&chat=0"
	editsQuery      = wholeViewsQuery + "&edits=true" // release 1.0 ignores edits
)

var requestsWholeViews = flag.Bool("whole-views", false, "make the load benchmark request whole views instead of edits")

// A viewDecoder returns the view in each message of one WebSocket.
type viewDecoder struct{ viewJSON []byte }

// decodeView returns a text that begins with the view. It is valid until the next call, and while message is.
func (d *viewDecoder) decodeView(message []byte) []byte {
	editsJSON, hasEdits := bytes.CutPrefix(message, []byte(`{"edits":`))
	if !hasEdits {
		return message
	}
	editsJSON, _, _ = bytes.Cut(editsJSON, []byte(`,"now":`)) // inside a string, the quotes would be escaped
	var edits []blob.Edit
	mustSucceed(jsonv2.Unmarshal(editsJSON, &edits))
	buffer := readBufferPool.Get().(*bytes.Buffer)
	defer readBufferPool.Put(buffer)
	buffer.Reset()
	buffer.Grow(len(d.viewJSON) + len(editsJSON))
	d.viewJSON = append(d.viewJSON[:0], must(blob.ApplyEdits(buffer.AvailableBuffer(), d.viewJSON, edits))...)
	return d.viewJSON
}

func (t *liveTable) connectSockets(b *testing.B) {
	query := editsQuery
	if *requestsWholeViews {
		query = wholeViewsQuery
	}
	for seat, token := range t.tokens {
		conn := t.nodes[seat%len(t.nodes)].dialSocket(b.Context(), token, t.id, query)
		b.Cleanup(func() { _ = conn.CloseNow() })
		go func() {
			var decoder viewDecoder
			for {
				_, message, err := conn.Reader(context.Background())
				if err != nil {
					return
				}
				buffer := readBufferPool.Get().(*bytes.Buffer)
				buffer.Reset()
				if _, err := buffer.ReadFrom(message); err != nil {
					return
				}
				t.latestUpdates[seat].Store(parseSocketUpdate(decoder.decodeView(buffer.Bytes())))
				readBufferPool.Put(buffer)
				select {
				case t.updateSignal <- struct{}{}:
				default:
				}
			}
		}()
	}
	t.timeoutTimer.Reset(waitTimeout) // connecting the earlier tables may have taken longer than that
	for seat := range t.tokens {
		t.waitForUpdate(seat, func(*socketUpdate) bool { return true })
	}
}

func (t *liveTable) waitForUpdate(seat int, isExpected func(*socketUpdate) bool) *socketUpdate {
	for {
		if update := t.latestUpdates[seat].Load(); update != nil && isExpected(update) {
			return update
		}
		select {
		case <-t.updateSignal:
		case <-t.timeoutTimer.C:
			panic("timed out waiting for an update of table " + t.id)
		}
	}
}

// buildMoveRequest returns a request that passes, or that plays a random move if the seat cannot pass.
func (t *liveTable) buildMoveRequest(seat int, update *socketUpdate) apiRequest {
	var m any
	if before, _, canPass := bytes.Cut(update.offersJSON, []byte(`,"complete":true,"declines":true}`)); canPass {
		m = json.RawMessage(before[bytes.LastIndex(before, []byte(`"move":`))+len(`"move":`):])
	} else {
		var offers []offerJSON
		mustSucceed(json.NewDecoder(bytes.NewReader(update.offersJSON)).Decode(&offers))
		m = t.chooseMove(seat, offers)
	}
	request := t.newRequest(seat, "/moves", struct {
		Prompt string `json:"prompt"`
		Move   any    `json:"move"`
	}{update.prompt, m})
	request.idempotencyKey = store.NewToken()
	return request
}

// playTimedMove plays one move, and returns the time until all six seats have received its update, or 0 for a
// secret move. It returns false if the game is over.
func (t *liveTable) playTimedMove(b *testing.B) (time.Duration, bool) {
	t.timeoutTimer.Reset(waitTimeout)
	for seat := range t.tokens {
		before := t.latestUpdates[seat].Load()
		if before.prompt == "" {
			continue
		}
		request := t.buildMoveRequest(seat, before)
		sentAt := time.Now()
		if err := t.nodes[seat%len(t.nodes)].sendOnce(request, nil); err != nil {
			b.Error(err)
			return 0, false
		}
		step := t.waitForUpdate(seat, func(update *socketUpdate) bool { return update != before }).step
		if step == before.step {
			return 0, true
		}
		var latency time.Duration
		for seat := range t.tokens {
			latency = max(latency, t.waitForUpdate(seat, func(update *socketUpdate) bool { return update.step >= step }).receivedAt.Sub(sentAt))
		}
		return latency, true
	}
	return 0, false
}
