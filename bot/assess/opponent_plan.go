package assess

import (
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/state"
	"arrakis/dune/truth"
)

// OpposingPlanEstimate is the bot's estimate of an opposing battle plan.
type OpposingPlanEstimate struct {
	ProjectileChance, PoisonChance, LasgunChance float32
	ShieldChance, SnooperChance                  float32
	LeaderStrength                               float32
	Dial                                         float32 // with spice strength; negative if unknown
}

// revealedPlanElements returns the elements of side's plan that the bot has been shown.
func revealedPlanElements(c *decision.Context, side *state.BattleSide) (state.Plan, state.PlanElements) {
	switch {
	case side.IsPlanSealed && side.PlanSeenBy.Has(c.Faction):
		return side.Plan, state.PlanElements{HasLeader: true, HasWeapon: true, HasDefense: true, HasDial: true}
	case side.PrescienceViewers.Has(c.Faction):
		return side.PrescienceAnswers, side.AnsweredElements
	}
	return state.Plan{}, state.PlanElements{}
}

// EstimateOpposingPlan estimates the plan of side from its cards, the Voice, its promises and Prescience.
func EstimateOpposingPlan(c *decision.Context, side *state.BattleSide) (estimate OpposingPlanEstimate) {
	estimateHand(c, &estimate, c.Game.Player(side.Faction))
	if side.ReceivedVoice.Kind != "" {
		allowedFactor := func(sample catalog.Card, slot battle.Slot) float32 {
			return calc.ValueIf[float32](!battle.IsForbiddenByVoice(c.Game, side.Faction, sample, slot), 1)
		}
		estimate.ProjectileChance *= allowedFactor(catalog.Crysknife, battle.WeaponSlot)
		estimate.PoisonChance *= allowedFactor(catalog.Chaumas, battle.WeaponSlot)
		estimate.LasgunChance *= allowedFactor(catalog.Lasgun, battle.WeaponSlot)
		estimate.ShieldChance *= allowedFactor(catalog.Shield, battle.DefenseSlot)
		estimate.SnooperChance *= allowedFactor(catalog.Snooper, battle.DefenseSlot)
	}
	convertToPlayChances(c, &estimate, side.Faction)
	plan, revealed := revealedPlanElements(c, side)
	if revealed.HasWeapon {
		estimate.ProjectileChance = calc.ValueIf[float32](eval.ProjectileWeapons.Has(plan.Weapon), 1)
		estimate.PoisonChance = calc.ValueIf[float32](eval.PoisonWeapons.Has(plan.Weapon), 1)
		estimate.LasgunChance = calc.ValueIf[float32](plan.Weapon == catalog.Lasgun, 1)
	}
	if revealed.HasDefense {
		estimate.ShieldChance = calc.ValueIf[float32](eval.ProjectileDefenses.Has(plan.Defense), 1)
		estimate.SnooperChance = calc.ValueIf[float32](eval.PoisonDefenses.Has(plan.Defense), 1)
	}
	if revealed.HasLeader {
		estimate.LeaderStrength = float32(c.Game.LeaderStrength(plan.Leader))
	}
	if revealed.HasDial {
		estimate.Dial = float32(plan.Dial)/2 + float32(plan.SpiceStrength)
	}
	return estimate
}

// estimateHand sets estimate to opponent's best leader and its probability of holding each kind of card.
func estimateHand(c *decision.Context, estimate *OpposingPlanEstimate, opponent *state.Player) {
	known := c.KnownCards(opponent.Faction)
	possible := opponent.Knowledge.PossibleCards
	unknownCount := float32(opponent.Hand.Len() - known.Len())
	anyCardChance := func(cardChance float32) float32 { return unknownCount * cardChance / (1 + unknownCount*cardChance/2) }
	holdChance := func(kind catalog.Cards, unseenChance float32) float32 {
		if known.Intersects(kind) {
			return 1
		}
		return calc.ValueIf(possible.Intersects(kind), unseenChance)
	}
	commonKindChance := anyCardChance(c.Weights.UnseenCardKindChance)
	estimate.ProjectileChance = holdChance(eval.ProjectileWeapons, commonKindChance)
	estimate.PoisonChance = holdChance(eval.PoisonWeapons, commonKindChance)
	estimate.LasgunChance = holdChance(catalog.Lasgun.Copies(), anyCardChance(c.Weights.UnseenCardKindChance*4/15)) / 2
	estimate.ShieldChance = holdChance(eval.ProjectileDefenses, commonKindChance)
	estimate.SnooperChance = holdChance(eval.PoisonDefenses, commonKindChance)

	leaders := c.KnownLeaders(opponent.Faction)
	if c.Game.Phase == catalog.Battle && !c.IsBeginner {
		leaders = c.UnusedLeaders(opponent.Faction)
	}
	estimate.LeaderStrength = float32(c.Game.LeaderStrength(c.Game.StrongestLeader(leaders)))
	estimate.Dial = -1
}

