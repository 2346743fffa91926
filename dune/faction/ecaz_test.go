package faction_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
)

func TestDukeVidal(t *testing.T) {
	const (
		battlePosition = `phase=battle ecaz={leaders=[duke-prad-vidal] forces={carthag:11=3}} harkonnen={hand=[crysknife] traitors=[] forces={carthag:11=3}} `
		startBattle    = `ecaz battle territory=carthag target=harkonnen`
		vidalPlan      = `ecaz plan leader=duke-prad-vidal dial=0`
	)
	runRuleTest(t, "ECAZ-30 he leaves after a battle", battlePosition, func(g *testGame) {
		g.FinishPhase(startBattle, vidalPlan, `harkonnen plan leader=umman-kudu dial=0`)
		g.AssertPosition(`duke_vidal=set-aside harkonnen.forces.tanks=3`)
	})
	runRuleTest(t, "ECAZ-30 but not after a win by a traitor", battlePosition+`ecaz.traitors=[umman-kudu]`, func(g *testGame) {
		g.FinishPhase(startBattle, vidalPlan, `harkonnen plan leader=umman-kudu dial=0`, `ecaz call-traitor`)
		g.AssertPosition(`duke_vidal=null ecaz.leaders=[duke-prad-vidal ...]`)
	})
	runRuleTest(t, "ECAZ-30 a loan ends with the turn", `phase=mentat-pause duke_vidal=this-turn ecaz={} guild.leaders=[duke-prad-vidal]`, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`duke_vidal=set-aside`)
	})
	runRuleTest(t, "ECAZ-31 he dies like any leader", battlePosition, func(g *testGame) {
		g.FinishPhase(startBattle, vidalPlan, `harkonnen plan leader=umman-kudu dial=0 weapon=crysknife`)
		g.AssertPosition(`harkonnen.spice=6 ecaz.dead_leaders=[duke-prad-vidal]`)
	})
	runRuleTest(t, "ECAZ-32 ECAZ-28 he can be captured, in sight of all", `rules=[advanced] chance.leaders=[duke-prad-vidal] `+battlePosition, func(g *testGame) {
		g.FinishPhase(startBattle, vidalPlan, `harkonnen plan leader=feyd-rautha dial=1`, `harkonnen capture`, `harkonnen captive option=keep`)
		g.AssertPosition(`duke_vidal=null harkonnen.captives={duke-prad-vidal=ecaz}`)
		g.AssertEvent(`kind=vidal-taken only=null by=harkonnen`)
	})
	runRuleTest(t, "ECAZ-32 released, he is set aside", `rules=[advanced] phase=battle harkonnen={captives={duke-prad-vidal=ecaz} forces={carthag:11=3}} ecaz.forces={carthag:11=3}`, func(g *testGame) {
		g.FinishPhase(`harkonnen battle territory=carthag target=ecaz`, `harkonnen plan leader=duke-prad-vidal dial=0`, `ecaz plan leader=ilesa-ecaz dial=0`)
		g.AssertPosition(`duke_vidal=set-aside harkonnen.captives={}`)
	})
	runRuleTest(t, "ECAZ-29 ECAZ-30 with a Tleilaxu ally he is a guest, and no ghola", newAmbassadorPosition("ecaz")+`tleilaxu.ally=ecaz emperor.forces={arsunt:11=1} ecaz.ambassadors.ecaz=carthag`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `ecaz trigger-ambassador token=ecaz target=tleilaxu`, `tleilaxu take-vidal`)
		g.AssertPosition(`tleilaxu.leaders=[duke-prad-vidal ...]`)
		if faction.IsVidalGhola(g.Game) {
			t.Error("IsVidalGhola = true, expected false")
		}
	})
}

