package storage

// Preference returns what is stored under a name, or nil.
func (s *Save) Preference(name string) ([]byte, error) {
	return s.blob(`SELECT value FROM preferences WHERE name = ?`, name)
}

// SetPreference stores a value that belongs to this machine rather than to the profile.
func (s *Save) SetPreference(name string, value []byte) error {
	return s.exec(`INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)`, name, value)
}
