package wilds

import (
	"slices"

	"emberdeep/game/msg"
)

// SkillID names a row of the table of skills.
type SkillID string

// Skill is something that a class can do in a fight.
type Skill struct {
	ID       SkillID
	Name     msg.Text
	Class    Class
	Level    int // at which it is gained. At MasteryLevel a class has two, and a hero chooses one
	Cooldown int // the hero's turns before it can be used again in the same fight
	Sanity   int // its cost
	Blood    int // its cost, in percent of the hero's most HP
	Feat
}

// A hero comes to have MaxSkills, of which the last is chosen at MasteryLevel.
const (
	MaxSkills    = 4
	MasteryLevel = 10
)

var skillByID = index(skills, func(s *Skill) SkillID { return s.ID })

// Info returns the skill's row.
func (s SkillID) Info() Skill { return skillByID[s] }

// SkillsOf returns all that a class can learn in this world, by level.
func (w *World) SkillsOf(class Class) (all []Skill) {
	for i := range w.edition.skills {
		if s := &w.edition.skills[i]; s.Class == class {
			all = append(all, *s)
		}
	}
	return all
}

// Skills returns those that a hero has, in the order in which it gained them.
func (w *World) Skills(h *Hero) []Skill {
	return slices.DeleteFunc(w.SkillsOf(h.Class), func(s Skill) bool {
		return s.Level > h.Level || s.Level == MasteryLevel && s.ID != h.Mastery
	})
}

// masteries returns the skills of which a hero has yet to choose one.
func (w *World) masteries(h *Hero) []Skill {
	if h.Level < MasteryLevel || h.Mastery != "" {
		return nil
	}
	return slices.DeleteFunc(w.SkillsOf(h.Class), func(s Skill) bool { return s.Level != MasteryLevel })
}

// CostOf returns the health and the sanity that a skill takes from the hero.
func (h *Hero) CostOf(s Skill) (hp, sanity int) {
	return percentOf(h.MaxHP, s.Blood), percentOf(s.Sanity, max(0, 100-h.edge(thrifty)))
}

// UntilSkill returns the turns before a hero can use the nth of its skills again, counted from 0.
func (f *Fight) UntilSkill(h *Hero, n int) int { return f.fighter(h).Cooling[n] }

func (x *Fighter) cool() {
	for i, turns := range x.Cooling {
		x.Cooling[i] = max(0, turns-1)
	}
}

// UseSkill is the choice to use a hero's nth skill, counted from 0.
func UseSkill(n int) Choice { return Choice{Do: DoSkill, Number: n + 1} }

func (w *World) checkSkill(h *Hero, c Choice) error {
	known := w.Skills(h)
	if c.Number < 1 || c.Number > len(known) {
		return msg.New("you have no skill number %d", c.Number)
	}
	skill, wait := known[c.Number-1], w.FightOf(h).UntilSkill(h, c.Number-1)
	switch hp, sanity := h.CostOf(skill); {
	case h.Mind() == Shattered:
		return errShattered
	case wait > 0:
		return msg.Count(wait, "it will be ready in %d turn", "it will be ready in %d turns")
	case sanity >= h.Sanity:
		return msg.New("%s would take the last of your sanity", skill.Name)
	case hp >= h.HP:
		return msg.New("%s would take the last of your health", skill.Name)
	}
	return nil
}

func (w *World) useSkill(h *Hero, c Choice) {
	skill := w.Skills(h)[c.Number-1]
	hp, sanity := h.CostOf(skill)
	w.FightOf(h).fighter(h).Cooling[c.Number-1] = 1 + max(1, skill.Cooldown-h.edge(quickens)) // this turn is the first to pass
	w.employ(h, Used{Skill: skill.ID, HP: -hp, Sanity: -sanity}, skill.Feat)
}

// announceSkills tells a hero of what its new level has brought.
func (w *World) announceSkills(h *Hero) {
	for _, s := range w.Skills(h) {
		if s.Level == h.Level {
			w.emit(Learned{Scene: w.private(h), Skill: s.ID})
		}
	}
}
