package table

import (
	"iter"
	"strings"

	"arrakis/dune"
	"arrakis/dune/catalog"
	"arrakis/dune/state"
	"arrakis/internal/apierror"
)

// RuleSet is the part of a table's settings that defines which game is played. It can be stored and shared without a table.
type RuleSet struct {
	Rules           catalog.Options  `json:"rules" doc:"None: the Basic game."`
	AllowedFactions catalog.Factions `json:"factions" doc:"Those that may be picked or dealt."`
	GameSettings
}

// GameSettings are the engine's settings (HOUSE-38).
type GameSettings = state.Settings

// Validate returns an error if no game with seatCount seats can start with r.
func (r *RuleSet) Validate(seatCount int) error {
	if err := ValidateRange("The number of seats", seatCount, MinSeats, MaxSeats); err != nil {
		return err
	}
	return r.validateLineupExists(seatCount, 0)
}

// validateLineupExists returns an error unless some legal set of seatCount factions includes picked.
func (r *RuleSet) validateLineupExists(seatCount int, picked catalog.Factions) error {
	if unavailable := picked &^ r.AllowedFactions; unavailable != 0 {
		return apierror.Invalid.Errorf("%s is not among this table's factions.", unavailable.First().Sheet().Name)
	}
	if err := catalog.CheckOptions(r.Rules, r.AdvancedWithout); err != nil { // it would fail for every lineup
		return toConfigError(err)
	}
	var lastErr error
	for lineup := range r.allLineups(seatCount, picked) {
		lastErr = r.validateLineup(lineup)
		if lastErr == nil {
			return nil
		}
	}
	if lastErr == nil {
		return apierror.Invalid.Errorf("%d seats need at least %d factions to choose from.", seatCount, seatCount)
	}
	return lastErr
}

// allLineups yields each set of seatCount allowed factions that includes picked, legal or not.
func (r *RuleSet) allLineups(seatCount int, picked catalog.Factions) iter.Seq[catalog.Factions] {
	return func(yield func(catalog.Factions) bool) {
		for subset := r.AllowedFactions; subset != 0; subset = (subset - 1) & r.AllowedFactions {
			if subset.Len() == seatCount && picked&^subset == 0 && !yield(subset) {
				return
			}
		}
	}
}

func (r *RuleSet) validateLineup(lineup catalog.Factions) error {
	if err := r.toGameConfig(lineup).Check(); err != nil {
		return toConfigError(err)
	}
	return nil
}

func (r *RuleSet) toGameConfig(factions catalog.Factions) dune.Config {
	return dune.Config{Rules: r.Rules, Settings: r.GameSettings, Factions: factions.List()}
}

// toConfigError returns err, the engine's reason to refuse a configuration, as a sentence for players.
func toConfigError(err error) error {
	message := err.Error()
	return apierror.Invalid.Errorf("%s%s.", strings.ToUpper(message[:1]), message[1:])
}
