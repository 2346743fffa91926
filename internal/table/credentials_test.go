package table_test

import (
	"strconv"
	"testing"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestRecoveryLinks(t *testing.T) {
	runTest(t, "a link adds devices until it is replaced or they are signed out", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		oldSecret := f.createSecret("guild", "recovery")
		secret := f.createSecret("guild", "recovery")
		f.AssertRejected(apierror.Forbidden, "does not work", f.TryExecute("phone", table.ClaimSeat{Secret: oldSecret}))
		f.AssertRejected(apierror.Conflict, "another seat", f.TryExecute("emperor", table.ClaimSeat{Secret: secret}))
		f.Execute("phone", table.ClaimSeat{Secret: secret})
		f.AssertEqual("device count", f.GetOwnSeat("guild").DeviceCount, 2)
		f.Execute("phone", table.SignOutOthers{})
		f.AssertEqual("the old device's seat", f.GetOwnSeat("guild"), nil)
		f.AssertRejected(apierror.Forbidden, "does not work", f.TryExecute("guild", table.ClaimSeat{Secret: secret}))
	})
	runTest(t, "a ninth device signs out the first only on request, which ends its subscription", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.Execute("guild", subscribeCommand)
		secret := f.createSecret("guild", "recovery")
		for index := range table.MaxDevicesPerSeat - 1 {
			f.Execute(strconv.Itoa(index), table.ClaimSeat{Secret: secret})
		}
		f.AssertRejected(apierror.TooMany, "8 devices", f.TryExecute("ninth", table.ClaimSeat{Secret: secret}))
		f.AssertEqual("device count", f.GetOwnSeat("guild").DeviceCount, table.MaxDevicesPerSeat)
		f.Execute("ninth", table.ClaimSeat{Secret: secret, ReplaceOldest: true})
		f.AssertEqual("the first device's seat", f.GetOwnSeat("guild"), nil)
		f.AssertEqual("announced to the seat", f.HasMessage("0", "oldest device"), true)
		f.AssertEqual("subscription count", len(f.GetTable().Seats[2].PushSubscriptions), 0)
	})
}

func TestHandoverKeepsTheMuteAndTheClock(t *testing.T) {
	f := newFixture(t)
	f.StartAt(tabletest.ShortClock, tabletest.AllHumans, tabletest.ShippingPosition)
	f.ExecuteOperation(table.MuteSeat{SeatIndex: 0, IsMuted: true})
	f.Sleep(80 * time.Second)
	f.Execute("successor", table.ClaimSeat{Secret: f.createSecret("harkonnen", "handover"), Name: "Successor"})
	f.AssertRejected(apierror.Forbidden, "muted", f.TryExecute("successor", table.SendMessage{Text: "Free!"}))
	f.AssertEqual("time left", f.GetTimeLeft(0), 10*time.Second)
}

func TestPlayerCanRevokeAReissue(t *testing.T) {
	f := newFixture(t)
	f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
	f.ExecuteOperation(table.ReissueSeat{SeatIndex: 2, Hash: store.HashToken("secret")})
	f.Execute("guild", table.SignOutOthers{})
	f.AssertRejected(apierror.Forbidden, "does not work", f.TryExecute("operator", table.ClaimSeat{Secret: "secret"}))
}

func TestReissueLinkExpires(t *testing.T) {
	f := newFixture(t)
	f.StartAt(table.Clock{Pace: "slow"}, tabletest.AllHumans, tabletest.ShippingPosition)
	f.ExecuteOperation(table.ReissueSeat{SeatIndex: 2, Hash: store.HashToken("secret")})
	f.Sleep(table.ReissueLifetime)
	f.AssertRejected(apierror.Forbidden, "expired", f.TryExecute("new-device", table.ClaimSeat{Secret: "secret"}))
}

func TestReissueIsAnnouncedInAFullChat(t *testing.T) {
	f := newFixture(t)
	f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
	f.backend.extraMessageCount = table.MaxMessagesPerTable
	f.ExecuteOperation(table.ReissueSeat{SeatIndex: 2, Hash: store.HashToken("secret")})
	f.AssertEqual("link announced", f.HasMessage("", "made a new link"), true)
	f.Execute("new-device", table.ClaimSeat{Secret: "secret"})
	f.AssertEqual("claim announced", f.HasMessage("", "taken up"), true)
	f.AssertEqual("seat index", f.GetOwnSeat("new-device").SeatIndex, 2)
}
