package assistant

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"arrakis/dune/enum"
	"arrakis/dune/game"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

const (
	// defaultWait is below the minute after which many clients give up on a tool.
	defaultWait = 45 * time.Second
	maxWait     = time.Hour

	defaultMoveCount = 30
	maxChoiceCount   = 120
)

// jsonMove is a move in the notation. The server validates it.
type jsonMove = map[string]any

// seatSession holds what the assistant has been shown of its table.
type seatSession struct {
	api apiClient

	mu    sync.Mutex
	shown shownState
}

type shownState struct {
	cursor tableview.Cursor
	// promptID goes with each move, so that one chosen for an earlier prompt is refused.
	promptID string
	offers   []table.Offer
}

func (s *seatSession) getShown() shownState {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.shown
}

// describeTable returns the news and the prompt, and with includesPosition the whole position.
func (s *seatSession) describeTable(ctx context.Context, includesPosition bool) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	update, err := s.api.getUpdate(ctx, s.shown.cursor)
	if err != nil {
		return "", err
	}
	s.shown = shownState{cursor: tableview.Cursor{LogLineCount: update.LogFrom + len(update.Log), ChatLineCount: update.ChatFrom + len(update.Chat)}}
	if you := update.Table.You; you != nil {
		s.shown.promptID, s.shown.offers = you.PromptID, you.Offers
	}
	var text answerBuilder
	text.addNews(update)
	if includesPosition && update.Game != nil {
		text.addPosition(&update.Table, update.Game)
	}
	text.addPrompt(update)
	return text.String(), nil
}

// sendCommand posts a command, and describes its result.
func (s *seatSession) sendCommand(ctx context.Context, route string, body any) (string, error) {
	if err := s.api.sendPost(ctx, route, body); err != nil {
		return "", err
	}
	return s.describeTable(ctx, false)
}

func (s *seatSession) getPosition(ctx context.Context, _ struct{}) (string, error) {
	return s.describeTable(ctx, true)
}

type waitInput struct {
	Seconds int `json:"seconds,omitempty" jsonschema:"the longest wait; 45 by default"`
}

func (s *seatSession) waitForTurn(ctx context.Context, input waitInput) (string, error) {
	shown := s.getShown()
	waitCtx, cancel := context.WithTimeout(ctx, cmp.Or(time.Duration(min(max(0, input.Seconds), int(maxWait.Seconds())))*time.Second, defaultWait))
	defer cancel()
	err := s.api.waitForUpdate(waitCtx, shown.cursor, shown.needsAttention)
	text, describeErr := s.describeTable(ctx, false)
	if waitCtx.Err() != nil {
		err = nil
	}
	return text, cmp.Or(describeErr, err)
}

// needsAttention reports whether update gives the assistant something to do.
func (s shownState) needsAttention(update *tableview.Update) bool {
	you := update.Table.You
	if you == nil || you.IsAwaited || update.Table.Status.IsOver() {
		return true
	}
	isNewOffer := func(offer table.Offer) bool {
		return offer.Proposer != you.Faction && !slices.ContainsFunc(s.offers, func(shown table.Offer) bool { return shown.ID == offer.ID })
	}
	isFromAnotherSeat := func(message table.ChatMessage) bool {
		return message.SenderIndex != nil && *message.SenderIndex != you.SeatIndex
	}
	return slices.ContainsFunc(you.Offers, isNewOffer) || slices.ContainsFunc(update.Chat, isFromAnotherSeat)
}

type listMovesInput struct {
	Filter   jsonMove `json:"move,omitempty" jsonschema:"a verb as do, and any arguments that the moves must have; needed for any-time moves"`
	Cursor   string   `json:"cursor,omitempty" jsonschema:"from the previous page"`
	Limit    int      `json:"limit,omitempty" jsonschema:"30 by default"`
	IsSample bool     `json:"sample,omitempty" jsonschema:"draw varied moves at random"`
}

func (s *seatSession) listMoves(ctx context.Context, input listMovesInput) (string, error) {
	input.Limit = cmp.Or(input.Limit, defaultMoveCount)
	var page game.MovePage
	if err := s.api.sendRequest(ctx, http.MethodPost, "/legal-moves", input, &page); err != nil {
		return "", err
	}
	var text answerBuilder
	for _, move := range page.Moves {
		text.addLine("%s", formatJSON(move))
	}
	if page.NextCursor != "" {
		text.addLine("There may be more, from cursor %s.", page.NextCursor)
	}
	return cmp.Or(text.String(), "You have no such move now."), nil
}

