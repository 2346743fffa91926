package engine

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// Event records something that happened, and which seats may see it.
type Event struct {
	Kind event.Kind `json:"kind"`
	Rule rule.ID    `json:"rule,omitzero"`
	// Text is a template over the JSON names of EventParams, such as "{by} ship {troops} to {to}".
	Text string `json:"text"`
	// Audience holds the seats that may see the event. It is empty for a public event.
	Audience catalog.Factions `json:"only,omitzero"`
	EventParams
	// Payload holds structured data that does not fit in Text, such as the terms of a battle's totals.
	Payload any `json:"detail,omitzero"`
}

// EventParams holds the values of the placeholders in the text of an event or a prompt.
type EventParams struct {
	By        catalog.Faction  `json:"by,omitzero"`
	Target    catalog.Faction  `json:"target,omitzero"`
	Card      catalog.Card     `json:"card,omitzero"`
	Leader    catalog.Leader   `json:"leader,omitzero"`
	Territory board.Territory  `json:"territory,omitzero"`
	From      board.Location   `json:"from,omitzero"`
	To        board.Location   `json:"to,omitzero"`
	Troops    state.Troops     `json:"troops,omitzero"`
	NoField   bool             `json:"no_field,omitzero"` // a No-Field token goes with the troops
	Factions  catalog.Factions `json:"factions,omitzero"`
	Cards     catalog.Cards    `json:"cards,omitzero"`
	Leaders   catalog.Leaders  `json:"leaders,omitzero"`
	Amount    int              `json:"amount,omitzero"` // 0 when left out
	Dial      state.HalfPoints `json:"dial,omitzero"`
	Word      string           `json:"word,omitzero"`  // a name from the notation
	Quote     string           `json:"quote,omitzero"` // plain text, which may be a player's own
}

// VisibleTo reports whether viewer, which is 0 for a spectator, may see the event.
func (e *Event) VisibleTo(viewer catalog.Faction) bool {
	return e.Audience == 0 || e.Audience.Has(viewer)
}

// EmitEvent records a public event.
//
//go:noinline
func (g *Game) EmitEvent(kind event.Kind, ruleID rule.ID, text string, params EventParams) {
	if !g.EventsDisabled {
		g.AppendEvent(Event{Kind: kind, Rule: ruleID, Text: text, EventParams: params})
	}
}

// EmitPrivateEvent records an event that only audience sees. It records nothing if audience has no seated faction.
//
//go:noinline
func (g *Game) EmitPrivateEvent(audience catalog.Factions, kind event.Kind, ruleID rule.ID, text string, params EventParams) {
	audience &= g.Seated
	if !g.EventsDisabled && audience != 0 {
		g.AppendEvent(Event{Kind: kind, Rule: ruleID, Text: text, Audience: audience, EventParams: params})
	}
}

// AppendEvent records an event as given.
func (g *Game) AppendEvent(newEvent Event) {
	if !g.EventsDisabled {
		g.events = append(g.events, newEvent)
	}
}

// TakeEvents returns and clears the events emitted since the previous call.
func (g *Game) TakeEvents() []Event {
	if len(g.events) == 0 {
		return nil
	}
	events := slices.Clone(g.events)
	g.events = g.events[:0]
	return events
}
