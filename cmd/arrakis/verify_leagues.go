package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"arrakis/internal/league"
	"arrakis/internal/store"
)

// verifyLeagues prints each damaged league, and returns an error if there is one.
func verifyLeagues(ctx context.Context, s *store.Store) error {
	ids, err := s.Leagues().ListIDs(ctx)
	if err != nil {
		return err
	}
	damagedCount := 0
	for _, id := range ids {
		err := league.Verify(ctx, s, id)
		if errors.Is(err, store.ErrCorrupt) {
			damagedCount++
			fmt.Printf("league %s: %v\n", id, err)
		} else if err != nil {
			return fmt.Errorf("league %s: %w", id, err)
		}
	}
	if damagedCount > 0 {
		return fmt.Errorf("%d of %s damaged. Nothing was changed; restore a backup", damagedCount, english.Plural(len(ids), "league", ""))
	}
	return nil
}
