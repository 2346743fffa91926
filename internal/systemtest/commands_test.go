package systemtest

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

func TestLiveBackupMigratesBetweenSQLiteAndPostgres(t *testing.T) {
	t.Parallel()
	source := storetest.NewSQLitePath(t)
	node := startNode(t, source)
	adminKey := runArrakis(t, "admin", "--db", source, "add", "Jo")
	g := newClient(node).startGame(2, newFastSettings(2))
	g.actProbability = 0
	for _, transfer := range []struct{ subcommand, target string }{{"backup", storetest.NewPostgresURL(t)}, {"export", storetest.NewSQLitePath(t)}} {
		mustSucceed(g.playMoves(10))
		file := filepath.Join(t.TempDir(), "everything.db")
		runArrakis(t, transfer.subcommand, "--db", source, file)
		assertCommandFails(t, "already exists", transfer.subcommand, "--db", source, file)
		assertCommandFails(t, "needs a database without games", "import", "--db", source, file)
		node.kill()
		source = transfer.target
		if output := runArrakis(t, "import", "--db", source, file); output != "Imported 1 game" {
			t.Errorf("import printed %q", output)
		}
		node = startNode(t, source)
		g.retryingClient = newClient(node)
	}
	mustSucceed(g.playToEnd())
	verifyGames(t, source, g)

	mustSucceed(node.sendOnce(apiRequest{token: adminKey, path: "/metrics"}, nil))
	assertCommandFails(t, "has a key already", "admin", "--db", source, "add", " JO ")
	runArrakis(t, "admin", "--db", source, "revoke", "jo")
	if err := node.sendOnce(apiRequest{token: adminKey, path: "/metrics"}, nil); getErrorStatus(err) != 401 {
		t.Errorf("a revoked key gives %v", err)
	}
}

func TestOneGameMovesToAnotherServer(t *testing.T) {
	t.Parallel()
	source, target := storetest.NewSQLitePath(t), storetest.NewSQLitePath(t)
	file := filepath.Join(t.TempDir(), "game.json")
	g := newClient(startNode(t, source)).startGame(2, newFastSettings(2))
	g.actProbability = 0
	mustSucceed(g.playMoves(10))
	runArrakis(t, "export", "--positions", "--db", source, "--game", " https://dune.test/t/"+g.id+" ", file)
	if mode := must(os.Stat(file)).Mode().Perm(); mode != 0o600 {
		t.Errorf("the file has mode %o", mode)
	}

	var document any
	mustSucceed(json.Unmarshal(must(os.ReadFile(file)), &document))
	edited := "\ufeff" + strings.ReplaceAll(string(must(json.MarshalIndent(document, "", "\t"))), "\n", "\r\n")
	writeFile := func(text string) string {
		mustSucceed(os.WriteFile(file, []byte(text), 0o600))
		return file
	}
	before, after, _ := strings.Cut(edited, `"phase": "storm"`)
	line := fmt.Sprint("line ", 1+strings.Count(before, "\n"))
	assertCommandFails(t, line, "import", "--db", target, writeFile(before+`"phase": "strom"`+after))
	assertCommandFails(t, line, "import", "--db", target, writeFile(before))
	assertCommandFails(t, `unknown field "devcies"`, "import", "--db", target, writeFile(strings.Replace(edited, `"devices"`, `"devcies"`, 1)))
	assertCommandFails(t, `.move.do: unknown verb "keep-tratior"`, "import", "--db", target, writeFile(strings.Replace(edited, `"do": "keep-traitor"`, `"do": "keep-tratior"`, 1)))
	assertCommandFails(t, "no such file", "verify", "--db", target)
	runArrakis(t, "import", "--db", target, writeFile(edited))
	assertCommandFails(t, "already has a game", "import", "--db", target, file)

	g.retryingClient = newClient(startNode(t, target))
	mustSucceed(g.playToEnd())
	verifyGames(t, target, g)

	var download []byte
	mustSucceed(g.sendWithRetry(g.newRequest(0, "/export", nil), &download))
	runArrakis(t, "import", "--db", storetest.NewSQLitePath(t), writeFile(string(download)))
}

func TestDamagedGameIsDetectedQuarantinedAndRepaired(t *testing.T) {
	t.Parallel()
	source := storetest.NewSQLitePath(t)
	node := startNode(t, source)
	gameStore := storetest.OpenAt(t, source)
	stepByGame := map[*remoteGame]int{}
	startGame := func() *remoteGame {
		g := newClient(node).startGame(2, newFastSettings(2))
		g.actProbability = 0
		mustSucceed(g.playMoves(8))
		stepByGame[g] = g.getUpdate(0).Table.Step
		return g
	}
	truncatedSnapshot, zeroedState, negativeSpice, undamaged := startGame(), startGame(), startGame(), startGame()
	db := must(sql.Open("sqlite", source+"?_pragma=busy_timeout(10000)"))
	defer db.Close()
	must(db.Exec(`UPDATE games SET snapshot = substr(snapshot, 1, 100) WHERE id = $1`, truncatedSnapshot.id))
	must(db.Exec(`UPDATE games SET state = zeroblob(100) WHERE id = $1`, zeroedState.id))
	row := must(gameStore.LoadGame(t.Context(), negativeSpice.id))
	row.Snapshot = bytes.Replace(row.Snapshot, []byte(`"spice":`), []byte(`"spice":-`), 1)
	must(gameStore.Commit(t.Context(), store.Change{Game: row}))

	assertCommandFails(t, "3 of 4 games damaged", "verify", "--db", source)
	if count := must(gameStore.CountQuarantined(t.Context())); count > 1 { // the node may have loaded the last commit
		t.Errorf("verify quarantined %d games", count)
	}
	mustSucceed(undamaged.playToEnd())
	assertCommandFails(t, "not damaged", "admin", "--db", source, "repair", undamaged.id)
	node.stop()
	node.start() // with an empty cache
	if err := truncatedSnapshot.sendWithRetry(truncatedSnapshot.newRequest(0, "", nil), nil); getErrorStatus(err) != 409 || !strings.Contains(err.Error(), "set aside") {
		t.Errorf("a damaged game gives %v", err)
	}
	for _, g := range []*remoteGame{truncatedSnapshot, zeroedState, negativeSpice} { // a repair does not require that a node has found the damage
		runArrakis(t, "admin", "--db", source, "repair", g.id)
		if step := g.getUpdate(0).Table.Step; step != stepByGame[g] {
			t.Errorf("step %d became %d", stepByGame[g], step)
		}
		mustSucceed(g.playToEnd())
	}
	verifyGames(t, source, truncatedSnapshot, zeroedState, negativeSpice, undamaged)
}