type moveInput struct {
	Move jsonMove `json:"move" jsonschema:"such as {\"do\":\"bid\",\"amount\":2}"`
}

func (s *seatSession) getOptions(ctx context.Context, input moveInput) (string, error) {
	var options game.Options
	if err := s.api.sendRequest(ctx, http.MethodPost, "/options", input, &options); err != nil {
		return "", err
	}
	var text answerBuilder
	if options.Refusal != nil {
		text.addLine("Not legal: %v", options.Refusal)
	}
	if options.Complete {
		text.addLine("It is legal as it is. %s", quoteUserText(formatJSON(options.Preview)))
	}
	if options.Next != "" {
		argument := options.Args[len(options.Args)-1]
		var values []any
		for _, choice := range argument.Choices {
			if choice.Refusal == nil && len(values) < maxChoiceCount {
				values = append(values, choice.Value)
			}
		}
		text.addLine("Next argument: %s (%s, a %s): %s. Optional, to skip as null: %t.", argument.Name, argument.Label, argument.Kind, formatJSON(values), argument.Optional)
	}
	return text.String(), nil
}

func (s *seatSession) playMove(ctx context.Context, input moveInput) (string, error) {
	return s.sendCommand(ctx, "moves", map[string]any{"prompt": s.getShown().promptID, "move": input.Move})
}

type holdInput struct {
	Action string `json:"action" jsonschema:"hold, next (go on to the following window) or release"`
}

func (s *seatSession) setHold(ctx context.Context, input holdInput) (string, error) {
	return s.sendCommand(ctx, "hold", input)
}

type chatInput struct {
	Text      string `json:"text"`
	Recipient string `json:"to,omitempty" jsonschema:"a faction, for a private message"`
}

func (s *seatSession) sendChat(ctx context.Context, input chatInput) (string, error) {
	message := table.SendMessage{Text: input.Text}
	if input.Recipient != "" {
		update, err := s.api.getUpdate(ctx, s.getShown().cursor)
		if err != nil {
			return "", err
		}
		index := slices.IndexFunc(update.Table.Seats, func(seat tableview.PublicSeat) bool {
			return seat.Faction.String() == enum.NormalizeName(input.Recipient)
		})
		if index < 0 {
			return "", fmt.Errorf("no seat plays the faction %q", input.Recipient)
		}
		message.RecipientIndex = &index
	}
	return s.sendCommand(ctx, "chat", message)
}

type dealInput struct {
	Seller     string   `json:"seller" jsonschema:"the faction that is paid"`
	Buyer      string   `json:"buyer" jsonschema:"the faction that pays"`
	Price      int      `json:"price"`
	SellerMove jsonMove `json:"gives,omitempty" jsonschema:"the seller's vouch or promise, which the server enforces"`
	Text       string   `json:"text,omitempty" jsonschema:"terms in words, which it does not"`
}

func (s *seatSession) offerDeal(ctx context.Context, input dealInput) (string, error) {
	return s.sendCommand(ctx, "offers", input)
}

func (s *seatSession) answerDeal(ctx context.Context, input table.AnswerOffer) (string, error) {
	return s.sendCommand(ctx, "replies", input)
}

type joinInput struct {
	Name string `json:"name" jsonschema:"the name that the other players see"`
}

func (s *seatSession) joinTable(ctx context.Context, input joinInput) (string, error) {
	update, err := s.api.getUpdate(ctx, s.getShown().cursor)
	if err == nil && update.Table.You == nil {
		err = s.api.sendPost(ctx, "join", input)
	}
	if err == nil && update.Game == nil {
		err = s.api.sendPost(ctx, "ready", table.SetReady{Ready: true})
	}
	if err != nil {
		return "", err
	}
	return s.describeTable(ctx, true)
}

type ruleInput struct {
	Query string `json:"query"`
}

func lookUpRule(_ context.Context, input ruleInput) (string, error) {
	found := findRules(input.Query)
	if len(found) == 0 {
		return "", errors.New("no rule has that ID or any of those words")
	}
	return strings.Join(found, "\n\n"), nil
}
