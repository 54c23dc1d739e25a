package wilds

import (
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// Name is how a hero is known, and tells it from the others in its world.
type Name string

// Stage is where a hero stands between birth and death.
type Stage string

// The stages, in order. Only a hero that is Alive is on the map.
const (
	ChoosingClass  Stage = "class"  // waits for [DoClass]
	SpendingPoints Stage = "points" // waits for [DoPoints], or another [DoClass]
	Alive          Stage = "alive"
	Dead           Stage = "dead" // or retired; in a shared world, waits for [DoRebirth]
)

const (
	startingHP = 20
	baseAC     = 10
)

// Hero is one character. Its JSON form is all that there is to save of it.
type Hero struct {
	Name   Name   `json:"name"`
	Life   int    `json:"life"` // 1, and one more with each rebirth
	Stage  Stage  `json:"stage"`
	Class  Class  `json:"class,omitempty"`
	Scores Scores `json:"scores"`

	Level  int   `json:"level"`
	XP     int64 `json:"xp"` // in all; see [Hero.Progress]
	HP     int   `json:"hp"`
	MaxHP  int   `json:"max_hp"`
	Sanity int   `json:"sanity"`

	Gear  Gear    `json:"gear,omitempty"`
	Scrap int     `json:"scrap,omitempty"`
	Boons []Trait `json:"boons,omitempty"`
	Banes []Trait `json:"banes,omitempty"`

	Rules   int         `json:"rules,omitempty"` // the version that it was outfitted for; 0 for version 1
	Belt    []SupplyID  `json:"belt,omitempty"`
	Mastery SkillID     `json:"mastery,omitempty"` // the last skill, once it is chosen
	Felled  []SpeciesID `json:"felled,omitempty"`  // bosses
	Hunted  []land.Pos  `json:"hunted,omitempty"`  // where its latest kills were, oldest first
	Visited []land.Pos  `json:"visited,omitempty"` // the places whose deals it has used, oldest first
	Follows Name        `json:"follows,omitempty"`
	Ignores []Name      `json:"ignores,omitempty"` // these outlast the life

	At       land.Pos `json:"at"`
	From     land.Pos `json:"from"` // the tile before this one
	Furthest int      `json:"furthest"`
	Kills    int64    `json:"kills"`

	Auto      Auto     `json:"auto,omitempty"`
	Defending bool     `json:"defending,omitempty"`
	Prompts   []Prompt `json:"prompts,omitempty"` // see [Hero.Prompt]

	Born        Ticks        `json:"born"`
	NextStep    Ticks        `json:"next_step"`        // the earliest instant for it
	Stirred     Ticks        `json:"stirred"`          // when it last stepped or left a fight
	Spoken      Ticks        `json:"spoken,omitempty"` // when its chat allowance will be full again
	Meditations []Meditation `json:"meditations,omitempty"`
	Draws       int64        `json:"draws"` // streams of dice used so far

	Story  []Milestone  `json:"story,omitempty"` // oldest first
	Ending *Ending      `json:"ending,omitempty"`
	Deeds  mode.Tallies `json:"deeds"`
}

func newHero(name Name, life int) Hero {
	h := Hero{Name: name, Life: life, Stage: ChoosingClass, Level: 1, HP: startingHP, MaxHP: startingHP, Deeds: mode.Tallies{}}
	for _, a := range Abilities() {
		h.Scores = h.Scores.plus(a, baseScore)
	}
	h.Sanity = h.MaxSanity()
	return h
}

// Stats are a hero's derived numbers, with gear, sanity and traits counted in.
type Stats struct {
	Offence
	Scaling     Ability // whose modifier is in the attack and the damage
	Proficiency int
	AC          int // includes Guard while the hero is defending
	Guard       int // what defending adds to AC
	Defense     int // taken off each blow received
	Initiative  int
	Flee        int
	Save        int
	StepTicks   Ticks
}

// Stats returns the hero's derived numbers.
func (h *Hero) Stats() Stats { return h.statsIn(h.Gear) }

// StatsWith returns what Stats would with an item equipped, for a comparison.
func (h *Hero) StatsWith(item Item) Stats { return h.statsIn(h.Gear.with(item)) }

func (h *Hero) statsIn(gear Gear) Stats {
	worn, traits, mind := gear.bonuses(), h.effects(), h.Mind().Info()
	s := Stats{Scaling: STR, Proficiency: proficiency(h.Level), StepTicks: h.stepTicks()}
	s.Dice = diceLadder[tierOf(h.Level)-1]
	if weapon, armed := gear.In(Weapon); armed {
		s.Scaling = weapon.Info().Scaling
		if own, has := weapon.Dice(); has {
			s.Dice = own
		}
	}
	scaling, dex := Modifier(h.Scores.Of(s.Scaling)), Modifier(h.Scores.DEX)
	s.Attack = s.Proficiency + scaling + worn.Attack + mind.Attack + traits.Attack
	s.Damage = scaling + worn.Damage + traits.Damage
	s.Keenness = traits.Keenness
	s.Guard = max(1, 2+Modifier(h.Scores.INT))
	s.AC = baseAC + h.Level/2 + dex + worn.AC + mind.AC + traits.AC
	if h.Defending {
		s.AC += s.Guard
	}
	s.Defense = worn.Defense + traits.Defense
	s.Initiative = dex + traits.Initiative
	s.Flee = dex + traits.Flee
	s.Save = Modifier(h.Scores.WIS) + s.Proficiency + traits.Save
	return s
}

func (h *Hero) stepTicks() Ticks { return h.Mind().Info().StepTicks }

func (w *World) checkPickClass(h *Hero, c Choice) error {
	if h.Stage != ChoosingClass && h.Stage != SpendingPoints {
		return msg.New("a class is for life")
	}
	if c.Class.Info().ID == "" {
		return msg.New("there is no class called %.20q", c.Class)
	}
	return nil
}

func (w *World) pickClass(h *Hero, c Choice) {
	h.Class, h.Stage = c.Class, SpendingPoints
	w.emit(ClassChosen{Scene: w.private(h), Class: c.Class})
}

func (w *World) checkSpendPoints(h *Hero, c Choice) error {
	switch h.Stage {
	case ChoosingClass:
		return msg.New("choose a class first")
	case Alive, Dead:
		return msg.New("the points are spent for life")
	}
	for _, a := range Abilities() {
		if n := c.Points.Of(a); n < 0 || n > BonusPoints {
			return msg.New("%s can take 0 to %d points, not %d", a.Name(), BonusPoints, n)
		}
	}
	if sum := c.Points.Sum(); sum != BonusPoints {
		return msg.Count(BonusPoints, "spend exactly %d point, not %d", "spend exactly %d points, not %d", sum)
	}
	return nil
}

func (w *World) spendPoints(h *Hero, c Choice) {
	for _, a := range Abilities() {
		h.Scores = h.Scores.plus(a, c.Points.Of(a))
	}
	h.Stage, h.Sanity, h.Born, h.Stirred = Alive, h.MaxSanity(), w.now, w.now
	w.outfit(h)
	w.emit(Born{Scene: w.public(h), Class: h.Class})
}

func (w *World) checkBeReborn(h *Hero, _ Choice) error {
	if h.Stage != Dead {
		return msg.New("you are not dead yet")
	}
	return nil
}

func (w *World) rebirth(h *Hero, _ Choice) {
	ignores := h.Ignores
	w.count(h, -1)
	*h = newHero(h.Name, h.Life+1)
	w.count(h, +1)
	h.Ignores = ignores
	w.emit(Reborn{Scene: w.private(h)})
}
