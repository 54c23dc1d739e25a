package app

import (
	"fmt"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// recordsPerWrite bounds a transaction of work that can be taken up again, so that the player's choices get through.
const recordsPerWrite = 25

// add commits replayed records together, then counts them.
func (a *App) add(records ...record.Replayed) error {
	stored := make([]storage.Record, len(records))
	for i, r := range records {
		var err error
		if stored[i], err = storedForm(r); err != nil {
			return err
		}
	}
	if err := a.save.AddRecords(stored...); err != nil {
		return err
	}
	for _, r := range records {
		a.count(r.Entry)
	}
	return nil
}

// count takes an entry that was made and committed here, and sends it on its way.
func (a *App) count(entry profile.Entry) {
	a.admit(entry)
	a.backUpSoon()
	if a.online != nil && entry.Run.Kind != mode.Practice {
		a.online.Sync()
	}
}

// admit adds a committed entry to the profile and the history.
func (a *App) admit(entry profile.Entry) {
	if a.profile.Has(entry.ID) {
		return
	}
	a.profile.Add(entry)
	if entry.IsRun() {
		entry.Tallies = nil // the profile has counted them, and they are the bulk of an entry
		a.runs = append(a.runs, entry)
	}
}

func storedForm(r record.Replayed) (stored storage.Record, err error) {
	stored = storage.Record{ID: r.Entry.ID, Body: r.Body, Entry: &r.Entry}
	if r.Final != nil {
		stored.Snapshot, err = r.Final.Snapshot()
	}
	return stored, err
}

// replayBody returns a record as it is stored. If it fails, that has no entry.
func replayBody(rules *record.Rulebook, body []byte) (storage.Record, error) {
	r, err := rules.Decode(body)
	var replayed record.Replayed
	if err == nil {
		replayed, err = rules.Replay(r)
	}
	var stored storage.Record
	if err == nil {
		stored, err = storedForm(replayed)
	}
	if err != nil {
		return storage.Record{ID: record.IDOf(body), Body: body}, err
	}
	return stored, nil
}

// bodyOf returns a record's bytes, if they match its name.
func bodyOf(save *storage.Save, id mode.RecordID) ([]byte, error) {
	stored, err := save.Record(id)
	if err == nil && record.IDOf(stored.Body) != id {
		err = fmt.Errorf("record %.12s %w: its bytes do not match its name", id, ErrDamaged)
	}
	return stored.Body, err
}

// catchUp gives an entry to each record that an earlier version could only keep.
// One that cannot be read, replayed or written now stays unread, and never blocks play.
func (a *App) catchUp() error {
	unread, err := a.save.UnreadIDs()
	for ids := range slices.Chunk(unread, recordsPerWrite) {
		var readable []storage.Record
		for _, id := range ids {
			if body, err := bodyOf(a.save, id); err == nil {
				if stored, err := replayBody(a.rules, body); err == nil {
					readable = append(readable, stored)
				}
			}
		}
		if len(readable) > 0 {
			_ = a.save.AddRecords(readable...)
		}
	}
	return err
}
