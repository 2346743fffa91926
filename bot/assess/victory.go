package assess

import (
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

// VictoryProgress is one side's progress toward a stronghold victory.
type VictoryProgress struct {
	OccupiedStrongholds board.Territories // the strongholds that the side occupies

	sideMember                *state.Player     // either member of the side
	unresolvedStrongholds     board.Territories // contested strongholds whose battles holdChances does not include yet
	requiredStrongholdCount   int
	holdChances               [len(eval.Strongholds)]float32
	futureCaptureDistribution eval.StrongholdCountDistribution // strongholds gained by shipments and moves still to come
}

// computeStrongholdDistribution sets distribution to that of the number of strongholds that a side will hold, apart from excluded.
func (s *Survey) computeStrongholdDistribution(distribution *eval.StrongholdCountDistribution, progress *VictoryProgress, excluded board.Territories) {
	counted := progress.OccupiedStrongholds &^ excluded
	if progress.unresolvedStrongholds&counted != 0 {
		s.resolveHoldChances(progress, counted)
	}
	*distribution = progress.futureCaptureDistribution
	for t := range counted.All() {
		distribution.AddStronghold(progress.holdChances[eval.StrongholdIndex[t]])
	}
}

// StrongholdStatus returns the strongholds that player's side occupies, contested or not, and how many more it needs.
func StrongholdStatus(g *engine.Game, player *state.Player) (held board.Territories, missingCount int) {
	held = findOccupiedStrongholds(g, player)
	return held, countStrongholdsToWin(g, player) - held.Len() - calc.ValueIf(maxTechTokenCountInAlliance(g, player) == catalog.TechTokenSetSize, 1)
}

func findOccupiedStrongholds(g *engine.Game, player *state.Player) board.Territories {
	occupied := player.OccupiedTerritories()
	if player.Ally != 0 {
		occupied |= g.Player(player.Ally).OccupiedTerritories()
	}
	return occupied & phase.VictoryTerritories(g)
}

// countStrongholdsToWin returns the number of strongholds with which player's side wins this turn. On a last turn without a
// default winner, leading the other sides is enough.
func countStrongholdsToWin(g *engine.Game, player *state.Player) int {
	side := player.Faction.Set().With(player.Ally)
	printedCount := g.StrongholdsNeeded().ForSide(side)
	if g.Turn < g.FinalTurn() {
		return printedCount
	}
	favoured := eval.GetDefaultWinner(g)
	if favoured.Winner != 0 {
		return printedCount
	}
	rivalCount := 0
	for rival := range (g.Seated &^ side).All() {
		rivalCount = max(rivalCount, findOccupiedStrongholds(g, g.Player(rival)).Len())
	}
	return min(printedCount, max(1, rivalCount+calc.ValueIf((side&g.Seated&favoured.TieWinner.Set()) == 0, 1)))
}

// maxTechTokenCountInAlliance returns the larger of the tech token counts of player and its ally.
func maxTechTokenCountInAlliance(g *engine.Game, player *state.Player) int {
	if player.Ally == 0 {
		return player.Tech.Len()
	}
	return max(player.Tech.Len(), g.Player(player.Ally).Tech.Len())
}

// initProgress fills progress for the side of member. For an enemy side it assumes that the bot does not interfere.
func (s *Survey) initProgress(progress *VictoryProgress, member *state.Player) {
	c := s.ctx
	held, missingCount := StrongholdStatus(c.Game, member)
	progress.sideMember = member
	progress.OccupiedStrongholds = held
	progress.unresolvedStrongholds = 0
	progress.requiredStrongholdCount = missingCount + held.Len()
	progress.holdChances = certainHoldChances
	progress.futureCaptureDistribution = eval.StrongholdCountDistribution{}
	progress.futureCaptureDistribution[0] = 1
	if c.IsBeginner { // a beginner assumes that it wins every battle, and ignores other turns
		return
	}
	progress.unresolvedStrongholds = held & s.contestedTerritories
	for f := range c.Game.Alliance(member.Faction).All() {
		player := c.Game.Player(f)
		if s.UnmovedFactions.Has(f) {
			s.addShipAndMoveCaptureChances(progress, player)
		}
		if s.techTokenHolders != 0 && player.Tech.Len() < catalog.TechTokenSetSize {
			if chance := s.estimateTechTokenChance(player, catalog.TechTokenSetSize, 0); chance > 0 {
				progress.futureCaptureDistribution.AddStronghold(chance)
			}
		}
	}
}

var certainHoldChances = [len(eval.Strongholds)]float32{1, 1, 1, 1, 1, 1, 1, 1}

// resolveHoldChances includes the battles in strongholds in progress.holdChances.
func (s *Survey) resolveHoldChances(progress *VictoryProgress, strongholds board.Territories) {
	strongholds, progress.unresolvedStrongholds = strongholds&progress.unresolvedStrongholds, progress.unresolvedStrongholds&^strongholds
	for i, occupied := range &s.territoriesBySeat {
		if enemy := &s.ctx.Game.Players[i]; occupied&strongholds != 0 && enemy != progress.sideMember && enemy.Faction != progress.sideMember.Ally {
			for t := range (occupied & strongholds).All() {
				progress.holdChances[eval.StrongholdIndex[t]] *= s.winChanceAgainst(enemy, s.findDefender(progress, t), t)
			}
		}
	}
}

// HoldChance returns the probability that the bot's side keeps stronghold t, which it occupies.
func (s *Survey) HoldChance(t board.Territory) float32 {
	s.resolveHoldChances(&s.OwnProgress, t.Set())
	return s.OwnProgress.holdChances[eval.StrongholdIndex[t]]
}

// findDefender returns the member of a side that is assumed to fight for stronghold t.
func (s *Survey) findDefender(progress *VictoryProgress, t board.Territory) *state.Player {
	if player := progress.sideMember; player.OccupiedTerritories().Has(t) && (player.Ally > player.Faction || !s.ctx.Game.Occupies(player.Ally, t)) {
		return player
	}
	return s.ctx.Game.Player(progress.sideMember.Ally)
}

// estimateTechTokenChance returns the probability that player has at least minCount tech tokens after its pending battles,
// apart from those against excluded.
func (s *Survey) estimateTechTokenChance(player *state.Player, minCount int, excluded catalog.Faction) float32 {
	g := s.ctx.Game
	wonCounts := eval.StrongholdCountDistribution{1}
	battleTerritories := (player.OccupiedTerritories() & s.contestedTerritories).Without(board.PolarSink)
	for f := range (s.techTokenHolders &^ g.Alliance(player.Faction)).Without(excluded).All() {
		enemy := g.Player(f)
		tokenCount := enemy.Tech.Len()
		for t := range (battleTerritories & enemy.OccupiedTerritories()).All() {
			if tokenCount > 0 {
				wonCounts.AddStronghold(s.winChanceAgainst(enemy, player, t))
				tokenCount--
			}
		}
	}
	return wonCounts.ChanceOfAtLeast(minCount - player.Tech.Len())
}

// getTechSetLossCost returns the cost of losing a battle to enemy, whose set of tech tokens the bot's token may complete.
func (s *Survey) getTechSetLossCost(enemy *state.Player) float32 {
	c := s.ctx
	if c.Player.Tech == 0 || c.IsBeginner {
		return 0
	}
	chance := s.estimateTechTokenChance(enemy, catalog.TechTokenSetSize-1, c.Faction)
	if chance == 0 {
		return 0
	}
	return chance * c.Weights.TechSetLossFactor * calc.Max(0, s.BlockValue(enemy, 0))
}

// addShipAndMoveCaptureChances adds the probabilities that player's coming shipment and move each take a stronghold.
func (s *Survey) addShipAndMoveCaptureChances(progress *VictoryProgress, player *state.Player) {
	c := s.ctx
	captureChance := c.Weights.EnemyShipmentCaptureChance
	if player.Faction == c.Player.Ally {
		captureChance = c.Weights.AllyShipmentCaptureChance
	}
	reserves := float32(c.Game.Reserves(player.Faction).Count())
	progress.futureCaptureDistribution.AddStronghold(captureChance * reserves / (reserves + 4))
	progress.futureCaptureDistribution.AddStronghold(captureChance * (c.Weights.MoveCaptureChanceFactor + calc.ValueIf(player.OccupiedTerritories()&eval.Cities != 0, c.Weights.OrnithopterCaptureFactorBonus)))
}

// winChanceAgainst returns the probability that player defeats enemy in t.
func (s *Survey) winChanceAgainst(enemy, player *state.Player, t board.Territory) float32 {
	c := s.ctx
	advantage := estimateStrength(c, player, t) - estimateStrength(c, enemy, t)
	if player == c.Player {
		return BattleWinChance(c, advantage-s.cachedEnemyAdvantage(enemy))
	}
	return BattleWinChance(c, advantage+s.cachedBattleBonus(player)-s.cachedBattleBonus(enemy))
}

// StrongholdValue returns the value of holding stronghold t if the bot's side leaves those in abandoned.
func (s *Survey) StrongholdValue(t board.Territory, abandoned board.Territories) float32 {
	c := s.ctx
	var others eval.StrongholdCountDistribution
	neededCount := s.OwnProgress.requiredStrongholdCount
	s.computeStrongholdDistribution(&others, &s.OwnProgress, abandoned.With(t))
	if capture := s.likelyCaptures[calc.ValueIf(s.likelyCaptures[0].stronghold == t, 1)]; capture.chance > 0 {
		others.AddStronghold(capture.chance)
	}
	return s.baseStrongholdValue + calc.ValueIf(t == board.Arrakeen || t == board.Carthag, c.Weights.CityBonus) +
		s.winValue*(others.ChanceOfExactly(neededCount-1)+c.Weights.SpareStrongholdFactor*others.ChanceOfAtLeast(neededCount)) +
		c.Weights.NearWinValue*others.ChanceOfExactly(neededCount-2)
}

// BlockValue returns the value of denying stronghold t to the side of enemy.
func (s *Survey) BlockValue(enemy *state.Player, t board.Territory) float32 {
	c := s.ctx
	if c.IsBeginner {
		return 0
	}
	blockWinValue := c.Weights.BlockWinValue
	side := enemy.Faction.Set().With(enemy.Ally)
	if prediction := c.Player.Prediction; prediction.Turn == c.Game.Turn &&
		side.Has(prediction.Faction) { // the Bene Gesserit win if their prediction comes true
		blockWinValue = -blockWinValue
	}
	progress := &s.enemyProgress[c.Game.SeatIndex(side.First())]
	if s.enemiesWithCachedProgress&side == 0 {
		s.enemiesWithCachedProgress |= side
		s.initProgress(progress, enemy)
	}
	var others eval.StrongholdCountDistribution
	s.computeStrongholdDistribution(&others, progress, t.Set())
	otherBlockerCount := (s.UnmovedFactions &^ side).Len()
	winShare := others.ChanceOfExactly(progress.requiredStrongholdCount-1) + c.Weights.BlockSpareStrongholdFactor*others.ChanceOfAtLeast(progress.requiredStrongholdCount)
	discount := 1 + c.Weights.BlockDiscountPerSeat*float32(otherBlockerCount)
	return blockWinValue/discount*winShare + s.getFremenVictoryValue(t) +
		c.Weights.BlockNearWinValue*others.ChanceOfExactly(progress.requiredStrongholdCount-2)
}

// estimateEntryThreat returns how much an enemy side that has yet to move threatens to win by entering a stronghold, from 0 to 1.
func (s *Survey) estimateEntryThreat() (threat float32) {
	c := s.ctx
	for f := range s.UnmovedFactions.Without(c.Player.Ally).All() {
		_, missingCount := StrongholdStatus(c.Game, c.Game.Player(f))
		threat = calc.Max(threat, calc.ValueIf[float32](missingCount <= 1, 0.7)+calc.ValueIf[float32](missingCount <= 2, 0.3))
	}
	return threat
}

// TechTokenValue returns the value of the tech token that the bot would win from enemy in a battle.
func (s *Survey) TechTokenValue(enemy *state.Player) float32 {
	c := s.ctx
	if enemy.Tech == 0 || c.IsBeginner {
		return 0
	}
	value := c.Weights.TechTokenValue * float32(c.Player.Tech.Len()+enemy.Tech.Len())
	if chance := s.estimateTechTokenChance(c.Player, catalog.TechTokenSetSize-1, enemy.Faction); chance > 0 {
		value += chance * c.Weights.TechSetFactor * s.StrongholdValue(0, 0)
	}
	if enemy.Tech.Len() == catalog.TechTokenSetSize {
		value += c.Weights.TechSetFactor * s.BlockValue(enemy, 0)
	}
	return value
}

// captureCandidate is a stronghold that the bot's move may take.
type captureCandidate struct {
	stronghold board.Territory
	chance     float32
}

// EstimateMoveRange returns the number of territories that the forces of f can usually move.
func EstimateMoveRange(g *engine.Game, f catalog.Faction) int {
	return 1 + max(calc.ValueIf(f == catalog.Fremen, 1), calc.ValueIf(phase.HasOrnithopters(g, f), 2))
}

// findLikelyCaptures finds the two strongholds that the bot's move is most likely to take.
func (s *Survey) findLikelyCaptures() {
	c := s.ctx
	g := c.Game
	steps := EstimateMoveRange(g, c.Faction)
	for i := range s.TargetEstimates {
		target := &s.TargetEstimates[i]
		t := target.Location.Territory()
		if !s.VictoryTerritories.Has(t) || s.OwnProgress.OccupiedStrongholds.Has(t) {
			continue
		}
		capture := captureCandidate{stronghold: t}
		for from := range c.Player.Locations.And(eval.ReachableWithin[steps][target.Location]).Minus(g.StormLocations()).All() {
			available := c.Player.Forces[from]
			if count := available.Count() - calc.ValueIf(s.OwnProgress.OccupiedStrongholds.Has(from.Territory()), 1); count > 0 && target.EnemyStrength == 0 {
				capture.chance = c.Weights.OwnMoveCaptureChance
			} else if count > 0 {
				strength := MaxDial(c, c.Faction, TakeTroops(available, count, true), c.Player.Spice/2)
				capture.chance = calc.Max(capture.chance, c.Weights.OwnMoveCaptureChance*BattleWinChance(c, strength-target.EnemyStrength-target.EnemyAdvantage))
			}
		}
		capture.chance = calc.Min(1, capture.chance)
		if capture.chance > s.likelyCaptures[0].chance {
			s.likelyCaptures = [2]captureCandidate{capture, s.likelyCaptures[0]}
		} else if capture.chance > s.likelyCaptures[1].chance {
			s.likelyCaptures[1] = capture
		}
	}
}

// AddOwnMoveToStrongholdValues raises the strongholds' values by what the bot's move may add to its shipment.
func (s *Survey) AddOwnMoveToStrongholdValues() {
	s.findLikelyCaptures()
	if s.likelyCaptures[0].chance == 0 {
		return
	}
	for i := range s.TargetEstimates {
		if target := &s.TargetEstimates[i]; s.VictoryTerritories.Has(target.Location.Territory()) {
			target.HoldValue = s.StrongholdValue(target.Location.Territory(), 0)
			target.OwnTroopsValue = s.TroopValue(target, target.OwnTroops, s.ctx.Player.Spice)
		}
	}
}
