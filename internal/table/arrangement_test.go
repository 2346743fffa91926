package table_test

import (
	"fmt"
	"testing"
	"time"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// getProfileCredential returns the player name under which a fixture acts as the profile whose ID is name.
func getProfileCredential(name string) string { return string(store.ProfileID(name).Credential()) }

// newArrangement returns a table that "mod" moderates. Each of names is also a profile's ID, and "" leaves a seat empty.
func newArrangement(revision int, names ...string) table.CreateArrangedTable {
	arrangement := table.CreateArrangedTable{LeagueID: "league", Revision: revision, Settings: table.DefaultSettings(), Moderators: []table.Participant{newParticipant("mod")}}
	arrangement.Settings.Name, arrangement.Settings.SeatCount = "Round 1", len(names)
	arrangement.Seats = make([]table.AssignedSeat, len(names))
	for i, name := range names {
		if name != "" {
			arrangement.Seats[i].Participant = table.NewProfileParticipant(name, store.ProfileID(name))
		}
	}
	return arrangement
}

// createArrangedTable returns a fixture in which each player of arrangement, and Cy, has a mail address.
func createArrangedTable(t *testing.T, arrangement table.CreateArrangedTable) *fixture {
	f := newFixture(t)
	f.backend.contacts = map[store.ProfileID]table.Contact{"Cy": {ConfirmedMailAddress: "Cy"}}
	for _, seat := range arrangement.Seats {
		f.backend.contacts[store.ProfileID(seat.Name)] = table.Contact{ConfirmedMailAddress: seat.Name}
	}
	f.RequireNoError(f.backend.Apply("", arrangement))
	return f
}

func TestArrangedTableIgnoresAModeratorWhoPlaysAndLocksItsSettings(t *testing.T) {
	arrangement := newArrangement(1, "Ann", "ANN", "")
	arrangement.Moderators = []table.Participant{arrangement.Seats[0].Participant}
	arrangement.Seats[0].Faction, arrangement.Seats[1].Faction = catalog.Fremen, catalog.Guild
	f, ann := createArrangedTable(t, arrangement), getProfileCredential("Ann")
	f.AssertEqual("is moderated", f.GetTable().IsModerated(), false)
	f.AssertEqual("league", f.GetPublicTable().LeagueID, "league")
	f.AssertEqual("seats and sign-ups", formatSeatNames(f), "[Ann ANN 2 ] []")
	f.AssertEqual("faction of the namesake", f.GetTable().FindSeatByProfile("ANN").Faction, catalog.Guild)
	f.AssertRejected(apierror.Forbidden, "organiser", f.TryExecute(ann, table.ChangeSettings{Settings: arrangement.Settings}))
	f.AssertRejected(apierror.Forbidden, "organiser", f.TryExecute(ann, table.PickFaction{Faction: catalog.Emperor}))
}

func TestPlayersAreNotifiedOfEachChangeToTheirSeat(t *testing.T) {
	f := createArrangedTable(t, newArrangement(1, "Ann", "Bob"))
	assertMail := func(expected string) {
		t.Helper()
		f.Sleep(time.Hour)
		actual := ""
		for _, notification := range f.backend.notifications {
			actual += fmt.Sprintf("%s: %.27s. ", notification.MailAddress, notification.Text)
		}
		f.AssertEqual("mail", actual, expected)
		f.backend.notifications = nil
	}
	assertMail("Ann: You have a seat at this tab. Bob: You have a seat at this tab. ")
	f.ExecuteOperation(table.RearrangeLobby(newArrangement(2, "Cy", "Ann")))
	assertMail("Bob: The organiser has changed t. Cy: You have a seat at this tab. ")
	f.ExecuteOperation(table.WithdrawLobby{})
	assertMail("Cy: The organiser has withdrawn. Ann: The organiser has withdrawn. ")
}

func TestRearrangementKeepsWhatItDoesNotChange(t *testing.T) {
	arrangement := newArrangement(1, "Ann", "Bob", "")
	arrangement.Settings.CasterDelayTurns = 1
	f, ann := createArrangedTable(t, arrangement), getProfileCredential("Ann")
	settings := arrangement.Settings
	settings.CasterDelayTurns = 0
	f.Execute("mod", table.ChangeSettings{Settings: settings})
	f.Execute("guest", newSignUp("yes", "Guest"))
	f.Execute("sub", newSignUp("yes", "Sub"))
	f.Execute(getProfileCredential("Cy"), newSignUp("yes", "Cy"))
	f.Execute(ann, table.SetReady{Ready: true})
	secret := f.createSecret(ann, "recovery")

	arrangement.Revision, arrangement.Seats = 3, newArrangement(3, "Cy", "Ann", "").Seats
	f.ExecuteOperation(table.RearrangeLobby(arrangement))
	f.ExecuteOperation(table.RearrangeLobby(newArrangement(2, "Bob", "Ann"))) // arrives late
	f.AssertEqual("seats and sign-ups", formatSeatNames(f), "[Cy Ann Guest] [Sub]")
	f.AssertEqual("Ann is ready", f.GetTable().Seats[1].IsReady, true)
	f.AssertEqual("has the caster's view that Ann has not agreed to", f.GetTable().Settings.HasCasterView(), false)
	f.Execute("phone", table.ClaimSeat{Secret: secret})
}

func TestRearrangementCancelsAFactionDraft(t *testing.T) {
	for _, deal := range []string{table.AssignByDraft, table.AssignByIntrigue} {
		arrangement := newArrangement(1, "Ann", "Bob")
		arrangement.Settings.FactionAssignment = deal
		f := createArrangedTable(t, arrangement)
		f.Execute("mod", table.StartGame{})
		f.ExecuteOperation(table.RearrangeLobby(newArrangement(2, "Ann", "Cy")))
		f.Sleep(time.Hour)
		f.AssertEqual("seats and sign-ups", formatSeatNames(f), "[Ann Cy] []")
		f.AssertEqual("status", f.GetTable().Status, store.Lobby)
		f.Execute("mod", table.StartGame{})
		f.AssertEqual("seats that must pick", len(f.GetTable().FactionPickQueue), 2)
	}
}

func TestModeratorCannotStartARatedGameWithoutItsPlayers(t *testing.T) {
	arrangement := newArrangement(1, "Ann", "Bob")
	arrangement.Settings.IsRated = true
	f := createArrangedTable(t, arrangement)
	f.Execute(getProfileCredential("Ann"), table.SetReady{Ready: true})
	f.AssertRejected(apierror.Conflict, "Bob is not ready", f.TryExecute("mod", table.StartGame{}))
}

func TestByeIsNotifiedOnceWithALinkToTheLeague(t *testing.T) {
	f := createArrangedTable(t, newArrangement(1, "Ann", "Bob"))
	f.backend.notifications = nil
	for range 2 {
		f.ExecuteOperation(table.AnnounceByes{LeagueName: "Landsraad", RoundNumber: 3, ProfileIDs: []store.ProfileID{"Cy"}})
		f.Sleep(time.Hour)
	}
	actual := ""
	for _, notification := range f.backend.notifications {
		if notification.MailAddress == "Cy" {
			actual += fmt.Sprintf("%s at %s: %s", notification.TableName, notification.PagePath(), notification.Text)
		}
	}
	f.AssertEqual("mail", actual, "Landsraad at /leagues/league: You have a bye in round 3, and do not play.")
}

func TestLateChangeOfModeratorsHasNoEffect(t *testing.T) {
	f := createArrangedTable(t, newArrangement(1, "Ann", "Bob"))
	f.ExecuteOperation(table.ReplaceModerators{Revision: 2})
	f.ExecuteOperation(table.ReplaceModerators{Revision: 1, Moderators: []table.Participant{newParticipant("mod")}})
	f.AssertEqual("is moderated", f.GetTable().IsModerated(), false)
}
