package truth_test

import "testing"

// lowSpicePosition is the example of TRUTH-22, without the Emperor's hand.
const lowSpicePosition = `phase=movement emperor={spice=3 forces={reserves=1 tanks=5 polar-sink=14}}`

func TestFeasibleShipments(t *testing.T) {
	t.Run("TRUTH-13 only forces from reserves count, an elite as one", func(t *testing.T) {
		g := newTestGame(t, "emperor", `rules=[advanced] phase=movement emperor={spice=9 forces={carthag:11=14}}`)
		g.assertPermittedAnswers(shipSixToCarthagClaim, "yes no")
		g.assertPermittedAnswers(`about=ship territory=carthag amount=7`, "no")
		newTestGame(t, "guild", `phase=movement guild={spice=9 forces={polar-sink=20}}`).assertPermittedAnswers(shipSixToCarthagClaim, "no")
		newTestGame(t, "fremen", `phase=movement fremen={}`).assertPermittedAnswers(`about=ship territory=sietch-tabr amount=20`, "yes no")
	})
	t.Run("TRUTH-20 a sector in storm does not close its territory", func(t *testing.T) {
		g := newTestGame(t, "emperor", `phase=movement storm=5 emperor={seat=8 spice=9} atreides.seat=14`)
		g.assertPermittedAnswers(`about=ship territory=pasty-mesa amount=2`, "yes no")
		g.assertPermittedAnswers(`about=ship territory=tueks-sietch amount=2`, "no")
	})
	t.Run("TRUTH-9 not once the shipment is given up", func(t *testing.T) {
		g := newTestGame(t, "emperor", lowSpicePosition)
		g.Play(`emperor pass on=shipment`)
		g.AssertRefused("TRUTH-9", `atreides play card=truthtrance target=emperor claim={`+shipSixToCarthagClaim+`}`)
	})
	t.Run("TRUTH-17 facts inside a promise stay fixed", func(t *testing.T) {
		g := newTestGame(t, "emperor", `phase=movement emperor.spice=9`)
		g.assertPermittedAnswers(`any=[{`+shipSixToCarthagClaim+`} {about=spice compare=at-least amount=9}]`, "yes")
		g.askAndAnswer(`all=[{`+shipSixToCarthagClaim+`} {about=spice compare=at-least amount=9}]`, "yes")
		g.Play(`emperor bribe target=atreides amount=3`, `emperor ship forces=6 to=carthag:11`)
		g.assertPromiseStates("fulfilled")
	})
	t.Run("TRUTH-21 TRUTH-22 LOOK-2 preparations count together", func(t *testing.T) {
		for _, alone := range []string{"tleilaxu-ghola", "karama"} {
			g := newTestGame(t, "emperor", lowSpicePosition, `emperor.hand=[`+alone+`]`)
			g.DeclineUntil("turn")
			g.assertPermittedAnswers(shipSixToCarthagClaim, "no")
		}
		g := newTestGame(t, "emperor", lowSpicePosition, `emperor={hand=[tleilaxu-ghola karama] ally=fremen pledge=2} fremen={}`)
		g.askAndAnswer(shipSixToCarthagClaim, "yes")
		g.AssertView("emperor", `way=[{do=play card=tleilaxu-ghola forces=5} {do=karama use=ship} {do=pledge amount=0} {do=ship forces=6 to=carthag:11}]`)
		g.Play(`emperor play card=tleilaxu-ghola forces=5`, `emperor karama use=ship`, `emperor pledge amount=0`, `emperor ship forces=6 to=carthag:11`)
		g.assertPromiseStates("fulfilled")
	})
	t.Run("TRUTH-22 an ally's spice counts only once pledged", func(t *testing.T) {
		const noSpicePosition = `phase=movement emperor.ally=fremen fremen.spice=9`
		newTestGame(t, "emperor", noSpicePosition).assertPermittedAnswers(shipSixToCarthagClaim, "no")
		newTestGame(t, "emperor", noSpicePosition, `fremen.pledge=6`).assertPermittedAnswers(shipSixToCarthagClaim, "yes no")
	})
	t.Run("TRUTH-23 before its turn, with its bid counted as paid", func(t *testing.T) {
		g := newTestGame(t, "emperor", `phase=bidding emperor.spice=8`)
		g.assertPermittedAnswers(shipSixToCarthagClaim, "yes no")
		g.PlayAndStop(`emperor bid amount=3`)
		g.assertPermittedAnswers(shipSixToCarthagClaim, "no unknown")
	})
}

