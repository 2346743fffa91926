package table

import (
	"fmt"

	"arrakis/dune/autoplay"
	"arrakis/dune/game"
	"arrakis/dune/verb"
	"arrakis/internal/apierror"
)

// moderatorSeatIndex is the Vote.ProposerSeatIndex of a moderator.
const moderatorSeatIndex = -1

func (ProposeMotion) allowModerator() {}
func (CastBallot) allowModerator()    {}

// Substitution gives a seat to someone who has signed up.
type Substitution struct {
	SeatIndex int `json:"seat"`
	SignUpID  int `json:"sign_up"`
}

// validateAndDescribe is validateAndDescribeMotion for a substitution at seat. The substitute sees the seat's secrets and
// could be a device of the moderator, so the seat's owner or at least minYesVotes other players must agree.
func (c *Substitution) validateAndDescribe(s *State, seat *Seat) (string, error) {
	signUp, err := getSignUpByID(s, c.SignUpID)
	if err != nil {
		return "", err
	}
	if !seat.IsHuman() && s.countHumans() < minYesVotes {
		return "", apierror.Conflict.Errorf("Whoever takes a bot's seat sees its secrets, so two players must agree.")
	}
	return fmt.Sprintf("give %s's seat to %s", seat.Name, signUp.Name), nil
}

func (c *Substitution) execute(tx *transition) error {
	signUp, err := getSignUpByID(&tx.State, c.SignUpID)
	if err == nil {
		seatSignUp(tx, &tx.Seats[c.SeatIndex], *signUp)
	}
	return err
}

// TakeBackLimit records which moves a moderator cannot take back without a vote. It depends on public facts only.
type TakeBackLimit struct {
	// RevealMoveNumber is the latest move that showed a secret, or the latest correction that a seat has moved after.
	// Otherwise a moderator could provoke a reveal, and then make the secret count again.
	RevealMoveNumber     int `json:"reveal,omitempty"`
	CorrectionMoveNumber int `json:"correction,omitempty"`
}

// updateTakeBackLimit must be called for each public move that leads from tx.Game to after.
func updateTakeBackLimit(tx *transition, move *game.Move, after *game.Game, events []game.Event) {
	limit := &tx.TakeBackLimit
	switch {
	case !tx.IsModerated():
	case move.Verb == verb.ClaimCharity || autoplay.RevealsSecretInPublic(tx.Game, after, events):
		limit.RevealMoveNumber = tx.MoveNumber
	case move.By != 0:
		limit.RevealMoveNumber = max(limit.RevealMoveNumber, limit.CorrectionMoveNumber)
	}
}

// canModeratorDecide reports whether a moderator can execute motion, which is valid, without a vote.
func canModeratorDecide(tx *transition, motion *Motion) bool {
	switch {
	case motion.UndoMoveNumber != nil:
		return *motion.UndoMoveNumber > tx.TakeBackLimit.RevealMoveNumber
	case motion.BotSeatIndex != nil: // a bot can show cards that a present owner would keep secret
		return isAbsent(&tx.State, &tx.Seats[*motion.BotSeatIndex], tx.env.Now)
	}
	return false
}

// validateProposerRole rejects the motions that a player, or a moderator, cannot propose.
func validateProposerRole(motion *Motion, isByModerator bool) error {
	switch {
	case motion.Substitution != nil && !isByModerator:
		return errNotModerator
	case motion.OpenSeatIndex != nil && isByModerator:
		return apierror.Forbidden.Errorf("A moderator names the substitute, so that the players know whom they agree to.")
	}
	return nil
}

// withdrawModeratorMotion is CastBallot by a moderator, who has no vote.
func withdrawModeratorMotion(tx *transition, ballot CastBallot) error {
	if ballot.Yes || !tx.Vote.isByModerator() {
		return apierror.Forbidden.Errorf("A moderator has no vote, and can only withdraw a proposal of their own.")
	}
	tx.announce("%s withdraws the proposal to %s.", tx.getSenderName(), tx.Vote.Text)
	tx.Vote = nil
	return nil
}
