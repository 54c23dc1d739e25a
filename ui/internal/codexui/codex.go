// Package codexui is the codex of demons, pacts and rules, and the list of achievements.
package codexui

import (
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

type codex struct {
	host *host.Host
	tab  int
	kind demon.Kind
}

// The tabs. Each gate's rules follow them.
const (
	demonsTab = iota
	pactsTab
	firstGateTab
)

// Open shows the codex.
func Open(h *host.Host) {
	h.Present(&codex{host: h, kind: demon.Kind{Type: demon.Gnasher, Rarity: demon.Rare}})
}

// Draw implements [kit.Screen].
func (c *codex) Draw(f *kit.Frame) {
	h := c.host
	h.Page(f, art.SceneLibrary, "Codex")
	tabs := []string{"Demons", "Pacts"}
	for _, m := range h.Modes() {
		tabs = append(tabs, string(m.Facade().Name))
	}
	f.Choices("tab", kit.R(0, 62, kit.Width, 36).Middle(190*float32(len(tabs)), 36), tabs, c.tab, func(i int) { c.tab = i })

	body := kit.R(16, 110, kit.Width-32, 594)
	switch c.tab {
	case demonsTab:
		c.drawDemons(f, body)
	case pactsTab:
		drawPacts(f, body)
	default:
		drawGuide(f, body, h.Modes()[c.tab-firstGateTab].Facade().Guide)
	}
}

func drawPacts(f *kit.Frame, box kit.Rect) {
	const columns = 4
	all := pact.All()
	for i, id := range all {
		p, at := id.Pact(), box.Cell(i, columns, (len(all)+columns-1)/columns, 6)
		tint := art.RarityColor(p.Rarity)
		f.Well(at, kit.Mix(kit.Edge, tint, 0.55))
		f.Picture(at.Column(10, 44).Middle(44, 44), art.PactSigil(id, kit.Mix(tint, kit.Bone, 0.35)))
		text := at.After(64).Column(0, at.W-72)
		tag := f.Text(text.Row(6, 22), p.Rarity.String(), kit.Small.Sized(12).In(kit.Mix(tint, kit.Bone, 0.3)).Trailing())
		f.Text(text.Row(5, 22).Column(0, text.W-tag-6), p.Name, kit.Heading.Sized(19))
		f.Paragraph(text.Row(29, at.H-33), p.Text, kit.Small)
	}
}

func drawGuide(f *kit.Frame, box kit.Rect, topics []host.Topic) {
	for i, topic := range topics {
		at := box.Inset(0, 4).Cell(i, 3, 2, 16)
		f.Panel(at)
		f.Icon(at.Row(20, 40), topic.Icon, kit.Ember)
		f.Text(at.Row(68, 30).Inset(20, 0), topic.Title, kit.Heading.Sized(24).Centered())
		f.Paragraph(at.Below(90).Inset(22, 14), topic.Text, kit.Body.In(kit.Mix(kit.Ash, kit.Bone, 0.5)))
	}
}
