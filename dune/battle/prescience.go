package battle

import (
	"fmt"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerPrescience(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"foretell": AnswerPrescience{}})
	r.RegisterAction[AnswerPrescience](revealElementAction)
	r.RegisterAction[MakePlans](answerAgainAction)
	r.BeforeStep("answer-again", func(g *engine.Game, _ MakePlans) {
		limitDials{}.Run(g)
		for _, side := range Sides(g) {
			ReviewAnswers(g, side.Faction)
		}
	})
}

// The elements of a plan that Prescience can ask for.
const (
	LeaderElement  = "leader"
	WeaponElement  = "weapon"
	DefenseElement = "defense"
	DialElement    = "dial"
)

var planElements = [...]string{LeaderElement, WeaponElement, DefenseElement, DialElement}

// PlanElementNames returns every element that Prescience can ask for.
func PlanElementNames() []string { return slices.Clone(planElements[:]) }

func answeredFieldOf(side *state.BattleSide, element string) *bool {
	answered := &side.AnsweredElements
	return [...]*bool{&answered.HasLeader, &answered.HasWeapon, &answered.HasDefense, &answered.HasDial}[slices.Index(planElements[:], element)]
}

// PrescienceElementsQuery computes which elements of the plan of Target can be asked for.
type PrescienceElementsQuery struct {
	Target   catalog.Faction
	Elements engine.Choices[string]
}

func (PrescienceElementsQuery) QueryID() query.ID { return query.PrescienceElements }

// AskableElements returns the elements of the plan of target that can still be asked for.
func AskableElements(g *engine.Game, target catalog.Faction) engine.Choices[string] {
	unanswered := slices.DeleteFunc(PlanElementNames(), func(element string) bool { return *answeredFieldOf(g.Battle.Side(target), element) })
	return g.EvaluateQuery(PrescienceElementsQuery{target, unanswered}).Elements
}

// AnswerPrescience asks Target to fix one element of its plan and show it to Viewers (ATR-3, ATR-4).
type AnswerPrescience struct {
	engine.NoOpStep
	Target  catalog.Faction  `json:"target"`
	Element string           `json:"element"`
	Viewers catalog.Factions `json:"seers"`
}

// InputRequest asks for the element.
func (s AnswerPrescience) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.Target.Set()}
}

func (s AnswerPrescience) PromptText(g *engine.Game) engine.PromptText {
	text := engine.PromptText{Rule: rule.ATR3, Text: "Tell {factions} the {word} of your plan", Target: s.Target, Factions: s.Viewers, Word: s.Element}
	if s.Element == DialElement && answersWithSum(g, s.Target) {
		text.Rule, text.Text = rule.SE52, "Tell {factions} the sum of your dial and your spice strength"
	}
	return text
}

// ValidateFields requires Target to be a combatant, and Element to be an element of a plan.
func (s AnswerPrescience) ValidateFields(g *engine.Game) error {
	if !g.Battle.Combatants().Has(s.Target) || !slices.Contains(planElements[:], s.Element) {
		return fmt.Errorf("target %q is not a combatant, or element %q is not one of %v", s.Target, s.Element, planElements)
	}
	return nil
}

var (
	breaksAnswerRefusal   = engine.Refuse(rule.ATR4, "Your plan must keep the answer that you gave to Prescience.")
	noSuchPlanRefusal     = engine.Refuse(rule.ATR4, "No plan that you could play has that.")
	mustAnswerNoneRefusal = engine.Refuse(rule.ECARD5, "That card is no weapon or defense. Answer none, and you can still play it.")
)

// CanPlan reports whether a legal plan has the arguments given in m.
func CanPlan(g *engine.Game, m engine.Move) bool {
	if g.FactionsWithPromises() != 0 { // the lookahead copy skips promise checks, since a preparatory move may still keep them
		g = g.CloneForLookahead()
	}
	m.Verb = planAction.Verb
	return g.CompleteMove(g.FindAction[MakePlans](planAction.Verb), &m, nil)
}

// answersWithSum reports whether f answers for its dial with the sum of its dial and its spice strength (SE-52).
func answersWithSum(g *engine.Game, f catalog.Faction) bool { return ArmyOf(g, f).MaxSpiceStrength > 0 }

// canAnswerDial reports whether a legal plan of f has a dial and a spice strength that add up to answer (SE-52).
func canAnswerDial(g *engine.Game, f catalog.Faction, answer state.HalfPoints) bool {
	if !answersWithSum(g, f) {
		return CanPlan(g, engine.Move{By: f, Dial: answer, ExplicitArgs: engine.ArgSet(0).With(engine.ArgDial)})
	}
	if answer%state.ToHalfPoints(1) != 0 {
		return false
	}
	lookahead := g.CloneForLookahead()
	side := lookahead.Battle.Side(f)
	side.AnsweredElements.HasDial, side.PrescienceAnswers.Dial = true, answer
	return CanPlan(lookahead, engine.Move{By: f})
}

