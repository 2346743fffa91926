package engine

import (
	"cmp"
	"reflect"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// Action is one kind of move that a decision accepts. Its checks are the only definition of what is legal: validation,
// options, previews, default moves and random moves are all derived from them.
type Action struct {
	Verb verb.ID
	// Selector holds the arguments that distinguish this action from others with the same verb.
	Selector ActionSelector
	Label    string
	Rule     rule.ID

	// EligibleSeats returns the seats that may attempt the action. It must read public state only. If it is nil, they are
	// the seats of the decision's InputRequest, or all seats for an any-time action.
	EligibleSeats func(*Game) catalog.Factions
	// AwaitedSeats narrows EligibleSeats to the seats that the decision waits for. The others may still attempt the action, and
	// get the reason for its refusal. It defaults to EligibleSeats.
	AwaitedSeats func(*Game) catalog.Factions
	// ReactionOwners returns the seats that could play this reaction in some future window. Nil means all seats.
	ReactionOwners func(*Game) catalog.Factions
	// HoldsRequiredPiece reports whether a seat holds the secret card or token that the action needs. If not, the action is
	// left out of the seat's offers.
	HoldsRequiredPiece func(*Game, catalog.Faction) bool
	// Check validates the conditions that do not depend on Args.
	Check MoveCheck
	// Params are validated in order, so each may assume that the earlier ones are legal.
	Params  []Param
	Preview func(*Game, *Move) Preview
	// Execute applies a validated move. The decision is still pending when it is called.
	Execute func(*Game, *Move)
	// KeepsDecisionOpen lets the seat act again in the same decision. Otherwise the action counts as its answer.
	KeepsDecisionOpen bool
	// AlwaysCompletable guarantees that legal arguments exist whenever Check passes and the seat has no live promise.
	// Offers then skips the search for them.
	AlwaysCompletable bool

	conditions       conditionID
	requiredFactions catalog.Factions // those that conditions requires to be seated
	fallbackRule     rule.ID          // cited instead of Rule to a faction that has no such action
	acceptedArgs     ArgSet
	restrictions     attachmentList[MoveCheck]
	anyTime          bool // registered on FreeMoment or AnyTime
}

// ActionSelector holds the arguments that distinguish actions with the same verb.
type ActionSelector struct {
	Card           catalog.Card
	NexusCard      catalog.Faction
	Use, On, Skill string
	// Variant distinguishes actions that otherwise differ only in which arguments they take. A move may omit it.
	Variant string
}

// MoveCheck returns the reason that a move is illegal, or nil.
type MoveCheck func(*Game, *Move) *Refusal

// RegisterAction adds actions to the decision type T, or to FreeMoment or AnyTime. In a required decision, the first
// action that has a legal move provides the default move.
func (r Registrar) RegisterAction[T any](actions ...Action) {
	info := r.rules.registerType(reflect.TypeFor[T]())
	info.actionsByVerb = cmp.Or(info.actionsByVerb, new([verb.Count]indexSet))
	for _, action := range actions {
		action.conditions = r.internConditions()
		action.requiredFactions = r.staticConditions.seatedFactions
		action.anyTime = info == r.rules.freeMoment || info == r.rules.anyTime
		if action.AwaitedSeats == nil {
			action.AwaitedSeats = action.EligibleSeats
		}
		action.acceptedArgs = action.newMove(0).nonZeroArgs()
		action.Params = slices.Clone(action.Params)
		for _, p := range action.Params {
			action.acceptedArgs = action.acceptedArgs.With(p.Arg)
		}
		info.actionsByVerb[anyVerb] |= 1 << len(info.actions.items)
		info.actionsByVerb[action.Verb] |= 1 << len(info.actions.items)
		info.actions.appendItem(r, &action)
		for f := range r.staticConditions.seatedFactions.All() {
			r.rules.factionActions[f] = append(r.rules.factionActions[f], &action)
		}
		if action.AwaitedSeats != nil {
			info.awaitedFuncs.appendItem(r, action.AwaitedSeats)
		}
	}
}

// AddActionParam adds p to every action of T that has verbID. It is inserted ahead of the argument before, or last if
// before is 0. The actions must be registered already.
func (r Registrar) AddActionParam[T any](verbID verb.ID, before Arg, p Param) {
	p.conditions = r.internConditions()
	for _, action := range r.rules.registerType(reflect.TypeFor[T]()).actions.items {
		if action.Verb != verbID {
			continue
		}
		index := slices.IndexFunc(action.Params, func(q Param) bool { return q.Arg == before })
		if index < 0 {
			index = len(action.Params)
		}
		action.Params = slices.Insert(action.Params, index, p)
		action.acceptedArgs = action.acceptedArgs.With(p.Arg)
	}
}

// OnlyFaction returns an Action.EligibleSeats function that selects only f.
func OnlyFaction(f catalog.Faction) func(*Game) catalog.Factions {
	return func(*Game) catalog.Factions { return f.Set() }
}

// OnlyFactionIf is OnlyFaction while condition, which must read only public state, is true.
func OnlyFactionIf(f catalog.Faction, condition func(*Game) bool) func(*Game) catalog.Factions {
	return func(g *Game) catalog.Factions {
		if condition(g) {
			return f.Set()
		}
		return 0
	}
}

// NewCardAction returns action as the play of a Treachery card. It narrows its EligibleSeats to the seats that could hold card
// according to public knowledge. Its Execute must queue the discard itself, since its timing varies by card.
func NewCardAction(card catalog.Card, action Action) Action {
	eligible := action.EligibleSeats
	action.Verb, action.Selector.Card = verb.Play, card
	action.EligibleSeats = func(g *Game) catalog.Factions {
		holders := g.PossibleHolders(card.Set())
		if eligible != nil && holders != 0 {
			holders &= eligible(g)
		}
		return holders
	}
	action.HoldsRequiredPiece = func(g *Game, f catalog.Faction) bool {
		return g.Player(f).Hand.Has(card) && g.SpendableCards(f).Has(card)
	}
	return action
}

// newMove returns a move that has the action's verb and selector, and no other arguments.
func (a *Action) newMove(by catalog.Faction) *Move {
	s := &a.Selector
	return &Move{By: by, Verb: a.Verb, Card: s.Card, NexusCard: s.NexusCard, Use: s.Use, On: s.On, Skill: s.Skill, Variant: s.Variant}
}

// matches reports whether m has the action's verb and selector.
func (a *Action) matches(m *Move) bool {
	selector := &a.Selector
	return a.Verb == m.Verb && selector.Use == m.Use && selector.On == m.On && selector.NexusCard == m.NexusCard &&
		(selector.Card == 0 || selector.Card == m.Card) && (selector.Skill == "" || selector.Skill == m.Skill) && (m.Variant == "" || selector.Variant == m.Variant)
}

// AnyTime reports whether the action interrupts a decision instead of answering it.
func (a *Action) AnyTime() bool { return a.anyTime }

// FindAction returns the first active action of T that has verbID, or nil.
func (g *Game) FindAction[T any](verbID verb.ID) *Action {
	for _, action := range g.rules.types[reflect.TypeFor[T]()].actions.items {
		if action.Verb == verbID && g.meetsStaticConditions(action.conditions) {
			return action
		}
	}
	return nil
}
