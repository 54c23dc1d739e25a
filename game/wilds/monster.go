package wilds

import (
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// Tag marks a monster whose blows call for a WIS save and tear at sanity. It is empty for the rest.
type Tag string

// The tags.
const (
	Psychological Tag = "psychological"
	Dimensional   Tag = "dimensional"
	Time          Tag = "time"
)

// SpeciesID names a row of the bestiary.
type SpeciesID string

// Species is a kind of monster.
type Species struct {
	ID             SpeciesID
	Name, RareName msg.Text
	Glyph          rune // in a terminal
	Tag            Tag
	Biomes         []land.Biome
	From, To       int // the levels at which it is found; To is 0 if there is no end
	Agility        int
	Armour         int      // added to the AC of its level
	Bulk, Might    int      // percentages of the HP and the damage of its level
	Loot           int      // percent of kills that drop an item
	Strike         msg.Text // its blow, as in "The %s bites %s.": the monster, and then whom it hits
	Lore           msg.Text
	Versions       mode.Span // those of the rules in which it is met
}

// Bestiary returns a copy of the table of monsters.
func Bestiary() []Species { return slices.Clone(bestiary) }

var speciesByID = func() map[SpeciesID]Species {
	byID := index(bestiary, func(s *Species) SpeciesID { return s.ID })
	for _, b := range bosses {
		byID[b.ID] = b.Species
	}
	return byID
}()

// Monster is one creature.
type Monster struct {
	Species SpeciesID `json:"species"`
	Level   int       `json:"level"`
	Rare    bool      `json:"rare,omitempty"`
	// Unreal marks a hallucination. Its blows hurt, it leaves nothing but a
	// bane, and the hero is not told until it is gone.
	Unreal bool    `json:"unreal,omitempty"`
	HP     int     `json:"hp"`
	Habit  HabitID `json:"habit,omitempty"`
	Allies int     `json:"allies,omitempty"` // the heroes after the first that a boss has grown to meet
}

// Info returns the monster's species.
func (m Monster) Info() Species { return speciesByID[m.Species] }

// Name is its species' name, or that of the rare variant.
func (m Monster) Name() msg.Text {
	if m.Rare {
		return m.Info().RareName
	}
	return m.Info().Name
}

// MonsterStats are a monster's derived numbers.
type MonsterStats struct {
	Offence
	MaxHP, AC, Agility int
	SaveDC             int   // of the WIS save, if it is tagged
	XP                 int64 // before it is split, reduced or added to
}

// A monster with a habit can be answered, and faces skills, so it has these percentages of the
// health and the damage of one without. They grow with each level, up to a limit.
const (
	habitBulk, habitBulkGain   = 115, 5
	habitMight, habitMightGain = 80, 2
	habitGainsUntil            = 13
)

func baseXP(level int) int64 { return int64(15 + 15*level) }

// Stats returns the monster's derived numbers.
func (m Monster) Stats() MonsterStats {
	kind, depth := m.Info(), m.Level-1
	bulk, might, edge, worth := kind.Bulk, kind.Might, 0, int64(kind.Bulk+kind.Might)/2
	if kind.Tag != "" {
		worth += 30
	}
	if m.Rare {
		bulk, might, edge, worth = bulk*3/2, might*5/4, 1, worth*5/2
	}
	if m.Habit != "" {
		bulk, might = percentOf(bulk, habitBulk+habitBulkGain*min(depth, habitGainsUntil)), percentOf(might, habitMight+habitMightGain*min(depth, habitGainsUntil))
		bulk, might, worth = percentOf(bulk, 100+allyBulk*m.Allies), percentOf(might, 100+allyMight*m.Allies), worth*int64(100+allyBulk*m.Allies)/100
	}
	s := MonsterStats{
		MaxHP:   percentOf(7+5*depth, bulk),
		AC:      10 + depth*3/4 + kind.Armour + edge,
		Agility: kind.Agility + edge,
		XP:      baseXP(m.Level) * worth / 100,
	}
	s.Attack = 2 + depth + edge
	if m.Habit == bossHabit {
		s.Attack += bossAim
	}
	s.Dice = Dice{Count: 1 + min(m.Level, MaxLevel)/5, Sides: max(2, percentOf(min(4+depth, 6), might))}
	s.Damage = percentOf(depth, might)
	s.SaveDC = 8 + s.Agility + proficiency(m.Level)
	return s
}

// LevelAt returns the level of the monsters on a tile.
func (w *World) LevelAt(p land.Pos) int { return w.edition.levelAt(w.settings.Danger, p.Distance()) }

const (
	rarePercent  = 5
	lairPerMille = 15
)

func (e edition) nativesOf(biome land.Biome, level int) []SpeciesID {
	natives := make([]SpeciesID, 0, 16)
	for i := range e.bestiary {
		s := &e.bestiary[i]
		if s.From <= level && (s.To == 0 || level <= s.To) && s.Versions.Holds(e.version) && slices.Contains(s.Biomes, biome) {
			natives = append(natives, s.ID)
		}
	}
	return natives
}

// native returns one of the monsters that live on a passable tile, chosen by any number.
func (w *World) native(p land.Pos, pick uint64, rare bool) Monster {
	level := w.LevelAt(p)
	natives := w.edition.nativesOf(w.land.Biome(p), level)
	m := Monster{Species: natives[pick%uint64(len(natives))], Level: level, Rare: rare}
	if w.edition.tactics {
		m.Habit = habitOf[m.Species]
	}
	m.HP = m.Stats().MaxHP
	return m
}

// lair returns the monster that a tile holds until somebody kills it.
func (w *World) lair(p land.Pos) (Monster, bool) {
	grain := w.land.Grain(p)
	if grain%1000 >= lairPerMille && !w.land.Kept(p) {
		return Monster{}, false
	}
	landmark := w.land.Landmark(p)
	if landmark == land.Seat {
		return w.edition.bosses[w.land.SeatOn(p)].Monster(), true
	}
	denned := landmark == "" && p.Distance() > land.SafeRadius && w.land.Biome(p).Passable()
	if !denned && landmark != land.Barrow {
		return Monster{}, false
	}
	return w.native(p, grain/100_000, landmark == land.Barrow || grain/1000%100 < rarePercent), true
}

// MonsterAt returns the monster that a hero would meet on a tile: in its lair, in a fight, or left by one.
func (w *World) MonsterAt(p land.Pos) (Monster, bool) {
	switch s := w.sites[p]; {
	case s != nil && s.Fight != nil:
		return s.Fight.Monster, true
	case s != nil && s.Refills != 0:
		return Monster{}, false
	}
	return w.lair(p)
}

// Threat is how a monster measures up to a hero.
type Threat string

// The threats.
const (
	Trivial Threat = "trivial"
	Easy    Threat = "easy"
	Even    Threat = "even"
	Hard    Threat = "hard"
	Deadly  Threat = "deadly"
)

// ThreatOf judges a monster by the levels between it and the hero. A rare one or a boss counts for two more,
// and a boss is never less than even.
func (h *Hero) ThreatOf(m Monster) Threat {
	gap := m.Level - h.Level
	if m.Rare || m.Habit == bossHabit {
		gap += 2
	}
	if m.Habit == bossHabit {
		gap = max(gap, 0)
	}
	switch {
	case gap <= -5:
		return Trivial
	case gap <= -2:
		return Easy
	case gap <= 0:
		return Even
	case gap <= 2:
		return Hard
	}
	return Deadly
}
