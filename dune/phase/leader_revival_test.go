package phase_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestLeaderRevivalOpens(t *testing.T) {
	const (
		position = `phase=battle emperor={forces={arrakeen:10=1} dead_leaders=[hasimir-fenring captain-aramsham caid burseg]} harkonnen={forces={arrakeen:10=1} hand=[crysknife]}`
		attack   = `emperor battle territory=arrakeen target=harkonnen; emperor plan leader=bashar dial=0; harkonnen plan leader=feyd-rautha dial=0 `
	)
	dunetest.RunScripts(t, position, map[string]dunetest.Script{
		"REVIVE-5 the death of the last leader opens it for all": {``, attack + `weapon=crysknife`, `emperor.leaders=[] leader_revival=null`},
		"REVIVE-5 CARD-18 a leader returned early keeps it closed": {
			`emperor.hand=[tleilaxu-ghola]`, `emperor play card=tleilaxu-ghola leader=caid; ` + attack + `weapon=crysknife`,
			`leader_revival={hasimir-fenring=closed captain-aramsham=closed burseg=closed bashar=closed}`,
		},
	})
	runRuleTest(t, "REVIVE-5 HAR-7 the capture of the last leader opens it", `rules=[advanced] `+position, func(g *testGame) {
		g.RunScript(attack + `; harkonnen capture; harkonnen captive option=keep`)
		g.AssertPosition(`harkonnen.captives={bashar=emperor} leader_revival=null`)
	})
	runRuleTest(t, "REVIVE-5 HAR-10 the return of a captive does not close it", `phase=battle rules=[advanced]
		harkonnen={forces={arrakeen:10=1} captives={bashar=emperor}} guild.forces={arrakeen:10=1} emperor.dead_leaders=[hasimir-fenring captain-aramsham caid burseg]`, func(g *testGame) {
		g.FinishPhase(`harkonnen battle territory=arrakeen target=guild`, `harkonnen plan leader=bashar dial=0`, `guild plan leader=guild-rep dial=0`)
		g.AssertPosition(`emperor.leaders=[bashar] leader_revival={hasimir-fenring=open captain-aramsham=open caid=open burseg=open}`)
	})
	dunetest.RunScripts(t, `phase=revival emperor={spice=9 dead_leaders=[caid burseg]} guild={}`, map[string]dunetest.Script{
		"REVIVE-5 a position can open it for one leader": {
			`leader_revival={caid=open}`, `!REVIVE-5 emperor revive-leader leader=burseg; emperor revive-leader leader=caid`, `emperor.dead_leaders=[burseg] leader_revival=null`,
		},
		"REVIVE-5 a position can close it for one leader": {
			`leader_deaths={hasimir-fenring=1 captain-aramsham=1 bashar=1} leader_revival={caid=closed}`,
			`!REVIVE-5 emperor revive-leader leader=caid; emperor revive-leader leader=burseg`, `emperor.dead_leaders=[caid]`,
		},
	})
}
