package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"arrakis/dune"
	"arrakis/dune/codec"
	"arrakis/dune/game"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// documentArena is one reusable buffer for the JSON documents of a commit.
type documentArena struct{ buffer []byte }

var documentArenaPool = sync.Pool{New: func() any { return new(documentArena) }}

func (a *documentArena) encodeGame(g *game.Game) []byte {
	return a.takeAppended(dune.AppendSave(a.buffer, g))
}

func (a *documentArena) encodeJSON(pointer any) []byte {
	return a.takeAppended(codec.AppendJSON(a.buffer, pointer))
}

// takeAppended replaces a.buffer with extended, and returns the bytes that were appended to it.
func (a *documentArena) takeAppended(extended []byte) []byte {
	document := slices.Clip(extended[len(a.buffer):])
	a.buffer = extended
	return document
}

// encodeChange encodes the transition from base to next for the store. All but its Chat is valid only until
// documents is used again.
func encodeChange(documents *documentArena, base *tableSnapshot, next *table.Table, effects *table.Effects) store.Change {
	documents.buffer = documents.buffer[:0]
	change := store.Change{Game: base.row}
	row := &change.Game
	setIndexedColumns(row, &next.State)
	row.WakeAt = effects.WakeAt
	if !slices.EqualFunc(next.Seats, base.Seats, hasSameCredentials) || !slices.Equal(listSeatlessMembers(&next.State), listSeatlessMembers(&base.State)) ||
		!slices.Equal(next.ProfileNames, base.ProfileNames) {
		change.ReplacementMembers = listMembers(&next.State)
	}
	for i := range effects.HistoryEntries {
		entry := &effects.HistoryEntries[i]
		row.Snapshot = entry.Position.EncodedGame
		if row.Snapshot == nil {
			row.Snapshot = documents.encodeGame(entry.Position.Game)
		}
		change.NewEntries = append(change.NewEntries, store.HistoryEntry{
			Turn: entry.Position.Game.Turn, Move: documents.encodeJSON(&entry.Move), Events: documents.encodeJSON(&entry.Log), Position: row.Snapshot,
		})
	}
	if len(effects.HistoryEntries) == 0 && next.Game != nil {
		row.Snapshot = documents.encodeGame(next.Game)
	}
	row.TableState = documents.encodeJSON(&next.State)
	row.Listing = documents.encodeJSON(tableview.NewStoredListing(next))
	for _, message := range effects.ChatMessages {
		body, _ := json.Marshal(message.ChatMessage) // none of its fields can fail
		change.NewChatMessages = append(change.NewChatMessages, store.ChatMessage{Audience: uint32(message.Audience), Body: body})
	}
	return change
}

// setIndexedColumns copies from s the columns by which the store lists games.
func setIndexedColumns(row *store.Game, s *table.State) {
	row.Name = s.Settings.Name
	row.Public = s.IsPubliclyListed()
	row.Status = s.Status
	if s.Status == store.Playing && s.IsPaused() {
		row.Status = store.Paused
	}
}

// stripDocuments drops the documents of row, which a tableSnapshot holds in decoded form.
func stripDocuments(row store.Game) store.Game {
	row.Snapshot, row.TableState, row.Listing = nil, nil, nil
	return row
}

func hasSameCredentials(a, b table.Seat) bool {
	return a.ProfileID == b.ProfileID && a.APITokenHash == b.APITokenHash && slices.Equal(a.DeviceHashes, b.DeviceHashes) &&
		slices.Equal(a.Delegations, b.Delegations) && slices.Equal(a.PushSubscriptions, b.PushSubscriptions)
}

func listMembers(s *table.State) []store.Member {
	members := []store.Member{}
	for i := range s.Seats {
		for _, credential := range s.Seats[i].ListCredentials() {
			members = append(members, store.Member{TokenHash: credential, Seat: i})
		}
		for _, device := range s.Seats[i].ListProfileDevices() {
			members = append(members, store.Member{TokenHash: device.SignOutIndexKey(), Seat: -1})
		}
	}
	for _, entry := range s.ProfileNames {
		members = append(members, store.Member{TokenHash: entry.ProfileID.NameIndexKey(), Seat: -1})
	}
	return append(members, listSeatlessMembers(s)...)
}

// listSeatlessMembers returns the credentials of the moderators and the sign-ups, with the seat index of a spectator.
func listSeatlessMembers(s *table.State) []store.Member {
	var members []store.Member
	for _, participant := range s.ListSeatlessParticipants() {
		for _, credential := range participant.Credentials {
			members = append(members, store.Member{TokenHash: credential, Seat: -1})
		}
	}
	return members
}

// decodeRow decodes and validates a stored table.
func decodeRow(row store.Game) (*tableSnapshot, error) { return decodeRowWithCache(row, nil) }

// decodeRowWithCache is decodeRow with an optional cache for the game's save.
func decodeRowWithCache(row store.Game, saveCache *codec.DecodeCache) (*tableSnapshot, error) {
	version := &tableSnapshot{row: stripDocuments(row)}
	if err := json.Unmarshal(row.TableState, &version.State); err != nil {
		return nil, fmt.Errorf("table state: %w", err)
	}
	version.PostponeTimersByDowntime(row.DowntimeSinceUpdate)
	if len(version.Seats) != version.Settings.SeatCount {
		return nil, fmt.Errorf("table state: it has %d seats, but settings.seats is %d", len(version.Seats), version.Settings.SeatCount)
	}
	if len(row.Snapshot) == 0 && version.Status != store.Playing {
		return version, nil
	}
	g, err := dune.LoadWithCache(row.Snapshot, saveCache)
	if err != nil {
		return nil, err
	}
	if g.Seated != version.AssignedFactions() {
		return nil, errors.New("the table and its game have different factions")
	}
	version.Game = g
	return version, nil
}

func encodeState(s *table.State) []byte { return codec.AppendJSON(nil, s) }
