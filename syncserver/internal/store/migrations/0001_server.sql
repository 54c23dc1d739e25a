-- +goose Up

-- Migrations keep to the SQL that SQLite and PostgreSQL share. Times are Unix seconds.

CREATE TABLE accounts (
    id       BIGINT PRIMARY KEY,
    username TEXT NOT NULL,
    folded   TEXT NOT NULL UNIQUE, -- the name as it is compared
    password TEXT NOT NULL,        -- a hash; empty if only providers sign in
    email    TEXT UNIQUE,          -- only ever a verified address, in lower case
    created  BIGINT NOT NULL
);

CREATE TABLE identities (
    provider TEXT NOT NULL,
    subject  TEXT NOT NULL,
    account  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (provider, subject)
);
CREATE INDEX identities_by_account ON identities (account);

CREATE TABLE sessions (
    token_hash BYTEA PRIMARY KEY,
    account    BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires    BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);

-- Secrets that work once, such as the steps of a sign-in with a provider.
CREATE TABLE tickets (
    secret_hash BYTEA PRIMARY KEY,
    payload     BYTEA NOT NULL,
    expires     BIGINT NOT NULL
);

CREATE TABLE records (
    id      TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    size    BIGINT NOT NULL, -- of the body, unpacked
    cost    BIGINT NOT NULL, -- Souls, with the purchases that it rests on
    entry   BYTEA NOT NULL,  -- JSON: what its replay showed
    body    BYTEA NOT NULL   -- zlib
);
CREATE INDEX records_by_account ON records (account, id);

-- A nonce belongs to the first account that shows it.
CREATE TABLE claims (
    nonce_hash TEXT PRIMARY KEY,
    account    BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE
);
CREATE INDEX claims_by_account ON claims (account);

-- What each seed has paid and cost.
CREATE TABLE seeds (
    account    BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    seed       TEXT NOT NULL,  -- "mode/seed"
    settlement BYTEA NOT NULL, -- JSON
    PRIMARY KEY (account, seed)
);

-- One row for each account. The columns after ledger are copied out of it, to sort by.
CREATE TABLE standings (
    account BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    ledger  BYTEA NOT NULL, -- JSON
    floor   BIGINT NOT NULL,
    level   BIGINT NOT NULL,
    xp      BIGINT NOT NULL,
    souls   BIGINT NOT NULL,
    run     TEXT NOT NULL
);
CREATE INDEX standings_by_floor ON standings (floor, xp, souls, account);
CREATE INDEX standings_by_level ON standings (level, floor, xp, souls, account);
CREATE INDEX standings_by_xp ON standings (xp, floor, souls, account);
CREATE INDEX standings_by_souls ON standings (souls, floor, xp, account);

CREATE TABLE scores (
    account  BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board    TEXT NOT NULL,   -- "mode/", or "mode/day" for a daily
    score    BIGINT NOT NULL,
    received BIGINT NOT NULL, -- Unix microseconds
    outcome  TEXT NOT NULL,
    run      TEXT NOT NULL,
    bot      TEXT NOT NULL,
    PRIMARY KEY (account, board)
);
CREATE INDEX scores_by_board ON scores (board, score DESC, received, account);
