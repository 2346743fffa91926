package engine

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// Preview describes the cost and results of a move, using only what its player knows.
type Preview struct {
	Cost          int              `json:"cost,omitzero"`
	TotalStrength state.HalfPoints `json:"total,omitzero"` // a battle plan's strength if its leader lives
	// Remarks are events of the kind event.Result or event.Warning.
	Remarks []Event `json:"remarks,omitzero"`
}

// AddResult adds a remark that describes a result of the move.
func (p *Preview) AddResult(ruleID rule.ID, text string, params EventParams) {
	p.Remarks = append(p.Remarks, Event{Kind: event.Result, Rule: ruleID, Text: text, EventParams: params})
}

// AddWarning adds a remark about a likely mistake.
func (p *Preview) AddWarning(ruleID rule.ID, text string, params EventParams) {
	p.Remarks = append(p.Remarks, Event{Kind: event.Warning, Rule: ruleID, Text: text, EventParams: params})
}

// NewIncomePreview returns the preview of a move that earns spice.
func NewIncomePreview(ruleID rule.ID, spice int) (p Preview) {
	p.AddResult(ruleID, "You gain {amount} spice.", EventParams{Amount: spice})
	return p
}

// PreviewLosses returns a preview that lists the forces of victims at locations.
func (g *Game) PreviewLosses(ruleID rule.ID, locations board.Locations, victims catalog.Factions) (p Preview) {
	for f := range victims.All() {
		player := g.Player(f)
		params := EventParams{By: f}
		for location := range player.Locations.And(locations).All() {
			params.Troops = params.Troops.Add(player.Forces[location])
			params.NoField = params.NoField || player.NoFieldAt == location
		}
		if player.Locations.Intersects(locations) {
			p.AddResult(ruleID, "It strikes {troops} of {by}.", params)
		}
	}
	if p.Remarks == nil {
		p.AddResult(ruleID, "It strikes nobody.", EventParams{})
	}
	return p
}
