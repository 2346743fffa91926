package record

import (
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"

	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
)

var storedGameCount = flag.Int("stored", 100_000, "finished games in the database of BenchmarkPages")

// openDatabase opens source, which a node has migrated, for statements that bypass the store.
func openDatabase(t testing.TB, source string) *sql.DB {
	driver := "pgx"
	if !sqldb.IsPostgres(source) {
		driver, source = "sqlite", source+"?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)"
	}
	database := must(sql.Open(driver, source))
	t.Cleanup(func() { _ = database.Close() })
	return database
}

// fillDatabase stores gameCount results of six seats, with 500 rule sets. owner played 2,000 of them, which are rated.
// Consecutive games have distant IDs, as real ones do.
func (n *node) fillDatabase(owner player, gameCount int) {
	replacer := strings.NewReplacer(
		"{numbers}", fmt.Sprintf(`WITH RECURSIVE numbers (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM numbers WHERE i + 1 < %d)`, gameCount),
		"{id}", `'table' || CAST(CAST(i AS BIGINT) * 7919 % 1000003 + 10000000000 AS TEXT)`,
		"{is_rated}", fmt.Sprintf(`i %% %d = 0`, max(gameCount/2000, 1)),
		"{player}", fmt.Sprintf(`CASE WHEN seat = i / 7 %% 6 AND i %% %d = 0 THEN '%s' ELSE 'profile' || CAST((i / 3 + seat) %% 1999 AS TEXT) END`, max(gameCount/2000, 1), owner.ProfileID),
	)
	database := openDatabase(n, n.source)
	for _, statement := range []string{
		`{numbers} INSERT INTO games (id, name, status, public, version, entries, turn, created, updated, state, snapshot)
			SELECT {id}, 'A table', 'finished', FALSE, 1, 0, 0, i, i, '', '' FROM numbers`,
		`{numbers} INSERT INTO results SELECT {id}, i, i % 3 = 0, {is_rated}, 'people', 'option' || CAST(i / 11 % 500 AS TEXT),
			CASE i / 13 % 4 WHEN 0 THEN 'solo' WHEN 1 THEN 'allied' WHEN 2 THEN 'guild' ELSE 'prediction' END, 1 + i % 10 FROM numbers`,
		`WITH seats (seat) AS (VALUES (0), (1), (2), (3), (4), (5)) INSERT INTO result_seats
			SELECT game, i, public, rated, players, reason, seat, 'A player', 'faction' || CAST((i / 17 + seat) % 12 AS TEXT), '', 1, seat = i / 19 % 6, FALSE, FALSE, FALSE,
			{player}, CASE WHEN {is_rated} THEN {player} END, FALSE FROM (SELECT *, finished AS i FROM results) AS numbered CROSS JOIN seats`,
	} {
		must(database.ExecContext(n.Context(), replacer.Replace(statement)))
	}
	n.requireNoError(n.results.QueueRecomputation(n.Context()))
	n.requireNoError(drainQueue(n.Context(), n.results))
}

// BenchmarkPages measures the queries and the JSON of each page, which must take under 50 ms.
func BenchmarkPages(b *testing.B) {
	for name, newSource := range map[string]func(testing.TB) string{"sqlite": storetest.NewSQLitePath, "postgres": storetest.NewPostgresURL} {
		b.Run(name, func(b *testing.B) {
			n := startNode(b, newSource(b))
			players := n.createPlayers("Ann Bob Cy")
			owner := players[0].ProfileID
			n.openRecord(players[0])
			n.fillDatabase(players[0], *storedGameCount)
			n.assertEqual("games of the profile", n.getOwnRecord(players[0]).Rating.GameCount, min(2000, *storedGameCount))
			lobbyID := n.createLobby(players, asRated)
			for page, load := range map[string]func() any{
				"record":      func() any { return must(n.GetRecord(b.Context(), owner, owner, Query{})) },
				"last-page":   func() any { return must(n.GetRecord(b.Context(), owner, owner, Query{Page: 100})) },
				"open-record": func() any { return must(n.GetRecord(b.Context(), owner, "", Query{Outcome: "won"})) },
				"statistics":  func() any { return must(n.GetStatistics(b.Context(), StatisticsQuery{})) },
				"rule-set":    func() any { return must(n.GetStatistics(b.Context(), StatisticsQuery{RuleSet: "option7"})) },
				"rated-lobby": func() any { return must(n.GetTableRatings(b.Context(), lobbyID)) },
			} {
				b.Run(page, func(b *testing.B) {
					for b.Loop() {
						must(json.Marshal(load()))
					}
				})
			}
		})
	}
}
