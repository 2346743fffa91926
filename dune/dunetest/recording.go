package dunetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"arrakis/dune"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// RecordingDirVariable is the environment variable that names a directory in which rule tests record every move.
const RecordingDirVariable = "ARRAKIS_SCENES"

// RecordedMove is one move of a rule test with the saves before and after it. The corpus of stored games is selected
// from them.
type RecordedMove struct {
	Before, After json.RawMessage
	Move          *engine.Move
	Events        []engine.Event
}

func (g *Game) recordMove(m *engine.Move, events []engine.Event) error {
	directory := os.Getenv(RecordingDirVariable)
	if directory == "" {
		return nil
	}
	file, err := os.OpenFile(filepath.Join(directory, fmt.Sprint(os.Getpid())), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	record := RecordedMove{Before: dune.Save(game.FromEngine(g.previous)), After: dune.Save(game.FromEngine(g.Game)), Move: m, Events: events}
	return errors.Join(json.NewEncoder(file).Encode(record), file.Close())
}
