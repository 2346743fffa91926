package table

import (
	"cmp"
	"fmt"
	"time"

	"arrakis/internal/apierror"
)

// Motion is what a vote decides. Exactly one field is set.
type Motion struct {
	UndoMoveNumber *int          `json:"undo,omitempty" doc:"Return to the moment before this step of the log."`
	Clock          *Clock        `json:"clock,omitempty" doc:"Change the pace. Every time bank starts afresh."`
	BotSeatIndex   *int          `json:"bot,omitempty" doc:"Give this absent seat to a bot, and close it if it is open."`
	OpenSeatIndex  *int          `json:"open,omitempty" doc:"Open this absent seat, or a bot's, to a new player."`
	Substitution   *Substitution `json:"substitute,omitempty" doc:"From a moderator: give a seat to someone who has signed up."`
}

// targetSeatIndex returns the index of the seat that m would replace, or nil.
func (m *Motion) targetSeatIndex() *int {
	if m.Substitution != nil {
		return &m.Substitution.SeatIndex
	}
	return cmp.Or(m.BotSeatIndex, m.OpenSeatIndex)
}

func (m *Motion) targetsSeat(index int) bool {
	return m.targetSeatIndex() != nil && *m.targetSeatIndex() == index
}

// validateAndDescribeMotion returns the description of motion for players, or the reason that it is not allowed now.
func validateAndDescribeMotion(s *State, motion *Motion, isByModerator bool, now time.Time) (description string, err error) {
	fields := []bool{motion.UndoMoveNumber != nil, motion.Clock != nil, motion.BotSeatIndex != nil, motion.OpenSeatIndex != nil, motion.Substitution != nil}
	setFields := copyWithoutMatches(fields, func(isSet bool) bool { return !isSet })
	switch {
	case len(setFields) != 1:
		return "", apierror.Invalid.Errorf("A motion has exactly one of undo, clock, bot, open and substitute.")
	case motion.UndoMoveNumber != nil:
		return fmt.Sprintf("go back to before move %d", *motion.UndoMoveNumber), ValidateRange("The step to undo", *motion.UndoMoveNumber, 1, s.MoveNumber)
	case motion.Clock != nil:
		err := motion.Clock.validateAndNormalize()
		return "play " + motion.Clock.formatAsPhrase(), err
	}
	seat, err := s.getSeatAt(*motion.targetSeatIndex())
	switch {
	case err != nil:
		return "", err
	case motion.Substitution != nil:
		return motion.Substitution.validateAndDescribe(s, seat)
	case !isByModerator && !isAbsent(s, seat, now):
		return "", apierror.Conflict.Errorf("%s is not absent: a seat must first time out, or keep the table waiting without a word.", seat.Name)
	case motion.BotSeatIndex != nil:
		return fmt.Sprintf("leave %s's seat to a bot", seat.Name), nil
	case countVoters(s, motion) < minYesVotes:
		return "", apierror.Conflict.Errorf("Whoever takes an open seat sees its secrets, so two people other than its owner must agree to open it.")
	}
	return fmt.Sprintf("open %s's seat to a new player", seat.Name), nil
}

// executeMotion carries out motion. proposer is nil for a moderator.
func executeMotion(tx *transition, motion *Motion, proposer *Seat) error {
	switch {
	case motion.UndoMoveNumber != nil:
		return undoMove(tx, *motion.UndoMoveNumber, proposer)
	case motion.Clock != nil:
		applyClockSettings(&tx.State, *motion.Clock, tx.env.Now)
	case motion.Substitution != nil:
		return motion.Substitution.execute(tx)
	default:
		replaceWithBot(tx, &tx.Seats[*motion.targetSeatIndex()], motion.OpenSeatIndex != nil)
	}
	return nil
}
