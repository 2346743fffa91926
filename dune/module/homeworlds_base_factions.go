package module

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// This file implements the homeworlds of the Atreides, the Harkonnen, the Emperor and the Bene Gesserit.

func registerCaladan(r engine.Registrar) {
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"caladan": reinforceFromCaladan{}})
	r.BeforeStep("caladan", func(g *engine.Game, _ battle.ResolveWinnerLosses) {
		if battleState := &g.Battle; battleState.Winner == catalog.Atreides && battleState.Territory != board.Caladan && g.IsHighThreshold(board.Caladan) && g.TroopsInBattle(battleState.Winner).Count() > 0 {
			g.QueueSteps(reinforceFromCaladan{})
		}
	})
	r.RegisterAction[reinforceFromCaladan](engine.Action{
		Verb: verb.Place, Label: "Add a force from Caladan", Rule: rule.HOME37,
		Params: []engine.Param{
			engine.NumberParam(engine.ArgForces, func(g *engine.Game, m *engine.Move) (int8, int8) { return 1, min(1, g.Reserves(m.By).Forces) }).WithForceLabel("Forces"),
			engine.OneOfParam(engine.ArgTo, func(g *engine.Game, m *engine.Move) board.Locations {
				return g.Battlefield().Minus(g.StormLocations().Minus(g.Player(m.By).Locations))
			}).WithPreposition("To").WithRefusal(rule.HOME37, "The force joins those that won, outside the storm."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.QueueSteps(engine.PlaceForces(m.Arrival(engine.ArrivalByPlacement)))
		},
	})
	restrictAbility(r, faction.SeeSpiceCardAbility, highThresholdCondition(board.Caladan))
	r.BeforeStep("caladan", func(g *engine.Game, _ phase.StartAuction) {
		if occupier := g.HomeworldOccupiers[board.Caladan]; occupier != 0 && !g.Auction.IsFaceUp() {
			g.QueueSteps(faction.ShowLot{To: occupier})
		}
	})
}

type reinforceFromCaladan struct{ battle.InBattle }

func (reinforceFromCaladan) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Atreides.Set()}
}

func (reinforceFromCaladan) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.HOME37, Text: "Caladan rewards your win: add a free force from your reserves to {territory}?",
		Territory: g.Battle.Territory,
	}
}

var giediPrimeCollectedFlag = engine.Counter{Name: counter.Plundered, Scope: engine.ScopePhase}

func registerGiediPrime(r engine.Registrar) {
	r.OnNotice("giedi-prime", func(g *engine.Game, n phase.SpiceCollectedNotice) {
		if n.Faction == catalog.Harkonnen && (n.FromPile || isHomeworld(n.Territory)) {
			g.SetFlag(giediPrimeCollectedFlag, n.Faction)
		}
	})
	r.BeforeStep("giedi-prime", func(g *engine.Game, _ phase.CollectionEnded) {
		if g.HasCounter(giediPrimeCollectedFlag, catalog.Harkonnen) && g.IsHighThreshold(board.GiediPrime) {
			g.EarnSpice(catalog.Harkonnen, 2, rule.HOME39, "{by} take {amount} more spice for Giedi Prime")
		}
	})

	r.WithStepPhase(catalog.Bidding).RegisterSteps(engine.StepsByName{"seized-card": giveSeizedCard{}})
	restrictAbility(r, faction.BonusCardAbility, func(g *engine.Game) bool { return g.HomeworldOccupiers[board.GiediPrime] == 0 })
	r.BeforeStep("giedi-prime", seizeBonusCard)
	r.RegisterAction[giveSeizedCard](engine.Action{
		Verb: verb.GiveCards, Label: "Give it to your ally", Rule: rule.HOME40,
		Params: []engine.Param{
			toAllyParam.WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(g.HasHandSpace(m.Target), rule.HOME40, "Their hand is full.")
			}),
			engine.SubsetParam(engine.ArgCards, func(g *engine.Game, m *engine.Move) catalog.Cards {
				return g.MustPending[giveSeizedCard]().Card.Set().And(g.SpendableCards(m.By))
			}).WithLabel("Card").WithRefusal(rule.HOME40, "You may give only the card just drawn."),
		},
		Execute: func(g *engine.Game, m *engine.Move) { g.TransferCards(m.By, m.Target, m.Cards) },
	})
}

// seizeBonusCard sends the Harkonnen's extra card to the occupier of their world, or its ally (HOME-40).
func seizeBonusCard(g *engine.Game, s phase.CardBought) {
	if s.Buyer != catalog.Harkonnen {
		return
	}
	occupier := g.HomeworldOccupiers[board.GiediPrime]
	recipients := occupierAlliance(g, board.GiediPrime) & phase.EligibleBidders(g)
	switch recipients.Len() {
	case 1:
		g.QueueSteps(engine.DrawCard{To: recipients.First()})
	case 2:
		before := g.Player(occupier).Hand
		engine.DrawCard{To: occupier}.Run(g)
		if drawn := g.Player(occupier).Hand.Minus(before); !drawn.IsEmpty() {
			g.QueueSteps(giveSeizedCard{By: occupier, Card: drawn.First()})
		}
	}
}

type giveSeizedCard struct {
	engine.NoOpStep
	By   catalog.Faction `json:"by" game:"required"`
	Card catalog.Card    `json:"card"`
}

