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
	earlyRevivalAbility = &engine.Ability{
		Owner: catalog.Tleilaxu, Name: "early-revival", Rule: rule.TLE33, PromptTemplate: "{by} bring back a leader of {target} before its time",
	}
	gholaAbility = &engine.Ability{
		Owner: catalog.Tleilaxu, Name: "ghola", Rule: rule.TLE34, PromptTemplate: "{by} revive {leader} as a ghola", CancelScope: engine.ScopePhase, LeaderCancelCounterID: counter.GholaCancelled,
	}
)

var (
	// requestedLeaderFlag is set on the dead leader that a faction requests (TLE-18).
	requestedLeaderFlag = engine.Counter{Name: counter.LeaderAskedFor, Scope: engine.ScopePhase}
	// leaderPriceCounter is the price of a faction's requested leader plus 1, so that 0 means no price.
	leaderPriceCounter = engine.Counter{Name: counter.AskingPrice, Scope: engine.ScopePhase}
	// earlyRevivalCancelledFlag is set on a leader whose early revival a Karama has cancelled (TLE-33).
	earlyRevivalCancelledFlag = engine.Counter{Name: counter.StaysDead, Scope: engine.ScopePhase}
	// wasGholaFlag is set on a leader whose most recent revival was as a ghola (TLE-27).
	wasGholaFlag = engine.Counter{Name: counter.WasGhola, Scope: engine.ScopeGame}
)

// MadeLeaderRequestFlag is set for a faction that has requested a leader in this phase, regardless of the outcome.
var MadeLeaderRequestFlag = engine.Counter{Name: counter.AskedForLeader, Scope: engine.ScopePhase}

const (
	// maxLivingLeaders is the number of living leaders at which the Tleilaxu can revive no more (TLE-13).
	maxLivingLeaders = 5
	// maxLeaderPrice is the highest price that the Tleilaxu can set for a requested leader.
	maxLeaderPrice = 99
)

func registerTleilaxuLeaderRevival(r engine.Registrar) {
	r.RegisterLastingCounters(wasGholaFlag)
	r.RegisterAbilities(earlyRevivalAbility)
	r.ShowCounter(engine.Counter{Name: gholaAbility.LeaderCancelCounterID}, event.GholaCancelled, gholaAbility.Rule, "The ghola power of {by} is cancelled for {word}")
	r.WithStepPhase(catalog.Revival).RegisterSteps(engine.StepsByName{"early-revival-fails": cancelEarlyRevival{}})
	r.ForQuerySubject(catalog.Tleilaxu).ModifyQuery("tleilaxu-leaders", priceTleilaxuLeader)
	r.WhileCounterNonZero(leaderPriceCounter).ModifyQuery("leader-deal", func(g *engine.Game, q phase.RevivalCostQuery) phase.RevivalCostQuery {
		if q.Refusal == phase.LeaderRevivalClosedRefusal && isLeaderDeal(g, q.RevivalRequest) && !g.IsDisabled(earlyRevivalAbility) {
			q.Price, q.Refusal = GetLeaderDeal(g, q.Faction).Price, nil
		}
		return q
	})
	r.BeforeStep("early-revival", queueLeaderRevivalPower)
	r.ModifyQuery("leader-deals", addLeaderDealEffects)
	r.ModifyQuery("leader-deals", pinRequestedLeaders)
	r.OnNotice("leader-deals", resampleLeaderRequests)
	r.RegisterAction[phase.RequestRevivals](requestLeaderAction, setLeaderPriceAction, refuseLeaderAction)

	r = r.WithAdvancedPart(catalog.GholasPart)
	r.RegisterAbilities(gholaAbility)
	r.ModifyQuery("gholas", func(g *engine.Game, q phase.RevivableLeadersQuery) phase.RevivableLeadersQuery {
		if q.Faction == catalog.Tleilaxu {
			q.Leaders = g.DeadLeaderSet.Without(catalog.KwisatzHaderach).Without(catalog.Auditor)
		}
		return q
	})
	r.BeforeStep("was-ghola", func(g *engine.Game, s engine.Revived) {
		if s.Leader != 0 {
			g.SetFlagTo(s.Faction == catalog.Tleilaxu && s.Leader.Faction() != catalog.Tleilaxu, wasGholaFlag.WithSubject(s.Leader), catalog.Tleilaxu)
		}
	})
	// A position does not record how the Tleilaxu got another faction's leader, but any such leader except Duke Vidal is a ghola.
	r.OnNotice("was-ghola", func(g *engine.Game, notice engine.LeaderDiedNotice) {
		if notice.Holder == catalog.Tleilaxu && notice.Leader.Faction() != catalog.Tleilaxu && notice.Leader != catalog.DukePradVidal {
			g.SetFlag(wasGholaFlag.WithSubject(notice.Leader), catalog.Tleilaxu)
		}
	})
	r.ModifyQuery("dead-gholas", func(g *engine.Game, q engine.OwnDeadLeadersQuery) engine.OwnDeadLeadersQuery {
		for leader := range g.DeadLeaderSet.All() {
			if q.Faction == catalog.Tleilaxu && g.HasCounter(wasGholaFlag.WithSubject(leader), catalog.Tleilaxu) {
				q.Leaders = q.Leaders.With(leader)
			}
		}
		return q
	})
}

