package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode"

	"arrakis/internal/hub"
	"arrakis/internal/operator"
	"arrakis/internal/record"
	"arrakis/internal/store"
)

// commandLineActor is the actor in audit entries of these commands. No key can have this name.
const commandLineActor = "(command line)"

type adminCommand struct {
	databaseFlag
	Add    addKeyCommand    `cmd:"" aliases:"create" help:"Make a key to the admin page and the metrics, and print it once."`
	Revoke revokeKeyCommand `cmd:"" help:"End a key at once, on every node."`
	List   listKeysCommand  `cmd:"" default:"1" help:"List the keys' names."`
	Repair repairCommand    `cmd:"" help:"Return a damaged game to its last good position."`
	Report reportCommand    `cmd:"" help:"Print the position of a problem report, with every secret in it."`

	Recompute recomputeCommand `cmd:"" help:"Derive results, statistics and ratings from the games again."`
}

type keyNameArgument struct {
	Name string `arg:"" help:"Whose key it is, for the audit log."`
}

func (k *keyNameArgument) AfterApply() error {
	k.Name = strings.ToLower(strings.TrimSpace(k.Name))
	isForbidden := func(r rune) bool { return !unicode.IsPrint(r) || r == '(' }
	if k.Name == "" || len(k.Name) > 64 || strings.ContainsFunc(k.Name, isForbidden) {
		return errors.New("a key's name must be 1 to 64 bytes of printable text, without brackets")
	}
	return nil
}

type addKeyCommand struct{ keyNameArgument }

func (c *addKeyCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.withExistingStore(ctx, func(s *store.Store) error {
		key := store.NewToken()
		err := operator.RunAudited(ctx, s, commandLineActor, "add key", c.Name, func() error { return s.AdminKeys().Add(ctx, c.Name, store.HashToken(key)) })
		if errors.Is(err, store.ErrConflict) {
			return fmt.Errorf("%q has a key already: revoke it first", c.Name)
		}
		if err == nil {
			fmt.Println(key)
		}
		return err
	})
}

type revokeKeyCommand struct{ keyNameArgument }

func (c *revokeKeyCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.withExistingStore(ctx, func(s *store.Store) error {
		err := operator.RunAudited(ctx, s, commandLineActor, "revoke key", c.Name, func() error { return s.AdminKeys().Revoke(ctx, c.Name) })
		if errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("%q has no key", c.Name)
		}
		if err == nil {
			fmt.Printf("Revoked the key of %q\n", c.Name)
		}
		return err
	})
}

type listKeysCommand struct{}

func (*listKeysCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.withReadOnlyStore(ctx, func(s *store.Store) error {
		keys, err := s.AdminKeys().List(ctx)
		if err == nil && len(keys) == 0 {
			fmt.Fprintln(os.Stderr, "There are no admin keys in", admin.describeSource())
		}
		for _, key := range keys {
			fmt.Printf("%s\t%s\n", key.Created.Format(time.DateOnly), key.Name)
		}
		return err
	})
}

type repairCommand struct {
	Game string `arg:"" help:"Its ID, code or link."`
}

func (c *repairCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.withExistingStore(ctx, func(s *store.Store) error {
		id, err := resolveGameID(ctx, s, c.Game)
		if err != nil {
			return err
		}
		return operator.RunAudited(ctx, s, commandLineActor, "repair", id, func() error {
			revertedCount, err := hub.RepairGame(ctx, s, id)
			if err == nil {
				fmt.Println("Repaired. History entries taken back:", revertedCount)
			}
			return err
		})
	})
}

type reportCommand struct {
	ID string `arg:"" help:"As the admin page lists it."`
}

func (c *reportCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.withExistingStore(ctx, func(s *store.Store) error {
		report, err := s.Reports().Load(ctx, strings.ToUpper(strings.TrimSpace(c.ID)))
		if err != nil {
			return fmt.Errorf("report %q: %w", c.ID, err)
		}
		return operator.RunAudited(ctx, s, commandLineActor, "read reported position", report.Game, func() error {
			_, err := os.Stdout.Write(report.Position)
			return err
		})
	})
}

type recomputeCommand struct{}

func (*recomputeCommand) Run(ctx context.Context, admin *adminCommand) error {
	return admin.withExistingStore(ctx, func(s *store.Store) error {
		return operator.RunAudited(ctx, s, commandLineActor, "recompute results", "all games", func() error {
			changedCount, err := record.Recompute(ctx, s)
			if err == nil {
				fmt.Println("Recomputed the statistics and ratings. Results that changed:", changedCount)
			}
			return err
		})
	})
}
