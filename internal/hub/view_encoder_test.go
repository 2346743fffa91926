package hub

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune/verb"
	"arrakis/internal/store"
	"arrakis/internal/store/blob"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

// editReceiver rebuilds a view from the edits of one subscription.
type editReceiver struct {
	fixture  *fixture
	viewer   store.TokenHash
	cancel   context.CancelFunc
	resumed  chan struct{} // Send blocks until it is closed
	isPaused bool

	mu                     sync.Mutex
	message, viewJSON      []byte
	byteCount, updateCount int
}

func (f *fixture) subscribeToEdits(viewer store.TokenHash) *editReceiver {
	ctx, cancel := context.WithCancel(f.ctx)
	receiver := &editReceiver{fixture: f, viewer: viewer, cancel: cancel, resumed: make(chan struct{})}
	close(receiver.resumed)
	f.hub.Subscribe(ctx, f.newRequest(viewer), tableview.Cursor{}, ViewEdits, receiver)
	return receiver
}

func (r *editReceiver) Send(part []byte, isLast bool) error {
	r.mu.Lock()
	resumed := r.resumed
	r.mu.Unlock()
	select {
	case <-resumed:
	case <-r.fixture.ctx.Done():
		return context.Canceled
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.message = append(r.message, part...)
	if !isLast {
		return nil
	}
	var update tableview.EditUpdate
	err := json.Unmarshal(r.message, &update)
	if err == nil {
		r.viewJSON, err = blob.ApplyEdits(nil, r.viewJSON, update.Edits)
	}
	if err != nil || !json.Valid(r.viewJSON) {
		r.fixture.Errorf("update %d of viewer %q gives no valid view: error %v for %s", r.updateCount, r.viewer, err, r.message)
	}
	r.byteCount += len(r.message)
	r.updateCount++
	r.message = nil
	return err
}

func (*editReceiver) End(error) {}

// togglePause blocks or unblocks Send. A blocked subscription skips versions.
func (r *editReceiver) togglePause() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.isPaused = !r.isPaused
	if r.isPaused {
		r.resumed = make(chan struct{})
	} else {
		close(r.resumed)
	}
}

// assertViewIsCurrent compares the rebuilt view with a whole one, and returns the size of the whole update.
func (r *editReceiver) assertViewIsCurrent() (wholeByteCount int) {
	f := r.fixture
	var whole partRecorder
	f.RequireNoError(f.hub.SendUpdate(f.ctx, f.newRequest(r.viewer), tableview.Cursor{LogLineCount: -1, ChatLineCount: -1}, &whole))
	r.mu.Lock()
	defer r.mu.Unlock()
	var actual, expected struct{ Table, Game json.RawMessage }
	f.RequireNoError(json.Unmarshal(r.viewJSON, &actual))
	f.RequireNoError(json.Unmarshal(whole.parts[0], &expected))
	if !reflect.DeepEqual(actual, expected) {
		f.Fatalf("viewer %q: actual view %s, expected %s", r.viewer, actual, expected)
	}
	return len(whole.parts[0])
}

// playBotMove plays the move that bots choose, or waits for the open window to close.
func (f *fixture) playBotMove(bots *bot.Table) {
	move, err := bots.PeekMove(f.ctx, f.GetGame().Clone().Engine())
	f.RequireNoError(err)
	if move.Verb == verb.Close {
		delay, _ := f.GetWakeDelay()
		f.Sleep(min(delay, time.Minute))
		return
	}
	f.playMove(*move)
}

// startHumanGame starts an Advanced game of six humans, and returns bots that choose their moves.
func (f *fixture) startHumanGame(seed byte) *bot.Table {
	f.StartWithGame(table.Clock{Pace: table.LivePace, MoveSeconds: 600}, tabletest.AllHumans, tabletest.NewAdvancedGame(f, seed))
	bots := new(bot.Table)
	for faction := range f.GetGame().Seated.All() {
		bots.SetBot(faction, bot.New(bot.Medium, uint64(seed)))
	}
	return bots
}

// undoLastMove takes back the last move of faction, and reports whether the table accepted that.
func (f *fixture) undoLastMove(player string) bool {
	undo := f.GetOwnSeat(player).Undo
	if undo == nil || f.TryExecute(player, tabletest.NewUndoProposal(undo.MoveNumber)) != nil {
		return false
	}
	for _, seat := range f.GetTable().Seats {
		if f.GetTable().Vote != nil && seat.Faction.String() != player {
			f.VoteYes(seat.Faction.String())
		}
	}
	return true
}

func TestEditsAlwaysGiveTheWholeView(t *testing.T) {
	for seed := range byte(2) {
		runTest(t, fmt.Sprint("seed ", seed), func(f *fixture) {
			bots := f.startHumanGame(seed)
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			otherNode := f.startOtherNode()
			receivers := []*editReceiver{f.subscribeToEdits("guild"), f.subscribeToEdits("visitor"), otherNode.subscribeToEdits("atreides")}
			undoCount := 0
			for range 120 {
				index := random.IntN(len(receivers))
				receiver := receivers[index]
				switch random.IntN(12) {
				case 0, 1:
					receiver.togglePause()
				case 2:
					receiver.cancel()
					receivers[index] = receiver.fixture.subscribeToEdits(receiver.viewer)
				case 3:
					f.Execute("guild", table.SendMessage{Text: "“Шай-Хулуд” 🪱"})
				case 4:
					if f.undoLastMove("guild") {
						undoCount++
					}
				case 5: // the visitor takes a seat and hands it back, under names that differ inside a character
					f.Execute("visitor", table.ClaimSeat{Secret: f.createSecret("atreides", "handover"), Name: `Zoë "🪱"`})
					f.Sleep(0)
					f.Execute("atreides", table.ClaimSeat{Secret: f.createSecret("visitor", "handover"), Name: `Zoé "🪲"`})
				default:
					f.playBotMove(bots)
				}
				f.Sleep(0)
				f.RequireNoError(otherNode.hub.cache.evictIdleAndRefreshVersions(f.ctx))
				f.Sleep(0)
				for _, receiver := range receivers {
					if !receiver.isPaused {
						receiver.assertViewIsCurrent()
					}
				}
			}
			f.AssertEqual("some undo was accepted", undoCount > 0, true)
		})
	}
}

func TestEditsTakeUnderAFifthOfTheBytes(t *testing.T) {
	runTest(t, "in the first moves of a game", func(f *fixture) {
		bots := f.startHumanGame(1)
		receiver := f.subscribeToEdits("guild")
		wholeByteCount := 0
		for range 80 {
			previousCount := receiver.updateCount
			f.playBotMove(bots)
			f.Sleep(0)
			wholeByteCount += (receiver.updateCount - previousCount) * receiver.assertViewIsCurrent()
		}
		if receiver.byteCount*5 > wholeByteCount {
			f.Errorf("edits took %d bytes, expected under a fifth of %d", receiver.byteCount, wholeByteCount)
		}
	})
}
