package descent

import (
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// DoorKind is what lies behind a door.
type DoorKind string

// The kinds of door.
const (
	FightDoor DoorKind = "fight"
	EliteDoor DoorKind = "elite" // harder, and also pays a pact
	RoomDoor  DoorKind = "room"
	BossDoor  DoorKind = "boss" // the only door of its floor
)

// Door is one way through a floor, with all that lies behind it.
type Door struct {
	Kind    DoorKind   `json:"kind"`
	Warband content.ID `json:"warband,omitempty"` // empty for a band that the generator made up
	House   content.ID `json:"house,omitempty"`   // of most of the enemies' marks
	Foes    []Demon    `json:"foes,omitempty"`    // empty for a boss: see [State.FoesAt]
	Room    content.ID `json:"room,omitempty"`
	Wares   []Ware     `json:"wares,omitempty"`
}

// Chosen returns the door that was chosen, or the zero Door.
func (s *State) Chosen() Door {
	if s.Door == 0 {
		return Door{}
	}
	return s.Doors[s.Door-1]
}

// FoesAt returns the enemies behind a door.
func (s *State) FoesAt(door Door) []Demon {
	if door.Kind == BossDoor {
		return s.BossFoes()
	}
	return door.Foes
}

// Name returns the title over a door.
func (s *State) Name(door Door) msg.Message {
	switch {
	case door.Kind == BossDoor:
		return msg.New(s.Set.Boss(s.Act.Boss).Name)
	case door.Kind == RoomDoor:
		return msg.New(s.Set.Room(door.Room).Name)
	case door.Warband != "":
		return msg.New(s.Set.Warband(door.Warband).Name)
	}
	return msg.New("Strays of %s", s.Set.House(door.House).Name)
}

// offerDoors draws the floor's doors. The fights of a floor are each of a different house, and one is lean.
func (r *Run) offerDoors() {
	if r.BossFloor() {
		r.Doors, r.Door, r.Phase = []Door{{Kind: BossDoor, House: r.Set.Boss(r.Act.Boss).House}}, 1, Arranging
		return
	}
	d := dice.New(r.Seed, "descent doors", int64(r.Floor), int64(r.Redraws))
	kinds := [DoorCount]DoorKind{FightDoor, FightDoor, FightDoor}
	if slices.Contains(r.Act.Elites, r.Floor) {
		kinds[1] = EliteDoor
	}
	if slices.Contains(r.Act.Rooms, r.Floor) {
		kinds[2] = RoomDoor
	}
	r.Doors, r.Door, r.Phase = make([]Door, DoorCount), 0, AtDoors
	for i, house := range draw(d, r.Set.Houses, DoorCount) {
		if kinds[i] == RoomDoor {
			r.Doors[i] = r.roomDoor(d)
		} else {
			r.Doors[i] = r.fightDoor(d, kinds[i], house.ID, i == 0)
		}
	}
	dice.Shuffle(d, r.Doors)
}

// checkUncommitted refuses to leave a door that has already given something.
func (s *State) checkUncommitted() error {
	switch {
	case s.BossFloor():
		return msg.Text("a boss's floor has no other door")
	case s.Phase == InRoom && s.dealsTaken() > 0:
		return msg.Text("you have taken from this room, so it is this floor's door")
	}
	return nil
}

func (r *Run) checkDoor(c Choice, _ mode.Loadout) error {
	switch {
	case c.Door < 1 || c.Door > len(r.Doors):
		return msg.New("choose a door from 1 to %d", len(r.Doors))
	case c.Door == r.Door:
		return msg.Text("that door is already open")
	}
	return r.checkUncommitted()
}

func (r *Run) openDoor(c Choice, _ mode.Loadout) {
	if r.Door, r.Phase = c.Door, Arranging; r.Chosen().Kind == RoomDoor {
		r.Phase = InRoom
	}
}

func (r *Run) doorChoices(mode.Loadout) (choices []Choice) {
	for i := range r.Doors {
		choices = append(choices, Choice{Do: DoDoor, Door: i + 1})
	}
	return choices
}

const firstRedrawPrice = 3

// RedrawPrice is the ash that new doors cost. It rises by one with each redraw of the run.
func (s *State) RedrawPrice() int { return firstRedrawPrice + s.Redraws + s.Rule(ability.Prices) }

func (r *Run) checkRedraw(Choice, mode.Loadout) error {
	if err := r.checkUncommitted(); err != nil {
		return err
	}
	return r.checkAsh(r.RedrawPrice())
}

func (s *State) checkAsh(price int) error {
	if s.Ash < price {
		return msg.New("that costs %d ash, and you have %d", price, s.Ash)
	}
	return nil
}

func (r *Run) redraw(Choice, mode.Loadout) {
	r.Ash -= r.RedrawPrice()
	r.Redraws++
	r.offerDoors()
	r.emit(FloorBegan{Floor: r.Floor, Redrawn: true})
}
