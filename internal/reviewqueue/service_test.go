package reviewqueue_test

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arrakis/analysis/review"
	"arrakis/bot"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/reviewqueue"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

// stubModel judges no decision, and calls onEstimate, if it is set, for each position.
type stubModel struct {
	review.Model
	version    string
	onEstimate func()
}

func (m stubModel) Version() string { return m.version }

func (stubModel) ListCandidates(*game.Game, catalog.Faction) []game.Move { return nil }

func (m stubModel) EstimateChances(g *game.Game) (review.Chances, bool) {
	if m.onEstimate != nil {
		m.onEstimate()
	}
	return m.Model.EstimateChances(g)
}

// fixture is the database that release 1.0 wrote for the corpus.
type fixture struct {
	*testing.T
	store                 *store.Store
	finishedID, playingID string
	admittedRequestCount  int
	createdModelCount     atomic.Int64
}

func newFixture(t *testing.T, source string) *fixture {
	f := &fixture{T: t}
	compressed, err := os.Open("../corpus/testdata/1.0/arrakis.db.gz")
	f.requireNoError(err)
	defer compressed.Close()
	reader, err := gzip.NewReader(compressed)
	f.requireNoError(err)
	data, err := io.ReadAll(reader)
	f.requireNoError(err)
	backupPath := filepath.Join(t.TempDir(), "backup.db")
	f.requireNoError(os.WriteFile(backupPath, data, 0o600))
	f.store = storetest.OpenAt(t, source)
	f.requireNoError(f.store.RestoreBackup(t.Context(), backupPath))
	gameIDs, err := f.store.ListGameIDs(t.Context())
	f.requireNoError(err)
	maxEntryCount := 0
	for _, id := range gameIDs {
		row, err := f.store.LoadGame(t.Context(), id)
		f.requireNoError(err)
		switch {
		case row.Status == store.Playing:
			f.playingID = id
		case row.Status == store.Finished && id != "everyevent" && row.EntryCount > maxEntryCount: // that one is not a played game
			f.finishedID, maxEntryCount = id, row.EntryCount
		}
	}
	return f
}

func runWithFakeClock(t *testing.T, test func(*fixture)) {
	synctest.Test(t, func(t *testing.T) { test(newFixture(t, storetest.NewSQLitePath(t))) })
}

func (f *fixture) requireNoError(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) newService(model stubModel) *reviewqueue.Service {
	defer f.createdModelCount.Add(-1) // New creates one for its version
	return reviewqueue.New(f.store, hub.New(f.store, hub.Config{}), func() review.Model {
		f.createdModelCount.Add(1)
		return stubModel{bot.NewAnalyst(), model.version, model.onEstimate}
	})
}

// startWorker runs service until stop is called or the test ends.
func (f *fixture) startWorker(service *reviewqueue.Service) (stop func()) {
	ctx, cancel := context.WithCancel(f.Context())
	var worker sync.WaitGroup
	worker.Go(func() { service.Run(ctx) })
	stop = func() { cancel(); worker.Wait() }
	f.Cleanup(stop)
	return stop
}

func (f *fixture) requestReview(service *reviewqueue.Service) reviewqueue.ReviewState {
	f.Helper()
	state, err := service.Request(f.Context(), f.finishedID, func() error { f.admittedRequestCount++; return nil })
	f.requireNoError(err)
	return state
}

func (f *fixture) getState(service *reviewqueue.Service) reviewqueue.ReviewState {
	f.Helper()
	state, err := service.GetState(f.Context(), f.finishedID)
	f.requireNoError(err)
	return state
}

func (f *fixture) waitForStatus(service *reviewqueue.Service, expected reviewqueue.Status) reviewqueue.ReviewState {
	f.Helper()
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if state := f.getState(service); state.Status == expected {
			return state
		}
	}
	f.Fatalf("status %q, expected %q", f.getState(service).Status, expected)
	return reviewqueue.ReviewState{}
}

func TestTwoNodesReviewAGameOfRelease1Once(t *testing.T) {
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		f := newFixture(t, source)
		first, second := f.newService(stubModel{}), f.newService(stubModel{})
		f.requestReview(first)
		f.requestReview(second)
		f.startWorker(first)
		f.startWorker(second)
		expected := f.waitForStatus(first, reviewqueue.Done)
		if actual := f.requestReview(second); !reflect.DeepEqual(actual, expected) || len(actual.Review.TurningPoints) == 0 {
			t.Errorf("the second node has %+v, expected %+v with turning points", actual, expected)
		}
		if f.createdModelCount.Load() != 1 || f.admittedRequestCount != 1 {
			t.Errorf("%d computations and %d admitted requests, expected one of each", f.createdModelCount.Load(), f.admittedRequestCount)
		}

		backupPath := filepath.Join(t.TempDir(), "backup.db")
		_, err := store.Backup(t.Context(), source, backupPath)
		f.requireNoError(err)
		restored := &fixture{T: t, store: storetest.Open(t), finishedID: f.finishedID}
		f.requireNoError(restored.store.RestoreBackup(t.Context(), backupPath))
		f.requireNoError(reviewqueue.Verify(t.Context(), restored.store))
		if actual := restored.getState(restored.newService(stubModel{})); !reflect.DeepEqual(actual, expected) {
			t.Errorf("after a restore, the status is %q or the review differs", actual.Status)
		}

		f.requireNoError(f.store.DeleteGame(t.Context(), f.finishedID))
		if _, err := f.store.Reviews().Load(t.Context(), f.finishedID); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("after the game's deletion, loading its review gives %v, expected ErrNotFound", err)
		}
	})
}

