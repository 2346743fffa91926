package faction

import (
	"fmt"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// The Harkonnen abilities that a Karama can cancel.
var (
	BonusCardAbility = &engine.Ability{
		Owner: catalog.Harkonnen, Name: "bonus-card", Rule: rule.HAR3, PromptTemplate: "{by} are about to draw an extra card", Recurring: true,
	}
	traitorForAllyAbility = &engine.Ability{
		Owner: catalog.Harkonnen, Name: "traitor-for-ally", Rule: rule.HAR5, PromptTemplate: "{by} may call a traitor for {target}", CancelScope: engine.ScopeBattle,
	}
	CaptureAbility = &engine.Ability{Owner: catalog.Harkonnen, Name: "capture", Rule: rule.HAR7, PromptTemplate: "{by} are about to capture a leader of {target}"}
)

// RegisterHarkonnen registers the four traitors, the extra cards, captured leaders and the special Karama.
func RegisterHarkonnen(r engine.Registrar) {
	r = r.IfFactionSeated(catalog.Harkonnen)
	r.RegisterAbilities(BonusCardAbility, traitorForAllyAbility)
	r.ModifyQuery("harkonnen-allotment", func(_ *engine.Game, q phase.InitialDealQuery) phase.InitialDealQuery {
		if q.Faction == catalog.Harkonnen {
			q.KeepsAllTraitors, q.CardCount = true, 2
		}
		return q
	})
	r.BeforeStep("bonus-card", func(g *engine.Game, s phase.CardBought) {
		if s.Buyer == catalog.Harkonnen && g.HasHandSpace(s.Buyer) && g.IsAbilityUsable(BonusCardAbility) {
			g.QueueSteps(BonusCardAbility.NewUse(engine.DrawCard{To: s.Buyer}, engine.EventParams{}))
		}
	})
	r.DuringPhase(catalog.Bidding).ForQuerySubject(catalog.Harkonnen).ModifyQuery("bonus-card", func(g *engine.Game, q engine.ReservedQuery) engine.ReservedQuery {
		if g.IsAbilityUsePending(BonusCardAbility) {
			q.HandSlotCount++
		}
		return q
	})
	r.BeforeStep("traitor-for-ally", func(g *engine.Game, _ battle.Prepare) {
		if ally := g.Ally(catalog.Harkonnen); g.Battle.Combatants().Has(ally) {
			g.QueueSteps(traitorForAllyAbility.NewUse(nil, engine.EventParams{Target: ally}))
		}
	})
	r.ModifyQuery("traitor-for-ally", func(g *engine.Game, q battle.TraitorCallersQuery) battle.TraitorCallersQuery {
		if g.Battle.OpposingSide(q.Against).Faction == g.Ally(catalog.Harkonnen) && !g.IsCancelled(traitorForAllyAbility) {
			q.Callers = q.Callers.With(catalog.Harkonnen)
		}
		return q
	})
	registerCaptives(r.WithAdvancedPart(catalog.CapturePart))
	registerHarkonnenKarama(r.WithAdvancedPart(catalog.SpecialKaramaPart).WithStepPhase(catalog.Bidding))
}

func registerCaptives(r engine.Registrar) {
	r.RegisterAbilities(CaptureAbility)
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{
		"capture": offerCapture{},
		"seize":   captureLeader{},
		"captive": keepOrKillCaptive{},
	})
	r.BeforeStep("capture", func(g *engine.Game, _ battle.Aftermath) {
		if g.Battle.Winner == catalog.Harkonnen && !g.IsDisabled(CaptureAbility) {
			g.QueueSteps(offerCapture{})
		}
	})
	r.RegisterAction[offerCapture](engine.Action{
		Verb: verb.Capture, Label: "Capture a leader", Rule: rule.HAR7,
		Execute: func(g *engine.Game, _ *engine.Move) {
			g.QueueSteps(CaptureAbility.NewUse(captureLeader{}, engine.EventParams{Target: g.Battle.Loser()}))
		},
	})
	r.RegisterAction[keepOrKillCaptive](keepOrKillCaptiveAction)
	r.BeforeStep("captives-return", func(g *engine.Game, _ battle.Resolve) {
		if battleState := &g.Battle; battleState.Combatants().Has(catalog.Harkonnen) && !battle.WonByTraitor(g, catalog.Harkonnen) {
			releaseCaptive(g, battleState.Side(catalog.Harkonnen).Plan.Leader)
		}
	})
	r.OnNotice("captives-freed", func(g *engine.Game, _ engine.LeaderDiedNotice) { releaseCaptivesIfLeaderless(g) })
}

// CapturableLeadersQuery computes which of the loser's leaders can be captured (HAR-6).
type CapturableLeadersQuery struct{ Leaders catalog.Leaders }

func (CapturableLeadersQuery) QueryID() query.ID { return query.CapturableLeaders }

func findCapturableLeaders(g *engine.Game) catalog.Leaders {
	return g.EvaluateQuery(CapturableLeadersQuery{g.AvailableLeaders(g.Battle.Loser(), g.Battle.Territory)}).Leaders
}

// offerCapture lets the Harkonnen capture a leader after winning a battle (HAR-7).
type offerCapture struct{ battle.InBattle }

func (offerCapture) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Harkonnen.Set()}
}

func (offerCapture) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HAR7, Text: "Capture a leader of {target} at random?", Target: g.Battle.Loser()}
}

