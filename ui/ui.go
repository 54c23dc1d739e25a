// Package ui is the game's window. Its screens draw state and events, and decide nothing.
package ui

import (
	"bytes"
	"fmt"
	"image/png"
	"sync"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/assets/art"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/rescueui"
	"emberdeep/ui/internal/shell"
	"emberdeep/ui/internal/speaker"
)

// Run shows the game until its window closes. It passes each error to complain
// as it happens, and reports whether the game was played and closed without one.
func Run(desktop fyne.App, config app.Config, complain func(error)) (ok bool) {
	desktop.SetIcon(icon())
	var (
		game    *app.App
		refused error
		loading sync.WaitGroup
	)
	loading.Go(func() { game, refused = app.Open(config) })
	window, stage, err := showWindow(desktop, &loading)
	if loading.Wait(); err != nil {
		complain(err)
		if game != nil {
			_ = game.Close() // nothing was done with it
		}
		return false
	}

	sounds := speaker.Open()
	defer sounds.Close()
	stage.Speaker = sounds.Play
	var h *host.Host
	play := func(game *app.App) {
		h = shell.Open(window, stage, game, sounds.SetVolumes)
		reportCrash(h)
	}
	if refused == nil {
		play(game)
	} else {
		complain(refused)
		rescueui.Open(stage, config, refused, play, desktop.Quit)
	}

	desktop.Run()
	if h == nil {
		return false
	}
	if err = h.App.Close(); err != nil {
		complain(err)
	}
	return err == nil
}

// showWindow makes the window while the fonts load.
func showWindow(desktop fyne.App, loading *sync.WaitGroup) (window fyne.Window, stage *kit.Stage, err error) {
	err = watchDriver(func() {
		window = desktop.NewWindow("Emberdeep")
		stage = kit.Mount(window, &kit.WindowLoop{})
		loading.Go(kit.LoadFonts)
		window.Show()
	})
	return window, stage, err
}

func reportCrash(h *host.Host) {
	last, err := h.App.LogCrashes()
	if h.Refuse(err); last != "" {
		h.Tell("The game crashed last time", fmt.Errorf("your run is where you left it. If you report the crash, send the log at %s", last))
	}
}

func icon() fyne.Resource {
	const side = 96
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	_ = encoder.Encode(&encoded, art.AppIcon().Render(side, side)) // a Buffer takes everything
	return fyne.NewStaticResource("icon.png", encoded.Bytes())
}
