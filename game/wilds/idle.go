package wilds

// What keeps a hero of a shared world alive when its player has walked away.

// yieldToTheStill lowers a monster's initiative until every hero who has been
// standing still on a tile acts before it.
func (w *World) yieldToTheStill(initiative int, heroes []*Hero) int {
	for _, h := range heroes {
		if w.settings.Shared && w.now-h.Stirred >= PulseEvery {
			initiative = min(initiative, 1+h.Stats().Initiative) // the hero's lowest roll, and a tie is the hero's
		}
	}
	return initiative
}

// NextBlowMayKill reports whether a hero is in a fight whose monster could kill it before its next turn.
func (w *World) NextBlowMayKill(h *Hero) bool {
	f := w.FightOf(h)
	if f == nil {
		return false
	}
	its := f.Monster.Stats()
	critical := max(1, 2*its.Dice.Count*its.Dice.Sides+its.Damage)
	move := f.Intent.Info()
	if move.Power == 0 {
		move = Strike.Info()
	}
	return max(1, move.Blows)*f.harmFrom(critical, h, move, false) >= h.HP
}

// damageFrom returns what is left of a monster's blow after the hero's state of mind and defence.
func (h *Hero) damageFrom(blow int) int {
	return max(0, percentOf(blow, 100+h.Mind().Info().Frenzy)-h.Stats().Defense)
}
