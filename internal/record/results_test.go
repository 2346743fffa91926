package record

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"arrakis/internal/gamefile"
	"arrakis/internal/hub"
	"arrakis/internal/profile"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

func TestTheCommitThatEndsAGameStoresItsResult(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		ann := n.createPlayers("Ann")[0]
		tableID := n.startGame([]player{ann, newGuest("Bob"), {}}, asPublic)
		_, err := n.results.Load(n.Context(), tableID)
		n.assertEqual("a game in play has no result", errors.Is(err, store.ErrNotFound), true)
		n.finishGame(tableID, allianceWins)
		expected := store.Result{
			GameID: tableID, FinishedAt: must(n.hub.GetTable(n.Context(), tableID)).FinishedAt,
			IsPublic: true, PlayerMix: store.PeopleAndBots, RuleSet: "basic", WinReason: "allied", LastTurn: 4,
			Seats: []store.SeatResult{
				{Name: "Ann", Faction: "emperor", Ally: "guild", StrongholdCount: 4, HasWon: true, ProfileID: string(ann.ProfileID)},
				{Name: "Bob", Faction: "guild", Ally: "emperor", StrongholdCount: 4, HasWon: true},
				{Name: "Bot 3", Faction: "atreides", IsBot: true},
			},
		}
		n.assertEqual("result", must(n.results.Load(n.Context(), tableID)), expected)
		n.assertConsistent()
		n.execute(tableID, ann, table.SendMessage{Text: "Well played"})
		n.assertEqual("queue after a later commit", must(n.results.LoadQueueState(n.Context())), store.QueueState{})

		n.requireNoError(n.hub.ExecuteOperation(n.Context(), tableID, table.ArchiveTable{}))
		expected.IsPublic = false
		n.assertEqual("result of an archived table", must(n.results.Load(n.Context(), tableID)), expected)
	})
}

func TestAClosedTableHasNoResult(t *testing.T) {
	n := startSQLiteNode(t)
	players := n.createPlayers("Ann Bob Cy")
	tableID := n.startGame(players, asRated)
	n.requireNoError(n.hub.ExecuteOperation(n.Context(), tableID, table.CloseTable{}))
	n.assertEqual("games", n.getOwnRecord(players[0]).GameCount, 0)
	n.assertConsistent()
}

func TestAGuestsFinishedGamesJoinTheirNewProfile(t *testing.T) {
	n := startSQLiteNode(t)
	ann := newGuest("Ann")
	n.playGame([]player{ann, {}, {}}, firstSeatWins)
	ann.ProfileID = must(n.profiles.Create(n.Context(), profile.Guest{Device: ann.Device}, "Ann")).Profile.ID
	n.assertEqual("record", n.getOwnRecord(ann).ByFaction, []Tally{{"emperor", 1, 1}})
	n.assertEqual("games on the server", must(n.GetStatistics(n.Context(), StatisticsQuery{PlayerMix: "solo"})).GameCount, 1)
	n.assertConsistent()
}

func TestAnImportedGameIsNotRatedAndClaimsNoProfile(t *testing.T) {
	n := startSQLiteNode(t)
	players := n.createPlayers("Ann Bob Cy")
	importCopy := func(tableID string) string {
		archive := must(n.store.ExportGame(n.Context(), tableID))
		archive.Game.ID, archive.Game.Code = "copy"+tableID, ""
		var file bytes.Buffer
		n.requireNoError(gamefile.Write(&file, archive))
		n.requireNoError(n.store.ImportGame(n.Context(), must(hub.ReadGameFile(&file))))
		return archive.Game.ID
	}
	finishedID, runningID := importCopy(n.playGame(players, firstSeatWins, asRated)), importCopy(n.startGame(players, asRated))
	n.finishGame(runningID, firstSeatWins)
	for _, tableID := range []string{finishedID, runningID} {
		result := must(n.results.Load(n.Context(), tableID))
		n.assertEqual("rated", result.IsRated, false)
		n.assertEqual("first seat", result.Seats[0], store.SeatResult{Name: "Ann", Faction: "emperor", StrongholdCount: 3, HasWon: true})
	}
	n.assertEqual("games in the record", n.getOwnRecord(players[0]).GameCount, 1)
	n.assertConsistent()
}

