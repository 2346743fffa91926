package analysis

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/phase"
)

// SectorForecast holds the chances of one sector in the next storm. Every dial that the viewer has not seen counts as
// equally likely, and no card is assumed to be played.
type SectorForecast struct {
	Sector     int     `json:"sector"`
	HitChance  float64 `json:"hit" doc:"That the storm passes over the sector or stops in it."`
	StopChance float64 `json:"stop" doc:"That the storm ends its move in the sector."`
}

// stormCardChance draws the storm card at index, and the first candidate of any other draw.
type stormCardChance struct {
	index    int
	deckSize int // of the deck that the card was drawn from; 0 until then
}

func (c *stormCardChance) Pick(draw engine.DrawKind, candidates engine.DrawCandidates) int {
	if draw.Name != engine.StormCardDraw {
		return 0
	}
	c.deckSize = candidates.Len()
	return min(c.index, c.deckSize-1)
}

// stormWeights holds unnormalized probabilities, indexed by sector.
type stormWeights struct{ hits, stops [board.NumSectors + 1]float64 }

// forecastStorm plays the next storm with each possible storm card and each pair of dials.
func (p *Perspective) forecastStorm() []SectorForecast {
	forecasts := []SectorForecast{}
	if p.world.Phase == catalog.Setup || !isStormDueThisTurn(p.world) && p.world.Turn >= p.world.FinalTurn() {
		return forecasts
	}
	var weights stormWeights
	cardCount := 1
	for index := 0; index < cardCount; index++ {
		g, chance := p.world.Clone(), &stormCardChance{index: index}
		if g.StormCard != 0 && !g.PublicKnowledge.StormCardSeenBy.Has(p.viewer) {
			phase.DrawStormCard(withChance(g, chance))
		}
		g.ReopenDecision[phase.DialStorm](g.Seated.Without(p.viewer))
		advanceToNextStorm(g, chance)
		weights.addOutcomes(g, chance, 1)
		cardCount = max(cardCount, chance.deckSize)
	}
	for sector := 1; sector <= board.NumSectors; sector++ {
		if weights.hits[sector] > 0 || weights.stops[sector] > 0 {
			forecasts = append(forecasts, SectorForecast{sector, min(1, weights.hits[sector]/float64(cardCount)), min(1, weights.stops[sector]/float64(cardCount))})
		}
	}
	return forecasts
}

// isStormDueThisTurn reports whether the storm of the current turn has yet to move.
func isStormDueThisTurn(g *engine.Game) bool {
	if g.Phase != catalog.Storm {
		return false
	}
	hasMoved := g.IsPending[phase.StormEnded]() && !g.IsPending[phase.MoveStorm]()
	return !hasMoved && (g.IsPending[phase.Start]() || g.IsPending[phase.Storm]() || g.IsPending[phase.MoveStorm]() || g.IsPending[phase.DialStorm]())
}

// advanceToNextStorm skips to the Storm phase of the next turn, unless a storm is due in this one.
func advanceToNextStorm(g *engine.Game, chance engine.Chance) {
	if isStormDueThisTurn(g) {
		return
	}
	// The hooks of StormEnded draw the next storm card.
	runUntil(g, chance, func(g *engine.Game) bool { return !g.IsPending[phase.StormEnded]() }, nil)
	g.ExpireCounters(engine.ScopeTurn)
	g.Turn, g.Phase, g.Stack = g.Turn+1, catalog.Storm, g.Stack[:0]
	g.ResetToDecision(phase.Start{})
}

// addOutcomes runs g until the storm is about to move, and adds the sectors that it enters. Each dial gets an equal
// share of weight.
func (w *stormWeights) addOutcomes(g *engine.Game, chance engine.Chance, weight float64) {
	isAboutToMove := runUntil(g, chance, isStepOnTop[phase.MoveStorm], isStepOnTop[phase.DialStorm])
	if isAboutToMove {
		movement := g.MustPending[phase.MoveStorm]()
		affected := movement.AffectedLocations(g)
		for sector := 1; sector <= board.NumSectors; sector++ {
			if affected.Intersects(board.LocationsInSector(sector)) {
				w.hits[sector] += weight
			}
		}
		w.stops[board.SectorAfter(g.StormSector, movement.Distance)] += weight
		return
	}
	_, _, dialers := g.CurrentDecision()
	dials, next := listAnswers(g, dialers.First()), new(engine.Game)
	for i := range dials {
		g.CopyTo(next)
		if next.BeginMove(&dials[i], chance) == nil {
			w.addOutcomes(next, chance, weight/float64(len(dials)))
		}
	}
}
