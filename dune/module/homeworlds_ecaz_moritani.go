package module

import (
	"fmt"

	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// This file implements the homeworlds of Ecaz and Moritani.

func registerEcazWorld(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"poison-income": payPoisonIncome{}})
	r.OnNotice("ecaz", queuePoisonIncome)
	r.BeforeStep("ecaz-threshold", func(g *engine.Game, _ battle.PlansRevealed) {
		if g.IsHighThreshold(board.EcazWorld) {
			g.SetFlag(highBeforeResultFlag, catalog.Ecaz)
		}
	})
	r.ModifyQuery("ecaz-conquest", applyEcazHomeworldVictory)
	r.BeforeStep("ecaz", func(g *engine.Game, _ faction.ChooseCombatant) {
		if !g.IsHighThreshold(board.EcazWorld) {
			g.AmendStep(func(s *faction.ChooseCombatant) {
				s.By = g.Battle.OpposingSide(g.AlliedCombatant(catalog.Ecaz)).Faction
			})
		}
	})
	registerVidalKeeper(r)
}

const spicePerPoisonCard = 3

// highBeforeResultFlag records the threshold before a battle's result, because its losses and mandatory discards count as
// one action (HOME-5).
var highBeforeResultFlag = engine.Counter{Name: counter.HighBeforeResult, Scope: engine.ScopeBattle}

// queuePoisonIncome queues the income for discarded poison weapons, to be paid after the discard window (HOME-65).
func queuePoisonIncome(g *engine.Game, n engine.DiscardNotice) {
	high := g.IsHighThreshold(board.EcazWorld)
	if _, resolving := g.Pending[battle.Resolve](); resolving {
		high = g.HasCounter(highBeforeResultFlag, catalog.Ecaz)
	}
	for _, entry := range n.Batch {
		income := payPoisonIncome{Hidden: entry.IsFaceDown}
		for card := range entry.Cards.And(catalog.Weapon.Cards()).All() {
			if card.HarmDealt()&catalog.PoisonHarm != 0 {
				income.CardCount++
			}
		}
		if entry.IsFaceDown && high {
			g.Player(catalog.Ecaz).Knowledge.MaxUndisclosedSpice += spicePerPoisonCard * entry.Cards.Len()
		}
		if income.CardCount > 0 && high {
			g.QueueSteps(income)
		}
	}
}

type payPoisonIncome struct {
	CardCount int  `json:"cards"`
	Hidden    bool `json:"hidden"` // only Ecaz learn of it
}

func (s payPoisonIncome) Run(g *engine.Game) {
	const text = "{by} earn {amount} spice for discarded poison"
	amount := spicePerPoisonCard * s.CardCount
	if !s.Hidden || g.IsSpicePublic() {
		g.EarnSpice(catalog.Ecaz, amount, rule.HOME65, text)
		return
	}
	g.Player(catalog.Ecaz).Spice += amount
	g.Player(catalog.Ecaz).Knowledge.UndisclosedSpice += amount
	g.EmitPrivateEvent(catalog.Ecaz.Set(), event.Earned, rule.HOME65, text, engine.EventParams{By: catalog.Ecaz, Amount: amount})
}

func (s payPoisonIncome) ValidateFields(*engine.Game) error {
	if s.CardCount < 1 || s.CardCount > catalog.Weapon.Cards().Len() {
		return fmt.Errorf("cards %d is outside 1 to %d", s.CardCount, catalog.Weapon.Cards().Len())
	}
	return nil
}

// applyEcazHomeworldVictory makes the Ecaz alliance win if it shares a stronghold and occupies homeworlds of two other
// factions (HOME-66).
func applyEcazHomeworldVictory(g *engine.Game, s phase.Standing) phase.Standing {
	ally := g.Ally(catalog.Ecaz)
	if !s.Side.Has(catalog.Ecaz) || ally == 0 || !g.IsHighThreshold(board.EcazWorld) {
		return s
	}
	var conquered catalog.Factions
	for world := range g.Homeworlds().All() {
		if s.Side.Has(g.HomeworldOccupiers[world]) {
			conquered = conquered.With(nativeFactionOf(world))
		}
	}
	shared := s.Strongholds & g.Player(catalog.Ecaz).OccupiedTerritories() & g.Player(ally).OccupiedTerritories()
	if !s.Wins && s.Count < s.Needed && shared != 0 && (conquered&^s.Side).Len() >= 2 {
		s.Wins, s.Rule, s.Reason = true, rule.HOME66, catalog.HomeworldsWin
	}
	return s
}

const dukeVidal = catalog.DukePradVidal

// vidalLentFlag is set for the ally to which the occupier of Ecaz has given Duke Vidal.
var vidalLentFlag = engine.Counter{Name: counter.DukeLent, Scope: engine.ScopeGame}

// vidalKeeper returns the faction that is entitled to Duke Vidal under HOME-68, or 0.
func vidalKeeper(g *engine.Game) catalog.Faction {
	occupier := g.HomeworldOccupiers[board.EcazWorld]
	if ally := g.Ally(occupier); ally != 0 && g.HasCounter(vidalLentFlag, ally) {
		return ally
	}
	return occupier
}

