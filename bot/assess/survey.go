// Package assess estimates battle strengths, opposing plans and the values of locations from what a bot knows, and
// builds the positions that package eval scores. Values are in spice, and strengths in forces.
package assess

import (
	"cmp"

	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

// Survey is a bot's assessment of the board. It is reused between decisions to avoid allocation.
type Survey struct {
	boardSummary
	// TargetEstimates holds the strongholds, Discovery sites and spice that the bot may enter.
	TargetEstimates []LocationEstimate
	// OwnProgress is the progress of the bot's side toward a stronghold victory.
	OwnProgress VictoryProgress

	ctx           *decision.Context
	enemyProgress [state.MaxSeats]VictoryProgress // by the seat index of a side's first faction
	targetBuffer  [28]LocationEstimate
}

// FremenStagingLocations are the sheltered locations where Fremen can arrive, and from which they reach a stronghold.
var FremenStagingLocations = board.PlasticBasin.LocationInSector(13).Set().With(board.FalseWallWest.LocationInSector(17)).With(board.PolarSink.Location())

// NewSurvey returns an empty survey for the bot in c. Call Update or UpdateVictoryProgress before using it.
func NewSurvey(c *decision.Context) *Survey { return &Survey{ctx: c} }

// boardSummary is the part of a Survey that every update resets.
type boardSummary struct {
	UnmovedFactions        catalog.Factions  // the other factions that have yet to ship and move
	VictoryTerritories     board.Territories // those that count as strongholds for victory
	EnemyTerritories       board.Territories
	AllyBlockedTerritories board.Territories // where the bot may not stay because of its ally
	AllyExitTerritories    board.Territories // the subset that the ally is expected to leave instead
	AllyConflictIsFatal    bool              // forces that may not stay beside the ally die, rather than return to the reserves
	PossibleStormLocations board.Locations   // where the next storm may kill
	LikelyStormLocations   board.Locations   // where it very probably will

	territoriesBySeat          [state.MaxSeats]board.Territories // by seat index
	contestedTerritories       board.Territories                 // occupied by more than one faction
	coOccupiableTerritories    board.Territories                 // occupied by a faction with which the bot may stay
	faceDownDiscoveryLocations board.Locations
	nextWormTerritories        board.Territories // where a worm is known to appear next
	wormTerritories            board.Territories // where a worm would appear
	stormForecast              eval.StormForecast
	sharedStrongholds          board.Territories // occupied by both the bot and its ally, if they may stay together
	attackOrigins              board.Locations   // from which one move reaches a stronghold that the side lacks
	fremenVictoryObstacles     board.Territories
	techTokenHolders           catalog.Factions
	unmovedEnemyCount          float32
	collectionRate             float32 // spice per force

	likelyCaptures            [2]captureCandidate // the most probable first
	enemiesWithCachedProgress catalog.Factions    // those whose entry in enemyProgress is current
	// Caches by faction, in which 0 means not yet computed.
	enemyAdvantages, battleBonuses [catalog.NumFactions]float32

	// Terms that are the same for every location.
	baseStrongholdValue, winValue      float32
	valuePerBoardSpice, battleLossCost float32
	garrisonRisk, harvestRisk          float32
	forceValue, entryThreatValue       float32
}

// FactionsYetToMove returns the factions whose turn to ship and move has not begun.
func FactionsYetToMove(g *engine.Game) catalog.Factions {
	if g.Phase != catalog.Movement {
		return calc.ValueIf(g.Phase < catalog.Movement, g.Seated)
	}
	if next, ok := g.Pending[phase.NextTurn](); ok {
		return next.Remaining
	}
	return calc.ValueIf(g.IsPending[phase.Movement](), g.Seated)
}

// UpdateVictoryProgress resets the survey and computes only what StrongholdValue, BlockValue and TechTokenValue need.
func (s *Survey) UpdateVictoryProgress() {
	c := s.ctx
	s.boardSummary = boardSummary{}
	s.VictoryTerritories = phase.VictoryTerritories(c.Game)
	var anyOccupied board.Territories
	for i := range c.Game.Players[:c.Game.SeatCount] {
		occupied := c.Game.Players[i].OccupiedTerritories()
		s.territoriesBySeat[i] = occupied
		s.contestedTerritories |= anyOccupied & occupied
		anyOccupied |= occupied
		s.techTokenHolders |= calc.ValueIf(c.Game.Players[i].Tech != 0, c.Game.Players[i].Faction.Set())
	}
	s.UnmovedFactions = FactionsYetToMove(c.Game).Without(c.Faction)
	s.unmovedEnemyCount = float32(s.UnmovedFactions.Without(c.Player.Ally).Len())
	s.baseStrongholdValue = c.Weights.StrongholdValue * (1 + c.Weights.StrongholdValueGrowth*float32(c.Game.Turn)/float32(c.Game.FinalTurn()))
	s.winValue = c.Weights.WinValue / (1 + c.Weights.WinDiscountPerEnemy*s.unmovedEnemyCount)
	if c.Game.Turn == c.Game.FinalTurn() && !c.IsFriendly(eval.GetDefaultWinner(c.Game).Winner) {
		s.winValue *= 1 + c.Weights.LastTurnWinBonus
	}
	s.fremenVictoryObstacles = findFremenVictoryObstacles(c)
	s.initProgress(&s.OwnProgress, c.Player)
}

// Update recomputes the survey, and limits Targets to locations.
func (s *Survey) Update(locations board.Locations) {
	c := s.ctx
	s.UpdateVictoryProgress()
	g := c.Game
	s.TargetEstimates = s.targetBuffer[:0]
	s.computeSharedTerms()
	for i, occupied := range &s.territoriesBySeat {
		if player := &g.Players[i]; player != c.Player && player.Ally != c.Faction {
			s.EnemyTerritories |= occupied
		}
	}
	s.AllyBlockedTerritories = g.AllyBlockedTerritories(c.Faction)
	if s.AllyBlockedTerritories != 0 {
		terms := phase.GetSeparationTerms(g, s.UnmovedFactions.Has(c.Player.Ally))
		s.AllyConflictIsFatal = !terms.ReturnsToReserves
		if g.Phase == catalog.Movement && terms.MayStay {
			s.AllyExitTerritories = s.filterWhereBotOutnumbersAlly(s.AllyBlockedTerritories & c.Player.Territories)
		}
	}
	if partner := g.TerritorySharingAlly(c.Faction); partner != 0 {
		s.coOccupiableTerritories = g.Player(partner).OccupiedTerritories()
		s.sharedStrongholds = s.coOccupiableTerritories & c.Player.OccupiedTerritories() & s.VictoryTerritories
	}
	s.forecastHazards()

	s.faceDownDiscoveryLocations = eval.FaceDownDiscoveryLocations(g)
	candidates := board.Stronghold.Locations().Or(board.DiscoverySite.Locations()).Or(s.faceDownDiscoveryLocations.Or(s.spiceLocations()).Minus(s.LikelyStormLocations)) // PIT-47
	for t := range (s.VictoryTerritories &^ board.Stronghold.Territories()).All() {                                                                                      // one location of each, so that it is valued once
		open := t.Locations().And(locations)
		candidates = candidates.With(cmp.Or(open.And(c.Player.Locations).First(), open.First()))
	}
	if c.Faction == catalog.Fremen && c.Network == nil && !c.IsBeginner { // the network lists its own safe locations
		candidates = candidates.Or(FremenStagingLocations)
	}
	excluded := s.findExcludedTerritories()
	for location := range candidates.And(locations).All() {
		if !excluded.Has(location.Territory()) {
			s.TargetEstimates = append(s.TargetEstimates, LocationEstimate{})
			s.EstimateLocation(&s.TargetEstimates[len(s.TargetEstimates)-1], location)
		}
	}
}

// findExcludedTerritories returns the territories that the bot may not enter, or that its level stays out of in this turn.
func (s *Survey) findExcludedTerritories() board.Territories {
	c := s.ctx
	excluded := s.AllyBlockedTerritories
	if c.IsBeginnersFirstTurn() {
		excluded |= s.EnemyTerritories &^ c.Player.OccupiedTerritories()
	}
	if (c.IsBeginnersFirstTurn() || c.Game.Turn < c.EarliestWinAttemptTurn) && s.OwnProgress.requiredStrongholdCount-s.OwnProgress.OccupiedStrongholds.Len() <= 1 {
		excluded |= s.VictoryTerritories &^ s.OwnProgress.OccupiedStrongholds
	}
	if s.contestedTerritories&^c.Player.Territories.With(board.PolarSink) != 0 { // only a territory with several occupants can be full
		excluded |= c.Game.OccupancyBlockedStrongholds(c.Faction)
	}
	return excluded
}

// computeSharedTerms computes the terms that are the same for every location.
func (s *Survey) computeSharedTerms() {
	c := s.ctx
	g := c.Game
	s.collectionRate = 2 + calc.ValueIf[float32](g.OccupiesCity(c.Faction), 1)
	s.valuePerBoardSpice = (c.Weights.BoardSpiceValue + c.Weights.BoardSpiceScarcityBonus/float32(c.Player.Spice+8)) * getFutureValueFactor(c)
	s.forceValue = (c.Weights.ForceValue + c.Weights.ForceScarcityBonus*float32(g.Tanks(c.Faction).Count())/catalog.ForcesPerFaction) * getFutureValueFactor(c)
	s.entryThreatValue = c.Weights.EntryThreatValue * s.estimateEntryThreat()
	s.battleLossCost = c.Weights.BattleLossCost + c.Weights.TechTokenLossCost*float32(c.Player.Tech.Len()) +
		calc.ValueIf(c.Player.Hand.Intersects(Weapons), c.Weights.CardLossCost) + calc.ValueIf(c.Player.Hand.Intersects(Defenses), c.Weights.CardLossCost)
	s.garrisonRisk = (c.Weights.GarrisonRisk + c.Weights.GarrisonRiskPerEnemy*s.unmovedEnemyCount) * (1 + c.Weights.GarrisonRiskPerSpice*float32(min(25, c.Player.Spice)))
	s.harvestRisk = c.Weights.HarvestRiskPerEnemy * s.unmovedEnemyCount
	steps := EstimateMoveRange(g, c.Faction)
	for t := range (s.VictoryTerritories &^ s.OwnProgress.OccupiedStrongholds).All() {
		s.attackOrigins = s.attackOrigins.Or(eval.ReachableWithin[steps][t.Location()])
	}
}

// spiceLocations returns the spice blow locations that hold spice.
func (s *Survey) spiceLocations() (locations board.Locations) {
	spice := &s.ctx.Game.Spice
	for location := range s.ctx.Game.Edition().SpiceIcons.All() {
		if spice[location] > 0 {
			locations = locations.With(location)
		}
	}
	return locations
}

// filterWhereBotOutnumbersAlly returns those of territories in which the ally has fewer forces than the bot.
func (s *Survey) filterWhereBotOutnumbersAlly(territories board.Territories) board.Territories {
	c := s.ctx
	for t := range territories.All() {
		if c.Game.Player(c.Player.Ally).TroopsIn(t).Count() >= c.Player.TroopsIn(t).Count() {
			territories = territories.Without(t)
		}
	}
	return territories
}

// forecastHazards computes where the next storm and worm may strike.
func (s *Survey) forecastHazards() {
	c := s.ctx
	g := c.Game
	s.wormTerritories = phase.FindWormTargets(g)
	if g.PublicKnowledge.SpiceCardSeenBy.Has(c.Faction) && g.SpiceDeck.Top().IsWorm() {
		s.nextWormTerritories = s.wormTerritories
	}
	if g.Turn < g.FinalTurn() {
		const minLikelyPercent = 70
		s.stormForecast = eval.ForecastStorm(g, c.Faction)
		s.PossibleStormLocations = s.stormForecast.FindLocations(g, 1)
		s.LikelyStormLocations = s.stormForecast.FindLocations(g, minLikelyPercent)
	}
}

func (s *Survey) cachedEnemyAdvantage(player *state.Player) float32 {
	advantage := &s.enemyAdvantages[player.Faction]
	if *advantage == 0 {
		traitorChance := computeTraitorChance(s.ctx.Game, s.ctx.Player, player, s.ctx.UnusedLeaders)
		*advantage = EnemyAdvantage(s.ctx, player) - s.ctx.Weights.TraitorAdvantage*traitorChance
	}
	return *advantage
}

func (s *Survey) cachedBattleBonus(player *state.Player) float32 {
	bonus := &s.battleBonuses[player.Faction]
	if *bonus == 0 {
		*bonus = BattleStrengthBonus(s.ctx, player)
	}
	return *bonus
}
