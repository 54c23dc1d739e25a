package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
)

// Audit is what [App.Check] found.
type Audit struct {
	Records int
	// Unread counts the records from a later version, which are kept but cannot be checked.
	Unread int
	// Faults has one error for each record that is not what it should be.
	Faults []error
}

// Check replays every record against what is stored beside it, and holds each
// collection demon that it used to the record that gave it.
func (a *App) Check() (Audit, error) {
	if err := a.save.CheckStructure(); err != nil {
		return Audit{}, err
	}
	ids, err := a.save.RecordIDs()
	if err != nil {
		return Audit{}, err
	}
	entries, err := a.save.Entries()
	if err != nil {
		return Audit{}, err
	}
	byID := make(map[mode.RecordID]profile.Entry, len(entries))
	for _, entry := range entries {
		byID[entry.ID] = entry
	}
	lookUp := func(id mode.RecordID) (profile.Entry, bool) {
		entry, found := byID[id]
		return entry, found
	}

	audit := Audit{Records: len(ids)}
	for _, id := range ids {
		switch err := a.checkRecord(id, lookUp); {
		case errors.Is(err, record.ErrUnknownRules):
			audit.Unread++
		case err != nil:
			audit.Faults = append(audit.Faults, fmt.Errorf("record %.12s: %w", id, err))
		}
	}
	return audit, nil
}

func (a *App) checkRecord(id mode.RecordID, lookUp func(mode.RecordID) (profile.Entry, bool)) error {
	stored, err := a.save.Record(id)
	if err != nil {
		return err
	}
	if record.IDOf(stored.Body) != id {
		return fmt.Errorf("it %w: its bytes do not match its name", ErrDamaged)
	}
	r, err := a.rules.Decode(stored.Body)
	if err != nil {
		return err
	}
	replayed, err := a.rules.Replay(r)
	if err != nil {
		return err
	}
	want, errWant := json.Marshal(replayed.Entry)
	got, errGot := json.Marshal(stored.Entry)
	if errWant != nil || errGot != nil || !bytes.Equal(want, got) {
		return fmt.Errorf("it %w: the stored result differs from its replay", ErrDamaged)
	}
	return record.CheckDemons(r.Demons(), lookUp)
}
