package module_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

func TestTupile(t *testing.T) {
	const sell = `choam sell-card card=`
	dunetest.RunScripts(t, homeworldRules+`phase=collection choam.hand=[kulon shield shield] guild={}`, map[string]dunetest.Script{
		"HOME-60 high, only duplicates sell": {``, `!HOME-60 ` + sell + `kulon;` + sell + `shield`, `choam={spice=3 hand=[kulon shield]}`},
		"HOME-60 low, Worthless cards too":   {`choam.forces.tanks=10`, sell + `kulon`, `choam.spice=2`},
		"HOME-62 occupied, CHOAM loses the relief of a low world": {
			`phase=revival occupied.tupile=guild guild.forces.tupile=1 choam.forces.tanks=10`, `!REVIVE-2 choam revive forces=1; !HOME-61 choam question target=guild option=weapons`, `choam.forces.tanks=10`,
		},
	})
	const request = `choam question target=guild option=`
	for kind, count := range map[string]string{"weapons": "3", "defenses": "2"} {
		runRuleTest(t, "HOME-61 low, CHOAM count "+kind, `rules=[homeworlds ix-cards] phase=charity choam.forces={junction=1 tanks=10}
			guild={spice=7 hand=[lasgun kulon chemistry weirding-way]} emperor={}`, func(g *testGame) {
			g.RunScript(`!HOME-61 choam question target=emperor option=weapons;` + request + kind + `; !HOME-61 ` + request + kind)
			g.AssertEvent(`kind=questioned target=guild only=null word=null`)
			g.AssertEvent(`kind=hand-counted only=[choam] amount=` + count)
			g.AssertEvent(`kind=spice-counted only=[choam] amount=7`)
		})
	}
	const fiveCardHand = homeworldRules + `occupied.tupile=guild guild={ally=emperor forces.tupile=1} choam={} emperor.hand=[kulon baliset hajr lasgun shield] `
	runRuleTest(t, "HOME-62 the larger hand goes with the alliance", fiveCardHand+`phase=spice-blow spice_discard=[red-chasm] spice_deck=[shai-hulud old-gap]`, func(g *testGame) {
		g.AssertView("choam", `guild.hand_limit=5 emperor.hand_limit=5`)
		g.RunScript(`guild break-alliance; emperor discard cards=[kulon]`)
		g.AssertView("choam", `guild.hand_limit=5 emperor={hand_limit=4 hand_size=4}`)
	})
	runRuleTest(t, "HOME-62 and with the occupation", fiveCardHand+`phase=battle`, func(g *testGame) {
		g.RunScript(`guild battle territory=tupile target=choam; guild plan leader=guild-rep dial=0; choam plan leader=lady-jalma dial=0`)
		g.AssertPrompt("overflow", "emperor")
	})
}

func TestRicheseWorld(t *testing.T) {
	const (
		hidden = `richese={no_field=no-field-3 no_field_at=polar-sink} `
		move   = `richese move from=polar-sink no_field=no-field-3 to=arsunt:11`
		ship   = `richese ship no_field=no-field-5 to=old-gap:10`
	)
	dunetest.RunScripts(t, homeworldRules+`phase=movement richese.spice=6 guild={}`, map[string]dunetest.Script{
		"HOME-63 high, forces ship beside the token, and only they are paid for": {``, ship + ` forces=3`, `richese={spice=0 forces.old-gap:10=3 no_field_at=old-gap:10}`},
		"HOME-63 and the token moves":                                            {hidden, move, `richese.no_field_at=arsunt:11`},
		"HOME-63 low, it only ships":                                             {hidden + `richese.forces.tanks=11`, `!HOME-63 ` + move + `; !RICH-18 ` + ship + ` forces=1;` + ship, `richese={spice=4 no_field_at=old-gap:10}`},
	})
	runRuleTest(t, "HOME-64 the occupier picks the card and takes half", homeworldRules+biddingPosition+`occupied.richese=guild richese={} guild={spice=5 forces.richese=1}`, func(g *testGame) {
		g.RunScript(`richese announce-cache option=first; guild pick-card card=distrans; !RICH-7 richese auction-cache card=karama auction=silent;
			richese auction-cache card=distrans auction=silent; guild bid amount=5; richese bid amount=0`)
		g.AssertPosition(`guild={spice=2 hand=[distrans]} richese.spice=3`)
	})
}
