package league

import "arrakis/internal/league/spreadsheet"

// buildStandingsRows returns the standings as a table with a header.
func (b viewBuilder) buildStandingsRows() []spreadsheet.Row {
	rows := []spreadsheet.Row{{"Rank", "Name", "Points", "Games", "Wins", "Solo wins", "Byes", "Absences", "Opponents' points"}}
	for _, s := range b.buildStandings() {
		rows = append(rows, spreadsheet.Row{
			s.Rank, b.getMemberName(s.MemberID), s.Points, s.GameCount, s.WinCount, s.SoloWinCount, s.ByeCount, s.AbsenceCount, s.OpponentsPoints,
		})
	}
	return rows
}

// buildResultRows returns a header, and a row for each member's game or bye. baseURL precedes the path of a replay.
func (b viewBuilder) buildResultRows(baseURL string) []spreadsheet.Row {
	rows := []spreadsheet.Row{{"Round", "Table", "Name", "Faction", "Outcome", "Result", "Points", "Source", "Replay"}}
	for i, round := range b.season.Rounds {
		if round.IsDraft {
			continue
		}
		view := b.buildRound(i + 1)
		for _, table := range view.Tables {
			rows = append(rows, b.buildTableRows(table, baseURL)...)
		}
		for _, id := range view.Byes {
			rows = append(rows, spreadsheet.Row{view.Number, "", b.getMemberName(id), "", "", "bye", b.season.Scoring.Bye, "", ""})
		}
	}
	return rows
}

func (b viewBuilder) buildTableRows(table TableView, baseURL string) (rows []spreadsheet.Row) {
	source, replayURL := "online", ""
	if table.IsEntered {
		source = "organiser"
	}
	if table.HasReplay {
		replayURL = baseURL + "/t/" + table.GameID + "/replay"
	}
	for _, player := range table.Players {
		if player.MemberID != 0 && table.Outcome != "" {
			role := ResultSeat{IsWinner: player.IsWinner, IsAbsent: player.IsAbsent}.getRole()
			rows = append(rows, spreadsheet.Row{
				table.RoundNumber, table.Number, b.getMemberName(player.MemberID), player.Faction.Sheet().Name, string(table.Outcome), role, player.Points, source, replayURL,
			})
		}
	}
	return rows
}
