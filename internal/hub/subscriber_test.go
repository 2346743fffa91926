package hub

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"arrakis/dune/codec"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

// channelReceiver passes each update to the test, and blocks until the test takes it.
type channelReceiver struct {
	fixture *fixture
	updates chan tableview.Update
}

func (r channelReceiver) Send(data []byte, isLast bool) error {
	r.fixture.AssertEqual("last part", isLast, true)
	var update tableview.Update
	r.fixture.AssertEqual("decoding error", json.Unmarshal(data, &update), nil)
	select {
	case r.updates <- update:
		return nil
	case <-r.fixture.ctx.Done():
		return context.Canceled
	}
}

func (r channelReceiver) End(error) { close(r.updates) }

func (f *fixture) subscribe(ctx context.Context, viewer store.TokenHash, cursor tableview.Cursor) <-chan tableview.Update {
	receiver := channelReceiver{fixture: f, updates: make(chan tableview.Update)}
	f.hub.Subscribe(ctx, f.newRequest(viewer), cursor, WholeViews, receiver)
	return receiver.updates
}

func TestSubscribe(t *testing.T) {
	runTest(t, "a subscription ends with its context, and releases the table", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		ctx, cancel := context.WithCancel(f.ctx)
		updates := f.subscribe(ctx, "guild", tableview.Cursor{})
		<-updates
		cancel()
		_, isOpen := <-updates
		f.AssertEqual("still open", isOpen, false)
		f.AssertEqual("reference count", f.hub.Stats().ReferenceCount, 0)
	})
	runTest(t, "a blocked receiver delays nobody, and loses no line", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		updates := f.startOtherNode().subscribe(f.ctx, "guild", tableview.Cursor{})
		f.Sleep(0)
		for range 5 {
			f.PlayMoves("emperor bribe target=guild amount=1")
		}
		f.Sleep(time.Second)
		first := <-updates
		second := <-updates
		f.AssertEqual("log offset", second.LogFrom, len(first.Log))
		f.AssertEqual("line count", second.LogFrom+len(second.Log), len(f.GetUpdate("guild").Log))
	})
	runTest(t, "a subscription resumes after the cursor", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.PlayMoves("emperor bribe target=guild amount=1")
		receivedCount := len(f.GetUpdate("guild").Log)
		f.PlayMoves("emperor bribe target=guild amount=2")
		update := <-f.subscribe(f.ctx, "guild", tableview.Cursor{LogLineCount: receivedCount})
		f.AssertEqual("log offset", update.LogFrom, receivedCount)
		f.AssertEqual("line count", len(update.Log), 1)
		f.AssertEqual("amount", update.Log[0].Amount, 2)
	})
	runTest(t, "a device that is signed out becomes a spectator", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		secret := f.createSecret("guild", "handover")
		updates := f.subscribe(f.ctx, "guild", tableview.Cursor{})
		<-updates
		f.Execute("successor", table.ClaimSeat{Secret: secret, Name: "Successor"})
		update := <-updates
		f.AssertEqual("spectator", update.Table.You == nil && update.Game.Viewer == 0 && update.LogFrom == 0, true)
	})
}

// partRecorder is a PartSender that keeps a copy of each part.
type partRecorder struct{ parts [][]byte }

func (r *partRecorder) Send(part []byte, _ bool) error {
	r.parts = append(r.parts, bytes.Clone(part))
	return nil
}

func TestSendUpdate(t *testing.T) {
	runTest(t, "a long update is sent in parts of a fixed size, and has the JSON of a tableview.Update", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.PlayMoves("emperor bribe target=guild amount=1")
		for range 150 {
			f.Execute("guild", table.SendMessage{Text: strings.Repeat("é", 250)})
		}
		var recorder partRecorder
		f.RequireNoError(f.hub.SendUpdate(f.ctx, f.newRequest("guild"), tableview.Cursor{ChatLineCount: 1}, &recorder))
		f.AssertEqual("part count", len(recorder.parts), 3)
		f.AssertEqual("sizes of the first parts", [2]int{len(recorder.parts[0]), len(recorder.parts[1])}, [2]int{partBytes, partBytes})
		update, err := f.hub.GetUpdate(f.ctx, f.newRequest("guild"), tableview.Cursor{ChatLineCount: 1})
		f.RequireNoError(err)
		var actual, expected any
		f.RequireNoError(json.Unmarshal(bytes.Join(recorder.parts, nil), &actual))
		f.RequireNoError(json.Unmarshal(codec.AppendJSON(nil, &update), &expected))
		f.AssertEqual("same JSON", reflect.DeepEqual(actual, expected), true)
	})
}
