package eval

import (
	"math/bits"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
)

// isOrAlliedWith reports whether f is this faction or its ally.
func (p *PlayerState) isOrAlliedWith(f catalog.Faction) bool { return p.Faction == f || p.Ally == f }

// killChance returns the probability that this faction's weapon kills opponent's leader.
func (p *PlayerState) killChance(opponent *PlayerState) float32 {
	if p.LeaderCount == 0 {
		return 0
	}
	return 1 - (1-p.ProjectileChance*(1-0.72*opponent.ShieldChance))*(1-p.PoisonChance*(1-0.72*opponent.SnooperChance))*(1-0.7*p.OtherWeaponChance)
}

// battleBonus returns the strength that this faction's leaders, cards and abilities add against opponent.
// Its coefficients were fitted to the results of battles in self-play.
func (p *PlayerState) battleBonus(opponent *PlayerState) float32 {
	return (0.6*p.BestLeaderStrength+0.45*p.SecondLeaderStrength+2*indicator(p.hasKwisatzHaderach))*(1-opponent.killChance(p)) +
		0.6*p.killChance(opponent) + 0.25*p.LeaderCount - 1.6*indicator(p.LeaderCount == 0) + min(1, p.KaramaCount) +
		1.4*indicator(p.isOrAlliedWith(catalog.Atreides)) + 2*indicator(p.isOrAlliedWith(catalog.BeneGesserit)) +
		0.8*indicator(p.Faction == catalog.Fremen || p.Faction == catalog.Ixians)
}

// battleWinChance converts an advantage in strength to the probability of winning a battle. Since a side saves forces
// by dialing low, no advantage makes it certain.
func battleWinChance(advantage float32) float32 {
	return 0.5 + 0.45*advantage/clampedSqrt(advantage*advantage+28)
}

// seatAnalysis is one faction's military situation. Its arrays are indexed like Strongholds.
type seatAnalysis struct {
	holdChances, garrisonStrengths [len(Strongholds)]float32
	// The probabilities of taking each stronghold with the next shipment, the next move, and the better of the two.
	shipCaptureChances, moveCaptureChances, captureChances strongholdChances

	shippableStrength, movableStrength float32
	enemyTerritories                   board.Territories
	techSetChance                      float32 // the probability of holding every tech token after the battles
	forcesInBattle                     float32
	traitorChances                     [state.MaxSeats]float32 // by the opponent's seat index, with those of a Harkonnen ally
}

// militaryAnalysis holds the intermediate results from which the features of a position are computed.
type militaryAnalysis struct {
	Position
	seats             [state.MaxSeats]seatAnalysis
	occupantSeatMasks [len(Strongholds)]uint16 // a bit for each seat index
	// advantageBySeatPair caches the difference in battleBonus of each pair of seats. It is valid for cachedResources.
	advantageBySeatPair [state.MaxSeats][state.MaxSeats]float32
	cachedResources     [state.MaxSeats]BattleResources
}

func (a *militaryAnalysis) reset(position *Position) {
	a.Position = *position
	clear(a.seats[:position.seatCount])
	clear(a.occupantSeatMasks[:])
	for i := range position.seatCount {
		player := &position.Players[i]
		seatInfo := &a.seats[i]
		hasChanged := a.cachedResources[i] != player.BattleResources
		for j := range position.seatCount {
			opponent := &position.Players[j]
			if !player.isOrAlliedWith(opponent.Faction) {
				seatInfo.enemyTerritories |= opponent.OccupiedTerritories().Without(board.PolarSink)
			}
			if hasChanged {
				a.advantageBySeatPair[i][j] = player.battleBonus(opponent) - opponent.battleBonus(player)
				a.advantageBySeatPair[j][i] = -a.advantageBySeatPair[i][j]
			}
		}
		a.cachedResources[i] = player.BattleResources
		seatInfo.traitorChances = player.TraitorCallChanceBySeat
		if player.Ally == catalog.Harkonnen {
			for j, chance := range &position.Player(player.Ally).TraitorCallChanceBySeat {
				seatInfo.traitorChances[j] += (1 - seatInfo.traitorChances[j]) * chance
			}
		}
		for t := range (player.OccupiedTerritories() & seatInfo.enemyTerritories).All() {
			seatInfo.forcesInBattle += float32(player.troopsIn(t).Count())
		}
	}
}

