package secondedition

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/check"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerHarkonnen(r engine.Registrar) {
	r.ModifyQuery("one-death", func(_ *engine.Game, q faction.ExecutionQuery) faction.ExecutionQuery {
		q.LiesFaceDown = false // SE-76
		return q
	})
	r.BeforeStep("release-captives", func(g *engine.Game, _ battle.Resolve) { releaseCaptivesIfNoLeaderIsFree(g) })
	r.BeforeStep("release-captives", func(g *engine.Game, _ battle.Aftermath) { releaseCaptivesIfNoLeaderIsFree(g) })

	r = r.WithStepPhase(catalog.Bidding)
	r.RegisterSteps(engine.StepsByName{"vendetta": vendettaWindow{}, "vendetta-take": takeVendettaCards{}, "vendetta-return": ReturnVendettaCards{}})
	r.DuringPhase(catalog.Bidding).BeforeStep("vendetta", func(g *engine.Game, _ phase.PhaseEnding) { g.QueueSteps(vendettaWindow{}) })
	r.RegisterReaction[vendettaWindow](engine.NewSpecialKaramaAction(catalog.Harkonnen, engine.Action{
		Label: "Special Karama: take a card from everyone", Rule: rule.SE78,
		Preview: func(*engine.Game, *engine.Move) (preview engine.Preview) {
			preview.AddResult(rule.SE78, "You take a random card from each player and one from the deck, then give each of them a card of your choice.", engine.EventParams{})
			return preview
		},
	}, func(*engine.Game, *engine.Move) engine.Step { return takeVendettaCards{} }))
	r.RegisterAction[ReturnVendettaCards](returnVendettaCardAction)
}

// releaseCaptivesIfNoLeaderIsFree releases every captive if each Harkonnen leader is dead or has fought in this phase (SE-77).
func releaseCaptivesIfNoLeaderIsFree(g *engine.Game) {
	for leader := range g.OrdinaryLeaders(catalog.Harkonnen).Minus(g.DeadLeaderSet).All() {
		if g.LeaderBattleTerritories[leader] == 0 {
			return
		}
	}
	faction.ReleaseAllCaptives(g)
}

// vendettaWindow is the window for the special Karama at the end of Bidding (SE-78).
type vendettaWindow struct{ engine.NoOpStep }

func (vendettaWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (vendettaWindow) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE78, Text: "The auctions are over"}
}

// takeVendettaCards gives the Harkonnen a random card of each other faction that has one, and the top card of the deck.
type takeVendettaCards struct{}

func (takeVendettaCards) Run(g *engine.Game) {
	var victims catalog.Factions
	for f := range g.StormOrder().All() {
		if hand := g.StealableCards(f); f != catalog.Harkonnen && !hand.IsEmpty() {
			g.TransferCards(f, catalog.Harkonnen, g.PickRandomCards(hand, 1))
			victims = victims.With(f)
		}
	}
	g.QueueSteps(engine.DrawCard{To: catalog.Harkonnen}, ReturnVendettaCards{Factions: victims})
}

// ReturnVendettaCards makes the Harkonnen give one card to each of Factions, in any order.
type ReturnVendettaCards struct {
	engine.NoOpStep
	Factions catalog.Factions `json:"who"`
}

// InputRequest waits until every faction has received its card. No card can be played meanwhile, so the hand cannot run out.
func (s ReturnVendettaCards) InputRequest(*engine.Game) engine.InputRequest {
	if s.Factions == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Harkonnen.Set(), BlocksAnyTimeActions: true}
}

func (s ReturnVendettaCards) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE78, Text: "Give one card each to {factions}", Factions: s.Factions}
}

// ValidateFields requires a card in the Harkonnen hand for each of Factions.
func (s ReturnVendettaCards) ValidateFields(g *engine.Game) error {
	return check.That(!s.Factions.Has(catalog.Harkonnen) && s.Factions.Len() <= g.Player(catalog.Harkonnen).Hand.Len(),
		"who must list other factions, and at most one for each card in the Harkonnen hand")
}

var returnVendettaCardAction = engine.Action{
	Verb: verb.GiveCards, Label: "Give a card", Rule: rule.SE78, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions {
			return g.MustPending[ReturnVendettaCards]().Factions
		}).
			WithPreposition("To").WithRefusal(rule.SE78, "You do not owe them a card."),
		faction.NewSingleCardParam(rule.SE78).WithLabel("Card"),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(s *ReturnVendettaCards) { s.Factions = s.Factions.Without(m.Target) })
		g.ReopenDecision[ReturnVendettaCards](0)
		g.TransferCards(m.By, m.Target, m.Cards)
	},
}
