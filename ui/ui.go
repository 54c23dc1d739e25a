// Package ui is the game's window. Its screens draw state and events, and decide nothing.
package ui

import (
	"bytes"
	"errors"
	"image/png"
	"runtime/debug"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/assets/art"
	"emberdeep/ui/internal/campui"
	"emberdeep/ui/internal/catalogue"
	"emberdeep/ui/internal/descentui"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/rescueui"
	"emberdeep/ui/internal/shell"
	"emberdeep/ui/internal/speaker"
)

// Opening is what the window shows first, in place of the camp. Set at most one field.
type Opening struct {
	// Mod is the folder of a mod, to begin a practice run of.
	Mod string
	// Replay is a replay file, which is shown even if the save cannot be opened.
	Replay string
}

// Run shows the game until its window closes, and reports whether a save was opened or a replay offered. Why a save
// was refused is told in the window, and to complain, as are a mod's mistakes. The error is one that no window could show.
func Run(desktop fyne.App, config app.Config, first Opening, complain func(error)) (played bool, err error) {
	// Nearly all that start-up allocates is kept, so collecting it would only delay the first frame.
	// After that the heap is mostly bitmaps, which cost nothing to scan, so collecting often is cheap.
	const heapGrowthPercent = 25
	debug.SetGCPercent(-1)
	time.AfterFunc(time.Second, func() { debug.SetGCPercent(heapGrowthPercent) })

	var game *app.App
	var refused error
	opened := make(chan struct{})
	go func() {
		defer close(opened)
		game, refused = app.Open(config)
	}()
	loop := kit.NewWindowLoop()
	stage, err := showWindow(desktop, loop)
	if err == nil {
		sounds := speaker.Open()
		defer sounds.Close()
		stage.Speaker, stage.Musician = sounds.Play, sounds.SetMood
		setAside := func(aside bool) {
			sounds.Hush(aside)
			stage.IgnorePads(aside)
		}
		desktop.Lifecycle().SetOnExitedForeground(func() { setAside(true) })
		desktop.Lifecycle().SetOnEnteredForeground(func() { setAside(false) })
		play := func(ready *app.App) {
			game = ready
			h := shell.Open(stage, game, sounds.SetVolumes)
			if first.Mod != "" {
				if mistakes := descentui.PlayMod(h, first.Mod); mistakes != nil {
					complain(mistakes)
				}
			}
			if first.Replay != "" && refused == nil {
				shell.Watch(h, first.Replay)
			}
			rescueui.ReportCrash(h)
		}
		begin := func() {
			if refused == nil {
				play(game)
				return
			}
			rescueui.Open(stage, config, refused, play, desktop.Quit)
			if played = first.Replay != ""; played {
				shell.WatchWithoutSave(stage, config, refused, sounds.SetVolumes, first.Replay)
			} else {
				complain(refused)
			}
		}
		// Fyne waits a frame before its first paint. Posted, the first screen is drawn during that wait.
		go loop.Post(func() {
			loop.StartWork()
			once(stage, opened, begin)
			stage.WatchPads(systemPads{loop})
		})
		desktop.Run()
	}

	loop.Stop() // a signal quits without closing the window
	if <-opened; game != nil {
		err = errors.Join(err, game.Close())
	}
	return played || game != nil, err
}

// showWindow makes the window while the fonts load.
func showWindow(desktop fyne.App, loop *kit.WindowLoop) (stage *kit.Stage, err error) {
	desktop.SetIcon(icon())
	var loading sync.WaitGroup
	defer loading.Wait()
	err = watchDriver(func() {
		window := desktop.NewWindow("Emberdeep")
		window.SetOnClosed(loop.Stop)
		stage = kit.Mount(window, loop)
		stage.SetLanguage(catalogue.Match(catalogue.Offers(), catalogue.SystemLocales()...).Language())
		loading.Go(kit.LoadFonts)
		lightenPainting()
		window.Show()
	})
	return stage, err
}

// once calls begin when the save has opened. If a long history makes that wait, the camp's title stands in.
func once(stage *kit.Stage, opened <-chan struct{}, begin func()) {
	select {
	case <-opened:
		begin()
	default:
		stage.Present(kit.ScreenFunc(campui.DrawWaiting))
		stage.Go(func() func() {
			<-opened
			return begin
		})
	}
}

func icon() fyne.Resource {
	const side = 96
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	_ = encoder.Encode(&encoded, art.AppIcon().Render(side, side)) // a Buffer takes everything
	return fyne.NewStaticResource("icon.png", encoded.Bytes())
}
