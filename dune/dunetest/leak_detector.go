package dunetest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/verb"
)

// LeakDetector checks non-interference: it looks for a way in which a seat or a spectator could distinguish a game
// from a twin, which is a copy with all hidden state resampled.
type LeakDetector struct {
	Seed uint64
	// Observe returns everything that a seat is shown. Nil means its view.
	Observe func(*engine.Game, catalog.Faction) any
}

// FindLeak returns an error if g and a twin differ for viewer: before m, in the options and validation of the viewer's
// own move, or after m. A secret may be revealed only by an event, and a choice only by an event or by the prompt that
// declares it. Otherwise the views must be equal, including the prompt, its ID and the awaited seats.
func (s LeakDetector) FindLeak(g *engine.Game, m *engine.Move, viewer catalog.Faction) error {
	random := rand.New(rand.NewPCG(s.Seed, uint64(g.DecisionCount)))
	twin := g.Clone()
	determinize.Determinize(twin, viewer, random.IntN)
	for other := range twin.Seated.Without(viewer).All() {
		if !g.IsSpicePublic() {
			twin.Player(other).Spice += random.IntN(2) * random.IntN(9) // totals can be computed, but must not be shown
		}
	}
	if random.IntN(4) == 0 {
		viewer = 0
	}
	if err := errors.Join(twin.CheckInvariants(), s.compareViews("the view of "+viewer.String(), g, twin, viewer)); err != nil {
		return err
	}
	if m.By == viewer {
		options, refusal := g.Options(m)
		twinOptions, twinRefusal := twin.Options(m)
		if err := compareJSON("the options", []any{options, refusal, g.ValidateMove(m)}, []any{twinOptions, twinRefusal, twin.ValidateMove(m)}); err != nil {
			return err
		}
	}

	// In the twin, another seat's move may need different arguments, or may be a different secret choice.
	other := *m
	if m.By != 0 && m.By != viewer && (twin.ValidateMove(m) != nil || random.IntN(2) == 0) {
		other, _ = twin.Random(m.By, random.IntN, func(a *engine.Action) bool { return !a.AnyTime() })
		if other.Verb == verb.None {
			other, _ = twin.Default(m.By)
		}
	}
	after, events, isLegal := s.applyToCopy(g, *m, viewer)
	twinAfter, twinEvents, isTwinLegal := s.applyToCopy(twin, other, viewer)
	eventsDiffer := FormatJSON(events) != FormatJSON(twinEvents)
	next, twinNext := after.Prompt(), twinAfter.Prompt()
	isChoiceDeclared := FormatJSON(m) != FormatJSON(other) && (next.InputRequest != twinNext.InputRequest || next.PromptText != twinNext.PromptText)
	isPledgeUseVisible := m.AllySpice != other.AllySpice && g.Ally(m.By) == viewer // an ally sees what is asked of its pledge
	if eventsDiffer || isChoiceDeclared || isPledgeUseVisible || !isLegal || !isTwinLegal || after.Over() {
		return nil
	}
	return s.compareViews(fmt.Sprintf("after the move, and %s in the twin, the view of %s", FormatJSON(other), viewer), after, twinAfter, viewer)
}

// applyToCopy applies m to a copy of g. It returns the copy, the events visible to viewer, and whether m was legal.
func (s LeakDetector) applyToCopy(g *engine.Game, m engine.Move, viewer catalog.Faction) (*engine.Game, []engine.Event, bool) {
	after := g.Clone()
	after.Trace = nil
	events, err := after.Apply(&m, engine.Dice(rand.NewPCG(s.Seed, uint64(g.DecisionCount))))
	return after, slices.DeleteFunc(events, func(e engine.Event) bool { return !e.VisibleTo(viewer) }), err == nil
}

func (s LeakDetector) compareViews(label string, g, twin *engine.Game, viewer catalog.Faction) error {
	if s.Observe == nil {
		return compareJSON(label, dune.ViewOf(game.FromEngine(g), viewer), dune.ViewOf(game.FromEngine(twin), viewer))
	}
	return compareJSON(label, s.Observe(g, viewer), s.Observe(twin, viewer))
}

func compareJSON(label string, a, b any) error {
	x, y := FormatJSON(a), FormatJSON(b)
	if x == y {
		return nil
	}
	offset := 0
	for offset < min(len(x), len(y)) && x[offset] == y[offset] {
		offset++
	}
	from := max(0, offset-100)
	return fmt.Errorf("%s:\n  %.220s\n  %.220s", label, x[from:], y[from:])
}
