package dungeonui

import (
	"emberdeep/game/battle"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

func (v *battleView) newRecap() arena.Recap {
	result := v.timeline.log.Result
	recap := arena.Recap{Won: v.fight.Won, Tables: []arena.Table{v.tallies()}, Leave: func() { v.screen.battle = nil }}
	switch {
	case v.fight.Won:
		recap.Note = msg.Count(result.Ticks, "Won in %d tick", "Won in %d ticks")
	case result.Ticks == battle.MaxTicks:
		recap.Note = msg.Count(result.Ticks, "Time ran out after %d tick", "Time ran out after %d ticks")
	default:
		recap.Note = msg.Count(result.Ticks, "Lost in %d tick", "Lost in %d ticks")
	}
	return recap
}

func (v *battleView) tallies() arena.Table {
	table := arena.Table{Title: "Recap", Columns: []arena.Column{
		{Name: "Dealt", Color: kit.Ember}, {Name: "Poison", Color: kit.Bile}, {Name: "Taken", Color: kit.Blood}, {Name: "Healed", Color: kit.Venom},
	}}
	log := v.timeline.log
	team, enemies := log.Recap()
	left := [2][battle.Slots]int64{log.Result.TeamHP, log.Result.EnemyHP}
	for side, tallies := range [][]battle.Tally{team, enemies} {
		for i, t := range tallies {
			c := v.cards[side][i]
			table.Rows[side] = append(table.Rows[side], arena.Row{
				Name: c.Name(), Fallen: left[side][i] == 0, Amounts: []int64{t.Dealt, t.Poison, t.Taken, t.Healed},
				Thumb: func(f *kit.Frame, box kit.Rect) { card.Thumb(f, box, c.Own.Kind) },
			})
		}
	}
	return table
}
