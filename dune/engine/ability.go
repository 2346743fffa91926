package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

// Ability is a faction advantage that a Karama can cancel. One use of it is an AbilityUse.
type Ability struct {
	Owner catalog.Faction
	Name  string // permanent, and unique among all factions
	// Alias, if set, is a second name by which a Karama can cancel it. It need not be unique.
	Alias string
	Rule  rule.ID
	// PromptTemplate is the prompt of its Karama window: a template over the Params of the power, in which {by} is Owner.
	PromptTemplate string
	// CancelScope is how long IsCancelled stays true after a cancellation. Zero cancels only the one power.
	CancelScope Scope
	// LeaderCancelCounterID, if set, limits a lasting cancellation to the leader in the Params of the power, and is the
	// counter that records it. See IsCancelledForLeader.
	LeaderCancelCounterID counter.ID
	// Recurring is set on an ability that is used many times in a phase. See InputRequest.Recurring.
	Recurring bool
}

// RegisterAbilities registers abilities by name, so that their powers can be saved. They exist in the games that meet
// the conditions of r. An ability can be registered again under other conditions.
func (r Registrar) RegisterAbilities(abilities ...*Ability) {
	for _, ability := range abilities {
		if registered := r.rules.abilities[ability.Name]; registered != nil && registered != ability {
			panic("duplicate ability name: " + ability.Name)
		}
		r.rules.abilities[ability.Name] = ability
		r.rules.abilityConditions[ability.Name] = append(r.rules.abilityConditions[ability.Name], r.internConditions())
	}
}

// AbilityNames returns the names of all abilities, sorted.
func (r *Rules) AbilityNames() []string { return slices.Sorted(maps.Keys(r.abilities)) }

// Ability returns the ability called name, or nil.
func (r *Rules) Ability(name string) *Ability { return r.abilities[name] }

// AbilityCancellableQuery checks whether the uses of Ability have a Karama window. The answer holds for a whole game.
type AbilityCancellableQuery struct {
	Ability     *Ability
	Cancellable bool
}

func (AbilityCancellableQuery) QueryID() query.ID { return query.AbilityCancellable }

// IsAbilityCancellable reports whether ability exists in this game, and a Karama can cancel it.
func (g *Game) IsAbilityCancellable(ability *Ability) bool {
	return slices.ContainsFunc(g.rules.abilityConditions[ability.Name], g.meetsStaticConditions) && g.EvaluateQuery(AbilityCancellableQuery{ability, true}).Cancellable
}

