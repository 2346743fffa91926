package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"arrakis/internal/gamefile"
	"arrakis/internal/hub"
	"arrakis/internal/privatefile"
	"arrakis/internal/store"
)

type exportCommand struct {
	databaseFlag
	File string `arg:"" help:"The new file to write, or - for standard output."`
	Game string `env:"-" placeholder:"ID|CODE|LINK" help:"Write this game alone, as JSON. Otherwise the file is a backup of everything."`

	Positions bool `env:"-" help:"With --game, write every position of the history whole (format 1), instead of as edits."`
}

func (c *exportCommand) Run(ctx context.Context) error {
	if c.Game == "" {
		return (&backupCommand{c.databaseFlag, c.File}).Run(ctx)
	}
	write := gamefile.Write
	if c.Positions {
		write = gamefile.WriteWithWholePositions
	}
	return c.withReadOnlyStore(ctx, func(s *store.Store) error {
		id, err := resolveGameID(ctx, s, c.Game)
		if err != nil {
			return err
		}
		archive, err := s.ExportGame(ctx, id)
		if err != nil {
			return err
		}
		hub.RemoveWebhookURL(&archive.Game)
		if c.File == "-" {
			return write(os.Stdout, archive)
		}
		err = privatefile.WriteAtomically(c.File, func(partialPath string) error {
			file, err := os.OpenFile(partialPath, os.O_WRONLY, 0)
			if err != nil {
				return err
			}
			return errors.Join(write(file, archive), file.Close())
		})
		if err == nil {
			fmt.Printf("Exported %q to %s\n", archive.Game.Name, c.File)
		}
		return err
	})
}
