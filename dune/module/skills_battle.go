package module

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// registerBattleSkills registers the skill effects that apply up to a battle's result.
func registerBattleSkills(r engine.Registrar) {
	r.WithStepPhase(catalog.Battle).RegisterSteps(engine.StepsByName{"mentat-question": mentatQuestion{}, "mentat-answer": mentatAnswer{}, "diplomacy": diplomatDefense{}})
	r.ModifyQuery("skills", addSkillTerms)

	r.BeforeStep("mentat", func(g *engine.Game, _ battle.Prepare) {
		if f := activeSkillOwner(g, catalog.Mentat); g.Battle.Combatants().Has(f) {
			g.QueueSteps(mentatQuestion{Faction: f})
		}
	})
	r.RegisterAction[mentatQuestion](nameWeaponAction)
	r.RegisterAction[mentatAnswer](showCardAction)
	r.AddPassValidator[mentatAnswer](func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(showableCards(g, m).Distinct().Len() <= 1, rule.SKILL34, "You must choose a card to show.")
	})

	r.ModifyQuery("planetologist", func(g *engine.Game, q battle.CardSlotQuery) battle.CardSlotQuery {
		if q.Slot == battle.WeaponSlot && q.Card.Class() == catalog.Special && g.SkillByLeader[q.Move.Leader] == catalog.Planetologist {
			q.Refusal = q.Refusal.NilIfOneOf(battle.NotAWeaponRefusal)
		}
		return q
	})
	r.BeforeStep("diplomat", func(g *engine.Game, _ battle.PlansRevealed) {
		if f := activeSkillOwner(g, catalog.Diplomat); g.Battle.Combatants().Has(f) {
			g.QueueSteps(diplomatDefense{Faction: f})
		}
	})
	r.RegisterAction[diplomatDefense](copyDefenseAction)
	r.ModifyQuery("skill-cards", addSkillDiscards)
}

// checkCardSkillCondition reports whether plan meets the condition of skill, if that is one of the five card skills
// (SKILL-16 to SKILL-22).
func checkCardSkillCondition(g *engine.Game, f catalog.Faction, plan *state.Plan, skill catalog.Skill) (ruleID rule.ID, isSatisfied bool) {
	side := g.Battle.Side(f)
	deals := plan.Weapon.HarmDealt() | side.HarmDealt
	harmBlocked := plan.Defense.HarmBlocked()
	if side.UnresolvedCards.Has(catalog.PortableSnooper) {
		harmBlocked |= catalog.PoisonHarm
	}
	switch skill {
	case catalog.SwordmasterOfGinaz:
		return rule.SKILL16, deals&catalog.ProjectileHarm != 0
	case catalog.MasterOfAssassins:
		return rule.SKILL17, deals&catalog.PoisonHarm != 0
	case catalog.PranaBinduAdept:
		return rule.SKILL18, harmBlocked&catalog.ProjectileHarm != 0
	case catalog.KillerMedic:
		return rule.SKILL19, harmBlocked&catalog.PoisonHarm != 0
	case catalog.Warmaster:
		return rule.SKILL20, plan.Cards().Intersects(catalog.Worthless.Cards())
	}
	return rule.None, false
}

func addSkillTerms(g *engine.Game, sum battle.StrengthTermsQuery) battle.StrengthTermsQuery {
	f, plan := sum.Faction, &sum.Plan
	add := func(skill catalog.Skill, ruleID rule.ID, value int) {
		if value != 0 {
			sum = sum.WithTerm(battle.Term{Label: skill.Name(), Rule: ruleID, Value: state.ToHalfPoints(value), OfLeader: true})
		}
	}
	skill := g.SkillByLeader[plan.Leader]
	switch ruleID, isSatisfied := checkCardSkillCondition(g, f, plan, skill); {
	case isSatisfied:
		add(skill, ruleID, 3)
	case skill == catalog.Mentat:
		add(skill, rule.SKILL36, 2)
	case skill == catalog.Planetologist && plan.Weapon.Class() == catalog.Special:
		add(skill, rule.SKILL38, 2)
	case skill == catalog.SpiceBanker:
		add(skill, rule.SKILL29, plan.BankerSpice)
	}
	if own := skilledLeader(g, f); own != plan.Leader && plan.Leader != 0 && !g.HasCounter(skillHiddenFlag, f) {
		if ruleID, isSatisfied := checkCardSkillCondition(g, f, plan, g.SkillByLeader[own]); isSatisfied {
			add(g.SkillByLeader[own], ruleID, 1)
		}
	}
	if g.Battle.ArePlansRevealed && hasBattleSkill(g, g.Battle.OpposingSide(f).Faction, catalog.Bureaucrat) {
		held := (g.Player(f).OccupiedTerritories() & board.Stronghold.Territories()).Len()
		sum = sum.WithTerm(battle.Term{Label: "Opposing Bureaucrat", Rule: rule.SKILL26, Value: -state.ToHalfPoints(held), OfOpposingLeader: true})
	}
	return sum
}

// mentatQuestion lets a Mentat name a weapon (SKILL-34).
type mentatQuestion struct {
	battle.InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
}

func (s mentatQuestion) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: s.Faction.Set()}
}

func (s mentatQuestion) PromptText(g *engine.Game) engine.PromptText {
	target := g.Battle.OpposingSide(s.Faction).Faction
	return engine.PromptText{Rule: rule.SKILL34, Text: "Name a weapon that {target} may hold?", Target: target}
}

