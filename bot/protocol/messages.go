// Package protocol lets another program play a seat, by exchanging JSON Lines on its standard input and output.
//
// A [Pool] runs such programs, a [Seat] holds the conversation with one of them about one game, and [Serve] is the
// other end: a built-in bot as such a program. docs/agents.md describes the messages.
package protocol

import (
	"encoding/json/jsontext"

	"arrakis/bot"
	"arrakis/dune/game"
	"arrakis/dune/view"
)

// Version is the version of the protocol. It changes only if an agent written for the previous one would break.
const Version = 1

// The values of request.Type.
const (
	startRequest  = "start"
	decideRequest = "decide"
	dealRequest   = "deal"
	answerRequest = "answer"
	endRequest    = "end"
)

// request is a message to an agent. Each type but endRequest needs one reply.
type request struct {
	Type string `json:"type"`

	Version int          `json:"protocol,omitzero"`
	Faction game.Faction `json:"you,omitzero"`
	Seed    uint32       `json:"seed,omitzero"`

	View   *view.View   `json:"view,omitzero"`
	Events []game.Event `json:"events,omitzero"`
	Deal   *game.Deal   `json:"deal,omitzero"`

	// Error is why the previous reply was refused.
	Error string `json:"error,omitzero"`
	// OfferOutcome is offerAccepted or offerDeclined if the previous reply was an offer.
	OfferOutcome string `json:"offer,omitzero"`

	Options    *game.Options  `json:"options,omitzero"`
	MovePage   *game.MovePage `json:"page,omitzero"`
	Move       *game.Move     `json:"move,omitzero"`
	SampleSave jsontext.Value `json:"save,omitzero"`
}

// The values of request.OfferOutcome.
const (
	offerAccepted = "accepted"
	offerDeclined = "declined"
)

// The values of reply.Query.
const (
	optionsQuery = "options"
	movesQuery   = "moves"
	adviceQuery  = "advice"
	saveQuery    = "save"
)

// reply is a message from an agent. The zero value is a valid reply to every request.
type reply struct {
	WatchesFreeMoments bool       `json:"watch,omitzero"`
	Move               *game.Move `json:"move,omitzero"`
	Offer              *game.Deal `json:"offer,omitzero"`
	AcceptsDeal        bool       `json:"accept,omitzero"`

	Query    string    `json:"ask,omitzero"`
	Level    bot.Level `json:"level,omitzero"`
	Cursor   string    `json:"cursor,omitzero"`
	Limit    int       `json:"limit,omitzero"`
	IsSample bool      `json:"sample,omitzero"`
}
