package state

import (
	"arrakis/dune/board"
	"arrakis/dune/catalog"
)

// HolderOf returns the faction that holds a living leader, or 0.
func (s *State) HolderOf(leader catalog.Leader) catalog.Faction {
	return s.FactionsWhere(func(p *Player) bool { return p.Leaders.Has(leader) }).First()
}

// AvailableLeaders returns a faction's leaders that may fight in a territory (BATTLE-4).
func (s *State) AvailableLeaders(f catalog.Faction, t board.Territory) catalog.Leaders {
	leaders := s.Player(f).Leaders
	return leaders.Minus(s.FilterFoughtElsewhere(leaders, t))
}

// FilterFoughtElsewhere returns those of leaders that have fought in a territory other than t in this phase.
func (s *State) FilterFoughtElsewhere(leaders catalog.Leaders, t board.Territory) (matches catalog.Leaders) {
	for leader := range leaders.All() {
		if foughtIn := s.LeaderBattleTerritories[leader]; foughtIn != 0 && foughtIn != t {
			matches = matches.With(leader)
		}
	}
	return matches
}

// DeadLeaders returns a faction's own leaders in the tanks.
func (s *State) DeadLeaders(f catalog.Faction) catalog.Leaders {
	return s.DeadLeaderSet.And(f.AllLeaders())
}

// AssignLeader gives a living leader to a faction, or to none if to is 0, and clears any record of its capture.
func (s *State) AssignLeader(leader catalog.Leader, to catalog.Faction) {
	for p := range s.AllPlayers() {
		p.Leaders = p.Leaders.Without(leader)
	}
	if to != 0 {
		s.Player(to).Leaders = s.Player(to).Leaders.With(leader)
	}
	s.CapturedFrom[leader] = 0
	s.PublicKnowledge.SecretlyCapturedLeaders = s.PublicKnowledge.SecretlyCapturedLeaders.Without(leader)
	s.PublicKnowledge.ExecutedGholas = s.PublicKnowledge.ExecutedGholas.Without(leader)
}

// AllLeaders returns the leader discs of this game, and the Kwisatz Haderach if it has one.
func (s *State) AllLeaders() catalog.Leaders { return s.allLeaders }

func (s *State) computeAllLeaders() (all catalog.Leaders) {
	for f := range s.Seated.All() {
		all = all.Or(s.OrdinaryLeaders(f))
	}
	addAdvancedLeader := func(leader catalog.Leader, part catalog.AdvancedPart) {
		if s.UsesAdvancedPart(part) && s.Seated.Has(leader.Faction()) {
			all = all.With(leader)
		}
	}
	addAdvancedLeader(catalog.Auditor, catalog.AuditorPart)
	addAdvancedLeader(catalog.KwisatzHaderach, catalog.KwisatzHaderachPart)
	if s.findFaction(func(sheet *catalog.Sheet) bool { return sheet.UsesDukeVidal }) != 0 {
		all = all.With(catalog.DukePradVidal)
	}
	return all
}
