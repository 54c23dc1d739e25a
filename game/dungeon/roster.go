package dungeon

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

const (
	// StartingTeam is the number of demons that floor 1 takes.
	StartingTeam = 2
	// MaxTeam is the most demons in a team, before pacts.
	MaxTeam = 6
	// ReinforcementFloor is the floor whose win allows one call on the collection.
	ReinforcementFloor = 10
	// Benched is the slot of a member that is not on the grid.
	Benched battle.Slot = -1
)

// MemberID names a demon for the length of a run, from 1.
type MemberID int

// NoMember names nobody.
const NoMember MemberID = 0

// Source is how a member came to be on this floor's roster.
type Source string

// The sources.
const (
	FromDraft      Source = "draft"
	FromTeam       Source = "team"       // fought the last battle
	FromOffer      Source = "offer"      // beaten in the last battle
	FromCollection Source = "collection" // called since the last battle
)

// Member is a demon on the roster.
type Member struct {
	ID MemberID `json:"id"`
	Fighter
	Source Source `json:"source"`
	// Origin is set for a demon that came from the collection, on whatever floor.
	Origin mode.RecordID `json:"origin,omitempty"`
}

// Placed reports whether the member stands on the grid.
func (m Member) Placed() bool { return m.Slot != Benched }

// Member returns the member with an ID.
func (r *Run) Member(id MemberID) (Member, bool) {
	if m := r.find(id); m != nil {
		return *m, true
	}
	return Member{}, false
}

// At returns the member in a slot of the grid.
func (r *Run) At(slot battle.Slot) (Member, bool) {
	for _, m := range r.Roster {
		if m.Slot == slot {
			return m, true
		}
	}
	return Member{}, false
}

// Team returns the demons on the grid, in slot order.
func (r *Run) Team() []Fighter {
	team := make([]Fighter, 0, len(r.Roster))
	for _, m := range r.Roster {
		if m.Placed() {
			team = append(team, m.Fighter)
		}
	}
	return inSlotOrder(team)
}

// TeamSize returns the least and the most demons that the next fight takes.
func (r *Run) TeamSize() (least, most int) {
	if r.Floor == 1 {
		return StartingTeam, StartingTeam
	}
	return 1, teamLimit(r.Floor) + r.ExtraRoom
}

// teamLimit returns the most demons that a floor takes, before pacts.
func teamLimit(floor int) int { return min(MaxTeam, floor+1) }

// FreeSlot returns the slot that automatic placement would prefer for one more demon.
func (r *Run) FreeSlot(t demon.Type) battle.Slot {
	// A full grid of one type is that type's order of preference.
	preferred := battle.Arrange(slices.Repeat([]demon.Type{t}, battle.Slots))
	free := slices.IndexFunc(preferred, func(slot battle.Slot) bool {
		_, taken := r.At(slot)
		return !taken
	})
	return preferred[free]
}

func (r *Run) find(id MemberID) *Member {
	if i := slices.IndexFunc(r.Roster, func(m Member) bool { return m.ID == id }); i >= 0 {
		return &r.Roster[i]
	}
	return nil
}

func (r *Run) count(matches func(Member) bool) int {
	n := 0
	for _, m := range r.Roster {
		if matches(m) {
			n++
		}
	}
	return n
}

func (r *Run) enlist(m Member) MemberID {
	r.LastMember++
	m.ID = r.LastMember
	r.Roster = append(r.Roster, m)
	return m.ID
}

func errNoMember(id MemberID) error { return msg.New("there is no demon %d on the roster", id) }

func (r *Run) checkPlace(id MemberID, slot battle.Slot) error {
	m := r.find(id)
	if m == nil {
		return errNoMember(id)
	}
	if m.Placed() && m.Slot == slot {
		return msg.Text("that demon already stands there")
	}
	return r.checkSlot(slot, !m.Placed())
}

func (r *Run) checkSlot(slot battle.Slot, joining bool) error {
	if !slot.Valid() {
		return msg.New("there is no slot %d: they run from 0 to %d", slot, battle.Slots-1)
	}
	_, swaps := r.At(slot)
	if _, most := r.TeamSize(); joining && !swaps && r.count(Member.Placed) >= most {
		return msg.New("the warband is full at %d: put the newcomer on a demon to swap them", most)
	}
	return nil
}

func (r *Run) checkBench(id MemberID) error {
	switch m := r.find(id); {
	case m == nil:
		return errNoMember(id)
	case !m.Placed():
		return msg.Text("that demon is not in the warband")
	}
	return nil
}

func (r *Run) place(id MemberID, slot battle.Slot) {
	mover := r.find(id)
	if other, taken := r.At(slot); taken && slot != Benched {
		r.find(other.ID).Slot = mover.Slot
	}
	mover.Slot = slot
	// A called demon that leaves the grid goes back to the collection.
	r.Roster = slices.DeleteFunc(r.Roster, func(m Member) bool { return m.Source == FromCollection && !m.Placed() })
	r.emit(Formed{Team: r.Team()})
}

func (r *Run) checkArrange() error {
	if r.count(Member.Placed) == 0 {
		return msg.Text("there is nobody to arrange")
	}
	return nil
}

func (r *Run) arrange() {
	var placed []*Member
	var demons []demon.Demon
	for i := range r.Roster {
		if m := &r.Roster[i]; m.Placed() {
			placed, demons = append(placed, m), append(demons, m.Demon)
		}
	}
	for i, f := range Arranged(demons) {
		placed[i].Slot = f.Slot
	}
	r.emit(Formed{Team: r.Team()})
}
