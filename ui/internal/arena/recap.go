package arena

import (
	"image/color"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// Recap is the account of a battle that has been played.
type Recap struct {
	Won bool
	// Note says how long it took.
	Note msg.Words
	// Gains are what it brought or cost, each on a chip under the title.
	Gains []Chip
	// Tables each get a tab, before the log's.
	Tables []Table
	// Opening, if set, gets a tab after the log's, and is the one on show at first.
	Opening *Page
	// Leave is the way on.
	Leave func()
}

// Page is a tab of a recap that its mode draws. It has the room of the longest table.
type Page struct {
	Title msg.Text
	Draw  func(f *kit.Frame, box kit.Rect)
}

// Table compares what the two sides did.
type Table struct {
	Title   msg.Text
	Columns []Column
	Rows    [2][]Row // by side
}

// Column is one measure of a table. All the bars of a table are to one scale.
type Column struct {
	Name  msg.Text
	Color color.NRGBA
	// Count marks a column that is not in points, and so gets no bars.
	Count bool
}

// Row is one demon's, or one power's, share of a battle.
type Row struct {
	Name msg.Words
	// Detail is a smaller line under the name. It may be nil.
	Detail msg.Words
	// Thumb draws its picture in a square.
	Thumb   func(f *kit.Frame, box kit.Rect)
	Fallen  bool
	Amounts []int64 // by column
	Tip     func() kit.Tip
}

type recapState struct {
	tab     int
	turned  bool // the player has chosen the tab
	pager   kit.Pager
	growing kit.Timer
	linger  kit.Timer
}

const (
	recapRow     = 43
	recapMaxRows = 9
	recapHeading = 38
)

// DrawRecap draws a recap, and returns its panel.
func (p *Playback) DrawRecap(f *kit.Frame, r Recap) kit.Rect {
	rows := 4
	for _, table := range r.Tables {
		rows = max(rows, min(table.length(), recapMaxRows))
	}
	state := &p.recap
	if r.Opening != nil {
		if rows = recapMaxRows; !state.turned {
			state.tab = len(r.Tables) + 1
		}
	}
	panel := kit.R(40, 56, kit.Width-80, 660).Middle(kit.Width-80, 262+float32(rows)*recapRow)
	f.Panel(panel)
	r.drawVerdict(f, panel)

	body, foot := panel.Row(118, 40+float32(rows)*recapRow).Inset(28, 0), panel.Foot(92).Inset(28, 20)
	buttons := foot.Inset(0, 6)
	switch state.tab {
	case len(r.Tables):
		p.drawLog(f, body, buttons.End(kit.PagerWidth))
	case len(r.Tables) + 1:
		r.Opening.Draw(f, body)
	default:
		table := r.Tables[state.tab]
		from, to := state.pager.Draw(f, "rows", buttons.End(kit.PagerWidth), table.length(), recapMaxRows)
		table.draw(f, body, from, to, kit.EaseOut(state.growing.Progress(f, 500*time.Millisecond)))
	}

	if f.Inert() {
		if state.linger.Wait(f, 2500*time.Millisecond) == 1 {
			r.Leave()
		}
		return panel
	}
	var tabs []msg.Words
	for _, table := range r.Tables {
		tabs = append(tabs, table.Title)
	}
	tabs = append(tabs, msg.Text("Log"))
	if r.Opening != nil {
		tabs = append(tabs, r.Opening.Title)
	}
	onward := foot.Middle(240, foot.H)
	bar := buttons.Column(0, min(130*float32(len(tabs)), onward.X-foot.X-12))
	f.Choices("recap", bar, tabs, state.tab, func(tab int) { *state = recapState{tab: tab, turned: true} })
	f.Button(kit.Button{ID: "continue", Box: onward, Label: msg.Text("Continue"), Look: kit.Primary, Default: true, OnPress: r.Leave})
	f.Button(kit.Button{ID: "rewatch", Box: onward.Column(onward.W+16, 200).Inset(0, 6), Icon: art.IconPlay, Label: msg.Text("Watch again"), Look: kit.Quiet, OnPress: func() { p.Seek(0) }})
	f.OnBack(r.Leave)
	return panel
}

func (r Recap) drawVerdict(f *kit.Frame, panel kit.Rect) {
	title, ink := msg.Text("Victory"), kit.Gold
	if !r.Won {
		title, ink = "Defeat", kit.Rose
	}
	f.Text(panel.Row(16, 56), title, kit.Display.In(ink).Centered())
	if len(r.Gains) == 0 {
		f.Text(panel.Row(72, 22), r.Note, kit.Small.Centered())
		return
	}
	f.Text(panel.Row(30, 28).Inset(28, 0), r.Note, kit.Small)
	spans := make([]kit.Span, len(r.Gains))
	for i, gain := range r.Gains {
		spans[i] = kit.Fit(max(180, f.ChipWidth(28, gain.Icon, gain.Text)))
	}
	boxes := panel.Row(72, 28).Inset(28, 0).Columns(10, slices.Concat([]kit.Span{kit.Rest}, spans, []kit.Span{kit.Rest})...)
	for i, gain := range r.Gains {
		f.Chip(boxes[i+1], gain.Icon, gain.Text, gain.Accent)
	}
}

func (t Table) length() int { return max(len(t.Rows[Player]), len(t.Rows[Enemy])) }

// draw draws a page of the rows, with the bars grown to a fraction of their length.
func (t Table) draw(f *kit.Frame, box kit.Rect, from, to int, grown float32) {
	const nameWidth = 204
	var most int64
	for _, rows := range t.Rows {
		for _, row := range rows {
			for c, amount := range row.Amounts {
				if !t.Columns[c].Count {
					most = max(most, amount)
				}
			}
		}
	}
	for side, heading := range []msg.Text{"Your warband", "Enemies"} {
		half, rows := box.Cell(side, 2, 1, 36), t.Rows[side]
		f.Text(half.Row(0, 30).Column(0, nameWidth-8), heading, kit.Heading)
		for i, column := range t.Columns {
			f.Text(half.Row(2, 30).After(nameWidth).Cell(i, len(t.Columns), 1, 8), column.Name, kit.Small)
		}
		for i, row := range rows[min(from, len(rows)):min(to, len(rows))] {
			at := half.Row(recapHeading+float32(i)*recapRow, recapRow-5)
			row.drawName(f, kit.Nth(kit.Nth("row", side), from+i), at.Column(0, nameWidth-4))
			for c, amount := range row.Amounts {
				cell := at.After(nameWidth).Cell(c, len(t.Columns), 1, 8)
				f.Fill(cell.Row(28, 1), kit.Edge)
				if amount == 0 {
					continue
				}
				f.Text(cell.Row(3, 20), msg.Number(amount), kit.Strong.Sized(14))
				if column := t.Columns[c]; !column.Count {
					f.Shape(cell.Row(25, 7).Column(0, max(4, cell.W*kit.Ratio(amount, most)*grown)), 3, column.Color, kit.Clear, 0)
				}
			}
		}
	}
}

func (r Row) drawName(f *kit.Frame, id kit.ID, box kit.Rect) {
	if r.Tip != nil {
		f.Control(kit.Control{ID: id, Box: box, Tip: r.Tip})
	}
	thumb, name, style := box.Column(0, box.H), box.After(box.H+10), kit.Body.Sized(15)
	r.Thumb(f, thumb)
	if r.Fallen {
		style.Color = kit.Ash
		f.Plate(thumb, kit.Plate{Top: kit.Fade(kit.Night, 0.65), Bottom: kit.Fade(kit.Night, 0.65)})
		f.Icon(thumb.Inset(9, 9), art.IconSkull, kit.Ash)
	}
	if r.Detail != nil {
		f.Text(name.Foot(17), r.Detail, kit.Small.Sized(13).Elided())
		name.H -= 17
	}
	f.Text(name, r.Name, style)
}

// drawLog draws a page of the log. A click on a line goes back to that moment, paused.
func (p *Playback) drawLog(f *kit.Frame, box, pagerBox kit.Rect) {
	const columns, lineHeight = 2, 21
	rows := int(box.H / lineHeight)
	from, to := p.recap.pager.Draw(f, "log", pagerBox, len(p.lines), columns*rows)
	for i, index := range p.lines[from:to] {
		beat, at := p.Beats[index], box.Cell(i/rows, columns, 1, 16).Row(float32(i%rows)*lineHeight, lineHeight)
		if f.Control(kit.Control{ID: kit.Nth("line", from+i), Box: at, MouseOnly: true, OnPress: func() {
			p.Seek(beat.At + impactTime/4)
			p.paused = true
		}}).Hot {
			f.Fill(at, kit.Fade(kit.Edge, 0.6))
			f.Icon(at.End(lineHeight).Inset(4, 4), art.IconPlay, kit.Gold)
		}
		f.Text(at.Column(0, 40), beat.Line.Clock, kit.Small.In(kit.Smoke).Trailing())
		f.Text(at.Column(50, at.W-50-lineHeight), beat.Line.words(), kit.Small.In(beat.Line.ink()))
	}
}
