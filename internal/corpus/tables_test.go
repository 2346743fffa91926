package corpus_test

import (
	"encoding/json"
	"slices"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

const (
	host, guest, third = catalog.Emperor, catalog.Guild, catalog.Harkonnen

	adminKey = "operator" // the name of the admin key, and the key
)

// createLobby returns a lobby for three, all of them seated and ready.
func createLobby(t *testing.T, s *store.Store, name string) testTable {
	r, settings := testTable{t: t, store: s, hub: newHub(s)}, table.DefaultSettings()
	settings.Name, settings.SeatCount, settings.IsPublic, settings.Clock = name, 3, true, table.Clock{Pace: "live"}
	r.id = must(r.hub.CreateTable(t.Context(), r.newRequest(host), table.CreateTable{Name: "Zoë", Settings: &settings}))(t)
	r.execute(guest, table.JoinTable{Name: "Edric"})
	r.execute(third, table.JoinTable{Name: `The "Baron" <3`})
	for _, f := range []catalog.Faction{host, guest, third} {
		r.execute(f, table.PickFaction{Faction: f}, table.SetReady{Ready: true})
	}
	return r
}

func (r testTable) start() { r.execute(host, table.StartGame{}) }

// createActiveTable returns a game in its first auction, after an undo, with chat, orders, an open offer and an open vote.
func createActiveTable(t *testing.T, s *store.Store) testTable {
	r := createLobby(t, s, "In play")
	r.start()
	r.playUntil(func(g *game.Game) bool { return g.Phase == catalog.Bidding })
	step := must(r.hub.GetUpdate(t.Context(), r.newRequest(host), tableview.Cursor{}))(t).Table.MoveNumber
	r.execute(host, table.ProposeMotion{UndoMoveNumber: new(step - 1)})
	vote := must(r.hub.GetUpdate(t.Context(), r.newRequest(host), tableview.Cursor{}))(t).Table.Vote
	for _, f := range []catalog.Faction{guest, third} {
		r.execute(f, table.CastBallot{VoteID: vote.ID, Yes: true})
	}
	r.playUntil(func(g *game.Game) bool { return g.Phase == catalog.Bidding })

	r.execute(host, table.SendMessage{Text: "Good luck, all 🪱"}, table.SendMessage{Text: "Let me have this one", RecipientIndex: new(1)}, table.GiveOrder{Kind: "traitor"})
	r.execute(guest, table.GiveOrder{Kind: "pass", Phase: catalog.Revival})
	r.execute(third, table.OfferDeal{Seller: third, Buyer: host, Price: 1, Text: "I stay out of Arrakeen"})
	r.execute(guest, table.ProposeMotion{Clock: &table.Clock{Pace: "slow"}})
	must(r.hub.CreateSecret(t.Context(), r.newRequest(host), table.SecretRequest{Kind: "recovery"}))(t)
	return r
}

// fillDatabase stores a table with each status, and a row in every other SQL table.
func fillDatabase(t *testing.T, s *store.Store, recordedMoves []dunetest.RecordedMove) {
	ctx := t.Context()
	createLobby(t, s, "Not yet started")
	active := createActiveTable(t, s)
	requireNoError(t, active.hub.ReportProblem(ctx, active.newRequest(guest), table.ReportProblem{Text: "The storm seems slow"}))
	requireNoError(t, s.AdminKeys().Add(ctx, adminKey, store.HashToken(adminKey)))
	requireNoError(t, s.AuditLog().Add(ctx, adminKey, "read reported position", active.id))
	must(s.GetOrCreateSetting(ctx, "corpus", []byte("1")))(t)

	finished := createLobby(t, s, "Finished")
	finished.start()
	finished.playUntil((*game.Game).Over)
	requireNoError(t, s.CompactHistory(ctx, must(s.LoadGame(ctx, finished.id))(t)))

	// No single game emits every kind of event, so this history starts with moves from many games.
	archive := must(s.ExportGame(ctx, finished.id))(t)
	var history []store.HistoryEntry
	for _, recorded := range recordedMoves {
		var lines []table.DatedEvent
		for _, e := range recorded.Events {
			lines = append(lines, table.DatedEvent{Event: e})
		}
		log := must(json.Marshal(map[string]any{"step": 0, "lines": lines}))(t)
		history = append(history, store.HistoryEntry{Move: must(json.Marshal(recorded.Move))(t), Events: log, Position: recorded.After})
	}
	archive.Game.ID, archive.Game.Code, archive.History = "everyevent", "", storetest.PackHistory(slices.Concat(history, storetest.ListEntries(archive)))
	requireNoError(t, s.ImportGame(ctx, archive))
}
