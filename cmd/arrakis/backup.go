package main

import (
	"context"
	"errors"
	"fmt"

	"arrakis/internal/store"
)

type backupCommand struct {
	databaseFlag
	File string `arg:"" help:"The new SQLite file to write."`
}

func (c *backupCommand) Run(ctx context.Context) error {
	if c.File == "-" {
		return errors.New("a whole database cannot go to standard output: name a file")
	}
	gameCount, err := store.Backup(ctx, c.getSource(), c.File)
	if err != nil {
		return addDatabaseHint(err)
	}
	fmt.Printf("Backed up %s from %s to %s\n", formatGameCount(gameCount), c.describeSource(), c.File)
	return nil
}
