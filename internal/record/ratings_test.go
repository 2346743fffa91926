package record

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"arrakis/dune"
	"arrakis/internal/hub"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestAGameIsRatedOnlyIfItSaysSoAndEverySeatIsAProfile(t *testing.T) {
	n := startSQLiteNode(t)
	p := n.createPlayers("Ann Bob Cy")
	for _, test := range []struct {
		players          []player
		override         func(*table.Settings)
		expectedObstacle string
		isRated          bool
	}{
		{p, asPublic, "", false},
		{[]player{p[0], newGuest("Gus"), p[2]}, asRated, "Gus has no profile.", false},
		{[]player{p[0], p[1], {}}, asRated, "A bot has a seat.", false},
		{p, asRated, "", true},
	} {
		tableID := n.createLobby(test.players, test.override)
		lobby := must(n.hub.GetTable(t.Context(), tableID))
		n.assertEqual("obstacle", lobby.DescribeRatingObstacle(), test.expectedObstacle)
		n.assertEqual("rated in the lobby", lobby.IsRated(), test.isRated)
		n.execute(tableID, p[0], table.StartGame{})
		n.finishGame(tableID, firstSeatWins)
		n.assertEqual("rated", must(n.results.Load(t.Context(), tableID)).IsRated, test.isRated)
		n.assertEqual("shows ratings", len(must(n.GetTableRatings(t.Context(), tableID)).Seats) > 0, test.isRated)
	}
	n.assertEqual("ratings", n.listRatings(p), [][2]int{{1115, 1}, {943, 1}, {943, 1}})
	n.assertEqual("an open seat", must(n.hub.GetTable(t.Context(), n.createLobby(p[:2], asRated))).DescribeRatingObstacle(), "A seat is still open, and a bot would take it.")
}

func TestATableShowsRatingsAndThenTheirChanges(t *testing.T) {
	n := startSQLiteNode(t)
	players := n.createPlayers("Ann Bob Cy")
	firstID := n.playGame(players, firstSeatWins, asRated)
	lobbyRatings := must(n.GetTableRatings(t.Context(), n.createLobby(players, asRated)))
	n.assertEqual("in a lobby", lobbyRatings.Seats[0], SeatRating{Rating: Rating{1115, 1, true}})
	n.playGame(players, secondSeatWins, asRated)
	n.assertEqual("at an earlier game", must(n.GetTableRatings(t.Context(), firstID)), TableRatings{Seats: []SeatRating{
		{0, Rating{1115, 1, true}, new(115), false}, {1, Rating{943, 1, true}, new(-57), false}, {2, Rating{943, 1, true}, new(-57), false},
	}})
}

func TestAPlayerWhoLeavesForfeitsAndASubstituteIsNotRated(t *testing.T) {
	n := startSQLiteNode(t)
	players := n.createPlayers("Ann Bob Cy Sub")
	tableID := n.startGame(players[:3], asRated)
	secret := must(n.hub.CreateSecret(t.Context(), hub.Request{TableID: tableID, Credential: players[0].Credential()}, table.SecretRequest{Kind: "handover"}))
	n.execute(tableID, players[3], table.ClaimSeat{Secret: secret, Name: "Sub"})
	n.finishGame(tableID, firstSeatWins)
	forfeitRatings := [][2]int{{943, 1}, {1029, 1}, {1029, 1}}
	n.assertEqual("ratings", n.listRatings(players), append(forfeitRatings, [2]int{1000, 0}))
	departed, substitute := n.getOwnRecord(players[0]).Games[0], n.getOwnRecord(players[3]).Games[0]
	n.assertEqual("the first player forfeited, and won", []bool{departed.HasForfeited, departed.HasWon}, []bool{true, false})
	n.assertEqual("the substitute is marked, won, and is rated", []bool{substitute.Seats[0].IsSubstituted, substitute.HasWon, substitute.RatingChange != nil}, []bool{true, true, false})
	n.assertEqual("seats with a rating", len(must(n.GetTableRatings(t.Context(), tableID)).Seats), 2)

	players = n.createPlayers("Dee Eve Flo")
	tableID = n.startGame(players, asRated)
	n.requireNoError(n.hub.ExecuteOperation(t.Context(), tableID, table.ReplaceWithBot{SeatIndex: 0}))
	n.finishGame(tableID, firstSeatWins)
	n.assertEqual("ratings after an abandoned seat won", n.listRatings(players), forfeitRatings)
	n.assertEqual("abandoned", n.getOwnRecord(players[0]).Games[0].Seats[0].IsAbandoned, true)

	players = n.createPlayers("Gus Hal Ivy")
	tableID = n.startGame(players, asRated, func(s *table.Settings) { s.BotDelayMS = 0 })
	n.execute(tableID, players[0], table.SetAutopilot{Level: "easy"}, table.SetAutopilot{}) // the bot makes the seat's only move
	n.finishGame(tableID, firstSeatWins)
	n.assertEqual("ratings after a bot made most moves", n.listRatings(players), forfeitRatings)
	n.assertConsistent()
}

