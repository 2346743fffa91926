package store

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestBatchLoaderSharesOnlyAQueryThatHasNotStarted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var loader batchLoader[string, string]
		var batchSizes []int
		query := func(_ context.Context, keys []string) (map[string]string, error) {
			batchSizes = append(batchSizes, len(keys))
			time.Sleep(time.Millisecond)
			return map[string]string{"stored": fmt.Sprint("query ", len(batchSizes))}, nil
		}
		var calls sync.WaitGroup
		startCall := func(key, expected string) {
			calls.Go(func() {
				if actual, err := loader.load(t.Context(), key, query); actual != expected || err != nil {
					t.Errorf("load(%q) = %q, %v; expected %q", key, actual, err, expected)
				}
			})
			synctest.Wait()
		}
		startCall("stored", "query 1")
		canceledCtx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := loader.load(canceledCtx, "stored", query); err == nil {
			t.Error("a canceled call returned no error")
		}
		for range 50 {
			startCall("stored", "query 2")
			startCall("missing", "")
		}
		calls.Wait()
		synctest.Wait()
		startCall("stored", "query 3") // after the loader has become idle
		calls.Wait()
		if expected := []int{1, 101, 1}; !slices.Equal(batchSizes, expected) {
			t.Errorf("actual batch sizes %v, expected %v", batchSizes, expected)
		}
	})
}
