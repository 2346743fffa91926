package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/klauspost/compress/gzip"

	"arrakis/bot/sim"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/internal/gamefile"
	"arrakis/internal/hub"
)

// recordFlag is embedded in the commands that can keep their games.
type recordFlag struct {
	Record string `env:"-" placeholder:"FILE" help:"Write the games to this new file as JSON Lines, gzipped if its name ends in .gz."`
}

// runWithRecording calls run, which must play batch. With --record it first makes batch write its games to the file.
func (f recordFlag) runWithRecording(ctx context.Context, batch *sim.Batch, run func(context.Context) error) error {
	if f.Record == "" {
		return run(ctx)
	}
	if err := batch.Validate(); err != nil {
		return err
	}
	file, err := openRecordFile(f.Record)
	if err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	isCompressed := strings.HasSuffix(strings.ToLower(f.Record), ".gz")
	batch.NewRecorder = func() sim.Recorder {
		return &lineRecorder{GameRecorder: hub.NewGameRecorder(), isCompressed: isCompressed}
	}
	var writeErr error
	reportProgress := batch.OnGameEnd
	batch.OnGameEnd = func(outcome sim.Outcome) {
		reportProgress(outcome)
		// After an interruption, the games in progress end with default moves.
		if outcome.Failure != nil || ctx.Err() != nil {
			return
		}
		writeErr = file.writeLine(outcome.Recording.(*lineRecorder))
		if writeErr != nil {
			cancel()
		}
	}
	runErr := run(ctx)
	if err := errors.Join(writeErr, file.Close()); err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	return runErr
}

// A recordFile holds whole lines only.
type recordFile struct {
	*os.File
	byteCount int64
}

// openRecordFile opens path, which may be missing, empty or a pipe.
func openRecordFile(path string) (*recordFile, error) {
	if path == "-" {
		return nil, errors.New("standard output takes the summary, so name a file or a pipe")
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		return nil, fmt.Errorf("%s: %w: remove it, or name another", path, os.ErrExist)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666) //nolint:gosec // the user names the file, and games between bots are not private
	return &recordFile{File: file}, err
}

func (f *recordFile) writeLine(recorder *lineRecorder) error {
	if recorder.encodeErr != nil {
		return recorder.encodeErr
	}
	byteCount, err := recorder.line.WriteTo(f.File)
	if err != nil {
		_ = f.Truncate(f.byteCount) // removes a partial line, except from a pipe
		return err
	}
	f.byteCount += byteCount
	return nil
}

// A lineRecorder encodes one game on the worker that plays it.
type lineRecorder struct {
	*hub.GameRecorder
	// isCompressed makes line a whole gzip member, so that the file is valid after every game.
	isCompressed bool

	line      bytes.Buffer
	encodeErr error
}

func (r *lineRecorder) Finish(match *sim.Match, g *game.Game) {
	record := &gamefile.Record{
		RuleSetName: enum.NormalizeName(match.RuleSetName), Rules: g.Rules, Seed: match.Seed, DealNumber: match.GameNumber,
		Players: map[catalog.Faction]gamefile.RecordedPlayer{}, Winners: g.Winners, WinReason: g.WinReason(),
	}
	for seat := range g.SeatCount {
		contender := match.GetContender(seat, g.SeatCount)
		player := gamefile.RecordedPlayer{AgentCommand: contender.AgentCommand, Side: contender.Side}
		if contender.Agents == nil {
			player.Level = string(contender.NewBot(0).Level())
		}
		record.Players[g.Players[seat].Faction] = player
	}
	var output io.Writer = &r.line
	if r.isCompressed {
		compressor := gzip.NewWriter(output)
		defer compressor.Close() // a write to a bytes.Buffer cannot fail
		output = compressor
	}
	r.encodeErr = r.WriteRecord(output, record)
	r.GameRecorder = nil // only line waits for the earlier games
}
