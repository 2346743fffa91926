package game

import (
	"arrakis/dune/catalog"
	"arrakis/dune/phase"
)

// WinReason returns the kind of win that ended the game, or 0 if it is not over.
func (g *Game) WinReason() catalog.WinReason { return phase.WinReasonOf(g.Engine()) }

// CountStrongholds returns how many strongholds count towards the victory of faction and its ally.
func (g *Game) CountStrongholds(faction Faction) int {
	return phase.StandingOf(g.Engine(), faction).Count
}
