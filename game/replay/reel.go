package replay

import (
	"cmp"
	"errors"
	"fmt"
	"sort"

	"emberdeep/game/mode"
	"emberdeep/game/record"
)

// Reel is a verified run that can be wound to any choice.
type Reel struct {
	file     File
	rules    mode.Rules
	choices  []mode.Choice
	chapters []Chapter
	// marks are the states kept for seeking, so that no seek applies more than markEvery choices.
	marks [][]byte

	run      mode.Run
	position int
}

const markEvery = 500

// Chapter is a place to start watching from.
type Chapter struct {
	mode.Chapter
	Position int
}

// Load replays a file, and fails unless it is legal, unaltered and ends as it claims.
// The reel stands at the start.
func Load(book *record.Rulebook, f File) (*Reel, error) {
	rules, run, err := book.StartFrom(f.Mode, f.Rules, f.Setup)
	if errors.Is(err, record.ErrUnknownRules) {
		return nil, err
	}
	r := &Reel{file: f, rules: rules}
	if err = cmp.Or(f.misfit, err); err == nil {
		err = r.verify(book, run)
	}
	if err != nil {
		return nil, fmt.Errorf("the replay was altered: %w", err)
	}
	return r, r.Seek(0)
}

// explainedBytes is the most actions that are replayed to say where a file that
// fails its checksum goes wrong. It is some two hours in the Wilds.
const explainedBytes = 256 << 10

var errChecksum = errors.New("its checksum does not match")

func (r *Reel) verify(book *record.Rulebook, run mode.Run) error {
	size := 0
	for _, action := range r.file.Actions {
		size += len(action)
	}
	sum, err := r.file.checksum()
	intact := err == nil && sum == r.file.Checksum
	if !intact && size > explainedBytes {
		return errChecksum
	}
	if err := r.index(book, run); err != nil {
		return err
	}
	switch actual := claimOf(run.Result()); {
	case actual != r.file.Result:
		return fmt.Errorf("it claims %s, but plays out as %s", r.file.Result, actual)
	case !intact:
		return errChecksum
	}
	return nil
}

// index plays the run through, noting its chapters and marks.
func (r *Reel) index(book *record.Rulebook, run mode.Run) error {
	var failed error
	note := func() {
		if len(r.choices)%markEvery == 0 {
			mark, err := run.Snapshot()
			r.marks, failed = append(r.marks, mark), errors.Join(failed, err)
		}
		chapter := run.Briefing().Chapter
		if n := len(r.chapters); n == 0 || r.chapters[n-1].ID != chapter.ID {
			r.chapters = append(r.chapters, Chapter{Chapter: chapter, Position: len(r.choices)})
		}
	}
	note()
	err := book.PlayOut(r.rules, run, r.file.Loadout, r.file.Actions, func(choice mode.Choice) {
		r.choices = append(r.choices, choice)
		note()
	})
	return errors.Join(err, failed)
}

// File returns the file that the reel plays.
func (r *Reel) File() File { return r.file }

// Chapters returns the places where the run's chapter changed, from the start.
func (r *Reel) Chapters() []Chapter { return r.chapters }

// Len returns the number of choices.
func (r *Reel) Len() int { return len(r.choices) }

// Position returns the number of choices applied.
func (r *Reel) Position() int { return r.position }

// ChapterAt returns the index of the chapter that holds a position.
func (r *Reel) ChapterAt(position int) int {
	return sort.Search(len(r.chapters), func(i int) bool { return r.chapters[i].Position > position }) - 1
}

// Run returns the state at the reel's position, for reading.
func (r *Reel) Run() mode.Run { return r.run }

// Loadout returns what the run was lent.
func (r *Reel) Loadout() mode.Loadout { return record.ReplayLoadout(r.file.Loadout) }

// Step applies the next choice. At the end it fails with [mode.ErrOver].
func (r *Reel) Step() ([]mode.Event, error) {
	if r.position == len(r.choices) {
		return nil, mode.ErrOver
	}
	r.position++
	return r.run.Apply(r.choices[r.position-1], r.Loadout())
}

// Seek winds the reel to a position, held between 0 and Len.
func (r *Reel) Seek(position int) error {
	position = min(max(position, 0), len(r.choices))
	run, err := r.rules.Restore(r.marks[position/markEvery])
	if err != nil {
		return err
	}
	r.run, r.position = run, position-position%markEvery
	for err == nil && r.position < position {
		_, err = r.Step()
	}
	return err
}
