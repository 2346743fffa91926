package engine

import (
	"slices"
	"strings"
	"unicode/utf8"

	"arrakis/dune/board"
)

// MoveValueFunc computes a value, usually the candidates of an argument, from the game and the earlier arguments of a move.
type MoveValueFunc[S any] = func(*Game, *Move) S

type candidateSet[T any] interface {
	Has(T) bool
	List() []T
}

// OneOfParam returns a parameter whose value is one of candidates.
func OneOfParam[T comparable, S candidateSet[T]](arg Arg, candidates MoveValueFunc[S]) Param {
	return Param{Arg: arg, domain: memberDomain[T, S]{arg, candidates}}
}

type memberDomain[T comparable, S candidateSet[T]] struct {
	arg        Arg
	candidates MoveValueFunc[S]
}

func (d memberDomain[T, S]) contains(g *Game, m *Move) bool {
	return d.candidates(g, m).Has(*argField[T](m, d.arg))
}

func (d memberDomain[T, S]) enumerateCandidates(g *Game, m *Move) (int, func(int)) {
	list := slices.Compact(d.candidates(g, m).List())
	return len(list), func(i int) { *argField[T](m, d.arg) = list[i] }
}

// Choices is a list of candidates, for OneOfParam.
type Choices[T comparable] []T

// Has reports whether value is a candidate.
func (c Choices[T]) Has(value T) bool { return slices.Contains(c, value) }

// List returns the candidates.
func (c Choices[T]) List() []T { return slices.Clone(c) }

// WordParam returns a parameter whose value is one of words.
func WordParam(arg Arg, words ...string) Param {
	return OneOfParam(arg, func(*Game, *Move) Choices[string] { return words }).WithWords(words...)
}

// FlagParam returns a Boolean parameter.
func FlagParam(arg Arg) Param {
	return OneOfParam(arg, func(*Game, *Move) Choices[bool] { return Choices[bool]{false, true} })
}

// NumberParam returns an integer parameter with inclusive bounds. T must be the type of the argument's field in Move.
func NumberParam[T ~int | ~int8](arg Arg, bounds func(*Game, *Move) (low, high T)) Param {
	return Param{Arg: arg, domain: rangeDomain[T]{arg, bounds}}
}

// RangeParam is NumberParam with constant bounds.
func RangeParam(arg Arg, low, high int) Param {
	return NumberParam(arg, func(*Game, *Move) (int, int) { return low, high })
}

type rangeDomain[T ~int | ~int8] struct {
	arg    Arg
	bounds func(*Game, *Move) (low, high T)
}

func (d rangeDomain[T]) contains(g *Game, m *Move) bool {
	low, high := d.bounds(g, m)
	value := *argField[T](m, d.arg)
	return low <= value && value <= high
}

func (d rangeDomain[T]) enumerateCandidates(g *Game, m *Move) (int, func(int)) {
	low, high := d.bounds(g, m)
	return max(0, int(high-low)+1), func(i int) { *argField[T](m, d.arg) = low + T(i) }
}

// compositeDomain is a domain of list values. Options offers their elements instead of every combination.
type compositeDomain interface {
	listParts(g *Game, m *Move) []any
}

type bitSet[T, S any] interface {
	comparable
	ContainsAll(S) bool
	With(T) S
	List() []T
}

// SubsetParam returns a parameter whose value is a subset of candidates. It may be empty only if the parameter is
// Optional.
func SubsetParam[T any, S bitSet[T, S]](arg Arg, candidates MoveValueFunc[S]) Param {
	return Param{Arg: arg, domain: subsetDomain[T, S]{arg, candidates}}
}

type subsetDomain[T any, S bitSet[T, S]] struct {
	arg        Arg
	candidates MoveValueFunc[S]
}

func (d subsetDomain[T, S]) contains(g *Game, m *Move) bool {
	var empty S
	chosen := *argField[S](m, d.arg)
	return chosen != empty && d.candidates(g, m).ContainsAll(chosen)
}

func (d subsetDomain[T, S]) enumerateCandidates(g *Game, m *Move) (int, func(int)) {
	list := d.candidates(g, m).List()
	return 1<<len(list) - 1, func(i int) {
		var chosen S
		for bit, member := range list {
			if (i+1)>>bit&1 != 0 {
				chosen = chosen.With(member)
			}
		}
		*argField[S](m, d.arg) = chosen
	}
}

func (d subsetDomain[T, S]) listParts(g *Game, m *Move) (parts []any) {
	for _, member := range d.candidates(g, m).List() {
		parts = append(parts, member)
	}
	return parts
}

// PathParam returns the "path" parameter. Its domain contains every nonempty path, so the caller must add a check.
// suggest lists the paths that Options and searches try.
func PathParam(suggest MoveValueFunc[[][]board.Location]) Param {
	return Param{Arg: ArgPath, domain: pathDomain(suggest)}
}

type pathDomain MoveValueFunc[[][]board.Location]

func (pathDomain) contains(_ *Game, m *Move) bool {
	return len(m.Path) > 0 && !slices.Contains(m.Path, 0)
}

func (d pathDomain) enumerateCandidates(g *Game, m *Move) (int, func(int)) {
	paths := d(g, m)
	return len(paths), func(i int) { m.Path = paths[i] }
}

// TextParam returns a free-text parameter of at most maxLength characters. Random and default moves use example.
func TextParam(arg Arg, maxLength int, example string) Param {
	return Param{Arg: arg, domain: textDomain{arg, maxLength, example}}
}

type textDomain struct {
	arg       Arg
	maxLength int
	example   string
}

func (d textDomain) contains(_ *Game, m *Move) bool {
	text := *argField[string](m, d.arg)
	return strings.TrimSpace(text) != "" && utf8.RuneCountInString(text) <= d.maxLength
}

func (d textDomain) enumerateCandidates(_ *Game, m *Move) (int, func(int)) {
	return 1, func(int) { *argField[string](m, d.arg) = d.example }
}

// ClaimParam returns the "claim" parameter. Its domain contains every claim, so the caller must add a check. suggest
// lists the claims that Options and searches try.
func ClaimParam(suggest MoveValueFunc[[]Claim]) Param {
	return Param{Arg: ArgClaim, domain: claimDomain(suggest)}
}

type claimDomain MoveValueFunc[[]Claim]

func (claimDomain) contains(_ *Game, m *Move) bool { return m.Claim != nil }

func (d claimDomain) enumerateCandidates(g *Game, m *Move) (int, func(int)) {
	list := d(g, m)
	return len(list), func(i int) { m.Claim = &list[i] }
}
