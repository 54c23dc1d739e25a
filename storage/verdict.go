package storage

import (
	"database/sql"

	"emberdeep/game/mode"
)

// Verdict is what a server last said of a record. Its status is empty if none has seen it.
type Verdict struct {
	ID                      mode.RecordID
	Status, Reason, Message string
}

// Arrival is a record's place in the save.
type Arrival struct {
	Verdict
	Seq      int64
	Practice bool
}

// Arrivals returns at most limit records that came after a place, in order. The first place is 1.
func (s *Save) Arrivals(after int64, limit int) ([]Arrival, error) {
	return collect(s, func(rows *sql.Rows) (a Arrival, err error) {
		err = rows.Scan(&a.Seq, &a.ID, &a.Status, &a.Reason, &a.Message, &a.Practice)
		return a, err
	}, `
		SELECT seq, id, coalesce(status, ''), coalesce(reason, ''), coalesce(message, ''),
			CASE WHEN status IS NULL THEN CAST(entry AS TEXT) ->> '$.run.kind' IS ? ELSE 0 END
		FROM records LEFT JOIN entries USING (seq) LEFT JOIN verdicts USING (seq)
		WHERE seq > ? ORDER BY seq LIMIT ?`, mode.Practice, after, limit)
}

// SetVerdicts stores verdicts in place of any earlier ones.
func (s *Save) SetVerdicts(verdicts []Verdict) error {
	return s.write(func(tx *sql.Tx) error {
		for _, v := range verdicts {
			if _, err := tx.Exec(`INSERT OR REPLACE INTO verdicts SELECT seq, ?, ?, ? FROM records WHERE id = ?`, v.Status, v.Reason, v.Message, v.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

// ForgetVerdicts makes every record one that no server has seen.
func (s *Save) ForgetVerdicts() error { return s.exec(`DELETE FROM verdicts`) }
