package secondedition_test

import "testing"

func TestMovement(t *testing.T) {
	runScripts(t, `phase=movement atreides={spice=9 forces={arrakeen:10=4 old-gap:9=1 old-gap:10=1}} emperor={ally=atreides forces={imperial-basin:10=2 polar-sink=1}} harkonnen={}`, scripts{
		"SE-34 a move starts in one sector": {``, `!MOVE-1 atreides move from=old-gap:9 forces=1 plus=[{from=old-gap:10 forces=1}] to=arrakeen:10`, `atreides.forces.arrakeen:10=4`},
		"SE-35 nothing ends where the ally is, but it may pass through": {
			``, `!SE-35 atreides ship forces=1 to=imperial-basin:9; !SE-35 atreides move from=arrakeen:10 forces=1 to=imperial-basin:10;
				atreides move from=arrakeen:10 forces=4 to=polar-sink`, `atreides.forces.polar-sink=4 emperor.forces.polar-sink=1`,
		},
		"SE-35 each Hajr move obeys it": {
			`atreides.hand=[hajr]`, `atreides play card=hajr; !SE-35 atreides move from=arrakeen:10 forces=1 to=imperial-basin:10`, `atreides.forces.arrakeen:10=4`,
		},
		"SE-36 the earlier ally returns to reserves": {
			`atreides.forces={imperial-basin:9=3 polar-sink=1}`, skipTurn("atreides") + skipTurn("emperor"), `atreides.forces={imperial-basin:9=0 polar-sink=1 reserves=13 tanks=0} emperor.forces.imperial-basin:10=2`,
		},
	})
	runScripts(t, `phase=movement atreides={spice=9 ally=bene-gesserit} bene-gesserit.advisors.carthag:11=2 harkonnen={}`, scripts{
		"SE-35 SE-36 advisors do not count": {``, `atreides ship forces=3 to=carthag:11`, `atreides.forces.carthag:11=3 bene-gesserit.advisors.carthag:11=2`},
		"SE-57 they accompany their ally":   {``, `atreides ship forces=3 to=arrakeen:10; bene-gesserit send-advisor to=arrakeen:10`, `bene-gesserit.advisors.arrakeen:10=1`},
		"SE-57 and another faction into the ally's territory": {
			`atreides.forces.arrakeen:10=1 harkonnen.spice=1`, skipTurn("atreides") + skipTurn("bene-gesserit") + `harkonnen ship forces=1 to=arrakeen:10; bene-gesserit send-advisor to=arrakeen:10`, `bene-gesserit.advisors.arrakeen:10=1`,
		},
	})
}

