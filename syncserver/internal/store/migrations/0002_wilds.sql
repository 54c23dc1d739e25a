-- +goose Up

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