// countLivingTleilaxuLeaders counts the living leaders of the Tleilaxu, with their gholas and their own captured discs.
func countLivingTleilaxuLeaders(g *engine.Game) int {
	count := g.Player(catalog.Tleilaxu).Leaders.Len()
	if g.Seated.Has(catalog.Harkonnen) {
		count += g.Player(catalog.Harkonnen).Leaders.And(g.OrdinaryLeaders(catalog.Tleilaxu)).Len()
	}
	return count
}

var (
	leaderLimitRefusal           = engine.Refuse(rule.TLE13, "You revive leaders only while you have fewer than five alive.")
	gholaCancelledRefusal        = engine.Refuse(rule.TLE34, "A Karama has stopped you from taking that leader as a ghola this turn.")
	earlyRevivalCancelledRefusal = engine.Refuse(rule.TLE33, "A Karama keeps that leader from returning early in this phase.")
)

// priceTleilaxuLeader prices a leader for the Tleilaxu, before their discount (TLE-13, TLE-23 to TLE-25).
func priceTleilaxuLeader(g *engine.Game, q phase.RevivalCostQuery) phase.RevivalCostQuery {
	if !g.DeadLeaderSet.Has(q.Leader) {
		return q
	}
	switch q.Leader {
	case catalog.Zoal:
		q.Price = 6
	case catalog.DukePradVidal:
		q.Price = VidalRevivalPrice
	}
	switch {
	case countLivingTleilaxuLeaders(g) >= maxLivingLeaders:
		q.Refusal = leaderLimitRefusal
	case q.Leader.Faction() != catalog.Tleilaxu && g.IsCancelledForLeader(gholaAbility, q.Leader):
		q.Refusal = gholaCancelledRefusal
	case g.HasCounter(earlyRevivalCancelledFlag.WithSubject(q.Leader), catalog.Tleilaxu):
		q.Refusal = earlyRevivalCancelledRefusal
	case q.Leader.Faction() == catalog.Tleilaxu && g.IsDisabled(earlyRevivalAbility): // the base rules decide
	default:
		q.Refusal = q.Refusal.NilIfOneOf(phase.LeaderRevivalClosedRefusal, phase.LeaderLimitRefusal)
	}
	return q
}