// listCancellableAbilityNames returns the sorted names and aliases of the abilities that f can cancel in this game.
func (g *Game) listCancellableAbilityNames(f catalog.Faction) (names []string) {
	for _, ability := range g.rules.abilities {
		if ability.Owner != f && g.IsAbilityCancellable(ability) {
			names = append(names, ability.Name, cmp.Or(ability.Alias, ability.Name))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// AbilityUse is one use of an ability. It is also the Karama window for that use (KARAMA-2).
type AbilityUse struct {
	Ability  *Ability        `json:"ability"`
	User     catalog.Faction `json:"for" game:"required"` // the faction that a cancellation applies to: the owner or its ally
	Params   EventParams     `json:"facts"`               // public
	Effect   Step            `json:"effect"`              // runs unless the power is cancelled
	OnCancel Step            `json:"instead"`             // runs if the power is cancelled
}

// NewUse returns a power of the ability. effect may be nil if the ability only needs to go uncancelled.
func (a *Ability) NewUse(effect Step, params EventParams) AbilityUse {
	params.By = a.Owner
	return AbilityUse{Ability: a, User: a.Owner, Params: params, Effect: effect}
}

// WithCancelStep sets the step that runs if the power is cancelled.
func (p AbilityUse) WithCancelStep(step Step) AbilityUse {
	p.OnCancel = step
	return p
}

// WithUser makes a cancellation apply to f instead of the ability's owner.
func (p AbilityUse) WithUser(f catalog.Faction) AbilityUse {
	p.User = f
	return p
}

// InputRequest opens the window.
func (p AbilityUse) InputRequest(*Game) InputRequest {
	return InputRequest{Kind: Window, Recurring: p.Ability.Recurring}
}

// PromptText returns the ability's text with the power's parameters.
func (p AbilityUse) PromptText(g *Game) PromptText {
	text := g.EvaluateQuery(AbilityTextQuery{p.Ability, p.Ability.Rule, p.Ability.PromptTemplate})
	return PromptText{Rule: text.Rule, Text: text.Template, EventParams: p.Params}
}

// AbilityTextQuery computes the prompt of the Karama window of Ability, and the rule that it cites.
type AbilityTextQuery struct {
	Ability  *Ability
	Rule     rule.ID
	Template string
}

func (AbilityTextQuery) QueryID() query.ID { return query.AbilityText }

// AbilityUpheldQuery lets rules intercept a power whose window has closed without a cancellation.
type AbilityUpheldQuery struct {
	Ability *Ability
	// ReplaceEffect, if a modifier sets it, returns the step that is queued instead of the power's Effect.
	ReplaceEffect func(AbilityUse) Step
}

func (AbilityUpheldQuery) QueryID() query.ID { return query.AbilityUpheld }

// Run queues Effect, or its replacement.
func (p AbilityUse) Run(g *Game) {
	replaceEffect := g.EvaluateQueryFor(p.Ability.Owner, AbilityUpheldQuery{Ability: p.Ability}).ReplaceEffect
	if replaceEffect != nil {
		g.QueueSteps(replaceEffect(p))
	} else {
		g.QueueSteps(p.Effect)
	}
}

// Reserve forwards to Effect if that is a Reserver.
func (p AbilityUse) Reserve(g *Game, q ReservedQuery) ReservedQuery {
	if effect, ok := p.Effect.(Reserver); ok {
		return effect.Reserve(g, q)
	}
	return q
}

// ValidateFields implements Validator.
func (p AbilityUse) ValidateFields(g *Game) error {
	if !g.Seated.Has(p.Ability.Owner) {
		return fmt.Errorf("ability %s belongs to %s, who are not in the game", p.Ability.Name, p.Ability.Owner)
	}
	return nil
}

// Cancel records that by has cancelled the power, and queues OnCancel. The caller must have dropped the power from the
// stack.
func (p AbilityUse) Cancel(g *Game, by catalog.Faction) {
	if p.Ability.LeaderCancelCounterID != counter.None {
		g.SetFlag(p.Ability.leaderCancelCounter(p.Params.Leader), p.User)
	} else if p.Ability.CancelScope != 0 {
		g.SetFlag(p.Ability.cancelCounter(), p.User)
	}
	g.EmitEvent(event.Cancelled, p.Ability.Rule, "{by} cancel the {word} power of {target}", EventParams{By: by, Target: p.Ability.Owner, Word: p.Ability.Name})
	g.QueueSteps(p.OnCancel)
}

// SuspendAbility cancels ability for its owner until the end of scope.
func (g *Game) SuspendAbility(ability *Ability, scope Scope) {
	flag := ability.cancelCounter()
	flag.Scope = scope
	g.SetFlag(flag, ability.Owner)
}

var cancelledCounter = Counter{Name: counter.Cancelled} // its subject is the name of an ability

func (a *Ability) cancelCounter() Counter {
	return Counter{Name: cancelledCounter.Name, Scope: a.CancelScope, Subject: a.Name}
}

func (a *Ability) leaderCancelCounter(leader catalog.Leader) Counter {
	return Counter{Name: a.LeaderCancelCounterID, Scope: a.CancelScope}.WithSubject(leader)
}

// IsCancelledForLeader reports whether an ability is cancelled for its owner, either for leader or altogether.
func (g *Game) IsCancelledForLeader(ability *Ability, leader catalog.Leader) bool {
	return g.IsCancelled(ability) || g.HasCounter(ability.leaderCancelCounter(leader), ability.Owner)
}

// AbilityUsableQuery checks whether Ability is enabled. Only abilities that another rule can disable evaluate it.
type AbilityUsableQuery struct {
	Ability *Ability
	Usable  bool
}

func (AbilityUsableQuery) QueryID() query.ID { return query.AbilityUsable }

// IsAbilityUsable reports whether no rule currently disables ability.
func (g *Game) IsAbilityUsable(ability *Ability) bool {
	return g.EvaluateQueryFor(ability.Owner, AbilityUsableQuery{ability, !g.IsDisabled(ability)}).Usable
}

// IsCancelled reports whether ability is cancelled for its owner.
func (g *Game) IsCancelled(ability *Ability) bool { return g.IsCancelledFor(ability, ability.Owner) }

// IsCancelledFor reports whether ability is cancelled for f.
func (g *Game) IsCancelledFor(ability *Ability, f catalog.Faction) bool {
	return g.counters.findIndex(cancelledCounter.Name, ability.Name, f) >= 0 || g.IsDisabled(ability)
}

// DisabledAbilityFlag is set for the owner of an ability that nobody can use for the rest of the phase. Its subject is the
// name of the ability.
var DisabledAbilityFlag = Counter{Name: counter.Disabled, Scope: ScopePhase}

// DisableAbility cancels ability for its owner and every other user, until the phase ends.
func (g *Game) DisableAbility(ability *Ability) {
	flag := DisabledAbilityFlag
	flag.Subject = ability.Name
	g.SetFlag(flag, ability.Owner)
}

// IsDisabled reports whether DisableAbility was called for ability in this phase.
func (g *Game) IsDisabled(ability *Ability) bool {
	return g.counters.findIndex(DisabledAbilityFlag.Name, ability.Name, ability.Owner) >= 0
}

// KaramaCancelNotice is sent when a Karama, as opposed to any other card, cancels a use of Ability.
type KaramaCancelNotice struct{ Ability *Ability }

func (KaramaCancelNotice) QueryID() query.ID { return query.KaramaCancelNotice }

// CancelByKarama is Cancel for a Karama that by has played.
func (p AbilityUse) CancelByKarama(g *Game, by catalog.Faction) {
	g.Notify(KaramaCancelNotice{p.Ability})
	p.Cancel(g, by)
}

// IsAbilityUsePending reports whether a power of ability is on the stack.
func (g *Game) IsAbilityUsePending(ability *Ability) bool {
	for power := range g.AllPending[AbilityUse]() {
		if power.Ability == ability {
			return true
		}
	}
	return false
}
