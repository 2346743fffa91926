package dune

import (
	"arrakis/dune/battle"
	"arrakis/dune/game"
	"arrakis/dune/phase"
)

// order is the order of play with everything in the game, as in docs/rules/order.md: for each step
// or question, the names of its hooks or modifiers, first to last. Those whose order does not
// matter are left out, and run last.
var order = game.Sequences{
	// At any step.
	game.On[game.Karama](
		"kull-wahad",
		"karama-ban",
		"revive-then-discard",
	),
	game.On[game.Entered](
		"storm-arrival-losses",
		"sandmaster",
		"ornithopter",
		"arrive-as-fighters",
	),
	game.On[game.Entry](
		"intrusion",
		"ambassador",
		"terror",
		"accompany",
	),
	game.On[game.Destroy](
		"ambassadors-flee",
		"jubba-cloak",
		"storm-losses",
		"worm-safety",
		"spare-ally",
		"no-field",
	),
	game.On[game.Payment](
		"auction-income",
		"shipping-income",
		"revival-income",
		"homeworld-half",
		"bureaucrat",
		"spice-banker",
	),
	game.On[game.Revived](
		"vidal-revived",
		"new-skill",
		"southern-hemisphere",
		"tleilax",
	),
	game.On[phase.Closing](
		"tech-income",
		"market",
		"closing-business",
	),
	game.On[game.KaramaCards](
		"worthless-karama",
		"shrine",
		"karama-ban",
	),

	// Setup.
	game.On[phase.Setup](
		"shuffle",
		"ambassadors",
		"loyalty",
		"prediction",
		"skills",
		"deal-traitors",
		"face-dancers",
		"starting-pieces",
		"fremen-placement",
		"first-advisor",
		"moritani-placement",
		"starting-cards",
	),

	// Storm.
	game.On[phase.Storm](
		"enter-discoveries",
		"move-hms",
	),
	game.On[phase.StormOver](
		"storm-card",
		"deal-tech",
		"place-hms",
	),
	game.On[phase.Turned](
		"sandtrout",
	),
	game.On[phase.Worm](
		"sandtrout",
		"place-worm",
	),

	// CHOAM Charity.
	game.On[phase.Charity]("charity-income", "sister-charity"),
	game.On[phase.Alms](
		"choam-charity",
	),

	// Bidding.
	game.On[phase.Deal](
		"black-market",
		"count-lots",
		"announce-cache",
		"auction-draw",
	),
	game.On[phase.Lot](
		"technology",
		"see-lot",
		"caladan",
		"sapho",
	),
	game.On[phase.AuctionsOver](
		"cache-last",
		"kaitain",
	),

	// Revival.
	game.On[phase.Terms](
		"fremen-revival",
		"raised-limit",
		"low-homeworld",
		"recruits",
		"cheap-revival",
		"la-la-la",
		"extra-revivals",
		"cyborg-price",
		"revival-stopped",
	),
	game.On[phase.Quote](
		"ecaz-leaders",
		"tleilaxu-leaders",
		"dukes-keeper",
		"revival-discount",
		"leader-deal",
		"revival-stopped",
	),
	game.On[phase.Request](
		"la-la-la",
		"stop-revival",
		"cheap-revival",
		"extra-revivals",
		"revival-limit",
		"early-revival",
		"revival-discount",
	),

	// Shipment and Movement.
	game.On[phase.Movement]("declare-battle", "see-spice-card"),
	game.On[phase.Fare](
		"rally",
		"guild-transport",
		"world-routes",
		"smuggler",
		"no-field",
		"open-cargo",
		"karama-rate",
		"junction-offer",
		"guild-rate",
	),
	game.On[phase.Ship](
		"embargo",
		"no-field",
		"storm-arrival",
		"guild-transport",
		"guild-rate",
		"old-no-field",
	),
	game.On[phase.Range](
		"advisors-walk",
		"range",
		"cyborg-range",
		"ornithopter",
		"ornithopter-token",
		"planetologist",
		"kulon",
	),
	game.On[phase.NextTurn](
		"sapho",
		"guild-timing",
	),
	game.On[phase.March](
		"range",
		"cyborg-range",
		"baliset",
	),

	// Battle.
	game.On[battle.Prepare](
		"joint-battle",
		"leaderless",
		"copy-stronghold",
		"mentat",
		"hide-skill",
		"preparation-opens",
		"voice",
		"prescience",
		"preparation-closes",
		"kwisatz-haderach",
		"sardaukar",
		"fedaykin",
		"free-support",
		"cyborg-strength",
		"traitor-for-ally",
		"ally-support",
		"plan-sight",
	),
	game.On[battle.Revealed](
		"no-field",
		"mirror-weapon",
		"stone-burner",
		"poison-tooth",
		"last-word",
		"diplomat",
	),
	game.On[battle.Sum](
		"kwisatz-haderach",
		"skills",
	),
	game.On[battle.Accusers](
		"traitor-for-ally",
		"kwisatz-shields",
		"native-traitors",
	),
	game.On[battle.Resolve](
		"tueks-sietch",
		"carthag",
		"weapons",
		"stone-burner",
		"own-weapon",
		"result",
		"reinforcements",
		"withdraw",
		"smuggler",
		"deaths",
		"kwisatz-fate",
		"support",
		"banker-spice",
		"retreat",
		"jacurutu-count",
		"defeat",
		"captives-return",
		"sietch-tabr",
		"jacurutu",
		"compulsory-discards",
	),
	game.On[battle.Attrition](
		"winner-losses",
		"levy-losses",
		"suboid-trade",
		"sandmaster",
		"caladan",
	),
	game.On[battle.Lose](
		"suk-graduate",
	),
	game.On[battle.Cleanup](
		"assassinate",
		"spent-cards",
		"winner-discards",
		"retention",
	),
	game.On[battle.Aftermath](
		"rihani-decipherer",
		"support-income",
		"support-arrives",
		"take-tech",
		"capture",
		"audit",
		"face-dancer",
		"vidal-leaves",
		"occupiers",
	),

	// Spice Collection.
	game.On[phase.Harvest](
		"orgiz",
		"divide-spice",
	),
	game.On[phase.Collected](
		"tribute",
		"discoveries",
		"grumman",
		"southern-hemisphere",
		"giedi-prime",
	),

	// Mentat Pause.
	game.On[phase.Mentat](
		"inflation",
		"collect-bribes",
		"traitors-owed",
		"extortion",
		"place-terror",
	),
	game.On[phase.Verdict]("fremen-victory", "guild-victory", "fremen-by-default", "most-strongholds", "prediction-wins"),
	game.On[phase.TurnEnds](
		"replace-face-dancer",
		"stronghold-cards",
	),
}
