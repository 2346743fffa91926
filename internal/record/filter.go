package record

import (
	"cmp"
	"encoding"
	"slices"
	"strings"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

// The values of Filter.Outcome.
const (
	outcomeWon  = "won"
	outcomeLost = "lost"
)

var playerMixNames = []string{string(store.PeopleOnly), string(store.PeopleAndBots), string(store.SoloWithBots)}

// Filter selects games of a record. An empty field matches every game.
type Filter struct {
	Faction     string `query:"faction" maxLength:"64" doc:"The faction that the player had."`
	Outcome     string `query:"outcome" maxLength:"64" doc:"won or lost."`
	WinReason   string `query:"reason" maxLength:"64" doc:"The kind of win that ended the game."`
	PlayerMix   string `query:"players" maxLength:"64" doc:"people (no bots), mixed, or solo (one person)."`
	IsRatedOnly bool   `query:"rated" doc:"Only rated games."`
}

func (f *Filter) validateAndNormalize() error {
	return cmp.Or(
		normalizeEnumName(&f.Faction, new(catalog.Faction)),
		normalizeEnumName(&f.WinReason, new(catalog.WinReason)),
		normalizeKeyword("outcome", &f.Outcome, outcomeWon, outcomeLost),
		normalizeKeyword("players", &f.PlayerMix, playerMixNames...))
}

// normalizeEnumName normalizes *name, and rejects it unless it is empty or target can parse it.
func normalizeEnumName(name *string, target encoding.TextUnmarshaler) error {
	*name = enum.NormalizeName(*name)
	if *name == "" {
		return nil
	}
	if err := target.UnmarshalText([]byte(*name)); err != nil {
		return apierror.Invalid.Errorf("%v", err)
	}
	return nil
}

// normalizeKeyword normalizes *value, and rejects it unless it is empty or one of allowed.
func normalizeKeyword(parameter string, value *string, allowed ...string) error {
	*value = enum.NormalizeName(*value)
	if *value != "" && !slices.Contains(allowed, *value) {
		return apierror.Invalid.Errorf("%s is %q, but must be one of %s.", parameter, *value, strings.Join(allowed, ", "))
	}
	return nil
}

func (f *Filter) matches(entry *store.RecordEntry) bool {
	return (f.Faction == "" || f.Faction == entry.Faction) &&
		(f.Outcome == "" || (f.Outcome == outcomeWon) == hasWon(entry)) &&
		(f.WinReason == "" || f.WinReason == entry.WinReason) &&
		(f.PlayerMix == "" || f.PlayerMix == string(entry.PlayerMix)) &&
		(!f.IsRatedOnly || entry.IsRated)
}

func hasWon(entry *store.RecordEntry) bool { return entry.HasSeatWon && !entry.HasForfeited }