func TestAdvisors(t *testing.T) {
	const (
		fighters = `bene-gesserit.forces.imperial-basin:10=2 `
		advisors = `bene-gesserit.advisors.imperial-basin:10=2 `
		ship     = `bene-gesserit ship forces=2 to=arrakeen:10`
		move     = `bene-gesserit move from=imperial-basin:10 forces=2 to=arrakeen:10`

		besideFighters = `bene-gesserit.forces.arrakeen:10=1`
		besideAdvisors = `bene-gesserit.advisors.arrakeen:10=1`
		besideAlly     = `emperor.forces.arrakeen:10=1`
		besideEnemy    = `harkonnen.forces.arrakeen:10=1`

		areFighters = `bene-gesserit={forces.arrakeen:10=2 advisors.arrakeen:10=0}`
		areAdvisors = `bene-gesserit.advisors.arrakeen:10=2`
	)
	runScripts(t, `phase=movement bene-gesserit={spice=9 ally=emperor} emperor={} harkonnen={}`, scripts{
		"SE-56 shipped to fighters":      {besideFighters, ship, `bene-gesserit.forces.arrakeen:10=3`},
		"SE-56 fighters to fighters":     {fighters + besideFighters, move, `bene-gesserit.forces.arrakeen:10=3`},
		"SE-56 advisors to fighters":     {advisors + besideFighters, `!SE-56 ` + move, besideFighters},
		"SE-56 shipped to advisors":      {besideAdvisors, `!SE-56 ` + ship, besideAdvisors},
		"SE-56 fighters to advisors":     {fighters + besideAdvisors, `!SE-56 ` + move, besideAdvisors},
		"SE-56 advisors to advisors":     {advisors + besideAdvisors, move, `bene-gesserit.advisors.arrakeen:10=3`},
		"SE-56 shipped to the ally":      {besideAlly, `!SE-35 ` + ship, `bene-gesserit.spice=9`},
		"SE-56 fighters to the ally":     {fighters + besideAlly, move, areAdvisors},
		"SE-56 advisors to the ally":     {advisors + besideAlly, move, areAdvisors},
		"SE-56 shipped to an enemy":      {besideEnemy, ship, areFighters},
		"SE-56 fighters stay fighters":   {fighters + besideEnemy, move, areFighters},
		"SE-56 fighters become advisors": {fighters + besideEnemy, move + ` as=advisors`, areAdvisors},
		"SE-56 advisors to an enemy":     {advisors + besideEnemy, `!MOVE-1 ` + move + ` as=fighters;` + move, areAdvisors},
		"SE-56 shipped to nobody":        {``, ship, areFighters},
		"SE-56 fighters to nobody":       {fighters, `!MOVE-1 ` + move + ` as=advisors;` + move, areFighters},
		"SE-56 SE-59 advisors to nobody": {advisors, move, areAdvisors},
		"SE-56 advisors to the Polar Sink": {
			advisors + `bene-gesserit.forces.polar-sink=1`, `bene-gesserit move from=imperial-basin:10 forces=2 to=polar-sink`, `bene-gesserit.forces.polar-sink=3`,
		},
	})
	const flip = `bene-gesserit flip territory=arrakeen as=fighters`
	runScripts(t, `bene-gesserit.advisors.arrakeen:10=2 atreides.forces.arrakeen:10=1 harkonnen.forces.arrakeen:10=1`, scripts{
		"SE-58 they flip in storm, beside two occupants": {`phase=movement storm=10`, flip, areFighters},
		"SE-58 also in the Storm phase":                  {`phase=storm storm_card=1 atreides.hand=[kulon]`, flip, areFighters},
		"SE-58 not after a shipment": {
			`phase=movement bene-gesserit.spice=2`, `bene-gesserit ship forces=1 to=carthag:11; !SE-58 ` + flip, areAdvisors,
		},
		"SE-58 not beside their ally": {`phase=movement bene-gesserit.ally=atreides`, `!SE-58 ` + flip, areAdvisors},
	})
	runRuleTest(t, "SE-58 three occupants fight in pairs", `phase=battle bene-gesserit.forces.arrakeen:10=2 guild.forces.arrakeen:10=1 harkonnen.forces.arrakeen:10=1`, func(g *testGame) {
		g.FinishPhase(`bene-gesserit battle territory=arrakeen target=guild`, `bene-gesserit plan leader=wanna-yueh`, `guild plan leader=loyxo`,
			`bene-gesserit battle territory=arrakeen target=harkonnen`, `bene-gesserit plan leader=wanna-yueh`, `harkonnen plan leader=umman-kudu`)
		g.AssertPosition(areFighters + ` guild.forces.tanks=1 harkonnen.forces.tanks=1`)
	})
	runScripts(t, `bene-gesserit={advisors.arrakeen:10=2 forces={carthag:11=1 sietch-tabr:14=1}} atreides={} harkonnen={}`, scripts{
		"SE-59 left alone they stay advisors": {
			`phase=movement atreides.forces.arrakeen:10=1`, skipTurn("bene-gesserit") + `atreides move from=arrakeen:10 forces=1 to=polar-sink`, areAdvisors,
		},
		"SE-59 and control nothing": {`phase=mentat-pause`, ``, `winners=[] turn=3`},
	})
}

