package module

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

func registerBattleNexus(r engine.Registrar) {
	registerVoiceAndPrescienceNexus(r)
	registerStrengthNexus(r)
	registerAftermathNexus(r)
}

func combatantsCondition(g *engine.Game, _ battle.Prepare) (catalog.Factions, engine.EventParams) {
	return g.Battle.Combatants(), engine.EventParams{Territory: g.Battle.Territory}
}

const beforePlansText = "The plans for {territory} are about to be made"

// prescienceAskedFlag returns the flag that is set once Prescience has asked for element, whether or not it was answered.
func prescienceAskedFlag(element string) engine.Counter {
	return engine.Counter{Name: counter.Foreseen, Scope: engine.ScopeBattle, Subject: element}
}

func registerVoiceAndPrescienceNexus(r engine.Registrar) {
	cardEffect{catalog.BeneGesserit, betrayal, BeneGesseritBetrayal, "silence the Voice"}.registerCancellation(r, faction.VoiceAbility, 0)
	registerNexusWindow(r, "nexus-voice", cardEffect{catalog.BeneGesserit, secretAlly, BeneGesseritSecretAlly, "use the Voice"}, beforePlansText, combatantsCondition, engine.Action{
		Execute: func(g *engine.Game, m *engine.Move) { g.QueueSteps(faction.UseVoice{By: m.By}) },
	})

	cardEffect{catalog.Atreides, betrayal, AtreidesBetrayal, "cancel Prescience"}.registerCancellation(r, faction.PrescienceAbility, 0)
	question := engine.Action{
		Params: []engine.Param{
			engine.OneOfParam(engine.ArgOption, func(g *engine.Game, m *engine.Move) engine.Choices[string] {
				return slices.DeleteFunc(battle.AskableElements(g, g.Battle.OpposingSide(m.By).Faction), func(e string) bool { return g.HasCounter(prescienceAskedFlag(e), 0) })
			}).WithLabel("Ask for").WithRefusal(rule.NEXUS12, "That element of the plan cannot be asked for, or has been already."),
		},
		Execute: func(g *engine.Game, m *engine.Move) {
			target := g.Battle.OpposingSide(m.By).Faction
			g.EmitEvent(event.Prescience, rule.ATR3, faction.PrescienceAbility.PromptTemplate, engine.EventParams{By: m.By, Target: target, Word: m.Option})
			g.QueueSteps(battle.AnswerPrescience{Target: target, Element: m.Option, Viewers: m.By.Set()})
		},
	}
	registerNexusWindow(r, "nexus-prescience", cardEffect{catalog.Atreides, secretAlly, AtreidesSecretAlly, "use Prescience"}, beforePlansText, combatantsCondition, question)
	registerNexusWindow(r, "second-question", cardEffect{catalog.Atreides, cunning, AtreidesCunning, "ask a second question"}, beforePlansText, combatantsCondition, question)
	r.IfFactionSeated(catalog.Atreides).DuringPhase(catalog.Battle).BeforeStep("foreseen", func(g *engine.Game, p engine.AbilityUse) {
		if p.Ability == faction.PrescienceAbility {
			g.SetFlag(prescienceAskedFlag(p.Params.Word), 0)
		}
	})
}

var (
	promotedForcesFlag      = engine.Counter{Name: counter.Promoted, Scope: engine.ScopeBattle}
	fullStrengthSuboidsFlag = engine.Counter{Name: counter.EagerSuboids, Scope: engine.ScopeTurn}
)

func registerStrengthNexus(r engine.Registrar) {
	r.RegisterLastingCounters(fullStrengthSuboidsFlag)
	// These effects are played before the Karama windows, or just before answering Prescience (NEXUS-52).
	registerStrengthEffect := func(r engine.Registrar, name string, e cardEffect, flag engine.Counter, isUseful func(*engine.Game) bool) {
		action := engine.Action{Execute: func(g *engine.Game, m *engine.Move) { g.SetFlag(flag, m.By) }}
		registerNexusWindow(r, name, e, beforePlansText, func(g *engine.Game, s battle.Prepare) (catalog.Factions, engine.EventParams) {
			candidates, params := combatantsCondition(g, s)
			return candidates & allSeatsIf(g, isUseful(g)), params
		}, action)
		r.RegisterAction[battle.AnswerPrescience](e.newFlagAction(flag, func(g *engine.Game) catalog.Factions {
			return g.MustPending[battle.AnswerPrescience]().Target.Set() & allSeatsIf(g, isUseful(g) && !g.HasCounter(plansStartedFlag, 0))
		}))
	}
	r.BeforeStep("too-late-to-strengthen", func(g *engine.Game, _ battle.MakePlans) { g.SetFlag(plansStartedFlag, 0) })

	registerStrengthEffect(r, "nexus-suboids", cardEffect{catalog.Ixians, cunning, IxiansCunning, "suboids fight at full strength"}, fullStrengthSuboidsFlag, func(*engine.Game) bool { return true })
	r.ShowCounter(fullStrengthSuboidsFlag, event.EagerSuboids, rule.NEXUS32, "The suboids of {by} count 1 each, without spice, for the rest of this turn")
	r.WhileCounterNonZero(fullStrengthSuboidsFlag).ForQuerySubject(catalog.Ixians).ModifyQuery("nexus-suboids", func(g *engine.Game, army battle.ArmyQuery) battle.ArmyQuery {
		if g.HasCounter(fullStrengthSuboidsFlag, army.Owner) {
			army.Forces = battle.ForceStrength{Strength: state.ToHalfPoints(1)}
		}
		return army
	})

	r = r.WithAdvancedPart(catalog.SardaukarPart).IfFactionSeated(catalog.Emperor)
	hasSardaukarInBattle := func(g *engine.Game) bool { return g.TroopsInBattle(catalog.Emperor).Elite > 0 }
	registerStrengthEffect(r, "nexus-promotion", cardEffect{catalog.Emperor, cunning, EmperorCunning, "5 forces fight as Sardaukar"}, promotedForcesFlag,
		func(g *engine.Game) bool { return !hasSardaukarInBattle(g) })
	r.ShowCounter(promotedForcesFlag, event.Promoted, rule.NEXUS18, "Up to 5 forces of {by} fight as Sardaukar in this battle")
	r.WhileCounterNonZero(promotedForcesFlag).ForQuerySubject(catalog.Emperor).ModifyQuery("nexus-promotion", func(g *engine.Game, army battle.ArmyQuery) battle.ArmyQuery {
		if g.HasCounter(promotedForcesFlag, army.Owner) {
			army.Promoted = min(5, army.Troops.Forces)
		}
		return army
	})
	registerNexusWindow(r, "nexus-sardaukar", cardEffect{catalog.Emperor, betrayal, EmperorBetrayal, "Sardaukar fight as ordinary forces"}, faction.SardaukarAbility.PromptTemplate,
		func(g *engine.Game, _ battle.Prepare) (catalog.Factions, engine.EventParams) {
			fight := battle.CombatantFor(g, catalog.Emperor) != 0 && (hasSardaukarInBattle(g) || g.HasCounter(promotedForcesFlag, catalog.Emperor)) && !g.IsCancelled(faction.SardaukarAbility)
			return allSeatsIf(g, fight), engine.EventParams{By: catalog.Emperor, Territory: g.Battle.Territory}
		}, engine.Action{Execute: func(g *engine.Game, _ *engine.Move) { g.SuspendAbility(faction.SardaukarAbility, engine.ScopeBattle) }})
}

