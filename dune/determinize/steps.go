package determinize

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// ResampleStep returns step with its secrets resampled, including those of the steps nested in it.
func (r *Determinizer) ResampleStep(step engine.Step) engine.Step {
	switch s := step.(type) {
	case Determinizable:
		return s.Determinize(r)
	case engine.AbilityUse:
		s.Effect, s.OnCancel = r.ResampleStep(s.Effect), r.ResampleStep(s.OnCancel)
		return s
	case engine.AttemptKarama:
		s.Effect = r.ResampleStep(s.Effect)
		return s
	case engine.ResolveKarama:
		s.Effect = r.ResampleStep(s.Effect)
		return s
	case engine.UseSpecialKarama:
		s.Effect = r.ResampleStep(s.Effect)
		return s
	case engine.PostDiscardWindow:
		return r.resampleDiscards(s)
	}
	return step
}

// revealStepPieces adds to visible the hidden pieces that a pending step shows to viewer.
func revealStepPieces(step engine.Step, viewer catalog.Faction, visible *VisiblePiecesQuery) {
	switch s := step.(type) {
	case PieceRevealer:
		s.RevealPieces(viewer, visible)
	case engine.PostDiscardWindow:
		visible.Discards = visible.Discards.Plus(faceDownDiscards(s, viewer))
	}
}

// faceDownDiscards returns the cards in the window's batch that owner discarded face down.
func faceDownDiscards(window engine.PostDiscardWindow, owner catalog.Faction) (cards catalog.Cards) {
	for _, entry := range window.Batch {
		if entry.IsFaceDown && entry.From == owner {
			cards = cards.Plus(entry.Cards)
		}
	}
	return cards
}

// resampleDiscards resamples the cards that other factions discarded face down.
func (r *Determinizer) resampleDiscards(window engine.PostDiscardWindow) engine.PostDiscardWindow {
	unseen := r.Discards.Minus(r.PublicKnowledge.Discards).Minus(faceDownDiscards(window, r.Viewer))
	window.Batch = slices.Clone(window.Batch)
	for i := range window.Batch {
		if entry := &window.Batch[i]; entry.IsFaceDown && entry.From != r.Viewer {
			r.ResampleCards(&entry.Cards, 0, unseen)
			unseen = unseen.Minus(entry.Cards)
		}
	}
	return window
}

// ResampleValue sets *secret to a random one of candidates, or to zero if there is none. It does nothing if the viewer
// is in knownBy.
func (r *Determinizer) ResampleValue[T any](secret *T, knownBy catalog.Factions, candidates []T) {
	if knownBy.Has(r.Viewer) {
		return
	}
	var zero T
	*secret = zero
	if len(candidates) > 0 {
		*secret = candidates[r.IntN(len(candidates))]
	}
}

// ResampleCards is ResampleValue for a set of cards. It keeps the size of the set as far as candidates allows.
func (r *Determinizer) ResampleCards(secret *catalog.Cards, knownBy catalog.Factions, candidates catalog.Cards) {
	if knownBy.Has(r.Viewer) {
		return
	}
	picked := shuffle(r, candidates.List())[:min(secret.Len(), candidates.Len())]
	*secret = catalog.Cards{}
	for _, card := range picked {
		*secret = secret.With(card)
	}
}

// ClearHiddenCounter removes the secret counter c from every faction but the viewer.
func (r *Determinizer) ClearHiddenCounter(c engine.Counter) {
	r.RemoveCounters(func(entry *engine.CounterEntry) bool { return entry.Name == c.Name && entry.Faction != r.Viewer })
}
