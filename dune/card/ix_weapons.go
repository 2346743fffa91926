package card

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// Poison Tooth and Artillery Strike are detected by HarmDealt, so that a Mirror Weapon copy works like the original.

func registerPoisonTooth(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"poison-tooth": choosePoisonToothUse{}})
	r.BeforeStep("poison-tooth", func(g *engine.Game, _ battle.PlansRevealed) {
		sides := battle.Sides(g)
		if sides[0].Plan.Weapon == catalog.PoisonTooth { // a copy chooses first (RCARD-13)
			sides[0], sides[1] = sides[1], sides[0]
		}
		for _, side := range sides {
			if side.HarmDealt&catalog.PoisonToothHarm != 0 {
				g.QueueSteps(choosePoisonToothUse{By: side.Faction})
			}
		}
	})
	r.RegisterAction[choosePoisonToothUse](poisonToothAction)
	r.BeforeStep("own-weapon", func(g *engine.Game, _ battle.Resolve) {
		for _, side := range battle.Sides(g) {
			if g.Battle.Outcome == state.OutcomeStrength && side.HarmDealt&harmToBothLeaders != 0 && battle.KillsLeader(side.HarmDealt, side) {
				side.LeaderKilled = true
			}
		}
	})
	r.ModifyQuery("one-shot-weapons", func(g *engine.Game, q battle.MandatoryDiscardsQuery) battle.MandatoryDiscardsQuery {
		if side := g.Battle.Side(q.Faction); !q.ByTraitor && side.HarmDealt&side.Plan.Weapon.HarmDealt()&harmToBothLeaders != 0 {
			q.Cards = q.Cards.With(side.Plan.Weapon)
		}
		return q
	})
}

// harmToBothLeaders is the harm that also affects the leader of the side that deals it.
const harmToBothLeaders = catalog.PoisonToothHarm | catalog.ArtilleryHarm

// choosePoisonToothUse makes By choose whether to use its Poison Tooth (IXCARD-7).
type choosePoisonToothUse struct {
	battle.InBattle
	By catalog.Faction `json:"by" game:"required"`
}

func (s choosePoisonToothUse) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.By.Set()}
}

func (choosePoisonToothUse) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.IXCARD7, Text: "Use the Poison Tooth? It kills both leaders, unless Chemistry protects them"}
}

var poisonToothAction = engine.Action{
	Verb: verb.Activate, Selector: engine.ActionSelector{Card: catalog.PoisonTooth}, Label: "Decide on the Poison Tooth", Rule: rule.IXCARD7,
	Params: []engine.Param{engine.WordParam(engine.ArgOption, "withhold", "use").WithLabel("Poison Tooth")},
	Execute: func(g *engine.Game, m *engine.Move) {
		text := "{by} use the Poison Tooth"
		if m.Option == "withhold" {
			text = "{by} do not use the Poison Tooth"
			g.Battle.Side(m.By).HarmDealt = 0
		}
		g.EmitEvent(event.PoisonTooth, rule.IXCARD7, text, engine.EventParams{By: m.By, Word: m.Option})
	},
}

// isArtilleryRevealed reports whether an Artillery Strike has been revealed.
func isArtilleryRevealed(g *engine.Game) bool {
	return (g.Battle.Sides[0].HarmDealt|g.Battle.Sides[1].HarmDealt)&catalog.ArtilleryHarm != 0
}

func registerArtilleryStrike(r engine.Registrar) {
	r.ModifyQuery("artillery-strike", func(g *engine.Game, q battle.StrengthTermsQuery) battle.StrengthTermsQuery {
		q.IgnoresLeaders = q.IgnoresLeaders || q.Plan.Weapon == catalog.ArtilleryStrike || isArtilleryRevealed(g)
		return q
	})
	r.ModifyQuery("artillery-strike", func(g *engine.Game, q battle.BountyQuery) battle.BountyQuery {
		if g.Battle.Outcome == state.OutcomeStrength && isArtilleryRevealed(g) {
			q.Amount = 0
		}
		return q
	})
}
