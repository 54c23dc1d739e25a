-- +goose Up

-- A login names its account, so a key need only be unique within one.
CREATE TABLE account_keys (
    account     BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    public_key  TEXT NOT NULL,
    comment     TEXT NOT NULL,
    added       BIGINT NOT NULL,
    PRIMARY KEY (account, fingerprint)
);
INSERT INTO account_keys SELECT account, fingerprint, public_key, comment, added FROM ssh_keys;
DROP TABLE ssh_keys;
ALTER TABLE account_keys RENAME TO ssh_keys;

-- What a banned account held, which no other account may upload.
CREATE TABLE banned_records (
    id   TEXT PRIMARY KEY,
    name TEXT NOT NULL -- the account's, folded, by which the ban is lifted
);
CREATE TABLE banned_claims (
    nonce_hash TEXT PRIMARY KEY,
    name       TEXT NOT NULL
);

-- The one row that the health check writes.
CREATE TABLE health (
    id      BIGINT PRIMARY KEY CHECK (id = 1),
    padding BYTEA NOT NULL
);