// LeaderCapturedNotice reports that the Harkonnen have just captured Leader.
type LeaderCapturedNotice struct{ Leader catalog.Leader }

func (LeaderCapturedNotice) QueryID() query.ID { return query.LeaderCapturedNotice }

// captureLeader gives the Harkonnen a random capturable leader of the loser.
type captureLeader struct{ battle.InBattle }

func (captureLeader) Run(g *engine.Game) {
	leader := g.PickRandom(engine.DrawKind{Name: engine.LeaderDraw}, findCapturableLeaders(g).List())
	loser := g.Battle.Loser()
	if leader == 0 {
		g.EmitEvent(event.NoCaptive, rule.HAR6, "{target} have no leader that can be captured", engine.EventParams{Target: loser})
		return
	}
	g.AssignLeader(leader, catalog.Harkonnen)
	g.CapturedFrom[leader] = loser
	g.PublicKnowledge.SecretlyCapturedLeaders = g.PublicKnowledge.SecretlyCapturedLeaders.With(leader)
	g.UpdateRevivableLeaders()
	params := engine.EventParams{By: catalog.Harkonnen, Target: loser}
	g.EmitEvent(event.Captured, rule.HAR7, "{by} capture a leader of {target}", params)
	params.Leader = leader
	g.EmitPrivateEvent(loser.Set().With(catalog.Harkonnen), event.CaptiveNamed, rule.SECRET17, "The captive of {by} is {leader}", params)
	g.Notify(LeaderCapturedNotice{leader})
	g.QueueSteps(keepOrKillCaptive{Leader: leader})
}

// keepOrKillCaptive lets the Harkonnen keep the captured Leader, or kill it for 2 spice (HAR-8, HAR-9).
type keepOrKillCaptive struct {
	engine.NoOpStep
	Leader catalog.Leader `json:"leader"`
}

func (keepOrKillCaptive) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: catalog.Harkonnen.Set()}
}

func (keepOrKillCaptive) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HAR7, Text: "Keep your captive, or execute it for 2 spice"}
}

func (s keepOrKillCaptive) ValidateFields(*engine.Game) error {
	if !s.Leader.IsDisc() {
		return fmt.Errorf("leader is %q, expected a leader disc", s.Leader)
	}
	return nil
}

// ExecutionQuery computes whether an executed captive lies face down in the tanks (HAR-8).
type ExecutionQuery struct{ LiesFaceDown bool }

func (ExecutionQuery) QueryID() query.ID { return query.Execution }

var keepOrKillCaptiveAction = engine.Action{
	Verb: verb.Captive, Label: "Decide the captive's fate", Rule: rule.HAR7,
	Params: []engine.Param{engine.WordParam(engine.ArgOption, "keep", "kill").WithLabel("Fate")},
	Execute: func(g *engine.Game, m *engine.Move) {
		leader := g.MustPending[keepOrKillCaptive]().Leader
		if m.Option == "keep" || g.HolderOf(leader) != m.By {
			g.EmitEvent(event.CaptiveKept, rule.HAR9, "{by} keep their captive", engine.EventParams{By: m.By})
			releaseCaptivesIfLeaderless(g)
			return
		}
		missingLeaders := g.PublicKnowledge.SecretlyCapturedLeaders
		isGhola := missingLeaders.Has(leader) && g.CapturedFrom[leader] != leader.Faction()
		if g.EvaluateQuery(ExecutionQuery{LiesFaceDown: true}).LiesFaceDown {
			g.DeathCounts[leader] |= 1 // MoveLeaderToTanks then makes the count even
		}
		g.MoveLeaderToTanks(leader)
		g.PublicKnowledge.SecretlyCapturedLeaders = missingLeaders
		g.EarnSpice(m.By, 2, rule.HAR8, "{by} execute their captive for {amount} spice")
		if isGhola {
			g.PublicKnowledge.ExecutedGholas = g.PublicKnowledge.ExecutedGholas.With(leader)
			g.EmitPrivateEvent(leader.Faction().Set(), event.CaptiveNamed, rule.TLE27, "{by} have executed {leader}, who goes to your tanks",
				engine.EventParams{By: m.By, Leader: leader})
		}
	},
}

// CaptiveReleasedNotice reports that the captured Leader has returned to its previous holder.
type CaptiveReleasedNotice struct{ Leader catalog.Leader }

func (CaptiveReleasedNotice) QueryID() query.ID { return query.CaptiveReleasedNotice }

func releaseCaptive(g *engine.Game, leader catalog.Leader) {
	if owner := g.CapturedFrom[leader]; owner != 0 {
		g.AssignLeader(leader, owner)
		g.EmitEvent(event.CaptiveReturned, rule.HAR10, "A captive of {by} goes back to {target}", engine.EventParams{By: catalog.Harkonnen, Target: owner})
		g.Notify(CaptiveReleasedNotice{leader})
	}
}

// releaseCaptivesIfLeaderless releases every captive once all five Harkonnen leaders are dead (HAR-12).
func releaseCaptivesIfLeaderless(g *engine.Game) {
	if g.OrdinaryLeaders(catalog.Harkonnen).Minus(g.DeadLeaderSet).IsEmpty() {
		ReleaseAllCaptives(g)
	}
}

// ReleaseAllCaptives returns each captive of the Harkonnen to its previous holder.
func ReleaseAllCaptives(g *engine.Game) {
	for leader := range g.Player(catalog.Harkonnen).Leaders.All() {
		releaseCaptive(g, leader)
	}
}
