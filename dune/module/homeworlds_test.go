package module_test

import (
	"testing"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
	"arrakis/dune/enum"
)

const (
	homeworldRules         = `rules=[homeworlds] `
	advancedHomeworldRules = `rules=[homeworlds advanced] `
)

func TestThresholds(t *testing.T) {
	runRuleTest(t, "HOME-1 HOME-4 HOME-11 the worlds of those seated, all high", advancedHomeworldRules+`phase=setup harkonnen={} tleilaxu={} emperor={}`, func(g *testGame) {
		g.FinishPhase(`emperor keep-traitor leader=` + g.Player(catalog.Emperor).Traitors.First().String())
		g.AssertPosition(`emperor={forces.kaitain=15 elite.salusa-secundus=5} harkonnen.forces.giedi-prime=10`)
		g.AssertView("spectator", `high_worlds=[giedi-prime tleilax kaitain salusa-secundus]`)
		if expected := enum.SetOf(board.GiediPrime, board.Tleilax, board.Kaitain, board.SalusaSecundus); g.Homeworlds() != expected {
			t.Errorf("the worlds are %v", g.Homeworlds().List())
		}
	})
	const lowAtreides = `atreides={spice=2 forces.tanks=15} `
	dunetest.RunScripts(t, homeworldRules+`phase=revival atreides={} guild={}`, map[string]dunetest.Script{
		"HOME-2 the revived go home, even to an occupied world": {
			`occupied.caladan=guild guild.forces.caladan=1 atreides.forces.tanks=20`, `atreides revive forces=2`, `atreides.forces.caladan=2 occupied.caladan=guild`,
		},
		"HOME-8 low adds a free revival and one to the limit": {lowAtreides, `atreides revive forces=4`, `atreides={spice=0 forces.caladan=9}`},
		"HOME-4 HOME-5 the next request meets the new threshold": {
			lowAtreides, `atreides revive forces=2; !REVIVE-2 atreides revive forces=2; atreides revive forces=1`, `atreides.spice=0`,
		},
		"HOME-6 an occupied world is low whatever its count": {
			`occupied.caladan=guild guild.forces.caladan=1 atreides.forces.tanks=4`, `atreides revive forces=3`, `atreides.forces.tanks=1`,
		},
		"PIT-35 low Fremen revive 4": {`fremen.forces.tanks=17 fremen.elite.tanks=3`, `fremen revive forces=4`, `fremen.forces.tanks=13`},
		"PIT-35 HOME-8 Recruits doubles last, up to 7": {
			`rules=[homeworlds ecaz-moritani-cards] guild.hand=[recruits] moritani.forces.tanks=15 fremen={forces.tanks=17 elite.tanks=3 ally=atreides} atreides.forces.tanks=10`,
			`guild play card=recruits; fremen grant-revival; !REVIVE-2 moritani revive forces=7; moritani revive forces=6; atreides revive forces=6;
			!REVIVE-2 fremen revive forces=8; fremen revive forces=7`, `moritani.forces.tanks=9 atreides.forces.tanks=4 fremen.forces.tanks=10`,
		},
		"HOME-9 low adds 1 to charity":      {`phase=charity atreides.forces.tanks=15`, `atreides claim-charity; guild claim-charity`, `atreides.spice=3 guild.spice=2`},
		"HOME-9 from the bank, not doubled": {`phase=charity atreides.forces.tanks=15 choam.inflation=double`, `atreides claim-charity`, `atreides.spice=5 choam.spice=8`},
		"HOME-10 low Salusa gives neither":  {advancedHomeworldRules + `phase=charity emperor.elite.tanks=5`, `emperor claim-charity`, `emperor.spice=2`},
		"HOME-3 a world is no stronghold, and no storm reaches it": {
			`phase=storm turn=1 storm_dialers=[atreides guild] guild.forces.caladan=1`, `atreides dial-storm amount=9; guild dial-storm amount=9`, `guild.forces.tanks=0 atreides.forces.tanks=0`,
		},
	})
}