func TestGamesOfRelease1GetTheirResults(t *testing.T) {
	t.Parallel()
	backup := storetest.NewSQLitePath(t)
	compressed := must(os.ReadFile("../corpus/testdata/1.0/arrakis.db.gz"))
	if err := os.WriteFile(backup, must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(compressed))))), 0o600); err != nil {
		t.Fatal(err)
	}
	n := startNode(t, storetest.NewPostgresURL(t))
	n.requireNoError(n.store.RestoreBackup(t.Context(), backup))
	n.assertConsistent() // a result that no node has added yet is not damage
	failures := make(chan error)
	for range 2 {
		go func() { failures <- hub.AddMissingResults(t.Context(), n.store) }()
	}
	n.requireNoError(errors.Join(<-failures, <-failures))

	finished := must(n.store.SearchGames(t.Context(), store.Filter{Status: store.Finished}, 1000))
	var wonGameCount int
	for _, summary := range finished {
		result := must(n.results.Load(t.Context(), summary.ID))
		if result.WinReason != "judged" && slices.ContainsFunc(result.Seats, func(seat store.SeatResult) bool { return seat.HasWon }) {
			wonGameCount++
		}
	}
	countedGames := 0
	for _, mix := range playerMixNames {
		countedGames += must(n.GetStatistics(t.Context(), StatisticsQuery{PlayerMix: mix})).GameCount
	}
	if len(finished) == 0 || wonGameCount != len(finished) || countedGames != len(finished) {
		t.Errorf("of %d finished games, %d have winners by a rule, and the statistics count %d", len(finished), wonGameCount, countedGames)
	}
	n.assertConsistent()
}

func TestABackupKeepsResultsAndRatings(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		players := n.createPlayers("Ann Bob Cy")
		n.playGame(players, firstSeatWins, asRated)
		n.assertConsistent()
		n.playGame(players, allianceWins, asRated) // still queued
		backup := storetest.NewSQLitePath(n)
		must(store.Backup(n.Context(), n.source, backup))
		restored := startNode(n.TB, storetest.NewPostgresURL(n))
		restored.requireNoError(restored.store.RestoreBackup(n.Context(), backup))
		n.assertEqual("record", restored.getOwnRecord(players[0]), n.getOwnRecord(players[0]))
		restored.assertConsistent()
	})
}

func TestVerifyFindsWhatRecomputeCorrects(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		players := n.createPlayers("Ann Bob Cy")
		tableID := n.playGame(players, firstSeatWins, asRated)
		n.playGame(players, allianceWins, asRated)
		n.requireNoError(Verify(n.Context(), n.store)) // queued work is not damage
		expected, expectedStatistics := n.getOwnRecord(players[0]), must(n.GetStatistics(n.Context(), StatisticsQuery{}))
		database := openDatabase(n, n.source)
		for statement, expectedText := range map[string]string{
			`UPDATE ratings SET mean = mean + 0.001 WHERE games = 2`:      "the ratings after game",
			`DELETE FROM ratings WHERE games = 1`:                         "the ratings after game " + tableID,
			`INSERT INTO ratings VALUES ('gone', 'x', 1, 1, 25, 8, 0)`:    "the ratings after game gone",
			`UPDATE result_totals SET wins = 7 WHERE faction = 'emperor'`: "the statistics",
			`UPDATE result_seats SET name = 'Eve' WHERE seat = 1`:         "the stored result",
			`DELETE FROM results WHERE game = '` + tableID + `'`:          "the stored result",
		} {
			must(database.ExecContext(n.Context(), statement))
			err := errors.Join(hub.VerifyResult(n.Context(), n.store, must(n.store.LoadGame(n.Context(), tableID))), Verify(n.Context(), n.store))
			if err == nil || !strings.Contains(err.Error(), expectedText) {
				n.Errorf("after %s: error %v, expected %q", statement, err, expectedText)
			}
			must(Recompute(n.Context(), n.store))
			n.assertConsistent()
			n.assertEqual("record after "+statement, n.getOwnRecord(players[0]), expected)
			n.assertEqual("statistics after "+statement, must(n.GetStatistics(n.Context(), StatisticsQuery{})), expectedStatistics)
		}
	})
}
