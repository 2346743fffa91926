package engine

import (
	"cmp"

	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// The uses of a Karama, as in the "use" argument of a move.
const (
	KaramaUseCancel  = "cancel"
	KaramaUseBuy     = "buy"
	KaramaUsePay     = "pay"
	KaramaUseShip    = "ship"
	KaramaUseSpecial = "special"
)

// KaramaCardsQuery computes the cards that Faction may play as a Karama for Use. Its modifiers must read public state only.
type KaramaCardsQuery struct {
	Faction        catalog.Faction
	Use            string
	Cards          catalog.Cards
	IsKaramaBanned bool // the faction may not play any Karama now
}

func (KaramaCardsQuery) QueryID() query.ID { return query.KaramaCards }

func (g *Game) karamaCards(f catalog.Faction, use string) catalog.Cards {
	if q := g.EvaluateQueryFor(f, KaramaCardsQuery{Faction: f, Use: use, Cards: catalog.Karama.Copies()}); !q.IsKaramaBanned {
		return q.Cards
	}
	return catalog.Cards{}
}

// HeldKaramas returns the cards in the hand of f that count as a Karama for use, including reserved ones.
func (g *Game) HeldKaramas(f catalog.Faction, use string) catalog.Cards {
	return g.karamaCards(f, use).And(g.Player(f).Hand)
}

// PlayableKaramas returns the cards that f can play as a Karama for use now.
func (g *Game) PlayableKaramas(f catalog.Faction, use string) catalog.Cards {
	held := g.HeldKaramas(f, use)
	if !held.IsEmpty() {
		return held.And(g.SpendableCards(f))
	}
	return catalog.Cards{}
}

// PossibleKaramaHolders returns the members of among that could play a Karama for use according to public knowledge.
func (g *Game) PossibleKaramaHolders(among catalog.Factions, use string) catalog.Factions {
	for f := range (among & g.Seated).All() {
		possibleCards := g.Player(f).Knowledge.PossibleCards
		if !possibleCards.Has(catalog.Karama) && !possibleCards.Intersects(g.karamaCards(f, use)) {
			among = among.Without(f)
		}
	}
	return among & g.Seated
}

// NewKaramaAction returns action as a use of Karama. It narrows its EligibleSeats, which defaults to all seats, to those that
// could hold one. effect returns the step to run once the card is spent. The decision stays open until that step
// changes it, because a hook may still cancel the play.
func NewKaramaAction(use string, action Action, effect func(*Game, *Move) Step) Action {
	return NewKaramaActionWithCards((*Game).PlayableKaramas, use, action, effect)
}

// NewKaramaActionWithCards is NewKaramaAction with findCards in place of Game.PlayableKaramas.
func NewKaramaActionWithCards(findCards func(g *Game, f catalog.Faction, use string) catalog.Cards, use string, action Action, effect func(*Game, *Move) Step) Action {
	spendable := func(g *Game, f catalog.Faction) catalog.Cards { return findCards(g, f, use) }
	eligible := action.EligibleSeats
	action.Verb = verb.Karama
	action.Selector.Use = use
	action.KeepsDecisionOpen = true
	action.EligibleSeats = func(g *Game) catalog.Factions {
		if eligible == nil {
			return g.PossibleKaramaHolders(g.Seated, use)
		}
		return g.PossibleKaramaHolders(eligible(g), use)
	}
	action.HoldsRequiredPiece = func(g *Game, f catalog.Faction) bool { return !spendable(g, f).IsEmpty() }
	card := OneOfParam(ArgCard, func(g *Game, m *Move) catalog.Cards { return spendable(g, m.By) }).
		WithCondition(func(g *Game, m *Move) bool {
			return m.Card != 0 || spendable(g, m.By).Distinct() != catalog.Karama.Set()
		}).
		Optional().WithLabel("Card to spend").WithRefusal(action.Rule, "That card cannot be played as a Karama.").
		WithCheck(func(g *Game, m *Move) *Refusal {
			return Require(m.Card != 0 || spendable(g, m.By).Has(catalog.Karama), action.Rule, "Name the card that you play as a Karama.")
		})
	action.Params = append([]Param{card}, action.Params...)
	action.Execute = func(g *Game, m *Move) {
		g.QueueSteps(AttemptKarama{m.By, cmp.Or(m.Card, catalog.Karama), effect(g, m)})
	}
	return action
}

// NewSpecialKaramaAction returns action as the once-a-game Karama power of owner (KARAMA-17). Register it with
// catalog.SpecialKaramaPart. Its EligibleSeats, if set, restricts when it can be used.
func NewSpecialKaramaAction(owner catalog.Faction, action Action, effect func(*Game, *Move) Step) Action {
	eligible := action.EligibleSeats
	action.EligibleSeats = func(g *Game) catalog.Factions {
		if g.Player(owner).SpecialKaramaUsed || eligible != nil && !eligible(g).Has(owner) {
			return 0
		}
		for attempt := range g.AllPending[AttemptKarama]() {
			if _, special := attempt.Effect.(UseSpecialKarama); special && attempt.By == owner {
				return 0
			}
		}
		return owner.Set()
	}
	action.ReactionOwners = func(g *Game) catalog.Factions {
		return g.FactionsWhere(func(p *state.Player) bool { return p.Faction == owner && !p.SpecialKaramaUsed })
	}
	action.fallbackRule = rule.KARAMA17
	return NewKaramaAction(KaramaUseSpecial, action, func(g *Game, m *Move) Step { return UseSpecialKarama{owner, effect(g, m)} })
}

// AttemptKarama is the step that attempts to play Card as a Karama. Its hooks may cancel it.
type AttemptKarama struct {
	By     catalog.Faction `json:"by" game:"required"`
	Card   catalog.Card    `json:"card"`
	Effect Step            `json:"use"`
}

// Run discards the card and queues its use, unless the card has left the hand.
func (s AttemptKarama) Run(g *Game) {
	if g.Player(s.By).Hand.Has(s.Card) {
		g.QueueSteps(DiscardFaceUp(s.By, s.Card.Set()), ResolveKarama(s))
	}
}

// Reserve reserves the card, so that it cannot be spent twice (CHOAM-28).
func (s AttemptKarama) Reserve(_ *Game, q ReservedQuery) ReservedQuery {
	if q.Faction == s.By {
		q.StealableCards = q.StealableCards.With(s.Card)
	}
	return q
}

// ResolveKarama is the step after a Karama's card has been discarded. A hook may wrap Effect in an AbilityUse.
type ResolveKarama AttemptKarama

// Run queues Use.
func (s ResolveKarama) Run(g *Game) { g.QueueSteps(s.Effect) }

// UseSpecialKarama is the step that spends a faction's special Karama power.
type UseSpecialKarama struct {
	By     catalog.Faction `json:"by" game:"required"`
	Effect Step            `json:"effect"`
}

// Run sets SpecialKaramaUsed and queues Effect.
func (s UseSpecialKarama) Run(g *Game) {
	g.Player(s.By).SpecialKaramaUsed = true
	g.EmitEvent(event.SpecialKarama, rule.KARAMA17, "{by} use their special Karama power", EventParams{By: s.By})
	g.QueueSteps(s.Effect)
}
