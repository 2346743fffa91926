package secondedition

import (
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/faction"
	"arrakis/dune/phase"
	"arrakis/dune/rule"
)

func registerVictory(r engine.Registrar) {
	r.DisableHooks[phase.WinnersQuery]("fremen-victory", "guild-victory", "fremen-by-default", "most-strongholds")
	r.ModifyQuery("edition-default-victory", func(*engine.Game, phase.DefaultWinnerQuery) phase.DefaultWinnerQuery {
		return phase.DefaultWinnerQuery{TieWinner: catalog.Guild}
	})
	r.ModifyQuery("edition-default-victory", func(g *engine.Game, q phase.WinnersQuery) phase.WinnersQuery {
		switch {
		case !q.NeedsDefaultWinner(g):
			return q
		case g.Seated.Has(catalog.Fremen) && faction.MeetsFremenVictory(g, g.Alliance(catalog.Fremen)):
			return phase.WinnersQuery{Winners: g.Alliance(catalog.Fremen), Rule: rule.SE48, Reason: catalog.FremenWin, IsSpecialVictory: true}
		case g.Seated.Has(catalog.Guild) && meetsGuildVictory(g):
			return phase.WinnersQuery{Winners: g.Alliance(catalog.Guild), Rule: rule.SE49, Reason: catalog.GuildWin, IsSpecialVictory: true}
		}
		return phase.WinnersQuery{Winners: findLeadingSides(g), Rule: rule.SE50, Reason: catalog.MostStrongholdsWin}
	})
}

// meetsGuildVictory reports whether no rival controls more strongholds than the Guild's side. The rivals of a Guild without
// an ally are single factions (SE-49).
func meetsGuildVictory(g *engine.Game) bool {
	guildCount := phase.StandingOf(g, catalog.Guild).Strongholds.Len()
	for rival := range g.Enemies(catalog.Guild).All() {
		controlled := phase.StandingOf(g, rival).Strongholds
		if g.Ally(catalog.Guild) == 0 {
			controlled &= g.Player(rival).OccupiedTerritories()
		}
		if controlled.Len() > guildCount {
			return false
		}
	}
	return true
}

// findLeadingSides returns the members of every side with the best rank (SE-50).
func findLeadingSides(g *engine.Game) (winners catalog.Factions) {
	var bestRank []int
	for _, standing := range phase.Standings(g) {
		rank := computeRank(g, &standing)
		switch slices.Compare(rank, bestRank) {
		case 1:
			winners, bestRank = standing.Side, rank
		case 0:
			winners |= standing.Side
		}
	}
	return winners
}

// computeRank returns the criteria of SE-50 in order. In each, more is better.
func computeRank(g *engine.Game, standing *phase.Standing) []int {
	var forceCount, spice int
	for f := range standing.Side.All() {
		player := g.Player(f)
		forceCount += player.TroopsWithin(board.LocationsIn(standing.Strongholds & player.OccupiedTerritories())).Count()
		spice += player.Spice
	}
	return []int{standing.Strongholds.Len(), -standing.Side.Len(), forceCount, spice}
}