var dialAnswerParam = engine.NumberParam(engine.ArgDial, func(g *engine.Game, m *engine.Move) (state.HalfPoints, state.HalfPoints) {
	army := ArmyOf(g, m.By)
	return 0, army.MaxDial() + state.ToHalfPoints(int(army.MaxSpiceStrength))
}).WithLabel("Dial").WithRefusal(rule.BATTLE7, dialTooHighText).WithComputedLabel(func(g *engine.Game, m *engine.Move) string {
	if answersWithSum(g, m.By) {
		return "Dial plus spice strength"
	}
	return ""
})

// newPieceAnswerParam returns p as an answer that may be none, which is binding and so is not suggested.
func newPieceAnswerParam(p engine.Param, label string) engine.Param {
	return p.Optional().WithLabel(label).WithSuggestion(engine.SuggestOnlyValue)
}

func isHiddenFromPrescience(g *engine.Game, m *engine.Move, slot Slot, card catalog.Card) bool {
	return g.EvaluateQuery(CardSlotQuery{Move: m, Slot: slot, Card: card, VisibleCard: card}).VisibleCard != card
}

func newElementParam(name string, p engine.Param) engine.Param {
	asked := func(g *engine.Game, _ *engine.Move) bool { return g.MustPending[AnswerPrescience]().Element == name }
	return p.WithCondition(asked).WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
		answer := engine.Move{By: m.By, Leader: m.Leader, Weapon: m.Weapon, Defense: m.Defense, ExplicitArgs: engine.ArgSet(0).With(p.Arg)}
		switch {
		case !asked(g, m):
		case name == WeaponElement && isHiddenFromPrescience(g, m, WeaponSlot, m.Weapon), name == DefenseElement && isHiddenFromPrescience(g, m, DefenseSlot, m.Defense):
			return mustAnswerNoneRefusal
		case name == DialElement && !canAnswerDial(g, m.By, m.Dial), name != DialElement && !CanPlan(g, answer):
			return noSuchPlanRefusal
		}
		return nil
	})
}

var revealElementAction = engine.Action{
	Verb: verb.Reveal, Label: "Answer", Rule: rule.ATR3,
	Params: []engine.Param{
		newElementParam(LeaderElement, newPieceAnswerParam(engine.OneOfParam(engine.ArgLeader, leaderChoices), "Leader")),
		newElementParam(WeaponElement, newPieceAnswerParam(engine.OneOfParam(engine.ArgWeapon, handChoices), "Weapon")),
		newElementParam(DefenseElement, newPieceAnswerParam(engine.OneOfParam(engine.ArgDefense, handChoices), "Defense")),
		newElementParam(DialElement, dialAnswerParam),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		asked, side := g.MustPending[AnswerPrescience](), g.Battle.Side(m.By)
		answers := &side.PrescienceAnswers
		answers.Leader, answers.Weapon, answers.Defense, answers.Dial = answers.Leader|m.Leader, answers.Weapon|m.Weapon, answers.Defense|m.Defense, answers.Dial|m.Dial
		*answeredFieldOf(side, asked.Element) = true
		side.PrescienceViewers |= asked.Viewers
		g.RecordCardsSeen(m.By, answers.Cards(), asked.Viewers)

		params := engine.EventParams{By: m.By, Word: asked.Element, Leader: m.Leader, Card: m.Weapon | m.Defense, Dial: m.Dial}
		text := "{by} will play no {word}"
		switch {
		case asked.Element == DialElement && answersWithSum(g, m.By):
			text = "The dial and spice strength of {by} will add up to {dial}"
		case asked.Element == DialElement:
			text = "{by} will dial {dial}"
		case params.Leader != 0:
			text = "{by} will be led by {leader}"
		case params.Card != 0:
			text = "{by} will play {card} as their {word}"
		}
		g.EmitPrivateEvent(asked.Viewers.With(m.By), event.Foretold, rule.ATR3, text, params)
	},
}

func hasImpossibleAnswers(g *engine.Game, f catalog.Faction) bool {
	side := g.Battle.Side(f)
	return side.AnsweredElements != state.PlanElements{} && !side.IsPlanSealed && !CanPlan(g, engine.Move{By: f})
}

// ReviewAnswers asks f for its Prescience answers again if no legal plan can keep them (ATR-4).
func ReviewAnswers(g *engine.Game, f catalog.Faction) {
	if !hasImpossibleAnswers(g, f) {
		return
	}
	side := g.Battle.Side(f)
	g.EmitPrivateEvent(side.PrescienceViewers.With(f), event.AnswerVoid, rule.ATR4, "{by} can no longer keep their answer, and give it again", engine.EventParams{By: f})
	for _, element := range planElements {
		if *answeredFieldOf(side, element) {
			g.QueueSteps(AnswerPrescience{Target: f, Element: element, Viewers: side.PrescienceViewers})
		}
	}
	side.AnsweredElements = state.PlanElements{}
	side.PrescienceAnswers = state.Plan{}
}

// answerAgainAction lets a combatant continue when a Prescience answer becomes impossible during MakePlans.
var answerAgainAction = engine.Action{
	Verb: verb.AnswerAgain, Label: "Answer Prescience again", Rule: rule.ATR4, KeepsDecisionOpen: true,
	HoldsRequiredPiece: hasImpossibleAnswers,
	Execute:            func(g *engine.Game, m *engine.Move) { ReviewAnswers(g, m.By) },
}
