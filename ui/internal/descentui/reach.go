package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// touch is a cell that a demon reaches, with the picture of each thing of the demon's that does.
type touch struct {
	at combat.Spot
	by []medallion
}

// drawInspection explains a demon between the grids, and marks whom it reaches.
// For a demon that is being carried, that is from where it would be put down.
func (s *screen) drawInspection(f *kit.Frame, d descent.Demon, tip kit.Tip) {
	state, side := s.state(), arena.Enemy
	if s.preview.does(descent.DoPlace) {
		state = s.preview.after
	}
	if member, ours := state.Member(d.ID); ours {
		d, side = member, arena.Player
	}
	var first []kit.TipLine
	for _, w := range state.Warnings() {
		if w.Demon == d.ID {
			first = append(first, line(art.IconWarning, kit.Gold, w.Text))
		}
	}
	touches, struck := s.touchesOf(state, d)
	if len(struck) > 0 {
		first = append(first, kit.TipLine{Picture: strikePicture(state.Body(d)), Text: msg.New("From here it reaches %s.", msg.List(struck...))})
	}
	for _, t := range touches {
		drawThread(f, placeBox(side, d.Place), t)
	}
	for _, t := range touches {
		t.draw(f)
	}
	tip.Lines = slices.Concat(first, tip.Lines)
	drawPanel(f, betweenBox, tip)
}

func strikePicture(body *content.Body) medallion {
	return medallion{glyph: art.Icon(attackIcon(body), kit.Bone), rim: kit.Ember}
}

// touchesOf returns the cells that a demon reaches, and the names of those that it reaches by its own rule and not by a mark.
func (s *screen) touchesOf(state *descent.State, d descent.Demon) (touches []touch, struck []msg.Text) {
	sides := [2][]descent.Demon{state.Team, state.FoesAt(state.Chosen())}
	for _, reach := range state.Reaches(d.ID) {
		picture, source := strikePicture(state.Body(d)), reach.Ability.Source
		if source.Kind == ability.FromMark {
			picture = s.library.markPicture(s.library.worn(descent.Mark{ID: content.ID(source.ID)}))
		}
		for _, at := range reach.Spots {
			i := slices.IndexFunc(touches, func(t touch) bool { return t.at == at })
			if i < 0 {
				i, touches = len(touches), append(touches, touch{at: at})
			}
			if slices.Contains(touches[i].by, picture) {
				continue
			}
			touches[i].by = append(touches[i].by, picture)
			for _, other := range sides[at.Side] {
				if other.Place == descent.PlaceOf(at.Cell) && source.Kind != ability.FromMark {
					struck = append(struck, state.Body(other).Name)
				}
			}
		}
	}
	return touches, struck
}

func (t touch) box() kit.Rect { return musterBoard.Box(arena.Side(t.at.Side), arena.Cell(t.at.Cell)) }

func (t touch) draw(f *kit.Frame) {
	box := t.box()
	f.Plate(box.Inset(-3, -3), kit.Plate{Outline: t.by[0].rim, Radius: arena.CardRadius + 3, Stroke: 4})
	width := min(44, box.W/float32(len(t.by)))
	for i, picture := range t.by {
		f.Picture(box.Row(52-width/2, width).Spread(i, len(t.by), width, 0), picture)
	}
}

// drawThread draws a line of beads from a card to one that it touches, where that crosses between the grids.
func drawThread(f *kit.Frame, from kit.Rect, t touch) {
	const spacing, bead = 18, 9
	start, end := from.Row(0, 104).Center(), t.box().Row(0, 104).Center()
	beads := int(max(start.X-end.X, end.X-start.X) / spacing)
	for i := range beads {
		if at := start.Toward(end, float32(i)/float32(beads)); at.X > musterBoard.Grid(arena.Player).Right() && at.X < musterBoard.Grid(arena.Enemy).X {
			f.Shape(at.Square(bead), bead, t.by[0].rim, kit.Night, 1)
		}
	}
}
