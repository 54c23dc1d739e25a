// Package replay is a finished run as a small file to share, and the playback that plays one back.
package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/record"
)

const (
	// Extension ends a replay file's name.
	Extension = ".emberreplay"

	formatName    = "emberdeep-replay"
	formatVersion = 1
)

// File is a self-contained run. It has the seed but not the nonce, so nobody
// can upload it as their own.
type File struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Mode    mode.ID `json:"mode"`
	Rules   int     `json:"rules"`
	mode.Setup
	Bot     string            `json:"bot,omitempty"`
	Loadout []mode.Owned      `json:"loadout,omitempty"`
	Actions []json.RawMessage `json:"actions"`
	Result  Claim             `json:"result"`
	// Checksum catches an edit that happens to leave the run legal and its result the same.
	Checksum string `json:"checksum"`

	// misfit is why the rest of the file could not be read. Only a rulebook can
	// tell whether that is an alteration or the work of later rules.
	misfit error
}

// Claim is the result that a file says its run had.
type Claim struct {
	Outcome mode.Outcome `json:"outcome"`
	Score   int64        `json:"score"`
	XP      int64        `json:"xp"`
	Souls   int64        `json:"souls"`
}

func claimOf(r mode.Result) Claim {
	return Claim{Outcome: r.Outcome, Score: r.Score, XP: r.Payout.XP, Souls: r.Payout.Souls}
}

// String is the claim as a refusal words it.
func (c Claim) String() string {
	return fmt.Sprintf("%.20q with score %d, %d XP and %d Souls", c.Outcome, c.Score, c.XP, c.Souls)
}

// Of returns the file of a finished run.
func Of(run record.FinishedRun, result mode.Result) (File, error) {
	f := File{
		Format: formatName, Version: formatVersion, Mode: run.Mode, Rules: run.Rules, Setup: run.Setup,
		Bot: run.Bot, Loadout: run.Loadout, Actions: run.Actions, Result: claimOf(result),
	}
	var err error
	f.Checksum, err = f.checksum()
	return f, err
}

// Write writes the file as one line of JSON. It fails rather than write what [Read] would refuse.
func (f File) Write(w io.Writer) error {
	var line bytes.Buffer
	if err := json.NewEncoder(&line).Encode(f); err != nil {
		return err
	}
	if err := record.FileLimit.Check(line.Bytes()); err != nil {
		return msg.New("the replay is too long: %s", err)
	}
	_, err := line.WriteTo(w)
	return err
}

const errNotOurs msg.Text = "this is not an Emberdeep replay"

// Read reads a file in UTF-8.
// Trust nothing in it until [Load] has verified it.
func Read(r io.Reader) (File, error) {
	text, err := io.ReadAll(io.LimitReader(r, int64(record.FileLimit.Bytes)+1))
	if err != nil {
		return File{}, msg.New("the replay cannot be read: %s", err)
	}
	if err := record.FileLimit.Check(text); err != nil {
		return File{}, msg.New("the replay is too long: %s", err)
	}
	f, misfit := mode.DecodeStrict[File](text)
	if misfit == nil {
		return f, header{Format: f.Format, Version: f.Version, Mode: f.Mode, Rules: f.Rules}.check()
	}
	h, err := readHeader(bytes.TrimSpace(text))
	return File{Mode: h.Mode, Rules: h.Rules, misfit: misfit}, err
}

// header is what every version of the format has.
type header struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Mode    mode.ID `json:"mode"`
	Rules   int     `json:"rules"`
}

// readHeader reads what it can of a file that is no [File].
func readHeader(text []byte) (h header, err error) {
	switch err := json.NewDecoder(bytes.NewReader(text)).Decode(&h); {
	case err == nil:
		return h, h.check()
	case len(text) == 0:
		return h, msg.Text("the file is empty")
	case errors.Is(err, io.ErrUnexpectedEOF) && text[0] == '{':
		return h, msg.Text("the replay is cut short")
	case bytes.Contains(text, []byte(formatName)):
		return h, msg.New("the replay is damaged: %s", mode.PlainError(err))
	}
	return h, errNotOurs
}

func (h header) check() error {
	switch {
	case h.Format != formatName:
		return errNotOurs
	case h.Version != formatVersion:
		return msg.New("version %d of the replay format is unknown: %s", h.Version, record.ErrUnknownRules)
	case h.Mode == "" || h.Rules < 1:
		return msg.Text("the replay was altered: it does not name its mode and rules")
	}
	return nil
}
