package protocol

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"arrakis/dune"
	"arrakis/dune/game"
)

// Limits for one seat in one game. Past any of them, the seat gets default moves until the game ends.
const (
	maxRestartCount = 2
	// maxActionCount limits moves and offers together. A seat makes a few hundred in a long game.
	maxActionCount = 3000
)

// NegotiateFunc puts a deal to its other party, and reports whether it was struck.
type NegotiateFunc func(ctx context.Context, deal *game.Deal, proposer game.Faction) bool

// Seat is one faction of one game, played by an agent. All that it sends depends only on what that faction knows.
type Seat struct {
	pool    *Pool
	faction game.Faction
	seed    uint32
	rng     *rand.Rand

	connection         *connection // nil before the first request and after a failure
	failureCount       int
	actionCount        int
	watchesFreeMoments bool

	events         []game.Event // all that the seat may see
	sentEventCount int
	// idleAt is where the agent last chose to do nothing. It is not asked again until something has changed for it.
	idleAt seatTime
	// lastError and offerOutcome are the result of the previous reply, which the next request reports.
	lastError, offerOutcome string
}

// seatTime identifies a moment of a game by what one seat can observe.
type seatTime struct {
	promptID   string
	eventCount int
}

// NewSeat returns the seat of faction in a new game. Call Finish when that game ends.
func (p *Pool) NewSeat(faction game.Faction, seed uint64) *Seat {
	return &Seat{pool: p, faction: faction, seed: uint32(seed), rng: rand.New(rand.NewPCG(seed, 0))}
}

// AddEvents records those of events that the seat may see.
func (s *Seat) AddEvents(events []game.Event) {
	for i := range events {
		if events[i].VisibleTo(s.faction) {
			s.events = append(s.events, events[i])
		}
	}
}

// ChooseMove returns a legal move, or nil if the seat does nothing now. It also returns nil once negotiate has struck a
// deal for the agent, whose moves the caller must play.
func (s *Seat) ChooseMove(ctx context.Context, g *game.Game, negotiate NegotiateFunc) *game.Move {
	now := seatTime{g.PromptID(s.faction), len(s.events)}
	prompt := g.Prompt()
	isAsked := (prompt.Asked &^ prompt.PassedSeats).Has(s.faction)
	mustAnswer := isAsked && prompt.Kind != game.Window
	if !mustAnswer && (now == s.idleAt || !s.isInterested(ctx, g, isAsked, prompt.FreeMoment)) {
		return nil
	}
	response := s.exchange(ctx, g, request{Type: decideRequest})
	for response != nil && response.Offer != nil {
		if s.submitOffer(ctx, g, response.Offer, negotiate) {
			return nil
		}
		response = s.exchange(ctx, g, request{Type: decideRequest})
	}
	isDefaulted := response == nil || response.Move != nil && !s.validateMove(g, response.Move)
	s.pool.recordDecision(isDefaulted)
	if !isDefaulted && response.Move != nil {
		return response.Move
	}
	if move, ok := g.Default(s.faction); ok && mustAnswer {
		return &move
	}
	s.idleAt = now
	return nil
}

// isInterested reports whether the agent is asked at a prompt that does not need its answer.
func (s *Seat) isInterested(ctx context.Context, g *game.Game, isAsked, isFreeMoment bool) bool {
	return isFreeMoment && s.ensureStarted(ctx) && s.watchesFreeMoments || isAsked && g.CanAct(s.faction)
}

// validateMove makes move the seat's own, and reports whether it is legal.
func (s *Seat) validateMove(g *game.Game, move *game.Move) bool {
	move.By = s.faction
	if refusal := g.ValidateMove(move); refusal != nil {
		s.handleFault(&Fault{IllegalMove, fmt.Errorf("%s: %w", move.AppendJSON(nil), refusal)})
		return false
	}
	s.countAction()
	return true
}

