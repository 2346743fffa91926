package systemtest

import (
	"bytes"
	"context"
	"sync"
	"testing"

	"arrakis/internal/store/storetest"
)

// BenchmarkUpdateBytes reports the bytes that a seat receives over six-seat Advanced games: with the query that the
// browser sends, and with whole views. Release 1.0 sends whole views for both. No release compresses its messages.
func BenchmarkUpdateBytes(b *testing.B) {
	bytesPerMove := measureUpdateBytes(b, getBinaryPath(), editsQuery, wholeViewsQuery)
	b.ReportMetric(bytesPerMove[0], "browser-B/move")
	b.ReportMetric(bytesPerMove[1], "whole-B/move")
	b.ReportMetric(bytesPerMove[0]/bytesPerMove[1], "ratio")
	b.ReportMetric(0, "ns/op")
}

// measureUpdateBytes plays games of random moves on program. For each of queries, it returns the bytes for each move
// in the messages to one seat's WebSocket.
func measureUpdateBytes(b *testing.B, program string, queries ...string) (bytesPerMove []float64) {
	const gameCount = 2
	node := startProgram(b, program, "--db", storetest.NewSQLitePath(b), "--no-limits")
	bytesPerMove = make([]float64, len(queries))
	moveCount := 0
	for range gameCount {
		g := newClient(node).startGame(6, newFastSettings(6))
		var readers sync.WaitGroup
		for i, query := range queries {
			conn := node.dialSocket(b.Context(), g.tokens[0], g.id, query)
			readers.Go(func() {
				defer conn.CloseNow() //nolint:errcheck // the measurement is over
				var decoder viewDecoder
				for isOver := false; !isOver; {
					_, message, err := conn.Read(context.Background())
					mustSucceed(err)
					bytesPerMove[i] += float64(len(message))
					isOver = bytes.HasPrefix(findJSONValue(decoder.decodeView(message), "status"), []byte(`"finished"`))
				}
			})
		}
		mustSucceed(g.playToEnd())
		readers.Wait()
		moveCount += len(g.acknowledgedMoves)
	}
	for i := range bytesPerMove {
		bytesPerMove[i] /= float64(moveCount)
	}
	return bytesPerMove
}
