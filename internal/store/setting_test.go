package store_test

import (
	"testing"
	"time"
)

func TestDeadlineOnlyMovesLater(t *testing.T) {
	runOnEachDatabase(t, func(t *testing.T, f fixture) {
		assertEqual(t, must(f.LoadSharedDeadline(t.Context(), "a")), time.Time{})
		start := time.Date(2030, time.January, 1, 0, 0, 0, 0, time.UTC)
		for _, c := range []struct{ offset, expected time.Duration }{
			{time.Second, time.Second}, {time.Millisecond, time.Second}, {time.Hour, time.Hour},
		} {
			assertErrorIs(t, f.ExtendSharedDeadline(t.Context(), "a", start.Add(c.offset)), nil)
			assertEqual(t, must(f.LoadSharedDeadline(t.Context(), "a")).Sub(start), c.expected)
		}
		assertEqual(t, must(f.LoadSharedDeadline(t.Context(), "b")), time.Time{})
	})
}
