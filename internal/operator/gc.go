package operator

import (
	"context"
	"runtime/debug"
	runtimemetrics "runtime/metrics"
	"time"
)

// TuneGC trades memory for fewer garbage collections while many players are connected, until ctx is done.
// Each collection scans every connection, and delays concurrent moves.
func (n *Node) TuneGC(ctx context.Context) {
	liveHeap := []runtimemetrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var current gcSettings
	ticks := time.Tick(time.Second)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		runtimemetrics.Read(liveHeap)
		settings := computeGCSettings(n.hub.Stats().ReferenceCount, int64(liveHeap[0].Value.Uint64()))
		if settings != current { // applying settings stops the world
			debug.SetGCPercent(settings.percent)
			debug.SetMemoryLimit(settings.memoryLimit)
			current = settings
		}
	}
}

type gcSettings struct {
	percent     int
	memoryLimit int64
}

// computeGCSettings keeps Go's default percentage below 1,000 connections. The memory limit caps heap growth during
// a burst, but stays well above liveHeapBytes, near which the collector would run continuously.
func computeGCSettings(connectionCount int, liveHeapBytes int64) gcSettings {
	return gcSettings{percent: 100 * min(1+connectionCount/1000, 6), memoryLimit: max(640<<20, 2*liveHeapBytes)}
}
