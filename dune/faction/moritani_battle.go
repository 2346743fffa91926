package faction

import (
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

var keepCardAbility = &engine.Ability{Owner: catalog.Moritani, Name: "keep-card", Rule: rule.MOR21, PromptTemplate: "{target}, the ally of {by}, keep {card}"}

// MayKeepCardFlag is set for a loser that may keep a played card without being Moritani's ally (NEXUS-51).
var MayKeepCardFlag = engine.Counter{Name: counter.MayRetain, Scope: engine.ScopeBattle}

func registerKeptCard(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"retain": chooseKeptCard{}, "retained": keepPlayedCard{}})
	r.ModifyQuery("retention", func(g *engine.Game, q battle.LoserDiscardsQuery) battle.LoserDiscardsQuery {
		if f := q.Faction; f == g.Battle.Loser() && (g.Ally(f) == catalog.Moritani && !g.IsDisabled(keepCardAbility) || g.HasCounter(MayKeepCardFlag, f)) {
			q.Cards = battle.MandatoryDiscardsOf(g, f, false)
		}
		return q
	})
	r.BeforeStep("retention", func(g *engine.Game, _ battle.DiscardWinnerCards) {
		if !getLoserPlayedCards(g).IsEmpty() {
			g.QueueSteps(chooseKeptCard{})
		}
	})
	r.RegisterAction[chooseKeptCard](loserKeepCardAction)
}

func getLoserPlayedCards(g *engine.Game) catalog.Cards {
	if g.Battle.Winner == 0 {
		return catalog.Cards{}
	}
	return g.Battle.OpposingSide(g.Battle.Winner).UnresolvedCards
}

// chooseKeptCard lets the loser keep one of the cards that it played (MOR-22).
type chooseKeptCard struct{ battle.InBattle }

func (chooseKeptCard) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: g.Battle.Loser().Set()}
}

func (chooseKeptCard) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.MOR22, Text: "Keep one of {cards}?", Cards: getLoserPlayedCards(g)}
}

// Run discards the played cards that were not kept (DISCARD-39).
func (chooseKeptCard) Run(g *engine.Game) {
	battle.DiscardPlayed(g, g.Battle.Loser(), getLoserPlayedCards(g))
}

var loserKeepCardAction = engine.Action{
	Verb: verb.KeepCard, Label: "Keep a card", Rule: rule.MOR22,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgCard, func(g *engine.Game, _ *engine.Move) catalog.Cards { return getLoserPlayedCards(g) }).
			WithLabel("Card").WithRefusal(rule.MOR21, "Name a card that you played and that a winner could have kept."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		var keep engine.Step = keepPlayedCard{By: m.By, Card: m.Card}
		if !g.HasCounter(MayKeepCardFlag, m.By) {
			keep = keepCardAbility.NewUse(keep, engine.EventParams{Target: m.By, Card: m.Card})
		}
		g.QueueSteps(keep)
	},
}

// keepPlayedCard removes Card from the played cards of By, so that it is not discarded.
type keepPlayedCard struct {
	battle.InBattle
	By   catalog.Faction `json:"by" game:"required"`
	Card catalog.Card    `json:"card"`
}

func (s keepPlayedCard) Run(g *engine.Game) {
	side := g.Battle.Side(s.By)
	side.UnresolvedCards = side.UnresolvedCards.Without(s.Card)
	g.EmitEvent(event.CardKept, rule.MOR22, "{by} keep {card}", engine.EventParams{By: s.By, Card: s.Card})
}

// calledTraitorFlag is set once Moritani have called a traitor (MOR-26). RevealedTraitors is not enough, because other powers can
// remove that card.
var calledTraitorFlag = engine.Counter{Name: counter.CalledTraitor, Scope: engine.ScopeGame}

// queueDefeatAbilities offers what Moritani may do after a defeat (MOR-23, MOR-27).
func queueDefeatAbilities(g *engine.Game, _ battle.DiscardWinnerCards) {
	isDefeated := g.Battle.Loser() == catalog.Moritani
	if g.UsesAdvancedPart(catalog.AssassinationPart) {
		if g.Battle.Combatants().Has(catalog.Moritani) && g.Battle.Side(catalog.Moritani).TraitorCaller == catalog.Moritani {
			g.SetFlag(calledTraitorFlag, catalog.Moritani)
		}
		if isDefeated {
			g.QueueSteps(offerAssassination{})
		}
	}
	if isDefeated && g.UsesAdvancedPart(catalog.SpecialKaramaPart) {
		g.QueueSteps(moritaniKaramaWindow{})
	}
}

func registerAssassination(r engine.Registrar) {
	r.RegisterLastingCounters(calledTraitorFlag)
	r.RegisterSteps(engine.StepsByName{"assassinate": offerAssassination{}})
	r.RegisterAction[offerAssassination](assassinateAction)
	r.ModifyQuery("assassinated", func(g *engine.Game, q battle.TraitorCallersQuery) battle.TraitorCallersQuery {
		if g.Player(catalog.Moritani).Assassinated.Has(g.Battle.Side(q.Against).Plan.Leader) {
			q.Callers = 0
		}
		return q
	})
}

func registerMoritaniKarama(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"spite": moritaniKaramaWindow{}, "dictate": decideWinnerCards{}})
	r.RegisterReaction[moritaniKaramaWindow](engine.NewSpecialKaramaAction(catalog.Moritani, engine.Action{
		Label: "Special Karama: decide what the winner keeps", Rule: rule.MOR27,
		EligibleSeats: engine.OnlyFactionIf(catalog.Moritani, func(g *engine.Game) bool { return !getWinnerPlayedCards(g).IsEmpty() }),
	}, func(*engine.Game, *engine.Move) engine.Step { return decideWinnerCards{} }))
	r.RegisterAction[decideWinnerCards](forceDiscardAction, forceKeepAction)
}

