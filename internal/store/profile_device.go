package store

import (
	"context"
	"strings"
	"time"

	"arrakis/internal/store/sqldb"
)

// SignOutIndexKey returns the Member.TokenHash of every table that the sign-out of the device h must change. It is no credential.
func (h TokenHash) SignOutIndexKey() TokenHash { return "device:" + h }

// A Device is a cookie or bearer token that is signed in to a profile.
type Device struct {
	TokenHash TokenHash
	ID        string
	ProfileID ProfileID
	Label     string
	PasskeyID string // empty unless a passkey signed it in
	Created   time.Time
	LastSeen  time.Time
}

const deviceColumns = `token, id, profile, label, passkey, created, seen`

func (d *Device) scanTargets() []any {
	return []any{&d.TokenHash, &d.ID, &d.ProfileID, &d.Label, &d.PasskeyID, unixMicroScanner{&d.Created}, unixMicroScanner{&d.LastSeen}}
}

func (d Device) buildInsertStatement(now time.Time) sqldb.Statement {
	return sqldb.NewStatement(ErrConflict, `INSERT INTO profile_devices (`+deviceColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $6) ON CONFLICT DO NOTHING`,
		string(d.TokenHash), d.ID, string(d.ProfileID), sanitizeText(d.Label), d.PasskeyID, now.UnixMicro())
}

// LoadDevices returns the device of each of tokens that is signed in.
func (p Profiles) LoadDevices(ctx context.Context, tokens []TokenHash) (map[TokenHash]Device, error) {
	found, err := queryByKeys(ctx, p.store.db, (*Device).scanTargets, `SELECT `+deviceColumns+` FROM profile_devices WHERE token IN`, tokens)
	return indexRows(found, func(device Device) TokenHash { return device.TokenHash }), err
}

// LoadDevice returns the device of token, or the zero Device if it is not signed in. Concurrent calls share one query.
func (p Profiles) LoadDevice(ctx context.Context, token TokenHash) (Device, error) {
	return p.store.deviceLoader.load(ctx, token, p.LoadDevices)
}

// ListDevices returns the devices of the profile id, oldest first.
func (p Profiles) ListDevices(ctx context.Context, id ProfileID) ([]Device, error) {
	return sqldb.QueryAll(ctx, p.store.db, (*Device).scanTargets, `SELECT `+deviceColumns+` FROM profile_devices WHERE profile = $1 ORDER BY created, id`, string(id))
}

// MarkDeviceSeen sets the LastSeen of the device of token to the current time.
func (p Profiles) MarkDeviceSeen(ctx context.Context, token TokenHash) error {
	return p.store.execWrite(ctx, nil, `UPDATE profile_devices SET seen = $2 WHERE token = $1`, string(token), p.store.Now().UnixMicro())
}

// AddDevice signs device in to its profile, and returns its MergeGuestTask. If link is not empty, it also consumes that
// DeviceLinkTicket. It fails with ErrNotFound if the link is gone, and with ErrConflict if the device is signed in already.
func (p Profiles) AddDevice(ctx context.Context, device Device, link TokenHash) (ProfileTask, error) {
	now := p.store.Now()
	task := newProfileTask(MergeGuestTask, device.ProfileID, device.TokenHash)
	var statements []sqldb.Statement
	if link != "" {
		statements = append(statements, sqldb.NewStatement(ErrNotFound, `DELETE FROM profile_tickets WHERE token = $1`, string(link)))
	}
	return task, p.store.db.WriteBatch(ctx, append(statements, device.buildInsertStatement(now), task.buildInsertStatement(now)))
}

// DeleteDevice signs device out, revokes its tickets, and returns its SignOutDeviceTask.
func (p Profiles) DeleteDevice(ctx context.Context, device Device) (ProfileTask, error) {
	return p.deleteDevice(ctx, device)
}

// RevokeDevice is DeleteDevice that also deletes the passkeys that device added or signed in with, and the sign-ins by
// passkey that await confirmation. If device made the recovery code, the code with recoveryHash, made by revoker, replaces it.
func (p Profiles) RevokeDevice(ctx context.Context, device Device, revoker, recoveryHash TokenHash) (ProfileTask, error) {
	id, token := string(device.ProfileID), string(device.TokenHash)
	return p.deleteDevice(ctx, device,
		sqldb.NewStatement(nil, `DELETE FROM profile_passkeys WHERE profile = $1 AND (device = $2 OR id = $3)`, id, token, device.PasskeyID),
		sqldb.NewStatement(nil, `DELETE FROM profile_tickets WHERE profile = $1 AND kind = $2 AND LENGTH(data) > 0`, id, string(DeviceLinkTicket)),
		sqldb.NewStatement(nil, `UPDATE profiles SET recovery = $3, recovery_device = $4 WHERE id = $1 AND recovery_device = $2`,
			id, token, string(recoveryHash), string(revoker)))
}

func (p Profiles) deleteDevice(ctx context.Context, device Device, furtherStatements ...sqldb.Statement) (ProfileTask, error) {
	task := newProfileTask(SignOutDeviceTask, device.ProfileID, device.TokenHash)
	return task, p.store.db.WriteBatch(ctx, append([]sqldb.Statement{
		sqldb.NewStatement(ErrNotFound, `DELETE FROM profile_devices WHERE id = $1`, device.ID),
		sqldb.NewStatement(nil, `DELETE FROM profile_tickets WHERE owner = $1`, string(device.TokenHash)),
		task.buildInsertStatement(p.store.Now()),
	}, furtherStatements...))
}

// deviceNotificationPrefix distinguishes the notifications about devices from those about games.
const deviceNotificationPrefix = "device:"

// PublishDeviceChange tells every node that the device of token has signed in or out.
func (p Profiles) PublishDeviceChange(token TokenHash) {
	p.store.publishGameVersion(GameVersion{ID: deviceNotificationPrefix + string(token), Version: 1})
}

// WatchDevices calls onChange for each PublishDeviceChange on any node, until ctx is done. Calls may be lost, so onChange
// also receives "" periodically, and should then check every device. onChange must not block.
func (p Profiles) WatchDevices(ctx context.Context, onChange func(TokenHash)) {
	p.store.Watch(ctx, func(notification GameVersion) {
		token, isDevice := strings.CutPrefix(notification.ID, deviceNotificationPrefix)
		if isDevice || notification.ID == "" {
			onChange(TokenHash(token))
		}
	})
}
