package state

import (
	"cmp"

	"arrakis/dune/catalog"
)

// KnownCards returns the cards that viewer, which is 0 for a spectator, knows to be in the hand of holder.
func (s *State) KnownCards(viewer, holder catalog.Faction) catalog.Cards {
	p := s.Player(holder)
	switch viewer {
	case holder:
		return p.Hand
	case 0:
		return p.Knowledge.RevealedCards
	}
	return p.Knowledge.RevealedCards.Or(s.Player(viewer).Knowledge.KnownHands[s.SeatIndex(holder)])
}

// LastKnownHolder returns the faction that held a leader in SecretlyCapturedLeaders according to public knowledge.
func (s *State) LastKnownHolder(leader catalog.Leader) catalog.Faction {
	if s.PublicKnowledge.ExecutedGholas.Has(leader) {
		return s.findFaction(func(sheet *catalog.Sheet) bool { return sheet.RevivesGholas })
	}
	return cmp.Or(s.CapturedFrom[leader], leader.Faction())
}

// PossibleMissingLeaderOwners returns the factions that, according to public knowledge, could own a missing leader in
// among: its last known holder, and the owner of each leader that this holder had.
func (s *State) PossibleMissingLeaderOwners(among catalog.Leaders) (factions catalog.Factions) {
	for missing := range s.PublicKnowledge.SecretlyCapturedLeaders.And(among).All() {
		holder := s.LastKnownHolder(missing)
		factions = factions.With(holder)
		var held catalog.Leaders
		if s.Seated.Has(holder) {
			held = s.Player(holder).Leaders
		}
		for leader := range s.PublicKnowledge.SecretlyCapturedLeaders.All() {
			if s.LastKnownHolder(leader) == holder {
				held = held.With(leader)
			}
		}
		for leader := range held.Minus(holder.AllLeaders()).All() {
			factions = factions.With(leader.Faction())
		}
	}
	return factions
}

// UnknownMissingLeaders returns the captured or executed leaders whose identity viewer does not know (SECRET-17,
// TLE-19, TLE-27).
func (s *State) UnknownMissingLeaders(viewer catalog.Faction) (leaders catalog.Leaders) {
	sheet := viewer.Sheet()
	for leader := range s.PublicKnowledge.SecretlyCapturedLeaders.All() {
		isParty := sheet.CapturesLeaders || viewer == s.LastKnownHolder(leader)
		seesInTanks := s.DeadLeaderSet.Has(leader) && (sheet.SeesFaceDownLeaders || viewer == leader.Faction())
		if !isParty && !seesInTanks {
			leaders = leaders.With(leader)
		}
	}
	return leaders
}

// KnowsDiscoveryToken reports whether a seat knows the face of a Discovery token (DISC-11, DISC-12).
func (s *State) KnowsDiscoveryToken(viewer catalog.Faction, token catalog.Discovery) bool {
	position := s.DiscoveryPositions[token]
	if position.Location == 0 || s.RevealedDiscoveries.Has(token) {
		return position.OffBoard != TokenInSupply
	}
	return s.Seated.Has(viewer) && (viewer == token.KnownTo() || s.Player(viewer).Knowledge.SeenDiscoveries.Has(token))
}
