package sqldb_test

import (
	"testing"
	"testing/fstest"

	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

var testSchema = sqldb.Schema{
	Migrations: fstest.MapFS{"001_schema.sql": {Data: []byte(`-- +goose Up
		CREATE TABLE parents (name TEXT PRIMARY KEY);
		CREATE TABLE children (parent TEXT REFERENCES parents);`)}},
	Version:   1,
	MainTable: "parents",
}

func openDB(t *testing.T, source string) sqldb.DB {
	t.Helper()
	db, err := sqldb.Open(t.Context(), source, testSchema, sqldb.Callbacks{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	return db
}

func TestPostgresSessionOverridesUnsafeSettings(t *testing.T) {
	t.Setenv("PGOPTIONS", "-c synchronous_commit=off -c default_transaction_isolation=serializable")
	db := openDB(t, storetest.NewPostgresURL(t))
	for name, expected := range map[string]string{
		"synchronous_commit":                  "on",
		"default_transaction_isolation":       "read committed",
		"max_parallel_workers_per_gather":     "0",
		"idle_in_transaction_session_timeout": "15s",
	} {
		actual, err := sqldb.QueryOne(t.Context(), db, sqldb.ScanScalar[string], `SELECT current_setting($1)`, name)
		if err != nil || actual != expected {
			t.Errorf("%s: actual %q, %v; expected %q", name, actual, err, expected)
		}
	}
}
