package house_test

import (
	"fmt"
	"strings"
	"testing"

	"arrakis/dune/board"
)

func TestDiscardsWaitForTheNexusToClose(t *testing.T) {
	const position = `phase=spice-blow spice_discard=[red-chasm] spice_deck=[shai-hulud old-gap] `
	const reform = `guild offer-alliance target=emperor; emperor accept-alliance target=guild`
	runScripts(t, position+`rules=[homeworlds nexus-ends-alliances] occupied.tupile=guild guild={ally=emperor forces.tupile=1} choam={}
		emperor={ally=guild hand=[kulon baliset hajr lasgun shield]}`, scripts{
		"HOUSE-18 HOME-62 an alliance formed again discards nothing": {``, reform, `phase=charity emperor.hand=[kulon baliset hajr lasgun shield]`},
		"HOUSE-18 HOME-62 a former ally discards afterwards":         {``, `emperor discard cards=[kulon]`, `phase=charity emperor={ally=null hand=[baliset hajr lasgun shield]}`},
	})
	const join = `moritani offer-alliance target=emperor; emperor accept-alliance target=moritani`
	runScripts(t, position+`rules=[nexus-ends-alliances] atomics_aftermath=arrakeen chance.cards=[hajr] moritani={} guild={} emperor.hand=[kulon hajr lasgun shield]`, scripts{
		"HOUSE-18 MOR-11 a new ally discards afterwards": {``, join, `phase=charity emperor.hand=[kulon lasgun shield]`},
	})
	runRuleTest(t, "HOUSE-18 MOR-11 nothing is discarded during the Nexus",
		position+`rules=[nexus-ends-alliances] atomics_aftermath=arrakeen moritani={} guild={} atreides={} emperor.hand=[kulon hajr lasgun shield]`, func(g *testGame) {
			g.Play(`moritani offer-alliance target=emperor`)
			g.PlayAndStop(`emperor accept-alliance target=moritani`)
			g.AssertPosition(`phase=spice-blow emperor.hand=[kulon hajr lasgun shield]`)
		})
}

func TestImmediateBribesWithOtherRules(t *testing.T) {
	runRuleTest(t, "HOUSE-23 Amal halves it", `rules=[ix-cards immediate-bribes] phase=collection emperor.spice=9 guild={} atreides.hand=[amal]`, func(g *testGame) {
		g.FinishPhase(`emperor bribe target=guild amount=4`)
		g.FinishPhase(`atreides play card=amal`)
		g.AssertPosition(`guild={spice=2 bribes=0}`)
	})
	runScripts(t, `phase=collection emperor.spice=9 guild={} atreides={}`, scripts{
		"HOUSE-23 SKILL-25 the Bureaucrat diverts part of it": {
			`rules=[leader-skills immediate-bribes] leader_skills={thufir-hawat=bureaucrat}`, `emperor bribe target=guild amount=5; atreides use-skill skill=bureaucrat`, `guild={spice=3 bribes=0}`,
		},
	})
}

func TestEmperorFundsRicheseLots(t *testing.T) {
	const announce = `richese announce-cache option=first; richese auction-cache card=distrans auction=`
	runScripts(t, `rules=[emperor-funds-bids] phase=bidding guild.spice=2 emperor.spice=4 richese={}`, scripts{
		"HOUSE-26 once around": {
			``, announce + `once-around direction=counterclockwise; guild bid amount=5 emperor_spice=3; emperor pass on=bid; richese pass on=bid`,
			`guild={spice=0 hand=[distrans]} emperor.spice=1 richese.spice=5`,
		},
		"HOUSE-26 silent": {
			`guild.spice=4`, announce + `silent; guild bid amount=4 emperor_spice=3; emperor bid amount=1; richese bid amount=0`,
			`guild={spice=3 hand=[distrans]} emperor.spice=1 richese.spice=4`,
		},
		"HOUSE-26 a losing silent bid costs nothing": {
			`guild.spice=4 richese.spice=5`, announce + `silent; guild bid amount=4 emperor_spice=3; emperor bid amount=0; richese bid amount=5`,
			`guild.spice=4 emperor.spice=9 richese={spice=0 hand=[distrans]}`,
		},
	})
	runScripts(t, `rules=[emperor-funds-bids] phase=bidding guild={spice=2 hand=[karama]} emperor.spice=4`, scripts{
		"HOUSE-26 KARAMA-12 a Karama pays the Emperor's part too": {
			``, `guild bid amount=5 emperor_spice=3; emperor pass on=bid; guild karama use=pay; emperor pass on=bid; guild pass on=bid`, `guild.spice=2 emperor.spice=4`,
		},
	})
}

