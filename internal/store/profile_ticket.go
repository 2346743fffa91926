package store

import (
	"context"
	"time"

	"arrakis/internal/store/sqldb"
)

// A TicketKind is the purpose of a Ticket.
type TicketKind string

// The kinds of Ticket.
const (
	DeviceLinkTicket          TicketKind = "link"
	PasskeyRegistrationTicket TicketKind = "register"
	PasskeyLoginTicket        TicketKind = "login"
)

// A Ticket is a short-lived, single-use secret.
type Ticket struct {
	Kind      TicketKind
	Owner     TokenHash // the device that requested it
	TokenHash TokenHash
	ProfileID ProfileID // empty for a PasskeyLoginTicket
	Data      []byte    // a challenge's session, or the ID of the passkey that a DeviceLinkTicket was issued for
	ExpiresAt time.Time
}

const ticketColumns = `kind, owner, token, COALESCE(profile, ''), data, expires`

func (t *Ticket) scanTargets() []any {
	return []any{&t.Kind, &t.Owner, &t.TokenHash, &t.ProfileID, &t.Data, unixMicroScanner{&t.ExpiresAt}}
}

// PutTicket stores ticket in place of its owner's previous one of the same kind, and deletes all expired tickets.
func (p Profiles) PutTicket(ctx context.Context, ticket Ticket) error {
	return p.store.db.WriteBatch(ctx, []sqldb.Statement{
		sqldb.NewStatement(nil, `DELETE FROM profile_tickets WHERE expires <= $1`, p.store.Now().UnixMicro()),
		sqldb.NewStatement(nil, `INSERT INTO profile_tickets (kind, owner, token, profile, data, expires) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (kind, owner) DO UPDATE SET token = excluded.token, profile = excluded.profile, data = excluded.data, expires = excluded.expires`,
			string(ticket.Kind), string(ticket.Owner), string(ticket.TokenHash), nullIfZero(string(ticket.ProfileID)), ticket.Data, ticket.ExpiresAt.UnixMicro()),
	})
}

// FindTicket returns the unexpired ticket of kind that has the hash token, or ErrNotFound.
func (p Profiles) FindTicket(ctx context.Context, kind TicketKind, token TokenHash) (Ticket, error) {
	return sqldb.QueryOne(ctx, p.store.db, (*Ticket).scanTargets, `SELECT `+ticketColumns+` FROM profile_tickets WHERE kind = $1 AND token = $2 AND expires > $3`,
		string(kind), string(token), p.store.Now().UnixMicro())
}

// TakeTicket deletes and returns the unexpired ticket of kind that owner has, or fails with ErrNotFound.
func (p Profiles) TakeTicket(ctx context.Context, kind TicketKind, owner TokenHash) (ticket Ticket, err error) {
	err = p.store.db.Write(ctx, func(ctx context.Context, q sqldb.Querier) (err error) {
		ticket, err = sqldb.QueryOne(ctx, q, (*Ticket).scanTargets, `DELETE FROM profile_tickets WHERE kind = $1 AND owner = $2 AND expires > $3 RETURNING `+ticketColumns,
			string(kind), string(owner), p.store.Now().UnixMicro())
		return err
	})
	return ticket, err
}
