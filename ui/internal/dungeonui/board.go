package dungeonui

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// board is an [arena.Board] with the Dungeon's sides and slots.
type board struct{ arena.Board }

var (
	preparationBoard = board{arena.Board{Margin: 40, Top: 94, CellW: 122, CellH: 136, Gap: 8}}
	battleBoard      = board{arena.Board{Margin: 60, Top: 102, CellW: 134, CellH: 160, Gap: 12}}
	offerBoard       = board{arena.Board{Margin: 16, Top: 132, CellW: 96, CellH: 116, Gap: 6}}
)

func (b board) cell(side battle.Side, slot battle.Slot) kit.Rect {
	return b.Box(arena.Side(side), arena.Cell(slot))
}

func (b board) drawEmpty(f *kit.Frame, side battle.Side, fighters []dungeon.Fighter) {
	b.DrawEmpty(f, arena.Side(side), func(cell arena.Cell) bool {
		return slices.ContainsFunc(fighters, func(fighter dungeon.Fighter) bool { return arena.Cell(fighter.Slot) == cell })
	})
}

// drawSide draws demons that can be looked at but not moved.
func (b board) drawSide(f *kit.Frame, side battle.Side, fighters []dungeon.Fighter, cardOf func(int) card.Card) {
	b.drawEmpty(f, side, fighters)
	units := dungeon.Units(fighters)
	for i, fighter := range fighters {
		c, box := cardOf(i), b.cell(side, fighter.Slot)
		c.Standing.Blocked = battle.Blocked(units, i)
		c.Hot(f.Control(kit.Control{ID: sideID(side, fighter.Slot), Box: box, Tip: c.Tip})).Draw(f, box)
	}
}

func sideID(side battle.Side, slot battle.Slot) kit.ID {
	return arena.CellID(arena.Side(side), arena.Cell(slot))
}

// drawEnemies draws the next floor's enemies under their heading and Terror.
func (b board) drawEnemies(f *kit.Frame, title msg.Text, run *dungeon.Run) {
	enemies := run.NextEnemies()
	b.drawSide(f, battle.Enemy, enemies, func(i int) card.Card {
		c := card.Of(enemies[i].Demon)
		c.Own = run.Foes[i].Demon
		return c
	})
	terrors := []floorTerror{{floor: run.Floor, Terror: run.Terror(), idleSpeed: !run.Terror().Hastens(run.Foes)}}
	if run.Cleared() > 0 {
		terrors = append([]floorTerror{terrorOf(run.LastFight)}, terrors...)
	}
	b.drawEnemyHeader(f, title, terrors...)
}

func (b board) drawEnemyHeader(f *kit.Frame, title msg.Text, terrors ...floorTerror) {
	header := f.Row(b.Header(arena.Enemy), 8)
	drawTerror(f, header, terrors...)
	f.Text(header.Rest(), title, kit.Heading.Trailing())
}

func (b board) drawTeamHeader(f *kit.Frame, run *dungeon.Run) {
	_, most := run.TeamSize()
	style := kit.Heading
	if len(run.Team()) > most {
		style.Color = kit.Rose
	}
	f.Text(b.Header(arena.Player), msg.New("Your warband %d / %d", len(run.Team()), most), style)
}
