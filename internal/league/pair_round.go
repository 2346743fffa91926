package league

import (
	"slices"

	"arrakis/internal/league/pairing"
)

// pairRound sets the tables and byes of round, which is not yet part of the season.
func pairRound(tx *transaction, round *Round) {
	players, seatCount := listActiveMemberIDs(&tx.League), round.TableSettings.SeatCount
	if round.IsFinal {
		players = listLeaders(tx, players, seatCount)
	}
	sizes := pairing.ListBalancedSizes(len(players), seatCount)
	hasBots := tx.Settings.Remainder == FillWithBots && !round.IsCardboard
	if tx.Settings.Remainder == GiveByes {
		sizes = pairing.ListFullSizes(len(players), seatCount)
	}
	history := buildHistory(&tx.season, tx.games, players)
	tables, byes := pairing.AssignTables(history, sizes, tx.random)
	for _, indexes := range tables {
		seats := make([]Seat, len(indexes))
		if hasBots {
			seats = make([]Seat, seatCount)
		}
		for i, index := range indexes {
			seats[i].MemberID = players[index]
		}
		if tx.Settings.RotatesFactions {
			for i, faction := range pairing.AssignFactions(history, indexes, round.TableSettings.AllowedFactions, tx.random)[:len(seats)] {
				seats[i].Faction = faction
			}
		}
		round.Tables = append(round.Tables, Table{Seats: seats})
	}
	round.Byes = mapSlice(byes, func(index int) MemberID { return players[index] })
}

func listActiveMemberIDs(l *League) []MemberID {
	return mapSlice(l.listMembers(func(member Member) bool { return member.Status == Active }), func(member Member) MemberID { return member.ID })
}

// listLeaders returns the best count of players. Lot decides between those who share a rank.
func listLeaders(tx *transaction, players []MemberID, count int) []MemberID {
	ranks := map[MemberID]int{}
	for _, standing := range computeStandings(&tx.season, tx.games, players) {
		ranks[standing.MemberID] = standing.Rank
	}
	tx.random.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	slices.SortStableFunc(players, func(a, b MemberID) int { return ranks[a] - ranks[b] })
	return players[:min(count, len(players))]
}

// buildHistory returns what players have played in season: by the result if a table has one, and otherwise by its pairing.
func buildHistory(season *Season, games gameSet, players []MemberID) *pairing.History {
	history, indexesByID := pairing.NewHistory(len(players)), map[MemberID]int{}
	for index, id := range players {
		indexesByID[id] = index
	}
	for _, round := range season.Rounds {
		for _, id := range games.listByes(&round) {
			if index, ok := indexesByID[id]; ok {
				history.AddBye(index)
			}
		}
		for _, table := range round.Tables {
			addTableToHistory(history, games.listSeats(&table), indexesByID)
		}
	}
	return history
}

func addTableToHistory(history *pairing.History, seats []ResultSeat, indexesByID map[MemberID]int) {
	var indexes []int
	for _, seat := range seats {
		if index, ok := indexesByID[seat.MemberID]; ok && !seat.IsAbsent {
			indexes = append(indexes, index)
			history.AddFaction(index, seat.Faction)
		}
	}
	history.AddTable(indexes)
}

// listSeats returns the seats of the result of table, or else of its pairing.
func (g gameSet) listSeats(table *Table) []ResultSeat {
	if result := g.getResult(table); result != nil && len(result.Seats) > 0 {
		return result.Seats
	}
	return mapSlice(table.Seats, func(seat Seat) ResultSeat { return ResultSeat{MemberID: seat.MemberID, Faction: seat.Faction} })
}
