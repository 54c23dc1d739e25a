package trivia

import "emberdeep/game/mode"

// View is a copy of a run with no seed and no deck, so it knows neither a right answer nor what lies face down.
type View struct{ *Run }

// View implements [mode.Run].
func (r *Run) View() mode.View {
	seen := *r
	seen.Seed, seen.Options.Questions, seen.Drawn, seen.edition.bank = "", nil, nil, Bank{}
	seen.Log, seen.own = nil, nil
	return View{&seen}
}

// MarshalJSON implements [mode.View].
func (v View) MarshalJSON() ([]byte, error) { return v.Snapshot() }
