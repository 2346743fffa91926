package phase_test

import (
	"slices"
	"testing"
)

func TestPreviews(t *testing.T) {
	const move, ship = `harkonnen move from=arrakeen:10 `, `harkonnen ship forces=1 `
	for name, test := range map[string]struct {
		position, move string
		remarks        []string // the kind and rule of each expected remark
		amount         int      // the expected Amount of the first remark
	}{
		"PIT-4 the sector without the spice": {`spice={old-gap:10=6}`, ship + `to=old-gap:9`, []string{"warning COLLECT-1"}, 0},
		"the sector with it":                 {`spice={old-gap:10=6}`, ship + `to=old-gap:10`, []string{"result COLLECT-1"}, 3},
		"the storm's reach":                  {``, ship + `to=cielago-south:2`, []string{"warning STORM-8"}, 0},
		"an ally's territory":                {`harkonnen.ally=emperor emperor.forces={carthag:11=1}`, ship + `to=carthag:11`, []string{"warning ALLY-7"}, 0},
		"an empty stronghold":                {``, ship + `to=carthag:11`, []string{"result WIN-1"}, 2},
		"an enemy":                           {`emperor.forces={carthag:11=1}`, ship + `to=carthag:11`, []string{"result BATTLE-1"}, 0},
		"a Terror token":                     {`moritani={terror={robbery=carthag}}`, ship + `to=carthag:11`, []string{"result WIN-1", "warning MOR-6"}, 2},
		"a move before the shipment":         {``, move + `forces=1 to=old-gap:10`, []string{"warning SHIP-2"}, 0},
		"leaving a stronghold":               {``, move + `forces=2 to=old-gap:10`, []string{"warning WIN-1", "warning SHIP-2"}, 0},
	} {
		runRuleTest(t, name, movementPosition+`storm=1 harkonnen.forces={arrakeen:10=2} `+test.position, func(g *testGame) {
			g.DeclineUntil("turn")
			options, _ := g.Options(g.MustParseMove(test.move))
			var remarks []string
			for _, remark := range options.Preview.Remarks {
				remarks = append(remarks, remark.Kind.String()+" "+remark.Rule.String())
			}
			if !slices.Equal(remarks, test.remarks) || options.Preview.Remarks[0].Amount != test.amount {
				t.Errorf("%s: the remarks are %v", name, options.Preview.Remarks)
			}
		})
	}
}
