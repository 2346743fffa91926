package faction_test

import (
	"strings"
	"testing"
)

func TestPlacingTerror(t *testing.T) {
	const mentatPausePosition = `phase=mentat-pause storm=11 moritani.terror={robbery=arrakeen atomics=spent} guild.hand=[karama] `
	runRuleTest(t, "MOR-2 MOR-3 one token a turn, face down, even in storm", mentatPausePosition, func(g *testGame) {
		g.AssertRefused("MOR-3", `moritani place-terror token=sabotage territory=arrakeen`)
		g.AssertRefused("MOR-3", `moritani place-terror token=sabotage territory=red-chasm`)
		g.AssertRefused("MOR-3", `moritani place-terror token=atomics territory=carthag`)
		g.Play(`moritani place-terror token=sabotage territory=carthag`)
		g.AssertRefused("STORM-3", `moritani place-terror token=extortion territory=sietch-tabr`)
		g.AssertPosition(`moritani.terror.sabotage=carthag`)
		g.AssertHidden("guild", "sabotage")
	})
	runRuleTest(t, "MOR-2 MOR-3 or one is moved, and all see from where", mentatPausePosition, func(g *testGame) {
		g.FinishPhase(`moritani place-terror token=robbery territory=carthag`)
		g.AssertEvent(`kind=terror-placed word=arrakeen territory=carthag only=null`)
	})
	runRuleTest(t, "MOR-28 a Karama costs the turn's placement", mentatPausePosition, func(g *testGame) {
		g.Play(`moritani place-terror token=robbery territory=carthag`, `guild karama use=cancel power=place-terror`)
		g.AssertRefused("STORM-3", `moritani place-terror token=robbery territory=carthag`)
		g.AssertPosition(`moritani.terror.robbery=arrakeen`)
		g.AssertNoEvent(`kind=terror-placed`)
	})
	const extortionPosition = `phase=mentat-pause moritani={traitors_owed=1 terror.extortion=revealed} guild.spice=2 emperor.spice=3 atreides.spice=3 chance.traitors=[caid]`
	runRuleTest(t, "MOR-4 MOR-12 MOR-25 the traitor, then Extortion, which unpaid can be placed at once", extortionPosition, func(g *testGame) {
		g.AssertPrompt("extort", "guild")
		g.AssertPosition(`moritani={spice=5 traitors=[caid] traitors_owed=0}`)
		g.FinishPhase(`moritani place-terror token=extortion territory=carthag`)
		g.AssertPosition(`moritani.terror.extortion=carthag`)
	})
	runRuleTest(t, "MOR-12 the first payment ends the asking", extortionPosition, func(g *testGame) {
		g.AssertRefusedNow("MOR-12", `guild pay-extortion`)
		g.Play(`emperor pay-extortion`)
		g.AssertPrompt("plot", "moritani")
		g.AssertPosition(`moritani={spice=8 terror.extortion=spent} emperor.spice=0`)
	})
}

// newTerrorPosition returns a position at the Emperor's turn, with the Terror token in Carthag.
func newTerrorPosition(token string) string {
	return `phase=movement emperor={spice=9 hand=[lasgun shield]} moritani.terror.` + token + `=carthag atreides={} `
}