func TestARatedPlayerCannotPauseAgainBeforeTheNextMove(t *testing.T) {
	n := startSQLiteNode(t)
	players := n.createPlayers("Ann Bob Cy")
	pause, resume := table.SetPaused{IsPaused: true}, table.SetPaused{}
	n.execute(n.startGame(players), players[0], pause, resume, pause)
	tableID := n.startGame(players, asRated, func(s *table.Settings) { s.BotDelayMS = 0 })
	n.execute(tableID, players[0], pause, pause, resume)
	err := n.hub.Execute(t.Context(), hub.Request{TableID: tableID, Credential: players[0].Credential()}, pause)
	n.assertEqual("a second pause", fmt.Sprint(err), "In a rated game you can pause again only after the next move.")
	n.execute(tableID, players[1], pause, resume)
	for _, p := range players {
		n.execute(tableID, p, table.SetAutopilot{Level: "easy"}, table.SetAutopilot{})
	}
	n.execute(tableID, players[0], pause)
}

func TestANewNameOrVisibilityRatesNoGameAgain(t *testing.T) {
	n := startSQLiteNode(t)
	players := n.createPlayers("Ann Bob Cy")
	tableID := n.playGame(players, firstSeatWins, asRated, asPublic)
	n.assertConsistent()
	n.requireNoError(n.profiles.Delete(t.Context(), players[0].ProfileID, "Ann"))
	n.requireNoError(n.hub.ExecuteOperation(t.Context(), tableID, table.ArchiveTable{}))
	n.assertEqual("queue", must(n.results.LoadQueueState(t.Context())), store.QueueState{HasChangedResults: true})
	n.assertConsistent()
}

// revertEnding returns a finished game to its last position that is not over, as an operator's repair does.
func (n *node) revertEnding(tableID string) {
	n.requireNoError(n.store.Quarantine(n.Context(), tableID, "a test"))
	must(n.store.Repair(n.Context(), tableID, func(row store.Game, position []byte) (store.Game, error) {
		if must(dune.Load(position)).Turn > 1 {
			return row, errors.New("the position is the staged ending")
		}
		return hub.RewindGame(row, position)
	}))
}

func TestRatingsFollowAnUndoneOrDeletedGame(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		// The controls play only the games that finally count, in the same order.
		players, controls := n.createPlayers("Ann Bob Cy"), n.createPlayers("Dee Eve Flo")
		undoneID := n.playGame(players, firstSeatWins, asRated)
		deletedID := n.playGame(players, firstSeatWins, asRated)
		n.playGame(players, allianceWins, asRated)
		n.assertConsistent()
		err := n.hub.Execute(n.Context(), hub.Request{TableID: undoneID, Credential: players[0].Credential()}, tabletest.NewUndoProposal(1))
		n.assertEqual("a player's undo after the end", fmt.Sprint(err), "The game is over.")

		n.revertEnding(undoneID)
		n.assertEqual("rated games after the undo", n.getOwnRecord(players[0]).Rating.GameCount, 2)
		n.requireNoError(n.store.DeleteGame(n.Context(), deletedID))
		n.playGame(controls, allianceWins, asRated)
		n.assertEqual("ratings after the undo and the deletion", n.listRatings(players), n.listRatings(controls))

		n.finishGame(undoneID, secondSeatWins)
		n.playGame(controls, secondSeatWins, asRated)
		n.assertEqual("ratings after another ending", n.listRatings(players), n.listRatings(controls))
		n.assertEqual("statistics", must(n.GetStatistics(n.Context(), StatisticsQuery{})).ByWinReason, []Tally{{"allied", 2, 2}, {"solo", 2, 2}})
		n.assertConsistent()
	})
}

