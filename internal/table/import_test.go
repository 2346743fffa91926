package table_test

import (
	"testing"

	"arrakis/internal/store"
	"arrakis/internal/table"
)

func TestAGameStartedWithoutAnAidsSettingIsImportedWithoutAids(t *testing.T) {
	for status, expected := range map[store.Status]string{store.Lobby: table.AidsForEveryone, store.Playing: table.AidsForNobody} {
		imported := table.State{Status: status, Settings: table.DefaultSettings()}
		imported.Settings.Name, imported.Settings.AidAudience = "Old table", ""
		if err := imported.ValidateAndNormalizeImported(); err != nil || imported.Settings.AidAudience != expected {
			t.Errorf("%s: aids = %q, error %v, expected %q", status, imported.Settings.AidAudience, err, expected)
		}
	}
}
