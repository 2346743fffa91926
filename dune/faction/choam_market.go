package faction

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var (
	sellCardAbility  = &engine.Ability{Owner: catalog.CHOAM, Name: "sell-card", Rule: rule.CHOAM8, PromptTemplate: "{by} sell {card} for {amount} spice"}
	tradeCardAbility = &engine.Ability{
		Owner: catalog.CHOAM, Name: "trade-card", Rule: rule.CHOAM11, PromptTemplate: "{by} trade a card with {target}", CancelScope: engine.ScopePhase,
	}
	// saleCancelledFlag is set on a card whose sale a Karama has cancelled (CHOAM-10).
	saleCancelledFlag = engine.Counter{Name: counter.SaleCancelled, Scope: engine.ScopePhase}
)

func registerMarket(r engine.Registrar) {
	r.RegisterAbilities(sellCardAbility, tradeCardAbility)
	r.RegisterSteps(engine.StepsByName{
		"market": openMarket{}, "sale": completeSale{}, "trade-offer": answerTradeOffer{}, "confirm-trade": confirmTrade{}, "trade": completeTrade{},
	})
	r.BeforeStep("market", func(g *engine.Game, _ phase.PhaseEnding) { g.QueueSteps(openMarket{}) })
	r.RegisterAction[openMarket](sellCardAction, offerTradeAction)
	r.RegisterAction[answerTradeOffer](answerTradeAction)
	r.RegisterAction[confirmTrade](engine.Action{
		Verb: verb.ConfirmTrade, Label: "Make the trade", Rule: rule.CHOAM11,
		Execute: func(g *engine.Game, _ *engine.Move) {
			g.QueueSteps(tradeCardAbility.NewUse(completeTrade(g.MustPending[confirmTrade]()), engine.EventParams{Target: g.Ally(catalog.CHOAM)}))
		},
	})
	r.ModifyQuery("open-trade", addTradeEffects)
}

// openMarket is the decision at the end of every phase at which CHOAM sell cards or trade with their ally (CHOAM-7).
type openMarket struct{ engine.NoOpStep }

func (openMarket) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional}
}

func (openMarket) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.CHOAM7, Text: "The market is open: sell Worthless cards and duplicates, or trade with an ally", DeclineLabel: "Done"}
}

var cheapHeroCards = catalog.HeroCard.Cards()

// findDuplicate returns another card in hand that counts as a duplicate of card, or 0 (CHOAM-9).
func findDuplicate(card catalog.Card, hand catalog.Cards) catalog.Card {
	copies := card.Copies()
	if cheapHeroCards.Has(card) {
		copies = cheapHeroCards
	}
	return hand.Without(card).And(copies).First()
}

// GetSalePrice returns the spice that CHOAM earn by selling card from hand, or 0 if it cannot be sold.
func GetSalePrice(card catalog.Card, hand catalog.Cards) int {
	switch {
	case card.Class() == catalog.Worthless:
		return 2
	case findDuplicate(card, hand) != 0:
		return 3
	}
	return 0
}

// mayHoldSellableCard reports, from public knowledge only, whether CHOAM could hold a Worthless card or a duplicate.
func mayHoldSellableCard(g *engine.Game) bool {
	player := g.Player(catalog.CHOAM)
	if player.Knowledge.RevealedCards.Len() < player.Hand.Len() {
		return player.Hand.Len() > 1 || player.Knowledge.PossibleCards.Intersects(catalog.Worthless.Cards())
	}
	for card := range player.Hand.All() {
		if GetSalePrice(card, player.Hand) > 0 {
			return true
		}
	}
	return false
}

var (
	unsellableCardRefusal = engine.Refuse(rule.CHOAM8, "Only a Worthless card, or one of two cards with the same name, can be sold.")
	saleCancelledRefusal  = engine.Refuse(rule.CHOAM10, "A Karama has stopped the sale of that card for this phase.")
)

var sellCardAction = engine.Action{
	Verb: verb.SellCard, Label: "Sell a card", Rule: rule.CHOAM8, KeepsDecisionOpen: true,
	EligibleSeats: engine.OnlyFactionIf(catalog.CHOAM, func(g *engine.Game) bool { return mayHoldSellableCard(g) && !g.IsDisabled(sellCardAbility) }),
	Params: []engine.Param{
		newSpendableCardParam(rule.CHOAM8).WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
			switch hand := g.Player(catalog.CHOAM).Hand; {
			case GetSalePrice(m.Card, hand) == 0:
				return unsellableCardRefusal
			case g.HasCounter(saleCancelledFlag.WithSubject(m.Card), catalog.CHOAM), g.HasCounter(saleCancelledFlag.WithSubject(findDuplicate(m.Card, hand)), catalog.CHOAM):
				return saleCancelledRefusal
			}
			return nil
		}),
	},
	Preview: func(g *engine.Game, m *engine.Move) engine.Preview {
		return engine.NewIncomePreview(rule.CHOAM8, GetSalePrice(m.Card, g.Player(catalog.CHOAM).Hand))
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		hand := g.Player(catalog.CHOAM).Hand
		shown := m.Card.Set().With(findDuplicate(m.Card, hand))
		g.RecordCardsSeen(catalog.CHOAM, shown, state.Everyone)
		g.EmitEvent(event.SaleAnnounced, rule.CHOAM10, "{by} show {cards} for a sale", engine.EventParams{By: catalog.CHOAM, Cards: shown})
		g.QueueSteps(sellCardAbility.NewUse(completeSale{m.Card}, engine.EventParams{Card: m.Card, Amount: GetSalePrice(m.Card, hand)}).
			WithCancelStep(engine.CounterEntry{Counter: saleCancelledFlag.WithSubject(m.Card), Faction: catalog.CHOAM, Value: 1}))
	},
}

