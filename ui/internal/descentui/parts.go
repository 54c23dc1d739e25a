package descentui

import (
	"cmp"
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// libraryOf returns a run's content and pictures. If one of its mod's pictures cannot be read, all get stand-ins.
func libraryOf(run *descent.Run) library {
	pictures, _ := art.NewDescent(run.Mod)
	return library{set: run.Set, pictures: pictures}
}

// member returns the card of one of the player's demons, with its meals and its room for marks.
func (l library) member(state *descent.State, d descent.Demon) card {
	c := l.stranger(state, d)
	c.eaten, c.needed = state.Appetite(d)
	c.markSlots, c.bonus = state.MarkSlots(d.Rank), d.Bonus
	return c
}

// stranger returns the card of an enemy, or of a demon on offer.
func (l library) stranger(state *descent.State, d descent.Demon) card {
	return l.card(state.Fighter(d))
}

// drawWithTip draws a card that is only there to be looked at.
func (c card) drawWithTip(f *kit.Frame, id kit.ID, box kit.Rect) {
	c.lit = cmp.Or(arena.Hot(f.Control(kit.Control{ID: id, Box: box, Tip: c.tip})), c.lit)
	c.draw(f, box)
}

func (l library) worn(mark descent.Mark) combat.Worn {
	return combat.Worn{Mark: l.set.Mark(mark.ID), Gilded: mark.Gilded}
}

// markName returns a mark's picture and name, with its house.
func (l library) markName(mark descent.Mark) kit.TipLine {
	worn := l.worn(mark)
	name := msg.New("%s (%s)", worn.Mark.Name, l.set.House(worn.Mark.House).Name)
	if worn.Gilded {
		name = msg.New("%s, gilded", name)
	}
	return kit.TipLine{Picture: l.markPicture(worn), Text: name}
}

// markLine returns a mark's picture, name and rules.
func (l library) markLine(mark descent.Mark, wearer ability.Wearer) kit.TipLine {
	worn := l.worn(mark)
	return kit.TipLine{Picture: l.markPicture(worn), Text: msg.New("%s. %s", worn.Mark.Name, markRules(worn, wearer))}
}

// bodyLines returns what a card's body does.
func (c card) bodyLines() (lines []kit.TipLine) {
	for _, sentence := range c.Body.Describe(c.Wearer()) {
		lines = append(lines, line(attackIcon(c.Body), kit.Peach, sentence))
	}
	return lines
}

// hintInk is the colour of a line on how to play.
var hintInk = kit.Mix(kit.Smoke, kit.Ash, 0.5)

func line(icon art.IconName, tint color.NRGBA, text msg.Words) kit.TipLine {
	return kit.TipLine{Icon: icon, Color: tint, Text: text}
}

// The sizes between which lines are set.
const (
	largestLines  = 16
	smallestLines = 13
)

// drawLines sets lines like a tooltip's, as large as fits. If even the smallest is too long, it sets the next of the shorter lists.
func drawLines(f *kit.Frame, box kit.Rect, lines []kit.TipLine, shorter ...[]kit.TipLine) (height float32) {
	size := f.Grown(kit.Body.Sized(largestLines)).Size
	for size > smallestLines && layLines(f, box, lines, size, false) > box.H {
		size--
	}
	if len(shorter) > 0 && layLines(f, box, lines, size, false) > box.H {
		return drawLines(f, box, shorter[0], shorter[1:]...)
	}
	return layLines(f, box, lines, size, true)
}

// drawFitting sets as many of some lines as fit whole, at a small size.
func drawFitting(f *kit.Frame, box kit.Rect, lines []kit.TipLine) {
	const size = 14
	for len(lines) > 0 && layLines(f, box, lines, size, false) > box.H {
		lines = lines[:len(lines)-1]
	}
	layLines(f, box, lines, size, true)
}

// layLines returns the height of lines at a size, and draws those that the box has room for if asked.
func layLines(f *kit.Frame, box kit.Rect, lines []kit.TipLine, size float32, draw bool) (y float32) {
	gap := size - smallestLines + 2
	for _, l := range lines {
		style, indent := kit.Body.Sized(size).Exact().Elided(), size+11
		if l.Icon == "" && l.Picture == nil {
			style.Color, indent = l.Color, 0
		}
		height := f.TextHeight(l.Text, box.W-indent, style)
		if first := box.Row(y, style.LineHeight()).Column(0, size+6); draw && y+first.H <= box.H+2 {
			f.Paragraph(box.Row(y, min(height, box.H-y)).After(indent), l.Text, style)
			if l.Picture != nil {
				f.Picture(first.Center().Square(first.W), l.Picture)
			} else if l.Icon != "" {
				f.Icon(first.Center().Square(size), l.Icon, l.Color)
			}
		}
		y += height + gap
	}
	return max(0, y-gap)
}

// drawHeading draws a phase's title over a line on what to do, and returns the room under them.
func drawHeading(f *kit.Frame, title, hint msg.Words) kit.Rect {
	band := phaseBox.Row(0, 66)
	f.Plate(band, kit.Plate{Top: kit.Fade(kit.Night, 0.8), Bottom: kit.Fade(kit.Night, 0.94), Radius: 10})
	f.Text(band.Row(4, 36).Inset(150, 0), title, kit.Title.Centered())
	f.Text(band.Row(40, 22).Inset(12, 0), hint, kit.Body.Sized(15).In(kit.Mix(kit.Ash, kit.Bone, 0.4)).Centered())
	return phaseBox.Below(74)
}

// drawPacts draws the sigils of a run's pacts in two rows, smaller if they are many.
func (l library) drawPacts(f *kit.Frame, box kit.Rect, state *descent.State) {
	side := box.H / 2
	for int(box.W/side)*int(box.H/side) < len(state.Pacts) {
		side--
	}
	columns := int(box.W / side)
	for i, id := range state.Pacts {
		at := kit.R(box.X+float32(i%columns)*side, box.Y+float32(i/columns)*side, side, side)
		f.Hint(kit.Nth("pact", id), at, func() kit.Tip { return pactTip(l.set.Pact(id), state.ActNumber()) })
		f.Picture(at.Inset(1, 1), l.pactPicture(id))
	}
}

func houseColor(id content.ID) color.NRGBA { return art.House(id).Color() }

// sentences joins what some terms do.
func sentences(terms *ability.Terms, act int) msg.Message {
	return msg.Join(" ", terms.Describe(act)...)
}

// pick returns the action of the nth option from 0, or none beyond the digits.
func pick(n int) kit.Action {
	if n >= 9 {
		return kit.Action{}
	}
	return kit.Pick(n + 1)
}

// drawOption draws a slab that a click or its digit presses.
func drawOption(f *kit.Frame, c kit.Control, n int, accent color.NRGBA) kit.State {
	state := f.Control(c)
	f.Plate(c.Box, kit.Slab(accent, state.Hot))
	if key := pick(n); key.Key != kit.NoKey && !f.Inert() {
		f.OnAction(key, c.OnPress)
		f.Keycap(c.Box.Row(8, 20).Inset(8, 0), f.KeyOf(key), kit.Bone)
	}
	return state
}
