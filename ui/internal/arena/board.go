package arena

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// Side is one of the two teams.
type Side int

// The sides.
const (
	Player Side = iota
	Enemy
)

// Cell is a place in a side's grid: 0-2 are the front, 3-5 the middle and 6-8 the rear, each from the top.
type Cell int

// Cells is the number of cells on each side.
const Cells = 9

// DepthName returns "Front", "Middle" or "Rear".
func (c Cell) DepthName() msg.Text { return [...]msg.Text{"Front", "Middle", "Rear"}[c/3] }

// CellID names the control in a cell, as in "slot:4" and "enemy:4".
func CellID(side Side, cell Cell) kit.ID {
	if side == Enemy {
		return kit.Nth("enemy", cell)
	}
	return kit.Nth("slot", cell)
}

// Board is where the two grids stand. They mirror each other, with the fronts facing.
type Board struct {
	// Margin is the distance from each grid to its edge of the stage.
	Margin, Top       float32
	CellW, CellH, Gap float32
}

// Grid returns the box round a side's cells.
func (b Board) Grid(side Side) kit.Rect {
	grid := kit.R(b.Margin, b.Top, 3*b.CellW+2*b.Gap, 3*b.CellH+2*b.Gap)
	if side == Enemy {
		grid.X = kit.Width - b.Margin - grid.W
	}
	return grid
}

// Header returns the line above a side's grid.
func (b Board) Header(side Side) kit.Rect { return b.Grid(side).Row(-36, 30) }

// Box returns where a cell is.
func (b Board) Box(side Side, cell Cell) kit.Rect {
	depth, lane := int(cell)/3, int(cell)%3
	if side == Player {
		depth = 2 - depth
	}
	return b.Grid(side).Cell(lane*3+depth, 3, 3, b.Gap)
}

// DrawEmpty draws the cells of a side that are not taken.
func (b Board) DrawEmpty(f *kit.Frame, side Side, taken func(Cell) bool) {
	for cell := range Cell(Cells) {
		if !taken(cell) {
			Slot(f, b.Box(side, cell), nil, kit.Clear)
		}
	}
}

// Covered says, by side, which cells are hidden under a card.
type Covered [2][Cells]bool

// Covers reports whether a card that is offset from its cell still counts as hiding it: one that shakes does.
func Covers(offset kit.Point) bool { return offset.Y == 0 && max(offset.X, -offset.X) <= shakeReach }

// DrawGround draws a scene between the top bar and the playback's controls, with its empty cells.
// It leaves out the cells that a card covers, since software GL pays for every pixel drawn.
func (b Board) DrawGround(f *kit.Frame, scene art.SceneName, covered Covered) {
	between := func(left, top, right, bottom float32) {
		f.BackdropPart(scene, kit.R(left, top, right-left, bottom-top), nil)
	}
	top := float32(kit.BarHeight)
	for lane := range Cell(3) {
		var box kit.Rect
		for _, at := range []struct {
			side Side
			cell Cell
		}{{Player, 6}, {Player, 3}, {Player, 0}, {Enemy, 0}, {Enemy, 3}, {Enemy, 6}} {
			left := box.Right()
			box = b.Box(at.side, at.cell+lane)
			between(left, box.Y, box.X, box.Bottom())
			if !covered[at.side][at.cell+lane] {
				f.BackdropPart(scene, box, kit.WellPlate(kit.Clear).Sized(box.W))
			}
		}
		between(box.Right(), box.Y, kit.Width, box.Bottom())
		between(0, top, kit.Width, box.Y)
		top = box.Bottom()
	}
	between(0, top, kit.Width, ControlsTop)
}

// Slot draws an empty place for a card, lit in an accent if there is one.
func Slot(f *kit.Frame, box kit.Rect, label msg.Words, accent color.NRGBA) {
	f.Well(box, accent)
	f.Text(box.Inset(4, 0), label, kit.Heading.Sized(16).In(kit.Smoke).Centered())
}
