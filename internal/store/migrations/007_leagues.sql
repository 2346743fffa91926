-- Leagues. Standings are not stored: they are computed from the seasons and from results.

-- +goose Up
CREATE TABLE leagues (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    version    BIGINT NOT NULL,  -- covers its seasons too
    needs_sync BOOLEAN NOT NULL, -- it has tables to create, change or close
    state      BYTEA NOT NULL
);
CREATE INDEX leagues_needing_sync ON leagues (id) WHERE needs_sync = TRUE;

CREATE TABLE league_seasons (
    league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    season BIGINT NOT NULL,
    state  BYTEA NOT NULL,
    PRIMARY KEY (league, season)
);

-- An index of the profiles in each league's state: members, former members and claimants.
CREATE TABLE league_profiles (
    league    TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
    profile   TEXT NOT NULL,
    is_member BOOLEAN NOT NULL,
    PRIMARY KEY (league, profile)
);
CREATE INDEX league_profiles_by_profile ON league_profiles (profile);
