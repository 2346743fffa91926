package module_test

import "testing"

func TestSmugglingBesideANoField(t *testing.T) {
	const smuggler = `phase=movement leader_skills.talis-balt=smuggler richese.spice=3 emperor.forces.carthag:11=1 `
	const ship = `richese ship no_field=no-field-5 `
	runRuleTest(t, "SKILL-45 RICH-18 one free force goes into an empty territory", `rules=[leader-skills] `+smuggler, func(g *testGame) {
		g.AssertRefused("RICH-18", ship+`forces=1 to=arrakeen:10`)
		g.AssertRefused("RICH-18", ship+`forces=2 smuggle to=arrakeen:10`)
		g.AssertRefused("SKILL-45", ship+`forces=1 smuggle to=carthag:11`)
		g.Play(ship + `forces=1 smuggle to=arrakeen:10`)
		g.AssertPosition(`richese={spice=2 forces.arrakeen:10=1 no_field_at=arrakeen:10}`)
	})
	runRuleTest(t, "SKILL-45 HOME-63 it is free beside paid forces too", `rules=[leader-skills homeworlds] `+smuggler, func(g *testGame) {
		g.Play(ship + `forces=3 smuggle to=arrakeen:10`)
		g.AssertPosition(`richese={spice=1 forces.arrakeen:10=3}`)
	})
}
