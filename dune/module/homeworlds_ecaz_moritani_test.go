package module_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestEcazWorld(t *testing.T) {
	const lose = `emperor battle territory=old-gap target=guild; emperor plan leader=caid dial=0 weapon=chaumas; guild plan leader=staban-tuek dial=0 defense=snooper`
	const poisonPosition = homeworldRules + `phase=battle emperor={hand=[chaumas] forces.old-gap:10=1} guild={hand=[snooper] forces.old-gap:10=1} ecaz={} `
	runRuleTest(t, "HOME-65 3 spice for a poison weapon, once its window has closed", poisonPosition+`richese.hand=[semuta-drug]`, func(g *testGame) {
		g.RunScript(`emperor battle territory=old-gap target=guild; emperor plan leader=caid dial=0 weapon=chaumas`)
		g.PlayAndStop(`guild plan leader=staban-tuek dial=0 defense=snooper`)
		g.DeclineUntil("discarded")
		g.AssertPosition(`ecaz.spice=0`)
		g.RunScript(`richese play card=semuta-drug take=chaumas`)
		g.AssertPosition(`ecaz.spice=3`)
	})
	runRuleTest(t, "HOME-65 only Ecaz learn of a private discard", `rules=[homeworlds ix-cards] phase=bidding emperor={spice=6 hand=[poison-blade poison-tooth chemistry]} ecaz={}`, func(g *testGame) {
		g.RunScript(`emperor pass on=bid; ecaz pass on=bid; emperor pay-to-discard cards=[poison-blade poison-tooth chemistry]`)
		g.AssertPosition(`ecaz.spice=6`)
		g.AssertHidden("spectator", "HOME-65")
	})
	const (
		conquest = `phase=mentat-pause ecaz={ally=guild forces={carthag:11=1 kaitain=1}} guild.forces.carthag:11=1 atreides={} `
		joint    = `ecaz={ally=guild forces={old-gap:10=2 tanks=12}}`
	)
	dunetest.RunScripts(t, poisonPosition, map[string]dunetest.Script{
		"HOME-65 not when low":                         {`ecaz.forces.tanks=14`, lose, `ecaz.spice=0`},
		"HOME-66 two worlds and a shared stronghold":   {conquest + `guild.forces.caladan=1`, ``, `winners=[ecaz guild]`},
		"HOME-66 the worlds must be two factions' own": {conquest + advancedHomeworldRules + `guild.forces.salusa-secundus=1`, ``, `winners=[] turn=3`},
		"HOME-67 low, the opponent picks the fighter": {
			joint, `emperor battle territory=old-gap target=guild; !ECAZ-40 ecaz choose-combatant target=ecaz; emperor choose-combatant target=ecaz; ecaz plan leader=bindikk-narvi dial=0`, `phase=battle`,
		},
	})
}

func TestOccupierGetsDukeVidal(t *testing.T) {
	const (
		empty      = `phase=movement guild.spice=1 ecaz.forces.tanks=20 `
		invade     = `guild ship forces=1 to=ecaz; `
		held       = `occupied.ecaz=guild guild.forces.ecaz=1 `
		holdsVidal = `.leaders=[duke-prad-vidal ...]`
	)
	dunetest.RunScripts(t, homeworldRules+`guild={} ecaz={} emperor={}`, map[string]dunetest.Script{
		"HOME-68 the occupier takes him":    {empty + `ecaz.leaders=[duke-prad-vidal]`, invade, `guild` + holdsVidal},
		"HOME-68 or has him serve its ally": {empty + `guild.ally=emperor`, invade + `guild lend-vidal`, `emperor` + holdsVidal},
		"HOME-68 dead, he can be revived and kept": {
			held + `phase=revival guild.spice=5 ecaz.dead_leaders=[duke-prad-vidal]`, `guild revive-leader leader=duke-prad-vidal`, `guild.spice=0 guild` + holdsVidal,
		},
		"HOME-68 battle does not set him aside": {
			`occupied.ecaz=guild phase=battle ecaz.forces.tanks=20 guild={leaders=[duke-prad-vidal] forces={ecaz=1 old-gap:10=1}} emperor.forces.old-gap:10=1`,
			`guild battle territory=old-gap target=emperor; guild plan leader=duke-prad-vidal dial=0; emperor plan leader=caid dial=0`, `guild` + holdsVidal,
		},
		"HOME-68 the end of the occupation does": {`occupied.ecaz=guild phase=mentat-pause guild.leaders=[duke-prad-vidal]`, ``, `duke_vidal=set-aside`},
	})
	runRuleTest(t, "HOME-68 he comes back from a former ally", homeworldRules+empty+`guild.ally=emperor emperor={}`, func(g *testGame) {
		g.RunScript(invade + `guild lend-vidal`)
		g.BreakAlliance(g.Players[0].Faction)
		g.RunScript(`guild pass on=movement`)
		g.AssertPosition(`guild` + holdsVidal)
	})
}

func TestGrumman(t *testing.T) {
	const (
		low     = `moritani.forces.tanks=13 `
		stack   = `moritani place-terror token=atomics territory=carthag`
		trigger = `moritani trigger-terror token=robbery option=spice`
		enter   = `guild ship to=carthag:11 forces=`
	)
	const position = homeworldRules + `phase=movement guild.spice=10 moritani.terror={robbery=carthag sabotage=arrakeen} `
	dunetest.RunScripts(t, position, map[string]dunetest.Script{
		"HOME-69 high, tokens stack": {`phase=mentat-pause`, stack, `moritani.terror={robbery=carthag atomics=carthag}`},
		"HOME-69 not when low":       {low + `phase=mentat-pause`, `!MOR-3 ` + stack, `moritani.terror.atomics=supply`},
		"HOME-69 a stack is revealed one by one": {
			`moritani.terror={extortion=carthag atomics=carthag}`, enter + `1;` + trigger + `; moritani trigger-terror token=extortion`, `moritani.terror={robbery=spent atomics=carthag}`,
		},
		"HOME-70 not when low":              {low + `phase=collection`, `!MENTAT-1 moritani remove-terror token=robbery`, `moritani.spice=0`},
		"HOME-71 low, two forces are safe":  {low, enter + `2; !MOVE-1 ` + trigger, `moritani.terror.robbery=carthag`},
		"HOME-71 three are not":             {low, enter + `3;` + trigger, `moritani.terror.robbery=spent`},
		"HOME-71 the occupier is always so": {`occupied.grumman=guild guild.forces.grumman=1`, enter + `3; !MOVE-1 ` + trigger, `moritani.terror.robbery=carthag`},
	})
	runRuleTest(t, "HOME-70 PIT-39 one token for 4 spice, and the placement is still to come", position+`phase=collection`, func(g *testGame) {
		g.RunScript(`!HOME-70 moritani remove-terror token=atomics; moritani remove-terror token=robbery`)
		g.AssertPosition(`moritani={spice=4 terror={robbery=supply sabotage=arrakeen}}`)
		g.AssertHidden("guild", "robbery")
		g.RunScript(stack)
		g.AssertPosition(`moritani.terror.atomics=carthag`)
	})
}
