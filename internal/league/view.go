package league

import (
	"cmp"
	"slices"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/store"
)

// View is what one viewer sees of a league: one season's standings, and one of its rounds.
type View struct {
	ID             string       `json:"id"`
	Settings       Settings     `json:"settings"`
	Members        []MemberView `json:"members"`
	ViewerID       MemberID     `json:"you,omitempty" doc:"Missing for a visitor."`
	SeasonNames    []string     `json:"seasons"`
	SeasonNumber   int          `json:"season"`
	Scoring        Scoring      `json:"scoring" doc:"This season's."`
	Standings      []Standing   `json:"standings"`
	RoundCount     int          `json:"rounds"`
	OpenTableCount int          `json:"open_tables" doc:"The tables of the last round that have no result."`
	HasFinal       bool         `json:"has_final,omitempty"`
	HasDraft       bool         `json:"has_draft,omitempty" doc:"For organisers: the last round is a draft."`
	Round          *RoundView   `json:"round,omitempty"`
	OwnTables      []TableView  `json:"your_tables" doc:"Your tables that have no result yet."`

	HasInvitation bool        `json:"has_invitation,omitempty" doc:"For organisers."`
	Claims        []ClaimView `json:"claims,omitempty" doc:"For organisers."`
}

// MemberView is a member without the profile's ID.
type MemberView struct {
	ID          MemberID     `json:"id"`
	Name        string       `json:"name"`
	Status      MemberStatus `json:"status" enum:"active,sitting-out,former"`
	IsOrganiser bool         `json:"organiser,omitempty"`
	HasProfile  bool         `json:"joined,omitempty" doc:"A profile has it. Otherwise it is a roster entry."`
}

// ClaimView is a claim that waits for an organiser.
type ClaimView struct {
	ID          string   `json:"id"`
	MemberID    MemberID `json:"member"`
	ProfileName string   `json:"name"`
	Code        string   `json:"code" doc:"Also shown to the person who asked, who can tell it to the organiser."`
}

// RoundView is a round with the state of its tables.
type RoundView struct {
	Number          int              `json:"number"`
	Revision        int              `json:"revision"`
	Tables          []TableView      `json:"tables"`
	Byes            []MemberID       `json:"byes"`
	AllowedFactions catalog.Factions `json:"factions"`
	StartsAt        time.Time        `json:"starts_at,omitzero"`
	IsFinal         bool             `json:"final,omitempty"`
	IsDraft         bool             `json:"draft,omitempty"`
	IsCardboard     bool             `json:"cardboard,omitempty"`
}

// TableView is a table's pairing and result. It has nothing of a game in play but its status.
type TableView struct {
	RoundNumber int          `json:"round"`
	Number      int          `json:"number"`
	Status      string       `json:"status" enum:"paired,lobby,playing,finished,closed" doc:"A paired table has no online table. A closed one ended without a result."`
	GameID      string       `json:"game,omitempty" doc:"The online table. A visitor gets it only once its game is over."`
	HasReplay   bool         `json:"replay,omitempty"`
	Pairing     []Seat       `json:"pairing"`
	Outcome     Outcome      `json:"outcome,omitempty" enum:"solo,allied,special,judged,draw,void"`
	Players     []PlayerView `json:"players" doc:"By the result, or else by the pairing."`
	IsEntered   bool         `json:"entered,omitempty" doc:"An organiser entered or amended the result."`
	IsExtra     bool         `json:"extra,omitempty" doc:"Played outside the pairings."`
}

// PlayerView is one player at a table, with the points scored.
type PlayerView struct {
	MemberID MemberID        `json:"member,omitempty" doc:"Missing for a bot or a guest."`
	Faction  catalog.Faction `json:"faction,omitzero"`
	IsWinner bool            `json:"won,omitempty"`
	IsAbsent bool            `json:"absent,omitempty"`
	Points   int             `json:"points"`
}

// LogLine is a LogEntry with the members' names.
type LogLine struct {
	At     time.Time `json:"at"`
	Author string    `json:"author"`
	Text   string    `json:"text"`
	Reason string    `json:"reason,omitempty"`
}

// A viewBuilder builds the views of one viewer.
type viewBuilder struct {
	*snapshot
	viewer Member // the zero value for a visitor
}

// newViewBuilder returns errNoSuchLeague if profileID may not see the league.
func newViewBuilder(loaded *snapshot, profileID store.ProfileID) (viewBuilder, error) {
	member := loaded.findCurrentMemberByProfile(profileID)
	if member == nil && !loaded.Settings.IsPublic {
		return viewBuilder{}, errNoSuchLeague
	}
	return viewBuilder{loaded, *cmp.Or(member, &Member{})}, nil
}

func newMemberView(member Member) MemberView {
	return MemberView{member.ID, member.Name, member.Status, member.IsOrganiser, member.ProfileID != ""}
}

