package phase

import (
	"cmp"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
)

func registerMentatPause(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"mentat": MentatPause{}, "victory": CheckVictory{}, "turn-ends": GameTurnEnded{}})
	r.BeforeStep("collect-bribes", func(g *engine.Game, _ MentatPause) {
		for p := range g.AllPlayers() {
			g.EarnSpice(p.Faction, p.Bribes, rule.MENTAT1, "{by} collect {amount} spice in bribes and other earnings")
			p.Bribes = 0
		}
	})
	r.ModifyQuery("most-strongholds", AwardMostStrongholds)
}

// MentatPause is the Mentat Pause phase, up to PhaseEnding.
type MentatPause struct{ engine.NoOpStep }

// GameTurnEnded is the last hook point of a game turn without a winner.
type GameTurnEnded struct{ engine.NoOpStep }

// Standing is the progress of a faction or alliance towards victory. It is also a query, so modifiers can add to Count
// (WIN-1, WIN-2).
type Standing struct {
	Side        catalog.Factions  `json:"side"`
	Strongholds board.Territories `json:"strongholds"`
	Count       int               `json:"count"`
	Needed      int               `json:"needed"`
	// Wins reports whether the side would win now. A modifier can set it while Count is below Needed.
	Wins bool `json:"wins"`
	// Rule is the rule by which it would win, if that is not by strongholds.
	Rule rule.ID `json:"rule,omitzero"`
	// Reason is the kind of that win.
	Reason catalog.WinReason `json:"-"`
}

func (Standing) QueryID() query.ID { return query.Standing }

// VictoryTerritoriesQuery computes which territories count as strongholds for victory, and whether one counts for a side
// that shares it with an enemy (WIN-1).
type VictoryTerritoriesQuery struct {
	Territories     board.Territories
	CountsContested bool
}

func (VictoryTerritoriesQuery) QueryID() query.ID { return query.VictoryTerritories }

func evaluateVictoryTerritories(g *engine.Game) VictoryTerritoriesQuery {
	return g.EvaluateQuery(VictoryTerritoriesQuery{Territories: board.Stronghold.Territories()})
}

// VictoryTerritories returns the territories that count as strongholds for victory, whether or not they are on the board.
func VictoryTerritories(g *engine.Game) board.Territories {
	return evaluateVictoryTerritories(g).Territories
}

// StandingOf returns the standing of f and its ally.
func StandingOf(g *engine.Game, f catalog.Faction) Standing {
	needed := g.StrongholdsNeeded()
	s := Standing{Side: g.Alliance(f), Needed: needed.Alone}
	if s.Side.Len() == 2 {
		s.Needed = needed.Allied
	}
	var contested board.Territories
	for p := range g.AllPlayers() {
		if s.Side.Has(p.Faction) {
			s.Strongholds |= p.OccupiedTerritories()
		} else {
			contested |= p.OccupiedTerritories()
		}
	}
	counted := evaluateVictoryTerritories(g)
	if !counted.CountsContested {
		s.Strongholds &^= contested
	}
	s.Strongholds &= counted.Territories
	s.Count = s.Strongholds.Len()
	s = g.EvaluateQuery(s)
	s.Wins = s.Wins || s.Count >= s.Needed
	return s
}

// Standings returns the standing of every side, in seat order.
func Standings(g *engine.Game) []Standing {
	standings := make([]Standing, 0, g.SeatCount)
	for p := range g.AllPlayers() {
		if p.Ally == 0 || g.SeatIndex(p.Ally) > g.SeatIndex(p.Faction) {
			standings = append(standings, StandingOf(g, p.Faction))
		}
	}
	return standings
}

// WinnersQuery computes the winners of the game, if any, and the rule by which they win.
type WinnersQuery struct {
	Winners          catalog.Factions
	Rule             rule.ID
	Reason           catalog.WinReason
	IsSpecialVictory bool // the win is a faction's special victory
}

func (WinnersQuery) QueryID() query.ID { return query.Winners }

// NeedsDefaultWinner reports whether the last turn is ending without a winner.
func (q WinnersQuery) NeedsDefaultWinner(g *engine.Game) bool {
	return q.Winners == 0 && g.Turn == g.FinalTurn()
}

// AwardMostStrongholds gives a last turn without a winner to the sides with the most strongholds (WIN-7).
func AwardMostStrongholds(g *engine.Game, q WinnersQuery) WinnersQuery {
	if !q.NeedsDefaultWinner(g) {
		return q
	}
	maxCount := -1
	for _, s := range Standings(g) {
		if s.Count > maxCount {
			maxCount = s.Count
			q = WinnersQuery{Rule: rule.WIN7, Reason: catalog.MostStrongholdsWin}
		}
		if s.Count == maxCount {
			q.Winners |= s.Side
		}
	}
	return q
}

// CheckVictory is the only step that checks for a winner (MENTAT-2).
type CheckVictory struct{}

// Run ends the game if anyone has won.
func (CheckVictory) Run(g *engine.Game) {
	result := EvaluateWinners(g)
	if result.Winners != 0 {
		g.EmitEvent(event.Won, result.Rule, "{factions} win the game", engine.EventParams{Factions: result.Winners})
		g.EndGame(result.Winners, result.Reason)
	}
}

// EvaluateWinners returns the result that a victory check would have now.
func EvaluateWinners(g *engine.Game) WinnersQuery {
	var result WinnersQuery
	for _, s := range Standings(g) {
		switch {
		case !s.Wins:
			continue
		case result.Winners != 0:
			result.Reason = catalog.SharedWin
		case s.Side.Len() > 1:
			result.Reason = cmp.Or(s.Reason, catalog.AlliedWin)
		default:
			result.Reason = cmp.Or(s.Reason, catalog.SoloWin)
		}
		result.Winners |= s.Side
		result.Rule = cmp.Or(result.Rule, s.Rule, rule.WIN2)
	}
	return g.EvaluateQuery(result)
}

// WinReasonOf returns the kind of win that ended g, or 0 if g is not over. For a game that stores none, it repeats
// the victory check on the final position. Winners whom that check does not find count as judged.
func WinReasonOf(g *engine.Game) catalog.WinReason {
	if !g.Over() || g.StoredWinReason != 0 {
		return g.StoredWinReason
	}
	if result := EvaluateWinners(g); result.Winners == g.Winners {
		return result.Reason
	}
	return catalog.JudgedWin
}
