package store

import (
	"context"
	"time"

	"arrakis/internal/store/sqldb"
)

// A Passkey is a WebAuthn credential of a profile.
type Passkey struct {
	ID         string
	Device     TokenHash // that added it
	Label      string
	Credential []byte // opaque JSON; it holds the public key only
	Created    time.Time
}

// AddPasskey adds passkey to the profile of its Device. It fails with ErrConflict if its ID is in use or Device is signed out.
func (p Profiles) AddPasskey(ctx context.Context, passkey Passkey) error {
	return p.store.execWrite(ctx, ErrConflict, `INSERT INTO profile_passkeys (id, profile, device, label, credential, created)
		SELECT $1, profile, token, $3, $4, $5 FROM profile_devices WHERE token = $2 ON CONFLICT DO NOTHING`,
		passkey.ID, string(passkey.Device), sanitizeText(passkey.Label), passkey.Credential, p.store.Now().UnixMicro())
}

// ListPasskeys returns the passkeys of the profile id, oldest first.
func (p Profiles) ListPasskeys(ctx context.Context, id ProfileID) ([]Passkey, error) {
	return sqldb.QueryAll(ctx, p.store.db, func(k *Passkey) []any {
		return []any{&k.ID, &k.Device, &k.Label, &k.Credential, unixMicroScanner{&k.Created}}
	}, `SELECT id, device, label, credential, created FROM profile_passkeys WHERE profile = $1 ORDER BY created, id`, sanitizeText(string(id)))
}

// SetPasskeyCredential replaces the Credential of the passkey passkeyID, or fails with ErrNotFound.
func (p Profiles) SetPasskeyCredential(ctx context.Context, passkeyID string, credential []byte) error {
	return p.store.execWrite(ctx, ErrNotFound, `UPDATE profile_passkeys SET credential = $2 WHERE id = $1`, passkeyID, credential)
}

// DeletePasskey removes the passkey passkeyID of the profile id, or fails with ErrNotFound.
func (p Profiles) DeletePasskey(ctx context.Context, id ProfileID, passkeyID string) error {
	return p.store.execWrite(ctx, ErrNotFound, `DELETE FROM profile_passkeys WHERE profile = $1 AND id = $2`, string(id), sanitizeText(passkeyID))
}
