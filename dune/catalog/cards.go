package catalog

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"arrakis/dune/enum"
)

// Cards is a multiset of Treachery cards. Each card has one bit for each copy that a game can have, filled from the
// lowest, so == compares multisets. The bits of one card are in one word.
type Cards struct{ low, high uint64 }

const wordBits = 64

var bitLayout = func() (layout struct {
	copies      [NumCards]Cards
	classes     [numClasses]Cards
	cardByBit   [2 * wordBits]Card
	firstCopies Cards
},
) {
	next := 0
	for c := Card(1); c < NumCards; c++ {
		copyCount := c.MaxDeckCopies() + cardInfos[c].copies.cache + cardInfos[c].copies.secondEdition
		if next < wordBits && next+copyCount > wordBits {
			next = wordBits
		}
		layout.firstCopies = layout.firstCopies.Or(singleBit(next))
		for range copyCount {
			layout.copies[c] = layout.copies[c].Or(singleBit(next))
			layout.cardByBit[next] = c
			next++
		}
		layout.classes[c.Class()] = layout.classes[c.Class()].Or(layout.copies[c])
	}
	return layout
}()

func singleBit(index int) Cards { return Cards{1 << uint(index), 1 << uint(index-wordBits)} }

// CardsOf returns the multiset of cards. It ignores zero values.
func CardsOf(cards ...Card) Cards {
	var s Cards
	for _, c := range cards {
		s = s.With(c)
	}
	return s
}

// Set returns the multiset of one copy of c.
func (c Card) Set() Cards { return bitLayout.copies[c].And(bitLayout.firstCopies) }

// Copies returns every copy of c that a game can have.
func (c Card) Copies() Cards { return bitLayout.copies[c] }

// Cards returns every copy of every card of the class.
func (c CardClass) Cards() Cards { return bitLayout.classes[c] }

// Or returns, of each card, the greater number of copies.
func (s Cards) Or(other Cards) Cards { return Cards{s.low | other.low, s.high | other.high} }

// And returns, of each card, the lesser number of copies.
func (s Cards) And(other Cards) Cards { return Cards{s.low & other.low, s.high & other.high} }

// AndNot clears the bits of mask. To remove a number of copies, use Minus.
func (s Cards) AndNot(mask Cards) Cards { return Cards{s.low &^ mask.low, s.high &^ mask.high} }

// IsEmpty reports whether there are no cards.
func (s Cards) IsEmpty() bool { return s.low|s.high == 0 }

// Intersects reports whether the multisets share a card.
func (s Cards) Intersects(other Cards) bool { return s.low&other.low|s.high&other.high != 0 }

// Has reports whether s contains c.
func (s Cards) Has(c Card) bool { return s.Intersects(bitLayout.copies[c]) }

// ContainsAll reports whether s contains every copy in other.
func (s Cards) ContainsAll(other Cards) bool { return other.AndNot(s).IsEmpty() }

// Count returns the number of copies of c in s.
func (s Cards) Count(c Card) int { return s.And(bitLayout.copies[c]).Len() }

// Len counts the cards.
func (s Cards) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// With adds a copy of c, unless s has all possible copies already.
func (s Cards) With(c Card) Cards {
	return s.Or(bitLayout.copies[c].AndNot(s).lowestBit())
}

// Without removes a copy of c, if there is one.
func (s Cards) Without(c Card) Cards {
	held := s.And(bitLayout.copies[c])
	return Cards{s.low &^ (held.low &^ (held.low >> 1)), s.high &^ (held.high &^ (held.high >> 1))}
}

// Plus adds the cards of other.
func (s Cards) Plus(other Cards) Cards {
	for c := range other.All() {
		s = s.With(c)
	}
	return s
}

// Minus removes the cards of other.
func (s Cards) Minus(other Cards) Cards {
	for c := range other.All() {
		s = s.Without(c)
	}
	return s
}

// Distinct returns one copy of each card in s.
func (s Cards) Distinct() Cards { return s.And(bitLayout.firstCopies) }

// WithAllCopies returns every copy of each card in s.
func (s Cards) WithAllCopies() Cards {
	for next := s; !next.IsEmpty(); s = s.Or(next) {
		next = Cards{next.low << 1, next.high << 1}.AndNot(bitLayout.firstCopies)
	}
	return s
}

// BitAt returns a mask of the one bit of s that stands for List()[index].
func (s Cards) BitAt(index int) Cards {
	for range index {
		s = s.AndNot(s.lowestBit())
	}
	return s.lowestBit()
}

func (s Cards) lowestBit() Cards {
	if s.low != 0 {
		return Cards{low: s.low & -s.low}
	}
	return Cards{high: s.high & -s.high}
}

// First returns the lowest card, or 0 if s is empty.
func (s Cards) First() Card {
	for c := range s.All() {
		return c
	}
	return 0
}

// All yields every copy.
func (s Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		// The outer loop visits the low word and then the high word.
		for remaining, nextWord, offset := s.low, s.high, 0; remaining|nextWord != 0; remaining, nextWord, offset = nextWord, 0, wordBits {
			for ; remaining != 0; remaining &= remaining - 1 {
				if !yield(bitLayout.cardByBit[offset+bits.TrailingZeros64(remaining)]) {
					return
				}
			}
		}
	}
}

// List returns every copy.
func (s Cards) List() []Card { return slices.AppendSeq(make([]Card, 0, s.Len()), s.All()) }

// MarshalJSON writes a list of names.
func (s Cards) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of names.
func (s *Cards) UnmarshalJSON(data []byte) error {
	*s = Cards{}
	return enum.UnmarshalIDList[Card](data, s.AddID)
}

// AppendIDs appends every copy.
func (s Cards) AppendIDs(out []byte) []byte { return enum.AppendIDs(out, s.All()) }

// AddID adds a copy.
func (s *Cards) AddID(id byte) error {
	c := Card(id)
	switch {
	case c == 0:
		return enum.ErrZeroID
	case s.ContainsAll(c.Copies()):
		return fmt.Errorf("more copies of %s than a game can have", c)
	default:
		*s = s.With(c)
		return nil
	}
}