func registerVidalKeeper(r engine.Registrar) {
	r.RegisterLastingCounters(vidalLentFlag)
	r.RegisterSteps(engine.StepsByName{"lend-duke": lendVidal{}})
	r.ModifyQuery("ecaz", func(g *engine.Game, _ faction.VidalKeeperQuery) faction.VidalKeeperQuery {
		return faction.VidalKeeperQuery{Faction: vidalKeeper(g)}
	})
	r.OnNotice("ecaz", func(g *engine.Game, n occupierChangedNotice) {
		if n.World != board.EcazWorld {
			return
		}
		recallVidal(g, g.Ally(n.PreviousOccupier))
		if occupier := g.HomeworldOccupiers[n.World]; occupier != 0 {
			g.QueueSteps(faction.TakeVidal{By: occupier, Rule: rule.HOME68}, lendVidal{})
		} else if g.HolderOf(dukeVidal) == n.PreviousOccupier {
			faction.SetVidalAside(g)
		}
	})
	r.BeforeStep("duke-recalled", func(g *engine.Game, s engine.AllianceChanged) {
		for f := range (s.Factions &^ occupierAlliance(g, board.EcazWorld)).All() {
			recallVidal(g, f)
		}
	})
	r.RegisterAction[lendVidal](engine.Action{
		Verb: verb.LendVidal, Label: "Take him for your ally", Rule: rule.HOME68,
		Execute: func(g *engine.Game, m *engine.Move) {
			g.SetFlag(vidalLentFlag, g.Ally(m.By))
			g.QueueSteps(faction.TakeVidal{By: g.Ally(m.By), Rule: rule.HOME68})
		},
	})
	r.ModifyQuery("dukes-keeper", func(g *engine.Game, q phase.RevivableLeadersQuery) phase.RevivableLeadersQuery {
		if g.DeadLeaderSet.Has(dukeVidal) && q.Faction == vidalKeeper(g) {
			q.Leaders = q.Leaders.With(dukeVidal)
		}
		return q
	})
	r.ModifyQuery("dukes-keeper", func(g *engine.Game, q phase.RevivalCostQuery) phase.RevivalCostQuery {
		if q.Leader == dukeVidal && q.Faction == vidalKeeper(g) {
			q.Price = faction.VidalRevivalPrice
			q.Refusal = q.Refusal.NilIfOneOf(phase.LeaderRevivalClosedRefusal)
		}
		return q
	})
}

// recallVidal ends the right of ally to Duke Vidal, if it has that right.
func recallVidal(g *engine.Game, ally catalog.Faction) {
	if !g.HasCounter(vidalLentFlag, ally) {
		return
	}
	g.SetCounter(vidalLentFlag, ally, 0)
	if g.HolderOf(dukeVidal) == ally {
		faction.SetVidalAside(g)
	}
}

type lendVidal struct{ engine.NoOpStep }

func (lendVidal) InputRequest(g *engine.Game) engine.InputRequest {
	occupier := g.HomeworldOccupiers[board.EcazWorld]
	if g.Ally(occupier) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: occupier.Set()}
}

func (lendVidal) PromptText(g *engine.Game) engine.PromptText {
	occupier := g.HomeworldOccupiers[board.EcazWorld]
	return engine.PromptText{Rule: rule.HOME68, Text: "Duke Vidal is yours. Have him serve {target} instead?", Target: g.Ally(occupier)}
}

func registerGrumman(r engine.Registrar) {
	r.ModifyQuery("grumman", func(g *engine.Game, q faction.TerrorSitesQuery) faction.TerrorSitesQuery {
		q.AllowsStacking = q.AllowsStacking || g.IsHighThreshold(board.Grumman)
		return q
	})
	r.ModifyQuery("grumman", func(g *engine.Game, q faction.TerrorTriggerQuery) faction.TerrorTriggerQuery {
		isTriggerable := g.IsHighThreshold(board.Grumman) || q.Selection.TokenCount() >= 3
		q.Triggers = q.Triggers && isTriggerable && !occupierAlliance(g, board.Grumman).Has(q.Faction)
		return q
	})

	r.WithStepPhase(catalog.Collection).RegisterSteps(engine.StepsByName{"remove-terror": removeTerrorToken{}})
	r.BeforeStep("grumman", func(g *engine.Game, _ phase.CollectionEnded) { g.QueueSteps(removeTerrorToken{}) })
	r.RegisterAction[removeTerrorToken](engine.Action{
		Verb: verb.RemoveTerror, Label: "Take back a Terror token for 4 spice", Rule: rule.HOME70,
		Params: []engine.Param{
			engine.PieceParam(engine.ArgToken, func(g *engine.Game, _ *engine.Move) (placed faction.TerrorSet) {
				for t := range faction.FindTerrorTerritories(g).All() {
					placed |= faction.FindTerrorIn(g, t)
				}
				return placed
			}).WithLabel("Token").WithRefusal(rule.HOME70, "That token is not on the board."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			faction.RecallTerror(g, engine.ParsePiece[catalog.TerrorToken](m.Token), rule.HOME70)
			g.EarnSpice(m.By, 4, rule.HOME70, "{by} take {amount} spice for it")
		},
	})
}

type removeTerrorToken struct{ engine.NoOpStep }

func (removeTerrorToken) InputRequest(g *engine.Game) engine.InputRequest {
	if !g.IsHighThreshold(board.Grumman) || faction.FindTerrorTerritories(g) == 0 {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: catalog.Moritani.Set()}
}

func (removeTerrorToken) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.HOME70, Text: "Take a Terror token back from the board, for 4 spice?"}
}
