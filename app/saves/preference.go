package saves

import "encoding/json"

// Preference names a value of type T that lasts on this machine and is no part of the profile.
type Preference[T any] string

// PreferenceStore is where preferences are kept: a [Folder], or one save.
type PreferenceStore interface {
	Preference(name string) ([]byte, error)
	SetPreference(name string, value []byte) error
}

// Load lays what is stored over defaults. What cannot be read is left at its
// default, since a preference is never worth refusing to start for.
func (p Preference[T]) Load(store PreferenceStore, defaults T) T {
	if stored, err := store.Preference(string(p)); err == nil && stored != nil {
		_ = json.Unmarshal(stored, &defaults)
	}
	return defaults
}

// Store commits a value.
func (p Preference[T]) Store(store PreferenceStore, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return store.SetPreference(string(p), text)
}

// Preference implements [PreferenceStore], with the save that is open.
func (f *Folder) Preference(name string) ([]byte, error) { return f.save.Preference(name) }

// SetPreference implements [PreferenceStore].
func (f *Folder) SetPreference(name string, value []byte) error {
	return f.save.SetPreference(name, value)
}
