package saves

import (
	"errors"
	"io"
	"io/fs"
	"slices"

	"emberdeep/app/internal/records"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/storage/archive"
)

// ProfileExtension ends the name of an exported profile.
const ProfileExtension = archive.Extension

// ExportProfile writes every record. Open runs, settings and question packs stay on this machine.
// Give it a file after [MakePrivate], and tell the player [ProfileWarning].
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

// ProfileWarning goes with every exported profile.
const ProfileWarning msg.Text = "Keep this file private: whoever has it can claim its runs as their own."

// MakePrivate lets only its owner read a file that is about to be written. It leaves alone
// what has no such rights: a pipe, a terminal, or a file on a memory stick.
func MakePrivate(w io.Writer) {
	file, isFile := w.(interface {
		Stat() (fs.FileInfo, error)
		Chmod(fs.FileMode) error
	})
	if !isFile {
		return
	}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		_ = file.Chmod(0o600)
	}
}

// PendingImport is an exported profile that has been read and replayed, and waits for [Folder.Import].
type PendingImport struct{ staging *storage.Staging }

// ReadProfile reads an exported profile and replays each of its records, in memory that does not grow with
// the file. What it finds waits in dir, a save's folder. It touches no save, so any goroutine may call it.
func ReadProfile(rules *record.Rulebook, dir string, r io.Reader) (PendingImport, error) {
	staging, err := storage.NewStaging(dir)
	if err != nil {
		return PendingImport{}, err
	}
	number := 0
	err = archive.Read(r, func(body []byte) error {
		replayed, err := records.Replay(rules, body)
		if number++; records.IsIllegal(err) {
			return msg.New("the profile was altered, at record %d: %s", number, err)
		}
		return staging.Add(replayed)
	})
	if err != nil {
		staging.Close()
		return PendingImport{}, err
	}
	return PendingImport{staging: staging}, nil
}

// Imported counts the records of an import.
type Imported struct {
	Added int `json:"added"`
	Known int `json:"known"` // already in the save
	// Unread are from a later version. They are kept until this one is updated.
	Unread int `json:"unread"`
}

// Import merges a profile into the save, whole or not at all, and uses it up. Nothing that is there changes.
func (f *Folder) Import(in PendingImport) (counts Imported, err error) {
	defer in.staging.Close()
	if err := f.save.AddStaged(in.staging); err != nil {
		return Imported{}, err
	}
	err = in.staging.Entries(func(entry *profile.Entry) {
		switch {
		case entry == nil:
			counts.Unread++
		case f.game.Profile().Has(entry.ID):
			counts.Known++
		default:
			counts.Added++
			f.game.AdmitNew(*entry)
		}
	})
	return counts, err
}
