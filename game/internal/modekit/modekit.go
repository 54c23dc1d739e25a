// Package modekit is what every mode does alike behind [mode.Rules] and [mode.Run].
package modekit

import (
	"encoding/json"
	"fmt"

	"emberdeep/game/mode"
)

// Versions returns a mode's editions as its rules, in their order.
func Versions[E mode.Rules](editions []E) []mode.Rules {
	versions := make([]mode.Rules, len(editions))
	for i, e := range editions {
		versions[i] = e
	}
	return versions
}

// Options reads and validates a run's options. With none it returns the zero O, the ranked game.
func Options[O any](setup mode.Setup, validate func(O) error) (options O, err error) {
	if len(setup.Options) == 0 {
		return options, nil
	}
	if options, err = mode.DecodeStrict[O](setup.Options); err == nil {
		err = validate(options)
	}
	if err != nil {
		return options, fmt.Errorf("the options cannot be used: %w", err)
	}
	return options, nil
}

// Restore reads a snapshot as an S, of which rebuild makes a run or which it refuses.
func Restore[S any](snapshot []byte, rebuild func(*S) (mode.Run, error)) (run mode.Run, err error) {
	state := new(S)
	if err = json.Unmarshal(snapshot, state); err == nil {
		run, err = rebuild(state)
	}
	if err != nil {
		return nil, fmt.Errorf("the run cannot be restored: %w", err)
	}
	return run, nil
}

// Payout returns the part of what a run has earned that it pays: all of it once
// the run has ended, unless it was abandoned or was practice.
func Payout(kind mode.Kind, outcome mode.Outcome, earned mode.Payout) mode.Payout {
	if kind == mode.Practice || outcome == "" || outcome == mode.Abandoned {
		return mode.Payout{}
	}
	return earned
}

// Stake returns the part of what a run has earned that is at stake: all of it
// while the run is open, unless it is practice.
func Stake(kind mode.Kind, outcome mode.Outcome, earned mode.Payout) mode.Payout {
	if kind == mode.Practice || outcome != "" {
		return mode.Payout{}
	}
	return earned
}
