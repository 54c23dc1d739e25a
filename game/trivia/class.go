package trivia

import (
	"slices"

	"emberdeep/game/msg"
)

// Class is what a player goes in as.
type Class string

// The classes.
const (
	Paladin Class = "paladin"
	Archer  Class = "archer"
	Rogue   Class = "rogue"
	Wizard  Class = "wizard"
)

// Kit is what a class brings to one way of playing.
type Kit struct {
	Class Class
	Name  msg.Text
	Light bool // in Classic the Light have a question power, and the Dark a trap power
	// Uses are shared by the two powers.
	Uses                     int64
	QuestionPower, TrapPower Power
	Passive                  Passive
}

// Passive is what a class does unasked.
type Passive struct {
	Text      msg.Text
	Heals     int64 // HP, on a right answer
	Armour    int64 // taken off a wrong answer's damage
	Shortens  int64 // taken off every lasting curse
	SecondDie int64 // the sides of a second die to choose from, if any
}

var classicKits = []Kit{
	{Class: Paladin, Name: "Paladin", Light: true, Uses: 3, QuestionPower: Blessing},
	{Class: Archer, Name: "Archer", Light: true, Uses: 2, QuestionPower: Reflexes},
	{Class: Rogue, Name: "Rogue", Uses: 3, TrapPower: TrapSense},
	{Class: Wizard, Name: "Wizard", Uses: 2, TrapPower: Chronomancer},
}

// The Expedition's kits are tuned by bot play. Version 1's race is won on speed,
// so with a second d6 the Archer would take three games in five.
var diceRaceKits = []Kit{
	{
		Class: Paladin, Name: "Paladin", Light: true, Uses: 4, QuestionPower: Blessing, TrapPower: Consecrate,
		Passive: Passive{Text: "Heals 3 HP on a right answer.", Heals: 3},
	},
	{
		Class: Archer, Name: "Archer", Light: true, Uses: 2, QuestionPower: Reflexes, TrapPower: PinningShot,
		Passive: Passive{Text: "Rolls a d3 beside the d6, and chooses.", SecondDie: 3},
	},
	{
		Class: Rogue, Name: "Rogue", Uses: 4, QuestionPower: Sleight, TrapPower: TrapSense,
		Passive: Passive{Text: "A wrong answer costs 7 HP, not 10.", Armour: 3},
	},
	{
		Class: Wizard, Name: "Wizard", Uses: 4, QuestionPower: Foresight, TrapPower: Chronomancer,
		Passive: Passive{Text: "Curses last one round less.", Shortens: 1},
	},
}

var answerRaceKits = []Kit{
	{
		Class: Paladin, Name: "Paladin", Light: true, Uses: 3, QuestionPower: Blessing, TrapPower: Consecrate,
		Passive: Passive{Text: "Heals 3 HP on a right answer.", Heals: 3},
	},
	{
		Class: Archer, Name: "Archer", Light: true, Uses: 3, QuestionPower: Reflexes, TrapPower: PinningShot,
		Passive: Passive{Text: "Rolls two dice, and chooses.", SecondDie: 6},
	},
	{
		Class: Rogue, Name: "Rogue", Uses: 3, QuestionPower: Sleight, TrapPower: TrapSense,
		Passive: Passive{Text: "A wrong answer costs 3 HP less.", Armour: 3},
	},
	{
		Class: Wizard, Name: "Wizard", Uses: 3, QuestionPower: Foresight, TrapPower: Chronomancer,
		Passive: Passive{Text: "Curses last one round less.", Shortens: 1},
	},
}

// Kits lists the classes as this run plays them.
func (r *Run) Kits() []Kit {
	if r.Options.Expedition {
		return slices.Clone(r.edition.expeditionKits)
	}
	return slices.Clone(classicKits)
}

// Kit returns what a class brings to this run: nothing, if there is no such class.
func (r *Run) Kit(class Class) Kit {
	for _, kit := range r.Kits() {
		if kit.Class == class {
			return kit
		}
	}
	return Kit{}
}

func (r *Run) passive() Passive { return r.Kit(r.Player().Class).Passive }

func (r *Run) checkClass(class Class) error {
	if r.Kit(class).Class == "" {
		return msg.New("the class is paladin, archer, rogue or wizard, not %.20q", class)
	}
	return nil
}

// join gives the next player a class, and sets out once everyone has one.
func (r *Run) join(class Class) {
	*r.Player() = Player{Class: class, HP: MaxHP, Uses: r.Kit(class).Uses}
	r.emit(ClassChosen{Player: r.Turn, Class: class})
	if r.Turn < len(r.Players)-1 {
		r.Turn++
		return
	}
	r.nextTurn()
}
