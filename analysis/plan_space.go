package analysis

import (
	"cmp"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// loadoutArgs are the arguments of a loadout: a plan without its numbers.
var loadoutArgs = enum.SetOf(engine.ArgLeader, engine.ArgWeapon, engine.ArgDefense)

// anyDial lets completeStrongest choose the dial.
const anyDial state.HalfPoints = -1

// planSpace is the set of plans that one combatant could have, as far as the viewer knows.
type planSpace struct {
	faction catalog.Faction
	hand    handKnowledge
	// leaders holds every disc and Cheap Hero that it could have.
	leaders  catalog.Leaders
	seenPlan *state.Plan // set if the viewer has been shown the sealed plan
	action   *engine.Action
	// world is a private copy, in which givePieces changes the hand and the leaders.
	world       *engine.Game
	heldLeaders catalog.Leaders
	// completions caches the results of completeStrongest, whose numbers seldom depend on the cards.
	completions map[completionKey]engine.Move
	// candidate is the move that the engine is completing. A local variable would escape to the heap at each call.
	candidate engine.Move
}

type completionKey struct {
	leader       catalog.Leader
	dial         state.HalfPoints
	hasSpareCard bool
}

func (p *Perspective) newPlanSpace(g *engine.Game, f catalog.Faction, seenPlan *state.Plan) *planSpace {
	s := &planSpace{
		faction: f, hand: p.describeHand(f, p.findUnseenCards()), leaders: p.findPossibleLeaders(f), seenPlan: seenPlan,
		action: g.FindAction[battle.MakePlans](verb.Plan), world: g.Clone(), heldLeaders: g.Player(f).Leaders,
		completions: map[completionKey]engine.Move{},
	}
	for card := range s.hand.knownCards.Or(s.hand.possibleCards).And(catalog.HeroCard.Cards()).All() {
		for _, hero := range [...]catalog.Leader{catalog.CheapHeroLeader, catalog.CheapHeroineLeader} {
			if hero.Card() == card {
				s.leaders = s.leaders.With(hero)
			}
		}
	}
	return s
}

// findPossibleLeaders returns the discs that f could hold, given the captures that the viewer has not seen (SECRET-17).
func (p *Perspective) findPossibleLeaders(f catalog.Faction) catalog.Leaders {
	g := p.world
	leaders := g.Player(f).Leaders
	for missing := range g.UnknownMissingLeaders(p.viewer).All() {
		victim := g.LastKnownHolder(missing)
		if victim == f {
			leaders = leaders.With(missing)
		}
		if g.HolderOf(missing) != f {
			continue
		}
		for other := range g.UnknownMissingLeaders(p.viewer).Or(g.Player(victim).Leaders).All() {
			if g.Player(victim).Leaders.Has(other) || g.LastKnownHolder(other) == victim {
				leaders = leaders.With(other)
			}
		}
	}
	return leaders
}

// countSpareCards returns the number of unknown cards that plan leaves unused. It is negative if the hand cannot hold
// the cards of plan.
func (s *planSpace) countSpareCards(plan *engine.Move) int {
	assumed := listPlanCards(plan).Minus(s.hand.knownCards)
	isSingleCopyUsedTwice := plan.Weapon != 0 && plan.Weapon == plan.Defense && plan.Weapon.MaxDeckCopies() < 2
	if !s.hand.possibleCards.ContainsAll(assumed) || isSingleCopyUsedTwice {
		return -1
	}
	return s.hand.unknownCount - assumed.Len()
}

func listPlanCards(m *engine.Move) catalog.Cards { return new(m.Plan()).Cards() }

// givePieces gives the combatant in g the leader and the cards of plan. A spare unknown card counts as every special
// card that it could be, since one may pay for the plan (SE-84).
func (s *planSpace) givePieces(g *engine.Game, plan *engine.Move) {
	player := g.Player(s.faction)
	player.Hand = s.hand.knownCards.Or(listPlanCards(plan))
	if s.countSpareCards(plan) > 0 {
		player.Hand = player.Hand.Or(s.hand.possibleCards.And(catalog.Special.Cards()))
	}
	player.Leaders = s.heldLeaders
	if plan.Leader.IsDisc() {
		player.Leaders = player.Leaders.With(plan.Leader)
	}
}

// computeTotal returns the total of plan if its leader survives.
func (s *planSpace) computeTotal(m *engine.Move) state.HalfPoints {
	plan := s.world.EvaluateQuery(battle.CompletedPlanQuery{Faction: s.faction, Plan: m.Plan()}).Plan
	terms := battle.StrengthTermsOf(s.world, s.faction, plan)
	return terms.Total()
}

// completeStrongest returns the legal plan with the highest total that has the leader and cards of loadout, and dial
// unless that is anyDial.
func (s *planSpace) completeStrongest(loadout *engine.Move, dial state.HalfPoints) (strongest engine.Move, isLegal bool) {
	spareCount := s.countSpareCards(loadout)
	if spareCount < 0 {
		return strongest, false
	}
	s.givePieces(s.world, loadout)
	key := completionKey{loadout.Leader, dial, spareCount > 0}
	m := &s.candidate
	cached, isCached := s.completions[key]
	if isCached {
		*m = cached
		m.Weapon, m.Defense, m.ExplicitArgs = loadout.Weapon, loadout.Defense, ^engine.ArgSet(0)
		if s.world.CompleteMove(s.action, m, nil) {
			m.ExplicitArgs = 0
			return *m, true
		}
	}
	*m = engine.Move{By: s.faction, Verb: verb.Plan, Leader: loadout.Leader, Weapon: loadout.Weapon, Defense: loadout.Defense}
	m.ExplicitArgs = loadoutArgs.With(engine.ArgAllySpice)
	if dial != anyDial {
		m.Dial, m.ExplicitArgs = dial, m.ExplicitArgs.With(engine.ArgDial)
	}
	var maxTotal state.HalfPoints
	s.world.CompleteMove(s.action, m, func() bool {
		if total := s.computeTotal(m); !isLegal || total > maxTotal {
			strongest, maxTotal, isLegal = *m, total, true
		}
		return false
	})
	strongest.ExplicitArgs = 0
	if isLegal && !isCached {
		s.completions[key] = strongest
	}
	return strongest, isLegal
}

// cardSignature is equal for cards that act alike in a battle.
type cardSignature struct {
	class         catalog.CardClass
	dealt, blocks catalog.Harm
	uniqueCard    catalog.Card // set for a card with a rule of its own
}

func getCardSignature(card catalog.Card) cardSignature {
	signature := cardSignature{class: card.Class(), dealt: card.HarmDealt(), blocks: card.HarmBlocked()}
	if signature.class == catalog.Special || hasSpecialHarm(card) || card == catalog.PortableSnooper {
		signature.uniqueCard = card
	}
	return signature
}

func hasSpecialHarm(card catalog.Card) bool { return card.HarmDealt()&catalog.SpecialHarm != 0 }

// listStrongestPlans returns the strongest plan for each leader and each pair of card signatures, and records their
// range in outlook. It omits a leader for which a stronger one could be substituted against rivalLeaders.
func (s *planSpace) listStrongestPlans(outlook *CombatantOutlook, rivalLeaders catalog.Leaders) (plans []engine.Move) {
	if s.seenPlan != nil {
		plans = []engine.Move{s.convertSeenPlan()}
		s.recordPlan(outlook, &plans[0], rivalLeaders)
		return plans
	}
	leaders := append(s.leaders.List(), 0)
	slices.SortStableFunc(leaders, func(a, b catalog.Leader) int {
		return cmp.Compare(s.world.LeaderStrength(b), s.world.LeaderStrength(a))
	})
	hasPlainLeader := false
	for _, leader := range leaders {
		isPlain := leader != catalog.Zoal && s.world.SkillByLeader[leader] == 0
		// Zoal copies the opposing strength, so against him a weaker leader may be better.
		isDominated := isPlain && hasPlainLeader && !rivalLeaders.Has(catalog.Zoal)
		leaderPlans := s.listLeaderPlans(outlook, leader, isDominated)
		for i := range leaderPlans {
			s.recordPlan(outlook, &leaderPlans[i], rivalLeaders)
		}
		if !isDominated {
			plans = append(plans, leaderPlans...)
		}
		hasPlainLeader = hasPlainLeader || isPlain && leader.IsDisc() && len(leaderPlans) > 0
	}
	return plans
}

// listLeaderPlans returns the strongest plan with leader for each pair of card signatures, or only the first such plan.
// It adds the playable cards to outlook.
func (s *planSpace) listLeaderPlans(outlook *CombatantOutlook, leader catalog.Leader, isFirstEnough bool) (plans []engine.Move) {
	cards := append([]catalog.Card{0}, s.hand.knownCards.Or(s.hand.possibleCards).Distinct().List()...)
	listed := map[[2]cardSignature]bool{}
	loadout := engine.Move{By: s.faction, Verb: verb.Plan, Leader: leader}
	for _, weapon := range cards {
		for _, defense := range cards {
			loadout.Weapon, loadout.Defense = weapon, defense
			signatures := [2]cardSignature{getCardSignature(weapon), getCardSignature(defense)}
			if listed[signatures] && outlook.Weapons.ContainsAll(weapon.Set()) && outlook.Defenses.ContainsAll(defense.Set()) {
				continue
			}
			plan, isLegal := s.completeStrongest(&loadout, anyDial)
			if !isLegal {
				continue
			}
			if isFirstEnough {
				return []engine.Move{plan}
			}
			outlook.Weapons, outlook.Defenses = outlook.Weapons.Or(weapon.Set()), outlook.Defenses.Or(defense.Set())
			if !listed[signatures] {
				plans, listed[signatures] = append(plans, plan), true
			}
		}
	}
	return plans
}

// listDials returns the dials that are legal with the leader and cards of loadout.
func (s *planSpace) listDials(loadout *engine.Move) []state.HalfPoints {
	dials := []state.HalfPoints{}
	army := battle.ArmyOf(s.world, s.faction)
	for dial := range army.MaxDial() + 1 {
		if _, isLegal := s.completeStrongest(loadout, dial); isLegal {
			dials = append(dials, dial)
		}
	}
	return dials
}

// convertSeenPlan returns the move that sealed seenPlan.
func (s *planSpace) convertSeenPlan() engine.Move {
	plan := s.seenPlan
	return engine.Move{
		By: s.faction, Verb: verb.Plan, Leader: plan.Leader, Weapon: plan.Weapon, Defense: plan.Defense, Dial: plan.Dial, Spice: plan.Spice,
		KwisatzHaderach: plan.KwisatzHaderach, BankerSpice: plan.BankerSpice, SpiceStrength: plan.SpiceStrength, Troops: plan.DialedForces,
	}
}

// recordPlan widens outlook to include plan.
func (s *planSpace) recordPlan(outlook *CombatantOutlook, plan *engine.Move, rivalLeaders catalog.Leaders) {
	total := s.computeTotal(plan)
	if plan.Leader == catalog.Zoal {
		// His strength is known only once the opposing leader is revealed.
		current := s.world.Battle
		s.world.Battle.ArePlansRevealed = true
		s.world.Battle.OpposingSide(s.faction).Plan.Leader = s.world.StrongestLeader(rivalLeaders)
		total = max(total, s.computeTotal(plan))
		s.world.Battle = current
	}
	if outlook.StrongestPlan.Verb == verb.None || total > outlook.MaxTotal {
		outlook.MaxTotal, outlook.StrongestPlan = total, *plan
	}
	if plan.Leader != 0 {
		outlook.Leaders = outlook.Leaders.With(plan.Leader)
	}
	outlook.Weapons, outlook.Defenses = outlook.Weapons.Or(plan.Weapon.Set()), outlook.Defenses.Or(plan.Defense.Set())
	outlook.MaxSpiceStrength = max(outlook.MaxSpiceStrength, plan.SpiceStrength)
	outlook.MaxBankerSpice = max(outlook.MaxBankerSpice, plan.BankerSpice)
	outlook.HasKwisatzHaderach = outlook.HasKwisatzHaderach || plan.KwisatzHaderach
}
