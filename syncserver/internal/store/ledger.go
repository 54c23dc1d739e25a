package store

import (
	"context"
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
	// FloorRun is the deepest run that may rank. Uploaded dailies may not, and have gone UnwitnessedLead floors deeper.
	FloorRun        mode.RecordID `json:"floor_run,omitempty"`
	UnwitnessedLead int           `json:"unwitnessed_lead,omitempty"`
	// Earned is all the Souls that runs have paid, whatever was spent.
	Earned int64 `json:"earned"`

	// Ranked is what the leaderboards show. It lags only while runs are unranked.
	Ranked Ranked `json:"ranked"`
	// Unranked counts the runs that wait for a debt to be repaid, and Waiting is their best on each board.
	Unranked int    `json:"unranked,omitempty"`
	Waiting  Scores `json:"waiting,omitempty"`
}

// RankableFloor returns the floor that FloorRun reached.
func (l Ledger) RankableFloor() int { return l.Totals.Floor - l.UnwitnessedLead }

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
	ledger, err := get[jsonColumn[Ledger]](c, `SELECT ledger FROM standings WHERE account = ?`, account)
	return ledger.value, err
}

// SeedTotals is what one seed has come to for an account.
type SeedTotals struct {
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

// Snapshot is an account's ledger, with those of the [Lookups] that were found.
type Snapshot struct {
	Ledger  Ledger
	Records map[mode.RecordID]StoredRecord // of any account
	Claims  map[dice.Seed]AccountID
	Seeds   map[SeedKey]SeedTotals
}

// Additions are what a batch adds to an account.
type Additions struct {
	Ledger  Ledger
	Records []StoredRecord // with their bodies
	Claims  []dice.Seed
	Seeds   map[SeedKey]SeedTotals
	// Scores each replace the account's row on their board, if they are higher.
	Scores Scores
	Picks  PickCounts
}

// AddRecords reads a snapshot, and commits what decide makes of it, while nothing else
// can add to the account. If another account takes one of the records or
// nonces meanwhile, decide is called again with a new snapshot.
func (s *Store) AddRecords(ctx context.Context, account AccountID, lookups Lookups, decide func(Snapshot) Additions) (err error) {
	const attempts = 4
	for range attempts {
		err = s.write(ctx, func(c conn) error {
			snapshot, err := c.snapshot(account, lookups)
			if err != nil {
				return err
			}
			return c.add(account, decide(snapshot))
		})
		if !errors.Is(err, ErrTaken) {
			break
		}
	}
	return err
}

func (c conn) snapshot(account AccountID, lookups Lookups) (snapshot Snapshot, err error) {
	if err = c.lock(account); err != nil {
		return snapshot, err
	}
	if snapshot.Ledger, err = c.ledger(account); err != nil {
		return snapshot, err
	}
	if snapshot.Claims, err = c.claimOwners(lookups.Claims); err != nil {
		return snapshot, err
	}
	if snapshot.Records, err = c.records(lookups.Records); err != nil {
		return snapshot, err
	}
	seeds, err := listIn[struct {
		Seed       SeedKey
		Settlement jsonColumn[SeedTotals]
	}](c, `SELECT seed, settlement FROM seeds WHERE account = ? AND seed IN (?)`, lookups.Seeds, account)
	snapshot.Seeds = map[SeedKey]SeedTotals{}
	for _, row := range seeds {
		snapshot.Seeds[row.Seed] = row.Settlement.value
	}
	return snapshot, err
}

func (c conn) add(account AccountID, p Additions) error {
	if len(p.Records) == 0 {
		return nil
	}
	for _, write := range []func(AccountID, Additions) error{c.insertRecords, c.insertClaims, c.insertSeeds, c.markBot, c.insertPicks} {
		if err := write(account, p); err != nil {
			return err
		}
	}
	m := censusChanges{}
	if err := c.raiseScores(account, p.Scores, m); err != nil {
		return err
	}
	if err := c.putStanding(account, p.Ledger, m); err != nil {
		return err
	}
	return c.recount(m)
}

func (c conn) insertRecords(account AccountID, p Additions) error {
	var rows [][]any
	for _, r := range p.Records {
		r.Entry.Tallies = nil // the bulk of an entry, and of no use here
		rows = append(rows, []any{r.Entry.ID, account, r.Body.size, r.Cost, asJSON(r.Entry), r.Body.data})
	}
	return c.insert(`INSERT INTO records (id, account, size, cost, entry, body) VALUES ...`, rows)
}

func (c conn) insertClaims(account AccountID, p Additions) error {
	var rows [][]any
	for _, claim := range p.Claims {
		rows = append(rows, []any{claim, account})
	}
	return c.insert(`INSERT INTO claims (nonce_hash, account) VALUES ...`, rows)
}

func (c conn) insertSeeds(account AccountID, p Additions) error {
	var rows [][]any
	for key, settlement := range p.Seeds {
		rows = append(rows, []any{account, key, asJSON(settlement)})
	}
	return c.insert(`INSERT INTO seeds (account, seed, settlement) VALUES ...
		ON CONFLICT (account, seed) DO UPDATE SET settlement = excluded.settlement`, rows)
}
