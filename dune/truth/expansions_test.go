package truth_test

import "testing"

func TestExpansionFactions(t *testing.T) {
	t.Run("TRUTH-13 TRUTH-21 a face-down No-Field is one force, whatever its value", func(t *testing.T) {
		g := newTestGame(t, "richese", `phase=movement richese.spice=1`)
		g.DeclineUntil("turn")
		g.assertPermittedAnswers(`about=ship territory=carthag amount=2`, "no")
		g.askAndAnswer(`about=ship territory=carthag amount=1`, "yes")
		g.Play(`richese ship no_field=no-field-5 to=carthag:11`)
		g.assertPromiseStates("fulfilled")

		g = newTestGame(t, "richese", `phase=movement richese={spice=1 forces.tanks=20}`)
		g.DeclineUntil("turn")
		g.assertPermittedAnswers(`about=ship territory=carthag amount=1`, "yes no")
	})
	t.Run("TRUTH-21 CHOAM may cash in, but not the card that is promised", func(t *testing.T) {
		g := newTestGame(t, "choam", `rules=[advanced] phase=battle choam={forces.arrakeen:10=9 hand=[karama kulon chaumas]} emperor.forces.arrakeen:10=1`)
		g.PlayAndStop(`choam battle territory=arrakeen target=emperor`)
		g.assertPermittedAnswers(`about=support compare=at-least amount=6`, "yes no")
		g.askAndAnswer(poisonWeaponClaim, "yes")
		g.assertPermittedAnswers(`about=support compare=at-least amount=4`, "no")
		g.AssertRefused("TRUTH-27", `choam karama use=special cards=[chaumas]`)
		g.Play(`choam karama use=special cards=[kulon]`)
	})
	t.Run("TRUTH-20 TRUTH-27 a skill that can still be hidden must be, for a promised leader", func(t *testing.T) {
		const feyd = `about=leader leader=feyd-rautha`
		g := newBattleGame(t, `rules=[leader-skills] leader_skills.feyd-rautha=warmaster`)
		g.askAndAnswer(feyd, "yes")
		g.AssertRefusedNow("TRUTH-27", `harkonnen pass`)
		g.Play(`harkonnen hide-skill`, `harkonnen plan leader=feyd-rautha dial=0`)

		g = newBattleGame(t, `rules=[leader-skills] leader_skills.feyd-rautha=warmaster`)
		g.ApplyNow(`harkonnen pass`)
		g.assertPermittedAnswers(feyd, "no")
	})
	t.Run("TRUTH-29 Amal releases", func(t *testing.T) {
		g := newTestGame(t, "emperor", `rules=[ix-cards] phase=revival emperor.spice=6 guild.hand=[amal]`)
		g.DeclineUntil("lull")
		g.askAndAnswer(shipSixToCarthagClaim, "yes")
		g.FinishPhase()
		g.Play(`guild play card=amal`)
		g.assertPromiseStates("released")
	})
	t.Run("TRUTH-3 not in a search of the pile, nor in a discard window", func(t *testing.T) {
		g := newTestGame(t, "richese", `phase=bidding richese={spice=2 hand=[nullentropy-box semuta-drug]} treachery_discard=[kulon lasgun]`)
		g.PlayAndStop(`richese play card=nullentropy-box`)
		g.AssertRefusedNow("RCARD-17", `atreides play card=truthtrance`)
		g.ApplyNow(`richese take-card card=lasgun`)
		g.AssertView("atreides", `prompt.name=discarded`)
		g.AssertRefusedNow("DISCARD-5", `atreides play card=truthtrance`)
	})
	t.Run("TRUTH-24 Semuta Drug takes the card, and the answer stands", func(t *testing.T) {
		g := newTestGame(t, "richese", `phase=bidding richese.hand=[semuta-drug]`)
		g.askClaim(`about=hand`)
		g.Play(`richese answer answer=yes`, `richese play card=semuta-drug take=truthtrance`)
		g.AssertView("richese", `richese.shield.hand=[truthtrance] trance=null truths=[{answer=yes}]`)
	})
}
