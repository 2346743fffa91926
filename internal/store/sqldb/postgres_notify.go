package sqldb

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// clockSyncInterval is how often a node measures its clock offset, which also tests its LISTEN connection.
	clockSyncInterval     = 15 * time.Second
	notificationQueueSize = 4096
	reconnectDelay        = 250 * time.Millisecond
	// maxNotificationsPerPayload keeps a payload under PostgreSQL's 8,000 bytes.
	maxNotificationsPerPayload = 48
	// minNotifyInterval makes the commits of a busy node share a NOTIFY, which is a transaction on every listener too.
	minNotifyInterval = 5 * time.Millisecond
)

// notifyPayload is the JSON payload of a NOTIFY.
type notifyPayload struct {
	SenderID      string         `json:"Node"`
	Notifications []Notification `json:"Heads"`
}

func (db *postgresDB) Now() time.Time { return time.Now().Add(time.Duration(db.clockOffset.Load())) }

func (db *postgresDB) updateClockOffset(ctx context.Context, conn *pgx.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	var serverTime time.Time
	sentAt := time.Now()
	if err := conn.QueryRow(ctx, `SELECT clock_timestamp()`).Scan(&serverTime); err != nil {
		return err
	}
	db.clockOffset.Store(int64(serverTime.Sub(sentAt) - time.Since(sentAt)/2))
	return nil
}

// Broadcast queues notification. A NOTIFY inside each transaction would serialize all commits in the cluster.
func (db *postgresDB) Broadcast(notification Notification) {
	select {
	case db.notificationQueue <- notification:
	default: // the queue is full; receivers resynchronize periodically
	}
}

func (db *postgresDB) sendNotifications(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case first := <-db.notificationQueue:
			notifications := []Notification{first}
			for len(notifications) < maxNotificationsPerPayload && len(db.notificationQueue) > 0 {
				notifications = append(notifications, <-db.notificationQueue)
			}
			payload, _ := json.Marshal(notifyPayload{db.nodeID, notifications}) // strings and numbers always marshal
			const notifySQL = `SELECT set_config('synchronous_commit', 'off', true), pg_notify('arrakis', $1)`
			sendCtx, cancel := context.WithTimeout(ctx, writeTimeout)
			if _, err := db.ExecContext(sendCtx, notifySQL, string(payload)); err != nil {
				slog.DebugContext(ctx, "could not notify other nodes", "error", err)
			}
			cancel()
			if len(db.notificationQueue) < maxNotificationsPerPayload {
				time.Sleep(minNotifyInterval)
			}
		}
	}
}

func (db *postgresDB) openListenerConn(ctx context.Context) (*pgx.Conn, error) {
	config := db.config.Copy()
	config.RuntimeParams["application_name"] = "arrakis listener"
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	err = db.updateClockOffset(ctx, conn)
	if err == nil {
		_, err = conn.Exec(ctx, `LISTEN arrakis`)
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

func (db *postgresDB) receiveNotifications(ctx context.Context, conn *pgx.Conn, onNotification func(Notification)) {
	for {
		err := db.receiveUntilError(ctx, conn, onNotification)
		_ = conn.Close(ctx) // the connection is already broken, or ctx is done
		if ctx.Err() == nil {
			slog.WarnContext(ctx, "lost the connection for notifications; reconnecting", "error", err)
		}
		for err != nil {
			select {
			case <-ctx.Done():
				return
			case <-time.After(reconnectDelay):
				conn, err = db.openListenerConn(ctx)
			}
		}
		onNotification(Notification{})
	}
}

// receiveUntilError calls onNotification for other nodes' notifications until conn fails.
func (db *postgresDB) receiveUntilError(ctx context.Context, conn *pgx.Conn, onNotification func(Notification)) error {
	for {
		waitCtx, cancel := context.WithTimeout(ctx, clockSyncInterval)
		received, err := conn.WaitForNotification(waitCtx)
		for err == nil {
			var payload notifyPayload
			if json.Unmarshal([]byte(received.Payload), &payload) == nil && payload.SenderID != db.nodeID {
				for _, notification := range payload.Notifications {
					onNotification(notification)
				}
			}
			received, err = conn.WaitForNotification(waitCtx)
		}
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		if err := db.updateClockOffset(ctx, conn); err != nil {
			return err
		}
	}
}
