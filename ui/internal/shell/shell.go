// Package shell joins the screens to one another. A new gate or place is one line here.
package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/game/demon"
	"emberdeep/ui/internal/campui"
	"emberdeep/ui/internal/dungeonui"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// gates returns the modes, the main game first.
func gates() []host.Gate {
	return slices.Concat([]host.Gate{dungeonui.Gate{}}, triviaGates(), wildsGates())
}

// Open puts the game on a stage, at the camp.
func Open(window fyne.Window, stage *kit.Stage, game *app.App, mixer func(effects, ambience int)) *host.Host {
	h := host.New(window, stage, game, mixer)
	h.Gates = gates()
	places, status := online(h)
	window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			dropPack(h, files[0])
		}
	})
	h.Camp = func() {
		h.Present(&campui.Screen{Host: h, Places: places, Status: status, Inspect: func(demon.Kind) {}})
		h.Celebrate()
	}
	h.Camp()
	return h
}
