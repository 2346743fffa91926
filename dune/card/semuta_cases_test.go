package card_test

const (
	advancedRules          = `rules=[advanced] `
	arrakeenBattlePosition = `phase=battle guild.forces={arrakeen:10=5} fremen.forces={arrakeen:10=2} `
	startArrakeenBattle    = `guild battle territory=arrakeen target=fremen;`
	biddingDeckPosition    = `phase=bidding treachery_deck=[lasgun hajr kulon baliset stunner] `
	guildShipsToCarthag    = `guild ship forces=1 to=carthag:11;`
	moritaniBattlePosition = `phase=battle guild={hand=[shield] forces={arrakeen:10=5}} moritani={hand=[karama] forces={arrakeen:10=2}}`
	moritaniKaramaMoves    = `guild battle territory=arrakeen target=moritani; guild plan leader=staban-tuek dial=2 defense=shield;
		moritani plan leader=vando-terboli dial=0; moritani karama use=special`
	// Ecaz have one Ambassador of their set left, in Carthag.
	lastAmbassadorPosition = `phase=movement guild={spice=5} ecaz={hand=[shield stunner] ambassadors={guild=used fremen=used tleilaxu=used bene-gesserit=used
		choam=pool ixians=pool emperor=pool atreides=pool harkonnen=pool richese=pool}} `
)

