package faction_test

import (
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
)

const (
	faceDancerPosition = `phase=battle emperor.forces.old-gap:10=5 guild.forces.old-gap:10=1 tleilaxu.face_dancers=[caid bashar burseg] `
	// The Emperor wins with 3 forces left.
	caidWinsBattle       = `emperor battle territory=old-gap target=guild; emperor plan leader=caid dial=2; guild plan leader=guild-rep dial=0; `
	revealFaceDancerMove = `tleilaxu reveal-face-dancer; `
)

func TestFaceDancers(t *testing.T) {
	runRuleTest(t, "TLE-1 TLE-2 they draw three from the cards that nobody kept", `phase=setup tleilaxu={} guild={}
		chance={dealt.guild.traitors=[zoal wykk blin guild-rep] traitors=[wykk blin staban-tuek]}`, func(g *testGame) {
		g.AssertPrompt("keep-traitor", "guild")
		g.FinishPhase(`guild keep-traitor leader=zoal`)
		g.AssertPosition(`tleilaxu={spice=5 forces.reserves=20 traitors=[] face_dancers=[wykk blin staban-tuek]}`)
		g.AssertHidden("guild", "staban-tuek")
	})
	dunetest.RunScripts(t, faceDancerPosition, map[string]dunetest.Script{
		"TLE-3 only a matching card": {`tleilaxu.face_dancers=[zoal bashar burseg]`, caidWinsBattle + `!TLE-3 ` + revealFaceDancerMove, `emperor.forces.old-gap:10=3`},
		"TLE-5 TLE-6 the leader dies for nothing, and the forces go home": {
			``, caidWinsBattle + revealFaceDancerMove, `emperor={dead_leaders=[caid] spice=0 forces={tanks=2 reserves=18}} tleilaxu={spice=0 revealed_face_dancers=[caid]}`,
		},
		"TLE-5 a dead leader does not die again": {
			`guild.hand=[chaumas]`, `emperor battle territory=old-gap target=guild; emperor plan leader=caid dial=2; guild plan leader=guild-rep dial=0 weapon=chaumas;` + revealFaceDancerMove,
			`leader_deaths.caid=1 emperor={spice=3 forces.reserves=18}`,
		},
		"TLE-7 as many come, from reserves and the planet": {
			`tleilaxu.forces={carthag:11=2 meridian:1=1}`, caidWinsBattle + revealFaceDancerMove + `!TLE-7 tleilaxu place forces=4 to=old-gap:9; !STORM-9 tleilaxu place from=meridian:1 forces=1 to=old-gap:9;
			tleilaxu place forces=2 plus=[{from=carthag:11 forces=1}] to=old-gap:9`, `tleilaxu.forces={old-gap:9=3 carthag:11=1 reserves=15} emperor.forces.old-gap:10=0`,
		},
		"TLE-3 TLE-7 even in place of their ally": {`tleilaxu.ally=emperor`, caidWinsBattle + revealFaceDancerMove + `tleilaxu place forces=1 to=old-gap:10`, `tleilaxu.forces.old-gap:10=1`},
		"TLE-7 but not beside it": {
			`storm=9 fremen={ally=tleilaxu forces.old-gap:9=1} emperor.seat=11 guild.seat=14 tleilaxu.seat=2 fremen.seat=5`,
			caidWinsBattle + revealFaceDancerMove + `!COLLECT-1 tleilaxu place forces=1 to=old-gap:10`, `emperor.forces.reserves=18`,
		},
		"TLE-8 BG-19 advisors there neither react nor take over": {
			`rules=[advanced] bene-gesserit.advisors.old-gap:10=1`, caidWinsBattle + revealFaceDancerMove + `tleilaxu place forces=1 to=old-gap:10; !COLLECT-1 bene-gesserit send-advisor to=polar-sink`,
			`phase=collection bene-gesserit.advisors.old-gap:10=1`,
		},
		"TLE-8 they fight whoever is left": {
			`fremen.forces.old-gap:10=1`, caidWinsBattle + revealFaceDancerMove + `tleilaxu place forces=1 to=old-gap:10; tleilaxu battle territory=old-gap target=fremen`, `phase=battle`,
		},
		"TLE-9 a card is used once": {`tleilaxu.revealed_face_dancers=[caid]`, caidWinsBattle + `!COLLECT-1 ` + revealFaceDancerMove, `emperor.dead_leaders=[]`},
		"TLE-9 the third brings three new ones": {
			`tleilaxu.revealed_face_dancers=[bashar burseg] chance.traitors=[caid zoal wykk]`, caidWinsBattle + revealFaceDancerMove, `tleilaxu={face_dancers=[caid zoal wykk] revealed_face_dancers=[]}`,
		},
		"TLE-4 TLE-36 it comes after the Tech Token, undoes nothing and cannot be cancelled": {
			`rules=[tech-tokens] guild={tech=[heighliners] hand=[karama]}`, caidWinsBattle + revealFaceDancerMove + `!COLLECT-1 guild karama use=cancel`, `emperor={tech=[heighliners] dead_leaders=[caid]}`,
		},
	})
	runRuleTest(t, "PIT-18 a captive that wins and is a Face Dancer dies once", `rules=[advanced] phase=battle harkonnen={forces.old-gap:10=1 captives.caid=emperor}
		guild.forces.old-gap:10=1 emperor={} tleilaxu.face_dancers=[caid bashar burseg]`, func(g *testGame) {
		g.RunScript(`harkonnen battle territory=old-gap target=guild; harkonnen plan leader=caid dial=0; guild plan leader=guild-rep dial=0;` + revealFaceDancerMove)
		g.AssertPosition(`emperor.dead_leaders=[caid] harkonnen.captives=null leader_deaths.caid=1`)
		g.AssertEvent(`kind=leader-killed leader=caid`)
	})
	runRuleTest(t, "TLE-2 they are never asked to call a traitor", `phase=battle tleilaxu.forces.old-gap:10=1 guild.forces.old-gap:10=1`, func(g *testGame) {
		g.Play(`tleilaxu battle territory=old-gap target=guild`, `tleilaxu plan leader=wykk dial=0`, `guild plan leader=guild-rep dial=0`)
		g.AssertPrompt("traitors", "guild")
	})
}

