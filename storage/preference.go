package storage

import "database/sql"

// Preference returns what is stored under a name, or nil.
func (s *Save) Preference(name string) ([]byte, error) {
	values, err := collect(s, column[[]byte], `SELECT value FROM preferences WHERE name = ?`, name)
	if len(values) == 0 {
		return nil, err
	}
	return values[0], nil
}

// SetPreference stores a value that belongs to this machine rather than to the profile.
func (s *Save) SetPreference(name string, value []byte) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)`, name, value)
		return err
	})
}
