// Package table is the state machine of one table: the seats, clocks, standing orders, chat and votes around a game.
//
// [Apply] runs a [Command] on a copy of a [Table], and then everything that the table does automatically. Time,
// chance, bots and earlier positions come from an [Environment], and the work left to the caller is returned as
// [Effects]. The package has no locks, goroutines or I/O; package hub supplies those.
package table

import (
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"arrakis/dune/game"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// Table is an immutable version of a table and its game.
type Table struct {
	State
	Game *game.Game // nil in the lobby
	// PreviousGame is the game before the latest public move, or nil if that is not in memory.
	PreviousGame *game.Game
}

// Environment is everything that a transition reads apart from the table and the command.
type Environment struct {
	TableID string
	Now     time.Time
	// Random orders the seats and deals the factions.
	Random *rand.Rand
	// NewChance returns the source of the draws for one move.
	NewChance func() game.Chance
	Bots      Bots
	// LoadPosition returns the game between the public moves moveNumber and moveNumber+1.
	LoadPosition func(moveNumber int) (Position, error)
	// LoadSeatDefaults returns the preferences of a profile. If it is nil, no profile has any.
	LoadSeatDefaults func(store.ProfileID) (SeatDefaults, error)
	// LoadContact returns when and where a profile is notified. If it is nil, no profile is.
	LoadContact func(store.ProfileID) (Contact, error)
	// SenderDevice is the device of a sender that is a profile.
	SenderDevice store.TokenHash
	// SenderAddress is empty if the command did not come from a client.
	SenderAddress AddressDigest
	// CanNotify is false if nothing delivers the outbox.
	CanNotify bool
	// The number of history entries and chat messages that are already stored.
	StoredHistoryEntryCount, StoredChatMessageCount int
}

// Effects is the work that a transition leaves to its caller.
type Effects struct {
	// HistoryEntries and ChatMessages must be stored atomically with the new table.
	HistoryEntries []HistoryEntry
	ChatMessages   []AddressedMessage
	// WakeAt is when the table needs a [Tick], or zero if it needs none.
	WakeAt time.Time

	// Deliveries, BotSearchRequests and Report must be started only after the new table is stored.
	Deliveries        []Delivery
	BotSearchRequests []BotSearchRequest
	Report            *ProblemReport

	// Diagnostics are failures that the table has recovered from, for the server's log.
	Diagnostics []Diagnostic
}

// Diagnostic is a record for the server's log. Formatting Detail reveals no secret.
type Diagnostic struct {
	Level   slog.Level
	Message string
	Detail  slog.Attr
}

// Command is an input of the state machine. Its sender needs a seat, unless authorizeSender makes an exception.
type Command interface{ apply(*transition) error }

type seatlessCommand interface{ allowWithoutSeat() }

// Tick lets a table act on its expired timers.
type Tick struct{}

func (Tick) allowWithoutSeat()       {}
func (Tick) apply(*transition) error { return nil }

// MaxHistoryEntries is several times the length of the longest game. Without it, undos could grow a history
// until its export exhausts memory.
const MaxHistoryEntries = 20_000

// Apply returns the table that results from command, which was sent with credential. It does not modify current.
func Apply(current *Table, env *Environment, credential store.TokenHash, command Command) (Table, Effects, error) {
	tx := &transition{Table: *current, stateBeforeCommand: &current.State, env: env, credential: credential}
	tx.Seats = slices.Clone(current.Seats)
	tx.senderSeat = tx.FindSeatByCredential(credential)
	if err := authorizeSender(tx, command); err != nil {
		return Table{}, Effects{}, err
	}
	recordSenderAddress(tx)
	if err := command.apply(tx); err != nil {
		return Table{}, Effects{}, err
	}
	if len(tx.effects.HistoryEntries) > 0 && env.StoredHistoryEntryCount >= MaxHistoryEntries {
		return Table{}, Effects{}, apierror.TooMany.Errorf("A game can have at most %d moves, undone ones included. Autopilot can still finish it.", MaxHistoryEntries)
	}
	recordSenderAddress(tx) // again, for a seat that the command took
	adoptProfileSchedules(tx, command)
	markSenderPresent(tx)
	autoAdvance(tx)
	recordProfileNames(&tx.State)
	return tx.Table, tx.effects, nil
}

// transition is the working copy of a table during one call of Apply. It shares the games, and every slice but
// Seats, with the original: replace those, never modify them.
type transition struct {
	Table
	stateBeforeCommand *State // before the command
	env                *Environment
	credential         store.TokenHash
	senderSeat         *Seat // nil if credential has no seat
	effects            Effects

	publicMoveCount int // closed windows included
}

// checkDeadlineOrScheduleTick reports whether deadline has been reached. If not, it schedules a Tick for deadline.
func (tx *transition) checkDeadlineOrScheduleTick(deadline time.Time) bool {
	if !tx.env.Now.Before(deadline) {
		return true
	}
	if tx.effects.WakeAt.IsZero() || deadline.Before(tx.effects.WakeAt) {
		tx.effects.WakeAt = deadline
	}
	return false
}

func (tx *transition) addDiagnostic(level slog.Level, message string, detail slog.Attr) {
	tx.effects.Diagnostics = append(tx.effects.Diagnostics, Diagnostic{Level: level, Message: message, Detail: detail})
}
