package faction

import (
	"errors"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// The Ixian abilities over Treachery cards that a Karama can cancel.
var (
	AuctionDrawAbility = &engine.Ability{
		Owner: catalog.Ixians, Name: "auction-draw", Rule: rule.IX26, PromptTemplate: "{target} are about to see the cards for auction",
	}
	TechnologyAbility = &engine.Ability{
		Owner: catalog.Ixians, Name: "technology", Rule: rule.IX27, PromptTemplate: "{by} swap a card of theirs for the one for sale",
	}
	replaceCardAbility = &engine.Ability{
		Owner: catalog.Ixians, Name: "replace-card", Rule: rule.IX28, PromptTemplate: "{by} let {target} replace the card just bought",
	}
)

func registerStartingCardChoice(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"first-pick": chooseStartingCard{}})
	r.BeforeStep("first-pick", func(g *engine.Game, _ phase.DealCards) {
		g.EmitPrivateEvent(catalog.Ixians.Set(), event.CardsSeen, rule.IX2, "The starting cards are {cards}",
			engine.EventParams{By: catalog.Ixians, Cards: getStartingCards(g, nil)})
		g.QueueSteps(chooseStartingCard{})
	})
	r.RegisterAction[chooseStartingCard](engine.Action{
		Verb: verb.KeepCard, Label: "Keep a card", Rule: rule.IX2,
		Params: []engine.Param{engine.OneOfParam(engine.ArgCard, getStartingCards).WithLabel("Card").
			WithRefusal(rule.IX2, "That is not one of the starting cards.")},
		Execute: dealStartingCards,
	})
}

// chooseStartingCard lets the Ixians keep one of the top cards of the deck, of which there is one for each seat (IX-2).
type chooseStartingCard struct{ engine.NoOpStep }

func (chooseStartingCard) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Ixians.Set()}
}

func (chooseStartingCard) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IX2, Text: "Keep one of the starting cards; the others are dealt at random"}
}

// StartingDrawQuery computes how many of the starting cards of Faction come from the draw that the Ixians see (IX-2).
type StartingDrawQuery struct {
	Faction   catalog.Faction
	CardCount int
}

func (StartingDrawQuery) QueryID() query.ID { return query.StartingDraw }

// CountStartingDrawCards returns how many of the starting cards of f come from the draw that the Ixians see.
func CountStartingDrawCards(g *engine.Game, f catalog.Faction) int {
	return g.EvaluateQuery(StartingDrawQuery{f, 1}).CardCount
}

func getStartingCards(g *engine.Game, _ *engine.Move) catalog.Cards { return GetStartingDraw(g) }

// GetStartingDraw returns the cards from which the Ixians choose their first one.
func GetStartingDraw(g *engine.Game) catalog.Cards {
	cardCount := 0
	for f := range g.Seated.All() {
		cardCount += CountStartingDrawCards(g, f)
	}
	return catalog.CardsOf(g.Deck.List()[:min(cardCount, g.Deck.Len())]...)
}

func dealStartingCards(g *engine.Game, m *engine.Move) {
	remaining := getStartingCards(g, m).Without(m.Card)
	for player := range g.AllPlayers() {
		for range CountStartingDrawCards(g, player.Faction) {
			card := m.Card
			if player.Faction != catalog.Ixians {
				card = g.PickRandom(engine.DrawKind{Name: engine.CardDraw, Recipient: player.Faction}, remaining.List())
				remaining = remaining.Without(card)
			}
			g.Deck.Pop()
			g.AddToHand(player.Faction, card, g.PublicKnowledge.PossibleDeck, 0)
			g.EmitPrivateEvent(player.Faction.Set(), event.Received, rule.IX2, "You receive {card}", engine.EventParams{By: player.Faction, Card: card})
		}
	}
}

// LotInspectorQuery computes which faction sees the cards drawn for auction, and returns one to the deck (IX-3).
type LotInspectorQuery struct{ Faction catalog.Faction }

func (LotInspectorQuery) QueryID() query.ID { return query.LotInspector }

