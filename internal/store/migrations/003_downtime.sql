-- Periods in which no node could accept a move. Table timers exclude them.

-- +goose Up
-- One row: the latest time at which some node is known to have been serving.
CREATE TABLE heartbeat (
    id      BIGINT PRIMARY KEY,
    renewed BIGINT NOT NULL
);
INSERT INTO heartbeat (id, renewed) SELECT 1, COALESCE(MAX(updated), 0) FROM games;

CREATE TABLE outages (
    began BIGINT NOT NULL,
    ended BIGINT PRIMARY KEY
);

-- An imported game was in no database from its last commit until this time.
ALTER TABLE games ADD COLUMN imported BIGINT NOT NULL DEFAULT 0;
