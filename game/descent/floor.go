package descent

import (
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Floors of an act that have a room, and an elite, behind one door.
const (
	roomsPerAct  = 2
	elitesPerAct = 2
)

// beginAct shows the act's boss, and on which floors its rooms and elites wait.
func (r *Run) beginAct() {
	number := r.ActNumber()
	d := dice.New(r.Seed, "descent act", int64(number))
	boss := dice.OneOf(d, those(r.Set.Bosses, func(b *content.Boss) bool { return b.Act == number }))
	var floors []int
	for floor := max(r.Floor, 3); floor < number*content.FloorsPerAct; floor++ {
		floors = append(floors, floor)
	}
	r.Act = Act{Boss: boss.ID, Foes: r.bossTeam(d, boss), Rooms: draw(d, floors, roomsPerAct), Elites: draw(d, floors, elitesPerAct)}
	slices.Sort(r.Act.Rooms)
	slices.Sort(r.Act.Elites)
}

func (r *Run) beginFloor() {
	r.Lost = false
	if r.Floor > 1 && r.Set.Floor(r.Floor).Field > r.Set.Floor(r.Floor-1).Field {
		r.fieldOneMore()
	}
	r.offerDoors()
	r.emit(FloorBegan{Floor: r.Floor})
}

// finishFloor goes on from a floor that has nothing left to offer.
func (r *Run) finishFloor() {
	r.Cleared, r.Offer = r.Floor, nil
	if r.BossFloor() {
		r.Phase = AtStairs
		return
	}
	r.Floor++
	r.beginFloor()
}

func (r *Run) descend(Choice, mode.Loadout) {
	r.Floor++
	r.beginAct()
	r.beginFloor()
}

const errNeedsForm msg.Text = "a demon has reached rank III: choose its form first"

func (r *Run) checkLeave(Choice, mode.Loadout) error {
	switch {
	case r.Phase == Drafting && r.Picks > 0:
		return msg.Text("draft two demons first")
	case slices.ContainsFunc(r.Team, Demon.NeedsForm):
		return errNeedsForm
	}
	return nil
}

// AshOnLeaving is what the spoils that are left will burn to.
func (s *State) AshOnLeaving() int {
	if s.Phase != Looting || s.Rule(ability.NoAsh) > 0 {
		return 0
	}
	return len(s.Spoils)
}

func (r *Run) leave(Choice, mode.Loadout) {
	r.Ash += r.AshOnLeaving()
	r.Spoils, r.Picks, r.Heirloom = nil, 0, ""
	switch {
	case r.Phase == Drafting:
		r.beginFloor()
	case r.Phase == Looting && !r.Lost && r.Chosen().Kind != FightDoor:
		r.offerPacts()
	default:
		r.finishFloor()
	}
}
