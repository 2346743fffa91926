package card_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestReinforcementsPayment(t *testing.T) {
	const (
		startBattle = `guild battle territory=kaitain target=emperor; guild plan leader=guild-rep dial=0; `
		plan        = `emperor plan leader=bashar weapon=reinforcements `
	)
	dunetest.RunScripts(t, `phase=battle rules=[advanced homeworlds ecaz-moritani-cards] guild.forces={kaitain=1} emperor.hand=[reinforcements]`, map[string]dunetest.Script{
		"HOME-28 ECARD-8 the dialed forces do not pay": {
			`emperor={forces={kaitain=2 salusa-secundus=3 tanks=10}}`, startBattle + plan + `dial=1`, `emperor.forces.tanks=15`,
		},
		"HOME-28 ECARD-8 Sardaukar on the other world can pay": {
			`emperor={forces={kaitain=2 tanks=13}}`, startBattle + plan + `dial=1`, `emperor={forces.tanks=15 elite.tanks=3}`,
		},
		"HOME-28 the plan is refused if the undialed forces cannot pay": {
			`emperor={forces={kaitain=2 tanks=13} elite={tanks=3}}`, startBattle + `!HOME-28 ` + plan + `dial=1; ` + plan + `dial=0.5`, `emperor={forces.tanks=15 elite.tanks=5}`,
		},
	})
	const startArrakeenBattle = `guild battle territory=arrakeen target=emperor; `
	dunetest.RunScripts(t, `phase=battle guild.forces={arrakeen:10=1} emperor={hand=[reinforcements] forces={arrakeen:10=1}}`, map[string]dunetest.Script{
		"ECARD-8 a winner by a traitor pays nothing": {
			`rules=[ecaz-moritani-cards] emperor.traitors=[guild-rep]`, startArrakeenBattle + plan + `dial=0; guild plan leader=guild-rep dial=0; emperor call-traitor`,
			`emperor={forces.tanks=0 hand=[]}`,
		},
		"ECARD-8 a loser by a traitor pays": {
			`rules=[ecaz-moritani-cards] guild.traitors=[bashar]`, startArrakeenBattle + plan + `dial=0; guild plan leader=guild-rep dial=0; guild call-traitor`, `emperor.forces.tanks=4`,
		},
		"ECARD-7 SKILL-38 a Planetologist does not lift the need for reserves": {
			`rules=[ecaz-moritani-cards leader-skills] leader_skills={bashar=planetologist} emperor.forces.tanks=19`,
			startArrakeenBattle + `emperor hide-skill; !ECARD-7 ` + plan + `dial=0`, `phase=battle`,
		},
	})
	dunetest.RunScripts(t, `phase=battle rules=[homeworlds ecaz-moritani-cards leader-skills] guild.forces={kaitain=1}`, map[string]dunetest.Script{
		"ECARD-9 SKILL-38 a Planetologist cannot withdraw from its own world": {
			`leader_skills={bashar=planetologist} emperor.hand=[harass-and-withdraw]`,
			`guild battle territory=kaitain target=emperor; emperor hide-skill; !ECARD-9 emperor plan leader=bashar weapon=harass-and-withdraw dial=0`, `phase=battle`,
		},
	})
}
