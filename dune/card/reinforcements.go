package card

import (
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/state"
)

// ReinforcementsCost is how many reserves Reinforcements sends to the tanks.
const ReinforcementsCost = 3

// FindReinforcementsPayment returns the reserves that f pays for Reinforcements, ordinary forces first (ECARD-8). In a battle on its
// own homeworld, the remaining forces must still match dial and support (HOME-28); ok is false if no payment leaves such forces. In
// any other battle, payment is nil.
func FindReinforcementsPayment(g *engine.Game, f catalog.Faction, dial state.HalfPoints, support int) (payment []engine.ForceGroup, ok bool) {
	battleLocation := g.Battle.Territory.Location()
	if !g.IsReserveLocation(f, battleLocation) {
		return nil, true
	}
	forcesHome, eliteHome := g.ReserveLocations(f)
	otherHome := forcesHome
	otherReserves := state.Troops{}
	if battleLocation == forcesHome {
		otherHome = eliteHome
	}
	if otherHome != battleLocation {
		otherReserves = g.TroopsAt(f, otherHome)
	}
	army := battle.ArmyOf(g, f)
	for elite := range int8(ReinforcementsCost + 1) {
		cost := state.Troops{Forces: ReinforcementsCost - elite, Elite: elite}
		for _, localCost := range listSplits(cost, battleLocation == forcesHome, battleLocation == eliteHome) {
			remaining := army.Without(localCost)
			if army.Troops.Contains(localCost) && otherReserves.Contains(cost.Sub(localCost)) && len(remaining.ForceSets(dial, support)) > 0 {
				return []engine.ForceGroup{{From: battleLocation, Troops: localCost}, {From: otherHome, Troops: cost.Sub(localCost)}}, true
			}
		}
	}
	return nil, false
}

// listSplits returns every part of cost that one homeworld could pay, those that take each kind of force from its own homeworld
// first (HOME-2).
func listSplits(cost state.Troops, isForcesHome, isEliteHome bool) (splits []state.Troops) {
	for forces := range cost.Forces + 1 {
		for elite := range cost.Elite + 1 {
			split := state.Troops{Forces: forces, Elite: elite}
			if isForcesHome {
				split.Forces = cost.Forces - forces
			}
			if isEliteHome {
				split.Elite = cost.Elite - elite
			}
			splits = append(splits, split)
		}
	}
	return splits
}

// payReinforcements sends the cost of Reinforcements to the tanks (ECARD-8). Those forces are not lost in the battle, so no
// ForcesKilledNotice is sent.
func payReinforcements(g *engine.Game, _ battle.Resolve) {
	for _, side := range battle.Sides(g) {
		f := side.Faction
		if !side.Plan.Cards().Has(catalog.Reinforcements) || g.Battle.Outcome == state.OutcomeTraitor && side.TraitorCaller != 0 {
			continue
		}
		payment, _ := FindReinforcementsPayment(g, f, side.Plan.Dial, side.Plan.Spice)
		if payment == nil {
			payment = []engine.ForceGroup{{From: board.Reserves, Troops: g.Reserves(f).TakeOrdinaryFirst(ReinforcementsCost)}}
		}
		var total state.Troops
		for _, group := range payment {
			g.TransferForces(f, group.From, board.Tanks, group.Troops)
			total = total.Add(group.Troops)
		}
		g.EmitEvent(event.Reinforced, rule.ECARD8, "{by} lose {troops} from their reserves", engine.EventParams{By: f, Troops: total})
	}
}