func TestFeasiblePlans(t *testing.T) {
	t.Run("TRUTH-14 every kind of claim", func(t *testing.T) {
		g := newBattleGame(t, `rules=[advanced] harkonnen={spice=2 hand=[chaumas kulon cheap-heroine]}`)
		for claim, expected := range map[string]string{
			`about=dial compare=exactly dial=3.5`:                        "yes no",
			`about=dial compare=at-least dial=4`:                         "no",
			`about=support compare=at-most amount=2`:                     "yes",
			`about=weapon card=chaumas`:                                  "yes no",
			`about=weapon class=projectile-weapon`:                       "no",
			`about=defense class=worthless`:                              "yes no",
			`about=defense class=defense`:                                "no",
			`about=defense`:                                              "yes no",
			`about=leader leader=cheap-hero`:                             "yes no",
			`about=leader`:                                               "no",
			`about=kwisatz-haderach without`:                             "yes",
			`all=[{about=weapon card=kulon} {about=defense card=kulon}]`: "no",
		} {
			g.assertPermittedAnswers(claim, expected)
		}
	})
	t.Run("TRUTH-18 a sealed plan has one true answer", func(t *testing.T) {
		g := newBattleGame(t, `harkonnen.hand=[chaumas]`)
		g.Play(`harkonnen plan leader=feyd-rautha dial=1 weapon=chaumas`)
		g.assertPermittedAnswers(poisonWeaponClaim, "yes")
		g.askAndAnswer(poisonWeaponClaim, "yes")
		g.assertPromiseStates("live")
	})
	t.Run("TRUTH-20 the Voice and earlier promises are kept too", func(t *testing.T) {
		g := newBattleGame(t, `harkonnen.hand=[chaumas stunner shield] bene-gesserit.ally=emperor`)
		g.Play(`bene-gesserit voice must=projectile-defense`)
		g.assertPermittedAnswers(`about=defense`, "no")
		g.askAndAnswer(poisonWeaponClaim, "yes")
		g.assertPermittedAnswers(`about=weapon card=stunner`, "no")
	})
	t.Run("TRUTH-21 TRUTH-28 a Ghola counts, but is never played for the promiser", func(t *testing.T) {
		g := newBattleGame(t, `harkonnen={hand=[tleilaxu-ghola] dead_leaders=[feyd-rautha umman-kudu]}`)
		g.askAndAnswer(`about=leader leader=feyd-rautha`, "yes")
		g.AssertPosition(`harkonnen.hand=[tleilaxu-ghola]`)
		g.AssertRefused("TRUTH-27", `harkonnen plan leader=beast-rabban dial=0`)
		g.AssertRefused("TRUTH-27", `harkonnen play card=tleilaxu-ghola leader=umman-kudu`)
		g.Play(`harkonnen play card=tleilaxu-ghola leader=feyd-rautha`, `harkonnen plan leader=feyd-rautha dial=0`)
	})
}

