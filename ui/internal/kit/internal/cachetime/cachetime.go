// Package cachetime shortens the time for which Fyne keeps the texture of text
// that is no longer shown. Battles make hundreds of such lines, and a minute of
// them, the default, is tens of megabytes.
//
// Fyne reads the setting as its packages are initialised. Go initialises ready
// packages in the order of their import paths, so this one comes first for as
// long as it imports nothing but os.
package cachetime

import "os"

func init() {
	if _, set := os.LookupEnv("FYNE_CACHE"); !set {
		_ = os.Setenv("FYNE_CACHE", "15s") // failing that, the default holds
	}
}
