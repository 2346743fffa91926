package phase

import (
	"fmt"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/rule"
	"arrakis/dune/verb"
)

func registerStorm(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{
		"storm": Storm{}, "storm-dials": DialStorm{}, "storm-cards": StormCardWindow{}, "storm-moves": MoveStorm{}, "storm-over": StormEnded{},
	})
	r.RegisterAction[DialStorm](dialStormAction)
}

// Storm is the Storm phase. Its hooks run before the distance is known.
type Storm struct{}

// Run finds the distance by the storm card if there is one, and otherwise by the dials.
func (Storm) Run(g *engine.Game) {
	if distance := g.StormCard.Distance(); distance != 0 {
		g.StormCard, g.PublicKnowledge.StormCardSeenBy = 0, 0
		AnnounceStorm(g, rule.STORM6, MoveStorm{Distance: distance})
		return
	}
	g.QueueSteps(DialStorm{})
}

// DrawStormCard draws the storm card of the next turn, face down (STORM-6).
func DrawStormCard(g *engine.Game) {
	g.StormCard = g.PickRandom(engine.DrawKind{Name: engine.StormCardDraw}, g.ListStormDeck())
}

// AnnounceStorm makes movement public, and queues the rest of the phase.
func AnnounceStorm(g *engine.Game, ruleID rule.ID, movement MoveStorm) {
	text := "The storm will advance by {amount}"
	if movement.IsJump {
		text += ", and strike only the sector where it lands"
	}
	g.EmitEvent(event.StormDistance, ruleID, text, engine.EventParams{Amount: movement.Distance})
	if g.Turn > 1 {
		g.QueueSteps(StormCardWindow{})
	}
	g.QueueSteps(movement, StormEnded{})
}

// DialStorm waits for the two secret storm dials. FirstDial and SecondDial belong to g.StormDialers in faction order.
type DialStorm struct {
	FirstDial  int `json:"low"`
	SecondDial int `json:"high"`
}

func stormDialRange(g *engine.Game) (ruleID rule.ID, low, high int) {
	if g.Turn == 1 {
		return rule.STORM4, 0, 20
	}
	return rule.STORM5, 1, 3
}

// InputRequest asks both dialers at once.
func (DialStorm) InputRequest(g *engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Required, Seats: g.StormDialers, FreeMoment: true}
}

func (DialStorm) PromptText(g *engine.Game) engine.PromptText {
	ruleID, _, _ := stormDialRange(g)
	return engine.PromptText{Rule: ruleID, Text: "Dial in secret: the storm advances by the sum of two dials"}
}

// Run reveals both dials and announces their sum.
func (s DialStorm) Run(g *engine.Game) {
	ruleID, _, _ := stormDialRange(g)
	dialed := s.FirstDial
	for f := range g.StormDialers.All() {
		g.EmitEvent(event.StormDialed, ruleID, "{by} dial {amount}", engine.EventParams{By: f, Amount: dialed})
		dialed = s.SecondDial
	}
	AnnounceStorm(g, ruleID, MoveStorm{Distance: s.FirstDial + s.SecondDial})
}

// ValidateFields requires both dials to be from 0 to this turn's maximum.
func (s DialStorm) ValidateFields(g *engine.Game) error {
	if _, _, high := stormDialRange(g); min(s.FirstDial, s.SecondDial) < 0 || max(s.FirstDial, s.SecondDial) > high {
		return fmt.Errorf("storm dials of %d and %d are out of range", s.FirstDial, s.SecondDial)
	}
	return nil
}

var dialStormAction = engine.Action{
	Verb: verb.DialStorm, Label: "Dial the storm", Rule: rule.STORM5,
	Params: []engine.Param{
		engine.NumberParam(engine.ArgAmount, func(g *engine.Game, _ *engine.Move) (int, int) {
			_, low, high := stormDialRange(g)
			return low, high
		}).WithLabel("Sectors").WithRefusal(rule.STORM5, "The first storm is dialed from 0 to 20, and later ones from 1 to 3."),
	},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.AmendStep(func(d *DialStorm) {
			if m.By == g.StormDialers.First() {
				d.FirstDial = m.Amount
			} else {
				d.SecondDial = m.Amount
			}
		})
		g.EmitPrivateEvent(m.By.Set(), event.DialSealed, rule.SECRET13, "You dial {amount}", engine.EventParams{By: m.By, Amount: m.Amount})
	},
}