// buildView returns the view with the round roundNumber, or with the last round if there is no such round.
func (b viewBuilder) buildView(roundNumber int) View {
	view := View{
		ID: b.id, Settings: b.Settings, Members: mapSlice(b.Members, newMemberView), ViewerID: b.viewer.ID,
		SeasonNames: b.SeasonNames, SeasonNumber: b.seasonNumber, Scoring: b.season.Scoring, Standings: b.buildStandings(), RoundCount: len(b.season.Rounds),
		OwnTables: slices.DeleteFunc(b.listTablesOf(b.viewer.ID), func(table TableView) bool { return table.Outcome != "" }),
	}
	if lastRound := b.season.getLastRound(); lastRound != nil && lastRound.IsDraft && !b.viewer.IsOrganiser {
		view.RoundCount--
	}
	if view.RoundCount > 0 {
		if roundNumber < 1 || roundNumber > view.RoundCount {
			roundNumber = view.RoundCount
		}
		lastRound := &b.season.Rounds[view.RoundCount-1]
		view.Round, view.HasFinal, view.HasDraft = b.buildRound(roundNumber), lastRound.IsFinal, lastRound.IsDraft
		for _, table := range lastRound.Tables {
			view.OpenTableCount += countIf(b.games.getResult(&table) == nil)
		}
	}
	if b.viewer.IsOrganiser {
		view.HasInvitation = b.InvitationHash != ""
		view.Claims = mapSlice(b.Claims, func(claim Claim) ClaimView {
			return ClaimView{claim.ID, claim.MemberID, claim.ProfileName, claim.getCode()}
		})
	}
	return view
}

// buildStandings includes the active members who have not played, if the season is current.
func (b viewBuilder) buildStandings() []Standing {
	if !b.isCurrentSeason() {
		return computeStandings(&b.season, b.games, nil)
	}
	return computeStandings(&b.season, b.games, listActiveMemberIDs(&b.League))
}

func (b viewBuilder) buildRound(number int) *RoundView {
	round := &b.season.Rounds[number-1]
	view := &RoundView{
		Number: number, Revision: round.Revision, Byes: append([]MemberID{}, b.games.listByes(round)...), StartsAt: round.StartsAt,
		AllowedFactions: round.TableSettings.AllowedFactions, IsFinal: round.IsFinal, IsDraft: round.IsDraft, IsCardboard: round.IsCardboard,
	}
	for i := range round.Tables {
		view.Tables = append(view.Tables, b.buildTable(number, i+1))
	}
	return view
}

// listTablesOf returns the published tables at which the member id is paired or has played.
func (b viewBuilder) listTablesOf(id MemberID) []TableView {
	views := []TableView{}
	for roundIndex, round := range b.season.Rounds {
		for tableIndex, table := range round.Tables {
			result := b.games.getResult(&table)
			if id != 0 && !round.IsDraft && (table.hasMember(id) || result != nil && result.hasPlayer(id)) {
				views = append(views, b.buildTable(roundIndex+1, tableIndex+1))
			}
		}
	}
	return views
}

func (b viewBuilder) buildTable(roundNumber, tableNumber int) TableView {
	table := &b.season.Rounds[roundNumber-1].Tables[tableNumber-1]
	game, hasGame := b.games[table.GameID]
	view := TableView{
		RoundNumber: roundNumber, Number: tableNumber, Status: "paired", HasReplay: game.result != nil, Pairing: table.Seats,
		IsEntered: table.EnteredResult != nil, IsExtra: table.IsExtra,
	}
	switch result := b.games.getResult(table); {
	case result != nil:
		view.Status, view.Outcome = "finished", result.Outcome
	case b.games.isClosed(table):
		view.Status = "closed"
	case game.isInPlay():
		view.Status = "playing"
	case hasGame:
		view.Status = "lobby"
	}
	if view.HasReplay || hasGame && b.viewer.ID != 0 { // the ID of a private table grants access to it
		view.GameID = table.GameID
	}
	view.Players = mapSlice(b.games.listSeats(table), func(seat ResultSeat) PlayerView {
		player := PlayerView{MemberID: seat.MemberID, Faction: seat.Faction, IsWinner: seat.IsWinner, IsAbsent: seat.IsAbsent}
		if view.Outcome != "" && seat.MemberID != 0 {
			player.Points = b.season.Scoring.getPoints(view.Outcome, seat)
		}
		return player
	})
	return view
}

// buildLog returns the season's log, newest first.
func (b viewBuilder) buildLog() []LogLine {
	lines := mapSlice(b.season.Log, b.buildLogLine)
	slices.Reverse(lines)
	return lines
}

func (b viewBuilder) buildLogLine(entry LogEntry) LogLine {
	return LogLine{entry.At, b.getMemberName(entry.AuthorID), b.expandMemberReferences(entry.Text), entry.Reason}
}
