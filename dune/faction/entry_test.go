package faction_test

import "testing"

func TestEntry(t *testing.T) {
	const entryPosition = `rules=[advanced] phase=movement atreides.spice=9 bene-gesserit={spice=9 forces={carthag:11=2}} ecaz.ambassadors.guild=carthag
		moritani.terror={robbery=carthag sabotage=tueks-sietch} `
	const shipToCarthag = `atreides ship forces=2 to=carthag:11`
	runRuleTest(t, "ENTRY-2 ENTRY-3 ENTRY-6 reactions come first in, first out, and advisors last", entryPosition, func(g *testGame) {
		g.Play(shipToCarthag)
		g.AssertPosition(`atreides={spice=7 forces.carthag:11=2}`)
		for _, reaction := range []struct{ prompt, seat, territory, move string }{
			{"intrusion", "bene-gesserit", "carthag", `flip territory=carthag as=advisors`},
			{"ambassador", "ecaz", "carthag", `trigger-ambassador token=guild`},
			{"embassy", "ecaz", "", `ship forces=4 to=tueks-sietch:5`},
			{"terror", "moritani", "carthag", `pass`},
			{"terror", "moritani", "tueks-sietch", `pass`},
			{"accompany", "bene-gesserit", "carthag", `send-advisor to=carthag:11`},
			{"terror", "moritani", "carthag", `pass`},
			{"accompany", "bene-gesserit", "tueks-sietch", `pass`},
		} {
			g.AssertPrompt(reaction.prompt, reaction.seat)
			if territory := g.Prompt().Territory.String(); territory != reaction.territory {
				t.Fatalf("%s has territory %q, expected %q", reaction.prompt, territory, reaction.territory)
			}
			g.Play(reaction.seat + " " + reaction.move)
		}
		g.AssertPrompt("turn", "atreides")
	})
	runRuleTest(t, "ENTRY-5 a reaction lapses once the entrant is an ally", `phase=movement moritani.spice=9 ecaz.ambassadors={guild=carthag ecaz=arrakeen}
		atreides.spice=9 moritani.terror={sneak-attack=carthag robbery=carthag}`, func(g *testGame) {
		g.Play(`moritani pass on=movement`, `ecaz pass on=movement`, shipToCarthag, `ecaz pass`, `moritani trigger-terror token=sneak-attack`, `moritani place forces=1 to=carthag:11`)
		g.Play(`moritani offer-alliance target=atreides`, `atreides accept-alliance target=moritani`)
		g.AssertPrompt("ambassador", "ecaz")
		g.Play(`ecaz pass`)
		g.AssertPrompt("turn", "atreides")
	})
	runRuleTest(t, "ENTRY-5 or its token has gone", `phase=movement atreides.spice=9 ecaz.ambassadors.guild=carthag moritani.terror={sneak-attack=carthag atomics=carthag}`, func(g *testGame) {
		g.Play(shipToCarthag, `ecaz pass`, `moritani trigger-terror token=sneak-attack`, `moritani place forces=1 to=carthag:11`, `moritani trigger-terror token=atomics`)
		g.AssertPrompt("turn", "atreides")
	})
	runRuleTest(t, "ENTRY-7 after Atomics an advisor goes only to the Polar Sink", entryPosition+`moritani.terror={robbery=supply atomics=carthag}`, func(g *testGame) {
		g.Play(shipToCarthag, `moritani trigger-terror token=atomics`)
		g.AssertRefusedNow("MOR-10", `bene-gesserit send-advisor to=carthag:11`)
		g.Play(`bene-gesserit send-advisor to=polar-sink`)
	})
	runRuleTest(t, "ENTRY-8 a card played meanwhile leaves the reaction waiting", entryPosition+`atreides.hand=[truthtrance]`, func(g *testGame) {
		g.Play(shipToCarthag, `bene-gesserit pass`)
		g.Play(`atreides play card=truthtrance target=ecaz question="Will you?"`, `ecaz answer answer=yes`)
		g.AssertPrompt("ambassador", "ecaz")
	})
	runRuleTest(t, "ENTRY-8 a worm summoned meanwhile has its Nexus after the reaction, and before the next ride", `rules=[advanced] phase=spice-blow
		spice_deck=[old-gap shai-hulud shai-hulud south-mesa] spice_discard_b=[red-chasm] fremen={hand=[karama] forces={red-chasm:7=2}} moritani.terror.robbery=carthag`, func(g *testGame) {
		g.Play(`fremen ride from=red-chasm:7 forces=1 to=carthag:11`, `fremen karama use=special territory=the-great-flat`)
		g.AssertPrompt("terror", "moritani")
		g.Play(`moritani pass`)
		g.AssertPrompt("nexus", "fremen", "moritani")
		g.FinishPhase(`fremen ride from=red-chasm:7 forces=1 to=arrakeen:10`)
		if count := g.CountEvents(`kind=nexus-ended`); count != 2 {
			t.Errorf("%d Nexuses were held, expected 2", count)
		}
	})
	runRuleTest(t, "ENTRY-1 passing through and changing sector are no entries", `phase=movement atreides.forces={arrakeen:10=1 imperial-basin:9=1 arsunt:11=1} atreides.hand=[hajr]
		moritani.terror={robbery=carthag sabotage=imperial-basin}`, func(g *testGame) {
		g.Play(`atreides play card=hajr`, `atreides move from=imperial-basin:9 forces=1 to=imperial-basin:10`, `atreides move from=arrakeen:10 forces=1 to=tsimpo:12`)
		g.AssertPrompt("turn", "moritani")
	})

	const bothTokens = ` ecaz.ambassadors.emperor=carthag moritani.terror.robbery=carthag `
	for name, testCase := range map[string]struct{ position, move, expectedPrompt string }{
		"a Fremen shipment": {`phase=movement fremen={}` + bothTokens + `ecaz.ambassadors.emperor=sietch-tabr`, `fremen ship forces=1 to=sietch-tabr:14`, "ambassador"},
		"a worm ride": {
			`phase=spice-blow spice_deck=[shai-hulud] spice_discard=[red-chasm] fremen.forces={red-chasm:7=2}` + bothTokens, `fremen ride from=red-chasm:7 forces=2 to=carthag:11`, "ambassador",
		},
		"a No-Field": {`phase=movement richese.spice=1` + bothTokens, `richese ship no_field=no-field-0 to=carthag:11`, "ambassador"},
		"fighters":   {`rules=[advanced] phase=movement bene-gesserit.spice=1` + bothTokens, `bene-gesserit ship forces=1 to=carthag:11`, "ambassador"},
		"advisors, for Terror only": {
			`rules=[advanced] phase=movement bene-gesserit={spice=1 advisors={carthag:11=1}} atreides.forces={carthag:11=1}` + bothTokens, `bene-gesserit ship forces=1 to=carthag:11`, "terror",
		},
	} {
		runRuleTest(t, "ENTRY-4 "+name, testCase.position, func(g *testGame) {
			g.Play(testCase.move)
			if actual := g.Prompt().Name; actual != testCase.expectedPrompt {
				t.Errorf("the first reaction is %s, expected %s", actual, testCase.expectedPrompt)
			}
		})
	}
}
