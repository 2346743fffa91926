package corpus_test

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"modernc.org/sqlite"

	"arrakis/internal/profile"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
	"arrakis/internal/tableview"
)

// accessBackup is a backup that release 1.0 wrote of one game. Its seats have the cookies of host and phone, of second,
// and of third. accessSecrets holds the other secrets that the release gave out.
const (
	accessBackup  = "testdata/1.0/access.db.gz"
	accessSecrets = "testdata/1.0/access.json"

	// The environment of a process that crashes in a migration.
	crashSourceVariable, crashVersionVariable = "CRASH_SOURCE", "CRASH_VERSION"
	crashExitCode                             = 42
)

var migrationFiles = os.DirFS("../store/migrations")

func TestMain(m *testing.M) { storetest.Main(m) }

func newSchema(migrations fs.FS, version int) sqldb.Schema {
	return sqldb.Schema{Migrations: migrations, Version: int64(version), MainTable: "games", PostgresSetupSQL: `SELECT 1`}
}

// createFirstReleaseDatabase gives source the schema of release 1.0 and the rows of accessBackup.
func createFirstReleaseDatabase(t *testing.T, source string) {
	if !sqldb.IsPostgres(source) {
		requireNoError(t, os.WriteFile(source, readGzipFile(t, accessBackup), 0o600))
		return
	}
	schema := newSchema(migrationFiles, 1)
	db := must(sqldb.Open(t.Context(), source, schema, sqldb.Callbacks{}))(t)
	requireNoError(t, sqldb.RunWithBackupCopier(t.Context(), copyDatabase(t, accessBackup), schema, func(copyBackup sqldb.TxFunc) error {
		return db.WriteWithoutTimeout(t.Context(), copyBackup)
	}))
	requireNoError(t, db.Close())
}

func TestFirstReleaseBackupKeepsEveryCredential(t *testing.T) {
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		s := storetest.OpenAt(t, source)
		requireNoError(t, s.RestoreBackup(t.Context(), copyDatabase(t, accessBackup)))
		assertCredentialsWork(t, s)
	})
}

func TestFirstReleaseDatabaseSurvivesACrashInEachMigration(t *testing.T) {
	storetest.RunOnEachDatabase(t, func(t *testing.T, source string) {
		createFirstReleaseDatabase(t, source)
		for version := 2; version <= len(must(fs.Glob(migrationFiles, "*.sql"))(t)); version++ {
			process := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestCrashingProcess$")
			process.Env = append(os.Environ(), crashSourceVariable+"="+source, crashVersionVariable+"="+strconv.Itoa(version))
			if output, _ := process.CombinedOutput(); process.ProcessState.ExitCode() != crashExitCode {
				t.Fatalf("migration %d did not reach its crash: %s", version, output)
			}
			// This fails if the stored version exceeds version-1. The next process fails if a part of the migration remains.
			requireNoError(t, sqldb.CheckExists(t.Context(), source, newSchema(migrationFiles, version-1)))
		}
		s := storetest.OpenAt(t, source)
		requireNoError(t, s.CheckIntegrity(t.Context()))
		assertCredentialsWork(t, s)
	})
}

// TestCrashingProcess is the child process of the test above. After the last statement of one migration, and before
// its commit, it exits or, on PostgreSQL, terminates its own session.
func TestCrashingProcess(t *testing.T) {
	source := os.Getenv(crashSourceVariable)
	if source == "" {
		t.Skip("it runs only as a child process")
	}
	sqlite.MustRegisterScalarFunction("exit_process", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
		os.Exit(crashExitCode)
		return nil, nil
	})
	crashSQL := `SELECT exit_process();`
	if sqldb.IsPostgres(source) {
		crashSQL = `SELECT pg_terminate_backend(pg_backend_pid());`
	}
	version := must(strconv.Atoi(os.Getenv(crashVersionVariable)))(t)
	migrations := fstest.MapFS{}
	for i, name := range must(fs.Glob(migrationFiles, "*.sql"))(t) {
		migrations[name] = &fstest.MapFile{Data: must(fs.ReadFile(migrationFiles, name))(t)}
		if i+1 == version {
			migrations[name].Data = fmt.Appendln(migrations[name].Data, "\n"+crashSQL)
		}
	}
	_, err := sqldb.Open(t.Context(), source, newSchema(migrations, version), sqldb.Callbacks{})
	const adminShutdownCode = "57P01"
	if err != nil && strings.Contains(err.Error(), adminShutdownCode) {
		os.Exit(crashExitCode)
	}
	t.Fatalf("actual error %v, expected a crash", err)
}

// apiClient calls a server's handler.
type apiClient struct {
	t       *testing.T
	handler http.Handler
}

func formatCookieHeader(device string) http.Header {
	return http.Header{"Cookie": {"arrakis=" + device + strings.Repeat("0", 26)}}
}

// sendRequest posts body, or sends a GET if it is empty, and returns the body of the response, which must be a success.
func (c apiClient) sendRequest(header http.Header, path, body string) []byte {
	c.t.Helper()
	request := httptest.NewRequestWithContext(c.t.Context(), http.MethodGet, path, strings.NewReader(body))
	request.Header = header
	if body != "" {
		request.Method = http.MethodPost
	}
	response := httptest.NewRecorder()
	c.handler.ServeHTTP(response, request)
	if response.Code >= http.StatusMultipleChoices {
		c.t.Fatalf("%s: response %d %s", path, response.Code, response.Body)
	}
	return response.Body.Bytes()
}

func assertCredentialsWork(t *testing.T, s *store.Store) {
	var secrets struct{ Table, Code, Recovery, Token, Handover string }
	requireNoError(t, json.Unmarshal(must(os.ReadFile(accessSecrets))(t), &secrets))
	tables, tablePath := newHub(s), "/api/tables/"+secrets.Table
	client := apiClient{t, server.New(tables, server.Config{Profiles: profile.New(s, tables)})}
	assertSeat := func(header http.Header, expected int) {
		t.Helper()
		var update struct{ Table tableview.Table }
		requireNoError(t, json.Unmarshal(client.sendRequest(header, tablePath, ""), &update))
		isListed := strings.Contains(string(client.sendRequest(header, "/api/tables", "")), secrets.Table)
		if you := update.Table.You; you == nil || you.SeatIndex != expected || !isListed {
			t.Errorf("%v has seat %+v (listed: %t), expected seat %d", header, you, isListed, expected)
		}
	}
	tokenHeader := http.Header{"Authorization": {"Bearer " + secrets.Token}}
	for device, seatIndex := range map[string]int{"host": 0, "phone": 0, "second": 1, "third": 2} {
		assertSeat(formatCookieHeader(device), seatIndex)
	}
	assertSeat(tokenHeader, 1)
	client.sendRequest(formatCookieHeader("tablet"), "/api/codes/"+secrets.Code, "")

	// A seat that joins a profile keeps its other devices, its token and its links.
	for _, device := range []string{"host", "second", "third"} {
		client.sendRequest(formatCookieHeader(device), "/api/profile", `{"name":"Upgraded"}`)
	}
	client.sendRequest(formatCookieHeader("tablet"), tablePath+"/claim", fmt.Sprintf(`{"secret":%q}`, secrets.Recovery))
	client.sendRequest(formatCookieHeader("newcomer"), tablePath+"/claim", fmt.Sprintf(`{"secret":%q,"name":"New"}`, secrets.Handover))
	for device, seatIndex := range map[string]int{"host": 0, "phone": 0, "tablet": 0, "second": 1, "newcomer": 2} {
		assertSeat(formatCookieHeader(device), seatIndex)
	}
	assertSeat(tokenHeader, 1)
}
