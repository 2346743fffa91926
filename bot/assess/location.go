package assess

import (
	"math"

	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// LocationEstimate holds what the bot needs to value forces at one location.
type LocationEstimate struct {
	Location       board.Location
	OwnTroops      state.Troops
	HoldValue      float32 // for holding it at the end of the turn
	BlockValue     float32 // for defeating the enemies there
	BoardSpice     float32
	EnemyStrength  float32 // 0 if there would be no battle
	EnemyAdvantage float32 // from leaders, cards and abilities, relative to the bot's
	DeathChance    float32 // the probability that forces left there die without a battle
	OwnTroopsValue float32 // the value of OwnTroops there

	techSetLossCost float32 // added to the cost of losing the battle
	mobilityValue   float32 // of each surviving force
	partnerStrength float32 // of an ally that shares the territory
}

// deathChanceAt returns the probability that the bot's forces at location die without a battle.
func (s *Survey) deathChanceAt(location board.Location) (chance float32) {
	c := s.ctx
	switch t := location.Territory(); {
	case s.AllyBlockedTerritories.Has(t) && !s.AllyExitTerritories.Has(t):
		return 1
	case s.LikelyStormLocations.Has(location):
		chance = 0.9
	case s.PossibleStormLocations.Has(location):
		distance := (location.Sector() - c.Game.StormSector + board.NumSectors) % board.NumSectors
		chance = calc.Min(0.9, calc.Max(c.Weights.SandDeathChance, c.Weights.StormDeathFactor*float32(s.stormForecast[distance])/100))
	case t.Terrain() == board.Sand:
		chance = calc.Max(c.Weights.SandDeathChance, calc.ValueIf[float32](s.nextWormTerritories.Has(t), 0.9))
	}
	if s.wormTerritories.Has(location.Territory()) {
		chance += (1 - chance) * c.Weights.WormDeathChance
	}
	return chance * (1 - calc.ValueIf[float32](c.Faction == catalog.Fremen, 0.7))
}

// IdleForceValue returns the value of one force that waits at location, without a battle, a stronghold or spice.
func (s *Survey) IdleForceValue(location board.Location) float32 {
	deathChance := s.deathChanceAt(location)
	return s.getMobilityValue(location)*(1-deathChance) - s.forceValue*deathChance
}

// getMobilityValue returns the value of a force at location for the strongholds that it can attack from there.
func (s *Survey) getMobilityValue(location board.Location) float32 {
	return calc.ValueIf(s.attackOrigins.Has(location), s.ctx.Weights.MobilityValue)
}

// EstimateLocation fills estimate, which must be zero, for location. It requires a call of Update.
func (s *Survey) EstimateLocation(estimate *LocationEstimate, location board.Location) {
	c := s.ctx
	g := c.Game
	t := location.Territory()
	estimate.Location = location
	estimate.BoardSpice = float32(g.Spice[location]) + calc.ValueIf[float32](s.faceDownDiscoveryLocations.Has(location), eval.FaceDownDiscoveryValue)
	estimate.DeathChance = s.deathChanceAt(location)
	if c.Player.OccupiedTerritories().Has(t) {
		estimate.OwnTroops = c.Player.Forces[location]
		if c.Player.NoFieldAt == location {
			estimate.OwnTroops.Forces += c.EstimateNoFieldForceCount(c.Player)
		}
	}
	isStronghold := s.VictoryTerritories.Has(t)
	if isStronghold && estimate.DeathChance < 1 {
		estimate.HoldValue = s.StrongholdValue(t, 0)
	} else if t.Terrain() == board.DiscoverySite && estimate.DeathChance < 1 {
		estimate.HoldValue = c.Weights.DiscoverySiteValue
	}
	if s.coOccupiableTerritories.Has(t) { // the bot's side already holds it
		estimate.HoldValue *= c.Weights.CoOccupiedFactor
		estimate.BoardSpice = 0
		estimate.partnerStrength = c.Weights.PartnerStrengthFactor * estimateStrength(c, g.Player(c.Player.Ally), t)
		if isStronghold {
			otherCount := float32(s.sharedStrongholds.Without(t).Len())
			estimate.HoldValue += c.Weights.SharedStrongholdValue * otherCount * otherCount
		}
	}
	if s.EnemyTerritories.Has(t) && t != board.PolarSink {
		for i, occupied := range &s.territoriesBySeat {
			if player := &g.Players[i]; occupied.Has(t) && !c.IsFriendly(player.Faction) {
				s.addEnemyToEstimate(estimate, player)
			}
		}
	}
	if isStronghold && estimate.HoldValue > 0 && estimate.EnemyStrength == 0 {
		estimate.HoldValue += s.entryThreatValue
	}
	estimate.mobilityValue = s.getMobilityValue(location)
	if estimate.OwnTroops.Count() > 0 {
		estimate.OwnTroopsValue = s.TroopValue(estimate, estimate.OwnTroops, c.Player.Spice)
	}
}

// addEnemyToEstimate adds the forces of enemy to estimate.
func (s *Survey) addEnemyToEstimate(estimate *LocationEstimate, enemy *state.Player) {
	t := estimate.Location.Territory()
	strength := calc.Max(0.1, estimateStrength(s.ctx, enemy, t))
	if strength > estimate.EnemyStrength {
		estimate.EnemyAdvantage = s.cachedEnemyAdvantage(enemy)
		if s.UnmovedFactions.Has(enemy.Faction) && s.VictoryTerritories.Has(t) {
			estimate.EnemyAdvantage += s.ctx.Weights.EnemyReinforcementFactor * float32(min(8, s.ctx.Game.Reserves(enemy.Faction).Count()))
		}
	}
	estimate.EnemyStrength = calc.Max(estimate.EnemyStrength, strength) +
		calc.Min(estimate.EnemyStrength, strength)/3 + calc.ValueIf[float32](estimate.EnemyStrength > 0, 2)
	estimate.techSetLossCost += s.getTechSetLossCost(enemy)
	estimate.BlockValue += s.ctx.Weights.EnemyStrengthValue*strength + s.TechTokenValue(enemy)
	if s.VictoryTerritories.Has(t) {
		estimate.BlockValue += s.BlockValue(enemy, t)
	}
}

// TroopValue returns the value of ending the turn with troops at a location, and spice to support them.
func (s *Survey) TroopValue(estimate *LocationEstimate, troops state.Troops, spice int) float32 {
	return s.troopValueWithLossCost(estimate, troops, spice, s.forceValue)
}

// GainUpperBound returns an upper bound of the value that any subset of added can add at a location. Losses aside, more
// forces are always better, unless the bot prefers to lose there. A bound below threshold may be loose.
func (s *Survey) GainUpperBound(estimate *LocationEstimate, added state.Troops, threshold float32) float32 {
	c := s.ctx
	const roundingMargin = 0.01
	if estimate.BlockValue < 0 || c.NoiseAmplitude > 0 {
		return math.MaxFloat32
	}
	looseBound := estimate.HoldValue + estimate.BlockValue + c.Weights.BattleWinValue +
		s.valuePerBoardSpice*estimate.BoardSpice + estimate.mobilityValue*float32(estimate.OwnTroops.Count()+added.Count()) - estimate.OwnTroopsValue + roundingMargin
	if looseBound < threshold {
		return looseBound
	}
	return s.troopValueWithLossCost(estimate, estimate.OwnTroops.Add(added), c.Player.Spice, 0) - estimate.OwnTroopsValue + roundingMargin
}

// troopValueWithLossCost is TroopValue with a cost of forceCost for each force lost.
func (s *Survey) troopValueWithLossCost(estimate *LocationEstimate, troops state.Troops, spice int, forceCost float32) float32 {
	c := s.ctx
	if troops.Count() == 0 {
		return 0
	}
	count := float32(troops.Count())
	if estimate.DeathChance == 1 { // forces that stay beside an ally leave the board (PIT-47)
		return -calc.ValueIf(s.AllyConflictIsFatal, c.Weights.WinValue) - forceCost*count
	}
	holdChance := float32(1)
	survivors := count
	strength := MaxDial(c, c.Faction, troops, spice) + estimate.partnerStrength
	var cost float32
	if estimate.EnemyStrength > 0 {
		holdChance = BattleWinChance(c, strength-estimate.EnemyStrength-estimate.EnemyAdvantage)
		survivors = calc.Max(1, count-(estimate.EnemyStrength+calc.Max(0, estimate.EnemyAdvantage))*c.Weights.LossesPerEnemyStrength)
		cost = (s.battleLossCost+estimate.techSetLossCost)*(1-holdChance) - c.Weights.BattleWinValue*holdChance
	}
	blockValue := holdChance * estimate.BlockValue
	if estimate.HoldValue > 0 { // small garrisons invite attack, this turn and the next
		holdChance *= calc.Max(0, 1-s.garrisonRisk/(strength+c.Weights.GarrisonStrengthBonus))
	}
	holdValue := estimate.HoldValue
	if estimate.BoardSpice > 0 {
		holdChance *= calc.Max(0, 1-s.harvestRisk/(strength+1))
		holdValue += s.valuePerBoardSpice * calc.Min(estimate.BoardSpice, s.collectionRate*survivors)
	}
	losses := count - survivors*(1-estimate.DeathChance)
	if estimate.EnemyStrength > 0 {
		losses = count - holdChance*(count-losses)
	}
	return holdChance*holdValue + blockValue + estimate.mobilityValue*(count-losses) - forceCost*losses - cost
}
