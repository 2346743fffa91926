package truth

import (
	"errors"
	"fmt"
	"slices"

	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerQuestions(r engine.Registrar) {
	r.RegisterAction[AskQuestion](keepCardAction, askClaimAction, askFreeTextAction)
	r.RegisterAction[AnswerQuestion](answerAction)
}

// AskQuestion waits for the question of the first card in the queue (TRUTH-8).
type AskQuestion struct {
	engine.NoOpStep
	Declared
	IsRetry bool `json:"again"` // the card's previous question was answered "unknown"
}

// InputRequest asks the holder of the card.
func (s AskQuestion) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.By.Set(), BlocksAnyTimeActions: true}
}

func (s AskQuestion) PromptText(*engine.Game) engine.PromptText {
	if s.IsRetry {
		return engine.PromptText{Rule: rule.TRUTH25, Text: "Ask again, or keep the card"}
	}
	return engine.PromptText{Rule: rule.TRUTH8, Text: "Ask your question"}
}

// ValidateFields requires a pending ResolveQueue.
func (AskQuestion) ValidateFields(g *engine.Game) error {
	if _, running := g.Pending[ResolveQueue](); !running {
		return errors.New("no truth-queue step is pending")
	}
	return nil
}

var keepCardAction = engine.Action{
	Verb: verb.KeepTruthtrance, Label: "Keep the card", Rule: rule.TRUTH25,
	Check: func(g *engine.Game, _ *engine.Move) *engine.Refusal {
		return engine.Require(g.MustPending[AskQuestion]().IsRetry, rule.TRUTH25, `You may keep the card only after the answer "unknown".`)
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.TruthtranceKept, rule.TRUTH25, "{by} keep their card", engine.EventParams{By: m.By})
	},
}

// otherFactionParam lists the next seat first, which makes it the default (TRUTH-35).
var otherFactionParam = engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, m *engine.Move) engine.Choices[catalog.Faction] {
	return slices.Collect(g.OrderFrom(m.By).All())[1:]
}).WithLabel("Whom").WithRefusal(rule.TRUTH8, "Name another player.")

var askClaimAction = engine.Action{
	Verb: verb.Ask, Selector: engine.ActionSelector{Variant: "claim"}, Label: "Ask a question that the game checks", Rule: rule.TRUTH9, KeepsDecisionOpen: true,
	Params: []engine.Param{
		otherFactionParam,
		engine.ClaimParam(func(g *engine.Game, m *engine.Move) []engine.Claim {
			return slices.Concat(suggestedFactClaims(g, m.By), suggestedPromiseClaims(g, m.Target))
		}).WithLabel("Question").WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal { return checkClaim(g, m.Target, m.Claim) }),
	},
	Execute: executeQuestion,
}

var askFreeTextAction = engine.Action{
	Verb: verb.Ask, Selector: engine.ActionSelector{Variant: "text"}, Label: "Ask in your own words", Rule: rule.TRUTH9, KeepsDecisionOpen: true,
	Params: []engine.Param{
		otherFactionParam,
		engine.TextParam(engine.ArgQuestion, maxQuestionLength, "Will you attack me this turn?").WithLabel("Question").
			WithRefusal(rule.TRUTH9, "A question has 1 to 500 characters."),
		engine.WordParam(engine.ArgOption, "fact", ThisTurnTopic).Optional().WithLabel("It is about"),
	},
	Execute: executeQuestion,
}

// suggestedFactClaims returns the claims about facts that menus suggest. Any other valid claim may be asked as well.
func suggestedFactClaims(g *engine.Game, asker catalog.Faction) []engine.Claim {
	claims := []engine.Claim{{About: AboutSpice, Comparison: AtLeast, Amount: 1}}
	for _, class := range CardClasses() {
		claims = append(claims, engine.Claim{About: AboutHand, Class: class})
	}
	for leader := range g.OrdinaryLeaders(asker).All() {
		claims = append(claims, engine.Claim{About: AboutTraitor, Leader: leader})
	}
	return claims
}

func suggestedPromiseClaims(g *engine.Game, f catalog.Faction) (claims []engine.Claim) {
	if PendingShippers(g).Has(f) {
		claims = make([]engine.Claim, 0, 2*g.Strongholds().Len())
		for t := range g.Strongholds().All() {
			claims = append(claims, engine.Claim{About: AboutShipment, Territory: t, Amount: 1}, engine.Claim{About: AboutShipment, Territory: t, Amount: 6})
		}
	}
	if g.Battle.Combatants().Has(f) {
		claims = append(claims,
			engine.Claim{About: AboutWeapon, Class: battle.PoisonWeapon}, engine.Claim{About: AboutWeapon, Class: battle.ProjectileWeapon},
			engine.Claim{About: AboutDefense, Class: battle.PoisonDefense}, engine.Claim{About: AboutDefense, Class: battle.ProjectileDefense},
			engine.Claim{About: AboutDial, Comparison: AtLeast, Dial: state.ToHalfPoints(3)})
	}
	return claims
}

func executeQuestion(g *engine.Game, m *engine.Move) {
	q := engine.Question{Asker: m.By, Target: m.Target, Claim: m.Claim, Text: m.Question, Topic: m.Option}
	g.AppendEvent(engine.Event{
		Kind: event.Question, Rule: rule.TRUTH8, Text: "{by} ask {target}: {quote}", By: m.By, Target: m.Target, Quote: FormatQuestion(g.Edition(), &q), Payload: q,
	})
	g.ReopenDecision[AskQuestion](0)
	g.QueueSteps(AnswerQuestion{Question: q})
}