func TestEcazRevival(t *testing.T) {
	runRuleTest(t, "ECAZ-33 ECAZ-35 the Duke costs 5, is the turn's leader, and is set aside", `phase=revival guild={} ecaz={spice=9
		dead_leaders=[duke-prad-vidal sanya-ecaz ilesa-ecaz rivvy-dinari bindikk-narvi]}`, func(g *testGame) {
		g.Play(`ecaz revive-leader leader=duke-prad-vidal`)
		g.AssertRefused("SHIP-1", `ecaz revive-leader leader=bindikk-narvi`)
		g.AssertPosition(`ecaz.spice=4 duke_vidal=set-aside`)
	})
	runRuleTest(t, "ECAZ-33 ECAZ-34 alone in the tanks too, for 3 with the Tleilaxu, and by Ecaz only", `phase=revival moritani.spice=9
		ecaz={spice=9 dead_leaders=[duke-prad-vidal]} tleilaxu.ally=ecaz`, func(g *testGame) {
		g.AssertRefused("SHIP-1", `moritani revive-leader leader=duke-prad-vidal`)
		g.Play(`ecaz revive-leader leader=duke-prad-vidal`)
		g.AssertPosition(`ecaz.spice=6 tleilaxu.spice=3`)
	})
	runRuleTest(t, "ECAZ-36 five of six discs open the revival, in the face-down cycle", `phase=revival guild={} leader_deaths.sanya-ecaz=2
		ecaz={spice=9 dead_leaders=[duke-prad-vidal sanya-ecaz ilesa-ecaz rivvy-dinari bindikk-narvi]}`, func(g *testGame) {
		g.AssertRefused("REVIVE-5", `ecaz revive-leader leader=sanya-ecaz`)
		g.Play(`ecaz revive-leader leader=ilesa-ecaz`)
		g.AssertPosition(`ecaz.spice=6`)
	})
	runRuleTest(t, "ECAZ-36 four do not", `phase=revival guild={} ecaz={spice=9 dead_leaders=[sanya-ecaz ilesa-ecaz rivvy-dinari bindikk-narvi]}`, func(g *testGame) {
		g.AssertRefused("SHIP-1", `ecaz revive-leader leader=ilesa-ecaz`)
	})
	runRuleTest(t, "ECAZ-36 it stays open as the count falls", `phase=movement chance.leaders=[sanya-ecaz] moritani.terror.assassination=carthag
		ecaz={spice=9 hand=[tleilaxu-ghola] dead_leaders=[duke-prad-vidal ilesa-ecaz rivvy-dinari bindikk-narvi]}`, func(g *testGame) {
		g.Play(`moritani pass on=movement`, `ecaz ship forces=1 to=carthag:11`, `moritani trigger-terror token=assassination`, `ecaz play card=tleilaxu-ghola leader=ilesa-ecaz`)
		if refusal := (phase.RevivalRequest{Faction: catalog.Ecaz, Payer: catalog.Ecaz, Leader: catalog.RivvyDinari}).Check(g.Game); refusal != nil {
			t.Error(refusal)
		}
	})
}

func TestSharingTerritories(t *testing.T) {
	runRuleTest(t, "ECAZ-37 ECAZ-38 the pair stay together, and count as one", `phase=movement ecaz={ally=guild spice=9 forces={arsunt:11=2}} guild.forces={carthag:11=1}
		emperor.forces={carthag:11=1} atreides.spice=9`, func(g *testGame) {
		g.Play(`ecaz move from=arsunt:11 forces=2 to=carthag:11`, `guild pass on=movement`, `emperor pass on=movement`)
		g.AssertRefused("SHIP-4", `atreides ship forces=1 to=carthag:11`)
		g.FinishPhase(`atreides pass on=movement`)
		g.AssertPosition(`ecaz.forces.carthag:11=2 guild.forces.carthag:11=1`)
	})
	runRuleTest(t, "ECAZ-38 PIT-31 the ally's advisors make no room", `rules=[advanced] phase=movement ecaz={ally=bene-gesserit spice=9}
		bene-gesserit.advisors={carthag:11=1} emperor.forces={carthag:11=1} atreides.forces={carthag:11=1}`, func(g *testGame) {
		g.AssertRefused("SHIP-4", `ecaz ship forces=1 to=carthag:11`)
	})
	runRuleTest(t, "ECAZ-39 a Bene Gesserit ally may yield to Ecaz and accompany them", `rules=[advanced] phase=movement ecaz={ally=bene-gesserit spice=9}
		bene-gesserit.forces={carthag:11=1}`, func(g *testGame) {
		g.Play(`ecaz ship forces=1 to=carthag:11`, `bene-gesserit flip territory=carthag as=advisors`, `bene-gesserit send-advisor to=carthag:11`)
		g.AssertPosition(`bene-gesserit.advisors={carthag:11=2}`)
	})
	const threeStrongholds = `{carthag:11=1 arrakeen:10=1 tueks-sietch:5=1}`
	for name, testCase := range map[string]struct{ position, expected string }{
		"ECAZ-45 three strongholds held together win": {`ecaz={ally=guild forces=` + threeStrongholds + `} guild.forces=` + threeStrongholds, `winners=[ecaz guild]`},
		"ECAZ-45 but not if one is held alone":        {`ecaz={ally=guild forces=` + threeStrongholds + `} guild.forces={carthag:11=1 arrakeen:10=1}`, `winners=[]`},
		"ECAZ-46 Ecaz beside the Fremen do not spoil their victory": {
			`turn=10 guild={} ecaz={ally=fremen forces={sietch-tabr:14=1}} fremen.forces={sietch-tabr:14=1}`, `winners=[ecaz fremen]`,
		},
		"ECAZ-46 alone they do": {`turn=10 guild={} ecaz={ally=fremen forces={habbanya-sietch:17=1}} fremen={}`, `winners=[guild]`},
	} {
		runRuleTest(t, name, `phase=mentat-pause emperor={} `+testCase.position, func(g *testGame) {
			g.FinishPhase()
			g.AssertPosition(testCase.expected)
		})
	}
}

