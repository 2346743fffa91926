package battle_test

import (
	"testing"

	"arrakis/dune/dunetest"
	"arrakis/dune/engine"
)

// countChoices returns the number of legal values of the argument in a partial move.
func countChoices(t *testing.T, g *testGame, partial, argument string) (count int) {
	t.Helper()
	options, err := g.Options(g.MustParseMove(partial))
	if err != nil {
		t.Fatalf("options of %q: %v", partial, err)
	}
	for _, arg := range options.Args {
		for _, choice := range arg.Choices {
			if arg.Name == argument && choice.Refusal == nil {
				count++
			}
		}
	}
	return count
}

func TestStormParts(t *testing.T) {
	const (
		attack = `emperor battle territory=cielago-north target=guild`
		plans  = `; emperor plan leader=hasimir-fenring dial=1; guild plan leader=guild-rep dial=0`
	)
	dunetest.RunScripts(t, `phase=battle storm=2 emperor.seat=5 emperor.forces={cielago-north:3=2 cielago-north:1=4} guild.forces={cielago-north:3=2}`, map[string]dunetest.Script{
		"BATTLE-3 BATTLE-22 only the forces of one part are dialed and lost": {
			``, attack + `; !BATTLE-7 emperor plan leader=caid dial=3` + plans, `emperor.forces={cielago-north:3=1 cielago-north:1=4 tanks=1}`,
		},
		"BATTLE-3 BATTLE-20 the loser keeps its forces in the storm": {
			`guild.forces={cielago-north:2=3}`, attack + plans, `guild.forces={cielago-north:2=3 tanks=2}`,
		},
		"BATTLE-3 BATTLE-25 factions that meet in two parts fight twice, with the same leaders": {
			`guild.forces={cielago-north:1=1}`,
			`!BATTLE-3 ` + attack + `; !BATTLE-3 ` + attack + ` from=cielago-north:2; ` + attack + ` from=cielago-north:3` + plans + `; ` + attack + plans,
			`emperor.forces={cielago-north:3=1 cielago-north:1=3} guild.forces.tanks=3`,
		},
		"BATTLE-3 CARD-8 an explosion covers the whole territory": {
			`emperor.hand=[lasgun shield]`, attack + `; emperor plan leader=caid weapon=lasgun defense=shield dial=0; guild plan leader=guild-rep dial=0`,
			`emperor.forces.tanks=6`,
		},
		"BATTLE-3 ECARD-9 only the forces of one part withdraw": {
			`rules=[ecaz-moritani-cards] emperor.hand=[harass-and-withdraw]`,
			attack + `; emperor plan leader=hasimir-fenring weapon=harass-and-withdraw dial=1; guild plan leader=guild-rep dial=0`,
			`emperor.forces={cielago-north:3=0 cielago-north:1=4 tanks=1 reserves=15}`,
		},
		"BATTLE-3 TLE-6 a Face Dancer sends home only the forces of one part": {
			`tleilaxu.face_dancers=[hasimir-fenring caid bashar]`,
			attack + plans + `; tleilaxu reveal-face-dancer; !TLE-7 tleilaxu place forces=1 to=cielago-north:1; tleilaxu place forces=1 to=cielago-north:3`,
			`emperor.forces={cielago-north:3=0 cielago-north:1=4}`,
		},
		"BATTLE-3 ECAZ-42 only the Ecaz forces of one part count": {
			`ecaz={ally=emperor forces={cielago-north:3=2 cielago-north:1=6}}`, attack + `; ecaz choose-combatant target=emperor` + plans,
			`ecaz.forces={cielago-north:3=1 cielago-north:1=6}`,
		},
		"BATTLE-3 RICH-24 a No-Field beyond the storm stays face down": {
			`emperor.forces={cielago-north:3=0 cielago-north:1=0} richese={forces={cielago-north:3=1} no_field=no-field-5 no_field_at=cielago-north:1}`,
			`guild battle territory=cielago-north target=richese; !BATTLE-7 richese plan leader=ein-calimar dial=2; richese plan leader=ein-calimar dial=0; guild plan leader=staban-tuek dial=1`,
			`richese={no_field_at=cielago-north:1 forces.tanks=1}`,
		},
	})
}

func TestJointTarget(t *testing.T) {
	const position = `phase=battle emperor.forces={arrakeen:10=2} guild.forces={arrakeen:10=2} ecaz={ally=guild forces={arrakeen:10=2}}`
	runRuleTest(t, "ECAZ-40 the pair are one target, and a move may name either", position, func(g *testGame) {
		if actual := countChoices(t, g, `emperor battle territory=arrakeen`, engine.ArgTarget.String()); actual != 1 {
			t.Errorf("target count is %d, expected 1", actual)
		}
		for _, target := range []string{"guild", "ecaz"} {
			if refusal := g.ValidateMove(g.MustParseMove(`emperor battle territory=arrakeen target=` + target)); refusal != nil {
				t.Errorf("target=%s: %v", target, refusal)
			}
		}
	})
}

func TestLossesWithLessSupport(t *testing.T) {
	const fight = `emperor battle territory=arrakeen target=guild; guild plan leader=guild-rep dial=0; emperor plan leader=bashar `
	dunetest.RunScripts(t, `phase=battle rules=[advanced] emperor={spice=4 forces={arrakeen:10=4}} guild.forces={arrakeen:10=1}`, map[string]dunetest.Script{
		"BATTLE-23 BATTLE-10 the losses may need less support than was paid": {
			`emperor.elite={arrakeen:10=2}`,
			fight + `dial=5 spice=4; !BATTLE-23 emperor take-losses from=arrakeen:10 elite=2; emperor take-losses from=arrakeen:10 elite=2 forces=1`,
			`emperor={spice=0 forces.arrakeen:10=3 elite.tanks=2}`,
		},
		"BATTLE-23 the winner is not asked whether to lose additional forces": {``, fight + `dial=2 spice=2`, `emperor.forces.tanks=2`},
	})
}
