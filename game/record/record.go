// Package record holds the immutable facts that a profile is made of: finished
// runs, summonings and training steps. A record has only inputs; what it earned
// is found by replaying it.
package record

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

// Record is exactly one of its three fields.
type Record struct {
	Run       *FinishedRun `json:"run,omitempty"`
	Summoning *Summoning   `json:"summoning,omitempty"`
	Training  *Training    `json:"training,omitempty"`
}

// ErrUnknownRules marks a record that a later version of the game may be able to read.
var ErrUnknownRules = errors.New("it needs a newer version of Emberdeep")

// Encode returns the record's one written form.
func (r Record) Encode() ([]byte, error) { return json.Marshal(r) }

// IDOf returns the name of a written record.
func IDOf(body []byte) mode.RecordID {
	sum := sha256.Sum256(body)
	return mode.RecordID(hex.EncodeToString(sum[:]))
}

// Decode reads a record. It accepts only the form that Encode writes, so that
// one fact cannot go under two names. For rules that this version lacks, the
// error is [ErrUnknownRules].
func (b *Rulebook) Decode(body []byte) (Record, error) {
	var r Record
	err := json.Unmarshal(body, &r)
	if err == nil {
		if canonical, _ := r.Encode(); bytes.Equal(canonical, body) {
			return r, b.checkKnown(body, r)
		}
		err = errors.New("it is not in canonical form")
	}
	// A later version may write fields that this one drops or misreads.
	if unknown := b.checkVersions(body); unknown != nil {
		return Record{}, unknown
	}
	return Record{}, fmt.Errorf("not a record: %w", err)
}

func (b *Rulebook) checkKnown(body []byte, r Record) error {
	switch {
	case r.Run != nil && r.Summoning == nil && r.Training == nil:
		_, err := b.Version(r.Run.Mode, r.Run.Rules)
		return err
	case r.Run == nil && (r.Summoning == nil) != (r.Training == nil):
		return b.checkVersions(body)
	}
	return errors.New("a record is exactly one run, summoning or training step")
}

// checkVersions reads only what every version of every record has: its sort and its rules.
func (b *Rulebook) checkVersions(body []byte) error {
	var sorts map[string]struct {
		Mode  mode.ID `json:"mode"`
		Rules int     `json:"rules"`
	}
	if json.Unmarshal(body, &sorts) != nil || len(sorts) != 1 {
		return nil //nolint:nilerr // It has no version to be unknown; the caller reports it as malformed.
	}
	if header, isRun := sorts["run"]; isRun {
		_, err := b.Version(header.Mode, header.Rules)
		return err
	}
	for _, sort := range []string{"summoning", "training"} {
		if header, found := sorts[sort]; found {
			_, err := campRules(header.Rules)
			return err
		}
	}
	return fmt.Errorf("this sort of record is unknown: %w", ErrUnknownRules)
}

// Demons returns the collection demons that the record rests on. Replay takes
// them as written; [CheckDemons] holds them to the records that they name.
func (r Record) Demons() []mode.Owned {
	switch {
	case r.Run != nil:
		return r.Run.Loadout
	case r.Summoning != nil:
		return r.Summoning.Owned
	case r.Training != nil:
		return []mode.Owned{r.Training.Demon}
	}
	return nil
}

// ErrMissingReference marks a record that rests on one which is not there.
var ErrMissingReference = errors.New("a record that it rests on is missing")

// CheckDemons reports whether each demon is exactly what the record that it names gave.
func CheckDemons(demons []mode.Owned, lookUp func(mode.RecordID) (profile.Entry, bool)) error {
	for _, claimed := range demons {
		source, found := lookUp(claimed.Record)
		if !found {
			return ErrMissingReference
		}
		if granted, _ := source.Grant(); granted != claimed {
			return fmt.Errorf("record %.12s did not give the demon that is claimed from it", claimed.Record)
		}
	}
	return nil
}

// Replayed is a record with what its replay shows.
type Replayed struct {
	Body  []byte
	Entry profile.Entry
	// Final is a run's last state. It is nil for a purchase.
	Final mode.Run
}

// Replay plays a record from its inputs, and fails if any of them is illegal.
func (b *Rulebook) Replay(r Record) (Replayed, error) {
	body, err := r.Encode()
	if err != nil {
		return Replayed{}, err
	}
	return b.ReplayDecoded(r, body)
}

// ReplayDecoded is [Rulebook.Replay] for a record that [Rulebook.Decode] has read from body, and so need not be written again.
func (b *Rulebook) ReplayDecoded(r Record, body []byte) (replayed Replayed, err error) {
	if err := checkPossible(r.Demons()); err != nil {
		return Replayed{}, err
	}
	replayed.Body = body
	switch {
	case r.Run != nil:
		replayed.Final, replayed.Entry, err = b.replayRun(*r.Run)
	case r.Summoning != nil:
		replayed.Entry, err = r.Summoning.replay()
	case r.Training != nil:
		replayed.Entry, err = r.Training.replay()
	default:
		err = errors.New("the record is empty")
	}
	replayed.Entry.ID = IDOf(body)
	return replayed, err
}
