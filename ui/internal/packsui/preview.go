package packsui

import (
	"cmp"
	"path/filepath"

	"emberdeep/app/packs"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Lister is a screen that lists the packs, and so must hear of one that is dropped on it.
type Lister interface{ PacksChanged() }

// PacksChanged implements [Lister].
func (l *library) PacksChanged() { l.reload() }

// Importer adds a file's questions to the library, and returns the pack's name.
type Importer interface {
	Import(packs.File) (string, error)
}

// preview is the dialog that shows what a file holds before it is imported.
type preview struct {
	window       *host.Window
	store        Importer
	file         packs.File
	name, credit *kit.Field
	tab          tab
	pager        kit.Pager
	// busy says what the player is waiting for, if anything.
	busy msg.Words
}

// tab is a page of the preview.
type tab int

const (
	questionsTab tab = iota
	skippedTab
	notesTab
	columnsTab // only a table has it
)

// Import reads a file, and offers it for the library in a dialog over whatever is on show.
func Import(w *host.Window, store Importer, path string) {
	w.WaitFor(msg.Text("Reading the file"), msg.Verbatim(filepath.Base(path)), func() func() {
		file, err := packs.Read(path)
		if err != nil {
			return func() { w.Tell(msg.Text("That file cannot be imported"), err) }
		}
		return func() { openPreview(w, store, file) }
	})
}

func openPreview(w *host.Window, store Importer, file packs.File) {
	p := &preview{
		window: w, store: store, file: file,
		name: w.NewField(msg.Text("What to call the pack")), credit: w.NewField(msg.Text("Shown with each question, if the authors ask for it")),
	}
	switch {
	case file.Problem != nil && file.Table != nil:
		p.tab = columnsTab
	case len(file.Questions) == 0 && len(file.Skipped) > 0:
		p.tab = skippedTab
	}
	p.name.SetText(file.Name)
	p.credit.SetText(file.Credit)
	w.Open(p)
}

// Draw implements [kit.Screen].
func (p *preview) Draw(f *kit.Frame) {
	room := f.Modal(msg.Text("Import a pack"), dialogWidth, dialogHeight)
	nameLabel, creditLabel := msg.Text("Name"), msg.Text("Credit")
	fields := room.Row(0, kit.FieldHeight).Columns(12, kit.Fit(f.Measure(nameLabel, kit.Body)), kit.Fit(340), kit.Fit(f.Measure(creditLabel, kit.Body)), kit.Rest)
	f.Text(fields[0], nameLabel, kit.Body.In(kit.Ash))
	f.Field("name", fields[1], p.name)
	f.Text(fields[2], creditLabel, kit.Body.In(kit.Ash))
	f.Field("credit", fields[3], p.credit)

	p.drawTabs(f, room.Row(56, 38))
	foot := room.Foot(44)
	p.drawPage(f, room.Row(106, 380), foot.Column(0, kit.PagerWidth).Inset(0, 3))

	accept := kit.Button{ID: "import", Box: foot.Spread(1, 2, 280, 16), Label: msg.Count(len(p.file.Questions), "Import %d question", "Import %d questions"), Look: kit.Primary, Default: true, OnPress: p.save}
	if len(p.file.Questions) == 0 {
		accept.Label, accept.Refusal, accept.Default = msg.Text("Import"), p.refusal(), false
	}
	f.Button(kit.Button{ID: "cancel", Box: foot.Spread(0, 2, 280, 16), Label: msg.Text("Cancel"), Default: !accept.Default, OnPress: p.window.Close})
	f.Button(accept)
	if p.file.Format != "" {
		f.Caption(foot.End(200), msg.New("Read as %s", msg.Verbatim(p.file.Format)), kit.Small.Trailing())
	}
	if p.busy != nil {
		f.Cover(0.6)
		f.Text(kit.Whole, p.busy, kit.Title.Centered())
	}
}

const errNothingPlayable msg.Text = "no question in the file can be played"

// refusal says why there is nothing to import.
func (p *preview) refusal() error { return cmp.Or[error](p.file.Problem, errNothingPlayable) }

func (p *preview) drawTabs(f *kit.Frame, box kit.Rect) {
	labels := []msg.Words{
		countQuestions(len(p.file.Questions)), msg.Count(len(p.file.Skipped), "%d skipped", "%d skipped"), msg.Count(len(p.file.Notes), "%d note", "%d notes"),
	}
	if p.file.Table != nil {
		labels = append(labels, msg.Text("Columns"))
	}
	parts := box.Columns(16, kit.Fit(620), kit.Rest)
	f.Choices("list", parts[0], labels, int(p.tab), func(i int) { p.tab, p.pager = tab(i), kit.Pager{} })
	if p.file.EncodingIsOpen() {
		p.drawEncoding(f, parts[1])
	} else if len(p.file.Notes) > 0 && p.tab != notesTab {
		f.Label(parts[1], art.IconWarning, kit.Gold, kit.Explain(p.file.Notes[0]), kit.Small.In(kit.Gold).Trailing().Elided())
	}
}

func (p *preview) drawPage(f *kit.Frame, box, pagerBox kit.Rect) {
	switch file := p.file; {
	case p.tab == columnsTab && file.Table != nil:
		p.drawColumns(f, box, pagerBox)
	case p.tab == skippedTab && len(file.Skipped) > 0:
		drawRows(f, box, pagerBox, &p.pager, file.Skipped, skipTip, nil, func(first, second kit.Rect, skip packs.Skip) {
			place := f.Text(first.Column(0, 400), msg.Capital(skip.Place()), kit.Strong.In(kit.Gold).Elided())
			f.Text(first.After(place+14), msg.Verbatim(skip.Excerpt), kit.Body.Elided())
			f.Label(second, art.IconWarning, kit.Rose, kit.Explain(skip.Reason), kit.Small.In(kit.Rose).Elided())
		})
	case p.tab == notesTab && len(file.Notes) > 0:
		const perPage = 7
		from, to := p.pager.Draw(f, "notes", pagerBox, len(file.Notes), perPage)
		for i, note := range file.Notes[from:to] {
			row := box.Cell(i, 1, perPage, 4)
			f.Icon(row.Column(0, 22), art.IconWarning, kit.Gold)
			f.Caption(row.After(36), kit.Explain(note), kit.Body.Sized(15))
		}
	case len(file.Questions) == 0:
		middle := box.Middle(720, 160)
		f.Icon(middle.Row(0, 44), art.IconWarning, kit.Rose)
		f.Paragraph(middle.Below(60), kit.Explain(p.refusal()), kit.Body.Centered())
	case p.tab == skippedTab:
		f.Label(box, art.IconCheck, kit.Venom, msg.Text("Every question in the file can be played."), kit.Body.Centered())
	case p.tab == notesTab:
		f.Label(box, art.IconCheck, kit.Venom, msg.Text("There is nothing to note."), kit.Body.Centered())
	default:
		drawQuestions(f, box, pagerBox, &p.pager, file.Questions, nil)
	}
}

func skipTip(skip packs.Skip) kit.Tip {
	return kit.Note(msg.Capital(skip.Place()), kit.Explain(skip.Reason))()
}

func (p *preview) reread(choices packs.Choices) {
	file := p.file
	p.busy = msg.Text("Reading the file")
	p.window.Go(func() func() {
		file = file.With(choices)
		return func() { p.file, p.busy = file, nil }
	})
}

func (p *preview) save() {
	w, file := p.window, p.file
	file.Name, file.Credit, p.busy = p.name.Text, p.credit.Text, msg.Text("Shelving the questions…")
	w.Go(func() func() {
		name, err := p.store.Import(file)
		return func() {
			if p.busy = nil; w.Refuse(err) {
				return
			}
			w.Close()
			if lister, lists := w.Screen().(Lister); lists {
				lister.PacksChanged()
			}
			w.Announce(art.IconCheck, kit.Venom, msg.New("“%s” is in the question library.", msg.Verbatim(name)))
		}
	})
}
