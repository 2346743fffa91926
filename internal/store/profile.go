package store

import (
	"context"
	"slices"
	"strings"
	"time"

	"arrakis/internal/store/sqldb"
)

// A ProfileID is the public identifier of a profile. The empty ID means a guest.
type ProfileID string

// profileCredentialPrefix contains a character that no result of HashToken has.
const profileCredentialPrefix = "profile:"

// Credential returns the credential that all devices of the profile have at tables, or "" for a guest.
func (id ProfileID) Credential() TokenHash {
	if id == "" {
		return ""
	}
	return TokenHash(profileCredentialPrefix + id)
}

// NameIndexKey returns the Member.TokenHash of every table at which the profile has had a name. It is no credential.
func (id ProfileID) NameIndexKey() TokenHash { return TokenHash("named:" + id) }

// ProfileID is the inverse of [ProfileID.Credential]. It returns "" for the hash of a cookie or an API token.
func (h TokenHash) ProfileID() ProfileID {
	id, isProfile := strings.CutPrefix(string(h), profileCredentialPrefix)
	if !isProfile {
		return ""
	}
	return ProfileID(id)
}

// A Profile is a row of the profiles table.
type Profile struct {
	ID          ProfileID
	Name        string
	Preferences []byte // opaque JSON
	Version     int64  // incremented by each Update
	Created     time.Time
}

const profileColumns = `id, name, preferences, version, created`

func (p *Profile) scanTargets() []any {
	return []any{&p.ID, &p.Name, &p.Preferences, &p.Version, unixMicroScanner{&p.Created}}
}

// Profiles holds the queries on profiles, and on their devices, passkeys, tickets and tasks.
type Profiles struct{ store *Store }

// Profiles returns the queries for profiles.
func (s *Store) Profiles() Profiles { return Profiles{s} }

// Create stores profile with its first device, and returns the MergeGuestTask of that device.
// It fails with ErrConflict if the device is signed in already.
func (p Profiles) Create(ctx context.Context, profile Profile, recoveryHash TokenHash, device Device) (ProfileTask, error) {
	now := p.store.Now()
	task := newProfileTask(MergeGuestTask, profile.ID, device.TokenHash)
	return task, p.store.db.WriteBatch(ctx, []sqldb.Statement{
		sqldb.NewStatement(nil, `INSERT INTO profiles (id, name, recovery, recovery_device, preferences, version, created) VALUES ($1, $2, $3, $4, $5, 1, $6)`,
			string(profile.ID), sanitizeText(profile.Name), string(recoveryHash), string(device.TokenHash), profile.Preferences, now.UnixMicro()),
		device.buildInsertStatement(now),
		task.buildInsertStatement(now),
	})
}

// Load returns the profile id, or ErrNotFound.
func (p Profiles) Load(ctx context.Context, id ProfileID) (Profile, error) {
	return sqldb.QueryOne(ctx, p.store.db, (*Profile).scanTargets, `SELECT `+profileColumns+` FROM profiles WHERE id = $1`, sanitizeText(string(id)))
}

// ListIDs returns the ID of every profile.
func (p Profiles) ListIDs(ctx context.Context) ([]ProfileID, error) {
	return sqldb.QueryAll(ctx, p.store.db, sqldb.ScanScalar[ProfileID], `SELECT id FROM profiles ORDER BY id`)
}

// Update stores the name and preferences of profile. It fails with ErrConflict unless profile.Version is the stored one.
func (p Profiles) Update(ctx context.Context, profile Profile) error {
	return p.store.execWrite(ctx, ErrConflict, `UPDATE profiles SET name = $2, preferences = $3, version = version + 1 WHERE id = $1 AND version = $4`,
		string(profile.ID), sanitizeText(profile.Name), profile.Preferences, profile.Version)
}

// SetRecoveryHash replaces the recovery code of the profile of device. It fails with ErrNotFound if device is signed out.
func (p Profiles) SetRecoveryHash(ctx context.Context, device, hash TokenHash) error {
	return p.store.execWrite(ctx, ErrNotFound, `UPDATE profiles SET recovery = $2, recovery_device = $1
		WHERE id = (SELECT profile FROM profile_devices WHERE token = $1)`, string(device), string(hash))
}

// FindByRecoveryHash returns the profile whose recovery code has hash, or ErrNotFound.
func (p Profiles) FindByRecoveryHash(ctx context.Context, hash TokenHash) (ProfileID, error) {
	return sqldb.QueryOne(ctx, p.store.db, sqldb.ScanScalar[ProfileID], `SELECT id FROM profiles WHERE recovery = $1`, string(hash))
}

// Delete removes the profile id with every row that references it, and returns its DeleteProfileTask.
func (p Profiles) Delete(ctx context.Context, id ProfileID) (ProfileTask, error) {
	task := newProfileTask(DeleteProfileTask, id, "")
	return task, p.store.db.WriteBatch(ctx, []sqldb.Statement{
		sqldb.NewStatement(ErrNotFound, `DELETE FROM profiles WHERE id = $1`, string(id)),
		task.buildInsertStatement(p.store.Now()),
	})
}

// ReplaceChatBodies stores the Body of each of messages, which are in the chat of the game gameID.
func (p Profiles) ReplaceChatBodies(ctx context.Context, gameID string, messages []ChatMessage) error {
	const messagesPerTransaction = 256
	for chunk := range slices.Chunk(messages, messagesPerTransaction) {
		statements := make([]sqldb.Statement, len(chunk))
		for i, message := range chunk {
			statements[i] = sqldb.NewStatement(nil, `UPDATE chat SET body = $3 WHERE game = $1 AND seq = $2`, gameID, message.Seq, message.Body)
		}
		if err := p.store.db.WriteBatch(ctx, statements); err != nil {
			return err
		}
	}
	return nil
}