var discardCases = []discardCase{
	{
		name: "DISCARD-11 Hajr", position: `phase=movement guild={hand=[hajr] forces={arrakeen:10=2}}`,
		moves: `guild pass on=shipment; guild play card=hajr`, discarder: "guild", card: "hajr", expectedAtWindow: `guild.hand=[]`,
		followUpMoves: `guild move from=arrakeen:10 forces=1 to=polar-sink; guild move from=arrakeen:10 forces=1 to=polar-sink`,
		expectedAfter: `guild.forces.polar-sink=2`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-12 Harvester", position: `rules=[ix-cards] phase=spice-blow spice_deck=[red-chasm] guild.hand=[harvester]`,
		moves: `guild play card=harvester territory=red-chasm`, discarder: "guild", card: "harvester",
		expectedAtWindow: `spice.red-chasm:7=16`, expectedAfter: `spice.red-chasm:7=16`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-13 Weather Control", position: `phase=storm storm=1 storm_card=3 guild.hand=[weather-control]`,
		moves: `guild play card=weather-control amount=5`, discarder: "guild", card: "weather-control", expectedAtWindow: `storm=1`, expectedAfter: `storm=6`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-14 Family Atomics", position: `phase=storm storm=1 storm_card=3 guild={hand=[family-atomics] forces={shield-wall:8=2}}`,
		moves: `guild play card=family-atomics`, discarder: "guild", card: "family-atomics",
		expectedAtWindow: `storm=1 shield_wall_destroyed guild.forces.tanks=2`, expectedAfter: `storm=4 guild.forces.tanks=2`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-15 Tleilaxu Ghola", position: `phase=revival guild={hand=[tleilaxu-ghola] forces={tanks=12}} tleilaxu={}`,
		moves: `guild play card=tleilaxu-ghola forces=5`, discarder: "guild", card: "tleilaxu-ghola",
		expectedAtWindow: `guild.forces.tanks=7 tleilaxu.spice=0`, expectedAfter: `guild.forces.tanks=7 tleilaxu.spice=1`, resumedPrompt: "revivals",
	},
	{
		name: "DISCARD-16 Amal", position: `rules=[ix-cards] phase=collection guild={spice=8 hand=[amal]}`,
		moves: `guild play card=amal`, discarder: "guild", card: "amal", expectedAtWindow: `guild.spice=8`, expectedAfter: `guild.spice=4`, resumedPrompt: "lull",
	},
	{
		name:     "DISCARD-17 Thumper",
		position: `rules=[ix-cards] phase=spice-blow spice_deck=[red-chasm] spice_discard=[old-gap] guild={hand=[thumper] forces={old-gap:10=3}}`,
		moves:    `guild play card=thumper`, discarder: "guild", card: "thumper",
		expectedAtWindow: `guild.forces.tanks=0 spice=null`, expectedAfter: `guild.forces.tanks=3 spice.red-chasm:7=8`, resumedPrompt: "nexus",
	},
	{
		name: "DISCARD-18 Truthtrance", position: `phase=charity guild.hand=[truthtrance] fremen.hand=[truthtrance]`,
		moves:     `guild play card=truthtrance; fremen play card=truthtrance; guild ask target=fremen question=Well?; fremen answer answer=yes`,
		discarder: "guild", card: "truthtrance", expectedAtWindow: `guild.hand=[] fremen.hand=[truthtrance]`, expectedAfter: `fremen.hand=[truthtrance]`, resumedPrompt: "truth-ask",
	},
	{
		name: "DISCARD-19 a Karama that cancels", position: `phase=charity guild.hand=[karama] choam={}`,
		moves: `guild karama use=cancel`, discarder: "guild", card: "karama", expectedAtWindow: `choam.spice=0`, expectedAfter: `choam.spice=0`, resumedPrompt: "claims",
	},
	{
		name: "DISCARD-19 a Karama that buys", position: biddingDeckPosition + `guild.hand=[karama]`,
		moves: `guild karama use=buy`, discarder: "guild", card: "karama", expectedAtWindow: `guild.hand=[]`, expectedAfter: `guild.hand=[lasgun]`, resumedPrompt: "bids",
	},
	{
		name: "DISCARD-19 a Karama that pays", position: biddingDeckPosition + `guild={spice=1 hand=[karama]}`,
		moves: `guild bid amount=9`, discarder: "guild", card: "karama", expectedAtWindow: `guild.hand=[]`, expectedAfter: `guild={spice=1 hand=[lasgun]}`, resumedPrompt: "bids",
	},
	{
		name: "DISCARD-19 a Karama for another's shipment", position: `phase=movement tleilaxu.spice=5 fremen.hand=[karama]`,
		moves: `fremen karama use=ship target=tleilaxu`, discarder: "fremen", card: "karama", expectedAtWindow: `tleilaxu.spice=5`,
		followUpMoves: `tleilaxu ship forces=6 to=carthag:11`, expectedAfter: `tleilaxu.spice=2`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-20 a Worthless card as Karama", position: advancedRules + biddingDeckPosition + `bene-gesserit.hand=[la-la-la]`,
		moves: `bene-gesserit karama use=buy card=la-la-la`, discarder: "bene-gesserit", card: "la-la-la",
		expectedAtWindow: `bene-gesserit.hand=[]`, expectedAfter: `bene-gesserit.hand=[lasgun]`, resumedPrompt: "bids",
	},
	{
		name: "DISCARD-21 the Emperor's special Karama", position: advancedRules + `phase=revival emperor={hand=[karama] forces={tanks=8}}`,
		moves: `emperor karama use=special forces=3`, discarder: "emperor", card: "karama",
		expectedAtWindow: `emperor={forces.tanks=5 special_karama_used=false}`, expectedAfter: `emperor={forces.tanks=5 special_karama_used}`, resumedPrompt: "revivals",
	},
	{
		name: "DISCARD-22 the Harkonnen special Karama", position: advancedRules + biddingDeckPosition + `harkonnen.hand=[karama shield] guild.hand=[chaumas]`,
		moves: `harkonnen karama use=special target=guild amount=1`, discarder: "harkonnen", card: "karama",
		expectedAtWindow: `guild.hand=[chaumas]`, expectedAfter: `guild.hand=[] harkonnen.hand=[shield chaumas]`, resumedPrompt: "return-hand",
	},
	{
		name: "DISCARD-22 the Guild's special Karama", position: advancedRules + `phase=movement tleilaxu.spice=5 guild.hand=[karama]`,
		moves: `tleilaxu ship forces=2 to=carthag:11; guild karama use=special target=tleilaxu`, discarder: "guild", card: "karama",
		expectedAtWindow: `guild.special_karama_used=false`, expectedAfter: `guild.special_karama_used tleilaxu={spice=5 forces.reserves=20}`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-22 the Fremen special Karama", position: advancedRules + `phase=spice-blow fremen.hand=[karama] guild.forces={meridian:2=3}`,
		moves: `fremen karama use=special territory=meridian`, discarder: "fremen", card: "karama",
		expectedAtWindow: `guild.forces.tanks=0`, expectedAfter: `guild.forces.tanks=3`, resumedPrompt: "nexus",
	},
	{
		name: "DISCARD-22 the Atreides special Karama", position: advancedRules + arrakeenBattlePosition + `atreides.hand=[karama]`,
		moves: startArrakeenBattle + `atreides karama use=special target=fremen`, discarder: "atreides", card: "karama",
		expectedAtWindow: `atreides.special_karama_used=false`, expectedAfter: `atreides.special_karama_used`, resumedPrompt: "plans",
	},
	{
		name: "DISCARD-22 the Tleilaxu special Karama", position: advancedRules + `phase=revival guild.forces={tanks=3} tleilaxu.hand=[karama]`,
		moves: `guild revive forces=1; tleilaxu karama use=special target=guild`, discarder: "tleilaxu", card: "karama",
		expectedAtWindow: `tleilaxu.special_karama_used=false`, expectedAfter: `tleilaxu.special_karama_used guild.forces.tanks=3`, resumedPrompt: "lull",
	},
	{
		name:     "DISCARD-22 the Ixian special Karama",
		position: advancedRules + `phase=movement hms=polar-sink ixians={hand=[karama] forces={hidden-mobile-stronghold=3}}`,
		moves:    `ixians karama use=special path=[polar-sink imperial-basin:10]`, discarder: "ixians", card: "karama",
		expectedAtWindow: `hms=polar-sink`, expectedAfter: `hms=imperial-basin:10`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-22 the Richese special Karama", position: advancedRules + `phase=charity richese={spice=5 hand=[karama] cache=[distrans]}`,
		moves: `richese karama use=special take=distrans`, discarder: "richese", card: "karama",
		expectedAtWindow: `richese={spice=5 hand=[]}`, expectedAfter: `richese={spice=2 hand=[distrans]}`, resumedPrompt: "claims",
	},
	{
		name: "DISCARD-22 the Ecaz special Karama", position: advancedRules + `phase=battle guild.forces={arrakeen:10=5} ecaz={hand=[karama] forces={arrakeen:10=2}}`,
		moves: `guild battle territory=arrakeen target=ecaz; guild plan leader=staban-tuek dial=0; ecaz plan leader=bindikk-narvi dial=1;
			ecaz karama use=special`,
		discarder: "ecaz", card: "karama", expectedAtWindow: `ecaz.special_karama_used=false`,
		expectedAfter: `ecaz={special_karama_used forces.tanks=2} guild.forces.tanks=5`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-22 the Moritani special Karama", position: advancedRules + moritaniBattlePosition, moves: moritaniKaramaMoves, discarder: "moritani", card: "karama",
		expectedAtWindow: `moritani.special_karama_used=false guild.hand=[shield]`,
		followUpMoves:    `moritani keep-card card=shield`, expectedAfter: `moritani.special_karama_used guild.hand=[shield]`, resumedPrompt: "lull",
	},
	{
		name: "MOR-27 the cards that Moritani make a winner discard", position: advancedRules + moritaniBattlePosition,
		moves: moritaniKaramaMoves + `; moritani discard cards=[shield]`, discarder: "guild", card: "shield",
		expectedAtWindow: `guild.hand=[]`, expectedAfter: `guild.hand=[]`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-22 CHOAM's special Karama", position: advancedRules + `phase=collection choam.hand=[karama shield stunner]`,
		moves: `choam karama use=special cards=[shield stunner]`, discarder: "choam", card: "karama",
		expectedAtWindow: `choam={spice=0 hand=[shield stunner]}`, expectedAfter: `choam={spice=6 hand=[]}`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-23 CHOAM's cash-in", position: advancedRules + `phase=collection choam.hand=[karama shield stunner]`,
		moves: `choam karama use=special cards=[shield stunner]`, discarder: "choam", card: "stunner", isFaceDown: true,
		expectedAtWindow: `choam.spice=6`, expectedAfter: `choam.spice=6`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-24 a sale", position: `phase=collection choam.hand=[snooper snooper kulon]`,
		moves: `choam sell-card card=snooper`, discarder: "choam", card: "snooper",
		expectedAtWindow: `choam={spice=3 hand=[snooper kulon]}`, expectedAfter: `choam={spice=3 hand=[snooper kulon]}`, resumedPrompt: "market",
	},
	{
		name: "DISCARD-25 a Worthless effect", position: `phase=mentat-pause choam.hand=[trip-to-gamont] guild.forces={carthag:11=3}`,
		moves: `choam play card=trip-to-gamont target=guild from=carthag:11 forces=1`, discarder: "choam", card: "trip-to-gamont",
		expectedAtWindow: `guild.forces.carthag:11=3`, expectedAfter: `guild.forces.carthag:11=2`, resumedPrompt: "lull",
	},
	{
		name:     "DISCARD-26 an Ixian ally's replacement",
		position: `phase=bidding treachery_deck=[lasgun hajr kulon baliset la-la-la chaumas] guild={spice=5 ally=ixians} ixians={} emperor={}`,
		moves:    `ixians return-card card=chaumas option=top; guild bid amount=2; guild replace-card`, discarder: "guild", card: "lasgun", isFaceDown: true,
		expectedAtWindow: `guild={spice=3 hand=[]} emperor.spice=0`, expectedAfter: `guild={spice=3 hand=[chaumas]} emperor.spice=2`, resumedPrompt: "bids",
	},
	{
		name: "DISCARD-27 the CHOAM Ambassador", position: lastAmbassadorPosition + `ecaz.ambassadors.choam=carthag`,
		moves: guildShipsToCarthag + `ecaz trigger-ambassador token=choam; ecaz discard cards=[shield stunner]`, discarder: "ecaz", card: "shield", isFaceDown: true,
		expectedAtWindow: `ecaz={spice=6 ambassadors.fremen=used}`, expectedAfter: `ecaz={spice=6 hand=[] ambassadors.fremen=supply}`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-28 the Ixian Ambassador", position: lastAmbassadorPosition + `treachery_deck=[lasgun] ecaz.ambassadors.ixians=carthag`,
		moves: guildShipsToCarthag + `ecaz trigger-ambassador token=ixians; ecaz discard cards=[shield]`, discarder: "ecaz", card: "shield", isFaceDown: true,
		expectedAtWindow: `ecaz.hand=[stunner]`, expectedAfter: `ecaz.hand=[stunner lasgun]`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-29 Sabotage", position: `phase=movement guild={spice=5 hand=[lasgun shield]} moritani={hand=[kulon] terror.sabotage=carthag}`,
		moves: guildShipsToCarthag + `moritani trigger-terror token=sabotage`, discarder: "guild", card: "lasgun", isFaceDown: true,
		expectedAtWindow: `guild.hand=[shield] moritani.terror.sabotage=spent`,
		followUpMoves:    `moritani give-cards target=guild cards=[kulon]`, expectedAfter: `guild.hand=[shield kulon]`, resumedPrompt: "turn",
	},
	{
		name:     "DISCARD-30 Robbery over the hand limit",
		position: `phase=movement treachery_deck=[lasgun] guild.spice=5 moritani={hand=[kulon shield hajr stunner] terror.robbery=carthag}`,
		moves:    guildShipsToCarthag + `moritani trigger-terror token=robbery option=card; moritani discard cards=[kulon]`, discarder: "moritani", card: "kulon", isFaceDown: true,
		expectedAtWindow: `moritani.hand=[lasgun shield hajr stunner]`, expectedAfter: `moritani.hand=[lasgun shield hajr stunner]`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-31 Nullentropy Box", position: `phase=charity treachery_discard=[lasgun kulon] guild={spice=5 hand=[nullentropy-box]}`,
		moves: `guild play card=nullentropy-box; guild take-card card=lasgun`, discarder: "guild", card: "nullentropy-box",
		expectedAtWindow: `guild={spice=3 hand=[lasgun]}`, expectedAfter: `guild={spice=3 hand=[lasgun]}`, resumedPrompt: "claims",
	},
	{
		name: "DISCARD-32 Distrans", position: `phase=charity guild.hand=[distrans lasgun] fremen={}`,
		moves: `guild play card=distrans target=fremen give=lasgun`, discarder: "guild", card: "distrans",
		expectedAtWindow: `fremen.hand=[lasgun]`, expectedAfter: `fremen.hand=[lasgun] guild.hand=[]`, resumedPrompt: "claims",
	},
	{
		name:      "DISCARD-33 Ornithopter, after its move",
		position:  advancedRules + `phase=movement tleilaxu={hand=[ornithopter] forces={polar-sink=3}} bene-gesserit.forces={carthag:11=1}`,
		moves:     `tleilaxu pass on=shipment; tleilaxu play card=ornithopter option=range; tleilaxu move from=polar-sink forces=3 to=carthag:11`,
		discarder: "tleilaxu", card: "ornithopter", expectedAtWindow: `tleilaxu.forces.carthag:11=3`, expectedAfter: `tleilaxu.forces.carthag:11=3`, resumedPrompt: "intrusion",
	},
	{
		name: "DISCARD-33 Ornithopter, when the turn ends first", position: `phase=movement guild={hand=[ornithopter] forces={polar-sink=3}}`,
		moves:     `guild pass on=shipment; guild play card=ornithopter option=two-groups; guild pass on=movement`,
		discarder: "guild", card: "ornithopter", expectedAtWindow: `guild.hand=[]`, expectedAfter: `guild.forces.polar-sink=3`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-34 Juice of Sapho in Once Around", position: `phase=bidding guild={spice=5 hand=[juice-of-sapho]} richese={spice=5 cache=[distrans]}`,
		moves: `richese announce-cache option=first; richese auction-cache card=distrans auction=once-around direction=counterclockwise;
			guild play card=juice-of-sapho option=last`,
		discarder: "guild", card: "juice-of-sapho", expectedAtWindow: `guild.hand=[]`,
		followUpMoves: `richese bid amount=2; guild bid amount=3`, expectedAfter: `guild={spice=2 hand=[distrans]}`, resumedPrompt: "bids",
	},
	{
		name: "DISCARD-34 Juice of Sapho in the order of turns", position: `phase=movement guild={} tleilaxu={spice=1 hand=[juice-of-sapho]}`,
		moves: `tleilaxu play card=juice-of-sapho option=first`, discarder: "tleilaxu", card: "juice-of-sapho", expectedAtWindow: `tleilaxu.hand=[]`,
		followUpMoves: `tleilaxu ship forces=1 to=carthag:11; guild pass on=shipment`, expectedAfter: `tleilaxu.forces.carthag:11=1`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-34 Juice of Sapho in the order of battles", position: arrakeenBattlePosition + `fremen.hand=[juice-of-sapho]`,
		moves: `fremen play card=juice-of-sapho option=first`, discarder: "fremen", card: "juice-of-sapho", expectedAtWindow: `fremen.hand=[]`,
		followUpMoves: `fremen battle territory=arrakeen target=guild`, expectedAfter: `fremen.hand=[]`, resumedPrompt: "plans",
	},
	{
		name: "DISCARD-34 Juice of Sapho as aggressor", position: arrakeenBattlePosition + `fremen.hand=[juice-of-sapho]`,
		moves: startArrakeenBattle + `fremen play card=juice-of-sapho option=aggressor`, discarder: "fremen", card: "juice-of-sapho", expectedAtWindow: `fremen.hand=[]`,
		followUpMoves: `guild plan leader=staban-tuek dial=1; fremen plan leader=chani dial=0`, expectedAfter: `guild.forces.tanks=5`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-35 Residual Poison", position: arrakeenBattlePosition + `guild.hand=[residual-poison]`,
		moves: startArrakeenBattle + `guild play card=residual-poison`, discarder: "guild", card: "residual-poison",
		expectedAtWindow: `fremen.dead_leaders=[stilgar]`, expectedAfter: `fremen.dead_leaders=[stilgar] guild.spice=0`, resumedPrompt: "plans",
	},
	{
		name: "DISCARD-36 the loser's cards", position: arrakeenBattlePosition + `guild.hand=[chaumas] fremen.hand=[shield]`,
		moves: startArrakeenBattle + `guild plan leader=staban-tuek dial=2 weapon=chaumas; fremen plan leader=jamis dial=0 defense=shield`, discarder: "fremen", card: "shield",
		expectedAtWindow: `guild={spice=2 forces.tanks=0} fremen={forces.tanks=2 dead_leaders=[jamis]}`, expectedAfter: `guild={spice=2 forces.tanks=2}`, resumedPrompt: "spoils",
	},
	{
		name: "DISCARD-37 the winner's spent cards", position: arrakeenBattlePosition + `guild.hand=[cheap-hero shield]`,
		moves: startArrakeenBattle + `guild plan leader=cheap-hero dial=3 defense=shield; fremen plan leader=jamis dial=0`, discarder: "guild", card: "cheap-hero",
		expectedAtWindow: `guild={hand=[shield] forces.tanks=3}`, expectedAfter: `guild={hand=[shield] forces.tanks=3}`, resumedPrompt: "spoils",
	},
	{
		name: "DISCARD-38 the winner's optional discards", position: `rules=[tech-tokens] ` + arrakeenBattlePosition + `guild.hand=[shield] fremen.tech=[spice-production]`,
		moves:     startArrakeenBattle + `guild plan leader=staban-tuek dial=0 defense=shield; fremen plan leader=jamis dial=0; guild discard cards=[shield]`,
		discarder: "guild", card: "shield", expectedAtWindow: `guild.tech=[]`, expectedAfter: `guild.tech=[spice-production]`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-39 what Moritani's ally does not keep", position: `rules=[tech-tokens] ` + arrakeenBattlePosition + `fremen={ally=moritani hand=[shield kulon] tech=[spice-production]} moritani={}`,
		moves:     startArrakeenBattle + `guild plan leader=staban-tuek dial=0; fremen plan leader=jamis dial=0 weapon=kulon defense=shield; fremen keep-card card=shield`,
		discarder: "fremen", card: "kulon", expectedAtWindow: `fremen.hand=[shield] guild.tech=[]`, expectedAfter: `fremen.hand=[shield] guild.tech=[spice-production]`, resumedPrompt: "lull",
	},
	{
		name: "DISCARD-40 a hand limit lowered by Atomics", position: `phase=movement guild.spice=5 moritani={hand=[stunner shield kulon hajr] terror.atomics=carthag}`,
		moves: guildShipsToCarthag + `moritani trigger-terror token=atomics`, discarder: "moritani", card: "stunner", isFaceDown: true,
		expectedAtWindow: `guild.forces.tanks=1 moritani.hand=[shield kulon hajr]`, expectedAfter: `guild.forces.tanks=1 moritani.hand=[shield kulon hajr]`, resumedPrompt: "turn",
	},
	{
		name: "DISCARD-40 Recruits", position: `rules=[ecaz-moritani-cards] phase=revival guild={hand=[recruits] forces={tanks=5}}`,
		moves: `guild play card=recruits`, discarder: "guild", card: "recruits", expectedAtWindow: `guild.hand=[]`,
		followUpMoves: `guild revive forces=2`, expectedAfter: `guild.forces.tanks=3`, resumedPrompt: "revivals",
	},
}
