package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"arrakis/dune/catalog"
)

// Chance decides every random draw. It is passed with each move and never stored.
type Chance interface {
	// Pick returns the index of one of pieces.
	Pick(draw DrawKind, pieces DrawCandidates) int
}

// DrawKind identifies a random draw, so that a scenario can script its result.
type DrawKind struct {
	Name      string          // one of the constants below, which are the keys of a scenario's chance
	Recipient catalog.Faction // the faction that is dealt the piece during setup
}

// The values of DrawKind.Name.
const (
	TreacheryShuffle    = "treachery_shuffle"
	SpiceShuffle        = "spice_shuffle"
	AuctionOrderShuffle = "auction_order"
	StormCardDraw       = "storm_card"
	LeaderDraw          = "leaders"
	CardDraw            = "cards"
	TraitorDraw         = "traitors"
	SkillDraw           = "skills"
	NexusDraw           = "nexus_cards"
	TokenDraw           = "tokens"
	SeatDraw            = "seats"
)

// DrawCandidates lists the possible results of a draw.
type DrawCandidates interface {
	Len() int
	Name(i int) string
}

type candidateList[T any] []T

func (c *candidateList[T]) Len() int          { return len(*c) }
func (c *candidateList[T]) Name(i int) string { return fmt.Sprint((*c)[i]) }

// Dice returns a uniform Chance that reads from source: a cryptographic one at a table, a seeded one in simulations.
func Dice(source rand.Source) Chance { return randomChance{rand.New(source)} }

type randomChance struct{ *rand.Rand }

func (c randomChance) Pick(_ DrawKind, candidates DrawCandidates) int {
	return c.IntN(candidates.Len())
}

// NoChance is a Chance that always picks the first candidate. Lookahead uses it.
type NoChance struct{}

// Pick returns 0.
func (NoChance) Pick(DrawKind, DrawCandidates) int { return 0 }

// PickRandom returns a random element of candidates, or the zero value if there is none.
func (g *Game) PickRandom[T any](draw DrawKind, candidates []T) (piece T) {
	if len(candidates) == 0 {
		return piece
	}
	return candidates[g.chance.Pick(draw, (*candidateList[T])(&candidates))]
}

// Shuffle returns a copy of list in random order. drawName is a value of DrawKind.Name.
func (g *Game) Shuffle[T any](drawName string, list []T) []T {
	return ShuffleWith(g.chance, drawName, list)
}

// ShuffleWith is Game.Shuffle for callers that have no game yet.
func ShuffleWith[T any](chance Chance, drawName string, list []T) []T {
	list = slices.Clone(list)
	rest := new(candidateList[T])
	for i := range list {
		*rest = list[i:]
		j := i + chance.Pick(DrawKind{Name: drawName}, rest)
		list[i], list[j] = list[j], list[i]
	}
	return list
}
