package descent

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
)

// Snapshot implements [mode.Run].
func (r *Run) Snapshot() ([]byte, error) { return json.Marshal(r) }

// Restore implements [mode.Rules].
func (e edition) Restore(snapshot []byte) (mode.Run, error) {
	return modekit.Restore(snapshot, func(r *Run) (mode.Run, error) {
		set, err := e.contentWith(r.Mod)
		if err != nil {
			return nil, err
		}
		for _, state := range []*State{&r.State, r.Checkpoint, r.BeforeFight, r.BeforeSpoils, r.LatestSpoils} {
			if state == nil {
				continue
			}
			state.Set = set
			if err := state.validate(); err != nil {
				return nil, err
			}
		}
		if r.Tallies == nil {
			r.Tallies = mode.Tallies{}
		}
		if len(r.Since) > 0 && r.Checkpoint == nil {
			return nil, errors.New("it has choices to undo, and nothing to go back to")
		}
		_, err = r.replay(r.Since)
		return r, err
	})
}

// validate refuses a state that the rules could not play on.
func (s *State) validate() error {
	_, known := nextSteps[s.Phase]
	needsDoor := s.Phase == Arranging || s.Phase == Looting || s.Phase == InRoom
	switch {
	case !known && s.Phase != Over:
		return fmt.Errorf("%.20q is not a phase", s.Phase)
	case s.Floor < 1 || s.Floor > content.FloorCount || s.Cleared > s.Floor || s.Depth < 0 || s.Depth > MaxDepth:
		return errors.New("it is on no floor of any depth")
	case s.Door < 0 || s.Door > len(s.Doors) || needsDoor && s.Door == 0 || s.Phase == InRoom && s.Chosen().Kind != RoomDoor:
		return errors.New("it is behind no door")
	case s.Set.Boss(s.Act.Boss) == nil || len(s.Act.Foes) == 0:
		return errors.New("its act has no boss")
	case len(s.Team) == 0 && s.Phase != Drafting && s.Phase != Over:
		return errors.New("it has no team")
	}
	problems := []error{
		allKnown(s.Set.Pact, slices.Concat(s.Pacts, s.Offer)...), allKnown(s.Set.Omen, s.Omens...), allKnown(s.Set.Mark, s.Heirloom),
		s.validateDemons(s.Team, true), s.validateDemons(s.Spoils, true), s.validateDemons(s.Act.Foes, false),
	}
	for _, door := range s.Doors {
		problems = append(problems, s.validateDemons(door.Foes, false),
			allKnown(s.Set.Warband, door.Warband), allKnown(s.Set.House, door.House), allKnown(s.Set.Room, door.Room))
		for _, ware := range door.Wares {
			problems = append(problems, allKnown(s.Set.Mark, ware.Mark), allKnown(s.Set.Pact, ware.Pact))
			if ware.Gives == content.GiveDemon {
				problems = append(problems, s.validateDemons([]Demon{ware.Demon}, true))
			}
		}
	}
	return errors.Join(problems...)
}

func (s *State) validateDemons(demons []Demon, ownable bool) error {
	var taken [combat.CellCount + 1]bool
	for _, d := range demons {
		switch {
		case s.Body(d) == nil || ownable && s.Set.Type(d.Type) == nil:
			return fmt.Errorf("demon %d is of no known type", d.ID)
		case d.Rank < 1 || d.Rank > MaxRank || len(d.Marks) > content.MaxMarks || d.Bonus <= -100:
			return fmt.Errorf("demon %d has a rank, marks or strength that cannot be", d.ID)
		case !d.Place.valid() || d.Fielded() && taken[d.Place]:
			return fmt.Errorf("demon %d has no cell of its own", d.ID)
		case slices.ContainsFunc(d.Marks, func(m Mark) bool { return s.Set.Mark(m.ID) == nil }):
			return fmt.Errorf("demon %d wears an unknown mark", d.ID)
		}
		taken[d.Place] = true
	}
	return nil
}

// allKnown refuses an ID that is neither empty nor in the content.
func allKnown[R any](find func(content.ID) *R, ids ...content.ID) error {
	for _, id := range ids {
		if id != "" && find(id) == nil {
			return fmt.Errorf("the content has nothing called %.40q", id)
		}
	}
	return nil
}
