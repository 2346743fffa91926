package enum

import (
	"encoding/json"
	"iter"
	"math/bits"
	"slices"
)

// Set is a bit set of identifiers from 1 to 63. Combine sets with &, | and &^.
// Identifier n is bit n-1, and the shifts discard identifier 0 without a branch.
type Set[T ID] uint64

// SetOf returns the set of the given identifiers.
func SetOf[T ID](ids ...T) Set[T] {
	var s Set[T]
	for _, id := range ids {
		s = s.With(id)
	}
	return s
}

// SetBelow returns the set of all identifiers below end.
func SetBelow[T ID](end T) Set[T] { return 1<<(end-1) - 1 }

// Has reports whether id is a member.
func (s Set[T]) Has(id T) bool { return s<<1&(1<<(id&63)) != 0 }

// ContainsAll reports whether every member of other is in s.
func (s Set[T]) ContainsAll(other Set[T]) bool { return other&^s == 0 }

// With returns s with id added.
func (s Set[T]) With(id T) Set[T] { return s | 1<<(id&63)>>1 }

// Without returns s with id removed.
func (s Set[T]) Without(id T) Set[T] { return s &^ (1 << (id & 63) >> 1) }

// Len returns the number of members.
func (s Set[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest member, or zero if the set is empty.
func (s Set[T]) First() T {
	if s == 0 {
		return 0
	}
	return T(bits.TrailingZeros64(uint64(s)) + 1)
}

// All yields the members in ascending order.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for remaining := uint64(s); remaining != 0; remaining &= remaining - 1 {
			if !yield(T(bits.TrailingZeros64(remaining) + 1)) {
				return
			}
		}
	}
}

// List returns the members in ascending order.
func (s Set[T]) List() []T { return slices.AppendSeq(make([]T, 0, s.Len()), s.All()) }

// MarshalJSON writes a list of names.
func (s Set[T]) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of names.
func (s *Set[T]) UnmarshalJSON(data []byte) error {
	*s = 0
	return UnmarshalIDList[T](data, s.AddID)
}

// WideSet is a set of identifiers from 1 to 127.
type WideSet[T ID] struct{ low, high uint64 }

// WideSetOf returns the set of the given identifiers.
func WideSetOf[T ID](ids ...T) WideSet[T] {
	var s WideSet[T]
	for _, id := range ids {
		s = s.With(id)
	}
	return s
}

func wideSetBit[T ID](id T) WideSet[T] { return WideSet[T]{1 << (id - 1), 1 << (id - 65)} }

// Has reports whether id is a member.
func (s WideSet[T]) Has(id T) bool {
	word := s.high
	if id-1 < 64 {
		word = s.low
	}
	return word&(1<<((id-1)&63)) != 0
}

// With returns s with id added.
func (s WideSet[T]) With(id T) WideSet[T] { return s.Or(wideSetBit(id)) }

// Without returns s with id removed.
func (s WideSet[T]) Without(id T) WideSet[T] { return s.Minus(wideSetBit(id)) }

// Or returns the union.
func (s WideSet[T]) Or(other WideSet[T]) WideSet[T] {
	return WideSet[T]{s.low | other.low, s.high | other.high}
}

// And returns the intersection.
func (s WideSet[T]) And(other WideSet[T]) WideSet[T] {
	return WideSet[T]{s.low & other.low, s.high & other.high}
}

// Minus returns the members that are not in other.
func (s WideSet[T]) Minus(other WideSet[T]) WideSet[T] {
	return WideSet[T]{s.low &^ other.low, s.high &^ other.high}
}

// Intersects reports whether the sets share a member.
func (s WideSet[T]) Intersects(other WideSet[T]) bool { return s.low&other.low|s.high&other.high != 0 }

// ContainsAll reports whether every member of other is in s.
func (s WideSet[T]) ContainsAll(other WideSet[T]) bool { return other.Minus(s).IsEmpty() }

// IsEmpty reports whether there are no members.
func (s WideSet[T]) IsEmpty() bool { return s.low|s.high == 0 }

// Len returns the number of members.
func (s WideSet[T]) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the lowest member, or zero if the set is empty.
func (s WideSet[T]) First() T {
	switch {
	case s.low != 0:
		return T(bits.TrailingZeros64(s.low) + 1)
	case s.high != 0:
		return T(bits.TrailingZeros64(s.high) + 65)
	}
	return 0
}

// All yields the members in ascending order.
func (s WideSet[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		// The outer loop visits the low word and then the high word. firstID is the identifier of the word's bit 0.
		for remaining, nextWord, firstID := s.low, s.high, 1; remaining|nextWord != 0; remaining, nextWord, firstID = nextWord, 0, 65 {
			for ; remaining != 0; remaining &= remaining - 1 {
				if !yield(T(bits.TrailingZeros64(remaining) + firstID)) {
					return
				}
			}
		}
	}
}

// List returns the members in ascending order.
func (s WideSet[T]) List() []T { return slices.AppendSeq(make([]T, 0, s.Len()), s.All()) }

// MarshalJSON writes a list of names.
func (s WideSet[T]) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of names.
func (s *WideSet[T]) UnmarshalJSON(data []byte) error {
	*s = WideSet[T]{}
	return UnmarshalIDList[T](data, s.AddID)
}
