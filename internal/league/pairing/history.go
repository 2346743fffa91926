// Package pairing divides the players of a round among tables, and assigns their factions.
// It is pure: players are indexes from 0, and chance is passed in.
package pairing

import "arrakis/dune/catalog"

// History holds what the earlier rounds contribute to a pairing.
type History struct {
	meetingCounts [][]int16 // by two players: the number of tables that they shared
	byeCounts     []int
	factionCounts [][catalog.NumFactions]int
	lastFactions  []catalog.Faction
}

// NewHistory returns an empty history of the players 0 to playerCount-1.
func NewHistory(playerCount int) *History {
	history := &History{
		meetingCounts: make([][]int16, playerCount),
		byeCounts:     make([]int, playerCount),
		factionCounts: make([][catalog.NumFactions]int, playerCount),
		lastFactions:  make([]catalog.Faction, playerCount),
	}
	for player := range history.meetingCounts {
		history.meetingCounts[player] = make([]int16, playerCount)
	}
	return history
}

// AddTable records that players shared a table.
func (h *History) AddTable(players []int) {
	for i, player := range players {
		for _, opponent := range players[:i] {
			h.meetingCounts[player][opponent]++
			h.meetingCounts[opponent][player]++
		}
	}
}

// AddFaction records that player played faction. Call it in the order of the rounds.
func (h *History) AddFaction(player int, faction catalog.Faction) {
	h.factionCounts[player][faction]++
	h.lastFactions[player] = faction
}

// AddBye records that player had no table in a round.
func (h *History) AddBye(player int) { h.byeCounts[player]++ }

// countMeetings returns the number of earlier meetings of player with the players of table, except the one at skippedIndex.
func (h *History) countMeetings(player int, table []int, skippedIndex int) int {
	counts, total := h.meetingCounts[player], 0
	for i, opponent := range table {
		if i != skippedIndex {
			total += int(counts[opponent])
		}
	}
	return total
}

// CountRepeats returns the number of earlier meetings, summed over every pair of players who share one of tables.
func (h *History) CountRepeats(tables [][]int) int {
	total := 0
	for _, table := range tables {
		for i, player := range table {
			total += h.countMeetings(player, table, i)
		}
	}
	return total / 2
}
