package protocol

import "fmt"

// FaultKind is a way in which an agent can fail. The seat then gets the default move.
type FaultKind string

// The kinds of fault.
const (
	IllegalMove    FaultKind = "illegal"
	MalformedReply FaultKind = "malformed"
	Timeout        FaultKind = "timeout"
	Crash          FaultKind = "crash"
	Flood          FaultKind = "flood"
)

// Fault is one failure of an agent.
type Fault struct {
	Kind  FaultKind
	Cause error
}

func (f *Fault) Error() string { return fmt.Sprintf("%s: %v", f.Kind, f.Cause) }

// Statistics counts what the agents of a Pool have done.
type Statistics struct {
	DecisionCount int `json:"decisions"`
	// DefaultedCount is the number of decisions that got the default move because of a fault, then or earlier.
	DefaultedCount int               `json:"defaulted"`
	FaultsByKind   map[FaultKind]int `json:"faults"`
}
