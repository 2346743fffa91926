package systemtest

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/internal/record"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

var (
	baselineBinaryPath = flag.String("baseline", "", "the absolute path of the binary of release 1.0")
	baselineCommit     = flag.String("baseline-commit", "", "the commit of release 1.0")
	upgradeGameCount   = flag.Int("upgrade-games", 60, "the number of games that release 1.0 leaves unfinished")
)

// startUpgradeGame starts a game between human seats only, which therefore stays at a prompt until the test answers it.
func (c *retryingClient) startUpgradeGame(gameNumber int) *remoteGame {
	settings := newFastSettings(4 + gameNumber%3)
	settings.Clock.Pace = "slow" // a window waits for the seats that it asks
	settings.FactionAssignment = table.AssignAtRandom
	if gameNumber%4 != 3 {
		settings.Rules = catalog.PrintedOptions
		settings.AllowedFactions = catalog.EditionOf(settings.Rules).Factions
	}
	g := c.startGame(settings.SeatCount, settings)
	mustSucceed(g.postCommand(0, "always-ask", table.SetAlwaysAsk{IsEnabled: true}))
	return g
}

// playToNewPrompt plays until the game ends or waits at a prompt that is not in promptNames, which it then adds.
func (g *remoteGame) playToNewPrompt(promptNames map[string]bool) {
	for {
		seat, update, err := g.waitForHumanTurn()
		mustSucceed(err)
		if seat < 0 {
			return
		}
		if name := update.Game.Prompt.Name; !promptNames[name] {
			promptNames[name] = true
			return
		}
		must(g.playMove())
	}
}

func TestGamesOfRelease10FinishAfterAnUpgrade(t *testing.T) {
	if *baselineBinaryPath == "" {
		t.Skip("-baseline is not set")
	}
	runOnEachDatabase(t, func(t *testing.T, source string) {
		node := startProgramNode(t, *baselineBinaryPath, source)
		games := []*remoteGame{newClient(node).startGame(2, newFastSettings(2))}
		mustSucceed(games[0].playMoves(5))
		mustSucceed(games[0].finishOnAutopilot())
		promptNames := map[string]bool{}
		for gameNumber := range *upgradeGameCount {
			g := newClient(node).startUpgradeGame(gameNumber)
			g.playToNewPrompt(promptNames)
			games = append(games, g)
		}
		var expectedUpdates []tableUpdate
		for _, g := range games {
			expectedUpdates = append(expectedUpdates, g.getUpdate(0))
		}
		node.stop()

		client := newClient(startNode(t, source))
		for i, g := range games {
			g.retryingClient = client
			actual, expected := g.getUpdate(0), expectedUpdates[i]
			if actual.Table.Step != expected.Table.Step || actual.Table.You != expected.Table.You || actual.Game.Prompt != expected.Game.Prompt {
				t.Errorf("game %s opens as %+v at %v, expected %+v at %v", g.id, actual.Table, actual.Game.Prompt, expected.Table, expected.Game.Prompt)
			}
			mustSucceed(g.playMoves(30))
			mustSucceed(g.finishOnAutopilot())
		}
		verifyGames(t, source, games...)
		waitUntil(t, "the statistics count each game once", func() bool {
			gameCount := 0
			for _, mix := range []string{"people", "mixed", "solo"} {
				var statistics record.Statistics
				mustSucceed(client.sendWithRetry(apiRequest{path: "/api/statistics?players=" + mix}, &statistics))
				gameCount += statistics.GameCount
			}
			return gameCount == len(games)
		})
		t.Logf("%d games; left at %d kinds of prompt: %v", len(games), len(promptNames), slices.Sorted(maps.Keys(promptNames)))
	})
}

// runBaselineExample runs release 1.0's source of the example name against the current packages, and returns its output.
func runBaselineExample(t *testing.T, name string, args ...string) string {
	path := filepath.Join(t.TempDir(), "main.go")
	source := runTool(repositoryRoot, nil, "git", "show", *baselineCommit+":examples/"+name+"/main.go")
	mustSucceed(os.WriteFile(path, []byte(source), 0o600))
	return runTool(repositoryRoot, nil, "go", append([]string{"run", path}, args...)...)
}

func TestExamplesOfRelease10RunUnchanged(t *testing.T) {
	if *baselineCommit == "" {
		t.Skip("-baseline-commit is not set")
	}
	t.Run("library", func(t *testing.T) {
		if output := runBaselineExample(t, "library"); !strings.Contains(output, "Won on turn") {
			t.Errorf("the output names no winner:\n%s", output)
		}
	})
	t.Run("bot", func(t *testing.T) {
		node := startNode(t, filepath.Join(t.TempDir(), "arrakis.db"))
		g := newClient(node).startGame(1, newFastSettings(6))
		var token struct{ Secret string }
		mustSucceed(g.sendWithRetry(g.newRequest(0, "/links", table.SecretRequest{Kind: "token"}), &token))
		output := runBaselineExample(t, "bot", node.getURL()+"/t/"+g.id, token.Secret)
		if status := g.getUpdate(0).Table.Status; status != store.Finished {
			t.Errorf("the game is %s after the bot has exited:\n%s", status, output)
		}
	})
}
