package faction

import (
	"cmp"
	"errors"
	"slices"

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
	cacheAuctionAbility = &engine.Ability{
		Owner: catalog.Richese, Name: "cache-auction", Rule: rule.RICH6, PromptTemplate: "{by} will auction a card from their cache {word}",
	}
	blackMarketAbility = &engine.Ability{Owner: catalog.Richese, Name: "black-market", Rule: rule.RICH14, PromptTemplate: "{by} offer a card on the Black Market"}
	// cacheAuctionLastFlag is set while the cache auction is due after the ordinary auctions (RICH-4).
	cacheAuctionLastFlag = engine.Counter{Name: counter.CacheLast, Scope: engine.ScopePhase}
)

func registerCacheAuction(r engine.Registrar) {
	r.RegisterAbilities(cacheAuctionAbility)
	r.RegisterSteps(engine.StepsByName{
		"announce-cache":  announceCacheAuction{},
		"cache-announced": scheduleCacheAuction{},
		"auction-cache":   CacheAuction{},
		"unsold-cache":    resolveUnsoldCacheCard{},
	})
	r.ShowCounter(cacheAuctionLastFlag, event.CacheLast, rule.RICH4, "{by} will auction a card from their cache last")
	r.BeforeStep("announce-cache", func(g *engine.Game, _ phase.DealLots) {
		if phase.EligibleBidders(g) != 0 {
			g.QueueSteps(announceCacheAuction{})
		}
	})
	r.RegisterAction[announceCacheAuction](engine.Action{
		Verb: verb.AnnounceCache, Label: "Announce your auction", Rule: rule.RICH4,
		Params: []engine.Param{engine.WordParam(engine.ArgOption, "first", "last").WithLabel("It comes")},
		Execute: func(g *engine.Game, m *engine.Move) {
			params := engine.EventParams{By: catalog.Richese, Word: m.Option}
			g.EmitEvent(event.CacheAnnounced, rule.RICH4, cacheAuctionAbility.PromptTemplate, params)
			g.QueueSteps(cacheAuctionAbility.NewUse(scheduleCacheAuction{Last: m.Option == "last"}, params))
		},
	})
	r.BeforeStep("cache-last", func(g *engine.Game, _ phase.AuctionsEnded) {
		if g.HasCounter(cacheAuctionLastFlag, catalog.Richese) {
			g.SetCounter(cacheAuctionLastFlag, catalog.Richese, 0)
			g.QueueSteps(CacheAuction{})
		}
	})
	r.RegisterAction[CacheAuction](auctionCacheAction)
	r.BeforeStep("unsold-by-richese", handleUnsoldRicheseCard)
	r.RegisterAction[resolveUnsoldCacheCard](engine.Action{
		Verb: verb.Unsold, Label: "Decide the card's fate", Rule: rule.RICH10,
		Params: []engine.Param{engine.WordParam(engine.ArgOption, "keep", "remove").WithLabel("Fate")},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.AmendStep(func(s *resolveUnsoldCacheCard) { s.Keep = m.Option == "keep" })
		},
	})
}

// announceCacheAuction makes Richese announce whether the cache auction comes first or last (RICH-4).
type announceCacheAuction struct{ engine.NoOpStep }

func (announceCacheAuction) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Player(catalog.Richese).Cache.IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Richese.Set()}
}

func (announceCacheAuction) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.RICH4, Text: "Does your cache auction come first or last?"}
}

// scheduleCacheAuction replaces one ordinary auction with the cache auction.
type scheduleCacheAuction struct {
	Last bool `json:"last"`
}

func (s scheduleCacheAuction) Run(g *engine.Game) {
	decrementLotCount(g)
	if s.Last {
		g.SetFlag(cacheAuctionLastFlag, catalog.Richese)
	} else {
		g.QueueSteps(CacheAuction{})
	}
}

func decrementLotCount(g *engine.Game) { g.AmendStep(func(deal *phase.DealLots) { deal.Count-- }) }

