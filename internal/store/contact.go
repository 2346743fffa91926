package store

import (
	"context"
	"errors"
	"time"

	"arrakis/internal/store/sqldb"
)

// ErrQuotaUsed means that a MailQuota has reached its limit for the day.
var ErrQuotaUsed = errors.New("the quota is used up")

// Contacts holds the queries on when and where profiles are notified.
type Contacts struct{ store *Store }

// Contacts returns the queries for contacts.
func (s *Store) Contacts() Contacts { return Contacts{s} }

// A ContactRow is the stored settings of one profile.
type ContactRow struct {
	Version  int64  // 0 if none is stored
	Document []byte // opaque JSON
}

// Load returns an empty object if the profile id has stored nothing, or does not exist.
func (c Contacts) Load(ctx context.Context, id ProfileID) (ContactRow, error) {
	row, err := sqldb.QueryOne(ctx, c.store.db, func(r *ContactRow) []any { return []any{&r.Version, &r.Document} },
		`SELECT version, document FROM profile_contacts WHERE profile = $1`, sanitizeText(string(id)))
	if errors.Is(err, ErrNotFound) {
		return ContactRow{Document: []byte("{}")}, nil
	}
	return row, err
}

// Save stores row.Document. It fails with ErrConflict unless row.Version is the stored one.
func (c Contacts) Save(ctx context.Context, id ProfileID, row ContactRow) error {
	return c.store.execWrite(ctx, ErrConflict, `INSERT INTO profile_contacts (profile, version, document) VALUES ($1, $2, $3)
		ON CONFLICT (profile) DO UPDATE SET version = excluded.version, document = excluded.document
		WHERE profile_contacts.version + 1 = excluded.version`, string(id), row.Version+1, row.Document)
}

// ListPushSubscriptions returns the subscriptions of the devices of the profile id.
func (c Contacts) ListPushSubscriptions(ctx context.Context, id ProfileID) ([][]byte, error) {
	return sqldb.QueryAll(ctx, c.store.db, sqldb.ScanScalar[[]byte],
		`SELECT subscription FROM profile_push JOIN profile_devices ON token = device WHERE profile = $1 ORDER BY device`, sanitizeText(string(id)))
}

// SetPushSubscription replaces the subscription of device, or removes it if subscription is nil.
func (c Contacts) SetPushSubscription(ctx context.Context, device TokenHash, subscription []byte) error {
	if subscription == nil {
		return c.store.execWrite(ctx, nil, `DELETE FROM profile_push WHERE device = $1`, string(device))
	}
	return c.store.execWrite(ctx, nil, `INSERT INTO profile_push (device, subscription) VALUES ($1, $2)
		ON CONFLICT (device) DO UPDATE SET subscription = excluded.subscription`, string(device), subscription)
}

// DeletePushSubscription removes the subscription of device, unless another has replaced subscription.
func (c Contacts) DeletePushSubscription(ctx context.Context, device TokenHash, subscription []byte) error {
	return c.store.execWrite(ctx, nil, `DELETE FROM profile_push WHERE device = $1 AND subscription = $2`, string(device), subscription)
}

// A MailQuota limits the mails of one UTC day that concern Subject.
type MailQuota struct {
	Subject    string // only its hash is stored
	DailyLimit int
}

// ChargeMailQuotas counts one mail against all of quotas, or against none if it fails with ErrQuotaUsed.
func (c Contacts) ChargeMailQuotas(ctx context.Context, quotas ...MailQuota) error {
	day := c.store.Now().Unix() / int64(24*time.Hour/time.Second)
	statements := []sqldb.Statement{sqldb.NewStatement(nil, `DELETE FROM mail_quotas WHERE day < $1`, day)}
	for _, quota := range quotas {
		statements = append(statements, sqldb.NewStatement(ErrQuotaUsed, `INSERT INTO mail_quotas (subject, day, used) VALUES ($1, $2, 1)
			ON CONFLICT (subject, day) DO UPDATE SET used = mail_quotas.used + 1 WHERE mail_quotas.used < $3`,
			string(HashToken(quota.Subject)), day, quota.DailyLimit))
	}
	return c.store.db.WriteBatch(ctx, statements)
}
