package phase

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/query"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerForceMoves(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"march": MoveForces{}, "withdraw-march": WithdrawMove{}})
	r.RegisterAction[Turn](moveAction)
}

// MovementRangeQuery computes how many territories the selected forces in From may move, and which locations they cannot
// cross (MOVE-2 to MOVE-6). engine.DestinationCheckQuery decides whether they may end the move at a location.
type MovementRangeQuery struct {
	Faction          catalog.Faction
	Selection        *engine.ForceSelection
	From             board.Territory
	IgnoresAbilities bool // ignore the abilities that a Karama can cancel
	MaxDistance      int
	Blocked          board.Locations
}

func (MovementRangeQuery) QueryID() query.ID { return query.MovementRange }

// OrnithoptersQuery computes whether Faction has ornithopters (MOVE-3).
type OrnithoptersQuery struct {
	Faction     catalog.Faction
	IsAvailable bool
}

func (OrnithoptersQuery) QueryID() query.ID { return query.Ornithopters }

// HasOrnithopters reports whether f may move three territories without a card or token.
func HasOrnithopters(g *engine.Game, f catalog.Faction) bool {
	return g.EvaluateQuery(OrnithoptersQuery{f, g.OccupiesCity(f)}).IsAvailable
}

// MovementRangeOf returns the movement range of the first group of selection.
func MovementRangeOf(g *engine.Game, f catalog.Faction, selection *engine.ForceSelection, ignoreAbilities bool) MovementRangeQuery {
	return movementRangeFrom(g, f, selection, selection.From.Territory(), ignoreAbilities)
}

func movementRangeFrom(g *engine.Game, f catalog.Faction, selection *engine.ForceSelection, from board.Territory, ignoreAbilities bool) MovementRangeQuery {
	q := MovementRangeQuery{f, selection, from, ignoreAbilities, 1, g.StormLocations().Or(board.LocationsIn(g.StrongholdsAtOccupancyLimit(f)))}
	if HasOrnithopters(g, f) {
		q.MaxDistance = 3
	}
	return g.EvaluateQueryFor(f, q)
}

// checkRange returns a refusal if some group of selection has no route to the destination, and otherwise nil.
func checkRange(g *engine.Game, f catalog.Faction, selection *engine.ForceSelection, to board.Location, ignoreAbilities bool) *engine.Refusal {
	for from := range g.SelectionOrigins(f, selection).All() {
		switch moveRange := movementRangeFrom(g, f, selection, from.Territory(), ignoreAbilities); {
		case g.Distance(from, to, moveRange.MaxDistance, moveRange.Blocked.Without(to)) <= moveRange.MaxDistance:
		case g.Distance(from, to, moveRange.MaxDistance, board.Locations{}) <= moveRange.MaxDistance:
			return noRouteRefusal
		default:
			return outOfRangeRefusal
		}
	}
	return nil
}

// NeedsStormLocation reports whether some group of selection cannot reach to without entering a location in storm.
func NeedsStormLocation(g *engine.Game, f catalog.Faction, selection *engine.ForceSelection, to board.Location) bool {
	for from := range g.SelectionOrigins(f, selection).All() {
		moveRange := movementRangeFrom(g, f, selection, from.Territory(), false)
		if g.Distance(from, to, moveRange.MaxDistance, moveRange.Blocked.Without(to).Or(g.StormLocations())) > moveRange.MaxDistance {
			return true
		}
	}
	return false
}

// RegisterRangeOfTwo registers an ability that lets its owner move two territories with a selection for which applies is
// true. The Karama window opens only for a move that needs the ability. If it is cancelled, the move is withdrawn.
func RegisterRangeOfTwo(r engine.Registrar, power *engine.Ability, applies func(*engine.ForceSelection) bool) {
	r.ForQuerySubject(power.Owner).ModifyQuery(power.Name, func(g *engine.Game, q MovementRangeQuery) MovementRangeQuery {
		if !q.IgnoresAbilities && applies(q.Selection) && !g.IsCancelled(power) {
			q.MaxDistance = max(q.MaxDistance, 2)
		}
		return q
	})
	r.BeforeStep(power.Name, func(g *engine.Game, s MoveForces) {
		if arrival := s.Arrival; arrival.Faction == power.Owner && !s.Extra && checkRange(g, arrival.Faction, &arrival.Selection, arrival.To, true) != nil {
			g.QueueSteps(power.NewUse(nil, engine.EventParams{From: arrival.Selection.From, To: arrival.To, Troops: arrival.Selection.Total()}).WithCancelStep(WithdrawMove{}))
		}
	})
}

