package card

import (
	"fmt"

	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// The modes of the Ornithopter card (RCARD-19).
const (
	OrnithopterLongRange = "range"
	ornithopterTwoGroups = "two-groups"
)

func registerOrnithopter(r engine.Registrar) {
	r.RegisterSteps(engine.StepsByName{"flight": ornithopterInPlay{}})
	r.RegisterAction[phase.Turn](ornithopterAction)
	r.ModifyQuery("ornithopter", func(g *engine.Game, q phase.MovementRangeQuery) phase.MovementRangeQuery {
		if inPlay, _ := g.Pending[ornithopterInPlay](); inPlay.By == q.Faction && inPlay.Mode == OrnithopterLongRange {
			q.MaxDistance = max(q.MaxDistance, 3)
		}
		return q
	})
	r.BeforeStep("ornithopter", func(g *engine.Game, s phase.MoveForces) {
		g.AmendStep(func(inPlay *ornithopterInPlay) { inPlay.IsMoving = !s.Extra })
	})
	r.BeforeStep("ornithopter", completeOrnithopterMove)
	r.OnNotice("ornithopter", func(g *engine.Game, notice engine.NoFieldRevealedNotice) {
		g.AmendStep(func(inPlay *ornithopterInPlay) {
			if inPlay.NoFieldMoved {
				inPlay.NoFieldMoved = false
				inPlay.FirstGroup.Troops = inPlay.FirstGroup.Add(notice.Troops)
			}
		})
	})
	r.RestrictVerbs(checkSecondGroup, verb.Move)
	r.ModifyQuery("ornithopter", func(g *engine.Game, q engine.OngoingEffectsQuery) engine.OngoingEffectsQuery {
		if inPlay, ok := g.Pending[ornithopterInPlay](); ok {
			q = q.AddPublicEffect(event.Ornithopter, rule.RCARD21, ornithopterText,
				engine.EventParams{By: inPlay.By, Card: catalog.Ornithopter, Word: inPlay.Mode})
		}
		return q
	})
}

const ornithopterText = "{by} have {card} in play: {word}"

// ornithopterInPlay holds the played card. It is below its player's turn on the stack, so it runs if the turn ends before the card
// is used up (RCARD-21).
type ornithopterInPlay struct {
	By           catalog.Faction   `json:"by" game:"required"`
	Mode         string            `json:"mode"`
	IsMoving     bool              `json:"aloft"` // the pending move uses the card
	FirstGroup   engine.ForceGroup `json:"flown"` // the first of two groups, at its destination
	NoFieldMoved bool              `json:"token"` // the first group includes the No-Field
}

func (ornithopterInPlay) HeldPieces() state.PendingStepPieces {
	return state.PendingStepPieces{Cards: catalog.Ornithopter.Set()}
}

// Run returns the card to the hand and discards it from there. No decision comes between the two.
func (s ornithopterInPlay) Run(g *engine.Game) {
	g.AddToHand(s.By, catalog.Ornithopter, catalog.Cards{}, state.Everyone)
	g.QueueSteps(engine.DiscardFaceUp(s.By, catalog.Ornithopter.Set()))
}

func (s ornithopterInPlay) ValidateFields(*engine.Game) error {
	if s.By == 0 || s.Mode != OrnithopterLongRange && s.Mode != ornithopterTwoGroups {
		return fmt.Errorf("by is %q and mode is %q, expected a faction and mode %q or %q", s.By, s.Mode, OrnithopterLongRange, ornithopterTwoGroups)
	}
	return nil
}

var ornithopterAction = engine.NewCardAction(catalog.Ornithopter, engine.Action{
	Label: "Ornithopter: fly further, or in two groups", Rule: rule.RCARD19, EligibleSeats: phase.ActiveMover, KeepsDecisionOpen: true,
	Check: func(g *engine.Game, m *engine.Move) *engine.Refusal {
		if phase.ActiveShipper(g) != 0 {
			return engine.Refuse(rule.RCARD19, "Ornithopter goes with a move. Ship first, or pass your shipment.")
		}
		return engine.Require(g.Player(m.By).Territories != 0, rule.CARD3, "You have no forces to move.")
	},
	Params: []engine.Param{engine.WordParam(engine.ArgOption, OrnithopterLongRange, ornithopterTwoGroups).WithLabel("Mode")},
	Execute: func(g *engine.Game, m *engine.Move) {
		g.RemoveFromHand(m.By, m.Card.Set(), state.Everyone)
		g.InsertStepBelow[phase.Turn](ornithopterInPlay{By: m.By, Mode: m.Option})
		phase.AmendTurn(g, func(turn *phase.Turn) {
			if m.Option == ornithopterTwoGroups {
				turn.RemainingMoves++
			}
		})
		g.EmitEvent(event.Ornithopter, rule.RCARD19, ornithopterText, engine.EventParams{By: m.By, Card: m.Card, Word: m.Option})
	},
})

// completeOrnithopterMove records the first of two groups, or discards the card after its last move.
func completeOrnithopterMove(g *engine.Game, s engine.ForcesEntered) {
	switch inPlay, _ := g.Pending[ornithopterInPlay](); {
	case !inPlay.IsMoving || s.Mode != engine.ArrivalByMove || s.Faction != inPlay.By:
	case inPlay.Mode == ornithopterTwoGroups && inPlay.FirstGroup.From == 0:
		g.AmendStep(func(inPlay *ornithopterInPlay) {
			inPlay.IsMoving = false
			inPlay.FirstGroup = engine.ForceGroup{From: s.To, Troops: s.Selection.Total()}
			inPlay.NoFieldMoved = s.Selection.NoField != 0
		})
	default:
		g.DropStep[ornithopterInPlay]()
		inPlay.Run(g)
	}
}

var movedTwiceRefusal = engine.Refuse(rule.RCARD20, "No force or No-Field can move in both groups.")

func checkSecondGroup(g *engine.Game, m *engine.Move) *engine.Refusal {
	inPlay, _ := g.Pending[ornithopterInPlay]()
	if step, _, _ := g.CurrentDecision(); inPlay.FirstGroup.From == 0 || !isTurnStep(step) {
		return nil
	}
	present := g.TroopsAt(m.By, inPlay.FirstGroup.From)
	unmoved := present.Sub(inPlay.FirstGroup.Min(present))
	for group := range m.Groups() {
		if group.From == inPlay.FirstGroup.From && !unmoved.Contains(group.Troops) || inPlay.NoFieldMoved && m.NoField != 0 {
			return movedTwiceRefusal
		}
	}
	return nil
}

func isTurnStep(step engine.Step) bool {
	_, ok := step.(phase.Turn)
	return ok
}
