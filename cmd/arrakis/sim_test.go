package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"arrakis/bot/eval"
)

// runBotCommand runs a command line of sim, arena, tune or import, and returns what it prints.
func runBotCommand(t *testing.T, commandLine string) (string, error) {
	t.Helper()
	output, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	defer output.Close()
	os.Stdout = output
	var cli struct {
		Sim    simCommand    `cmd:""`
		Arena  arenaCommand  `cmd:""`
		Tune   tuneCommand   `cmd:""`
		Import importCommand `cmd:""`
	}
	command, err := kong.Must(&cli, kong.Vars{"data": t.TempDir()}, kong.BindTo(t.Context(), (*context.Context)(nil))).Parse(strings.Fields(commandLine))
	if err == nil {
		err = command.Run()
	}
	printed, _ := os.ReadFile(output.Name())
	return string(printed), err
}

func TestBotCommandsPrintTheirFields(t *testing.T) {
	for line, fields := range map[string]string{
		"sim --rules basic --factions fremen,guild --players 3 --bots random --games 2 --seed 1 --workers 1 --check --json": "games failed turns moves seconds wins",
		"arena brutal easy --rules advanced --players 2 --games 2 --seed 1 --think 1ms --json":                              "games share low high",
	} {
		printed, err := runBotCommand(t, line)
		var result map[string]any
		if err != nil || json.Unmarshal([]byte(printed), &result) != nil {
			t.Fatalf("%s: %v\n%s", line, err, printed)
		}
		for field := range strings.FieldsSeq(fields) {
			if result[field] == nil {
				t.Errorf("%s prints no %s: %s", line, field, printed)
			}
		}
	}
}

func TestArenaGivesEachSideItsOwnBudget(t *testing.T) {
	both := searchBudgetFlags{Think: time.Second, Playouts: 9}
	for expected, c := range map[searchBudgetFlags]arenaCommand{
		both:                      {searchBudgetFlags: both},
		{Playouts: 2}:             {searchBudgetFlags: both, RivalPlayouts: 2},
		{Think: time.Millisecond}: {searchBudgetFlags: both, RivalThink: time.Millisecond},
	} {
		if actual, _ := c.getRivalBudget(); actual != expected {
			t.Errorf("%+v gives the second level %+v", c, actual)
		}
	}
}

func TestTunePrintsWeights(t *testing.T) {
	var weights eval.Weights
	if printed, err := runBotCommand(t, "tune --games 2"); err != nil || json.Unmarshal([]byte(printed), &weights) != nil || weights == (eval.Weights{}) {
		t.Errorf("%v\n%s", err, printed)
	}
}

func TestBotCommandErrorsNameTheCause(t *testing.T) {
	for line, cause := range map[string]string{
		"sim --games 0":                "--games",
		"sim --rules expert":           "unknown rule set",
		"sim --bots clever":            "--bots must be one of",
		"sim --factions fremen,smurf":  "unknown faction",
		"arena hard easy --players 13": "2 to 12 players",
	} {
		if _, err := runBotCommand(t, line); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", line, err)
		}
	}
}
