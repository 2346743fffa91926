package tableview

import (
	"arrakis/bot/partner"
	"arrakis/internal/table"
)

// PartnerView is what a human sees of its arrangements with a bot ally.
type PartnerView struct {
	AvailableKinds []partner.Kind    `json:"kinds" doc:"The kinds of request that you can make now."`
	Agreements     []partner.Request `json:"agreements,omitempty" doc:"What it has agreed to and has yet to carry out."`
	Plan           string            `json:"plan,omitempty" doc:"What it means to do in its turn."`
}

// newPartnerView returns nil unless the ally of seat is a bot.
func newPartnerView(t *table.Table, seat *table.Seat) *PartnerView {
	botSeat := t.FindPartnerSeat(seat)
	if botSeat == nil {
		return nil
	}
	g := t.Game.Engine()
	memory := botSeat.PartnerMemory
	view := &PartnerView{AvailableKinds: []partner.Kind{}, Agreements: memory.ListOpenAgreements(g, botSeat.Faction), Plan: memory.DescribeOpenPlan(g, botSeat.Faction)}
	for _, kind := range partner.Kinds {
		if partner.CheckTiming(g, botSeat.Faction, kind) == nil {
			view.AvailableKinds = append(view.AvailableKinds, kind)
		}
	}
	return view
}
