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

-- What each record's replay showed. It is a table of its own so that building the profile reads nothing else.
CREATE TABLE entries (
    seq   INTEGER PRIMARY KEY REFERENCES records,
    entry BLOB NOT NULL
) STRICT;

-- The records that have no entry, such as those from a later version.
CREATE TABLE unread (
    seq INTEGER PRIMARY KEY REFERENCES records
) STRICT;

-- A cache of the entries up to a seq, which may be deleted at any time.
CREATE TABLE checkpoint (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    version  TEXT NOT NULL, -- of the program that wrote it; no other reads it
    through  INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    content  BLOB NOT NULL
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

-- Question packs belong to this machine. An id is never used twice.
CREATE TABLE packs (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    name   TEXT NOT NULL,
    credit TEXT NOT NULL,
    origin TEXT UNIQUE -- where a download came from; NULL for the player's own file
) STRICT;

CREATE TABLE pack_questions (
    seq      INTEGER PRIMARY KEY,
    pack     INTEGER NOT NULL REFERENCES packs ON DELETE CASCADE,
    question BLOB NOT NULL -- JSON
) STRICT;

CREATE INDEX pack_questions_by_pack ON pack_questions (pack);

-- The server's last word on each record. It only saves time and explains a wait: no progress depends on it.
CREATE TABLE verdicts (
    seq     INTEGER PRIMARY KEY REFERENCES records,
    status  TEXT NOT NULL,
    reason  TEXT NOT NULL,
    message TEXT NOT NULL
) STRICT;

-- The boards that were fetched last, to read offline.
CREATE TABLE boards (
    seq   INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT NOT NULL UNIQUE,
    board BLOB NOT NULL
) STRICT;
