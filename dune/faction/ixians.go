package faction

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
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
	cyborgStrengthAbility = &engine.Ability{
		Owner: catalog.Ixians, Name: "cyborg-strength", Rule: rule.IX29, PromptTemplate: "The cyborgs of {by} count double in {territory}", CancelScope: engine.ScopeBattle,
	}
	cyborgRangeAbility = &engine.Ability{
		Owner: catalog.Ixians, Name: "cyborg-range", Rule: rule.IX31, PromptTemplate: "{by} move {troops} two territories, to {to}", CancelScope: engine.ScopeMove,
	}
	suboidTradeAbility = &engine.Ability{
		Owner: catalog.Ixians, Name: "suboid-trade", Rule: rule.IX30, PromptTemplate: "{by} trade {amount} of their suboids for fallen cyborgs",
	}
)

// RegisterIxians registers cyborgs and suboids, the abilities over Treachery cards and the Hidden Mobile Stronghold.
func RegisterIxians(r engine.Registrar) {
	// Registered for every game, because a Nexus card also grants the replacement.
	r.WithStepPhase(catalog.Bidding).RegisterSteps(engine.StepsByName{"replace-purchase": ReplacePurchasedCard{}})

	registerHMSPlacement(r)
	r = r.IfFactionSeated(catalog.Ixians)
	r.RegisterAbilities(cyborgRangeAbility, suboidTradeAbility)
	battle.RegisterDoubleStrength(r, cyborgStrengthAbility, "cyborgs", func(*engine.Game, catalog.Faction) bool { return true })
	r.ForQuerySubject(catalog.Ixians).ModifyQuery("suboids", func(_ *engine.Game, q battle.ArmyQuery) battle.ArmyQuery {
		q.Forces = battle.ForceStrength{Strength: state.ToHalfPoints(1) / 2}
		return q
	})
	phase.RegisterRangeOfTwo(r, cyborgRangeAbility, func(selection *engine.ForceSelection) bool { return selection.Total().Elite > 0 })
	r.ModifyQuery("cyborg-collection", func(g *engine.Game, q phase.CollectionCapacityQuery) phase.CollectionCapacityQuery {
		if q.Faction == catalog.Ixians {
			q.Spice += int(g.TroopsAt(catalog.Ixians, q.Location).Elite) * (3 - q.SpicePerForce)
		}
		return q
	})
	r.ForQuerySubject(catalog.Ixians).ModifyQuery("cyborg-price", func(_ *engine.Game, q phase.RevivalTermsQuery) phase.RevivalTermsQuery {
		q.ElitePrice = 3
		return q
	})
	registerSuboidTrade(r.WithStepPhase(catalog.Battle))
	registerStartingCardChoice(r.WithStepPhase(catalog.Setup))
	registerAuctionDraw(r.WithStepPhase(catalog.Bidding))
	registerTechnology(r.WithAdvancedPart(catalog.TechnologyPart).WithStepPhase(catalog.Bidding))
	registerCardReplacement(r.WithStepPhase(catalog.Bidding))
	registerMobileStronghold(r)
}

// lostCyborgsCounter counts, on a location, the cyborgs that the Ixians lost there in winning the current battle.
var lostCyborgsCounter = engine.Counter{Name: counter.FallenCyborgs, Scope: engine.ScopeBattle}

func registerSuboidTrade(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"suboid-trade": offerSuboidTrade{}, "rebuild-cyborgs": tradeSuboids{}})
	r.OnNotice("fallen-cyborgs", func(g *engine.Game, notice engine.ForcesKilledNotice) {
		if notice.Faction == catalog.Ixians && notice.Cause == engine.LossByVictory {
			g.IncrementCounter(lostCyborgsCounter.WithSubject(notice.Location), catalog.Ixians, int(notice.Troops.Elite))
		}
	})
	r.BeforeStep("suboid-trade", func(g *engine.Game, _ battle.ResolveWinnerLosses) { g.QueueSteps(offerSuboidTrade{}) })
	r.RegisterAction[offerSuboidTrade](engine.Action{
		Verb: verb.TradeSuboids, Label: "Trade suboids for cyborgs", Rule: rule.IX12,
		Params: []engine.Param{
			engine.NumberParam(engine.ArgAmount, func(g *engine.Game, _ *engine.Move) (int, int) { return 1, CountTradableSuboids(g) }).
				WithLabel("Suboids").WithRefusal(rule.IX12, "Each suboid that survived here brings back one cyborg lost in this battle."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.QueueSteps(suboidTradeAbility.NewUse(tradeSuboids{Count: m.Amount}, engine.EventParams{Amount: m.Amount}))
		},
	})
}

// CountTradableSuboids returns how many suboids can be traded for cyborgs lost in the current battle.
func CountTradableSuboids(g *engine.Game) int {
	suboids := int(g.TroopsInBattle(catalog.Ixians).Forces)
	lostCyborgs := 0
	if suboids == 0 {
		return 0
	}
	for location := range g.Battlefield().All() {
		lostCyborgs += g.CounterValue(lostCyborgsCounter.WithSubject(location), catalog.Ixians)
	}
	return min(suboids, lostCyborgs, int(g.Tanks(catalog.Ixians).Elite))
}

type offerSuboidTrade struct{ battle.InBattle }

func (offerSuboidTrade) InputRequest(g *engine.Game) engine.InputRequest {
	maxForces := CountTradableSuboids(g)
	if maxForces == 0 || g.IsDisabled(suboidTradeAbility) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Ixians.Set()}
}

func (offerSuboidTrade) PromptText(g *engine.Game) engine.PromptText {
	maxForces := CountTradableSuboids(g)
	return engine.PromptText{
		Rule: rule.IX12, Text: "Send up to {amount} of your suboids to the tanks in place of your cyborgs?",
		Amount: maxForces, Territory: g.Battle.Territory,
	}
}

// tradeSuboids sends Count suboids to the tanks, and returns as many lost cyborgs (IX-12).
type tradeSuboids struct {
	battle.InBattle
	Count int `json:"count"`
}

// Run takes each suboid from the cyborg's own sector if it can.
func (s tradeSuboids) Run(g *engine.Game) {
	count := min(s.Count, CountTradableSuboids(g))
	sectors := g.Battlefield()
	g.EmitEvent(event.SuboidsTraded, rule.IX12, suboidTradeAbility.PromptTemplate,
		engine.EventParams{By: catalog.Ixians, Amount: count, Territory: g.Battle.Territory})
	for location := range sectors.All() {
		for range min(count, g.CounterValue(lostCyborgsCounter.WithSubject(location), catalog.Ixians)) {
			count--
			g.TransferForces(catalog.Ixians, board.Tanks, location, state.Troops{Elite: 1})
			g.TransferForces(catalog.Ixians, findSuboidLocation(g, location), board.Tanks, state.Troops{Forces: 1})
		}
	}
}

// findSuboidLocation returns location if it holds a suboid, and otherwise the first location of the battle that does.
func findSuboidLocation(g *engine.Game, location board.Location) board.Location {
	for candidate := range g.Battlefield().All() {
		if g.TroopsAt(catalog.Ixians, location).Forces == 0 {
			location = candidate
		}
	}
	return location
}