// queueLeaderRevivalPower opens the Karama window for a ghola (TLE-34) or an early revival (TLE-33).
func queueLeaderRevivalPower(g *engine.Game, s phase.RevivalRequest) {
	switch {
	case s.Leader == 0:
	case s.Faction == catalog.Tleilaxu && s.Leader.Faction() != catalog.Tleilaxu:
		g.QueueSteps(gholaAbility.NewUse(nil, engine.EventParams{Leader: s.Leader}))
	case s.Faction == catalog.Tleilaxu && phase.CheckLeaderRevival(g, s) != nil, isLeaderDeal(g, s):
		g.QueueSteps(earlyRevivalAbility.NewUse(nil, engine.EventParams{Target: s.Faction}).WithCancelStep(cancelEarlyRevival{s.Faction, s.Leader}))
	}
}

type cancelEarlyRevival struct {
	Faction catalog.Faction `json:"faction" game:"required"`
	Leader  catalog.Leader  `json:"leader"`
}

func (s cancelEarlyRevival) Run(g *engine.Game) {
	g.SetFlag(earlyRevivalCancelledFlag.WithSubject(s.Leader), s.Faction)
	clearLeaderDeal(g, s.Faction)
}

// LeaderDeal is a faction's open request for a dead leader (TLE-18). Only that faction and the Tleilaxu know Leader.
type LeaderDeal struct {
	Leader   catalog.Leader // 0 if there is no request
	HasPrice bool
	Price    int
}

// GetLeaderDeal returns a faction's open request.
func GetLeaderDeal(g *engine.Game, f catalog.Faction) LeaderDeal {
	for leader := range g.DeadLeaders(f).All() {
		if g.HasCounter(requestedLeaderFlag.WithSubject(leader), f) && !g.HasCounter(phase.LeaderRevivedFlag, f) {
			pricePlusOne := g.CounterValue(leaderPriceCounter, f)
			return LeaderDeal{leader, pricePlusOne > 0, max(0, pricePlusOne-1)}
		}
	}
	return LeaderDeal{}
}

func addLeaderDealEffects(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
	for f := range findLeaderRequesters(g, nil).All() {
		deal := GetLeaderDeal(g, f)
		text := "{by} have asked {target} for a dead leader"
		if deal.HasPrice {
			text += ", and the price is {amount} spice"
		}
		q = q.AddPublicEffect(event.LeaderRequested, rule.TLE18, text, engine.EventParams{By: f, Target: catalog.Tleilaxu, Amount: deal.Price}).
			AddPrivateEffect(f.Set().With(catalog.Tleilaxu), event.RequestNamed, rule.TLE19, requestedLeaderText, engine.EventParams{By: f, Leader: deal.Leader})
	}
	return q
}

const requestedLeaderText = "The leader that {by} ask for is {leader}"

// isLeaderDeal reports whether request accepts the price that the Tleilaxu have set for an early revival.
func isLeaderDeal(g *engine.Game, request phase.RevivalRequest) bool {
	if request.Leader == 0 || !g.HasCounter(leaderPriceCounter, request.Faction) {
		return false
	}
	return GetLeaderDeal(g, request.Faction).Leader == request.Leader && phase.CheckLeaderRevival(g, request) == phase.LeaderRevivalClosedRefusal
}

func clearLeaderDeal(g *engine.Game, f catalog.Faction) {
	g.SetCounter(requestedLeaderFlag.WithSubject(GetLeaderDeal(g, f).Leader), f, 0)
	g.SetCounter(leaderPriceCounter, f, 0)
}

func findEligibleRequesters(g *engine.Game) catalog.Factions {
	if g.IsDisabled(earlyRevivalAbility) {
		return 0
	}
	uncertainOwners := g.PossibleMissingLeaderOwners(g.DeadLeaderSet)
	return g.FactionsWhere(func(player *state.Player) bool {
		f := player.Faction
		return f != catalog.Tleilaxu && player.Leaders.Intersects(g.OrdinaryLeaders(f)) && (uncertainOwners.Has(f) || !g.DeadLeaders(f).IsEmpty()) &&
			!g.HasCounter(phase.LeaderRevivedFlag, f) && !g.HasCounter(revivalStoppedFlag, f)
	})
}

