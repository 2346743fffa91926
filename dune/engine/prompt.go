package engine

import (
	"strconv"
	"strings"

	"arrakis/dune/catalog"
	"arrakis/dune/rule"
)

// PromptText is the text of a decision, as shown to the players.
type PromptText struct {
	Rule rule.ID
	Text string // a template over EventParams, addressed to the awaited seats
	// DeclineLabel overrides the label of the pass where "No", "Done" or "Pass" would be ambiguous.
	DeclineLabel string
	EventParams
}

// currentPromptText returns the text of the current decision, or the zero value if there is none.
func (g *Game) currentPromptText() PromptText {
	if top := g.topFrame(); top.info.isDecision && g.request.Kind != "" {
		return top.Step.(Decision).PromptText(g)
	}
	return PromptText{}
}

// Prompt describes the current decision. Its Kind is empty once the game is over.
type Prompt struct {
	InputRequest
	PromptText
	Name        string           // the step's permanent name
	Serial      int              // unique among the decisions of the game
	Asked       catalog.Factions // the awaited seats; public
	PassedSeats catalog.Factions // the seats that have passed a window; secret
	// ConcernedSeats holds the awaited seats that the request or the prompt text names explicitly.
	ConcernedSeats catalog.Factions
	// AbilityName is the ability's name if the decision is the Karama window of a power.
	AbilityName string
}

// passLabel returns the label of the pass that suits the prompt's text.
func (p *Prompt) passLabel() string {
	switch {
	case p.DeclineLabel != "":
		return p.DeclineLabel
	case strings.HasSuffix(p.Text, "?"):
		return "No"
	case p.Kind == Optional && p.FreeMoment:
		return "Done"
	}
	return "Pass"
}

// Prompt describes the current decision.
func (g *Game) Prompt() Prompt {
	if len(g.Stack) == 0 {
		return Prompt{}
	}
	top := g.topFrame()
	p := Prompt{InputRequest: g.request, PromptText: g.currentPromptText(), Name: top.info.name, Serial: top.Serial, Asked: g.awaitedSeats, PassedSeats: top.PassedSeats}
	p.ConcernedSeats = (p.Seats | p.Target.Set() | p.Factions) & g.awaitedSeats
	if power, ok := top.Step.(AbilityUse); ok {
		p.AbilityName = power.Ability.Name
	}
	return p
}

// PromptID identifies the prompt as f sees it. It changes when the decision changes or f moves, and never reveals
// another seat's secret move.
func (g *Game) PromptID(f catalog.Faction) string {
	if len(g.Stack) == 0 || !g.Seated.Has(f) {
		return ""
	}
	return strconv.Itoa(g.topFrame().Serial) + "." + strconv.Itoa(g.Player(f).Knowledge.MoveCount)
}
