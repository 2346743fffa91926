package turnplanner

import (
	"cmp"
	"slices"

	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// networkScorer scores a bot's options with the network: each shipment together with the best move after it.
type networkScorer struct {
	ctx               *decision.Context
	planner           *Planner
	currentPosition   eval.Position
	targetLocations   board.Locations                             // the locations of the survey's targets
	safeLocations     board.Locations                             // where idle forces can wait
	isNearWin         bool                                        // a shipment and a move could take the strongholds that its side lacks
	locationEstimates [board.NumLocations]assess.LocationEstimate // computed on first use
	// reachableLocationsCache caches where forces can move from each location, without ornithopters and with them.
	reachableLocationsCache [2][board.NumLocations]board.Locations
}

// resetScorer surveys the board and returns a scorer for the current position.
func (p *Planner) resetScorer() *networkScorer {
	if p.scorer == nil {
		p.scorer = new(networkScorer)
	}
	scorer := p.scorer
	survey := p.SurveyBoard()
	*scorer = networkScorer{ctx: p.ctx, planner: p, currentPosition: assess.BuildPosition(p.ctx)}
	scorer.currentPosition.UnmovedFactions = survey.UnmovedFactions
	assess.NormalizeScores(p.ctx, &scorer.currentPosition)
	for i := range survey.TargetEstimates {
		scorer.targetLocations = scorer.targetLocations.With(survey.TargetEstimates[i].Location)
	}
	_, missingCount := assess.StrongholdStatus(p.ctx.Game, p.ctx.Player)
	scorer.isNearWin = missingCount <= 2
	var seen board.Territories
	for location := range ShelteredLocations.Or(StagingLocations).Minus(p.ctx.Game.StormLocations()).Minus(survey.LikelyStormLocations).All() {
		if t := location.Territory(); !(survey.AllyBlockedTerritories | survey.EnemyTerritories.Without(board.PolarSink) | seen).Has(t) {
			scorer.safeLocations = scorer.safeLocations.With(location)
			seen = seen.With(t)
		}
	}
	return scorer
}

// applyOption changes position as option would.
func (s *networkScorer) applyOption(position *eval.Position, option *Option) {
	position.Player(s.ctx.Faction).MoveTroops(option.From, option.To, option.Troops)
	if option.lossCount > 0 {
		position.Player(s.ctx.Faction).KillForces(option.To.Territory(), option.lossCount)
	}
	if option.price > 0 {
		pledgedPart := min(option.price, s.ctx.Game.AvailablePledge(s.ctx.Faction))
		if pledgedPart > 0 {
			position.PaySpice(s.ctx.Player.Ally, float32(pledgedPart), catalog.Guild)
		}
		position.PaySpice(s.ctx.Faction, float32(option.price-pledgedPart), catalog.Guild)
	}
}

// scoreOption returns the bot's score if it ends its turn with option, or with a pass if option is nil.
func (s *networkScorer) scoreOption(start *eval.Position, option *Option) float32 {
	position := *start
	if option != nil {
		s.applyOption(&position, option)
	}
	playerState := position.Player(s.ctx.Faction)
	survey := s.planner.Survey
	var penalty float32
	for location := range playerState.Locations().All() { // PIT-47
		switch t := location.Territory(); {
		case !survey.AllyBlockedTerritories.Has(t) || survey.AllyExitTerritories.Has(t):
		case survey.AllyConflictIsFatal:
			playerState.KillForces(t, catalog.ForcesPerFaction)
			penalty += assess.CertainWinScore / 20
		default:
			playerState.MoveTroops(location, board.Reserves, playerState.TroopsAt(location))
		}
	}
	return s.ctx.AddNoise(assess.ScorePosition(s.ctx, &position) + assess.HeuristicScoreWeight*s.heuristicScore(playerState) - penalty)
}

// heuristicScore returns the heuristic value of playerState, without the terms for winning and blocking a win.
func (s *networkScorer) heuristicScore(playerState *eval.PlayerState) float32 {
	c := s.ctx
	value := c.Weights.ReserveForceBonus*float32(playerState.Reserves.Count()) + assess.SpiceValue(c, c.Player.Spice)*playerState.Spice
	for location := range playerState.Locations().All() {
		if playerState.AdvisorTerritories.Has(location.Territory()) {
			value += float32(playerState.TroopsAt(location).Count()) * min(0, s.planner.Survey.IdleForceValue(location))
			continue
		}
		estimate := &s.locationEstimates[location]
		if estimate.Location == 0 {
			s.planner.Survey.EstimateLocation(estimate, location)
			estimate.HoldValue = min(estimate.HoldValue, c.Weights.StrongholdValue)
			if c.Game.Turn < c.Game.FinalTurn() { // the network has no inputs for the special victories
				estimate.BlockValue = min(estimate.BlockValue, 3)
			}
		}
		value += s.planner.Survey.TroopValue(estimate, playerState.TroopsAt(location), int(playerState.Spice))
	}
	return value
}

func compareByGainDescending(a, b Option) int { return cmp.Compare(b.Gain, a.Gain) }

// scoreMovesByNetwork sets Options to the possible moves, with the gain of each over a pass.
func (p *Planner) scoreMovesByNetwork() {
	scorer := p.resetScorer()
	passValue := scorer.scoreOption(&scorer.currentPosition, nil)
	for _, option := range scorer.listMoves(&scorer.currentPosition) {
		option.Gain -= passValue + p.ctx.Weights.MinMoveGain
		if len(p.Options) < cap(p.Options) {
			p.Options = append(p.Options, option)
		}
	}
}

// scoreShipmentsByNetwork sets Options to the possible shipments, with the gain of each over a pass, given the best move
// after either.
func (p *Planner) scoreShipmentsByNetwork() {
	c := p.ctx
	scorer := p.resetScorer()
	passValue := scorer.scoreOption(&scorer.currentPosition, nil)
	moves := scorer.listMoves(&scorer.currentPosition)
	if len(moves) > 0 {
		passValue = max(passValue, moves[0].Gain-c.Weights.MinMoveGain)
	}
	shipments := scorer.listShipments()
	slices.SortStableFunc(shipments, compareByGainDescending)
	const reducedShipmentCount = 4
	p.Options = p.optionBuffer[:0]
	for i, option := range shipments {
		if c.UsesReducedEvaluation && i >= reducedShipmentCount && !scorer.isCaptureForWin(option.To) {
			continue
		}
		option.Gain = max(option.Gain, scorer.scoreBestFollowUp(&option, moves)-c.Weights.MinMoveGain) - passValue - c.Weights.MinMoveGain
		p.Options = append(p.Options, option)
	}
}

// isCaptureForWin reports whether entering location can be part of a win in this turn.
func (s *networkScorer) isCaptureForWin(location board.Location) bool {
	survey := s.planner.Survey
	return s.isNearWin && (survey.VictoryTerritories &^ survey.OwnProgress.OccupiedStrongholds).Has(location.Territory())
}

// scoreBestFollowUp returns the score of the best move after shipment. moves holds those that are possible without it,
// the best first.
func (s *networkScorer) scoreBestFollowUp(shipment *Option, moves []Option) (bestScore float32) {
	c := s.ctx
	position := s.currentPosition
	s.applyOption(&position, shipment)
	playerState := position.Player(c.Faction)
	bestScore = -assess.CertainWinScore
	if playerState.OccupiedTerritories()&eval.Cities != 0 && !c.Game.OccupiesCity(c.Faction) {
		for _, followUp := range s.listMoves(&position) {
			bestScore = max(bestScore, followUp.Gain)
		}
		return bestScore
	}
	var scoredDestinations board.Locations
	for i, followUp := range moves {
		// A move that joins the shipment, or takes a second stronghold, may be good only together with it.
		isCombined := followUp.To == shipment.To || s.isCaptureForWin(shipment.To) && s.isCaptureForWin(followUp.To)
		if (i < c.FollowUpMoveCount || isCombined && !scoredDestinations.Has(followUp.To)) && playerState.TroopsAt(followUp.From).Contains(followUp.Troops) {
			scoredDestinations = scoredDestinations.With(followUp.To)
			bestScore = max(bestScore, s.scoreOption(&position, &followUp))
		}
	}
	if shipment.NoField != 0 {
		return bestScore
	}
	onward := Option{Gain: bestScore}
	for to := range s.targetLocations.And(s.reachableFrom(playerState, shipment.To)).Without(shipment.To).All() {
		if option := s.scoreMove(&position, shipment.To, to, s.estimateMoveSize(&position, shipment.To, to), 0); onward.To == 0 || option.Gain > onward.Gain {
			onward = option
		}
	}
	if option, ok := s.findBestMove(&position, shipment.To, onward.To.Set(), 0); ok {
		bestScore = max(bestScore, onward.Gain, option.Gain)
	}
	return bestScore
}

// rescoreByNetwork replaces the heuristic gains of Options by the network's.
func (p *Planner) rescoreByNetwork() {
	options := slices.Clone(p.Options)
	scorer := p.resetScorer()
	passValue := scorer.scoreOption(&scorer.currentPosition, nil)
	for i := range options {
		options[i].Gain = scorer.scoreOption(&scorer.currentPosition, &options[i]) - passValue
	}
	p.Options = append(p.optionBuffer[:0], options...)
}
