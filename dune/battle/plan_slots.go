package battle

import (
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

func cheapHeroesIn(hand catalog.Cards) (held catalog.Leaders) {
	for _, hero := range [...]catalog.Leader{catalog.CheapHeroLeader, catalog.CheapHeroineLeader} {
		if hand.Has(hero.Card()) {
			held = held.With(hero)
		}
	}
	return held
}

func leaderChoices(g *engine.Game, m *engine.Move) catalog.Leaders {
	p := g.Player(m.By)
	return p.Leaders.Or(cheapHeroesIn(p.Hand))
}

func handChoices(g *engine.Game, m *engine.Move) catalog.Cards { return g.Player(m.By).Hand }

// PlayableLeadersQuery computes which leaders and Cheap Heroes a combatant may put in its plan (BATTLE-8).
type PlayableLeadersQuery struct {
	Faction catalog.Faction
	Leaders catalog.Leaders
}

func (PlayableLeadersQuery) QueryID() query.ID { return query.PlayableLeaders }

// PlayableLeadersOf returns the leaders and Cheap Heroes that f may play in the current battle.
func PlayableLeadersOf(g *engine.Game, f catalog.Faction) catalog.Leaders {
	leaders := g.AvailableLeaders(f, g.Battle.Territory)
	if !voiceForbids(g, g.Battle.Side(f).ReceivedVoice, catalog.CheapHero, LeaderSlot) {
		leaders = leaders.Or(cheapHeroesIn(g.Player(f).Hand))
	}
	return g.EvaluateQuery(PlayableLeadersQuery{f, leaders}).Leaders
}

var leaderlessAnnouncedFlag = engine.Counter{Name: counter.Leaderless, Scope: engine.ScopeBattle}

func announceLeaderless(g *engine.Game) {
	for _, side := range Sides(g) {
		f := side.Faction
		if side.IsPlanSealed || evaluateLeaderRequirement(g, f).IsLackSecret {
			continue
		}
		switch isLeaderless := PlayableLeadersOf(g, f).IsEmpty(); {
		case isLeaderless && !g.HasCounter(leaderlessAnnouncedFlag, f):
			g.SetFlag(leaderlessAnnouncedFlag, f)
			g.EmitEvent(event.Leaderless, rule.BATTLE4, "{by} have no leader to field", engine.EventParams{By: f})
		case !isLeaderless && g.HasCounter(leaderlessAnnouncedFlag, f):
			g.SetCounter(leaderlessAnnouncedFlag, f, 0)
			g.EmitEvent(event.Leaderless, rule.BATTLE4, "{by} can now field a leader", engine.EventParams{By: f})
		}
	}
}

var (
	leaderRequiredRefusal    = engine.Refuse(rule.BATTLE8, "You must field a leader or Cheap Hero if you can.")
	foughtElsewhereRefusal   = engine.Refuse(rule.BATTLE4, "That leader has fought in another territory this turn.")
	leaderUnavailableRefusal = engine.Refuse(rule.BATTLE4, "That leader cannot fight this battle. One with a skill fights only once you have hidden it.")
	cardWithoutLeaderRefusal = engine.Refuse(rule.BATTLE8, "Cards cannot be played without a leader or Cheap Hero.")
	cardUsedTwiceRefusal     = engine.Refuse(rule.BATTLE9, "One card cannot fill both slots.")
	unpairedCardRefusal      = engine.Refuse(rule.IXCARD6, "That card can change its role only beside a real card of its usual kind.")
)

// These refusals of a card in a slot are exported for the modifiers of CardSlotQuery that override them.
var (
	NotAWeaponRefusal  = engine.Refuse(rule.BATTLE9, "The weapon slot holds a weapon or a Worthless card.")
	NotADefenseRefusal = engine.Refuse(rule.BATTLE9, "The defense slot holds a defense or a Worthless card.")
)

// LeaderRequiredQuery computes whether a combatant that can field a leader or Cheap Hero must do so (BATTLE-8).
type LeaderRequiredQuery struct {
	Faction    catalog.Faction
	IsRequired bool
	// IgnoresVoice is set if the Voice cannot force out a leader to carry the card that it demands.
	IgnoresVoice bool
	// IsLackSecret is set if a combatant that can field none does not announce it (BATTLE-4).
	IsLackSecret bool
}

func (LeaderRequiredQuery) QueryID() query.ID { return query.LeaderRequired }

func evaluateLeaderRequirement(g *engine.Game, f catalog.Faction) LeaderRequiredQuery {
	return g.EvaluateQuery(LeaderRequiredQuery{Faction: f, IsRequired: true})
}

func checkLeader(g *engine.Game, m *engine.Move) *engine.Refusal {
	side, playable := g.Battle.Side(m.By), PlayableLeadersOf(g, m.By)
	switch {
	case side.AnsweredElements.HasLeader && m.Leader != side.PrescienceAnswers.Leader:
		return breaksAnswerRefusal
	case m.Leader == 0 && !playable.IsEmpty() && evaluateLeaderRequirement(g, m.By).IsRequired:
		return leaderRequiredRefusal
	case m.Leader == 0 && !playable.IsEmpty() && !obeysVoice(g, side.ReceivedVoice, g.Player(m.By).Hand, 0, 0) && !evaluateLeaderRequirement(g, m.By).IgnoresVoice:
		return voiceRequiresRefusal
	case voiceForbids(g, side.ReceivedVoice, m.Leader.Card(), LeaderSlot):
		return voiceForbidsRefusal
	case m.Leader != 0 && !playable.Has(m.Leader) && g.LeaderBattleTerritories[m.Leader] != 0 && g.LeaderBattleTerritories[m.Leader] != g.Battle.Territory:
		return foughtElsewhereRefusal
	case m.Leader != 0 && !playable.Has(m.Leader):
		return leaderUnavailableRefusal
	case side.ReceivedVoice.MustPlay && side.ReceivedVoice.Kind == CheapHero && m.Leader.Card() == 0 && !cheapHeroesIn(g.Player(m.By).Hand).IsEmpty():
		return voiceRequiresRefusal
	}
	return nil
}

// Slot identifies the role of a card in a plan.
type Slot uint8

// The slots of a plan.
const (
	LeaderSlot Slot = iota + 1
	WeaponSlot
	DefenseSlot
)

// CardSlotQuery computes whether the mover may play Card in Slot (BATTLE-9), and which card Prescience would see there.
type CardSlotQuery struct {
	Move        *engine.Move
	Slot        Slot
	Card        catalog.Card
	VisibleCard catalog.Card
	Refusal     *engine.Refusal
}

func (CardSlotQuery) QueryID() query.ID { return query.CardSlot }

func checkSlot(g *engine.Game, m *engine.Move, slot Slot, card catalog.Card) *engine.Refusal {
	side := g.Battle.Side(m.By)
	q := CardSlotQuery{Move: m, Slot: slot, Card: card, VisibleCard: card}
	switch {
	case card == 0:
	case m.Leader == 0:
		return cardWithoutLeaderRefusal
	case voiceForbids(g, side.ReceivedVoice, card, slot):
		return voiceForbidsRefusal
	default:
		if card.Class() != catalog.Worthless && slot == WeaponSlot && card.HarmDealt() == 0 {
			q.Refusal = NotAWeaponRefusal
		} else if card.Class() != catalog.Worthless && slot == DefenseSlot && card.HarmBlocked() == 0 {
			q.Refusal = NotADefenseRefusal
		}
		q = g.EvaluateQuery(q)
	}
	if slot == WeaponSlot && side.AnsweredElements.HasWeapon && q.VisibleCard != side.PrescienceAnswers.Weapon ||
		slot == DefenseSlot && side.AnsweredElements.HasDefense && q.VisibleCard != side.PrescienceAnswers.Defense {
		return breaksAnswerRefusal
	}
	return q.Refusal
}

func checkWeapon(g *engine.Game, m *engine.Move) *engine.Refusal {
	return checkSlot(g, m, WeaponSlot, m.Weapon)
}

// checkDefense checks the defense slot, and then the combination of both slots.
func checkDefense(g *engine.Game, m *engine.Move) *engine.Refusal {
	if refusal := checkSlot(g, m, DefenseSlot, m.Defense); refusal != nil {
		return refusal
	}
	hand := g.Player(m.By).Hand
	weapon := m.Weapon.Class()
	defense := m.Defense.Class()
	switch {
	case m.Weapon != 0 && m.Weapon == m.Defense && hand.Count(m.Weapon) < 2:
		return cardUsedTwiceRefusal
	case weapon == catalog.Defense && defense != catalog.Defense, defense == catalog.Weapon && weapon != catalog.Weapon:
		return unpairedCardRefusal
	case m.Leader != 0 && !obeysVoice(g, g.Battle.Side(m.By).ReceivedVoice, hand, m.Weapon, m.Defense):
		return voiceRequiresRefusal
	}
	return nil
}
