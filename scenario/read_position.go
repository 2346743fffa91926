package scenario

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"arrakis/dune/partial"
)

// ReadPosition returns the position of the first scenario in file, and whether more text follows that scenario.
// It reads what Run reads or writes, and also a position that is not inside a scenario.
func ReadPosition(file []byte) (position partial.Position, hasMore bool, err error) {
	splitter := newScenarioSplitter(bytes.NewReader(file))
	text, firstLine, err := splitter.readScenario()
	if err != nil {
		return position, false, err
	}
	if len(text) == 0 {
		return position, false, errors.New("the text holds no scenario")
	}
	var outerFields struct{ Factions json.RawMessage }
	if json.Unmarshal(text, &outerFields) == nil && outerFields.Factions != nil {
		text = slices.Concat([]byte(`{"position":`), text, []byte("}"))
	}
	var scenario Scenario
	if decodeErr := scenario.decode(text); decodeErr != nil {
		decodeErr.Line += firstLine - 1
		return position, false, decodeErr
	}
	following, _, _ := splitter.readScenario() // its errors do not concern the first scenario
	return scenario.toPartialPosition(), len(following) > 0, nil
}

func (s *Scenario) toPartialPosition() partial.Position {
	return partial.Position{Listed: s.Position, UnknownCards: s.UnknownCards}
}
