package dune

import (
	"sync"

	"arrakis/dune/card"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/house"
	"arrakis/dune/module"
	"arrakis/dune/phase"
	"arrakis/dune/secondedition"
	"arrakis/dune/truth"
)

// getRules builds the rule set on first use.
var getRules = sync.OnceValue(func() *engine.Rules {
	return engine.NewRules(hookOrders,
		phase.RegisterPhases,

		card.RegisterBaseCards,
		truth.RegisterTruthtrance,
		card.RegisterIxCards,
		card.RegisterRicheseCards,
		card.RegisterEcazMoritaniCards,

		faction.RegisterAtreides,
		faction.RegisterBeneGesserit,
		faction.RegisterEmperor,
		faction.RegisterFremen,
		faction.RegisterGuild,
		faction.RegisterHarkonnen,
		faction.RegisterIxians,
		faction.RegisterTleilaxu,
		faction.RegisterCHOAM,
		faction.RegisterRichese,
		faction.RegisterEcaz,
		faction.RegisterMoritani,
		faction.RegisterDukeVidal,
		faction.RegisterAllianceOffers,

		module.RegisterTechTokens,
		module.RegisterLeaderSkills,
		module.RegisterStrongholdCards,
		module.RegisterDiscoveries,
		module.RegisterNexusCards,
		module.RegisterHomeworlds,
		house.RegisterHouseRules,
		secondedition.Register,
	)
})
