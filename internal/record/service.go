// Package record presents the results of finished games: a profile's record, the server's statistics, and ratings.
//
// A result is stored by the commit that ends its game, which also queues it. The statistics and the ratings are
// functions of the stored results alone, and any node brings them up to date by consuming that queue.
package record

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"arrakis/internal/hub"
	"arrakis/internal/profile"
	"arrakis/internal/store"
)

const pollInterval = time.Second

// Service answers queries about results. It is safe for concurrent use, on any number of nodes.
type Service struct {
	results  store.Results
	hub      *hub.Hub
	profiles *profile.Service
}

// New returns the service for the results in s, and adds them to the exports of profiles. Call Run for its background work.
func New(s *store.Store, tables *hub.Hub, profiles *profile.Service) *Service {
	service := &Service{results: s.Results(), hub: tables, profiles: profiles}
	// Deletion needs no step here: it removes the profile from its seats, and each commit replaces the game's result.
	profiles.AddDataSource(profile.DataSource{Name: "record", Tables: []string{"result_seats", "ratings"}, Export: service.exportRecord})
	return service
}

// Run keeps the statistics and the ratings up to date until ctx is canceled.
func (s *Service) Run(ctx context.Context) {
	pollTicks := time.Tick(pollInterval)
	for {
		select {
		case <-pollTicks:
			logUpdateFailure(ctx, drainQueue(ctx, s.results))
		case <-ctx.Done():
			return
		}
	}
}

func drainQueue(ctx context.Context, results store.Results) error {
	for {
		queue, err := results.LoadQueueState(ctx)
		if err != nil || queue == (store.QueueState{}) {
			return err
		}
		if err := results.ApplyQueued(ctx, rateResult); err != nil {
			return err
		}
	}
}

// applyNewResults lets the caller read the effects of a game that has just ended, without waiting for Run.
// If the database refuses writes, the caller reads the earlier values.
func (s *Service) applyNewResults(ctx context.Context) {
	queue, err := s.results.LoadQueueState(ctx)
	if err == nil && queue.HasChangedResults {
		err = s.results.ApplyQueued(ctx, rateResult)
	}
	logUpdateFailure(ctx, err)
}

func logUpdateFailure(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		slog.WarnContext(ctx, "could not update the statistics and ratings", "error", err)
	}
}

// Recompute derives every result from its game again, and the statistics and ratings from the results. It returns the
// number of results that changed. Nodes may serve meanwhile.
func Recompute(ctx context.Context, s *store.Store) (changedCount int, err error) {
	gameIDs, err := s.ListGameIDs(ctx)
	if err != nil {
		return 0, err
	}
	const batchSize = 1000 // keeps the queue short enough for one transaction
	for batch := range slices.Chunk(gameIDs, batchSize) {
		batchChangedCount, err := hub.RefreshResults(ctx, s, batch)
		changedCount += batchChangedCount
		if err != nil {
			return changedCount, err
		}
		if err := s.Results().ApplyQueued(ctx, rateResult); err != nil {
			return changedCount, err
		}
	}
	if err := s.Results().QueueRecomputation(ctx); err != nil {
		return changedCount, err
	}
	return changedCount, drainQueue(ctx, s.Results())
}

// ErrInconsistent reports statistics or ratings that differ from a recomputation.
var ErrInconsistent = errors.New("differ from the results of the games")

// Verify returns ErrInconsistent unless the statistics and the ratings follow from the stored results. It only reads.
func Verify(ctx context.Context, s *store.Store) error {
	wrongTotals, err := s.Results().ListTotalErrors(ctx)
	if err != nil {
		return err
	}
	if len(wrongTotals) > 0 {
		return fmt.Errorf("the statistics %w", ErrInconsistent)
	}
	gameID, err := s.Results().FindWrongRating(ctx, rateResult)
	if gameID != "" {
		return fmt.Errorf("the ratings after game %s %w", gameID, ErrInconsistent)
	}
	return err
}
