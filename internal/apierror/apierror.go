// Package apierror defines the errors that cross the API: rejections, whose message is shown to the sender
// of a request, and faults, whose cause is shown to nobody.
package apierror

import "fmt"

// Kind classifies a rejected request. The server maps each kind to an HTTP status.
type Kind int

// The kinds of rejection.
const (
	Invalid      Kind = iota + 1 // the request is malformed in any state
	Forbidden                    // the sender lacks permission
	NotFound                     // the table or resource does not exist
	Conflict                     // the request does not match the current state
	TooMany                      // a quota or rate limit is exceeded
	Unavailable                  // a temporary failure of the server
	Unauthorized                 // the sender's identity has changed during a request
)

// Error is a rejected request, which has changed nothing. Message is a sentence for the sender.
type Error struct {
	Kind    Kind
	Message string
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an [*Error] of kind k with a formatted message.
func (k Kind) Errorf(format string, args ...any) error {
	return &Error{Kind: k, Message: fmt.Sprintf(format, args...)}
}
