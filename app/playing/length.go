package playing

import (
	"encoding/json"

	"emberdeep/game/msg"
	"emberdeep/game/record"
)

// length is how much of its record a run's choices take.
type length struct{ choices, bytes int }

// longest is as far as a run goes on. It leaves the record room for its header, its demons and a last
// choice, so that whatever is played can be exported, read back and uploaded.
var longest = length{choices: record.MaxChoices - 1, bytes: record.MaxBytes - 256<<10}

// ErrTooLong refuses every choice that would not end a run which has reached its greatest length.
const ErrTooLong msg.Text = "this run is as long as a run can be, so the next choice has to end it"

// NearlyTooLongWarning is for a run that is [Play.NearlyTooLong].
const NearlyTooLongWarning msg.Text = "This run is nearly as long as a run can be. Bring it to an end in the next few hours."

func (l length) with(actions []json.RawMessage) length {
	for _, action := range actions {
		l.choices, l.bytes = l.choices+1, l.bytes+len(action)+len(",")
	}
	return l
}

// NearlyTooLong reports whether the run has used nine tenths of its length, as of its last choice.
func (p *Play) NearlyTooLong() bool {
	return p.length.choices > longest.choices/10*9 || p.length.bytes > longest.bytes/10*9
}

// lengthWith returns the run's length with more choices, or [ErrTooLong]. A choice that ends the run always fits.
func (p *Play) lengthWith(actions []json.RawMessage) (length, error) {
	if p.length == (length{}) { // it is measured only now, so that a start does not wait for it
		stored, err := p.game.save.Choices(p.header.Mode)
		if err != nil {
			return length{}, err
		}
		p.length = length{}.with(stored)
	}
	if p.run.Result().Over() {
		actions = actions[:len(actions)-1]
	}
	after := p.length.with(actions)
	if len(actions) > 0 && (after.choices > longest.choices || after.bytes > longest.bytes) {
		return length{}, ErrTooLong
	}
	return after, nil
}
