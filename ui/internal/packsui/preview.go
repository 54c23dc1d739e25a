package packsui

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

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

// preview is the dialog that shows what a file holds before it is imported.
type preview struct {
	host         *host.Host
	file         packs.File
	name, credit *kit.Field
	showSkipped  bool
	pager        kit.Pager
	saving       bool
}

// Import reads a file, and offers it for the library in a dialog over whatever is on show.
func Import(h *host.Host, path string) {
	h.WaitFor("Reading the file", msg.Verbatim(filepath.Base(path)), func() func() {
		file, err := packs.Read(path)
		if err != nil {
			return func() { h.Tell("That file cannot be imported", err) }
		}
		return func() { openPreview(h, file) }
	})
}

func openPreview(h *host.Host, file packs.File) {
	p := &preview{
		host: h, file: file, showSkipped: len(file.Questions) == 0,
		name: h.NewField("What to call the pack"), credit: h.NewField("Shown with each question, if the authors ask for it"),
	}
	p.name.SetText(file.Name)
	p.credit.SetText(file.Credit)
	h.Open(p)
}

// Draw implements [kit.Screen].
func (p *preview) Draw(f *kit.Frame) {
	room := f.Modal("Import a pack", dialogWidth, dialogHeight)
	fields := room.Row(0, kit.FieldHeight)
	f.Text(fields.Column(0, 56), "Name", kit.Body.In(kit.Ash))
	f.Field("name", fields.Column(56, 380), p.name)
	f.Text(fields.Column(460, 56), "Credit", kit.Body.In(kit.Ash))
	f.Field("credit", fields.After(516), p.credit)

	tabs := room.Row(56, 38)
	playable, skipped := kit.Count(len(p.file.Questions), "question"), kit.Number(len(p.file.Skipped))+" skipped"
	f.Toggle("list", tabs.Column(0, 380), playable, skipped, p.showSkipped, func(second bool) { p.showSkipped, p.pager = second, kit.Pager{} })
	p.drawRemarks(f, tabs.After(400))

	list, foot := room.Row(106, 380), room.Foot(44)
	pagerBox := foot.Column(0, kit.PagerWidth).Inset(0, 3)
	switch {
	case p.showSkipped && len(p.file.Skipped) == 0:
		f.Label(list, art.IconCheck, kit.Venom, "Every question in the file can be played.", kit.Body.Centered())
	case p.showSkipped:
		drawRows(f, list, pagerBox, &p.pager, p.file.Skipped, skipTip, func(first, second kit.Rect, skip packs.Skip) {
			place := f.Text(first.Column(0, 400), kit.Capital(skip.Place()), kit.Strong.In(kit.Gold).Elided())
			f.Text(first.After(place+14), skip.Excerpt, kit.Body.Elided())
			f.Label(second, art.IconWarning, kit.Rose, kit.Capital(skip.Reason)+".", kit.Small.In(kit.Rose).Elided())
		})
	case len(p.file.Questions) == 0:
		f.Label(list, art.IconWarning, kit.Rose, kit.Sentence(errNothingPlayable), kit.Body.Centered())
	default:
		drawQuestions(f, list, pagerBox, &p.pager, p.file.Questions)
	}

	accept := kit.Button{ID: "import", Box: foot.Spread(1, 2, 240, 16), Label: "Import " + playable, Look: kit.Primary, Default: true, OnPress: p.save}
	if len(p.file.Questions) == 0 {
		accept.Label, accept.Refusal, accept.Default = "Import", errNothingPlayable, false
	}
	f.Button(kit.Button{ID: "cancel", Box: foot.Spread(0, 2, 240, 16), Label: "Cancel", Default: !accept.Default, OnPress: p.host.Close})
	f.Button(accept)
	if p.saving {
		f.Cover(0.6)
		f.Text(kit.Whole, "Shelving the questions…", kit.Title.Centered())
	}
}

var errNothingPlayable = errors.New("no question in the file can be played")

func skipTip(skip packs.Skip) kit.Tip {
	return kit.Note(kit.Capital(skip.Place()), kit.Capital(skip.Reason)+".")()
}

// drawRemarks says how the file was read, and what of it is left behind.
func (p *preview) drawRemarks(f *kit.Frame, box kit.Rect) {
	reading := fmt.Sprint("Read as ", p.file.Format)
	if p.file.Encoding != "" {
		reading += ", in " + p.file.Encoding
	}
	warnings := p.file.Notes
	if n := len(p.file.Skipped); n > 0 && len(p.file.Questions) > 0 {
		warnings = append([]string{kit.Number(n) + " cannot be played"}, warnings...)
	}
	if len(warnings) == 0 {
		f.Text(box, reading, kit.Small.Trailing())
		return
	}
	const mostShown = 8
	warnings = warnings[:min(len(warnings), mostShown)]
	f.Text(box.Cell(0, 1, 2, 0), reading, kit.Small.Trailing())
	f.Label(box.Cell(1, 1, 2, 0), art.IconWarning, kit.Gold, kit.Capital(strings.Join(warnings, "; ")), kit.Small.In(kit.Gold).Trailing().Elided())
	f.Control(kit.Control{ID: "notes", Box: box, Tip: kit.Note("Left behind", kit.Capital(strings.Join(warnings, "; "))+".")})
}

func (p *preview) save() {
	h, file := p.host, p.file
	file.Name, file.Credit, p.saving = p.name.Text, p.credit.Text, true
	h.Go(func() func() {
		name, err := h.App.Packs.Import(file)
		return func() {
			if p.saving = false; h.Refuse(err) {
				return
			}
			h.Close()
			if lister, lists := h.Screen().(Lister); lists {
				lister.PacksChanged()
			}
			h.Announce(art.IconCheck, kit.Venom, fmt.Sprintf("“%s” is in the question library.", name))
		}
	})
}
