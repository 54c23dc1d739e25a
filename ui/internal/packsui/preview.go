package packsui

import (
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
	showSkipped  bool
	pager        kit.Pager
	saving       bool
}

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
		window: w, store: store, file: file, showSkipped: len(file.Questions) == 0,
		name: w.NewField(msg.Text("What to call the pack")), credit: w.NewField(msg.Text("Shown with each question, if the authors ask for it")),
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

	tabs := room.Row(56, 38)
	playable, skipped := countQuestions(len(p.file.Questions)), msg.Count(len(p.file.Skipped), "%d skipped", "%d skipped")
	f.Toggle("list", tabs.Column(0, 380), playable, skipped, p.showSkipped, func(second bool) { p.showSkipped, p.pager = second, kit.Pager{} })
	p.drawRemarks(f, tabs.After(400))

	list, foot := room.Row(106, 380), room.Foot(44)
	pagerBox := foot.Column(0, kit.PagerWidth).Inset(0, 3)
	switch {
	case p.showSkipped && len(p.file.Skipped) == 0:
		f.Label(list, art.IconCheck, kit.Venom, msg.Text("Every question in the file can be played."), kit.Body.Centered())
	case p.showSkipped:
		drawRows(f, list, pagerBox, &p.pager, p.file.Skipped, skipTip, func(first, second kit.Rect, skip packs.Skip) {
			place := f.Text(first.Column(0, 400), msg.Capital(msg.Verbatim(skip.Place())), kit.Strong.In(kit.Gold).Elided())
			f.Text(first.After(place+14), msg.Verbatim(skip.Excerpt), kit.Body.Elided())
			f.Label(second, art.IconWarning, kit.Rose, kit.Explain(msg.New("%s", msg.Verbatim(skip.Reason))), kit.Small.In(kit.Rose).Elided())
		})
	case len(p.file.Questions) == 0:
		f.Label(list, art.IconWarning, kit.Rose, kit.Explain(errNothingPlayable), kit.Body.Centered())
	default:
		drawQuestions(f, list, pagerBox, &p.pager, p.file.Questions)
	}

	accept := kit.Button{ID: "import", Box: foot.Spread(1, 2, 280, 16), Label: msg.Count(len(p.file.Questions), "Import %d question", "Import %d questions"), Look: kit.Primary, Default: true, OnPress: p.save}
	if len(p.file.Questions) == 0 {
		accept.Label, accept.Refusal, accept.Default = msg.Text("Import"), errNothingPlayable, false
	}
	f.Button(kit.Button{ID: "cancel", Box: foot.Spread(0, 2, 280, 16), Label: msg.Text("Cancel"), Default: !accept.Default, OnPress: p.window.Close})
	f.Button(accept)
	if p.saving {
		f.Cover(0.6)
		f.Text(kit.Whole, msg.Text("Shelving the questions…"), kit.Title.Centered())
	}
}

var errNothingPlayable = msg.New("no question in the file can be played")

func skipTip(skip packs.Skip) kit.Tip {
	return kit.Note(msg.Capital(msg.Verbatim(skip.Place())), kit.Explain(msg.New("%s", msg.Verbatim(skip.Reason))))()
}

// drawRemarks says how the file was read, and what of it is left behind.
func (p *preview) drawRemarks(f *kit.Frame, box kit.Rect) {
	reading := msg.New("Read as %s", msg.Verbatim(p.file.Format))
	if p.file.Encoding != "" {
		reading = msg.New("Read as %s, in %s", msg.Verbatim(p.file.Format), msg.Verbatim(p.file.Encoding))
	}
	notes := p.file.Notes
	if len(notes) == 0 {
		f.Text(box, reading, kit.Small.Trailing())
		return
	}
	const mostShown = 8
	var warnings []msg.Words
	for _, note := range notes[:min(len(notes), mostShown)] {
		warnings = append(warnings, kit.Explain(msg.New("%s", msg.Verbatim(note))))
	}
	f.Text(box.Cell(0, 1, 2, 0), reading, kit.Small.Trailing())
	f.Label(box.Cell(1, 1, 2, 0), art.IconWarning, kit.Gold, msg.Join(" ", warnings...), kit.Small.In(kit.Gold).Trailing().Elided())
	f.Control(kit.Control{ID: "notes", Box: box, Tip: kit.Note(msg.Text("Left behind"), msg.Join("\n", warnings...))})
}

func (p *preview) save() {
	w, file := p.window, p.file
	file.Name, file.Credit, p.saving = p.name.Text, p.credit.Text, true
	w.Go(func() func() {
		name, err := p.store.Import(file)
		return func() {
			if p.saving = false; w.Refuse(err) {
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
