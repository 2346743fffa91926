package table_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/bot/partner"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/game"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/table/tabletest"
	"arrakis/internal/tableview"
)

// fixture is a table in memory.
type fixture struct {
	*tabletest.Fixture
	backend *memoryBackend
}

func newFixture(t testing.TB) *fixture {
	backend := &memoryBackend{now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), seed: 1, t: t}
	return &fixture{Fixture: &tabletest.Fixture{TB: t, Backend: backend}, backend: backend}
}

func runTest(t *testing.T, name string, test func(*fixture)) {
	t.Run(name, func(t *testing.T) { test(newFixture(t)) })
}

// editTable applies edit to a copy of the table, and makes that current without a Tick.
func (f *fixture) editTable(edit func(*table.Table)) {
	edited := f.backend.current
	edited.Seats = slices.Clone(edited.Seats)
	if edited.Game != nil {
		edited.Game = edited.Game.Clone()
	}
	edit(&edited)
	f.backend.current = edited
}

// createSecret returns a new secret of kind for the seat of player.
func (f *fixture) createSecret(player, kind string) string {
	f.Helper()
	secret := store.NewToken()
	f.Execute(player, table.SetSecretHash{Kind: kind, Hash: store.HashToken(secret)})
	return secret
}

var subscribeCommand = table.SetPushSubscription{Subscription: &table.PushSubscription{Endpoint: "https://push.example/1", P256dh: "k", Auth: "a"}}

// memoryBackend runs the state machine with no database, goroutines or real time. Every delivery succeeds.
type memoryBackend struct {
	t           testing.TB
	now         time.Time
	seed        byte
	hasIdleBots bool

	contacts      map[store.ProfileID]table.Contact
	senderAddress table.AddressDigest

	current       table.Table
	wakeAt        time.Time
	entries       []table.HistoryEntry
	messages      []table.AddressedMessage
	notifications []table.Notification

	// These are added to the counts in the Environment.
	extraEntryCount, extraMessageCount int
}

func (b *memoryBackend) Create(host store.TokenHash, command table.CreateTable) error {
	b.current, b.entries, b.messages = table.Table{}, nil, nil
	return b.Apply(host, command)
}

func (b *memoryBackend) Insert(initial *table.Table) error {
	b.current, b.entries, b.messages = *initial, []table.HistoryEntry{{Position: table.Position{Game: initial.Game}}}, nil
	return b.Apply("", table.Tick{})
}

func (b *memoryBackend) newSource() rand.Source { return rand.NewChaCha8([32]byte{b.seed}) }

func (b *memoryBackend) newBots() table.Bots {
	return testBots{seed: rand.New(b.newSource()).Uint64(), isIdle: b.hasIdleBots}
}

// Apply also asserts that the state machine does not modify its input.
func (b *memoryBackend) Apply(credential store.TokenHash, command table.Command) error {
	env := table.Environment{
		TableID: "test-table", Now: b.now, Random: rand.New(b.newSource()), Bots: b.newBots(), LoadPosition: b.loadPosition, CanNotify: true,
		LoadContact: func(id store.ProfileID) (table.Contact, error) { return b.contacts[id], nil }, SenderAddress: b.senderAddress,
		NewChance:               func() game.Chance { return game.Dice(b.newSource()) },
		StoredHistoryEntryCount: len(b.entries) + b.extraEntryCount, StoredChatMessageCount: len(b.messages) + b.extraMessageCount,
	}
	stateBefore := codec.AppendJSON(nil, &b.current.State)
	next, effects, err := table.Apply(&b.current, &env, credential, command)
	if !bytes.Equal(stateBefore, codec.AppendJSON(nil, &b.current.State)) {
		b.t.Errorf("Apply modified its input for %T", command)
	}
	if err != nil {
		return err
	}
	b.current, b.wakeAt = next, effects.WakeAt
	b.entries = append(b.entries, effects.HistoryEntries...)
	b.messages = append(b.messages, effects.ChatMessages...)
	for _, delivery := range effects.Deliveries {
		b.notifications = append(b.notifications, delivery.Notification)
		err = errors.Join(err, b.Apply("", table.RecordDelivery{Delivery: delivery}))
	}
	return err
}

func (b *memoryBackend) loadPosition(moveNumber int) (table.Position, error) {
	for _, entry := range slices.Backward(b.entries) {
		if entry.Log.MoveNumber <= moveNumber {
			return table.Position{Game: entry.Position.Game.Clone()}, nil
		}
	}
	return table.Position{}, fmt.Errorf("no history entry for move %d", moveNumber)
}

func (b *memoryBackend) Load() (*table.Table, time.Time, error) { return new(b.current), b.wakeAt, nil }

func (b *memoryBackend) LoadUpdate(credential store.TokenHash) (tableview.Update, error) {
	buffers := new(tableview.Buffers)
	update := tableview.Update{View: tableview.NewPublicView(&b.current, "test-table", "CODE", buffers).BuildView(credential, buffers)}
	var viewer tableview.Viewer
	seatIndex := -1
	if you := update.Table.You; you != nil {
		viewer.Faction, seatIndex = you.Faction, you.SeatIndex
	}
	for _, entry := range b.entries {
		for _, e := range entry.Log.Events {
			if viewer.CanSee(&e.Event) {
				update.Log = append(update.Log, tableview.LogLine{MoveNumber: entry.Log.MoveNumber, DatedEvent: e})
			}
		}
	}
	for _, message := range b.messages {
		if message.Audience.Includes(seatIndex) {
			update.Chat = append(update.Chat, message.ChatMessage)
		}
	}
	return update, nil
}

func (b *memoryBackend) Now() time.Time { return b.now }

func (b *memoryBackend) Sleep(duration time.Duration) {
	end := b.now.Add(duration)
	for !b.wakeAt.IsZero() && !b.wakeAt.After(end) {
		b.now = b.wakeAt
		if err := b.Apply("", table.Tick{}); err != nil {
			b.t.Fatal(err)
		}
	}
	b.now = end
}

// testBots implements table.Bots with the real bots. If isIdle is set they never choose a move or a deal.
type testBots struct {
	seed   uint64
	isIdle bool
}

func (b testBots) ChooseMove(options table.BotOptions, g *game.Game, faction catalog.Faction) (game.Move, bool) {
	if b.isIdle {
		return game.Move{}, false
	}
	return options.NewBot(b.seed).ChooseMove(context.Background(), g.Clone(), faction)
}

func (testBots) GetSearchResult(catalog.Faction, string) *game.Move { return nil }

func (b testBots) AnswerDeal(level bot.Level, g *game.Game, faction catalog.Faction, deal game.Deal) bot.DealAnswer {
	if b.isIdle {
		return bot.DealAnswer{}
	}
	return bot.New(level, b.seed).AnswerDeal(g.Clone(), faction, deal)
}

func (b testBots) Consult(options table.BotOptions, g *game.Game, faction catalog.Faction, input partner.Input) (partner.Outcome, bool) {
	return options.NewBot(b.seed).Consult(g.Clone(), faction, input), true
}

func (b testBots) ProposeDeal(level bot.Level, g *game.Game, faction catalog.Faction) (game.Deal, bool) {
	if b.isIdle {
		return game.Deal{}, false
	}
	return bot.New(level, b.seed).ProposeDeal(g.Clone(), faction)
}
