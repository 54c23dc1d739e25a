package storage

import (
	"bufio"
	"database/sql"
	"encoding/gob"
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"

	"emberdeep/game/msg"
	"emberdeep/game/profile"
)

// Staging is any number of records on their way into a save. They wait in a
// scratch file, so they take no memory and do not hold up the save meanwhile.
type Staging struct {
	file *os.File
	rows *gob.Encoder
}

// NewStaging starts an empty one, in a save's folder. Close it.
func NewStaging(dir string) (*Staging, error) {
	file, err := os.CreateTemp(dir, "import-*"+partial)
	if err != nil {
		return nil, cannotStage(err)
	}
	_ = os.Remove(file.Name()) // where an open file can be removed, not even a kill leaves it behind
	return &Staging{file: file, rows: gob.NewEncoder(file)}, nil
}

func cannotStage(err error) error { return msg.New("the save could not be written: %s", err) }

// Add adds a record.
func (s *Staging) Add(r SavedRecord) error {
	row, err := rowOf(r)
	if err == nil {
		err = s.rows.Encode(row)
	}
	if err != nil {
		return cannotStage(err)
	}
	return nil
}

// Entries visits each record's entry in turn, or nil for a record that has none.
func (s *Staging) Entries(visit func(*profile.Entry)) error {
	return s.each(func(row recordRow) error {
		var entry *profile.Entry
		if row.Entry != nil {
			if err := json.Unmarshal(row.Entry, &entry); err != nil {
				return err
			}
		}
		visit(entry)
		return nil
	})
}

func (s *Staging) each(visit func(recordRow) error) error {
	rows := gob.NewDecoder(bufio.NewReader(io.NewSectionReader(s.file, 0, math.MaxInt64)))
	for {
		var row recordRow
		err := rows.Decode(&row)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = visit(row)
		}
		if err != nil {
			return err
		}
	}
}

// Close drops the scratch file.
func (s *Staging) Close() {
	_ = s.file.Close() // nothing in it is needed
	_ = os.Remove(s.file.Name())
}

// AddStaged is [Save.AddRecords] for the records of a staging.
func (s *Save) AddStaged(staging *Staging) error {
	return s.write(func(tx *sql.Tx) error {
		if err := staging.each(func(row recordRow) error { return row.insert(tx) }); err != nil {
			return err
		}
		_, err := tx.Exec(dropCheckpoint)
		return err
	})
}