func TestFremenInStorm(t *testing.T) {
	runScripts(t, `phase=storm storm=6 storm_card=1 fremen.forces.red-chasm:7=5 guild={}`, scripts{
		"SE-64 they may lose more than half": {``, `!SE-64 fremen take-losses from=red-chasm:7 forces=2; fremen take-losses from=red-chasm:7 forces=5`, `fremen.forces.tanks=5`},
	})
	const (
		shipIn = `fremen ship forces=4 to=sietch-tabr:14; fremen take-losses from=sietch-tabr:14 forces=2; `
		moveIn = `fremen move from=funeral-plain:15 forces=2 to=plastic-basin:14; fremen take-losses from=plastic-basin:14 forces=1; `
	)
	runScripts(t, `phase=movement storm=14 fremen={seat=15 forces={funeral-plain:15=4 the-greater-flat:16=2}} guild.seat=2`, scripts{
		"SE-65 a shipment into the storm loses half": {``, shipIn, `fremen.forces={sietch-tabr:14=2 tanks=2}`},
		"SE-65 so does a move":                       {``, moveIn, `fremen.forces={plastic-basin:14=1 tanks=1}`},
		"SE-65 which has range 1":                    {``, `!SE-65 fremen move from=the-greater-flat:16 forces=2 to=plastic-basin:14`, `fremen.forces.tanks=0`},
		"SE-65 and does not cross it":                {``, `!MOVE-5 fremen move from=funeral-plain:15 forces=2 to=plastic-basin:13`, `fremen.forces.tanks=0`},
		"SE-65 they cannot move out": {
			`fremen.forces.plastic-basin:14=2`, `!STORM-9 fremen move from=plastic-basin:14 forces=2 to=funeral-plain:15`, `fremen.forces.plastic-basin:14=2`,
		},
		"SE-66 not a shipment and a move": {``, shipIn + `!SE-66 fremen move from=funeral-plain:15 forces=2 to=plastic-basin:14`, `fremen.forces.tanks=2`},
		"SE-66 Hajr gives no second entry": {
			`fremen.hand=[hajr]`, `fremen play card=hajr;` + moveIn + `!SE-66 fremen move from=funeral-plain:15 forces=2 to=plastic-basin:14`, `fremen.forces.tanks=1`,
		},
	})
}

func TestShipmentPrices(t *testing.T) {
	runScripts(t, `phase=movement guild={spice=10 forces.tueks-sietch:5=5} emperor={spice=10 forces.arrakeen:10=5} fremen={spice=10 forces.sietch-tabr:14=5}`, scripts{
		"SE-73 a cross-shipment costs the full price": {``, `guild take-turn; guild ship from=tueks-sietch:5 forces=4 to=red-chasm:7`, `guild.spice=2`},
		"SE-73 from reserves it costs half":           {``, `guild take-turn; guild ship forces=4 to=red-chasm:7`, `guild.spice=6`},
		"SE-73 a return costs 1 for every 2":          {``, `guild take-turn; guild ship from=tueks-sietch:5 forces=5 to=reserves`, `guild.spice=7`},
		"SE-74 SE-75 the ally cross-ships, and pays the bank": {
			`guild.ally=emperor`, `emperor ship from=arrakeen:10 forces=4 to=carthag:11`, `emperor.spice=6 guild.spice=10`,
		},
		"SE-74 SE-75 the ally returns to reserves":         {`guild.ally=fremen`, skipTurn("emperor") + `fremen ship from=sietch-tabr:14 forces=4 to=reserves`, `fremen.spice=8 guild.spice=10`},
		"SE-74 SE-75 allied Fremen ship far at half price": {`guild.ally=fremen`, skipTurn("emperor") + `fremen ship forces=4 to=carthag:11`, `fremen.spice=8 guild.spice=10`},
		"SE-75 the Guild is paid for off-planet reserves":  {`guild.ally=emperor`, `emperor ship forces=4 to=carthag:11`, `emperor.spice=8 guild.spice=12`},
		"SE-82 Solaris halves any player's shipment": {
			`fremen.hand=[solaris]`, `fremen karama use=ship card=solaris target=emperor; emperor ship forces=4 to=carthag:11`, `emperor.spice=8 guild.spice=10`,
		},
		"SE-82 with it the Fremen ship anywhere": {`fremen.hand=[solaris]`, skipTurn("emperor") + `fremen karama use=ship card=solaris; fremen ship forces=2 to=red-chasm:7`, `fremen.spice=8`},
		"SE-82 only from reserves": {
			`guild.hand=[solaris]`, `guild take-turn; guild karama use=ship card=solaris; guild ship from=tueks-sietch:5 forces=4 to=carthag:11`, `guild.spice=6`,
		},
		"SE-80 a Karama grants no rate": {`emperor.hand=[karama]`, `!SE-82 emperor karama use=ship card=karama`, `emperor.hand=[karama]`},
		"SE-80 the half price has no window": {
			`emperor.hand=[karama]`, `guild take-turn; guild ship forces=4 to=carthag:11; !MOVE-1 emperor karama use=cancel`, `guild.spice=8`,
		},
		"SE-88 Blockade keeps its window": {`guild.hand=[karama]`, `emperor ship forces=4 to=carthag:11; guild karama use=special target=emperor`, `emperor.forces.carthag:11=0`},
	})
}
