package decision

import (
	"cmp"
	"context"
	"time"

	"arrakis/bot/internal/calc"
)

const (
	defaultPlayoutCount = 40   // if neither a count nor a deadline is given
	maxPlayoutCount     = 5000 // if only a deadline is given
)

// initialPlayoutDuration is the expected duration of a playout before any has been timed.
const initialPlayoutDuration = 2 * time.Millisecond

// Budget limits the playouts for one move. The zero value allows none.
type Budget struct {
	done                  <-chan struct{}
	start, deadline       time.Time
	takenPlayoutCount     int
	remainingPlayoutCount int
}

// NewBudget returns a budget of playoutCount playouts that ends with ctx or after timeout.
// A playoutCount of 0 selects a default, and a timeout of 0 means none.
func NewBudget(ctx context.Context, timeout time.Duration, playoutCount int) Budget {
	deadline, hasDeadline := ctx.Deadline()
	if timeout > 0 && (!hasDeadline || time.Until(deadline) > timeout) {
		deadline, hasDeadline = time.Now().Add(timeout), true
	}
	budget := Budget{done: ctx.Done(), remainingPlayoutCount: cmp.Or(playoutCount, calc.ValueIf(hasDeadline, maxPlayoutCount), defaultPlayoutCount)}
	if hasDeadline {
		budget.start, budget.deadline = time.Now(), deadline
	}
	return budget
}

// RemainingPlayouts returns the number of playouts that both the count and the deadline allow.
func (b *Budget) RemainingPlayouts() int {
	if b.deadline.IsZero() {
		return b.remainingPlayoutCount
	}
	playoutDuration := (time.Since(b.start) + initialPlayoutDuration) / time.Duration(b.takenPlayoutCount+1)
	return min(b.remainingPlayoutCount, int(time.Until(b.deadline)/playoutDuration))
}

// TakePlayout deducts one playout, and reports whether one was left.
func (b *Budget) TakePlayout() bool {
	select {
	case <-b.done:
		return false
	default:
	}
	if b.RemainingPlayouts() <= 0 {
		return false
	}
	b.remainingPlayoutCount--
	b.takenPlayoutCount++
	return true
}
