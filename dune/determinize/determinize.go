// Package determinize resamples the hidden state of a game, so that a search uses only what one seat knows.
package determinize

import (
	"cmp"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/query"
	"arrakis/dune/state"
)

// Determinizer resamples the state that Viewer cannot know. It is also a notice, for rules that have hidden state of
// their own.
type Determinizer struct {
	*engine.Game
	Viewer catalog.Faction
	IntN   func(n int) int
}

func (*Determinizer) QueryID() query.ID { return query.Determinizer }

// Determinizable is a step that holds a secret, such as a sealed bid or the name of a hidden card. Determinize returns
// a copy with the secrets resampled. It is called after the pieces and the steps below it have been resampled.
type Determinizable interface {
	Determinize(r *Determinizer) engine.Step
}

// VisiblePiecesQuery collects the hidden pieces that must not be resampled, because a pending step shows or depends on
// them.
type VisiblePiecesQuery struct {
	IsDeckVisible, AreLotsVisible, IsCacheVisible bool
	Discards                                      catalog.Cards
	CapturedLeaders                               catalog.Leaders
}

func (VisiblePiecesQuery) QueryID() query.ID { return query.VisiblePieces }

// PieceRevealer is a step that lets a seat see hidden cards while it is pending.
type PieceRevealer interface {
	RevealPieces(viewer catalog.Faction, visible *VisiblePiecesQuery)
}

// Determinize replaces the hidden state of g with a random sample that looks the same to viewer, which is 0 for a
// spectator. The result depends only on intN and on what viewer knows. Spice is not resampled: payments are public
// (SECRET-2), so every total can be computed.
func Determinize(g *engine.Game, viewer catalog.Faction, intN func(n int) int) {
	r := Determinizer{Game: g, Viewer: viewer, IntN: intN}
	visible := g.EvaluateQuery(VisiblePiecesQuery{})
	for i := range g.Stack {
		frame := &g.Stack[i]
		frame.PassedSeats &= viewer.Set()
		revealStepPieces(frame.Step, viewer, &visible)
	}
	r.resampleTreacheryCards(visible)
	r.resampleTraitors()
	r.resampleCaptives(r.UnknownMissingLeaders(viewer).Minus(visible.CapturedLeaders))
	r.resampleDecks()
	r.resampleTokens()
	g.Notify(&r)
	r.resetOthersKnowledge()
	r.clearHiddenPledges()
	for i := range g.Stack {
		g.Stack[i].Step = r.ResampleStep(g.Stack[i].Step)
	}
	r.restoreRequiredPledges()
}

func shuffle[T any](r *Determinizer, list []T) []T {
	for i := len(list) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
	return list
}

// otherPlayers yields every player but the viewer.
func (r *Determinizer) otherPlayers(yield func(*state.Player) bool) {
	for p := range r.AllPlayers() {
		if p.Faction != r.Viewer && !yield(p) {
			return
		}
	}
}

// resampleDecks resamples the Spice deck, the storm card and the Nexus cards.
func (r *Determinizer) resampleDecks() {
	spice := r.SpiceDeck.List()
	seenCount := 0
	if r.PublicKnowledge.SpiceCardSeenBy.Has(r.Viewer) {
		seenCount = min(1, len(spice))
	}
	slices.Sort(spice[seenCount:])
	shuffle(r, spice[seenCount:])
	r.SpiceDeck = enum.PileOf(spice...)
	if r.StormCard != 0 && !r.PublicKnowledge.StormCardSeenBy.Has(r.Viewer) {
		deck := r.ListStormDeck()
		r.StormCard = deck[r.IntN(len(deck))]
	}
	for p := range r.otherPlayers {
		r.NexusDeck = r.NexusDeck.With(p.NexusCard)
	}
	for p := range r.otherPlayers {
		if p.NexusCard != 0 {
			p.NexusCard = r.NexusDeck.List()[r.IntN(r.NexusDeck.Len())]
			r.NexusDeck = r.NexusDeck.Without(p.NexusCard)
		}
	}
}

// resampleTokens resamples the prediction and the face-down Terror and Discovery tokens.
func (r *Determinizer) resampleTokens() {
	for p := range r.otherPlayers {
		if p.Prediction.Turn != 0 {
			others := r.Seated.Without(p.Faction).List()
			p.Prediction = state.Prediction{Faction: others[r.IntN(len(others))], Turn: 1 + r.IntN(r.FinalTurn())}
		}
		if p.Faction.Sheet().HasTerrorTokens {
			r.shuffleTokenPositions(p.TerrorPositions[:], func(i int) bool {
				return p.TerrorPositions[i].OffBoard == state.TokenInSupply || p.TerrorPositions[i].Territory != 0
			})
		}
	}
	if !r.UsesOption(catalog.Discoveries) {
		return
	}
	for _, hiereg := range [...]bool{true, false} {
		r.shuffleTokenPositions(r.DiscoveryPositions[:], func(i int) bool {
			token := catalog.Discovery(i)
			return token != 0 && token.IsHiereg() == hiereg && !r.KnowsDiscoveryToken(r.Viewer, token)
		})
	}
}

// shuffleTokenPositions permutes the positions of the tokens that satisfy isHidden. It sorts them first, so that the
// result does not depend on the true positions.
func (r *Determinizer) shuffleTokenPositions(positions []state.TokenPosition, isHidden func(token int) bool) {
	var tokens []int
	var hiddenPositions []state.TokenPosition
	for i := range positions {
		if isHidden(i) {
			tokens, hiddenPositions = append(tokens, i), append(hiddenPositions, positions[i])
		}
	}
	slices.SortFunc(hiddenPositions, func(a, b state.TokenPosition) int {
		return cmp.Or(cmp.Compare(a.Territory, b.Territory), cmp.Compare(a.Location, b.Location))
	})
	for i, token := range shuffle(r, tokens) {
		positions[token] = hiddenPositions[i]
	}
}

// resetOthersKnowledge reduces the knowledge of the other players to public knowledge and what they know of the
// viewer's hand.
func (r *Determinizer) resetOthersKnowledge() {
	for p := range r.otherPlayers {
		clear(p.Knowledge.TraitorSightings[:])
		p.Knowledge.SeenDiscoveries = 0
		for holder := range r.otherPlayers {
			p.Knowledge.KnownHands[r.SeatIndex(holder.Faction)] = holder.Knowledge.RevealedCards
		}
	}
}

func (r *Determinizer) clearHiddenPledges() {
	alliance := r.Alliance(r.Viewer)
	if !alliance.Has(r.Auction.HighBidder) {
		r.Auction.AllyAmount = 0
	}
	for f := range (r.Seated &^ alliance).All() {
		r.Player(f).Pledge = 0
	}
}

// restoreRequiredPledges sets each pledge in other alliances to the amount that pending steps have reserved.
func (r *Determinizer) restoreRequiredPledges() {
	for f := range r.Enemies(r.Viewer).All() {
		if p := r.Player(f); p.Ally != 0 {
			p.Pledge = p.Spice
			p.Pledge = min(p.Spice, r.Reservations(f).Pledge)
		}
	}
}
