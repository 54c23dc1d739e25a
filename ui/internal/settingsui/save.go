package settingsui

import (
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
	h := s.Window
	f.Button(kit.Button{
		ID: "export", Box: buttons.Cell(0, 2, 1, 6), Label: msg.Text("Export"),
		Tip: kit.Note(msg.Text("Export the profile"), msg.Text("Every finished run, summoning and training step, as one file.")),
		OnPress: func() {
			h.SavePrivateFile("emberdeep-"+s.Game.Now().Format(time.DateOnly)+saves.ProfileExtension, s.Game.Saves.ExportProfile)
		},
	})
	f.Button(kit.Button{
		ID: "import", Box: buttons.Cell(1, 2, 1, 6), Label: msg.Text("Import"),
		Tip:     kit.Note(msg.Text("Import a profile"), msg.Text("Adds what this save lacks. Nothing here is overwritten, and nothing pays twice.")),
		OnPress: func() { h.PickFile(s.Import) },
	})

	text, ink := msg.New("No backup yet. One is made when a run ends, and on quitting."), kit.Ash
	if made, failure := s.Game.Saves.LastBackup(); failure != nil {
		text, ink = kit.Explain(failure), kit.Rose
	} else if !made.IsZero() {
		text = msg.New("Last backed up on %s.", kit.DateAndTime(made))
	}
	f.Text(note.Row(0, 20), text, kit.Small.In(ink).Elided())
	f.Row(note.Row(24, 30), 0).Button(kit.Button{
		ID: "folder", Icon: art.IconCopy, Label: msg.Text("Copy the save's path"), Look: kit.Quiet,
		Tip: kit.Note(nil, msg.Verbatim(s.Game.Saves.Dir())), OnPress: func() { h.Copy(s.Game.Saves.Dir()) },
	})
}

// Import replays an exported profile in the background, and merges it into the save.
func (s *Screen) Import(path string) {
	h := s.Window
	rules, dir := s.Game.Rules(), s.Game.Saves.Dir()
	h.WaitFor(msg.Text("Reading the profile"), msg.Verbatim(filepath.Base(path)), func() func() {
		in, err := host.ReadFile(path, func(r io.Reader) (saves.PendingImport, error) { return saves.ReadProfile(rules, dir, r) })
		return func() {
			var counts saves.Imported
			if err == nil {
				counts, err = s.Game.Saves.Import(in)
			}
			if err != nil {
				h.Tell(msg.Text("Nothing was imported"), err)
				return
			}
			s.Imported()
			text := msg.Count(counts.Added, "Added %d record; %d already here.", "Added %d records; %d already here.", counts.Known)
			if counts.Unread > 0 {
				text = msg.Join(" ", text, msg.New("Kept %d for a newer version to read.", counts.Unread))
			}
			h.Announce(art.IconCheck, kit.Venom, text)
		}
	})
}
