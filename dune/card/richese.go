package card

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// RegisterRicheseCards registers the cards that start in the cache. They exist only in a game with Richese (RICH-2).
func RegisterRicheseCards(r engine.Registrar) {
	r = r.IfFactionSeated(catalog.Richese)
	r.RegisterSteps(engine.StepsByName{"rummage": TakeFromDiscards{}})
	r.RegisterAction[TakeFromDiscards](takeCardAction)
	r.RegisterReaction[engine.PostDiscardWindow](semutaDrugAction)
	r.RegisterAction[engine.AnyTime](nullentropyBoxAction, distransAction)
	registerJuiceOfSapho(r)
	registerOrnithopter(r.WithStepPhase(catalog.Movement))
	registerRicheseBattleCards(r.WithStepPhase(catalog.Battle))
	registerBattlePreparation(r.WithStepPhase(catalog.Battle))
}

// TakeFromDiscards makes By take one of the candidate cards from the discard pile, and then discards the card that allowed it. No
// other move is accepted until By has chosen (RCARD-17, RCARD-28).
type TakeFromDiscards struct {
	By               catalog.Faction `json:"by" game:"required"`
	PlayedCard       catalog.Card    `json:"with"`
	Candidates       catalog.Cards   `json:"among"`
	PublicCandidates catalog.Cards   `json:"public"` // the candidates that were just discarded face up
}

func (s TakeFromDiscards) ruleID() rule.ID {
	if s.PlayedCard == catalog.NullentropyBox {
		return rule.RCARD17
	}
	return rule.RCARD28
}

// InputRequest skips the decision if it is public that there is no choice (SAVE-4).
func (s TakeFromDiscards) InputRequest(*engine.Game) engine.InputRequest {
	if s.Candidates.Len() == 1 || s.PublicCandidates == s.Candidates && s.Candidates.Distinct().Len() == 1 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: s.By.Set(), BlocksAnyTimeActions: true}
}

func (s TakeFromDiscards) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: s.ruleID(), Text: "Take one discarded card with {card}", By: s.By, Card: s.PlayedCard}
}

// Run takes the only candidate.
func (s TakeFromDiscards) Run(g *engine.Game) { s.takeCard(g, s.Candidates.First()) }

func (s TakeFromDiscards) takeCard(g *engine.Game, card catalog.Card) {
	params := engine.EventParams{By: s.By, Card: card}
	searched := s.PlayedCard == catalog.NullentropyBox
	if s.PublicCandidates.Has(card) {
		g.RecoverDiscard(s.By, card, state.Everyone)
		g.EmitEvent(event.Recovered, s.ruleID(), "{by} take {card} from the discard pile", params)
	} else {
		known := g.PublicKnowledge.Discards
		g.RecoverDiscard(s.By, card, 0)
		if !searched {
			g.PublicKnowledge.Discards = known // a face-down discard was never in the public set
		}
		g.EmitEvent(event.Recovered, s.ruleID(), "{by} take a card from the discard pile", engine.EventParams{By: s.By})
		g.EmitPrivateEvent(s.By.Set(), event.Received, s.ruleID(), "You receive {card}", params)
	}
	cancelKaramaRefund(g, card, searched)
	g.QueueSteps(engine.DiscardFaceUp(s.By, s.PlayedCard.Set()))
}

func (s TakeFromDiscards) ValidateFields(g *engine.Game) error {
	if s.By == 0 || !g.Player(s.By).Hand.Has(s.PlayedCard) {
		return fmt.Errorf("its card is not held: with is %q and by is %q", s.PlayedCard, s.By)
	}
	if s.Candidates.IsEmpty() || !g.Discards.ContainsAll(s.Candidates) {
		return fmt.Errorf("among is %v, expected one or more cards in the discard pile", s.Candidates.List())
	}
	return nil
}

// RevealPieces keeps the candidates in the pile for the faction that is looking at them.
func (s TakeFromDiscards) RevealPieces(viewer catalog.Faction, visible *determinize.VisiblePiecesQuery) {
	if viewer == s.By {
		visible.Discards = visible.Discards.Plus(s.Candidates.Minus(s.PublicCandidates))
	}
}

// Determinize resamples the face-down candidates.
func (s TakeFromDiscards) Determinize(r *determinize.Determinizer) engine.Step {
	hidden := s.Candidates.Minus(s.PublicCandidates)
	r.ResampleCards(&hidden, s.By.Set(), r.Discards.Minus(s.PublicCandidates))
	s.Candidates = s.PublicCandidates.Plus(hidden)
	return s
}

// revealAndQueue shows the played card to everyone and the candidates to By, and queues s.
func (s TakeFromDiscards) revealAndQueue(g *engine.Game) {
	g.RecordCardsSeen(s.By, s.PlayedCard.Set(), state.Everyone)
	g.EmitEvent(event.Played, s.ruleID(), "{by} play {card}", engine.EventParams{By: s.By, Card: s.PlayedCard})
	if s.PublicCandidates != s.Candidates {
		g.EmitPrivateEvent(s.By.Set(), event.CardsSeen, s.ruleID(), "You may take one of {cards}", engine.EventParams{By: s.By, Cards: s.Candidates})
	}
	g.QueueSteps(s)
}

