// Package packsui is the player's question library: the packs, their import, and downloads from Open Trivia DB.
package packsui

import (
	"emberdeep/assets/art"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Open shows the library, and calls back when the player leaves it.
func Open(h *host.Host, back func()) {
	packs, err := h.App.Packs()
	if h.Refuse(err) {
		return
	}
	h.Present(kit.ScreenFunc(func(f *kit.Frame) {
		f.Backdrop(art.SceneLibrary)
		f.TopBar("Question library", "Back", back)
		f.Text(kit.Whole, kit.Count(len(packs), "pack"), kit.Title.Centered())
	}))
}
