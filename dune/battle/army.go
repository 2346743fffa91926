package battle

import (
	"iter"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/state"
)

// ArmyQuery computes the forces that a combatant can dial, and their strength (BATTLE-7, BATTLE-10).
type ArmyQuery struct {
	Combatant, Owner  catalog.Faction // the faction that makes the plan, and the faction that owns the forces
	Troops            state.Troops
	Forces, Elite     ForceStrength
	FreeSupport       int  // spice of support that the bank pays
	PartnerForceCount int  // forces of the other partner that count as dialed, in addition to the dial (ECAZ-42)
	Promoted          int8 // ordinary forces that count as elite, in an army without any (NEXUS-18)
	Weakened          bool // the double strength of its elite forces is cancelled (BATTLE-5)
	// RoundsOddDialUp lets an army of only elite forces make a dial between two multiples of their strength (SE-43).
	RoundsOddDialUp bool
	// MaxSpiceStrength is the highest level that the plan may hold. A dial answer to Prescience includes the level (SE-52).
	MaxSpiceStrength int8
}

func (ArmyQuery) QueryID() query.ID { return query.Army }

// ForceStrength describes the strength of one force token.
type ForceStrength struct {
	Strength state.HalfPoints
	// NeedsSupport means that the token counts half unless 1 spice supports it. Other tokens cannot be supported.
	NeedsSupport bool
}

func (u ForceStrength) unsupportedStrength() state.HalfPoints {
	if u.NeedsSupport {
		return u.Strength / 2
	}
	return u.Strength
}

// ArmyOf returns the army of combatant in the current battle.
func ArmyOf(g *engine.Game, combatant catalog.Faction) ArmyQuery {
	owner := g.Battle.Side(combatant).ForceOwner
	unit := ForceStrength{state.ToHalfPoints(1), g.UsesAdvancedPart(catalog.SpiceSupportPart)}
	return g.EvaluateQueryFor(owner, ArmyQuery{Combatant: combatant, Owner: owner, Troops: g.TroopsInBattle(owner), Forces: unit, Elite: unit})
}

// EffectiveTroops returns Troops with the Promoted forces counted as elite.
func (a *ArmyQuery) EffectiveTroops() state.Troops {
	return a.Troops.Add(state.Troops{Forces: -a.Promoted, Elite: a.Promoted})
}

// MaxDial returns the highest dial, assuming full support.
func (a *ArmyQuery) MaxDial() state.HalfPoints {
	troops := a.EffectiveTroops()
	return state.HalfPoints(troops.Forces)*a.Forces.Strength + state.HalfPoints(troops.Elite)*a.Elite.Strength
}

// canSupportElite reports whether the forces that count as elite can be supported. Promoted forces always can, even if
// support adds no strength.
func (a *ArmyQuery) canSupportElite() bool { return a.Elite.NeedsSupport || a.Promoted > 0 }

// MaxSupport returns the number of tokens that can be supported.
func (a *ArmyQuery) MaxSupport() (count int) {
	if a.Forces.NeedsSupport {
		count += int(a.EffectiveTroops().Forces)
	}
	if a.canSupportElite() {
		count += int(a.EffectiveTroops().Elite)
	}
	return count
}

// exactForceSets yields each set of forces whose strength is exactly dial when exactly spice of them are supported. It may
// yield a set more than once.
func (a *ArmyQuery) exactForceSets(dial state.HalfPoints, spice int) iter.Seq[state.Troops] {
	return func(yield func(state.Troops) bool) {
		troops, dial := a.EffectiveTroops(), dial
		if a.RoundsOddDialUp && troops.Forces == 0 && dial%a.Elite.Strength == state.ToHalfPoints(1) {
			dial += state.ToHalfPoints(1)
		}
		for elite := range int(troops.Elite) + 1 {
			for supportedElite := range min(elite, spice) + 1 {
				supportedForces := spice - supportedElite
				if supportedElite > 0 && !a.canSupportElite() || supportedForces > 0 && !a.Forces.NeedsSupport {
					continue
				}
				rest := dial - state.HalfPoints(supportedElite)*a.Elite.Strength - state.HalfPoints(elite-supportedElite)*a.Elite.unsupportedStrength() -
					state.HalfPoints(supportedForces)*a.Forces.Strength
				forces := supportedForces + int(rest/a.Forces.unsupportedStrength())
				isValid := rest >= 0 && rest%a.Forces.unsupportedStrength() == 0 && forces <= int(troops.Forces)
				promoted := min(int8(elite), a.Promoted)
				if isValid && !yield(state.Troops{Forces: int8(forces) + promoted, Elite: int8(elite) - promoted}) {
					return
				}
			}
		}
	}
}

