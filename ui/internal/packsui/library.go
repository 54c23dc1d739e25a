// Package packsui is the player's question library: the packs, their import, and downloads from Open Trivia DB.
package packsui

import (
	"emberdeep/app/packs"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Library is where the packs are kept. It is a [packs.Library].
type Library interface {
	Importer
	List() ([]packs.Pack, error)
	Questions(id int64) ([]trivia.Question, error)
	Mend(id int64, index int, q trivia.Question) (trivia.Question, error)
	Delete(id int64) error
	NewDownloader(packs.DownloadConfig) *packs.Downloader
}

// library is the screen that lists the packs.
type library struct {
	window     *host.Window
	store      Library
	back       func()
	downloader *packs.Downloader
	packs      []packs.Pack
	pager      kit.Pager
}

// Open shows the library, and calls back when the player leaves it.
func Open(w *host.Window, store Library, back func()) {
	OpenWith(w, store, back, packs.DownloadConfig{})
}

// OpenWith is Open with something else in the place of Open Trivia DB.
func OpenWith(w *host.Window, store Library, back func(), service packs.DownloadConfig) {
	l := &library{window: w, store: store, back: back, downloader: store.NewDownloader(service)}
	l.show()
}

func (l *library) show() {
	l.reload()
	l.window.Present(l)
}

func (l *library) reload() {
	if packs, err := l.store.List(); !l.window.Refuse(err) {
		l.packs = packs
	}
}

// Draw implements [kit.Screen].
func (l *library) Draw(f *kit.Frame) {
	f.Backdrop(art.SceneLibrary)
	f.TopBar(msg.Text("Question library"), msg.Text("Back"), l.back)
	l.drawShelf(f, kit.R(40, 76, 760, 616))

	sources := kit.R(824, 76, 416, 616)
	drawSource(f, sources.Cell(0, 1, 2, 24), art.IconBook, msg.Text("Open Trivia DB"),
		msg.Text("Some 5,000 questions in 24 categories. Download them once, and they play offline."), msg.Verbatim(packs.DownloadCredit),
		kit.Button{ID: "opentdb", Label: msg.Text("Choose categories"), Look: kit.Primary, Default: true, OnPress: l.openCatalogue})
	drawSource(f, sources.Cell(1, 1, 2, 24), art.IconScroll, msg.Text("Your own questions"),
		msg.Text("Choose a file, or drop one on the window. You see what is in it before it is added."),
		msg.New("CSV, TSV, xlsx, Kahoot, JSON, Aiken, GIFT, Moodle XML or OpenTriviaQA, up to %d MB", packs.MaxMegabytes),
		kit.Button{ID: "file", Label: msg.Text("Choose a file"), OnPress: func() { l.window.PickFile(func(file string) { Import(l.window, l.store, file) }) }})
}

func drawSource(f *kit.Frame, box kit.Rect, icon art.IconName, title, text, footnote msg.Words, button kit.Button) {
	f.Panel(box)
	inside := box.Inset(20, 16)
	rows := inside.Rows(6, kit.Fit(38), kit.Fit(30), kit.AtLeast(f.TextHeight(text, inside.W, kit.Body)), kit.AtLeast(f.TextHeight(footnote, inside.W, kit.Small)), kit.Fit(44))
	f.Icon(rows[0], icon, kit.Gold)
	f.Text(rows[1], title, kit.Heading.Sized(24).Centered())
	f.Caption(rows[2], text, kit.Body.Centered())
	f.Caption(rows[3], footnote, kit.Small.Centered())
	f.Buttons(rows[4], 240, button)
}

func (l *library) drawShelf(f *kit.Frame, box kit.Rect) {
	const perPage = 8
	f.Panel(box)
	inside := box.Inset(20, 16)
	if len(l.packs) == 0 {
		middle := inside.Middle(560, 210)
		f.Icon(middle.Row(0, 72), art.IconBook, kit.Smoke)
		f.Text(middle.Row(88, 32), msg.Text("The shelves are bare"), kit.Title.Centered())
		f.Paragraph(middle.Below(132), msg.Text("The monsters have questions of their own. Bring them more, and choose those when you set out."), kit.Body.In(kit.Ash).Centered())
		return
	}

	total := 0
	for _, pack := range l.packs {
		total += pack.Count
	}
	f.Text(inside.Row(0, 34), msg.Count(len(l.packs), "%[2]s in %[1]d pack", "%[2]s in %[1]d packs", countQuestions(total)), kit.Heading)
	from, to := l.pager.Draw(f, "packs", inside.Row(0, 34).End(kit.PagerWidth), len(l.packs), perPage)
	for i, pack := range l.packs[from:to] {
		l.drawPack(f, inside.Below(46).Cell(i, 1, perPage, 6), pack)
	}
}

func (l *library) drawPack(f *kit.Frame, box kit.Rect, pack packs.Pack) {
	remove := kit.Button{ID: kit.Nth("delete", pack.ID), Label: msg.Text("Delete"), Look: kit.Quiet, OnPress: func() { l.askToDelete(pack) }}
	columns := box.Columns(8, kit.Rest, kit.Fit(f.ButtonWidth(remove, 38)))
	face := columns[0]
	f.Item(kit.Control{ID: kit.Nth("pack", pack.ID), Box: face, OnPress: func() { l.browse(pack) }}, kit.Clear)
	icon := art.IconScroll
	if pack.Origin != "" {
		icon = art.IconBook
	}
	f.Icon(face.Column(16, 26), icon, kit.Gold)
	words := f.RowFromRight(face.After(40).Inset(16, 8), 16)
	words.Text(countQuestions(pack.Count), kit.Body.Sized(15).In(kit.Frost))
	var credit msg.Words = msg.Verbatim(pack.Credit)
	if pack.Credit == "" {
		credit = msg.Text("Your own pack")
	}
	f.Text(words.Rest().Row(0, 24), msg.Verbatim(pack.Name), kit.Strong.Elided())
	f.Text(words.Rest().Foot(22), credit, kit.Small.Elided())
	remove.Box = columns[1].Middle(columns[1].W, 38)
	f.Button(remove)
}

// browse shows a pack's questions, each of which can be mended.
func (l *library) browse(pack packs.Pack) {
	w := l.window
	questions, err := l.store.Questions(pack.ID)
	if w.Refuse(err) {
		return
	}
	var pager kit.Pager
	var inside kit.Screen
	mend := func(i int) {
		save := func(q trivia.Question) error {
			stored, err := l.store.Mend(pack.ID, i, q)
			if err == nil {
				questions[i] = stored
			}
			return err
		}
		openEditor(w, questions[i], save, func() { w.Open(inside) })
	}
	inside = kit.ScreenFunc(func(f *kit.Frame) {
		room := f.Modal(msg.Text("Inside the pack"), dialogWidth, dialogHeight)
		f.Text(room.Row(0, 26), msg.Verbatim(pack.Name), kit.Strong.Centered().Elided())
		f.Text(room.Row(26, 22), msg.Verbatim(pack.Credit), kit.Small.Centered().Elided())
		drawQuestions(f, room.Row(58, 428), room.Foot(40).Column(0, kit.PagerWidth), &pager, questions, mend)
		f.Caption(room.Foot(44).End(380), msg.Text("Press a question to mend it."), kit.Small.Trailing())
		f.CloseButton(room)
	})
	w.Open(inside)
}

func (l *library) askToDelete(pack packs.Pack) {
	l.window.Ask(kit.Question{
		Title: msg.Text("Delete the pack?"), Yes: msg.Text("Delete it"), No: msg.Text("Keep it"),
		Text: msg.Count(pack.Count, "“%[2]s” and its %[1]d question will leave the library.", "“%[2]s” and its %[1]d questions will leave the library.", msg.Verbatim(pack.Name)),
		OnYes: func() {
			l.window.Refuse(l.store.Delete(pack.ID))
			l.reload()
		},
	})
}
