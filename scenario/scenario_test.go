package scenario_test

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/scenario"
)

//go:embed testdata/bidding.json
var indentedScenario string

func compactScenario() string {
	var line bytes.Buffer
	_ = json.Compact(&line, []byte(indentedScenario))
	return line.String()
}

func runScenarios(text string) (lines []string, err error) {
	var out strings.Builder
	err = scenario.Run(strings.NewReader(text), &out)
	return slices.Collect(strings.Lines(out.String())), err
}

func TestAScenarioIsPlayedToTheNextPhase(t *testing.T) {
	result, malformed := scenario.Play([]byte(indentedScenario))
	if malformed != nil || result.Error != "" {
		t.Fatal(result.Error)
	}
	position := result.Position
	fremen, guild := position.Factions[catalog.Fremen], position.Factions[catalog.Guild]
	if position.Phase != catalog.Revival || fremen.Hand != catalog.Lasgun.Set() || fremen.Spice != 0 || guild.Spice != 6 || guild.Pledge != 0 {
		t.Errorf("phase = %s, fremen = %+v, guild = %+v", position.Phase, fremen.Holdings, guild.Holdings)
	}
}

func TestFormattingAndEncodingDoNotChangeResults(t *testing.T) {
	line := compactScenario()
	expected, _ := runScenarios(line + "\n" + line)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(line + "\r\n" + line)
	for name, text := range map[string]string{
		"indented":           indentedScenario + indentedScenario,
		"without indents":    strings.ReplaceAll(indentedScenario+indentedScenario, "  ", ""),
		"Windows":            "\ufeff" + strings.ReplaceAll(indentedScenario+"\n\n"+indentedScenario, "\n", "\r\n"),
		"UTF-16":             utf16,
		"a list":             "[\n" + indentedScenario + ",\n" + line + "\n]\n",
		"unnormalized names": line + strings.NewReplacer(`"lasgun"`, `" Lasgun "`, `"do":"bid"`, `"do":"BID"`, `"turn"`, `"Turn"`, `"by"`, `"By "`, `:4`, `:4.0`).Replace(line),
	} {
		if actual, err := runScenarios(text); err != nil || len(expected) != 2 || !slices.Equal(actual, expected) {
			t.Errorf("%s: %v\n%.300s", name, err, actual)
		}
	}
}

func TestMalformedScenarioIsReportedAndOthersStillRun(t *testing.T) {
	line := compactScenario()
	for text, expected := range map[string]string{
		strings.Replace(indentedScenario, "lasgun", "lazgun", 1):                         `line 13: position.treachery_deck[0]: unknown card "lazgun"`,
		strings.Replace(indentedScenario, `"moves"`, `"mvoes"`, 1):                       `line 15: mvoes: there is no such field`,
		strings.Replace(indentedScenario, `"amount"`, `"amont"`, 1):                      `line 16: moves[0].amont: no move has such an argument`,
		strings.Replace(indentedScenario, `"spice": 9`, `"spice": -9`, 1):                `line 5: position: guild: spice is -9, outside 0 to 9999`,
		strings.Split(line, "idding")[0] + "\n":                                          `line 3: position.phase: the text ends too early`,
		strings.Split(line, `"phase"`)[0] + "\n":                                         `line 3: position: the text ends too early`,
		strings.Replace(indentedScenario, `"pass"`, `"psas"`, 1):                         `line 17: moves[1].do: unknown verb "psas"`,
		strings.Replace(indentedScenario, `"on": "bid"`, "\n"+`"on": "bdi"`, 1):          `line 18: moves[1].on: unknown word "bdi"`,
		strings.Replace(indentedScenario, `"by": "fremen",`, `"by": "freemen",`+"\n", 1): `line 16: moves[0].by: unknown faction "freemen"`,
		strings.Replace(indentedScenario, `"turn": 3`, `"turn": null`, 1):                `line 6: position.turn: it must be 1 or more, or be left out`,
		strings.Replace(indentedScenario, `"turn": 3`, `"storm": 0`, 1):                  `line 6: position.storm: it must be 1 or more, or be left out`,
		"hello\n": `line 3: expected an object, found "hello\n"`,
	} {
		actual, err := runScenarios(line + "\n\n" + text + line)
		if err == nil || err.Error() != expected || len(actual) != 3 || actual[0] != actual[2] || !strings.Contains(actual[1], `"error"`) {
			t.Errorf("error = %v with %d results, expected %s with 3", err, len(actual), expected)
		}
	}
	if _, err := runScenarios("\n"); err == nil {
		t.Error("an empty file is accepted")
	}
	if _, err := runScenarios(strings.Repeat("{", 2*scenario.MaxScenarioBytes)); err == nil || !strings.Contains(err.Error(), "bytes long") {
		t.Errorf("oversized scenario: error = %v", err)
	}
}

// allFieldsScenario has a field of each type that a scenario can hold. Its first move is illegal, which must not hide a later error.
//
//go:embed testdata/all-fields.json
var allFieldsScenario []byte

func TestEveryMisspeltNameIsRefusedWithItsLocation(t *testing.T) {
	if result, malformed := scenario.Play(allFieldsScenario); malformed != nil || result.Move == nil || *result.Move != 0 {
		t.Fatal(result.Error)
	}
	for _, typo := range dunetest.FindTypoSites(allFieldsScenario) {
		if !typo.IsKey && (typo.FieldPattern == "id" || typo.FieldPattern == "moves[].question") {
			continue
		}
		if _, err := scenario.Play(typo.Misspell(allFieldsScenario)); err == nil || err.Line != typo.Line || err.Field == "" {
			t.Errorf("%s: error = %v", typo, err)
		}
	}
}

func TestIllegalMoveIsReportedInTheResult(t *testing.T) {
	for text, expected := range map[string]string{
		strings.Replace(compactScenario(), `"amount":4`, `"amount":5`, 1):                    `(BID-7)","move":0}`,
		strings.Replace(compactScenario(), `,{"by":"fremen","do":"pass","on":"bid"}`, "", 1): `[fremen] must still answer bids (BID-6)","move":3}`,
	} {
		if actual, err := runScenarios(text); err != nil || !strings.Contains(actual[0], expected) {
			t.Errorf("results = %s, error = %v, expected %s", actual, err, expected)
		}
	}
}

func TestChanceIsScripted(t *testing.T) {
	const storm = `{"position":{"rules":["advanced"],"turn":2,"phase":"storm","storm_card":1,"factions":{"fremen":{"seat":2},"guild":{"seat":11}}}`
	scripted, _ := scenario.Play([]byte(storm + `,"chance":{"storm_card":5}}`))
	unscripted, _ := scenario.Play([]byte(storm + `}`))
	if scripted.Position.StormCard != 5 || scripted.Unscripted != nil || !slices.Equal(unscripted.Unscripted, []string{"storm_card"}) {
		t.Errorf("scripted = %+v, unscripted = %+v", scripted, unscripted)
	}
}

func FuzzRun(f *testing.F) {
	f.Add(compactScenario())
	f.Add(`{"position":{"rules":["advanced","leader-skills"],"phase":"setup","factions":{"ixians":{"seat":2},"ecaz":{"seat":5}}},"chance":{"dealt":{"ixians":{"cards":["karama"]}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var out bytes.Buffer
		_ = scenario.Run(strings.NewReader(text), &out)
		for line := range bytes.Lines(out.Bytes()) {
			var result struct{ Error string }
			if err := json.Unmarshal(line, &result); err != nil || strings.HasPrefix(result.Error, "a rule failed") {
				t.Errorf("%s: %v", line, err)
			}
		}
	})
}
