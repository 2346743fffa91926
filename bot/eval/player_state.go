package eval

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/state"
)

// PlayerState is one faction's part of a Position.
type PlayerState struct {
	BattleResources
	Spice              float32
	Reserves           state.Troops
	DeadTroops         state.Troops
	TechTokenCount     int
	AdvisorTerritories board.Territories
	// TraitorCallChanceBySeat holds, by the opponent's seat index, the probability of calling a traitor in a battle.
	TraitorCallChanceBySeat [state.MaxSeats]float32

	strengthCost                                            battle.StrengthCostQuery
	troopsByLocation                                        [board.NumLocations]state.Troops
	locations                                               board.Locations
	territories                                             board.Territories
	turnOrder                                               int // higher if it moves later this turn
	highThresholdReserveCount                               int // the reserves that keep its homeworld at its high threshold
	handLimit                                               float32
	nextTurnOrder                                           float32 // expected, from 0 for first to 1 for last
	movesLastNextTurnChance                                 float32
	freeRevivalCount, placedTokenCount, strongholdCardCount float32
	hasSpecialKarama, hasNexusCard                          bool
	homeworldIncome                                         float32 // from the homeworlds that it occupies
}

// BattleResources is what a faction brings to a battle besides forces.
type BattleResources struct {
	Faction, Ally      catalog.Faction
	hasKwisatzHaderach bool

	BestLeaderStrength, SecondLeaderStrength, LeaderCount float32

	// The probabilities of holding each kind of card.
	ProjectileChance, PoisonChance, OtherWeaponChance float32
	ShieldChance, SnooperChance                       float32

	// Expected numbers of cards.
	KaramaCount, WorthlessCount, HandSize float32
}

// copyPlayer sets p, which must be zero, to player with nothing hidden.
func (p *PlayerState) copyPlayer(g *engine.Game, player *state.Player) {
	p.Faction = player.Faction
	p.Ally = player.Ally
	p.Spice = float32(player.Spice)
	p.AdvisorTerritories = player.AdvisorTerritories
	p.Reserves = g.Reserves(player.Faction)
	p.DeadTroops = g.Tanks(player.Faction)
	p.strengthCost = battle.GetStrengthCost(g, player.Faction)
	p.troopsByLocation = player.Forces
	p.locations = player.Locations.And(g.PlanetLocations())
	p.territories = board.TerritoriesOf(p.locations)
	p.TechTokenCount = player.Tech.Len()
	p.handLimit = float32(g.SheetNumbers(player.Faction).HandLimit)
	p.freeRevivalCount = float32(g.SheetNumbers(player.Faction).FreeRevivals)
	p.hasKwisatzHaderach = player.Faction == catalog.Atreides && player.BattleLosses >= faction.KwisatzLossThreshold
	p.hasSpecialKarama = !player.SpecialKaramaUsed
	p.hasNexusCard = player.NexusCard != 0
	p.strongholdCardCount = float32(player.StrongholdCards.Len())
	p.turnOrder = getTurnOrder(g, player, g.StormSector)
	p.highThresholdReserveCount = catalog.HomeworldCardOf(player.Faction.Sheet().Homeworld).HighThreshold
	p.SetLeaders(g.Edition(), player.Leaders)
	p.SetHand(player.Hand, 0, catalog.Cards{})
	for _, tokens := range [...][]state.TokenPosition{player.AmbassadorPositions[:], player.TerrorPositions[:]} {
		for _, token := range tokens {
			p.placedTokenCount += indicator(token.Territory != 0)
		}
	}
	for world := range (player.Territories & board.Homeworld.Territories()).All() {
		if worldCard := catalog.HomeworldCardOf(world); worldCard.Native != player.Faction {
			p.homeworldIncome += float32(worldCard.OccupierSpice)
		}
	}
}

// getTurnOrder returns a number that is higher the later player moves, with the storm in stormSector.
func getTurnOrder(g *engine.Game, player *state.Player, stormSector int) int {
	if player.Faction == catalog.Guild && g.UsesAdvancedPart(catalog.TurnOrderPart) {
		return board.NumSectors + 1
	}
	return 1 + (player.Seat-stormSector-1+board.NumSectors)%board.NumSectors
}

