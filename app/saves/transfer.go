package saves

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"emberdeep/app/internal/records"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/storage/archive"
)

// ProfileExtension ends the name of an exported profile.
const ProfileExtension = archive.Extension

// ExportProfile writes every record. Open runs, settings and question packs stay on this machine.
func (f *Folder) ExportProfile(w io.Writer) error {
	ids, errAll := f.save.RecordIDs()
	unread, errUnread := f.save.UnreadIDs()
	if err := errors.Join(errAll, errUnread); err != nil {
		return err
	}
	// An illegal record, which only a faulty server can have sent, counts for nothing and would get the whole file refused.
	illegal := map[mode.RecordID]bool{}
	for _, id := range unread {
		body, err := f.save.Body(id)
		if err != nil {
			return err
		}
		_, err = records.Replay(f.game.Rules(), body)
		illegal[id] = records.IsIllegal(err)
	}
	ids = slices.DeleteFunc(ids, func(id mode.RecordID) bool { return illegal[id] })
	return archive.Write(w, len(ids), func(i int) ([]byte, error) { return f.save.Body(ids[i]) })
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
		if in.records[i], err = records.Replay(rules, body); records.IsIllegal(err) {
			return Incoming{}, fmt.Errorf("the profile was altered, at record %d: %w", i+1, err)
		}
	}
	return in, nil
}

// Imported counts the records of an import.
type Imported struct {
	Added int `json:"added"`
	Known int `json:"known"` // already in the save
	// Unread are from a later version. They are kept until this one is updated.
	Unread int `json:"unread"`
}

// Import merges a profile into the save, whole or not at all. Nothing that is there changes.
func (f *Folder) Import(in Incoming) (Imported, error) {
	if err := f.save.AddRecords(in.records...); err != nil {
		return Imported{}, err
	}
	var counts Imported
	for _, r := range in.records {
		switch {
		case r.Entry == nil:
			counts.Unread++
		case f.game.Profile().Has(r.ID):
			counts.Known++
		default:
			counts.Added++
			f.game.AdmitNew(*r.Entry)
		}
	}
	return counts, nil
}
