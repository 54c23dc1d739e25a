// Package codexui is the codex, with a section for each mode and one for the collection's demons, and the list of achievements.
package codexui

import (
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

type codex struct {
	window        *host.Window
	records       host.Records
	sections      []section
	section, page int
	kind          demon.Kind
}

type section struct {
	title msg.Text
	pages []host.CodexPage
}

// Open shows the codex.
func Open(w *host.Window, records host.Records, modes []host.Mode) {
	c := &codex{window: w, records: records, kind: demon.Kind{Type: demon.Gnasher, Rarity: demon.Rare}}
	for _, m := range modes {
		facade := m.Facade()
		pages := []host.CodexPage{{Title: "Rules", Draw: func(f *kit.Frame, box kit.Rect) { drawGuide(f, box, facade.Guide) }}}
		if facade.Codex != nil {
			pages = append(pages, facade.Codex(records)...)
		}
		c.sections = append(c.sections, section{facade.Name, pages})
	}
	c.sections = append(c.sections, section{"The collection", []host.CodexPage{{Draw: c.drawDemons}}})
	w.Present(c)
}

// Draw implements [kit.Screen].
func (c *codex) Draw(f *kit.Frame) {
	c.window.Page(f, art.SceneLibrary, msg.Text("Codex"))
	rows := f.Column(kit.R(16, 62, kit.Width-32, 642), 12)
	var sections, pages []msg.Words
	for _, s := range c.sections {
		sections = append(sections, s.title)
	}
	drawTabs(f, "tab", rows.Take(36), 200, sections, c.section, func(i int) { c.section, c.page = i, 0 })

	shown := c.sections[c.section].pages
	for _, page := range shown {
		pages = append(pages, page.Title)
	}
	if len(pages) > 1 {
		drawTabs(f, "codex-page", rows.Take(32), 140, pages, c.page, func(i int) { c.page = i })
	}
	shown[c.page].Draw(f, rows.Rest())
}

// drawTabs centres tabs of at least a width in a row.
func drawTabs(f *kit.Frame, id kit.ID, row kit.Rect, width float32, titles []msg.Words, on int, choose func(int)) {
	for _, title := range titles {
		width = max(width, f.ButtonWidth(kit.Button{Label: title}, row.H)+6)
	}
	f.Choices(id, row.Middle(min(row.W, width*float32(len(titles))), row.H), titles, on, choose)
}

func drawGuide(f *kit.Frame, box kit.Rect, topics []host.Topic) {
	upper := len(topics) / 2
	for i, topic := range topics {
		row, inRow := 0, upper
		if i >= upper {
			row, inRow = 1, len(topics)-upper
		}
		at := box.Inset(0, 4).Cell(row, 1, 2, 16).Cell(i-row*upper, inRow, 1, 16)
		f.Panel(at)
		rows := f.Column(at.Inset(18, 14), 6)
		f.Label(rows.Take(38), topic.Icon, kit.Ember, topic.Title, kit.Heading.Sized(24).Centered())
		f.Paragraph(rows.Rest(), topic.Text, kit.Body.In(kit.Mix(kit.Ash, kit.Bone, 0.5)))
	}
}