func TestTerror(t *testing.T) {
	for name, testCase := range map[string]struct {
		token, position string
		moves           []string
		expected        string
	}{
		"MOR-7 MOR-9 a leader dies for spice": {"assassination", `chance.leaders=[caid]`, nil, `emperor.dead_leaders=[caid] moritani={spice=3 terror.assassination=spent}`},
		"MOR-10 MOR-11 ECAZ-6 everything there dies, and hands shrink": {
			"atomics", `moritani={ally=atreides forces={carthag:11=3} hand=[kulon baliset hajr stunner]} atreides.hand=[snooper snooper chaumas crysknife]
				ecaz.ambassadors.emperor=carthag chance.cards=[hajr chaumas]`, nil,
			`atomics_aftermath=carthag emperor.forces.tanks=2 moritani={forces.tanks=3 hand=[kulon baliset stunner]} atreides.hand=[snooper snooper crysknife]
				ecaz.ambassadors.emperor=supply`,
		},
		"MOR-12 Extortion waits for the Mentat Pause": {"extortion", ``, nil, `moritani={spice=0 terror.extortion=revealed}`},
		"MOR-13 half the spice, rounded up":           {"robbery option=spice", ``, nil, `moritani.spice=4 emperor.spice=3`},
		"MOR-13 DISCARD-30 or a card, even into a full hand": {
			"robbery option=card", `treachery_deck=[chaumas] moritani.hand=[kulon baliset hajr stunner]`, []string{`moritani discard cards=[kulon]`},
			`moritani.hand=[chaumas baliset hajr stunner]`,
		},
		"MOR-14 DISCARD-29 a card is lost, and one may be planted": {
			"sabotage", `moritani.hand=[kulon] chance.cards=[shield]`, []string{`moritani give-cards target=emperor cards=[kulon]`},
			`emperor.hand=[lasgun kulon] treachery_discard=[shield]`,
		},
		"MOR-15 forces drop in, even in the Aftermath, with no advisor": {
			"sneak-attack", ``, []string{`moritani place forces=5 to=carthag:11`}, `moritani.forces.carthag:11=5`,
		},
		"MOR-15 but not beside two other factions": {"sneak-attack", `atreides.forces={carthag:11=1}`, nil, `moritani.terror.sneak-attack=spent`},
	} {
		token, _, _ := strings.Cut(testCase.token, " ")
		runRuleTest(t, name, newTerrorPosition(token)+testCase.position, func(g *testGame) {
			g.Play(append([]string{emperorShipsToCarthag, `moritani trigger-terror token=` + testCase.token}, testCase.moves...)...)
			g.AssertPosition(testCase.expected)
			g.AssertPrompt("turn", "emperor")
		})
	}
	runRuleTest(t, "MOR-6 an ally sets off nothing", newTerrorPosition("robbery")+`moritani.ally=emperor`, func(g *testGame) {
		g.Play(emperorShipsToCarthag)
		g.AssertPrompt("turn", "emperor")
	})
	runRuleTest(t, "MOR-6 a declined token stays hidden", newTerrorPosition("robbery"), func(g *testGame) {
		g.Play(emperorShipsToCarthag, `moritani pass`)
		g.AssertPosition(`moritani.terror.robbery=carthag`)
		g.AssertHidden("emperor", "robbery")
	})
	runRuleTest(t, "MOR-8 a stack is revealed one by one, with an offer before each", newTerrorPosition("robbery")+`moritani.terror={extortion=carthag sabotage=carthag}`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, `moritani offer-alliance target=emperor`, `emperor refuse-alliance`, `moritani trigger-terror token=extortion`)
		g.Play(`moritani offer-alliance target=emperor`, `emperor accept-alliance target=moritani`)
		g.AssertPosition(`moritani={ally=emperor terror={extortion=revealed robbery=supply sabotage=supply}}`)
	})
	runRuleTest(t, "MOR-10 the Aftermath can be entered on foot only", `phase=movement atomics_aftermath=carthag emperor={spice=9 forces={arsunt:11=1}} moritani={}`, func(g *testGame) {
		g.AssertRefused("MOR-10", emperorShipsToCarthag)
		g.Play(`emperor move from=arsunt:11 forces=1 to=carthag:11`)
	})
}

