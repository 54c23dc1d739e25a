package wilds

import (
	"slices"

	"emberdeep/game/wilds/land"
)

// What the window and the terminal both ask before a choice is made. None of it decides an outcome.

// Adjusted returns bonus points with some added to an ability or taken back, if there are any to move.
func (s Scores) Adjusted(a Ability, by int) Scores {
	if s.Of(a)+by < 0 || s.Sum()+by > BonusPoints {
		return s
	}
	return s.plus(a, by)
}

// Grave reports whether so much health is little enough to warn of.
func (h *Hero) Grave(hp int) bool { return 4*hp <= h.MaxHP }

// Outscores reports whether an item would raise the gear score, so that scrapping it may be a slip.
func (i Item) Outscores(g Gear) bool {
	worn, wearing := g.In(i.Info().Slot)
	return !wearing || i.Score() > worn.Score()
}

// ThreatAt judges the country around a tile by its ordinary monsters.
func (w *World) ThreatAt(h *Hero, p land.Pos) Threat { return h.ThreatOf(Monster{Level: w.LevelAt(p)}) }

// Ventures reports whether a step has taken a hero into worse country, whose monsters are above its level.
func (w *World) Ventures(h *Hero, step Moved) bool {
	level := w.LevelAt(step.At)
	return step.Hero == h.Name && level > w.LevelAt(step.From) && level > h.Level
}

// LootAt reports whether any corpse on a tile has loot, whoever's it is.
func (w *World) LootAt(p land.Pos) bool {
	return slices.ContainsFunc(w.CorpsesAt(p), (*Corpse).HasLoot)
}

// Boards returns the three, in the order in which they are offered.
func Boards() []Board { return []Board{TopBoard, RecentBoard, OwnBoard} }
