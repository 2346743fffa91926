package house_test

import (
	"testing"

	"arrakis/dune/dunetest"
)

type (
	testGame = dunetest.Game
	scripts  = map[string]dunetest.Script
)

var (
	runRuleTest = dunetest.RunRuleTest
	runScripts  = dunetest.RunScripts
)

func TestShieldWallStronghold(t *testing.T) {
	const option = `rules=[shield-wall-stronghold] `
	runScripts(t, option+`phase=mentat-pause worms_seen=4 emperor.forces={arrakeen:10=1 carthag:11=1 shield-wall:8=1} guild={} atreides={}`, scripts{
		"HOUSE-2 it counts after four worms":         {``, ``, `winners=[emperor]`},
		"HOUSE-2 it does not count after three":      {`worms_seen=3`, ``, `winners=[]`},
		"HOUSE-2 it counts after Family Atomics":     {`shield_wall_destroyed`, ``, `winners=[emperor]`},
		"HOUSE-2 an enemy in any sector contests it": {`guild.forces={shield-wall:9=1}`, ``, `winners=[]`},
		"HOUSE-2 allies still need four":             {`emperor.ally=guild guild.ally=emperor`, ``, `winners=[]`},
		"HOUSE-3 a contested Shield Wall counts": {
			`rules=[shield-wall-stronghold contested-strongholds-count] guild.forces={shield-wall:9=1}`, ``, `winners=[emperor]`,
		},
	})
	runScripts(t, option+`phase=movement worms_seen=4 emperor.spice=2 guild.forces={shield-wall:8=1} atreides.forces={shield-wall:8=1}`, scripts{
		"HOUSE-2 it has the price and occupancy of rock": {``, `emperor ship forces=1 to=shield-wall:8`, `emperor.spice=0`},
	})
	runScripts(t, option+`phase=spice-blow spice_discard=[red-chasm] spice_deck=[shai-hulud shai-hulud old-gap] emperor={} guild={}`, scripts{
		"HOUSE-2 a further worm counts":           {``, ``, `worms_seen=2`},
		"HOUSE-2 the count stops at 4":            {`worms_seen=3`, ``, `worms_seen=4`},
		"HOUSE-2 worms set aside do not count":    {`turn=1 spice_discard=[]`, ``, `worms_seen=0`},
		"HOUSE-2 nothing counts without the rule": {`rules=[]`, ``, `worms_seen=0`},
		"HOUSE-2 Thumper counts": {
			`rules=[ix-cards shield-wall-stronghold] spice_deck=[old-gap] emperor.hand=[thumper]`, `emperor play card=thumper`, `worms_seen=1`,
		},
		"HOUSE-2 a worm stopped by Sandtrout does not count": {
			`rules=[sandtrout shield-wall-stronghold] spice_deck=[sandtrout shai-hulud old-gap]`, ``, `worms_seen=0`,
		},
		"HOUSE-2 FRE-18 a summoned worm counts": {
			`rules=[advanced shield-wall-stronghold] spice_deck=[old-gap south-mesa] fremen.hand=[karama]`,
			`fremen karama use=special territory=the-great-flat`, `worms_seen=1`,
		},
	})
	runRuleTest(t, "HOUSE-2 the view has the count and the territories", option+`phase=movement worms_seen=4 emperor={} guild={}`, func(g *testGame) {
		g.AssertView("spectator", `worms_seen=4 victory_strongholds=[shield-wall ...]`)
	})
}

func TestContestedStrongholdsCount(t *testing.T) {
	runScripts(t, `rules=[contested-strongholds-count] phase=mentat-pause storm=10
		emperor.forces={arrakeen:10=1 carthag:11=1 tueks-sietch:5=1} guild.forces={arrakeen:10=1}`, scripts{
		"HOUSE-3 a contested stronghold counts": {`atreides={}`, ``, `winners=[emperor]`},
		"HOUSE-3 WIN-3 it counts for both": {
			`atreides={} guild.forces={sietch-tabr:14=1 habbanya-sietch:17=1}`, ``, `winners=[emperor guild]`,
		},
		"HOUSE-3 HOLD-1 its card is set aside": {
			`rules=[advanced stronghold-cards contested-strongholds-count]`, ``, `emperor.stronghold_cards=[carthag tueks-sietch] guild.stronghold_cards=[]`,
		},
	})
}

func TestNoDefaultVictory(t *testing.T) {
	runScripts(t, `rules=[no-default-victory] phase=mentat-pause turn=10 emperor.forces={arrakeen:10=1} guild={} atreides={}`, scripts{
		"HOUSE-4 most strongholds decide":      {``, ``, `winners=[emperor]`},
		"HOUSE-4 WIN-5 stands":                 {`fremen={}`, ``, `winners=[fremen]`},
		"HOUSE-4 the prediction takes the win": {`bene-gesserit.prediction={faction=emperor turn=10}`, ``, `winners=[bene-gesserit]`},
	})
}

func TestPlayOnAfterTie(t *testing.T) {
	const allVoteYes = `emperor vote answer=yes amount=1; guild vote answer=yes amount=1; bene-gesserit vote answer=yes`
	const position = `rules=[play-on-after-tie] phase=mentat-pause strongholds_to_win={alone=2 allied=4}
		emperor.forces={arrakeen:10=1 carthag:11=1} guild.forces={tueks-sietch:5=1 sietch-tabr:14=1} bene-gesserit={}`
	runScripts(t, position, scripts{
		"HOUSE-5 the first no ends the game":  {``, `!HOUSE-5 guild vote answer=no; emperor vote answer=yes; guild vote answer=no`, `winners=[emperor guild]`},
		"HOUSE-5 play goes on if all agree":   {``, allVoteYes, `winners=[] turn=3 strongholds_to_win={alone=2 allied=4}`},
		"HOUSE-5 both numbers rise":           {``, allVoteYes + ` amount=1`, `turn=3 strongholds_to_win={alone=3 allied=5}`},
		"HOUSE-5 no vote on the last turn":    {`turn=10`, ``, `winners=[emperor guild]`},
		"HOUSE-5 the vote comes before WIN-4": {`bene-gesserit.prediction={faction=emperor turn=2}`, allVoteYes, `winners=[] turn=3`},
	})
}