// StormCardWindow is the window in which cards can change the announced distance (STORM-3).
type StormCardWindow struct{ engine.NoOpStep }

// InputRequest opens the window to the factions that have an action in it.
func (StormCardWindow) InputRequest(*engine.Game) engine.InputRequest {
	return engine.InputRequest{Kind: engine.Window, FreeMoment: true}
}

func (StormCardWindow) PromptText(g *engine.Game) engine.PromptText {
	return engine.PromptText{Rule: rule.STORM3, Text: "The storm is about to advance by {amount}", Amount: g.MustPending[MoveStorm]().Distance}
}

// MoveStorm advances the storm by Distance sectors.
type MoveStorm struct {
	Distance int `json:"distance"`
	// IsJump makes the storm enter only the sector in which it stops (SE-18).
	IsJump bool `json:"jump,omitzero"`
}

// ListEnteredSectors returns the sectors that a storm in startSector enters, in order.
func (s MoveStorm) ListEnteredSectors(startSector int) (sectors []int) {
	if s.IsJump {
		return []int{board.SectorAfter(startSector, s.Distance)}
	}
	for i := range min(s.Distance, board.NumSectors) {
		sectors = append(sectors, board.SectorAfter(startSector, i+1))
	}
	return sectors
}

// AffectedLocations returns the exposed locations in the sectors that the storm will enter (STORM-7).
func (s MoveStorm) AffectedLocations(g *engine.Game) board.Locations {
	locations := LocationsInStormPath(g.StormSector, s.Distance)
	if s.IsJump || g.Turn == 1 && s.Distance == 0 {
		locations = board.LocationsInSector(board.SectorAfter(g.StormSector, s.Distance))
	}
	return locations.And(board.StormExposedLocations(g.ShieldWallDestroyed))
}

// Run moves the storm, and destroys the forces and spice in AffectedLocations (STORM-8).
func (s MoveStorm) Run(g *engine.Game) {
	affected := s.AffectedLocations(g)
	g.StormSector = board.SectorAfter(g.StormSector, s.Distance)
	g.EmitEvent(event.StormMoved, rule.STORM7, "The storm is now in sector {amount}", engine.EventParams{Amount: g.StormSector})
	g.QueueSteps(g.NewTotalDestruction(affected, engine.LossByStorm))
}

// ValidateFields limits Distance to 40 in turn 1 or for a jump, and otherwise to 10.
func (s MoveStorm) ValidateFields(g *engine.Game) error {
	if s.Distance < 0 || s.Distance > 40 || g.Turn > 1 && !s.IsJump && s.Distance > 10 {
		return fmt.Errorf("a storm distance of %d is out of range", s.Distance)
	}
	return nil
}

// LocationsInStormPath returns the locations in the sectors that a storm enters when it moves distance sectors from the
// sector from.
func LocationsInStormPath(from, distance int) (locations board.Locations) {
	for n := range min(distance, board.NumSectors) {
		locations = locations.Or(board.LocationsInSector(board.SectorAfter(from, n+1)))
	}
	return locations
}

// LocationsHitByStormCard returns the exposed locations that g.StormCard can make the next storm hit.
func LocationsHitByStormCard(g *engine.Game) board.Locations {
	_, maxDistance := g.StormCardDistances(g.StormCard)
	if maxDistance == 0 {
		return board.Locations{}
	}
	return MoveStorm{Distance: maxDistance, IsJump: g.StormCard == catalog.NextMarkerStormCard}.AffectedLocations(g)
}

// StormEnded is the hook point after the storm has moved.
type StormEnded struct{ engine.NoOpStep }
