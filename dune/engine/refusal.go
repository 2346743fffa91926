package engine

import (
	"fmt"
	"slices"

	"arrakis/dune/rule"
)

// Refusal is the reason that a move is illegal: the ID of a rule, and a sentence for the player.
type Refusal struct {
	Rule string `json:"rule"`
	Text string `json:"text"`

	isUnexpectedArg bool // the move has an argument that the action does not take
}

// Refuse returns a refusal that cites ruleID.
func Refuse(ruleID rule.ID, text string) *Refusal { return &Refusal{Rule: ruleID.String(), Text: text} }

// Refusef is Refuse with a format string.
func Refusef(ruleID rule.ID, format string, args ...any) *Refusal {
	return Refuse(ruleID, fmt.Sprintf(format, args...))
}

// Require returns nil if ok is true, and otherwise a refusal that cites ruleID.
func Require(ok bool, ruleID rule.ID, text string) *Refusal {
	if ok {
		return nil
	}
	return Refuse(ruleID, text)
}

func newUnexpectedArgRefusal(ruleID rule.ID, argName string) *Refusal {
	refusal := Refusef(ruleID, "That move cannot have %s here.", argName)
	refusal.isUnexpectedArg = true
	return refusal
}

// NilIfOneOf returns nil if r is one of waived, and otherwise r. Modifiers use it to waive specific refusals without
// erasing one that another rule has set.
func (r *Refusal) NilIfOneOf(waived ...*Refusal) *Refusal {
	if slices.Contains(waived, r) {
		return nil
	}
	return r
}

func (r *Refusal) Error() string { return r.Text + " (" + r.Rule + ")" }
