package server_test

import (
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"arrakis/internal/hub"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/internal/store/sqldb"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

// openBackup returns a connection to a new backup of the fixture's database.
func (f *fixture) openBackup() *sql.DB {
	path := storetest.NewSQLitePath(f)
	_, err := store.Backup(f.Context(), f.source, path)
	f.requireNoError(err)
	db, err := sql.Open("sqlite", path)
	f.requireNoError(err)
	f.Cleanup(func() { f.requireNoError(db.Close()) })
	return db
}

// findColumnsContaining returns each table.column of the database in which some row contains text.
func (f *fixture) findColumnsContaining(text string) (matches []string) {
	db := f.openBackup()
	columns, err := sqldb.QueryAll(f.Context(), db, sqldb.ScanScalar[string],
		`SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`)
	f.requireNoError(err)
	for _, column := range columns {
		tableName, _, _ := strings.Cut(column, ".")
		rowCount, err := sqldb.QueryOne(f.Context(), db, sqldb.ScanScalar[int],
			fmt.Sprintf(`SELECT COUNT(*) FROM %s WHERE instr(CAST(%s AS BLOB), CAST($1 AS BLOB))`, tableName, column), text)
		f.requireNoError(err)
		if rowCount > 0 {
			matches = append(matches, column)
		}
	}
	return matches
}

func TestEveryTableThatRefersToProfilesJoinsExportAndDeletion(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		tables, err := sqldb.QueryAll(f.Context(), f.openBackup(), sqldb.ScanScalar[string], `SELECT DISTINCT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
			WHERE t.type = 'table' AND (t.name LIKE '%profile%' OR c.name LIKE '%profile%' OR t.sql LIKE '%REFERENCES profile%')`)
		f.requireNoError(err)
		covered := f.profiles.ListCoveredTables()
		slices.Sort(tables)
		slices.Sort(covered)
		if !slices.Equal(tables, covered) {
			f.Errorf("the tables %v refer to profiles, but the data sources cover %v", tables, covered)
		}
	})
}

func TestProfileSecretsAreNeitherStoredNorExported(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		code, link := f.createProfile("ann").RecoveryCode, f.createDeviceLink("ann").LinkSecret
		_, cookie, _ := strings.Cut(formatCookie("ann"), "=")
		export := f.sendRequest("ann", get, "/api/profile/export", nil).Body.String()
		for _, secret := range []string{strings.ReplaceAll(code, "-", ""), link, cookie} {
			hash := string(store.HashToken(secret))
			if columns := f.findColumnsContaining(secret); columns != nil || f.findColumnsContaining(hash) == nil {
				f.Errorf("%s is stored in %v, expected only its hash", secret, columns)
			}
			if strings.Contains(export, secret) || strings.Contains(export, hash) {
				f.Errorf("the export contains %s or its hash", secret)
			}
		}
	})
}

func TestProfileExportHasOwnDataAndNoSecretOfOthers(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		f.createProfile("guild")
		f.postCommand("guild", "chat", table.SendMessage{Text: "My own words"})
		f.postCommand("emperor", "chat", table.SendMessage{Text: "Not for the Guild", RecipientIndex: new(0)})
		response := f.sendRequest("guild", get, "/api/profile/export", nil)
		for _, expectedText := range []string{"My own words", f.loadRow().ID, `"current": true`, `"record"`, `"contact"`, `"leagues"`} {
			f.assertResponse(response, 200, expectedText)
		}
		if body := response.Body.String(); strings.Contains(body, "Not for the Guild") || strings.Contains(body, "baliset") {
			f.Errorf("the export has a secret of another seat: %s", body)
		}
	})
}

// deleteProfile deletes the profile of viewer, whose name is viewer.
func (f *fixture) deleteProfile(viewer string) {
	f.Helper()
	f.assertResponse(f.sendRequest(viewer, post, "/api/profile/delete", server.ProfileNameRequest{Name: strings.ToUpper(viewer)}), 204, "")
}

func TestDeletedProfileIsAnonymousInAFinishedGame(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		id := string(f.createProfile("Zyxwyn").Profile.ID)
		settings := table.DefaultSettings()
		settings.SeatCount, settings.LastTurn = 2, 1
		created := f.sendRequest("Zyxwyn", post, "/api/tables", table.CreateTable{Name: "Zyxwyn", Settings: &settings})
		f.tablePath = "/api/tables/" + decodeResponse[server.TableIDResponse](f, created).ID
		f.postCommand("ben", "join", table.JoinTable{Name: "Ben"})
		f.postCommand("ben", "ready", table.SetReady{Ready: true})
		f.postCommand("Zyxwyn", "start", nil)
		f.postCommand("Zyxwyn", "chat", table.SendMessage{Text: "Good luck"})
		for _, viewer := range []string{"Zyxwyn", "ben"} {
			f.postCommand(viewer, "autopilot", table.SetAutopilot{Level: "random"})
		}
		for f.loadRow().Status == store.Playing {
			f.advanceClock(10 * time.Second)
		}
		f.postCommand("ben", "rematch", nil)
		f.createProfile("ben")

		f.assertResponse(f.sendRequest("Zyxwyn", post, "/api/profile/delete", `{"name":"Ben"}`), 422, "give its name")
		f.deleteProfile("Zyxwyn")
		f.assertSeat("Zyxwyn", -1)
		file, err := gzip.NewReader(f.sendRequest("ben", get, f.tablePath+"/export", nil).Body)
		f.requireNoError(err)
		export, err := io.ReadAll(file)
		f.requireNoError(err)
		documents := map[string]string{"game file": string(export), "stored state": string(f.loadRow().TableState)}
		for _, path := range []string{f.tablePath + "?log=0&chat=0", "/api/tables/" + f.getTable("ben").RematchID + "?chat=0", "/api/tables", "/api/profile/export"} {
			documents[path] = f.sendRequest("ben", get, path, nil).Body.String()
		}
		for name, document := range documents {
			if strings.Contains(document, "Zyxwyn") || strings.Contains(document, id) || !strings.Contains(document, "Anonymous") {
				f.Errorf("%s is not anonymous: %.2000s", name, document)
			}
		}
		f.assertResponse(f.sendRequest("ben", get, f.tablePath+"?chat=0", nil), 200, "Anonymous switches to autopilot.")
		f.advanceClock(30 * time.Second) // until the task is deleted
		if columns := append(f.findColumnsContaining("Zyxwyn"), f.findColumnsContaining(id)...); columns != nil {
			f.Errorf("the name or the ID is still stored in %v", columns)
		}
	})
}