// completeSale pays for Card and discards it. The sale lapses if the card or its duplicate has left the hand (CHOAM-10).
type completeSale struct {
	Card catalog.Card `json:"card"`
}

func (s completeSale) Run(g *engine.Game) {
	hand := g.Player(catalog.CHOAM).Hand
	if price := GetSalePrice(s.Card, hand); price > 0 && hand.Has(s.Card) {
		g.EarnSpice(catalog.CHOAM, price, rule.CHOAM8, "{by} earn {amount} spice from the sale")
		g.QueueSteps(engine.DiscardFaceUp(catalog.CHOAM, s.Card.Set()))
		return
	}
	g.EmitEvent(event.Lapsed, rule.CHOAM10, "The sale of {card} lapses", engine.EventParams{By: catalog.CHOAM, Card: s.Card})
}

var offerTradeAction = engine.Action{
	Verb: verb.TradeCard, Label: "Offer your ally a card", Rule: rule.CHOAM11, KeepsDecisionOpen: true,
	EligibleSeats: engine.OnlyFactionIf(catalog.CHOAM, func(g *engine.Game) bool {
		player := g.Player(catalog.CHOAM)
		return player.Ally != 0 && !player.Traded && !player.Hand.IsEmpty() && !g.Player(player.Ally).Hand.IsEmpty() && !g.IsCancelled(tradeCardAbility)
	}),
	Params: []engine.Param{newSpendableCardParam(rule.CHOAM11)},
	Execute: func(g *engine.Game, m *engine.Move) {
		showOfferedCard(g, m)
		g.QueueSteps(answerTradeOffer{Offered: m.Card})
	},
}

const tradeOfferText = "{by} offer {card} in trade"

func showOfferedCard(g *engine.Game, m *engine.Move) {
	g.RecordCardsSeen(m.By, m.Card.Set(), g.Ally(m.By).Set())
	g.EmitPrivateEvent(g.Alliance(catalog.CHOAM), event.TradeOffered, rule.CHOAM11, tradeOfferText, engine.EventParams{By: m.By, Card: m.Card})
}

// addTradeEffects lists the cards of a pending trade for the two allies.
func addTradeEffects(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
	trade, _ := g.Pending[confirmTrade]()
	if offer, ok := g.Pending[answerTradeOffer](); ok {
		trade.Offered = offer.Offered
	}
	for _, params := range [...]engine.EventParams{{By: catalog.CHOAM, Card: trade.Offered}, {By: g.Ally(catalog.CHOAM), Card: trade.Returned}} {
		if params.Card != 0 {
			q = q.AddPrivateEffect(g.Alliance(catalog.CHOAM), event.TradeOffered, rule.CHOAM11, tradeOfferText, params)
		}
	}
	return q
}

// answerTradeOffer waits for the ally to name a card in return.
type answerTradeOffer struct {
	engine.NoOpStep
	Offered catalog.Card `json:"offered"`
}

func (answerTradeOffer) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: g.Ally(catalog.CHOAM).Set()}
}

func (answerTradeOffer) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.CHOAM11, Text: "{by} offer you a card. Name one in return, or decline", DeclineLabel: "Decline", By: catalog.CHOAM}
}

var answerTradeAction = engine.Action{
	Verb: verb.TradeCard, Label: "Offer a card in return", Rule: rule.CHOAM11, Params: []engine.Param{newSpendableCardParam(rule.CHOAM11)},
	Execute: func(g *engine.Game, m *engine.Move) {
		showOfferedCard(g, m)
		g.QueueSteps(confirmTrade{g.MustPending[answerTradeOffer]().Offered, m.Card})
	},
}

// confirmTrade lets CHOAM accept or decline the card that the ally offers in return.
type confirmTrade completeTrade

func (confirmTrade) Run(*engine.Game) {}

func (confirmTrade) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.CHOAM.Set()}
}

func (confirmTrade) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.CHOAM11, Text: "{target} have named a card in return. Make the trade?", Target: g.Ally(catalog.CHOAM)}
}

// completeTrade swaps two cards, if both are still held.
type completeTrade struct {
	Offered  catalog.Card `json:"offered"`
	Returned catalog.Card `json:"returned"`
}

func (s completeTrade) Run(g *engine.Game) {
	ally := g.Ally(catalog.CHOAM)
	if ally == 0 || !g.SpendableCards(catalog.CHOAM).Has(s.Offered) || !g.SpendableCards(ally).Has(s.Returned) {
		g.EmitEvent(event.Lapsed, rule.CHOAM11, "The trade of {by} lapses", engine.EventParams{By: catalog.CHOAM})
		return
	}
	g.Player(catalog.CHOAM).Traded = true
	g.TransferCards(catalog.CHOAM, ally, s.Offered.Set())
	g.TransferCards(ally, catalog.CHOAM, s.Returned.Set())
}
