package enum

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// UnmarshalIDList parses data as a JSON list of names, and calls addID with each identifier.
func UnmarshalIDList[T ID](data []byte, addID func(id byte) error) error {
	var names []string
	if json.Unmarshal(data, &names) != nil {
		return errors.New("expected a list of names")
	}
	for _, name := range names {
		var id T
		parser, _ := any(&id).(encoding.TextUnmarshaler)
		if err := parser.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		if err := addID(byte(id)); err != nil {
			return err
		}
	}
	return nil
}

// ErrZeroID is the error for adding the zero identifier to a collection.
var ErrZeroID = errors.New("a list holds an empty name")

// AppendIDs appends each identifier as a byte.
func AppendIDs[T ID](out []byte, ids iter.Seq[T]) []byte {
	for id := range ids {
		out = append(out, byte(id))
	}
	return out
}

func addNewMember[T ID, S interface {
	Has(T) bool
	With(T) S
}](set *S, id T) error {
	switch {
	case id == 0:
		return ErrZeroID
	case (*set).Has(id):
		return fmt.Errorf("%v is listed twice", id)
	}
	*set = (*set).With(id)
	return nil
}

// AppendIDs appends the members.
func (s Set[T]) AppendIDs(out []byte) []byte { return AppendIDs(out, s.All()) }

// AddID adds id, or returns an error if it is zero or already a member.
func (s *Set[T]) AddID(id byte) error { return addNewMember(s, T(id)) }

// AppendIDs appends the members.
func (s WideSet[T]) AppendIDs(out []byte) []byte { return AppendIDs(out, s.All()) }

// AddID adds id, or returns an error if it is zero or already a member.
func (s *WideSet[T]) AddID(id byte) error { return addNewMember(s, T(id)) }

// All yields the pieces, top first.
func (p *Pile[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, piece := range slices.Backward(p.pieces[:p.size]) {
			if !yield(piece) {
				return
			}
		}
	}
}

// AppendIDs appends the pieces, top first.
func (p *Pile[T]) AppendIDs(out []byte) []byte { return AppendIDs(out, p.All()) }

// AddID adds id at the bottom, or returns an error if it is zero or the pile is full.
func (p *Pile[T]) AddID(id byte) error {
	switch {
	case id == 0:
		return ErrZeroID
	case p.size == MaxPileSize:
		return fmt.Errorf("a pile holds at most %d pieces", MaxPileSize)
	}
	p.PushBottom(T(id))
	return nil
}
