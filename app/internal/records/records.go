// Package records turns a record's bytes into what the save keeps of it, by replaying them.
package records

import (
	"errors"

	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// PerWrite bounds a transaction of work that can be taken up again, so that the player's choices get through.
const PerWrite = 25

// Stored returns a replayed record as the save keeps it.
func Stored(r record.Replayed) (stored storage.SavedRecord, err error) {
	stored = storage.SavedRecord{ID: r.Entry.ID, Body: r.Body, Entry: &r.Entry}
	if r.Final != nil {
		stored.Snapshot, err = r.Final.Snapshot()
	}
	return stored, err
}

// Replay returns a record as the save keeps it. If the replay fails, that has no entry.
func Replay(rules *record.Rulebook, body []byte) (storage.SavedRecord, error) {
	r, err := rules.Decode(body)
	var replayed record.Replayed
	if err == nil {
		replayed, err = rules.Replay(r)
	}
	var stored storage.SavedRecord
	if err == nil {
		stored, err = Stored(replayed)
	}
	if err != nil {
		return storage.SavedRecord{ID: record.IDOf(body), Body: body}, err
	}
	return stored, nil
}

// IsIllegal reports whether a replay failed in a way that no later version will mend.
func IsIllegal(err error) bool { return err != nil && !errors.Is(err, record.ErrUnknownRules) }

// Restore returns a run's state from its snapshot, under the rules that it began with.
func Restore(book *record.Rulebook, header record.Header, snapshot []byte) (mode.Run, error) {
	rules, err := book.Version(header.Mode, header.Rules)
	if err != nil {
		return nil, err
	}
	return rules.Restore(snapshot)
}
