package phase

import (
	"cmp"
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/counter"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerMovement(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"movement": Movement{}, "next-turn": NextTurn{}, "turn": Turn{}, "ally-check": SeparateAllies{}, "turns-over": MovementEnded{},
	})
	r.RegisterAction[Turn](passShipmentAction, passMovementAction)
}

// Movement is the Shipment and Movement phase. Its hooks run before the first faction's turn.
type Movement struct{}

// Run queues the turns of all factions.
func (Movement) Run(g *engine.Game) { g.QueueSteps(NextTurn{Remaining: g.Seated}, MovementEnded{}) }

// NextTurn starts the turn of the first faction of Remaining in storm order. Hooks can change the order through Next and
// Postponed.
type NextTurn struct {
	Remaining catalog.Factions `json:"left"`
	Next      catalog.Faction  `json:"next"`    // if set, takes this turn
	Postponed catalog.Factions `json:"waiting"` // take this turn only if no other faction remains
}

// Run starts the turn.
func (s NextTurn) Run(g *engine.Game) {
	order := g.StormOrder()
	s.queueTurn(g, cmp.Or(s.Next, order.First(s.Remaining&^s.Postponed), order.First(s.Remaining)))
}

func (s NextTurn) queueTurn(g *engine.Game, f catalog.Faction) {
	remaining := s.Remaining.Without(f)
	g.QueueSteps(Turn{Faction: f, RemainingMoves: 1}, SeparateAllies{Faction: f, MayStay: GetSeparationTerms(g, remaining.Has(g.Ally(f))).MayStay})
	if remaining != 0 {
		g.QueueSteps(NextTurn{Remaining: remaining, Next: (s.Next.Set() & remaining).First(), Postponed: s.Postponed & remaining})
	}
}

// ValidateFields requires that Remaining is not empty, and contains Next if that is set.
func (s NextTurn) ValidateFields(*engine.Game) error {
	if s.Remaining == 0 || s.Next != 0 && !s.Remaining.Has(s.Next) {
		return fmt.Errorf("left is %v, but must be non-empty and contain next", s.Remaining.List())
	}
	return nil
}

// Turn is one faction's shipment and move (SHIP-2).
type Turn struct {
	Faction        catalog.Faction `json:"faction" game:"required"`
	Shipped        bool            `json:"shipped"` // the shipment is made or passed
	RemainingMoves int             `json:"moves"`   // moves remaining
	Begun          bool            `json:"begun"`
}

// InputRequest waits for the shipment and then the move. After both, it opens a window for effects that extend the turn.
func (s Turn) InputRequest(*engine.Game) engine.InputRequest {
	if s.Shipped && s.RemainingMoves == 0 {
		return engine.InputRequest{Kind: engine.Window, Recurring: true}
	}
	return engine.InputRequest{Kind: engine.Required, Seats: s.Faction.Set(), FreeMoment: true}
}

func (s Turn) PromptText(*engine.Game) engine.PromptText {
	switch {
	case !s.Shipped:
		return engine.PromptText{Rule: rule.SHIP3, Text: "Ship forces, or pass", By: s.Faction}
	case s.RemainingMoves > 0:
		return engine.PromptText{Rule: rule.MOVE1, Text: "Move forces, or pass", By: s.Faction}
	}
	return engine.PromptText{Rule: rule.SHIP2, Text: "{target} are ending their turn", Target: s.Faction}
}

// Run ends the turn.
func (Turn) Run(g *engine.Game) { g.ExpireCounters(engine.ScopeMove) }

// ValidateFields requires a Faction, and 0 to 9 remaining moves.
func (s Turn) ValidateFields(*engine.Game) error {
	if s.Faction == 0 || s.RemainingMoves < 0 || s.RemainingMoves > 9 {
		return fmt.Errorf("faction is missing, or moves %d is outside 0 to 9", s.RemainingMoves)
	}
	return nil
}

// AmendTurn applies change to the pending Turn, marks the turn as begun and reopens its decision.
func AmendTurn(g *engine.Game, change func(*Turn)) {
	g.AmendStep(func(t *Turn) {
		t.Begun = true
		change(t)
	})
	g.ReopenDecision[Turn](g.Seated)
}

