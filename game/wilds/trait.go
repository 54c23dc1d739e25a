package wilds

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// The limits on traits.
const (
	MaxBoons  = 3
	MaxBanes  = 2
	MaxDegree = 3
)

// Percentages of kills.
const (
	boonPercent = 5
	banePercent = 10
)

// Effects are what traits add to a hero's numbers.
type Effects struct {
	Attack, Damage, AC, Defense, Initiative, Flee, Save, Keenness int
	Regeneration                                                  int // HP each pulse, before the place multiplies it
	Dread                                                         int // sanity lost to each blow
	// These are in points of percentage.
	KillSanity, Ambush, Loot, XP int
}

func (e *Effects) add(o Effects, times int) {
	e.Attack += times * o.Attack
	e.Damage += times * o.Damage
	e.AC += times * o.AC
	e.Defense += times * o.Defense
	e.Initiative += times * o.Initiative
	e.Flee += times * o.Flee
	e.Save += times * o.Save
	e.Keenness += times * o.Keenness
	e.Regeneration += times * o.Regeneration
	e.Dread += times * o.Dread
	e.KillSanity += times * o.KillSanity
	e.Ambush += times * o.Ambush
	e.Loot += times * o.Loot
	e.XP += times * o.XP
}

// TraitID names a row of the boons or the banes.
type TraitID string

// TraitInfo is a kind of boon or bane.
type TraitInfo struct {
	ID       TraitID
	Name     msg.Text
	Effects  Effects
	Lore     msg.Text
	Versions mode.Span // those of the rules in which it is drawn
}

// Boons returns a copy of the table of blessings.
func Boons() []TraitInfo { return slices.Clone(boons) }

// Banes returns a copy of the table of curses.
func Banes() []TraitInfo { return slices.Clone(banes) }

var traitByID = index(slices.Concat(boons, banes), func(t *TraitInfo) TraitID { return t.ID })

// Trait is a boon or a bane that a hero has.
type Trait struct {
	ID     TraitID `json:"id"`
	Degree int     `json:"degree"` // 1; a bane worsens up to MaxDegree
}

// Info returns the trait's row.
func (t Trait) Info() TraitInfo { return traitByID[t.ID] }

// Bane reports whether the trait is a curse.
func (t Trait) Bane() bool {
	return slices.ContainsFunc(banes, func(b TraitInfo) bool { return b.ID == t.ID })
}

// Name is as in "Tremor" or "Tremor III".
func (t Trait) Name() msg.Message {
	return msg.Join[msg.Words](" ", t.Info().Name, [...]msg.Verbatim{2: "II", 3: "III"}[t.Degree])
}

// Effects returns what the trait does at its degree.
func (t Trait) Effects() (e Effects) {
	e.add(t.Info().Effects, t.Degree)
	return e
}

func (h *Hero) effects() (sum Effects) {
	for _, held := range [...][]Trait{h.Boons, h.Banes} {
		for _, t := range held {
			sum.add(t.Info().Effects, t.Degree)
		}
	}
	return sum
}

func indexOfTrait(traits []Trait, id TraitID) int {
	return slices.IndexFunc(traits, func(t Trait) bool { return t.ID == id })
}

// drawTrait picks one that is neither held at its highest degree nor waiting in a prompt.
func (w *World) drawTrait(h *Hero, s *dice.Stream, table []TraitInfo, held []Trait, highest int) (Trait, bool) {
	var open []TraitID
	for _, t := range table {
		waiting := slices.ContainsFunc(h.Prompts, func(p Prompt) bool { return p.Trait.ID == t.ID })
		if t.Versions.Holds(w.edition.version) && !waiting && !slices.Contains(held, Trait{ID: t.ID, Degree: highest}) {
			open = append(open, t.ID)
		}
	}
	if len(open) == 0 {
		return Trait{}, false
	}
	return Trait{ID: dice.OneOf(s, open), Degree: 1}, true
}

func (w *World) bless(h *Hero, s *dice.Stream) {
	switch boon, found := w.drawTrait(h, s, boons, h.Boons, 1); {
	case !found:
	case len(h.Boons) == MaxBoons:
		w.ask(h, Prompt{Kind: ReplaceBoon, Trait: boon})
	default:
		h.Boons = append(h.Boons, boon)
		h.Deeds.Raise(tallyBoons, int64(len(h.Boons)))
		w.emit(TraitGained{Scene: w.private(h), Trait: boon})
	}
}

// curse draws a bane. One that the hero already has worsens.
func (w *World) curse(h *Hero, s *dice.Stream) {
	bane, found := w.drawTrait(h, s, banes, h.Banes, MaxDegree)
	switch held := indexOfTrait(h.Banes, bane.ID); {
	case !found:
	case held >= 0:
		w.worsen(h, held)
	case len(h.Banes) == MaxBanes:
		w.ask(h, Prompt{Kind: ReplaceBane, Trait: bane})
	default:
		h.Banes = append(h.Banes, bane)
		w.emit(TraitGained{Scene: w.private(h), Trait: bane})
	}
}

func (w *World) worsen(h *Hero, held int) {
	h.Banes[held].Degree++
	w.emit(TraitGained{Scene: w.private(h), Trait: h.Banes[held]})
}

// haunt ends a hallucination for one hero. With no room for a new bane, an old one worsens if it can.
func (w *World) haunt(h *Hero, m Monster) {
	w.emit(Dispelled{Scene: w.private(h), Monster: m})
	h.Deeds.Add(tallyPhantoms, 1)
	mild := slices.IndexFunc(h.Banes, func(t Trait) bool { return t.Degree < MaxDegree })
	if len(h.Banes) == MaxBanes && mild >= 0 {
		w.worsen(h, mild)
	} else {
		w.curse(h, w.dice(h))
	}
}
