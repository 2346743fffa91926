package record

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"arrakis/internal/profile"
)

func (n *node) openRecord(owner player) {
	must(n.profiles.UpdatePreferences(n.Context(), owner.ProfileID, func(preferences *profile.Preferences) error {
		preferences.IsRecordOpen = true
		return nil
	}))
}

func TestARecordCountsAndFiltersGames(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		p := n.createPlayers("Ann Bob Cy")
		soloWin := n.playGame(p, firstSeatWins, asRated)
		alliedWin := n.playGame([]player{p[1], p[0], {}}, allianceWins)
		loss := n.playGame([]player{p[0], {}, {}}, secondSeatWins)
		record := n.getOwnRecord(p[0])
		n.assertEqual("games and wins", []int{record.GameCount, record.WinCount}, []int{3, 2})
		n.assertEqual("by faction", record.ByFaction, []Tally{{"emperor", 2, 1}, {"guild", 1, 1}})
		n.assertEqual("by ally", record.ByAlly, []Tally{{"", 2, 1}, {"emperor", 1, 1}})
		n.assertEqual("by kind of win", record.ByWinReason, []Tally{{"solo", 2, 1}, {"allied", 1, 1}})
		for filter, expected := range map[Filter][]string{
			{}:                                   {loss, alliedWin, soloWin},
			{Faction: " Emperor "}:               {loss, soloWin},
			{Faction: "emperor", Outcome: "WON"}: {soloWin},
			{Outcome: "lost"}:                    {loss},
			{WinReason: "allied"}:                {alliedWin},
			{PlayerMix: "solo"}:                  {loss},
			{IsRatedOnly: true}:                  {soloWin},
			{Faction: "fremen"}:                  nil,
		} {
			var actual []string
			for _, game := range n.getOwnRecord(p[0], filter).Games {
				actual = append(actual, game.TableID)
			}
			n.assertEqual(fmt.Sprintf("games of %+v", filter), actual, expected)
		}
		for _, filter := range []Filter{{Faction: "wrong"}, {Outcome: "wrong"}, {WinReason: "wrong"}, {PlayerMix: "wrong"}} {
			if _, err := n.GetRecord(n.Context(), p[0].ProfileID, p[0].ProfileID, Query{Filter: filter}); !strings.Contains(fmt.Sprint(err), `"wrong"`) {
				n.Errorf("filter %+v: error %v, expected one that names the value", filter, err)
			}
		}
	})
}

func TestPagesListEachGameOnce(t *testing.T) {
	n := startSQLiteNode(t)
	players := n.createPlayers("Ann Bob")
	n.importResults(players, 45)
	n.openRecord(players[0])
	for viewer, expectedSizes := range map[profile.ID][]int{players[0].ProfileID: {20, 20, 5, 0}, players[1].ProfileID: {20, 3, 0}} {
		isListed := map[string]bool{}
		for i, expectedSize := range expectedSizes {
			record := must(n.GetRecord(t.Context(), players[0].ProfileID, viewer, Query{Page: i + 1}))
			sizeBefore := len(isListed)
			for _, game := range record.Games {
				isListed[game.TableID] = true
			}
			n.assertEqual("pages, games and new games", []int{record.PageCount, len(record.Games), len(isListed) - sizeBefore}, []int{len(expectedSizes) - 1, expectedSize, expectedSize})
		}
	}
}

