package packsui

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"emberdeep/app/packs"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/ui/internal/kit"
)

// catalogue is the screen on which categories of Open Trivia DB are chosen and downloaded.
type catalogue struct {
	*library
	all    []packs.DownloadCategory
	chosen map[packs.DownloadCategory]bool
	// stop is set while a download runs.
	stop     context.CancelFunc
	progress packs.DownloadProgress
	// outcome and failure tell of the last download.
	outcome string
	failure error
}

var (
	errNoneChosen  = errors.New("choose at least one category")
	errDownloading = errors.New("a download is running: stop it first")
)

func (l *library) openCatalogue() {
	l.host.Present(&catalogue{library: l, all: packs.DownloadCategories(), chosen: map[packs.DownloadCategory]bool{}})
}

func (c *catalogue) selection() []packs.DownloadCategory {
	return slices.DeleteFunc(slices.Clone(c.all), func(category packs.DownloadCategory) bool { return !c.chosen[category] })
}

// Draw implements [kit.Screen].
func (c *catalogue) Draw(f *kit.Frame) {
	f.Backdrop(art.SceneLibrary)
	f.TopBar("Open Trivia DB", "Library", c.leave)
	box := kit.R(40, 76, 1200, 616)
	f.Panel(box)
	inside := box.Inset(24, 20)
	for i, category := range c.all {
		c.drawCategory(f, inside.Row(0, 408).Cell(i, 4, 6, 8), category)
	}
	f.Rule(inside.Row(420, 12).Inset(200, 0))

	foot := inside.Row(444, 92)
	if c.stop != nil {
		c.drawProgress(f, foot)
	} else {
		c.drawOrder(f, foot)
	}
	f.Text(inside.Foot(22), "Questions from "+packs.DownloadCredit+" (creativecommons.org/licenses/by-sa/4.0). Only their spacing and encoding are changed.", kit.Small.Centered())
}

func (c *catalogue) drawCategory(f *kit.Frame, box kit.Rect, category packs.DownloadCategory) {
	accent := kit.Clear
	if c.chosen[category] {
		accent = kit.Ember
	}
	f.Item(kit.Control{ID: kit.Nth("category", category.ID), Box: box, OnPress: func() {
		if c.stop != nil {
			c.host.Refuse(errDownloading)
			return
		}
		c.host.Play(sound.Click)
		c.chosen[category], c.outcome, c.failure = !c.chosen[category], "", nil
	}}, accent)
	tick := box.Column(14, 24).Middle(24, 24)
	f.Plate(tick, kit.Plate{Top: kit.Night, Bottom: kit.Night, Outline: kit.Smoke, Radius: 5, Stroke: 1})
	if c.chosen[category] {
		f.Icon(tick.Inset(4, 4), art.IconCheck, kit.Gold)
	}

	words := box.After(50).Inset(0, 8)
	f.Text(words.Row(0, 24), category.Name, kit.Strong)
	origin := packs.DownloadOrigin(category)
	if i := slices.IndexFunc(c.packs, func(p packs.Pack) bool { return p.Origin == origin }); i >= 0 {
		f.Text(words.Foot(20), kit.Number(c.packs[i].Count)+" in your library", kit.Small.In(kit.Venom))
	} else {
		f.Text(words.Foot(20), "About "+kit.Count(category.Size, "question"), kit.Small)
	}
}

