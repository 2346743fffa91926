package catalog

import (
	"encoding/json"
	"fmt"
	"strconv"

	"arrakis/dune/enum"
)

// StormCard identifies a card of the Storm deck. The values 1 to 6 are the cards that move the storm that far.
type StormCard uint8

const maxStormCardDistance = 6

// The storm cards without a number (SE-10).
const (
	ZeroStormCard StormCard = iota + maxStormCardDistance + 1
	DialStormCard
	NextMarkerStormCard
)

var stormCardNames = enum.NamesFromList[StormCard]("storm card", "1", "2", "3", "4", "5", "6", "zero", "dial", "next-marker")

// Distance returns the number on the card, or 0 if it has none.
func (c StormCard) Distance() int {
	if c > maxStormCardDistance {
		return 0
	}
	return int(c)
}

func (c StormCard) String() string { return stormCardNames.NameOf(c) }

// UnmarshalText reads the name of a card.
func (c *StormCard) UnmarshalText(name []byte) error { return stormCardNames.Parse(c, name) }

// MarshalJSON writes the number of a card that has one, and otherwise its name.
func (c StormCard) MarshalJSON() ([]byte, error) {
	if c > maxStormCardDistance {
		return json.Marshal(c.String())
	}
	return strconv.AppendInt(nil, int64(c), 10), nil
}

// UnmarshalJSON reads a number or a name.
func (c *StormCard) UnmarshalJSON(data []byte) error {
	var name string
	if json.Unmarshal(data, &name) == nil {
		return c.UnmarshalText([]byte(name))
	}
	var distance int
	if json.Unmarshal(data, &distance) != nil || distance < 0 || distance > maxStormCardDistance {
		return fmt.Errorf("%.40s is neither a number from 0 to %d nor the name of a storm card", data, maxStormCardDistance)
	}
	*c = StormCard(distance)
	return nil
}

// StormCards is a set of storm cards. It is a type of its own because its JSON form mixes numbers and names.
type StormCards enum.Set[StormCard]

// StormCardsOf returns the set of cards.
func StormCardsOf(cards ...StormCard) StormCards { return StormCards(enum.SetOf(cards...)) }

// List returns the cards, those with a number first.
func (s StormCards) List() []StormCard { return enum.Set[StormCard](s).List() }

// MarshalJSON writes a list.
func (s StormCards) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list without repeats.
func (s *StormCards) UnmarshalJSON(data []byte) error {
	var cards []StormCard
	if err := json.Unmarshal(data, &cards); err != nil {
		return fmt.Errorf("expected a list of storm cards: %w", err)
	}
	var set enum.Set[StormCard]
	for _, card := range cards {
		if err := set.AddID(byte(card)); err != nil {
			return err
		}
	}
	*s = StormCards(set)
	return nil
}
