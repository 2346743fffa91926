package store

import (
	"context"
	"time"

	"arrakis/internal/store/sqldb"
)

// A ProfileTaskKind selects what a ProfileTask does.
type ProfileTaskKind string

// The kinds of ProfileTask.
const (
	MergeGuestTask    ProfileTaskKind = "merge"    // move the seats of Device to the profile
	SignOutDeviceTask ProfileTaskKind = "sign-out" // remove Device from the tables of the profile
	DeleteProfileTask ProfileTaskKind = "delete"   // anonymize the tables of the profile
)

// A ProfileTask is idempotent work on tables. It is stored atomically with the change to a profile that requires it.
type ProfileTask struct {
	ID        string
	Kind      ProfileTaskKind
	ProfileID ProfileID
	Device    TokenHash
}

func newProfileTask(kind ProfileTaskKind, id ProfileID, device TokenHash) ProfileTask {
	return ProfileTask{ID: NewToken(), Kind: kind, ProfileID: id, Device: device}
}

func (t ProfileTask) buildInsertStatement(now time.Time) sqldb.Statement {
	return sqldb.NewStatement(nil, `INSERT INTO profile_tasks (id, kind, profile, device, created) VALUES ($1, $2, $3, $4, $5)`,
		t.ID, string(t.Kind), string(t.ProfileID), string(t.Device), now.UnixMicro())
}

// ListTasks returns the tasks that were created at least minAge ago, oldest first.
func (p Profiles) ListTasks(ctx context.Context, minAge time.Duration) ([]ProfileTask, error) {
	return sqldb.QueryAll(ctx, p.store.db, func(t *ProfileTask) []any { return []any{&t.ID, &t.Kind, &t.ProfileID, &t.Device} },
		`SELECT id, kind, profile, device FROM profile_tasks WHERE created <= $1 ORDER BY created, id`, p.store.Now().Add(-minAge).UnixMicro())
}

// DeleteTask removes a task that is complete.
func (p Profiles) DeleteTask(ctx context.Context, taskID string) error {
	return p.store.execWrite(ctx, nil, `DELETE FROM profile_tasks WHERE id = $1`, taskID)
}
