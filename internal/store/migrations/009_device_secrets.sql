-- Which device has had each way into a profile, so that signing it out from another device ends them.

-- +goose Up
ALTER TABLE profiles ADD COLUMN recovery_device TEXT NOT NULL DEFAULT ''; -- the token of the device that made the code
ALTER TABLE profile_passkeys ADD COLUMN device TEXT NOT NULL DEFAULT ''; -- the token of the device that added it
ALTER TABLE profile_devices ADD COLUMN passkey TEXT NOT NULL DEFAULT ''; -- the passkey that signed it in
