package module

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// This file implements the homeworlds of CHOAM and Richese.

var (
	questionedFlag         = engine.Counter{Name: counter.Questioned, Scope: engine.ScopeGame}
	worthlessSaleRefusal   = engine.Refuse(rule.HOME60, "While Tupile is high you cannot discard Worthless cards for spice.")
	noFieldImmobileRefusal = engine.Refuse(rule.HOME63, "While your homeworld is low your No-Field cannot move.")
)

func registerTupile(r engine.Registrar) {
	r.RegisterLastingCounters(questionedFlag)
	r.RestrictVerbs(checkWorthlessSale, verb.SellCard, verb.Discard)
	r.RegisterAction[engine.AnyTime](questionFactionAction)

	r.ModifyQuery("tupile", func(g *engine.Game, q engine.HandLimitQuery) engine.HandLimitQuery {
		if g.HomeworldOccupiers[board.Tupile] != 0 && occupierAlliance(g, board.Tupile).Has(q.Faction) {
			q.Limit++
		}
		return q
	})
	r.OnNotice("tupile", func(g *engine.Game, n occupierChangedNotice) {
		if n.World == board.Tupile {
			enforceHandLimits(g, g.Alliance(n.PreviousOccupier))
		}
	})
	r.BeforeStep("tupile", func(g *engine.Game, s engine.AllianceChanged) {
		if s.Factions.Has(g.HomeworldOccupiers[board.Tupile]) {
			enforceHandLimits(g, s.Factions)
		}
	})
}

// checkWorthlessSale refuses a sale of Worthless cards by CHOAM, on its market or through an Ambassador, while Tupile is at
// its high threshold (HOME-60).
func checkWorthlessSale(g *engine.Game, m *engine.Move) *engine.Refusal {
	top, _, _ := g.CurrentDecision()
	ambassador, _ := top.(faction.AmbassadorEffect)
	isSale := m.By == catalog.CHOAM && (m.Verb == verb.SellCard || ambassador.Token == catalog.CHOAM)
	if isSale && m.Cards.With(m.Card).Intersects(catalog.Worthless.Cards()) && g.IsHighThreshold(board.Tupile) {
		return worthlessSaleRefusal
	}
	return nil
}

func enforceHandLimits(g *engine.Game, factions catalog.Factions) {
	for f := range factions.All() {
		g.QueueSteps(engine.DiscardToHandLimit{Faction: f})
	}
}

// questionTargets returns the factions that CHOAM may question (HOME-61).
func questionTargets(g *engine.Game, _ *engine.Move) catalog.Factions {
	if !hasLowThresholdBonus(g, catalog.CHOAM) {
		return 0
	}
	choamTerritories := g.Player(catalog.CHOAM).Territories
	return g.FactionsWhere(func(p *state.Player) bool {
		f := p.Faction
		return f != catalog.CHOAM && (p.Territories.Has(board.Tupile) || choamTerritories&g.Player(f).Homeworlds != 0) && !g.HasCounter(questionedFlag, f)
	})
}

var questionFactionAction = engine.Action{
	Verb: verb.Question, Label: "Tupile: question a faction", Rule: rule.HOME61,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		if questionTargets(g, nil) == 0 {
			return 0
		}
		return catalog.CHOAM.Set()
	},
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, questionTargets).WithLabel("Whom").
			WithRefusal(rule.HOME61, "Question each faction once, and only while it is on Tupile or you are on its world."),
		engine.WordParam(engine.ArgOption, "weapons", "defenses").WithLabel("Count their"),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetFlag(questionedFlag, m.Target)
		asked := g.Player(m.Target)
		params := engine.EventParams{By: m.By, Target: m.Target}
		g.EmitEvent(event.Questioned, rule.HOME61, "{by} question {target}", params)
		params.Word = m.Option
		for card := range asked.Hand.All() {
			if m.Option == "weapons" && card.HarmDealt() != 0 || m.Option == "defenses" && card.HarmBlocked() != 0 {
				params.Amount++
			}
		}
		g.EmitPrivateEvent(m.By.Set(), event.HandCounted, rule.HOME61, "{target} hold {amount} {word}", params)
		g.EmitPrivateEvent(m.By.Set(), event.SpiceCounted, rule.HOME61, "{target} have {amount} spice", engine.EventParams{By: m.By, Target: m.Target, Amount: asked.Spice})
	},
}

func registerRicheseWorld(r engine.Registrar) {
	r.ModifyQuery("open-cargo", func(g *engine.Game, q faction.NoFieldCompanionsQuery) faction.NoFieldCompanionsQuery {
		if g.IsHighThreshold(board.RicheseWorld) {
			q.Troops = g.Reserves(catalog.Richese)
		}
		return q
	})
	r.ForQuerySubject(catalog.Richese).ModifyQuery("open-cargo", func(g *engine.Game, cost phase.ShipmentCostQuery) phase.ShipmentCostQuery {
		if g.ShipsNewNoField(cost.Faction, &cost.Move.ForceSelection) {
			paidCount := cost.Move.Count()
			if cost.Move.Smuggle {
				paidCount--
			}
			cost.PaidForceCount = max(cost.PaidForceCount, paidCount)
		}
		return cost
	})
	r.RestrictVerbs(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		if m.NoField != 0 && !g.IsHighThreshold(board.RicheseWorld) {
			return noFieldImmobileRefusal
		}
		return nil
	}, verb.Move, enterDiscoveryAction.Verb)

	r.WithStepPhase(catalog.Bidding).RegisterSteps(engine.StepsByName{"pick-from-cache": pickFromCache{}})
	r.BeforeStep("richese", func(g *engine.Game, s faction.CacheAuction) {
		if occupier := g.HomeworldOccupiers[board.RicheseWorld]; occupier != 0 && s.InputRequest(g).Seats != 0 {
			g.EmitPrivateEvent(occupier.Set(), event.CardsSeen, rule.HOME64, "The cache holds {cards}", engine.EventParams{By: occupier, Cards: richeseCache(g, nil)})
			g.QueueSteps(pickFromCache{By: occupier})
		}
	})
	r.RegisterAction[pickFromCache](engine.Action{
		Verb: verb.PickCard, Label: "Pick the card to be auctioned", Rule: rule.HOME64,
		Params: []engine.Param{engine.OneOfParam(engine.ArgCard, richeseCache).WithLabel("Card").WithRefusal(rule.HOME64, "That card is not in the cache.")},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.AmendStep(func(s *faction.CacheAuction) { s.Card = m.Card })
			g.EmitEvent(event.CachePicked, rule.HOME64, "{by} pick {card} from the cache", engine.EventParams{By: m.By, Card: m.Card})
		},
	})
}

func richeseCache(g *engine.Game, _ *engine.Move) catalog.Cards {
	return g.Player(catalog.Richese).Cache
}

type pickFromCache struct {
	engine.NoOpStep
	By catalog.Faction `json:"by" game:"required"`
}

func (s pickFromCache) InputRequest(g *engine.Game) engine.InputRequest {
	if richeseCache(g, nil).IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: s.By.Set()}
}

func (pickFromCache) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HOME64, Text: "Pick the card that Richese must auction from their cache"}
}
