package engine

import (
	"arrakis/dune/catalog"
	"arrakis/dune/query"
	"arrakis/dune/state"
)

// Decision is a step that waits for input. The actions registered on its type define the legal moves.
type Decision interface {
	Step
	// InputRequest returns the seats to wait for. It must read public state only (SECRET-22). It is called each time
	// the decision reaches the top of the stack, and the decision ends when no seat is left to answer.
	InputRequest(g *Game) InputRequest
	// PromptText returns the text shown to the players. It must read public state only, and is called on demand.
	PromptText(g *Game) PromptText
}

// DecisionKind determines when a decision ends.
type DecisionKind string

// The kinds of decision.
const (
	// Required waits for an action from each requested seat.
	Required DecisionKind = "required"
	// Optional waits for each requested seat to act or pass.
	Optional DecisionKind = "optional"
	// Window lets seats react. Passes are secret, and it stays open until the table closes it.
	Window DecisionKind = "window"
	// Pause takes no input from any seat, and waits until the table closes it.
	Pause DecisionKind = "pause"
)

// InputRequest specifies which seats must answer a decision, and how.
type InputRequest struct {
	Kind DecisionKind
	// Seats must answer. An Optional decision or a Window also waits for the AwaitedSeats seats of each of its actions.
	Seats catalog.Factions
	// ExcludedSeats are never awaited, whatever actions they have.
	ExcludedSeats catalog.Factions
	// FreeMoment enables the actions registered on FreeMoment (CARD-2). BlocksAnyTimeActions disables those registered on AnyTime.
	FreeMoment, BlocksAnyTimeActions bool
	// Recurring is set on a window that opens so often that a table may skip it.
	Recurring bool
	// Queue is set by a step that asks seats one at a time, in QueueOrder.
	Queue SeatQueue
}

// SeatQueue is the progress of a step that asks seats one at a time: the seats that remain, and whether any has
// answered (RCARD-11).
type SeatQueue struct {
	Remaining    catalog.Factions
	HasAnyAnswer bool
}

// SeatQueue returns the queue of the current decision.
func (g *Game) SeatQueue() SeatQueue { return g.request.Queue }

// QueueOrderQuery computes the order in which a step asks seats one at a time.
type QueueOrderQuery struct{ Order state.SeatOrder }

func (QueueOrderQuery) QueryID() query.ID { return query.QueueOrder }

// QueueOrder returns the order in which seats are asked one at a time: storm order, unless a card has changed it.
func (g *Game) QueueOrder() state.SeatOrder {
	return g.EvaluateQuery(QueueOrderQuery{g.StormOrder()}).Order
}

// FreeMoment and AnyTime are type arguments of RegisterAction that select many decisions. An action on FreeMoment is
// available in every decision whose request sets FreeMoment, and one on AnyTime in every decision without BlocksAnyTimeActions.
type (
	FreeMoment struct{}
	AnyTime    struct{}
)

// refreshAwaitedSeats recomputes g.request and g.awaited for the decision in top, and reports whether it still waits.
func (g *Game) refreshAwaitedSeats(top *Frame) bool {
	if top.AnsweredSeats == g.Seated {
		return false
	}
	g.request = top.Step.(Decision).InputRequest(g)
	g.awaitedSeats = g.request.Seats
	if g.request.Kind == Optional || g.request.Kind == Window {
		for getAwaited := range top.info.awaitedFuncs.allActive(g) {
			if g.Seated&^g.AnsweredOrAwaited() == 0 {
				break
			}
			g.awaitedSeats |= getAwaited(g)
		}
	}
	g.awaitedSeats &= g.Seated &^ (top.AnsweredSeats | g.request.ExcludedSeats)
	return g.awaitedSeats != 0 || g.request.Kind == Pause
}

// CurrentDecision returns the current decision, its kind and the awaited seats. It is cheaper than Prompt.
func (g *Game) CurrentDecision() (Step, DecisionKind, catalog.Factions) {
	if len(g.Stack) == 0 {
		return nil, "", 0
	}
	return g.topFrame().Step, g.request.Kind, g.awaitedSeats
}

// AnsweredSeats returns the seats that have answered or passed the current decision, for use in its InputRequest and
// actions. After a pass, InputRequest is called again only if no other seat is awaited or the request has a Queue.
func (g *Game) AnsweredSeats() catalog.Factions { return g.topFrame().AnsweredSeats }

// AnsweredOrAwaited returns the seats that have answered or are already awaited. An Action.AwaitedSeats function may skip
// them.
func (g *Game) AnsweredOrAwaited() catalog.Factions {
	return g.topFrame().AnsweredSeats | g.awaitedSeats
}
