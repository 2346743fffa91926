package truth

import (
	"iter"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// findKeepingMoves returns a sequence of moves by which f could keep promises, and whether one exists (TRUTH-20). The
// sequence is empty if the shipment or plan is already fixed.
func findKeepingMoves(g *engine.Game, f catalog.Faction, promises []engine.AnswerEntry) (moves []engine.Move, ok bool) {
	if len(promises) == 0 {
		return nil, true
	}
	s := promiseSearch{f, promises, promiseSubjectOf(promises[0].Claim)}
	var noShipment shipmentOrPlan
	declared, _ := g.Pending[phase.Ship]()
	switch side := g.Battle.Side(f); {
	case s.subject == subjectPlan && (side.Faction != f || side.IsPlanSealed):
		sealed := shipmentOrPlan{plan: side.Plan}
		return nil, side.Faction == f && sealed.keepsPromises(promises)
	case s.subject == subjectPlan:
		return s.findPlanMoves(g)
	case !PendingShippers(g).Has(f):
		return nil, noShipment.keepsPromises(promises)
	case declared.Arrival.Faction == f && !declared.Extra:
		actual := newShipment(g, f, &declared.Arrival.Selection, declared.SecondNoField, declared.Arrival.To)
		return nil, actual.keepsPromises(promises)
	case noShipment.keepsPromises(promises):
		return []engine.Move{{By: f, Verb: verb.Pass, On: "shipment"}}, true
	}
	return s.findMoves(cloneAtDecision(g, f, phase.Turn{Faction: f, RemainingMoves: 1}), []engine.Move{gholaMove, karamaShipmentMove, withdrawPledgeMove, cashInMove})
}

// cloneAtDecision returns a lookahead copy of g in which decision is pending for f. Spice and cards that f or its ally has
// reserved for other steps count as spent (TRUTH-23).
func cloneAtDecision(g *engine.Game, f catalog.Faction, decision engine.Decision) *engine.Game {
	lookahead := g.CloneForLookahead()
	if _, shipping := decision.(phase.Turn); shipping && !phase.ActiveFaction(g).Has(f) {
		lookahead.Phase = catalog.Movement
		lookahead.BiddingState = state.BiddingState{}
		lookahead.ExpireCounters(engine.ScopeMove)
	}
	lookahead.ResetToDecision(decision)
	for member := range g.Alliance(f).All() {
		p := lookahead.Player(member)
		reservedBefore := g.Reservations(member)
		reservedAfter := lookahead.Reservations(member)
		p.Hand = p.Hand.Minus(reservedBefore.Cards.Plus(reservedBefore.StealableCards).Minus(reservedAfter.Cards))
		pledged := min(p.Pledge, reservedBefore.Pledge-reservedAfter.Pledge)
		p.Pledge -= pledged
		p.Spice = max(p.Pledge, p.Spice-pledged-(reservedBefore.Spice-reservedAfter.Spice))
	}
	return lookahead
}

// The preparatory moves that the search tries (TRUTH-21), as partial moves.
var (
	gholaMove          = engine.Move{Verb: verb.Play, Card: catalog.TleilaxuGhola}
	karamaShipmentMove = engine.Move{Verb: verb.Karama, Use: "ship"}
	withdrawPledgeMove = engine.Move{Verb: verb.Pledge, ExplicitArgs: engine.ArgSet(0).With(engine.ArgAmount)}
	cashInMove         = engine.Move{By: catalog.CHOAM, Verb: verb.Karama, Use: "special"}
)

type promiseSearch struct {
	faction  catalog.Faction
	promises []engine.AnswerEntry
	subject  subjectMask
}

// PlanFlexibilityQuery finds a choice that Faction can still make before its plan and that allows more plans. Flag is the
// flag that Choice would set.
type PlanFlexibilityQuery struct {
	Faction catalog.Faction
	Choice  *engine.Move
	Flag    engine.Counter
}

func (PlanFlexibilityQuery) QueryID() query.ID { return query.PlanFlexibility }

func (s *promiseSearch) findPlanMoves(g *engine.Game) ([]engine.Move, bool) {
	lookahead := cloneAtDecision(g, s.faction, battle.MakePlans{})
	preparations := []engine.Move{gholaMove, cashInMove}
	moves, ok := s.findMoves(lookahead, preparations)
	if flexibility := g.EvaluateQuery(PlanFlexibilityQuery{Faction: s.faction}); !ok && flexibility.Choice != nil {
		lookahead.SetFlag(flexibility.Flag, s.faction)
		moves, ok = s.findMoves(lookahead, preparations)
		if ok {
			moves = append([]engine.Move{*flexibility.Choice}, moves...)
		}
	}
	return moves, ok
}

// findMoves tries the shipment or plan after each subset of preparations. It prefers a sequence without them.
func (s *promiseSearch) findMoves(g *engine.Game, preparations []engine.Move) ([]engine.Move, bool) {
	if len(preparations) == 0 {
		find := s.findShipment
		if s.subject == subjectPlan {
			find = s.findPlan
		}
		m, ok := find(g)
		if !ok {
			return nil, false
		}
		return []engine.Move{m}, true
	}
	next, rest := &preparations[0], preparations[1:]
	var completions []engine.Move
	onlySaves := s.onlySavesSpice(next)
	if onlySaves {
		completions = s.listCompletions(g, *next)
		if len(completions) > 0 {
			if _, ok := s.findMovesAfter(g, completions[0], rest); !ok {
				return nil, false
			}
		}
	}
	moves, ok := s.findMoves(g, rest)
	if !ok && !onlySaves {
		completions = s.listCompletions(g, *next)
	}
	for i := 0; i < len(completions) && !ok; i++ {
		moves, ok = s.findMovesAfter(g, completions[i], rest)
	}
	return moves, ok
}

func (s *promiseSearch) findMovesAfter(g *engine.Game, m engine.Move, rest []engine.Move) (moves []engine.Move, ok bool) {
	if after := g.CloneForLookahead(); after.SimulateMove(m) {
		moves, ok = s.findMoves(after, rest)
		if ok {
			moves = append([]engine.Move{m}, moves...)
		}
	}
	return moves, ok
}

// onlySavesSpice reports whether the only effect of preparation m is to save spice, so that a search that fails with m also
// fails without it. A Karama can have other effects for the faction that can use cashInMove.
func (s *promiseSearch) onlySavesSpice(m *engine.Move) bool {
	return m.Verb == withdrawPledgeMove.Verb || m.Use == karamaShipmentMove.Use && s.faction != cashInMove.By
}

// listCompletions returns the legal completions of a partial preparatory move, without those that another completion
// dominates.
func (s *promiseSearch) listCompletions(g *engine.Game, partial engine.Move) (moves []engine.Move) {
	if partial.By != 0 && partial.By != s.faction {
		return nil
	}
	partial.By = s.faction
	gain := func(m *engine.Move) int { return m.Count() + m.Cards.Len() }
	maxGain := 0
	g.HasMatchingMove(partial, func(m *engine.Move) bool {
		moves, maxGain = append(moves, *m), max(maxGain, gain(m))
		return false
	})
	if s.subject == subjectPlan { // a plan may need any leader, and any card left in hand
		return slices.DeleteFunc(moves, func(m engine.Move) bool { return m.Count() > 0 && m.Count() < maxGain })
	}
	moves = slices.DeleteFunc(moves, func(m engine.Move) bool { return m.Leader != 0 || gain(&m) < maxGain })
	return moves[:min(1, len(moves))]
}

// findShipment returns a legal shipment that keeps the promises. It tries only the territories that they name, because any
// other is equivalent to not shipping.
func (s *promiseSearch) findShipment(g *engine.Game) (found engine.Move, ok bool) {
	var named board.Territories
	for clause := range s.clausesAbout(AboutShipment) {
		candidate := shipmentOrPlan{destination: clause.Territory, forceCount: clause.Amount}
		if !named.Has(candidate.destination) && candidate.forceCount <= g.Reserves(s.faction).Count()+1 && candidate.keepsPromises(s.promises) {
			named = named.With(candidate.destination)
		}
	}
	named &^= g.AllyBlockedTerritories(s.faction) // TRUTH-20
	// The sectors of a territory differ only in the storm, and in the right to ship there.
	type destinationClass struct {
		territory board.Territory
		inStorm   bool
		kind      phase.ShipmentKind
	}
	var tried []destinationClass
	for to := range board.LocationsIn(named).All() {
		probe := engine.Move{By: s.faction, To: to, Forces: 1}
		class := destinationClass{to.Territory(), g.IsInStorm(to), phase.ShipmentCostOf(g, &probe).Kind}
		if slices.Contains(tried, class) {
			continue
		}
		tried = append(tried, class)
		if g.HasMatchingMove(engine.Move{By: s.faction, Verb: verb.Ship, To: to}, func(m *engine.Move) bool {
			candidate := newShipment(g, s.faction, &m.ForceSelection, m.SecondNoField, m.To)
			found = *m
			return candidate.keepsPromises(s.promises)
		}) {
			return found, true
		}
	}
	return found, false
}

func (s *promiseSearch) clausesAbout(about ...string) iter.Seq[*engine.Claim] {
	return func(yield func(*engine.Claim) bool) {
		for i := range s.promises {
			for clause := range allClauses(s.promises[i].Claim) {
				if slices.Contains(about, clause.About) && !yield(clause) {
					return
				}
			}
		}
	}
}

var (
	numberArgs     = enum.SetOf(engine.ArgDial, engine.ArgSpice)
	cardArgs       = enum.SetOf(engine.ArgLeader, engine.ArgWeapon, engine.ArgDefense, engine.ArgKwisatzHaderach)
	payerArgs      = enum.SetOf(engine.ArgAllySpice, engine.ArgBankerSpice) // fixed at 0, which never makes a plan illegal
	withdrawalArgs = enum.SetOf(engine.ArgForces, engine.ArgElite)          // determined by the other arguments
)

// findPlan returns a legal plan that keeps the promises. It combines the legal numbers with the legal cards, since neither
// constrains the other, and tries one of each for every distinct set of clause results.
func (s *promiseSearch) findPlan(g *engine.Game) (engine.Move, bool) {
	action := g.FindAction[battle.MakePlans](verb.Plan)
	first := engine.Move{By: s.faction, Verb: verb.Plan, ExplicitArgs: payerArgs}
	if !g.CompleteMove(action, &first, nil) {
		return first, false
	}
	if candidate := (shipmentOrPlan{plan: first.Plan()}); candidate.keepsPromises(s.promises) {
		first.ExplicitArgs = engine.ArgSet(0).With(engine.ArgDial)
		return first, true
	}
	listVariants := func(free, fixed engine.ArgSet, about ...string) (distinct []engine.Move) {
		relevantClauses := slices.Collect(s.clausesAbout(about...))
		seen := map[string]bool{}
		m := first.WithoutArgs(free | withdrawalArgs)
		key := make([]byte, len(relevantClauses))
		m.ExplicitArgs = fixed | payerArgs
		g.CompleteMove(action, &m, func() bool {
			candidate := shipmentOrPlan{plan: m.Plan()}
			for i, clause := range relevantClauses {
				key[i] = answerFromBool(candidate.satisfiesClause(clause))[0]
			}
			if !seen[string(key)] {
				seen[string(key)], distinct = true, append(distinct, m)
			}
			return len(seen) == 1<<min(len(relevantClauses), 30)
		})
		return distinct
	}
	numbers := listVariants(numberArgs, cardArgs, AboutDial, AboutSupport)
	for _, m := range listVariants(cardArgs, numberArgs, AboutLeader, AboutWeapon, AboutDefense, AboutKwisatzHaderach) {
		for i := range numbers {
			m.Dial, m.Spice = numbers[i].Dial, numbers[i].Spice
			if candidate := (shipmentOrPlan{plan: m.Plan()}); !candidate.keepsPromises(s.promises) {
				continue
			}
			plan := m.WithoutArgs(withdrawalArgs)
			plan.ExplicitArgs = cardArgs | numberArgs | payerArgs
			if g.CompleteMove(action, &plan, nil) {
				plan.ExplicitArgs = engine.ArgSet(0).With(engine.ArgDial)
				return plan, true
			}
		}
	}
	return first, false
}
