package house

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

func registerVictoryRules(r engine.Registrar) {
	registerShieldWallStronghold(r.WithOption(catalog.ShieldWallStronghold))

	// HOUSE-3
	r.WithOption(catalog.ContestedStrongholdsCount).ModifyQuery("contested-strongholds", func(_ *engine.Game, q phase.VictoryTerritoriesQuery) phase.VictoryTerritoriesQuery {
		q.CountsContested = true
		return q
	})

	// HOUSE-4: WIN-7 decides before WIN-6 can.
	r.WithOption(catalog.NoDefaultVictory).ModifyQuery("no-default-victory", phase.AwardMostStrongholds)
	r.WithOption(catalog.NoDefaultVictory).ModifyQuery("no-default-victory", func(*engine.Game, phase.DefaultWinnerQuery) phase.DefaultWinnerQuery {
		return phase.DefaultWinnerQuery{}
	})

	registerTieVote(r.WithOption(catalog.PlayOnAfterTie))
}

// registerShieldWallStronghold implements HOUSE-2.
func registerShieldWallStronghold(r engine.Registrar) {
	r.BeforeStep("count-worm", func(g *engine.Game, _ phase.Worm) { countWorm(g) })
	r.OnNotice("count-worm", func(g *engine.Game, _ phase.WormAppearedNotice) { countWorm(g) })
	r.ModifyQuery("worms-seen", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		text := "Worms seen: {amount} of 4. After the fourth, {territory} counts as a stronghold"
		if g.WormsSeen == state.MaxWormsSeen {
			text = "Four worms have been seen, so {territory} counts as a stronghold"
		}
		return q.AddPublicEffect(event.WormCounted, rule.HOUSE2, text, engine.EventParams{Amount: g.WormsSeen, Territory: board.ShieldWall})
	})
	r.ModifyQuery("shield-wall", func(g *engine.Game, q phase.VictoryTerritoriesQuery) phase.VictoryTerritoriesQuery {
		if g.WormsSeen == state.MaxWormsSeen {
			q.Territories = q.Territories.With(board.ShieldWall)
		}
		return q
	})
}

func countWorm(g *engine.Game) {
	if g.WormsSeen == state.MaxWormsSeen {
		return
	}
	g.WormsSeen++
	text := "This is worm number {amount}. After the fourth, {territory} counts as a stronghold"
	if g.WormsSeen == state.MaxWormsSeen {
		text = "This is the fourth worm: {territory} now counts as a stronghold"
	}
	g.EmitEvent(event.WormCounted, rule.HOUSE2, text, engine.EventParams{Amount: g.WormsSeen, Territory: board.ShieldWall})
}

// registerTieVote implements HOUSE-5.
func registerTieVote(r engine.Registrar) {
	r.WithStepPhase(catalog.MentatPause).RegisterSteps(engine.StepsByName{"tie-vote": TieVote{}})
	r.BeforeStep("tie-vote", func(g *engine.Game, _ phase.CheckVictory) {
		if g.Turn < g.FinalTurn() && len(listQualifiedSides(g)) > 1 {
			g.QueueSteps(TieVote{})
		}
	})
	r.RegisterAction[TieVote](tieVoteAction)
}

func listQualifiedSides(g *engine.Game) []phase.Standing {
	return slices.DeleteFunc(phase.Standings(g), func(s phase.Standing) bool { return !s.Wins })
}

// TieVote decides, openly and in storm order, whether play goes on after several sides have qualified together. The first
// vote against removes it from the stack.
type TieVote struct {
	YesVoters   catalog.Factions `json:"ayes"`
	RaiseVoters catalog.Factions `json:"raise"` // the YesVoters that also want one more stronghold to be needed
}

// InputRequest asks the next faction.
func (s TieVote) InputRequest(g *engine.Game) engine.InputRequest {
	remaining := g.Seated &^ s.YesVoters
	return engine.InputRequest{Kind: engine.Required, Seats: g.QueueOrder().First(remaining).Set(), Queue: engine.SeatQueue{Remaining: remaining, HasAnyAnswer: s.YesVoters != 0}}
}

// PromptText names the factions that would win.
func (TieVote) PromptText(g *engine.Game) engine.PromptText {
	text := engine.PromptText{Rule: rule.HOUSE5, Text: "{factions} qualify together. Play on? One vote against ends the game"}
	for _, standing := range listQualifiedSides(g) {
		text.Factions |= standing.Side
	}
	if text.Factions == 0 { // a card played during the vote has changed the board
		text.Text = "Play on?"
	}
	return text
}

// Run skips the victory check, and raises the numbers needed if everyone has asked for that.
func (s TieVote) Run(g *engine.Game) {
	g.DropStep[phase.CheckVictory]()
	text := "Nobody wins, and play goes on"
	if s.RaiseVoters == g.Seated {
		needed := g.StrongholdsNeeded()
		g.StrongholdsToWin = state.StrongholdCounts{Alone: needed.Alone + 1, Allied: needed.Allied + 1}
		text += ". A win now takes one more stronghold"
	}
	g.EmitEvent(event.PlayedOn, rule.HOUSE5, text, engine.EventParams{})
}

var tieVoteAction = engine.Action{
	Verb: verb.Vote, Label: "Vote", Rule: rule.HOUSE5,
	Params: []engine.Param{
		engine.WordParam(engine.ArgAnswer, engine.AnswerNo, engine.AnswerYes).WithLabel("Play on"),
		engine.RangeParam(engine.ArgAmount, 0, 1).WithLabel("More strongholds needed").
			WithCondition(func(_ *engine.Game, m *engine.Move) bool { return m.Answer == engine.AnswerYes || m.Amount != 0 }).
			WithRefusal(rule.HOUSE5, "The number of strongholds needed can rise by 1, or stay."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		params := engine.EventParams{By: m.By, Word: m.Answer}
		if m.Answer == engine.AnswerNo {
			g.EmitEvent(event.Voted, rule.HOUSE5, "{by} vote to end the game", params)
			g.DropStep[TieVote]()
			return
		}
		text, vote := "{by} vote to play on", g.MustPending[TieVote]()
		vote.YesVoters = vote.YesVoters.With(m.By)
		if m.Amount == 1 {
			text += ", with one more stronghold needed"
			vote.RaiseVoters = vote.RaiseVoters.With(m.By)
		}
		g.ReplaceStep(vote)
		g.ReopenDecision[TieVote](0)
		g.EmitEvent(event.Voted, rule.HOUSE5, text, params)
	},
}
