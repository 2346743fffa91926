package bot

import (
	"fmt"
	"hash/crc32"

	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/heuristic"
	"arrakis/bot/internal/calc"
	"arrakis/bot/search"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

// Analyst gives the review of a game hard's evaluation and candidate moves, and playouts by medium.
// Its results depend only on its arguments. It is not safe for concurrent use.
type Analyst struct {
	evaluator revealedEvaluator
	rollout   lineRollout
	searcher  *search.Searcher
}

// NewAnalyst returns an analyst that uses the embedded weights.
func NewAnalyst() *Analyst {
	a := &Analyst{evaluator: newRevealedEvaluator(), rollout: lineRollout{tableRollout: newTableRollout(levelConfigs[Medium], levelConfigs[Medium])}}
	a.searcher = search.NewSearcher(&a.rollout, a.evaluator)
	return a
}

// Version returns a checksum of the weights.
func (*Analyst) Version() string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(eval.TunedWeights().FormatJSON()))
}

// EstimateChances returns each faction's probability of being among the winners of g, which is not over, with nothing
// hidden. It reports false during the setup and during a battle, which the network has not been trained on.
func (a *Analyst) EstimateChances(g *game.Game) (chances [catalog.NumFactions]float32, ok bool) {
	if g.Phase == catalog.Setup || g.Battle.Territory != 0 {
		return chances, false
	}
	return a.evaluator.estimateChances(a.finishBegunTurn(g.Engine())), true
}

// finishBegunTurn returns g, or a copy in which medium has made the move that follows a shipment, because the network
// knows only factions that have both or neither still to come.
func (a *Analyst) finishBegunTurn(g *engine.Game) *engine.Game {
	isMovePending := func() bool {
		turn, _ := g.Pending[phase.Turn]()
		return turn.Shipped && turn.RemainingMoves > 0
	}
	if !isMovePending() {
		return g
	}
	g = g.Clone()
	g.EventsDisabled = true
	a.rollout.Seed(0, 0)
	const maxMoveCount = 100
	for moveCount := 0; moveCount < maxMoveCount && isMovePending(); moveCount++ {
		if a.rollout.tableRollout.PlayNextMove(g, engine.NoChance{}) != nil {
			break
		}
	}
	return g
}

// ListCandidates returns the moves that hard would consider for f at the pending decision.
func (*Analyst) ListCandidates(g *game.Game, f catalog.Faction) []engine.Move {
	const maxCandidateCount = 6
	agent := New(Hard, 0).prepareAgent(g.Clone().Engine(), f)
	if agent == nil || !agent.IsAsked() {
		return nil
	}
	if searchedSteps[agent.StepName] {
		return listCandidates(agent).ListBestMoves(maxCandidateCount)
	}
	var candidates search.Candidates
	for _, level := range []Level{Hard, Hard, Hard, Medium} { // the solver picks at random among its best plans
		agent.Config = levelConfigs[level]
		candidates.Add(copyLastMoveIf(agent, agent.RunHandlers()), 0)
	}
	return candidates.ListBestMoves(maxCandidateCount)
}

// SampleWorld returns a copy of g, which is not over, in which all that f does not know is resampled from seed.
func (*Analyst) SampleWorld(g *game.Game, f catalog.Faction, seed uint64) *game.Game {
	return game.FromEngine(sampleWorldWithOpposingPlan(g.Engine(), f, seed))
}

// sampleWorldWithOpposingPlan returns a sampled world in which, if f is making a battle plan, its opponent has sealed one.
func sampleWorldWithOpposingPlan(g *engine.Game, f catalog.Faction, seed uint64) *engine.Game {
	agent := New(Hard, seed).prepareAgent(g, f)
	world := agent.SampleWorld()
	agent.SetSeat(world, f)
	if _, isPlanning := agent.Step().(battle.MakePlans); isPlanning && world.Battle.Combatants().Has(f) {
		sealOpposingPlan(agent)
	}
	return world
}

// sealOpposingPlan has the agent's opponent seal a heuristic plan with random noise, unless the agent has seen its plan.
// Determinization leaves a uniformly random plan, which nobody would expect.
func sealOpposingPlan(agent *heuristic.Agent) {
	world := agent.Game
	side := world.Battle.OpposingSide(agent.Faction)
	if side.IsPlanSealed && side.PlanSeenBy.Has(agent.Faction) {
		return
	}
	side.IsPlanSealed, side.Plan = false, state.Plan{}
	frame := &world.Stack[len(world.Stack)-1]
	frame.AnsweredSeats = frame.AnsweredSeats.Without(side.Faction)
	world.RunUntilDecision(engine.NoChance{})

	agent.Config = decision.Config{Weights: &decision.MediumWeights, NoiseAmplitude: float32(agent.Rand.IntN(6)), IsBeginner: agent.RollOneIn(4)}
	agent.ChanceSource = engine.NoChance{}
	agent.BeginDecision(world)
	agent.SetSeat(world, side.Faction)
	if agent.IsAsked() {
		agent.RunHandlers()
	}
}

// PlayOut plays line, which is consecutive moves of one faction, in a copy of world, and medium plays on to the end of
// the battles. It returns that faction's chance there, or false if the first move is illegal.
func (a *Analyst) PlayOut(world *game.Game, line []engine.Move, seed uint64) (float32, bool) {
	if world.ValidateMove(new(line[0])) != nil {
		return 0, false
	}
	a.rollout.pendingMoves = line[1:]
	return a.searcher.ScoreMove(world.Engine(), line[0].By, &line[0], seed), true
}

// lineRollout is a tableRollout that plays each of pendingMoves as soon as it is legal.
type lineRollout struct {
	*tableRollout
	pendingMoves []engine.Move
}

func (r *lineRollout) PlayNextMove(g *engine.Game, chance engine.Chance) error {
	if len(r.pendingMoves) > 0 && g.ApplyInPlace(new(r.pendingMoves[0]), chance) == nil {
		r.pendingMoves = r.pendingMoves[1:]
		return nil
	}
	return r.tableRollout.PlayNextMove(g, chance)
}

// revealedEvaluator is a search.Evaluator whose score is a faction's chance with nothing hidden.
type revealedEvaluator struct{ network *eval.Evaluator }

func newRevealedEvaluator() revealedEvaluator { return revealedEvaluator{new(eval.Evaluator)} }

func (e revealedEvaluator) Evaluate(g *engine.Game, f catalog.Faction) float32 {
	if g.Over() {
		return calc.ValueIf[float32](g.Winners.Has(f), 1)
	}
	return e.estimateChances(g)[f]
}

func (e revealedEvaluator) estimateChances(g *engine.Game) (chances [catalog.NumFactions]float32) {
	position := assess.BuildRevealedPosition(g, findUnmovedFactions(g))
	e.network.Reset(eval.TunedWeights())
	estimate := e.network.Evaluate(&position)
	for player := range g.AllPlayers() {
		chances[player.Faction] = estimate.Total(player.Faction)
	}
	for player := range g.AllPlayers() { // a correct prediction takes the win from the predicted side
		if predicted := player.Prediction.Faction; player.Prediction.Turn == g.Turn && predicted != player.Ally {
			chances[player.Faction] += estimate.ThisTurn[predicted]
			for member := range g.Alliance(predicted).All() {
				chances[member] -= estimate.ThisTurn[member]
			}
		}
	}
	return chances
}
