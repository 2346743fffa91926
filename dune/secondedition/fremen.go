package secondedition

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

// registerFremen registers the Fremen's abilities in the storm, and their grant of free revivals.
func registerFremen(r engine.Registrar) {
	r.ModifyQuery("any-losses", func(_ *engine.Game, q faction.StormLossLimitQuery) faction.StormLossLimitQuery {
		q.MayLoseMore = true // SE-64
		return q
	})
	r.ModifyQuery("fremen-enter-storm", allowEnteringStorm)
	r.ModifyQuery("storm-entry-losses", warnOfStormEntry)
	r.DisableHooks[engine.ForcesEntered]("storm-arrival-losses")
	r.BeforeStep("storm-entry-losses", func(g *engine.Game, s engine.ForcesEntered) {
		if s.Faction == catalog.Fremen && g.IsInStorm(s.To) {
			g.SetFlagTo(s.Mode != engine.ArrivalByWorm, enteredStormFlag, s.Faction)
			faction.KillHalfOfFremen(g, engine.ForceGroup{From: s.To, Troops: s.Selection.Total()})
		}
	})

	r.WithStepPhase(catalog.Revival).RegisterSteps(engine.StepsByName{"offer-free-revivals": offerFreeRevivals{}})
	r.BeforeStep("offer-free-revivals", func(g *engine.Game, s phase.RequestRevivals) {
		if g.Ally(s.Reviver) == catalog.Fremen && g.Tanks(s.Reviver).Count() > 0 {
			g.QueueSteps(offerFreeRevivals{})
		}
	})
	r.RegisterAction[offerFreeRevivals](faction.GrantRevivalAction)
}

// enteredStormFlag is set once the Fremen have shipped or moved into the storm in this phase.
var enteredStormFlag = engine.Counter{Name: counter.EnteredStorm, Scope: engine.ScopePhase}

var (
	secondStormEntryRefusal = engine.Refuse(rule.SE66, "You may enter the storm only once in your turn, by a shipment or by a move.")
	stormTooFarRefusal      = engine.Refuse(rule.SE65, "A move into the storm goes one territory at most, and only its last sector may be in storm.")
)

// allowEnteringStorm lets the Fremen ship, move or ride to a location in storm (SE-65, SE-66).
func allowEnteringStorm(g *engine.Game, q engine.DestinationCheckQuery) engine.DestinationCheckQuery {
	switch {
	case q.Faction != catalog.Fremen || !g.IsInStorm(q.To):
	case g.HasCounter(enteredStormFlag, q.Faction):
		q.Refusal = secondStormEntryRefusal
	case q.Mode == engine.ArrivalByMove && g.Distance(q.From, q.To, 1, g.StormLocations().Without(q.To)) > 1:
		q.Refusal = stormTooFarRefusal
	default:
		q.IgnoresStorm = true
	}
	return q
}

func warnOfStormEntry(g *engine.Game, q phase.ArrivalPreviewQuery) phase.ArrivalPreviewQuery {
	if m := q.Move; m.By == catalog.Fremen && g.Phase != catalog.Setup && g.IsInStorm(m.To) {
		q.Preview.AddWarning(rule.SE65, "The storm there kills at least {amount} of these forces.", engine.EventParams{Amount: (m.Total().Count() + 1) / 2})
	}
	return q
}

// offerFreeRevivals asks the Fremen for the grant of FRE-9, just before their ally revives (SE-31).
type offerFreeRevivals struct{ engine.NoOpStep }

// InputRequest asks the Fremen unless they have made the grant already.
func (offerFreeRevivals) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, FreeMoment: true}
}

func (offerFreeRevivals) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SE31, Text: "Grant {target} three free revivals?", Target: g.Ally(catalog.Fremen)}
}
