// Package tabletest drives one table in tests, in memory or through a hub. A player's name is also the player's
// credential, and the empty name is a spectator.
package tabletest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/game"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// Backend runs the table of a Fixture.
type Backend interface {
	// Create replaces the table with a new lobby.
	Create(host store.TokenHash, command table.CreateTable) error
	// Insert replaces the table with initial, a game in progress, and applies a Tick.
	Insert(initial *table.Table) error
	Apply(credential store.TokenHash, command table.Command) error
	// Load returns the table and the time of its next Tick.
	Load() (*table.Table, time.Time, error)
	LoadUpdate(credential store.TokenHash) (tableview.Update, error)
	Now() time.Time
	// Sleep advances the fake clock, and fires the timers that expire.
	Sleep(time.Duration)
}

// Fixture is one table under test.
type Fixture struct {
	testing.TB
	Backend
}

// In ShippingPosition the Harkonnen ship first. HarkonnenShipment then opens the window of the Guild's income.
const (
	ShippingPosition = `phase=movement harkonnen={spice=10 hand=[baliset] forces={carthag:11=5}}
		emperor={spice=10 hand=[karama]} guild={spice=5 hand=[kulon]} `
	HarkonnenShipment = "harkonnen ship forces=2 to=arrakeen:10"
)

// AllHumans seats a human for each base faction in a position.
const AllHumans = "atreides bene-gesserit emperor fremen guild harkonnen"

// The delays of the default settings.
const (
	ReactionDelay = 2 * time.Second
	BotDelay      = 700 * time.Millisecond
)

// Clock settings for tests.
var (
	LiveClock  = table.DefaultSettings().Clock
	SlowClock  = table.Clock{Pace: table.SlowPace, MoveSeconds: 3600, BankSeconds: 3600}
	ShortClock = table.Clock{Pace: table.LivePace, MoveSeconds: 60, BankSeconds: 30}
)

// NewAdvancedGame returns the start of an Advanced game of the base factions.
func NewAdvancedGame(t testing.TB, seed byte) *game.Game {
	t.Helper()
	config := dune.Config{Rules: catalog.Advanced.Set(), Factions: table.DefaultSettings().AllowedFactions.List()}
	g, _, err := dune.New(config, game.Dice(rand.NewChaCha8([32]byte{seed})))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// NewUndoProposal returns the command that proposes to undo moveNumber.
func NewUndoProposal(moveNumber int) table.ProposeMotion {
	return table.ProposeMotion{UndoMoveNumber: &moveNumber}
}

func applyOverrides(settings *table.Settings, overrides []func(*table.Settings)) {
	for _, override := range overrides {
		override(settings)
	}
}

// CreateLobby creates a table hosted by "ann", with the default settings changed by overrides.
func (f *Fixture) CreateLobby(overrides ...func(*table.Settings)) {
	f.Helper()
	settings := table.DefaultSettings()
	applyOverrides(&settings, overrides)
	f.RequireNoError(f.Create("ann", table.CreateTable{Name: "Ann", Settings: &settings}))
}

// StartAt is StartWithGame for a position in the notation of package dunetest.
func (f *Fixture) StartAt(clock table.Clock, humans, position string, overrides ...func(*table.Settings)) {
	f.Helper()
	f.StartWithGame(clock, humans, game.FromEngine(dunetest.NewGame(f.TB, position).Game), overrides...)
}

// StartWithGame creates a table that plays g. humans lists faction names, which become the players' names.
// Medium bots take the other seats, and seat 0 is the host.
func (f *Fixture) StartWithGame(clock table.Clock, humans string, g *game.Game, overrides ...func(*table.Settings)) {
	f.Helper()
	settings := table.DefaultSettings()
	settings.Name = "Test"
	settings.SeatCount = g.SeatCount
	settings.Clock = clock
	settings.UsesWebhook = true
	applyOverrides(&settings, overrides)
	initial := table.Table{Status: store.Playing, Settings: settings, LastActivityAt: f.Now(), Game: g}
	for player := range g.AllPlayers() {
		seat := table.Seat{
			Name: player.Faction.String(), Faction: player.Faction, IsHost: len(initial.Seats) == 0,
			TimeBank: time.Duration(clock.BankSeconds) * time.Second,
		}
		if slices.Contains(strings.Fields(humans), seat.Name) {
			seat.DeviceHashes = []store.TokenHash{store.TokenHash(seat.Name)}
		} else {
			seat.BotLevel = bot.Medium
		}
		initial.Seats = append(initial.Seats, seat)
	}
	f.RequireNoError(f.Insert(&initial))
}

// StartAfterShipment starts at ShippingPosition and plays HarkonnenShipment.
func (f *Fixture) StartAfterShipment(clock table.Clock, humans string) {
	f.Helper()
	f.StartAt(clock, humans, ShippingPosition)
	f.WaitUntilPrompt("turn")
	f.PlayMoves(HarkonnenShipment)
}

// TryExecute sends command as player.
func (f *Fixture) TryExecute(player string, command table.Command) error {
	return f.Apply(store.TokenHash(player), command)
}

// Execute sends commands as player, and requires that each succeeds.
func (f *Fixture) Execute(player string, commands ...table.Command) {
	f.Helper()
	for _, command := range commands {
		f.RequireNoError(f.TryExecute(player, command))
	}
}

// ExecuteOperation performs operation as the operator, and requires that it succeeds.
func (f *Fixture) ExecuteOperation(operation table.Operation) {
	f.Helper()
	f.Execute("", table.NewOperatorCommand(operation))
}

// ParseMove parses a move in the notation of package dunetest.
func (f *Fixture) ParseMove(text string) *game.Move {
	f.Helper()
	move, err := dunetest.ParseMove(text)
	f.RequireNoError(err)
	return &move
}

// PrepareMove returns the player and the command that play a move at the current prompt.
func (f *Fixture) PrepareMove(text string) (string, table.PlayMove) {
	f.Helper()
	move := f.ParseMove(text)
	return move.By.String(), table.PlayMove{PromptID: f.GetTable().PromptID(move.By), Move: *move}
}

// PlayMoves plays each move, and requires that it succeeds.
func (f *Fixture) PlayMoves(moves ...string) {
	f.Helper()
	for _, text := range moves {
		f.RequireNoError(f.TryExecute(f.PrepareMove(text)))
	}
}

// NewBallot returns an answer to the open vote.
func (f *Fixture) NewBallot(isYes bool) table.CastBallot {
	return table.CastBallot{VoteID: f.GetTable().Vote.ID, Yes: isYes}
}

// VoteYes casts a yes for each of players.
func (f *Fixture) VoteYes(players ...string) {
	f.Helper()
	for _, player := range players {
		f.Execute(player, f.NewBallot(true))
	}
}

// WaitUntilPrompt waits through short delays until the table reaches the decision or power called name.
func (f *Fixture) WaitUntilPrompt(name string) {
	f.Helper()
	for range 100 {
		delay, isScheduled := f.GetWakeDelay()
		if f.GetPromptName() == name || !isScheduled || delay > 5*time.Second {
			break
		}
		f.Sleep(delay)
	}
	f.RequirePrompt(name)
}