func TestShippingBetweenWorlds(t *testing.T) {
	const (
		ship     = `harkonnen ship `
		toGuild  = `harkonnen pass on=movement; atreides pass on=movement; `
		crossing = ship + `from=caladan forces=2 to=`
	)
	dunetest.RunScripts(t, homeworldRules+`phase=movement harkonnen={spice=10 forces={caladan=2 carthag:11=2}} atreides={} guild={spice=10 forces.polar-sink=5}`, map[string]dunetest.Script{
		"HOME-13 HOME-18 1 a force, paid to the Guild":         {``, ship + `forces=5 to=caladan`, `harkonnen={spice=5 forces.caladan=7} guild.spice=15`},
		"HOME-14 HOME-20 from world to world, however crowded": {`atreides.forces.junction=1`, crossing + `junction`, `harkonnen={spice=8 forces.junction=2}`},
		"HOME-15 HOME-16 HOME-17 the other routes are closed": {
			``, `!HOME-15 ` + crossing + `arrakeen:10; !HOME-17 ` + crossing + `giedi-prime; !SHIP-5 ` + ship + `from=carthag:11 forces=1 to=caladan;
			!MOVE-1 harkonnen move from=caladan forces=1 to=junction`, `harkonnen.spice=10`,
		},
		"HOME-15 HOME-16 the Guild's ally may only come down": {
			`harkonnen.ally=guild`, `!HOME-16 ` + ship + `from=carthag:11 forces=1 to=caladan; !HOME-17 ` + crossing + `giedi-prime;` + crossing + `polar-sink`, `harkonnen.spice=8`,
		},
		"HOME-16 HOME-18 the Guild goes up at half price": {``, toGuild + `guild ship from=polar-sink forces=5 to=caladan`, `guild={spice=7 forces.caladan=5}`},
		"HOME-17 and home at 1 for 2":                     {``, toGuild + `guild ship from=polar-sink forces=3 to=junction`, `guild={spice=8 forces.junction=18}`},
		"HOME-19 not to an ally's world, or one that it is on": {
			`harkonnen.ally=guild guild.forces.caladan=1`, `!HOME-19 ` + ship + `forces=1 to=junction; !HOME-19 ` + ship + `forces=1 to=caladan;` + toGuild + `guild pass on=movement`,
			`guild.forces.tanks=1`,
		},
		"HOME-21 coming down from a world is off-planet": {
			`rules=[homeworlds tech-tokens] harkonnen.ally=guild atreides.tech=[heighliners] bene-gesserit={}`,
			crossing + `polar-sink; bene-gesserit send-advisor to=polar-sink;` + toGuild + `guild pass on=movement; bene-gesserit pass on=movement`, `atreides.spice=1`,
		},
		"HOME-22 PIT-38 no advisor follows to a world, and none flips there": {
			advancedHomeworldRules + `bene-gesserit={}`, ship + `forces=1 to=wallach-ix; !BG-17 bene-gesserit flip territory=wallach-ix as=advisors; !MOVE-1 bene-gesserit send-advisor to=polar-sink`,
			`harkonnen.forces.wallach-ix=1`,
		},
	})
	dunetest.RunScripts(t, advancedHomeworldRules+`phase=movement emperor.spice=3 atreides={}`, map[string]dunetest.Script{
		"HOME-12 the Emperor moves between its worlds": {
			``, `emperor move from=salusa-secundus elite=2 to=kaitain; !HOME-12 emperor move from=kaitain forces=1 to=salusa-secundus`, `emperor={spice=3 elite={kaitain=2 salusa-secundus=3}}`,
		},
		"HOME-12 and ships from both": {
			``, `emperor ship from=kaitain forces=2 plus=[{from=salusa-secundus elite=1}] to=carthag:11`, `emperor={spice=0 forces.kaitain=13 elite.salusa-secundus=4}`,
		},
	})
	dunetest.RunScripts(t, homeworldRules+`phase=movement`, map[string]dunetest.Script{
		"HOME-3 no Smuggler works there": {
			`rules=[homeworlds leader-skills] leader_skills.caid=smuggler emperor.spice=2 atreides.forces.tanks=20`,
			`!HOME-3 emperor ship forces=2 smuggle to=caladan; emperor ship forces=2 smuggle to=carthag:11`, `emperor.spice=1`,
		},
		"HOME-13 the Fremen pay too": {`fremen.spice=2 atreides={}`, `fremen ship forces=2 to=caladan`, `fremen.spice=0`},
		"HOME-23 an empty No-Field can occupy": {
			`richese.spice=1 atreides.forces.tanks=20`, `richese ship no_field=no-field-0 to=caladan`, `richese.spice=0 occupied.caladan=richese`,
		},
	})
}

