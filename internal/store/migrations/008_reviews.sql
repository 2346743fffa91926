-- The review of a finished game, from its request until it is stored. It can always be computed again.

-- +goose Up
CREATE TABLE reviews (
    game      TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    method    TEXT NOT NULL,   -- the version of the analysis
    entries   BIGINT NOT NULL, -- the length of the history that it covers
    status    TEXT NOT NULL,   -- pending, done or failed
    requested BIGINT NOT NULL,
    attempts  BIGINT NOT NULL, -- the number of leases so far; it also identifies the current one
    leased    BIGINT NOT NULL, -- when the current lease expires
    progress  BIGINT NOT NULL, -- in percent
    body      BYTEA
);
CREATE INDEX reviews_pending ON reviews (requested) WHERE status = 'pending';
