package replay

import (
	"cmp"
	"errors"
	"sort"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/record"
)

// Playback is a verified run that can be moved to any choice.
type Playback struct {
	file     File
	rules    mode.Rules
	choices  []mode.Choice
	chapters []Chapter
	// snapshots are the states kept for seeking, so that no seek applies more than snapshotEvery choices.
	snapshots [][]byte

	run      mode.Run
	position int
}

const snapshotEvery = 500

// Chapter is a place to start watching from.
type Chapter struct {
	mode.Chapter
	Position int
}

// Load replays a file, and fails unless it is legal, unaltered and ends as it claims.
// The playback stands at the start.
func Load(book *record.Rulebook, f File) (*Playback, error) {
	rules, run, err := book.StartFrom(f.Mode, f.Rules, f.Setup)
	if errors.Is(err, record.ErrUnknownRules) {
		return nil, err
	}
	p := &Playback{file: f, rules: rules}
	if err = cmp.Or(f.misfit, err); err == nil {
		err = p.verify(book, run)
	}
	if err != nil {
		return nil, msg.New("the replay was altered: %s", err)
	}
	return p, p.Seek(0)
}

// explainedBytes is the most actions that are replayed to say where a file that
// fails its checksum goes wrong. It is some two hours in the Wilds.
const explainedBytes = 256 << 10

const errChecksum msg.Text = "its checksum does not match"

func (p *Playback) verify(book *record.Rulebook, run mode.Run) error {
	size := 0
	for _, action := range p.file.Actions {
		size += len(action)
	}
	sum, err := p.file.checksum()
	intact := err == nil && sum == p.file.Checksum
	if !intact && size > explainedBytes {
		return errChecksum
	}
	if err := p.index(book, run); err != nil {
		return err
	}
	switch actual := claimOf(run.Result()); {
	case actual != p.file.Result:
		return msg.New("it claims %s, but plays out as %s", p.file.Result, actual)
	case !intact:
		return errChecksum
	}
	return nil
}

// index plays the run through, noting its chapters and snapshots.
func (p *Playback) index(book *record.Rulebook, run mode.Run) error {
	var failed error
	note := func() {
		if len(p.choices)%snapshotEvery == 0 {
			snapshot, err := run.Snapshot()
			p.snapshots, failed = append(p.snapshots, snapshot), errors.Join(failed, err)
		}
		chapter := run.Briefing().Chapter
		if n := len(p.chapters); n == 0 || p.chapters[n-1].ID != chapter.ID {
			p.chapters = append(p.chapters, Chapter{Chapter: chapter, Position: len(p.choices)})
		}
	}
	note()
	err := book.PlayOut(p.rules, run, p.file.Loadout, p.file.Actions, func(choice mode.Choice) {
		p.choices = append(p.choices, choice)
		note()
	})
	return errors.Join(err, failed)
}

// File returns the file that the playback plays.
func (p *Playback) File() File { return p.file }

// Chapters returns the places where the run's chapter changed, from the start.
func (p *Playback) Chapters() []Chapter { return p.chapters }

// Len returns the number of choices.
func (p *Playback) Len() int { return len(p.choices) }

// Position returns the number of choices applied.
func (p *Playback) Position() int { return p.position }

// ChapterAt returns the index of the chapter that holds a position.
func (p *Playback) ChapterAt(position int) int {
	return sort.Search(len(p.chapters), func(i int) bool { return p.chapters[i].Position > position }) - 1
}

// Run returns the state at the playback's position, for reading.
func (p *Playback) Run() mode.Run { return p.run }

// Loadout returns what the run was lent.
func (p *Playback) Loadout() mode.Loadout { return record.ReplayLoadout(p.file.Loadout) }

// Step applies the next choice. At the end it fails with [mode.ErrOver].
func (p *Playback) Step() ([]mode.Event, error) {
	if p.position == len(p.choices) {
		return nil, mode.ErrOver
	}
	p.position++
	return p.run.Apply(p.choices[p.position-1], p.Loadout())
}

// Seek moves the playback to a position, held between 0 and Len.
func (p *Playback) Seek(position int) error {
	position = min(max(position, 0), len(p.choices))
	run, err := p.rules.Restore(p.snapshots[position/snapshotEvery])
	if err != nil {
		return err
	}
	p.run, p.position = run, position-position%snapshotEvery
	for err == nil && p.position < position {
		_, err = p.Step()
	}
	return err
}