func TestFullPhaseKaramaWithOtherRules(t *testing.T) {
	runScripts(t, `rules=[advanced full-phase-karama] phase=bidding bene-gesserit.hand=[kulon baliset] guild.hand=[karama] emperor={}`, scripts{
		"HOUSE-31 KARAMA-16 stops one card only": {
			``, `bene-gesserit karama use=buy card=kulon; guild karama use=cancel power=worthless-karama; bene-gesserit karama use=buy card=baliset`,
			`treachery_discard=[kulon baliset karama]`,
		},
	})
	const firstBattle = `guild battle territory=carthag target=fremen; guild karama use=cancel power=free-support;
		guild plan leader=guild-rep dial=0; fremen plan leader=jamis dial=0; guild battle territory=arrakeen target=fremen; `
	runScripts(t, `rules=[advanced full-phase-karama] phase=battle guild={hand=[karama] forces={carthag:11=1 arrakeen:10=1}} fremen.forces={carthag:11=1 arrakeen:10=2}`, scripts{
		"HOUSE-31 a battle power stays off in the next battle": {
			``, firstBattle + `!BATTLE-10 fremen plan leader=chani dial=2; fremen plan leader=chani dial=1; guild plan leader=esmar-tuek dial=0`, `fremen.forces={carthag:11=1 tanks=2}`,
		},
	})
}

func TestBattleRulesWithExpansions(t *testing.T) {
	const attack = `emperor battle territory=carthag target=guild; `
	const plans = `emperor plan dial=3; guild plan leader=guild-rep dial=0`
	runScripts(t, `rules=[leader-skills leaderless-plans] phase=battle leader_skills={caid=warmaster} emperor.forces={carthag:11=4} guild.forces={carthag:11=1}`, scripts{
		"HOUSE-33 SKILL-11 with the skill shown":  {``, attack + plans, `emperor.forces={carthag:11=1 tanks=3}`},
		"HOUSE-33 SKILL-12 with the skill hidden": {``, attack + `emperor hide-skill; ` + plans, `emperor.forces={carthag:11=1 tanks=3}`},
		"HOUSE-33 SKILL-11 with no other leader": {
			`emperor={leaders=[caid] dead_leaders=[hasimir-fenring captain-aramsham burseg bashar]}`, attack + plans, `emperor.forces={carthag:11=1 tanks=3}`,
		},
	})
	runScripts(t, `rules=[advanced captives-are-traitors] phase=battle harkonnen.forces={carthag:11=3} guild={} tleilaxu={}`, scripts{
		"HOUSE-36 a ghola is not called by its original faction": {
			`harkonnen.captives={staban-tuek=tleilaxu} guild.forces={carthag:11=1}`,
			`harkonnen battle territory=carthag target=guild; harkonnen plan leader=staban-tuek dial=1; guild plan leader=guild-rep dial=0; !BATTLE-12 guild call-traitor`,
			`guild.forces={tanks=1}`,
		},
		"HOUSE-36 the Tleilaxu call their captured ghola": {
			`harkonnen.captives={staban-tuek=tleilaxu} tleilaxu.forces={carthag:11=1}`,
			`harkonnen battle territory=carthag target=tleilaxu; harkonnen plan leader=staban-tuek dial=1; tleilaxu plan leader=blin dial=0; tleilaxu call-traitor`,
			`harkonnen.forces={tanks=3}`,
		},
		"HOUSE-36 Duke Vidal cannot be called": {
			`harkonnen.captives={duke-prad-vidal=ecaz} ecaz.forces={carthag:11=1}`,
			`harkonnen battle territory=carthag target=ecaz; harkonnen plan leader=duke-prad-vidal dial=1; ecaz plan leader=sanya-ecaz dial=0; !COLLECT-1 ecaz call-traitor`,
			`ecaz.forces={tanks=1}`,
		},
	})
	runScripts(t, `rules=[voice-names-special-cards] phase=battle bene-gesserit={hand=[chaumas] forces={carthag:11=1}} guild={hand=[portable-snooper] forces={carthag:11=1}} richese={}`, scripts{
		"HOUSE-32 RCARD-23 a general command does not ban the Portable Snooper": {
			``, `bene-gesserit battle territory=carthag target=guild; bene-gesserit voice must_not=poison-defense; guild plan leader=guild-rep dial=0;
			bene-gesserit plan leader=alia dial=0 weapon=chaumas; guild play card=portable-snooper`, `guild.dead_leaders=[]`,
		},
	})
}

