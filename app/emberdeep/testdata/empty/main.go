// Empty is the almost empty Fyne window that the game's benchmarks stand beside.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("game.emberdeep.empty").NewWindow("Empty")
	window.SetContent(widget.NewLabel("Empty"))
	window.Resize(fyne.NewSize(1280, 720))
	window.ShowAndRun()
}
