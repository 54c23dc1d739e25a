package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/sync/api"
)

// Ledger is what an account's records add up to. Its size does not grow with them.
type Ledger struct {
	Digest api.Digest     `json:"digest"`
	Bytes  int64          `json:"bytes"`
	Totals profile.Totals `json:"totals"`
	// FloorRun is the run that reached Totals.Floor.
	FloorRun mode.RecordID `json:"floor_run,omitempty"`
	// Earned is all the Souls that runs have paid, whatever was spent.
	Earned int64 `json:"earned"`

	// Ranked is what the leaderboards show. It lags only while runs are unranked.
	Ranked Ranked `json:"ranked"`
	// Unranked counts the runs that wait for a debt to be repaid, and Waiting is their best on each board.
	Unranked int    `json:"unranked,omitempty"`
	Waiting  Scores `json:"waiting,omitempty"`
}

// Ranked is the part of a ledger that has reached the leaderboards.
type Ranked struct {
	XP       int64         `json:"xp"`
	Floor    int           `json:"floor"`
	FloorRun mode.RecordID `json:"floor_run,omitempty"`
}

// Ledger returns an account's ledger, or [ErrNotFound].
func (s *Store) Ledger(ctx context.Context, account AccountID) (Ledger, error) {
	return s.read(ctx).ledger(account)
}

func (c conn) ledger(account AccountID) (Ledger, error) {
	return first(c, jsonColumn[Ledger], `SELECT ledger FROM standings WHERE account = ?`, account)
}

// Seed is what one seed has come to for an account.
type Seed struct {
	profile.Settlement
	Richest int64 `json:"richest"` // the most Souls that any of its runs would pay
}

// SeedKey names a seed of a mode.
type SeedKey string

// SeedOf returns the key of a run's seed.
func SeedOf(run profile.RunLabel) SeedKey { return SeedKey(string(run.Mode) + "/" + string(run.Seed)) }

// Lookups is what must be read to judge a batch of records.
type Lookups struct {
	Records []mode.RecordID
	Claims  []dice.Seed // hashed nonces
	Seeds   []SeedKey
}

// Page is an account's ledger, with those of the [Lookups] that were found.
type Page struct {
	Ledger  Ledger
	Records map[mode.RecordID]Record // of any account
	Claims  map[dice.Seed]AccountID
	Seeds   map[SeedKey]Seed
}

// Posting is what a batch adds to an account.
type Posting struct {
	Ledger  Ledger
	Records []Record // with their bodies
	Claims  []dice.Seed
	Seeds   map[SeedKey]Seed
	// Scores each replace the account's row on their board, if they are higher.
	Scores Scores
}

// Post reads a page, and commits what decide makes of it, while nothing else
// can post to the account. If another account takes one of the records or
// nonces meanwhile, decide is called again with a new page.
func (s *Store) Post(ctx context.Context, account AccountID, lookups Lookups, decide func(Page) Posting) (err error) {
	const attempts = 4
	for range attempts {
		err = s.write(ctx, func(c conn) error {
			page, err := c.page(account, lookups)
			if err != nil {
				return err
			}
			return c.post(account, decide(page))
		})
		if !errors.Is(err, ErrTaken) {
			break
		}
	}
	return err
}

func (c conn) page(account AccountID, lookups Lookups) (page Page, err error) {
	if err = c.lock(account); err != nil {
		return page, err
	}
	if page.Ledger, err = c.ledger(account); err != nil {
		return page, err
	}
	if page.Claims, err = owners(c, `SELECT nonce_hash, account FROM claims WHERE nonce_hash IN (...)`, lookups.Claims); err != nil {
		return page, err
	}
	page.Records = map[mode.RecordID]Record{}
	err = eachIn(c, func(rows *sql.Rows) error {
		var r Record
		err := rows.Scan(&r.Owner, &r.Cost, fromJSON[profile.Entry]{&r.Entry})
		page.Records[r.Entry.ID] = r
		return err
	}, `SELECT account, cost, entry FROM records WHERE id IN (...)`, lookups.Records)
	if err != nil {
		return page, err
	}
	page.Seeds = map[SeedKey]Seed{}
	return page, eachIn(c, func(rows *sql.Rows) error {
		var key SeedKey
		var settlement Seed
		err := rows.Scan(&key, fromJSON[Seed]{&settlement})
		page.Seeds[key] = settlement
		return err
	}, `SELECT seed, settlement FROM seeds WHERE account = ? AND seed IN (...)`, lookups.Seeds, account)
}

func (c conn) post(account AccountID, p Posting) error {
	if len(p.Records) == 0 {
		return nil
	}
	for _, write := range []func(AccountID, Posting) error{c.postRecords, c.postClaims, c.postSeeds} {
		if err := write(account, p); err != nil {
			return err
		}
	}
	m := moves{}
	if err := c.raiseScores(account, p.Scores, m); err != nil {
		return err
	}
	if err := c.putStanding(account, p.Ledger, m); err != nil {
		return err
	}
	return c.recount(m)
}

func (c conn) postRecords(account AccountID, p Posting) error {
	var rows [][]any
	for _, r := range p.Records {
		r.Entry.Tallies = nil // the bulk of an entry, and of no use here
		entry, err := json.Marshal(r.Entry)
		if err != nil {
			return err
		}
		rows = append(rows, []any{r.Entry.ID, account, r.Body.size, r.Cost, entry, r.Body.data})
	}
	return c.insert(`INSERT INTO records (id, account, size, cost, entry, body) VALUES ...`, rows)
}

func (c conn) postClaims(account AccountID, p Posting) error {
	var rows [][]any
	for _, claim := range p.Claims {
		rows = append(rows, []any{claim, account})
	}
	return c.insert(`INSERT INTO claims (nonce_hash, account) VALUES ...`, rows)
}

func (c conn) postSeeds(account AccountID, p Posting) error {
	var rows [][]any
	for key, settlement := range p.Seeds {
		text, err := json.Marshal(settlement)
		if err != nil {
			return err
		}
		rows = append(rows, []any{account, key, text})
	}
	return c.insert(`INSERT INTO seeds (account, seed, settlement) VALUES ...
		ON CONFLICT (account, seed) DO UPDATE SET settlement = excluded.settlement`, rows)
}
