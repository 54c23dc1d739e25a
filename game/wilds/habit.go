package wilds

import "emberdeep/game/msg"

// HabitID names a row of the table of habits. It is empty under rules that have none.
type HabitID string

// Habit is how a kind of monster fights.
type Habit struct {
	ID         HabitID
	Name, Text msg.Text
	Moves      []Intent // it goes round them
	Cornered   Intent   // if set, what it does instead once it is down to corneredPercent of its health
	Species    []SpeciesID
}

const corneredPercent = 40

// bossHabit is that of every boss, whose phases have the moves.
const bossHabit HabitID = "boss"

var habits = []Habit{
	{
		ID: "bruiser", Name: "Bruiser", Text: "Every third blow is a heavy one.", Moves: []Intent{Strike, Heavy, Strike},
		Species: []SpeciesID{"straw-man", "antlered-thing", "weeping-oak"},
	},
	{
		ID: "skittish", Name: "Skittish", Text: "Quick, and runs when it is hurt.", Moves: []Intent{Strike, Flurry}, Cornered: Flight,
		Species: []SpeciesID{"gaunt-hare", "tithe-collector"},
	},
	{
		ID: "shelled", Name: "Shelled", Text: "It guards, and then comes out hard.", Moves: []Intent{Guard, Heavy, Strike, Strike},
		Species: []SpeciesID{"salt-crawler", "hourglass-beetle", "walking-ziggurat"},
	},
	{
		ID: "whisperer", Name: "Whisperer", Text: "Every other turn is a spell.", Moves: []Intent{Spell, Strike},
		Species: []SpeciesID{"whisper-moth", "bog-bride", "eater-of-tuesdays"},
	},
	{
		ID: "pack", Name: "Pack hunter", Text: "It calls for help, and grows worse with time.", Moves: []Intent{Call, Flurry, Strike},
		Species: []SpeciesID{"carrion-choir", "hollow-hound", "smiling-congregation"},
	},
	{
		ID: "volatile", Name: "Volatile", Text: "It bursts when it is hurt.", Moves: []Intent{Strike}, Cornered: Burst,
		Species: []SpeciesID{"glass-wisp", "lantern-bearer"},
	},
	{
		ID: "regrowing", Name: "Regrowing", Text: "It mends after each heavy blow.", Moves: []Intent{Strike, Heavy, Mend},
		Species: []SpeciesID{"root-child", "ossuary-camel", "mycelial-knight"},
	},
	{
		ID: "duellist", Name: "Duellist", Text: "It guards between flurries.", Moves: []Intent{Flurry, Guard, Strike},
		Species: []SpeciesID{"lost-pilgrim", "yesterdays-twin"},
	},
	{
		ID: "lurker", Name: "Lurker", Text: "Half of its blows are heavy.", Moves: []Intent{Heavy, Strike, Heavy, Flurry},
		Species: []SpeciesID{"dune-lamprey", "corner-dweller", "sky-angler"},
	},
	{
		ID: "herald", Name: "Herald", Text: "A spell, a heavy blow, and a flurry.", Moves: []Intent{Spell, Heavy, Flurry},
		Species: []SpeciesID{"inside-out-stag", "drowned-moon", "unfinished-god"},
	},
	{ID: bossHabit, Name: "Boss", Text: "It changes its ways as it is wounded, and heals if you flee."},
}

var (
	habitByID = index(habits, func(h *Habit) HabitID { return h.ID })
	habitOf   = func() map[SpeciesID]HabitID {
		of := map[SpeciesID]HabitID{}
		for _, habit := range habits {
			for _, species := range habit.Species {
				of[species] = habit.ID
			}
		}
		return of
	}()
)

// Info returns the habit's row.
func (h HabitID) Info() Habit { return habitByID[h] }
