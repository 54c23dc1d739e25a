package descent

import (
	"encoding/json"
	"slices"

	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
)

// View is a run's [State], and whether anything can be undone.
type View struct {
	*State
	since []Choice
}

// View implements [mode.Run].
func (r *Run) View() mode.View {
	seen := r.State
	return View{State: &seen, since: r.Since}
}

// Choices implements [mode.View].
func (v View) Choices(loadout mode.Loadout) []mode.Choice {
	return (&Run{State: *v.State, Since: v.since}).Choices(loadout)
}

// MarshalJSON implements [mode.View]. It adds what the window works out from the state.
func (v View) MarshalJSON() ([]byte, error) {
	shown := struct {
		State
		FieldSize int                       `json:"field_size"`
		BenchSize int                       `json:"bench_size"`
		Houses    map[content.ID]int        `json:"houses"`
		Stats     map[DemonID]content.Stats `json:"stats"`
	}{State: *v.State, FieldSize: v.FieldSize(), BenchSize: v.BenchSize(), Houses: map[content.ID]int{}, Stats: map[DemonID]content.Stats{}}
	for i, marks := range v.Houses() {
		shown.Houses[v.Set.Houses[i].ID] = marks
	}
	shown.Act.Foes, shown.Doors = v.BossFoes(), slices.Clone(v.Doors)
	demons := slices.Clone(shown.Act.Foes)
	for i, door := range v.Doors {
		shown.Doors[i].Foes = v.FoesAt(door)
		demons = append(demons, door.Foes...)
	}
	for _, d := range slices.Concat(demons, v.OnOffer(), v.Team) {
		shown.Stats[d.ID] = v.Fighter(d).Stats
	}
	return json.Marshal(shown)
}
