package trivia

import (
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
)

// Snapshot implements [mode.Run].
func (r *Run) Snapshot() ([]byte, error) { return json.Marshal(r) }

// Restore implements [mode.Rules].
func (e edition) Restore(snapshot []byte) (mode.Run, error) {
	return modekit.Restore(snapshot, func(r *Run) (mode.Run, error) {
		r.edition = e
		if r.Tallies == nil {
			r.Tallies = mode.Tallies{}
		}
		return r, r.validate()
	})
}

// validate refuses a snapshot that lacks what its phase works on.
func (r *Run) validate() error {
	_, known := nextSteps[r.Phase]
	asking := r.Phase == Asking || r.Phase == Answered
	switch {
	case !known:
		return fmt.Errorf("there is no phase called %.20q", r.Phase)
	case r.Turn < 0 || r.Turn >= len(r.Players):
		return errors.New("it is nobody's turn")
	case r.Options.Expedition && len(r.Board) != Spaces:
		return errors.New("its board is missing")
	case asking && (r.Question == nil || len(r.Drawn) == 0), r.Phase == Answered && r.Question.Verdict == nil:
		return errors.New("its question is missing")
	case (r.Phase == Trapped || r.Phase == Sprung) && r.Room == nil:
		return errors.New("its trap room is missing")
	}
	return r.Options.validate()
}
