package storage

import (
	"database/sql"
	"encoding/json"

	"emberdeep/game/mode"
	"emberdeep/game/record"
)

// OpenRun is a run in progress, as of its last committed choice.
type OpenRun struct {
	Header   record.Header
	Snapshot []byte
}

// OpenRuns returns each mode's open run.
func (s *Save) OpenRuns() ([]OpenRun, error) {
	return collect(s, func(rows *sql.Rows) (run OpenRun, err error) {
		var header []byte
		if err = rows.Scan(&header, &run.Snapshot); err == nil {
			err = json.Unmarshal(header, &run.Header)
		}
		return run, err
	}, `SELECT header, snapshot FROM open_runs ORDER BY mode`)
}

// StartRun stores a new open run. It fails if the mode has one.
func (s *Save) StartRun(run OpenRun) error {
	header, err := json.Marshal(run.Header)
	if err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO open_runs (mode, header, snapshot) VALUES (?, ?, ?)`, run.Header.Mode, header, run.Snapshot)
		return err
	})
}

// AddChoice stores an open run's next choice, with the state that it led to.
func (s *Save) AddChoice(id mode.ID, choice json.RawMessage, snapshot []byte) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`
			INSERT INTO open_choices (mode, number, choice)
			VALUES (?1, coalesce((SELECT max(number) FROM open_choices WHERE mode = ?1), 0) + 1, ?2)`, id, []byte(choice))
		if err == nil {
			_, err = tx.Exec(`UPDATE open_runs SET snapshot = ? WHERE mode = ?`, snapshot, id)
		}
		return err
	})
}

// Choices returns an open run's choices, in order.
func (s *Save) Choices(id mode.ID) ([]json.RawMessage, error) {
	return collect(s, func(rows *sql.Rows) (json.RawMessage, error) { return column[[]byte](rows) },
		`SELECT choice FROM open_choices WHERE mode = ? ORDER BY number`, id)
}

// FinishRun replaces a mode's open run with its record.
func (s *Save) FinishRun(id mode.ID, r Record) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`DELETE FROM open_runs WHERE mode = ?`, id); err != nil {
			return err
		}
		return insertRecord(tx, r)
	})
}