func TestBoardRulesWithExpansions(t *testing.T) {
	runScripts(t, `ecaz.ally=guild guild.ally=ecaz emperor={}`, scripts{
		"HOUSE-2 ECAZ-45 the Shield Wall is one of the three": {
			`rules=[shield-wall-stronghold] phase=mentat-pause worms_seen=4 ecaz.forces={arrakeen:10=1 carthag:11=1 shield-wall:8=1} guild.forces={arrakeen:10=1 carthag:11=1 shield-wall:8=1}`,
			``, `winners=[ecaz guild]`,
		},
		"HOUSE-28 ECAZ-48 both get the income in Basic": {
			`rules=[stronghold-income] phase=collection ecaz.forces={carthag:11=1} guild.forces={carthag:11=1}`, ``, `ecaz.spice=2 guild.spice=2`,
		},
		"HOUSE-47 ECAZ-48 neither does without spice-flow": {
			`rules=[advanced] advanced_without=[spice-flow] phase=collection ecaz.forces={carthag:11=1} guild.forces={carthag:11=1}`, ``, `ecaz.spice=0 guild.spice=0`,
		},
	})
	runScripts(t, `rules=[battles-in-storm] phase=movement storm=10 moritani.forces={arrakeen:10=1 carthag:11=1} guild.forces={arrakeen:10=1 carthag:11=1}`, scripts{
		"HOUSE-14 MOR-20 a battle in storm counts": {
			`moritani.seat=11 guild.seat=2 ecaz.seat=5`, `moritani pass on=movement; guild pass on=movement; ecaz pass on=movement`, `moritani.leaders=[lupino-ord hiih-resser trin-kronos grieu-kronos vando-terboli duke-prad-vidal]`,
		},
	})
}

func TestCustomStarts(t *testing.T) {
	var placements [3][]string
	for i, territory := range board.TerritoriesOf(board.PrintedLocations()).List() {
		placements[i%3] = append(placements[i%3], territory.Locations().First().String()+"=1")
	}
	position := fmt.Sprintf(`phase=setup start={harkonnen.forces={%s} tleilaxu.forces={%s} guild.forces={%s}} harkonnen={} tleilaxu={} guild={} moritani={}`,
		strings.Join(placements[0], " "), strings.Join(placements[1], " "), strings.Join(placements[2], " "))
	runRuleTest(t, "HOUSE-40 MOR-1 without an empty territory the forces stay in reserves", position, func(g *testGame) {
		keepFirstTraitors(g)
		g.RunScript(``)
		g.AssertPosition(`phase=storm moritani.forces={reserves=20}`)
	})
	runRuleTest(t, "HOUSE-40 Bene Gesserit are advisors where Fremen choose to start",
		`rules=[advanced] phase=setup start={bene-gesserit.forces={sietch-tabr:14=2 carthag:11=1 polar-sink=1}} bene-gesserit={} fremen={}`, func(g *testGame) {
			g.Play(`bene-gesserit predict target=fremen turn=3`)
			keepFirstTraitors(g)
			g.RunScript(`fremen place forces=10 to=sietch-tabr:14`)
			g.AssertPosition(`phase=storm bene-gesserit={advisors={sietch-tabr:14=2} forces={carthag:11=1 polar-sink=1}}`)
		})
}

func keepFirstTraitors(g *testGame) {
	for f := range g.Prompt().Asked.All() {
		g.Play(f.String() + ` keep-traitor leader=` + g.Player(f).Traitors.First().String())
	}
}
