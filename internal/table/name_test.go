package table_test

import (
	"testing"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

func TestOrdinaryNamesAreKeptAndDistinct(t *testing.T) {
	namesByKey := map[string]string{}
	for _, name := range []string{
		"Paul", "Paul Atreides", "Émile", "Emile", "O'Brien", "Дюна", "李", "Jean·Paul", "علي١", "علي٢", "می\u200cنا", "हिन्दी",
		"🐛", "Paul 🐛", "❤\ufe0f", "👩\u200d🚀", "👍🏽", "🇳🇿", "1\ufe0f\u20e3", "???",
	} {
		actual, err := table.NormalizePlayerName(name)
		if actual != name || err != nil {
			t.Errorf("%q became %q, %v", name, actual, err)
		}
		key := table.NormalizeNameForComparison(name)
		if other, exists := namesByKey[key]; exists {
			t.Errorf("%q has the same key as %q", name, other)
		}
		namesByKey[key] = name
	}
}

func TestBlankAndDuplicateNamesAreRejected(t *testing.T) {
	f := newFixture(t)
	settings := table.DefaultSettings()
	settings.Name = "\u3164"
	f.RequireNoError(f.Create("host", table.CreateTable{Name: "Émile Z\u3164", Settings: &settings}))
	f.AssertEqual("the table's name", f.GetTable().Settings.Name, "Émile Z's table")
	for _, blank := range []string{"\u3164", "\u2800 \uffa0", "\u200d", "\ufe0f", "\u00ad\u2060", "\u0301", "\U000e0041", "\u034f"} {
		f.AssertRejected(apierror.Invalid, "cannot be empty", f.TryExecute("guest", table.JoinTable{Name: blank}))
		settings.Name = blank
		f.AssertRejected(apierror.Invalid, "cannot be empty", f.TryExecute("host", table.ChangeSettings{Settings: settings}))
	}
	for _, duplicate := range []string{"Émile Z\u200d", "e\u0301mile  z", "Émi\u00adle\u3164Z", "Émile Ｚ", "Émile Z\ufe0f", "Émile Z\ue000"} {
		f.AssertRejected(apierror.Conflict, "already", f.TryExecute("guest", table.JoinTable{Name: duplicate}))
	}
	f.Execute("guest", table.JoinTable{Name: "Emile Z"})
}

func TestStoredBlankNameStillImports(t *testing.T) {
	stored := table.State{Settings: table.DefaultSettings(), Seats: []table.Seat{{Name: "\u3164"}}, Status: store.Lobby}
	stored.Settings.Name = "Test"
	if err := stored.ValidateAndNormalizeImported(); err != nil || stored.Seats[0].Name != "\u3164" {
		t.Errorf("the name became %q, %v", stored.Seats[0].Name, err)
	}
}