func TestEnemyOfMyEnemy(t *testing.T) {
	const (
		offerMove  = `moritani offer-alliance target=emperor`
		acceptMove = `emperor accept-alliance target=moritani`
	)
	runRuleTest(t, "MOR-16 MOR-17 MOR-11 both leave their allies, and the hand limit follows", newTerrorPosition("robbery")+`atomics_aftermath=arrakeen chance.cards=[hajr]
		emperor={ally=atreides hand=[lasgun shield hajr kulon]} guild.ally=moritani`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, offerMove, acceptMove)
		g.AssertPosition(`moritani={ally=emperor terror.robbery=supply} atreides.ally=null guild.ally=null emperor.hand=[lasgun shield kulon]`)
		g.AssertHidden("emperor", "robbery")
	})
	runRuleTest(t, "MOR-16 not to Ecaz", `phase=movement ecaz.spice=9 moritani.terror.robbery=carthag`, func(g *testGame) {
		g.Play(`ecaz ship forces=1 to=carthag:11`)
		g.AssertRefusedNow("MOR-16", `moritani offer-alliance target=ecaz`)
	})
	runRuleTest(t, "MOR-18 refused, they must reveal", newTerrorPosition("robbery"), func(g *testGame) {
		g.Play(emperorShipsToCarthag, offerMove, `emperor refuse-alliance`)
		g.AssertRefusedNow("MOR-18", `moritani pass`)
		g.AssertRefusedNow("MOR-16", offerMove)
	})
	runRuleTest(t, "MOR-19 new allies need not part in this phase", newTerrorPosition("robbery")+`moritani.forces={carthag:11=3}`, func(g *testGame) {
		g.FinishPhase(emperorShipsToCarthag, offerMove, acceptMove, `emperor pass on=movement`, `moritani pass on=movement`, `atreides pass on=movement`)
		g.AssertPosition(`moritani.forces.carthag:11=3 emperor.forces.carthag:11=2`)
	})
	runRuleTest(t, "MOR-28 cancelled, they may reveal or decline, but not offer again", newTerrorPosition("robbery")+`atreides.hand=[karama]`, func(g *testGame) {
		g.Play(emperorShipsToCarthag, offerMove, `atreides karama use=cancel power=enemy-of-my-enemy`)
		g.AssertRefusedNow("MOR-16", offerMove)
		g.ApplyNow(`moritani pass`)
	})
}

func TestMoritaniAndTheDuke(t *testing.T) {
	const twoBattlesPosition = `phase=movement moritani.forces={carthag:11=1 arrakeen:10=1 red-chasm:7=1} guild={hand=[karama] forces={carthag:11=1 red-chasm:7=1}} `
	for name, testCase := range map[string]struct{ opponent, position, karama, expected string }{
		"MOR-20 two stronghold battles bring him, even from captivity": {
			"harkonnen", `rules=[advanced] harkonnen.captives={duke-prad-vidal=moritani}`, ``, `duke_vidal=this-turn moritani.leaders=[duke-prad-vidal ...] harkonnen.captives={}`,
		},
		"MOR-20 not from the tanks":                       {"emperor", `duke_vidal=dead`, ``, `duke_vidal=dead`},
		"MOR-20 PIT-33 a battle with Ecaz is not counted": {"ecaz", ``, ``, `duke_vidal=set-aside`},
		"MOR-28 a Karama leaves him where he is":          {"emperor", ``, `guild karama use=cancel power=take-vidal`, `duke_vidal=set-aside`},
	} {
		runRuleTest(t, name, twoBattlesPosition+testCase.opponent+`.forces={arrakeen:10=1} `+testCase.position, func(g *testGame) {
			g.PlayAndStop(`moritani pass on=movement`)
			if g.IsAdvanced() {
				g.PlayAndStop(`guild take-turn`)
			}
			g.PlayAndStop(`guild pass on=movement`, testCase.opponent+` pass on=movement`)
			if testCase.karama != "" {
				g.PlayAndStop(testCase.karama)
			}
			g.FinishPhase()
			g.AssertPosition(testCase.expected)
		})
	}
}

