-- Profiles. Every secret is stored as its hash.

-- +goose Up
CREATE TABLE profiles (
    id          TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    recovery    TEXT NOT NULL UNIQUE,
    preferences BYTEA NOT NULL,
    version     BIGINT NOT NULL,
    created     BIGINT NOT NULL
);

CREATE TABLE profile_devices (
    token   TEXT PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE, -- names the device in the API
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    label   TEXT NOT NULL,
    created BIGINT NOT NULL,
    seen    BIGINT NOT NULL
);
CREATE INDEX profile_devices_by_profile ON profile_devices (profile);

CREATE TABLE profile_passkeys (
    id         TEXT PRIMARY KEY,
    profile    TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    label      TEXT NOT NULL,
    credential BYTEA NOT NULL,
    created    BIGINT NOT NULL
);
CREATE INDEX profile_passkeys_by_profile ON profile_passkeys (profile);

-- Short-lived, single-use secrets: device links and passkey challenges. An owner has one of each kind.
CREATE TABLE profile_tickets (
    kind    TEXT NOT NULL,
    owner   TEXT NOT NULL, -- the token of the device that requested it
    token   TEXT NOT NULL UNIQUE,
    profile TEXT REFERENCES profiles ON DELETE CASCADE,
    data    BYTEA,
    expires BIGINT NOT NULL,
    PRIMARY KEY (kind, owner)
);

-- Changes to tables that must follow a change to a profile. Any node completes those that a crash interrupted.
CREATE TABLE profile_tasks (
    id      TEXT PRIMARY KEY,
    kind    TEXT NOT NULL,
    profile TEXT NOT NULL, -- may be deleted
    device  TEXT NOT NULL,
    created BIGINT NOT NULL
);
