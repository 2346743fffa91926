package truth

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerPromises(r engine.Registrar) {
	r.ModifyQuery("promises", func(g *engine.Game, a engine.PromiseCheckQuery) engine.PromiseCheckQuery {
		if breaksPromise(g, a.Action, a.Move) {
			a.Refusal = brokenPromiseRefusal
		}
		return a
	})
	r.ModifyQuery("promises", func(g *engine.Game, d engine.RequiredMovesQuery) engine.RequiredMovesQuery {
		if step, _, _ := g.CurrentDecision(); g.FactionsWithPromises().Has(d.Faction) && isShipmentOrPlanStep(step) {
			d.Moves = MovesToKeepPromises(g, d.Faction)
		}
		return d
	})
	r.OnNotice("promises", resampleFacts)
	// At a free moment, every effect that could make a promise impossible has finished (TRUTH-30).
	r.OnPrompt[engine.FreeMoment](func(g *engine.Game) {
		if !g.IsLookahead() {
			for f := range g.FactionsWithPromises().All() {
				reviewPromises(g, f)
			}
		}
	})
	r.BeforeStep("promises", func(g *engine.Game, a engine.PlaceForces) {
		if g.FactionsWithPromises().Has(a.Faction) && a.Mode.IsShipment() && phase.ActiveFaction(g).Has(a.Faction) {
			fulfillPromises(g, a.Faction)
		}
	})
	r.BeforeStep("promises", func(g *engine.Game, _ battle.RevealPlans) {
		for f := range g.FactionsWithPromises().All() {
			reviewPromises(g, f) // a Karama may have lowered the sealed dial (BATTLE-5)
			fulfillPromises(g, f)
		}
	})
}

func isShipmentOrPlanStep(step engine.Step) bool {
	switch step.(type) {
	case phase.Turn, battle.MakePlans:
		return true
	}
	return false
}

// PendingShippers returns the factions whose shipment in this game turn is neither made nor passed.
func PendingShippers(g *engine.Game) (remaining catalog.Factions) {
	if g.Phase == catalog.Setup || g.Phase > catalog.Movement {
		return 0
	}
	_, atPhaseStart := g.Pending[phase.Start]()
	_, beforeFirstTurn := g.Pending[phase.Movement]()
	if g.Phase < catalog.Movement || atPhaseStart || beforeFirstTurn {
		return g.Seated
	}
	next, _ := g.Pending[phase.NextTurn]()
	return next.Remaining | phase.ActiveShipper(g)
}

func isLivePromiseOf(entry *engine.AnswerEntry, f catalog.Faction) bool {
	return entry.PromiseStatus == engine.PromiseLive && entry.Target == f
}

func livePromises(g *engine.Game, f catalog.Faction) (live []engine.AnswerEntry) {
	for i := range g.AnswerHistory {
		if isLivePromiseOf(&g.AnswerHistory[i], f) {
			live = append(live, g.AnswerHistory[i])
		}
	}
	return live
}

// MovesToKeepPromises returns one sequence of moves by which f can keep its live promises: any preparations, then the
// shipment, pass or plan. Only f may see them (TRUTH-34).
func MovesToKeepPromises(g *engine.Game, f catalog.Faction) []engine.Move {
	moves, _ := findKeepingMoves(g, f, livePromises(g, f))
	return moves
}

var brokenPromiseRefusal = engine.Refuse(rule.TRUTH27, "That would break your promise, or leave you no way to keep it.")

// breaksPromise reports whether the mover's promises forbid m (TRUTH-27). The action is nil if m declines the decision.
func breaksPromise(g *engine.Game, action *engine.Action, m *engine.Move) bool {
	promises := livePromises(g, m.By)
	step, kind, _ := g.CurrentDecision()
	if action == nil && (kind == engine.Window || isShipmentOrPlanStep(step)) {
		return false
	}
	if outcome, isFinal := shipmentOrPlanOf(g, m); isFinal && (isShipmentOrPlanStep(step) || m.Verb == verb.Plan) {
		return !outcome.keepsPromises(promises)
	}
	if _, answering := step.(AnswerQuestion); answering || canKeepAfterMove(g, m, promises) {
		return false
	}
	if _, keepable := findKeepingMoves(g, m.By, promises); !keepable {
		return false // the promises are about to be released
	}
	// A forced choice or a pass is refused only if another move would keep the promises.
	return action != nil && (action.AnyTime() || kind != engine.Required || isShipmentOrPlanStep(step)) ||
		g.CloneForLookahead().HasMatchingMove(engine.Move{By: m.By}, func(other *engine.Move) bool { return canKeepAfterMove(g, other, promises) })
}

// shipmentOrPlanOf returns the shipment or plan that m makes. isFinal reports whether m makes or gives up one.
func shipmentOrPlanOf(g *engine.Game, m *engine.Move) (outcome shipmentOrPlan, isFinal bool) {
	switch m.Verb {
	case verb.Plan:
		return shipmentOrPlan{plan: m.Plan()}, true
	case verb.Ship:
		return newShipment(g, m.By, &m.ForceSelection, m.SecondNoField, m.To), true
	}
	return outcome, m.Verb == verb.Pass || m.Verb == verb.Move
}

// canKeepAfterMove reports whether promises can still be kept after m, ignoring any card that m gains.
func canKeepAfterMove(g *engine.Game, m *engine.Move, promises []engine.AnswerEntry) bool {
	after := g.CloneForLookahead()
	after.SimulateMove(*m)
	after.Player(m.By).Hand = after.Player(m.By).Hand.And(g.Player(m.By).Hand)
	_, ok := findKeepingMoves(after, m.By, promises)
	return ok
}

// reviewPromises releases the promises of f that can no longer be kept. Older promises take priority (TRUTH-29, TRUTH-30).
func reviewPromises(g *engine.Game, f catalog.Faction) {
	if _, canKeepAll := findKeepingMoves(g, f, livePromises(g, f)); !canKeepAll {
		releaseUnkeepablePromises(g, f)
	}
	if !PendingShippers(g).Has(f) && g.Battle.Territory == 0 {
		fulfillPromises(g, f)
	}
}

func releaseUnkeepablePromises(g *engine.Game, f catalog.Faction) {
	var kept []engine.AnswerEntry
	for i, entry := range g.AnswerHistory {
		if !isLivePromiseOf(&entry, f) {
			continue
		}
		if _, ok := findKeepingMoves(g, f, append(kept, entry)); ok {
			kept = append(kept, entry)
		} else {
			g.EmitEvent(event.PromiseReleased, rule.TRUTH29, "{by} are released from their answer {word} to: {quote}", endPromise(g, i, engine.PromiseReleased))
		}
	}
}

// fulfillPromises marks the live promises of f as fulfilled, after its shipment or plan is made (TRUTH-31).
func fulfillPromises(g *engine.Game, f catalog.Faction) {
	for i := range g.AnswerHistory {
		if isLivePromiseOf(&g.AnswerHistory[i], f) {
			g.EmitEvent(event.PromiseFulfilled, rule.TRUTH31, "{by} have kept their answer {word} to: {quote}", endPromise(g, i, engine.PromiseFulfilled))
		}
	}
}

// endPromise sets the final state of the promise g.Answers[i], and returns the parameters of the event that announces it.
func endPromise(g *engine.Game, i int, state string) (params engine.EventParams) {
	g.EndPromise(i, state)
	if entry := &g.AnswerHistory[i]; !g.EventsDisabled {
		params = engine.EventParams{By: entry.Target, Target: entry.Asker, Word: entry.Answer, Quote: FormatQuestion(g.Edition(), &entry.Question)}
	}
	return params
}
