package league

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// newGameSet converts the stored results of the online tables of season.
func newGameSet(l *League, season *Season, statuses map[string]store.Status, storedResults []store.Result) gameSet {
	games := gameSet{}
	for id, status := range statuses {
		games[id] = onlineGame{status: status}
	}
	resultsByID := map[string]*store.Result{}
	for i := range storedResults {
		resultsByID[storedResults[i].GameID] = &storedResults[i]
	}
	converter := resultConverter{league: l, membersByProfile: map[store.ProfileID]MemberID{}}
	for _, member := range l.Members {
		converter.membersByProfile[member.ProfileID] = member.ID
	}
	delete(converter.membersByProfile, "")
	for _, round := range season.Rounds {
		converter.startRound(&round)
		for _, table := range round.Tables {
			if stored := resultsByID[table.GameID]; stored != nil {
				games[table.GameID] = onlineGame{store.Finished, converter.convertResult(&table, stored)}
			}
		}
	}
	return games
}

// A resultConverter decides for which member each seat of a finished game scores.
type resultConverter struct {
	league           *League
	membersByProfile map[store.ProfileID]MemberID
	hasSeatInRound   map[MemberID]bool
}

func (c *resultConverter) startRound(round *Round) {
	c.hasSeatInRound = map[MemberID]bool{}
	for _, id := range round.listPairedIDs() {
		c.hasSeatInRound[id] = true
	}
	for _, id := range round.Byes {
		c.hasSeatInRound[id] = false
	}
}

func (c *resultConverter) convertResult(table *Table, stored *store.Result) *Result {
	result, scorerIDs := &Result{Outcome: classifyOutcome(stored)}, c.listScorerIDs(table, stored.Seats)
	for i, storedSeat := range stored.Seats {
		seat := ResultSeat{MemberID: scorerIDs[i], IsWinner: storedSeat.HasWon}
		_ = seat.Faction.UnmarshalText([]byte(storedSeat.Faction)) // a faction of a later release is left out
		c.hasSeatInRound[seat.MemberID] = true
		result.Seats = append(result.Seats, seat)
	}
	for _, seat := range table.Seats {
		if seat.MemberID != 0 && !result.hasPlayer(seat.MemberID) {
			result.Seats = append(result.Seats, ResultSeat{MemberID: seat.MemberID, IsAbsent: true})
		}
	}
	return result
}

// listScorerIDs returns for each of seats the member who finished the game in it, or 0. A profile identifies a member
// best, then a name, then the paired seat. A substitute scores only without another seat in the round, and a bot never does.
func (c *resultConverter) listScorerIDs(paired *Table, seats []store.SeatResult) []MemberID {
	ids := make([]MemberID, len(seats))
	var guestIndexes []int // of the players whom no member's profile identifies
	for i, seat := range seats {
		switch id, isMember := c.membersByProfile[store.ProfileID(seat.ProfileID)]; {
		case seat.IsBot || seat.IsAbandoned:
		case !isMember:
			guestIndexes = append(guestIndexes, i)
		case paired.hasMember(id) || !c.hasSeatInRound[id]:
			ids[i] = id
		}
	}
	assignScorer := func(seatIndex int, id MemberID) {
		if ids[seatIndex] == 0 && !slices.Contains(ids, id) {
			ids[seatIndex] = id
		}
	}
	for _, i := range guestIndexes {
		assignScorer(i, c.findMemberByName(paired, seats[i]))
	}
	for _, i := range guestIndexes {
		assignScorer(i, c.findMemberBySeat(paired, seats[i], i))
	}
	return ids
}

// findMemberByName returns the member of paired who has the name of seat, or 0. A member who had a profile must have begun the game.
func (c *resultConverter) findMemberByName(paired *Table, seat store.SeatResult) MemberID {
	key := table.NormalizeNameForComparison(seat.Name)
	for _, id := range paired.listMemberIDs() {
		member := c.league.findMember(id)
		if member != nil && table.NormalizeNameForComparison(member.Name) == key && (!seat.IsSubstituted || c.canPlayAsGuest(paired, id)) {
			return id
		}
	}
	return 0
}

// findMemberBySeat returns the member for whom the seat at seatIndex was left empty, or 0.
func (c *resultConverter) findMemberBySeat(paired *Table, seat store.SeatResult, seatIndex int) MemberID {
	// A moderator may have changed the order of the seats.
	if index := slices.IndexFunc(paired.Seats, func(other Seat) bool { return other.Faction != 0 && other.Faction.String() == seat.Faction }); index >= 0 {
		seatIndex = index
	}
	id := getOrZero(paired.Seats, seatIndex).MemberID
	if seat.IsSubstituted || !c.canPlayAsGuest(paired, id) {
		return 0
	}
	return id
}

// canPlayAsGuest reports whether the member id had no profile when paired was arranged, or has none now.
func (c *resultConverter) canPlayAsGuest(paired *Table, id MemberID) bool {
	member := c.league.findMember(id)
	return member != nil && (member.ProfileID == "" || slices.Contains(paired.UnclaimedIDs, id))
}

// specialWinReasons are the victory conditions of single factions.
var specialWinReasons = mapSlice(
	[]catalog.WinReason{catalog.PredictionWin, catalog.FremenWin, catalog.GuildWin, catalog.FremenDefaultWin}, catalog.WinReason.String)

func classifyOutcome(stored *store.Result) Outcome {
	winnerCount := 0
	for _, seat := range stored.Seats {
		winnerCount += countIf(seat.HasWon)
	}
	switch {
	case winnerCount == 0:
		return Draw
	case stored.WinReason == catalog.JudgedWin.String():
		return JudgedWin
	case slices.Contains(specialWinReasons, stored.WinReason):
		return SpecialWin
	case winnerCount == 1:
		return SoloWin
	}
	return AlliedWin
}