var (
	outOfRangeRefusal = engine.Refuse(rule.MOVE2, "That is further than those forces can move.")
	noRouteRefusal    = engine.Refuse(rule.MOVE5, "Every route within range crosses the storm or a place closed to you.")
)

func checkRoute(g *engine.Game, m *engine.Move) *engine.Refusal {
	return checkRange(g, m.By, &m.ForceSelection, m.To, false)
}

// TwoOriginMoveQuery computes whether the next move of Faction may take forces from two territories.
type TwoOriginMoveQuery struct {
	Faction catalog.Faction
	Allowed bool
	// IsSingleLocation forbids additional groups, even from the other sectors of one territory.
	IsSingleLocation bool
}

func (TwoOriginMoveQuery) QueryID() query.ID { return query.TwoOriginMove }

var moveAction = engine.Action{
	Verb: verb.Move, Label: "Move forces", Rule: rule.MOVE1, EligibleSeats: ActiveMover, KeepsDecisionOpen: true,
	Params: append(engine.ForceParamBuilder{
		Rule: rule.MOVE1, CheckOrigin: CheckOriginOutsideStorm, AllowsNoField: true,
		Origins: func(g *engine.Game, m *engine.Move) board.Locations {
			return g.Player(m.By).Locations.And(g.PlanetLocations())
		},
		ExtraOrigins: func(g *engine.Game, m *engine.Move) board.Locations {
			q := g.EvaluateQuery(TwoOriginMoveQuery{Faction: m.By})
			switch {
			case q.IsSingleLocation:
				return m.From.Set()
			case q.Allowed:
				return g.PlanetLocations()
			}
			return m.From.Territory().Locations()
		},
		Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
			return engine.Require(m.ExtraGroups == nil || board.TerritoriesOf(g.SelectionOrigins(m.By, &m.ForceSelection)).Len() <= 2, rule.SKILL37, "The forces may come from two territories at most.")
		},
	}.Params(),
		engine.AnyDestinationParam(engine.ArrivalByMove).WithCheck(checkRoute),
	),
	Preview: func(g *engine.Game, m *engine.Move) engine.Preview {
		p := PreviewArrival(g, m)
		if ActiveShipper(g) != 0 {
			p.AddWarning(rule.SHIP2, "Moving now gives up your shipment.", engine.EventParams{})
		}
		return p
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.QueueSteps(MoveForces{Arrival: m.Arrival(engine.ArrivalByMove)})
	},
}

// MoveForces is a declared move. Its hooks run before any force is moved.
type MoveForces struct {
	Arrival engine.Arrival `json:"arrival"`
	Extra   bool           `json:"extra"` // granted by an effect: it has no route and does not use a move of the turn
}

// Run moves the forces.
func (s MoveForces) Run(g *engine.Game) {
	if !s.Extra {
		AmendTurn(g, func(t *Turn) {
			t.Shipped = true
			t.RemainingMoves--
		})
		g.ExpireCounters(engine.ScopeMove)
	}
	g.QueueArrival(s.Arrival)
}

// ValidateFields requires Arrival to be valid for engine.PlaceForces.
func (s MoveForces) ValidateFields(g *engine.Game) error {
	return engine.PlaceForces(s.Arrival).ValidateFields(g)
}

// WithdrawMove cancels the pending MoveForces without using up a move.
type WithdrawMove struct{}

// Run drops the step and reopens the turn.
func (WithdrawMove) Run(g *engine.Game) {
	g.DropStep[MoveForces]()
	g.ReopenDecision[Turn](0)
}