// drawOrder draws what is chosen, or how the last download ended, with the button that starts one.
func (c *catalogue) drawOrder(f *kit.Frame, box kit.Rect) {
	selection := c.selection()
	headline, style := "Choose the categories that you want.", kit.Strong
	detail, detailStyle := "The game connects only when you press Download. The service gives 50 questions every 5 seconds.", kit.Small
	switch {
	case c.failure != nil:
		headline, detail, detailStyle = c.outcome, kit.Sentence(c.failure), kit.Small.In(kit.Rose).Elided()
	case c.outcome != "":
		headline, style, detail = c.outcome, kit.Strong.In(kit.Venom), "Questions in the library play offline. A later download adds only what is new."
	case len(selection) > 0:
		headline = fmt.Sprintf("%d of %d chosen: about %s.", len(selection), len(c.all), roughly(packs.DownloadTime(selection)))
	}
	words := box.Column(0, box.W-420)
	f.Text(words.Row(12, 26), headline, style)
	f.Paragraph(words.Row(42, 44), detail, detailStyle)

	buttons := box.End(400).Middle(400, 52)
	every, label := len(selection) < len(c.all), "Choose none"
	if every {
		label = "Choose all"
	}
	f.Button(kit.Button{ID: "all", Box: buttons.Column(0, 150).Inset(0, 5), Label: label, OnPress: func() {
		c.outcome, c.failure = "", nil
		for _, category := range c.all {
			c.chosen[category] = every
		}
	}})
	start := kit.Button{ID: "download", Box: buttons.End(234), Label: "Download", Look: kit.Primary, OnPress: c.start}
	if len(selection) == 0 {
		start.Refusal = errNoneChosen
	}
	f.Button(start)
}

func (c *catalogue) drawProgress(f *kit.Frame, box kit.Rect) {
	p, words := c.progress, box.Column(0, box.W-270)
	headline := "Calling Open Trivia DB…"
	if p.Category != (packs.DownloadCategory{}) {
		headline = fmt.Sprintf("%s: %s of %s", p.Category.Name, kit.Number(p.Have), kit.Number(p.Total))
	}
	f.Text(words.Row(6, 26), headline, kit.Strong)
	f.Text(words.Row(6, 26), "About "+roughly(p.Left)+" left", kit.Small.Trailing())
	f.Bar(words.Row(40, 12), kit.Ratio(int64(p.Whole-p.Left), int64(p.Whole)), kit.Ember)
	f.Text(words.Row(60, 22), kit.Count(p.Added, "new question")+" so far. Whatever has arrived is kept if you stop.", kit.Small)
	f.Button(kit.Button{ID: "stop", Box: box.End(234).Middle(234, 52), Label: "Stop", OnPress: c.stop})
}

// roughly writes a duration to the next five seconds or the nearest minute.
func roughly(d time.Duration) string {
	if d < 90*time.Second {
		return kit.Count(5*max(1, int(math.Ceil(d.Seconds()/5))), "second")
	}
	return kit.Count(int(math.Round(d.Minutes())), "minute")
}

// start runs the download on a goroutine of its own, since the stage waits for what it starts and this may take minutes.
func (c *catalogue) start() {
	h, selection := c.host, c.selection()
	ctx, stop := context.WithCancel(context.Background())
	whole := packs.DownloadTime(selection)
	c.stop, c.progress = stop, packs.DownloadProgress{Left: whole, Whole: whole}
	h.Focus("stop")
	go func() {
		defer stop()
		err := c.downloader.Download(ctx, selection, func(p packs.DownloadProgress) {
			h.Post(func() { c.advance(p) })
		})
		h.Post(func() { c.finish(err) })
	}()
}

func (c *catalogue) advance(p packs.DownloadProgress) {
	if c.progress = p; p.Have >= p.Total {
		delete(c.chosen, p.Category) // so that a second try goes on from the next
	}
	c.reload()
}

func (c *catalogue) finish(err error) {
	added := kit.Count(c.progress.Added, "new question")
	if c.progress.Skipped > 0 {
		added += fmt.Sprintf(", and %s that cannot be played", kit.Number(c.progress.Skipped))
	}
	c.stop, c.failure = nil, nil
	switch {
	case err == nil:
		clear(c.chosen)
		c.outcome = "Done: " + added + "."
	case errors.Is(err, context.Canceled):
		c.outcome = "Stopped after " + added + "."
	default:
		c.outcome, c.failure = "The download failed, with "+added+" kept.", err
	}
	if c.host.FocusedControl() == "stop" {
		c.host.Focus("download")
	}
}

func (c *catalogue) leave() {
	stop := c.stop
	if stop == nil {
		c.show()
		return
	}
	c.host.Ask(kit.Question{
		Title: "Stop the download?", Text: "The questions that have arrived stay in the library.", Yes: "Stop it", No: "Carry on",
		OnYes: func() {
			stop()
			c.show()
		},
	})
}
