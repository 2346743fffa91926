package truth_test

import (
	"strings"
	"testing"

	"arrakis/dune/dunetest"
)

const threeFactionPosition = `phase=bidding atreides={spice=5 hand=[truthtrance]} guild={spice=5 hand=[karama]} emperor={spice=5 hand=[truthtrance]}`

func TestDeclaring(t *testing.T) {
	t.Run("TRUTH-1 in setup, and no Karama answers it", func(t *testing.T) {
		g := dunetest.NewGame(t, `rules=[leader-skills] phase=setup atreides={} guild={} chance.dealt={atreides.cards=[truthtrance] guild.cards=[karama]}`)
		g.ApplyNow(`atreides play card=truthtrance`)
		g.AssertPrompt("truth-priority", "guild")
		g.AssertRefusedNow("TRUTH-6", `guild karama use=cancel`)
	})
	t.Run("TRUTH-2 TRUTH-4 over a Karama window, which resumes with its passes", func(t *testing.T) {
		g := dunetest.NewGame(t, threeFactionPosition)
		g.DeclineUntil("see-lot")
		g.ApplyNow(`emperor pass`, `atreides play card=truthtrance`, `close`)
		g.AssertRefusedNow("TRUTH-8", `guild karama use=cancel`)
		g.AssertRefusedNow("CARD-2", `guild bribe target=emperor amount=1`)
		g.ApplyNow(`atreides ask target=guild question=Well?`, `guild answer answer=no`)
		g.AssertView("emperor", `prompt={power=see-lot passed}`)
		g.ApplyNow(`guild karama use=cancel`)
	})
	t.Run("TRUTH-3 not once priority has closed, nor with a committed card", func(t *testing.T) {
		g := dunetest.NewGame(t, threeFactionPosition)
		g.ApplyNow(`atreides play card=truthtrance`, `close`)
		g.AssertRefusedNow("TRUTH-8", `emperor play card=truthtrance`)

		g = dunetest.NewGame(t, `rules=[discoveries] phase=bidding atreides={forces.shrine=1 hand=[karama]} guild={}
			discoveries.shrine=meridian:1 revealed_discoveries=[shrine]`)
		g.PlayAndStop(`atreides bid amount=9`)
		g.AssertRefusedNow("TRUTH-3", `atreides play card=truthtrance cards=[karama]`)
	})
	t.Run("TRUTH-5 the cards are named and stay in hand", func(t *testing.T) {
		g := newTestGame(t, "guild", `phase=bidding guild={}`)
		g.AssertRefusedNow("TRUTH-5", `atreides play card=truthtrance cards=[karama]`)
		g.ApplyNow(`atreides play card=truthtrance cards=[truthtrance truthtrance]`)
		g.AssertView("spectator", `atreides.notes.cards=[truthtrance truthtrance] trance.queue=[{by=atreides} {by=atreides}]`)
		if free := g.SpendableCards(g.Players[1].Faction); !free.IsEmpty() {
			t.Errorf("%v are not reserved", free.List())
		}
	})
	t.Run("TRUTH-6 everyone else responds once", func(t *testing.T) {
		g := dunetest.NewGame(t, threeFactionPosition)
		g.ApplyNow(`atreides play card=truthtrance`)
		g.AssertPrompt("truth-priority", "guild", "emperor")
		g.ApplyNow(`emperor pass`)
		g.AssertRefusedNow("TRUTH-3", `emperor play card=truthtrance`)

		two := newTestGame(t, "guild", `phase=bidding guild={}`)
		two.ApplyNow(`atreides play card=truthtrance`)
		two.AssertRefusedNow("TRUTH-3", `atreides play card=truthtrance`)
	})
	t.Run("TRUTH-7 TRUTH-24 DISCARD-18 the queue runs in storm order", func(t *testing.T) {
		g := dunetest.NewGame(t, threeFactionPosition)
		g.ApplyNow(`emperor play card=truthtrance`, `guild pass`, `atreides play card=truthtrance`, `close`)
		g.AssertPrompt("truth-ask", "atreides")
		g.ApplyNow(`atreides ask target=guild question=Well?`, `guild answer answer=yes`)
		g.AssertPosition(`atreides.hand=[] emperor.hand=[truthtrance] treachery_discard=[truthtrance]`)
		g.AssertEvent(`kind=discarded by=atreides cards=[truthtrance] only=null`)
		g.AssertPrompt("truth-ask", "emperor")
	})
	t.Run("DISC-24 at the Shrine, and a Worthless card can be cancelled", func(t *testing.T) {
		g := dunetest.NewGame(t, `rules=[advanced discoveries] phase=bidding bene-gesserit={forces.shrine=1 hand=[kulon]} guild.hand=[karama]
			discoveries.shrine=meridian:1 revealed_discoveries=[shrine]`)
		g.ApplyNow(`bene-gesserit play card=truthtrance cards=[kulon]`, `close`, `guild karama use=cancel`)
		g.AssertPosition(`treachery_discard=[karama kulon]`)
		g.AssertView("guild", `trance=null truths=null`)
	})
}

