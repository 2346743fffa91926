package card

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

// wormStoppedFlag is set from the worm that Sandtrout stops until the next Spice card is turned.
var wormStoppedFlag = engine.Counter{Name: counter.WormStopped, Scope: engine.ScopePhase}

func registerSandtrout(r engine.Registrar) {
	r.BeforeStep("sandtrout", func(g *engine.Game, s phase.ResolveSpiceCard) {
		if g.HasCounter(wormStoppedFlag, 0) {
			g.SetCounter(wormStoppedFlag, 0, 0)
			g.AmendStep(func(pending *phase.ResolveSpiceCard) { pending.Amount *= 2 })
		}
		if s.Card == catalog.Sandtrout {
			setSandtroutAside(g)
		}
	})
	r.BeforeStep("sandtrout", func(g *engine.Game, worm phase.Worm) {
		if g.SandtroutWaiting && !worm.Summoned {
			stopWorm(g, worm)
		}
	})
}

// setSandtroutAside takes Sandtrout out of the discard pile to wait for a worm, and breaks every alliance (IXCARD-21).
func setSandtroutAside(g *engine.Game) {
	pile, _ := g.MustPending[phase.FinishBlow]().DiscardPile(g)
	pile.Pop()
	g.SandtroutWaiting = true
	g.EmitEvent(event.Sandtrout, rule.IXCARD21, "Sandtrout: every alliance ends, and the next worm will not come", engine.EventParams{})
	for f := range g.Seated.All() {
		g.BreakAlliance(f)
	}
}

// stopWorm cancels the pending worm, and discards Sandtrout under the worm's card if it has one (IXCARD-22).
func stopWorm(g *engine.Game, worm phase.Worm) {
	g.DropStep[phase.Worm]()
	pile, _ := g.MustPending[phase.FinishBlow]().DiscardPile(g)
	if worm.Card != 0 {
		pile.Pop()
	}
	pile.Push(catalog.Sandtrout)
	if worm.Card != 0 {
		pile.Push(worm.Card)
	}
	g.SandtroutWaiting = false
	g.SetFlag(wormStoppedFlag, 0)
	g.EmitEvent(event.WormStopped, rule.IXCARD22, "Sandtrout stops the worm. A blow on the very next card is doubled", engine.EventParams{})
}
