package analysis

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
	"arrakis/dune/view"
)

// UnseenCardKind holds the Treachery cards of one kind whose position the viewer does not know.
type UnseenCardKind struct {
	Kind            string           `json:"kind" enum:"projectile-weapon,poison-weapon,other-weapon,projectile-defense,poison-defense,other-defense,worthless,cheap-hero,special"`
	Cards           catalog.Cards    `json:"cards" doc:"With one entry for each copy."`
	PossibleHolders catalog.Factions `json:"holders" doc:"The factions with an unknown card that could be one of these."`
}

// cardKinds lists the kinds of UnseenCardKind. A card belongs to the first one that matches; a harm of 0 matches any.
var cardKinds = []struct {
	name  string
	class catalog.CardClass
	harm  catalog.Harm
}{
	{"projectile-weapon", catalog.Weapon, catalog.ProjectileHarm},
	{"poison-weapon", catalog.Weapon, catalog.PoisonHarm},
	{"other-weapon", catalog.Weapon, 0},
	{"projectile-defense", catalog.Defense, catalog.Shield.HarmBlocked()},
	{"poison-defense", catalog.Defense, catalog.PoisonHarm},
	{"other-defense", catalog.Defense, 0},
	{"worthless", catalog.Worthless, 0},
	{"cheap-hero", catalog.HeroCard, 0},
	{"special", catalog.Special, 0},
}

// handKnowledge is what the viewer knows of one hand.
type handKnowledge struct {
	knownCards   catalog.Cards
	unknownCount int
	// possibleCards holds every copy that an unknown card could be.
	possibleCards catalog.Cards
}

// findUnseenCards returns the Treachery cards whose position the viewer does not know.
func (p *Perspective) findUnseenCards() catalog.Cards {
	g := p.world
	unseen := g.AllCards().Minus(g.PublicKnowledge.Discards).Minus(g.RemovedCards)
	for f := range g.Seated.All() {
		unseen = unseen.Minus(g.KnownCards(p.viewer, f))
	}
	if p.viewer != 0 {
		unseen = unseen.Minus(g.Player(p.viewer).Cache)
	}
	if g.Auction.Card != 0 && !g.Auction.IsInSellerHand {
		unseen = unseen.Minus(view.Build(g, p.viewer).Auction.Card.Set())
	}
	return unseen
}

// describeHand returns what the viewer knows of the hand of holder. unseen is the result of findUnseenCards.
func (p *Perspective) describeHand(holder catalog.Faction, unseen catalog.Cards) handKnowledge {
	player := p.world.Player(holder)
	hand := handKnowledge{knownCards: p.world.KnownCards(p.viewer, holder)}
	hand.unknownCount = player.Hand.Len() - hand.knownCards.Len()
	if hand.unknownCount > 0 {
		hand.possibleCards = unseen.And(player.Knowledge.PossibleCards.WithAllCopies())
	}
	return hand
}

func (p *Perspective) listUnseenCards() []UnseenCardKind {
	unseen := p.findUnseenCards()
	remaining := unseen
	groups := []UnseenCardKind{}
	for _, kind := range cardKinds {
		group := UnseenCardKind{Kind: kind.name}
		for _, card := range remaining.And(kind.class.Cards()).List() {
			harm := card.HarmDealt()
			if kind.class == catalog.Defense {
				harm = card.HarmBlocked()
			}
			if kind.harm == 0 || harm == kind.harm {
				group.Cards = group.Cards.With(card)
			}
		}
		remaining = remaining.Minus(group.Cards)
		group.PossibleHolders = p.world.FactionsWhere(func(player *state.Player) bool {
			return p.describeHand(player.Faction, unseen).possibleCards.Intersects(group.Cards)
		})
		if !group.Cards.IsEmpty() {
			groups = append(groups, group)
		}
	}
	return groups
}

// SpiceDeck describes the cards that the next spice blow is drawn from.
type SpiceDeck struct {
	Cards      []catalog.SpiceCard `json:"cards" doc:"In no meaningful order. If the deck is empty, those that will be shuffled into it."`
	WormChance float64             `json:"worm_chance" doc:"That the next card is a worm. It is 0 or 1 if you have seen that card."`
}

func (p *Perspective) describeSpiceDeck() SpiceDeck {
	g := p.world.Clone()
	isTopCardSeen := g.SpiceDeck.Len() > 0 && g.PublicKnowledge.SpiceCardSeenBy.Has(p.viewer)
	topCard := phase.TakeTopSpiceCard(withChance(g, engine.NoChance{}))
	cards := append(g.SpiceDeck.List(), topCard)
	slices.Sort(cards)
	candidates := cards
	if isTopCardSeen {
		candidates = []catalog.SpiceCard{topCard}
	}
	wormCount := 0
	for _, card := range candidates {
		if card.IsWorm() {
			wormCount++
		}
	}
	return SpiceDeck{Cards: cards, WormChance: float64(wormCount) / float64(len(candidates))}
}

// TraitorCard says who holds or could hold the Traitor card of a leader.
type TraitorCard struct {
	Leader          catalog.Leader   `json:"leader"`
	PossibleHolders catalog.Factions `json:"holders" doc:"As a traitor or as a Face Dancer."`
	IsRevealed      bool             `json:"revealed,omitzero" doc:"Its holder has revealed it."`
	LastSeenWith    catalog.Faction  `json:"seen_with,omitzero" doc:"The faction in whose hand you last saw it."`
	WasSeenInDeck   bool             `json:"seen_in_deck,omitzero" doc:"You last saw it in the deck, so it is held only if it has been drawn since."`
}

func (p *Perspective) listPossibleTraitors() []TraitorCard {
	g := p.world
	hiddenCards := g.TraitorDeck
	var hiddenHolders catalog.Factions
	var revealedBy, sightings [catalog.NumLeaders]catalog.Faction
	for f := range g.Seated.Without(p.viewer).All() {
		player := g.Player(f)
		held := player.Traitors.Or(player.FaceDancers)
		revealed := held.And(player.RevealedTraitors.Or(player.RevealedFaceDancers).Or(player.Assassinated))
		for leader := range revealed.All() {
			revealedBy[leader] = f
		}
		if held != revealed {
			hiddenCards, hiddenHolders = hiddenCards.Or(held.Minus(revealed)), hiddenHolders.With(f)
		}
	}
	if p.viewer != 0 {
		sightings = g.Player(p.viewer).Knowledge.TraitorSightings
	}
	cards := []TraitorCard{}
	for leader := range g.AllTraitors().All() {
		switch {
		case revealedBy[leader] != 0:
			cards = append(cards, TraitorCard{Leader: leader, PossibleHolders: revealedBy[leader].Set(), IsRevealed: true})
		case hiddenCards.Has(leader) && hiddenHolders != 0:
			cards = append(cards, TraitorCard{
				Leader: leader, PossibleHolders: hiddenHolders,
				LastSeenWith: (sightings[leader].Set() & hiddenHolders).First(), WasSeenInDeck: p.viewer != 0 && sightings[leader] == p.viewer,
			})
		}
	}
	return cards
}
