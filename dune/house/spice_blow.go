package house

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

func registerSpiceBlowRules(r engine.Registrar) {
	registerSecondThumperWindow(r.WithOption(catalog.ThumperEitherPile))
	registerNexusEndsAlliances(r.WithOption(catalog.NexusEndsAlliances))
}

// thumperSettledFlag is set once Thumper has been played in this phase, or pile B has had its window.
var thumperSettledFlag = engine.Counter{Name: counter.ThumperSettled, Scope: engine.ScopePhase}

// registerSecondThumperWindow implements HOUSE-17.
func registerSecondThumperWindow(r engine.Registrar) {
	r.WithStepPhase(catalog.SpiceBlow).RegisterSteps(engine.StepsByName{"second-thumper": secondThumperWindow{}})
	r.BeforeStep("thumper-played", func(g *engine.Game, worm phase.Worm) {
		if worm.Card == 0 && !worm.Summoned {
			g.SetFlag(thumperSettledFlag, 0)
		}
	})
	r.BeforeStep("second-thumper", func(g *engine.Game, _ phase.DrawSpiceCard) {
		if g.Turn > 1 && g.MustPending[phase.FinishBlow]().UsesPileB && !g.HasCounter(thumperSettledFlag, 0) {
			g.SetFlag(thumperSettledFlag, 0)
			g.QueueSteps(secondThumperWindow{})
		}
	})
	r.RegisterReaction[secondThumperWindow](engine.NewCardAction(catalog.Thumper, engine.Action{
		Label: "Thumper: call a worm on the second pile", Rule: rule.HOUSE17,
		Params: []engine.Param{engine.WordParam(engine.ArgOption, "last").WithLabel("Pile").WithRefusal(rule.HOUSE17, "Only the last pile is left for Thumper.")},
		Execute: func(g *engine.Game, m *engine.Move) {
			g.CloseDecision[secondThumperWindow]()
			g.QueueSteps(engine.DiscardFaceUp(m.By, m.Card.Set()), phase.Worm{})
		},
	}))
}

// secondThumperWindow opens before the first Spice card of pile B is turned.
type secondThumperWindow struct{ engine.NoOpStep }

func (secondThumperWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (secondThumperWindow) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HOUSE17, Text: "The first Spice card of the second pile is about to be turned"}
}

// registerNexusEndsAlliances implements HOUSE-18.
func registerNexusEndsAlliances(r engine.Registrar) {
	r.BeforeStep("end-alliances", func(g *engine.Game, _ phase.Nexus) {
		// The hooks of this step make the discards that are put off during the Nexus.
		g.InsertStepBelow[phase.Nexus](engine.AllianceChanged{Factions: g.Seated})
		if g.Unallied() != g.Seated {
			g.EmitEvent(event.AlliancesEnded, rule.HOUSE18, "The Nexus ends every alliance. Each may be formed again", engine.EventParams{})
		}
		for f := range g.Seated.All() {
			g.BreakAlliance(f)
		}
	})
	r.BeforeStep("after-nexus", dropDuringNexus[engine.DiscardToHandLimit])
	r.BeforeStep("after-nexus", dropDuringNexus[faction.DiscardAfterAtomics])
}

func dropDuringNexus[T engine.Step](g *engine.Game, _ T) {
	if g.IsPending[phase.Nexus]() {
		g.DropStep[T]()
	}
}
