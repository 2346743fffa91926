package engine

import (
	"encoding"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// AllyTargetParam is a "target" parameter whose only candidate is the mover's ally.
var AllyTargetParam = OneOfParam(ArgTarget, func(g *Game, m *Move) catalog.Factions { return g.Ally(m.By).Set() })

// OtherFactions is the MoveValueFunc of the seated factions other than the mover.
func OtherFactions(g *Game, m *Move) catalog.Factions { return g.Seated.Without(m.By) }

// SpendableHand is the MoveValueFunc of the cards that the mover may spend.
func SpendableHand(g *Game, m *Move) catalog.Cards { return g.SpendableCards(m.By) }

// PieceParam returns a parameter whose value is the name of one of candidates, which are tokens or cards. ParsePiece
// converts the value back.
func PieceParam[T namedID](arg Arg, candidates MoveValueFunc[enum.Set[T]]) Param {
	return OneOfParam(arg, func(g *Game, m *Move) pieceNames[T] { return pieceNames[T](candidates(g, m)) })
}

type pieceNames[T namedID] enum.Set[T]

func (p pieceNames[T]) Has(name string) bool { return findPieceByName(name, enum.Set[T](p)) != 0 }

func (p pieceNames[T]) List() (names []string) {
	for piece := range enum.Set[T](p).All() {
		names = append(names, piece.String())
	}
	return names
}

// ParsePiece returns the piece called name, or the zero value.
func ParsePiece[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](name string) (piece T) {
	_ = P(&piece).UnmarshalText([]byte(name)) // an unknown name leaves piece zero
	return piece
}

func findPieceByName[T namedID](name string, among enum.Set[T]) enum.Set[T] {
	for s := range among.All() {
		if name == s.String() {
			return enum.SetOf(s)
		}
	}
	return 0
}
