package dungeon

import (
	"emberdeep/game/battle"
	"emberdeep/game/mode"
)

// View is a copy of a run with no seed. A battle tried on it has other dice than the real one.
type View struct{ *Run }

// View implements [mode.Run].
func (r *Run) View() mode.View {
	seen := *r
	seen.Seed, seen.LastFight.Seed, seen.opening = "", "", opening{}
	return View{&seen}
}

// MarshalJSON implements [mode.View].
func (v View) MarshalJSON() ([]byte, error) { return v.Snapshot() }

// publicFight is a [Fought] whose JSON has the battle's true log, but not the seed that rolled it.
type publicFight struct {
	Fight
	Log []battle.Event `json:"log"`
}

func (publicFight) EventName() string { return Fought{}.EventName() }

// Public implements [mode.Secretive].
func (f Fought) Public() mode.Event {
	public := publicFight{Fight: f.Fight, Log: f.Log().Events}
	public.Seed = ""
	return public
}