// AnswerQuestion waits for the target's answer, even when only one answer is permitted (TRUTH-15).
type AnswerQuestion struct {
	engine.NoOpStep
	engine.Question
}

// InputRequest asks the target.
func (s AnswerQuestion) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.Target.Set(), BlocksAnyTimeActions: true}
}

func (s AnswerQuestion) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.TRUTH15, Text: "{by} ask you: {quote}", By: s.Asker, Target: s.Target, Quote: FormatQuestion(g.Edition(), &s.Question)}
}

// ValidateFields requires a Target, a valid Claim, and an Asker whose card is first in the queue.
func (s AnswerQuestion) ValidateFields(g *engine.Game) error {
	if head, _ := g.Pending[AskQuestion](); head.By == 0 || head.By != s.Asker || s.Target == 0 {
		return fmt.Errorf("target is missing, or asker %q does not own the first card in the queue", s.Asker)
	}
	if s.Claim != nil {
		if refusal := checkClaim(g, s.Target, s.Claim); refusal != nil {
			return refusal
		}
	}
	return nil
}

// IsAnswerPermitted reports whether q may be given answer (TRUTH-16 to TRUTH-19, TRUTH-23). If the answer would be a
// promise, it also returns one sequence of moves that keeps it.
func IsAnswerPermitted(g *engine.Game, q *engine.Question, answer string) (moves []engine.Move, ok bool) {
	if q.Claim == nil {
		return nil, true
	}
	facts := EvaluateFacts(g, q.Target, q.Claim)
	if !IsBinding(g, q) {
		sealed := shipmentOrPlan{plan: g.Battle.Side(q.Target).Plan}
		return nil, sealed.answerClaim(q.Claim, facts) == answer
	}
	findMovesFor := func(answer string) ([]engine.Move, bool) {
		promise := engine.AnswerEntry{Question: *q, Answer: answer, FactValues: facts}
		return findKeepingMoves(g, q.Target, append(livePromises(g, q.Target), promise))
	}
	if answer != engine.AnswerUnknown {
		return findMovesFor(answer)
	}
	if _, yes := findMovesFor(engine.AnswerYes); yes {
		return nil, false
	}
	if promiseSubjectOf(q.Claim) == subjectShipment && !phase.ActiveFaction(g).Has(q.Target) {
		return nil, true
	}
	_, no := findMovesFor(engine.AnswerNo)
	return nil, !no
}

// ThisTurnTopic marks a question in free text as one about a future action in this turn.
const ThisTurnTopic = "this-turn"

// IsBinding reports whether a yes or no to q would be a promise.
func IsBinding(g *engine.Game, q *engine.Question) bool {
	if q.Claim == nil {
		return false
	}
	about := promiseSubjectOf(q.Claim)
	return about == subjectShipment || about == subjectPlan && !g.Battle.Side(q.Target).IsPlanSealed
}

func checkAnswer(g *engine.Game, q *engine.Question, answer string) *engine.Refusal {
	switch _, ok := IsAnswerPermitted(g, q, answer); {
	case ok:
		return nil
	case !IsBinding(g, q):
		return engine.Refusef(rule.TRUTH16, "That is not the true answer.")
	case answer == engine.AnswerUnknown:
		return engine.Refusef(rule.TRUTH17, "It is in your power, so answer yes or no.")
	}
	return engine.Refusef(rule.TRUTH17, "You have no way to keep that promise.")
}

var answerAction = engine.Action{
	Verb: verb.Answer, Label: "Answer", Rule: rule.TRUTH15,
	Params: []engine.Param{
		engine.WordParam(engine.ArgAnswer, engine.AnswerUnknown, engine.AnswerNo, engine.AnswerYes).WithLabel("Answer").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				asked := g.MustPending[AnswerQuestion]()
				return checkAnswer(g, &asked.Question, m.Answer)
			}),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		reopened := m.Answer != engine.AnswerUnknown && battle.ReopenPlan(g, m.By)
		r := recordAnswer(g, engine.AnswerRecord{Question: g.MustPending[AnswerQuestion]().Question, Answer: m.Answer})
		g.AppendEvent(engine.Event{
			Kind: event.Answer, Rule: rule.TRUTH24, Text: "{by} answer: {word}", By: m.By, Target: r.Asker, Word: m.Answer, Payload: r,
		})
		if reopened {
			g.EmitEvent(event.PlanReopened, rule.TRUTH18, "{by} may change their plan, and must seal it again", engine.EventParams{By: m.By})
		}
		g.AmendStep(func(q *ResolveQueue) { q.AnswerCount++ })
		g.DropStep[AnswerQuestion]()
		if m.Answer == engine.AnswerUnknown {
			g.AmendStep(func(a *AskQuestion) { a.IsRetry = true })
		} else {
			DiscardCurrentCard{}.Run(g)
		}
	},
}

// recordAnswer appends r to the history, as a live promise if it is binding, and returns the completed record.
func recordAnswer(g *engine.Game, r engine.AnswerRecord) engine.AnswerRecord {
	r.Turn, r.Phase = g.Turn, g.Phase
	var facts []string
	if r.Answer != engine.AnswerUnknown && IsBinding(g, &r.Question) {
		r.PromiseStatus = engine.PromiseLive
		facts = EvaluateFacts(g, r.Target, r.Claim)
	} else if r.Claim != nil {
		updatePublicKnowledge(g, &r)
	}
	g.AppendAnswer(engine.AnswerEntry{AnswerRecord: r, FactValues: facts})
	return r
}
