package systemtest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

var (
	loadTableCount    = flag.Int("tables", 1000, "six-seat tables in the load benchmark")
	loadPhaseDuration = flag.Duration("phase", 20*time.Second, "how long each phase of the load benchmark lasts")
	profileDirectory  = flag.String("profile", "", "output directory for the first node's profiles of the maximum throughput phase")
)

// maxConcurrentMoves is the number of concurrent moves in the maximum throughput phase.
const maxConcurrentMoves = 64

// BenchmarkLoad connects six WebSockets to each of many Advanced games, spread over all their turns.
// It plays them without pauses to measure throughput, and then at half that rate to measure latency.
// Clients, servers and database share the machine.
func BenchmarkLoad(b *testing.B) {
	games := playSampleGames(b, getBinaryPath())
	b.Run("sqlite", func(b *testing.B) { measureLoad(b, getBinaryPath(), games, storetest.NewSQLitePath(b), 1) })
	for _, nodeCount := range []int{1, 2} {
		b.Run(fmt.Sprint("postgres-", nodeCount, "-node"), func(b *testing.B) {
			measureLoad(b, getBinaryPath(), games, storetest.StartPostgres(b).NewDatabase(b), nodeCount)
		})
	}
}

type loadMetrics struct {
	maxMovesPerSecond      float64
	serverCPUMicroseconds  float64 // for each move at the maximum rate, without the CPU time of PostgreSQL
	p99LatencyMilliseconds float64 // at half the maximum rate
}

// measureLoad runs nodeCount nodes of program on copies of games, and reports its metrics to b.
func measureLoad(b *testing.B, program string, games sampleGames, source string, nodeCount int) (metrics loadMetrics) {
	nodes, tables := games.startConnectedTables(b, program, source, nodeCount, *loadTableCount)
	// The clients need less than one core. With a second one, the scheduler would waste CPU spinning.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	_, connectedMB := measureTotalUsage(b, nodes)
	generateLoad(b, tables, *loadPhaseDuration/2, 0) // warm-up, until the heap sizes are stable

	waitForProfiles := startProfiling(b, nodes[0], source)
	serverBefore, _ := measureTotalUsage(b, nodes)
	clientBefore, _ := measureUsage(b, os.Getpid())
	unpaced := generateLoad(b, tables, *loadPhaseDuration, 0)
	serverAfter, peakMB := measureTotalUsage(b, nodes)
	clientAfter, _ := measureUsage(b, os.Getpid())
	waitForProfiles()
	metrics.maxMovesPerSecond = unpaced.movesPerSecond
	metrics.serverCPUMicroseconds = (serverAfter - serverBefore) * 1e6 / float64(unpaced.moveCount)

	// The clients' garbage collector is off in this phase, because its pauses would count as server latency.
	runtime.GC()
	debug.SetGCPercent(-1)
	moveInterval := time.Duration(float64(len(tables)) / (unpaced.movesPerSecond / 2) * float64(time.Second))
	paced := generateLoad(b, tables, *loadPhaseDuration, moveInterval)
	metrics.p99LatencyMilliseconds = computePercentile(paced.latencies, 99).Seconds() * 1e3

	b.ReportMetric(metrics.maxMovesPerSecond, "max-moves/s")
	b.ReportMetric(metrics.serverCPUMicroseconds, "server-cpu-µs/move")
	b.ReportMetric((clientAfter-clientBefore)*1e6/float64(unpaced.moveCount), "client-cpu-µs/move")
	b.ReportMetric(computePercentile(paced.latencies, 50).Seconds()*1e3, "paced-p50-ms")
	b.ReportMetric(metrics.p99LatencyMilliseconds, "paced-p99-ms")
	b.ReportMetric(connectedMB, "MB-connected")
	b.ReportMetric(peakMB, "MB-peak")
	b.ReportMetric(0, "ns/op")
	return metrics
}

// measureTotalUsage returns the sums of measureUsage over nodes.
func measureTotalUsage(b *testing.B, nodes []*nodeProcess) (cpuSeconds, peakMB float64) {
	for _, node := range nodes {
		nodeCPUSeconds, nodePeakMB := measureUsage(b, node.cmd.Process.Pid)
		cpuSeconds += nodeCPUSeconds
		peakMB += nodePeakMB
	}
	return cpuSeconds, peakMB
}

// startProfiling requests CPU and heap profiles from node if -profile is set.
func startProfiling(b *testing.B, node *nodeProcess, source string) (wait func()) {
	var profiling sync.WaitGroup
	if *profileDirectory != "" {
		adminKey := store.NewToken()
		mustSucceed(storetest.OpenAt(b, source).AdminKeys().Add(b.Context(), "profiler", store.HashToken(adminKey)))
		profiling.Go(func() {
			for _, kind := range []string{"cpu", "heap"} {
				var data []byte
				path := "/admin/profile/" + kind
				if kind == "cpu" {
					path += fmt.Sprint("?seconds=", int(loadPhaseDuration.Seconds()))
				}
				mustSucceed(node.sendOnce(apiRequest{token: adminKey, path: path}, &data))
				mustSucceed(os.WriteFile(filepath.Join(*profileDirectory, kind+".prof"), data, 0o600))
			}
		})
	}
	return profiling.Wait
}

func computePercentile(samples []time.Duration, percent int) time.Duration {
	slices.Sort(samples)
	return samples[(len(samples)-1)*percent/100]
}

type loadResult struct {
	moveCount      int
	movesPerSecond float64
	latencies      []time.Duration
}

// generateLoad plays a move at each table every interval, or without pauses if interval is 0.
func generateLoad(b *testing.B, tables []*liveTable, duration, interval time.Duration) (result loadResult) {
	var mu sync.Mutex
	var players sync.WaitGroup
	slots := make(chan struct{}, maxConcurrentMoves)
	start := time.Now()
	for _, table := range tables {
		players.Go(func() {
			for due := start.Add(rand.N(interval + 1)); due.Sub(start) < duration; due = due.Add(interval) {
				time.Sleep(time.Until(due))
				if interval == 0 {
					slots <- struct{}{}
				}
				var latency time.Duration
				var moved bool
				if time.Since(start) < duration {
					latency, moved = table.playTimedMove(b)
				}
				if interval == 0 {
					<-slots
				}
				if !moved {
					return
				}
				mu.Lock()
				result.moveCount++
				if latency > 0 {
					result.latencies = append(result.latencies, latency)
				}
				mu.Unlock()
			}
		})
	}
	players.Wait()
	result.movesPerSecond = float64(result.moveCount) / time.Since(start).Seconds()
	return result
}
