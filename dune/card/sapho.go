package card

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// The values of the option argument of Juice of Sapho (RCARD-5).
const (
	saphoGoFirst     = "first"
	SaphoGoLast      = "last"
	SaphoBeAggressor = "aggressor"
)

// saphoOrderFlag is set for a faction that has changed its position in the order. Its subject is the option played.
var saphoOrderFlag = engine.Counter{Name: counter.Sapho, Scope: engine.ScopePhase}

func registerJuiceOfSapho(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"lineup": saphoWindow{}})
	r.ShowCounter(saphoOrderFlag, event.Sapho, rule.RCARD5, "With Juice of Sapho, {by} go {word}")
	r.BeforeStep("sapho", func(g *engine.Game, _ phase.StartAuction) {
		if g.Auction.Seller == 0 {
			g.Auction.Order = applySaphoOrder(g, g.Auction.Order)
		}
		g.QueueSteps(saphoWindow{})
	})
	r.BeforeStep("sapho", func(g *engine.Game, s phase.NextTurn) {
		if s.Remaining == g.Seated && s.Postponed == 0 {
			g.QueueSteps(saphoWindow{})
		}
	})
	r.BeforeStep("sapho", func(g *engine.Game, _ battle.Phase) { g.QueueSteps(saphoWindow{}) })
	r.ModifyQuery("sapho", func(g *engine.Game, q battle.BattleOrderQuery) battle.BattleOrderQuery {
		return battle.BattleOrderQuery{Order: applySaphoOrder(g, q.Order)}
	})
	r.ModifyQuery("sapho", func(g *engine.Game, q engine.QueueOrderQuery) engine.QueueOrderQuery {
		return engine.QueueOrderQuery{Order: applySaphoOrder(g, q.Order)}
	})

	r.RegisterReaction[saphoWindow](newSaphoOrderAction(findReorderableFactions, reorderPlay))
	r.RegisterAction[engine.FreeMoment](newSaphoOrderAction(findReorderableFactions, reorderPlay), newSaphoAggressorAction(getCombatants))
	r.RegisterAction[engine.AnyTime](newSaphoOrderAction(findReorderableQueueSeats, reorderSeatQueue))
	r.RegisterReaction[battle.LastPlanChange](newSaphoAggressorAction(battle.LastPlanChanger))
}

// saphoWindow opens before an order of play begins, so that the holder of the card need not race the first player (RCARD-5).
type saphoWindow struct{ engine.NoOpStep }

func (saphoWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window, Recurring: true}
}

func (saphoWindow) PromptText(g *engine.Game) engine.PromptText {
	text := "The bidding is about to open"
	switch g.Phase {
	case catalog.Movement:
		text = "The first turn is about to begin"
	case catalog.Battle:
		text = "The first battle is about to be chosen"
	default:
	}
	return engine.PromptText{Rule: rule.RCARD5, Text: text}
}

// moveInOrder returns order with f moved to the start if first is true, and otherwise to the end.
func moveInOrder(order state.SeatOrder, f catalog.Faction, first bool) (reordered state.SeatOrder) {
	others := slices.DeleteFunc(order[:], func(other catalog.Faction) bool { return other == f || other == 0 })
	index := len(others)
	if first {
		index = 0
	}
	copy(reordered[:], slices.Insert(others, index, f))
	return reordered
}

// applySaphoOrder returns order after each active saphoOrderFlag, oldest first.
func applySaphoOrder(g *engine.Game, order state.SeatOrder) state.SeatOrder {
	for _, entry := range g.Counters() {
		if entry.Name == saphoOrderFlag.Name {
			order = moveInOrder(order, entry.Faction, entry.Subject == saphoGoFirst)
		}
	}
	return order
}

// setSaphoOrderFlag makes the flag of m the newest, and returns the step that clears it.
func setSaphoOrderFlag(g *engine.Game, m *engine.Move) engine.CounterEntry {
	flag := saphoOrderFlag
	flag.Subject = m.Option
	g.SetCounter(flag, m.By, 0)
	g.SetFlag(flag, m.By)
	return engine.CounterEntry{Counter: flag, Faction: m.By}
}

