package storage

import (
	"bytes"
	"database/sql"
	"encoding/gob"
	"errors"
	"hash/crc32"
	"maps"
	"reflect"
	"slices"

	"emberdeep/game/profile"
)

// The checkpoint spares a start from decoding every entry. It is only ever a
// cache: [Save.AddRecords] drops it, another version ignores it, and so does
// this one if it is damaged.

// checkpointEvery is how many entries may lie beyond the checkpoint. Reading that many takes 2 ms.
const checkpointEvery = 200

// ErrCheckpoint marks a checkpoint that is not what the entries come to. [Save.DropCheckpoint] mends it.
var ErrCheckpoint = errors.New("the profile's checkpoint differs from its records")

// checkpoint is the entries up to a place in the save, with their tallies taken out and counted.
type checkpoint struct {
	Through int64
	Entries []profile.Entry
	Tallied profile.Tallied
}

// Profile returns the profile of every entry, and the entries less their
// tallies, in the order of arrival. It takes the program's version, and renews
// the checkpoint if that is due. Nothing else may be writing meanwhile.
func (s *Save) Profile(version string) (*profile.Profile, []profile.Entry, error) {
	old := s.checkpoint(version)
	p, now, err := s.profileFrom(old)
	if err == nil && s.lock != nil && len(now.Entries)-len(old.Entries) >= checkpointEvery {
		_ = s.keepCheckpoint(version, now) // without it, the next start is only slower
	}
	return p, now.Entries, err
}

// RenewCheckpoint does what [Save.Profile] would otherwise leave to the next start.
func (s *Save) RenewCheckpoint(version string) {
	due, _ := collect(s, column[bool], `
		SELECT count(*) >= ?2 FROM entries WHERE seq > coalesce((SELECT through FROM checkpoint WHERE version = ?1), 0)`,
		version, checkpointEvery)
	if s.lock != nil && slices.Contains(due, true) {
		_, _, _ = s.Profile(version) // the next start meets the same fault, and reports it
	}
}

// CheckCheckpoint compares the profile as it is read through the checkpoint with
// the profile of every entry, and fails with [ErrCheckpoint] if they differ.
func (s *Save) CheckCheckpoint(version string) error {
	_, want, errWant := s.profileFrom(checkpoint{})
	_, got, errGot := s.profileFrom(s.checkpoint(version))
	if err := errors.Join(errWant, errGot); err != nil {
		return err
	}
	if !reflect.DeepEqual(got.Entries, want.Entries) || !maps.Equal(got.Tallied.Highest, want.Tallied.Highest) || !maps.Equal(got.Tallied.Sums, want.Tallied.Sums) {
		return ErrCheckpoint
	}
	return nil
}

const dropCheckpoint = `DELETE FROM checkpoint`

// DropCheckpoint has the next start read every entry.
func (s *Save) DropCheckpoint() error { return s.exec(dropCheckpoint) }

// profileFrom brings a checkpoint up to date.
func (s *Save) profileFrom(c checkpoint) (*profile.Profile, checkpoint, error) {
	later, last, err := s.entriesAfter(c.Through)
	if err != nil {
		return nil, checkpoint{}, err
	}
	p := profile.Resume(c.Tallied, c.Entries...)
	for i := range later {
		p.Add(later[i])
		later[i].Tallies = nil
	}
	return p, checkpoint{Through: last, Entries: append(c.Entries, later...), Tallied: p.Tallied()}, nil
}

// checkpoint returns the empty one unless this version stored one that is still whole.
func (s *Save) checkpoint(version string) checkpoint {
	var c checkpoint
	_, err := collect(s, func(rows *sql.Rows) (struct{}, error) {
		var sum int64
		var content sql.RawBytes
		if rows.Scan(&sum, &content) != nil || sum != checksum(content) || gob.NewDecoder(bytes.NewReader(content)).Decode(&c) != nil {
			c = checkpoint{}
		}
		return struct{}{}, nil
	}, `SELECT checksum, content FROM checkpoint WHERE version = ?`, version)
	if err != nil {
		return checkpoint{}
	}
	return c
}

func (s *Save) keepCheckpoint(version string, c checkpoint) error {
	var content bytes.Buffer
	if err := gob.NewEncoder(&content).Encode(c); err != nil {
		return err
	}
	return s.exec(`INSERT OR REPLACE INTO checkpoint (id, version, through, checksum, content) VALUES (1, ?, ?, ?, ?)`,
		version, c.Through, checksum(content.Bytes()), content.Bytes())
}

// checkpointLayout goes up when a field of an entry is renamed, since gob would read an
// older checkpoint without that field. It seeds the checksum, so the older one is passed over.
const checkpointLayout = 1

func checksum(content []byte) int64 {
	return int64(crc32.Update(checkpointLayout, crc32.IEEETable, content))
}
