-- +goose Up

-- The name of a bot that has played for the account; empty if none has.
ALTER TABLE standings ADD COLUMN bot TEXT NOT NULL DEFAULT '';
UPDATE standings SET bot = (SELECT max(scores.bot) FROM scores WHERE scores.account = standings.account)
WHERE account IN (SELECT account FROM scores WHERE scores.bot <> '');

-- How many of an account's runs took each mark, form and pact, and how many of those were won.
CREATE TABLE picks (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    cohort  TEXT NOT NULL, -- the runs that are compared with each other
    pick    TEXT NOT NULL, -- empty for every run of the cohort
    runs    BIGINT NOT NULL,
    wins    BIGINT NOT NULL,
    PRIMARY KEY (account, cohort, pick)
);

-- The sums of picks over all accounts. Whatever changes that table must keep this one true.
CREATE TABLE pick_totals (
    cohort TEXT NOT NULL,
    pick   TEXT NOT NULL,
    runs   BIGINT NOT NULL,
    wins   BIGINT NOT NULL,
    PRIMARY KEY (cohort, pick)
);
