package partner

import (
	"fmt"
	"math"
	"slices"

	"arrakis/bot"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

// An agreement is clearly worse if its loss in the chance of winning, less one standard error, exceeds both minimums.
const (
	assessmentWorldCount = 16
	minAbsoluteLoss      = 0.025
	minRelativeLoss      = 0.12
	// breakingLossFactor multiplies both minimums for an agreement that is already made.
	breakingLossFactor = 2.5
	// anyLossAcceptedFactor raises the minimum to 1, which no loss exceeds.
	anyLossAcceptedFactor = 1 / minAbsoluteLoss
)

// assessment compares a bot's turn with and without one more agreement, in the same worlds.
type assessment struct {
	game                *engine.Game // the real one; read only its public state
	faction             catalog.Faction
	agreement           Agreement
	hasEarlierTerritory bool // there are other agreements about territories

	// playoutsWith and playoutsWithout have one element for each world in which the agreement could be met.
	playoutsWith, playoutsWithout []playout
	maxFighterCount               int
}

// assessAgreement plays the bot's turn under earlier alone, and under earlier and agreement.
func assessAgreement(g *engine.Game, earlier agreementSet, agreement Agreement) *assessment {
	a := &assessment{game: g, faction: earlier.faction, agreement: agreement}
	a.hasEarlierTerritory = slices.ContainsFunc(earlier.agreements, func(other Agreement) bool { return other.Kind.hasTerritory() })
	playWith, playWithout := newPlayoutFunc(earlier.withAgreement(agreement)), newPlayoutFunc(earlier)
	for seed := range uint64(assessmentWorldCount) {
		world := sampleDisclosedWorld(g, a.faction, seed)
		with := playWith(world.Clone(), seed)
		a.maxFighterCount = max(a.maxFighterCount, with.maxFighterCount)
		if with.game == nil {
			continue
		}
		if without := playWithout(world, seed); without.game != nil {
			a.playoutsWith, a.playoutsWithout = append(a.playoutsWith, with), append(a.playoutsWithout, without)
		}
	}
	return a
}

// newPlayoutFunc returns a function that plays a world under agreements. Spice that they promise is handed over at once,
// since the ally may spend all of it.
func newPlayoutFunc(agreements agreementSet) func(world *engine.Game, seed uint64) playout {
	f := agreements.faction
	fundedAmount := 0
	remaining := agreementSet{faction: f}
	for _, agreement := range agreements.agreements {
		if agreement.Kind.isFunding() {
			fundedAmount += agreement.Amount
		} else {
			remaining = remaining.withAgreement(agreement)
		}
	}
	simulator := newSimulator(bot.Medium, remaining)
	return func(world *engine.Game, seed uint64) playout {
		amount := min(fundedAmount, getMaxPledge(world, f))
		world.Player(f).Pledge = max(0, world.Player(f).Pledge-amount)
		world.TransferSpice(f, world.Ally(f), amount)
		return simulator.findBestTurn(world, seed)
	}
}

// getMaxPledge returns the spice of f that backs no bid or shipment of its own.
func getMaxPledge(g *engine.Game, f catalog.Faction) int {
	return g.Player(f).Pledge + g.SpendableSpice(f)
}

// findObjection returns the bot's reason against the agreement, or "" if it has none. lossFactor multiplies the loss
// that counts as clearly worse.
func (a *assessment) findObjection(lossFactor float64) string {
	if len(a.playoutsWith) < assessmentWorldCount/4 {
		return a.explainInfeasibility()
	}
	var sumWith, sumWithout, sumOfSquaredLosses float64
	for i := range a.playoutsWith {
		with, without := float64(a.playoutsWith[i].score), float64(a.playoutsWithout[i].score)
		sumWith += with
		sumWithout += without
		sumOfSquaredLosses += (without - with) * (without - with)
	}
	count := float64(len(a.playoutsWith))
	meanWith, meanWithout := sumWith/count, sumWithout/count
	meanLoss := meanWithout - meanWith
	standardError := math.Sqrt(max(0, sumOfSquaredLosses/count-meanLoss*meanLoss) / count)
	if meanLoss-standardError <= lossFactor*max(minAbsoluteLoss, minRelativeLoss*meanWithout) {
		return ""
	}
	return fmt.Sprintf("%s I put our chance of winning at %.0f%% that way, and %.0f%% otherwise.", a.explainLoss(), 100*meanWith, 100*meanWithout)
}

// explainInfeasibility returns why the bot cannot meet an agreement about a territory.
func (a *assessment) explainInfeasibility() string {
	g, territory := a.game, a.agreement.Territory
	name := g.Edition().TerritoryName(territory)
	isInStorm := g.Phase > catalog.Storm && territory.Locations().Minus(g.StormLocations()).IsEmpty()
	switch {
	case isInStorm:
		return "The storm covers " + name + "."
	case a.agreement.Kind.needsForces() && g.AllyBlockedTerritories(a.faction).Has(territory):
		return "Your forces are in " + name + ", and we cannot share it."
	case a.agreement.Kind.needsForces() && g.OccupancyBlockedStrongholds(a.faction).Has(territory):
		return "Two other factions already occupy " + name + "."
	case a.hasEarlierTerritory && (a.agreement.Kind == Leave || a.maxFighterCount == 0):
		return "I cannot do that as well as what we have agreed."
	case a.agreement.Kind == Leave:
		return "I cannot get all my forces out of " + name + " in one move."
	case a.maxFighterCount == 0:
		return "I see no way to get forces to " + name + " this turn."
	case a.maxFighterCount < a.agreement.Amount:
		return fmt.Sprintf("I can have at most %s in %s, not %d.", formatForceCount(a.maxFighterCount), name, a.agreement.Amount)
	}
	return "I do not expect to get that many forces to " + name + " when my turn comes."
}

// explainLoss returns the main difference that the agreement makes in the playouts.
func (a *assessment) explainLoss() string {
	g := a.game
	lost := a.findLostStronghold()
	defender, defenderCount := findLargestEnemy(g, a.faction, a.agreement.Territory)
	switch {
	case lost != 0 && g.Occupants(lost)&g.Alliance(a.faction) != 0:
		return "It would cost us " + g.Edition().TerritoryName(lost) + "."
	case lost != 0:
		return "It would keep us out of " + g.Edition().TerritoryName(lost) + "."
	case a.agreement.Kind.isFunding():
		return "I need that spice myself."
	case a.agreement.Kind == PassLot:
		return "This card is too good to let go."
	case a.agreement.Kind.needsForces() && defender != 0:
		return fmt.Sprintf("A battle against the %s of the %s would cost too much.", formatForceCount(defenderCount), defender.Sheet().Name)
	}
	return "Those forces are better placed otherwise."
}

// findLostStronghold returns the stronghold that the agreement most often keeps the alliance out of, or 0 if none is
// affected in half of the worlds.
func (a *assessment) findLostStronghold() (lost board.Territory) {
	alliance := a.game.Alliance(a.faction)
	maxWorldCount := (len(a.playoutsWith) - 1) / 2
	for stronghold := range phase.VictoryTerritories(a.game).All() {
		worldCount := 0
		for i := range a.playoutsWith {
			if a.playoutsWithout[i].game.Occupants(stronghold)&alliance != 0 && a.playoutsWith[i].game.Occupants(stronghold)&alliance == 0 {
				worldCount++
			}
		}
		if worldCount > maxWorldCount {
			lost, maxWorldCount = stronghold, worldCount
		}
	}
	return lost
}

// findLargestEnemy returns the enemy of f that has the most fighters in territory, and their number.
func findLargestEnemy(g *engine.Game, f catalog.Faction, territory board.Territory) (largest catalog.Faction, maxCount int) {
	for enemy := range g.Enemies(f).All() {
		if count := countFighters(g, enemy, territory); count > maxCount {
			largest, maxCount = enemy, count
		}
	}
	return largest, maxCount
}
