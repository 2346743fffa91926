package battlesolver

import (
	"arrakis/bot/assess"
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/battle"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/phase"
	"arrakis/dune/state"
)

// outcomeValues holds the value to a combatant of each possible result of a battle, in points.
type outcomeValues struct {
	victoryValueByForcesLost  [catalog.ForcesPerFaction + 1]float32 // by the number of its forces lost
	defeatValue               float32
	explosionValue            float32
	valuePerOpposingDialPoint float32 // of each point that a winning opponent dials
	reserveForceValue         float32 // relative to a force in the Tanks; set only for a holder of SpecialSlotCards

	// The last index of these is outcomeWon or outcomeLost.
	spiceValueByOutcome [2]float32
	leaderDeathValues   [catalog.NumLeaders][2]float32 // for a leader of either side
	cardLossValues      [catalog.NumCards][2]float32   // for one of its own cards
}

const outcomeWon, outcomeLost = 0, 1

// outcomeScorer scores variations of the position after one outcome of the battle.
type outcomeScorer struct {
	ctx      *decision.Context
	outcome  int
	position eval.Position
	baseline float32 // the score of position
}

// scoreChange returns the score of the position after change, less the baseline.
func (s *outcomeScorer) scoreChange(change func(*eval.Position)) float32 {
	position := s.position
	change(&position)
	return assess.ScorePosition(s.ctx, &position) - s.baseline
}

// removeSide kills all the forces of side in t.
func removeSide(position *eval.Position, side *state.BattleSide, t board.Territory) {
	for f := range side.Faction.Set().With(side.ForceOwner).With(side.Partner).All() {
		position.Player(f).KillForces(t, catalog.ForcesPerFaction)
	}
}

// applyDefeat removes the forces of loser from the battle, and gives one of its Tech Tokens to the winner.
func applyDefeat(position *eval.Position, current *state.Battle, loser catalog.Faction) {
	removeSide(position, current.Side(loser), current.Territory)
	if position.Player(loser).TechTokenCount > 0 {
		position.Player(loser).TechTokenCount--
		position.Player(current.OpposingSide(loser).Faction).TechTokenCount++
	}
}

// evaluateOutcomes fills p.outcomeValues by scoring the position after each result of the battle.
func (p *combatant) evaluateOutcomes() {
	c := p.ctx
	current := &c.Game.Battle
	opposingSide := current.OpposingSide(c.Faction)
	victory := outcomeScorer{ctx: c, outcome: outcomeWon, position: assess.BuildPosition(c)}
	assess.NormalizeScores(c, &victory.position)
	defeat := outcomeScorer{ctx: c, outcome: outcomeLost, position: victory.position}
	applyDefeat(&victory.position, current, opposingSide.Faction)
	applyDefeat(&defeat.position, current, c.Faction)

	p.explosionValue = victory.scoreChange(func(position *eval.Position) { removeSide(position, current.Side(c.Faction), current.Territory) })
	p.evaluateVictories(&victory)
	p.defeatValue = assess.ScorePosition(c, &defeat.position)
	defeat.baseline = p.defeatValue
	opposingLossCount := max(1, estimateTroopsInBattle(c, opposingSide.ForceOwner).Count()) - 1
	p.valuePerOpposingDialPoint = defeat.scoreChange(func(position *eval.Position) {
		position.Player(opposingSide.ForceOwner).KillForces(current.Territory, opposingLossCount)
	}) / float32(max(1, opposingLossCount))
	if c.Player.Hand.Intersects(SpecialSlotCards) {
		p.reserveForceValue = assess.HeuristicScoreWeight*c.Weights.ForceValue + max(0, defeat.scoreChange(func(position *eval.Position) {
			position.Player(p.army.Owner).MoveTroops(board.Tanks, 0, p.army.Troops)
		}))/float32(max(1, p.army.Troops.Count()))
	}
	for _, scorer := range [...]*outcomeScorer{&victory, &defeat} {
		spent := float32(max(1, min(c.Player.Spice, p.army.Troops.Count(), 5)))
		spiceValue := -scorer.scoreChange(func(position *eval.Position) { position.PaySpice(c.Faction, spent, 0) }) / spent
		p.spiceValueByOutcome[scorer.outcome] = max(0, spiceValue) + assess.HeuristicScoreWeight*assess.SpiceValue(c, c.Player.Spice)
		p.evaluateLeaderDeaths(scorer, c.Faction)
		p.evaluateLeaderDeaths(scorer, opposingSide.Faction)
		p.evaluateCardLosses(scorer)
	}
}