func TestJointBattles(t *testing.T) {
	const (
		jointPosition = `rules=[advanced] phase=battle guild={spice=4 forces={carthag:11=4}} harkonnen={spice=9 hand=[karama] traitors=[] forces={carthag:11=9}}
			ecaz={ally=guild spice=2 forces={carthag:11=5}} `
		startBattle = `guild battle territory=carthag target=harkonnen`
		chooseEcaz  = `ecaz choose-combatant target=ecaz`
		plan        = `ecaz plan leader=sanya-ecaz dial=2 spice=2`
	)
	runRuleTest(t, "ECAZ-40 ECAZ-41 ECAZ-42 ECAZ-43 the ally's dial and half of Ecaz win", jointPosition, func(g *testGame) {
		g.Play(startBattle, chooseEcaz)
		g.AssertPrompt("plans", "ecaz", "harkonnen")
		g.AssertRefused("BATTLE-7", `ecaz plan leader=sanya-ecaz dial=4.5 spice=2`)
		g.FinishPhase(plan, `harkonnen plan leader=feyd-rautha dial=2.5`)
		g.AssertPosition(`ecaz={spice=0 forces={carthag:11=2}} guild={spice=4 forces={carthag:11=2}} harkonnen.forces.tanks=9`)
	})
	runRuleTest(t, "ECAZ-41 ECAZ-43 a tie goes by the fighter's place, and a loss costs both all", jointPosition, func(g *testGame) {
		g.FinishPhase(startBattle, chooseEcaz, plan, `harkonnen plan leader=feyd-rautha dial=3`)
		g.AssertPosition(`ecaz.forces.tanks=5 guild.forces.tanks=4`)
	})
	runRuleTest(t, "ECAZ-43 a win by a traitor costs neither", jointPosition+`ecaz.traitors=[feyd-rautha]`, func(g *testGame) {
		g.FinishPhase(startBattle, chooseEcaz, plan, `harkonnen plan leader=feyd-rautha dial=3`, `ecaz call-traitor`)
		g.AssertPosition(`ecaz.forces.tanks=0 guild.forces.tanks=0`)
	})
	runRuleTest(t, "ECAZ-49 cancelled, the fighter dials its own", jointPosition, func(g *testGame) {
		g.FinishPhase(startBattle, chooseEcaz, `harkonnen karama use=cancel power=joint-battle`, plan, `harkonnen plan leader=umman-kudu dial=4.5`)
		g.AssertPosition(`ecaz.forces.carthag:11=3 guild.forces.carthag:11=4`)
	})
	runRuleTest(t, "ECAZ-40 an ally cut off by the storm stays out", `phase=battle storm=7 ecaz={ally=guild forces={pasty-mesa:8=3}} guild.forces={pasty-mesa:6=2}
		harkonnen.forces={pasty-mesa:6=2}`, func(g *testGame) {
		g.Play(`guild battle territory=pasty-mesa target=harkonnen`)
		g.AssertPrompt("plans", "guild", "harkonnen")
	})
	runRuleTest(t, "ECAZ-42 PIT-29 a Fremen ally's forces need no spice", `rules=[advanced] phase=battle ecaz={ally=fremen forces={carthag:11=1}}
		fremen.forces={carthag:11=4} guild.forces={carthag:11=9}`, func(g *testGame) {
		g.FinishPhase(`ecaz battle territory=carthag target=guild`, chooseEcaz, `ecaz plan leader=sanya-ecaz dial=4`, `guild plan leader=staban-tuek dial=3.5`)
		g.AssertPosition(`guild.forces.tanks=9 fremen.forces.tanks=4 ecaz.forces.tanks=1`)
	})
	runRuleTest(t, "ECAZ-42 Ecaz alone are shown their ally's No-Field", `phase=battle ecaz={ally=richese forces={carthag:11=1}}
		richese={no_field=no-field-3 no_field_at=carthag:11} guild.forces={carthag:11=9}`, func(g *testGame) {
		g.Play(`ecaz battle territory=carthag target=guild`, chooseEcaz, `ecaz plan leader=sanya-ecaz dial=3`)
		g.AssertEvent(`kind=no-field-shown amount=3 only=[ecaz richese]`)
	})

	const battlePosition = `rules=[advanced] phase=battle ecaz={spice=3 hand=[karama kulon] forces={carthag:11=5}} harkonnen={spice=3 traitors=[] forces={carthag:11=9}}`
	const (
		startSoloBattle = `ecaz battle territory=carthag target=harkonnen`
		feydPlan        = `harkonnen plan leader=feyd-rautha dial=3 spice=3`
	)
	runRuleTest(t, "ECAZ-50 the special Karama adds the gap between the leaders", battlePosition, func(g *testGame) {
		g.FinishPhase(startSoloBattle, `ecaz plan leader=bindikk-narvi dial=3 spice=3`, feydPlan, `ecaz karama use=special`)
		g.AssertPosition(`ecaz={special_karama_used forces.tanks=3} harkonnen.forces.tanks=9`)
	})
	runRuleTest(t, "ECAZ-50 not with a weapon", battlePosition+` ecaz.hand=[karama crysknife]`, func(g *testGame) {
		g.PlayAndStop(startSoloBattle, `ecaz plan leader=bindikk-narvi dial=3 spice=3 weapon=crysknife`, feydPlan)
		g.AssertRefused("ECAZ-50", `ecaz karama use=special`)
	})
	runRuleTest(t, "ECAZ-47 nobody is asked about the loyal leader", battlePosition+` ecaz.loyal_leader=bindikk-narvi`, func(g *testGame) {
		g.Play(startSoloBattle, `ecaz plan leader=bindikk-narvi dial=0`, feydPlan)
		g.DeclineUntil("traitors")
		g.AssertPrompt("traitors", "ecaz")
	})
}