// ForceSets returns every set of forces whose strength is dial when at most spice of them are supported (BATTLE-23).
// The sets that use more support come first.
func (a *ArmyQuery) ForceSets(dial state.HalfPoints, spice int) []state.Troops {
	return a.collectForceSets(dial, 0, spice)
}

func (a *ArmyQuery) collectForceSets(dial state.HalfPoints, minSupport, maxSupport int) (sets []state.Troops) {
	for spice := maxSupport; spice >= minSupport; spice-- {
		for set := range a.exactForceSets(dial, spice) {
			if !slices.Contains(sets, set) {
				sets = append(sets, set)
			}
		}
	}
	return sets
}

// listLosses returns the sets that a winner chooses from (BATTLE-23). It returns one set if only that one uses all the
// support and the others merely add forces to it. If no set matches dial, the whole army is lost.
func (a *ArmyQuery) listLosses(dial state.HalfPoints, spice int) []state.Troops {
	sets := a.ForceSets(dial, spice)
	if len(sets) == 0 {
		return []state.Troops{a.Troops}
	}
	hasAlternative := slices.ContainsFunc(sets, func(set state.Troops) bool { return !set.Contains(sets[0]) })
	if hasAlternative || len(a.collectForceSets(dial, spice, spice)) > 1 {
		return sets
	}
	return sets[:1]
}

// Without returns a copy of the army with the troops removed.
func (a *ArmyQuery) Without(troops state.Troops) ArmyQuery {
	remaining := *a
	remaining.Troops = a.Troops.Sub(troops)
	remaining.Promoted = min(a.Promoted, remaining.Troops.Forces)
	return remaining
}

// CanDial reports whether some set of forces makes dial with exactly spice of them supported (BATTLE-10).
func (a *ArmyQuery) CanDial(dial state.HalfPoints, spice int) bool {
	for range a.exactForceSets(dial, spice) {
		return true
	}
	return false
}

// MinSupport returns the least spice with which dial can be made, and false if it cannot be made.
func (a *ArmyQuery) MinSupport(dial state.HalfPoints) (int, bool) {
	for spice := range a.MaxSupport() + 1 {
		if a.CanDial(dial, spice) {
			return spice, true
		}
	}
	return 0, false
}

// TotalDial returns the dial in the sealed plan of f, plus the partner's forces that count as dialed.
func TotalDial(g *engine.Game, f catalog.Faction) state.HalfPoints {
	return g.Battle.Side(f).Plan.Dial + state.ToHalfPoints(ArmyOf(g, f).PartnerForceCount)
}

// UndialedForceSets returns each set of the forces of f that its sealed plan could have left undialed.
func UndialedForceSets(g *engine.Game, f catalog.Faction) (remaining []state.Troops) {
	army, plan := ArmyOf(g, f), &g.Battle.Side(f).Plan
	if army.Owner != f {
		return []state.Troops{g.TroopsInBattle(f).Sub(state.Troops{Forces: int8(army.PartnerForceCount)})}
	}
	for _, set := range army.ForceSets(plan.Dial, plan.Spice) {
		if plan.AllowsLosses(set) {
			remaining = append(remaining, army.Troops.Sub(set))
		}
	}
	return remaining
}

// UndialedCount returns the number of undialed tokens on the side of f, including its partner's. If several sets match the
// dial, the smallest counts as dialed (RCARD-33).
func UndialedCount(g *engine.Game, f catalog.Faction) (maxCount int) {
	army, side := ArmyOf(g, f), g.Battle.Side(f)
	for _, set := range army.ForceSets(side.Plan.Dial, side.Plan.Spice) {
		if side.Plan.AllowsLosses(set) {
			maxCount = max(maxCount, army.Troops.Sub(set).Count())
		}
	}
	if army.PartnerForceCount == 0 {
		return maxCount // a partner that adds nothing to the dial adds nothing here (ECAZ-49)
	}
	for other := range f.Set().With(side.Partner).Without(army.Owner).All() {
		maxCount += g.TroopsInBattle(other).Count() - army.PartnerForceCount
	}
	return maxCount
}

// CombatantFor returns the combatant that dials the forces of owner in this battle, or 0.
func CombatantFor(g *engine.Game, owner catalog.Faction) catalog.Faction {
	for _, side := range Sides(g) {
		if side.ForceOwner == owner {
			return side.Faction
		}
	}
	return 0
}