func TestAnotherNodeTakesOverAfterACrash(t *testing.T) {
	runWithFakeClock(t, func(f *fixture) {
		slow := f.newService(stubModel{onEstimate: func() { time.Sleep(time.Second) }})
		stop := f.startWorker(slow)
		f.requestReview(slow)
		f.waitForStatus(slow, reviewqueue.Running)
		other := f.newService(stubModel{})
		f.startWorker(other)
		time.Sleep(time.Minute)
		if state := f.getState(other); state.Status != reviewqueue.Running || state.Percent == 0 || f.createdModelCount.Load() != 1 {
			f.Errorf("state %+v after %d computations, expected one that keeps its lease and reports progress", state, f.createdModelCount.Load())
		}
		stop()
		f.waitForStatus(other, reviewqueue.Done)
	})
}

func TestAReviewThatKeepsCrashingFails(t *testing.T) {
	runWithFakeClock(t, func(f *fixture) {
		service := f.newService(stubModel{})
		f.requestReview(service)
		for range 3 {
			_, err := f.store.Reviews().LeaseNext(f.Context(), review.FormatVersion(stubModel{}), 0)
			f.requireNoError(err)
		}
		f.startWorker(service)
		f.waitForStatus(service, reviewqueue.Failed)
		f.requestReview(service)
		f.waitForStatus(service, reviewqueue.Done)
	})
}

func TestAPanicFailsTheReview(t *testing.T) {
	runWithFakeClock(t, func(f *fixture) {
		service := f.newService(stubModel{onEstimate: func() { panic("fault") }})
		f.startWorker(service)
		f.requestReview(service)
		f.waitForStatus(service, reviewqueue.Failed)
	})
}

func TestADamagedOrOutdatedReviewIsComputedAgain(t *testing.T) {
	runWithFakeClock(t, func(f *fixture) {
		old := f.newService(stubModel{version: "old"})
		f.requestReview(old)
		reviews := f.store.Reviews()
		lease, err := reviews.LeaseNext(f.Context(), review.FormatVersion(stubModel{version: "old"}), time.Minute)
		f.requireNoError(err)
		f.requireNoError(reviews.Complete(f.Context(), lease, []byte(`{"series":`)))
		if err := reviewqueue.Verify(f.Context(), f.store); !errors.Is(err, store.ErrCorrupt) || !strings.Contains(err.Error(), f.finishedID) {
			f.Errorf("Verify returned %v, expected ErrCorrupt for game %s", err, f.finishedID)
		}
		for _, service := range []*reviewqueue.Service{old, f.newService(stubModel{version: "new"})} {
			if actual := f.getState(service).Status; actual != reviewqueue.Absent {
				f.Errorf("status %q, expected absent", actual)
			}
			f.startWorker(service)
			f.requestReview(service)
			f.waitForStatus(service, reviewqueue.Done)
		}
		f.requireNoError(reviewqueue.Verify(f.Context(), f.store))
	})
}

func TestRequestsAreRefused(t *testing.T) {
	runWithFakeClock(t, func(f *fixture) {
		service := f.newService(stubModel{})
		assertRefused := func(tableID string, admitErr error, expected apierror.Kind) {
			f.Helper()
			_, err := service.Request(f.Context(), tableID, func() error { return admitErr })
			if refusal, ok := errors.AsType[*apierror.Error](err); !ok || refusal.Kind != expected {
				f.Errorf("error %v, expected one of kind %v", err, expected)
			}
		}
		assertRefused(f.playingID, nil, apierror.Forbidden)
		assertRefused("unknown", nil, apierror.NotFound)
		assertRefused(f.finishedID, apierror.TooMany.Errorf("rate limit"), apierror.TooMany)
		for i := range 100 {
			source := store.ReviewSource{GameID: fmt.Sprint("queued", i), Method: review.FormatVersion(stubModel{})}
			_, err := f.store.Commit(f.Context(), store.Change{Game: store.Game{ID: source.GameID, Status: store.Finished}})
			f.requireNoError(err)
			f.requireNoError(f.store.Reviews().Enqueue(f.Context(), source, time.Time{}))
		}
		assertRefused(f.finishedID, nil, apierror.Unavailable)
		if actual := f.getState(service).Status; actual != reviewqueue.Absent {
			f.Errorf("status %q after refusals, expected absent", actual)
		}
	})
}
