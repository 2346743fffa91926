package faction

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

var (
	karamaBannedFlag      = engine.Counter{Name: counter.KullWahad, Scope: engine.ScopePhase}
	freeRevivalDeniedFlag = engine.Counter{Name: counter.LaLaLa, Scope: engine.ScopePhase}
)

func registerKullWahad(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"karama-watch": kullWahadWindow{}})
	r.ShowCounter(karamaBannedFlag, event.KullWahad, rule.CHOAM27, "Kull Wahad bars {by} from playing Karama in this phase")
	r.BeforeStep("kull-wahad", func(g *engine.Game, karama engine.AttemptKarama) {
		if karama.By != catalog.CHOAM {
			g.RecordCardsSeen(karama.By, karama.Card.Set().And(g.Player(karama.By).Hand), state.Everyone) // the window's prompt names the card
			g.QueueSteps(kullWahadWindow{})
		}
	})
	r.BeforeStep("karama-ban", func(g *engine.Game, karama engine.AttemptKarama) {
		if g.HasCounter(karamaBannedFlag, karama.By) {
			g.DropStep[engine.AttemptKarama]()
		}
	})
	r.WhileCounterNonZero(karamaBannedFlag).ModifyQuery("karama-ban", func(g *engine.Game, q engine.KaramaCardsQuery) engine.KaramaCardsQuery {
		q.IsKaramaBanned = q.IsKaramaBanned || g.HasCounter(karamaBannedFlag, q.Faction)
		return q
	})
}

// kullWahadWindow lets CHOAM stop a Karama before it is played (CHOAM-26).
type kullWahadWindow struct{ engine.NoOpStep }

func (kullWahadWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (kullWahadWindow) PromptText(g *engine.Game) engine.PromptText {
	karama := g.MustPending[engine.AttemptKarama]()
	return engine.PromptText{
		Rule: rule.CHOAM26, Text: "{by} are about to play {card}, unless {target} stop it",
		By: karama.By, Target: catalog.CHOAM, Card: karama.Card,
	}
}

var kullWahadAction = engine.Action{Label: "Kull Wahad: stop this Karama", Rule: rule.CHOAM26, EligibleSeats: engine.OnlyFaction(catalog.CHOAM)}

func applyKullWahad(g *engine.Game, effect WorthlessEffect) {
	g.SetFlag(karamaBannedFlag, effect.Target)
	g.DropStep[kullWahadWindow]()
}

func registerLaLaLa(r engine.Registrar) {
	r.WithStepPhase(catalog.Revival).RegisterSteps(engine.StepsByName{"revival-watch": laLaLaWindow{}})
	r.ShowCounter(freeRevivalDeniedFlag, event.LaLaLa, rule.CHOAM31, "La La La denies {by} their free revivals")
	r.BeforeStep("la-la-la", func(g *engine.Game, s phase.RevivalRequest) {
		if s.Faction != catalog.CHOAM && s.Cost(g).Free.Count() > 0 {
			g.QueueSteps(laLaLaWindow{})
		}
	})
	r.WhileCounterNonZero(freeRevivalDeniedFlag).ModifyQuery("la-la-la", func(g *engine.Game, q phase.RevivalTermsQuery) phase.RevivalTermsQuery {
		if g.HasCounter(freeRevivalDeniedFlag, q.Faction) {
			q.Free = 0
		}
		return q
	})
}

// laLaLaWindow lets CHOAM stop a revival request that includes a free revival (CHOAM-32).
type laLaLaWindow struct{ engine.NoOpStep }

func (laLaLaWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window, Recurring: true}
}

func (laLaLaWindow) PromptText(g *engine.Game) engine.PromptText {
	request := g.MustPending[phase.RevivalRequest]()
	return engine.PromptText{
		Rule: rule.CHOAM32, Text: "{by} are about to revive {troops}, using a free revival",
		By: request.Faction, Troops: request.Troops,
	}
}

func newLaLaLaAction(eligible func(*engine.Game) catalog.Factions, targets engine.MoveValueFunc[catalog.Factions]) engine.Action {
	return engine.Action{
		Label: "La La La: deny free revivals", Rule: rule.CHOAM31, EligibleSeats: eligible,
		Params: []engine.Param{engine.OneOfParam(engine.ArgTarget, targets).WithLabel("Against").
			WithRefusal(rule.CHOAM31, "La La La cannot be used against them now.")},
	}
}

var (
	laLaLaAction   = newLaLaLaAction(onlyCHOAMDuring(catalog.Revival), func(g *engine.Game, _ *engine.Move) catalog.Factions { return g.Seated })
	laLaLaReaction = newLaLaLaAction(engine.OnlyFaction(catalog.CHOAM), func(g *engine.Game, _ *engine.Move) catalog.Factions {
		return g.MustPending[phase.RevivalRequest]().Faction.Set()
	})
)

func applyLaLaLa(g *engine.Game, effect WorthlessEffect) {
	g.SetFlag(freeRevivalDeniedFlag, effect.Target)
	if g.IsPending[laLaLaWindow]() {
		g.DropStep[laLaLaWindow]()
		g.DropStep[phase.RevivalRequest]()
	}
}
