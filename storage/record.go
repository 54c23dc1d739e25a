package storage

import (
	"database/sql"
	"encoding/json"

	jsonv2 "github.com/go-json-experiment/json"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
)

// SavedRecord is a record with what is kept beside it.
type SavedRecord struct {
	ID   mode.RecordID
	Body []byte
	// Entry is nil for a record that this version cannot replay.
	Entry *profile.Entry
	// Snapshot is a run's last state.
	Snapshot []byte
}

// AddRecords stores all of the records or none. One that is already there stays as it is.
func (s *Save) AddRecords(records ...SavedRecord) error {
	return s.write(func(tx *sql.Tx) error {
		for _, r := range records {
			if err := insertRecord(tx, r); err != nil {
				return err
			}
		}
		_, err := tx.Exec(dropCheckpoint)
		return err
	})
}

// MendRecord replaces what is kept beside a record.
func (s *Save) MendRecord(r SavedRecord) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`
			DELETE FROM entries WHERE seq = (SELECT seq FROM records WHERE id = ?1);
			UPDATE records SET snapshot = NULL WHERE id = ?1; `+dropCheckpoint, r.ID)
		if err != nil {
			return err
		}
		return insertRecord(tx, r)
	})
}

func insertRecord(tx *sql.Tx, r SavedRecord) error {
	row, err := rowOf(r)
	if err != nil {
		return err
	}
	return row.insert(tx)
}

// recordRow is a record as the tables hold it.
type recordRow struct {
	ID             mode.RecordID
	Body, Snapshot []byte // compressed
	Entry          []byte // JSON
}

func rowOf(r SavedRecord) (row recordRow, err error) {
	row = recordRow{ID: r.ID, Body: compress(r.Body), Snapshot: compress(r.Snapshot)}
	if r.Entry != nil {
		row.Entry, err = json.Marshal(r.Entry)
	}
	return row, err
}

func (r recordRow) insert(tx *sql.Tx) error {
	var seq int64
	err := tx.QueryRow(`
		INSERT INTO records (id, body, snapshot) VALUES (?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET snapshot = coalesce(snapshot, excluded.snapshot)
		RETURNING seq`, r.ID, r.Body, r.Snapshot).Scan(&seq)
	if err != nil {
		return err
	}
	if r.Entry == nil {
		_, err = tx.Exec(`INSERT OR IGNORE INTO unread SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM entries WHERE seq = ?1)`, seq)
		return err
	}
	if _, err = tx.Exec(`INSERT INTO entries (seq, entry) VALUES (?, ?) ON CONFLICT DO NOTHING`, seq, r.Entry); err == nil {
		_, err = tx.Exec(`DELETE FROM unread WHERE seq = ?`, seq)
	}
	return err
}

// Entries returns every entry, in the order of arrival.
func (s *Save) Entries() ([]profile.Entry, error) {
	entries, _, err := s.entriesAfter(0)
	return entries, err
}

// entriesAfter also returns the place of the last. A start with no checkpoint
// waits for it, so it decodes with the faster of Go's two JSON packages.
func (s *Save) entriesAfter(place int64) (entries []profile.Entry, last int64, err error) {
	last = place
	entries, err = collect(s, func(rows *sql.Rows) (entry profile.Entry, err error) {
		var text sql.RawBytes
		if err = rows.Scan(&last, &text); err == nil {
			err = jsonv2.Unmarshal(text, &entry)
		}
		return entry, err
	}, `SELECT seq, entry FROM entries WHERE seq > ? ORDER BY seq`, place)
	return entries, last, err
}

// RecordIDs returns the ID of every record, readable or not, in the order of arrival.
func (s *Save) RecordIDs() ([]mode.RecordID, error) {
	return collect(s, column[mode.RecordID], `SELECT id FROM records ORDER BY seq`)
}

// UnreadIDs returns the records that have no entry, in the order of arrival.
func (s *Save) UnreadIDs() ([]mode.RecordID, error) {
	return collect(s, column[mode.RecordID], `SELECT id FROM unread CROSS JOIN records USING (seq) ORDER BY seq`)
}

const selectRecords = `SELECT id, body, snapshot, entry FROM records LEFT JOIN entries USING (seq)`

// Record returns one record.
func (s *Save) Record(id mode.RecordID) (SavedRecord, error) {
	found, err := collect(s, scanRecord, selectRecords+` WHERE id = ?`, id)
	if err != nil {
		return SavedRecord{}, err
	}
	if len(found) == 0 {
		return SavedRecord{}, msg.New("the save has no record %.64q", id)
	}
	return found[0], nil
}

// Body returns a record's bytes, if they match its name.
func (s *Save) Body(id mode.RecordID) ([]byte, error) {
	stored, err := s.Record(id)
	if err == nil && record.IDOf(stored.Body) != id {
		err = msg.New("record %.12s is damaged: its bytes do not match its name", id).Marked(ErrDamaged)
	}
	return stored.Body, err
}

func scanRecord(rows *sql.Rows) (r SavedRecord, err error) {
	var body, snapshot, entry []byte
	if err = rows.Scan(&r.ID, &body, &snapshot, &entry); err == nil {
		r.Body, err = decompress(body)
	}
	if err == nil && snapshot != nil {
		r.Snapshot, err = decompress(snapshot)
	}
	if err == nil && entry != nil {
		err = json.Unmarshal(entry, &r.Entry)
	}
	if err != nil {
		return SavedRecord{}, msg.New("record %.12q: %s", r.ID, err)
	}
	return r, nil
}
