-- +goose Up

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
