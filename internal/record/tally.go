package record

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Tally counts the games and the wins that belong to one faction or kind of win.
type Tally struct {
	Key       string `json:"key"`
	GameCount int    `json:"games"`
	WinCount  int    `json:"wins"`
}

// tallySet accumulates tallies by key.
type tallySet map[string]Tally

func (s tallySet) addGames(key string, gameCount, winCount int) {
	s[key] = Tally{Key: key, GameCount: s[key].GameCount + gameCount, WinCount: s[key].WinCount + winCount}
}

// listByGameCount returns the tallies with the most games first.
func (s tallySet) listByGameCount() []Tally {
	tallies := slices.AppendSeq([]Tally{}, maps.Values(s))
	slices.SortFunc(tallies, func(a, b Tally) int { return cmp.Or(b.GameCount-a.GameCount, strings.Compare(a.Key, b.Key)) })
	return tallies
}
