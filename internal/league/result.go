package league

import (
	"fmt"
	"slices"
	"strings"

	"arrakis/dune/catalog"
	"arrakis/internal/store"
)

// An Outcome is the way in which a game ended.
type Outcome string

// The values of Outcome.
const (
	SoloWin    Outcome = "solo"
	AlliedWin  Outcome = "allied"
	SpecialWin Outcome = "special"
	JudgedWin  Outcome = "judged"
	Draw       Outcome = "draw"
	Void       Outcome = "void" // the game counts for nobody
)

// A Result is the outcome of a table for the members.
type Result struct {
	Outcome Outcome      `json:"outcome" enum:"solo,allied,special,judged,draw,void"`
	Seats   []ResultSeat `json:"seats"`
}

// A ResultSeat is one player's part in a Result.
type ResultSeat struct {
	MemberID MemberID        `json:"member,omitempty" doc:"Missing for a bot or a guest."`
	Faction  catalog.Faction `json:"faction,omitzero"`
	IsWinner bool            `json:"won,omitempty"`
	IsAbsent bool            `json:"absent,omitempty" doc:"Was paired, but did not come or did not finish."`
}

func (r *Result) hasPlayer(id MemberID) bool {
	return slices.ContainsFunc(r.Seats, func(seat ResultSeat) bool { return seat.MemberID == id && !seat.IsAbsent })
}

// formatForLog returns r, which may be nil, as a part of LogEntry.Text.
func (r *Result) formatForLog() string {
	if r == nil {
		return "no result"
	}
	if r.Outcome == Void {
		return "void"
	}
	namesByRole := map[string][]string{}
	for _, seat := range r.Seats {
		role := seat.getRole()
		namesByRole[role] = append(namesByRole[role], formatMemberReference(seat.MemberID))
	}
	var parts []string
	for _, role := range []string{"won", "played", "absent"} {
		if names := namesByRole[role]; names != nil {
			parts = append(parts, role+": "+strings.Join(names, ", "))
		}
	}
	return fmt.Sprintf("%s (%s)", r.Outcome, strings.Join(parts, "; "))
}

func (s ResultSeat) getRole() string {
	switch {
	case s.IsWinner:
		return "won"
	case s.IsAbsent:
		return "absent"
	}
	return "played"
}

// An onlineGame is the state of a Table's online table.
type onlineGame struct {
	status store.Status
	result *Result
}

func (g onlineGame) isInPlay() bool { return g.status == store.Playing || g.status == store.Paused }

// gameSet holds the online tables of a season that exist, by ID.
type gameSet map[string]onlineGame

// getResult returns the result that counts for table, or nil.
func (g gameSet) getResult(table *Table) *Result {
	if table.EnteredResult != nil {
		return table.EnteredResult
	}
	return g[table.GameID].result
}

// isLocked reports whether the seats of table can no longer change, because its game has begun or it has a result.
func (g gameSet) isLocked(table *Table) bool {
	return g[table.GameID].isInPlay() || g.getResult(table) != nil
}

// listByes returns the members with a bye in round, except those who scored as substitutes instead.
func (g gameSet) listByes(round *Round) []MemberID {
	return slices.DeleteFunc(slices.Clone(round.Byes), func(id MemberID) bool {
		return slices.ContainsFunc(round.Tables, func(table Table) bool {
			result := g.getResult(&table)
			return !table.IsExtra && result != nil && result.Outcome != Void && result.hasPlayer(id)
		})
	})
}
