package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime/debug"

	"arrakis/internal/gamefile"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
)

type importCommand struct {
	databaseFlag
	File string `arg:"" help:"An exported game or a file of recorded games (- for standard input), or a backup to restore into a database without games."`
}

func (c *importCommand) Run(ctx context.Context) (err error) {
	file := os.Stdin
	if c.File != "-" {
		file, err = os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
	}
	input := bufio.NewReader(file)
	header, _ := input.Peek(16)
	switch {
	case !sqldb.IsSQLiteFile(header):
		err = c.importGames(ctx, input)
	case c.File == "-":
		err = errors.New("a whole database cannot come from standard input: name the file")
	default:
		err = c.withStore(ctx, func(s *store.Store) error { return restoreBackup(ctx, s, c.File) })
	}
	if err != nil {
		return fmt.Errorf("import %s: %w", c.File, err)
	}
	return nil
}

func restoreBackup(ctx context.Context, s *store.Store, path string) error {
	existingAdmins, err := s.AdminKeys().List(ctx)
	if err != nil {
		return err
	}
	if err := s.RestoreBackup(ctx, path); err != nil {
		return err
	}
	ids, err := s.ListGameIDs(ctx)
	if err != nil {
		return err
	}
	fmt.Println("Imported", formatGameCount(len(ids)))
	for _, admin := range existingAdmins {
		fmt.Printf("Kept this database's admin key for %q, instead of any of that name in the backup\n", admin.Name)
	}
	return nil
}

// importGames imports every game in input that the database lacks, or none if one is invalid.
func (c *importCommand) importGames(ctx context.Context, input io.Reader) error {
	debug.SetGCPercent(250) // each position that is validated becomes garbage, and little is retained
	readNext, stop := iter.Pull2(hub.ReadGames(input))
	defer stop()
	game, err, _ := readNext()
	if err != nil {
		return err // before a database is created
	}
	return c.withStore(ctx, func(s *store.Store) error {
		importer := gameImporter{store: s}
		for hasGame := true; hasGame; game, err, hasGame = readNext() {
			if err == nil {
				err = importer.addGame(ctx, game)
			}
			if err != nil {
				return errors.Join(err, importer.deleteImportedGames(context.WithoutCancel(ctx)))
			}
		}
		return importer.printResult()
	})
}

// A gameImporter commits one game at a time, so that a long file needs little memory and does not block a running server.
type gameImporter struct {
	store     *store.Store
	imported  []importedGame
	conflicts []error
}

type importedGame struct{ id, name string }

func (i *gameImporter) addGame(ctx context.Context, game gamefile.Game) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	row := game.Game
	err := i.store.ImportGame(context.WithoutCancel(ctx), game.Archive) // an interrupted commit could have either outcome
	switch {
	case errors.Is(err, store.ErrConflict):
		conflict := fmt.Errorf("line %d: the database already has a game with the ID %q", game.Line, row.ID)
		if row.Code != "" {
			conflict = fmt.Errorf("%w or the code %q", conflict, row.Code)
		}
		i.conflicts = append(i.conflicts, conflict)
	case err != nil:
		return fmt.Errorf("line %d: %w", game.Line, err)
	default:
		i.imported = append(i.imported, importedGame{row.ID, row.Name})
	}
	return nil
}

func (i *gameImporter) deleteImportedGames(ctx context.Context) error {
	for _, game := range i.imported {
		if err := i.store.DeleteGame(ctx, game.id); err != nil {
			return fmt.Errorf("delete the imported game %s: %w", game.id, err)
		}
	}
	return nil
}

// printResult lists the games, and returns an error if none was new.
func (i *gameImporter) printResult() error {
	if len(i.imported) == 0 {
		if len(i.conflicts) > 1 {
			return fmt.Errorf("the database already has all %d games", len(i.conflicts))
		}
		return i.conflicts[0]
	}
	for _, conflict := range i.conflicts {
		fmt.Fprintln(os.Stderr, "Skipped", conflict)
	}
	for _, game := range i.imported {
		fmt.Printf("Imported %q as %s\n", game.name, game.id)
	}
	return nil
}
