package table

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"arrakis/dune/game"
	"arrakis/internal/store"
)

// The names in the rule set of a result that are not rule options.
const (
	basicRuleSetName   = "basic"
	customSettingsName = "custom-settings" // the game replaced printed values (HOUSE-38)
)

// Result returns the outcome of the table's game, or nil if the game has not been played or judged to its end,
// or does not count: it started from a position, or was uploaded.
func (t *Table) Result(tableID string) *store.Result {
	if !t.Status.IsOver() || t.Game == nil || !t.Game.Over() || t.CustomStart != nil || t.IsUploaded {
		return nil
	}
	result := &store.Result{
		GameID: tableID, FinishedAt: time.UnixMicro(cmp.Or(t.FinishedAt, t.LastActivityAt).UnixMicro()),
		IsPublic: t.Settings.IsPublic && t.Status != store.Archived, IsRated: t.IsRated(),
		RuleSet: formatRuleSet(t.Game), WinReason: t.Game.WinReason().String(), LastTurn: t.Game.Turn,
	}
	for i := range t.Seats {
		result.Seats = append(result.Seats, newSeatResult(&t.Seats[i], t.Game))
		if !t.HasImportedProfiles {
			result.Seats[i].ProfileID = string(t.Seats[i].ProfileID)
		}
	}
	for i, rated := range t.RatedSeats {
		result.Seats[i].RatedProfileID, result.Seats[i].IsForfeited = string(rated.ProfileID), rated.IsForfeited
	}
	result.PlayerMix = classifyPlayerMix(result.Seats)
	return result
}

func newSeatResult(seat *Seat, g *game.Game) store.SeatResult {
	result := store.SeatResult{
		Name: seat.Name, Faction: seat.Faction.String(), StrongholdCount: g.CountStrongholds(seat.Faction), HasWon: g.Winners.Has(seat.Faction),
		IsBot: seat.IsBotControlled() && !seat.IsHuman(), IsAbandoned: seat.IsBotControlled() && seat.IsHuman(), IsSubstituted: seat.IsSubstituted,
	}
	if ally := g.Ally(seat.Faction); ally != 0 {
		result.Ally = ally.String()
	}
	return result
}

func classifyPlayerMix(seats []store.SeatResult) store.PlayerMix {
	switch humanCount := len(copyWithoutMatches(seats, func(seat store.SeatResult) bool { return seat.IsBot })); {
	case humanCount == len(seats):
		return store.PeopleOnly
	case humanCount > 1:
		return store.PeopleAndBots
	}
	return store.SoloWithBots
}

// formatRuleSet returns store.Result.RuleSet for g.
func formatRuleSet(g *game.Game) string {
	var names []string
	for option := range g.Rules.All() {
		names = append(names, option.String())
	}
	if !reflect.ValueOf(g.Settings).IsZero() {
		names = append(names, customSettingsName)
	}
	slices.Sort(names)
	return cmp.Or(strings.Join(names, ","), basicRuleSetName)
}

// recordFinish sets s.FinishedAt and the forfeits of a rated game, unless the table was over already.
func recordFinish(s *State, now time.Time) {
	if s.Status == store.Playing {
		s.FinishedAt = now
		markForfeitedSeats(s)
	}
}
