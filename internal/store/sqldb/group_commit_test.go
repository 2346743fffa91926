package sqldb_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
)

// errOther stands for any error but sqldb.ErrNoRowsAffected.
var errOther = errors.New("an error after which the outcome is unknown")

type groupCase struct {
	writes          [][]string
	expectedResults []error
	expectedRows    string
	isSQLiteOnly    bool
}

func TestEachWriteInAGroupGetsItsOwnResult(t *testing.T) {
	const (
		insertA          = `INSERT INTO parents VALUES ('a') ON CONFLICT DO NOTHING`
		insertB          = `INSERT INTO parents VALUES ('b')`
		insertC          = `INSERT INTO parents VALUES ('c')`
		insertOrphan     = `INSERT INTO children VALUES ('missing')`
		deleteNothing    = `DELETE FROM parents WHERE FALSE`
		deferForeignKeys = `PRAGMA defer_foreign_keys = ON`
		abort            = `ROLLBACK` // ends the transaction as a full disk does, so that the real rollback fails
	)
	errNoRows := sqldb.ErrNoRowsAffected
	for name, test := range map[string]groupCase{
		"no rows affected":               {[][]string{{insertA}, {insertB, deleteNothing}, {insertC}}, []error{nil, errNoRows, nil}, "a c", false},
		"constraint error":               {[][]string{{insertA}, {insertB, insertOrphan}, {insertC}}, []error{nil, errOther, nil}, "a c", false},
		"conflict with an earlier write": {[][]string{{insertA}, {insertA}}, []error{nil, errNoRows}, "a", false},
		"failed rollback":                {[][]string{{insertA}, {insertB, abort, deleteNothing}, {insertC}}, []error{nil, errNoRows, nil}, "a c", true},
		"conflict with a failed commit":  {[][]string{{deferForeignKeys, insertOrphan, insertA}, {insertA}}, []error{errOther, nil}, "a", true},
		"failed commit":                  {[][]string{{insertA}, {deferForeignKeys, insertOrphan}}, []error{errOther, errOther}, "", true},
		"panic":                          {[][]string{{insertA}, {"panic"}, {insertC}}, []error{errOther, errOther, errOther}, "", true},
	} {
		t.Run(name, func(t *testing.T) {
			if test.isSQLiteOnly {
				test.run(t, storetest.NewSQLitePath(t))
			} else {
				storetest.RunOnEachDatabase(t, test.run)
			}
		})
	}
}

func (c groupCase) run(t *testing.T, source string) {
	db := openDB(t, source)
	actualResults := sqldb.CommitAsGroup(db, c.writes)
	for i, result := range actualResults {
		if result != nil && !errors.Is(result, sqldb.ErrNoRowsAffected) {
			actualResults[i] = errOther
		}
	}
	if !slices.Equal(actualResults, c.expectedResults) {
		t.Errorf("actual results %v, expected %v", actualResults, c.expectedResults)
	}
	if err := sqldb.CommitAsGroup(db, [][]string{{`INSERT INTO children VALUES (NULL)`}})[0]; err != nil {
		t.Errorf("the next write failed: %v", err)
	}
	actualRows, err := sqldb.QueryAll(t.Context(), db, sqldb.ScanScalar[string], `SELECT name FROM parents ORDER BY name`)
	if err != nil || strings.Join(actualRows, " ") != c.expectedRows {
		t.Errorf("actual rows %q, %v; expected %q", actualRows, err, c.expectedRows)
	}
}
