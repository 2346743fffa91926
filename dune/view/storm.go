package view

import (
	"arrakis/dune/catalog"
	"arrakis/dune/phase"
)

// addStorm sets what the viewer knows of the next storm. An announced movement takes precedence over a card that it has seen.
func (v viewer) addStorm(view *View) {
	var movement phase.MoveStorm
	if v.isInAudience(v.PublicKnowledge.StormCardSeenBy) {
		view.StormCard = v.StormCard.Distance()
		if view.StormCard == 0 {
			view.SpecialStormCard = v.StormCard.String()
		}
		movement.Distance = view.StormCard
		if v.StormCard == catalog.NextMarkerStormCard {
			movement = phase.MoveStorm{Distance: v.DistanceToFirstPlayer(), IsJump: true}
		}
	}
	if announced, _ := v.Pending[phase.MoveStorm](); announced.Distance > 0 {
		movement = announced
	}
	view.StormForecast = movement.ListEnteredSectors(v.StormSector)
}