func TestAsking(t *testing.T) {
	spice := `{about=spice compare=at-least amount=1} `
	nestClaim := func(depth int) string {
		return strings.Repeat(`{all=[`+spice, depth) + spice + strings.Repeat(`]}`, depth)
	}
	eightTermClaim := `{any=[` + strings.Repeat(spice, 8) + `]}`
	for name, arguments := range map[string]string{
		"TRUTH-8 oneself":                    `target=atreides question=Well?`,
		"TRUTH-9 no words":                   `target=guild question=" "`,
		"TRUTH-9 501 characters":             `target=guild question=` + strings.Repeat("é", 501),
		"TRUTH-9 no comparison":              `target=guild claim={about=spice amount=3}`,
		"TRUTH-9 a stray detail":             `target=guild claim={about=hand leader=duncan-idaho}`,
		"TRUTH-9 a leader of another game":   `target=guild claim={about=traitor leader=stilgar}`,
		"TRUTH-9 21 forces":                  `target=guild claim={about=ship territory=carthag amount=21}`,
		"TRUTH-9 a plan outside a battle":    `target=guild claim={` + poisonWeaponClaim + `}`,
		"TRUTH-10 a group of one":            `target=guild claim={all=[` + spice + `]}`,
		"TRUTH-10 a group of nine":           `target=guild claim={all=[` + strings.Repeat(spice, 9) + `]}`,
		"TRUTH-10 five deep":                 `target=guild claim=` + nestClaim(5),
		"TRUTH-10 nineteen parts":            `target=guild claim={all=[` + eightTermClaim + eightTermClaim + `]}`,
		"TRUTH-10 a shipment and a plan too": `target=guild claim={all=[{` + poisonWeaponClaim + `} {` + shipSixToCarthagClaim + `}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			g := dunetest.NewGame(t, threeFactionPosition)
			g.ApplyNow(`atreides play card=truthtrance`, `close`)
			g.AssertRefusedNow(strings.Fields(name)[0], `atreides ask `+arguments)
			g.ApplyNow(`atreides ask target=guild claim=` + nestClaim(4))
		})
	}
}

func TestFacts(t *testing.T) {
	t.Run("TRUTH-11 names match exactly, and a card is of every class it could be played as", func(t *testing.T) {
		g := newTestGame(t, "guild", `rules=[ix-cards] phase=bidding guild.hand=[shield-snooper chemistry cheap-heroine]`)
		g.assertPermittedAnswers(`about=hand card=shield`, "no")
		g.assertPermittedAnswers(`about=hand card=cheap-hero`, "yes")
		g.assertPermittedAnswers(`about=hand class=poison-weapon`, "yes")
		g.assertPermittedAnswers(`about=hand class=projectile-weapon`, "no")
		g.assertPermittedAnswers(`about=hand class=defense compare=exactly amount=2`, "yes")
		g.assertPermittedAnswers(`about=hand compare=at-most amount=2`, "no")
	})
	t.Run("TRUTH-12 pledges and bribes are left out, and what it lacks is no", func(t *testing.T) {
		g := newTestGame(t, "guild", `phase=bidding guild={spice=7 pledge=2 bribes=4 ally=emperor traitors=[caid]} emperor={spice=9 pledge=9}`)
		g.assertPermittedAnswers(`about=spice compare=exactly amount=5`, "yes")
		g.assertPermittedAnswers(`about=traitor leader=caid`, "yes")
		g.assertPermittedAnswers(`about=traitor leader=cheap-hero`, "no")
		g.assertPermittedAnswers(`any=[{about=face-dancer leader=caid} {about=prediction turn=3} {about=no-field amount=0}]`, "no")
	})
	t.Run("TRUTH-9 predictions, Face Dancers and No-Fields", func(t *testing.T) {
		const position = `phase=bidding bene-gesserit.prediction={faction=richese turn=3} tleilaxu.face_dancers=[alia]
			richese={no_field=no-field-3 no_field_at=carthag:11}`
		newTestGame(t, "bene-gesserit", position).assertPermittedAnswers(`about=prediction faction=richese`, "yes")
		newTestGame(t, "bene-gesserit", position).assertPermittedAnswers(`about=prediction faction=richese turn=4`, "no")
		newTestGame(t, "tleilaxu", position).assertPermittedAnswers(`about=face-dancer leader=alia`, "yes")
		newTestGame(t, "richese", position).assertPermittedAnswers(`about=no-field amount=3`, "yes")
	})
	t.Run("TRUTH-15 only the target answers, even without a choice", func(t *testing.T) {
		g := newTestGame(t, "guild", `phase=bidding guild.spice=4 emperor={}`)
		g.askClaim(`about=spice compare=at-least amount=1`)
		g.AssertPrompt("truth-answer", "guild")
		g.AssertRefusedNow("TRUTH-15", `emperor answer answer=yes`)
		g.AssertRefusedNow("TRUTH-16", `guild answer answer=no`)
	})
	t.Run("TRUTH-16 a fact promises nothing", func(t *testing.T) {
		g := newTestGame(t, "guild", `phase=bidding guild={spice=4 hand=[shield]}`)
		g.askAndAnswer(`any=[{about=hand card=shield compare=at-least amount=2} {about=spice compare=at-most amount=5}]`, "yes")
		g.Play(`guild bribe target=atreides amount=4`)
		g.assertPromiseStates("")
	})
	t.Run("TRUTH-16 what is not settled is unknown", func(t *testing.T) {
		g := &testGame{dunetest.NewGame(t, `rules=[leader-skills] phase=setup atreides={} guild={} chance.dealt.atreides.cards=[truthtrance]`), t, "guild"}
		const unsettled, yes, no = `{about=traitor leader=guild-rep}`, `{about=hand}`, `{about=spice compare=at-least amount=99}`
		g.assertPermittedAnswers(`all=[`+unsettled+yes+`]`, "unknown")
		g.assertPermittedAnswers(`all=[`+unsettled+no+`]`, "no")
		g.assertPermittedAnswers(`any=[`+yes+unsettled+`]`, "yes")
		g.assertPermittedAnswers(`any=[`+no+unsettled+`]`, "unknown")
	})
	t.Run("SECRET-21 an answer goes into everyone's notes", func(t *testing.T) {
		g := newTestGame(t, "guild", `phase=bidding guild={hand=[lasgun] traitors=[duncan-idaho]} emperor={}`)
		g.askAndAnswer(`about=hand card=lasgun`, "yes")
		g.askAndAnswer(`about=traitor leader=duncan-idaho`, "yes")
		g.AssertView("emperor", `guild.notes={cards=[lasgun] traitors=[duncan-idaho]}`)
	})
}

func TestAfterTheAnswer(t *testing.T) {
	unknown := func(t *testing.T) *dunetest.Game {
		g := dunetest.NewGame(t, threeFactionPosition)
		g.ApplyNow(`atreides play card=truthtrance`, `close`)
		g.AssertRefusedNow("TRUTH-25", `atreides keep-truthtrance`)
		g.ApplyNow(`atreides ask target=guild question="Is {by} <b>?" option=this-turn`)
		g.AssertView("guild", `trance.answers=[{answer=yes} {answer=no} {answer=unknown}]`)
		g.ApplyNow(`guild answer answer=unknown`)
		return g
	}
	t.Run("TRUTH-19 TRUTH-25 TRUTH-33 after unknown the card asks again, and both are recorded", func(t *testing.T) {
		g := unknown(t)
		g.ApplyNow(`atreides ask target=emperor claim={about=hand class=weapon}`, `emperor answer answer=no`)
		g.AssertView("spectator", `truths=[
			{turn=2 phase=bidding asker=atreides target=guild text="Is {by} <b>?" topic=this-turn answer=unknown promise=null}
			{target=emperor claim.class=weapon wording="Is it true that you hold a weapon?" answer=no}]`)
	})
	t.Run("TRUTH-25 or it is kept, for later", func(t *testing.T) {
		g := unknown(t)
		g.ApplyNow(`atreides keep-truthtrance`)
		g.AssertView("atreides", `atreides.shield.hand=[truthtrance] trance=null truths=[{answer=unknown}]`)
		g.ApplyNow(`atreides play card=truthtrance`)
	})
	t.Run("TRUTH-32 PIT-42 it can bring a hand back to its limit", func(t *testing.T) {
		g := dunetest.NewGame(t, `rules=[discoveries] phase=collection discoveries.treachery-card-stash=pasty-mesa:7
			atreides={forces.pasty-mesa:7=1 hand=[truthtrance shield shield kulon]} guild={}`)
		g.Play(`atreides reveal-discovery territory=pasty-mesa`)
		g.AssertPrompt("overflow", "atreides")
		g.FinishPhase(`atreides play card=truthtrance target=guild question=Well?`, `guild answer answer=no`)
		g.AssertPosition(`atreides.hand=[shield shield kulon crysknife]`)
	})
	t.Run("TRUTH-35 defaults", func(t *testing.T) {
		g := dunetest.NewGame(t, threeFactionPosition)
		assertDefaultMove := func(g *dunetest.Game, expected string) {
			t.Helper()
			m, _ := g.Default(g.MustParseMove(expected).By)
			if actual, expectedText := dunetest.FormatJSON(m), dunetest.FormatJSON(g.MustParseMove(expected)); actual != expectedText {
				t.Errorf("expected %s, actual %s", expectedText, actual)
			}
			g.ApplyNow(expected)
		}
		g.ApplyNow(`emperor play card=truthtrance`)
		assertDefaultMove(g, `atreides pass`)
		g.ApplyNow(`close`)
		assertDefaultMove(g, `emperor ask way=claim target=atreides claim={about=spice compare=at-least amount=1}`)
		assertDefaultMove(g, `atreides answer answer=yes`)
		assertDefaultMove(unknown(t), `atreides keep-truthtrance`)

		free := newTestGame(t, "guild", `phase=movement guild.spice=9`)
		free.askClaim(shipSixToCarthagClaim)
		assertDefaultMove(free.Game, `guild answer answer=no`)
	})
}

func TestDeals(t *testing.T) {
	t.Run("DEAL-1 SECRET-20 a secret is shown to one player", func(t *testing.T) {
		g := dunetest.NewGame(t, threeFactionPosition, `treachery_deck=[lasgun]`)
		g.DeclineUntil("bids")
		g.AssertRefusedNow("DEAL-1", `guild vouch target=emperor option=lot`)
		g.ApplyNow(`atreides vouch target=guild option=lot`, `guild vouch target=atreides option=hand`)
		g.AssertView("guild", `auction.card=lasgun`)
		g.AssertView("atreides", `guild.notes.cards=[karama]`)
		g.AssertView("emperor", `auction.card=null guild.notes.cards=null`)
		g.AssertHidden("emperor", "lasgun")
	})
	t.Run("DEAL-2 a promise needs no card, but must be feasible and is enforced", func(t *testing.T) {
		g := dunetest.NewGame(t, `phase=movement emperor.spice=6 atreides={}`)
		g.AssertRefused("DEAL-2", `emperor promise target=atreides answer=yes claim={about=hand}`)
		g.AssertRefused("TRUTH-17", `emperor promise target=atreides answer=yes claim={about=ship territory=carthag amount=7}`)
		for range 6 {
			g.Play(`emperor promise target=atreides answer=yes claim={` + shipSixToCarthagClaim + `}`)
		}
		g.AssertRefused("DEAL-2", `emperor promise target=atreides answer=yes claim={`+shipSixToCarthagClaim+`}`)
		g.AssertRefused("TRUTH-27", `emperor pass on=shipment`)
	})
}
