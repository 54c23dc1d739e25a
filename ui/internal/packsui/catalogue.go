package packsui

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"emberdeep/app/packs"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/msg"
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
	outcome msg.Words
	failure error
}

var (
	errNoneChosen  = msg.New("choose at least one category")
	errDownloading = msg.New("a download is running: stop it first")
)

func (l *library) openCatalogue() {
	l.window.Present(&catalogue{library: l, all: packs.DownloadCategories(), chosen: map[packs.DownloadCategory]bool{}})
}

func (c *catalogue) selection() []packs.DownloadCategory {
	return slices.DeleteFunc(slices.Clone(c.all), func(category packs.DownloadCategory) bool { return !c.chosen[category] })
}

// Draw implements [kit.Screen].
func (c *catalogue) Draw(f *kit.Frame) {
	f.Backdrop(art.SceneLibrary)
	f.TopBar(msg.Verbatim("Open Trivia DB"), msg.Text("Library"), c.leave)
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
	credit := msg.New("Questions from %s (%s). Only their spacing and encoding are changed.", msg.Verbatim(packs.DownloadCredit), msg.Verbatim("creativecommons.org/licenses/by-sa/4.0"))
	f.Caption(inside.Foot(40), credit, kit.Small.Centered())
}

func (c *catalogue) drawCategory(f *kit.Frame, box kit.Rect, category packs.DownloadCategory) {
	accent := kit.Clear
	if c.chosen[category] {
		accent = kit.Ember
	}
	f.Item(kit.Control{ID: kit.Nth("category", category.ID), Box: box, OnPress: func() {
		if c.stop != nil {
			c.window.Refuse(errDownloading)
			return
		}
		c.window.Play(sound.Click)
		c.chosen[category], c.outcome, c.failure = !c.chosen[category], nil, nil
	}}, accent)
	tick := box.Column(14, 24).Middle(24, 24)
	f.Plate(tick, kit.Plate{Top: kit.Night, Bottom: kit.Night, Outline: kit.Smoke, Radius: 5, Stroke: 1})
	if c.chosen[category] {
		f.Icon(tick.Inset(4, 4), art.IconCheck, kit.Gold)
	}

	words := box.After(50).Inset(0, 8)
	f.Text(words.Row(0, 24), msg.Verbatim(category.Name), kit.Strong.Elided())
	origin := packs.DownloadOrigin(category)
	if i := slices.IndexFunc(c.packs, func(p packs.Pack) bool { return p.Origin == origin }); i >= 0 {
		f.Text(words.Foot(20), msg.Count(c.packs[i].Count, "%d in your library", "%d in your library"), kit.Small.In(kit.Venom))
	} else {
		f.Text(words.Foot(20), msg.Count(category.Size, "About %d question", "About %d questions"), kit.Small)
	}
}

// drawOrder draws what is chosen, or how the last download ended, with the button that starts one.
func (c *catalogue) drawOrder(f *kit.Frame, box kit.Rect) {
	selection := c.selection()
	var headline, detail msg.Words = msg.Text("Choose the categories that you want."), msg.Text("The game connects only when you press Download. The service gives 50 questions every 5 seconds.")
	style, detailStyle := kit.Strong, kit.Small
	switch {
	case c.failure != nil:
		headline, detail, detailStyle = c.outcome, kit.Explain(c.failure), kit.Small.In(kit.Rose).Elided()
	case c.outcome != nil:
		headline, style, detail = c.outcome, kit.Strong.In(kit.Venom), msg.Text("Questions in the library play offline. A later download adds only what is new.")
	case len(selection) > 0:
		headline = msg.New("%d of %d chosen: about %s.", len(selection), len(c.all), roughly(packs.DownloadTime(selection)))
	}
	words := box.Column(0, box.W-450)
	f.Text(words.Row(12, 26), headline, style)
	f.Paragraph(words.Row(42, 44), detail, detailStyle)

	buttons := box.End(430).Middle(430, 52)
	every, label := len(selection) < len(c.all), msg.Text("Choose none")
	if every {
		label = "Choose all"
	}
	all := kit.Button{ID: "all", Label: label, OnPress: func() {
		c.outcome, c.failure = nil, nil
		for _, category := range c.all {
			c.chosen[category] = every
		}
	}}
	start := kit.Button{ID: "download", Label: msg.Text("Download"), Look: kit.Primary, OnPress: c.start}
	if len(selection) == 0 {
		start.Refusal = errNoneChosen
	}
	f.ButtonBar(buttons, 16, all, start)
}

