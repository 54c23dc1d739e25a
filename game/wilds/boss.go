package wilds

import (
	"slices"

	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// Boss is one of the three wardens, or the source of the corruption that they keep.
type Boss struct {
	Species
	Level  int      // it sits where the country reaches this level
	Rumour msg.Text // with a %s for the direction
	Phases []Phase  // each has an equal share of its health
}

// Phase is a part of a boss's fight.
type Phase struct {
	Moves []Intent
	Text  msg.Text // as it begins
}

// Bosses returns a copy of the table of bosses, the nearest first. The last is the source.
func Bosses() []Boss { return slices.Clone(bosses) }

// Boss returns the monster's row of the table of bosses, if it has one.
func (m Monster) Boss() (*Boss, bool) {
	if m.Habit == bossHabit {
		for i := range bosses {
			if bosses[i].ID == m.Species {
				return &bosses[i], true
			}
		}
	}
	return nil, false
}

// Monster returns the boss, unwounded and facing one hero.
func (b Boss) Monster() Monster {
	m := Monster{Species: b.ID, Level: b.Level, Habit: bossHabit}
	m.HP = m.Stats().MaxHP
	return m
}

// bossAim is added to a boss's attack rolls.
const bossAim = 2

// For each hero after the first, a boss has so many percent more health and XP, and damage.
const (
	allyBulk  = 90
	allyMight = 20
)

// seatDistances returns how far from the origin each boss sits.
func (e edition) seatDistances(danger Danger) (all []int) {
	const intoItsCountry = 4
	distance := 0
	for _, b := range e.bosses {
		for e.levelAt(danger, distance) < b.Level {
			distance++
		}
		all = append(all, distance+intoItsCountry)
	}
	return all
}

// scaleToParty makes a boss a match for the most heroes that it has faced at once. It keeps its share of its health.
func (f *Fight) scaleToParty() {
	m, allies := &f.Monster, len(f.Order)-2
	if m.Habit == bossHabit && allies > m.Allies {
		was := int64(m.Stats().MaxHP)
		m.Allies = allies
		m.HP = int(int64(m.HP) * int64(m.Stats().MaxHP) / was)
	}
}

// phaseOf returns the phase, from 0, that a living boss's wounds call for. Mending never takes a fight back to an earlier one.
func (b Boss) phaseOf(m Monster) int {
	most := m.Stats().MaxHP
	return (most - m.HP) * len(b.Phases) / most
}

// advancePhase follows a wound to a living monster. What a boss has shown, it still does.
func (w *World) advancePhase(s *Site) {
	f := s.Fight
	boss, is := f.Monster.Boss()
	if !is {
		return
	}
	if phase := boss.phaseOf(f.Monster); phase > f.Phase {
		f.Phase, f.Beat = phase, 0
		w.emit(PhaseBegan{Scene: w.onTile(s.At), Monster: f.Monster, Phase: phase})
	}
}

// HasFelled reports whether the hero has had a part in killing a boss.
func (h *Hero) HasFelled(id SpeciesID) bool { return slices.Contains(h.Felled, id) }

// Victorious reports whether the hero has beaten the source.
func (h *Hero) Victorious() bool { return h.HasFelled(bosses[len(bosses)-1].ID) }

func (w *World) creditBoss(h *Hero, m Monster) {
	if m.Habit == bossHabit && !h.HasFelled(m.Species) {
		h.Felled = append(h.Felled, m.Species)
		w.remember(h, Milestone{Kind: FelledBoss, Monster: m})
		w.emit(Felled{Scene: w.private(h), Monster: m, Victory: h.Victorious()})
	}
}

// ErrSealed refuses a step onto the source's seat.
var ErrSealed = msg.Text("the way is sealed until you have beaten the three wardens")

func (w *World) sealed(h *Hero, p land.Pos) bool {
	wardens := len(w.edition.bosses) - 1
	return wardens > 0 && len(h.Felled) < wardens && p == w.land.SeatAt(wardens)
}

// Rumour is roughly where a hero's next boss is.
type Rumour struct {
	Boss    SpeciesID    `json:"boss"`
	Level   int          `json:"level"`
	Heading land.Heading `json:"heading"`
	Tiles   int          `json:"tiles"` // rounded up to ten
}

// Info returns the row of the boss that the rumour tells of.
func (r Rumour) Info() *Boss {
	boss, _ := Monster{Species: r.Boss, Habit: bossHabit}.Boss()
	return boss
}

// Rumour tells of the nearest boss to the origin that a hero has not beaten, if there is one.
func (w *World) Rumour(h *Hero) (Rumour, bool) {
	for i := range w.edition.bosses {
		if b := &w.edition.bosses[i]; !h.HasFelled(b.ID) {
			seat := w.land.SeatAt(i)
			return Rumour{Boss: b.ID, Level: b.Level, Heading: h.At.Toward(seat), Tiles: (h.At.To(seat) + 9) / 10 * 10}, true
		}
	}
	return Rumour{}, false
}