func TestPromises(t *testing.T) {
	t.Run("TRUTH-26 all hold together", func(t *testing.T) {
		g := newTestGame(t, "emperor", `phase=movement emperor.spice=20`)
		g.askAndAnswer(shipSixToCarthagClaim, "yes")
		g.askAndAnswer(`about=ship territory=carthag amount=8`, "no")
		g.AssertRefused("TRUTH-27", `emperor ship forces=5 to=carthag:11`)
		g.AssertRefused("TRUTH-27", `emperor ship forces=8 to=carthag:11`)
		g.Play(`emperor ship forces=7 to=carthag:11`)
		g.assertPromiseStates("fulfilled fulfilled")
	})
	t.Run("TRUTH-26 TRUTH-31 no to either forbids both, and passing keeps it", func(t *testing.T) {
		g := newTestGame(t, "emperor", `phase=movement emperor.spice=20`)
		g.askAndAnswer(`any=[{`+shipSixToCarthagClaim+`} {about=ship territory=arrakeen amount=4}]`, "no")
		g.AssertRefused("TRUTH-27", `emperor ship forces=6 to=carthag:11`)
		g.AssertRefused("TRUTH-27", `emperor ship forces=4 to=arrakeen:10`)
		g.Play(`emperor pass on=shipment`)
		g.assertPromiseStates("fulfilled")
	})
	t.Run("TRUTH-27 what is needed cannot be spent", func(t *testing.T) {
		g := newTestGame(t, "emperor", `phase=movement emperor={spice=8 forces.polar-sink=1}`)
		g.askAndAnswer(shipSixToCarthagClaim, "yes")
		for _, move := range []string{`pass on=shipment`, `pass on=movement`, `bribe target=atreides amount=3`} {
			g.AssertRefused("TRUTH-27", `emperor `+move)
		}
		g.Play(`emperor bribe target=atreides amount=2`)

		g = newTestGame(t, "emperor", `phase=bidding emperor.spice=8`)
		g.askAndAnswer(shipSixToCarthagClaim, "yes")
		g.AssertRefused("TRUTH-27", `emperor bid amount=3`)
		g.Play(`emperor bid amount=2`)
	})
	t.Run("TRUTH-27 CARD-22 a forced choice keeps the promise", func(t *testing.T) {
		g := newBattleGame(t, `harkonnen.hand=[chaumas stunner] atreides.ally=emperor`)
		g.askAndAnswer(poisonWeaponClaim, "yes")
		g.Play(`atreides prescience option=weapon`)
		g.AssertRefused("TRUTH-27", `harkonnen reveal weapon=stunner`)
		g.Play(`harkonnen reveal weapon=chaumas`)
	})
	t.Run("TRUTH-29 TRUTH-30 CARD-22 a Voice releases, once it stands", func(t *testing.T) {
		newVoicedGame := func() *testGame {
			g := newBattleGame(t, `harkonnen.hand=[chaumas chaumurky karama] bene-gesserit.ally=emperor`)
			g.askAndAnswer(poisonWeaponClaim, "yes")
			g.PlayAndStop(`bene-gesserit voice must_not=poison-weapon`)
			g.assertPromiseStates("live")
			return g
		}
		g := newVoicedGame()
		g.Play(`harkonnen karama use=cancel`)
		g.assertPromiseStates("live")

		g = newVoicedGame()
		g.Play(`harkonnen plan leader=feyd-rautha dial=0`)
		g.assertPromiseStates("released")
		if n := g.CountEvents(`kind=promise-released only=null`); n != 1 {
			t.Errorf("the release is announced %d times", n)
		}
	})
	t.Run("TRUTH-29 the Guild stops the shipment", func(t *testing.T) {
		g := newTestGame(t, "emperor", `rules=[advanced] phase=movement emperor.spice=6 guild.hand=[karama]`)
		g.askAndAnswer(shipSixToCarthagClaim, "yes")
		g.Play(`emperor ship forces=6 to=carthag:11`, `guild karama use=special target=emperor`)
		g.assertPromiseStates("released")
	})
	t.Run("TRUTH-30 the older promise has the better claim", func(t *testing.T) {
		g := newTestGame(t, "emperor", `phase=movement emperor={spice=4 ally=fremen} fremen={spice=9 pledge=9}`)
		g.askAndAnswer(`any=[{`+shipSixToCarthagClaim+`} {about=ship territory=arrakeen amount=2}]`, "yes")
		g.askAndAnswer(`any=[{`+shipSixToCarthagClaim+`} {about=ship territory=sietch-tabr amount=2}]`, "yes")
		g.Play(`fremen pledge amount=2`)
		g.assertPromiseStates("live live")
		g.Play(`fremen pledge amount=0`)
		g.assertPromiseStates("live released")
	})
	t.Run("LOOK-3 income beneath a window still counts", func(t *testing.T) {
		g := newTestGame(t, "tleilaxu", `phase=movement tleilaxu={spice=5 hand=[tleilaxu-ghola] forces={tanks=5}} guild.hand=[karama]`)
		g.askAndAnswer(shipSixToCarthagClaim, "yes")
		g.PlayAndStop(`tleilaxu play card=tleilaxu-ghola forces=1`)
		g.DeclineUntil("revival-income")
		g.assertPromiseStates("live")
		g.Play(`tleilaxu ship forces=6 to=carthag:11`)
		g.assertPromiseStates("fulfilled")
	})
	t.Run("TRUTH-31 a battle promise ends at the reveal", func(t *testing.T) {
		g := newBattleGame(t, `harkonnen.hand=[chaumas]`)
		g.askAndAnswer(poisonWeaponClaim, "yes")
		g.Play(`harkonnen plan leader=feyd-rautha dial=0 weapon=chaumas`)
		g.assertPromiseStates("live")
		g.Play(`emperor plan leader=caid dial=0`)
		g.assertPromiseStates("fulfilled")
	})
	t.Run("TRUTH-34 only the target sees its answers, facts and ways", func(t *testing.T) {
		g := newTestGame(t, "emperor", `phase=movement emperor.spice=9`)
		g.askClaim(`all=[{` + shipSixToCarthagClaim + `} {about=spice compare=at-least amount=9}]`)
		g.AssertView("emperor", `trance={facts=[yes] answers=[{answer=yes way=[{do=ship}]} {answer=no way=[{do=pass}]}]}`)
		g.AssertView("atreides", `trance={question.target=emperor facts=null answers=null}`)
		g.Play(`emperor answer answer=yes`)
		g.AssertView("atreides", `way=null`)
		g.AssertView("spectator", `way=null truths=[{promise=live}]`)
	})
}