// submitOffer reports whether deal was struck.
func (s *Seat) submitOffer(ctx context.Context, g *game.Game, deal *game.Deal, negotiate NegotiateFunc) bool {
	s.countAction()
	s.offerOutcome = offerDeclined
	if refusal := cmp.Or(g.CheckDealTiming(deal), g.CheckProposal(deal, s.faction)); refusal != nil {
		s.lastError = refusal.Error()
	} else if negotiate(ctx, deal, s.faction) {
		s.offerOutcome = offerAccepted
	}
	return s.offerOutcome == offerAccepted
}

func (s *Seat) countAction() {
	s.actionCount++
	if s.actionCount == maxActionCount {
		s.handleFault(&Fault{Flood, fmt.Errorf("%d moves and offers in one game", maxActionCount)})
	}
}

// AcceptsDeal reports whether the agent accepts a deal that another seat offers.
func (s *Seat) AcceptsDeal(ctx context.Context, g *game.Game, deal *game.Deal) bool {
	response := s.exchange(ctx, g, request{Type: dealRequest, Deal: deal})
	s.pool.recordDecision(response == nil)
	return response != nil && response.AcceptsDeal
}

// Finish tells the agent how g has ended, and returns its process to the pool. g is nil or not over if the game has failed.
func (s *Seat) Finish(ctx context.Context, g *game.Game) {
	if s.connection != nil && g != nil {
		s.handleFault(s.connection.runWithTimeout(ctx, s.pool.Timeout, func(context.Context) *Fault {
			return s.connection.send(s.addObservation(g, request{Type: endRequest}))
		}))
	}
	if s.connection != nil {
		s.pool.release(s.connection)
		s.connection = nil
	}
}

// ensureStarted reports whether the seat has a process. It starts one unless a limit has been reached.
func (s *Seat) ensureStarted(ctx context.Context) bool {
	if s.connection != nil {
		return true
	}
	if s.failureCount > maxRestartCount || s.actionCount >= maxActionCount || s.pool.isAbandoned() || ctx.Err() != nil {
		return false
	}
	var err error
	s.connection, err = s.pool.acquire()
	if err != nil {
		s.handleFault(&Fault{Crash, err})
		return false
	}
	s.sentEventCount = 0
	s.handleFault(s.connection.runWithTimeout(ctx, s.pool.Timeout, func(context.Context) *Fault {
		response, fault := s.connection.roundTrip(&request{Type: startRequest, Version: Version, Faction: s.faction, Seed: s.seed})
		s.watchesFreeMoments = fault == nil && response.WatchesFreeMoments
		return fault
	}))
	return s.connection != nil
}

// exchange sends message, answers the agent's queries, and returns its final reply, or nil after a fault.
func (s *Seat) exchange(ctx context.Context, g *game.Game, message request) (response *reply) {
	if !s.ensureStarted(ctx) {
		return nil
	}
	fault := s.connection.runWithTimeout(ctx, s.pool.Timeout, func(ctx context.Context) (fault *Fault) {
		response, fault = s.connection.roundTrip(s.addObservation(g, message))
		for fault == nil && response.Query != "" {
			response, fault = s.connection.roundTrip(new(answerQuery(ctx, g, s.faction, response, s.rng)))
		}
		return fault
	})
	if fault != nil {
		s.handleFault(fault)
		return nil
	}
	return response
}

// addObservation adds to message the seat's view, and all that has happened since the previous request.
func (s *Seat) addObservation(g *game.Game, message request) *request {
	message.View, message.Events = dune.ViewOf(g, s.faction), s.events[s.sentEventCount:]
	message.Error, message.OfferOutcome = s.lastError, s.offerOutcome
	s.sentEventCount, s.lastError, s.offerOutcome = len(s.events), "", ""
	return &message
}

// handleFault counts fault, if it is not nil. After any but an illegal move, the process cannot be trusted to be in step.
func (s *Seat) handleFault(fault *Fault) {
	if fault == nil {
		return
	}
	s.pool.recordFault(fault)
	s.lastError = fault.Cause.Error()
	if fault.Kind == IllegalMove {
		return
	}
	s.failureCount++
	if s.connection != nil {
		s.connection.kill()
		_ = s.connection.wait() // it was killed
		s.connection = nil
	}
}
