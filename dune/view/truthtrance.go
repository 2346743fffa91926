package view

import (
	"arrakis/dune/engine"
	"arrakis/dune/truth"
)

// Truthtrance is a Truthtrance in progress.
type Truthtrance struct {
	Queue       []truth.Declared  `json:"queue" doc:"The declared cards, the one that is asking first."`
	Question    *engine.Question  `json:"question,omitzero" doc:"The one that waits for its answer."`
	FactAnswers []string          `json:"facts,omitzero" doc:"For its target: the answer to each clause about a fact, in the order written."`
	Answers     []PermittedAnswer `json:"answers,omitzero" doc:"For its target: what it may answer."`
}

// PermittedAnswer is an answer that the target may give.
type PermittedAnswer struct {
	Answer       string        `json:"answer" enum:"yes,no,unknown"`
	ExampleMoves []engine.Move `json:"way,omitzero" doc:"If it is a promise, one way to keep it."`
}

// AnsweredQuestion is an entry in the history of questions and promises.
type AnsweredQuestion struct {
	engine.AnswerRecord
	QuestionText string `json:"wording" doc:"The question as a sentence. It is plain text."`
}

func (v viewer) addTruthtrance(view *View) {
	if v.FactionsWithPromises().Has(v.faction) {
		view.PromiseKeepingMoves = truth.MovesToKeepPromises(v.Game, v.faction)
	}
	if queue := truth.QueuedCards(v.Game); queue != nil {
		view.Truthtrance = &Truthtrance{Queue: queue}
		if answerStep, ok := v.Pending[truth.AnswerQuestion](); ok {
			v.addQuestion(view.Truthtrance, &answerStep.Question)
		}
	}
}

func (v viewer) addQuestion(truthtrance *Truthtrance, question *engine.Question) {
	truthtrance.Question = question
	if question.Target != v.faction {
		return
	}
	if question.Claim != nil {
		truthtrance.FactAnswers = truth.EvaluateFacts(v.Game, v.faction, question.Claim)
	}
	for _, answer := range []string{engine.AnswerYes, engine.AnswerNo, engine.AnswerUnknown} {
		if moves, ok := truth.IsAnswerPermitted(v.Game, question, answer); ok {
			truthtrance.Answers = append(truthtrance.Answers, PermittedAnswer{answer, moves})
		}
	}
}
