package review

import (
	"errors"
	"math"
	"slices"

	"arrakis/dune"
	"arrakis/dune/event"
	"arrakis/dune/game"
)

var errEmptyHistory = errors.New("the history has no entries")

// History is the record of a game, undone moves included.
type History struct {
	Entries []Entry
	// LoadPosition returns the game after Entries[index]. It is called in ascending order of index.
	LoadPosition func(index int) (*game.Game, error)
}

// Entry is one move and the windows that were closed directly after it.
type Entry struct {
	MoveNumber int        // the step of the replay; it never decreases
	Move       *game.Move // nil for the start, an undo, a moderator's ruling and a repair
	Events     []game.Event
}

type indexedEntry struct {
	Entry
	index int
}

// listMainLine returns the entries that were not undone. An undo that is itself undone restores its entries.
func listMainLine(entries []Entry) []indexedEntry {
	var mainLine []indexedEntry
	firstUndoneMoveNumber := math.MaxInt
	for index, entry := range slices.Backward(entries) {
		if entry.MoveNumber >= firstUndoneMoveNumber {
			continue
		}
		mainLine = append(mainLine, indexedEntry{entry, index})
		if undo, ok := findEvent(entry.Events, event.Undo); ok {
			firstUndoneMoveNumber = undo.Amount
		}
	}
	slices.Reverse(mainLine)
	return mainLine
}

// findEvent returns the first of events that has one of kinds.
func findEvent(events []game.Event, kinds ...event.Kind) (game.Event, bool) {
	for _, e := range events {
		if slices.Contains(kinds, e.Kind) {
			return e, true
		}
	}
	return game.Event{}, false
}

func hasEvent(events []game.Event, kinds ...event.Kind) bool {
	_, ok := findEvent(events, kinds...)
	return ok
}

// transition is a part of an entry that lies within one phase.
type transition struct {
	before, after *game.Game
	events        []game.Event // the public ones
}

// splitByPhase divides entry at the start of each phase, because one entry can hold a battle's end, a storm and a blow.
// Those positions are not stored, so it replays the entry for as long as that gives the stored public events. It
// differs only after a random draw or under changed rules, and the remainder is then one transition.
func splitByPhase(before *game.Game, entry Entry, after *game.Game) []transition {
	var transitions []transition
	events := listPublicEvents(entry.Events)
	if entry.Move != nil && hasEvent(events, event.Phase) {
		g, matchedCount := before.Clone(), 0
		for move := new(*entry.Move); matchedCount < len(events); move = dune.Close() {
			replayed, err := g.Apply(move, game.NoChance{})
			replayed = listPublicEvents(replayed)
			if err != nil || !hasEventPrefix(events[matchedCount:], replayed) {
				break
			}
			matchedCount += len(replayed)
			if g.Phase != before.Phase && matchedCount < len(events) {
				phaseStart := g.Clone()
				transitions = append(transitions, transition{before, phaseStart, events[:matchedCount]})
				before, events, matchedCount = phaseStart, events[matchedCount:], 0
			}
		}
	}
	return append(transitions, transition{before, after, events})
}

func listPublicEvents(events []game.Event) []game.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e game.Event) bool { return !e.VisibleTo(0) })
}

func hasEventPrefix(events, prefix []game.Event) bool {
	isSame := func(a, b game.Event) bool { return a.Kind == b.Kind && a.EventParams == b.EventParams }
	return len(prefix) <= len(events) && slices.EqualFunc(events[:len(prefix)], prefix, isSame)
}