func TestDeletedProfileLeavesAGameThatOthersCanFinish(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		f.createProfile("guild")
		f.createProfile("heir")
		f.postCommand("heir", "claim", table.ClaimSeat{Secret: f.createSeatSecret("guild", "handover"), Name: "guild II"})
		f.postCommand("heir", "notepad", `{"text":"Private note"}`)
		token := f.createSeatSecret("heir", "token")

		f.deleteProfile("guild")
		f.assertResponse(f.sendRequest("", get, f.tablePath+"?chat=0", nil), 200, "guild II takes over from Anonymous.")
		f.assertSeat("heir", 2)

		f.deleteProfile("heir")
		f.assertResponse(f.sendRequest("", post, f.tablePath+"/autopilot", `{}`, "Authorization", "Bearer "+token), 403, "no seat")
		if seat := f.getTable("").Seats[2]; seat.BotLevel == "" || !seat.IsOpenToNewPlayer || !strings.HasPrefix(seat.Name, "Anonymous") {
			f.Errorf("actual seat %+v, expected an anonymous one that a bot plays and a newcomer can take", seat)
		}
		if strings.Contains(string(f.loadRow().TableState), "Private note") {
			f.Error("the notepad is still stored")
		}
	})
}

func TestRematchGivesADeletedProfilesSeatToABot(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		f.requireNoError(f.hub.ExecuteOperation(f.Context(), f.loadRow().ID, table.CloseTable{}))
		f.createProfile("guild")
		f.deleteProfile("guild")
		f.tablePath = "/api/tables/" + decodeResponse[server.TableIDResponse](f, f.postCommand("emperor", "rematch", nil)).ID
		if seat := f.getTable("emperor").Seats[2]; seat.IsHuman {
			f.Errorf("actual seat %+v, expected a bot", seat)
		}
	})
}

func TestCommandInFlightDuringASignInLosesNoSeat(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.createProfile("ann")
		_, cookie, _ := strings.Cut(formatCookie("ann"), "=")
		tableID, err := f.hub.CreateTable(f.Context(), hub.Request{Credential: store.HashToken(cookie)}, table.CreateTable{Name: "Ann"})
		f.requireNoError(err)
		f.tablePath = "/api/tables/" + tableID
		f.advanceClock(30 * time.Second)
		f.assertSeat("ann", 0)
	})
}

func TestInterruptedTasksAreCompletedInTheBackground(t *testing.T) {
	runWithFixture(t, server.Limits{}, func(f *fixture) {
		f.startGame(slowClock, shipmentPosition)
		profiles, id := f.store.Profiles(), f.createProfile("laptop").Profile.ID
		_, cookie, _ := strings.Cut(formatCookie("guild"), "=")
		_, err := profiles.AddDevice(f.Context(), store.Device{TokenHash: store.HashToken(cookie), ID: "id", ProfileID: id}, "")
		f.requireNoError(err)
		f.assertSeat("laptop", -1)
		f.advanceClock(30 * time.Second)
		f.assertSeat("laptop", 2)

		_, err = profiles.Delete(f.Context(), id)
		f.requireNoError(err)
		f.advanceClock(30 * time.Second)
		tasks, err := profiles.ListTasks(f.Context(), 0)
		if name := f.getTable("").Seats[2].Name; name != "Anonymous" || len(tasks) > 0 || err != nil {
			f.Errorf("actual name %q and tasks %v (%v), expected Anonymous and none", name, tasks, err)
		}
	})
}

// probeProfileRoutes records what a sign-in preview and then an export tell harkonnen of its games.
func probeProfileRoutes(f *fixture, transcripts map[string]*transcript) {
	// The sign-in closes the guest's socket, with or without a last frame, so its transcript ends here.
	earlierEntries := transcripts["harkonnen"].String()
	transcripts["harkonnen"] = new(transcript)
	transcripts["harkonnen"].addEntry("earlier", []byte(earlierEntries))
	f.createProfile("laptop")
	preview := f.sendRequest("harkonnen", post, signInPreviewPath, f.createDeviceLink("laptop").Proof)
	f.signIn("harkonnen", "laptop")
	export := f.sendRequest("harkonnen", get, "/api/profile/export", nil)
	// The other fields hold random IDs.
	for _, response := range []*httptest.ResponseRecorder{preview, export} {
		f.assertResponse(response, 200, f.loadRow().ID)
		fields := decodeResponse[map[string]json.RawMessage](f, response)
		transcripts["harkonnen"].addEntry("profile", slices.Concat(fields["merged"], fields["blocking"], fields["games"]))
	}
}
