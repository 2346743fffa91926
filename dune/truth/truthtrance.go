// Package truth implements Truthtrance: its queue, its questions, and the promises that answers and deals create. Promises
// are enforced by lookahead, with the same checks that validate real moves.
package truth

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// RegisterTruthtrance registers Truthtrance, and the deals that the engine guarantees.
func RegisterTruthtrance(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"truth-priority": DeclarationWindow{}, "truth-queue": ResolveQueue{}, "truth-ask": AskQuestion{}, "truth-forfeit": DiscardCurrentCard{}, "truth-answer": AnswerQuestion{}})
	r.RegisterAction[engine.AnyTime](newDeclareAction(eligibleDeclarers, func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(DeclarationWindow{Declared: declareCards(g, m)})
	}))
	r.RegisterReaction[DeclarationWindow](newDeclareAction(nil, func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(p *DeclarationWindow) { p.Declared = slices.Concat(p.Declared, declareCards(g, m)) })
	}))
	registerQuestions(r)
	registerPromises(r)
	registerDeals(r)
}

// TruthtranceCardsQuery computes which cards Faction may play as a Truthtrance. It depends on public information only.
type TruthtranceCardsQuery struct {
	Faction catalog.Faction
	Cards   catalog.Cards
}

func (TruthtranceCardsQuery) QueryID() query.ID { return query.TruthtranceCards }

// BindingQuestionsQuery computes whether a Truthtrance may ask about a future action.
type BindingQuestionsQuery struct{ AreAllowed bool }

func (BindingQuestionsQuery) QueryID() query.ID { return query.BindingQuestions }

func playableAsTruthtrance(g *engine.Game, f catalog.Faction) catalog.Cards {
	return g.EvaluateQuery(TruthtranceCardsQuery{f, catalog.Truthtrance.Copies()}).Cards
}

func declarableCards(g *engine.Game, f catalog.Faction) catalog.Cards {
	if held := playableAsTruthtrance(g, f).And(g.Player(f).Hand); !held.IsEmpty() {
		return held.And(g.SpendableCards(f))
	}
	return catalog.Cards{}
}

// Declared is a card that has been declared as a Truthtrance and has not yet been resolved.
type Declared struct {
	By   catalog.Faction `json:"by" game:"required"`
	Card catalog.Card    `json:"card"`
}

func reserveDeclaredCards(reserved engine.ReservedQuery, cards ...Declared) engine.ReservedQuery {
	for _, declared := range cards {
		if declared.By == reserved.Faction {
			reserved.Cards = reserved.Cards.With(declared.Card)
		}
	}
	return reserved
}

// Reserve reserves the declared cards.
func (s DeclarationWindow) Reserve(_ *engine.Game, reserved engine.ReservedQuery) engine.ReservedQuery {
	return reserveDeclaredCards(reserved, s.Declared...)
}

// Reserve reserves the cards that remain in the queue.
func (s ResolveQueue) Reserve(_ *engine.Game, reserved engine.ReservedQuery) engine.ReservedQuery {
	return reserveDeclaredCards(reserved, s.Declared...)
}

// Reserve reserves the card whose question is being asked.
func (s AskQuestion) Reserve(_ *engine.Game, reserved engine.ReservedQuery) engine.ReservedQuery {
	return reserveDeclaredCards(reserved, s.Declared)
}

// QueuedCards returns the declared cards that are still in hand, starting with the one being resolved.
func QueuedCards(g *engine.Game) (cards []Declared) {
	for _, frame := range slices.Backward(g.Stack) {
		switch step := frame.Step.(type) {
		case DeclarationWindow:
			cards = append(cards, step.Declared...)
		case ResolveQueue:
			cards = append(cards, step.Declared...)
		case AskQuestion:
			cards = append(cards, step.Declared)
		}
	}
	return cards
}

func eligibleDeclarers(g *engine.Game) catalog.Factions {
	if _, running := g.Pending[ResolveQueue](); running {
		return 0
	}
	return g.Seated
}

