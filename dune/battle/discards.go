package battle

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerDiscards(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"cleanup": DiscardWinnerCards{}, "spoils": ChooseWinnerDiscards{}})
	r.BeforeStep("compulsory-discards", discardLosersCards)
	r.BeforeStep("spent-cards", func(g *engine.Game, _ DiscardWinnerCards) {
		if winner := g.Battle.Winner; winner != 0 {
			DiscardPlayed(g, winner, MandatoryDiscardsOf(g, winner, WonByTraitor(g, winner)))
		}
	})
	r.BeforeStep("winner-discards", func(g *engine.Game, _ DiscardWinnerCards) { g.QueueSteps(ChooseWinnerDiscards{}) })
	r.RegisterAction[ChooseWinnerDiscards](discardPlayedAction)
}

// DiscardWinnerCards is step 9 of a battle, in which the winner discards or keeps its played cards.
type DiscardWinnerCards struct{ InBattle }

// LoserDiscardsQuery computes which played cards a side that did not win discards immediately (DISCARD-36).
type LoserDiscardsQuery struct {
	Faction catalog.Faction
	Cards   catalog.Cards
}

func (LoserDiscardsQuery) QueryID() query.ID { return query.LoserDiscards }

func discardLosersCards(g *engine.Game, _ Resolve) {
	var discard engine.Discard
	for _, side := range Sides(g) {
		if side.Faction != g.Battle.Winner {
			cards := g.EvaluateQuery(LoserDiscardsQuery{side.Faction, side.UnresolvedCards}).Cards
			side.UnresolvedCards, side.DiscardedCards = side.UnresolvedCards.Minus(cards), cards
			discard.Batch = append(discard.Batch, engine.DiscardEntry{From: side.Faction, Cards: cards})
		}
	}
	g.QueueSteps(discard)
}

// MandatoryDiscardsQuery computes which played cards even a winner must discard (DISCARD-37).
type MandatoryDiscardsQuery struct {
	Faction   catalog.Faction
	ByTraitor bool
	Cards     catalog.Cards
}

func (MandatoryDiscardsQuery) QueryID() query.ID { return query.MandatoryDiscards }

// MandatoryDiscardsOf returns the played cards that f would have to discard after a win. byTraitor selects a win by a
// traitor.
func MandatoryDiscardsOf(g *engine.Game, f catalog.Faction, byTraitor bool) catalog.Cards {
	side := g.Battle.Side(f)
	q := MandatoryDiscardsQuery{Faction: f, ByTraitor: byTraitor}
	if !byTraitor {
		q.Cards = side.Plan.Leader.Card().Set()
	}
	return g.EvaluateQuery(q).Cards.And(side.UnresolvedCards)
}

// DiscardPlayed queues one discard of cards that f has played.
func DiscardPlayed(g *engine.Game, f catalog.Faction, cards catalog.Cards) {
	if side := g.Battle.Side(f); !cards.IsEmpty() {
		side.UnresolvedCards = side.UnresolvedCards.Minus(cards)
		side.DiscardedCards = side.DiscardedCards.Plus(cards)
		g.QueueSteps(engine.DiscardFaceUp(f, cards))
	}
}

// UnplayedCards returns the hand of f without the played cards that it is publicly known to still hold. The size of the
// result is therefore public, even after a card has left the hand unseen (CHOAM-43).
func UnplayedCards(g *engine.Game, f catalog.Faction) catalog.Cards {
	side, p := g.Battle.Side(f), g.Player(f)
	return p.Hand.Minus(side.Plan.Cards().Minus(side.DiscardedCards).And(p.Knowledge.RevealedCards))
}

// ChooseWinnerDiscards lets the winner discard any of the cards that it played (BATTLE-24).
type ChooseWinnerDiscards struct{ InBattle }

// InputRequest asks the winner if it still has played cards.
func (ChooseWinnerDiscards) InputRequest(g *engine.Game) engine.InputRequest {
	winner := g.Battle.Winner
	if winner == 0 || g.Battle.Side(winner).UnresolvedCards.IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: winner.Set()}
}

func (ChooseWinnerDiscards) PromptText(g *engine.Game) engine.PromptText {
	winner := g.Battle.Winner
	return engine.PromptText{
		Rule: rule.BATTLE24, Text: "As the winner you keep what you played, unless you pick cards to discard", DeclineLabel: "Keep all",
		Cards: g.Battle.Side(winner).UnresolvedCards,
	}
}

// Run clears the winner's played cards, so that the kept cards are no longer reserved.
func (ChooseWinnerDiscards) Run(g *engine.Game) {
	if winner := g.Battle.Winner; winner != 0 {
		g.Battle.Side(winner).UnresolvedCards = catalog.Cards{}
	}
}

var discardPlayedAction = engine.Action{
	Verb: verb.Discard, Label: "Discard played cards", Rule: rule.BATTLE24,
	Params: []engine.Param{
		engine.SubsetParam(engine.ArgCards, func(g *engine.Game, m *engine.Move) catalog.Cards { return g.Battle.Side(m.By).UnresolvedCards }).
			WithLabel("Cards").WithRefusal(rule.BATTLE24, "You may discard only cards that you played in this battle."),
	},
	Execute: func(g *engine.Game, m *engine.Move) { DiscardPlayed(g, m.By, m.Cards) },
}
