package dune_test

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"arrakis/dune"
	"arrakis/dune/codec"
	"arrakis/dune/engine"
	"arrakis/dune/game"
)

// The server encodes views with the codec, but the OpenAPI document is derived from their encoding/json form.
func TestTheCodecWritesViewsAsEncodingJSONDoes(t *testing.T) {
	playRandomGames(t, 3, func(_ *randomPlayer, g *engine.Game, m *engine.Move) error {
		if g.DecisionCount%8 != 0 {
			return nil
		}
		seen := dune.ViewOf(game.FromEngine(g), m.By)
		plain, err := json.Marshal(seen)
		var actual, expected any
		if err := errors.Join(err, json.Unmarshal(plain, &expected), json.Unmarshal(codec.AppendJSON(nil, seen), &actual)); err != nil {
			return err
		}
		dropEmptyFields(actual)
		dropEmptyFields(expected)
		if !reflect.DeepEqual(actual, expected) {
			return errors.New(cmp.Diff(expected, actual))
		}
		return nil
	})
}

// dropEmptyFields removes fields that are null or an empty list, which a reader must take as missing.
func dropEmptyFields(value any) any {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			dropEmptyFields(item)
		}
	case map[string]any:
		maps.DeleteFunc(value, func(_ string, field any) bool {
			list, isList := dropEmptyFields(field).([]any)
			return field == nil || isList && len(list) == 0
		})
	}
	return value
}
