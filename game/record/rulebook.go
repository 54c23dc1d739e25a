package record

import (
	"fmt"
	"slices"

	"emberdeep/game/camp"
	"emberdeep/game/mode"
)

// Rulebook is every version of every mode's rules. It is safe for concurrent use.
type Rulebook struct {
	versions []mode.Rules // each mode's oldest first
	proceed  func() error // see [Rulebook.Guarded]
	choices  *choiceCache
}

// NewRulebook returns a rulebook of these rules, in which each mode's oldest version comes first.
func NewRulebook(versions ...mode.Rules) *Rulebook {
	return &Rulebook{versions: versions, proceed: func() error { return nil }, choices: newChoiceCache()}
}

// Modes returns the latest version of each mode.
func (b *Rulebook) Modes() []mode.Info {
	var modes []mode.Info
	for _, rules := range b.versions {
		info := rules.Info()
		if i := slices.IndexFunc(modes, func(m mode.Info) bool { return m.ID == info.ID }); i >= 0 {
			modes[i] = info
		} else {
			modes = append(modes, info)
		}
	}
	return modes
}

// Latest returns the rules under which a mode's new runs start.
func (b *Rulebook) Latest(id mode.ID) (mode.Rules, error) {
	for _, rules := range slices.Backward(b.versions) {
		if rules.Info().ID == id {
			return rules, nil
		}
	}
	return nil, fmt.Errorf("there is no mode called %.20q", id)
}

// Version returns one version of a mode's rules, or [ErrUnknownRules].
func (b *Rulebook) Version(id mode.ID, version int) (mode.Rules, error) {
	for _, rules := range b.versions {
		if info := rules.Info(); info.ID == id && info.Version == version {
			return rules, nil
		}
	}
	return nil, fmt.Errorf("version %d of the %.20q rules is unknown: %w", version, id, ErrUnknownRules)
}

// Achievements returns every mode's achievements, then the camp's.
func (b *Rulebook) Achievements() []mode.Achievement {
	var all []mode.Achievement
	for _, info := range b.Modes() {
		all = append(all, info.Achievements...)
	}
	return append(all, camp.Achievements()...)
}
