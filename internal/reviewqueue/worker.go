package reviewqueue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"arrakis/analysis/review"
	"arrakis/internal/store"
)

const (
	pollInterval     = time.Second
	leaseDuration    = 15 * time.Second
	progressInterval = 500 * time.Millisecond
	// maxAttemptCount stops a review that crashes every node that takes it.
	maxAttemptCount = 3
	computeTimeout  = 10 * time.Minute
	// The worker sleeps for pauseDuration after each workDuration, so that even on one core a request waits less
	// than the scheduler's time slice.
	workDuration  = 5 * time.Millisecond
	pauseDuration = time.Millisecond
)

// Run computes queued reviews, one at a time, until ctx is canceled.
func (s *Service) Run(ctx context.Context) {
	pollTicks := time.Tick(pollInterval)
	for ctx.Err() == nil {
		err := s.processNext(ctx)
		if err == nil || errors.Is(err, store.ErrConflict) {
			continue
		}
		if !errors.Is(err, store.ErrNotFound) && ctx.Err() == nil {
			slog.WarnContext(ctx, "could not review a game", "error", err)
		}
		select {
		case <-pollTicks:
		case <-s.wakeups:
		case <-ctx.Done():
		}
	}
}

// processNext leases a review, computes it and stores the outcome. It returns store.ErrNotFound if none is queued.
func (s *Service) processNext(ctx context.Context) error {
	lease, err := s.reviews.LeaseNext(ctx, s.method, leaseDuration)
	if err != nil {
		return err
	}
	body, err := s.computeReview(ctx, lease)
	switch {
	case err == nil:
		return s.reviews.Complete(ctx, lease, body)
	case ctx.Err() != nil, errors.Is(err, store.ErrConflict):
		return err // another node continues
	}
	if failErr := s.reviews.Fail(ctx, lease); failErr != nil {
		return failErr
	}
	return fmt.Errorf("table %s: %w", lease.GameID, err)
}

// computeReview returns the encoded review of the leased game.
func (s *Service) computeReview(ctx context.Context, lease store.Review) (body []byte, err error) {
	if lease.AttemptCount > maxAttemptCount {
		return nil, fmt.Errorf("%d attempts were interrupted", maxAttemptCount)
	}
	defer func() {
		if panicValue := recover(); panicValue != nil { // the game is over, so the value holds no secret
			err = fmt.Errorf("panic: %v", panicValue)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, computeTimeout)
	defer cancel()
	history, err := loadHistory(ctx, s.store, lease.ReviewSource)
	if err != nil {
		return nil, err
	}
	result, err := review.Compute(history, s.newModel(), s.newProgressFunc(ctx, lease))
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}

// newProgressFunc returns a function that yields the processor and renews lease, each at its interval.
func (s *Service) newProgressFunc(ctx context.Context, lease store.Review) review.ProgressFunc {
	lastPause, lastRenewal := time.Now(), time.Now()
	return func(fraction float64) error {
		if time.Since(lastPause) >= workDuration {
			time.Sleep(pauseDuration)
			lastPause = time.Now()
		}
		if time.Since(lastRenewal) < progressInterval {
			return ctx.Err()
		}
		lastRenewal = time.Now()
		return s.reviews.RenewLease(ctx, lease, leaseDuration, int(100*fraction))
	}
}
