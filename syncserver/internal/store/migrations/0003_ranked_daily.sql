-- +goose Up

-- A row is made when a mode's first attempt of a day starts.
CREATE TABLE dailies (
    mode   TEXT NOT NULL,
    day    TEXT NOT NULL,
    rules  BIGINT NOT NULL,  -- the day's one version
    secret TEXT NOT NULL,    -- it decides every roll
    closed BOOLEAN NOT NULL, -- it takes no more choices
    PRIMARY KEY (mode, day)
);

-- The boards that 0.1.0 filled stay as they are: under version 1, with no secret, and closed.
INSERT INTO dailies (mode, day, rules, secret, closed)
SELECT DISTINCT substr(board, 1, length(board) - 11), substr(board, length(board) - 9), 1, '', TRUE
FROM scores WHERE board LIKE '%/____-__-__';

CREATE TABLE attempts (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mode    TEXT NOT NULL,
    day     TEXT NOT NULL,
    nonce   TEXT NOT NULL,    -- for its record
    choices BYTEA NOT NULL,   -- JSON
    step    BIGINT NOT NULL,  -- how many they are
    dice    TEXT NOT NULL,    -- the streams that they opened
    chosen  BIGINT NOT NULL,  -- when the player last chose, in Unix microseconds
    ended   BOOLEAN NOT NULL,
    ranked  BOOLEAN NOT NULL, -- its record and its score have been posted
    PRIMARY KEY (account, day, mode)
);
CREATE INDEX attempts_by_day ON attempts (ranked, day);
