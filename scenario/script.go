package scenario

import (
	"fmt"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/faction"
	"arrakis/dune/game"
)

// Chance is the outcome of a phase's shuffles and blind draws.
type Chance struct {
	TreacheryShuffle []catalog.Card      `json:"treachery_shuffle,omitzero"`
	SpiceShuffle     []catalog.SpiceCard `json:"spice_shuffle,omitzero"`
	AuctionOrder     []catalog.Card      `json:"auction_order,omitzero"`
	StormCard        catalog.StormCard   `json:"storm_card,omitzero"`

	Leaders    []catalog.Leader  `json:"leaders,omitzero"`
	Cards      []catalog.Card    `json:"cards,omitzero"`
	Traitors   []catalog.Leader  `json:"traitors,omitzero"`
	Skills     []catalog.Skill   `json:"skills,omitzero"`
	NexusCards []catalog.Faction `json:"nexus_cards,omitzero"`
	Tokens     []Token           `json:"tokens,omitzero"`

	Dealt map[catalog.Faction]Deal `json:"dealt,omitzero"`
}

// Deal is what a faction is dealt in setup.
type Deal struct {
	Traitors []catalog.Leader `json:"traitors,omitzero"`
	Cards    []catalog.Card   `json:"cards,omitzero"`
	Skills   []catalog.Skill  `json:"skills,omitzero"`
}

// Token is the name of a Tech, Ambassador, Discovery or Terror token.
type Token string

func (t Token) String() string { return string(t) }

// UnmarshalText returns an error if name is not the name of a token.
func (t *Token) UnmarshalText(name []byte) error {
	*t = Token(enum.NormalizeName(string(name)))
	if new(catalog.TechToken).UnmarshalText(name) != nil && new(catalog.Faction).UnmarshalText(name) != nil &&
		new(catalog.Discovery).UnmarshalText(name) != nil && new(catalog.TerrorToken).UnmarshalText(name) != nil {
		return fmt.Errorf("unknown token %.40q", name)
	}
	return nil
}

// Script is a game.Chance that produces the outcomes in a Chance. Each draw takes the first unused entry that is
// among its candidates, first from the recipient's Deal and then from the list for its kind of draw.
type Script struct {
	// Unscripted lists the kinds of draw that found no entry and took the first candidate.
	Unscripted []string

	unusedEntries map[engine.DrawKind][]string
}

// NewScript returns the script of chance for g, in which no move has been played yet.
func NewScript(chance *Chance, g *game.Game) *Script {
	script := &Script{unusedEntries: map[engine.DrawKind][]string{
		{Name: engine.TreacheryShuffle}:    formatNames(append(chance.listCardsDealtFromTop(g), chance.TreacheryShuffle...)),
		{Name: engine.SpiceShuffle}:        formatNames(chance.SpiceShuffle),
		{Name: engine.AuctionOrderShuffle}: formatNames(chance.AuctionOrder),
		{Name: engine.StormCardDraw}:       formatNames([]catalog.StormCard{chance.StormCard}),
		{Name: engine.LeaderDraw}:          formatNames(chance.Leaders),
		{Name: engine.CardDraw}:            formatNames(chance.Cards),
		{Name: engine.TraitorDraw}:         formatNames(chance.Traitors),
		{Name: engine.SkillDraw}:           formatNames(chance.Skills),
		{Name: engine.NexusDraw}:           formatNames(chance.NexusCards),
		{Name: engine.TokenDraw}:           formatNames(chance.Tokens),
	}}
	for f, deal := range chance.Dealt {
		script.unusedEntries[engine.DrawKind{Name: engine.TraitorDraw, Recipient: f}] = formatNames(deal.Traitors)
		script.unusedEntries[engine.DrawKind{Name: engine.CardDraw, Recipient: f}] = formatNames(deal.Cards)
		script.unusedEntries[engine.DrawKind{Name: engine.SkillDraw, Recipient: f}] = formatNames(deal.Skills)
	}
	return script
}

// listCardsDealtFromTop returns the cards that setup takes off the deck, in order. The Ixians draw everyone's
// first card, and distribute those with one CardDraw for each faction (IX-2).
func (c *Chance) listCardsDealtFromTop(g *game.Game) []catalog.Card {
	cards := slices.Clone(c.Dealt[catalog.Ixians].Cards)
	hasDraw := len(cards) > 0
	for f := range g.OrderFrom(g.Players[0].Faction).All() {
		if dealt := c.Dealt[f].Cards; f != catalog.Ixians {
			if hasDraw {
				dealt = dealt[min(len(dealt), faction.CountStartingDrawCards(g.Engine(), f)):]
			}
			cards = append(cards, dealt...)
		}
	}
	return cards
}

func formatNames[T any](pieces []T) []string {
	list := make([]string, len(pieces))
	for i, piece := range pieces {
		list[i] = fmt.Sprint(piece)
	}
	return list
}

// Pick returns the index of the scripted piece.
func (s *Script) Pick(draw engine.DrawKind, pieces engine.DrawCandidates) int {
	for _, listKey := range []engine.DrawKind{draw, {Name: draw.Name}} {
		for entryIndex, name := range s.unusedEntries[listKey] {
			for i := range pieces.Len() {
				if pieces.Name(i) == name {
					s.unusedEntries[listKey] = slices.Delete(s.unusedEntries[listKey], entryIndex, entryIndex+1)
					return i
				}
			}
		}
	}
	if pieces.Len() > 1 && !slices.Contains(s.Unscripted, draw.Name) {
		s.Unscripted = append(s.Unscripted, draw.Name)
	}
	return 0
}
