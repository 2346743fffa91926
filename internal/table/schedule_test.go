package table_test

import (
	"testing"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

func newSignUp(answer, name string) table.SendSignUp {
	return table.SendSignUp{Answer: answer, Name: name}
}

func TestWaitingListMovesUpInOrder(t *testing.T) {
	f := newFixture(t)
	f.CreateLobby(func(s *table.Settings) { s.SeatCount = 2 })
	f.Execute("bob", newSignUp(" Yes", "Bob"))
	f.Execute("cy", newSignUp("maybe", "Cy"))
	f.Execute("dee", newSignUp("yes", "Dee"))
	f.Execute("eve", newSignUp("yes", "Eve"))
	f.Execute("dee", newSignUp("yes", ""))
	f.AssertEqual("at first", formatSeatNames(f), "[Ann Bob] [Cy Dee Eve]")
	f.Execute("bob", newSignUp("maybe", ""))
	f.AssertEqual("after a seat becomes a maybe", formatSeatNames(f), "[Ann Dee] [Cy Eve Bob]")
	f.AssertEqual("is announced", f.HasMessage("", "Dee moves up"), true)
	f.Execute("cy", newSignUp("yes", ""))
	settings := f.GetTable().Settings
	settings.SeatCount = 3
	f.Execute("ann", table.ChangeSettings{Settings: settings})
	f.AssertEqual("after a seat is added", formatSeatNames(f), "[Ann Dee Eve] [Bob Cy]")
	f.Execute("bob", newSignUp("no", ""))
	f.Execute("ann", table.LeaveTable{})
	f.AssertEqual("after the host leaves", formatSeatNames(f), "[Cy Dee Eve] []")
	f.AssertEqual("Dee is the host", f.GetPublicTable().Seats[1].IsHost, true)
}

func TestReminderIsSentOnceForEachStartTime(t *testing.T) {
	f := newFixture(t)
	f.CreateLobby()
	f.AssertRejected(apierror.Invalid, "has passed", f.TryExecute("ann", table.SetStartTime{StartsAt: f.Now().Add(-time.Hour)}))
	f.Execute("ann", subscribeCommand, table.SetStartTime{StartsAt: f.Now().Add(48 * time.Hour)})
	f.Sleep(47*time.Hour - time.Second)
	f.AssertEqual("reminders before the last hour", len(f.backend.notifications), 0)
	f.Sleep(time.Minute)
	f.Execute("ann", table.SetStartTime{StartsAt: f.GetPublicTable().StartsAt}, table.Tick{})
	f.Sleep(2 * time.Hour)
	f.AssertEqual("reminders", len(f.backend.notifications), 1)
	f.Execute("ann", table.SetStartTime{StartsAt: f.Now().Add(2 * time.Hour)})
	f.Sleep(3 * time.Hour)
	f.AssertEqual("reminders after a new start time", len(f.backend.notifications), 2)
}

func TestHostCannotBeReplacedBeforeTheStartTime(t *testing.T) {
	f := newFixture(t)
	f.CreateLobby()
	f.Execute("ann", table.SetStartTime{StartsAt: f.Now().Add(time.Hour)})
	f.Execute("bob", newSignUp("yes", "Bob"))
	f.AssertRejected(apierror.Conflict, "before the start time", f.TryExecute("bob", table.ReplaceHost{Action: "request"}))
	f.Sleep(time.Hour)
	f.Execute("bob", table.ReplaceHost{Action: "request"})
}

func TestCasterViewNeedsEveryPlayersAgreement(t *testing.T) {
	f := newFixture(t)
	createModeratedLobby(f, "ann")
	f.Execute("ann", table.SetReady{Ready: true})
	settings := f.GetTable().Settings
	settings.CasterDelayTurns = 2
	f.Execute("mod", table.ChangeSettings{Settings: settings})
	f.AssertRejected(apierror.Conflict, "ann is not ready", f.TryExecute("mod", table.StartGame{}))
	f.Execute("ann", table.SetReady{Ready: true})
	f.Execute("mod", table.StartGame{})
}

func TestModeratorCannotAgreeToACasterViewForTheHost(t *testing.T) {
	f := newFixture(t)
	createModeratedLobby(f, "ann")
	f.Execute("ann", table.ReplaceHost{Action: "request"})
	settings := f.GetTable().Settings
	settings.CasterDelayTurns = 1
	f.Execute("mod", table.ReplaceHost{Action: "accept"}, table.ChangeSettings{Settings: settings})
	f.AssertRejected(apierror.Conflict, "ann is not ready", f.TryExecute("mod", table.StartGame{}))
}

func TestReminderReachesAProfileWithoutASeat(t *testing.T) {
	f := newFixture(t)
	f.CreateLobby()
	f.Execute("ann", table.SetStartTime{StartsAt: f.Now().Add(2 * time.Hour)})
	f.Execute(string(store.ProfileID("bob").Credential()), newSignUp("maybe", "Bob"))
	env := &table.Environment{Now: f.Now().Add(time.Hour), CanNotify: true, LoadContact: func(store.ProfileID) (table.Contact, error) {
		return table.Contact{ConfirmedMailAddress: "bob@example.com"}, nil
	}}
	_, effects, err := table.Apply(f.GetTable(), env, "", table.Tick{})
	f.RequireNoError(err)
	if len(effects.Deliveries) != 1 || effects.Deliveries[0].Notification.MailAddress != "bob@example.com" {
		t.Errorf("deliveries: actual %+v, expected one mail to Bob", effects.Deliveries)
	}
}
