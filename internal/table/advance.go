package table

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"arrakis/bot/partner"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/verb"
	"arrakis/internal/store"
)

// PromptState is the table's progress through the game's current prompt.
type PromptState struct {
	PromptSerial    int  `json:"serial"`
	IsWindowOrPause bool `json:"window,omitempty"` // also true for a pause: the table closes both

	AskedSeats          catalog.Factions `json:"asked,omitzero"`   // the humans who must answer the window; public
	PassedSeats         catalog.Factions `json:"settled,omitzero"` // have no reaction; secret
	SeatsHoldingByOrder catalog.Factions `json:"caught,omitzero"`  // have an order that holds the window; secret
	HoldSuspendedSeats  catalog.Factions `json:"let_go,omitzero"`  // have released their Hold for this window only; secret

	ReactionDeadline time.Time `json:"beat_ends,omitzero"`
	FollowingPowers  []Power   `json:"then,omitempty"`     // share this window's reaction delay
	HoldDeadline     time.Time `json:"hold_ends,omitzero"` // set once a Hold outlasts the reaction delay
}

// PhaseState records which windows of the current phase have delayed play. It is public.
type PhaseState struct {
	Turn           int           `json:"turn"`
	Phase          catalog.Phase `json:"phase,omitzero"`
	HasDelayedPlay bool          `json:"stopped,omitempty"` // for a decision or a reaction delay
	// DelayedRecurringWindows are the recurring windows that have already delayed play.
	DelayedRecurringWindows []string `json:"met,omitempty" names:"window"`
	// DelayedWindowGroups are the window groups that have had a reaction delay since the last decision.
	DelayedWindowGroups []string `json:"run,omitempty" names:"window"`

	Nexus NexusState `json:"nexus,omitzero"`
}

// MaxMovesPerTransition splits the play of bots with no delay into several commits, so that they share the database.
const MaxMovesPerTransition = 64

// autoAdvance does everything that needs no human, and schedules the next Tick.
func autoAdvance(tx *transition) {
	resolveVoteOrLogFailure(tx)
	playAutomaticMoves(tx)
	resolveVoteOrLogFailure(tx) // playAutomaticMoves resets WakeAt, and may have ended an absence
	resolveHostRequest(tx)
	promoteWaitingList(tx)
	advanceSchedule(tx)
	updateAwayPeriods(tx)
	dispatchDueOutboxMessages(tx)
}

func playAutomaticMoves(tx *transition) {
	defer func() {
		if cause := recover(); cause != nil {
			pauseAfterFault(tx, fmt.Errorf("panic: %v", cause))
		}
	}()
	advancePickQueue(tx)
	if len(tx.FactionPickQueue) > 0 {
		return
	}
	for tx.Status == store.Playing && !tx.IsPaused() {
		tx.effects.WakeAt = time.Time{}
		tx.effects.BotSearchRequests = nil
		if !tryAdvanceGame(tx) {
			return
		}
	}
	tx.effects.WakeAt = time.Time{}
}

// tryAdvanceGame performs one automatic action, and reports false if the table must wait.
func tryAdvanceGame(tx *transition) bool {
	if tx.Game.Over() {
		finishTable(tx, store.Finished)
		return false
	}
	enforceLastTurnTime(tx)
	prompt := tx.Game.Prompt()
	if prompt.Serial != tx.PromptState.PromptSerial {
		consultPartners(tx)
		prompt = tx.Game.Prompt() // a bot may have shown a secret
		initPromptState(tx, &prompt)
		if prompt.FreeMoment && !tx.PromptState.IsWindowOrPause {
			collectBotOffers(tx)
			return true // an accepted deal may have changed the prompt
		}
	}
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		seat.Orders = seat.Orders.Refresh(tx.Game, seat.Faction)
	}
	expireStaleOffers(tx)
	switch {
	case tx.publicMoveCount >= MaxMovesPerTransition:
		tx.effects.WakeAt = tx.env.Now
		return false
	case tx.PromptState.IsWindowOrPause:
		return tryAdvanceWindow(tx, &prompt)
	default:
		return tryAdvanceDecision(tx, &prompt)
	}
}

// resetPromptStateAndClocks stops all clocks and clears the PromptState, so that tryAdvanceGame calls initPromptState again.
func resetPromptStateAndClocks(s *State, now time.Time) {
	for i := range s.Seats {
		s.stopClock(&s.Seats[i], now)
		s.Seats[i].AutomaticMoveCount = 0
	}
	s.PromptState = PromptState{}
}

