package notation

import (
	"fmt"
	"maps"
	"slices"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

// listRevivalOverrides returns the dead leaders whose revivability differs from what the death counts imply.
func listRevivalOverrides(s *state.State) (overrides map[catalog.Leader]string) {
	inferred := s.InferRevivableLeaders()
	for leader := range s.RevivableLeaders.Minus(inferred).All() {
		enum.PutNonZero(&overrides, leader, revivalOpen)
	}
	for leader := range inferred.Minus(s.RevivableLeaders).All() {
		enum.PutNonZero(&overrides, leader, revivalClosed)
	}
	return overrides
}

// The values of Position.LeaderRevival.
const (
	revivalOpen   = "open"
	revivalClosed = "closed"
)

// restoreRevivableLeaders sets s.RevivableLeaders. All leaders and death counts must already be set in s.
func (p *Position) restoreRevivableLeaders(s *state.State) error {
	s.RevivableLeaders = s.InferRevivableLeaders()
	for _, leader := range slices.Sorted(maps.Keys(p.LeaderRevival)) {
		switch value := p.LeaderRevival[leader]; {
		case !s.DeadLeaderSet.Has(leader):
			return fmt.Errorf("leader_revival: %s is not in dead_leaders", leader)
		case value == revivalOpen:
			s.RevivableLeaders = s.RevivableLeaders.With(leader)
		case value == revivalClosed:
			s.RevivableLeaders = s.RevivableLeaders.Without(leader)
		default:
			return fmt.Errorf("leader_revival: %s is %.40q, expected %q or %q", leader, value, revivalOpen, revivalClosed)
		}
	}
	return nil
}
