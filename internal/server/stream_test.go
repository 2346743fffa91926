package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"runtime"
	"strconv"
	"testing"

	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/tableview"
)

// appendHistory stores numbered chat messages, of which every tenth is private, and history entries of one line each.
func (f *fixture) appendHistory(messageCount, entryCount int) {
	row := f.loadRow()
	change := store.Change{Game: row}
	for index := range messageCount {
		message := store.ChatMessage{Body: fmt.Appendf(nil, `{"at":"2000-01-01T00:00:00Z","name":"guild","text":"%099d"}`, index)}
		if index%10 == 9 {
			message.Audience = 1
		}
		change.NewChatMessages = append(change.NewChatMessages, message)
	}
	for index := range entryCount {
		events := fmt.Appendf(nil, `{"step":%d,"lines":[{"turn":1,"kind":"movement-passed","text":"%099d"}]}`, index, index)
		change.NewEntries = append(change.NewEntries, store.HistoryEntry{Turn: 1, Events: events, Position: row.Snapshot})
	}
	_, err := f.store.Commit(f.Context(), change)
	f.requireNoError(err)
}

func measureHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestStalledReadersOfALongChatHoldLittleMemory(t *testing.T) {
	const readerCount, maxBytesPerReader = 20, 512 << 10
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		f.appendHistory(6000, 1000)
		client := http.Client{Transport: &http.Transport{DialContext: f.listener.dial}}
		for _, query := range []string{"?log=0&chat=0", "?chat=0"} {
			before := measureHeap()
			for range readerCount / 2 {
				f.dialSocket("spectator", f.tablePath+"/live"+query, ownOrigin)
				request, err := http.NewRequestWithContext(f.Context(), get, ownOrigin+f.tablePath+query, nil)
				f.requireNoError(err)
				response, err := client.Do(request)
				f.requireNoError(err)
				f.Cleanup(func() { _ = response.Body.Close() })
			}
			f.advanceClock(0)
			if actual := (measureHeap() - before) / readerCount; actual > maxBytesPerReader {
				f.Errorf("%s: each reader holds %d bytes, expected at most %d", query, actual, maxBytesPerReader)
			}
		}
		f.playMove(f.parseMove(harkonnenShipment))
	})
}

func TestALongChatAndLogArriveWholeInOneUpdate(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		initial := decodeResponse[tableview.LogDelta](f, f.sendRequest("", get, f.tablePath+"?log=0&chat=0", nil))
		f.appendHistory(1000, 600)
		logCount, chatCount := len(initial.Log)+600, len(initial.Chat)+900
		for skipCount, expectedFrom := range map[int]int{0: 0, 300: 300, 5000: 0} {
			query := fmt.Sprintf("?log=%d&chat=%[1]d", skipCount)
			conn, _ := f.dialSocket("spectator", f.tablePath+"/live"+query, ownOrigin)
			_, message, err := conn.Read(f.Context())
			f.requireNoError(err)
			for _, body := range [][]byte{message, f.sendRequest("spectator", get, f.tablePath+query, nil).Body.Bytes()} {
				var delta tableview.LogDelta
				f.requireNoError(json.Unmarshal(body, &delta))
				actual := [4]int{delta.LogFrom, len(delta.Log), delta.ChatFrom, len(delta.Chat)}
				expected := [4]int{expectedFrom, logCount - expectedFrom, expectedFrom, chatCount - expectedFrom}
				if actual != expected {
					f.Fatalf("%s: log_from, log, chat_from and chat count %v, expected %v", query, actual, expected)
				}
				for index, message := range delta.Chat[len(delta.Chat)-500:] {
					publicIndex := 400 + index
					if number, _ := strconv.Atoi(message.Text); number != publicIndex+publicIndex/9 {
						f.Fatalf("%s: public message %d has number %d", query, publicIndex, number)
					}
				}
			}
		}
	})
}
