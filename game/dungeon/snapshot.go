package dungeon

import (
	"encoding/json"
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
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

// validate refuses a snapshot that the battle engine or the tables could not be given.
func (r *Run) validate() error {
	if r.Floor < 1 {
		return msg.Text("it is on no floor")
	}
	for _, m := range r.Roster {
		if !m.Kind.Valid() {
			return msg.New("demon %d is of no known kind", m.ID)
		}
	}
	next := battle.Setup{Pacts: slices.Concat(r.Pacts, r.Offer), Team: Units(r.Team()), Enemies: Units(r.Foes)}
	if len(next.Team) == 0 {
		next.Team = next.Enemies // an empty grid is whole, though it cannot fight yet
	}
	return next.Validate()
}
