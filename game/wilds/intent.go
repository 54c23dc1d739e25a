package wilds

import (
	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// Intent is what a monster will do on its next turn. It is empty for a monster with no habit, which only strikes.
type Intent string

// The intents.
const (
	Strike  Intent = "strike"
	Flurry  Intent = "flurry"
	Heavy   Intent = "heavy"
	Guard   Intent = "guard"
	Spell   Intent = "spell"
	Call    Intent = "call"
	Mend    Intent = "mend"
	Flight  Intent = "flight"
	Burst   Intent = "burst"
	Reeling Intent = "reeling"
)

// IntentInfo is a row of the table of intents.
type IntentInfo struct {
	ID         Intent
	Name, Text msg.Text

	Blows   int
	Power   int  // of each blow, as a percentage of the monster's damage
	Aim     int  // added to its attack roll
	Sure    bool // its blows need no roll
	Sweeps  bool // they fall on every hero
	Parried int  // if not 0, the percentage that a defending hero takes; the monster then reels
	Maddens bool // a blow calls for a WIS save, and costs much sanity

	Taken    int  // percent more damage that it takes meanwhile
	Exposed  bool // no attack on it misses
	Ripostes bool // it answers an attack with a blow
	Fragile  bool // a hit makes it reel instead
	Busy     bool // fleeing from it cannot fail

	Calls  bool // a helper comes
	Mends  int  // percent of its health
	Leaves bool // the fight ends, and nobody is rewarded
}

var intents = []IntentInfo{
	{ID: Strike, Name: "Strike", Blows: 1, Power: 100, Text: "An ordinary blow."},
	{ID: Flurry, Name: "Flurry", Blows: 2, Power: 80, Text: "Two quick blows. Armour counts against each."},
	{ID: Heavy, Name: "Heavy blow", Blows: 1, Power: 260, Aim: 6, Parried: 25, Text: "Defend: you take a quarter, and it is left reeling."},
	{ID: Guard, Name: "Guard", Power: 100, Aim: 4, Taken: -50, Ripostes: true, Busy: true, Text: "It halves an attack, and strikes back. Use the turn otherwise."},
	{ID: Spell, Name: "Spell", Blows: 1, Power: 120, Sure: true, Maddens: true, Fragile: true, Text: "It goes for your mind. Any hit breaks it; defending is no help."},
	{ID: Call, Name: "Call for help", Calls: true, Busy: true, Text: "A helper will add to its blows. Stagger it, kill it, or slip away."},
	{ID: Mend, Name: "Mending", Mends: 25, Fragile: true, Busy: true, Text: "It will regain a quarter of its health. Any hit stops it."},
	{ID: Flight, Name: "Flight", Leaves: true, Exposed: true, Busy: true, Text: "Kill or stagger it now, or it takes its XP away. You cannot miss."},
	{ID: Burst, Name: "Burst", Blows: 1, Power: 350, Sure: true, Sweeps: true, Leaves: true, Busy: true, Text: "Defending is no help. Kill it, or flee: fleeing cannot fail."},
	{ID: Reeling, Name: "Reeling", Taken: 50, Exposed: true, Busy: true, Text: "It loses its turn. You cannot miss, and deal half as much again."},
}

var intentByID = index(intents, func(i *IntentInfo) Intent { return i.ID })

// Info returns the intent's row. That of no intent is a strike's.
func (i Intent) Info() IntentInfo {
	if i == "" {
		return intents[0]
	}
	return intentByID[i]
}

// Each helper adds HelperPower percent to a monster's blows.
const (
	HelperPower = 35
	maxHelpers  = 3
)

// plan returns the next intent of a monster's habit.
func (f *Fight) plan() Intent {
	m := f.Monster
	habit := m.Habit.Info()
	if habit.Cornered != "" && 100*int64(m.HP) <= corneredPercent*int64(m.Stats().MaxHP) {
		return habit.Cornered
	}
	moves := habit.Moves
	if boss, is := m.Boss(); is {
		moves = boss.Phases[f.Phase].Moves
	}
	next := moves[f.Beat%len(moves)]
	f.Beat = (f.Beat + 1) % len(moves)
	if next == Call && f.Helpers == maxHelpers || next == Mend && m.HP == m.Stats().MaxHP {
		return Strike
	}
	return next
}

// intend shows what a monster will do next and, among several heroes, to whom.
func (w *World) intend(s *Site, intent Intent) {
	f := s.Fight
	f.Intent, f.Mark = intent, ""
	if present, move := w.fighters(f), intent.Info(); len(present) > 1 && move.Blows > 0 && !move.Sweeps {
		f.Mark = dice.OneOf(w.dice(present[0]), present).Name
	}
	w.emit(Intended{Scene: w.onTile(s.At), Monster: f.Monster, Intent: intent, Mark: f.Mark})
}

// openHabit gives a new fight its first intent. A monster that has the first turn only
// strikes, since nobody could answer anything else. Ordinary ones begin anywhere in their habit.
func (w *World) openHabit(s *Site, d *dice.Stream) {
	f := s.Fight
	if _, boss := f.Monster.Boss(); !boss {
		f.Beat = int(d.Pick(int64(len(f.Monster.Habit.Info().Moves))))
	}
	if f.Intent = Strike; f.Whose() != "" {
		w.intend(s, f.plan())
	}
}

// monsterActs is a monster's turn, which may end the fight.
func (w *World) monsterActs(s *Site, present []*Hero) {
	f := s.Fight
	move, targets := f.Intent.Info(), present
	if marked := w.Hero(f.Mark); marked != nil && f.placeOf(f.Mark) >= 0 {
		targets = []*Hero{marked}
	} else if !move.Sweeps {
		targets = []*Hero{dice.OneOf(w.dice(present[0]), present)}
	}
	parried := move.Parried > 0 && targets[0].Defending
	for _, h := range targets {
		for n := 0; n < move.Blows && h.Stage == Alive; n++ {
			w.maul(f, h, f.Intent, false)
		}
	}
	w.manoeuvre(s, move)
	switch {
	case move.Leaves:
		w.disperse(s)
	case f.Intent == "", len(w.fighters(f)) == 0:
	case parried:
		w.intend(s, Reeling)
	default:
		w.intend(s, f.plan())
	}
}

// manoeuvre does the part of an intent that is not a blow.
func (w *World) manoeuvre(s *Site, move IntentInfo) {
	f := s.Fight
	if !move.Calls && move.Mends == 0 && !move.Leaves || len(w.fighters(f)) == 0 {
		return
	}
	most := f.Monster.Stats().MaxHP
	mended := min(percentOf(most, move.Mends), most-f.Monster.HP)
	f.Monster.HP += mended
	if move.Calls {
		f.Helpers++
	}
	w.emit(Manoeuvred{Scene: w.onTile(s.At), Monster: f.Monster, Intent: move.ID, HP: mended, Helpers: f.Helpers})
}

// stagger makes a monster lose what it meant to do.
func (w *World) stagger(f *Fight, by *Hero) {
	if f.Intent != Reeling && f.Intent != "" {
		w.emit(Staggered{Scene: w.public(by), Monster: f.Monster, Lost: f.Intent})
		f.Intent, f.Mark = Reeling, ""
	}
}

// harmFrom returns what a hero loses to one blow of an intent, given the damage rolled.
func (f *Fight) harmFrom(rolled int, h *Hero, move IntentInfo, defending bool) int {
	harm := h.damageFrom(percentOf(percentOf(rolled, move.Power), 100+HelperPower*f.Helpers))
	if defending && move.Parried > 0 {
		harm = percentOf(harm, move.Parried)
	}
	return percentOf(harm, max(0, 100-h.edgeAgainst(withstands, move.ID)))
}

// Harm returns what a hero would lose, on average, if every blow of an intent landed.
func (f *Fight) Harm(h *Hero, intent Intent, defending bool) int {
	its, move := f.Monster.Stats(), intent.Info()
	return move.Blows * f.harmFrom(its.Dice.TwiceMean()/2+its.Damage, h, move, defending)
}

// Odds returns a hero's chances on this turn, given what the monster intends.
func (f *Fight) Odds(h *Hero) Odds {
	o, move, its := h.OddsAgainst(f.Monster), f.Intent.Info(), f.Monster.Stats()
	its.Attack += move.Aim
	o.BeHit = its.chanceToHit(h.Stats().AC)
	if move.Sure {
		o.BeHit = 100
	}
	if move.Exposed && o.Hit > 0 {
		o.Hit = 100
	}
	if move.Busy {
		o.Flee = 100
	}
	return o
}
