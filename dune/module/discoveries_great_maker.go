package module

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerGreatMaker(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"maker-vote": greatMakerVote{}})
	r.BeforeStep("maker-vote", func(g *engine.Game, s phase.Nexus) {
		if !slices.ContainsFunc(s.Worms, func(w phase.Worm) bool { return w.Card != catalog.GreatMaker }) {
			g.QueueSteps(greatMakerVote{})
		}
	})
	r.RegisterAction[greatMakerVote](voteAction)
	r.BeforeStep("maker-ride", func(g *engine.Game, _ faction.RideWorm) {
		if worm, _ := g.Pending[phase.WormLeaves](); worm.Card == catalog.GreatMaker {
			g.AmendStep(func(ride *faction.RideWorm) { ride.From = board.Reserves.Set() })
		}
	})
}

// greatMakerVote decides, openly and in storm order, whether the Great Maker causes a Nexus (DISC-4).
type greatMakerVote struct {
	Voted     catalog.Factions `json:"voted"`
	YesVoters catalog.Factions `json:"ayes"`
}

func (s greatMakerVote) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: g.QueueOrder().First(g.Seated &^ s.Voted).Set(), Queue: engine.SeatQueue{Remaining: g.Seated &^ s.Voted, HasAnyAnswer: s.Voted != 0}}
}

func (greatMakerVote) PromptText(*engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.DISC4, Text: "The Great Maker has come. Shall there be a Nexus?"}
}

func (s greatMakerVote) Run(g *engine.Game) {
	if 2*s.YesVoters.Len() <= g.SeatCount {
		g.DropStep[phase.Nexus]()
		g.EmitEvent(event.VoteFailed, rule.DISC4, "The vote fails, so there is no Nexus", engine.EventParams{})
	}
}

var voteAction = engine.Action{
	Verb: verb.Vote, Label: "Vote", Rule: rule.DISC4,
	Params: []engine.Param{engine.WordParam(engine.ArgAnswer, "no", "yes").WithLabel("Nexus")},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(s *greatMakerVote) {
			s.Voted = s.Voted.With(m.By)
			if m.Answer == "yes" {
				s.YesVoters = s.YesVoters.With(m.By)
			}
		})
		g.ReopenDecision[greatMakerVote](0)
		g.EmitEvent(event.Voted, rule.DISC4, "{by} vote {word}", engine.EventParams{By: m.By, Word: m.Answer})
	},
}
