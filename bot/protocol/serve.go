package protocol

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"

	"arrakis/bot"
	"arrakis/dune"
	"arrakis/dune/game"
)

// maxRequestBytes limits one line from the host. After a restart, a request holds every event of its game.
const maxRequestBytes = 64 << 20

// receivedRequest is the part of a request that a built-in bot reads. It plays from a sampled save, not from the view.
type receivedRequest struct {
	Type       string         `json:"type"`
	Version    int            `json:"protocol"`
	Faction    game.Faction   `json:"you"`
	Seed       uint32         `json:"seed"`
	Deal       *game.Deal     `json:"deal"`
	Error      string         `json:"error"`
	SampleSave jsontext.Value `json:"save"`
}

// servedBot is a built-in bot on the agent's end of the protocol.
type servedBot struct {
	newBot  func(seed uint64) *bot.Bot
	bot     *bot.Bot
	faction game.Faction
	// pendingDeal is the deal to answer once the save arrives, or nil for a decision.
	pendingDeal      *game.Deal
	lastPromptSerial int
}

// Serve plays as an agent, with a bot from newBot for each game, until input ends.
func Serve(ctx context.Context, input io.Reader, output io.Writer, newBot func(seed uint64) *bot.Bot) error {
	served := servedBot{newBot: newBot}
	lines, encoder := bufio.NewScanner(input), jsontext.NewEncoder(output)
	lines.Buffer(nil, maxRequestBytes)
	for ctx.Err() == nil && lines.Scan() {
		var message receivedRequest
		if err := json.Unmarshal(lines.Bytes(), &message); err != nil {
			return fmt.Errorf("read a request: %w", err)
		}
		if message.Type == endRequest {
			continue
		}
		response, err := served.handleRequest(ctx, &message)
		if err != nil {
			return err
		}
		if err := json.MarshalEncode(encoder, &response); err != nil {
			return err
		}
	}
	return cmp.Or(lines.Err(), ctx.Err())
}

func (s *servedBot) handleRequest(ctx context.Context, message *receivedRequest) (reply, error) {
	switch {
	case message.Type == startRequest && message.Version != Version:
		return reply{}, fmt.Errorf("the host speaks protocol %d, and this program speaks %d", message.Version, Version)
	case message.Type == startRequest:
		*s = servedBot{newBot: s.newBot, bot: s.newBot(uint64(message.Seed)), faction: message.Faction}
		return reply{WatchesFreeMoments: true}, nil
	case s.bot == nil:
		return reply{}, fmt.Errorf("the first request has type %.40q, expected %q", message.Type, startRequest)
	case message.Type != answerRequest:
		s.pendingDeal = message.Deal
		return reply{Query: saveQuery}, nil
	}
	g, err := dune.Load(message.SampleSave)
	if err != nil {
		return reply{}, fmt.Errorf("the answer has no usable save: %w %s", err, message.Error)
	}
	return s.decide(ctx, g), nil
}

func (s *servedBot) decide(ctx context.Context, g *game.Game) reply {
	if s.pendingDeal != nil {
		return reply{AcceptsDeal: s.bot.AcceptsDeal(g, s.faction, *s.pendingDeal)}
	}
	if serial := g.Prompt().Serial; serial != s.lastPromptSerial {
		s.lastPromptSerial = serial
		if deal, ok := s.bot.ProposeDeal(g, s.faction); ok {
			return reply{Offer: &deal}
		}
	}
	if move, ok := s.bot.ChooseMove(ctx, g, s.faction); ok {
		return reply{Move: &move}
	}
	return reply{}
}