func TestSharedSpice(t *testing.T) {
	const desertPosition = `phase=collection spice={red-chasm:7=7 old-gap:10=6} ecaz={ally=guild forces={red-chasm:7=2 old-gap:10=1}} guild.forces={red-chasm:7=3 old-gap:10=1}`
	for name, testCase := range map[string]struct {
		moves    []string
		expected string
	}{
		"by default Ecaz take half, rounded down": {nil, `ecaz.spice=5 guild.spice=6 spice={red-chasm:7=0 old-gap:10=2}`},
		"or as agreed, for the piles in any order": {[]string{
			`ecaz divide-spice territory=red-chasm amount=7`, `guild answer answer=yes`, `ecaz divide-spice territory=old-gap amount=1`, `guild answer answer=yes`,
		}, `ecaz.spice=8 guild.spice=3`},
		"a refusal brings the default": {[]string{`ecaz divide-spice territory=old-gap amount=4`, `guild answer answer=no`}, `ecaz.spice=5 guild.spice=6`},
	} {
		runRuleTest(t, "ECAZ-44 "+name, desertPosition, func(g *testGame) {
			g.FinishPhase(testCase.moves...)
			g.AssertPosition(testCase.expected)
		})
	}
	const strongholdPosition = `rules=[advanced] phase=collection ecaz={ally=guild forces={carthag:11=1 tueks-sietch:5=1}} guild.forces={carthag:11=1} emperor.hand=[karama]`
	runRuleTest(t, "ECAZ-48 both get a shared stronghold's income", strongholdPosition, func(g *testGame) {
		g.FinishPhase()
		g.AssertPosition(`ecaz.spice=3 guild.spice=2`)
	})
	runRuleTest(t, "ECAZ-49 a Karama takes only Ecaz's part of it", strongholdPosition, func(g *testGame) {
		g.FinishPhase(`emperor karama use=cancel power=shared-income`)
		g.AssertPosition(`ecaz.spice=1 guild.spice=2`)
	})
}
