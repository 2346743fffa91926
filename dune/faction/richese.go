package faction

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

var (
	giveCardAbility = &engine.Ability{Owner: catalog.Richese, Name: "give-card", Rule: rule.RICH28, PromptTemplate: "{by} give {target} a card"}
	// giftCancelledFlag is set on a card whose gift a Karama has cancelled (RICH-29). The card is secret.
	giftCancelledFlag = engine.Counter{Name: counter.GiftCancelled, Scope: engine.ScopePhase}
	// richeseCards are the ten cards that start in the cache.
	richeseCards = catalog.RicheseCache()
)

// RegisterRichese registers the cache and its auctions, the Black Market, No-Fields and gifts to the ally.
func RegisterRichese(r engine.Registrar) {
	r = r.IfFactionSeated(catalog.Richese)
	registerCacheAuction(r.WithStepPhase(catalog.Bidding))
	registerBlackMarket(r.WithAdvancedPart(catalog.BlackMarketPart).WithStepPhase(catalog.Bidding))
	registerNoFields(r)

	r.RegisterAbilities(giveCardAbility)
	r.RegisterSteps(engine.StepsByName{"gift": giveRicheseCard{}})
	r.RegisterAction[engine.AnyTime](giveRicheseCardAction)
	r.OnNotice("richese", resampleNoFields)

	r = r.WithAdvancedPart(catalog.SpecialKaramaPart)
	r.RegisterSteps(engine.StepsByName{"buy-from-cache": buyFromCache{}})
	r.RegisterAction[engine.AnyTime](richeseKaramaAction)
}

// findGiftableCards returns the Richese cards that may be given to the ally. Any Karama counts as the Richese one once that has left
// the cache.
func findGiftableCards(g *engine.Game, _ *engine.Move) catalog.Cards {
	return g.SpendableCards(catalog.Richese).And(richeseCards.Minus(g.Player(catalog.Richese).Cache))
}

// IsRicheseGift reports whether m offers what RICH-28 lets Richese give: a Richese card, to their ally.
func IsRicheseGift(g *engine.Game, m *engine.Move) bool {
	return m.By == catalog.Richese && m.Target == g.Ally(m.By) && findGiftableCards(g, m).ContainsAll(m.Cards)
}

var giveRicheseCardAction = engine.Action{
	Verb: verb.GiveCards, Label: "Give your ally a Richese card", Rule: rule.RICH28,
	EligibleSeats: engine.OnlyFactionIf(catalog.Richese, func(g *engine.Game) bool {
		player := g.Player(catalog.Richese)
		return player.Ally != 0 && !g.IsDisabled(giveCardAbility) && player.Knowledge.PossibleCards.Intersects(richeseCards)
	}),
	HoldsRequiredPiece: func(g *engine.Game, _ catalog.Faction) bool {
		return g.Player(catalog.Richese).Hand.Intersects(richeseCards) && !findGiftableCards(g, nil).IsEmpty()
	},
	Params: []engine.Param{
		engine.AllyTargetParam.WithPreposition("To").WithRefusal(rule.RICH28, "You may give a card only to your ally.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(g.FreeHandSlotCount(m.Target) > 0, rule.RICH28, "Your ally has no room for another card.")
			}),
		engine.SubsetParam(engine.ArgCards, findGiftableCards).WithLabel("Card").
			WithRefusal(rule.RICH28, "Give one of the ten Richese cards, from your hand.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				if m.Cards.Len() != 1 {
					return engine.Refuse(rule.RICH28, "Give one card at a time.")
				}
				return engine.Require(!g.HasCounter(giftCancelledFlag.WithSubject(m.Cards.First()), catalog.Richese), rule.RICH29, "A Karama has stopped that gift for this phase.")
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		card := m.Cards.First()
		g.QueueSteps(giveCardAbility.NewUse(giveRicheseCard{m.Target, card}, engine.EventParams{Target: m.Target}).
			WithCancelStep(engine.CounterEntry{Counter: giftCancelledFlag.WithSubject(card), Faction: catalog.Richese, Value: 1}))
	},
}

// giveRicheseCard gives Card to the ally. It lapses if the alliance has ended or the ally's hand has filled during the Karama window
// (RICH-29).
type giveRicheseCard struct {
	To   catalog.Faction `json:"to"`
	Card catalog.Card    `json:"card"`
}

func (s giveRicheseCard) Reserve(_ *engine.Game, q engine.ReservedQuery) engine.ReservedQuery {
	if q.Faction == catalog.Richese {
		q.Cards = q.Cards.With(s.Card)
	}
	return q
}

func (s giveRicheseCard) Run(g *engine.Game) {
	if g.Ally(catalog.Richese) == s.To && g.FreeHandSlotCount(s.To) > 0 && g.Player(catalog.Richese).Hand.Has(s.Card) {
		g.TransferCards(catalog.Richese, s.To, s.Card.Set())
		return
	}
	g.EmitEvent(event.Lapsed, rule.RICH29, "The gift of {by} lapses", engine.EventParams{By: catalog.Richese})
}

func (s giveRicheseCard) ValidateFields(*engine.Game) error {
	if s.To == 0 || !richeseCards.Has(s.Card) {
		return fmt.Errorf("to is %q and card is %q, expected a faction and a Richese card", s.To, s.Card)
	}
	return nil
}

const cacheCardPrice = 3

func getCacheCards(g *engine.Game, _ *engine.Move) catalog.Cards {
	return g.Player(catalog.Richese).Cache
}

var richeseKaramaAction = engine.NewSpecialKaramaAction(catalog.Richese, engine.Action{
	Label: "Special Karama: buy a card from your cache", Rule: rule.RICH30,
	EligibleSeats: engine.OnlyFactionIf(catalog.Richese, func(g *engine.Game) bool {
		return g.Phase != catalog.Setup && !g.Player(catalog.Richese).Cache.IsEmpty()
	}),
	Check: func(g *engine.Game, _ *engine.Move) *engine.Refusal {
		return engine.Require(g.SpendableSpice(catalog.Richese) >= cacheCardPrice, rule.RICH30, "You need 3 spice that nothing else relies on.")
	},
	Params: []engine.Param{engine.OneOfParam(engine.ArgCardToTake, getCacheCards).WithLabel("Card").
		WithRefusal(rule.RICH30, "That card is not in your cache.")},
	Preview: func(*engine.Game, *engine.Move) engine.Preview { return engine.Preview{Cost: cacheCardPrice} },
}, func(_ *engine.Game, m *engine.Move) engine.Step { return buyFromCache{m.CardToTake} })

type buyFromCache struct {
	Card catalog.Card `json:"card"`
}

func (s buyFromCache) Run(g *engine.Game) {
	player := g.Player(catalog.Richese)
	if !player.Cache.Has(s.Card) || g.SpendableSpice(catalog.Richese) < cacheCardPrice {
		return
	}
	// Until now every card left the cache face up, so the candidates for this one are public.
	g.AddToHand(catalog.Richese, s.Card, player.Cache, 0)
	player.Cache = player.Cache.Without(s.Card)
	g.EmitEvent(event.Bought, rule.RICH30, "{by} pay {amount} spice for a card from their cache",
		engine.EventParams{By: catalog.Richese, Amount: cacheCardPrice})
	g.EmitPrivateEvent(catalog.Richese.Set(), event.Received, rule.RICH30, "You receive {card}", engine.EventParams{By: catalog.Richese, Card: s.Card})
	g.QueueSteps(g.ChargePrice(catalog.Richese, cacheCardPrice, 0, engine.PaymentForCard))
}
