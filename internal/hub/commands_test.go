package hub

import (
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
)

func TestSecrets(t *testing.T) {
	runTest(t, "a handover link works once, and no secret is stored", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		secret := f.createSecret("guild", "handover")
		token := f.createSecret("guild", "token")
		tokenCredential := string(store.HashToken(token))
		f.AssertEqual("the token's faction", f.GetOwnSeat(tokenCredential).Faction, catalog.Guild)
		row, err := f.hub.store.LoadGame(f.ctx, f.tableID)
		f.RequireNoError(err)
		f.AssertEqual("stored", strings.Contains(string(row.TableState), secret) || strings.Contains(string(row.TableState), token), false)
		f.Execute("successor", table.ClaimSeat{Secret: secret, Name: "Successor"})
		f.AssertRejected(apierror.Forbidden, "does not work", f.TryExecute("other", table.ClaimSeat{Secret: secret, Name: "Other"}))
		f.AssertEqual("the old device's seat", f.GetOwnSeat("guild"), nil)
		f.AssertEqual("the old token's seat", f.GetOwnSeat(tokenCredential), nil)
	})
	runTest(t, "a reissue is announced, works once and signs out the old devices", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, "guild emperor", tabletest.ShippingPosition)
		_, err := f.hub.ReissueSeat(f.ctx, f.tableID, 0)
		f.AssertRejected(apierror.Conflict, "No person", err)
		secret, err := f.hub.ReissueSeat(f.ctx, f.tableID, 2)
		f.RequireNoError(err)
		f.AssertEqual("announced", f.HasMessage("emperor", "new link to guild's seat"), true)
		f.Execute("new", table.ClaimSeat{Secret: secret})
		f.AssertEqual("its use is announced", f.HasMessage("emperor", "with the operator's link"), true)
		f.AssertEqual("seat index", f.GetOwnSeat("new").SeatIndex, 2)
		f.AssertEqual("the old device's seat", f.GetOwnSeat("guild"), nil)
		f.AssertRejected(apierror.Forbidden, "does not work", f.TryExecute("operator", table.ClaimSeat{Secret: secret}))
	})
}

func TestMessages(t *testing.T) {
	runTest(t, "a chat message reaches only its audience", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, `phase=movement guild={ally=emperor} emperor={} fremen={}`)
		f.Execute("guild", table.SendMessage{Text: "public"}, table.SendMessage{Text: "to ally", ToAlly: true}, table.SendMessage{Text: "private", RecipientIndex: new(2)})
		for viewer, expected := range map[string]int{"guild": 3, "emperor": 2, "fremen": 2, "": 1} {
			f.AssertEqual("message count of "+viewer, len(f.GetUpdate(viewer).Chat), expected)
		}
		f.AssertEqual("the ally's messages", f.HasMessage("emperor", "to ally") && !f.HasMessage("emperor", "private"), true)
		f.AssertRejected(apierror.Conflict, "no ally", f.TryExecute("fremen", table.SendMessage{Text: "hello?", ToAlly: true}))
		f.RequireNoError(f.hub.ExecuteOperation(f.ctx, f.tableID, table.MuteSeat{SeatIndex: 0, IsMuted: true}))
		f.AssertRejected(apierror.Forbidden, "muted", f.TryExecute("guild", table.SendMessage{Text: "public"}))
	})
	runTest(t, "a problem report stores the position", func(f *fixture) {
		f.StartAt(tabletest.SlowClock, tabletest.AllHumans, tabletest.ShippingPosition)
		f.RequireNoError(f.hub.ReportProblem(f.ctx, f.newRequest("guild"), table.ReportProblem{Text: "It hangs"}))
		reports, err := f.hub.store.Reports().List(f.ctx, 9)
		f.RequireNoError(err)
		report, err := f.hub.store.Reports().Load(f.ctx, reports[0].ID)
		f.RequireNoError(err)
		f.AssertEqual("text", report.Text, "It hangs")
		f.AssertEqual("position", string(report.Position), string(dune.Save(f.GetGame())))
	})
}
