package state

import (
	"fmt"
	"iter"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// PendingStepPieces is the pieces that a pending step has taken from a deck and not yet placed.
type PendingStepPieces struct {
	Cards     catalog.Cards
	Traitors  catalog.Leaders
	Skills    enum.Set[catalog.Skill]
	SpiceCard catalog.SpiceCard
}

// PieceDeficits holds, for each piece of one kind, the expected number of copies minus the number found. All counts are
// 0 in a valid state.
type PieceDeficits[T enum.ID] [128]int16

func (c *PieceDeficits[T]) addPieces(n int16, pieces iter.Seq[T]) {
	for piece := range pieces {
		c[piece] += n
	}
}

// Missing returns the copies that were not found.
func (c PieceDeficits[T]) Missing() (pieces []T) {
	for piece, n := range c[1:] {
		for range n {
			pieces = append(pieces, T(piece+1))
		}
	}
	return pieces
}

func (c PieceDeficits[T]) checkBalanced(pieceKind string) error {
	for piece, n := range c[1:] {
		if n > 0 {
			return fmt.Errorf("the %s %v is missing", pieceKind, T(piece+1))
		}
		if n < 0 {
			return fmt.Errorf("the %s %v is in more places than this game has copies", pieceKind, T(piece+1))
		}
	}
	return nil
}

// CountTreacheryCards counts the Treachery cards.
func (s *State) CountTreacheryCards(held ...PendingStepPieces) (c PieceDeficits[catalog.Card]) {
	c.addPieces(1, s.allCards.All())
	c.addPieces(-1, s.Deck.All())
	c.addPieces(-1, s.Lots.All())
	c.addPieces(-1, s.Discards.All())
	c.addPieces(-1, s.RemovedCards.All())
	if !s.Auction.IsInSellerHand {
		c[s.Auction.Card]--
	}
	for p := range s.AllPlayers() {
		c.addPieces(-1, p.Hand.All())
		c.addPieces(-1, p.Cache.All())
	}
	for _, h := range held {
		c.addPieces(-1, h.Cards.All())
	}
	return c
}

// CountSpiceCards counts the Spice cards.
func (s *State) CountSpiceCards(held ...PendingStepPieces) (c PieceDeficits[catalog.SpiceCard]) {
	for card := catalog.SpiceCard(1); card < catalog.NumSpiceCards; card++ {
		c[card] = int16(s.CountSpiceCardCopies(card))
	}
	for _, pile := range [...]*SpicePile{&s.SpiceDeck, &s.SpiceDiscardA, &s.SpiceDiscardB, &s.SetAsideSpiceCards} {
		c.addPieces(-1, pile.All())
	}
	c.addPieces(-1, s.RemovedSpiceCards.All())
	if s.SandtroutWaiting {
		c[catalog.Sandtrout]--
	}
	for _, h := range held {
		c[h.SpiceCard]--
	}
	return c
}

// CountLeaders counts the leader discs.
func (s *State) CountLeaders() (c PieceDeficits[catalog.Leader]) {
	c.addPieces(1, s.AllLeaders().All())
	c.addPieces(-1, s.DeadLeaderSet.All())
	for p := range s.AllPlayers() {
		c.addPieces(-1, p.Leaders.All())
	}
	if s.DukeVidalStatus == VidalSetAside {
		c[catalog.DukePradVidal]--
	}
	if s.AllLeaders().Minus(s.DeadLeaderSet).Has(catalog.KwisatzHaderach) {
		c[catalog.KwisatzHaderach]--
	}
	return c
}

// CountTraitorCards counts the Traitor cards.
func (s *State) CountTraitorCards(held ...PendingStepPieces) (c PieceDeficits[catalog.Leader]) {
	c.addPieces(1, s.AllTraitors().All())
	c.addPieces(-1, s.TraitorDeck.All())
	for p := range s.AllPlayers() {
		// A card used to assassinate stays in hand until the Mentat Pause (MOR-25).
		c.addPieces(-1, p.Traitors.Or(p.Assassinated).All())
		c.addPieces(-1, p.FaceDancers.All())
		c[p.LoyalLeader]--
	}
	for _, h := range held {
		c.addPieces(-1, h.Traitors.All())
	}
	return c
}

// CountSkillCards counts the Leader Skill cards.
func (s *State) CountSkillCards(held ...PendingStepPieces) (c PieceDeficits[catalog.Skill]) {
	if s.UsesOption(catalog.LeaderSkills) {
		c.addPieces(1, enum.SetBelow(catalog.NumSkills).All())
	}
	c.addPieces(-1, s.SkillDeck.All())
	c.addPieces(-1, slices.Values(s.SkillByLeader[:]))
	for _, h := range held {
		c.addPieces(-1, h.Skills.All())
	}
	return c
}

// CountNexusCards counts the Nexus cards.
func (s *State) CountNexusCards() (c PieceDeficits[catalog.Faction]) {
	if s.UsesOption(catalog.NexusCards) {
		c.addPieces(1, catalog.NexusDeck.All())
	}
	c.addPieces(-1, s.NexusDeck.All())
	c.addPieces(-1, s.NexusDiscard.All())
	for p := range s.AllPlayers() {
		c[p.NexusCard]--
	}
	return c
}
