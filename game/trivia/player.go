package trivia

import "slices"

const (
	// MaxHP is what a player starts with, and the most that healing gives back.
	MaxHP = 100
	// RisenHP is what a right answer gives one who has fallen.
	RisenHP = 30
)

// Player is one adventurer.
type Player struct {
	Class  Class   `json:"class,omitempty"` // empty until chosen
	HP     int64   `json:"hp"`
	Uses   int64   `json:"uses"`
	Score  int64   `json:"score"`
	Right  int64   `json:"right"`
	Wrong  int64   `json:"wrong"`
	Streak int64   `json:"streak,omitempty"`
	Curses []Curse `json:"curses,omitempty"` // in the order taken

	Space   int  `json:"space,omitempty"`   // 0 is the entrance, before the board's first space
	Chilled bool `json:"chilled,omitempty"` // the next roll is halved
	// Bane is what killed the player.
	Bane Cause `json:"bane,omitempty"`
}

// Cause is a source of damage.
type Cause string

// The causes.
const (
	ByMonster  Cause = "monster"
	ByPoison   Cause = "poison"
	ByFire     Cause = "fire"
	ByDarkness Cause = "darkness" // the torch burned out
)

// Curse is a lasting item's hold on a player.
type Curse struct {
	Item Item `json:"item"`
	// Left counts the item's [Unit], the one in progress included.
	Left int64 `json:"left"`
}

// Dead reports whether the player has fallen.
func (p Player) Dead() bool { return p.Bane != "" }

// Cursed reports whether an item has a hold on the player.
func (p Player) Cursed(item Item) bool {
	return slices.ContainsFunc(p.Curses, func(c Curse) bool { return c.Item == item })
}

func (p *Player) curse(item Item, left int64) {
	p.Curses = slices.DeleteFunc(p.Curses, func(c Curse) bool { return c.Item == item })
	p.Curses = append(p.Curses, Curse{Item: item, Left: left})
}

// wear counts one unit off the curses that are measured in it.
func (p *Player) wear(unit Unit) {
	var kept []Curse
	for _, c := range p.Curses {
		if c.Item.Info().Unit == unit {
			c.Left--
		}
		if c.Left > 0 {
			kept = append(kept, c)
		}
	}
	p.Curses = kept
}

// hurt damages the current player.
func (r *Run) hurt(damage int64, cause Cause) {
	p := r.Player()
	p.HP = max(p.HP-damage, 0)
	r.emit(Hurt{Player: r.Turn, Damage: damage, Cause: cause})
	if p.HP == 0 {
		r.fall(cause)
	}
}

// fall kills the current player. The last death ends the run there and then, unless Classic has a pack to get through.
func (r *Run) fall(cause Cause) {
	p := r.Player()
	p.HP, p.Bane, p.Curses, p.Chilled = 0, cause, nil, false
	r.emit(Fell{Player: r.Turn, Cause: cause})
	if r.allFallen() && (r.Options.Expedition || !r.Options.InOrder) {
		r.end(Died)
	}
}

func (r *Run) allFallen() bool {
	return !slices.ContainsFunc(r.Players, func(p Player) bool { return !p.Dead() })
}

func (r *Run) heal(hp int64) {
	p := r.Player()
	if hp = min(hp, MaxHP-p.HP); hp > 0 {
		p.HP += hp
		r.emit(Healed{Player: r.Turn, HP: hp})
	}
}
