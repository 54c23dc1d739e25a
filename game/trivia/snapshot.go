package trivia

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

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
	asking := r.Phase == Asking || r.Phase == Stealing || r.Phase == Answered || r.Encore > 0
	nobody := func(seat int) bool { return seat < 0 || seat >= len(r.Players) }
	switch {
	case !known:
		return fmt.Errorf("there is no phase called %.20q", r.Phase)
	case nobody(r.Turn), slices.ContainsFunc(r.Thieves, nobody), r.Phase == Stealing && len(r.Thieves) == 0:
		return errors.New("it is nobody's turn")
	case r.Options.Expedition && len(r.Board) != cmp.Or(r.Options.Length, Spaces):
		return errors.New("its board is missing")
	case asking && (r.Question == nil || len(r.Drawn) == 0), r.Phase == Answered && r.Question.Verdict == nil:
		return errors.New("its question is missing")
	case r.Phase == Stealing && len(r.Question.Tries) == 0, r.Phase == Wagering && (r.Offer == nil || len(r.Drawn) == 0):
		return errors.New("its question is incomplete")
	case (r.Phase == Trapped || r.Phase == Sprung) && r.Room == nil:
		return errors.New("its trap room is missing")
	}
	if err := r.edition.validate(r.Options); err != nil {
		return err
	}
	if err := r.gather(); err != nil {
		return err
	}
	stray := func(place int) bool { return place < 0 || place >= len(r.deck()) }
	if slices.ContainsFunc(r.Drawn, stray) || slices.ContainsFunc(r.Log, func(a Attempt) bool { return stray(a.Question) || nobody(a.Player) }) {
		return errors.New("it has asked a question that it does not hold")
	}
	return nil
}