var plansStartedFlag = engine.Counter{Name: counter.PlansOpen, Scope: engine.ScopeBattle}

// sideWithHarkonnenTraitor returns the side for which the Harkonnen have called a traitor, or nil.
func sideWithHarkonnenTraitor(g *engine.Game) *state.BattleSide {
	for _, side := range battle.Sides(g) {
		if side.TraitorCaller == catalog.Harkonnen {
			return side
		}
	}
	return nil
}

func registerAftermathNexus(r engine.Registrar) {
	registerNexusWindow(r, "nexus-traitor", cardEffect{catalog.Harkonnen, betrayal, HarkonnenBetrayal, "void their traitor"}, "{by} have called a traitor",
		func(g *engine.Game, _ battle.Resolve) (catalog.Factions, engine.EventParams) {
			return allSeatsIf(g, sideWithHarkonnenTraitor(g) != nil), engine.EventParams{By: catalog.Harkonnen}
		}, engine.Action{Execute: cancelTraitorCall})

	registerNexusWindow(r, "nexus-retention", cardEffect{catalog.Moritani, secretAlly, MoritaniSecretAlly, "keep a card that you played"}, "{target} are about to discard their cards",
		func(g *engine.Game, _ battle.Resolve) (catalog.Factions, engine.EventParams) {
			loser := g.Battle.Loser()
			keepable := loser != 0 && g.Battle.Side(loser).UnresolvedCards != battle.MandatoryDiscardsOf(g, loser, false)
			return loser.Set() & allSeatsIf(g, keepable), engine.EventParams{Target: loser}
		}, engine.Action{Execute: func(g *engine.Game, m *engine.Move) { g.SetFlag(faction.MayKeepCardFlag, m.By) }})

	registerNexusWindow(r, "nexus-audit", cardEffect{catalog.CHOAM, secretAlly, CHOAMSecretAllyAudit, "see one of the loser's cards"}, "{target} have won the battle",
		func(g *engine.Game, _ battle.Aftermath) (catalog.Factions, engine.EventParams) {
			return g.Battle.Winner.Set(), engine.EventParams{Target: g.Battle.Winner}
		}, engine.Action{Execute: showRandomLoserCard})

	registerNexusWindow(r.IfFactionSeated(catalog.Tleilaxu), "nexus-face-dancer", cardEffect{catalog.Tleilaxu, betrayal, TleilaxuBetrayal, "stop the Face Dancer"}, "{by} have revealed a Face Dancer",
		func(g *engine.Game, _ faction.ResolveFaceDancer) (catalog.Factions, engine.EventParams) {
			return g.Seated, engine.EventParams{By: catalog.Tleilaxu}
		}, engine.Action{Execute: func(g *engine.Game, _ *engine.Move) { g.DropStep[faction.ResolveFaceDancer]() }})
}

func cancelTraitorCall(g *engine.Game, _ *engine.Move) {
	side, p := sideWithHarkonnenTraitor(g), g.Player(catalog.Harkonnen)
	side.TraitorCaller = 0
	// They may have shuffled the card back already (NEXUS-28).
	if card := g.Battle.OpposingSide(side.Faction).Plan.Leader.TraitorCard(); p.Traitors.Has(card) {
		g.ReturnTraitors(p.Faction, catalog.Leaders{}.With(card))
		p.TraitorsOwed++
	}
}

func showRandomLoserCard(g *engine.Game, m *engine.Move) {
	loser := g.Battle.Loser()
	if card := g.PickRandomCards(battle.UnplayedCards(g, loser), 1).First(); card != 0 {
		g.RecordCardsSeen(loser, card.Set(), m.By.Set())
		g.EmitPrivateEvent(m.By.Set().With(loser), event.CardSeen, rule.NEXUS41, "{by} see that {target} hold {card}", engine.EventParams{By: m.By, Target: loser, Card: card})
	}
}
