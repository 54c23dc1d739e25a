package host

import (
	"emberdeep/game/mode"
	"emberdeep/ui/internal/kit"
)

// DrawTopBar draws a run's title, its ways out and its kind, and returns the room at the right.
func (t *Table) DrawTopBar(f *kit.Frame, title string, kind mode.Kind, screen RunScreen, abandon mode.Choice) kit.Rect {
	room := f.TopBar(title, "Camp", t.host.Camp).Inset(0, 10)
	if t.Live() {
		f.Button(kit.Button{ID: "abandon", Box: kit.R(110, 9, 104, 34), Label: "Abandon", Look: kit.Quiet, OnPress: func() {
			t.AskToAbandon(screen, abandon)
		}})
	}
	if kind != mode.Standard {
		f.Chip(kit.R(226, 13, 96, 26), "", kit.Capital(string(kind)), kit.Frost)
	}
	return room
}
