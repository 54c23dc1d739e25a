package dungeon

import (
	"cmp"
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
)

// ticksPerThorn is how often thorns are taken to be struck, when a demon is rated by itself.
const ticksPerThorn = 10

// Weakest returns the demon on the grid that is worth least in the next fight, if anyone stands there.
func (r *Run) Weakest() (Member, bool) { return r.weakest(r.rating()) }

// Outclasses returns the weakest demon on the grid, and whether a member on the bench is worth more in the next fight.
func (r *Run) Outclasses(m Member) (weakest Member, outclassed bool) {
	rating := r.rating()
	weakest, found := r.weakest(rating)
	return weakest, found && !m.Placed() && rating(m) > rating(weakest)
}

func (r *Run) weakest(rating func(Member) int64) (Member, bool) {
	team := slices.DeleteFunc(slices.Clone(r.Roster), func(m Member) bool { return !m.Placed() })
	if len(team) == 0 {
		return Member{}, false
	}
	return slices.MinFunc(team, func(a, b Member) int { return cmp.Compare(rating(a), rating(b)) }), true
}

// rating returns what rates a demon as the threat rates a side: by HP times damage, under the run's pacts.
func (r *Run) rating() func(Member) int64 {
	engine, enemies := battle.NewEngine(r.Pacts), Units(r.Foes)
	return func(m Member) int64 {
		u := m.unit()
		if u.Stats = engine.Shown(u); u.Type.Species().Ability == demon.Thorns {
			return u.HP * 100 * u.Attack / ticksPerThorn
		}
		return u.HP * turnDamage(u, enemies)
	}
}
