package faction

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

// RegisterAllianceOffers registers the offer of an alliance outside a Nexus, which Ecaz and Moritani can make.
func RegisterAllianceOffers(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"overture": AllianceOffer{}})
	r.RegisterAction[AllianceOffer](refuseAllianceAction, acceptAllianceAction)
	r.WhileCounterNonZero(newlyAlliedFlag).BeforeStep("newly-allied", func(g *engine.Game, s phase.SeparateAllies) {
		if g.HasCounter(newlyAlliedFlag, s.Faction) {
			g.AmendStep(func(step *phase.SeparateAllies) { step.MayStay = true })
		}
	})
}

// newlyAlliedFlag is set for allies that need not separate in the current phase (MOR-19).
var newlyAlliedFlag = engine.Counter{Name: counter.NewlyAllied, Scope: engine.ScopePhase}

// AllianceOffer makes To accept or refuse an alliance with From (ECAZ-26, MOR-16). The step for that answer, if not nil, is then
// queued.
type AllianceOffer struct {
	engine.NoOpStep
	From     catalog.Faction `json:"from" game:"required"`
	To       catalog.Faction `json:"to"`
	OnAccept engine.Step     `json:"yes"`
	OnRefuse engine.Step     `json:"no"`
}

func (s AllianceOffer) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: s.To.Set()}
}

func (s AllianceOffer) PromptText(*engine.Game) engine.PromptText {
	prompt := engine.PromptText{Rule: rule.ECAZ26, Text: "{by} offer you an alliance", By: s.From}
	if s.OnRefuse != nil {
		prompt.Rule = rule.MOR16
		prompt.Text += ". If you refuse, they reveal a Terror token against you"
	} else if s.OnAccept != nil {
		prompt.Text += ", and Duke Vidal for this turn"
	}
	return prompt
}

func (s AllianceOffer) ValidateFields(*engine.Game) error {
	if s.From == 0 || s.To == 0 || s.From == s.To {
		return fmt.Errorf("from is %q and to is %q, expected two different factions", s.From, s.To)
	}
	return nil
}

var refuseAllianceAction = engine.Action{
	Verb: verb.RefuseAlliance, Label: "Refuse the alliance", Rule: rule.ECAZ26,
	Execute: func(g *engine.Game, m *engine.Move) {
		s := g.MustPending[AllianceOffer]()
		g.EmitEvent(event.AllianceRefused, rule.ECAZ26, "{by} refuse to ally with {factions}", engine.EventParams{By: m.By, Factions: s.From.Set()})
		g.QueueSteps(s.OnRefuse)
	},
}

var acceptAllianceAction = engine.Action{
	Verb: verb.AcceptAlliance, Label: "Accept the alliance", Rule: rule.ECAZ26,
	Params: []engine.Param{
		engine.OneOfParam(engine.ArgTarget, func(g *engine.Game, _ *engine.Move) catalog.Factions {
			return g.MustPending[AllianceOffer]().From.Set()
		}).
			WithLabel("With").WithRefusal(rule.ECAZ26, "They have not offered you an alliance."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.SetFlag(newlyAlliedFlag, m.By)
		g.SetFlag(newlyAlliedFlag, m.Target)
		g.QueueSteps(g.MustPending[AllianceOffer]().OnAccept)
		g.FormAlliance(m.Target, m.By)
	},
}
