package historyui

import (
	"cmp"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/kit"
)

// maxBars is the most bars in the chart. With more runs, each bar is the best of several.
const maxBars = 90

// chart is score over time, the oldest run on the left.
type chart struct {
	bars []profile.Entry
	best int64
}

func newChart(newestFirst []profile.Entry) chart {
	var c chart
	for group := range slices.Chunk(newestFirst, max(1, (len(newestFirst)+maxBars-1)/maxBars)) {
		top := slices.MaxFunc(group, func(a, b profile.Entry) int { return cmp.Compare(a.Score, b.Score) })
		c.bars, c.best = append(c.bars, top), max(c.best, top.Score)
	}
	slices.Reverse(c.bars)
	return c
}

func (c chart) draw(f *kit.Frame, box kit.Rect, info mode.Info) {
	f.Panel(box)
	heading := box.Row(8, 24).Inset(16, 0)
	taken := f.Text(heading, msg.New("%s over time", msg.Capital(info.ScoreName)), kit.Heading.Sized(19))
	if len(c.bars) == 0 {
		return
	}
	f.Text(heading.After(taken+16), msg.New("Gold runs paid. The best of these: %s.", info.Score(c.best)), kit.Small.Trailing())

	plot := box.Below(28).Inset(16, 12)
	step := min(plot.W/float32(len(c.bars)), 36)
	var record int64
	for i, run := range c.bars {
		column := plot.Column(float32(i)*step, step)
		ink := kit.Mix(kit.Edge, kit.Rose, 0.3)
		if run.Payout.XP > 0 {
			ink = kit.Gold
		}
		f.Fill(column.Inset(step/8, 0).Foot(max(2, plot.H*kit.Ratio(run.Score, c.best))), ink)
		record = max(record, run.Score)
		f.Fill(column.Row(plot.H*(1-kit.Ratio(record, c.best))-3, 2), kit.Ember)
		f.Control(kit.Control{ID: kit.Nth("bar", i), Box: column, MouseOnly: true, Tip: func() kit.Tip {
			return kit.Note(info.Score(run.Score), msg.New("%s, %s", msg.Capital(run.Outcome), endedText(run.Run)))()
		}})
	}
	f.Fill(plot.Row(plot.H, 1), kit.Edge)
}
