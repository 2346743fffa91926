// Package reviewqueue computes the reviews of finished games in the background, and stores them.
//
// A request adds a row to a queue in the database. Each node computes one review at a time, under a lease that it
// renews with its progress, so another node takes over after a crash.
package reviewqueue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"arrakis/analysis/review"
	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/store"
)

// maxPendingCount bounds the queue, to several minutes of one node's work.
const maxPendingCount = 100

// Status is the state of a game's review.
type Status string

// The states of a review.
const (
	Absent  Status = "absent" // not requested, out of date or damaged
	Queued  Status = "queued"
	Running Status = "running"
	Done    Status = "done"
	Failed  Status = "failed"
)

// ReviewState is a review or its progress.
type ReviewState struct {
	Status  Status         `json:"status" enum:"absent,queued,running,done,failed"`
	Percent int            `json:"progress" doc:"In percent."`
	Review  *review.Review `json:"review,omitempty" doc:"Present once it is done."`
}

// Service queues, computes and reads reviews. It is safe for concurrent use, on any number of nodes.
type Service struct {
	store    *store.Store
	reviews  store.Reviews
	hub      *hub.Hub
	newModel func() review.Model
	method   string
	wakeups  chan struct{}
}

// New returns the service for the games in s. Call Run for it to compute reviews.
func New(s *store.Store, tables *hub.Hub, newModel func() review.Model) *Service {
	return &Service{
		store: s, reviews: s.Reviews(), hub: tables,
		newModel: newModel, method: review.FormatVersion(newModel()), wakeups: make(chan struct{}, 1),
	}
}

// GetState returns the state of the review of a finished game.
func (s *Service) GetState(ctx context.Context, tableID string) (ReviewState, error) {
	state, _, _, err := s.loadState(ctx, tableID)
	return state, err
}

// Request queues the review of a finished game if it is absent or has failed, and returns its state.
// It calls admit only then, and returns its error.
func (s *Service) Request(ctx context.Context, tableID string, admit func() error) (ReviewState, error) {
	state, source, stored, err := s.loadState(ctx, tableID)
	if err != nil || state.Status != Absent && state.Status != Failed {
		return state, err
	}
	pendingCount, err := s.reviews.CountPending(ctx, s.method)
	if err != nil {
		return ReviewState{}, err
	}
	if pendingCount >= maxPendingCount {
		return ReviewState{}, apierror.Unavailable.Errorf("Too many games are waiting for their review. Try again in a few minutes.")
	}
	if err := admit(); err != nil {
		return ReviewState{}, err
	}
	if err := s.reviews.Enqueue(ctx, source, stored.RequestedAt); err != nil {
		return ReviewState{}, err
	}
	select {
	case s.wakeups <- struct{}{}:
	default:
	}
	return ReviewState{Status: Queued}, nil
}

// loadState also returns the source of an up-to-date review, and the stored row, which is zero if there is none.
func (s *Service) loadState(ctx context.Context, tableID string) (state ReviewState, source store.ReviewSource, stored store.Review, err error) {
	entryCount, err := s.hub.CountFinishedGameEntries(ctx, tableID)
	if err != nil {
		return state, source, stored, err
	}
	source = store.ReviewSource{GameID: tableID, Method: s.method, EntryCount: entryCount}
	stored, content, err := loadReview(ctx, s.reviews, tableID)
	switch {
	case errors.Is(err, store.ErrNotFound), errors.Is(err, store.ErrCorrupt), err == nil && stored.ReviewSource != source:
		state, err = ReviewState{Status: Absent}, nil
	case stored.Status == store.ReviewDone:
		state = ReviewState{Status: Done, Percent: stored.Percent, Review: content}
	case stored.Status == store.ReviewFailed:
		state = ReviewState{Status: Failed}
	case stored.LeaseEnd.After(s.store.Now()):
		state = ReviewState{Status: Running, Percent: stored.Percent}
	default:
		state = ReviewState{Status: Queued}
	}
	return state, source, stored, err
}

// loadReview returns the stored row of a game and, if it is done, its decoded body.
func loadReview(ctx context.Context, reviews store.Reviews, gameID string) (store.Review, *review.Review, error) {
	stored, err := reviews.Load(ctx, gameID)
	if err != nil || stored.Status != store.ReviewDone {
		return stored, nil, err
	}
	content := new(review.Review)
	if err := json.Unmarshal(stored.Body, content); err != nil {
		return stored, nil, fmt.Errorf("%w: %w", store.ErrCorrupt, err)
	}
	return stored, content, nil
}

// Verify returns an error that names each game whose stored review cannot be read. It only reads.
func Verify(ctx context.Context, s *store.Store) error {
	reviews := s.Reviews()
	gameIDs, err := reviews.ListGameIDs(ctx)
	for _, gameID := range gameIDs {
		_, _, loadErr := loadReview(ctx, reviews, gameID)
		if errors.Is(loadErr, store.ErrCorrupt) {
			err = errors.Join(err, fmt.Errorf("the review of game %s: %w. Opening the review computes it again", gameID, loadErr))
		} else if loadErr != nil && !errors.Is(loadErr, store.ErrNotFound) {
			return loadErr
		}
	}
	return err
}
