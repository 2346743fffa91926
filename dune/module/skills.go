package module

import (
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/truth"
	"arrakis/dune/verb"
)

// RegisterLeaderSkills registers the fourteen skills, and how they are gained, hidden and lost.
func RegisterLeaderSkills(r engine.Registrar) {
	r = r.WithOption(catalog.LeaderSkills)
	r.RegisterSteps(engine.StepsByName{"deal-skills": dealSkills{}, "choose-skills": chooseSkills{}, "new-skill": offerSkillDraw{}, "hide-skill": hideSkill{}})
	r.BeforeStep("skills", func(g *engine.Game, _ phase.Setup) { g.QueueSteps(phase.DealCards{}, dealSkills{}) })
	r.RegisterAction[chooseSkills](assignSkillAction)
	r.BeforeStep("new-skill", queueSkillDraw)
	r.RegisterAction[offerSkillDraw](drawSkillsAction)
	r.OnNotice("skill-lost", loseSkill)
	r.OnNotice("skilled-captive", func(g *engine.Game, n faction.LeaderCapturedNotice) {
		if skill := g.SkillByLeader[n.Leader]; skill != 0 {
			g.PublicKnowledge.SecretlyCapturedLeaders = g.PublicKnowledge.SecretlyCapturedLeaders.Without(n.Leader)
			g.EmitEvent(event.SkillCaptured, rule.SKILL7, "The captive is {leader}, who takes the {word} skill along", engine.EventParams{Leader: n.Leader, Word: skill.String()})
		}
	})

	r.BeforeStep("hide-skill", func(g *engine.Game, _ battle.Prepare) {
		g.SetFlag(hidingOfferedFlag, 0)
		for _, side := range battle.Sides(g) {
			if skilledLeader(g, side.Faction) != 0 {
				g.QueueSteps(hideSkill{Faction: side.Faction})
			}
		}
	})
	r.RegisterAction[hideSkill](hideSkillAction)
	r.ShowCounter(skillHiddenFlag, event.SkillHidden, rule.SKILL10, "{by} have hidden their skill")
	r.ModifyQuery("hide-skill", addHideSkillChoice)
	r.AddPassValidator[hideSkill](checkMayLeaveSkillShown)
	r.ModifyQuery("shown-skill", func(g *engine.Game, q battle.PlayableLeadersQuery) battle.PlayableLeadersQuery {
		if others := q.Leaders.Without(skilledLeader(g, q.Faction)); !others.IsEmpty() && !g.HasCounter(skillHiddenFlag, q.Faction) {
			q.Leaders = others
		}
		return q
	})

	registerBattleSkills(r)
	registerAftermathSkills(r)
	registerPaymentSkills(r)
	registerMovementSkills(r)
}

var skillHiddenFlag = engine.Counter{Name: counter.SkillHidden, Scope: engine.ScopeBattle}

// skilledLeader returns the skilled leader that f holds and owns, or 0.
func skilledLeader(g *engine.Game, f catalog.Faction) catalog.Leader {
	for leader := range g.Player(f).Leaders.All() {
		if g.SkillByLeader[leader] != 0 && g.CapturedFrom[leader] == 0 {
			return leader
		}
	}
	return 0
}

// activeSkillOwner returns the faction to which the general part of skill applies, or 0 (SKILL-8, SKILL-12).
func activeSkillOwner(g *engine.Game, skill catalog.Skill) catalog.Faction {
	if g.SkillDeck.Has(skill) {
		return 0
	}
	leader := catalog.Leader(max(0, slices.Index(g.SkillByLeader[:], skill)))
	f := g.HolderOf(leader)
	if f == 0 || g.CapturedFrom[leader] != 0 {
		return 0
	}
	if battleState := &g.Battle; battleState.ArePlansRevealed && battleState.Combatants().Has(f) && battleState.Side(f).Plan.Leader == leader {
		if skill == catalog.Diplomat || skill == catalog.Bureaucrat || skill == catalog.SpiceBanker {
			return f
		}
		return 0
	}
	if g.HasCounter(skillHiddenFlag, f) {
		return 0
	}
	return f
}

// hasBattleSkill reports whether f has the battle part of skill: the skilled leader is in its plan and is not killed
// (SKILL-13).
func hasBattleSkill(g *engine.Game, f catalog.Faction, skill catalog.Skill) bool {
	side := g.Battle.Side(f)
	return f != 0 && !side.LeaderKilled && g.SkillByLeader[side.Plan.Leader] == skill
}

func newSkillAction(skill catalog.Skill, action engine.Action) engine.Action {
	action.Verb, action.Selector.Skill = verb.UseSkill, skill.String()
	return action
}

func loseSkill(g *engine.Game, n engine.LeaderDiedNotice) {
	if skill := g.SkillByLeader[n.Leader]; skill != 0 {
		g.SkillByLeader[n.Leader], g.SkillDeck = 0, g.SkillDeck.With(skill)
		g.EmitEvent(event.SkillLost, rule.SKILL4, "The {word} skill dies with {leader}", engine.EventParams{Leader: n.Leader, Word: skill.String()})
	}
}

// hideSkill asks a combatant whether to hide its skill or leave it shown (SKILL-10).
type hideSkill struct {
	battle.InBattle
	Faction catalog.Faction `json:"faction" game:"required"`
}

func (s hideSkill) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: s.Faction.Set()}
}

func (s hideSkill) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{
		Rule: rule.SKILL10, Text: "A shown skill helps your other leaders, but {leader} can fight only if it is hidden", DeclineLabel: "Leave it shown",
		Leader: skilledLeader(g, s.Faction),
	}
}

var hideSkillAction = engine.Action{
	Verb: verb.HideSkill, Label: "Hide your skill", Rule: rule.SKILL10,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetFlag(skillHiddenFlag, m.By)
		g.EmitEvent(event.SkillHidden, rule.SKILL10, "{by} hide their skill", engine.EventParams{By: m.By})
	},
}

var hidingOfferedFlag = engine.Counter{Name: counter.HidingOffered, Scope: engine.ScopeBattle}

// addHideSkillChoice lets a promise rely on the skilled leader while the skill can still be hidden (TRUTH-20).
func addHideSkillChoice(g *engine.Game, q truth.PlanFlexibilityQuery) truth.PlanFlexibilityQuery {
	undecided := func(frame engine.Frame) bool {
		return frame.Step == hideSkill{Faction: q.Faction} && !frame.AnsweredSeats.Has(q.Faction)
	}
	if !g.HasCounter(hidingOfferedFlag, 0) || slices.ContainsFunc(g.Stack, undecided) {
		q.Choice = &engine.Move{By: q.Faction, Verb: hideSkillAction.Verb}
		q.Flag = skillHiddenFlag
	}
	return q
}

func checkMayLeaveSkillShown(g *engine.Game, m *engine.Move) *engine.Refusal {
	return engine.Require(!battle.PlayableLeadersOf(g, m.By).Has(skilledLeader(g, m.By)), rule.SKILL11, "You have no other leader or Cheap Hero, so you must hide your skill.")
}
