package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arrakis/bot"
	"arrakis/bot/sim"
	"arrakis/dune"
	"arrakis/internal/gamefile"
	"arrakis/internal/hub"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

type recordedLine struct {
	ID      string
	Record  gamefile.Record
	Table   table.State
	History []struct{ Move, Events json.RawMessage }
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func assertEqual[T comparable](t *testing.T, description string, actual, expected T) {
	t.Helper()
	if actual != expected {
		t.Errorf("%s: actual %v, expected %v", description, actual, expected)
	}
}

func assertCommandFails(t *testing.T, commandLine, expected string) {
	t.Helper()
	if _, err := runBotCommand(t, commandLine); err == nil || !strings.Contains(err.Error(), expected) {
		t.Errorf("%s: actual error %v, expected %s", commandLine, err, expected)
	}
}

// recordGames runs commandLine with --record, and returns the file's path.
func recordGames(t *testing.T, commandLine, fileName string) string {
	path := filepath.Join(t.TempDir(), fileName)
	must(runBotCommand(t, commandLine+" --record "+path))
	return path
}

func readRecordedLines(path string) (lines []recordedLine) {
	for text := range bytes.Lines(must(os.ReadFile(path))) {
		var line recordedLine
		must(0, json.Unmarshal(text, &line))
		lines = append(lines, line)
	}
	return lines
}

func TestRecordingDoesNotChangeTheGames(t *testing.T) {
	for _, flags := range []string{
		"--bots random --rules basic --players 2 --games 1", "--bots easy --rules house-rules --players 4 --games 1", "--bots medium --rules second-edition --players 3 --games 1",
		"--bots hard --rules everything --players 3 --games 1", "--bots brutal --playouts 1 --players 2 --games 1",
	} {
		path := filepath.Join(t.TempDir(), "games.jsonl")
		var plain, recorded sim.Report
		must(0, json.Unmarshal([]byte(must(runBotCommand(t, "sim --json "+flags))), &plain))
		must(0, json.Unmarshal([]byte(must(runBotCommand(t, "sim --json "+flags+" --record "+path))), &recorded))
		plain.Seconds, recorded.Seconds = 0, 0
		assertEqual(t, flags, fmt.Sprint(recorded), fmt.Sprint(plain))
		moveCount := 0
		for _, line := range readRecordedLines(path) {
			moveCount += len(line.History) - 1
		}
		assertEqual(t, flags+": recorded moves", moveCount, plain.MoveCount)
		must(runBotCommand(t, "import "+path+" --db "+storetest.NewSQLitePath(t)))
	}
}

func TestRecordIsTheSameWithAnyWorkerCountAndWhenGzipped(t *testing.T) {
	const commandLine = "sim --rules basic --players 2 --games 6 --seed 7 --first 3"
	path := recordGames(t, commandLine+" --workers 1", "games.jsonl")
	compressed := must(os.ReadFile(recordGames(t, commandLine+" --workers 4", "games.jsonl.gz")))
	assertEqual(t, "equal files", bytes.Equal(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(compressed))))), must(os.ReadFile(path))), true)
	for i, line := range readRecordedLines(path) {
		assertEqual(t, "description", fmt.Sprint(line.Record.RuleSetName, line.Record.Seed, line.Record.DealNumber), fmt.Sprint("basic", 7, 3+i))
	}
}

