package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// Audit is what [App.Check] found.
type Audit struct {
	Records int
	// Unread counts the records from a later version, which are kept but not counted.
	Unread int
	// Faults has one error for each record, open run or checkpoint that is not what it should be.
	Faults []error
}

// Check replays every record and open run against what is stored beside it,
// holds each collection demon that a record used to the record that gave it, and
// compares the checkpoint with the profile of every entry.
func (a *App) Check() (Audit, error) {
	if err := a.save.Check(); err != nil {
		return Audit{}, err
	}
	open, err := a.save.OpenRuns()
	if err != nil {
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

	audit, stored := Audit{Records: len(ids)}, auditor{save: a.save, rules: a.rules}
	for _, id := range ids {
		demons, err := stored.checkRecord(id)
		if err == nil {
			err = record.CheckDemons(demons, lookUp)
		}
		switch {
		case errors.Is(err, record.ErrUnknownRules):
			audit.Unread++
		case err != nil:
			audit.Faults = append(audit.Faults, fmt.Errorf("record %.12s: %w", id, err))
		}
	}
	for _, run := range open {
		if err := stored.checkOpenRun(run); err != nil {
			audit.Faults = append(audit.Faults, fmt.Errorf("the open %s run %w: %w", run.Header.Mode, ErrDamaged, err))
		}
	}
	if err := a.save.CheckCheckpoint(Version); err != nil {
		audit.Faults = append(audit.Faults, err)
	}
	return audit, nil
}

// ErrCheckpoint is the fault of a cache that is wrong. [App.DropCheckpoint] mends it, and loses nothing.
var ErrCheckpoint = storage.ErrCheckpoint

// DropCheckpoint has the profile built from every record at the next start.
func (a *App) DropCheckpoint() error { return a.save.DropCheckpoint() }

// auditor holds what a save stores to its replay. It needs no profile, so it works on a save that does not open.
type auditor struct {
	save  *storage.Save
	rules *record.Rulebook
}

// checkRecord returns the demons that a sound record rests on.
func (a auditor) checkRecord(id mode.RecordID) ([]mode.Owned, error) {
	stored, err := a.save.Record(id)
	if err != nil {
		return nil, err
	}
	if record.IDOf(stored.Body) != id {
		return nil, fmt.Errorf("it %w: its bytes do not match its name", ErrDamaged)
	}
	r, err := a.rules.Decode(stored.Body)
	if err != nil {
		return nil, err
	}
	replayed, err := a.rules.Replay(r)
	if err != nil {
		return nil, err
	}
	if stored.Entry == nil {
		return nil, record.ErrUnknownRules // to the version that kept it: the next writer counts it
	}

	want, errWant := json.Marshal(replayed.Entry)
	got, errGot := json.Marshal(stored.Entry)
	if errWant != nil || errGot != nil || !bytes.Equal(want, got) {
		return nil, fmt.Errorf("it %w: the stored result differs from its replay", ErrDamaged)
	}
	if r.Run != nil {
		if err := a.checkState(r.Run.Header, stored.Snapshot, replayed.Final); err != nil {
			return nil, fmt.Errorf("it %w: %w", ErrDamaged, err)
		}
	}
	return r.Demons(), nil
}

func (a auditor) checkOpenRun(stored storage.OpenRun) error {
	rules, run, errStart := a.rules.Start(stored.Header)
	actions, errChoices := a.save.Choices(stored.Header.Mode)
	restored, errRestore := restore(a.rules, stored.Header, stored.Snapshot)
	if err := errors.Join(errStart, errChoices, errRestore); err != nil {
		return err
	}
	loadout := record.ReplayLoadout(restored.Result().Used)
	for i, action := range actions {
		choice, err := rules.ParseChoice(action)
		if err == nil {
			_, err = run.Apply(choice, loadout)
		}
		if err != nil {
			return fmt.Errorf("choice %d is illegal: %w", i+1, err)
		}
	}
	return a.checkState(stored.Header, stored.Snapshot, run)
}

// checkState compares a stored state with a replay's, both as this version writes them.
func (a auditor) checkState(header record.Header, snapshot []byte, replayed mode.Run) error {
	restored, err := restore(a.rules, header, snapshot)
	if err != nil {
		return err
	}
	want, errWant := replayed.Snapshot()
	got, errGot := restored.Snapshot()
	if errWant != nil || errGot != nil || !bytes.Equal(want, got) {
		return errors.New("the stored state differs from its replay")
	}
	return nil
}
