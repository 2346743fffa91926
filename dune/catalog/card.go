// Package catalog holds the components of the game as data: factions, leaders, cards and tokens.
package catalog

import "arrakis/dune/enum"

// Card identifies a Treachery card by name. Copies of a card are indistinguishable.
type Card uint8

// CardClass is the kind of card, as printed on it.
type CardClass uint8

// The classes.
const (
	Weapon CardClass = iota + 1
	Defense
	Worthless
	HeroCard
	Special
	numClasses
)

// Harm is a set of the kinds of damage that a weapon deals or a defense blocks.
type Harm uint8

// The kinds of damage.
const (
	ProjectileHarm Harm = 1 << iota
	PoisonHarm
	LasgunHarm      // never blocked
	ArtilleryHarm   // blocked only by a Shield
	PoisonToothHarm // blocked only by Chemistry
	SpecialHarm     // defined by the weapon's own rule
)

// copyCounts holds the number of copies of a card in each card set.
type copyCounts struct{ base, ix, choamRichese, cache, ecazMoritani, secondEdition int }

type cardInfo struct {
	id, name               string
	class                  CardClass
	harmDealt, harmBlocked Harm
	copies                 copyCounts
}

var cardNames = enum.NamesFromRows[Card]("card", cardInfos[:], func(c cardInfo) string { return c.id })

// Name returns the printed name.
func (c Card) Name() string { return cardInfos[c].name }

// Class returns the printed kind.
func (c Card) Class() CardClass { return cardInfos[c].class }

// HarmDealt returns the damage that the card deals when played as a weapon.
func (c Card) HarmDealt() Harm { return cardInfos[c].harmDealt }

// HarmBlocked returns the damage that the card blocks when played as a defense.
func (c Card) HarmBlocked() Harm { return cardInfos[c].harmBlocked }

// maxKaramaCopies is the one limit of HOUSE-41 that exceeds the number printed.
const maxKaramaCopies = 5

// MaxDeckCopies returns the most copies of c that a setting can put in a first-edition deck (HOUSE-41).
func (c Card) MaxDeckCopies() int {
	if c == Karama {
		return maxKaramaCopies
	}
	copies := cardInfos[c].copies
	return copies.base + copies.ix + copies.ecazMoritani
}

// TreacheryDeck returns the cards that a game shuffles into its deck.
func TreacheryDeck(rules Options) Cards {
	return collectCards(func(c cardInfo) int {
		n := c.copies.base
		if rules.Has(IxCards) {
			n += c.copies.ix
		} else if rules.Has(CHOAMRicheseCards) {
			n += c.copies.choamRichese
		}
		if rules.Has(EcazMoritaniCards) {
			n += c.copies.ecazMoritani
		}
		if rules.Has(SecondEdition) {
			n += c.copies.secondEdition
		}
		return n
	})
}

// RicheseCache returns the ten cards of the Richese cache.
func RicheseCache() Cards { return collectCards(func(c cardInfo) int { return c.copies.cache }) }

func collectCards(count func(cardInfo) int) Cards {
	var s Cards
	for c := Card(1); c < NumCards; c++ {
		for range count(cardInfos[c]) {
			s = s.With(c)
		}
	}
	return s
}

func (c Card) String() string { return cardNames.NameOf(c) }

// MarshalText writes the name used in the notation.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the name used in the notation.
func (c *Card) UnmarshalText(name []byte) error { return cardNames.Parse(c, name) }
