package bot

import (
	"context"

	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/heuristic"
	"arrakis/bot/internal/calc"
	"arrakis/bot/search"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

// searchedSteps names the steps at which searchPolicy searches.
var searchedSteps = map[string]bool{
	"turn": true, "ride": true, "worm-ride": true, "declare-battle": true, "intrusion": true, "storm-cards": true, "pick-battle": true,
	"opening": true, "accompany": true, "embassy": true, "overture": true, "deployment": true,
}

// searchPolicy compares candidate moves by playouts at searchedSteps, and runs the heuristic handlers elsewhere.
type searchPolicy struct {
	// These are allocated on first use.
	searcher  *search.Searcher
	rollout   *tableRollout
	evaluator networkEvaluator
}

func (p *searchPolicy) ChooseMove(agent *heuristic.Agent) bool {
	switch {
	case agent.RunOutOfTurnHandlers():
		return true
	case !agent.IsAsked():
		return false
	case !searchedSteps[agent.StepName]:
		return agent.RunHandlers()
	}
	if p.searcher == nil {
		p.rollout = newTableRollout(*agent.RolloutConfig, *agent.RolloutConfig)
		p.searcher = search.NewSearcher(p.rollout, &p.evaluator)
	}
	p.rollout.setOwnFaction(agent.Faction)
	assess.NormalizeScores(agent.Context, new(assess.BuildPosition(agent.Context)))
	p.evaluator.ctx.Config, p.evaluator.scoreScale = agent.Config, agent.ScoreScale
	best := p.searcher.FindBestMove(agent.Context, listCandidates(agent))
	return best != nil && agent.TryMove(*best)
}

// tableRollout is a search.RolloutPolicy that has one bot play the searching faction, and another all the others.
type tableRollout struct {
	seatBots         Table
	ownBot, otherBot *Bot
}

func newTableRollout(ownConfig, otherConfig decision.Config) *tableRollout {
	rollout := &tableRollout{ownBot: New(Medium, 0), otherBot: New(Medium, 0)}
	rollout.ownBot.config, rollout.otherBot.config = ownConfig, otherConfig
	rollout.setOwnFaction(0)
	return rollout
}

func (r *tableRollout) setOwnFaction(own catalog.Faction) {
	for f := catalog.Faction(1); f < catalog.NumFactions; f++ {
		r.seatBots.SetBot(f, r.otherBot)
	}
	r.seatBots.SetBot(own, r.ownBot)
}

func (r *tableRollout) Seed(seed, stream uint64) {
	r.ownBot.randomSource.Seed(^seed, stream)
	r.otherBot.randomSource.Seed(seed, stream)
}

func (r *tableRollout) PlayNextMove(g *engine.Game, chance engine.Chance) error {
	_, err := r.seatBots.PlayMove(context.Background(), g, chance)
	return err
}

// networkEvaluator is a search.Evaluator that scores a game with the network, from what the faction knows.
type networkEvaluator struct {
	ctx        decision.Context
	scoreScale float32 // that of the searched decision
}

func (e *networkEvaluator) Evaluate(g *engine.Game, f catalog.Faction) float32 {
	e.ctx.SetSeat(g, f)
	if g.Over() {
		return calc.ValueIf(g.Winners.Has(f), e.scoreScale*assess.CertainWinScore)
	}
	position := assess.BuildPosition(&e.ctx)
	position.UnmovedFactions = findUnmovedFactions(g)
	return e.scoreScale * assess.ScorePosition(&e.ctx, &position)
}

// findUnmovedFactions returns the factions that have yet to ship this turn.
func findUnmovedFactions(g *engine.Game) catalog.Factions {
	turn, _ := g.Pending[phase.Turn]()
	return assess.FactionsYetToMove(g).With(calc.ValueIf(!turn.Shipped, turn.Faction))
}
