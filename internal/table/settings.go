package table

import (
	"cmp"
	"reflect"
	"time"

	"arrakis/dune/catalog"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

// Settings are chosen by the host in the lobby. Only Clock can change afterwards, by vote.
type Settings struct {
	Name      string `json:"name"`
	IsPublic  bool   `json:"public" doc:"Listed for anyone to join or watch."`
	SeatCount int    `json:"seats" minimum:"2" maximum:"12"`
	RuleSet
	FactionAssignment string `json:"deal" enum:"chosen,draft,random,intrigue" doc:"How seats get their factions."`
	Clock             Clock  `json:"clock"`
	BotDelayMS        int    `json:"bot_delay_ms" minimum:"0" maximum:"5000" doc:"How long a bot takes over any decision."`
	UsesWebhook       bool   `json:"announce" doc:"Post whose turn it is to the operator's webhook."`

	PausesForTrades bool      `json:"trading,omitempty" doc:"Return to the lobby after the deal, so that players can trade factions."`
	IsRated         bool      `json:"rated,omitempty" doc:"Rate the game, if every seat is a profile's when it starts."`
	BotsNeverAlly   bool      `json:"bots_never_ally,omitempty"`
	LastTurnAt      time.Time `json:"last_turn_at,omitzero" doc:"The turn in progress at this time is the last."`

	// AidAudience is empty at a table of release 1.0, whose game has not recorded which spice is undisclosed.
	AidAudience string `json:"aids,omitempty" enum:"everyone,atreides,nobody" doc:"Who gets the aids; everyone if a request leaves it out. A table of release 1.0 has none."`

	CasterDelayTurns int `json:"caster_delay,omitempty" minimum:"0" maximum:"3" doc:"Anyone may see every secret of a turn once this many whole turns have followed it. 0 for never."`
}

// The values of Settings.FactionAssignment.
const (
	AssignByChoice   = "chosen"
	AssignByDraft    = "draft"
	AssignAtRandom   = "random"
	AssignByIntrigue = "intrigue" // HOUSE-43
)

// The range of Settings.SeatCount.
const (
	MinSeats = 2
	MaxSeats = state.MaxSeats
)

const defaultSeatCount = 6

// DefaultSettings returns the settings of a new table: a private, live Basic game for six.
func DefaultSettings() Settings {
	return Settings{
		SeatCount: defaultSeatCount, AllowedFactions: enum.SetBelow(catalog.Ixians), FactionAssignment: AssignByChoice, BotDelayMS: 700, AidAudience: AidsForEveryone,
		Clock: Clock{Pace: LivePace, ReactionDelayMS: 2000, MoveSeconds: 180, BankSeconds: 1200},
	}
}

func (s *Settings) botDelay() time.Duration { return time.Duration(s.BotDelayMS) * time.Millisecond }

// validateAndNormalize normalizes the text fields of s, and returns an error if no game can start with s.
func (s *Settings) validateAndNormalize() error {
	name, err := validateAndNormalizeText("A table's name", s.Name, maxTableNameLength)
	s.Name = name
	s.LastTurnAt = s.LastTurnAt.UTC()
	s.AidAudience = cmp.Or(s.AidAudience, AidsForEveryone)
	return cmp.Or(err,
		validateAndNormalizeKeyword("Who gets the aids", &s.AidAudience, AidsForEveryone, AidsForAtreides, AidsForNobody),
		ValidateRange("The caster's delay in turns", s.CasterDelayTurns, 0, maxCasterDelayTurns),
		ValidateRange("The bots' delay in milliseconds", s.BotDelayMS, 0, 5000),
		validateAndNormalizeKeyword("The deal", &s.FactionAssignment, AssignByChoice, AssignByDraft, AssignAtRandom, AssignByIntrigue),
		s.Clock.validateAndNormalize(),
		s.Validate(s.SeatCount),
		s.validateIntrigueFactionCount())
}

// hasSameGameplaySettings reports whether other differs from s at most in the table's name and in where it is advertised.
func (s *Settings) hasSameGameplaySettings(other Settings) bool {
	other.Name, other.IsPublic, other.UsesWebhook = s.Name, s.IsPublic, s.UsesWebhook
	return reflect.DeepEqual(*s, other)
}