// offerAssassination lets Moritani assassinate a leader of the faction that has defeated them (MOR-23).
type offerAssassination struct{ battle.InBattle }

// InputRequest does not depend on the Traitor cards that they hold, which are secret.
func (offerAssassination) InputRequest(g *engine.Game) engine.InputRequest {
	battleState := &g.Battle
	player := g.Player(catalog.Moritani)
	winner := battleState.Side(battleState.Winner)
	if battleState.Outcome != state.OutcomeStrength || !winner.Plan.Leader.IsDisc() || winner.LeaderKilled ||
		player.Assassinated.Intersects(getOwnLeaders(g, battleState.Winner)) || !player.RevealedTraitors.IsEmpty() || g.HasCounter(calledTraitorFlag, player.Faction) {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: player.Faction.Set()}
}

func (offerAssassination) PromptText(g *engine.Game) engine.PromptText {
	battleState := &g.Battle
	return engine.PromptText{Rule: rule.MOR23, Text: "Reveal a traitor to assassinate a leader of {target}?", Target: battleState.Winner}
}

// getOwnLeaders returns a faction's own leaders in this game, special ones included.
func getOwnLeaders(g *engine.Game, f catalog.Faction) (leaders catalog.Leaders) {
	for leader := range g.AllLeaders().All() {
		if leader.Faction() == f {
			leaders = leaders.With(leader)
		}
	}
	return leaders
}

var assassinateAction = engine.Action{
	Verb: verb.Assassinate, Label: "Assassinate a leader", Rule: rule.MOR24,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, m *engine.Move) catalog.Leaders {
			battleState := &g.Battle
			return g.Player(m.By).Traitors.And(getOwnLeaders(g, battleState.Winner)).Without(battleState.Side(battleState.Winner).Plan.Leader)
		}).WithLabel("Leader").WithRefusal(rule.MOR24, "You need the Traitor card of one of the winner's own leaders, other than the one just played."),
	},
	Preview: func(g *engine.Game, m *engine.Move) (preview engine.Preview) {
		if g.DeadLeaderSet.Minus(g.PublicKnowledge.SecretlyCapturedLeaders).Has(m.Leader) {
			preview.AddWarning(rule.MOR24, "That leader is already dead: you gain no spice, and cannot do this to that faction again.", engine.EventParams{})
		}
		return preview
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		player := g.Player(m.By)
		player.Traitors = player.Traitors.Without(m.Leader)
		player.Assassinated = player.Assassinated.With(m.Leader)
		player.TraitorsOwed++
		g.EmitEvent(event.Assassination, rule.MOR24, "{by} reveal the Traitor card of {leader}", engine.EventParams{By: m.By, Leader: m.Leader})
		assassinateLeader(g, m.Leader, rule.MOR24)
	},
}

// assassinateLeader kills a leader, if alive, and pays Moritani its strength.
func assassinateLeader(g *engine.Game, leader catalog.Leader, ruleID rule.ID) {
	if leader != 0 && !g.DeadLeaderSet.Has(leader) {
		g.KillLeader(leader, ruleID)
		g.EarnSpice(catalog.Moritani, g.LeaderStrength(leader), ruleID, "{by} take {amount} spice for the assassination")
	}
}

func getWinnerPlayedCards(g *engine.Game) catalog.Cards {
	return g.Battle.Side(g.Battle.Winner).UnresolvedCards
}

// moritaniKaramaWindow is the window for the special Karama (MOR-27).
type moritaniKaramaWindow struct{ battle.InBattle }

func (moritaniKaramaWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window}
}

func (moritaniKaramaWindow) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.MOR27, Text: "{by} are about to settle the cards that they played", By: g.Battle.Winner}
}

// decideWinnerCards lets Moritani decide which of its played cards the winner discards or keeps (MOR-27).
type decideWinnerCards struct{ battle.InBattle }

// InputRequest stays open while any played card is undecided.
func (decideWinnerCards) InputRequest(g *engine.Game) engine.InputRequest {
	if getWinnerPlayedCards(g).IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Moritani.Set()}
}

func (decideWinnerCards) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.MOR27, Text: "Make {target} discard or keep any of {cards}",
		Target: g.Battle.Winner, Cards: getWinnerPlayedCards(g),
	}
}

var forceDiscardAction = engine.Action{
	Verb: verb.Discard, Label: "Make them discard", Rule: rule.MOR27, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.SubsetParam(engine.ArgCards, func(g *engine.Game, _ *engine.Move) catalog.Cards { return getWinnerPlayedCards(g) }).
			WithLabel("Cards").WithRefusal(rule.MOR27, "Name cards that the winner played."),
	},
	Execute: func(g *engine.Game, m *engine.Move) { battle.DiscardPlayed(g, g.Battle.Winner, m.Cards) },
}

var forceKeepAction = engine.Action{
	Verb: verb.KeepCard, Label: "Make them keep", Rule: rule.MOR27, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgCard, func(g *engine.Game, _ *engine.Move) catalog.Cards { return getWinnerPlayedCards(g) }).
			WithLabel("Card").WithRefusal(rule.MOR27, "Name a card that the winner played."),
	},
	Execute: func(g *engine.Game, m *engine.Move) { g.QueueSteps(keepPlayedCard{By: g.Battle.Winner, Card: m.Card}) },
}
