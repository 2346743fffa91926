package league

import (
	"slices"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/table"
)

// Season is the stored state of one season.
type Season struct {
	Scoring Scoring    `json:"scoring"` // the league's, as long as the season is current
	Rounds  []Round    `json:"rounds,omitempty"`
	Log     []LogEntry `json:"log,omitempty"`
	// RetiredGameIDs lists the online tables that no round has any longer, until they are closed.
	RetiredGameIDs []string `json:"retired,omitempty"`
	// HasStaleModerators is set from a change of organisers until the unfinished tables of every season have followed it.
	HasStaleModerators bool `json:"stale_moderators,omitempty"`
}

// A Round is one set of pairings.
type Round struct {
	Tables             []Table        `json:"tables"`
	Byes               []MemberID     `json:"byes,omitempty"`
	TableSettings      table.Settings `json:"settings"` // the league's when the round was paired
	StartsAt           time.Time      `json:"starts_at,omitzero"`
	IsFinal            bool           `json:"final,omitempty"`
	IsDraft            bool           `json:"draft,omitempty"` // only organisers see it, and it has no online tables
	IsCardboard        bool           `json:"cardboard,omitempty"`
	Revision           int            `json:"revision"` // increases with each change to the pairings
	HasUnannouncedByes bool           `json:"unannounced_byes,omitempty"`
}

// A Table is one game of a round.
type Table struct {
	Seats []Seat `json:"seats"`
	// GameKey determines GameID, the ID of the online table. It is stored before that table is created, so a retry creates no second one.
	GameKey string `json:"key,omitempty"`
	GameID  string `json:"game,omitempty"`
	// Revision counts the arrangements that were requested for the online table, and SyncedRevision is the one that it has.
	Revision       int `json:"revision,omitempty"`
	SyncedRevision int `json:"synced,omitempty"`
	// UnclaimedIDs lists the members who had no profile when the table was arranged, and may play it as guests.
	UnclaimedIDs []MemberID `json:"unclaimed,omitempty"`

	IsExtra            bool `json:"extra,omitempty"` // entered by an organiser, in addition to the pairings
	HasUnannouncedByes bool `json:"unannounced_byes,omitempty"`
	// EnteredResult is an organiser's, and takes precedence over the online table's.
	EnteredResult *Result `json:"result,omitempty"`
}

// A Seat is a member's or a bot's part in the pairings.
type Seat struct {
	MemberID MemberID        `json:"member,omitempty" doc:"Missing for a bot."`
	Faction  catalog.Faction `json:"faction,omitzero"`
}

// A LogEntry records a change that an organiser made.
type LogEntry struct {
	At       time.Time `json:"at"`
	AuthorID MemberID  `json:"author"`
	// Text refers to a member as {ID}, so that it follows a change of name and keeps none after a profile is deleted.
	Text   string `json:"text"`
	Reason string `json:"reason,omitempty"`
}

func (s *Season) getRound(number int) (*Round, error) {
	if number < 1 || number > len(s.Rounds) {
		return nil, apierror.NotFound.Errorf("The season has no round %d.", number)
	}
	return &s.Rounds[number-1], nil
}

// getLastRound returns nil if s has no round.
func (s *Season) getLastRound() *Round {
	if len(s.Rounds) == 0 {
		return nil
	}
	return &s.Rounds[len(s.Rounds)-1]
}

func (s *Season) listGameIDs() []string {
	var ids []string
	for _, round := range s.Rounds {
		for _, table := range round.Tables {
			if table.GameID != "" {
				ids = append(ids, table.GameID)
			}
		}
	}
	return ids
}

func (s *Season) needsSync() bool {
	return s.HasStaleModerators || len(s.RetiredGameIDs) > 0 || slices.ContainsFunc(s.Rounds, func(round Round) bool {
		return round.findByeAnnouncerID() != "" || slices.ContainsFunc(round.Tables, func(table Table) bool { return table.needsSync() })
	})
}

// findByeAnnouncerID returns the ID of the online table that must announce the byes of r, or "" if they are announced
// or r has no such table.
func (r *Round) findByeAnnouncerID() string {
	index := slices.IndexFunc(r.Tables, func(table Table) bool { return table.GameID != "" })
	if !r.HasUnannouncedByes || index < 0 {
		return ""
	}
	return r.Tables[index].GameID
}

// listPairedIDs returns the members with a seat or a bye, and 0 for each bot.
func (r *Round) listPairedIDs() []MemberID {
	ids := slices.Clone(r.Byes)
	for _, table := range r.Tables {
		if !table.IsExtra {
			ids = append(ids, table.listMemberIDs()...)
		}
	}
	return ids
}

func (t *Table) listMemberIDs() []MemberID {
	return mapSlice(t.Seats, func(seat Seat) MemberID { return seat.MemberID })
}

func (t *Table) needsSync() bool { return t.Revision != t.SyncedRevision }

func (t *Table) hasMember(id MemberID) bool {
	return id != 0 && slices.ContainsFunc(t.Seats, func(seat Seat) bool { return seat.MemberID == id })
}
