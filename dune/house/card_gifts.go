package house

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/determinize"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

const giftOfferText = "{by} offer {target} {card}"

// CardOfferedFlag is set for a faction that has offered a card in this phase. It does not limit further offers.
var CardOfferedFlag = engine.Counter{Name: counter.CardOffered, Scope: engine.ScopePhase}

// registerCardGifts implements HOUSE-25.
func registerCardGifts(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"card-offer": AnswerCardOffer{}})
	r.RegisterAction[engine.FreeMoment](offerCardAction)
	r.RegisterAction[AnswerCardOffer](answerCardOfferAction)
	r.ModifyQuery("card-offer", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		offer, _ := g.Pending[AnswerCardOffer]()
		return q.AddPrivateEffect(offer.getGiverAndRecipient(), event.CardOffered, rule.HOUSE25, giftOfferText, engine.EventParams{By: offer.From, Target: offer.To, Card: offer.Card})
	})
}

var offerCardAction = engine.Action{
	Verb: verb.GiveCards, Selector: engine.ActionSelector{Variant: "offer"}, Label: "Offer a card as a gift", Rule: rule.HOUSE25,
	EligibleSeats: func(g *engine.Game) catalog.Factions {
		return g.FactionsWhere(func(p *state.Player) bool { return !p.Hand.IsEmpty() })
	},
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, engine.OtherFactions).
			WithPreposition("To").WithRefusal(rule.HOUSE25, "A gift goes to another player.").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(g.FreeHandSlotCount(m.Target) > 0, rule.HOUSE25, "They have no room for another card, or keep their last place free for a bid.")
			}),
		engine.SubsetParam(engine.ArgCards, engine.SpendableHand).WithLabel("Card").
			WithRefusal(rule.HOUSE25, "You do not hold that card, or it is committed to something else.").WithCheck(checkOfferedCard),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		offer := AnswerCardOffer{From: m.By, To: m.Target, Card: m.Cards.First()}
		g.RecordCardsSeen(offer.From, m.Cards, offer.To.Set())
		g.EmitEvent(event.CardOffered, rule.HOUSE25, "{by} offer {target} a card", engine.EventParams{By: m.By, Target: m.Target})
		g.EmitPrivateEvent(offer.getGiverAndRecipient(), event.CardOffered, rule.HOUSE25, giftOfferText, engine.EventParams{By: m.By, Target: m.Target, Card: offer.Card})
		g.SetFlag(CardOfferedFlag, m.By)
		g.QueueSteps(offer)
	},
}

func checkOfferedCard(g *engine.Game, m *engine.Move) *engine.Refusal {
	if m.Cards.Len() != 1 {
		return engine.Refuse(rule.HOUSE25, "Offer one card at a time.")
	}
	// A move that does not name this action's variant is left to the action of RICH-28, if that fits.
	return engine.Require(m.Variant != "" || !faction.IsRicheseGift(g, m), rule.RICH28, "You cannot give your ally that Richese card now.")
}

// AnswerCardOffer makes To accept or refuse the Card that From offers.
type AnswerCardOffer struct {
	engine.NoOpStep
	From catalog.Faction `json:"from" game:"required"`
	To   catalog.Faction `json:"to" game:"required"`
	Card catalog.Card    `json:"card"`
}

func (s AnswerCardOffer) getGiverAndRecipient() catalog.Factions { return s.From.Set().With(s.To) }

// InputRequest asks the receiver.
func (s AnswerCardOffer) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.To.Set()}
}

// PromptText omits the card, which only the two parties see.
func (s AnswerCardOffer) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HOUSE25, Text: "{by} offer you a card. Accept it?", By: s.From}
}

// Reserve reserves the card, and a hand slot for it.
func (s AnswerCardOffer) Reserve(_ *engine.Game, q engine.ReservedQuery) engine.ReservedQuery {
	switch q.Faction {
	case s.From:
		q.Cards = q.Cards.With(s.Card)
	case s.To:
		q.HandSlotCount++
	}
	return q
}

// Determinize resamples Card, unless the viewer is a party.
func (s AnswerCardOffer) Determinize(r *determinize.Determinizer) engine.Step {
	r.ResampleValue(&s.Card, s.getGiverAndRecipient(), r.Player(s.From).Hand.List())
	return s
}

var answerCardOfferAction = engine.Action{
	Verb: verb.Answer, Label: "Answer", Rule: rule.HOUSE25,
	Params: []engine.Param{engine.WordParam(engine.ArgAnswer, engine.AnswerNo, engine.AnswerYes).WithLabel("Accept")},
	Execute: func(g *engine.Game, m *engine.Move) {
		offer := g.MustPending[AnswerCardOffer]()
		g.DropStep[AnswerCardOffer]()
		params := engine.EventParams{By: m.By, Target: offer.From, Word: m.Answer}
		switch {
		case m.Answer == engine.AnswerNo:
			g.EmitEvent(event.GiftAnswered, rule.HOUSE25, "{by} refuse the card of {target}", params)
		case g.SpendableCards(offer.From).Has(offer.Card) && g.FreeHandSlotCount(offer.To) > 0:
			g.EmitEvent(event.GiftAnswered, rule.HOUSE25, "{by} accept the card of {target}", params)
			g.TransferCards(offer.From, offer.To, offer.Card.Set())
		default:
			g.EmitEvent(event.Lapsed, rule.HOUSE25, "The gift of {by} lapses", engine.EventParams{By: offer.From})
		}
	},
}