// ActiveFaction returns the faction whose turn it is, as a set for engine.Action.EligibleSeats.
func ActiveFaction(g *engine.Game) catalog.Factions {
	turn, _ := g.Pending[Turn]()
	return turn.Faction.Set()
}

// ActiveShipper returns ActiveFaction if its shipment is neither made nor passed, and otherwise the empty set.
func ActiveShipper(g *engine.Game) catalog.Factions {
	if turn, _ := g.Pending[Turn](); !turn.Shipped {
		return turn.Faction.Set()
	}
	return 0
}

// ActiveMover returns ActiveFaction if it has a move remaining, and otherwise the empty set.
func ActiveMover(g *engine.Game) catalog.Factions {
	if turn, _ := g.Pending[Turn](); turn.RemainingMoves > 0 {
		return turn.Faction.Set()
	}
	return 0
}

var passShipmentAction = engine.Action{
	Verb: verb.Pass, Selector: engine.ActionSelector{On: "shipment"}, Label: "Don't ship", Rule: rule.SHIP2, EligibleSeats: ActiveShipper, KeepsDecisionOpen: true,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.ShipmentPassed, rule.SHIP2, "{by} do not ship", engine.EventParams{By: m.By})
		AmendTurn(g, func(t *Turn) { t.Shipped = true })
	},
}

var passMovementAction = engine.Action{
	Verb: verb.Pass, Selector: engine.ActionSelector{On: "movement"}, Label: "End your turn", Rule: rule.SHIP2,
	Execute: func(g *engine.Game, m *engine.Move) {
		g.EmitEvent(event.MovementPassed, rule.SHIP2, "{by} end their turn", engine.EventParams{By: m.By})
	},
}

var shippedToAllyFlag = engine.Counter{Name: counter.ShippedInto, Scope: engine.ScopePhase}

// SeparateAllies ends a turn by destroying the forces of Faction that may not stay in a territory with its ally (ALLY-7,
// ALLY-8).
type SeparateAllies struct {
	Faction catalog.Faction `json:"faction" game:"required"`
	MayStay bool            `json:"ally_to_come"` // ALLY-8 does not apply to Faction in this turn
}

// SeparationQuery computes whether a faction may end its turn in a territory that it shares with its ally (ALLY-8).
type SeparationQuery struct {
	AllyMovesLater, MayStay bool
	ReturnsToReserves       bool // forces that may not stay survive
}

func (SeparationQuery) QueryID() query.ID { return query.Separation }

// GetSeparationTerms returns how ALLY-8 treats the ally that moves first, if allyMovesLater is true, or else second.
func GetSeparationTerms(g *engine.Game, allyMovesLater bool) SeparationQuery {
	return g.EvaluateQuery(SeparationQuery{AllyMovesLater: allyMovesLater, MayStay: allyMovesLater})
}

// AffectedTerritories returns the territories in which Faction would lose its forces.
func (s SeparateAllies) AffectedTerritories(g *engine.Game) board.Territories {
	affected := g.AllyBlockedTerritories(s.Faction) & g.Player(s.Faction).Territories
	for t := range affected.All() {
		if s.MayStay && !g.HasCounter(shippedToAllyFlag.WithSubject(t), s.Faction) {
			affected = affected.Without(t)
		}
	}
	return affected
}

// BySharingWithAlly is the loss cause for forces that stay in a territory with their ally.
const BySharingWithAlly = engine.LossCause(rule.ALLY8)

// Run destroys the forces in AffectedTerritories.
func (s SeparateAllies) Run(g *engine.Game) {
	if affected := s.AffectedTerritories(g); affected != 0 {
		g.QueueSteps(engine.DestroyForces{Locations: board.LocationsIn(affected), Victims: s.Faction.Set(), Cause: BySharingWithAlly})
	}
}

// MovementEnded is the hook point after the last faction's turn.
type MovementEnded struct{ engine.NoOpStep }
