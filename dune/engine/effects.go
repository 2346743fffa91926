package engine

import (
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

// OngoingEffectsQuery collects the ongoing effects that views show, such as a grant, an open offer or a seat's own sealed
// choice. Each has the form of an Event, and is shown only to its audience.
type OngoingEffectsQuery struct{ List []Event }

func (OngoingEffectsQuery) QueryID() query.ID { return query.OngoingEffects }

// AddPublicEffect adds an effect that every viewer sees.
func (q OngoingEffectsQuery) AddPublicEffect(kind event.Kind, ruleID rule.ID, text string, params EventParams) OngoingEffectsQuery {
	q.List = append(q.List, Event{Kind: kind, Rule: ruleID, Text: text, EventParams: params})
	return q
}

// AddPrivateEffect adds an effect that only audience sees. It adds nothing if audience is empty.
func (q OngoingEffectsQuery) AddPrivateEffect(audience catalog.Factions, kind event.Kind, ruleID rule.ID, text string, params EventParams) OngoingEffectsQuery {
	if audience != 0 {
		q.List = append(q.List, Event{Kind: kind, Rule: ruleID, Text: text, Audience: audience, EventParams: params})
	}
	return q
}

// ShowCounter shows each entry of c as a public effect. text is a template over {by}, the entry's faction, {amount},
// its value, and {word}, its subject.
func (r Registrar) ShowCounter(c Counter, kind event.Kind, ruleID rule.ID, text string) {
	r.WhileCounterNonZero(c).ModifyQuery("show-"+c.Name.String(), func(g *Game, q OngoingEffectsQuery) OngoingEffectsQuery {
		for _, entry := range g.Counters() {
			if entry.Name == c.Name {
				q = q.AddPublicEffect(kind, ruleID, text, EventParams{By: entry.Faction, Amount: entry.Value, Word: entry.Subject})
			}
		}
		return q
	})
}
