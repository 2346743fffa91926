package faction

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// The sides of the Inflation token.
const (
	InflationDouble = "double"
	InflationCancel = "cancel"
)

// getCharityMultiplier returns the factor that the Inflation token applies to charity (CHOAM-38).
func getCharityMultiplier(g *engine.Game) int {
	switch g.Player(catalog.CHOAM).Inflation {
	case InflationDouble, InflationDouble + "-flipped":
		return 2
	case InflationCancel, InflationCancel + "-flipped":
		return 0
	}
	return 1
}

var inflationBribeRefusal = engine.Refuse(rule.CHOAM39, "No bribe may be paid while Inflation shows Double.")

func registerInflation(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"inflate": placeInflation{}, "closing-business": actBeforeVictoryCheck{}})
	r.BeforeStep("inflation", advanceInflation)
	r.DuringPhase(catalog.MentatPause).BeforeStep("closing-business", func(g *engine.Game, _ phase.PhaseEnding) { g.QueueSteps(actBeforeVictoryCheck{}) })
	r.RegisterAction[engine.FreeMoment](placeInflationAction)
	r.RegisterAction[actBeforeVictoryCheck](placeInflationAction)
	r.RestrictVerbs(func(g *engine.Game, _ *engine.Move) *engine.Refusal {
		if getCharityMultiplier(g) == 2 {
			return inflationBribeRefusal
		}
		return nil
	}, verb.Bribe)
}

// advanceInflation flips a placed Inflation token, or removes a flipped one from the game (CHOAM-37).
func advanceInflation(g *engine.Game, _ phase.MentatPause) {
	switch player := g.Player(catalog.CHOAM); player.Inflation {
	case "", "spent":
	case InflationDouble, InflationCancel:
		side := InflationDouble
		if player.Inflation == side {
			side = InflationCancel
		}
		player.Inflation = side + "-flipped"
		g.EmitEvent(event.Inflation, rule.CHOAM37, "Inflation flips, to {word} next turn's charity", engine.EventParams{By: catalog.CHOAM, Word: side})
	default:
		player.Inflation = "spent"
		g.EmitEvent(event.Inflation, rule.CHOAM37, "The Inflation token leaves the game", engine.EventParams{By: catalog.CHOAM})
	}
}

var placeInflationAction = engine.Action{
	Verb: verb.Inflation, Label: "Place Inflation", Rule: rule.CHOAM37, KeepsDecisionOpen: true,
	EligibleSeats: engine.OnlyFactionIf(catalog.CHOAM, func(g *engine.Game) bool {
		return g.Phase == catalog.MentatPause && g.Player(catalog.CHOAM).Inflation == "" && !g.IsCancelled(inflationAbility)
	}),
	Params: []engine.Param{engine.WordParam(engine.ArgOption, InflationDouble, InflationCancel).WithLabel("Next turn's charity")},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(inflationAbility.NewUse(placeInflation{m.Option}, engine.EventParams{Word: m.Option}))
	},
}

type placeInflation struct {
	Side string `json:"side"`
}

// actBeforeVictoryCheck is CHOAM's last decision of the Mentat Pause (CHOAM-36).
type actBeforeVictoryCheck struct{ engine.NoOpStep }