func TestFaceDancerExchange(t *testing.T) {
	const (
		mentatPausePosition = `phase=mentat-pause tleilaxu={face_dancers=[zoal wykk blin] revealed_face_dancers=[blin]} guild.hand=[karama] chance.traitors=[guild-rep]`
		exchangePrefix      = `tleilaxu replace-face-dancer leader=`
	)
	runRuleTest(t, "TLE-10 one unrevealed card, in secret", mentatPausePosition, func(g *testGame) {
		g.RunScript(`!TLE-10 ` + exchangePrefix + `blin;` + exchangePrefix + `zoal`)
		g.AssertPosition(`turn=3 tleilaxu.face_dancers=[guild-rep wykk blin]`)
		g.AssertHidden("guild", "zoal")
	})
	runRuleTest(t, "TLE-35 cancelled, the card stays and stays secret", mentatPausePosition, func(g *testGame) {
		g.RunScript(exchangePrefix + `zoal; guild karama use=cancel power=replace-face-dancer`)
		g.AssertPosition(`turn=3 tleilaxu.face_dancers=[zoal wykk blin]`)
		g.AssertHidden("guild", "zoal")
	})
}

func TestZoal(t *testing.T) {
	const battleOpening = `tleilaxu battle territory=old-gap target=atreides; tleilaxu plan leader=zoal dial=0; atreides plan dial=0 `
	const position = `phase=battle tleilaxu.forces.old-gap:10=1 atreides={forces.old-gap:10=1 hand=[chaumas cheap-hero]} `
	dunetest.RunScripts(t, position, map[string]dunetest.Script{
		"TLE-22 he matches the disc": {``, battleOpening + `leader=lady-jessica`, `atreides.forces.tanks=1`},
		"TLE-22 but not the Kwisatz Haderach, dead or alive": {
			`rules=[advanced] atreides.battle_losses=7`, battleOpening + `leader=lady-jessica kwisatz_haderach weapon=chaumas`, `atreides.spice=5`,
		},
		"TLE-22 against a Cheap Hero he is worth nothing": {
			``, `tleilaxu battle territory=old-gap target=atreides; tleilaxu plan leader=zoal dial=0; atreides plan dial=1 leader=cheap-hero weapon=chaumas`,
			`atreides.spice=0 tleilaxu.dead_leaders=[zoal]`,
		},
	})
	if actual := catalog.EditionOf(0).StrengthOf(catalog.Zoal); actual != 3 {
		t.Errorf("strength of Zoal outside battle = %d, expected 3", actual)
	}
}