func TestOthersSeeOnlyAnOpenRecordAndNoPrivateTable(t *testing.T) {
	n := startSQLiteNode(t)
	p := n.createPlayers("Ann Bob Cy Confidant")
	publicID := n.playGame(p[:3], firstSeatWins, asPublic)
	privateID := n.playGame([]player{p[3], p[0], newGuest("Confidant2")}, allianceWins)
	_, missingErr := n.GetRecord(t.Context(), "missing", "", Query{})
	for _, viewer := range []profile.ID{"", p[1].ProfileID} {
		if _, err := n.GetRecord(t.Context(), p[0].ProfileID, viewer, Query{}); err == nil || err.Error() != missingErr.Error() {
			t.Errorf("a private record gives %v, and a missing one %v", err, missingErr)
		}
	}
	n.openRecord(p[0])
	for _, viewer := range []profile.ID{"", p[1].ProfileID} {
		record := must(n.GetRecord(t.Context(), p[0].ProfileID, viewer, Query{}))
		n.assertEqual("counted and listed games", []int{record.GameCount, len(record.Games)}, []int{1, 1})
		n.assertEqual("tallies", [][]Tally{record.ByFaction, record.ByAlly, record.ByWinReason}, [][]Tally{{{"emperor", 1, 1}}, {{"", 1, 1}}, {{"solo", 1, 1}}})
		filtered := must(n.GetRecord(t.Context(), p[0].ProfileID, viewer, Query{WinReason: "allied"}))
		n.assertEqual("games that match only the private table", filtered.GameCount, 0)
		text := string(must(json.Marshal([]any{record, filtered, must(n.GetStatistics(t.Context(), StatisticsQuery{}))})))
		if !strings.Contains(text, publicID) || strings.Contains(text, privateID) || strings.Contains(text, "Confidant") {
			t.Errorf("expected the public table %s, and nothing of the private table %s: %s", publicID, privateID, text)
		}
	}
	n.assertEqual("the owner's latest game", n.getOwnRecord(p[0]).Games[0].TableName, "Confidant's table")
}

func TestStatisticsSeparatePeopleFromBotsAndHideARareRuleSet(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		const rules = `rules=[tech-tokens advanced] `
		people := []player{newGuest("Ann"), newGuest("Bob"), newGuest("Cy")}
		getStatistics := func(mix, ruleSet string) Statistics {
			return must(n.GetStatistics(n.Context(), StatisticsQuery{mix, ruleSet}))
		}
		n.playGame([]player{people[0], {}, {}}, secondSeatWins)
		n.playGame(people, `turn=7 `+allianceWins)
		for range minRuleSetGameCount {
			n.assertEqual("a rare rule set", getStatistics("", "advanced,tech-tokens"), getStatistics("", "unplayed"))
			n.assertEqual("listed rule sets", getStatistics("", "").RuleSets, []RuleSetCount{})
			n.playGame(people, rules+firstSeatWins)
		}
		n.assertEqual("people", getStatistics("", ""), Statistics{
			GameCount: 6, AverageLastTurn: 4.5, ByFaction: []Tally{{"atreides", 6, 0}, {"emperor", 6, 6}, {"guild", 6, 1}},
			ByWinReason: []Tally{{"solo", 5, 5}, {"allied", 1, 1}}, RuleSets: []RuleSetCount{{"advanced,tech-tokens", 5}},
		})
		n.assertEqual("one rule set", getStatistics(" People", "Tech-Tokens, advanced").ByWinReason, []Tally{{"solo", 5, 5}})
		n.assertEqual("bots", getStatistics("solo", "").ByFaction, []Tally{{"atreides", 1, 0}, {"emperor", 1, 0}, {"guild", 1, 1}})
	})
}

func TestExportHoldsTheRecordAndDeletionLeavesOthersRatings(t *testing.T) {
	runOnEachDatabase(t, func(n *node) {
		players := n.createPlayers("Ann Bob Cy")
		n.playGame(players, firstSeatWins, asRated)
		n.playGame(players, allianceWins, asRated)
		record := n.getOwnRecord(players[0])
		export := must(n.profiles.Export(n.Context(), players[0].Identity))
		n.assertEqual[any]("export", export.Data["record"], map[string]any{"rating": record.Rating, "games": record.Games})

		expectedRatings := n.listRatings(players[1:])
		n.requireNoError(n.profiles.Delete(n.Context(), players[0].ProfileID, "Ann"))
		must(Recompute(n.Context(), n.store))
		n.assertEqual("the others' ratings", n.listRatings(players[1:]), expectedRatings)
		for _, game := range n.getOwnRecord(players[1]).Games {
			n.assertEqual("names", []string{game.TableName, game.Seats[0].Name}, []string{"Anonymous's table", "Anonymous"})
			n.assertEqual("profile", must(n.results.Load(n.Context(), game.TableID)).Seats[0].ProfileID, "")
			n.assertEqual("ratings at the table", len(must(n.GetTableRatings(n.Context(), game.TableID)).Seats), 2)
		}
		_, err := n.GetRecord(n.Context(), players[0].ProfileID, players[0].ProfileID, Query{})
		n.assertEqual("the deleted record", fmt.Sprint(err), errNoRecord.Error())
	})
}
