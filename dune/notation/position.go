// Package notation converts a game to and from JSON documents that use permanent names. A position holds
// the pieces. A save adds the pending steps and the knowledge of each seat.
package notation

import (
	"fmt"
	"maps"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

// Position is every piece on the table, secret or not.
type Position struct {
	state.SharedState
	Spice         map[board.Location]uint8                  `json:"spice,omitzero"`
	Factions      map[catalog.Faction]Faction               `json:"factions"`
	LeaderDeaths  map[catalog.Leader]uint8                  `json:"leader_deaths,omitzero"`
	LeaderRevival map[catalog.Leader]string                 `json:"leader_revival,omitzero"`
	LeaderSkills  map[catalog.Leader]catalog.Skill          `json:"leader_skills,omitzero"`
	HMS           board.Location                            `json:"hms,omitzero"`
	Occupied      map[board.Territory]catalog.Faction       `json:"occupied,omitzero"`
	Discoveries   map[catalog.Discovery]state.TokenPosition `json:"discoveries,omitzero"`

	// Marks (counters) and Promises hold the state that outlasts a phase and is not a piece.
	// A save stores them in its "pending" and "known" sections instead.
	Marks    []engine.CounterEntry `json:"marks,omitzero"`
	Promises []engine.AnswerEntry  `json:"promises,omitzero"`
}

// Faction is one faction's pieces.
type Faction struct {
	state.Holdings
	Forces      map[board.Location]int8                     `json:"forces,omitzero"`
	Elite       map[board.Location]int8                     `json:"elite,omitzero"`
	Advisors    map[board.Location]int8                     `json:"advisors,omitzero"`
	Leaders     catalog.Leaders                             `json:"leaders,omitzero"`
	DeadLeaders catalog.Leaders                             `json:"dead_leaders,omitzero"`
	Captives    map[catalog.Leader]catalog.Faction          `json:"captives,omitzero"`
	Ambassadors map[catalog.Faction]state.TokenPosition     `json:"ambassadors,omitzero"`
	Terror      map[catalog.TerrorToken]state.TokenPosition `json:"terror,omitzero"`
}

// BuildPosition returns the position of g, with its lasting counters and live promises.
func BuildPosition(g *engine.Game) Position {
	position := buildPiecePosition(&g.State)
	position.Marks = g.LastingCounters()
	position.Promises = g.LivePromises()
	return position
}

// buildPiecePosition returns the position of s without Marks or Promises.
func buildPiecePosition(s *state.State) Position {
	position := Position{
		SharedState:   s.SharedState,
		Spice:         enum.ToSparseMap[board.Location](s.Spice[:]),
		Factions:      map[catalog.Faction]Faction{},
		LeaderDeaths:  enum.ToSparseMap[catalog.Leader](s.DeathCounts[:]),
		LeaderRevival: listRevivalOverrides(s),
		LeaderSkills:  enum.ToSparseMap[catalog.Leader](s.SkillByLeader[:]),
		HMS:           s.ParentLocation(board.HiddenMobileStronghold),
		Occupied:      enum.ToSparseMap[board.Territory](s.HomeworldOccupiers[:]),
		Discoveries:   enum.ToSparseMap[catalog.Discovery](s.DiscoveryPositions[:]),
	}
	for player := range s.AllPlayers() {
		position.Factions[player.Faction] = buildFaction(s, player)
	}
	return position
}

func buildFaction(s *state.State, player *state.Player) Faction {
	faction := Faction{
		Holdings:    player.Holdings,
		Leaders:     player.Leaders,
		DeadLeaders: s.DeadLeaders(player.Faction),
		Ambassadors: enum.ToSparseMap[catalog.Faction](player.AmbassadorPositions[:]),
		Terror:      enum.ToSparseMap[catalog.TerrorToken](player.TerrorPositions[:]),
	}
	for location := range player.Locations.With(board.Reserves).With(board.Tanks).All() {
		if player.AdvisorTerritories.Has(location.Territory()) {
			enum.PutNonZero(&faction.Advisors, location, player.Forces[location].Forces)
		} else {
			enum.PutNonZero(&faction.Forces, location, player.Forces[location].Forces)
		}
		enum.PutNonZero(&faction.Elite, location, player.Forces[location].Elite)
	}
	for leader := range player.Leaders.All() {
		if s.CapturedFrom[leader] != 0 {
			enum.PutNonZero(&faction.Captives, leader, s.CapturedFrom[leader])
			faction.Leaders = faction.Leaders.Without(leader)
		}
	}
	return faction
}

// fillState copies the listed pieces into s. It rejects only what a State cannot represent; the caller validates the rest.
func (p *Position) fillState(s *state.State) error {
	if len(p.Factions) < 2 || len(p.Factions) > state.MaxSeats {
		return fmt.Errorf("factions: a game has 2 to %d, not %d", state.MaxSeats, len(p.Factions))
	}
	s.SharedState = p.SharedState
	enum.CopyToArray(s.Spice[:], p.Spice)
	enum.CopyToArray(s.DeathCounts[:], p.LeaderDeaths)
	enum.CopyToArray(s.SkillByLeader[:], p.LeaderSkills)
	enum.CopyToArray(s.HomeworldOccupiers[:], p.Occupied)
	enum.CopyToArray(s.DiscoveryPositions[:], p.Discoveries)
	s.SetParentLocation(board.HiddenMobileStronghold, p.HMS)
	for discovery, position := range p.Discoveries {
		if discovery.Territory() != 0 && p.RevealedDiscoveries.Has(discovery) {
			s.SetParentLocation(discovery.Territory(), position.Location)
		}
	}
	if s.DukeVidalStatus == state.VidalDead {
		s.DeadLeaderSet = s.DeadLeaderSet.With(catalog.DukePradVidal)
	}
	seatOrder := slices.Sorted(maps.Keys(p.Factions))
	slices.SortStableFunc(seatOrder, func(a, b catalog.Faction) int { return p.Factions[a].Seat - p.Factions[b].Seat })
	for _, name := range seatOrder {
		f := p.Factions[name]
		if err := f.fillPlayer(s, s.AddSeat(name, f.Seat)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (f *Faction) fillPlayer(s *state.State, player *state.Player) error {
	player.Holdings = f.Holdings
	player.Leaders = f.Leaders
	enum.CopyToArray(player.AmbassadorPositions[:], f.Ambassadors)
	enum.CopyToArray(player.TerrorPositions[:], f.Terror)
	enum.CopyToArray(s.CapturedFrom[:], f.Captives)
	for leader, owner := range f.Captives {
		if player.Leaders.Has(leader) || owner == 0 {
			return fmt.Errorf("captives: %s needs a faction to return to, and must not also be in leaders", leader)
		}
		player.Leaders = player.Leaders.With(leader)
	}
	for leader := range f.DeadLeaders.All() {
		if leader.Faction() != player.Faction {
			return fmt.Errorf("dead_leaders: %s is not one of their own", leader)
		}
	}
	s.DeadLeaderSet = s.DeadLeaderSet.Or(f.DeadLeaders)

	var fighters board.Territories
	for location, forceCount := range f.Advisors {
		player.Forces[location].Forces = forceCount
		if forceCount != 0 {
			player.AdvisorTerritories = player.AdvisorTerritories.With(location.Territory())
		}
	}
	for location, forceCount := range f.Forces {
		player.Forces[location].Forces += forceCount
		if forceCount != 0 {
			fighters = fighters.With(location.Territory())
		}
	}
	for location, forceCount := range f.Elite {
		player.Forces[location].Elite = forceCount
	}
	if mixed := fighters & player.AdvisorTerritories; mixed != 0 {
		return fmt.Errorf("they have both fighters and advisors in %s", mixed.First())
	}
	return nil
}
