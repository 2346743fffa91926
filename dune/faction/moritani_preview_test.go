package faction_test

import (
	"testing"

	"arrakis/dune/event"
)

func TestTerrorPreview(t *testing.T) {
	for name, testCase := range map[string]struct {
		position       string
		expectedKind   event.Kind
		expectedAmount int
	}{
		"MOR-15 the preview counts the forces that can land": {`moritani.forces.tanks=17`, event.Result, 3},
		"MOR-15 the preview warns of a full stronghold":      {`atreides.forces={carthag:11=1}`, event.Warning, 5},
		"MOR-15 the preview warns of empty reserves":         {`moritani.forces.tanks=20`, event.Warning, 0},
	} {
		runRuleTest(t, name, newTerrorPosition("sneak-attack")+testCase.position, func(g *testGame) {
			g.Play(emperorShipsToCarthag)
			g.DeclineUntil("terror")
			options, _ := g.Options(g.MustParseMove(`moritani trigger-terror token=sneak-attack`))
			actual := options.Preview.Remarks
			if len(actual) != 1 || actual[0].Kind != testCase.expectedKind || actual[0].Amount != testCase.expectedAmount {
				t.Errorf("remarks = %+v, expected one %s with amount %d", actual, testCase.expectedKind, testCase.expectedAmount)
			}
		})
	}
	runRuleTest(t, "MOR-10 the preview of Atomics lists its victims", newTerrorPosition("atomics"), func(g *testGame) {
		g.Play(emperorShipsToCarthag)
		g.DeclineUntil("terror")
		options, _ := g.Options(g.MustParseMove(`moritani trigger-terror token=atomics`))
		actual := options.Preview.Remarks
		if len(actual) != 1 || actual[0].Troops.Count() != 2 {
			t.Errorf("remarks = %+v, expected one with 2 forces", actual)
		}
	})
}