// convertToPlayChances converts the probabilities of holding cards to those of playing them: at most one for each slot, and
// as f has promised.
func convertToPlayChances(c *decision.Context, estimate *OpposingPlanEstimate, f catalog.Faction) {
	if weaponSum := estimate.ProjectileChance + estimate.PoisonChance + estimate.LasgunChance; weaponSum > 1 {
		estimate.ProjectileChance /= weaponSum
		estimate.PoisonChance /= weaponSum
		estimate.LasgunChance /= weaponSum
	}
	if defenseSum := estimate.ShieldChance + estimate.SnooperChance; defenseSum > 1 {
		estimate.ShieldChance /= defenseSum
		estimate.SnooperChance /= defenseSum
	}
	if promises := ListPlanPromises(c.Game, f); promises != nil && !c.IsBeginner {
		applyPromises(c.Game, promises, truth.AboutWeapon, []kindChance{
			{eval.ProjectileWeapons, &estimate.ProjectileChance}, {eval.PoisonWeapons, &estimate.PoisonChance}, {catalog.Lasgun.Copies(), &estimate.LasgunChance},
		})
		applyPromises(c.Game, promises, truth.AboutDefense, []kindChance{
			{eval.ProjectileDefenses, &estimate.ShieldChance}, {eval.PoisonDefenses, &estimate.SnooperChance},
		})
	}
}

// kindChance is a kind of card, and the probability that it is played.
type kindChance struct {
	cards  catalog.Cards
	chance *float32
}

// applyPromises conditions the probabilities of the kinds of card in one slot on promises. Cards of two kinds are rare,
// so it ignores them.
func applyPromises(g *engine.Game, promises PlanPromises, about string, kinds []kindChance) {
	var sum float32
	for _, kind := range kinds {
		const minChance = 0.001
		*kind.chance = calc.ValueIf(promises.allowsAnyCard(g, about, kind.cards.AndNot(dualKindCards)), *kind.chance+minChance)
		sum += *kind.chance
	}
	if sum > 0 && !promises.AllowsCard(g, about, 0) {
		for _, kind := range kinds {
			*kind.chance /= sum
		}
	}
}

var dualKindCards = eval.ProjectileWeapons.And(eval.PoisonWeapons).Or(eval.ProjectileDefenses.And(eval.PoisonDefenses))

// KillChance returns the probability that weapon kills the opposing leader, less a penalty for side effects.
func (r *OpposingPlanEstimate) KillChance(weapon catalog.Card) float32 {
	switch harm := weapon.HarmDealt(); {
	case harm == 0:
		return 0
	case weapon == catalog.StoneBurner: // it is chosen only by its own handler
		return -1
	case harm == catalog.ProjectileHarm:
		return 1 - r.ShieldChance
	case harm == catalog.PoisonHarm:
		return 1 - r.SnooperChance
	case harm == catalog.ProjectileHarm|catalog.PoisonHarm:
		return 1 - r.ShieldChance*r.SnooperChance
	case harm == catalog.LasgunHarm:
		return 1 - 2.5*r.ShieldChance
	}
	return 0.3
}

// SurvivalChance returns the probability that a leader with defense survives.
func (r *OpposingPlanEstimate) SurvivalChance(defense catalog.Card) float32 {
	blocked := defense.HarmBlocked()
	return calc.Max(0, 1-r.LasgunChance-calc.ValueIf(blocked&catalog.ProjectileHarm == 0, r.ProjectileChance)-calc.ValueIf(blocked&catalog.PoisonHarm == 0, r.PoisonChance))
}