func TestMoritaniInDefeat(t *testing.T) {
	const (
		alliedPosition = `phase=battle guild={ally=moritani hand=[cheap-hero stunner shield] forces={carthag:11=1}} emperor={hand=[karama] forces={carthag:11=9}} moritani={}`
		startBattle    = `guild battle territory=carthag target=emperor`
		losingPlan     = `guild plan leader=cheap-hero dial=0 weapon=stunner defense=shield`
		winningPlan    = `emperor plan leader=bashar dial=3`
	)
	runRuleTest(t, "MOR-21 MOR-22 DISCARD-39 their ally keeps one card that a winner could", alliedPosition, func(g *testGame) {
		g.Play(startBattle, losingPlan, winningPlan)
		g.DeclineUntil("retain")
		g.AssertPosition(`treachery_discard=[cheap-hero]`)
		g.AssertRefused("MOR-21", `guild keep-card card=cheap-hero`)
		g.FinishPhase(`guild keep-card card=shield`)
		g.AssertPosition(`guild.hand=[shield]`)
	})
	runRuleTest(t, "MOR-28 a Karama discards them all", alliedPosition, func(g *testGame) {
		g.FinishPhase(startBattle, losingPlan, winningPlan, `guild keep-card card=shield`, `emperor karama use=cancel power=keep-card`)
		g.AssertPosition(`guild.hand=[]`)
	})

	const battlePosition = `rules=[advanced] phase=battle moritani={hand=[karama] traitors=[caid] forces={carthag:11=1}} emperor={hand=[stunner kulon] forces={carthag:11=9}} `
	loseBattle := func(g *testGame, leader string) {
		g.PlayAndStop(`moritani battle territory=carthag target=emperor`, `moritani plan leader=vando-terboli dial=0`, `emperor plan dial=1 weapon=stunner defense=kulon leader=`+leader)
	}
	runRuleTest(t, "MOR-23 MOR-24 MOR-25 a beaten Moritani assassinate another leader of the winner", battlePosition, func(g *testGame) {
		loseBattle(g, "bashar")
		g.FinishPhase(`moritani assassinate leader=caid`)
		g.AssertPosition(`moritani={spice=3 traitors=[] assassinated=[caid] traitors_owed=1} emperor={dead_leaders=[caid] forces.carthag:11=7}`)
	})
	runRuleTest(t, "MOR-24 PIT-34 a dead one earns nothing, and they are warned", battlePosition+`emperor.dead_leaders=[caid]`, func(g *testGame) {
		loseBattle(g, "bashar")
		g.DeclineUntil("assassinate")
		if options, _ := g.Options(g.MustParseMove(`moritani assassinate leader=caid`)); len(options.Preview.Remarks) != 1 {
			t.Errorf("remarks = %v, expected one warning", options.Preview.Remarks)
		}
		g.FinishPhase(`moritani assassinate leader=caid`)
		g.AssertPosition(`moritani={spice=0 assassinated=[caid]}`)
	})
	for name, testCase := range map[string]struct{ position, leader, refusalRule string }{
		"MOR-24 not the leader just played":    {``, "caid", "MOR-24"},
		"MOR-23 once against each faction":     {`moritani.assassinated=[burseg]`, "bashar", "COLLECT-1"},
		"MOR-26 never after calling a traitor": {`moritani.revealed_traitors=[caid]`, "bashar", "COLLECT-1"},
	} {
		runRuleTest(t, name, battlePosition+testCase.position, func(g *testGame) {
			loseBattle(g, testCase.leader)
			g.AssertRefused(testCase.refusalRule, `moritani assassinate leader=caid`)
		})
	}
	runRuleTest(t, "MOR-27 the special Karama decides what the winner keeps", battlePosition, func(g *testGame) {
		loseBattle(g, "bashar")
		g.Play(`moritani karama use=special`, `moritani discard cards=[stunner]`, `moritani keep-card card=kulon`)
		g.AssertRefused("COLLECT-1", `emperor discard cards=[kulon]`)
		g.AssertPosition(`emperor.hand=[kulon] moritani.special_karama_used`)
	})
}
