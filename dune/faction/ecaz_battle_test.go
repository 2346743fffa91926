package faction_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestEcazSpecialKaramaSlots(t *testing.T) {
	const battleOpening = `ecaz battle territory=arrakeen target=guild; guild plan leader=staban-tuek dial=0; ecaz plan leader=bindikk-narvi dial=0 `
	dunetest.RunScripts(t, `phase=battle rules=[advanced ecaz-moritani-cards] ecaz={hand=[karama kulon reinforcements shield] forces={arrakeen:10=1}} guild.forces={arrakeen:10=1}`,
		map[string]dunetest.Script{
			"ECAZ-50 a Worthless card and Reinforcements are no weapon or defense": {
				``, battleOpening + `weapon=reinforcements defense=kulon; ecaz karama use=special`, `ecaz.special_karama_used=true guild.forces.tanks=1`,
			},
		})
}

func TestEcazPairOnHomeworld(t *testing.T) {
	const position = `rules=[homeworlds] ecaz={ally=guild forces={caladan=4}} guild.forces={caladan=4} atreides={}`
	runRuleTest(t, "ECAZ-37 no joint battle on a homeworld", `phase=battle `+position, func(g *testGame) {
		g.FinishPhase(`ecaz battle territory=caladan target=atreides`, `ecaz plan leader=sanya-ecaz dial=0`, `atreides plan leader=thufir-hawat dial=0`,
			`guild battle territory=caladan target=atreides`, `guild plan leader=guild-rep dial=0`, `atreides plan leader=thufir-hawat dial=0`)
		g.AssertNoEvent(`kind=combatant-chosen`)
	})
	runRuleTest(t, "HOME-19 ALLY-8 the pair must separate on a homeworld", `phase=movement `+position, func(g *testGame) {
		g.FinishPhase(`ecaz pass on=movement`, `guild pass on=movement`, `atreides pass on=movement`)
		g.AssertPosition(`ecaz.forces.caladan=4 guild.forces={caladan=0 tanks=4}`)
	})
}
