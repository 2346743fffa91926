package table

import (
	"cmp"
	"slices"
	"strconv"

	"arrakis/bot/partner"
	"arrakis/dune/catalog"
	"arrakis/internal/apierror"
)

// maxAllyRequestsPerTurn bounds the simulations that one seat can cause.
const maxAllyRequestsPerTurn = 30

// AskAlly asks the sender's ally, a bot, for something. The bot answers at once, in private chat.
type AskAlly struct {
	partner.Request
	IsWithdrawn bool `json:"withdraw,omitempty" doc:"Release the bot from its agreement about this territory, or of this kind."`
}

func (c AskAlly) apply(tx *transition) error {
	sender := tx.senderSeat
	if err := cmp.Or(requireHumanCanMove(&tx.State, sender), validateAndNormalizeKeyword("The kind", &c.Kind, partner.Kinds...)); err != nil {
		return err
	}
	botSeat := tx.FindPartnerSeat(sender)
	if botSeat == nil {
		return apierror.Conflict.Errorf("You have no bot for an ally. Use the chat to ask a person.")
	}
	text, err := c.validateAndDescribe(&tx.Table, botSeat)
	if err != nil {
		return err
	}
	if _, err := chargeQuotaAndNormalizeChat(tx, "A request", text); err != nil {
		return err
	}
	tx.appendMessageUnlessChatFull(newPrivateMessage(&tx.State, sender, botSeat, text), newAudience(&tx.State, sender, botSeat))
	if !consultPartner(tx, botSeat, partner.Input{Request: c.Request, IsWithdrawn: c.IsWithdrawn}) {
		return apierror.Conflict.Errorf("Your ally could not work out an answer. Nothing is agreed.")
	}
	return nil
}

// validateAndDescribe returns the chat message for c, or the reason that it cannot be sent to the bot in botSeat.
func (c AskAlly) validateAndDescribe(t *Table, botSeat *Seat) (string, error) {
	g := t.Game.Engine()
	memory := botSeat.PartnerMemory.GetCurrent(g, botSeat.Faction)
	if c.IsWithdrawn {
		agreements := memory.ListOpenAgreements(g, botSeat.Faction)
		index := slices.IndexFunc(agreements, c.HasSameSubject)
		if index < 0 {
			return "", apierror.Conflict.Errorf("Your ally has no such agreement to carry out.")
		}
		return "You need not " + agreements[index].Describe(g.Edition(), "my") + ".", nil
	}
	if err := c.Validate(); err != nil {
		return "", apierror.Invalid.Errorf("%v", err)
	}
	if err := partner.CheckTiming(g, botSeat.Faction, c.Kind); err != nil {
		return "", apierror.Conflict.Errorf("%v", err)
	}
	if memory.RequestCount >= maxAllyRequestsPerTurn {
		return "", apierror.TooMany.Errorf("You can make at most %d requests to your ally in a turn.", maxAllyRequestsPerTurn)
	}
	return "Please " + c.Describe(g.Edition(), "my") + ".", nil
}

// FindPartnerSeat returns the seat of the ally of seat if seat is a human's and the ally's is a bot's own, and otherwise
// nil. A bot that plays for a human is no partner, because the secrets are not its own to tell.
func (t *Table) FindPartnerSeat(seat *Seat) *Seat {
	ally := t.findSeatByFaction(t.Game.Ally(seat.Faction))
	if ally == nil || ally.IsHuman() || !seat.IsHuman() {
		return nil
	}
	return ally
}

// consultPartners tells each bot with a human ally of a new prompt.
func consultPartners(tx *transition) {
	for i := range tx.Seats {
		seat := &tx.Seats[i]
		if ally := tx.findSeatByFaction(tx.Game.Ally(seat.Faction)); ally != nil && tx.FindPartnerSeat(ally) != nil {
			consultPartner(tx, seat, partner.Input{})
		} else {
			seat.PartnerMemory = partner.Memory{}
		}
	}
}

// consultPartner carries out what the bot in seat says and does about input. It reports false if the bot has failed.
func consultPartner(tx *transition, seat *Seat, input partner.Input) bool {
	outcome, ok := tx.env.Bots.Consult(tx.newBotOptions(seat, seat.BotLevel), tx.Game, seat.Faction, input)
	if !ok {
		return false
	}
	seat.PartnerMemory = outcome.Memory
	sendBotMessages(tx, seat, tx.Game.Ally(seat.Faction), outcome.Messages...)
	for _, move := range outcome.Moves {
		tryBotMove(tx, move)
	}
	return true
}

// sendBotMessages sends private messages from the bot in seat to the human who plays recipientFaction.
func sendBotMessages(tx *transition, seat *Seat, recipientFaction catalog.Faction, messages ...partner.Message) {
	recipient := tx.findSeatByFaction(recipientFaction)
	for _, message := range messages {
		chatMessage := newPrivateMessage(&tx.State, seat, recipient, message.Text)
		chatMessage.SubjectIndex = chatMessage.RecipientIndex
		if mark := (&MapMark{Origin: message.Origin, Target: message.Target}); mark.validate() == nil {
			chatMessage.Mark = mark
		}
		tx.appendMessageUnlessChatFull(chatMessage, newAudience(&tx.State, seat, recipient))
	}
}

func newPrivateMessage(s *State, sender, recipient *Seat, text string) ChatMessage {
	return ChatMessage{SenderIndex: new(s.SeatIndex(sender)), Name: sender.Name, Faction: sender.Faction, RecipientIndex: new(s.SeatIndex(recipient)), Text: text}
}

// getSearchID identifies a search for the bot in seat. It changes with the prompt, and with each request from its ally.
func (t *Table) getSearchID(seat *Seat) string {
	return t.PromptID(seat.Faction) + "." + strconv.Itoa(seat.PartnerMemory.RequestCount)
}