// CacheAuction makes Richese choose a card of the cache, and how it is auctioned (RICH-7).
type CacheAuction struct {
	engine.NoOpStep
	Card catalog.Card `json:"card"` // 0 unless another faction has chosen the card (HOME-64)
}

// InputRequest skips the decision if the cache is empty or no faction may bid.
func (CacheAuction) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Player(catalog.Richese).Cache.IsEmpty() || phase.EligibleBidders(g) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Richese.Set()}
}

func (CacheAuction) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.RICH7, Text: "Choose a card from your cache, and how to auction it"}
}

// newAuctionParams returns cardParam, followed by the parameters for the style and the direction of the auction.
func newAuctionParams(cardParam engine.Param, styles ...string) []engine.Param {
	return []engine.Param{
		cardParam,
		engine.WordParam(engine.ArgAuctionStyle, styles...).WithLabel("Auction"),
		engine.WordParam(engine.ArgDirection, "counterclockwise", "clockwise").WithLabel("Direction").
			WithCondition(func(_ *engine.Game, m *engine.Move) bool { return m.AuctionStyle == state.OnceAroundAuction }),
	}
}

// newRicheseAuction returns the auction that m describes (RICH-8, RICH-9, RICH-17).
func newRicheseAuction(g *engine.Game, m *engine.Move) state.Auction {
	auction := state.Auction{Card: m.Card, Seller: catalog.Richese, SeenBy: catalog.Richese.Set(), Style: m.AuctionStyle, Order: g.StormOrder()}
	switch m.AuctionStyle {
	case state.OnceAroundAuction:
		auction.Order = g.OrderFrom(g.NextFaction(catalog.Richese))
		if m.Direction == "clockwise" {
			slices.Reverse(auction.Order[:g.SeatCount-1])
		}
	case ordinaryAuction:
		auction.Style = ""
		auction.Order = g.OrderFrom(cmp.Or(auction.Order.First(phase.EligibleBidders(g)), catalog.Richese))
	}
	return auction
}

func formatDirection(m *engine.Move) string {
	if m.Direction == "" {
		return ""
	}
	return ", going " + m.Direction
}

const ordinaryAuction = "ordinary"

var auctionCacheAction = engine.Action{
	Verb: verb.AuctionCache, Label: "Auction a card", Rule: rule.RICH7,
	Params: newAuctionParams(engine.OneOfParam(engine.ArgCard, func(g *engine.Game, m *engine.Move) catalog.Cards {
		if picked := g.MustPending[CacheAuction]().Card.Set().And(getCacheCards(g, m)); !picked.IsEmpty() {
			return picked
		}
		return getCacheCards(g, m)
	}).WithLabel("Card").WithRefusal(rule.RICH7, "That is not a card of your cache that you may auction."), state.OnceAroundAuction, state.SilentAuction),
	Execute: func(g *engine.Game, m *engine.Move) {
		player := g.Player(catalog.Richese)
		player.Cache = player.Cache.Without(m.Card)
		g.Auction = newRicheseAuction(g, m)
		g.Auction.SeenBy = g.Seated
		g.EmitEvent(event.Lot, rule.RICH7, "{by} put {card} up for a {word} auction"+formatDirection(m),
			engine.EventParams{By: catalog.Richese, Card: m.Card, Word: m.AuctionStyle})
		g.QueueSteps(phase.StartAuction{})
	},
}

// handleUnsoldRicheseCard replaces the Unsold step when Richese are the seller (RICH-10, RICH-16).
func handleUnsoldRicheseCard(g *engine.Game, _ phase.ReturnUnsoldLots) {
	if g.Auction.Seller != catalog.Richese {
		return
	}
	g.DropStep[phase.ReturnUnsoldLots]()
	if g.Auction.IsFaceUp() {
		g.QueueSteps(resolveUnsoldCacheCard{})
		return
	}
	g.Auction = state.Auction{}
	g.EmitEvent(event.Unsold, rule.RICH16, "Nobody bids, so {by} keep their card", engine.EventParams{By: catalog.Richese})
}

