package descent

import (
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// MaxUndo is how many quiet choices in a row can be taken back.
const MaxUndo = 100

// remember keeps what undoing an accepted choice would need, or forgets it all if the choice was final.
func (r *Run) remember(before State, c Choice) {
	switch {
	case c.Do == DoUndo:
	case !verbsByName[c.Do].quiet:
		r.Checkpoint, r.Since = nil, nil
	case len(r.Since) == 0:
		r.Checkpoint, r.Since = &before, []Choice{c}
	case len(r.Since) == MaxUndo:
		r.Checkpoint, _ = r.replay(r.Since[:1]) // they were all accepted once
		r.Since = with(r.Since[1:], c)
	default:
		r.Since = with(r.Since, c)
	}
}

// replay returns the checkpoint after some quiet choices.
func (r *Run) replay(choices []Choice) (state *State, err error) {
	state = r.Checkpoint
	for _, c := range choices {
		if state, err = state.Try(c, mode.Loadout{Demons: r.Used}); err != nil {
			return nil, err
		}
	}
	return state, nil
}

func (r *Run) checkUndo(Choice, mode.Loadout) error {
	if len(r.Since) == 0 {
		return msg.Text("there is nothing to undo")
	}
	return nil
}

func (r *Run) undo(Choice, mode.Loadout) {
	last := len(r.Since) - 1
	r.emit(Undone{Choice: r.Since[last]})
	state, _ := r.replay(r.Since[:last]) // they were all accepted once
	if r.State, r.Since = *state, r.Since[:last]; last == 0 {
		r.Checkpoint, r.Since = nil, nil
	}
}
