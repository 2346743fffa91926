package partner

import (
	"context"
	"math/rand/v2"
	"slices"

	"arrakis/bot"
	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
)

// maxSimulatedMoveCount stops a simulation that does not end.
const maxSimulatedMoveCount = 2000

// simulator plays sampled worlds to the end of the Movement phase, with one bot bound by agreements.
type simulator struct {
	agreementSet
	// turnBot chooses the bound faction's shipments and moves, other than those that lead towards an agreement.
	turnBot *bot.Bot
	// otherSeatsFilter restricts all other factions.
	otherSeatsFilter decision.MoveFilter
	seatBots         bot.Table
	evaluator        decision.Context
}

// newSimulator returns a simulator in which the bot plays its turn at level, without a search.
func newSimulator(level bot.Level, agreements agreementSet) *simulator {
	s := &simulator{agreementSet: agreements, turnBot: bot.New(level, 0), otherSeatsFilter: agreements}
	s.turnBot.PlayoutLimit = 1
	s.turnBot.SetMoveFilter(agreements)
	s.evaluator.Config = bot.Hard.GetConfig()
	return s
}

// playUntil has medium bots play every seat of g until isDone returns true or the battles begin.
func (s *simulator) playUntil(g *engine.Game, seed uint64, isDone func() bool) {
	own, other := bot.New(bot.Medium, seed), bot.New(bot.Medium, seed)
	own.SetMoveFilter(s.agreementSet)
	other.SetMoveFilter(s.otherSeatsFilter)
	for f := range g.Seated.All() {
		s.seatBots.SetBot(f, other)
	}
	s.seatBots.SetBot(s.faction, own)
	chance := engine.Dice(rand.NewPCG(seed, 1))
	for range maxSimulatedMoveCount {
		if g.Phase > catalog.Movement || isDone() {
			return
		}
		if _, err := s.seatBots.PlayMove(context.Background(), g, chance); err != nil {
			return
		}
	}
}

// playUntilOwnTurn plays until g asks the bot to ship or move, and reports whether it does. It stops once the bot's
// turn is over.
func (s *simulator) playUntilOwnTurn(g *engine.Game, seed uint64) bool {
	s.playUntil(g, seed, func() bool {
		separation, _ := g.Pending[phase.SeparateAllies]()
		return isOwnTurn(g, s.faction) || !hasTurnLeft(g, s.faction) && separation.Faction != s.faction
	})
	return isOwnTurn(g, s.faction)
}

// applyMoveAndContinue plays move in g, and then plays on as playUntilOwnTurn does.
func (s *simulator) applyMoveAndContinue(g *engine.Game, move engine.Move, seed uint64) bool {
	return tryApplyMove(g, move, seed) && s.playUntilOwnTurn(g, seed)
}

// tryApplyMove plays move in g, with random draws from seed, and reports whether it is legal.
func tryApplyMove(g *engine.Game, move engine.Move, seed uint64) bool {
	return g.ApplyInPlace(&move, engine.Dice(rand.NewPCG(seed, 2))) == nil
}

// playout is the result of a bot's turn in one world.
type playout struct {
	game  *engine.Game // at the end of the Movement phase; nil if the agreements could not be met
	score float32      // the bot's chance of winning, from 0 to 1
	// maxFighterCount is the most fighters that any turn left in the territory of the last agreement.
	maxFighterCount int
}

// keepBetter replaces p with other if that scores higher.
func (p *playout) keepBetter(other playout) {
	maxFighterCount := max(p.maxFighterCount, other.maxFighterCount)
	if p.game == nil || other.game != nil && other.score > p.score {
		*p = other
	}
	p.maxFighterCount = maxFighterCount
}

// findBestTurn returns the best result among the ways to play the rest of the bot's turn in g, which it modifies.
func (s *simulator) findBestTurn(g *engine.Game, seed uint64) (best playout) {
	const maxPreparationCount = 4
	for range maxPreparationCount {
		if !s.playUntilOwnTurn(g, seed) {
			return s.finishPhase(g, seed)
		}
		chosen, ok := s.turnBot.ChooseMove(context.Background(), game.FromEngine(g), s.faction)
		if ok && !autoplay.IsDraftable(&chosen) { // such as a card, or a pledge taken back
			s.applyMoveAndContinue(g, chosen, seed)
			continue
		}
		moves := s.listGoalMoves(g)
		if ok {
			moves = slices.Insert(moves, 0, chosen)
		}
		for _, move := range moves {
			best.keepBetter(s.findBestTurnAfter(g, move, seed))
		}
		break
	}
	return best
}

// findBestTurnAfter is findBestTurn in a copy of g in which move is played first.
func (s *simulator) findBestTurnAfter(g *engine.Game, move engine.Move, seed uint64) playout {
	next := g.Clone()
	if !tryApplyMove(next, move, seed) {
		return playout{}
	}
	return s.findBestTurn(next, seed)
}

// finishPhase plays the other factions' turns in g, in which the bot's turn is over, and scores the result.
func (s *simulator) finishPhase(g *engine.Game, seed uint64) (result playout) {
	if len(s.agreements) > 0 {
		result.maxFighterCount = countFighters(g, s.faction, s.agreements[len(s.agreements)-1].Territory)
	}
	if !s.areAllMet(g) {
		return result
	}
	s.playUntil(g, seed, func() bool { return false })
	s.evaluator.SetSeat(g, s.faction)
	position := assess.BuildPosition(&s.evaluator)
	result.game, result.score = g, assess.ScorePosition(&s.evaluator, &position)/assess.CertainWinScore
	return result
}