// battleStrength returns a seat's strength in a battle in t, with its spice shared among all its battles.
func (a *militaryAnalysis) battleStrength(seat int, t board.Territory) float32 {
	player := &a.Players[seat]
	troops := player.troopsIn(t)
	return MaxDial(&player.strengthCost, troops, player.Spice*clampedSqrt(float32(troops.Count())/max(1, a.seats[seat].forcesInBattle)))
}

// getTraitorChance returns the probability that one seat wins a battle against another by calling a traitor.
func (a *militaryAnalysis) getTraitorChance(seat, opposingSeat int) float32 {
	return a.seats[seat].traitorChances[opposingSeat]
}

// estimateWinChance returns the probability that one seat beats another, with an advantage in strength or a traitor.
func (a *militaryAnalysis) estimateWinChance(seat, opposingSeat int, advantage float32) float32 {
	traitorChance := a.getTraitorChance(seat, opposingSeat)
	return (traitorChance + (1-traitorChance)*battleWinChance(advantage)) * (1 - a.getTraitorChance(opposingSeat, seat))
}

// estimateBattles returns a seat's probability of winning all its battles in t, the strength that it must dial, and the
// tech tokens that it would take.
func (a *militaryAnalysis) estimateBattles(seat int, t board.Territory) (winChance, dial float32, tokensWon int) {
	player := &a.Players[seat]
	strength := a.battleStrength(seat, t)
	winChance = 1
	for j := range a.seatCount {
		if opponent := &a.Players[j]; opponent.OccupiedTerritories().Has(t) && !player.isOrAlliedWith(opponent.Faction) {
			rawStrength := a.battleStrength(j, t)
			opposingStrength := rawStrength - a.advantageBySeatPair[seat][j]
			winChance *= a.estimateWinChance(seat, j, strength-opposingStrength)
			dial += (1 - a.getTraitorChance(seat, j)) * max(0, 0.35*(opposingStrength+rawStrength)+0.6)
			tokensWon += min(1, opponent.TechTokenCount)
		}
	}
	return winChance, min(dial, 0.75*strength), tokensWon
}

// computeCaptureChances computes a seat's probability of taking each stronghold with a shipment and with a move.
func (a *militaryAnalysis) computeCaptureChances(seat int) {
	player := &a.Players[seat]
	seatInfo := &a.seats[seat]
	seatInfo.shippableStrength = a.shippableStrength(player)
	movable := a.movableStrengths(player)
	for strongholdIndex, city := range Strongholds[:2] { // half of a shipment to an empty city can move on by ornithopter
		if a.occupantSeatMasks[strongholdIndex] == 0 && a.strongholdEntryLocations[strongholdIndex] != 0 &&
			seatInfo.shippableStrength >= 1 && player.Faction != catalog.Fremen {
			a.raiseStrengthsInRange(&movable, city.Location(), 3, seatInfo.shippableStrength/2, city)
		}
	}
	var allyMask uint16
	for j := range a.seatCount {
		if a.Players[j].Faction == player.Ally {
			allyMask = 1 << j
		}
	}
	for strongholdIndex, t := range Strongholds {
		otherOccupants := a.occupantSeatMasks[strongholdIndex] &^ (1 << seat)
		if a.strongholdEntryLocations[strongholdIndex] == 0 || otherOccupants&allyMask != 0 || otherOccupants&(otherOccupants-1) != 0 {
			continue
		}
		seatInfo.shipCaptureChances[strongholdIndex] = indicator(seatInfo.shippableStrength > 0 && canShipTo(player, t))
		seatInfo.moveCaptureChances[strongholdIndex] = indicator(movable[strongholdIndex] > 0)
		if otherOccupants != 0 {
			j := bits.TrailingZeros16(otherOccupants)
			advantage := seatInfo.garrisonStrengths[strongholdIndex] + a.advantageBySeatPair[seat][j] - a.seats[j].garrisonStrengths[strongholdIndex]
			seatInfo.shipCaptureChances[strongholdIndex] *= a.estimateWinChance(seat, j, advantage+seatInfo.shippableStrength)
			seatInfo.moveCaptureChances[strongholdIndex] *= a.estimateWinChance(seat, j, advantage+movable[strongholdIndex])
		}
		seatInfo.captureChances[strongholdIndex] = maxNonNegative(seatInfo.shipCaptureChances[strongholdIndex], seatInfo.moveCaptureChances[strongholdIndex])
		seatInfo.movableStrength = maxNonNegative(seatInfo.movableStrength, movable[strongholdIndex])
	}
}

