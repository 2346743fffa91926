package card_test

import (
	"strings"
	"testing"

	"arrakis/dune/catalog"
	"arrakis/dune/dunetest"
)

const (
	ixBattlePosition    = `rules=[ix-cards] phase=battle emperor.forces.old-gap:10=5 guild.forces.old-gap:10=5 `
	emperorStartsBattle = `emperor battle territory=old-gap target=guild; `
	activateToothPrefix = `emperor activate card=poison-tooth option=`
)

func TestEveryWeaponAgainstEveryDefense(t *testing.T) {
	defenses := []string{"kulon", "shield", "snooper", "shield-snooper", "weirding-way", "chemistry"}
	// outcomes has one letter for each of defenses: l if the leader lives, d if it dies, x for an explosion.
	for weapon, outcomes := range map[string]string{
		"kull-wahad": "llllll", "hunter-seeker": "dldlld", "basilia-weapon": "ddlldl", "poison-blade": "dddldd",
		"poison-tooth": "dddddl", "artillery-strike": "dldldd", "lasgun": "dxdxdd",
	} {
		for i, defense := range defenses {
			position := ixBattlePosition + `emperor.hand=[` + weapon + `] guild.hand=[stunner ` + defense + `]`
			runRuleTest(t, "IXCARD-2 IXCARD-3 IXCARD-11 "+weapon+" against "+defense, position, func(g *testGame) {
				g.RunScript(emperorStartsBattle + `emperor plan dial=1 leader=caid weapon=` + weapon + `; guild plan dial=0 leader=guild-rep weapon=stunner defense=` + defense)
				if weapon == "poison-tooth" {
					g.RunScript(activateToothPrefix + `use`)
				}
				dies := g.DeadLeaderSet.Has(catalog.GuildRep)
				explodes := g.CountEvents(`kind=battle-result rule=CARD-7`) == 1
				if dies != (outcomes[i] != 'l') || explodes != (outcomes[i] == 'x') {
					t.Errorf("dies %v, explodes %v; expected %c", dies, explodes, outcomes[i])
				}
			})
		}
	}
}

func TestTwoRoleCards(t *testing.T) {
	const (
		plan      = `emperor plan dial=0 leader=caid `
		guildPlan = `; guild plan dial=0 leader=guild-rep defense=shield weapon=stunner`
	)
	dunetest.RunScripts(t, ixBattlePosition+`emperor.hand=[weirding-way chemistry kulon snooper] guild.hand=[shield stunner]`, map[string]dunetest.Script{
		"IXCARD-4 IXCARD-6 Weirding Way defends only beside a real weapon": {
			``, emperorStartsBattle + `!IXCARD-6 ` + plan + `defense=weirding-way; !IXCARD-6 ` + plan + `weapon=kulon defense=weirding-way;
			!IXCARD-6 ` + plan + `weapon=chemistry defense=weirding-way;` + plan + `weapon=weirding-way defense=chemistry` + guildPlan,
			`emperor.dead_leaders=[caid] guild.dead_leaders=[]`,
		},
		"IXCARD-5 Chemistry poisons beside a real defense": {
			``, emperorStartsBattle + `!IXCARD-6 ` + plan + `weapon=chemistry;` + plan + `weapon=chemistry defense=snooper` + guildPlan, `guild.dead_leaders=[guild-rep]`,
		},
	})
}

func TestToothAndArtillery(t *testing.T) {
	const (
		poisonToothPlans = emperorStartsBattle + `emperor plan dial=3 leader=bashar weapon=poison-tooth; guild plan leader=staban-tuek defense=snooper dial=`
		artilleryPlan    = emperorStartsBattle + `emperor plan dial=4 leader=bashar weapon=artillery-strike `
	)
	dunetest.RunScripts(t, ixBattlePosition+`emperor.hand=[poison-tooth artillery-strike shield chemistry] guild.hand=[snooper shield chaumas lasgun]`, map[string]dunetest.Script{
		"IXCARD-7 IXCARD-8 used, it kills both and is spent": {
			``, poisonToothPlans + `2;` + activateToothPrefix + `use`, `emperor={spice=7 dead_leaders=[bashar]} guild.dead_leaders=[staban-tuek] treachery_discard=[poison-tooth snooper]`,
		},
		"IXCARD-7 Chemistry saves its own player": {
			``, strings.Replace(poisonToothPlans, `tooth;`, `tooth defense=chemistry;`, 1) + `2;` + activateToothPrefix + `use`, `emperor={spice=5 dead_leaders=[]}`,
		},
		"IXCARD-8 a winner keeps an unused one": {``, poisonToothPlans + `0;` + activateToothPrefix + `withhold`, `guild.dead_leaders=[] treachery_discard=[snooper]`},
		"PIT-19 a loser does not":               {``, poisonToothPlans + `2;` + activateToothPrefix + `withhold`, `emperor.forces.tanks=5 treachery_discard=[poison-tooth]`},
		"IXCARD-9 no leader counts": {
			``, artilleryPlan + `defense=shield; guild plan dial=3 leader=staban-tuek defense=shield`, `guild={forces.tanks=5 dead_leaders=[]} treachery_discard=[artillery-strike shield]`,
		},
		"IXCARD-9 the dead bring no bounty": {
			``, artilleryPlan + `; guild plan dial=0 leader=staban-tuek`, `emperor={spice=0 dead_leaders=[bashar]} guild.dead_leaders=[staban-tuek]`,
		},
		"IXCARD-10 a traitor call overrides it, and the card is kept": {
			`emperor.traitors=[staban-tuek]`, artilleryPlan + `; guild plan dial=0 leader=staban-tuek; emperor call-traitor`, `emperor={spice=5 dead_leaders=[]} treachery_discard=[]`,
		},
		"IXCARD-10 so does an explosion": {``, artilleryPlan + `defense=shield; guild plan dial=0 leader=staban-tuek weapon=lasgun`, `emperor={forces.tanks=5 dead_leaders=[bashar]}`},
	})
}