// SetLeaders sets the leader count and the two highest strengths.
func (r *BattleResources) SetLeaders(edition *catalog.Edition, leaders catalog.Leaders) {
	r.BestLeaderStrength = 0
	r.SecondLeaderStrength = 0
	r.LeaderCount = float32(leaders.Len())
	for leader := range leaders.All() {
		strength := float32(edition.StrengthOf(leader))
		r.BestLeaderStrength, r.SecondLeaderStrength = max(r.BestLeaderStrength, strength), max(r.SecondLeaderStrength, min(r.BestLeaderStrength, strength))
	}
}

var otherWeapons = catalog.Weapon.Cards().AndNot(ProjectileWeapons).AndNot(PoisonWeapons)

// SetHand sets the hand to known plus unknownCount cards drawn from pool.
func (r *BattleResources) SetHand(known catalog.Cards, unknownCount int, pool catalog.Cards) {
	poolFraction := func(kind catalog.Cards) float32 {
		return float32(kind.And(pool).Len()) / float32(max(1, pool.Len()))
	}
	holdChance := func(kind catalog.Cards) float32 {
		noneChance := indicator(!known.Intersects(kind))
		for range unknownCount {
			noneChance *= 1 - poolFraction(kind)
		}
		return 1 - noneChance
	}
	expectedCount := func(kind catalog.Cards) float32 {
		return float32(known.And(kind).Len()) + float32(unknownCount)*poolFraction(kind)
	}
	r.ProjectileChance = holdChance(ProjectileWeapons)
	r.PoisonChance = holdChance(PoisonWeapons)
	r.OtherWeaponChance = holdChance(otherWeapons)
	r.ShieldChance = holdChance(ProjectileDefenses)
	r.SnooperChance = holdChance(PoisonDefenses)
	r.KaramaCount = expectedCount(catalog.Karama.Copies())
	r.WorthlessCount = expectedCount(catalog.Worthless.Cards())
	r.HandSize = float32(known.Len() + unknownCount)
}

// Locations returns the locations where the faction has forces.
func (p *PlayerState) Locations() board.Locations { return p.locations }

// TroopsAt returns the faction's forces at location.
func (p *PlayerState) TroopsAt(location board.Location) state.Troops {
	return p.troopsByLocation[location]
}

// OccupiedTerritories returns the territories where the faction has forces other than advisors.
func (p *PlayerState) OccupiedTerritories() board.Territories {
	return p.territories &^ p.AdvisorTerritories
}

// MoveTroops moves troops between two locations. Location 0 is the reserves.
func (p *PlayerState) MoveTroops(from, to board.Location, troops state.Troops) {
	p.addTroops(from, state.Troops{}.Sub(troops))
	p.addTroops(to, troops)
}

func (p *PlayerState) addTroops(location board.Location, troops state.Troops) {
	switch territory := location.Territory(); {
	case location == board.Tanks:
		p.DeadTroops = p.DeadTroops.Add(troops)
	case territory == 0 || territory.Terrain() == board.Homeworld:
		p.Reserves = p.Reserves.Add(troops)
	case p.troopsByLocation[location].Count()+troops.Count() > 0:
		p.troopsByLocation[location] = p.troopsByLocation[location].Add(troops)
		p.locations = p.locations.With(location)
		p.territories = p.territories.With(territory)
	default:
		p.troopsByLocation[location] = state.Troops{}
		p.locations = p.locations.Without(location)
		if !p.locations.Intersects(territory.Locations()) {
			p.territories = p.territories.Without(territory)
			p.AdvisorTerritories = p.AdvisorTerritories.Without(territory)
		}
	}
}

// KillForces moves up to count forces in t to the Tanks, ordinary ones first.
func (p *PlayerState) KillForces(t board.Territory, count int) {
	for location := range p.locations.And(t.Locations()).All() {
		lost := state.Troops{Forces: min(int8(count), p.troopsByLocation[location].Forces)}
		lost.Elite = min(int8(count)-lost.Forces, p.troopsByLocation[location].Elite)
		p.MoveTroops(location, board.Tanks, lost)
		count -= lost.Count()
	}
}

func (p *PlayerState) troopsIn(t board.Territory) (sum state.Troops) {
	for location := range p.locations.And(t.Locations()).All() {
		sum = sum.Add(p.troopsByLocation[location])
	}
	return sum
}
