package card_test

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/game"
)

// discardCase describes one way to discard a card, and the expected states around its Semuta Drug window.
type discardCase struct {
	name, position  string
	moves           string // separated by semicolons; every other decision is declined
	discarder, card string // the first faction in the discard batch, and the card to claim
	isFaceDown      bool
	// expectedAtWindow is checked while the window is open. expectedAfter is checked once it has closed,
	// followUpMoves are played and resumedPrompt is reached.
	expectedAtWindow, followUpMoves, expectedAfter, resumedPrompt string
}

// semutaFixture is the game of a discardCase, with two additional seats: one holds Semuta Drug, and one another card.
type semutaFixture struct {
	*testGame
	t                 *testing.T
	holder, nonHolder string
}

// hasSeat reports whether a position has a faction, and not only its Ambassador.
func hasSeat(position, faction string) bool {
	return strings.Contains(position, faction+"={") || strings.Contains(position, faction+".")
}

// playToWindow plays up to the window. Semuta Drug is with the holder, or with nonHolder if swapped is true.
func (c discardCase) playToWindow(t *testing.T, swapped bool) semutaFixture {
	t.Helper()
	unusedFactions := slices.DeleteFunc([]string{"richese", "harkonnen", "atreides", "emperor"}, func(f string) bool { return hasSeat(c.position, f) })
	s := semutaFixture{t: t, holder: unusedFactions[0], nonHolder: unusedFactions[1]}
	hands := []string{"semuta-drug", "gom-jabbar"}
	if swapped {
		slices.Reverse(hands)
	}
	position := fmt.Sprintf("%s %s.hand=[%s] %s.hand=[%s]", c.position, s.holder, hands[0], s.nonHolder, hands[1])
	s.testGame = dunetest.NewGame(t, dunetest.WithEmptyCache(position))
	s.playMoves(c.moves)
	s.declineUntil("the window", func() bool {
		step, _, _ := s.CurrentDecision()
		window, ok := step.(engine.PostDiscardWindow)
		return ok && window.Batch[0].From.String() == c.discarder &&
			slices.ContainsFunc(window.Batch, func(entry engine.DiscardEntry) bool {
				return strings.Contains(dunetest.FormatJSON(entry.Cards), c.card)
			})
	})
	return s
}

func (s semutaFixture) playMoves(moves string) {
	s.t.Helper()
	for text := range strings.SplitSeq(moves, ";") {
		if strings.TrimSpace(text) != "" {
			s.declineUntil(text, func() bool { return s.ValidateMove(s.MustParseMove(text)) == nil })
			s.ApplyNow(text)
		}
	}
}

func (s semutaFixture) declineUntil(goal string, reached func() bool) {
	s.t.Helper()
	for !reached() {
		prompt := s.Prompt()
		m := *dune.Close()
		if prompt.Name == "start" || s.Over() {
			s.t.Fatalf("the phase ended before %s: %s", goal, dunetest.FormatJSON(s.Events))
		}
		if prompt.Kind == engine.Required || prompt.Kind == engine.Optional {
			m, _ = s.Default(prompt.Asked.First())
		}
		s.ApplyMove(&m)
	}
}

// listClosingMoves returns the moves that end the window.
func (c discardCase) listClosingMoves(s semutaFixture, claim bool) []string {
	step, _, _ := s.CurrentDecision()
	window, _ := step.(engine.PostDiscardWindow)
	switch play := s.holder + " play card=semuta-drug"; {
	case !claim:
		return []string{s.holder + " pass", "close"}
	case !c.isFaceDown:
		return []string{play + " take=" + c.card}
	case window.Batch[0].Cards.Len() > 1:
		return []string{play, s.holder + " take-card card=" + c.card}
	default:
		return []string{play}
	}
}

