-- When and where a profile is notified.

-- +goose Up
CREATE TABLE profile_contacts (
    profile  TEXT PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    version  BIGINT NOT NULL,
    document BYTEA NOT NULL
);

-- A subscription ends when its device is signed out.
CREATE TABLE profile_push (
    device       TEXT PRIMARY KEY REFERENCES profile_devices ON DELETE CASCADE,
    subscription BYTEA NOT NULL
);

-- The confirmation mails of the current day.
CREATE TABLE mail_quotas (
    subject TEXT NOT NULL, -- the hash of a profile's ID or of an address
    day     BIGINT NOT NULL,
    used    BIGINT NOT NULL,
    PRIMARY KEY (subject, day)
);
