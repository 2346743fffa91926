package partner

import (
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// Memory is what a bot has agreed with its ally, and told it, in one game turn. Its slices and moves are never modified
// in place.
type Memory struct {
	Turn       int             `json:"turn"`
	Ally       catalog.Faction `json:"ally,omitzero"`
	Agreements []Agreement     `json:"agreements,omitempty"`

	// Plan is the turn that the bot has announced, until it is played or dropped.
	Plan Plan `json:"plan,omitzero"`
	// PlanStage is the getPlanStage at which the bot last made a plan.
	PlanStage int `json:"plan_stage,omitempty"`
	// SentTexts holds the messages about cards and battle plans, so that none is repeated.
	SentTexts []string `json:"sent,omitempty"`
	// RequestCount counts the ally's requests and withdrawals.
	RequestCount int `json:"requests,omitempty"`
}

// GetCurrent returns m if it belongs to the turn and the alliance of the bot f in g, and otherwise a new memory.
func (m Memory) GetCurrent(g *engine.Game, f catalog.Faction) Memory {
	if m.Turn == g.Turn && m.Ally == g.Ally(f) {
		return m
	}
	return Memory{Turn: g.Turn, Ally: g.Ally(f)}
}

// ListOpenAgreements returns the agreements that the bot f has yet to carry out.
func (m Memory) ListOpenAgreements(g *engine.Game, f catalog.Faction) (requests []Request) {
	for _, agreement := range m.listActiveAgreements(g, f).agreements {
		if !agreement.Kind.hasTerritory() || hasTurnLeft(g, f) {
			requests = append(requests, agreement.Request)
		}
	}
	return requests
}

// DescribeOpenPlan returns what the bot f has announced and has yet to do, as a verb phrase, or "".
func (m Memory) DescribeOpenPlan(g *engine.Game, f catalog.Faction) string {
	if !hasTurnLeft(g, f) {
		return ""
	}
	return m.GetCurrent(g, f).Plan.Describe(g.Edition())
}

func (m Memory) listActiveAgreements(g *engine.Game, f catalog.Faction) agreementSet {
	isInactive := func(agreement Agreement) bool { return !agreement.isActive(g, f) }
	return agreementSet{f, slices.DeleteFunc(slices.Clone(m.GetCurrent(g, f).Agreements), isInactive)}
}

// withoutAgreement returns a copy of m that has no agreement on the subject of request.
func (m Memory) withoutAgreement(request Request) Memory {
	m.Agreements = slices.DeleteFunc(slices.Clone(m.Agreements), func(agreement Agreement) bool { return request.HasSameSubject(agreement.Request) })
	return m
}
