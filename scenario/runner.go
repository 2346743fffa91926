package scenario

import (
	"cmp"
	"fmt"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/game"
	"arrakis/dune/phase"
	"arrakis/dune/verb"
)

// maxDeclinedPrompts limits consecutive declined prompts, so that a faulty rule cannot hang a run.
const maxDeclinedPrompts = 5000

// Runner plays the moves of a scenario, and declines every optional prompt between them.
type Runner struct {
	Game   *game.Game
	Chance game.Chance
	// OnApplied, if set, is called after every move that the engine accepts.
	OnApplied func(m *game.Move, events []game.Event)

	impliedPledgers catalog.Factions // the factions whose current pledge was implied, not listed
	impliedFunding  catalog.Factions // the factions to which the Emperor's current pledge was implied
}

// Apply applies m alone, without declining prompts or adding implied moves.
func (r *Runner) Apply(m *game.Move) error {
	events, err := r.Game.Apply(m, r.Chance)
	if err == nil && r.OnApplied != nil {
		r.OnApplied(m, events)
	}
	return err
}

// IsAtPhaseStart reports whether the game waits at the start of a phase.
func (r *Runner) IsAtPhaseStart() bool {
	step, _, _ := r.Game.Engine().CurrentDecision()
	_, isStart := step.(phase.Start)
	return isStart
}

// BeginPhase closes the pause at the start of a phase, if the game waits there.
func (r *Runner) BeginPhase() error {
	if !r.IsAtPhaseStart() {
		return nil
	}
	return r.Apply(dune.Close())
}

// Play applies m at the first prompt of this phase at which it is legal. If there is none, it
// returns the refusal from the first prompt that expected such a move.
func (r *Runner) Play(m game.Move) error {
	for _, part := range splitMove(r.Game, m) {
		if err := r.playWhenLegal(part); err != nil {
			return err
		}
	}
	return nil
}

// recordPledge records whether the pledge m was implied or listed.
func (r *Runner) recordPledge(m *game.Move, isImplied bool) {
	implied, f := &r.impliedPledgers, m.By
	if m.Target != 0 && m.Target != r.Game.Ally(m.By) {
		implied, f = &r.impliedFunding, m.Target
	}
	*implied = implied.Without(f)
	if isImplied {
		*implied = implied.With(f)
	}
}

func (r *Runner) playWhenLegal(m game.Move) error {
	var firstRefusal *game.Refusal
	for range maxDeclinedPrompts {
		if repeatsReducedDial(r.Game, &m) {
			return nil
		}
		if firstRefusal != nil && r.IsAtPhaseStart() { // m must not become legal because the phase has ended
			return firstRefusal
		}
		moves, refusal := r.expandImpliedMoves(m)
		if refusal == nil && !waitsForSale(r.Game, &m) {
			return r.applyAll(moves)
		}
		if r.Game.Engine().IsMoveExpected(&m) {
			firstRefusal = cmp.Or(firstRefusal, refusal)
		}
		decline := r.findDeclineMove(m.By)
		if decline == nil {
			return cmp.Or(firstRefusal, refusal)
		}
		if err := r.Apply(decline); err != nil {
			return err
		}
	}
	return errTooManyPrompts
}

var errTooManyPrompts = fmt.Errorf("over %d prompts were declined in a row", maxDeclinedPrompts)

// expandImpliedMoves returns the legal moves that m implies, followed by m. refusal is non-nil if m is illegal after them.
func (r *Runner) expandImpliedMoves(m game.Move) (moves []game.Move, refusal *game.Refusal) {
	lookahead := r.Game
	for _, listImplied := range impliedMoveRules {
		for _, implied := range listImplied(r, &m) {
			if lookahead == r.Game {
				lookahead = lookahead.Clone()
			}
			if _, err := lookahead.Apply(&implied, game.NoChance{}); err == nil {
				moves = append(moves, implied)
			}
		}
	}
	return append(moves, m), lookahead.ValidateMove(&m)
}

func (r *Runner) applyAll(moves []game.Move) error {
	for i, m := range moves {
		if err := r.Apply(&m); err != nil {
			return err
		}
		if m.Verb == verb.Pledge {
			r.recordPledge(&m, i < len(moves)-1)
		}
	}
	return nil
}

// findDeclineMove returns the move that declines the current prompt, or nil if the prompt needs an answer or the
// phase is over. nextMover declines last, because its move may become legal once the others have declined.
func (r *Runner) findDeclineMove(nextMover catalog.Faction) *game.Move {
	_, kind, asked := r.Game.Engine().CurrentDecision()
	switch {
	case r.IsAtPhaseStart():
	case kind == game.Window || kind == game.Pause:
		return dune.Close()
	case kind == game.Optional:
		pass := &game.Move{By: cmp.Or(asked.Without(nextMover).First(), nextMover), Verb: verb.Pass}
		if r.Game.ValidateMove(pass) == nil {
			return pass
		}
		return findForcedMove(r.Game, pass.By.Set())
	case kind == game.Required:
		return findForcedMove(r.Game, asked)
	}
	return nil
}

// DeclineUntil declines prompts until isDone returns true or the prompt cannot be declined.
func (r *Runner) DeclineUntil(isDone func() bool) error {
	for range maxDeclinedPrompts {
		decline := r.findDeclineMove(0)
		if decline == nil || isDone() {
			return nil
		}
		if err := r.Apply(decline); err != nil {
			return err
		}
	}
	return errTooManyPrompts
}

// FinishPhase declines prompts until the next phase starts or the game ends.
func (r *Runner) FinishPhase() error {
	if err := r.DeclineUntil(func() bool { return false }); err != nil || r.IsAtPhaseStart() || r.Game.Over() {
		return err
	}
	prompt := r.Game.Prompt()
	return fmt.Errorf("the moves end while %v must still answer %s (%s)", prompt.Asked.List(), prompt.Name, prompt.Rule)
}