func TestVoiceOnIxCards(t *testing.T) {
	for name, testCase := range map[string]struct{ voice, hand, refused, legalPlan string }{
		"IXCARD-12 a Poison Blade is a projectile weapon":   {`must=projectile-weapon`, `poison-blade`, ``, `weapon=poison-blade`},
		"IXCARD-12 a Tooth is a poison weapon":              {`must_not=poison-weapon`, `poison-tooth`, `weapon=poison-tooth`, ``},
		"IXCARD-12 a Shield Snooper is either defense":      {`must=poison-defense`, `shield-snooper`, ``, `defense=shield-snooper`},
		"IXCARD-13 a ban covers one role":                   {`must_not=poison-defense`, `chemistry shield`, `defense=chemistry`, `weapon=chemistry defense=shield`},
		"IXCARD-13 the second role obeys":                   {`must=poison-weapon`, `chemistry shield chaumas`, ``, `weapon=chemistry defense=shield`},
		"IXCARD-13 but is never forced":                     {`must=projectile-defense`, `weirding-way chaumas`, `-`, ``},
		"IXCARD-14 a name bans both slots":                  {`must_not=weirding-way`, `weirding-way chaumas`, `weapon=chaumas defense=weirding-way`, `weapon=chaumas`},
		"IXCARD-14 Artillery Strike is reached by its name": {`must=artillery-strike`, `artillery-strike`, ``, `weapon=artillery-strike`},
	} {
		runRuleTest(t, name, ixBattlePosition+`bene-gesserit.ally=guild emperor.hand=[`+testCase.hand+`]`, func(g *testGame) {
			const plan = `emperor plan dial=0 leader=caid `
			g.RunScript(emperorStartsBattle + `bene-gesserit voice ` + testCase.voice)
			if testCase.refused != `-` {
				g.AssertRefused("BG-6", plan+testCase.refused)
			}
			g.Play(plan + testCase.legalPlan)
		})
	}
	runRuleTest(t, "IXCARD-15 an answer fixes card and slot", ixBattlePosition+`atreides.ally=guild emperor.hand=[weirding-way chaumas]`, func(g *testGame) {
		g.RunScript(emperorStartsBattle + `atreides prescience option=defense; emperor reveal defense=weirding-way;
			!ATR-4 emperor plan dial=0 leader=caid weapon=weirding-way; !IXCARD-6 emperor plan dial=0 leader=caid defense=weirding-way`)
		g.AssertHidden("atreides", "chaumas")
		g.Play(`emperor plan dial=0 leader=caid weapon=chaumas defense=weirding-way`)
	})
}

func TestCheapHeroTraitor(t *testing.T) {
	const cheapHeroPlans = emperorStartsBattle + `emperor plan dial=2 leader=cheap-heroine; guild plan dial=0 leader=guild-rep; `
	dunetest.RunScripts(t, ixBattlePosition+`rules=[cheap-hero-traitor] emperor.hand=[cheap-heroine]`, map[string]dunetest.Script{
		"IXCARD-24 it matches any hero, for no spice": {
			`guild.traitors=[cheap-hero]`, cheapHeroPlans + `guild call-traitor`, `guild={spice=0 traitors=[cheap-hero]} emperor.forces.tanks=5 treachery_discard=[cheap-heroine]`,
		},
		"IXCARD-25 and as a Face Dancer": {`tleilaxu.face_dancers=[cheap-hero zoal wykk]`, cheapHeroPlans + `tleilaxu reveal-face-dancer`, `emperor.forces.reserves=18`},
	})
}
