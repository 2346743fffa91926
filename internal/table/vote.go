package table

import (
	"cmp"
	"log/slog"
	"slices"
	"time"

	"arrakis/internal/apierror"
)

// Vote is a motion that awaits agreement. Every seated human is asked, and a single no rejects it.
type Vote struct {
	ID                  int64     `json:"id"`
	Motion              Motion    `json:"motion"`
	Text                string    `json:"text"`
	ProposerSeatIndex   int       `json:"by" doc:"The seat that proposed it, or -1 for a moderator."`
	YesCount            int       `json:"agreed" doc:"How many people have agreed."`
	PendingSeatIndexes  []int     `json:"needs" doc:"The seats yet to answer."`
	OptionalSeatIndexes []int     `json:"spared,omitempty" doc:"Those of needs that it can pass without, because their seats were given to bots."`
	GraceEndsAt         time.Time `json:"grace,omitzero" doc:"For a motion about a seat: from when silence no longer stands in its way."`
	ExpiresAt           time.Time `json:"until" doc:"When it lapses."`
}

func (v *Vote) isByModerator() bool { return v.ProposerSeatIndex == moderatorSeatIndex }

// minYesVotes prevents one human from passing a motion that could reveal a secret to them.
const minYesVotes = 2

// ProposeMotion opens a vote with the sender in favour. A free undo, and what a moderator can decide
// alone, are executed without a vote.
type ProposeMotion struct{ Motion }

func (c ProposeMotion) apply(tx *transition) error {
	isByModerator := tx.senderSeat == nil
	if err := cmp.Or(validateProposerRole(&c.Motion, isByModerator), tx.requirePlayingAndUnfrozen()); err != nil {
		return err
	}
	description, err := validateAndDescribeMotion(&tx.State, &c.Motion, isByModerator, tx.env.Now)
	if err == nil && c.UndoMoveNumber != nil {
		err = requireUndoAheadOfCaster(tx, *c.UndoMoveNumber)
	}
	switch {
	case err != nil:
		return err
	case isByModerator && canModeratorDecide(tx, &c.Motion):
		tx.announce("%s decides to %s.", tx.getSenderName(), description)
		return executeMotion(tx, &c.Motion, nil)
	case !isByModerator && c.UndoMoveNumber != nil && tx.FreeUndo.Includes(tx.senderSeat.Faction, *c.UndoMoveNumber):
		return undoMove(tx, *c.UndoMoveNumber, tx.senderSeat)
	case tx.Vote != nil:
		return apierror.Conflict.Errorf("Another vote is open. It must end first.")
	case c.targetsSeat(tx.SeatIndex(tx.senderSeat)):
		return apierror.Invalid.Errorf("Your own seat takes no vote: use autopilot, or hand it over.")
	}
	c.openVote(tx, description)
	return resolveVote(tx)
}

func (c ProposeMotion) openVote(tx *transition, description string) {
	now, timeouts := tx.env.Now, tx.Settings.Clock.getTimeouts()
	vote := &Vote{ID: now.UnixMilli(), Motion: c.Motion, Text: description, ProposerSeatIndex: moderatorSeatIndex, ExpiresAt: tx.addTimeForEveryone(now, timeouts.voteDuration)}
	if tx.senderSeat != nil {
		vote.ProposerSeatIndex, vote.YesCount = tx.SeatIndex(tx.senderSeat), 1
	}
	if c.targetSeatIndex() != nil {
		vote.GraceEndsAt = tx.getClockSchedule(&tx.Seats[*c.targetSeatIndex()]).AddAvailableTime(now, timeouts.objectionPeriod)
	}
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		if seat != tx.senderSeat && seat.IsHuman() {
			vote.PendingSeatIndexes = append(vote.PendingSeatIndexes, i)
			queueForSeat(tx, seat, OutboxMessage{Text: "A vote is waiting for you.", Topic: voteTopic})
		}
	}
	tx.Vote = vote
	if len(vote.PendingSeatIndexes) > 0 {
		tx.announce("%s proposes to %s.", tx.getSenderName(), description)
	}
}

// CastBallot answers the open vote.
type CastBallot struct {
	VoteID int64 `json:"vote" doc:"The vote's id, so that an answer never lands on a later one."`
	Yes    bool  `json:"yes"`
}

