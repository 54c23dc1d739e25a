// Package shell joins the screens to one another. A new gate or place is one line here.
package shell

import (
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
	return []host.Gate{
		dungeonui.Gate{},
	}
}

// Open puts the game on a stage, at the camp.
func Open(window fyne.Window, stage *kit.Stage, game *app.App, mixer func(effects, ambience int)) *host.Host {
	h := host.New(window, stage, game, mixer)
	h.Gates = gates()
	h.Camp = func() {
		h.Present(&campui.Screen{Host: h, Inspect: func(demon.Kind) {}})
		h.Celebrate()
	}
	h.Camp()
	return h
}
