package enum

import (
	"encoding/json"
	"slices"
)

// MaxPileSize is the capacity of a Pile.
const MaxPileSize = 63

// Pile is an ordered stack of pieces, held by value.
type Pile[T ID] struct {
	size   uint8
	pieces [MaxPileSize]T // bottom first
}

// PileOf returns a pile of the given pieces, top first.
func PileOf[T ID](pieces ...T) Pile[T] {
	var p Pile[T]
	for _, piece := range slices.Backward(pieces) {
		p.Push(piece)
	}
	return p
}

// Len returns the number of pieces.
func (p *Pile[T]) Len() int { return int(p.size) }

// Top returns the top piece, or zero if the pile is empty.
func (p *Pile[T]) Top() T {
	if p.size == 0 {
		return 0
	}
	return p.pieces[p.size-1]
}

// Pop removes and returns the top piece, or zero if the pile is empty.
func (p *Pile[T]) Pop() T {
	top := p.Top()
	if top != 0 {
		p.size--
		p.pieces[p.size] = 0
	}
	return top
}

// Push puts a piece on top.
func (p *Pile[T]) Push(piece T) {
	p.pieces[p.size] = piece
	p.size++
}

// PushBottom puts a piece at the bottom.
func (p *Pile[T]) PushBottom(piece T) {
	copy(p.pieces[1:], p.pieces[:p.size])
	p.pieces[0] = piece
	p.size++
}

// List returns the pieces, top first.
func (p *Pile[T]) List() []T {
	list := slices.Clone(p.pieces[:p.size])
	slices.Reverse(list)
	return list
}

// MarshalJSON writes a list of names, top first.
func (p Pile[T]) MarshalJSON() ([]byte, error) { return json.Marshal(p.List()) }

// UnmarshalJSON reads a list of names, top first.
func (p *Pile[T]) UnmarshalJSON(data []byte) error {
	*p = Pile[T]{}
	return UnmarshalIDList[T](data, p.AddID)
}