// canShipTo reports whether player's reserves can reach stronghold t in one turn.
func canShipTo(player *PlayerState, t board.Territory) bool {
	if t == board.HiddenMobileStronghold {
		return player.Faction == catalog.Ixians
	}
	return player.Faction != catalog.Fremen || player.Ally == catalog.Guild || t != board.TueksSietch
}

// shippableStrength returns the strength that player can ship to a stronghold and support there.
func (a *militaryAnalysis) shippableStrength(player *PlayerState) float32 {
	availableSpice := player.Spice
	pricePerForce := float32(1)
	if player.Ally != 0 {
		availableSpice += max(0, a.Player(player.Ally).Spice-8)
	}
	count := float32(player.Reserves.Count())
	switch {
	case player.Faction == catalog.Fremen:
		pricePerForce = 0
	case player.isOrAlliedWith(catalog.Guild) || player.KaramaCount >= 1:
		pricePerForce = 0.5
		count = min(count, 2*availableSpice)
	case player.Faction == catalog.Richese && 1 <= availableSpice && availableSpice < 6:
		pricePerForce = 0.25
		count = min(count, 4)
	default:
		count = min(count, availableSpice)
	}
	elite := min(int8(count), player.Reserves.Elite)
	return MaxDial(&player.strengthCost, state.Troops{Forces: int8(count) - elite, Elite: elite}, min(player.Spice, availableSpice-count*pricePerForce))
}

// movableStrengths returns the most strength that player can move to each stronghold without vacating another.
func (a *militaryAnalysis) movableStrengths(player *PlayerState) (strengths [len(Strongholds)]float32) {
	for location := range player.locations.All() {
		t := location.Territory()
		troops := player.troopsByLocation[location]
		steps := 1
		switch {
		case player.AdvisorTerritories.Has(t):
		case player.OccupiedTerritories()&Cities != 0:
			steps = 3
		case player.Faction == catalog.Fremen || player.Faction == catalog.Ixians && troops.Elite > 0:
			steps = 2
		}
		if strongholdIndex := StrongholdIndex[t]; a.victoryTerritories.Has(t) && !player.AdvisorTerritories.Has(t) {
			troops.Forces--
			if troops.Count() == 0 || a.strongholdEntryLocations[strongholdIndex] == 0 {
				continue
			}
			if strongholdIndex >= printedStrongholdCount {
				location = a.strongholdEntryLocations[strongholdIndex]
				steps--
			}
		}
		if player.AdvisorTerritories.Has(t) { // advisors can flip to fighters without moving
			t = 0
		}
		a.raiseStrengthsInRange(&strengths, location, steps, MaxDial(&player.strengthCost, troops, player.Spice/2), t)
	}
	return strengths
}

// raiseStrengthsInRange raises strengths to at least strength for each stronghold within steps of from, except excluded.
func (a *militaryAnalysis) raiseStrengthsInRange(strengths *[len(Strongholds)]float32, from board.Location, steps int, strength float32, excluded board.Territory) {
	inRangeMask := reachableStrongholdMasks[steps][from]
	for strongholdIndex := printedStrongholdCount; strongholdIndex < len(Strongholds); strongholdIndex++ {
		if a.strongholdEntryLocations[strongholdIndex] != 0 && ReachableWithin[max(0, steps-1)][from].Has(a.strongholdEntryLocations[strongholdIndex]) {
			inRangeMask |= 1 << strongholdIndex
		}
	}
	for ; inRangeMask != 0; inRangeMask &= inRangeMask - 1 {
		if strongholdIndex := bits.TrailingZeros8(inRangeMask); Strongholds[strongholdIndex] != excluded {
			strengths[strongholdIndex] = maxNonNegative(strengths[strongholdIndex], strength)
		}
	}
}

// printedStrongholdCount is the number of Strongholds on the printed board. The rest are inside other territories.
const printedStrongholdCount = 6

// reachableStrongholdMasks is ReachableWithin for the printed strongholds, as bit masks.
var reachableStrongholdMasks = func() (masks [len(ReachableWithin)][board.NumLocations]uint8) {
	for steps := range masks {
		for location := range masks[steps] {
			for strongholdIndex, t := range Strongholds[:printedStrongholdCount] {
				if ReachableWithin[steps][location].Intersects(t.Locations()) {
					masks[steps][location] |= 1 << strongholdIndex
				}
			}
		}
	}
	return masks
}()
