-- +goose Up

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