func (s giveSeizedCard) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Ally(s.By) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: s.By.Set()}
}

func (s giveSeizedCard) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HOME40, Text: "Keep the card from Giedi Prime, or give it to {target}?", Target: g.Ally(s.By)}
}

const discardFee = 2 // HOME-43

func registerKaitain(r engine.Registrar) {
	r.WithStepPhase(catalog.Bidding).RegisterSteps(engine.StepsByName{"kaitain": payToDiscard{}})
	r.BeforeStep("kaitain", func(g *engine.Game, _ phase.AuctionsEnded) { g.QueueSteps(payToDiscard{}) })
	fee := func(m *engine.Move) int { return discardFee * m.Cards.Len() }
	r.RegisterAction[payToDiscard](engine.Action{
		Verb: verb.PayToDiscard, Label: "Pay to discard", Rule: rule.HOME43,
		Params: []engine.Param{
			engine.SubsetParam(engine.ArgCards, engine.SpendableHand).
				WithLabel("Cards").WithRefusal(rule.HOME43, "Name cards in your hand.").
				WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
					return engine.Require(fee(m) <= g.SpendableSpice(m.By), rule.HOME43, "Each card costs 2 spice, and you do not have that much.")
				}),
		},
		Preview: func(_ *engine.Game, m *engine.Move) engine.Preview { return engine.Preview{Cost: fee(m)} },
		Execute: func(g *engine.Game, m *engine.Move) {
			g.SpendSpice(m.By, fee(m))
			g.EmitEvent(event.Paid, rule.HOME43, "{by} pay {amount} spice to discard", engine.EventParams{By: m.By, Amount: fee(m)})
			g.QueueSteps(engine.DiscardFaceDown(m.By, m.Cards))
		},
	})
}

type payToDiscard struct{ engine.NoOpStep }

func (payToDiscard) InputRequest(g *engine.Game) engine.InputRequest {
	if !g.IsHighThreshold(board.Kaitain) || g.Player(catalog.Emperor).Hand.IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Emperor.Set()}
}

func (payToDiscard) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HOME43, Text: "Pay 2 spice a card to discard any of yours?"}
}

// These flags record the state of Salusa Secundus for this battle. They stop changing once the Sardaukar's plan is sealed.
var (
	salusaHighFlag     = engine.Counter{Name: counter.SardaukarFed, Scope: engine.ScopeBattle}
	salusaOccupiedFlag = engine.Counter{Name: counter.SardaukarHumbled, Scope: engine.ScopeBattle}
)

func registerSalusaSecundus(r engine.Registrar) {
	r.RegisterAction[phase.Turn](moveBetweenWorldsAction)
	r.ForQuerySubject(catalog.Emperor).ModifyQuery("salusa-secundus", func(g *engine.Game, t phase.RevivalTermsQuery) phase.RevivalTermsQuery {
		t.FreeElite = t.FreeElite && g.IsHighThreshold(board.SalusaSecundus)
		return t
	})
	r.BeforeStep("salusa-secundus", func(g *engine.Game, _ battle.MakePlans) { recordSalusaState(g) })
	r.DuringPhase(catalog.Battle).OnNotice("salusa-secundus", func(g *engine.Game, _ engine.ForcesMovedNotice) { recordSalusaState(g) })
	r.ForQuerySubject(catalog.Emperor).ModifyQuery("salusa-secundus", func(g *engine.Game, army battle.ArmyQuery) battle.ArmyQuery {
		high := g.IsHighThreshold(board.SalusaSecundus)
		occupied := g.HomeworldOccupiers[board.SalusaSecundus] != 0
		if g.Battle.Side(army.Combatant).IsPlanSealed {
			high = g.HasCounter(salusaHighFlag, army.Owner)
			occupied = g.HasCounter(salusaOccupiedFlag, army.Owner)
		}
		army.Elite.NeedsSupport = army.Elite.NeedsSupport && !high
		if occupied {
			army.Elite.Strength = army.Forces.Strength
		}
		return army
	})
}

func recordSalusaState(g *engine.Game) {
	if f := battle.CombatantFor(g, catalog.Emperor); f != 0 && !g.Battle.Side(f).IsPlanSealed {
		g.SetFlagTo(g.IsHighThreshold(board.SalusaSecundus), salusaHighFlag, catalog.Emperor)
		g.SetFlagTo(g.HomeworldOccupiers[board.SalusaSecundus] != 0, salusaOccupiedFlag, catalog.Emperor)
	}
}

func registerWallachIX(r engine.Registrar) {
	restrictAbility(r, faction.AccompanyAbility, highThresholdCondition(board.WallachIx))
	r.ModifyQuery("wallach-ix", func(g *engine.Game, q faction.AdvisorCountQuery) faction.AdvisorCountQuery {
		if q.To.Territory() == board.PolarSink && g.IsHighThreshold(board.WallachIx) {
			q.MaxForces = 2
		}
		return q
	})
	r.BeforeStep("wallach-ix", func(g *engine.Game, s faction.UseVoice) {
		if occupierAlliance(g, board.WallachIx).Has(g.Battle.OpposingSide(g.AlliedCombatant(s.By)).Faction) {
			g.DropStep[faction.UseVoice]()
		}
	})
}
