package store

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"

	"arrakis/internal/store/sqldb"
)

// ErrIdempotencyKeyReused means that an idempotency key was committed with another fingerprint.
var ErrIdempotencyKeyReused = errors.New("the idempotency key was committed with another fingerprint")

const (
	// keyRetentionCommitCount is the number of a game's latest commits whose keys are kept at least.
	keyRetentionCommitCount = 20_000
	// commitsPerKeyPrune is the number of commits between two deletions of older keys.
	commitsPerKeyPrune = 1000
)

// CheckIdempotencyKey returns nil if game id has no commit with key, ErrAlreadyCommitted if it has one with the same
// fingerprint, and otherwise ErrIdempotencyKeyReused.
func (s *Store) CheckIdempotencyKey(ctx context.Context, id, key, fingerprint string) error {
	stored, err := sqldb.QueryOne(ctx, s.db, sqldb.ScanScalar[int64], `SELECT fingerprint FROM move_keys WHERE game = $1 AND digest = $2`, id, computeDigest(key))
	switch {
	case errors.Is(err, ErrNotFound):
		return nil
	case err != nil:
		return err
	case stored != 0 && stored != computeDigest(fingerprint):
		return ErrIdempotencyKeyReused
	}
	return ErrAlreadyCommitted
}

// buildIdempotencyKeyStatements returns the statements that store c.IdempotencyKey for a version, and delete keys past keyRetentionCommitCount.
func (c *Change) buildIdempotencyKeyStatements(version int64) (statements []sqldb.Statement) {
	if c.IdempotencyKey != "" {
		statements = append(statements, sqldb.NewStatement(ErrAlreadyCommitted,
			`INSERT INTO move_keys (game, digest, version, fingerprint) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			c.Game.ID, computeDigest(c.IdempotencyKey), version, computeDigest(c.RequestFingerprint)))
	}
	if version > keyRetentionCommitCount && version%commitsPerKeyPrune == 0 {
		statements = append(statements, sqldb.NewStatement(nil, `DELETE FROM move_keys WHERE game = $1 AND version <= $2`, c.Game.ID, version-keyRetentionCommitCount))
	}
	return statements
}

// computeDigest hashes key to 63 bits, enough to avoid collisions among the keys of one game.
func computeDigest(key string) int64 {
	sum := sha256.Sum256([]byte(key))
	return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
}