func checkLeaderRequest(g *engine.Game, m *engine.Move) *engine.Refusal {
	switch {
	case GetLeaderDeal(g, m.By).Leader == m.Leader:
		return engine.Refuse(rule.TLE18, "You have already asked for that leader.")
	case g.HasCounter(earlyRevivalCancelledFlag.WithSubject(m.Leader), m.By):
		return earlyRevivalCancelledRefusal
	}
	switch refusal := (phase.RevivalRequest{Faction: m.By, Payer: m.By, Leader: m.Leader}).Cost(g).Refusal; refusal {
	case phase.LeaderRevivalClosedRefusal:
		return nil
	case nil:
		return engine.Refuse(rule.TLE18, "You can revive that leader without a deal.")
	default:
		return refusal
	}
}

var requestLeaderAction = engine.Action{
	Verb: verb.RequestLeader, Label: "Ask the Tleilaxu for a leader", Rule: rule.TLE18, EligibleSeats: findEligibleRequesters, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, m *engine.Move) catalog.Leaders { return g.DeadLeaders(m.By) }).
			WithLabel("Leader").WithRefusal(rule.TLE18, "Name one of your leaders in the tanks.").WithCheck(checkLeaderRequest),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		clearLeaderDeal(g, m.By)
		g.SetFlag(requestedLeaderFlag.WithSubject(m.Leader), m.By)
		g.SetFlag(MadeLeaderRequestFlag, m.By)
		params := engine.EventParams{By: m.By, Target: catalog.Tleilaxu}
		g.EmitEvent(event.LeaderRequested, rule.TLE18, "{by} ask {target} for a dead leader", params)
		params.Leader = m.Leader
		g.EmitPrivateEvent(m.By.Set().With(catalog.Tleilaxu), event.RequestNamed, rule.TLE19, requestedLeaderText, params)
		g.ReopenDecision[phase.RequestRevivals](catalog.Tleilaxu.Set())
	},
}

// findLeaderRequesters returns the factions that have an open request for a leader.
func findLeaderRequesters(g *engine.Game, _ *engine.Move) catalog.Factions {
	return g.FactionsWhere(func(player *state.Player) bool { return GetLeaderDeal(g, player.Faction).Leader != 0 })
}

var (
	eligibleIfLeaderRequested = engine.OnlyFactionIf(catalog.Tleilaxu, func(g *engine.Game) bool { return findLeaderRequesters(g, nil) != 0 })
	requesterParam            = engine.OneOfParam(engine.ArgTarget, findLeaderRequesters).WithLabel("For").
					WithRefusal(rule.TLE18, "They have not asked you for a leader.")
)

var setLeaderPriceAction = engine.Action{
	Verb: verb.SetPrice, Label: "Name your price for a leader", Rule: rule.TLE18, EligibleSeats: eligibleIfLeaderRequested, KeepsDecisionOpen: true,
	Params: []engine.Param{requesterParam, engine.RangeParam(engine.ArgAmount, 0, maxLeaderPrice).WithLabel("Spice").
		WithRefusal(rule.TLE18, "A price is from 0 to 99 spice.")},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetCounter(leaderPriceCounter, m.Target, m.Amount+1)
		g.EmitEvent(event.PriceSet, rule.TLE18, "{by} ask {amount} spice for the leader of {target}",
			engine.EventParams{By: m.By, Target: m.Target, Amount: m.Amount})
		g.ReopenDecision[phase.RequestRevivals](m.Target.Set())
	},
}

var refuseLeaderAction = engine.Action{
	Verb: verb.RefuseLeader, Label: "Refuse a request for a leader", Rule: rule.TLE18, EligibleSeats: eligibleIfLeaderRequested, KeepsDecisionOpen: true,
	Params: []engine.Param{requesterParam},
	Execute: func(g *engine.Game, m *engine.Move) {
		clearLeaderDeal(g, m.Target)
		g.EmitEvent(event.LeaderRefused, rule.TLE18, "{by} refuse to revive the leader of {target}", engine.EventParams{By: m.By, Target: m.Target})
	},
}
