package table_test

import (
	"fmt"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// createModeratedLobby creates a lobby for three that "mod" moderates, and seats players.
func createModeratedLobby(f *fixture, players ...string) {
	f.Helper()
	settings := table.DefaultSettings()
	settings.SeatCount = 3
	f.RequireNoError(f.Create("mod", table.CreateTable{Name: "Mod", Settings: &settings, IsModerated: true}))
	for _, player := range players {
		f.Execute(player, table.SendSignUp{Answer: table.AnswerYes, Name: player})
	}
}

// formatSeatNames returns the names of the seats and then of the sign-ups.
func formatSeatNames(f *fixture) string {
	var seatNames, signUpNames []string
	for _, seat := range f.GetPublicTable().Seats {
		seatNames = append(seatNames, seat.Name)
	}
	for _, signUp := range f.GetPublicTable().SignUps {
		signUpNames = append(signUpNames, signUp.Name)
	}
	return fmt.Sprint(seatNames, signUpNames)
}

func newParticipant(name string) table.Participant {
	return table.Participant{Name: name, Credentials: []store.TokenHash{store.TokenHash(name)}}
}

func TestModeratorRunsALobbyWithoutASeat(t *testing.T) {
	f := newFixture(t)
	createModeratedLobby(f, "ann", "bob", "cy", "dee")
	f.AssertEqual("moderators", fmt.Sprint(f.GetPublicTable().ModeratorNames), "[Mod]")
	f.AssertRejected(apierror.Forbidden, "does not play", f.TryExecute("mod", table.JoinTable{Name: "Max"}))
	f.AssertRejected(apierror.Forbidden, "does not play", f.TryExecute("mod", table.SendSignUp{Answer: "yes", Name: "Max"}))
	f.AssertRejected(apierror.Conflict, "called MOD already", f.TryExecute("eve", table.SendSignUp{Answer: "yes", Name: "MOD"}))
	f.AssertRejected(apierror.Forbidden, "Only the host", f.TryExecute("ann", table.StartGame{}))
	f.AssertRejected(apierror.Forbidden, "Only the moderator", f.TryExecute("ann", table.ArrangeSeats{}))
	f.AssertRejected(apierror.Invalid, "each seat", f.TryExecute("mod", table.ArrangeSeats{Order: []int{0, 0, 1}}))

	f.Execute("mod", table.AssignPlayer{SeatIndex: 1, SignUpID: f.GetUpdate("dee").Table.SignUpID})
	for i, faction := range []catalog.Faction{catalog.Guild, catalog.Atreides, catalog.Emperor} {
		f.Execute("mod", table.PickFaction{SeatIndex: &i, Faction: faction})
	}
	f.Execute("mod", table.PickFaction{SeatIndex: new(0), Faction: catalog.Emperor}) // swaps with seat 2
	f.AssertRejected(apierror.Forbidden, "assigned", f.TryExecute("ann", table.PickFaction{Faction: catalog.Fremen}))
	f.Execute("mod", table.ArrangeSeats{Order: []int{2, 0, 1}}, table.StartGame{})
	f.AssertEqual("seats and sign-ups", formatSeatNames(f), "[cy ann dee] [bob]")
	var factions []catalog.Faction
	for player := range f.GetGame().AllPlayers() {
		factions = append(factions, player.Faction)
	}
	f.AssertEqual("order round the board", fmt.Sprintf("%v", factions), "[guild emperor atreides]")
}

func TestResignedModeratorLeavesAHost(t *testing.T) {
	f := newFixture(t)
	createModeratedLobby(f, "ann")
	f.Execute("mod", table.LeaveTable{})
	f.AssertEqual("is host", f.GetPublicTable().Seats[0].IsHost, true)
	f.AssertRejected(apierror.Forbidden, "no seat", f.TryExecute("mod", table.StartGame{}))
}

func TestRecoveryLinkAddsADeviceToAModerator(t *testing.T) {
	f := newFixture(t)
	createModeratedLobby(f, "ann")
	f.AssertRejected(apierror.Forbidden, "only a recovery link", f.TryExecute("mod", table.SetSecretHash{Kind: "handover"}))
	replacedSecret, claim := f.createSecret("mod", "recovery"), table.ClaimSeat{Secret: f.createSecret("mod", "recovery")}
	f.AssertRejected(apierror.Forbidden, "does not work", f.TryExecute("phone", table.ClaimSeat{Secret: replacedSecret}))
	f.AssertRejected(apierror.Conflict, "cannot moderate", f.TryExecute("ann", claim))
	f.Execute("phone", claim, table.ArrangeSeats{})
	f.Execute("mod", table.ArrangeSeats{})
	f.AssertRejected(apierror.Forbidden, "does not play", f.TryExecute("phone", table.JoinTable{Name: "Max"}))

	for i := range table.MaxDevicesPerSeat - 1 {
		f.Execute(fmt.Sprint("device ", i), claim)
	}
	f.AssertEqual("the oldest device moderates", f.GetUpdate("mod").Table.IsModerator, false)
	f.AssertEqual("moderators", fmt.Sprint(f.GetPublicTable().ModeratorNames), "[Mod]")

	f.Execute(getProfileCredential("Mod"), claim, table.ArrangeSeats{})
	f.AssertRejected(apierror.Forbidden, "does not work", f.TryExecute("laptop", claim))
	f.AssertRejected(apierror.Conflict, "sign in", f.TryExecute(getProfileCredential("Mod"), table.SetSecretHash{Kind: "recovery"}))
}
