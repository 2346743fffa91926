package dune_test

import (
	"encoding/json"
	"testing"

	"arrakis/dune/dunetest"
	"arrakis/dune/verb"
)

func TestOptionsSuggestTheNextArgument(t *testing.T) {
	const movement = `phase=movement emperor={spice=9 forces={old-gap:10=3 old-gap:11=2}} guild={}`
	const revival = `phase=revival rules=[advanced] emperor={spice=9 forces={tanks=5} elite={tanks=1}} atreides={spice=9 forces={tanks=5}}`
	for _, testCase := range []struct{ name, position, move, expected string }{
		{"a shipment starts from reserves", movement, `emperor ship`, `{"value":"reserves"}`},
		{"a shipment starts with one force", movement, `emperor ship from=reserves`, `{"value":1}`},
		{"the player chooses the origin of a move", movement, `emperor move`, `null`},
		{"a move takes the whole group", movement, `emperor move from=old-gap:10`, `{"value":3}`},
		{"a move takes the further groups", movement, `emperor move from=old-gap:10 forces=3`, `{"value":[{"from":"old-gap:11","forces":2}]}`},
		{"a revival starts with the free forces", revival, `atreides revive`, `{"value":2}`},
		{"a free revival leaves room for an elite force", revival, `emperor revive`, `{"value":0}`},
		{"a free revival without the elite force", revival, `emperor revive elite=0`, `{"value":1}`},
	} {
		t.Run(testCase.name, func(t *testing.T) {
			g := dunetest.NewGame(t, testCase.position)
			move := g.MustParseMove(testCase.move)
			for !g.IsMoveExpected(move) {
				g.Play(`close`)
			}
			options, refusal := g.Options(move)
			if refusal != nil {
				t.Fatal(refusal)
			}
			actual, _ := json.Marshal(options.Args[len(options.Args)-1].SuggestedChoice)
			if string(actual) != testCase.expected {
				t.Errorf("suggested %s = %s, expected %s", options.Next, actual, testCase.expected)
			}
		})
	}
}

func TestOffersGiveTheirCategoryAndSummary(t *testing.T) {
	g := dunetest.NewGame(t, `phase=movement emperor={spice=9 hand=[hajr] forces={old-gap:10=3}} guild={}`)
	g.DeclineUntil("turn")
	actual := map[verb.ID]string{}
	for _, offer := range g.View("emperor").Offers {
		actual[offer.Move.Verb] = string(offer.Category) + "/" + offer.SummaryPrefix
	}
	for verbID, expected := range map[verb.ID]string{verb.Ship: "/", verb.Bribe: "deal/", verb.Play: "piece/Plays Hajr"} {
		if actual[verbID] != expected {
			t.Errorf("category/summary of %s = %q, expected %q", verbID, actual[verbID], expected)
		}
	}
}
