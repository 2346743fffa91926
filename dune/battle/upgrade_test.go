package battle_test

import (
	"os"
	"path/filepath"
	"testing"

	"arrakis/dune"
	"arrakis/dune/dunetest"
)

// The saves in testdata/release-1.0 were written by that release, each in a step whose rule has since changed.
func TestRelease10Saves(t *testing.T) {
	const defend = `guild plan leader=guild-rep dial=0`
	for name, test := range map[string]struct{ file, moves, expected string }{
		"BATTLE-3 a plan still to be made is limited to the part": {
			"split-unsealed", `!BATTLE-7 emperor plan leader=caid dial=3; emperor plan leader=caid dial=2`, `emperor.forces={cielago-north:1=4 tanks=2}`,
		},
		"BATTLE-3 a plan that counts forces beyond the storm stands": {
			"split-sealed", defend + `; emperor take-losses from=cielago-north:1 forces=4 plus=[{from=cielago-north:3 forces=1}]`, `emperor.forces.tanks=5`,
		},
		"BATTLE-23 pending losses may use less support": {
			"losses", `emperor take-losses from=arrakeen:10 elite=2`, `emperor={forces.tanks=0 elite.tanks=2}`,
		},
		"BATTLE-5 a Karama lowers a sealed dial": {
			"sealed", defend + `; guild karama use=cancel power=sardaukar`, `emperor={forces.tanks=4 elite.tanks=2}`,
		},
		"TRUTH-18 a pending answer reopens the plan": {
			"truthtrance", `emperor answer answer=yes; emperor plan leader=bashar dial=0; ` + defend, `emperor.spice=4 guild.forces.tanks=1`,
		},
		"ATR-4 a Karama lowers a dial given to Prescience": {
			"foretold", `atreides karama use=cancel; !ATR-4 ixians plan leader=cammar-pilru dial=0; ixians plan leader=cammar-pilru dial=4; atreides plan leader=duncan-idaho dial=0`,
			`ixians={forces.tanks=4 elite.tanks=2}`,
		},
		"ECAZ-37 a joint battle that has begun on a homeworld is completed": {
			"joint-on-homeworld", `ecaz choose-combatant target=ecaz; ecaz plan leader=sanya-ecaz dial=0; atreides plan leader=thufir-hawat dial=0`,
			`ecaz.forces.tanks=4 guild.forces.tanks=4`,
		},
		"REVIVE-5 the death counts decide": {"revival", `emperor revive-leader leader=caid`, `emperor.dead_leaders=[burseg]`},
	} {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join("testdata", "release-1.0", test.file+".json"))
			if err != nil {
				t.Fatal(err)
			}
			loaded, err := dune.Load(data)
			if err != nil {
				t.Fatal(err)
			}
			g := dunetest.ResumeGame(t, loaded.Engine())
			g.RunScript(test.moves)
			g.AssertPosition(test.expected)
		})
	}
}
