-- +goose Up

-- A league has two sheets of scores. One is on show while a redraw fills the other.
CREATE TABLE pit_leagues (
    league   TEXT PRIMARY KEY, -- "season/act"
    season   TEXT NOT NULL,
    act      BIGINT NOT NULL,
    rules    BIGINT NOT NULL,
    entries  BIGINT NOT NULL,  -- how many it has
    serial   BIGINT NOT NULL,  -- that of its latest entry
    revision BIGINT NOT NULL,  -- rises whenever a new entry's opponents change
    sheet    BIGINT NOT NULL,  -- the one on show: 0 or 1
    drawn    TEXT NOT NULL,    -- the day of that sheet's sample; empty while everyone meets everyone
    stale    BOOLEAN NOT NULL, -- its scores count a team that has left
    drawing  TEXT NOT NULL,    -- the day of the redraw that is under way, if one is
    reached  BIGINT NOT NULL,  -- the serial up to which that has scored the entries
    holder   TEXT NOT NULL,    -- the only instance that may redraw it
    lease    BIGINT NOT NULL   -- when another may take its place
);

CREATE TABLE pit_entries (
    league   TEXT NOT NULL REFERENCES pit_leagues,
    serial   BIGINT NOT NULL,                              -- an entry that replaces another gets a new one
    account  BIGINT REFERENCES accounts ON DELETE CASCADE, -- null for a team that ships with the game
    username TEXT NOT NULL,
    bot      TEXT NOT NULL,
    run      TEXT NOT NULL,
    team     TEXT NOT NULL,                                -- its code
    PRIMARY KEY (league, serial)
);
CREATE UNIQUE INDEX pit_entries_by_account ON pit_entries (account, league);

CREATE TABLE pit_scores (
    league TEXT NOT NULL,
    serial BIGINT NOT NULL,
    sheet  BIGINT NOT NULL,
    wins   BIGINT NOT NULL,
    bouts  BIGINT NOT NULL,
    share  BIGINT NOT NULL, -- millionths
    PRIMARY KEY (league, serial, sheet),
    FOREIGN KEY (league, serial) REFERENCES pit_entries ON DELETE CASCADE
);
CREATE INDEX pit_scores_by_share ON pit_scores (league, sheet, share DESC, serial);

-- Copies of entries as they were drawn, so that a sample stays the same when a player enters another team.
CREATE TABLE pit_samples (
    league   TEXT NOT NULL REFERENCES pit_leagues,
    sheet    BIGINT NOT NULL,
    serial   BIGINT NOT NULL,
    account  BIGINT REFERENCES accounts ON DELETE CASCADE,
    username TEXT NOT NULL,
    bot      TEXT NOT NULL,
    team     TEXT NOT NULL,
    PRIMARY KEY (league, sheet, serial)
);
CREATE INDEX pit_samples_by_account ON pit_samples (account);
