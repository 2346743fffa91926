package league

import (
	"database/sql"
	"encoding/json"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"arrakis/dune/enum"
	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
)

func TestInvitationIsHashedAndRevocable(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 0)
	if strings.Contains(string(f.load().row.State), f.secret) {
		t.Error("the invitation's secret is stored")
	}
	f.profileIDs[2] = f.createProfile("Late")
	f.execute(RevokeInvitation{})
	for _, secret := range []string{f.secret, ""} {
		f.assertError(f.sendAs(2, JoinLeague{Secret: secret}), "current invitation")
	}
}

func TestClaimTakesEffectOnlyWhenApproved(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 1)
	const entryID, strangerID = 3, 99
	f.importRoster("Chani")
	gameID := f.makeRound(MakeRound{}).Tables[0].GameID
	f.profileIDs[strangerID], f.profileIDs[entryID] = f.createProfile("Chani"), f.createProfile("Chani")
	f.assertError(f.sendAs(strangerID, JoinLeague{Secret: f.secret}), "called Chani already")
	f.assertError(f.sendAs(strangerID, JoinLeague{Secret: f.secret, MemberID: organiserID}), "joined already")
	for _, id := range []MemberID{strangerID, entryID} {
		f.requireNoError(f.sendAs(id, JoinLeague{Secret: f.secret, MemberID: entryID}))
		if _, err := f.GetView(t.Context(), f.newQuery(id), 0); !errors.Is(err, errNoSuchLeague) || f.hasSeat(id, gameID) {
			t.Errorf("claimant %d has access before approval; error is %v", id, err)
		}
	}
	invitation, err := f.GetInvitation(t.Context(), f.newQuery(entryID), f.secret)
	f.requireNoError(err)
	claims := f.getView(organiserID).Claims
	if len(claims) != 2 || claims[1].Code != invitation.ClaimCode || f.getView(2).Claims != nil {
		t.Fatalf("claims are %+v, and the claimant's code is %q", claims, invitation.ClaimCode)
	}
	f.execute(AnswerClaims{[]string{claims[1].ID}, true})
	if !f.hasSeat(entryID, gameID) || f.hasSeat(strangerID, gameID) || len(f.load().Claims) > 0 {
		t.Error("the approved claimant alone should have the seat")
	}
}

func TestRosterSkipsDuplicatesAndOurExportImportsAgain(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 0)
	report := f.importRoster("=Chani\n007\n IRULAN\n=chani\nZoë")
	if !slices.Equal(report.AddedNames, []string{"=Chani", "007", "Zoë"}) || !slices.Equal(report.DuplicateNames, []string{"IRULAN", "=chani"}) {
		t.Errorf("report is %+v", report)
	}
	_, err := f.ImportRoster(t.Context(), f.newRequest(organiserID), []byte("Paul\n"+strings.Repeat("x", 33)), false)
	f.assertError(err, "Line 2")
	file, err := f.ExportStandings(t.Context(), f.newQuery(organiserID), ';')
	f.requireNoError(err)
	if actual := newSQLiteFixture(t, 0).importRoster(string(file)).AddedNames; !slices.Equal(actual, report.AddedNames) {
		t.Errorf("the export imports as %q", actual)
	}
}

func TestLeagueKeepsAnOrganiser(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 1)
	f.importRoster("Chani")
	f.assertError(f.sendAs(organiserID, UpdateMember{MemberID: organiserID, Status: Former}), "needs an organiser")
	f.assertError(f.sendAs(organiserID, UpdateMember{MemberID: organiserID, IsOrganiser: new(false)}), "needs an organiser")
	f.assertError(f.sendAs(organiserID, UpdateMember{MemberID: 3, IsOrganiser: new(true)}), "with a profile")
	f.assertError(f.sendAs(2, UpdateMember{MemberID: 2, IsOrganiser: new(true)}), "Only an organiser")
	f.requireNoError(f.deleteProfile(t.Context(), f.profileIDs[organiserID]))
	if organisers := f.load().listOrganisers(); len(organisers) != 1 || organisers[0].ID != 2 {
		t.Errorf("organisers are %+v, expected member 2", organisers)
	}
	f.requireNoError(f.deleteProfile(t.Context(), f.profileIDs[2]))
	if ids, err := f.store.Leagues().ListIDs(t.Context()); err != nil || len(ids) > 0 {
		t.Errorf("leagues are %v, error is %v; expected none once no profile is left", ids, err)
	}
}

func TestDeletedProfileLeavesItsPointsButNotItsName(t *testing.T) {
	t.Parallel()
	f := newSQLiteFixture(t, 2)
	paired := f.makeRound(MakeRound{}).Tables[0]
	ids := listMemberIDs(paired)
	f.execute(EnterResult{RoundNumber: 1, Result: newResult(SoloWin, 1, ids...)})
	f.requireNoError(f.sendToTable(organiserID, paired.GameID, table.StartGame{}))
	f.requireNoError(f.sendToTable(organiserID, paired.GameID, table.JudgeGame{Winners: enum.SetOf(paired.Pairing[0].Faction), Reason: "Time"}))
	profileID, name := f.profileIDs[ids[0]], f.load().getMemberName(ids[0])
	export, err := f.exportProfile(t.Context(), profileID)
	f.requireNoError(err)
	if text, err := json.Marshal(export); err != nil || !strings.Contains(string(text), `"points":9`) || !strings.Contains(string(text), name) {
		t.Errorf("export is %s, error is %v", text, err)
	}
	f.requireNoError(f.profiles.Delete(t.Context(), profileID, name))
	row := f.load().row
	if stored := string(row.State) + string(row.SeasonState); strings.Contains(stored, name) || strings.Contains(stored, string(profileID)) || f.getPoints()[ids[0]] != 9 {
		t.Errorf("points are %v, and the league stores %s", f.getPoints(), stored)
	}
}

func TestBackupRestoresALeagueAndVerifyFindsDamage(t *testing.T) {
	t.Parallel()
	source := storetest.NewPostgresURL(t)
	f := newFixture(t, source, 4)
	f.storeResult(f.makeRound(MakeRound{}).Tables[0], "solo", 1, nil)
	backupPath := filepath.Join(t.TempDir(), "backup.db")
	_, err := store.Backup(t.Context(), source, backupPath)
	f.requireNoError(err)
	for _, damage := range []string{`UPDATE leagues SET state = substr(state, 2)`, `DELETE FROM league_seasons`, `UPDATE league_profiles SET is_member = FALSE`} {
		path := storetest.NewSQLitePath(t)
		restored := newService(t, path)
		f.requireNoError(restored.store.RestoreBackup(t.Context(), backupPath))
		view, err := restored.GetView(t.Context(), f.newQuery(2), 0)
		if err := errors.Join(err, Verify(t.Context(), restored.store, f.leagueID)); err != nil || !reflect.DeepEqual(view, f.getView(2)) {
			t.Fatalf("restored view is %+v, error is %v", view, err)
		}
		db, err := sql.Open("sqlite", path)
		f.requireNoError(err)
		_, err = db.ExecContext(t.Context(), damage)
		f.requireNoError(errors.Join(err, db.Close()))
		if err := Verify(t.Context(), restored.store, f.leagueID); !errors.Is(err, store.ErrCorrupt) {
			t.Errorf("after %s, error is %v", damage, err)
		}
	}
}
