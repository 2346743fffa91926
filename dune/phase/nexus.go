package phase

import (
	"errors"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerNexus(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"nexus": Nexus{}})
	r.RegisterAction[Nexus](offerAllianceAction, acceptAllianceAction, refuseAllianceAction, breakAllianceAction)
	r.ModifyQuery("alliance-offers", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		nexus, _ := g.Pending[Nexus]()
		for _, offer := range nexus.Offers {
			q = q.AddPublicEffect(event.AllianceOffer, rule.ALLY1, "{by} offer {target} an alliance", engine.EventParams{By: offer.From, Target: offer.To})
		}
		return q
	})
}

// NexusHeldFlag is set, for no faction, once a Nexus has ended in this phase.
var NexusHeldFlag = engine.Counter{Name: counter.NexusHeld, Scope: engine.ScopePhase}

// Nexus is the period in which alliances form and end (BLOW-8).
type Nexus struct {
	Worms       []Worm             `json:"worms"` // the worms that caused the Nexus
	Offers      []AllianceProposal `json:"offers"`
	NewlyAllied catalog.Factions   `json:"formed"` // the factions that allied in this Nexus
}

// AllianceProposal is an unanswered offer of an alliance.
type AllianceProposal struct {
	From catalog.Faction `json:"from" game:"required"`
	To   catalog.Faction `json:"to"`
}

// ValidateFields requires each offer to be addressed to another faction.
func (s Nexus) ValidateFields(*engine.Game) error {
	if slices.ContainsFunc(s.Offers, func(p AllianceProposal) bool { return p.To == 0 || p.To == p.From }) {
		return errors.New("an offer has no recipient, or the same sender and recipient")
	}
	return nil
}

// InputRequest waits until every faction has passed.
func (Nexus) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Optional, Seats: g.Seated, FreeMoment: true}
}

func (Nexus) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.BLOW8, Text: "Nexus: make or break alliances"}
}

// Run ends the Nexus, which discards the unanswered offers.
func (Nexus) Run(g *engine.Game) {
	g.SetFlag(NexusHeldFlag, 0)
	g.EmitEvent(event.NexusEnded, rule.BLOW8, "The Nexus is over", engine.EventParams{})
}

func allianceProposersTo(g *engine.Game, f catalog.Faction) (from catalog.Factions) {
	for _, offer := range g.MustPending[Nexus]().Offers {
		if offer.To == f {
			from = from.With(offer.From)
		}
	}
	return from
}

func factionsWithProposals(g *engine.Game) catalog.Factions {
	return g.FactionsWhere(func(p *state.Player) bool { return allianceProposersTo(g, p.Faction) != 0 })
}

func removeProposals(g *engine.Game, shouldRemove func(AllianceProposal) bool) {
	g.AmendStep(func(n *Nexus) { n.Offers = slices.DeleteFunc(slices.Clone(n.Offers), shouldRemove) })
}

func formAlliance(g *engine.Game, m *engine.Move) {
	pair := m.By.Set().With(m.Target)
	removeProposals(g, func(p AllianceProposal) bool { return pair.Has(p.From) || pair.Has(p.To) })
	g.AmendStep(func(n *Nexus) { n.NewlyAllied |= pair })
	g.ReopenDecision[Nexus](g.Seated)
	g.FormAlliance(m.By, m.Target)
}

func checkAlliance(g *engine.Game, m *engine.Move) *engine.Refusal {
	return g.ValidateAlliance(m.By, m.Target)
}

var offerAllianceAction = engine.Action{
	Verb: verb.OfferAlliance, Label: "Offer an alliance", Rule: rule.ALLY1, EligibleSeats: (*engine.Game).Unallied, KeepsDecisionOpen: true,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, engine.OtherFactions).WithPreposition("To").
			WithCheck(func(g *engine.Game, m *engine.Move) *engine.Refusal {
				if g.Ally(m.Target) != 0 {
					return engine.Refuse(rule.ALLY1, "They already have an ally.")
				}
				return engine.Require(!allianceProposersTo(g, m.Target).Has(m.By), rule.ALLY1, "You have already offered them an alliance.")
			}).WithCheck(checkAlliance),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		if allianceProposersTo(g, m.By).Has(m.Target) {
			formAlliance(g, m)
			return
		}
		g.AmendStep(func(n *Nexus) { n.Offers = append(slices.Clip(n.Offers), AllianceProposal{m.By, m.Target}) })
		g.ReopenDecision[Nexus](m.Target.Set())
		g.EmitEvent(event.AllianceOffered, rule.ALLY1, "{by} offer {target} an alliance", engine.EventParams{By: m.By, Target: m.Target})
	},
}

var proposerParam = engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, m *engine.Move) catalog.Factions { return allianceProposersTo(g, m.By) }).
	WithPreposition("From").WithRefusal(rule.ALLY1, "They have not offered you an alliance.")

var acceptAllianceAction = engine.Action{
	Verb: verb.AcceptAlliance, Label: "Accept an alliance", Rule: rule.ALLY1, EligibleSeats: factionsWithProposals, KeepsDecisionOpen: true,
	Params:  []engine.Param{proposerParam.WithCheck(checkAlliance)},
	Execute: formAlliance,
}

var refuseAllianceAction = engine.Action{
	Verb: verb.RefuseAlliance, Label: "Refuse all offers", Rule: rule.ALLY1, EligibleSeats: factionsWithProposals, KeepsDecisionOpen: true,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.AllianceRefused, rule.ALLY1, "{by} refuse to ally with {factions}", engine.EventParams{By: m.By, Factions: allianceProposersTo(g, m.By)})
		removeProposals(g, func(p AllianceProposal) bool { return p.To == m.By })
	},
}

var breakAllianceAction = engine.Action{
	Verb: verb.BreakAlliance, Label: "Break your alliance", Rule: rule.ALLY2, KeepsDecisionOpen: true,
	EligibleSeats: func(g *engine.Game) catalog.Factions { return g.Seated &^ g.Unallied() },
	Execute: func(g *engine.Game, m *engine.Move) {
		g.ReopenDecision[Nexus](g.Seated)
		g.BreakAlliance(m.By)
	},
}
