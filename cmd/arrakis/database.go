package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"

	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
)

// getDataDirectory returns the directory of the default database and the certificates.
func getDataDirectory() string { return filepath.Join(xdg.DataHome, "arrakis") }

// databaseFlag is embedded in every command that uses stored games.
type databaseFlag struct {
	DB string `name:"db" default:"${data}/arrakis.db" placeholder:"FILE|URL" help:"A SQLite file or a postgres:// URL (default: ${default})."`
}

// getSource returns DB trimmed and with ~/ expanded, since no shell does so for an environment file.
func (d databaseFlag) getSource() string {
	source := strings.TrimSpace(d.DB)
	if strings.HasPrefix(source, "~/") {
		return kong.ExpandPath(source)
	}
	return source
}

// withStore calls run with the database, which it creates if it is missing.
func (d databaseFlag) withStore(ctx context.Context, run func(*store.Store) error) error {
	return d.runWithStore(ctx, store.Open, run)
}

// withExistingStore calls run with the database, which must exist.
func (d databaseFlag) withExistingStore(ctx context.Context, run func(*store.Store) error) error {
	return d.runWithStore(ctx, store.OpenExisting, run)
}

// withReadOnlyStore calls run with the database, which must exist and is not modified.
func (d databaseFlag) withReadOnlyStore(ctx context.Context, run func(*store.Store) error) error {
	return d.runWithStore(ctx, store.OpenReadOnly, run)
}

func (d databaseFlag) runWithStore(ctx context.Context, openStore func(context.Context, string) (*store.Store, error), run func(*store.Store) error) error {
	s, err := openStore(ctx, d.getSource())
	if err != nil {
		return addDatabaseHint(err)
	}
	return errors.Join(run(s), s.Close())
}

// addDatabaseHint says how to select the database if err is sqldb.ErrNoDatabase.
func addDatabaseHint(err error) error {
	if errors.Is(err, sqldb.ErrNoDatabase) {
		return fmt.Errorf("%w\nPass the server's database in --db or ARRAKIS_DB (the systemd unit's is /var/lib/arrakis/arrakis.db). "+
			"Only serve and import create one", err)
	}
	return err
}

// describeSource names the database without the password that a URL may contain.
func (d databaseFlag) describeSource() string {
	if sqldb.IsPostgres(d.getSource()) {
		return "PostgreSQL"
	}
	return d.getSource()
}

// resolveGameID returns the ID of game, which is an ID, a link or a join code.
func resolveGameID(ctx context.Context, s *store.Store, game string) (string, error) {
	id, err := hub.ResolveTableID(ctx, s, game)
	if err != nil {
		game, _, _ = strings.Cut(game, "#") // a link's fragment may be a secret
		return "", fmt.Errorf("game %q: %w", game, err)
	}
	return id, nil
}