func registerAuctionDraw(r engine.Registrar) {
	r.RegisterAbilities(AuctionDrawAbility)
	r.RegisterSteps(engine.StepsByName{"auction-draw": previewAuctionCards{}, "return-lot": chooseLotToReturn{}})
	r.BeforeStep("auction-draw", queueAuctionDraw)
	r.RegisterAction[chooseLotToReturn](engine.Action{
		Verb: verb.ReturnCard, Label: "Put a card back in the deck", Rule: rule.IX3,
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgCard, getDrawnLots).WithLabel("Card").WithRefusal(rule.IX3, "That is not one of the cards drawn."),
			engine.WordParam(engine.ArgOption, "top", "bottom").WithLabel("Where"),
		},
		Execute: returnLotToDeck,
	})
}

// queueAuctionDraw opens a Karama window only if the Ixians make the draw themselves (HOME-57).
func queueAuctionDraw(g *engine.Game, deal phase.DealLots) {
	if deal.Count <= 0 {
		return
	}
	by := g.EvaluateQuery(LotInspectorQuery{catalog.Ixians}).Faction
	draw := AuctionDrawAbility.NewUse(previewAuctionCards{By: by}, engine.EventParams{Target: by})
	if by == catalog.Ixians {
		g.QueueSteps(draw)
	} else {
		draw.Run(g)
	}
}

func getDrawnLots(g *engine.Game, _ *engine.Move) catalog.Cards {
	return catalog.CardsOf(g.Lots.List()...)
}

// previewAuctionCards draws one card more than the pending deal needs, and shows them all to By.
type previewAuctionCards struct {
	By catalog.Faction `json:"by" game:"required"`
}

func (s previewAuctionCards) Run(g *engine.Game) {
	deal, _ := g.Pending[phase.DealLots]()
	for range deal.Count + 1 {
		if card := g.TakeTopCard(); card != 0 {
			g.Lots.PushBottom(card)
		}
	}
	if g.Lots.Len() > 0 {
		g.EmitPrivateEvent(s.By.Set(), event.CardsSeen, rule.IX3, "The cards drawn for auction are {cards}",
			engine.EventParams{By: s.By, Cards: getDrawnLots(g, nil)})
	}
	if g.Lots.Len() > max(0, deal.Count) {
		g.QueueSteps(chooseLotToReturn{By: s.By})
	}
}

// chooseLotToReturn makes By return one of the drawn cards to the top or the bottom of the deck (IX-3).
type chooseLotToReturn struct {
	engine.NoOpStep
	By catalog.Faction `json:"by" game:"required"`
}

func (s chooseLotToReturn) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.By.Set()}
}

func (chooseLotToReturn) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IX3, Text: "Put one of the cards drawn on top of the deck, or under it"}
}

func (chooseLotToReturn) ValidateFields(g *engine.Game) error {
	if g.Lots.Len() == 0 {
		return errors.New("lots is empty, expected the cards drawn for auction")
	}
	return nil
}

func returnLotToDeck(g *engine.Game, m *engine.Move) {
	g.Lots = enum.PileOf(g.Shuffle(engine.AuctionOrderShuffle, getDrawnLots(g, m).Without(m.Card).List())...)
	if m.Option == "top" {
		g.Deck.Push(m.Card)
	} else {
		g.Deck.PushBottom(m.Card)
	}
	params := engine.EventParams{By: m.By, Word: m.Option}
	g.EmitEvent(event.LotReturned, rule.IX3, "{by} put a card at the {word} of the deck", params)
	params.Card = m.Card
	g.EmitPrivateEvent(m.By.Set(), event.ReturnedNamed, rule.IX3, "The card at the {word} of the deck is {card}", params)
}

var technologyUsedFlag = engine.Counter{Name: counter.TechnologyUsed, Scope: engine.ScopePhase}

func registerTechnology(r engine.Registrar) {
	r.RegisterAbilities(TechnologyAbility)
	r.RegisterSteps(engine.StepsByName{"technology": offerLotSwap{}, "swap-lot": swapLot{}})
	r.BeforeStep("technology", func(g *engine.Game, _ phase.StartAuction) {
		if g.Auction.Seller == 0 && !g.HasCounter(technologyUsedFlag, catalog.Ixians) {
			g.QueueSteps(offerLotSwap{})
		}
	})
	r.RegisterAction[offerLotSwap](engine.Action{
		Verb: verb.SwapCard, Label: "Swap a card for the one for sale", Rule: rule.IX5,
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgCard, engine.SpendableHand).
				WithLabel("Give up").WithRefusal(rule.IX6, "Offer a card from your hand."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.SetFlag(technologyUsedFlag, catalog.Ixians)
			g.QueueSteps(TechnologyAbility.NewUse(swapLot{m.Card}, engine.EventParams{}))
		},
	})
}

