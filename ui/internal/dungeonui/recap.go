package dungeonui

import (
	"fmt"
	"image/color"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// recap is the account of a battle that has been played.
type recap struct {
	tallies [2][]battle.Tally
	lines   []logLine
	showLog bool
	pager   kit.Pager
	growing kit.Timer
	linger  kit.Timer
}

type logLine struct {
	event battle.Event
	text  string
}

// measures are the recap's columns.
var measures = []struct {
	name  string
	color color.NRGBA
	of    func(battle.Tally) int64
}{
	{"Dealt", kit.Ember, func(t battle.Tally) int64 { return t.Dealt }},
	{"Poison", kit.Bile, func(t battle.Tally) int64 { return t.Poison }},
	{"Taken", kit.Blood, func(t battle.Tally) int64 { return t.Taken }},
	{"Healed", kit.Venom, func(t battle.Tally) int64 { return t.Healed }},
}

const recapRow = 43

func (v *battleView) drawRecap(f *kit.Frame) {
	r, log := v.recap, v.timeline.log
	if r.lines == nil {
		r.tallies[battle.Player], r.tallies[battle.Enemy] = log.Recap()
		for _, event := range log.Events {
			if text := v.narrate(event); text != "" {
				r.lines = append(r.lines, logLine{event, text})
			}
		}
	}
	f.Prepare(v.sceneAfter())

	rows := float32(max(len(v.fight.Team), len(v.fight.Enemies), 4))
	panel := kit.R(40, 56, kit.Width-80, 660).Middle(kit.Width-80, 262+rows*recapRow)
	f.Panel(panel)
	title, ink, note := "Victory", kit.Gold, "Won in "+kit.Count(log.Result.Ticks, "tick")
	switch {
	case !v.fight.Won && log.Result.Ticks == battle.MaxTicks:
		title, ink, note = "Defeat", kit.Rose, "Time ran out after "+kit.Count(log.Result.Ticks, "tick")
	case !v.fight.Won:
		title, ink, note = "Defeat", kit.Rose, "Lost in "+kit.Count(log.Result.Ticks, "tick")
	}
	f.Text(panel.Row(16, 56), title, kit.Display.In(ink).Centered())
	if v.spoils != nil {
		v.spoils.draw(f, panel)
		f.Text(panel.Row(30, 28).Inset(28, 0), note, kit.Small)
	} else {
		f.Text(panel.Row(72, 22), note, kit.Small.Centered())
	}

	body, foot := panel.Row(118, 40+rows*recapRow).Inset(28, 0), panel.Foot(92).Inset(28, 20)
	if r.showLog {
		r.drawLog(f, body, foot.End(kit.PagerWidth).Inset(0, 6))
	} else {
		v.drawTallies(f, body)
	}

	leave := func() { v.screen.battle = nil }
	if f.Inert() {
		if r.linger.Wait(f, 2500*time.Millisecond) == 1 {
			leave()
		}
		return
	}
	f.Toggle("recap", foot.Column(0, 220).Inset(0, 6), "Recap", "Log", r.showLog, func(on bool) { r.showLog = on })
	f.Button(kit.Button{ID: "rewatch", Box: foot.Column(236, 160).Inset(0, 6), Icon: art.IconPlay, Label: "Watch again", Look: kit.Quiet, OnPress: func() { v.seek(0) }})
	f.Button(kit.Button{ID: "continue", Box: foot.Middle(240, foot.H), Label: "Continue", Look: kit.Primary, Default: true, OnPress: leave})
	f.OnBack(leave)
}

func (v *battleView) drawTallies(f *kit.Frame, box kit.Rect) {
	const nameWidth = 184
	r := v.recap
	grown := kit.EaseOut(r.growing.Progress(f, 500*time.Millisecond))
	var most int64
	for _, tallies := range r.tallies {
		for _, t := range tallies {
			most = max(most, t.Dealt, t.Taken, t.Healed)
		}
	}
	result := v.timeline.log.Result
	left := [2][battle.Slots]int64{result.TeamHP, result.EnemyHP}

	for side, heading := range []string{"Your warband", "Enemies"} {
		half := box.Cell(side, 2, 1, 36)
		f.Text(half.Row(0, 30).Column(0, nameWidth-8), heading, kit.Heading)
		for column, measure := range measures {
			f.Text(half.Row(2, 30).After(nameWidth).Cell(column, len(measures), 1, 8), measure.name, kit.Small)
		}
		for i, tally := range r.tallies[side] {
			row, fighter := half.Row(38+float32(i)*recapRow, recapRow-5), v.fighters[side][i]
			card.Thumb(f, row.Column(0, row.H), fighter.Kind)
			name := kit.Body.Sized(15)
			if left[side][i] == 0 {
				name.Color = kit.Smoke
				f.Plate(row.Column(0, row.H), kit.Plate{Top: kit.Fade(kit.Night, 0.65), Bottom: kit.Fade(kit.Night, 0.65)})
				f.Icon(row.Column(0, row.H).Inset(9, 9), art.IconSkull, kit.Ash)
			}
			f.Text(row.Column(row.H+10, nameWidth-row.H-14), fighter.Type.String(), name)
			for column, measure := range measures {
				cell, amount := row.After(nameWidth).Cell(column, len(measures), 1, 8), measure.of(tally)
				f.Fill(cell.Row(28, 1), kit.Edge)
				if amount > 0 {
					f.Shape(cell.Row(25, 7).Column(0, max(4, cell.W*kit.Ratio(amount, most)*grown)), 3, measure.color, kit.Clear, 0)
					f.Text(cell.Row(3, 20), kit.Number(amount), kit.Strong.Sized(14))
				}
			}
		}
	}
}

func (r *recap) drawLog(f *kit.Frame, box, pagerBox kit.Rect) {
	const columns, lineHeight = 3, 22
	rows := int(box.H / lineHeight)
	from, to := r.pager.Draw(f, "log", pagerBox, len(r.lines), columns*rows)
	for i, line := range r.lines[from:to] {
		at := box.Cell(i/rows, columns, 1, 16).Row(float32(i%rows)*lineHeight, lineHeight)
		f.Text(at.Column(0, 32), fmt.Sprint(line.event.Tick), kit.Small.In(kit.Smoke).Trailing())
		f.Text(at.After(40), line.text, kit.Small.In(inkOf(line.event)))
	}
}
