package store

import (
	"context"
	"runtime"
	"sync"
	"time"
)

// batchQueryTimeout bounds how long one query delays the next batch.
const batchQueryTimeout = 5 * time.Second

// A batchLoader reads the rows of concurrent callers with one query, so the cost of a call falls as the load rises.
// A call joins only a query that has not started, so unlike a cache it never returns an outdated row.
// The zero value is ready for use.
type batchLoader[K comparable, V any] struct {
	mu         sync.Mutex
	nextBatch  *loadBatch[K, V] // nil if no call waits for a query to start
	isQuerying bool             // a goroutine is in runBatches
}

// A batchQueryFunc returns the rows of those keys that have one.
type batchQueryFunc[K comparable, V any] func(ctx context.Context, keys []K) (map[K]V, error)

type loadBatch[K comparable, V any] struct {
	keys []K
	done chan struct{} // closed when rows and err are set
	rows map[K]V
	err  error
}

// load returns the row of key, or the zero V if there is none. Every call must pass the same query.
func (l *batchLoader[K, V]) load(ctx context.Context, key K, query batchQueryFunc[K, V]) (row V, err error) {
	l.mu.Lock()
	if l.nextBatch == nil {
		l.nextBatch = &loadBatch[K, V]{done: make(chan struct{})}
	}
	batch := l.nextBatch
	batch.keys = append(batch.keys, key)
	if !l.isQuerying {
		l.isQuerying = true
		go l.runBatches(context.WithoutCancel(ctx), query)
	}
	l.mu.Unlock()
	select {
	case <-batch.done:
		return batch.rows[key], batch.err
	case <-ctx.Done():
		return row, ctx.Err()
	}
}

// runBatches runs one query at a time until no call is waiting.
func (l *batchLoader[K, V]) runBatches(ctx context.Context, query batchQueryFunc[K, V]) {
	for batch := l.takeBatch(); batch != nil; batch = l.takeBatch() {
		queryCtx, cancel := context.WithTimeout(ctx, batchQueryTimeout)
		batch.rows, batch.err = query(queryCtx, batch.keys)
		cancel()
		close(batch.done)
	}
}

func (l *batchLoader[K, V]) takeBatch() *loadBatch[K, V] {
	runtime.Gosched() // on a busy node, the goroutines that are ready to run join the batch
	l.mu.Lock()
	defer l.mu.Unlock()
	batch := l.nextBatch
	l.nextBatch, l.isQuerying = nil, batch != nil
	return batch
}