// resolveWindow ends the window, and returns the kinds of the public events that follow, except those of the claim.
func (c discardCase) resolveWindow(t *testing.T, claim bool) (eventKinds []string) {
	t.Helper()
	s := c.playToWindow(t, false)
	s.AssertPosition(c.expectedAtWindow)
	s.AssertPrompt("discarded", c.listAskedSeats(s)...)
	s.AssertRefusedNow("CARD-2", c.discarder+" bribe amount=1 target="+s.nonHolder)
	s.AssertRefusedNow("RCARD-27", s.nonHolder+" play card=semuta-drug")

	// dunetest saves and loads the game after every move. This copy plays the same moves without saving.
	uninterrupted := s.Clone()
	eventCount := len(s.Events)
	for _, text := range c.listClosingMoves(s, claim) {
		s.ApplyNow(text)
		if _, err := uninterrupted.Apply(s.MustParseMove(text), engine.NoChance{}); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(dune.Save(game.FromEngine(uninterrupted)), dune.Save(game.FromEngine(s.Game))) {
		t.Errorf("saving and loading changed the outcome:\n%s\n%s", dune.Save(game.FromEngine(uninterrupted)), dune.Save(game.FromEngine(s.Game)))
	}
	s.playMoves(c.followUpMoves)
	s.declineUntil(c.resumedPrompt, func() bool { return cmp.Or(s.Prompt().AbilityName, s.Prompt().Name) == c.resumedPrompt })
	s.AssertPosition(c.expectedAfter)
	if claim {
		s.AssertPosition(fmt.Sprintf("%s.hand=[%s] treachery_discard=[semuta-drug ...]", s.holder, c.card))
	} else {
		s.AssertPosition(fmt.Sprintf("%s.hand=[semuta-drug] treachery_discard=[%s ...]", s.holder, c.card))
	}
	if c.isFaceDown {
		s.AssertHidden(s.nonHolder, c.card)
	}
	for _, emitted := range s.Events[eventCount:] {
		isClaimEvent := emitted.By.String() == s.holder &&
			(emitted.Kind == event.Played || emitted.Kind == event.Recovered || emitted.Kind == event.Discarded)
		if emitted.VisibleTo(0) && !isClaimEvent {
			eventKinds = append(eventKinds, emitted.Kind.String())
		}
	}
	return eventKinds
}

// listAskedSeats lists who could hold Semuta Drug and has something to claim, by public knowledge.
func (discardCase) listAskedSeats(s semutaFixture) (seats []string) {
	step, _, _ := s.CurrentDecision()
	window, _ := step.(engine.PostDiscardWindow)
	for f := range s.PossibleHolders(catalog.SemutaDrug.Set()).All() {
		if len(window.Batch) > 1 || window.Batch[0].From != f {
			seats = append(seats, f.String())
		}
	}
	return seats
}

// formatVisibleState returns the events visible to f, followed by its view.
func (s semutaFixture) formatVisibleState(f catalog.Faction) string {
	visibleEvents := slices.DeleteFunc(slices.Clone(s.Events), func(emitted engine.Event) bool { return !emitted.VisibleTo(f) })
	return dunetest.FormatJSON(visibleEvents) + dunetest.FormatJSON(dune.ViewOf(game.FromEngine(s.Game), f))
}

func (c discardCase) assertHolderIsSecret(t *testing.T) {
	t.Helper()
	original := c.playToWindow(t, false)
	swapped := c.playToWindow(t, true)
	for _, move := range []string{original.holder + " pass", "close", ""} {
		for _, f := range append(original.Seated.List(), 0) {
			if name := f.String(); name != original.holder && name != original.nonHolder && original.formatVisibleState(f) != swapped.formatVisibleState(f) {
				t.Fatalf("before %q, %q can tell who holds the card:\n%s\n%s", move, name, original.formatVisibleState(f), swapped.formatVisibleState(f))
			}
		}
		if move != "" {
			original.ApplyNow(move)
			swapped.ApplyNow(move)
		}
	}
}

func TestSemutaAfterEveryDiscard(t *testing.T) {
	for _, testCase := range discardCases {
		t.Run(testCase.name, func(t *testing.T) {
			if claimed, passed := testCase.resolveWindow(t, true), testCase.resolveWindow(t, false); !slices.Equal(claimed, passed) {
				t.Errorf("DISCARD-4: a claim is followed by %v, and a pass by %v", claimed, passed)
			}
			testCase.assertHolderIsSecret(t)
		})
	}
}