var takeCardAction = engine.Action{
	Verb: verb.TakeCard, Label: "Take a card", Rule: rule.RCARD17,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgCard, func(g *engine.Game, _ *engine.Move) catalog.Cards {
			return g.MustPending[TakeFromDiscards]().Candidates
		}).
			WithLabel("Card").WithRefusal(rule.RCARD17, "That is not one of the cards that you may take."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		s := g.MustPending[TakeFromDiscards]()
		g.DropStep[TakeFromDiscards]()
		s.takeCard(g, m.Card)
	},
}

var handLimitRefusal = engine.Refuse(rule.RCARD29, "Your hand would end above its limit.")

// checkHandWithinLimit allows a full hand, since one card replaces another.
func checkHandWithinLimit(g *engine.Game, m *engine.Move) *engine.Refusal {
	if g.FreeHandSlotCount(m.By) < 0 {
		return handLimitRefusal
	}
	return nil
}

// newSemutaClaim returns the step whose candidates are the cards that factions other than f have just discarded (RCARD-27).
func newSemutaClaim(g *engine.Game, f catalog.Faction) TakeFromDiscards {
	claim := TakeFromDiscards{By: f, PlayedCard: catalog.SemutaDrug}
	for _, entry := range g.MustPending[engine.PostDiscardWindow]().Batch {
		if entry.From == f {
			continue
		}
		claim.Candidates = claim.Candidates.Plus(entry.Cards)
		if !entry.IsFaceDown {
			claim.PublicCandidates = claim.PublicCandidates.Plus(entry.Cards)
		}
	}
	return claim
}

var semutaDrugAction = engine.NewCardAction(catalog.SemutaDrug, engine.Action{
	Label: "Semuta Drug: take a discarded card", Rule: rule.RCARD27, Check: checkHandWithinLimit,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		return g.FactionsWhere(func(player *state.Player) bool { return !newSemutaClaim(g, player.Faction).Candidates.IsEmpty() })
	},
	// A face-down card can be named only once the claim is made.
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgCardToTake, func(g *engine.Game, m *engine.Move) catalog.Cards { return newSemutaClaim(g, m.By).PublicCandidates }).Optional().
			WithCondition(func(g *engine.Game, m *engine.Move) bool { return !newSemutaClaim(g, m.By).PublicCandidates.IsEmpty() }).
			WithLabel("Card").WithSuggestion(engine.SuggestOnlyValue).WithRefusal(rule.RCARD27, "That is not a face-up card that another player has just discarded."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		claim := newSemutaClaim(g, m.By)
		if m.CardToTake != 0 {
			claim.Candidates, claim.PublicCandidates = m.CardToTake.Set(), m.CardToTake.Set()
		}
		g.DropStep[engine.PostDiscardWindow]()
		claim.revealAndQueue(g)
	},
})

const nullentropyBoxPrice = 2

var nullentropyBoxAction = engine.NewCardAction(catalog.NullentropyBox, engine.Action{
	Label: "Nullentropy Box: search the discard pile", Rule: rule.RCARD16,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		switch {
		case g.Discards.IsEmpty():
			return engine.Refuse(rule.RCARD16, "The discard pile is empty.")
		case g.SpendableSpice(m.By) < nullentropyBoxPrice:
			return engine.Refuse(rule.RCARD16, "You need 2 spice that nothing else relies on.")
		}
		return checkHandWithinLimit(g, m)
	},
	Preview: func(*engine.Game, *engine.Move) engine.Preview { return engine.Preview{Cost: nullentropyBoxPrice} },
	Execute: func(g *engine.Game, m *engine.Move) {
		TakeFromDiscards{By: m.By, PlayedCard: m.Card, Candidates: g.Discards}.revealAndQueue(g)
		g.SpendSpice(m.By, nullentropyBoxPrice)
		g.EmitEvent(event.Paid, rule.RCARD17, "{by} pay {amount} spice to search the discard pile",
			engine.EventParams{By: m.By, Amount: nullentropyBoxPrice})
	},
})

var distransAction = engine.NewCardAction(catalog.Distrans, engine.Action{
	Label: "Distrans: give a card away", Rule: rule.RCARD3,
	Check: func(g *engine.Game, _ *engine.Move) *engine.Refusal {
		return engine.Require(!phase.HasBiddingStarted(g), rule.RCARD4, "Distrans cannot be played during a bid.")
	},
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, engine.OtherFactions).
			WithPreposition("To").WithRefusal(rule.RCARD3, "Name another player.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(g.FreeHandSlotCount(m.Target) > 0, rule.RCARD3, "They have no room for another card.")
			}),
		engine.OneOfParam(engine.ArgCardToGive, func(g *engine.Game, m *engine.Move) catalog.Cards {
			return g.SpendableCards(m.By).Without(catalog.Distrans)
		}).
			WithLabel("Card").WithRefusal(rule.RCARD3, "Give another card of yours that is not committed."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.TransferCards(m.By, m.Target, m.CardToGive.Set())
		g.QueueSteps(discardPlayedCard(m))
	},
})