func TestBattlesOnWorlds(t *testing.T) {
	const (
		invade  = `guild battle territory=kaitain target=emperor; `
		defense = `; emperor plan leader=bashar dial=`
	)
	dunetest.RunScripts(t, homeworldRules+`phase=battle guild={forces.kaitain=6 hand=[lasgun shield chaumas]} emperor.forces={kaitain=9 tanks=11}`, map[string]dunetest.Script{
		"HOME-24 HOME-30 a beaten native loses everything": {``, invade + `guild plan leader=guild-rep dial=4` + defense + `1`, `emperor.forces.tanks=20 occupied.kaitain=guild`},
		"HOME-25 HOME-7 the bonus outlives the leader, costs nothing and has no window": {
			`guild.hand=[chaumas karama]`, invade + `!BATTLE-6 guild karama use=cancel; guild plan leader=guild-rep dial=1 weapon=chaumas` + defense + `1`, `emperor.forces.kaitain=8 guild.forces.tanks=6`,
		},
		"HOME-25 low Kaitain gives 3": {`emperor.forces={kaitain=4 tanks=16}`, invade + `guild plan leader=guild-rep dial=3` + defense + `0`, `guild.forces.tanks=6`},
		"HOME-26 only the native calls traitor": {
			`guild.traitors=[bashar] emperor.traitors=[guild-rep]`, invade + `guild plan leader=guild-rep dial=6` + defense + `0; !COLLECT-1 guild call-traitor; emperor call-traitor`, `guild.forces.tanks=6`,
		},
		"HOME-26 TLE-11 no Face Dancer here": {
			`tleilaxu.face_dancers=[bashar zoal wykk]`, invade + `guild plan leader=guild-rep dial=0` + defense + `0; !COLLECT-1 tleilaxu reveal-face-dancer`, `emperor.dead_leaders=[]`,
		},
		"HOME-27 an explosion costs the native its bonus": {
			``, invade + `guild plan leader=guild-rep dial=0 weapon=lasgun defense=shield` + defense + `6`, `emperor={forces.kaitain=7 dead_leaders=[bashar]} guild.forces.tanks=6`,
		},
		"HOME-28 no withdrawing, and no force dies twice": {
			`rules=[homeworlds ecaz-moritani-cards] emperor.hand=[reinforcements harass-and-withdraw]`, invade + `guild plan leader=guild-rep dial=0;
			!ECARD-9 emperor plan leader=bashar dial=0 weapon=harass-and-withdraw; !HOME-28 emperor plan leader=bashar dial=7 weapon=reinforcements` + defense + `6 weapon=reinforcements`,
			`emperor.forces.tanks=20`,
		},
		"HOME-29 the leader is tied to the world": {
			`guild.forces.old-gap:10=1 emperor.forces={old-gap:10=1 tanks=10}`, invade + `guild plan leader=guild-rep dial=0` + defense + `0;
			guild battle territory=old-gap target=emperor; !BATTLE-4 guild plan leader=guild-rep dial=0`, `guild.forces.tanks=6`,
		},
	})
	runRuleTest(t, "HOME-33 TLE-11 a winner on Tleilax is no occupier before the Face Dancer", homeworldRules+`phase=battle guild.forces.tleilax=6
		tleilaxu={forces={tleilax=1 carthag:11=2 tanks=17} face_dancers=[guild-rep zoal wykk]}`, func(g *testGame) {
		g.RunScript(`guild battle territory=tleilax target=tleilaxu; guild plan leader=guild-rep dial=4; tleilaxu plan leader=blin dial=0;
			tleilaxu reveal-face-dancer; !TLE-7 tleilaxu place forces=1 to=tleilax; tleilaxu place from=carthag:11 forces=2 to=tleilax`)
		g.AssertPosition(`occupied=null guild.forces.junction=16 tleilaxu.forces.tleilax=2`)
	})
}

func TestOccupation(t *testing.T) {
	const held = `occupied.caladan=guild guild.forces.caladan=1 `
	dunetest.RunScripts(t, homeworldRules+`atreides={} guild={} harkonnen={}`, map[string]dunetest.Script{
		"HOME-30 the native's leaving makes an occupier": {
			`phase=movement atreides={spice=1 forces.tanks=19} guild.forces.caladan=1`, `atreides ship forces=1 to=arrakeen:10`, `occupied.caladan=guild`,
		},
		"HOME-31 the status lapses with the turn": {`phase=mentat-pause occupied.caladan=guild atreides.forces.tanks=20`, ``, `occupied=null`},
		"HOME-31 and is granted beside natives":   {`phase=storm storm_dialers=[atreides guild] guild.forces.caladan=1`, ``, `occupied.caladan=guild`},
		"HOME-32 a native left alone frees it": {
			held + `phase=battle`, `atreides battle territory=caladan target=guild; atreides plan leader=duncan-idaho dial=0; guild plan leader=guild-rep dial=0`, `occupied=null`,
		},
		"HOME-32 with nobody left it lasts": {
			held + `phase=battle atreides.forces.tanks=19`, `atreides battle territory=caladan target=guild; atreides plan leader=duncan-idaho dial=1; guild plan leader=guild-rep dial=0`,
			`occupied.caladan=guild`,
		},
		"HOME-34 the occupier is paid, and may share that much": {
			held + `phase=collection guild={spice=5 ally=harkonnen}`, `!HOME-34 guild give-spice target=harkonnen amount=3; guild give-spice target=harkonnen amount=2`,
			`guild.spice=5 harkonnen.spice=2`,
		},
		"HOME-35 invader and native cannot ally": {
			held + `phase=spice-blow spice_discard=[red-chasm] spice_deck=[shai-hulud old-gap]`,
			`!HOME-35 guild offer-alliance target=atreides; !HOME-35 atreides offer-alliance target=guild`, `guild.ally=null`,
		},
	})
	runRuleTest(t, "HOME-31 the foreigner there longest becomes the occupier", homeworldRules+`phase=movement harkonnen.spice=1 guild.spice=1 ecaz.forces.caladan=0 atreides={}`, func(g *testGame) {
		for _, f := range []catalog.Faction{catalog.Ecaz, catalog.Guild} {
			g.TransferForces(f, board.Reserves, board.Caladan.Location(), g.Reserves(f))
			g.RunUntilDecision(nil)
		}
		g.FinishPhase(`harkonnen pass on=movement`, `guild pass on=movement`, `ecaz pass on=movement`, `atreides pass on=movement`)
		g.Phase = catalog.MentatPause
		g.FinishPhase()
		g.AssertPosition(`occupied.caladan=ecaz`)
	})
}
