package terminal

import (
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/terminal/grid"
)

// drawFight covers the middle of the map, where nobody can walk meanwhile.
func drawFight(g *grid.Grid, over grid.Rect, w *wilds.World, h *wilds.Hero, f *wilds.Fight) {
	m, stats, odds := f.Monster, f.Monster.Stats(), f.Odds(h)
	box := g.Frame(over.Middle(46, max(15, 12+len(f.Order))), bad.On(night), foe.Say("%s", m.Name())).Inset(1, 0)

	threat := h.ThreatOf(m)
	kind := plain.Say("Level %d ", m.Level).And(threats[threat], "%s", threat)
	if m.Rare {
		kind = kind.And(gold, " rare")
	}
	if boss, is := m.Boss(); is {
		kind = kind.And(gold, " phase %d of %d", f.Phase+1, len(boss.Phases))
	} else {
		kind = kind.And(faint, " %s", m.Habit.Info().Name)
	}
	g.Write(box.Row(0), kind)
	g.WriteRight(box.Row(0), uncanny.Say("%s", m.Info().Tag))
	drawGauge(g, box.Row(1), "HP", int64(m.HP), int64(stats.MaxHP), bad)
	g.Write(box.Row(2), figures("AC %s  Deals %s  Hits %s", msg.Number(stats.AC), narrate.Damage(stats.Offence), percent(odds.BeHit)))
	g.Write(box.Row(3), figures("You hit %s, and flee %s", percent(odds.Hit), percent(odds.Flee)))

	order := drawIntent(g, box.Below(4), h, f)
	order.H--
	from := max(0, min(f.Turn-order.H/2, len(f.Order)-order.H))
	for i, fighter := range f.Order[from:] {
		drawFighter(g, order.Row(i), w, f, fighter)
	}
	if lore := faint.Say("%s", m.Info().Lore); len(f.Order)+len(lore.Wrap(box.W)) < order.H {
		g.Paragraph(order.Below(len(f.Order)+1), lore)
	}
	g.WriteCentred(box.Row(box.H-1), turnNotice(w, h, f))
}

func drawFighter(g *grid.Grid, row grid.Rect, w *wilds.World, f *wilds.Fight, fighter wilds.Fighter) {
	name, state := foe.Say("%s", f.Monster.Name()), grid.Text(nil)
	if h := w.Hero(fighter.Hero); h != nil {
		name, state = person.Say("%s", h.Name), healthStyle(h).Say("%d/%d", h.HP, h.MaxHP)
		if h.Defending {
			state = faint.Say("guard ").And(healthStyle(h), "%d/%d", h.HP, h.MaxHP)
		}
	} else if fighter.Hero != "" {
		name, state = faint.Say("%s", fighter.Hero), faint.Say("away")
	}
	row = drawOption(g, row, fighter.Hero == f.Whose())
	g.Write(row.Left(row.W-state.Width()-1), append(faint.Say("%2d ", fighter.Initiative), name...))
	g.WriteRight(row, state)
}

var ownTurn = map[wilds.Auto]msg.Text{"": "Your turn", wilds.AutoAttack: "Your turn: auto attack", wilds.AutoDefend: "Your turn: auto defend"}

func turnNotice(w *wilds.World, h *wilds.Hero, f *wilds.Fight) grid.Text {
	notice := faint.Say("Waiting for %.14s", f.Whose())
	if f.Whose() == h.Name {
		notice = gold.Say(ownTurn[h.Auto])
	}
	if left, timed := w.UntilTurnEnds(f); timed {
		notice = notice.And(faint, " · %s", left)
	}
	return notice
}