var nameWeaponAction = newSkillAction(catalog.Mentat, engine.Action{
	Label: "Mentat: name a weapon", Rule: rule.SKILL34,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgCard, func(g *engine.Game, _ *engine.Move) catalog.Cards { return g.AllCards().And(catalog.Weapon.Cards()) }).
			WithLabel("Weapon").WithRefusal(rule.SKILL35, "Name a weapon that is in this game."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		target := g.Battle.OpposingSide(m.By).Faction
		g.EmitEvent(event.Mentat, rule.SKILL34, "The Mentat of {by} asks {target} for {card}", engine.EventParams{By: m.By, Target: target, Card: m.Card})
		g.QueueSteps(mentatAnswer{Faction: target, Named: m.Card})
	},
})

// mentatAnswer asks Faction to show a card, even if it has no choice. Passing shows the only possible card.
type mentatAnswer struct {
	battle.InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
	Named   catalog.Card    `json:"named"`
}

func (s mentatAnswer) InputRequest(g *engine.Game) engine.InputRequest {
	if g.Player(s.Faction).Hand.IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: s.Faction.Set()}
}

func (s mentatAnswer) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SKILL34, Text: "Show {card} if you hold it, and otherwise any card", DeclineLabel: "Pick for me", Card: s.Named}
}

func (s mentatAnswer) allowedCards(g *engine.Game) catalog.Cards {
	if hand := g.Player(s.Faction).Hand; !hand.Has(s.Named) {
		return hand
	}
	return s.Named.Set()
}

func (s mentatAnswer) Run(g *engine.Game) {
	card := s.allowedCards(g).First()
	mentat := g.Battle.OpposingSide(s.Faction).Faction
	if card == 0 {
		return
	}
	params := engine.EventParams{By: s.Faction, Target: mentat}
	g.RecordCardsSeen(s.Faction, card.Set(), mentat.Set())
	g.EmitEvent(event.CardShown, rule.SKILL34, "{by} show {target} a card", params)
	params.Card = card
	g.EmitPrivateEvent(g.Battle.Combatants(), event.CardNamed, rule.SKILL34, "The card that {by} show is {card}", params)
}

func showableCards(g *engine.Game, _ *engine.Move) catalog.Cards {
	return g.MustPending[mentatAnswer]().allowedCards(g)
}

var showCardAction = engine.Action{
	Verb: verb.ShowCard, Label: "Show a card", Rule: rule.SKILL34,
	Params:  []engine.Param{engine.OneOfParam(engine.ArgCard, showableCards).WithLabel("Card").WithRefusal(rule.SKILL34, "Show the named weapon if you hold it, and otherwise a card of yours.")},
	Execute: func(g *engine.Game, m *engine.Move) { g.AmendStep(func(s *mentatAnswer) { s.Named = m.Card }) },
}

// diplomatDefense lets a Worthless card copy the opposing defense (SKILL-30).
type diplomatDefense struct {
	battle.InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
}

func playedWorthlessCards(g *engine.Game, f catalog.Faction) catalog.Cards {
	return g.Battle.Side(f).UnresolvedCards.And(catalog.Worthless.Cards())
}

func (s diplomatDefense) InputRequest(g *engine.Game) engine.InputRequest {
	battleState := &g.Battle
	if battleState.Side(s.Faction).HarmBlocked != 0 || battleState.OpposingSide(s.Faction).HarmBlocked == 0 || playedWorthlessCards(g, s.Faction).IsEmpty() {
		return engine.InputRequest{}
	}
	return engine.InputRequest{Kind: engine.Optional, Seats: s.Faction.Set()}
}

func (diplomatDefense) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SKILL30, Text: "Turn a Worthless card into a copy of the opposing defense?"}
}

var copiedDefenseFlag = engine.Counter{Name: counter.CopiedDefense, Scope: engine.ScopeBattle} // the subject is the Worthless card

var copyDefenseAction = newSkillAction(catalog.Diplomat, engine.Action{
	Label: "Diplomat: copy their defense", Rule: rule.SKILL30,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgCard, func(g *engine.Game, m *engine.Move) catalog.Cards { return playedWorthlessCards(g, m.By) }).
			WithLabel("Worthless card").WithRefusal(rule.SKILL30, "Name a Worthless card in your plan."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.Battle.Side(m.By).HarmBlocked = g.Battle.OpposingSide(m.By).HarmBlocked
		g.SetFlag(copiedDefenseFlag.WithSubject(m.Card), m.By)
		g.EmitEvent(event.Diplomat, rule.SKILL30, "{by} turn {card} into a copy of the opposing defense", engine.EventParams{By: m.By, Card: m.Card})
	},
})

// addSkillDiscards makes the winner discard a card that a skill has given another role (SKILL-30, SKILL-38).
func addSkillDiscards(g *engine.Game, q battle.MandatoryDiscardsQuery) battle.MandatoryDiscardsQuery {
	if q.ByTraitor {
		return q
	}
	if weapon := g.Battle.Side(q.Faction).Plan.Weapon; weapon.Class() == catalog.Special {
		q.Cards = q.Cards.Or(weapon.Set())
	}
	for card := range playedWorthlessCards(g, q.Faction).All() {
		if g.HasCounter(copiedDefenseFlag.WithSubject(card), q.Faction) {
			q.Cards = q.Cards.Or(card.Set())
		}
	}
	return q
}
