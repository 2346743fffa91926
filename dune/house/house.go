// Package house implements the house rules of docs/rules/house-rules.md. Each attaches, under its own option, to the steps
// and queries of the phases, factions and modules, none of which names it.
package house

import (
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// RegisterHouseRules registers every house rule that is a name in a game's rules.
func RegisterHouseRules(r engine.Registrar) {
	registerVictoryRules(r)
	registerSetupRules(r)
	registerStormRules(r)
	registerStormCrossing(r.WithOption(catalog.FremenCrossStorm).IfFactionSeated(catalog.Fremen))
	registerSpiceBlowRules(r)
	registerAdvisorRules(r.IfFactionSeated(catalog.BeneGesserit))
	registerMovementRules(r)
	registerSpiceRules(r)
	registerCardGifts(r.WithOption(catalog.CardGifts))
	registerBidFunding(r.WithOption(catalog.EmperorFundsBids).IfFactionSeated(catalog.Emperor))
	registerFullPhaseKarama(r.WithOption(catalog.FullPhaseKarama))
	registerBattleRules(r)
}
