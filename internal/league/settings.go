package league

import (
	"cmp"
	"slices"
	"time"

	"arrakis/internal/apierror"
	"arrakis/internal/table"
)

// Settings are chosen by the organisers.
type Settings struct {
	Name            string         `json:"name"`
	IsPublic        bool           `json:"public" doc:"Anyone with its address sees the standings and the finished games."`
	Table           table.Settings `json:"table" doc:"The rule set, pace and largest size of its tables."`
	RotatesFactions bool           `json:"rotate_factions" doc:"The pairings assign factions. Otherwise each table deals them."`
	Remainder       string         `json:"remainder" enum:"smaller-tables,bots,byes" doc:"What happens when the members do not fill the tables."`
	Scoring         Scoring        `json:"scoring"`
}

// The values of Settings.Remainder.
const (
	SmallerTables = "smaller-tables"
	FillWithBots  = "bots"
	GiveByes      = "byes"
)

// Scoring gives the points for each outcome, and the tie-breaks in order.
type Scoring struct {
	SoloWin    int        `json:"solo"`
	AlliedWin  int        `json:"allied"`
	SpecialWin int        `json:"special" doc:"A faction's own victory condition."`
	JudgedWin  int        `json:"judged"`
	Played     int        `json:"played" doc:"For a game that was played and not won."`
	Bye        int        `json:"bye"`
	TieBreaks  []TieBreak `json:"tie_breaks" enum:"wins,solo-wins,head-to-head,opponents,fewer-games"`
}

// A TieBreak orders members who have equal points.
type TieBreak string

// The values of TieBreak.
const (
	MostWins     TieBreak = "wins"
	MostSoloWins TieBreak = "solo-wins"
	HeadToHead   TieBreak = "head-to-head" // wins over the other tied members, less losses to them
	Opponents    TieBreak = "opponents"    // the mean points of the opponents met
	FewerGames   TieBreak = "fewer-games"
)

const maxPoints = 1000

// DefaultSettings returns the settings of a new league, without a name.
func DefaultSettings() Settings {
	return Settings{
		Table: table.DefaultSettings(), RotatesFactions: true, Remainder: SmallerTables,
		Scoring: Scoring{SoloWin: 6, AlliedWin: 4, SpecialWin: 5, JudgedWin: 3, Played: 1, Bye: 2, TieBreaks: []TieBreak{MostWins, HeadToHead, Opponents}},
	}
}

func (s *Settings) validateAndNormalize() error {
	name, err := table.NormalizeText("A league's name", s.Name, maxNameLength)
	s.Name, s.Table.Name, s.Table.IsPublic, s.Table.LastTurnAt = name, name, false, time.Time{}
	return cmp.Or(err,
		table.NormalizeKeyword("The remainder", &s.Remainder, SmallerTables, FillWithBots, GiveByes),
		s.Scoring.validateAndNormalize(),
		table.CreateArrangedTable{Settings: s.Table}.Validate())
}

func (s *Scoring) validateAndNormalize() error {
	for _, points := range []int{s.SoloWin, s.AlliedWin, s.SpecialWin, s.JudgedWin, s.Played, s.Bye} {
		if err := table.ValidateRange("The points for an outcome", points, 0, maxPoints); err != nil {
			return err
		}
	}
	for i := range s.TieBreaks {
		if err := table.NormalizeKeyword("A tie-break", &s.TieBreaks[i], MostWins, MostSoloWins, HeadToHead, Opponents, FewerGames); err != nil {
			return err
		}
		if slices.Contains(s.TieBreaks[:i], s.TieBreaks[i]) {
			return apierror.Invalid.Errorf("The tie-break %q is listed twice.", s.TieBreaks[i])
		}
	}
	s.TieBreaks = append([]TieBreak{}, s.TieBreaks...) // never null in JSON
	return nil
}

// getPoints returns the points of seat in a result with outcome.
func (s *Scoring) getPoints(outcome Outcome, seat ResultSeat) int {
	switch {
	case seat.IsAbsent || outcome == Void:
		return 0
	case !seat.IsWinner:
		return s.Played
	}
	return map[Outcome]int{SoloWin: s.SoloWin, AlliedWin: s.AlliedWin, SpecialWin: s.SpecialWin, JudgedWin: s.JudgedWin}[outcome]
}
