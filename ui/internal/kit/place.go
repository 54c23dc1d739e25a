package kit

import (
	"runtime"

	"fyne.io/fyne/v2"
)

// The scan codes of the keys that a QWERTY keyboard calls W, A, S and D.
var (
	pcPlaces  = map[int]fyne.KeyName{17: fyne.KeyW, 30: fyne.KeyA, 31: fyne.KeyS, 32: fyne.KeyD}
	x11Places = map[int]fyne.KeyName{25: fyne.KeyW, 38: fyne.KeyA, 39: fyne.KeyS, 40: fyne.KeyD}
	macPlaces = map[int]fyne.KeyName{13: fyne.KeyW, 0: fyne.KeyA, 1: fyne.KeyS, 2: fyne.KeyD}
)

// Place returns W, A, S or D for the keys that lie where QWERTY has those,
// whatever the layout prints on them, and [fyne.KeyUnknown] for any other.
func (k Key) Place() fyne.KeyName {
	switch runtime.GOOS {
	case "windows":
		return pcPlaces[k.ScanCode]
	case "darwin":
		return macPlaces[k.ScanCode]
	}
	return x11Places[k.ScanCode]
}