// offerLotSwap lets the Ixians swap a card in their hand for the card for sale (IX-5).
type offerLotSwap struct{ engine.NoOpStep }

func (offerLotSwap) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Player(catalog.Ixians).Hand.IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Ixians.Set()}
}

func (offerLotSwap) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IX5, Text: "Take this card unseen, and auction one of yours instead?"}
}

type swapLot struct {
	Card catalog.Card `json:"card"`
}

func (s swapLot) Run(g *engine.Game) {
	if !g.SpendableCards(catalog.Ixians).Has(s.Card) || g.Auction.Card == 0 {
		return
	}
	lot := g.Auction.Card
	possibleCards := g.PublicKnowledge.PossibleDeck
	g.PublicKnowledge.PossibleDeck = g.PublicKnowledge.PossibleDeck.Or(g.RemoveFromHand(catalog.Ixians, s.Card.Set(), 0))
	g.AddToHand(catalog.Ixians, lot, possibleCards, 0)
	g.Auction.Card, g.Auction.SeenBy = s.Card, catalog.Ixians.Set()
	g.EmitEvent(event.LotSwapped, rule.IX5, TechnologyAbility.PromptTemplate, engine.EventParams{By: catalog.Ixians})
	g.EmitPrivateEvent(catalog.Ixians.Set(), event.Received, rule.IX5, "You receive {card}", engine.EventParams{By: catalog.Ixians, Card: lot})
}

func registerCardReplacement(r engine.Registrar) {
	r.RegisterAbilities(replaceCardAbility)
	r.RegisterSteps(engine.StepsByName{"may-replace": offerCardReplacement{}})
	r.BeforeStep("replace-card", func(g *engine.Game, s phase.CardDelivered) {
		// Only a cache card is sold face up (IX-8).
		if s.Buyer == g.Ally(catalog.Ixians) && !s.Public && !g.IsDisabled(replaceCardAbility) {
			g.QueueSteps(offerCardReplacement{Buyer: s.Buyer, Card: s.Card})
		}
	})
	r.RegisterAction[offerCardReplacement](engine.Action{
		Verb: verb.ReplaceCard, Label: "Discard it and draw another", Rule: rule.IX7,
		Execute: func(g *engine.Game, m *engine.Move) {
			g.QueueSteps(replaceCardAbility.NewUse(ReplacePurchasedCard{Buyer: m.By, Card: g.MustPending[offerCardReplacement]().Card}, engine.EventParams{Target: m.By}))
		},
	})
}

// offerCardReplacement lets Buyer, the ally of the Ixians, replace the Card that it has just bought (IX-7).
type offerCardReplacement struct {
	engine.NoOpStep
	Buyer catalog.Faction `json:"buyer" game:"required"`
	Card  catalog.Card    `json:"card"`
}

func (s offerCardReplacement) Reserve(_ *engine.Game, q engine.ReservedQuery) engine.ReservedQuery {
	if q.Faction == s.Buyer {
		q.Cards = q.Cards.With(s.Card)
	}
	return q
}

func (s offerCardReplacement) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: s.Buyer.Set()}
}

func (offerCardReplacement) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IX7, Text: "Keep the card that you bought, or replace it from the deck?", DeclineLabel: "Keep it"}
}

// ReplacePurchasedCard discards the Card that Buyer has just bought, and draws another (DISCARD-26).
type ReplacePurchasedCard struct {
	Buyer  catalog.Faction `json:"buyer" game:"required"`
	Card   catalog.Card    `json:"card"`
	Public bool            `json:"public"` // the card was auctioned face up
}

// Run queues the discard before the draw, so that a reshuffle includes the card.
func (s ReplacePurchasedCard) Run(g *engine.Game) {
	if g.Player(s.Buyer).Hand.Has(s.Card) {
		g.QueueSteps(engine.Discard{Batch: []engine.DiscardEntry{{From: s.Buyer, Cards: s.Card.Set(), IsFaceDown: !s.Public}}}, engine.DrawCard{To: s.Buyer})
	}
}
