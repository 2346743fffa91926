package engine

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/enum"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// Move is one decision by one seat, in the notation's terms. An argument that is left out is zero.
type Move struct {
	By   catalog.Faction
	Verb verb.ID
	// ExplicitArgs marks arguments that were supplied although zero. Only Options needs to know.
	ExplicitArgs ArgSet

	ForceSelection
	To                    board.Location
	Path                  []board.Location
	Territory             board.Territory
	Territories           board.Territories
	CollectionTerritories board.Territories
	Target                catalog.Faction
	Targets               catalog.Factions
	NexusCard             catalog.Faction // the card of play-nexus

	Card, CardToGive, CardToTake, Weapon, Defense catalog.Card
	Cards                                         catalog.Cards
	Leader, LeaderToGive                          catalog.Leader
	Leaders                                       catalog.Leaders
	SecondNoField                                 catalog.NoField

	KwisatzHaderach, Smuggle, LendVidal, Late bool

	Amount, Turn, Spice, AllySpice, BankerSpice, SpiceStrength, EmperorSpice int
	Dial                                                                     state.HalfPoints

	Variant, Use, On, Skill, AbilityName, Option, Answer, Token, As string
	AuctionStyle, Direction, Must, MustNot                          string
	Question                                                        string // free text
	Claim                                                           *Claim
}

// WordArgs yields the arguments that hold a word of the notation, as opposed to free text.
func (m *Move) WordArgs() iter.Seq2[Arg, *string] {
	return func(yield func(Arg, *string) bool) {
		for arg := range m.nonZeroArgs().Without(ArgQuestion).All() {
			if word, ok := m.fieldPointer(arg).(*string); ok && !yield(arg, word) {
				return
			}
		}
	}
}

// MarshalJSON writes the notation.
func (m Move) MarshalJSON() ([]byte, error) { return m.AppendJSON(nil), nil }

// AppendJSON appends the notation.
func (m *Move) AppendJSON(out []byte) []byte {
	out = append(out, '{')
	if m.By != 0 {
		out = append(append(append(out, `"by":"`...), m.By.String()...), `",`...)
	}
	out = codec.AppendJSON(append(out, `"do":`...), &m.Verb)
	for arg := range (m.nonZeroArgs() | m.ExplicitArgs).All() {
		out = append(append(append(out, `,"`...), arg.String()...), `":`...)
		out = codec.AppendJSON(out, m.fieldPointer(arg))
	}
	return append(out, '}')
}

// UnmarshalJSON reads the notation. It rejects unknown and repeated arguments.
func (m *Move) UnmarshalJSON(data []byte) error {
	fields, err := codec.SplitObject(data)
	if located, ok := errors.AsType[*codec.Error](err); ok {
		if located.Field == "" {
			return fmt.Errorf("a move is a JSON object: %w", located.Err)
		}
		return &codec.FieldError{Name: located.Field, Err: located.Err}
	}
	*m = Move{}
	if value, ok := fields["do"]; ok { // first, because the verb determines the arguments
		if err := decodeValue(value, &m.Verb); err != nil {
			return newFieldError("do", err)
		}
		delete(fields, "do")
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if err := m.decodeArg(name, fields[name]); err != nil {
			return newFieldError(name, err)
		}
	}
	for _, word := range m.WordArgs() {
		*word = enum.NormalizeName(*word)
	}
	if m.Verb == verb.None {
		return errors.New(`a move needs a verb in "do"`)
	}
	return nil
}

// newFieldError prefixes the field path of err with name.
func newFieldError(name string, err error) error {
	if inner, ok := errors.AsType[*codec.Error](err); ok {
		name, err = inner.PrefixField(name).Field, inner.Err
	}
	return &codec.FieldError{Name: name, Err: err}
}

func (m *Move) decodeArg(name string, value []byte) error {
	if name == "by" {
		return decodeValue(value, &m.By)
	}
	arg := findArg(m.Verb, name)
	if arg == 0 {
		return errors.New("no move has such an argument")
	}
	m.ExplicitArgs = m.ExplicitArgs.With(arg)
	if arg == ArgExtraGroups {
		return m.decodeExtraGroups(value)
	}
	return decodeValue(value, m.fieldPointer(arg))
}

// decodeExtraGroups decodes the "plus" argument. Any of its groups may name the No-Field token of the whole selection.
func (m *Move) decodeExtraGroups(value []byte) error {
	var groups []struct {
		ForceGroup
		NoField catalog.NoField `json:"no_field,omitzero"`
	}
	err := decodeValue(value, &groups)
	for _, group := range groups {
		m.ExtraGroups, m.NoField = append(m.ExtraGroups, group.ForceGroup), cmp.Or(group.NoField, m.NoField)
	}
	return err
}

var argCodec codec.Codec

// decodeValue decodes one argument into *field. A null leaves *field unchanged.
func decodeValue(value []byte, field any) error {
	if string(value) == "null" {
		return nil
	}
	return argCodec.Decode(value, field)
}

// Plan returns the plan that a move names.
func (m *Move) Plan() state.Plan {
	return state.Plan{
		Dial: m.Dial, Leader: m.Leader, Weapon: m.Weapon, Defense: m.Defense, KwisatzHaderach: m.KwisatzHaderach,
		Spice: m.Spice, AllySpice: m.AllySpice, BankerSpice: m.BankerSpice, SpiceStrength: m.SpiceStrength, DialedForces: m.Troops,
	}
}
