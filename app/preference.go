package app

import (
	"encoding/json"

	"emberdeep/storage"
)

// Preference names a value of type T that lasts on this machine and is no part of the profile.
type Preference[T any] string

// Load lays what is stored over defaults. What cannot be read is left at its
// default, since a preference is never worth refusing to start for.
func (p Preference[T]) Load(a *App, defaults T) T { return p.loadFrom(a.save, defaults) }

func (p Preference[T]) loadFrom(save *storage.Save, defaults T) T {
	if stored, err := save.Preference(string(p)); err == nil && stored != nil {
		_ = json.Unmarshal(stored, &defaults)
	}
	return defaults
}

// Store commits a value.
func (p Preference[T]) Store(a *App, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return a.save.SetPreference(string(p), text)
}
