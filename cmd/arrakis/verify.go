package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/dustin/go-humanize/english"
	"golang.org/x/sync/errgroup"

	"arrakis/dune"
	"arrakis/internal/contact"
	"arrakis/internal/hub"
	"arrakis/internal/profile"
	"arrakis/internal/record"
	"arrakis/internal/reviewqueue"
	"arrakis/internal/store"
)

type verifyCommand struct {
	databaseFlag
	Quick bool `help:"Check each game's present position, and only the checksums of its history."`
}

func (c *verifyCommand) Run(ctx context.Context) error {
	return c.withReadOnlyStore(ctx, func(s *store.Store) error {
		ids, err := s.ListGameIDs(ctx)
		if err != nil {
			return err
		}
		var damagedCount, wrongResultCount atomic.Int64
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for _, id := range ids {
			group.Go(func() error {
				err := c.verifyGame(ctx, s, id)
				switch {
				case errors.Is(err, store.ErrCorrupt):
					damagedCount.Add(1)
					fmt.Printf("%s: %v\n", id, err)
				case errors.Is(err, hub.ErrWrongResult):
					wrongResultCount.Add(1)
					fmt.Printf("%s: %v\n", id, err)
				case err != nil && !errors.Is(err, store.ErrNotFound): // it may have been deleted meanwhile
					return fmt.Errorf("%s: %w", id, err)
				}
				return nil
			})
		}
		if err := errors.Join(group.Wait(), s.CheckIntegrity(ctx), profile.Verify(ctx, s), contact.Verify(ctx, s), reviewqueue.Verify(ctx, s)); err != nil {
			return err
		}
		if damagedCount.Load() > 0 {
			return fmt.Errorf("%d of %s damaged. Nothing was changed; 'arrakis admin repair GAME' returns a game to its last good position", damagedCount.Load(), formatGameCount(len(ids)))
		}
		if err := verifyResults(ctx, s, wrongResultCount.Load()); err != nil {
			return err
		}
		if err := verifyLeagues(ctx, s); err != nil {
			return err
		}
		fmt.Println("Checked", formatGameCount(len(ids)), "in", c.describeSource()+": no damage")
		return nil
	})
}

// verifyGame returns store.ErrCorrupt if the game's position, table state or history is corrupt,
// and hub.ErrWrongResult if only its stored result is wrong.
func (c *verifyCommand) verifyGame(ctx context.Context, s *store.Store, id string) error {
	g, err := s.LoadGame(ctx, id)
	if err != nil {
		return err
	}
	if err := hub.VerifyGame(g); err != nil {
		return fmt.Errorf("%w: %w", store.ErrCorrupt, err)
	}
	archive, err := s.ExportGame(ctx, id)
	if err != nil {
		return err
	}
	err = archive.History.Walk(func(entry store.HistoryEntry) error {
		if c.Quick || entry.Position == nil {
			return nil
		}
		if _, err := dune.Load(entry.Position); err != nil {
			return fmt.Errorf("%w: history entry %d: %w", store.ErrCorrupt, entry.Seq, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return hub.VerifyResult(ctx, s, g)
}

// verifyResults returns an error if wrongResultCount is not 0, or if the statistics or ratings differ from a recomputation.
func verifyResults(ctx context.Context, s *store.Store, wrongResultCount int64) error {
	const remedy = "Nothing was changed; 'arrakis admin recompute' derives results, statistics and ratings from the games again"
	if wrongResultCount > 0 {
		return fmt.Errorf("the stored result is wrong for %s. %s", formatGameCount(int(wrongResultCount)), remedy)
	}
	err := record.Verify(ctx, s)
	if errors.Is(err, record.ErrInconsistent) {
		return fmt.Errorf("%w. %s", err, remedy)
	}
	return err
}

func formatGameCount(count int) string { return english.Plural(count, "game", "") }
