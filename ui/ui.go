// Package ui is the game's window. Its screens draw state and events, and decide nothing.
package ui

import (
	"bytes"
	"image/png"
	"sync"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/assets/art"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/shell"
	"emberdeep/ui/internal/speaker"
)

// Run shows the game until its window closes. It calls open while the window is
// being made, and if that fails, shows why instead.
func Run(desktop fyne.App, open func() (*app.App, error)) error {
	var game *app.App
	opened := make(chan error, 1)
	go func() {
		var err error
		game, err = open()
		opened <- err
	}()

	desktop.SetIcon(icon())
	window := desktop.NewWindow("Emberdeep")
	stage := kit.Mount(window, &kit.WindowLoop{})
	var loading sync.WaitGroup
	loading.Go(kit.LoadFonts)
	window.Show()
	loading.Wait()

	if err := <-opened; err != nil {
		stage.Present(kit.ScreenFunc(func(f *kit.Frame) {
			f.Backdrop(art.SceneCamp)
			f.Notice("Emberdeep cannot start", err, "Quit", desktop.Quit)
		}))
		desktop.Run()
		return err
	}
	sounds := speaker.Open()
	defer sounds.Close()
	stage.Speaker = sounds.Play
	h := shell.Open(window, stage, game, sounds.SetVolumes)
	desktop.Run()
	return h.App.Close()
}

func icon() fyne.Resource {
	const side = 96
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	_ = encoder.Encode(&encoded, art.AppIcon().Render(side, side)) // a Buffer takes everything
	return fyne.NewStaticResource("icon.png", encoded.Bytes())
}