// findReorderableFactions returns the factions that can still go first, and those that can still go last, in the current order of
// play.
func findReorderableFactions(g *engine.Game) (first, last catalog.Factions) {
	switch {
	case g.Auction.Card != 0:
		return findReorderableBidders(g)
	case g.Phase == catalog.Movement:
		last = phase.FactionsYetToBegin(g)
		if last == g.Seated {
			first = last
		}
		return first, last
	case g.Phase == catalog.Battle && g.Battle.Territory == 0:
		combatants := g.FactionsWhere(func(player *state.Player) bool { return battle.ContestedTerritories(g, player.Faction) != 0 })
		if combatants != 0 {
			return g.Seated, g.Seated
		}
	}
	return 0, 0
}

// findReorderableBidders is findReorderableFactions for an auction (RCARD-6, RCARD-7).
func findReorderableBidders(g *engine.Game) (first, last catalog.Factions) {
	switch auction := &g.Auction; {
	case auction.PassedSeats == 0 && auction.HighBidder == 0:
		return g.Seated, g.Seated
	case auction.Style == state.OnceAroundAuction:
		return 0, g.Seated &^ auction.PassedSeats
	}
	return 0, 0
}

// findReorderableQueueSeats is findReorderableFactions for any other decision that asks seats one by one (RCARD-11).
func findReorderableQueueSeats(g *engine.Game) (first, last catalog.Factions) {
	queue := g.SeatQueue()
	if queue.Remaining.Len() < 2 {
		return 0, 0
	}
	if !queue.HasAnyAnswer {
		first = queue.Remaining
	}
	return first, queue.Remaining
}

// newSaphoOrderAction returns the action that goes first or last. The steps that reorder queues run after the discard.
func newSaphoOrderAction(findReorderable func(*engine.Game) (first, last catalog.Factions), reorder func(*engine.Game, *engine.Move)) engine.Action {
	return engine.NewCardAction(catalog.JuiceOfSapho, engine.Action{
		Selector: engine.ActionSelector{Variant: "order"}, Label: "Juice of Sapho: go first or last", Rule: rule.RCARD5, KeepsDecisionOpen: true,
		EligibleSeats: func(g *engine.Game) catalog.Factions {
			_, last := findReorderable(g)
			return last
		},
		Params: []engine.Param{
			engine.WordParam(engine.ArgOption, saphoGoFirst, SaphoGoLast).WithLabel("Go").WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				first, _ := findReorderable(g)
				return engine.Require(m.Option == SaphoGoLast || first.Has(m.By), rule.RCARD5, "It is too late to go first.")
			}),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.EmitEvent(event.Sapho, rule.RCARD5, "{by} go {word}", engine.EventParams{By: m.By, Word: m.Option})
			g.QueueSteps(discardPlayedCard(m))
			reorder(g, m)
		},
	})
}

// reorderPlay applies m to the order of the current auction, turns or battles.
func reorderPlay(g *engine.Game, m *engine.Move) {
	switch auction := &g.Auction; {
	case auction.Card != 0:
		if auction.Order.Index(m.By) < auction.NextBidderIndex {
			auction.NextBidderIndex--
		}
		auction.Order = moveInOrder(auction.Order, m.By, m.Option == saphoGoFirst)
		if auction.Style == "" {
			setSaphoOrderFlag(g, m)
		}
		g.ReopenDecision[phase.TakeBids](0)
	case g.Phase == catalog.Battle:
		setSaphoOrderFlag(g, m)
		g.ReopenDecision[battle.ChooseBattle](0)
	case m.Option == saphoGoFirst:
		phase.ScheduleTurnNext(g, m.By)
	default:
		phase.ScheduleTurnLast(g, m.By)
	}
}

// reorderSeatQueue applies m to the seat queue of the current decision, until that decision ends.
func reorderSeatQueue(g *engine.Game, m *engine.Move) {
	g.InsertStepBelow[engine.Decision](setSaphoOrderFlag(g, m))
	g.ReopenDecision[engine.Decision](0)
}

func newSaphoAggressorAction(eligible func(*engine.Game) catalog.Factions) engine.Action {
	return engine.NewCardAction(catalog.JuiceOfSapho, engine.Action{
		Selector: engine.ActionSelector{Variant: SaphoBeAggressor}, Label: "Juice of Sapho: become the aggressor", Rule: rule.RCARD10, EligibleSeats: eligible, KeepsDecisionOpen: true,
		Params: []engine.Param{engine.WordParam(engine.ArgOption, SaphoBeAggressor).WithLabel("Become")},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.Battle.TieWinner = m.By
			g.EmitEvent(event.Sapho, rule.RCARD10, "{by} become the aggressor, and win a tie", engine.EventParams{By: m.By})
			g.QueueSteps(discardPlayedCard(m))
		},
	})
}
