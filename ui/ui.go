// Package ui is the game's window. Its screens draw state and events, and decide nothing.
package ui

import (
	"bytes"
	"image/png"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/assets/art"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/shell"
)

const title = "Emberdeep"

// Run shows the game until its window closes.
func Run(desktop fyne.App, game *app.App) {
	window, stage := newWindow(desktop)
	shell.Open(window, stage, game, nil)
	window.ShowAndRun()
}

// Refuse shows why the game cannot start, until the player closes the window.
func Refuse(desktop fyne.App, reason error) {
	window, stage := newWindow(desktop)
	stage.Present(kit.ScreenFunc(func(f *kit.Frame) {
		f.Backdrop(art.SceneCamp)
		f.Notice("Emberdeep cannot start", reason, "Quit", desktop.Quit)
	}))
	window.ShowAndRun()
}

func newWindow(desktop fyne.App) (fyne.Window, *kit.Stage) {
	const iconSize = 128
	var icon bytes.Buffer
	if png.Encode(&icon, art.AppIcon().Render(iconSize, iconSize)) == nil {
		desktop.SetIcon(fyne.NewStaticResource("icon.png", icon.Bytes()))
	}
	window := desktop.NewWindow(title)
	return window, kit.Mount(window, &kit.WindowLoop{})
}
