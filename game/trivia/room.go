package trivia

import (
	"slices"

	"emberdeep/game/dice"
)

// Element is the mood of an Expedition's trap room.
type Element string

// The elements.
const (
	Fire   Element = "fire"
	Frost  Element = "frost"
	Shadow Element = "shadow"
	Calm   Element = "calm"
)

const (
	roomCurses = 3
	fireDamage = 5
)

// Room is a trap room.
type Room struct {
	Element Element `json:"element,omitempty"`
	// Holds is what lies here, in the order of [Items]. It does not say where.
	Holds   []Item   `json:"holds"`
	Plinths []Plinth `json:"plinths"`
	// Picked is the plinth taken, counted from 1. It stays 0 if the room is skipped.
	Picked int `json:"picked,omitempty"`
}

// Plinth is one place in a trap room.
type Plinth struct {
	Item Item `json:"item,omitempty"` // empty while it is face down
	Gone bool `json:"gone,omitempty"` // a power took it out of the choice
}

// Taken returns the item that was picked, if one was.
func (room Room) Taken() (Item, bool) {
	if room.Picked == 0 {
		return "", false
	}
	return room.Plinths[room.Picked-1].Item, true
}

func (r *Run) enterRoom() {
	r.Rooms++
	room := Room{Holds: []Item{Rock, Tonic, Cloak, Goblet}}
	if r.Options.Expedition {
		room = r.edition.furnish(r.stream("room", r.Rooms))
	}
	room.Plinths = make([]Plinth, len(room.Holds))
	r.enter(Trapped)
	r.Room = &room
	r.emit(Entered{Element: room.Element, Holds: room.Holds})
}

func (e edition) furnish(d *dice.Stream) Room {
	room := Room{Element: dice.OneOf(d, []Element{Fire, Frost, Shadow, Calm}), Holds: []Item{Rock}}
	count := roomCurses
	switch room.Element {
	case Shadow:
		count++
	case Calm:
		room.Holds = append(room.Holds, Rock)
	}
	curses := slices.DeleteFunc(Items(), func(i Item) bool { return i == Rock || !i.Info().Versions.Holds(e.version) })
	dice.Shuffle(d, curses)
	for _, item := range Items() {
		if slices.Contains(curses[:count], item) {
			room.Holds = append(room.Holds, item)
		}
	}
	return room
}

// hidden returns what lies on each plinth.
func (r *Run) hidden() []Item {
	laid := slices.Clone(r.Room.Holds)
	dice.Shuffle(r.stream("plinths", r.Rooms), laid)
	return laid
}

// somePlinth draws one of the plinths that hold a Rock, or one of those that do not.
func (r *Run) somePlinth(safe bool) int {
	var found []int
	for i, item := range r.hidden() {
		if (item == Rock) == safe {
			found = append(found, i)
		}
	}
	return dice.OneOf(r.stream("trap power", r.Rooms), found)
}

// leaveRoom turns everything face up. The round is spent before any new curse
// is laid, so that one holds for the whole of the rounds that follow.
func (r *Run) leaveRoom() {
	for i, item := range r.hidden() {
		r.Room.Plinths[i].Item = item
	}
	r.Player().wear(InRounds)
	r.Phase = Sprung
}

func (r *Run) pick(plinth int) {
	r.leaveRoom()
	r.Room.Picked = plinth
	item, _ := r.Room.Taken()
	r.emit(Picked{Player: r.Turn, Plinth: plinth, Item: item})

	p := r.Player()
	p.Chilled = p.Chilled || r.Room.Element == Frost
	if item == Rock {
		r.Tallies.Add(tallyRocks, 1)
		return
	}
	switch info := item.Info(); {
	case info.strike != nil:
		info.strike(p)
	case r.Used == Consecrate:
		p.curse(item, 1)
	default:
		p.curse(item, info.Lasts-r.passive().Shortens)
	}
	r.Tallies.Raise(tallyCurses, int64(len(p.Curses)))
	if r.Room.Element == Fire {
		r.hurt(fireDamage, ByFire)
	}
}
