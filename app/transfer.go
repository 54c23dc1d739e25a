package app

import (
	"errors"
	"fmt"
	"io"

	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/storage/archive"
)

// ProfileExtension ends the name of an exported profile.
const ProfileExtension = archive.Extension

// ExportProfile writes every record. Open runs, settings and question packs stay on this machine.
func (a *App) ExportProfile(w io.Writer) error {
	ids, err := a.save.RecordIDs()
	if err != nil {
		return err
	}
	return archive.Write(w, len(ids), func(i int) ([]byte, error) {
		stored, err := a.save.Record(ids[i])
		return stored.Body, err
	})
}

// Incoming is an exported profile that has been read and replayed.
type Incoming struct{ records []storage.Record }

// ReadProfile reads an exported profile and replays each of its records. It
// touches no save, so any goroutine may call it.
func ReadProfile(rules *record.Rulebook, r io.Reader) (Incoming, error) {
	bodies, err := archive.Read(r)
	if err != nil {
		return Incoming{}, err
	}
	in := Incoming{records: make([]storage.Record, len(bodies))}
	for i, body := range bodies {
		if in.records[i], err = replayBody(rules, body); err != nil && !errors.Is(err, record.ErrUnknownRules) {
			return Incoming{}, fmt.Errorf("the profile was altered, at record %d: %w", i+1, err)
		}
	}
	return in, nil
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

// Imported counts the records of an import.
type Imported struct {
	Added int `json:"added"`
	Known int `json:"known"` // already in the save
	// Unread are from a later version. They are kept until this one is updated.
	Unread int `json:"unread"`
}

// Import merges a profile into the save, whole or not at all. Nothing that is there changes.
func (a *App) Import(in Incoming) (Imported, error) {
	if err := a.save.AddRecords(in.records...); err != nil {
		return Imported{}, err
	}
	var counts Imported
	for _, r := range in.records {
		switch {
		case r.Entry == nil:
			counts.Unread++
		case a.profile.Has(r.ID):
			counts.Known++
		default:
			counts.Added++
			a.count(*r.Entry)
		}
	}
	return counts, nil
}
