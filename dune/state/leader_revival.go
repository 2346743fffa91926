package state

import "arrakis/dune/catalog"

// UpdateRevivableLeaders adds to RevivableLeaders for each faction that holds none of its own leaders (REVIVE-5).
// Call it after a leader dies, is captured or leaves the tanks.
func (s *State) UpdateRevivableLeaders() {
	s.RevivableLeaders = s.RevivableLeaders.And(s.DeadLeaderSet)
	for p := range s.AllPlayers() {
		if !p.Leaders.Intersects(s.OrdinaryLeaders(p.Faction)) {
			s.RevivableLeaders = s.RevivableLeaders.Or(s.findLeastKilled(p))
		}
	}
}

// InferRevivableLeaders returns the value of RevivableLeaders that the death counts imply,
// which is the default for a position.
func (s *State) InferRevivableLeaders() (leaders catalog.Leaders) {
	for p := range s.AllPlayers() {
		leaders = leaders.Or(s.findLeastKilled(p))
	}
	return leaders
}

// findLeastKilled returns the dead leaders of p whose death count is at most that of each of its five leaders.
// Leaders that another faction holds are excluded from the comparison.
func (s *State) findLeastKilled(p *Player) catalog.Leaders {
	dead := s.DeadLeaders(p.Faction)
	for candidate := range dead.All() {
		for other := range s.OrdinaryLeaders(p.Faction).And(s.DeadLeaderSet.Or(p.Leaders)).All() {
			if s.DeathCounts[other] < s.DeathCounts[candidate] {
				dead = dead.Without(candidate)
			}
		}
	}
	return dead
}