func initPromptState(tx *transition, prompt *game.Prompt) {
	resetPromptStateAndClocks(&tx.State, tx.env.Now)
	tx.PromptState = PromptState{PromptSerial: prompt.Serial, IsWindowOrPause: prompt.Kind == game.Window || prompt.Kind == game.Pause}
	if tx.Game.Turn != tx.PhaseState.Turn || tx.Game.Phase != tx.PhaseState.Phase {
		initPhaseState(&tx.State, tx.Game.Turn, tx.Game.Phase)
	}
	if tx.PromptState.IsWindowOrPause {
		openWindow(&tx.Table, prompt, tx.env.Now)
	} else {
		tx.PhaseState.HasDelayedPlay = true
		endWindowSequence(&tx.State)
	}
}

func initPhaseState(s *State, turn int, phase catalog.Phase) {
	for i := range s.Seats {
		seat := &s.Seats[i]
		seat.StandingOrderMoveNumber = 0
		if turn != s.PhaseState.Turn {
			seat.AlwaysAsk = seat.AlwaysAskNextTurn
		}
	}
	s.PhaseState = PhaseState{Turn: turn, Phase: phase}
	endWindowSequence(s)
}

// tryAdvanceDecision plays one move that needs no human, and reports whether there was one.
func tryAdvanceDecision(tx *transition, prompt *game.Prompt) bool {
	waitingBots := updateNexusAndListWaitingBots(tx, prompt)
	tx.setRunningClocks(prompt.Asked&^waitingBots, tx.env.Now)
	for faction := range (tx.Game.Seated &^ waitingBots).All() {
		if tryAutomaticMoveForSeat(tx, tx.findSeatByFaction(faction), prompt) {
			return true
		}
	}
	return false
}

// tryAutomaticMoveForSeat is tryAdvanceDecision for one seat.
func tryAutomaticMoveForSeat(tx *transition, seat *Seat, prompt *game.Prompt) bool {
	switch {
	case !prompt.Asked.Has(seat.Faction):
		return seat.IsBotControlled() && playBotReaction(tx, seat)
	case seat.IsBotControlled():
		return playBotMoveIfDue(tx, seat)
	default:
		return playOrderedAnswer(tx, seat, prompt) || playForcedPass(tx, seat) || playDefaultMoveIfTimedOut(tx, seat)
	}
}

// playForcedPass passes for the only human at a table if there is no other legal move, and reports whether it did.
func playForcedPass(tx *transition, seat *Seat) bool {
	if !tx.IsSolo() || tx.Game.CanAct(seat.Faction) {
		return false
	}
	move, ok := tx.Game.Default(seat.Faction)
	return ok && move.Verb == verb.Pass && tx.playMove(move) == nil
}

func playDefaultMove(tx *transition, seat *Seat) {
	if move, ok := tx.Game.Default(seat.Faction); ok {
		playMoveOrPauseGame(tx, move)
	} else {
		pauseAfterFault(tx, errors.New("the decision has no default move"))
	}
}

// playMoveOrPauseGame plays a move without which the game cannot continue, and pauses the game if it fails.
func playMoveOrPauseGame(tx *transition, move game.Move) {
	if err := tx.playMove(move); err != nil {
		pauseAfterFault(tx, err)
	}
}

// pauseAfterFault pauses the game after a failure in the rules, and informs the host and the operator.
func pauseAfterFault(tx *transition, cause error) {
	const text = "A rule has failed, so the game is paused. Nothing is lost: undo a move and resume, or report the problem."
	tx.addDiagnostic(slog.LevelError, "paused a game that cannot go on", slog.Any("error", newRuleFault(tx, cause)))
	pauseGame(tx, text)
	tx.effects.WakeAt = time.Time{}
	notifyHostAndModerators(tx, text)
}

// finishTable sets a final status, and clears the state that only a game in progress needs.
func finishTable(tx *transition, status store.Status) {
	resetPromptStateAndClocks(&tx.State, tx.env.Now)
	recordFinish(&tx.State, tx.env.Now)
	tx.Status = status
	tx.FreeUndo = FreeUndoRange{}
	tx.SignUps = nil
	tx.PausedAt, tx.FreezeReason = time.Time{}, ""
	tx.FactionPickQueue, tx.Vote, tx.Offers, tx.Outbox = nil, nil, nil, nil
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		seat.Orders, seat.PushSubscriptions = nil, nil
		seat.Hold = HoldReleased
		seat.PartnerMemory = partner.Memory{}
		seat.LastMoveNumber = 0
		seat.IsOpenToNewPlayer = false
	}
}
