package assess

import (
	"arrakis/bot/eval"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
)

// BuildRevealedPosition returns the position of g with nothing hidden, as the network is trained on.
func BuildRevealedPosition(g *engine.Game, unmovedFactions catalog.Factions) eval.Position {
	position := eval.NewPosition(g, unmovedFactions)
	for i := range g.SeatCount {
		player := &g.Players[i]
		setTraitorChances(g, &position.Players[i], player, func(f catalog.Faction) catalog.Leaders { return g.Player(f).Leaders })
		if player.NoFieldAt != 0 {
			RevealNoField(&position.Players[i], player.NoFieldAt, player.NoField.Value())
		}
	}
	return position
}
