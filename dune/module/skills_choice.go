package module

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// skillHand holds the two skill cards that Faction chooses from. They count as in the deck until one is assigned.
type skillHand struct {
	Faction catalog.Faction         `json:"faction" game:"required"`
	Skills  enum.Set[catalog.Skill] `json:"skills"`
	Leaders catalog.Leaders         `json:"leaders"`
}

func drawSkillHand(g *engine.Game, f catalog.Faction, deck enum.Set[catalog.Skill], leaders catalog.Leaders) skillHand {
	hand := skillHand{Faction: f, Leaders: leaders}
	for range 2 {
		hand.Skills = hand.Skills.With(g.PickRandom(engine.DrawKind{Name: engine.SkillDraw, Recipient: f}, (deck &^ hand.Skills).List()))
	}
	return hand
}

type dealSkills struct{}

func (dealSkills) Run(g *engine.Game) { dealSkillRound(g, nil) }

// dealSkillRound deals two skills to as many of the seats after those in chosen as the deck can serve (HOUSE-46).
func dealSkillRound(g *engine.Game, chosen []skillHand) {
	choice := chooseSkills{EarlierChoices: chosen}
	deck := g.SkillDeck
	for _, hand := range chosen {
		deck &^= hand.Skills
	}
	for seat := len(chosen); seat < g.SeatCount && deck.Len() >= 2; seat++ {
		f := g.Players[seat].Faction
		hand := drawSkillHand(g, f, deck, g.OrdinaryLeaders(f))
		choice.Hands = append(choice.Hands, hand)
		deck &^= hand.Skills
	}
	g.QueueSteps(choice)
}

// chooseSkills reduces each hand to one skill and one leader, and then reveals all choices at once (SKILL-2).
type chooseSkills struct {
	Hands []skillHand `json:"hands"`
	// EarlierChoices are the sealed choices of the earlier rounds of setup.
	EarlierChoices []skillHand `json:"earlier,omitzero"`
}

func (s chooseSkills) InputRequest(*engine.Game) engine.InputRequest {
	request := engine.InputRequest{Kind: engine.Required}
	for _, hand := range s.Hands {
		request.Seats = request.Seats.With(hand.Faction)
	}
	return request
}

func (chooseSkills) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SKILL2, Text: "Choose a skill, and the leader who gets it"}
}

func (s chooseSkills) Run(g *engine.Game) {
	chosen := slices.Concat(s.EarlierChoices, s.Hands)
	if g.Phase == catalog.Setup && len(chosen) < g.SeatCount {
		dealSkillRound(g, chosen)
		return
	}
	for _, hand := range chosen {
		if skill, leader := hand.Skills.First(), hand.Leaders.First(); g.SkillDeck.Has(skill) && g.HolderOf(leader) != 0 {
			g.SkillByLeader[leader] = skill
			g.SkillDeck = g.SkillDeck.Without(skill)
			g.EmitEvent(event.SkillAssigned, rule.SKILL2, "{leader} of {by} has the {word} skill", engine.EventParams{By: hand.Faction, Leader: leader, Word: skill.String()})
		}
	}
}

func (s chooseSkills) handOf(f catalog.Faction) *skillHand {
	return &s.Hands[slices.IndexFunc(s.Hands, func(h skillHand) bool { return h.Faction == f })]
}

// SkillsDrawn returns the skills that f is choosing between.
func SkillsDrawn(g *engine.Game, f catalog.Faction) enum.Set[catalog.Skill] {
	return g.MustPending[chooseSkills]().handOf(f).Skills
}

var assignSkillAction = engine.Action{
	Verb: verb.AssignSkill, Label: "Assign a skill", Rule: rule.SKILL2,
	Params: []engine.Param{
		engine.PieceParam(engine.ArgSkill, func(g *engine.Game, m *engine.Move) enum.Set[catalog.Skill] { return SkillsDrawn(g, m.By) }).WithLabel("Skill").WithRefusal(rule.SKILL2, "You did not draw that skill."),
		engine.OneOfParam(engine.ArgLeader, func(g *engine.Game, m *engine.Move) catalog.Leaders {
			return g.MustPending[chooseSkills]().handOf(m.By).Leaders
		}).
			WithLabel("Leader").WithRefusal(rule.SKILL3, "That leader cannot have the skill."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(s *chooseSkills) {
			s.Hands = slices.Clone(s.Hands)
			hand := s.handOf(m.By)
			hand.Skills = enum.SetOf(engine.ParsePiece[catalog.Skill](m.Skill))
			hand.Leaders = catalog.Leaders{}.With(m.Leader)
		})
	},
}

func queueSkillDraw(g *engine.Game, s engine.Revived) {
	own := g.OrdinaryLeaders(s.Faction)
	if own.Has(s.Leader) && !slices.ContainsFunc(own.List(), func(leader catalog.Leader) bool { return g.SkillByLeader[leader] != 0 }) {
		g.QueueSteps(offerSkillDraw{Leader: s.Leader})
	}
}

// offerSkillDraw offers a skill for a revived leader (SKILL-5).
type offerSkillDraw struct {
	engine.NoOpStep
	Leader catalog.Leader `json:"leader"`
}

func (s offerSkillDraw) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: s.Leader.Faction().Set()}
}

func (s offerSkillDraw) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.SKILL5, Text: "Draw a skill for {leader}?", Leader: s.Leader}
}

var drawSkillsAction = engine.Action{
	Verb: verb.DrawSkills, Label: "Draw two skills", Rule: rule.SKILL5,
	Execute: func(g *engine.Game, m *engine.Move) {
		hand := drawSkillHand(g, m.By, g.SkillDeck, catalog.Leaders{}.With(g.MustPending[offerSkillDraw]().Leader))
		g.QueueSteps(chooseSkills{Hands: []skillHand{hand}})
	},
}
