package record

import "emberdeep/game/mode"

// Guarded returns the same rules, but calls proceed before reading each choice
// of a replay, and fails with its error. It lets a caller who has a clock stop
// a replay that takes too long.
func (b *Rulebook) Guarded(proceed func() error) *Rulebook {
	guarded := *b
	guarded.versions = make([]mode.Rules, len(b.versions))
	for i, rules := range b.versions {
		guarded.versions[i] = guardedRules{rules, proceed}
	}
	return &guarded
}

type guardedRules struct {
	mode.Rules
	proceed func() error
}

func (g guardedRules) ParseChoice(text []byte) (mode.Choice, error) {
	if err := g.proceed(); err != nil {
		return nil, err
	}
	return g.Rules.ParseChoice(text)
}