func TestArenaRecordNamesBothSidesAndCanBeReplayed(t *testing.T) {
	path := recordGames(t, "arena exec:true easy --rules basic --players 2 --games 2", "games.jsonl")
	lines := readRecordedLines(path)
	faction := lines[0].Table.Seats[0].Faction
	players := []gamefile.RecordedPlayer{lines[0].Record.Players[faction], lines[1].Record.Players[faction]}
	assertEqual(t, "agent", slices.Contains(players, gamefile.RecordedPlayer{AgentCommand: "true", Side: "a"}), true)
	assertEqual(t, "bot", slices.Contains(players, gamefile.RecordedPlayer{Level: "easy", Side: "b"}), true)

	source := storetest.NewSQLitePath(t)
	printed := must(runBotCommand(t, "import "+path+" --db "+source))
	gameStore := storetest.OpenAt(t, source)
	tables := hub.New(gameStore, hub.Config{})
	for _, line := range lines {
		assertEqual(t, "left out of the statistics", line.Table.IsUploaded, true)
		assertEqual(t, "ID is printed", strings.Contains(printed, line.ID), true)
		row := must(gameStore.LoadGame(t.Context(), line.ID))
		assertEqual(t, "winners", line.Record.Winners, must(dune.Load(row.Snapshot)).Winners)
		must(0, hub.VerifyResult(t.Context(), gameStore, row))
		assertEqual(t, "first turn", must(tables.GetReplayView(t.Context(), line.ID, "all", 0)).Turn <= 1, true)
		assertEqual(t, "last view", must(tables.GetReplayView(t.Context(), line.ID, "all", line.Table.MoveNumber)).Winners, line.Record.Winners)
	}
}

func TestImportOfSeveralGames(t *testing.T) {
	path := recordGames(t, "sim --rules basic --players 2 --games 3", "games.jsonl")
	lines := slices.Collect(strings.Lines(string(must(os.ReadFile(path)))))
	source := storetest.NewSQLitePath(t)
	formatImport := func(lines ...string) string {
		path := filepath.Join(t.TempDir(), "edited.jsonl")
		must(0, os.WriteFile(path, []byte(strings.Join(lines, "")), 0o600))
		return "import " + path + " --db " + source
	}
	assertCommandFails(t, formatImport(lines[0], lines[1], strings.Replace(lines[2], `"do":"close"`, `"do":"clse"`, 1)), "line 3: history[1].move.do")
	truncatedLine, _, _ := strings.Cut(lines[1], `"history"`)
	assertCommandFails(t, formatImport(lines[0], truncatedLine+"\n", lines[2]), "begins on line 2")
	assertEqual(t, "games after failures", len(must(storetest.OpenAt(t, source).ListGameIDs(t.Context()))), 0)

	assertEqual(t, "one line", strings.Count(must(runBotCommand(t, formatImport(lines[1]))), "Imported"), 1)
	assertCommandFails(t, formatImport(lines[1]), "already has a game with the ID")
	assertEqual(t, "the other lines", strings.Count(must(runBotCommand(t, formatImport(lines...))), "Imported"), 2)
	assertCommandFails(t, formatImport(lines...), "already has all 3 games")
}

func TestRecordNeverReplacesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.jsonl")
	assertCommandFails(t, "sim --rules expert --record "+path, "unknown rule set")
	_, err := os.Stat(path)
	assertEqual(t, "no file is created", os.IsNotExist(err), true)
	must(0, os.WriteFile(path, []byte("earlier"), 0o600))
	assertCommandFails(t, "sim --record "+path, "already exists")
	assertEqual(t, "content", string(must(os.ReadFile(path))), "earlier")
}

func TestInterruptedRecordHasWholeGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	endedCount := 0
	batch := sim.Batch{RuleSetName: "basic", PlayerCount: 2, GameCount: 1000, WorkerCount: 2, OnGameEnd: func(sim.Outcome) {
		endedCount++
		if endedCount == 3 {
			cancel()
		}
	}}
	flag := recordFlag{filepath.Join(t.TempDir(), "games.jsonl")}
	err := flag.runWithRecording(ctx, &batch, func(ctx context.Context) error {
		_, err := batch.RunSelfPlay(ctx, searchBudgetFlags{}.newBotFactory(bot.Easy), false)
		return err
	})
	assertEqual(t, "error", err, context.Canceled)
	assertEqual(t, "lines", len(readRecordedLines(flag.Record)), 2)
}
