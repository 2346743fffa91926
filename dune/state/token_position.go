package state

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/enum"
)

// TokenPosition says where a token is. At most one field is set.
type TokenPosition struct {
	OffBoard  OffBoardPosition
	Holder    catalog.Faction
	Territory board.Territory
	Location  board.Location
}

// OffBoardPosition is the position of a token that is neither on the board nor held by a faction.
type OffBoardPosition uint8

// The positions off the board.
const (
	TokenInSupply OffBoardPosition = iota + 1
	TokenInPool
	TokenUsed
	TokenSpent
	TokenRevealed
)

var offBoardNames = enum.NamesFromList[OffBoardPosition]("place", "supply", "pool", "used", "spent", "revealed")

func (p TokenPosition) String() string {
	return offBoardNames.NameOf(p.OffBoard) + p.Holder.String() + p.Territory.String() + p.Location.String()
}

// MarshalText writes the name used in the notation.
func (p TokenPosition) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the name used in the notation.
func (p *TokenPosition) UnmarshalText(name []byte) error {
	*p = TokenPosition{}
	if offBoardNames.Parse(&p.OffBoard, name) == nil || p.Holder.UnmarshalText(name) == nil ||
		p.Territory.UnmarshalText(name) == nil || p.Location.UnmarshalText(name) == nil {
		return nil
	}
	return fmt.Errorf("unknown token position %.40q", name)
}

// HasAmbassador reports whether owner has an Ambassador token for the faction token (ECAZ-2).
func HasAmbassador(owner, token catalog.Faction) bool {
	return owner.Sheet().HasAmbassadors && catalog.AmbassadorTokens.Has(token)
}
