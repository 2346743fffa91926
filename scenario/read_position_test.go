package scenario_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"arrakis/dune/catalog"
	"arrakis/scenario"
)

const barePosition = `{"phase": "charity",
 "factions": {"emperor": {"seat": 2, "spice": 3}, "fremen": {"seat": 11, "spice": 3}}}`

func TestReadPositionAcceptsFilesAsPeopleSaveThem(t *testing.T) {
	const whole = `{"id": 1, "position": ` + barePosition + `, "moves": []}`
	utf16Text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(whole)
	if err != nil {
		t.Fatal(err)
	}
	for text, expectedMore := range map[string]bool{
		whole: false, barePosition: false, utf16Text: false, "[" + whole + "]\n": false,
		"\ufeff" + strings.ReplaceAll(whole, "\n", "\r\n"):                 false,
		`{"position": ` + barePosition + `, "unscripted": ["storm_card"]}`: false,
		whole + "\n" + whole: true,
	} {
		position, hasMore, err := scenario.ReadPosition([]byte(text))
		if err != nil || hasMore != expectedMore || position.Listed.Factions[catalog.Emperor].Spice != 3 {
			t.Errorf("%q: factions %v, hasMore %v, error %v", text, position.Listed.Factions, hasMore, err)
		}
	}
	_, _, err = scenario.ReadPosition([]byte("\n" + strings.Replace(barePosition, "fremen", "freman", 1)))
	if err == nil || !strings.Contains(err.Error(), "line 3") || !strings.Contains(err.Error(), "freman") {
		t.Errorf("error %v, expected the line and the unknown name", err)
	}
}

func TestRunnerDealsUnknownCards(t *testing.T) {
	result, err := scenario.Play([]byte(`{"position": ` + barePosition + `, "unknown_cards": {"fremen": 2}}`))
	if err != nil || result.Position == nil || result.Position.Factions[catalog.Fremen].Hand.Len() != 2 {
		t.Errorf("result %+v, error %v, expected two cards in the Fremen hand", result, err)
	}
}