func TestTwoNodesFinishGamesOfTheSamePlayersAtOnce(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		const gameCount = 12
		nodes := []*node{n, startNode(n.TB, n.source)}
		players := n.createPlayers("Ann Bob Cy")
		var tableIDs []string
		for i := range gameCount {
			tableIDs = append(tableIDs, n.startGame(slices.Concat(players[i%3:], players[:i%3]), asRated))
		}
		for i, tableID := range tableIDs {
			n.stageEnding(tableID, []string{firstSeatWins, allianceWins}[i%2])
		}
		var requests sync.WaitGroup
		for _, tableID := range tableIDs {
			for _, each := range nodes {
				requests.Go(func() {
					if err := errors.Join(each.hub.Execute(n.Context(), hub.Request{TableID: tableID}, table.Tick{}), drainQueue(n.Context(), each.results)); err != nil {
						n.Error(err)
					}
				})
			}
		}
		requests.Wait()
		n.assertConsistent()
		record := n.getOwnRecord(players[0])
		expectedPoints := 1000
		for _, game := range record.Games {
			expectedPoints += *game.RatingChange
		}
		n.assertEqual("rating", record.Rating, Rating{Points: expectedPoints, GameCount: gameCount})
		n.assertEqual("statistics", must(n.GetStatistics(n.Context(), StatisticsQuery{})).ByFaction, []Tally{{"atreides", 12, 0}, {"emperor", 12, 12}, {"guild", 12, 6}})
	})
}

// importResults stores gameCount rated games between players that have a result and no position. Each three end at the same time.
func (n *node) importResults(players []player, gameCount int) {
	for i := range gameCount {
		result := &store.Result{FinishedAt: time.Unix(int64(1000+i/3), 0), IsRated: true, IsPublic: i%2 == 0, PlayerMix: store.PeopleOnly, RuleSet: "basic", WinReason: "solo"}
		for seat, p := range players {
			id := string(p.ProfileID)
			result.Seats = append(result.Seats, store.SeatResult{Name: p.name, Faction: seatFactions[seat].String(), HasWon: i*i%5 == seat, ProfileID: id, RatedProfileID: id})
		}
		row := store.Game{ID: fmt.Sprintf("game%03d", i), Status: store.Finished}
		n.requireNoError(n.store.ImportGame(n.Context(), store.Archive{Game: row, Result: result}))
	}
}

func TestManyLaterGamesAreRatedAgainInBatches(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		const gameCount = 230
		players := n.createPlayers("Ann Bob Cy")
		n.importResults(players, gameCount)
		n.requireNoError(drainQueue(n.Context(), n.results))
		n.requireNoError(n.store.DeleteGame(n.Context(), "game000"))
		n.requireNoError(n.results.ApplyQueued(n.Context(), rateResult))
		n.assertEqual("queue after one batch", must(n.results.LoadQueueState(n.Context())), store.QueueState{HasStaleRatings: true})
		n.requireNoError(Verify(n.Context(), n.store))
		n.requireNoError(drainQueue(n.Context(), n.results))

		expected := make([]store.Rating, len(players))
		for i := 1; i < gameCount; i++ {
			expected = rateResult(new(must(n.results.Load(n.Context(), fmt.Sprintf("game%03d", i)))), expected)
		}
		for i, p := range players {
			n.assertEqual("rating", must(n.results.LoadRating(n.Context(), string(p.ProfileID))), expected[i])
		}
	})
}
