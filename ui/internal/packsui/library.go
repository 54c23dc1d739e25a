// Package packsui is the player's question library: the packs, their import, and downloads from Open Trivia DB.
package packsui

import (
	"cmp"
	"fmt"

	"emberdeep/app/packs"
	"emberdeep/assets/art"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// library is the screen that lists the packs.
type library struct {
	host       *host.Host
	back       func()
	downloader *packs.Downloader
	packs      []packs.Pack
	pager      kit.Pager
}

// Open shows the library, and calls back when the player leaves it.
func Open(h *host.Host, back func()) { OpenWith(h, back, packs.DownloadConfig{}) }

// OpenWith is Open with something else in the place of Open Trivia DB.
func OpenWith(h *host.Host, back func(), service packs.DownloadConfig) {
	l := &library{host: h, back: back, downloader: h.App.Packs.NewDownloader(service)}
	l.show()
}

func (l *library) show() {
	l.reload()
	l.host.Present(l)
}

func (l *library) reload() {
	if packs, err := l.host.App.Packs.List(); !l.host.Refuse(err) {
		l.packs = packs
	}
}

// Draw implements [kit.Screen].
func (l *library) Draw(f *kit.Frame) {
	f.Backdrop(art.SceneLibrary)
	f.TopBar("Question library", "Back", l.back)
	l.drawShelf(f, kit.R(40, 76, 760, 616))

	sources := kit.R(824, 76, 416, 616)
	drawSource(f, sources.Cell(0, 1, 2, 24), art.IconBook, "Open Trivia DB",
		"Some 5,000 questions in 24 categories. Download them once, and they play offline.", packs.DownloadCredit,
		kit.Button{ID: "opentdb", Label: "Choose categories", Look: kit.Primary, Default: true, OnPress: l.openCatalogue})
	drawSource(f, sources.Cell(1, 1, 2, 24), art.IconScroll, "Your own questions",
		"Choose a file, or drop one on the window. You see what is in it before it is added.",
		fmt.Sprintf("CSV, TSV, xlsx, Kahoot, Aiken, GIFT, OpenTriviaQA or Open Trivia DB JSON, up to %d MB", packs.MaxMegabytes),
		kit.Button{ID: "file", Label: "Choose a file", OnPress: func() { l.host.PickFile(func(file string) { Import(l.host, file) }) }})
}

func drawSource(f *kit.Frame, box kit.Rect, icon art.IconName, title, text, footnote string, button kit.Button) {
	f.Panel(box)
	inside := box.Inset(24, 22)
	f.Icon(inside.Row(0, 44), icon, kit.Gold)
	f.Text(inside.Row(52, 30), title, kit.Heading.Sized(24).Centered())
	f.Paragraph(inside.Row(90, 48), text, kit.Body.Centered())
	f.Caption(inside.Row(146, 44), footnote, kit.Small.Centered())
	button.Box = inside.Foot(44).Middle(240, 44)
	f.Button(button)
}

func (l *library) drawShelf(f *kit.Frame, box kit.Rect) {
	const perPage = 8
	f.Panel(box)
	inside := box.Inset(20, 16)
	if len(l.packs) == 0 {
		middle := inside.Middle(460, 190)
		f.Icon(middle.Row(0, 72), art.IconBook, kit.Smoke)
		f.Text(middle.Row(88, 32), "The shelves are bare", kit.Title.Centered())
		f.Paragraph(middle.Below(132), "The monsters have questions of their own. Bring them more, and choose those when you set out.", kit.Body.In(kit.Ash).Centered())
		return
	}

	total := 0
	for _, pack := range l.packs {
		total += pack.Count
	}
	f.Text(inside.Row(0, 34), kit.Count(total, "question")+" in "+kit.Count(len(l.packs), "pack"), kit.Heading)
	from, to := l.pager.Draw(f, "packs", inside.Row(0, 34).End(kit.PagerWidth), len(l.packs), perPage)
	for i, pack := range l.packs[from:to] {
		l.drawPack(f, inside.Below(46).Cell(i, 1, perPage, 6), pack)
	}
}

func (l *library) drawPack(f *kit.Frame, box kit.Rect, pack packs.Pack) {
	face := box.Column(0, box.W-104)
	f.Item(kit.Control{ID: kit.Nth("pack", pack.ID), Box: face, OnPress: func() { l.browse(pack) }}, kit.Clear)
	icon := art.IconScroll
	if pack.Origin != "" {
		icon = art.IconBook
	}
	f.Icon(face.Column(16, 26), icon, kit.Gold)
	words := face.Column(56, face.W-210).Inset(0, 8)
	f.Text(words.Row(0, 24), pack.Name, kit.Strong.Elided())
	f.Text(words.Foot(22), cmp.Or(pack.Credit, "Your own pack"), kit.Small.Elided())
	f.Text(face.Inset(16, 0).End(134), kit.Count(pack.Count, "question"), kit.Body.Sized(15).In(kit.Frost).Trailing())
	f.Button(kit.Button{ID: kit.Nth("delete", pack.ID), Box: box.End(96).Middle(96, 38), Label: "Delete", Look: kit.Quiet, OnPress: func() { l.askToDelete(pack) }})
}

// browse shows a pack's questions.
func (l *library) browse(pack packs.Pack) {
	h := l.host
	questions, err := h.App.Packs.Questions(pack.ID)
	if h.Refuse(err) {
		return
	}
	var pager kit.Pager
	h.Open(kit.ScreenFunc(func(f *kit.Frame) {
		room := f.Modal("Inside the pack", dialogWidth, dialogHeight)
		f.Text(room.Row(0, 26), pack.Name, kit.Strong.Centered().Elided())
		f.Text(room.Row(26, 22), pack.Credit, kit.Small.Centered().Elided())
		drawQuestions(f, room.Row(58, 428), room.Foot(40).Column(0, kit.PagerWidth), &pager, questions)
		f.CloseButton(room)
	}))
}

func (l *library) askToDelete(pack packs.Pack) {
	l.host.Ask(kit.Question{
		Title: "Delete the pack?", Yes: "Delete it", No: "Keep it",
		Text: fmt.Sprintf("“%s” and its %s will leave the library.", pack.Name, kit.Count(pack.Count, "question")),
		OnYes: func() {
			l.host.Refuse(l.host.App.Packs.Delete(pack.ID))
			l.reload()
		},
	})
}
