package descent

import (
	"cmp"
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
)

// DemonID tells the demons of one run apart, the enemies too. It counts from 1.
type DemonID int

// Place is where a demon stands: 1 to 3 are the front column from the top, and 7 to 9 the rear.
type Place int

// Bench is the Place of a demon that is not on the field.
const Bench Place = 0

// PlaceOf returns the place of a cell.
func PlaceOf(cell combat.Cell) Place { return Place(cell) + 1 }

// Cell returns the cell of a place on the field.
func (p Place) Cell() combat.Cell { return combat.Cell(p - 1) }

func (p Place) valid() bool { return p >= Bench && p <= combat.CellCount }

// Mark is a mark as a demon wears it.
type Mark struct {
	ID     content.ID `json:"id"`
	Gilded bool       `json:"gilded,omitempty"`
}

// Demon is one of the player's demons, an enemy, or one on offer.
type Demon struct {
	ID   DemonID    `json:"id"`
	Type content.ID `json:"type"`           // a type; or for an enemy a boss or a summon
	Form content.ID `json:"form,omitempty"` // chosen at rank III
	Rank int        `json:"rank"`
	// HalfMeals is all that it has eaten. Given is the part that a pact gave, which feeding does not pass on.
	HalfMeals int `json:"half_meals,omitempty"`
	Given     int `json:"given,omitempty"`
	// Bonus is the percentage added to its health and attack. It may be negative.
	Bonus int    `json:"bonus,omitempty"`
	Marks []Mark `json:"marks,omitempty"` // replaced, never changed in place, since states share it
	Place Place  `json:"cell,omitempty"`
}

// MaxRank is the rank at which a demon takes a form.
const MaxRank = ability.Ranks

// Mark returns one of the demon's marks.
func (d Demon) Mark(id content.ID) (Mark, bool) {
	if i := slices.IndexFunc(d.Marks, func(m Mark) bool { return m.ID == id }); i >= 0 {
		return d.Marks[i], true
	}
	return Mark{}, false
}

// Fielded reports whether the demon is on the field.
func (d Demon) Fielded() bool { return d.Place != Bench }

// NeedsForm reports whether the demon has reached rank III and has yet to take a form.
func (d Demon) NeedsForm() bool { return d.Rank == MaxRank && d.Form == "" }

// Body returns the demon's form, or else its type.
func (s *State) Body(d Demon) *content.Body { return s.Set.Body(cmp.Or(d.Form, d.Type)) }

// Fighter returns a demon as it would enter a battle.
func (s *State) Fighter(d Demon) combat.Demon {
	body := s.Body(d)
	fighter := combat.Demon{Body: body, Rank: d.Rank, Stats: combat.StatsAt(body, d.Rank, 100+d.Bonus), Cell: d.Place.Cell()}
	for i, mark := range d.Marks {
		fighter.Marks[i] = combat.Worn{Mark: s.Set.Mark(mark.ID), Gilded: mark.Gilded}
	}
	return fighter
}

func indexOf(demons []Demon, id DemonID) int {
	return slices.IndexFunc(demons, func(d Demon) bool { return d.ID == id })
}

// without returns a copy of a list that lacks item i.
func without[T any](list []T, i int) []T { return slices.Concat(list[:i], list[i+1:]) }

// with returns a copy of a list that has one more item.
func with[T any](list []T, item T) []T { return append(slices.Clip(list), item) }
