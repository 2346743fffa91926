package view

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

// Decks is the size of each deck and pile, and the faces that the viewer has seen (SECRET-6, SECRET-10).
type Decks struct {
	*PublicDecks
	NextSpiceCard catalog.SpiceCard `json:"next_spice_card,omitzero" doc:"The top card, if you have seen it."`
	SeenTraitors  catalog.Leaders   `json:"seen_traitors,omitzero" doc:"Traitor cards that you last saw in the deck."`
}

// PublicDecks is what everyone knows of the decks.
type PublicDecks struct {
	TreacheryDeckSize    int           `json:"treachery"`
	LotCount             int           `json:"lots,omitzero" doc:"Dealt for auction and not yet on sale."`
	TreacheryDiscardSize int           `json:"treachery_discard"`
	TopDiscard           catalog.Card  `json:"top_discard,omitzero"`
	KnownDiscards        catalog.Cards `json:"known_discards,omitzero" doc:"Cards that everyone saw go into the pile."`
	PossibleDeckCards    catalog.Cards `json:"may_deck,omitzero" doc:"Cards that could be in the deck or the lots, as far as the whole table knows."`
	RemovedCards         catalog.Cards `json:"treachery_removed,omitzero"`

	SpiceDeckSize    int                         `json:"spice"`
	SpiceDiscard     state.SpicePile             `json:"spice_discard,omitzero" doc:"Top first."`
	SpiceDiscardB    state.SpicePile             `json:"spice_discard_b,omitzero"`
	SpiceAside       state.SpicePile             `json:"spice_aside,omitzero" doc:"Worms set aside on turn 1."`
	SpiceRemoved     enum.Set[catalog.SpiceCard] `json:"spice_removed,omitzero"`
	SandtroutWaiting bool                        `json:"sandtrout_waiting,omitzero"`

	StormDiscards []string `json:"storm_discard,omitzero" doc:"The storm cards that are not in the deck: 1 to 6, zero, dial or next-marker."`

	TraitorDeckSize int              `json:"traitors"`
	SkillDeckSize   int              `json:"skills,omitzero"`
	NexusDeckSize   int              `json:"nexus,omitzero"`
	NexusDiscard    catalog.Factions `json:"nexus_discard,omitzero"`
}

func buildPiles(g *engine.Game) PublicDecks {
	var stormDiscards []string
	for _, card := range g.StormDiscards.List() {
		stormDiscards = append(stormDiscards, card.String())
	}
	return PublicDecks{
		TreacheryDeckSize: g.Deck.Len(), LotCount: g.Lots.Len(), TreacheryDiscardSize: g.Discards.Len(), RemovedCards: g.RemovedCards,
		TopDiscard: g.PublicKnowledge.TopDiscard, KnownDiscards: g.PublicKnowledge.Discards, PossibleDeckCards: g.PublicKnowledge.PossibleDeck,
		SpiceDeckSize: g.SpiceDeck.Len(), SpiceDiscard: g.SpiceDiscardA, SpiceDiscardB: g.SpiceDiscardB, SpiceAside: g.SetAsideSpiceCards,
		SpiceRemoved: g.RemovedSpiceCards, SandtroutWaiting: g.SandtroutWaiting,
		StormDiscards: stormDiscards, TraitorDeckSize: g.TraitorDeck.Len(),
		SkillDeckSize: g.SkillDeck.Len(), NexusDeckSize: g.NexusDeck.Len(), NexusDiscard: g.NexusDiscard,
	}
}

func (v viewer) buildDecks(public *Public) Decks {
	decks := Decks{PublicDecks: &public.piles, SeenTraitors: v.findSightedTraitors(v.faction)}
	if v.isInAudience(v.PublicKnowledge.SpiceCardSeenBy) {
		decks.NextSpiceCard = v.SpiceDeck.Top()
	}
	return decks
}

// DiscoveryToken is a Discovery token on the board or held.
type DiscoveryToken struct {
	Location      board.Location    `json:"at,omitzero"`
	Holder        catalog.Faction   `json:"holder,omitzero"`
	Hiereg        bool              `json:"hiereg,omitzero" doc:"Its back: Hiereg, or else Smuggler."`
	Token         catalog.Discovery `json:"token,omitzero" doc:"Its face, if you have seen it."`
	Revealed      bool              `json:"revealed,omitzero" doc:"It is a location."`
	NewlyRevealed bool              `json:"new,omitzero" doc:"It may be entered before the next storm."`
}

func (v viewer) buildDiscoveryTokens() (tokens []DiscoveryToken) {
	for i, position := range v.DiscoveryPositions {
		if position.Location == 0 && position.Holder == 0 {
			continue
		}
		discovery := catalog.Discovery(i)
		token := DiscoveryToken{Location: position.Location, Holder: position.Holder, Hiereg: discovery.IsHiereg(), Revealed: v.RevealedDiscoveries.Has(discovery), NewlyRevealed: v.NewDiscoveries.Has(discovery)}
		if v.KnowsDiscoveryToken(v.faction, discovery) || v.seesAllSecrets {
			token.Token = discovery
		}
		tokens = append(tokens, token)
	}
	// Sort by location, because the order of the identifiers would reveal the faces.
	slices.SortStableFunc(tokens, func(a, b DiscoveryToken) int { return int(a.Location) - int(b.Location) })
	return tokens
}

// Auction is the sale of one card.
type Auction struct {
	Card      catalog.Card      `json:"card,omitzero" doc:"If you have seen it."`
	Seller    catalog.Faction   `json:"seller,omitzero" doc:"Left out for a lot from the deck."`
	Style     string            `json:"style,omitzero" enum:"once-around,silent" doc:"Left out for an ordinary auction."`
	SeenBy    catalog.Factions  `json:"seen_by,omitzero"`
	Order     []catalog.Faction `json:"order,omitzero" doc:"The rotation, opener first."`
	Passed    catalog.Factions  `json:"passed,omitzero"`
	Bidder    catalog.Faction   `json:"bidder,omitzero"`
	Bid       int               `json:"bid"`
	AllySpice int               `json:"ally_part,omitzero" doc:"What the bidder means its ally to pay. Only the two see it."`
}

func (v viewer) buildAuction() *Auction {
	actual := &v.Auction
	if actual.Card == 0 {
		return nil
	}
	auction := &Auction{Seller: actual.Seller, Style: actual.Style, SeenBy: actual.SeenBy & v.Seated, Order: slices.Collect(actual.Order.All()), Passed: actual.PassedSeats, Bidder: actual.HighBidder, Bid: actual.HighBid}
	if actual.IsFaceUp() || v.isInAudience(actual.SeenBy) {
		auction.Card = actual.Card
	}
	if v.isInAudience(v.Alliance(actual.HighBidder)) {
		auction.AllySpice = actual.AllyAmount
	}
	return auction
}
