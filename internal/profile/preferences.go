package profile

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// Preferences holds the private settings of a profile. It is stored as JSON, so the zero value of a field is its
// default. Each field is optional in JSON, and is checked in validateAndNormalize.
type Preferences struct {
	table.SeatDefaults
	RuleSets     []NamedRuleSet `json:"rule_sets,omitempty"`
	IsRecordOpen bool           `json:"open_record,omitempty" doc:"Anyone with its address can see the profile's record."`
}

func (p *Preferences) validateAndNormalize() error {
	return cmp.Or(p.ValidateAndNormalizeOrders(), validateAndNormalizeRuleSets(p.RuleSets))
}

func decodePreferences(document []byte) (preferences Preferences, err error) {
	if err := json.Unmarshal(document, &preferences); err != nil {
		return preferences, fmt.Errorf("%w: preferences: %w", store.ErrCorrupt, err)
	}
	return preferences, nil
}

// UpdatePreferences stores the preferences of the profile id as modify leaves them, and returns them.
// It calls modify again if another request changes the profile first.
func (s *Service) UpdatePreferences(ctx context.Context, id ID, modify func(*Preferences) error) (preferences Preferences, err error) {
	err = s.updateProfile(ctx, id, func(stored *store.Profile) (err error) {
		preferences, err = decodePreferences(stored.Preferences)
		if err != nil {
			return err
		}
		if err := modify(&preferences); err != nil {
			return err
		}
		if err := preferences.validateAndNormalize(); err != nil {
			return err
		}
		stored.Preferences, err = json.Marshal(preferences)
		return err
	})
	return preferences, err
}

// ReplaceFields replaces each top-level field of p that the JSON object patch has, and keeps the others.
func (p *Preferences) ReplaceFields(patch []byte) error {
	current, err := json.Marshal(p)
	if err != nil {
		return err
	}
	var fields, patchFields map[string]json.RawMessage
	if err := json.Unmarshal(current, &fields); err != nil {
		return err
	}
	if err := json.Unmarshal(patch, &patchFields); err != nil {
		return apierror.Invalid.Errorf("Preferences must be a JSON object.")
	}
	maps.Copy(fields, patchFields)
	merged, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	*p = Preferences{}
	return json.Unmarshal(merged, p)
}
