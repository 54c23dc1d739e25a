package wilds

import "emberdeep/game/wilds/land"

// A shared world always plays the latest rules. What it saved under older ones is brought up
// to date as it is read, and loses nothing. A lone life stays under the rules that it began with.

// upgradeSite gives the monster of a fight its habit. It keeps its share of its health.
func (w *World) upgradeSite(s *Site) {
	f := s.Fight
	if f == nil || f.Monster.Habit != "" || !w.edition.tactics {
		return
	}
	m := &f.Monster
	was := int64(m.Stats().MaxHP)
	m.Habit, f.Intent = habitOf[m.Species], Strike
	m.HP = int(int64(m.HP) * int64(m.Stats().MaxHP) / was)
	w.changedSites[s.At] = true
}

// upgradeHero gives a living hero what a new one starts with. One whose tile has become
// deadlier wakes nearer the origin, in country of the level that it left.
func (w *World) upgradeHero(h *Hero) {
	if h.Rules != 0 || !w.edition.tactics {
		return
	}
	w.outfit(h)
	level := editions[0].levelAt(w.settings.Danger, h.At.Distance())
	if w.FightOf(h) != nil || w.LevelAt(h.At) <= level && w.land.SeatOn(h.At) < 0 {
		return
	}
	at := land.Pos{X: h.At.Distance()} // no mountain or seat stands on an axis
	for _, occupied := w.MonsterAt(at); occupied || w.LevelAt(at) > level; _, occupied = w.MonsterAt(at) {
		at.X--
	}
	w.count(h, -1)
	h.At, h.From = at, at
	w.count(h, +1)
}

// outfit gives a hero the things that its first steps need.
func (w *World) outfit(h *Hero) {
	if w.edition.tactics {
		h.Rules, h.Belt = w.edition.version, []SupplyID{supplies[0].ID}
	}
}
