package engine

import (
	"cmp"
	"fmt"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/check"
	"arrakis/dune/state"
)

// Claim is a statement about a faction that the engine can evaluate: a conjunction (All), a disjunction (Any) or a
// single clause (TRUTH-9, TRUTH-10). It is immutable.
type Claim struct {
	All []Claim `json:"all,omitzero"`
	Any []Claim `json:"any,omitzero"`

	About      string           `json:"about,omitzero" enum:"hand,spice,traitor,face-dancer,prediction,no-field,ship,dial,support,weapon,defense,leader,kwisatz-haderach"`
	Card       catalog.Card     `json:"card,omitzero"`
	Class      string           `json:"class,omitzero" enum:"weapon,defense,poison-weapon,projectile-weapon,poison-defense,projectile-defense,worthless"`
	Comparison string           `json:"compare,omitzero" enum:"exactly,at-least,at-most"`
	Amount     int              `json:"amount,omitzero"`
	Dial       state.HalfPoints `json:"dial,omitzero"`
	Leader     catalog.Leader   `json:"leader,omitzero"`
	Faction    catalog.Faction  `json:"faction,omitzero"`
	Turn       int              `json:"turn,omitzero"`
	Territory  board.Territory  `json:"territory,omitzero"`
	IsNegated  bool             `json:"without,omitzero"`
}

// Question is what one seat asks another in public.
type Question struct {
	Asker  catalog.Faction `json:"asker"`
	Target catalog.Faction `json:"target"`
	Claim  *Claim          `json:"claim,omitzero"`
	// Text is a free-text question. The engine does not enforce its answer (TRUTH-19).
	Text  string `json:"text,omitzero"`
	Topic string `json:"topic,omitzero" enum:"fact,this-turn"`
}

// AnswerRecord is the public record of an answered question (TRUTH-33).
type AnswerRecord struct {
	Turn  int           `json:"turn"`
	Phase catalog.Phase `json:"phase"`
	Question
	Answer        string `json:"answer" enum:"yes,no,unknown"`
	PromiseStatus string `json:"promise,omitzero" enum:"live,fulfilled,released"`
	FromDeal      bool   `json:"freely,omitzero" doc:"It was promised in a deal, and not under Truthtrance."`
}

// The values of AnswerRecord.Answer and AnswerRecord.Promise.
const (
	AnswerYes     = "yes"
	AnswerNo      = "no"
	AnswerUnknown = "unknown"

	PromiseLive      = "live"
	PromiseFulfilled = "fulfilled"
	PromiseReleased  = "released"
)

// AnswerEntry is an AnswerRecord with its secret part. For a promise, FactValues holds the value that each factual
// clause had when the promise was made, in clause order (TRUTH-17).
type AnswerEntry struct {
	AnswerRecord
	FactValues []string `json:"facts,omitzero"`
}

// AppendAnswer appends entry to Answers. Clones of a game share that slice, so it is copied on write.
func (g *Game) AppendAnswer(entry AnswerEntry) {
	g.AnswerHistory = append(slices.Clip(g.AnswerHistory), entry)
}

// EndPromise sets the promise in Answers[i] to finalState.
func (g *Game) EndPromise(i int, finalState string) {
	g.AnswerHistory = slices.Clone(g.AnswerHistory)
	g.AnswerHistory[i].PromiseStatus = finalState
}

// FactionsWithPromises returns the factions that have a live promise.
func (g *Game) FactionsWithPromises() (factions catalog.Factions) {
	for i := len(g.AnswerHistory) - 1; i >= 0 && g.AnswerHistory[i].Turn == g.Turn; i-- {
		if entry := &g.AnswerHistory[i]; entry.PromiseStatus == PromiseLive {
			factions = factions.With(entry.Target)
		}
	}
	return factions
}

func (g *Game) checkAnswers() error {
	for i := range g.AnswerHistory {
		entry := &g.AnswerHistory[i]
		isAnswerValid := entry.Answer == AnswerYes || entry.Answer == AnswerNo || entry.Answer == AnswerUnknown && entry.PromiseStatus == ""
		hasEnded := entry.PromiseStatus == PromiseFulfilled || entry.PromiseStatus == PromiseReleased
		isLive := entry.PromiseStatus == PromiseLive && entry.Turn == g.Turn && entry.Claim != nil
		err := cmp.Or(
			check.That(g.Seated.Has(entry.Asker) && g.Seated.Has(entry.Target), "asker or target is not in the game"),
			check.InRange("turn", entry.Turn, 0, g.Turn),
			check.That(i == 0 || g.AnswerHistory[i-1].Turn <= entry.Turn, "turn is less than the previous entry's"),
			check.That(isAnswerValid, `answer must be "yes" or "no", or "unknown" without a promise`),
			check.That(entry.PromiseStatus == "" || hasEnded || isLive,
				`promise must be "fulfilled" or "released", or "live" with a claim of the current turn`),
		)
		if err != nil {
			return fmt.Errorf("question %d of the history: %w", i+1, err)
		}
	}
	return nil
}

// LivePromises returns the promises that are still enforced, oldest first.
func (g *Game) LivePromises() (live []AnswerEntry) {
	for _, entry := range g.AnswerHistory {
		if entry.PromiseStatus == PromiseLive {
			live = append(live, entry)
		}
	}
	return live
}
