package dungeonui

import (
	"fmt"
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// board is where the two grids stand. They mirror each other, with the fronts facing.
type board struct {
	margin, top float32
	cellW       float32
	cellH, gap  float32
}

var (
	musterBoard = board{margin: 40, top: 94, cellW: 122, cellH: 136, gap: 8}
	battleBoard = board{margin: 60, top: 102, cellW: 134, cellH: 160, gap: 12}
	offerBoard  = board{margin: 16, top: 132, cellW: 96, cellH: 116, gap: 6}
)

func (b board) grid(side battle.Side) kit.Rect {
	grid := kit.R(b.margin, b.top, 3*b.cellW+2*b.gap, 3*b.cellH+2*b.gap)
	if side == battle.Enemy {
		grid.X = kit.Width - b.margin - grid.W
	}
	return grid
}

func (b board) header(side battle.Side) kit.Rect { return b.grid(side).Row(-36, 30) }

func (b board) cell(side battle.Side, slot battle.Slot) kit.Rect {
	depth, row := int(slot)/3, int(slot)%3
	if side == battle.Player {
		depth = 2 - depth
	}
	return b.grid(side).Cell(row*3+depth, 3, 3, b.gap)
}

func (b board) drawEmpty(f *kit.Frame, side battle.Side, fighters []dungeon.Fighter) {
	for slot := range battle.Slot(battle.Slots) {
		if !slices.ContainsFunc(fighters, func(fighter dungeon.Fighter) bool { return fighter.Slot == slot }) {
			card.Slot(f, b.cell(side, slot), "", kit.Clear)
		}
	}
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
	if side == battle.Enemy {
		return kit.Nth("enemy", slot)
	}
	return kit.Nth("slot", slot)
}

// drawEnemies draws the next floor's enemies under their heading and Terror.
func (b board) drawEnemies(f *kit.Frame, run *dungeon.Run) {
	enemies := run.NextEnemies()
	b.drawSide(f, battle.Enemy, enemies, func(i int) card.Card {
		c := card.Of(enemies[i].Demon)
		c.Own = run.Foes[i].Demon
		return c
	})
	header := b.header(battle.Enemy)
	f.Text(header, "Next enemies", kit.Heading.Trailing())
	terrors := []floorTerror{{run.Floor, run.Terror()}}
	if run.Cleared() > 0 {
		terrors = append([]floorTerror{{run.LastFight.Floor, run.LastFight.Terror()}}, terrors...)
	}
	drawTerror(f, header.Column(0, 146), terrors...)
}

func (b board) drawTeamHeader(f *kit.Frame, run *dungeon.Run) {
	_, most := run.TeamSize()
	style := kit.Heading
	if len(run.Team()) > most {
		style.Color = kit.Rose
	}
	f.Text(b.header(battle.Player), fmt.Sprintf("Your warband %d / %d", len(run.Team()), most), style)
}
