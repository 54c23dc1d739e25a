-- +goose Up

-- Migrations keep to the SQL that SQLite and PostgreSQL share. Times are Unix seconds.

CREATE TABLE accounts (
    id            BIGINT PRIMARY KEY,
    username      TEXT NOT NULL,
    folded        TEXT NOT NULL UNIQUE,     -- the name as it is compared
    password      TEXT NOT NULL,            -- a hash; empty if only providers sign in
    email         TEXT UNIQUE,              -- only ever a verified address, in lower case
    created       BIGINT NOT NULL,
    pending       TEXT NOT NULL DEFAULT '', -- the activation that it has yet to pass; empty once it is active
    administrator BOOLEAN NOT NULL DEFAULT FALSE
);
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

-- How many rows of standings and scores lie in each band of values. Whatever
-- changes those tables, deleting an account included, must keep it true.
CREATE TABLE census (
    ranking TEXT NOT NULL,   -- a column of standings, or a board of scores
    low     BIGINT NOT NULL, -- the band's lowest value
    players BIGINT NOT NULL,
    PRIMARY KEY (ranking, low)
);

-- The shared world. There is one row, once any instance has served it.
CREATE TABLE wilds_world (
    id       BIGINT PRIMARY KEY CHECK (id = 1),
    seed     TEXT NOT NULL,   -- secret: it decides every roll
    danger   TEXT NOT NULL,
    host_key BYTEA NOT NULL,  -- secret: PEM
    tick     BIGINT NOT NULL,
    holder   TEXT NOT NULL,   -- the only instance that may write the world
    lease    BIGINT NOT NULL  -- when another may take its place
);

CREATE TABLE wilds_sites (
    x    BIGINT NOT NULL,
    y    BIGINT NOT NULL,
    site BYTEA NOT NULL, -- JSON
    PRIMARY KEY (x, y)
);

CREATE TABLE wilds_heroes (
    account BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    hero    BYTEA NOT NULL, -- JSON; null until it is first saved
    score   BIGINT NOT NULL -- 0 unless it is alive
);
CREATE INDEX wilds_heroes_by_score ON wilds_heroes (score DESC, account);

CREATE TABLE wilds_deaths (
    account  BIGINT NOT NULL REFERENCES wilds_heroes ON DELETE CASCADE,
    life     BIGINT NOT NULL,
    score    BIGINT NOT NULL,
    tick     BIGINT NOT NULL,
    standing BYTEA NOT NULL, -- JSON
    PRIMARY KEY (account, life)
);
CREATE INDEX wilds_deaths_by_score ON wilds_deaths (score DESC, tick, account);
CREATE INDEX wilds_deaths_by_tick ON wilds_deaths (tick, account);
CREATE INDEX wilds_deaths_by_account ON wilds_deaths (account, score, life);
