package app

import (
	"fmt"
	"strings"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/storage"
)

// Runs returns the finished runs, in the order in which they reached this save.
// The slice is for reading.
func (a *App) Runs() []profile.Entry { return a.runs }

// FindRun returns the one finished run whose ID starts with prefix.
func (a *App) FindRun(prefix string) (mode.RecordID, error) {
	var found mode.RecordID
	for _, run := range a.runs {
		if prefix != "" && strings.HasPrefix(string(run.ID), strings.ToLower(prefix)) {
			if found != "" {
				return "", fmt.Errorf("more than one run starts with %.64q", prefix)
			}
			found = run.ID
		}
	}
	if found == "" {
		return "", fmt.Errorf("the save has no run %.64q", prefix)
	}
	return found, nil
}

// Final returns a finished run's last state, without replaying it.
func (a *App) Final(id mode.RecordID) (mode.Run, error) {
	stored, run, err := a.storedRun(id)
	if err != nil {
		return nil, err
	}
	rules, err := a.rules.Version(run.Mode, run.Rules)
	if err != nil {
		return nil, err
	}
	return rules.Restore(stored.Snapshot)
}

// Export returns a finished run as a replay file.
func (a *App) Export(id mode.RecordID) (replay.File, error) {
	stored, run, err := a.storedRun(id)
	if err != nil {
		return replay.File{}, err
	}
	return replay.Of(run, stored.Entry.Result)
}

func (a *App) storedRun(id mode.RecordID) (storage.Record, record.Run, error) {
	stored, err := a.save.Record(id)
	if err != nil {
		return stored, record.Run{}, err
	}
	r, err := a.rules.Decode(stored.Body)
	if err != nil {
		return stored, record.Run{}, err
	}
	if r.Run == nil || stored.Entry == nil {
		return stored, record.Run{}, fmt.Errorf("record %.12s is not a run", id)
	}
	return stored, *r.Run, nil
}
