-- +goose Up
-- The digest of the request that used an idempotency key; 0 for a key stored without one.
ALTER TABLE move_keys ADD COLUMN fingerprint BIGINT NOT NULL DEFAULT 0;