// newDeclareAction returns an action that declares cards as Truthtrance. If the move names no cards, it declares one
// Truthtrance card (TRUTH-5).
func newDeclareAction(eligible func(*engine.Game) catalog.Factions, execute func(*engine.Game, *engine.Move)) engine.Action {
	singleTruthtrance := catalog.Truthtrance.Set()
	cards := engine.SubsetParam(engine.ArgCards, func(g *engine.Game, m *engine.Move) catalog.Cards { return declarableCards(g, m.By) }).
		WithCondition(func(g *engine.Game, m *engine.Move) bool {
			return !m.Cards.IsEmpty() || declarableCards(g, m.By) != singleTruthtrance
		}).
		Optional().WithLabel("Cards to declare").WithRefusal(rule.TRUTH5, "You cannot play those cards as Truthtrance.").
		WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
			return engine.Require(!m.Cards.IsEmpty() || declarableCards(g, m.By).ContainsAll(singleTruthtrance), rule.TRUTH5, "Name the card that you play as Truthtrance.")
		})
	return engine.Action{
		Verb: verb.Play, Selector: engine.ActionSelector{Card: catalog.Truthtrance}, Label: "Declare Truthtrance", Rule: rule.TRUTH3, EligibleSeats: eligible,
		HoldsRequiredPiece: func(g *engine.Game, f catalog.Faction) bool { return !declarableCards(g, f).IsEmpty() },
		Params:             []engine.Param{cards}, Execute: execute,
	}
}

func declareCards(g *engine.Game, m *engine.Move) (list []Declared) {
	cards := cmp.Or(m.Cards, catalog.Truthtrance.Set())
	g.RecordCardsSeen(m.By, cards, state.Everyone)
	g.EmitEvent(event.Truthtrance, rule.TRUTH5, "{by} declare {cards}", engine.EventParams{By: m.By, Cards: cards})
	for _, card := range slices.Backward(cards.List()) { // a Truthtrance card before any substitute
		list = append(list, Declared{m.By, card})
	}
	return list
}

// DeclarationWindow is the window in which the other factions may also declare Truthtrance (TRUTH-6).
type DeclarationWindow struct {
	Declared []Declared `json:"declared"`
}

// InputRequest opens the window to all other factions, regardless of their cards.
func (s DeclarationWindow) InputRequest(g *engine.Game) engine.InputRequest {
	first := s.Declared[0].By
	return engine.InputRequest{Kind: engine.Window, Seats: g.Seated.Without(first), BlocksAnyTimeActions: true}
}

func (s DeclarationWindow) PromptText(*engine.Game) engine.PromptText {
	first := s.Declared[0].By
	return engine.PromptText{Rule: rule.TRUTH6, Text: "{by} have declared Truthtrance. Others may declare theirs now", By: first}
}

// Run queues the declared cards in storm order (TRUTH-7).
func (s DeclarationWindow) Run(g *engine.Game) {
	order, queue := g.StormOrder(), slices.Clone(s.Declared)
	slices.SortStableFunc(queue, func(a, b Declared) int { return order.Index(a.By) - order.Index(b.By) })
	g.QueueSteps(ResolveQueue{queue, len(g.AnswerHistory)})
}

// ValidateFields requires at least one declared card, and that each is in its owner's hand.
func (s DeclarationWindow) ValidateFields(g *engine.Game) error {
	if len(s.Declared) == 0 {
		return errors.New("the list of declared cards is empty")
	}
	return validateQueuedCardsHeld(g)
}

func validateQueuedCardsHeld(g *engine.Game) error {
	waiting := QueuedCards(g)
	for i, declared := range waiting {
		copies := 1
		for _, earlier := range waiting[:i] {
			if earlier == declared {
				copies++
			}
		}
		if !g.Seated.Has(declared.By) || g.Player(declared.By).Hand.Count(declared.Card) < copies {
			return fmt.Errorf("%s do not hold the %s that is queued", declared.By, declared.Card)
		}
	}
	return nil
}

// ResolveQueue resolves the declared cards one at a time. It is pending for as long as a Truthtrance is in progress.
type ResolveQueue struct {
	Declared    []Declared `json:"declared"`
	AnswerCount int        `json:"recorded"` // the expected length of Game.Answers
}

// Run queues AskQuestion for the next card.
func (s ResolveQueue) Run(g *engine.Game) {
	if len(s.Declared) > 0 {
		g.QueueSteps(AskQuestion{Declared: s.Declared[0]}, ResolveQueue{s.Declared[1:], s.AnswerCount})
	}
}

// ValidateFields requires AnswerCount to match the history, and each queued card to be in its owner's hand.
func (s ResolveQueue) ValidateFields(g *engine.Game) error {
	if s.AnswerCount != len(g.AnswerHistory) {
		return fmt.Errorf("%d questions were answered, and the history has %d", s.AnswerCount, len(g.AnswerHistory))
	}
	return validateQueuedCardsHeld(g)
}

// DiscardCurrentCard discards the first card in the queue, whether or not its question was asked.
type DiscardCurrentCard struct{}

// Run drops the pending AskQuestion and queues the discard.
func (DiscardCurrentCard) Run(g *engine.Game) {
	if head, ok := g.Pending[AskQuestion](); ok {
		g.DropStep[AskQuestion]()
		g.QueueSteps(engine.DiscardFaceUp(head.By, head.Card.Set()))
	}
}
