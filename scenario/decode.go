package scenario

import (
	"errors"
	"math"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/game"
	"arrakis/dune/spelling"
)

// decode parses text into s. The turn and the storm may be omitted, but outside setup they may not be 0 or null.
func (s *Scenario) decode(text []byte) *codec.Error {
	const omitted = math.MinInt // a sentinel that Decode cannot produce
	position := &s.Position
	position.Turn, position.StormSector = omitted, omitted
	if err, failed := errors.AsType[*codec.Error](dune.Rules().Codec().Decode(text, s)); failed {
		return err
	}
	if nameErr := spelling.Check(position); nameErr != nil {
		return codec.LocateError(text, nameErr.Err, nameErr.PrefixField("position").Field)
	}
	for _, field := range []struct {
		path  string
		value *int
	}{{"position.turn", &position.Turn}, {"position.storm", &position.StormSector}} {
		if *field.value == 0 && position.Phase != catalog.Setup {
			return codec.LocateError(text, errors.New("it must be 1 or more, or be left out"), field.path)
		}
		if *field.value == omitted {
			*field.value = 0
		}
	}
	return nil
}

// validateMoveNames returns an error if m is malformed or has an unknown nameErr.
func validateMoveNames(m *codec.Lenient[game.Move]) *codec.Error {
	if m.Err != nil {
		return m.Err
	}
	nameErr := spelling.Check(&m.Value)
	if nameErr == nil {
		return nil
	}
	err := codec.LocateError(m.Text, nameErr.Err, nameErr.Field)
	err.Line += m.Line - 1
	return err
}
