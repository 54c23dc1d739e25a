package settingsui

import (
	"fmt"
	"io"
	"path/filepath"
	"time"

	"emberdeep/app/saves"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *Screen) drawSave(f *kit.Frame, buttons, note kit.Rect) {
	h := s.Host
	f.Button(kit.Button{
		ID: "export", Box: buttons.Cell(0, 2, 1, 6), Label: "Export",
		Tip: kit.Note("Export the profile", "Every finished run, summoning and training step, as one file."),
		OnPress: func() {
			h.SavePrivateFile("emberdeep-"+h.App.Now().Format(time.DateOnly)+saves.ProfileExtension, h.App.Saves.ExportProfile)
		},
	})
	f.Button(kit.Button{
		ID: "import", Box: buttons.Cell(1, 2, 1, 6), Label: "Import",
		Tip:     kit.Note("Import a profile", "Adds what this save lacks. Nothing here is overwritten, and nothing pays twice."),
		OnPress: func() { h.PickFile(func(file string) { Import(h, file) }) },
	})

	text, ink := "No backup yet. One is made when a run ends, and on quitting.", kit.Ash
	if made, failure := h.App.Saves.LastBackup(); failure != nil {
		text, ink = kit.Sentence(failure), kit.Rose
	} else if !made.IsZero() {
		text = "Last backed up on " + made.Format("2 January 2006, at 15:04") + "."
	}
	f.Text(note.Row(0, 20), text, kit.Small.In(ink).Elided())
	f.Button(kit.Button{
		ID: "folder", Box: note.Row(24, 30).Column(0, 190), Icon: art.IconCopy, Label: "Copy the save's path", Look: kit.Quiet,
		Tip: kit.Note("", h.App.Saves.Dir()), OnPress: func() { h.Copy(h.App.Saves.Dir()) },
	})
}

// Import replays an exported profile in the background, and merges it into the save.
func Import(h *host.Host, path string) {
	rules, dir := h.App.Rules(), h.App.Saves.Dir()
	h.WaitFor("Reading the profile", msg.Verbatim(filepath.Base(path)), func() func() {
		in, err := host.ReadFile(path, func(r io.Reader) (saves.PendingImport, error) { return saves.ReadProfile(rules, dir, r) })
		return func() {
			var counts saves.Imported
			if err == nil {
				counts, err = h.App.Saves.Import(in)
			}
			if err != nil {
				h.Tell("Nothing was imported", err)
				return
			}
			h.TakeAsEarned()
			text := fmt.Sprintf("Added %s; %s already here.", kit.Count(counts.Added, "record"), kit.Number(counts.Known))
			if counts.Unread > 0 {
				text += fmt.Sprintf(" Kept %s for a newer version to read.", kit.Number(counts.Unread))
			}
			h.Announce(art.IconCheck, kit.Venom, text)
		}
	})
}