// evaluateVictories sets p.victoryValueByForcesLost. It then changes victory to a win that costs half the forces.
func (p *combatant) evaluateVictories(victory *outcomeScorer) {
	c, values := p.ctx, &p.victoryValueByForcesLost
	t := c.Game.Battle.Territory
	count := p.army.Troops.Count()
	previousLossCount := -1
	for _, lossCount := range [...]int{0, count / 2, count - 1, count} { // other counts are interpolated linearly
		if lossCount <= previousLossCount {
			continue
		}
		values[lossCount] = victory.scoreChange(func(position *eval.Position) { position.Player(p.army.Owner).KillForces(t, lossCount) })
		for i := previousLossCount + 1; i < lossCount; i++ {
			values[i] = values[previousLossCount] + (values[lossCount]-values[previousLossCount])*float32(i-previousLossCount)/float32(lossCount-previousLossCount)
		}
		previousLossCount = lossCount
	}
	victory.position.Player(p.army.Owner).KillForces(t, count/2)
	victory.baseline = values[count/2]
	garrisonValue := calc.ValueIf(phase.VictoryTerritories(c.Game).Has(t), c.Weights.StrongholdValue/2)
	for lossCount := range count {
		values[lossCount] += assess.HeuristicScoreWeight * (c.Weights.ForceValue*float32(count-lossCount) + garrisonValue)
	}
}

// evaluateLeaderDeaths sets p.leaderDeathValues for the leaders of f. The weakest ones all get the same value.
func (p *combatant) evaluateLeaderDeaths(scorer *outcomeScorer, f catalog.Faction) {
	c := p.ctx
	evaluatedCount := 3 - calc.ValueIf(c.UsesReducedEvaluation, 2)
	leaders := c.KnownLeaders(f)
	var deathValue float32
	for remaining := leaders; !remaining.IsEmpty(); {
		leader := c.Game.StrongestLeader(remaining)
		if leaders.Len()-remaining.Len() < evaluatedCount {
			deathValue = scorer.scoreChange(func(position *eval.Position) {
				position.Player(f).SetLeaders(c.Game.Edition(), leaders.Without(leader))
			})
		}
		p.leaderDeathValues[leader][scorer.outcome] = deathValue
		remaining = remaining.Without(leader)
	}
}

// evaluateCardLosses sets p.cardLossValues for the cards in the hand, and to a typical value for the other weapons and
// defenses, which a sampled hand may hold.
func (p *combatant) evaluateCardLosses(scorer *outcomeScorer) {
	c := p.ctx
	scoreHand := func(hand catalog.Cards) float32 {
		return scorer.scoreChange(func(position *eval.Position) { position.Player(c.Faction).SetHand(hand, 0, catalog.Cards{}) })
	}
	if scorer.outcome == outcomeLost && !c.UsesReducedEvaluation {
		typicalValue := (scoreHand(catalog.Cards{}) - scoreHand(catalog.CardsOf(catalog.Crysknife, catalog.Snooper))) / 2
		for card := range assess.Weapons.Or(assess.Defenses).Distinct().All() {
			p.cardLossValues[card][outcomeLost] = min(0, typicalValue)
		}
	}
	for card := range c.Player.Hand.And(assess.Weapons.Or(assess.Defenses).Or(assess.WorthlessCards)).Distinct().All() {
		value := scoreHand(c.Player.Hand.Without(card))
		if !assess.WorthlessCards.Has(card) {
			value = min(0, value)
		}
		p.cardLossValues[card][scorer.outcome] = value
	}
}

// findLaterBattles returns the other territories in which the bot has a battle to fight this turn.
func findLaterBattles(c *decision.Context) board.Territories {
	return battle.ContestedTerritories(c.Game, c.Faction).Without(c.Game.Battle.Territory)
}
