package module

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// techTokenRules holds, for each token, its starting owner, the phase in which it earns spice, and the faction that never
// triggers it.
var techTokenRules = [catalog.NumTechs]struct {
	startingOwner catalog.Faction
	phase         catalog.Phase
	exempt        catalog.Faction
}{
	catalog.AxlotlTanks:     {catalog.Tleilaxu, catalog.Revival, catalog.Tleilaxu},
	catalog.Heighliners:     {catalog.Ixians, catalog.Movement, catalog.Guild},
	catalog.SpiceProduction: {catalog.Fremen, catalog.Charity, catalog.BeneGesserit},
}

var (
	allTechTokens = enum.SetBelow(catalog.NumTechs)
	// techEarningsCounter holds the spice that stays on a faction's token until the phase ends.
	techEarningsCounter = engine.Counter{Name: counter.TechEarnings, Scope: engine.ScopePhase}
)

// RegisterTechTokens registers the three tokens, their income and their capture.
func RegisterTechTokens(r engine.Registrar) {
	r = r.WithOption(catalog.TechTokens)
	r.BeforeStep("starting-tech", func(g *engine.Game, _ phase.Setup) {
		for token := range allTechTokens.All() {
			if f := techTokenRules[token].startingOwner; g.Seated.Has(f) {
				g.Player(f).Tech = g.Player(f).Tech.With(token)
			}
		}
	})
	r.BeforeStep("deal-tech", dealTechTokens)

	r.BeforeStep("spice-production", func(g *engine.Game, s phase.PayCharity) {
		if s.Amount > 0 {
			TriggerTechIncome(g, catalog.SpiceProduction, s.To)
		}
	})
	r.BeforeStep("axlotl-tanks", func(g *engine.Game, s engine.Revived) {
		if s.FreeTroops.Count() > 0 {
			TriggerTechIncome(g, catalog.AxlotlTanks, s.Faction)
		}
	})
	r.BeforeStep("heighliners", func(g *engine.Game, s engine.PlaceForces) {
		if s.Mode == engine.ArrivalFromOffPlanet || s.Mode == engine.ArrivalAsAdvisor {
			TriggerTechIncome(g, catalog.Heighliners, s.Faction)
		}
	})
	r.WhileCounterNonZero(techEarningsCounter).BeforeStep("tech-income", func(g *engine.Game, _ phase.PhaseEnding) {
		for f := range g.Seated.All() {
			g.EarnSpice(f, g.CounterValue(techEarningsCounter, f), rule.TECH2, "{by} collect {amount} spice from their Tech Token")
			g.SetCounter(techEarningsCounter, f, 0)
		}
	})

	r.ShowCounter(techEarningsCounter, event.TechEarnings, rule.TECH2, "{amount} spice waits on a Tech Token of {by}")

	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"take-tech": takeTechToken{}})
	r.BeforeStep("take-tech", func(g *engine.Game, _ battle.Aftermath) {
		if loserTechTokens(g) != 0 {
			g.QueueSteps(takeTechToken{})
		}
	})
	r.RegisterAction[takeTechToken](takeTechTokenAction)
	r.ModifyQuery("tech-set", func(g *engine.Game, s phase.Standing) phase.Standing {
		if g.FactionsWhere(func(p *state.Player) bool { return p.Tech == allTechTokens })&s.Side != 0 {
			s.Count++
		}
		return s
	})
}

func techHolder(g *engine.Game, token catalog.TechToken) catalog.Faction {
	return g.FactionsWhere(func(p *state.Player) bool { return p.Tech.Has(token) }).First()
}

