package world

import (
	"slices"

	"emberdeep/game/wilds"
)

// maxSkippedTurns is how many turns in a row a hero may lose. At the next, its player counts as having left.
const maxSkippedTurns = 2

// removeIdle takes out the heroes whose turns the coming tick would end, and
// whose players seem to have gone. Their fights wait for them, as after any leaving.
func (l *leasedWorld) removeIdle() {
	for _, h := range slices.Clone(l.world.Heroes()) {
		if p := l.players[h.Name]; p.turnEndsNext() && p.seemsGone() {
			p.dismiss(ErrIdle)
			l.remove(p)
		}
	}
}

func (p *Player) turnEndsNext() bool {
	w := p.leased.world
	f := w.FightOf(p.hero)
	if f == nil || f.Whose() != p.hero.Name {
		return false
	}
	left, _ := w.UntilTurnEnds(f)
	return left <= 1
}

// seemsGone does not wait for the last skipped turn if the hero might not live to see it.
func (p *Player) seemsGone() bool {
	w := p.leased.world
	if p.hero.Auto != "" {
		return w.Now()-p.choseAt >= wilds.TurnLimit && w.NextBlowMayKill(p.hero)
	}
	return p.skipped >= maxSkippedTurns || w.NextBlowMayKill(p.hero)
}
