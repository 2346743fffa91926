// Package scenario plays one phase from a position, a list of moves and a script for chance.
// It uses the same Apply as a real table. docs/scenarios.md describes the notation.
package scenario

import (
	"encoding/json"
	"fmt"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/game"
	"arrakis/dune/notation"
)

// Scenario is one phase of a game.
type Scenario struct {
	ID       json.RawMessage            `json:"id,omitzero"`
	Position notation.Position          `json:"position"`
	Moves    []codec.Lenient[game.Move] `json:"moves,omitzero"`
	Chance   Chance                     `json:"chance,omitzero"`
	// UnknownCards is as in partial.Position. The runner does not shuffle before it deals them.
	UnknownCards map[catalog.Faction]int `json:"unknown_cards,omitzero"`

	// The expected results are for tools that check the output. The runner ignores them.
	Expect  json.RawMessage `json:"expect,omitzero"`
	Refused json.RawMessage `json:"refused,omitzero"`
	Why     json.RawMessage `json:"why,omitzero"`
	// Unscripted is accepted so that a Result is a valid scenario.
	Unscripted json.RawMessage `json:"unscripted,omitzero"`
}

// Result is the position at the start of the next phase, or why it was not reached.
type Result struct {
	ID       json.RawMessage    `json:"id,omitzero"`
	Position *notation.Position `json:"position,omitzero"`
	Error    string             `json:"error,omitzero"`
	// Move is the index of the illegal move, or the number of moves if a required move is missing.
	Move *int `json:"move,omitzero"`
	// Unscripted lists the kinds of draw that Chance did not script, and that took the first candidate.
	Unscripted []string `json:"unscripted,omitzero"`
}

// Play runs one scenario, given as JSON. An illegal move is reported only in the result.
// Malformed input is reported both in the result and as the error.
func Play(text []byte) (Result, *codec.Error) { return playFromLine(text, 1) }

// playFromLine is Play for a text that starts on firstLine of a file.
func playFromLine(text []byte, firstLine int) (result Result, inputErr *codec.Error) {
	var scenario Scenario
	inputErr = scenario.decode(text)
	if inputErr == nil {
		result, inputErr = scenario.play(text)
	}
	if json.Valid(scenario.ID) {
		result.ID = scenario.ID
	}
	if inputErr != nil {
		inputErr.Line += firstLine - 1
		result.Error = inputErr.Error()
	}
	return result, inputErr
}

func (s *Scenario) play(text []byte) (Result, *codec.Error) {
	g, err := s.Position.Start(dune.Rules())
	if err != nil {
		return Result{}, codec.LocateError(text, err, "position")
	}
	position := s.toPartialPosition()
	if err := position.DealUnknownCards(g); err != nil {
		return Result{}, codec.LocateError(text, err, "unknown_cards")
	}
	g.EventsDisabled = true
	script := NewScript(&s.Chance, game.FromEngine(g))
	runner := Runner{Game: game.FromEngine(g), Chance: script}
	newFailure := func(i int, err error) Result {
		return Result{Error: err.Error(), Move: &i, Unscripted: script.Unscripted}
	}
	for i := range s.Moves {
		if err := validateMoveNames(&s.Moves[i]); err != nil {
			return newFailure(i, err), err.PrefixField(fmt.Sprintf("moves[%d]", i))
		}
	}
	if err := runner.BeginPhase(); err != nil {
		return newFailure(0, err), nil
	}
	for i, m := range s.Moves {
		if err := runner.Play(m.Value); err != nil {
			return newFailure(i, err), nil
		}
	}
	if err := runner.FinishPhase(); err != nil {
		return newFailure(len(s.Moves), err), nil
	}
	return Result{Position: new(notation.BuildPosition(g)), Unscripted: script.Unscripted}, nil
}
