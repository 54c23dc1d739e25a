package narrate

import (
	"slices"

	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// How much /look and /who list.
const (
	lookReach   = 6
	mostInSight = 8
	mostNames   = 30
)

// Place is as in "Forest (12, -3), level 2 country".
func Place(w *wilds.World, p land.Pos) msg.Message {
	return msg.New("%s (%d, %d), level %d country", msg.Capital(w.Land().Biome(p)), p.X, p.Y, w.LevelAt(p))
}

// bearing is as in "3 east, 1 north", or "here".
func bearing(from, to land.Pos) msg.Message {
	if from == to {
		return msg.New("here")
	}
	leg := func(n int, ahead, behind msg.Text) msg.Message {
		switch {
		case n > 0:
			return msg.New(ahead, n)
		case n < 0:
			return msg.New(behind, -n)
		}
		return msg.Message{}
	}
	return msg.Join(", ", leg(to.X-from.X, "%d east", "%d west"), leg(to.Y-from.Y, "%d south", "%d north"))
}

// Look answers /look: the hero's tile, then what is near, nearest first.
func Look(w *wilds.World, h *wilds.Hero) []Line {
	lines := one(Say(Heading, "%s.", Place(w, h.At)))
	if landmark := w.Land().Landmark(h.At); landmark != "" {
		l := Say(Plain, "%s. %s", msg.Capital(landmark.Info().Name), landmark.Info().Use)
		if wait := w.UntilMeditation(h, h.At); wait > 0 {
			l = l.and(Faint, "It will serve you again in %s.", wait)
		}
		lines = append(lines, l)
	}
	lines = append(lines, Options(w, h)...)
	if yield := h.YieldAt(h.At); yield < 100 {
		lines = append(lines, Say(Bad, "You have hunted this ground: a kill here gives %d%%.", yield))
	}

	tiles := slices.Collect(h.At.Around(lookReach, lookReach).Tiles)
	slices.SortStableFunc(tiles, func(a, b land.Pos) int { return h.At.To(a) - h.At.To(b) })
	var seen []Line
	for _, p := range tiles {
		for _, l := range sights(w, h, p) {
			seen = append(seen, l.and(Faint, "(%s)", bearing(h.At, p)))
		}
	}
	if len(seen) == 0 {
		return append(lines, Say(Faint, "Nothing near is showing itself."))
	}
	lines = append(lines, seen[:min(len(seen), mostInSight)]...)
	if more := len(seen) - mostInSight; more > 0 {
		lines = append(lines, Say(Faint, "And %d more.", more))
	}
	return lines
}

// Remains is as in "The corpse of the Straw Man".
func Remains(c *wilds.Corpse) msg.Message {
	if c.Monster == (wilds.Monster{}) {
		return msg.New("A bundle")
	}
	return msg.New("The corpse of the %s", monsterName(c.Monster))
}

func sights(w *wilds.World, h *wilds.Hero, p land.Pos) []Line {
	var lines []Line
	if m, found := w.MonsterAt(p); found {
		lines = append(lines, Say(Plain, "%s, level %d, %s", monsterName(m), m.Level, h.ThreatOf(m)))
	}
	for _, other := range w.HeroesAt(p) {
		if other != h {
			lines = append(lines, Line{title(other)})
		}
	}
	for _, c := range slices.Backward(w.CorpsesAt(p)) {
		if c.HasLoot() { // bare ones would crowd out the monsters and the landmarks
			lines = append(lines, Say(Plain, "%s, %s", Remains(c), phrase(Good, "with something on it")))
		}
	}
	if landmark := w.Land().Landmark(p); landmark != "" && p != h.At {
		lines = append(lines, Line{{Plain, msg.Capital(landmark.Info().Name)}})
	}
	return lines
}

// describeMonster is a monster's lore and numbers, with a hero's chances against it.
func describeMonster(h *wilds.Hero, m wilds.Monster) []Line {
	s, odds := m.Stats(), h.OddsAgainst(m)
	lines := []Line{
		Say(Plain, "%s, level %d.", monsterName(m), m.Level).and(Faint, "%s", m.Info().Lore),
		Say(Plain, "HP %d/%d, AC %d, damage %s. You hit %d%%, it hits %d%%, you escape %d%%.", m.HP, s.MaxHP, s.AC, Damage(s.Offence), odds.Hit, odds.BeHit, odds.Flee),
	}
	if habit := m.Habit.Info(); m.Habit != "" {
		lines = append(lines, Say(Plain, "%s: %s", habit.Name, habit.Text))
	}
	if tag := m.Info().Tag; tag != "" {
		lines = append(lines, Say(Uncanny, "Its blows tear at the mind (%s). You save %d%%.", tag, odds.Save))
	}
	return lines
}

// Inspect answers /inspect with no name: the monster and the corpses on the hero's tile.
func Inspect(w *wilds.World, h *wilds.Hero) []Line {
	var lines []Line
	if f := w.FightOf(h); f != nil {
		lines = describeMonster(h, f.Monster)
		if move := f.Intent.Info(); f.Intent != "" {
			lines = append(lines, Say(Heading, "Next: %s.", Forecast(h, f)).and(Plain, "%s", move.Text))
		}
	}
	for _, c := range slices.Backward(w.CorpsesAt(h.At)) {
		lines = append(lines, Say(Plain, "%s (number %d), gone in %s.", Remains(c), c.Number, c.Until-w.Now()).
			and(Faint, "%s", c.Monster.Info().Lore))
		if !c.HasLoot() {
			lines = append(lines, Say(Faint, "There is nothing on it."))
			continue
		}
		l := describeItem(c.Loot).and(Faint, "%s", c.Loot.Info().Lore)
		if c.Roll != nil {
			l = l.and(Plain, "It is being rolled for.")
		} else if !c.OpenTo(h.Name) {
			l = l.and(Plain, "It belongs to %s.", heroName(c.Owner))
		}
		lines = append(lines, l)
	}
	if len(lines) == 0 {
		return one(Say(Faint, "There is nothing here to inspect."))
	}
	return lines
}

// Who answers /who: the living heroes in the world, nearest first.
func Who(w *wilds.World, h *wilds.Hero) []Line {
	others := slices.DeleteFunc(slices.Clone(w.Heroes()), func(o *wilds.Hero) bool { return o == h || o.Stage != wilds.Alive })
	if len(others) == 0 {
		return one(Say(Faint, "You are alone out here. Probably."))
	}
	slices.SortStableFunc(others, func(a, b *wilds.Hero) int { return h.At.To(a.At) - h.At.To(b.At) })
	lines := one(Line{{Heading, msg.Count(len(others), "%d other in the Wilds", "%d others in the Wilds")}})
	for _, o := range others[:min(len(others), mostNames)] {
		lines = append(lines, Line{title(o)}.and(Faint, "(%s)", bearing(h.At, o.At)))
	}
	return lines
}
