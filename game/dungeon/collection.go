package dungeon

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Callable returns the collection demons that may join the roster now.
func (r *Run) Callable(loadout mode.Loadout) []mode.Owned {
	if r.checkMayCall() != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(loadout.Demons), r.holds)
}

func (r *Run) holds(owned mode.Owned) bool {
	return slices.ContainsFunc(r.Roster, func(m Member) bool { return m.Origin == owned.Origin })
}

func (r *Run) checkMayCall() error {
	switch {
	case r.Kind == mode.Daily:
		return msg.Text("a daily run does not use the collection")
	case r.Kind != mode.Standard:
		return msg.Text("a practice run does not use the collection")
	case r.Floor == 1:
		return nil
	case r.Cleared() < ReinforcementFloor:
		return msg.New("a reinforcement can be called only after floor %d", ReinforcementFloor)
	case r.Reinforced || r.hasCalled():
		return msg.Text("the one reinforcement has been called")
	}
	return nil
}

func (r *Run) hasCalled() bool {
	return slices.ContainsFunc(r.Roster, func(m Member) bool { return m.Source == FromCollection })
}

func (r *Run) checkCall(id mode.RecordID, slot battle.Slot, loadout mode.Loadout) error {
	if err := r.checkMayCall(); err != nil {
		return err
	}
	switch owned, found := loadout.Find(id); {
	case !found:
		return msg.Text("that demon is not in the collection")
	case r.holds(owned):
		return msg.Text("that demon is already in the warband")
	}
	return r.checkSlot(slot, true)
}

func (r *Run) call(id mode.RecordID, slot battle.Slot, loadout mode.Loadout) {
	owned, _ := loadout.Find(id)
	if !slices.Contains(r.Used, owned) {
		r.Used = append(r.Used, owned)
	}
	member := Member{Fighter: Fighter{Demon: owned.Demon, Slot: Benched}, Source: FromCollection, Origin: owned.Origin}
	r.place(r.enlist(member), slot)
}
