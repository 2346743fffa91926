package partner

import (
	"context"
	"fmt"
	"strings"

	"arrakis/bot"
	"arrakis/dune/autoplay"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// Plan is a bot's intended shipment and move. Either may be a pass, or nil if it is already made.
type Plan struct {
	Shipment *engine.Move `json:"shipment,omitempty"`
	Movement *engine.Move `json:"movement,omitempty"`
}

// getPendingMove returns the move of p for the part of the turn that g asks for, or nil.
func (p Plan) getPendingMove(g *engine.Game) *engine.Move {
	if getPendingPart(g) == shipmentPart {
		return p.Shipment
	}
	return p.Movement
}

// The moments of a game turn at which a bot makes a plan.
const (
	planStageAfterBidding = 1 + iota
	planStageAllyTurn
)

// getPlanStage returns the latest moment for a plan of the bot f that g has reached, or 0 if it needs no plan now.
func getPlanStage(g *engine.Game, f catalog.Faction) int {
	switch {
	case g.Phase < catalog.Revival || !hasShipmentLeft(g, f):
		return 0
	case phase.ActiveShipper(g).Has(g.Ally(f)):
		return planStageAllyTurn
	}
	return planStageAfterBidding
}

// passiveFilter is a decision.MoveFilter that leaves the board as it is.
type passiveFilter struct{}

func (passiveFilter) AllowsMove(_ *engine.Game, m *engine.Move) bool {
	return m.Verb != verb.Ship && m.Verb != verb.Move
}

// buildPlan returns the turn that the bot f would play if no other faction shipped or moved before it. It prefers the plan in memory.
func buildPlan(g *engine.Game, f catalog.Faction, level bot.Level, memory Memory) (plan Plan) {
	const planPlayoutCount, maxMoveCount = 6, 6
	planner := New(bot.New(level, 0), memory)
	planner.PlayoutLimit = planPlayoutCount
	simulator := newSimulator(level, memory.listActiveAgreements(g, f))
	simulator.otherSeatsFilter = passiveFilter{}
	world := sampleDisclosedWorld(g, f, 0)
	isTurnPending := simulator.playUntilOwnTurn(world, 0)
	for moveCount := 0; isTurnPending && plan.Movement == nil && moveCount < maxMoveCount; moveCount++ {
		move, ok := planner.ChooseMove(context.Background(), game.FromEngine(world), f)
		switch {
		case !ok:
			return plan
		case !autoplay.IsDraftable(&move):
		case getPendingPart(world) == shipmentPart:
			plan.Shipment = &move
		default:
			plan.Movement = &move
		}
		isTurnPending = simulator.applyMoveAndContinue(world, move, 0)
	}
	return plan
}

// Describe returns p as a verb phrase, or "" if p is the zero value.
func (p Plan) Describe(edition *catalog.Edition) string {
	var phrases []string
	for _, move := range []*engine.Move{p.Shipment, p.Movement} {
		if move != nil && move.Verb != verb.Pass {
			phrases = append(phrases, describeTurnMove(edition, move))
		}
	}
	if phrases == nil && p != (Plan{}) {
		return "stay put"
	}
	return strings.Join(phrases, ", then ")
}

// buildMessage returns the message that announces p, with a mark for its last arrival.
func (p Plan) buildMessage(edition *catalog.Edition) Message {
	message := Message{Text: "As the board stands, I plan to " + p.Describe(edition) + "."}
	for _, move := range []*engine.Move{p.Shipment, p.Movement} {
		if move != nil && move.Verb != verb.Pass {
			message.Origin, message.Target = move.From.Territory(), move.To.Territory()
		}
	}
	return message
}

// describeTurnMove returns a shipment, a move or a pass as a verb phrase. It does not give the value of a No-Field.
func describeTurnMove(edition *catalog.Edition, move *engine.Move) string {
	switch {
	case move.Verb == verb.Pass && move.On == shipmentPart:
		return "ship nothing"
	case move.Verb == verb.Pass:
		return "move nothing"
	}
	tokens := formatForceCount(move.Total().Count())
	switch {
	case move.NoField != 0 && move.Total().Count() == 0:
		tokens = "a No-Field"
	case move.NoField != 0:
		tokens += " and a No-Field"
	}
	if move.From != 0 {
		tokens += " from " + edition.TerritoryName(move.From.Territory())
	}
	return fmt.Sprintf("%s %s to %s", move.Verb, tokens, edition.TerritoryName(move.To.Territory()))
}

func formatForceCount(count int) string {
	if count == 1 {
		return "1 force"
	}
	return fmt.Sprintf("%d forces", count)
}

// RecordMove returns the memory after the bot has played move in g, and its message if that departs from its plan.
func (m Memory) RecordMove(g *engine.Game, move *engine.Move) (Memory, []Message) {
	planned := m.GetCurrent(g, move.By).Plan.getPendingMove(g)
	if planned == nil || !isOwnTurn(g, move.By) || !autoplay.IsDraftable(move) {
		return m, nil
	}
	actual, expected := describeTurnMove(g.Edition(), move), describeTurnMove(g.Edition(), planned)
	m.Plan.Shipment = nil
	if getPendingPart(g) == movementPart || actual != expected {
		m.Plan.Movement = nil
	}
	if actual == expected {
		return m, nil
	}
	return m, []Message{{Text: "Change of plan: it now looks better to " + actual + "."}}
}
