package league

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arrakis/internal/hub"
	"arrakis/internal/profile"
	"arrakis/internal/profile/profiletest"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

func TestMain(m *testing.M) { storetest.Main(m) }

// fixture is a league on one node. Its organiser is member 1, and sits out.
type fixture struct {
	*testing.T
	*Service
	leagueID   string
	secret     string
	profileIDs map[MemberID]store.ProfileID
}

const organiserID MemberID = 1

func newService(t *testing.T, source string) *Service {
	s := storetest.OpenAt(t, source)
	tables := hub.New(s, hub.Config{})
	service := New(s, tables, profile.New(s, tables))
	service.NewSeed = func() [32]byte { return [32]byte{1} }
	return service
}

// newFixture founds a league with playerCount further members, who are called "Player ID".
func newFixture(t *testing.T, source string, playerCount int) *fixture {
	f := &fixture{T: t, Service: newService(t, source)}
	f.profileIDs = map[MemberID]store.ProfileID{organiserID: f.createProfile("Irulan")}
	var err error
	f.leagueID, err = f.Create(t.Context(), Request{ProfileID: f.profileIDs[organiserID]}, CreateLeague{"Landsraad"})
	f.requireNoError(err)
	f.secret, err = f.CreateInvitation(t.Context(), f.newRequest(organiserID))
	f.requireNoError(err)
	f.execute(UpdateMember{MemberID: organiserID, Status: SittingOut})
	for range playerCount {
		f.addPlayer()
	}
	return f
}

func newSQLiteFixture(t *testing.T, playerCount int) *fixture {
	return newFixture(t, storetest.NewSQLitePath(t), playerCount)
}

func (f *fixture) createProfile(name string) store.ProfileID {
	return profiletest.Create(f, f.profiles, name).ProfileID
}

func (f *fixture) addPlayer() MemberID {
	id := f.load().LastMemberID + 1
	f.profileIDs[id] = f.createProfile(fmt.Sprint("Player ", id))
	f.requireNoError(f.sendAs(id, JoinLeague{Secret: f.secret}))
	return id
}

func (f *fixture) requireNoError(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) assertError(err error, expectedText string) {
	f.Helper()
	if err == nil || !strings.Contains(err.Error(), expectedText) {
		f.Errorf("error is %v, expected %q", err, expectedText)
	}
}

func (f *fixture) newRequest(id MemberID) Request {
	return Request{LeagueID: f.leagueID, ProfileID: f.profileIDs[id]}
}

func (f *fixture) newQuery(id MemberID) Query {
	return Query{LeagueID: f.leagueID, ProfileID: f.profileIDs[id]}
}

func (f *fixture) sendAs(id MemberID, command Command) error {
	return f.Execute(f.Context(), f.newRequest(id), command)
}

// execute sends command as the organiser.
func (f *fixture) execute(command Command) {
	f.Helper()
	f.requireNoError(f.sendAs(organiserID, command))
}

func (f *fixture) changeSettings(change func(*Settings)) {
	f.Helper()
	settings := f.load().Settings
	change(&settings)
	f.execute(ChangeSettings{settings})
}

func (f *fixture) importRoster(text string) RosterReport {
	f.Helper()
	report, err := f.ImportRoster(f.Context(), f.newRequest(organiserID), []byte(text), false)
	f.requireNoError(err)
	return report
}

func (f *fixture) load() *snapshot {
	f.Helper()
	loaded, err := f.loadWithGames(f.Context(), f.leagueID, 0)
	f.requireNoError(err)
	return loaded
}

func (f *fixture) getView(id MemberID) View {
	f.Helper()
	view, err := f.GetView(f.Context(), f.newQuery(id), 0)
	f.requireNoError(err)
	return view
}

func (f *fixture) getPoints() map[MemberID]int {
	points := map[MemberID]int{}
	for _, standing := range f.getView(organiserID).Standings {
		points[standing.MemberID] = standing.Points
	}
	return points
}

// makeRound makes the next round, and returns it.
func (f *fixture) makeRound(command MakeRound) *RoundView {
	f.Helper()
	command.Number = len(f.load().season.Rounds) + 1
	f.execute(command)
	return f.getView(organiserID).Round
}

func (f *fixture) countGames() int {
	ids, err := f.store.ListGameIDs(f.Context())
	f.requireNoError(err)
	return len(ids)
}

// hasSeat reports whether the member id has a seat at the online table gameID.
func (f *fixture) hasSeat(id MemberID, gameID string) bool {
	return f.sendToTable(id, gameID, table.SetReady{Ready: true}) == nil
}

func (f *fixture) sendToTable(id MemberID, gameID string, command table.Command) error {
	return f.hub.Execute(f.Context(), hub.Request{TableID: gameID, Credential: f.profileIDs[id].Credential()}, command)
}

// storeResult stores a result for paired in which its first winnerCount seats win, after change has edited it.
func (f *fixture) storeResult(paired TableView, reason string, winnerCount int, change func(seats []store.SeatResult)) {
	f.Helper()
	result := &store.Result{WinReason: reason}
	for i, seat := range paired.Pairing {
		result.Seats = append(result.Seats, store.SeatResult{
			Name: fmt.Sprint("Player ", seat.MemberID), Faction: seat.Faction.String(), HasWon: i < winnerCount, ProfileID: string(f.profileIDs[seat.MemberID]),
		})
	}
	if change != nil {
		change(result.Seats)
	}
	row, err := f.store.LoadGame(f.Context(), paired.GameID)
	f.requireNoError(err)
	f.requireNoError(f.store.Results().Replace(f.Context(), &row, result))
}

// newResult returns a result for ids, of whom the first winnerCount win.
func newResult(outcome Outcome, winnerCount int, ids ...MemberID) *Result {
	result := &Result{Outcome: outcome}
	for i, id := range ids {
		result.Seats = append(result.Seats, ResultSeat{MemberID: id, IsWinner: i < winnerCount})
	}
	return result
}

func listMemberIDs(paired TableView) []MemberID {
	return (&Table{Seats: paired.Pairing}).listMemberIDs()
}

func listPairings(round *RoundView) [][]Seat {
	return mapSlice(round.Tables, func(paired TableView) []Seat { return slices.Clone(paired.Pairing) })
}
