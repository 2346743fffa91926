package secondedition

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerEmperor(r engine.Registrar) {
	r.BeforeStep("own-share-to-bank", func(g *engine.Game, payment engine.Payment) {
		if payment.Purpose == engine.PaymentForCard && payment.To == catalog.Emperor && g.Ally(payment.From) == catalog.Emperor {
			payment.RecipientAmount -= payment.AllyAmount // SE-60
			g.ReplaceStep(payment)
		}
	})
	r.ModifyQuery("own-share-to-bank", func(*engine.Game, faction.EmperorShareQuery) faction.EmperorShareQuery {
		return faction.EmperorShareQuery{}
	})

	r.DisableActions[engine.FreeMoment](verb.GiveSpice)
	r.DisableActions[phase.RequestRevivals](verb.ReviveAlly, verb.Karama)
	r.RegisterSteps(engine.StepsByName{"offer-gift": offerGift{}})
	r.BeforeStep("gift", func(g *engine.Game, _ phase.PhaseEnding) {
		if g.Phase != catalog.MentatPause { // there the victory check is still to come
			queueGiftOffer(g)
		}
	})
	r.BeforeStep("gift", func(g *engine.Game, _ phase.GameTurnEnded) { queueGiftOffer(g) })
	r.RegisterAction[offerGift](faction.GiveSpiceAction)

	// On the Emperor's own turn to revive, War Machine is an answer, so that the turn is not skipped.
	r.RegisterAction[phase.RequestRevivals](newWarMachineAction(true))
	r.RegisterAction[engine.FreeMoment](newWarMachineAction(false))
}

func queueGiftOffer(g *engine.Game) {
	g.Player(catalog.Emperor).Pledge = 0 // nothing in this phase can need it any more
	g.QueueSteps(offerGift{})
}

// offerGift lets the Emperor give the ally spice at the end of a phase (SE-61).
type offerGift struct{ engine.NoOpStep }

func (offerGift) InputRequest(g *engine.Game) engine.InputRequest {
	return askOptionally(catalog.Emperor, g.Ally(catalog.Emperor) != 0)
}

func (offerGift) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE61, Text: "{word} is over. Give {target} spice?", Word: g.Phase.String(), Target: g.Ally(catalog.Emperor)}
}

const maxWarMachineForces = 4

// newWarMachineAction returns the special Karama (SE-63), for either the turns to revive or the other free moments of Revival.
func newWarMachineAction(isDuringTurns bool) engine.Action {
	isAllowed := func(g *engine.Game) bool {
		decision, _, _ := g.CurrentDecision()
		_, isTurn := decision.(phase.RequestRevivals)
		return g.Phase == catalog.Revival && isTurn == isDuringTurns && g.MayHaveRevivablePieces(catalog.Emperor)
	}
	counts := engine.ForceCountParams(rule.SE63, func(g *engine.Game, m *engine.Move) state.Troops { return g.Tanks(m.By) })
	leader := engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, m *engine.Move) catalog.Leaders { return g.OwnDeadLeaders(m.By) }).
		Optional().WithLabel("Leader").WithRefusal(rule.SE63, "Name one of your own leaders in the tanks.").
		WithCheck(func(_ *engine.Game, m *engine.Move) *engine.Refusal {
			return engine.Require(m.Count() <= maxWarMachineForces && (m.Count() > 0 || m.Leader != 0), rule.SE63, "Revive up to 4 forces, a leader, or both.")
		})
	return engine.NewSpecialKaramaAction(catalog.Emperor, engine.Action{
		Label: "Special Karama: revive forces and a leader", Rule: rule.SE63,
		EligibleSeats: engine.OnlyFactionIf(catalog.Emperor, isAllowed),
		Params:        append(counts, leader),
	}, func(_ *engine.Game, m *engine.Move) engine.Step {
		return engine.NewRevival(m, engine.RevivalSource(rule.SE63))
	})
}
