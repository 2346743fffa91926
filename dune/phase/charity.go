package phase

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerCharity(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"charity": Charity{}, "claims": ClaimCharity{}, "alms": PayCharity{}})
	r.RegisterAction[ClaimCharity](claimCharityAction)
}

// CharityReceivedFlag is set for a faction that has received charity this turn.
var CharityReceivedFlag = engine.Counter{Name: counter.HadCharity, Scope: engine.ScopePhase}

// Charity is the CHOAM Charity phase. Its hooks run before the claims.
type Charity struct{}

// Run queues ClaimCharity.
func (Charity) Run(g *engine.Game) { g.QueueSteps(ClaimCharity{}) }

// ClaimCharity asks every faction whether it claims charity, regardless of its spice (CHARITY-1).
type ClaimCharity struct{ engine.NoOpStep }

// InputRequest asks the factions that have not received charity.
func (ClaimCharity) InputRequest(g *engine.Game) engine.InputRequest {
	factions := g.FactionsWhere(func(p *state.Player) bool { return !g.HasCounter(CharityReceivedFlag, p.Faction) })
	return engine.InputRequest{Kind: engine.Optional, Seats: factions, FreeMoment: true}
}

func (ClaimCharity) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.CHARITY1, Text: "Claim charity if you have 0 or 1 spice"}
}

var claimCharityAction = engine.Action{
	Verb: verb.ClaimCharity, Label: "Claim charity", Rule: rule.CHARITY1, KeepsDecisionOpen: true,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		return engine.Require(g.Player(m.By).Spice < 2, rule.CHARITY1, "Charity is only for a faction with 0 or 1 spice.")
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(PayCharity{To: m.By, Amount: 2 - g.Player(m.By).Spice})
	},
}

// PayCharity pays Amount spice of charity to a faction.
type PayCharity struct {
	To     catalog.Faction `json:"to"`
	Amount int             `json:"amount"`
}

// Run pays the spice and sets CharityReceivedFlag.
func (s PayCharity) Run(g *engine.Game) {
	g.SetFlag(CharityReceivedFlag, s.To)
	g.EarnSpice(s.To, s.Amount, rule.CHARITY1, "{by} receive {amount} spice of charity")
}

// ValidateFields requires a recipient, and an Amount from 0 to 5.
func (s PayCharity) ValidateFields(*engine.Game) error {
	if s.To == 0 || s.Amount < 0 || s.Amount > 5 {
		return fmt.Errorf("recipient is missing, or amount %d is outside 0 to 5", s.Amount)
	}
	return nil
}
