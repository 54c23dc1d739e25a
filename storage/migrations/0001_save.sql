-- +goose Up

-- "Embr", to tell a save from any other SQLite file.
PRAGMA application_id = 1164796530;

-- Records are never changed or deleted. seq is the order of their arrival here.
CREATE TABLE records (
    seq      INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    body     BLOB NOT NULL, -- zlib; its SHA-256, unpacked, is the id
    snapshot BLOB           -- zlib; a run's last state
) STRICT;

-- What each record's replay showed. A record from a later version has no entry.
-- It is a table of its own so that opening a save reads nothing else.
CREATE TABLE entries (
    seq   INTEGER PRIMARY KEY REFERENCES records,
    entry BLOB NOT NULL
) STRICT;

CREATE TABLE open_runs (
    mode     TEXT PRIMARY KEY,
    header   BLOB NOT NULL,
    snapshot BLOB NOT NULL
) STRICT;

CREATE TABLE open_choices (
    mode   TEXT NOT NULL REFERENCES open_runs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    choice BLOB NOT NULL,
    PRIMARY KEY (mode, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE preferences (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;
