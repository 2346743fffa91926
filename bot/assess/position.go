package assess

import (
	"arrakis/bot/decision"
	"arrakis/bot/eval"
	"arrakis/bot/internal/calc"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/state"
)

// CertainWinScore is the score of a certain win. It makes one point worth about one spice, the unit of the heuristics.
const CertainWinScore = 150

// HeuristicScoreWeight is the weight of the heuristic score when it is added to the network's. Their errors differ, so the sum
// plays better than either.
const HeuristicScoreWeight = 0.35

// RevealNoField moves count forces from the reserves to the location of a No-Field.
func RevealNoField(playerState *eval.PlayerState, location board.Location, count int) {
	if troops := TakeTroops(playerState.Reserves, count, false); troops.Count() > 0 {
		playerState.MoveTroops(0, location, troops)
	}
}

// BuildPosition returns the position as the bot knows it, and resets c.Evaluator.
func BuildPosition(c *decision.Context) eval.Position {
	g := c.Game
	position := eval.NewPosition(c.Game, FactionsYetToMove(c.Game))
	unseen := c.UnseenCards()
	for i := range g.SeatCount {
		player := &g.Players[i]
		playerState := &position.Players[i]
		known := c.KnownCards(player.Faction)
		playerState.Spice = float32(c.EstimateSpice(player.Faction))
		playerState.SetLeaders(c.Game.Edition(), c.KnownLeaders(player.Faction))
		if player == c.Player {
			setTraitorChances(g, playerState, player, c.UnusedLeaders)
		} else {
			setUnknownTraitorChances(c, playerState, player)
		}
		playerState.SetHand(known, player.Hand.Len()-known.Len(), unseen)
		if player.NoFieldAt != 0 {
			RevealNoField(playerState, player.NoFieldAt, int(c.EstimateNoFieldForceCount(player)))
		}
	}
	if g.PublicKnowledge.StormCardSeenBy.Has(c.Faction) {
		position.SetStormForecast(g, eval.ForecastStorm(g, c.Faction))
	}
	if c.Evaluator == nil {
		c.Evaluator = new(eval.Evaluator)
	}
	c.Evaluator.Reset(c.Network)
	c.ScoreScale = 1
	return position
}

// setTraitorChances sets the result of computeTraitorChance for each opponent of holder.
func setTraitorChances(g *engine.Game, playerState *eval.PlayerState, holder *state.Player, getLeaders func(catalog.Faction) catalog.Leaders) {
	for i := range g.SeatCount {
		if opponent := &g.Players[i]; opponent != holder {
			playerState.TraitorCallChanceBySeat[i] = computeTraitorChance(g, holder, opponent, getLeaders)
		}
	}
}

// computeTraitorChance returns the probability that opponent plays a traitor of holder. Stronger leaders are likelier.
func computeTraitorChance(g *engine.Game, holder, opponent *state.Player, getLeaders func(catalog.Faction) catalog.Leaders) (chance float32) {
	traitors := holder.Traitors.Minus(holder.RevealedTraitors)
	if !traitors.Intersects(g.OrdinaryLeaders(opponent.Faction)) {
		return 0
	}
	leaders := getLeaders(opponent.Faction)
	for _, playChance := range [...]float32{0.38, 0.17, 0.07} {
		best := g.StrongestLeader(leaders)
		chance += calc.ValueIf(traitors.Has(best), playChance)
		leaders = leaders.Without(best)
	}
	return chance * getBetrayableFraction(opponent)
}

// setUnknownTraitorChances is setTraitorChances for traitors that the bot has not seen.
func setUnknownTraitorChances(c *decision.Context, playerState *eval.PlayerState, holder *state.Player) {
	hiddenCount := holder.Traitors.Minus(holder.RevealedTraitors).Len()
	chance := min(0.5, float32(hiddenCount)/float32(leadersPerFaction*c.Game.SeatCount))
	for i := range c.Game.SeatCount {
		playerState.TraitorCallChanceBySeat[i] = chance * getBetrayableFraction(&c.Game.Players[i])
	}
}

const leadersPerFaction = 5

// getBetrayableFraction returns the fraction of player's battles in which no Kwisatz Haderach protects its leader.
func getBetrayableFraction(player *state.Player) float32 {
	return 1 - calc.ValueIf[float32](player.BattleLosses >= faction.KwisatzLossThreshold, 0.8)
}

// NormalizeScores scales the later results of ScorePosition up if position is almost won or lost. Every difference
// is small there, and the heuristics, whose scale is fixed, would otherwise decide alone.
func NormalizeScores(c *decision.Context, position *eval.Position) {
	const typicalVariance, maxScale = 0.21, 8
	c.ScoreScale = 1
	chance := ScorePosition(c, position) / CertainWinScore
	c.ScoreScale = max(1, typicalVariance/max(typicalVariance/maxScale, chance*(1-chance)))
}

// ScorePosition returns the bot's probability of winning from position, in points. Its own prediction counts as a win.
// It requires a call of BuildPosition.
func ScorePosition(c *decision.Context, position *eval.Position) float32 {
	chances := c.Evaluator.Evaluate(position)
	chance := chances.Total(c.Faction)
	if prediction := c.Player.Prediction; prediction.Turn == c.Game.Turn && prediction.Faction != position.Player(c.Faction).Ally {
		chance += chances.ThisTurn[prediction.Faction]
	}
	return c.ScoreScale * CertainWinScore * chance
}
