package storage

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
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
		if err == nil && !json.Valid(run.Snapshot) {
			err = msg.New("an open run's state is not JSON")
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

// A row of open_choices holds choices, one to a line. Every bundleEvery-th row
// is compressed, and takes in the rows since the last such, so that a long run
// stays small and a commit stays cheap.
const bundleEvery = 500

var choiceSeparator = []byte("\n")

// AddChoices stores an open run's next choices, which are compact JSON, with the state that they led to.
func (s *Save) AddChoices(id mode.ID, choices []json.RawMessage, snapshot []byte) error {
	var lines []byte
	for _, choice := range choices {
		lines = append(append(lines, choice...), choiceSeparator...)
	}
	return s.write(func(tx *sql.Tx) error {
		var number int64
		err := tx.QueryRow(`
			INSERT INTO open_choices (mode, number, choice)
			VALUES (?1, coalesce((SELECT max(number) FROM open_choices WHERE mode = ?1), 0) + 1, ?2)
			RETURNING number`, id, lines).Scan(&number)
		if err == nil && number%bundleEvery == 0 {
			err = bundleChoices(tx, id, number)
		}
		if err == nil {
			_, err = tx.Exec(`UPDATE open_runs SET snapshot = ? WHERE mode = ?`, snapshot, id)
		}
		return err
	})
}

func bundleChoices(tx *sql.Tx, id mode.ID, last int64) error {
	var lines []byte
	err := tx.QueryRow(`SELECT group_concat(choice, '' ORDER BY number) FROM open_choices WHERE mode = ? AND number > ?`,
		id, last-bundleEvery).Scan(&lines)
	if err == nil {
		_, err = tx.Exec(`DELETE FROM open_choices WHERE mode = ? AND number > ?`, id, last-bundleEvery)
	}
	if err == nil {
		_, err = tx.Exec(`INSERT INTO open_choices (mode, number, choice) VALUES (?, ?, ?)`, id, last, compress(lines))
	}
	return err
}

// Choices returns an open run's choices, in order.
func (s *Save) Choices(id mode.ID) ([]json.RawMessage, error) {
	commits, err := collect(s, scanChoices, `SELECT number, choice FROM open_choices WHERE mode = ? ORDER BY number`, id)
	return slices.Concat(commits...), err
}

func scanChoices(rows *sql.Rows) (choices []json.RawMessage, err error) {
	var number int64
	var lines []byte
	if err = rows.Scan(&number, &lines); err == nil && number%bundleEvery == 0 {
		lines, err = decompress(lines)
	}
	for line := range bytes.Lines(lines) {
		if !json.Valid(line) {
			return nil, msg.New("an open run's choice is not JSON")
		}
		choices = append(choices, bytes.TrimSuffix(line, choiceSeparator))
	}
	return choices, err
}

const dropRun = `DELETE FROM open_runs WHERE mode = ?`

// DropRun forgets a mode's open run, and leaves no record of it.
func (s *Save) DropRun(id mode.ID) error { return s.exec(dropRun, id) }

// FinishRun replaces a mode's open run with its record.
func (s *Save) FinishRun(id mode.ID, r SavedRecord) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(dropRun, id); err != nil {
			return err
		}
		return insertRecord(tx, r)
	})
}
