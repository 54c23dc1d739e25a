package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/app/internal/records"
	"emberdeep/app/internal/release"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// Report is what [Folder.Check] found.
type Report struct {
	Records int
	// Unread counts the records from a later version, which are kept but not counted.
	Unread int
	// Incomplete counts the records that rest on one which the save lacks.
	Incomplete int
	// Faults has one error for each record, open run or checkpoint that is not
	// what it should be, and last of all one for all the incomplete records.
	Faults []error
}

// Check replays every record and open run against what is stored beside it,
// holds each collection demon that a record used to the record that gave it, and
// compares the checkpoint with the profile of every entry.
func (f *Folder) Check() (Report, error) {
	if err := f.save.Check(); err != nil {
		return Report{}, err
	}
	open, err := f.save.OpenRuns()
	if err != nil {
		return Report{}, err
	}
	ids, err := f.save.RecordIDs()
	if err != nil {
		return Report{}, err
	}
	entries, err := f.save.Entries()
	if err != nil {
		return Report{}, err
	}
	byID := make(map[mode.RecordID]profile.Entry, len(entries))
	for _, entry := range entries {
		byID[entry.ID] = entry
	}
	lookUp := func(id mode.RecordID) (profile.Entry, bool) {
		entry, found := byID[id]
		return entry, found
	}

	report, stored := Report{Records: len(ids)}, checker{save: f.save, rules: f.game.Rules()}
	for _, id := range ids {
		demons, err := stored.checkRecord(id)
		if err == nil {
			err = record.CheckDemons(demons, lookUp)
		}
		switch {
		case errors.Is(err, record.ErrUnknownRules):
			report.Unread++
		case errors.Is(err, record.ErrMissingReference):
			report.Incomplete++
		case err != nil:
			report.Faults = append(report.Faults, fmt.Errorf("record %.12s: %w", id, err))
		}
	}
	for _, run := range open {
		if err := stored.checkOpenRun(run); err != nil {
			report.Faults = append(report.Faults, msg.New("the open %s run is damaged: %s", run.Header.Mode, err).Marked(ErrDamaged))
		}
	}
	if err := f.save.CheckCheckpoint(release.Version); err != nil {
		report.Faults = append(report.Faults, err)
	}
	if report.Incomplete > 0 {
		report.Faults = append(report.Faults, msg.Count(report.Incomplete,
			"%d record rests on one that is missing, as after a download that was cut short: sync, or import the profile, to bring it back",
			"%d records rest on others that are missing, as after a download that was cut short: sync, or import the profile, to bring them back"))
	}
	return report, nil
}

// ErrCheckpoint is the fault of a cache that is wrong. [Folder.DropCheckpoint] mends it, and loses nothing.
var ErrCheckpoint = storage.ErrCheckpoint

// DropCheckpoint has the profile built from every record at the next start.
func (f *Folder) DropCheckpoint() error { return f.save.DropCheckpoint() }

// checker holds what a save stores to its replay. It needs no profile, so it works on a save that does not open.
type checker struct {
	save  *storage.Save
	rules *record.Rulebook
}

func damaged(cause error) error { return msg.New("it is damaged: %s", cause).Marked(ErrDamaged) }

// checkRecord returns the demons that a sound record rests on.
func (c checker) checkRecord(id mode.RecordID) ([]mode.Owned, error) {
	stored, err := c.save.Record(id)
	if err != nil {
		return nil, err
	}
	if record.IDOf(stored.Body) != id {
		return nil, damaged(errors.New("its bytes do not match its name"))
	}
	r, err := c.rules.Decode(stored.Body)
	if err != nil {
		return nil, err
	}
	replayed, err := c.rules.Replay(r)
	if err != nil {
		return nil, err
	}
	if stored.Entry == nil {
		return nil, record.ErrUnknownRules // to the version that kept it: the next writer counts it
	}

	want, errWant := json.Marshal(replayed.Entry)
	got, errGot := json.Marshal(stored.Entry)
	if errWant != nil || errGot != nil || !bytes.Equal(want, got) {
		return nil, damaged(errors.New("the stored result differs from its replay"))
	}
	if r.Run != nil {
		if err := c.checkState(r.Run.Header, stored.Snapshot, replayed.Final); err != nil {
			return nil, damaged(err)
		}
	}
	return r.Demons(), nil
}

func (c checker) checkOpenRun(stored storage.OpenRun) error {
	rules, run, errStart := c.rules.Start(stored.Header)
	actions, errChoices := c.save.Choices(stored.Header.Mode)
	restored, errRestore := records.Restore(c.rules, stored.Header, stored.Snapshot)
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
	return c.checkState(stored.Header, stored.Snapshot, run)
}

// checkState compares a stored state with a replay's, both as this version writes them.
func (c checker) checkState(header record.Header, snapshot []byte, replayed mode.Run) error {
	restored, err := records.Restore(c.rules, header, snapshot)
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
