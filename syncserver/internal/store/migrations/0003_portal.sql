-- +goose Up

-- The activation that an account has yet to pass; empty once it is active.
ALTER TABLE accounts ADD COLUMN pending TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN administrator BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX accounts_by_pending ON accounts (pending, created);

CREATE TABLE applications (
    account   BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    email     TEXT NOT NULL, -- unproven, so never used to find an account
    note      TEXT NOT NULL,
    link_hash BYTEA UNIQUE   -- of the secret in the mailed link, if there was one
);

CREATE TABLE ssh_keys (
    fingerprint TEXT PRIMARY KEY,
    account     BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    public_key  TEXT NOT NULL,
    comment     TEXT NOT NULL,
    added       BIGINT NOT NULL
);
CREATE INDEX ssh_keys_by_account ON ssh_keys (account);