func (c *catalogue) drawProgress(f *kit.Frame, box kit.Rect) {
	p, words := c.progress, box.Column(0, box.W-270)
	headline := msg.New("Calling Open Trivia DB…")
	if p.Category != (packs.DownloadCategory{}) {
		headline = msg.New("%s: %d of %d", msg.Verbatim(p.Category.Name), p.Have, p.Total)
	}
	f.Text(words.Row(6, 26), headline, kit.Strong)
	f.Text(words.Row(6, 26), msg.New("About %s left", roughly(p.Left)), kit.Small.Trailing())
	f.Bar(words.Row(40, 12), kit.Ratio(int64(p.Whole-p.Left), int64(p.Whole)), kit.Ember)
	f.Text(words.Row(60, 22), msg.Count(p.Added, "%d new question so far. Whatever has arrived is kept if you stop.", "%d new questions so far. Whatever has arrived is kept if you stop."), kit.Small)
	f.Button(kit.Button{ID: "stop", Box: box.End(234).Middle(234, 52), Label: msg.Text("Stop"), OnPress: c.stop})
}

// roughly writes a duration to the next five seconds or the nearest minute.
func roughly(d time.Duration) msg.Message {
	if d < 90*time.Second {
		return msg.Count(5*max(1, int(math.Ceil(d.Seconds()/5))), "%d second", "%d seconds")
	}
	return msg.Count(int(math.Round(d.Minutes())), "%d minute", "%d minutes")
}

// start runs the download on a goroutine of its own, since the stage waits for what it starts and this may take minutes.
func (c *catalogue) start() {
	w, selection := c.window, c.selection()
	ctx, stop := context.WithCancel(context.Background())
	whole := packs.DownloadTime(selection)
	c.stop, c.progress = stop, packs.DownloadProgress{Left: whole, Whole: whole}
	w.Focus("stop")
	go func() {
		defer stop()
		err := c.downloader.Download(ctx, selection, func(p packs.DownloadProgress) {
			w.Post(func() { c.advance(p) })
		})
		w.Post(func() { c.finish(err) })
	}()
}

func (c *catalogue) advance(p packs.DownloadProgress) {
	if c.progress = p; p.Have >= p.Total {
		delete(c.chosen, p.Category) // so that a second try goes on from the next
	}
	c.reload()
}

func (c *catalogue) finish(err error) {
	added := c.progress.Added
	c.stop, c.failure = nil, nil
	switch {
	case err == nil:
		clear(c.chosen)
		c.outcome = msg.Count(added, "Done: %d new question.", "Done: %d new questions.")
	case errors.Is(err, context.Canceled):
		c.outcome = msg.Count(added, "Stopped after %d new question.", "Stopped after %d new questions.")
	default:
		c.outcome, c.failure = msg.Count(added, "The download failed, with %d new question kept.", "The download failed, with %d new questions kept."), err
	}
	if skipped := c.progress.Skipped; skipped > 0 {
		c.outcome = msg.Join(" ", c.outcome, msg.Words(msg.Count(skipped, "%d cannot be played.", "%d cannot be played.")))
	}
	if c.window.FocusedControl() == "stop" {
		c.window.Focus("download")
	}
}

func (c *catalogue) leave() {
	stop := c.stop
	if stop == nil {
		c.show()
		return
	}
	c.window.Ask(kit.Question{
		Title: msg.Text("Stop the download?"), Text: msg.Text("The questions that have arrived stay in the library."), Yes: msg.Text("Stop it"), No: msg.Text("Carry on"),
		OnYes: func() {
			stop()
			c.show()
		},
	})
}