// resolveUnsoldCacheCard lets Richese keep a cache card that nobody bid on, or removes it from the game (RICH-10).
type resolveUnsoldCacheCard struct {
	Keep bool `json:"keep"`
}

func (resolveUnsoldCacheCard) InputRequest(g *engine.Game) engine.InputRequest {
	if g.FreeHandSlotCount(catalog.Richese) <= 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Richese.Set()}
}

func (resolveUnsoldCacheCard) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.RICH10, Text: "Nobody bid on {card}. Keep it, or remove it from the game", Card: g.Auction.Card}
}

func (s resolveUnsoldCacheCard) Run(g *engine.Game) {
	params := engine.EventParams{By: catalog.Richese, Card: g.Auction.Card}
	g.Auction = state.Auction{}
	if s.Keep {
		g.AddToHand(catalog.Richese, params.Card, catalog.Cards{}, state.Everyone)
		g.EmitEvent(event.Unsold, rule.RICH10, "Nobody bids, so {by} take {card} for nothing", params)
		return
	}
	g.RemovedCards = g.RemovedCards.With(params.Card)
	g.EmitEvent(event.Unsold, rule.RICH10, "Nobody bids, so {card} leaves the game", params)
}

func (resolveUnsoldCacheCard) ValidateFields(g *engine.Game) error {
	if !g.Auction.IsFaceUp() {
		return errors.New("auction is not face up, expected the auction of a cache card")
	}
	return nil
}

func registerBlackMarket(r engine.Registrar) {
	r.RegisterAbilities(blackMarketAbility)
	r.RegisterSteps(engine.StepsByName{
		"black-market":        offerBlackMarket{},
		"black-market-opens":  openBlackMarket{},
		"black-market-closed": cancelBlackMarket{},
	})
	r.BeforeStep("black-market", func(g *engine.Game, _ phase.DealLots) { g.QueueSteps(offerBlackMarket{}) })
	r.RegisterAction[offerBlackMarket](engine.Action{
		Verb: verb.BlackMarket, Label: "Sell a card on the Black Market", Rule: rule.RICH14,
		Params: newAuctionParams(newSpendableCardParam(rule.RICH14), ordinaryAuction, state.OnceAroundAuction, state.SilentAuction),
		Execute: func(g *engine.Game, m *engine.Move) {
			g.Auction = newRicheseAuction(g, m)
			g.Auction.IsInSellerHand = true
			g.EmitEvent(event.Lot, rule.RICH14, "{by} put a card from their hand up for auction: {word}"+formatDirection(m),
				engine.EventParams{By: catalog.Richese, Word: m.AuctionStyle})
			g.QueueSteps(blackMarketAbility.NewUse(openBlackMarket{}, engine.EventParams{}).WithCancelStep(cancelBlackMarket{}))
		},
	})
	r.BeforeStep("black-market", func(g *engine.Game, s phase.CardDelivered) {
		if s.Seller == catalog.Richese && !s.Public {
			decrementLotCount(g)
		}
	})
}

// offerBlackMarket lets Richese auction a card from their hand (RICH-14).
type offerBlackMarket struct{ engine.NoOpStep }

func (offerBlackMarket) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Player(catalog.Richese).Hand.IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Richese.Set()}
}

func (offerBlackMarket) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.RICH14, Text: "Sell a card from your hand on the Black Market?"}
}

type openBlackMarket struct{}

func (openBlackMarket) Run(g *engine.Game) {
	if auction := &g.Auction; auction.Style == "" {
		g.AmendStep(func(next *phase.AuctionNextLot) { next.LastOpener = auction.Order[0] })
	}
	g.QueueSteps(phase.StartAuction{})
}

type cancelBlackMarket struct{}

func (cancelBlackMarket) Run(g *engine.Game) { g.Auction = state.Auction{} }
