package tableview

import (
	"encoding/json"
	"slices"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// Listing is a table in a list.
type Listing struct {
	ID                string           `json:"id"`
	Name              string           `json:"name"`
	Status            store.Status     `json:"status" enum:"lobby,playing,paused,finished,closed,archived"`
	Rules             catalog.Options  `json:"rules"`
	Pace              string           `json:"pace" enum:"live,slow"`
	PlayerNames       []string         `json:"players" doc:"The people's names."`
	JoinableSeatCount int              `json:"free" doc:"Seats that a newcomer can take."`
	Turn              int              `json:"turn,omitempty"`
	Phase             catalog.Phase    `json:"phase,omitzero"`
	Winners           catalog.Factions `json:"winners,omitzero"`
	LastActivityAt    time.Time        `json:"active"`
	StartsAt          time.Time        `json:"starts,omitzero" doc:"The planned start."`
	ViewerFaction     catalog.Faction  `json:"faction,omitzero" doc:"The viewer's."`
	IsAwaited         bool             `json:"your_turn,omitempty"`
}

// StoredListing is a Listing with the data from which its viewer's fields are filled in. AwaitedSeatIndexes is secret.
type StoredListing struct {
	Listing
	SeatFactions       []catalog.Faction `json:"factions"`
	AwaitedSeatIndexes []int             `json:"needed,omitempty"`
}

// NewStoredListing summarizes t.
func NewStoredListing(t *table.Table) *StoredListing {
	listing := &StoredListing{Rules: t.Settings.Rules, Pace: t.Settings.Clock.Pace, PlayerNames: []string{}, LastActivityAt: t.LastActivityAt}
	listing.StartsAt = t.Schedule.StartsAt
	if t.Game != nil {
		listing.Turn, listing.Phase, listing.Winners = t.Game.Turn, t.Game.Phase, t.Game.Winners
	}
	for i := range t.Seats {
		seat := &t.Seats[i]
		listing.SeatFactions = append(listing.SeatFactions, seat.Faction)
		if seat.IsHuman() {
			listing.PlayerNames = append(listing.PlayerNames, seat.Name)
		}
		if seat.IsJoinable() {
			listing.JoinableSeatCount++
		}
		if needsInput(t, i) {
			listing.AwaitedSeatIndexes = append(listing.AwaitedSeatIndexes, i)
		}
	}
	return listing
}

// needsInput reports whether t waits for the human at seatIndex to move, react, pick a faction or vote.
func needsInput(t *table.Table, seatIndex int) bool {
	seat := &t.Seats[seatIndex]
	mustMove := !seat.IsBotControlled() && !t.IsPaused() && (t.IsAwaited(seat) || t.IsHolding(seat))
	mustPick := t.IsPicking(seatIndex)
	mustVote := t.Vote != nil && slices.Contains(t.Vote.PendingSeatIndexes, seatIndex)
	return mustMove || mustPick || mustVote
}

// NewListing returns the listing in summary for the viewer at seatIndex, which is -1 for a spectator.
func NewListing(summary *store.Summary, seatIndex int) Listing {
	stored := StoredListing{PlayerNames: []string{}, Pace: table.LivePace}
	_ = json.Unmarshal(summary.Listing, &stored) // a damaged game is still listed, by its name
	listing := stored.Listing
	listing.ID, listing.Name, listing.Status = summary.ID, summary.Name, summary.Status
	listing.IsAwaited = slices.Contains(stored.AwaitedSeatIndexes, seatIndex)
	if seatIndex >= 0 && seatIndex < len(stored.SeatFactions) {
		listing.ViewerFaction = stored.SeatFactions[seatIndex]
	}
	return listing
}

// TableLists holds the tables that a viewer can open.
type TableLists struct {
	Mine   []Listing `json:"mine" doc:"Those that wait for the viewer first, then the latest."`
	Public []Listing `json:"public"`
}

// NewTableLists builds the lists from a viewer's memberships and the advertised tables.
func NewTableLists(memberships []store.Membership, advertised []store.Summary) TableLists {
	lists := TableLists{Mine: []Listing{}, Public: []Listing{}}
	for _, membership := range memberships {
		if membership.Status != store.Archived {
			lists.Mine = append(lists.Mine, NewListing(&membership.Summary, membership.Seat))
		}
	}
	// The store's order would reveal when a secret move was made.
	slices.SortFunc(lists.Mine, func(a, b Listing) int {
		switch {
		case a.IsAwaited == b.IsAwaited:
			return b.LastActivityAt.Compare(a.LastActivityAt)
		case a.IsAwaited:
			return -1
		}
		return 1
	})
	for _, summary := range advertised {
		lists.Public = append(lists.Public, NewListing(&summary, -1))
	}
	return lists
}
