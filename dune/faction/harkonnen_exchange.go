package faction

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerHarkonnenKarama(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"take-hand": takeRandomCards{}, "return-hand": returnTakenCards{}})
	r.RegisterAction[engine.AnyTime](harkonnenKaramaAction)
	r.RegisterAction[returnTakenCards](returnCardsAction)
}

var harkonnenKaramaAction = engine.NewSpecialKaramaAction(catalog.Harkonnen, engine.Action{
	Label: "Special Karama: exchange cards", Rule: rule.HAR13,
	EligibleSeats: engine.OnlyFactionIf(catalog.Harkonnen, func(g *engine.Game) bool {
		return g.Phase == catalog.Bidding && !g.IsPending[phase.Bidding]() && g.IsPending[phase.PhaseEnding]()
	}),
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, m *engine.Move) catalog.Factions {
			return g.FactionsWhere(func(player *state.Player) bool { return !player.Hand.IsEmpty() }).Without(m.By)
		}).WithLabel("With").WithRefusal(rule.HAR13, "Name another player who has cards."),
		engine.NumberParam(engine.ArgAmount, func(g *engine.Game, m *engine.Move) (int, int) { return 1, min(4, g.Player(m.Target).Hand.Len()) }).
			WithLabel("Cards").WithRefusal(rule.HAR13, "Take from 1 to 4 cards, and no more than they hold."),
	},
}, func(_ *engine.Game, m *engine.Move) engine.Step { return takeRandomCards{m.Target, m.Amount} })

// takeRandomCards moves Count random cards from Target to the Harkonnen (HAR-13).
type takeRandomCards struct {
	Target catalog.Faction `json:"target"`
	Count  int             `json:"count"`
}

func (s takeRandomCards) Run(g *engine.Game) {
	if taken := g.PickRandomCards(g.StealableCards(s.Target), s.Count); !taken.IsEmpty() {
		g.TransferCards(s.Target, catalog.Harkonnen, taken)
		g.QueueSteps(returnTakenCards{s.Target, taken.Len()})
	}
}

// returnTakenCards makes the Harkonnen give Target as many cards as they took.
type returnTakenCards takeRandomCards

func (s returnTakenCards) Reserve(_ *engine.Game, q engine.ReservedQuery) engine.ReservedQuery {
	if q.Faction == s.Target {
		q.HandSlotCount += s.Count
	}
	return q
}

func findHarkonnenCardsToReturn(g *engine.Game) catalog.Cards {
	return g.Player(catalog.Harkonnen).Hand.Minus(g.Reservations(catalog.Harkonnen).Cards)
}

func (s returnTakenCards) InputRequest(g *engine.Game) engine.InputRequest {
	if findHarkonnenCardsToReturn(g).Len() <= s.Count {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Harkonnen.Set()}
}

func (s returnTakenCards) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HAR13, Text: "Give {amount} of your cards back to {target}", Target: s.Target, Amount: s.Count}
}

func (s returnTakenCards) Run(g *engine.Game) {
	g.TransferCards(catalog.Harkonnen, s.Target, findHarkonnenCardsToReturn(g))
}

func (s returnTakenCards) ValidateFields(*engine.Game) error {
	if s.Target == 0 || s.Target == catalog.Harkonnen || s.Count < 1 || s.Count > 4 {
		return fmt.Errorf("target is %q and count is %d, expected another faction and a count from 1 to 4", s.Target, s.Count)
	}
	return nil
}

var returnCardsAction = engine.Action{
	Verb: verb.GiveCards, Label: "Give cards back", Rule: rule.HAR13,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions {
			return g.MustPending[returnTakenCards]().Target.Set()
		}).WithPreposition("To"),
		engine.SubsetParam(engine.ArgCards, func(g *engine.Game, _ *engine.Move) catalog.Cards { return findHarkonnenCardsToReturn(g) }).WithLabel("Cards").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				return engine.Require(m.Cards.Len() == g.MustPending[returnTakenCards]().Count, rule.HAR13, "Give back as many cards as you took.")
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.DropStep[returnTakenCards]()
		g.TransferCards(m.By, m.Target, m.Cards)
	},
}
