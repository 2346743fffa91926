package partner

import (
	"slices"

	"arrakis/dune/autoplay"
	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/game"
	"arrakis/dune/state"
	"arrakis/dune/verb"
)

// Agreement is a request that a bot has accepted. Its Amount is what the bot has agreed to.
type Agreement struct {
	Request
	CreatedTimeIndex int `json:"made"` // an [autoplay.TimeIndex]
}

// isActive reports whether a still restricts the bot f. It follows from g alone, so an undo needs no bookkeeping.
func (a Agreement) isActive(g *engine.Game, f catalog.Faction) bool {
	switch {
	case a.Kind.isForLot():
		return isLotOpen(g) && a.CreatedTimeIndex == autoplay.TimeIndex(game.FromEngine(g))
	case a.Kind == FundShipment:
		return hasShipmentLeft(g, g.Ally(f))
	}
	return g.Phase <= catalog.Movement
}

// isMet reports whether the forces of f are where a requires them to be at the end of its turn.
func (a Agreement) isMet(g *engine.Game, f catalog.Faction) bool {
	if a.Kind.needsForces() {
		return countFighters(g, f, a.Territory) >= a.Amount
	}
	return a.Kind != Leave || !g.Player(f).Territories.Has(a.Territory)
}

// countFighters returns the number of tokens with which f occupies territory. A No-Field counts as one.
func countFighters(g *engine.Game, f catalog.Faction, territory board.Territory) (count int) {
	if !g.Occupies(f, territory) {
		return 0
	}
	for location := range territory.Locations().All() {
		count += g.Player(f).TokenCountAt(location)
	}
	return count
}

// agreementSet is the agreements of one bot. It is a decision.MoveFilter that rejects the moves that would break one.
type agreementSet struct {
	faction    catalog.Faction
	agreements []Agreement
}

// withAgreement returns a copy of s that also has agreement.
func (s agreementSet) withAgreement(agreement Agreement) agreementSet {
	return agreementSet{s.faction, append(slices.Clip(s.agreements), agreement)}
}

func (s agreementSet) areAllMet(g *engine.Game) bool {
	return !slices.ContainsFunc(s.agreements, func(a Agreement) bool { return !a.isMet(g, s.faction) })
}

// AllowsMove implements decision.MoveFilter. For simulations, it also keeps the ally out of a territory that the ally
// has assigned to the bot, unless they can share it.
func (s agreementSet) AllowsMove(g *engine.Game, m *engine.Move) bool {
	return !slices.ContainsFunc(s.agreements, func(a Agreement) bool {
		if m.By == s.faction {
			return a.isActive(g, s.faction) && a.isBrokenBy(g, m)
		}
		return m.By == g.Ally(s.faction) && a.Kind.needsForces() && m.To.Territory() == a.Territory && !canShareTerritories(m.By, s.faction)
	})
}

func canShareTerritories(a, b catalog.Faction) bool {
	return a.Sheet().SharesTerritories || b.Sheet().SharesTerritories
}

func (a Agreement) isBrokenBy(g *engine.Game, m *engine.Move) bool {
	player := g.Player(m.By)
	switch a.Kind {
	case Hold, Attack:
		if m.Verb == verb.Flip {
			return m.Territory == a.Territory && m.As == engine.AsAdvisors
		}
		departureCount := countDepartures(player, m, a.Territory)
		return departureCount > 0 && countFighters(g, m.By, a.Territory)-departureCount < a.Amount
	case Leave:
		return m.To.Territory() == a.Territory
	case PassLot:
		return m.Verb == verb.Bid && m.Amount > 0 || m.Verb == verb.Karama && m.Use == engine.KaramaUseBuy
	}
	if m.Verb == verb.Pledge {
		return a.isPledgeDue(g) && m.Amount < min(player.Pledge, a.Amount)
	}
	options, _ := g.Options(m)
	return options.Preview.Cost > max(0, player.Spice-a.Amount)+g.AvailablePledge(m.By)
}

// isPledgeDue reports whether g is in the phase in which a, which is active, needs a pledge (ALLY-5).
func (a Agreement) isPledgeDue(g *engine.Game) bool {
	return a.Kind == FundBid || a.Kind == FundShipment && g.Phase == catalog.Movement
}

// countDepartures returns the number of the tokens of player that m takes out of territory.
func countDepartures(player *state.Player, m *engine.Move, territory board.Territory) (count int) {
	if m.To.Territory() == territory {
		return 0
	}
	for group := range m.Groups() {
		if group.From.Territory() == territory {
			count += group.Count()
		}
	}
	if m.Verb == verb.Move && m.NoField != 0 && player.NoFieldAt.Territory() == territory {
		count++
	}
	return count
}
