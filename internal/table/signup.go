package table

import (
	"cmp"
	"slices"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// MaxSignUps bounds State.SignUps.
const MaxSignUps = 100

// The values of SendSignUp.Answer.
const (
	AnswerYes   = "yes"
	AnswerMaybe = "maybe"
	AnswerNo    = "no"
)

// SignUp is a person who may come but has no seat. Those who are not IsTentative form the waiting list, in the order
// of State.SignUps. During a moderated game they are the available substitutes.
type SignUp struct {
	Participant
	ID          int  `json:"id"`
	IsTentative bool `json:"maybe,omitempty"`
}

// SendSignUp says whether the sender will play.
type SendSignUp struct {
	Answer string `json:"answer" enum:"yes,maybe,no" doc:"Yes takes a free seat, or else joins the waiting list. Maybe and no give up a seat in the lobby."`
	Name   string `json:"name,omitempty" doc:"Needed with the first yes or maybe."`
}

func (SendSignUp) allowWithoutSeat() {}

func (c SendSignUp) apply(tx *transition) error {
	if err := cmp.Or(validateAndNormalizeKeyword("The answer", &c.Answer, AnswerYes, AnswerMaybe, AnswerNo), requireOpenSignUps(tx)); err != nil {
		return err
	}
	if tx.senderSeat != nil {
		return c.applyFromSeat(tx)
	}
	if previous := tx.FindSignUp(tx.credential); previous != nil {
		if c.Answer != AnswerNo && previous.IsTentative == (c.Answer == AnswerMaybe) {
			return nil // a repeated answer keeps its index in the waiting list
		}
		c.Name = cmp.Or(c.Name, previous.Name)
		removeSignUp(&tx.State, previous.ID)
	}
	if c.Answer == AnswerNo {
		return nil
	}
	participant, err := newSenderParticipant(tx, c.Name)
	if err != nil {
		return err
	}
	return addSignUp(&tx.State, participant, c.Answer == AnswerMaybe)
}

// applyFromSeat is apply for a sender who has a seat.
func (c SendSignUp) applyFromSeat(tx *transition) error {
	if c.Answer == AnswerYes {
		return nil
	}
	if c.Answer == AnswerMaybe && tx.senderSeat.IsHost {
		return apierror.Conflict.Errorf("The host cannot be a maybe. Move the start time, or leave the table.")
	}
	participant := tx.senderSeat.toParticipant()
	if err := (LeaveTable{}).apply(tx); err != nil || c.Answer == AnswerNo {
		return err
	}
	return addSignUp(&tx.State, participant, true)
}

// requireOpenSignUps returns an error unless the sender may sign up now.
func requireOpenSignUps(tx *transition) error {
	switch {
	case tx.findSenderModerator() != nil:
		return errModeratorPlays
	case tx.Status.IsOver():
		return apierror.Conflict.Errorf("This table is closed.")
	case tx.IsModerated():
		return nil
	}
	return tx.requireOpenLobby()
}

// FindSignUp returns the sign-up of credential, or nil. The result must not be modified.
func (s *State) FindSignUp(credential store.TokenHash) *SignUp {
	return findSignUp(s, func(signUp SignUp) bool { return signUp.hasCredential(credential) })
}

func findSignUp(s *State, match func(SignUp) bool) *SignUp {
	if index := slices.IndexFunc(s.SignUps, match); index >= 0 {
		return &s.SignUps[index]
	}
	return nil
}

func getSignUpByID(s *State, id int) (*SignUp, error) {
	signUp := findSignUp(s, func(signUp SignUp) bool { return signUp.ID == id })
	if signUp == nil {
		return nil, apierror.Conflict.Errorf("That person is no longer signed up.")
	}
	return signUp, nil
}

func addSignUp(s *State, participant Participant, isTentative bool) error {
	if len(s.SignUps) >= MaxSignUps {
		return apierror.TooMany.Errorf("A table can have at most %d sign-ups without a seat.", MaxSignUps)
	}
	if err := requireUniqueName(s, participant.Name, nil); err != nil {
		return err
	}
	s.LastSignUpID++
	s.SignUps = appendCopy(s.SignUps, SignUp{Participant: participant, ID: s.LastSignUpID, IsTentative: isTentative})
	return nil
}

func removeSignUp(s *State, id int) {
	s.SignUps = copyWithoutMatches(s.SignUps, func(signUp SignUp) bool { return signUp.ID == id })
}

// removeSenderSignUp must be called before the sender gets a seat, so that nobody has both.
func removeSenderSignUp(tx *transition) {
	if signUp := tx.FindSignUp(tx.credential); signUp != nil {
		removeSignUp(&tx.State, signUp.ID)
	}
}

// promoteWaitingList gives the empty seats of a lobby to the first people on the waiting list.
func promoteWaitingList(tx *transition) {
	for len(tx.SignUps) > 0 && tx.requireOpenLobby() == nil {
		seat := tx.findSeat((*Seat).isEmpty)
		signUp := findSignUp(&tx.State, func(signUp SignUp) bool { return !signUp.IsTentative })
		if seat == nil || signUp == nil {
			return
		}
		seatSignUp(tx, seat, *signUp)
		if signUp.ID <= tx.stateBeforeCommand.LastSignUpID { // a new sign-up has not waited
			text := seat.Name + " moves up from the waiting list."
			tx.announce("%s", text)
			notifySeat(tx, seat, text)
		}
	}
}

// seatSignUp moves signUp from the list to seat.
func seatSignUp(tx *transition, seat *Seat, signUp SignUp) {
	removeSignUp(&tx.State, signUp.ID)
	seatParticipant(tx, seat, signUp.Participant)
}

// RemoveSignUp takes a person off the list of sign-ups.
type RemoveSignUp struct {
	SignUpID int `json:"sign_up"`
}

func (RemoveSignUp) allowModerator() {}

func (c RemoveSignUp) apply(tx *transition) error {
	signUp, lookupErr := getSignUpByID(&tx.State, c.SignUpID)
	if err := cmp.Or(tx.requireHostOrModerator(), lookupErr); err != nil {
		return err
	}
	tx.announce("%s removes %s from the sign-ups.", tx.getSenderName(), signUp.Name)
	removeSignUp(&tx.State, c.SignUpID)
	return nil
}