func (c CastBallot) apply(tx *transition) error {
	if tx.Vote == nil || tx.Vote.ID != c.VoteID {
		return apierror.Conflict.Errorf("That vote is over.")
	}
	if err := tx.requirePlayingAndUnfrozen(); err != nil {
		return err
	}
	vote := *tx.Vote
	voter := tx.SeatIndex(tx.senderSeat)
	switch {
	case tx.senderSeat == nil:
		return withdrawModeratorMotion(tx, c)
	case !c.Yes && voter == vote.ProposerSeatIndex:
		tx.Vote = nil
		tx.announce("%s withdraws the proposal to %s.", tx.senderSeat.Name, vote.Text)
	case !c.Yes:
		tx.Vote = nil
		tx.announce("%s votes no, so the table will not %s.", tx.senderSeat.Name, vote.Text)
	case vote.Motion.targetsSeat(voter) && vote.isByModerator(): // the owner's consent is enough
		vote.PendingSeatIndexes = nil
		tx.Vote = &vote
	case vote.Motion.targetsSeat(voter):
		return apierror.Invalid.Errorf("You are here, so you need no vote: use autopilot, or hand your seat over.")
	case slices.Contains(vote.PendingSeatIndexes, voter):
		vote.YesCount++
		vote.PendingSeatIndexes = copyWithoutMatches(vote.PendingSeatIndexes, func(index int) bool { return index == voter })
		tx.Vote = &vote
	}
	return resolveVote(tx)
}

// countVoters returns the number of seated humans, present or not, other than the target of motion.
func countVoters(s *State, motion *Motion) int {
	index := motion.targetSeatIndex()
	if index != nil && s.Seats[*index].IsHuman() {
		return s.countHumans() - 1
	}
	return s.countHumans()
}

func isMajority(s *State, motion *Motion, yesCount int) bool {
	return yesCount >= minYesVotes && 2*yesCount > countVoters(s, motion)
}

// findOptionalSeats returns the replaced seats in vote.PendingSeatIndexes, if the other voters alone can form a majority.
func findOptionalSeats(s *State, vote *Vote) []int {
	replaced := copyWithoutMatches(vote.PendingSeatIndexes, func(index int) bool { return !s.Seats[index].IsReplacedByBot })
	if !isMajority(s, &vote.Motion, vote.YesCount+len(vote.PendingSeatIndexes)-len(replaced)) {
		return nil
	}
	return replaced
}

// hasVotePassed reports whether vote has the support that its motion needs. It schedules a Tick for the end of the
// grace period if the result depends on it.
func hasVotePassed(tx *transition, vote *Vote) bool {
	hasMajority := isMajority(&tx.State, &vote.Motion, vote.YesCount)
	switch {
	case len(vote.PendingSeatIndexes) == 0:
		return true
	case vote.Motion.BotSeatIndex != nil: // it reveals nothing and is reversible, and without it a game could hang
		return hasMajority || tx.checkDeadlineOrScheduleTick(vote.GraceEndsAt)
	case vote.Motion.OpenSeatIndex != nil, vote.Motion.Substitution != nil:
		return hasMajority && tx.checkDeadlineOrScheduleTick(vote.GraceEndsAt)
	}
	return hasMajority && !slices.ContainsFunc(vote.PendingSeatIndexes, func(index int) bool { return !tx.Seats[index].IsReplacedByBot })
}

// resolveVote ends the open vote if it has passed, has expired or is no longer valid.
func resolveVote(tx *transition) error {
	vote := tx.Vote
	if vote == nil || tx.FreezeReason != "" {
		return nil
	}
	_, err := validateAndDescribeMotion(&tx.State, new(vote.Motion), vote.isByModerator(), tx.env.Now)
	isValid := err == nil
	switch {
	case isValid && hasVotePassed(tx, vote):
		tx.Vote = nil
		if !tx.IsSolo() || vote.Motion.Clock != nil {
			tx.announce("The vote to %s has passed.", vote.Text)
		}
		if vote.isByModerator() {
			return executeMotion(tx, &vote.Motion, nil)
		}
		return executeMotion(tx, &vote.Motion, &tx.Seats[vote.ProposerSeatIndex])
	case !isValid || tx.checkDeadlineOrScheduleTick(vote.ExpiresAt):
		lapseVote(tx)
	case !slices.Equal(vote.OptionalSeatIndexes, findOptionalSeats(&tx.State, vote)):
		tx.Vote = new(*vote)
		tx.Vote.OptionalSeatIndexes = findOptionalSeats(&tx.State, vote)
	}
	return nil
}

func lapseVote(tx *transition) {
	tx.announce("The vote to %s has lapsed.", tx.Vote.Text)
	tx.Vote = nil
}

// resolveVoteOrLogFailure is resolveVote outside a command, where a failure can only be logged.
func resolveVoteOrLogFailure(tx *transition) {
	if err := resolveVote(tx); err != nil {
		tx.addDiagnostic(slog.LevelWarn, "could not carry out a vote", slog.Any("error", err))
	}
}
