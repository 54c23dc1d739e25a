package modekit

import (
	"fmt"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Choice is what a mode's struct of choices must be.
type Choice interface {
	comparable
	mode.Choice
}

// Verb is all the rules of one verb, for a state R and choices C.
type Verb[R any, C Choice] struct {
	Name mode.Verb
	// Takes returns a choice with only its verb and the fields that the verb takes. If nil, it takes none.
	Takes func(C) C
	// Check returns the reason to refuse a choice, and changes nothing. If nil, there is none.
	Check func(R, C, mode.Loadout) error
	// Do makes a choice that has passed its checks.
	Do func(R, C, mode.Loadout)
	// Candidates returns the choices to list, of which those that fail their checks are then
	// dropped. If nil, the one candidate is the verb with no fields.
	Candidates func(R, mode.Loadout) []C
}

// Verbs is a mode's one table of what can be chosen.
type Verbs[R any, C Choice] struct {
	// Bare returns the choice that has a verb and no fields.
	Bare func(mode.Verb) C
	// Open refuses a verb that the state rules out whatever its fields: with [mode.ErrOver] after the end.
	Open func(R, mode.Verb) error
	// Rows are in the order in which choices are listed.
	Rows []Verb[R, C]
}

// Check returns the reason for which Apply would refuse a choice, or nil.
func (v *Verbs[R, C]) Check(state R, c C, loadout mode.Loadout) error {
	_, err := v.accept(state, c, loadout)
	return err
}

// Apply makes a choice, unless it is refused or is another mode's.
func (v *Verbs[R, C]) Apply(state R, choice mode.Choice, loadout mode.Loadout) error {
	c, err := Own[C](choice)
	if err != nil {
		return err
	}
	return v.Take(state, c, loadout)
}

// Take is Apply for a choice that is known to be the mode's own.
func (v *Verbs[R, C]) Take(state R, c C, loadout mode.Loadout) error {
	row, err := v.accept(state, c, loadout)
	if err == nil {
		row.Do(state, c, loadout)
	}
	return err
}

// Choices lists the candidates that Apply would accept.
func (v *Verbs[R, C]) Choices(state R, loadout mode.Loadout) []mode.Choice {
	var open []mode.Choice
	for _, row := range v.Rows {
		if v.Open(state, row.Name) != nil {
			continue
		}
		candidates := []C{v.Bare(row.Name)}
		if row.Candidates != nil {
			candidates = row.Candidates(state, loadout)
		}
		for _, c := range candidates {
			if row.Check == nil || row.Check(state, c, loadout) == nil {
				open = append(open, c)
			}
		}
	}
	return open
}

func (v *Verbs[R, C]) accept(state R, c C, loadout mode.Loadout) (*Verb[R, C], error) {
	verb := c.Verb()
	for i := range v.Rows {
		row := &v.Rows[i]
		if row.Name != verb {
			continue
		}
		if row.Takes == nil && c != v.Bare(verb) || row.Takes != nil && c != row.Takes(c) {
			return nil, msg.New("%.20q was given a field that it does not take", verb)
		}
		if err := v.Open(state, verb); err != nil || row.Check == nil {
			return row, err
		}
		return row, row.Check(state, c, loadout)
	}
	return nil, msg.New("there is no choice called %.20q", verb)
}

// Own returns a choice as a mode's own struct, and refuses another mode's.
func Own[C mode.Choice](choice mode.Choice) (C, error) {
	c, own := choice.(C)
	if !own {
		return c, fmt.Errorf("%T is not a choice of this mode", choice)
	}
	return c, nil
}
