package spelling_test

import (
	"strings"
	"testing"

	"arrakis/dune/engine"
	"arrakis/dune/event"
	"arrakis/dune/spelling"
)

// These words are candidates only in some states of a game, or appear only in events.
func TestStateDependentWordsAreKnown(t *testing.T) {
	const words = `on off yes no unknown double cancel leader weapon defense dial
		projectile-weapon poison-weapon projectile-defense poison-defense worthless cheap-hero
		off-planet shipped moved rode accompanied placed`
	for word := range strings.FieldsSeq(words) {
		if err := spelling.Check(&engine.Move{Option: word}); err != nil {
			t.Errorf("%s: %v", word, err.Err)
		}
	}
}

func TestUnknownNamesAreReportedWithTheirField(t *testing.T) {
	type order struct {
		Prompt string `json:"prompt" names:"step"`
	}
	for expected, pointer := range map[string]any{
		`option: unknown word "of"`:                    &engine.Move{Option: "of"},
		`claim.all[0].compare: it must be one of`:      &engine.Move{Claim: &engine.Claim{All: []engine.Claim{{Comparison: "over"}}}},
		`kind: it is missing`:                          &engine.Event{},
		`text: unknown placeholder "bye"`:              &engine.Event{Kind: event.Phase, Text: "{by} and {bye}"},
		`detail: an event of the kind "phase" has no `: &engine.Event{Kind: event.Phase, Payload: 1},
		`[1].prompt: unknown step "bidz"`:              &[]order{{"bids"}, {"bidz"}},
	} {
		if err := spelling.Check(pointer); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("error = %v, expected %s", err, expected)
		}
	}
}