// dealTechTokens deals the tokens of absent factions after the first storm (TECH-1).
func dealTechTokens(g *engine.Game, _ phase.StormEnded) {
	if g.Turn != 1 {
		return
	}
	remaining := allTechTokens
	for p := range g.AllPlayers() {
		remaining &^= p.Tech
	}
	for f := range g.StormOrder().All() {
		if p := g.Player(f); p.Tech == 0 && remaining != 0 {
			token := g.PickRandom(engine.DrawKind{Name: engine.TokenDraw}, remaining.List())
			p.Tech, remaining = p.Tech.With(token), remaining.Without(token)
			g.EmitEvent(event.TechDealt, rule.TECH1, "{by} receive the Tech Token {word}", engine.EventParams{By: f, Word: token.String()})
		}
	}
}

// TechTriggerQuery computes the phase in which Token earns spice, and the faction that never triggers it.
type TechTriggerQuery struct {
	Token  catalog.TechToken
	Phase  catalog.Phase
	Exempt catalog.Faction
}

func (TechTriggerQuery) QueryID() query.ID { return query.TechTrigger }

// TriggerTechIncome puts spice on token, once per phase (TECH-2). No two tokens share a phase, so one counter is enough.
func TriggerTechIncome(g *engine.Game, token catalog.TechToken, by catalog.Faction) {
	trigger := g.EvaluateQuery(TechTriggerQuery{token, techTokenRules[token].phase, techTokenRules[token].exempt})
	if g.Phase != trigger.Phase || by == trigger.Exempt {
		return
	}
	if holder := techHolder(g, token); holder != 0 && !g.HasCounter(techEarningsCounter, holder) {
		amount := g.Player(holder).Tech.Len()
		g.SetCounter(techEarningsCounter, holder, amount)
		g.EmitEvent(event.TechTriggered, rule.TECH2, "{word} earns {by} {amount} spice, paid when the phase ends", engine.EventParams{By: holder, Word: token.String(), Amount: amount})
	}
}

func loserTechTokens(g *engine.Game) enum.Set[catalog.TechToken] {
	if g.Battle.Winner == 0 {
		return 0
	}
	return g.Player(g.Battle.Loser()).Tech
}

// takeTechToken has the winner take one of the loser's tokens (TECH-6).
type takeTechToken struct{ battle.InBattle }

func (takeTechToken) InputRequest(g *engine.Game) engine.InputRequest {
	if loserTechTokens(g).Len() < 2 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: g.Battle.Winner.Set()}
}

func (takeTechToken) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.TECH6, Text: "Take one of the Tech Tokens of {target}", Target: g.Battle.Loser()}
}

func (takeTechToken) Run(g *engine.Game) { TakeFirstTechToken(g, g.Battle.Winner, g.Battle.Loser()) }

// TakeFirstTechToken gives the winner of a battle the first of the loser's tokens, if it has any (TECH-6). winner may be none.
func TakeFirstTechToken(g *engine.Game, winner, loser catalog.Faction) {
	if winner != 0 && g.Player(loser).Tech != 0 {
		transferTechToken(g, g.Player(loser).Tech.First(), winner, loser)
	}
}

var takeTechTokenAction = engine.Action{
	Verb: verb.TakeTech, Label: "Take a Tech Token", Rule: rule.TECH6,
	Params: []engine.Param{
		engine.PieceParam(engine.ArgToken, func(g *engine.Game, _ *engine.Move) enum.Set[catalog.TechToken] { return loserTechTokens(g) }).
			WithLabel("Token").WithRefusal(rule.TECH6, "The loser does not hold that token."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.DropStep[takeTechToken]()
		transferTechToken(g, engine.ParsePiece[catalog.TechToken](m.Token), g.Battle.Winner, g.Battle.Loser())
	},
}

func transferTechToken(g *engine.Game, token catalog.TechToken, winnerFaction, loserFaction catalog.Faction) {
	winner, loser := g.Player(winnerFaction), g.Player(loserFaction)
	winner.Tech = winner.Tech.With(token)
	loser.Tech = loser.Tech.Without(token)
	g.EmitEvent(event.TechTaken, rule.TECH6, "{by} take the Tech Token {word} from {target}", engine.EventParams{By: winner.Faction, Target: loser.Faction, Word: token.String()})
}
